"""`phases/{id}/games/`."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import actor_of
from config.api import error_codes as codes
from config.api.fields import VisibleField
from config.api.schema import sent
from config.api.serializers import StrictSerializer
from config.api.views import Endpoint
from games.models import Claim
from games.results.api.bodies import read_submission
from games.results.api.claims import ClaimSerializer
from games.results.api.results import StoredRecordField
from games.results.services.open_play import add_game
from games.results.services.submissions import Submission
from league.access import RECORDER, find_phase, require
from league.fixtures.api.fixtures import FixtureSerializer
from league.models import Team
from league.writes import run_write

_EXAMPLE = {"home": 1, "away": 2, "result": {"kind": "score", "home_score": 2, "away_score": 1}}


class OpenGameSerializer(StrictSerializer):
    home = VisibleField(queryset=Team.objects.all())
    away = VisibleField(queryset=Team.objects.all())
    result = StoredRecordField(source="sent", required=False)

    def validate_result(self, result: object) -> Submission:
        return read_submission(result)


class OpenGamesView(Endpoint):
    serializer_class = OpenGameSerializer
    error_codes = {"post": codes.IN_A_SEASON | codes.PLACING_A_FIXTURE | codes.RECORDING_A_RESULT}

    @extend_schema(
        summary="Add a game to an open phase",
        responses={201: FixtureSerializer, 202: ClaimSerializer},
        examples=[sent("With its score", _EXAMPLE)],
    )
    def post(self, request: Request, pk: int) -> Response:
        """Two teams may meet any number of times, so send an `Idempotency-Key` with a retry.

        Where the opponent must confirm, a manager's result is a 202 with a claim.
        """
        actor = actor_of(request)
        phase = find_phase(actor, pk)
        require(actor, RECORDER, phase.season)
        made = run_write(actor, add_game, phase, **self.body())
        if isinstance(made, Claim):
            return Response(ClaimSerializer(made).data, 202)
        return Response(FixtureSerializer(made).data, 201)

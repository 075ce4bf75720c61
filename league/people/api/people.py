"""`people/`: everyone in a league, a guest's tokens, and turning a guest into an account."""

from dataclasses import replace
from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api import PasswordField, TokenSerializer
from accounts.authentication import actor_of
from accounts.models import User
from accounts.services import issue_token
from config import limits
from config.api import error_codes as codes
from config.api.fields import BoundedList, IdField, NameField, VisibleField
from config.api.schema import sent
from config.api.serializers import PlainSerializer, StrictSerializer, validated
from config.api.views import Endpoint
from config.errors import Forbidden, Invalid
from config.server.network import shareable_url
from league.access import PERSON_EDITOR, find, find_person, find_season, is_themselves
from league.models import League, Link, Person, Role, Team
from league.people.calendars import own_calendar_path
from league.people.queries import as_it_is_now, link_for, people_of
from league.people.services import accounts, links, people
from league.writes import league_write, run_write


class SecretSerializer(PlainSerializer):
    token = serializers.CharField(help_text="A bearer token. Shown this once.")
    url = serializers.CharField(help_text="Opens the pages in a browser.")


def secret_data(request: Request, secret: str) -> dict[str, str]:
    return {"token": secret, "url": shareable_url(request, links.link_path(secret))}


@extend_schema_serializer(examples=[sent("A guest", {"name": "Tom", "teams": [1]})])
class GuestSerializer(StrictSerializer):
    id = serializers.IntegerField(read_only=True)
    league = serializers.IntegerField(read_only=True)
    name = NameField()
    role = serializers.ChoiceField(Role.values, required=False, help_text="`viewer` if unset.")
    teams = BoundedList(
        child=VisibleField(queryset=Team.objects.all()),
        max_length=limits.TEAMS_IN_SEASON,
        required=False,
        help_text="That they manage.",
    )
    username = serializers.CharField(read_only=True, allow_null=True, help_text="Null for a guest.")
    external_id = NameField(
        required=False, allow_blank=True, allow_null=True, help_text="Such as their id in a chat."
    )

    def validate_external_id(self, external_id: str | None) -> str:
        return external_id or ""


class PersonSerializer(GuestSerializer):
    seasons = BoundedList(
        child=IdField(),
        max_length=limits.SEASONS_IN_LEAGUE,
        required=False,
        allow_null=True,
        help_text="Those that they read, or null for all. It can be changed only to null.",
    )
    keeps_score_in = serializers.ListField(
        child=serializers.IntegerField(),
        read_only=True,
        help_text="Single seasons in which they are a scorekeeper.",
    )

    def to_representation(self, instance: Person) -> dict[str, Any]:
        seasons = instance.seasons
        return {
            "id": instance.pk,
            "league": instance.league_id,
            "name": instance.shown_name,
            "role": instance.role,
            "teams": [team.pk for team in instance.teams],
            "username": instance.username,
            "external_id": instance.external_id or None,
            "seasons": None if seasons is None else [season.pk for season in seasons],
            "keeps_score_in": [season.pk for season in instance.keeps_score_in],
        }


class NewPersonSerializer(PersonSerializer, SecretSerializer):
    pass


def new_guest_answer(request: Request, guest: Person, secret: str) -> Response:
    return Response({**PersonSerializer(guest).data, **secret_data(request, secret)}, 201)


class PeopleQuery(PlainSerializer):
    external_id = NameField(required=False)


class PeopleView(Endpoint):
    ordering_fields = {"id": "id", "name": "shown_name", "role": "role"}
    search_fields = ("shown_name",)
    serializer_class = PersonSerializer
    error_codes = {
        "post": codes.invalid("needs_an_account", "too_many_people") | codes.conflict("unique")
    }

    @extend_schema(
        summary="List the people", parameters=[PeopleQuery], responses=PersonSerializer(many=True)
    )
    def get(self, request: Request, pk: int) -> Response:
        league = find(League.objects.all(), actor_of(request), pk, Role.ORGANIZER)
        chosen = validated(PeopleQuery, request.query_params)
        return self.collection(list(people_of(league).filter(**chosen)))

    @extend_schema(
        summary="Add a guest", request=GuestSerializer, responses={201: NewPersonSerializer}
    )
    def post(self, request: Request, pk: int) -> Response:
        """They read the whole league, and need no account."""
        league = find(League.objects.all(), actor := actor_of(request), pk, Role.ORGANIZER)
        body = validated(GuestSerializer, request.data, context=self.get_serializer_context())
        with league_write(actor, league) as write:
            guest = people.add_guest(write, league, **body)
            secret = links.give_token(write, guest)[0]
        return new_guest_answer(request, guest, secret)


class PersonView(Endpoint):
    serializer_class = PersonSerializer
    error_codes = {
        "patch": (
            codes.invalid("fixed", "needs_an_account") | codes.conflict("last_organizer", "unique")
        ),
        "delete": codes.conflict("last_organizer"),
    }

    @extend_schema(summary="Read a person")
    def get(self, request: Request, pk: int) -> Response:
        """For that person, or an organizer."""
        return self.answer(find_person(actor_of(request), pk, PERSON_EDITOR))

    @extend_schema(summary="Change a person", examples=[sent("A role", {"role": "scorekeeper"})])
    def patch(self, request: Request, pk: int) -> Response:
        """An organizer changes anyone. People may rename themselves, and give a team up."""
        person = find_person(actor := actor_of(request), pk, PERSON_EDITOR)
        changes = self.body(partial=True)
        if "keeps_score_in" in request.data and changes.get("role") == person.role:
            del changes["role"]  # It was only sent back. Alone, `viewer` would end their scoring.
        if "seasons" in changes:
            seasons = changes.pop("seasons")
            if seasons not in (None, PersonSerializer(person).data["seasons"]):
                detail = "People come in to a season by its link. Send null to open them all."
                raise Invalid(detail, "seasons", "fixed")
            changes["reads_all"] = seasons is None
        return self.answer(run_write(actor, people.change_person, person, **changes))

    @extend_schema(summary="Remove a person, or leave the league yourself")
    def delete(self, request: Request, pk: int) -> Response:
        person = find_person(actor := actor_of(request), pk, PERSON_EDITOR)
        run_write(actor, people.remove_person, person)
        return Response(status=204)


class GuestTokenSerializer(PlainSerializer):
    id = serializers.IntegerField()
    created_at = serializers.DateTimeField()


class NewGuestTokenSerializer(GuestTokenSerializer, SecretSerializer):
    pass


class GuestTokensView(Endpoint):
    serializer_class = GuestTokenSerializer
    error_codes = {"post": codes.conflict("has_an_account") | codes.invalid("too_many_tokens")}

    @extend_schema(summary="List a guest's tokens", responses=GuestTokenSerializer(many=True))
    def get(self, request: Request, pk: int) -> Response:
        return self.collection(find_person(actor_of(request), pk, PERSON_EDITOR).tokens.all())

    @extend_schema(
        summary="Make a token for another phone",
        request=None,
        responses={201: NewGuestTokenSerializer},
    )
    def post(self, request: Request, pk: int) -> Response:
        """For that guest, or an organizer."""
        guest = find_person(actor := actor_of(request), pk, PERSON_EDITOR)
        secret, token = run_write(actor, links.add_token, guest)
        made = vars(token) | secret_data(request, secret)
        return Response(NewGuestTokenSerializer(made).data, 201)


class GuestTokenView(Endpoint):
    @extend_schema(summary="End one of a guest's tokens", responses={204: None})
    def delete(self, request: Request, pk: int, token: int) -> Response:
        """The guest keeps their teams, and their other tokens."""
        guest = find_person(actor := actor_of(request), pk, PERSON_EDITOR)
        run_write(actor, links.end_token, guest, token)
        return Response(status=204)


class CalendarAddressSerializer(PlainSerializer):
    url = serializers.CharField(help_text="For a calendar app. It opens nothing else.")


class CalendarAddressView(Endpoint):
    serializer_class = CalendarAddressSerializer

    @extend_schema(summary="The address of a person's calendar")
    def get(self, request: Request, pk: int) -> Response:
        """For that person, or an organizer."""
        person = find_person(actor_of(request), pk, PERSON_EDITOR)
        return self.answer({"url": shareable_url(request, own_calendar_path(person))})


class KeptGuestsSerializer(PlainSerializer):
    people = serializers.IntegerField(help_text="How many now read the whole league.")


class KeepGuestsView(Endpoint):
    serializer_class = KeptGuestsSerializer

    @extend_schema(summary="Make the season's guests viewers of the whole league", request=None)
    def post(self, request: Request, pk: int) -> Response:
        season = find_season(actor := actor_of(request), pk, Role.ORGANIZER)
        return self.answer({"people": run_write(actor, people.keep_guests, season)})


@extend_schema_serializer(examples=[sent("A guest", {"name": "Tom"})])
class ArrivalSerializer(StrictSerializer):
    name = NameField()


class JoinView(Endpoint):
    serializer_class = ArrivalSerializer
    error_codes = {"post": codes.invalid("too_many_people")}

    @extend_schema(summary="Come in by a link", responses={201: NewPersonSerializer})
    def post(self, request: Request) -> Response:
        """With the token of a season's link. You become a guest, with a token of your own."""
        actor = actor_of(request)
        link = Link.objects.filter(pk__in=[held.id for held in actor.links], person=None).first()
        if link is None:
            raise Forbidden("Send the token of a link that picks teams or keeps score.")
        secret, guest = run_write(actor, links.come_in, link, **self.body())
        return new_guest_answer(request, as_it_is_now(guest), secret)


@extend_schema_serializer(examples=[sent("An account", {"username": "tom", "password": "…"})])
class NewAccountSerializer(StrictSerializer):
    username = NameField()
    password = PasswordField()


class AccountView(Endpoint):
    serializer_class = NewAccountSerializer
    error_codes = {"post": codes.conflict("unique")}

    @extend_schema(summary="Turn a guest into a new account", responses={201: TokenSerializer})
    def post(self, request: Request, pk: int) -> Response:
        """For that guest. They keep everything, and their guest tokens end."""
        if not is_themselves(actor := actor_of(request), find_person(actor, pk)):
            raise Forbidden("Only that guest can do this.")
        user = accounts.make_account(actor=actor, **self.body())
        secret, token = issue_token(user=user, name="From a guest")
        return Response(TokenSerializer({"token": secret, "expiry": token.expiry}).data, 201)


@extend_schema_serializer(examples=[sent("A guest", {"token": "link_…"})])
class OwnGuestSerializer(StrictSerializer):
    token = serializers.CharField(max_length=100, help_text="The guest's.")


class OwnGuestsView(Endpoint):
    serializer_class = OwnGuestSerializer

    @extend_schema(summary="Add a guest to your account", responses=PersonSerializer)
    def post(self, request: Request) -> Response:
        """You get their teams and their history, and their guest tokens end."""
        user = User.objects.get(pk=(actor := actor_of(request)).account())
        token = link_for(self.body()["token"])
        if token is None or token.person is None:
            raise Invalid("This is not a guest's token, or it has ended.", "token")
        accounts.give_to_account(replace(actor, links=(token.held,)), [token.person], user)
        return Response(PersonSerializer(people_of(token.league).get(user=user)).data)

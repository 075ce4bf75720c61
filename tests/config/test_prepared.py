"""`PreparedGet` leans on Django's compiler, so it is held to the plain queryset."""

import pytest

from config.prepared import PreparedGet
from league.models import Fixture
from tests.helpers import score


def test_it_gives_what_the_queryset_gives(night):
    night.api.post(night.result_url("A", "B"), score(2, 1, played_at="2027-01-01T19:00"))
    queryset = Fixture.objects.select_related("season__league", "home", "away").filter(
        status="played"
    )
    prepared, plain = PreparedGet(queryset), queryset.get()

    def fields(fixture):
        things = (fixture, fixture.season, fixture.season.league, fixture.home, fixture.away)
        return [{**vars(thing), "_state": thing._state.db} for thing in things]

    assert fields(prepared(plain.pk)) == fields(plain)
    with pytest.raises(Fixture.DoesNotExist):
        prepared(night.fixture("B", "A"))

"""Steps that several services share."""

from collections.abc import Mapping

from django.db.models import F, Model, QuerySet
from django.utils import timezone

from config import limits
from config.errors import Conflict, Invalid
from config.text import counted, fold
from league.models import Fixture, Phase, Season, Team
from league.seasons.queries.loading import LoadedSeason


def assign(thing: Model, changes: Mapping[str, object], fixed: tuple[str, ...] = ()) -> None:
    """Sets fields on something stored. A `fixed` field may be sent back, but not changed."""
    for name, value in changes.items():
        if name not in fixed:
            setattr(thing, name, value)
        elif value != getattr(thing, name):
            raise Invalid(f"A {thing._meta.verbose_name}'s {name} cannot change.", name, "fixed")


def check_entered(season: Season, team: Team, attr: str = "team") -> None:
    if not season.entries.filter(team=team).exists():
        raise Invalid(f"{team.name} is not in {season.name}.", attr, "not_in_season")


def check_room_for_games(season: Season, new_games: int) -> None:
    """Every read of a season loads all its games, so this limit also bounds a read's time."""
    if season.fixtures.count() + new_games > limits.GAMES_IN_SEASON:
        detail = f"A season has at most {limits.GAMES_IN_SEASON:,} games."
        raise Invalid(detail, code="too_many_games")


def check_no_results(
    fixtures: QuerySet[Fixture], name: str, advice: str, api_advice: str = ""
) -> None:
    """A claim and an open match are games that people played, as a result is."""
    if results := fixtures.filter(outcome__isnull=False, is_given_away=False).count():
        detail = f"{name} has {counted(results, 'result')}. {advice}"
        raise Conflict(detail + api_advice, code="has_results", on_page=detail)
    if fixture := fixtures.filter(Fixture.claimed_or_in_play()).first():
        raise game_would_be_lost(fixture, f"{advice}{api_advice}" if api_advice else "")


def game_would_be_lost(fixture: Fixture, advice: str = "") -> Conflict:
    if fixture.matches.filter(status="playing").exists():
        code = "match_open"
        rest = f"is being played as a match. {advice or 'Abandon it first.'}"
    else:
        advice = advice or "Confirm or reject it first."
        code = "claim_open"
        rest = f"has a result that awaits confirmation. {advice}"
    return Conflict(f"{fixture} {rest}", code=code, on_page=f"{fixture.pairing} {rest}")


def check_feeds_no_draw(loaded_season: LoadedSeason, phase: Phase, what: str) -> None:
    for later in loaded_season.drawn_from(phase):
        detail = (
            f"{later.phase.name} was drawn from {phase.name} {what}. Take that draw back first."
        )
        raise Conflict(detail, code="feeds_a_phase")


def check_deletion(fixtures: QuerySet[Fixture], name: str, confirm: str | None) -> None:
    if confirm is None or fold(confirm) != fold(name):
        check_no_results(
            fixtures, name, "To delete it all, confirm with its name.", " Add ?confirm=NAME."
        )


def new_edition() -> dict[str, object]:
    """Fields for `QuerySet.update` that mark fixtures as edited, so calendars refresh them."""
    return {"edition": F("edition") + 1, "edited_at": timezone.now()}


def mark_edited(fixtures: QuerySet[Fixture]) -> list[int]:
    """Gives their ids, for the event."""
    ids = list(fixtures.values_list("pk", flat=True))
    fixtures.update(**new_edition())
    return ids


def delete_fixtures(fixtures: QuerySet[Fixture]) -> list[int]:
    """Gives their ids, for the event. It refuses to delete a game that people played."""
    if fixture := fixtures.filter(Fixture.played()).first():
        check_no_results(fixtures.filter(pk=fixture.pk), fixture.pairing, "Delete that first.")
    ids = list(fixtures.values_list("pk", flat=True))
    fixtures.delete()
    return ids

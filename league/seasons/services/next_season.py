"""The next season: the same phases, rules and teams, with promotion applied."""

from datetime import datetime
from typing import Any

from config.errors import Conflict
from league.fixtures.services.schedules import schedule_season
from league.models import Role, Season
from league.people.services.people import take_guests_along
from league.seasons.changes import change_season
from league.seasons.services.seasons import create_season, edit_season, show_on_season
from league.state.next_season import check_promotion_is_known, with_phases_of
from league.state.promotion import Moves, divisions_due, moves_of
from league.state.season import SeasonState
from league.writes import Write

_PACE = ("minutes_per_game", "slots_per_day", "games_per_day", "days_between")


def _check_can_follow(write: Write, last: Season) -> SeasonState:
    state = write.check_season(Role.ORGANIZER, last.pk, even_if_closed=True)
    if following := Season.objects.filter(previous=last).first():
        detail = f"{last.name} has a next season already: {following.name}."
        raise Conflict(detail, code="next_season_exists")
    check_promotion_is_known(state)
    return state


def who_would_move(write: Write, last: Season) -> Moves:
    """If the next season were started now."""
    return moves_of(_check_can_follow(write, last))


def start_next_season(
    write: Write, last: Season, *, name: str, start: datetime | None = None, pitches: int = 1
) -> Season:
    """A last season that is finished is closed."""
    old = _check_can_follow(write, last)
    rules, seed = old.season, write.random_seed
    season = create_season(
        write,
        last.league,
        preset="none",
        name=name,
        team_ids=old.playing_teams,
        engine_teams=old.engine_teams.intersection(old.playing_teams),
        legs=rules.legs,
        days_between_rounds=rules.days_between_rounds,
        points=rules.points,
        tiebreakers=rules.tiebreakers,
        house_rules=rules.house_rules,
        confirmation=rules.confirmation,
        sign_up=rules.sign_up,
    )
    change_season(write, season.pk, lambda state: with_phases_of(state, old, seed))
    season.previous, season.divisions_given = last, divisions_due(old)
    season.save(update_fields=["previous", "divisions_given"])
    take_guests_along(last, season, old.playing_teams)
    if start:
        plan: dict[str, Any] = dict(rules.schedule or {})
        pace = {name: plan[name] for name in _PACE if name in plan}
        first_day = last.league.day_of(start).isoformat()
        pace["skip"] = [day for day in plan.get("skip", ()) if day >= first_day]
        schedule_season(write, season, start=start, pitches=pitches, **pace)
    if old.is_finished and not rules.closed:
        edit_season(write, last, closed=True)
    return show_on_season(season, write.season_state(season.pk))

"""The next season: the same phases, rules and teams, with promotion applied."""

import secrets
from datetime import datetime

from config.errors import Conflict
from league.fixtures.services.schedules import schedule_season
from league.models import Group, Phase, Role, Season
from league.phases.rules.state import Entrant
from league.seasons.queries.loading import LoadedPhase, LoadedSeason, load_season
from league.seasons.queries.promotion import divisions_due, next_divisions
from league.seasons.services.seasons import change_season, create_season
from league.writes import Write

_COPIED = (
    *("name", "format", "draw", "legs", "final_legs", "away_goals", "third_place"),
    *("grand_final_reset", "rounds", "points", "tiebreakers", "promotion", "neutral"),
    *("rank_by", "min_games", "best_of", "final_best_of", "level_tie", "reseed", "plays_for"),
)


def start_next_season(
    write: Write, last: Season, *, name: str, start: datetime | None = None, pitches: int = 1
) -> Season:
    """A last season that is finished is closed."""
    write.check(Role.ORGANIZER, last, even_if_closed=True)
    if following := Season.objects.filter(previous=last).first():
        detail = f"{last.name} has a next season already: {following.name}."
        raise Conflict(detail, code="next_season_exists")
    old = load_season(last)
    divisions = [p for p in old.phases.values() if p.has_divisions]
    if divisions and not (old.is_finished and all(p.is_finished for p in divisions)):
        detail = f"{last.name} is not finished, so who goes up and down is not known."
        raise Conflict(detail, code="season_not_over")
    season = create_season(
        write,
        last.league,
        preset="none",
        name=name,
        team_ids=old.playing_teams,
        legs=last.legs,
        days_between_rounds=last.days_between_rounds,
        points=last.points,
        tiebreakers=last.tiebreakers,
        house_rules=last.house_rules,
        confirmation=last.confirmation,
        sign_up=last.sign_up,
    )
    new_ids: dict[int, int] = {}
    for pk, loaded in old.phases.items():
        new_ids[pk] = _copy(old, loaded, season, new_ids).pk
    season.previous, season.divisions_given = last, divisions_due(old)
    season.chosen_deciding_phase_id = new_ids.get(last.chosen_deciding_phase_id or 0)
    season.save()
    if start:
        pace = ("minutes_per_game", "slots_per_day", "days_between") if last.schedule else ()
        kept = {name: last.schedule[name] for name in pace}
        kept["skip"] = (last.schedule or {}).get("skip", ())
        schedule_season(write, season, start=start, pitches=pitches, **kept)
    if old.is_finished and not last.closed:
        change_season(write, last, closed=True)
    return season


def _copy(old: LoadedSeason, loaded: LoadedPhase, season: Season, new_ids: dict[int, int]) -> Phase:
    phase, staying = loaded.phase, set(old.playing_teams)
    copy = Phase(season=season, **{name: getattr(phase, name) for name in _COPIED})
    copy.seed = secrets.randbits(32) if phase.draw == "random" else None
    entrants: list[Entrant] | None = phase.planned_entrants or phase.entrants
    if entrants and phase.seeded_from:
        entrants = [
            {"phase": phase.seeded_from, "position": n + 1}
            for n in range(min(len(entrants), len(staying)))
        ]
    if entrants is not None and not loaded.has_divisions:
        copy.entrants = [
            e if "team" in e else e | {"phase": new_ids[e["phase"]]}
            for e in entrants
            if e.get("team") in staying or _is_a_place(old, e)
        ]
    copy.save()
    named = [
        [team for team in g.teams if team in staying]
        if g.teams is not None and phase.drawn_from is None
        else None
        for g in loaded.groups
    ]
    members = next_divisions(old, loaded) if loaded.has_divisions else named
    for group, teams in zip(loaded.groups, members, strict=True):
        Group.objects.create(
            phase=copy, name=group.name, place=group.place, conference=group.conference, teams=teams
        )
    return copy


def _is_a_place(old: LoadedSeason, entrant: Entrant) -> bool:
    """The group or conference of a place that was dropped may have been removed since."""
    if (source := old.phases.get(entrant.get("phase", 0))) is None:
        return False
    if "group" in entrant:
        return source.group_named(entrant["group"]) is not None
    return "conference" not in entrant or source.conference_named(entrant["conference"]) is not None

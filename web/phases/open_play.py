"""Choosing an opponent in open play. It stores nothing."""

from typing import Any

from league.seasons.queries.loading import load_season


def opponents_context(frame_context: dict[str, Any], team: int | None = None) -> dict[str, object]:
    """For `opponents.html`. A scorekeeper with no `team` first taps one."""
    frame, season = frame_context["frame"], frame_context["season"]
    if not (frame.open_phase and frame_context["may_play"]):
        return {"opponents": None}
    state = load_season(season)
    in_the_phase = state.phases[frame.open_phase].state.teams
    playing = {row.id: row.name for row in in_the_phase if not state.teams[row.id].withdrawn}
    mine = [pk for pk, _ in frame_context["my_teams"]]
    if team not in mine and not frame_context["may_score"]:
        team = mine[0]
    if team is not None and team not in playing:
        return {"opponents": None}
    others = [(pk, name) for pk, name in playing.items() if pk != team]
    return {
        "home": team,
        "home_name": playing[team] if team else "",
        "opponents": sorted(others, key=lambda other: other[1].casefold()),
    }

"""The results that need no cards: a score counted at the table, and a walkover."""

from collections import Counter

from games.engine.errors import IllegalGame
from games.engine.records import ScoreRecord, ShirtGoals, Side, WalkoverRecord
from games.engine.report import (
    OTHER,
    SIDES,
    Incident,
    Names,
    Report,
    Scorer,
    SideReport,
    outcome_of,
)


def referee_score(body: ScoreRecord) -> Report:
    home, away = (_counted_side(body, side) for side in SIDES)
    if len(home.periods or ()) != len(away.periods or ()):
        raise IllegalGame("wrong_periods", "Give both sides the same periods.", "away_periods")
    return Report(score_record(home, away), outcome_of(home.score, away.score), home, away)


def _counted_side(body: ScoreRecord, side: Side) -> SideReport:
    if side == "home":
        score = body["home_score"]
        listed = body.get("home_scorers", ())
        periods = body.get("home_periods")
    else:
        score = body["away_score"]
        listed = body.get("away_scorers", ())
        periods = body.get("away_periods")
    goals: Counter[int] = Counter()
    for scorer in listed:
        goals[scorer["number"]] += scorer["goals"]
    if goals.total() > score:
        detail = f"The {side} scorers have {goals.total()} goals, but the {side} score is {score}."
        raise IllegalGame("too_many_goals", detail, f"{side}_scorers")
    if periods and sum(periods) != score:
        detail = f"The {side} quarters add up to {sum(periods)}, but the {side} score is {score}."
        raise IllegalGame("wrong_periods", detail, f"{side}_periods")
    scorers = [Scorer(shirt, count) for shirt, count in sorted(goals.items()) if count > 0]
    return SideReport(score, periods=list(periods) if periods else None, scorers=scorers)


def score_record(home: SideReport, away: SideReport) -> ScoreRecord:
    record = ScoreRecord(kind="score", home_score=home.score, away_score=away.score)
    for side, counted in zip(SIDES, (home, away), strict=True):
        if counted.scorers:
            scorers = [
                ShirtGoals(number=scorer.number, goals=scorer.goals) for scorer in counted.scorers
            ]
            record["home_scorers" if side == "home" else "away_scorers"] = scorers
        if counted.periods:
            record["home_periods" if side == "home" else "away_periods"] = counted.periods
    return record


def referee_walkover(body: WalkoverRecord, score: int, names: Names) -> Report:
    winner = body["winner"]
    record = WalkoverRecord(kind="walkover", winner=winner)
    if winner == "neither":
        event = Incident("walkover", None, "Neither team played, so both lose.")
        return Report(record, "both_lost", SideReport(0), SideReport(0), [event])
    text = f"Walkover to {names.team(winner)}: {names.team(OTHER[winner])} did not play."
    home, away = (SideReport(score if side == winner else 0) for side in SIDES)
    return Report(record, winner, home, away, [Incident("walkover", winner, text)])

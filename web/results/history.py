"""A result as a list of facts, so that two can be shown with what differs between them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from accounts.actor import Actor
from games.engine.cards import entries, read_card
from games.engine.gridiron.chart import CALLS
from games.engine.records import CardList, Side, hand_of, has_cards
from games.engine.report import SIDES, Names, Report
from games.models import Revision
from games.results.queries.lineups import Squads, names_in
from games.results.queries.results import history_shown_to
from games.results.rules.figures import stored_report
from league.models import Fixture, Team

Facts = Mapping[str, str]


class Difference(NamedTuple):
    label: str
    first: str
    second: str


def scorers_text(report: Report, names: Names, side: Side) -> str:
    scorers = report.side(side).scorers
    return ", ".join(f"{names.player(side, scorer.number)} ×{scorer.goals}" for scorer in scorers)


def facts_of(report: Report, names: Names) -> dict[str, str]:
    record = report.record
    score = f"{report.home.score}–{report.away.score}"
    facts = {"Score": f"{score}, a walkover" if record["kind"] == "walkover" else score}
    if kicks := report.shootout:
        winner = names.team("home" if kicks.home > kicks.away else "away")
        facts["Shoot-out"] = f"{kicks.home}–{kicks.away}, won by {winner}"
    for side in SIDES:
        facts[f"Scorers of {names.team(side)}"] = scorers_text(report, names, side)
        if periods := report.side(side).periods:
            facts[f"Quarters of {names.team(side)}"] = ", ".join(map(str, periods))
        if has_cards(record) and record["kind"] != "gridiron_log":
            hand = sorted(map(read_card, entries(hand_of(record, side))))
            facts[f"Cards of {names.team(side)}"] = " ".join(map(str, hand))
    if record["kind"] == "gridiron_log":
        facts["Cards"] = _written(record["log"])
    return facts


def _written(log: CardList) -> str:
    return " ".join(entry if entry in CALLS else str(read_card(entry)) for entry in entries(log))


def differences(first: Facts, second: Facts) -> list[Difference]:
    pairs = (
        Difference(key, first.get(key, ""), second.get(key, "")) for key in {**first, **second}
    )
    return [_from_where_they_part(pair) for pair in pairs if pair.first != pair.second]


def _from_where_they_part(pair: Difference, shown: int = 6) -> Difference:
    if pair.label != "Cards":
        return pair
    first = pair.first.split()
    second = pair.second.split()
    start = 0
    while start < min(len(first), len(second)) and first[start] == second[start]:
        start += 1
    cut = slice(start, start + shown)
    return Difference(
        f"Cards, from number {start + 1}", " ".join(first[cut]), " ".join(second[cut])
    )


STEPS_SHOWN = 30


class Step(NamedTuple):
    revision: Revision
    report: Report | None
    # Against the result before it.
    changes: Sequence[Difference]
    # Set if the fixture had other teams then.
    pairing: str = ""


def history_of(actor: Actor, fixture: Fixture) -> list[Step]:
    """The latest first."""
    revisions = history_shown_to(actor, fixture, fixture.revisions.reverse()[:STEPS_SHOWN])[::-1]
    teams = {
        team for revision in revisions for team in (revision.home_id, revision.away_id) if team
    }
    named: dict[int | None, str] = dict(Team.objects.filter(pk__in=teams).values_list("pk", "name"))
    named |= {fixture.home_id: fixture.home_name, fixture.away_id: fixture.away_name}
    squads = Squads(fixture.season, teams)
    steps = []
    before: dict[str, str] | None = None
    for revision in revisions:
        pair = (revision.home_id or 0, revision.away_id or 0)
        home, away = (named.get(team, "A deleted team") for team in pair)
        pairing = "" if pair == (fixture.home_id, fixture.away_id) else f"{home} v {away}"
        if not (revision.record and revision.figures):
            steps.append(Step(revision, None, (), pairing))
            before = None
            continue
        report = stored_report(revision.record, revision.figures)
        names = replace(
            names_in(fixture, squads.wearers(pair, revision.lineup)), home=home, away=away
        )
        facts = facts_of(report, names)
        facts["Notes"] = revision.notes
        steps.append(Step(revision, report, differences(before, facts) if before else (), pairing))
        before = facts
    return steps[::-1]

"""Ties of one game, two legs or a series, and the bracket that a format builds from them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from league.phases.rules.draws import seeded_lines
from league.phases.rules.state import FixtureRow, PhaseState, Place, Settings

BYE: Literal["bye"] = "bye"
# Stands for the winner of a tie that neither team came to. Unlike a bye, it is not known at the
# draw, so the tie that it leads to keeps its place in the bracket.
NOBODY: Literal["nobody"] = "nobody"


class Awaited(NamedTuple):
    """The winner or the loser of a tie that is not decided."""

    slot: int
    is_winner: bool


# One side of a tie: a team's id, no team at all, or one that is not known yet.
Side = int | Literal["bye", "nobody"] | Awaited | None
DECIDERS = ("score", "aggregate", "away_goals", "shootout", "walkover", "series", "better_seed")


class Pair(NamedTuple):
    home: int
    away: int


@dataclass(frozen=True)
class Tie:
    """`home` is at home in the last leg, or in the odd games of a series.

    `slot` names the tie's place in its bracket for good.
    """

    slot: int
    # Of its first leg.
    round: int
    # Such as "Semi-final", and "Semi-finals".
    name: str
    round_name: str
    home: int | None
    away: int | None
    # In a series, the games that are known to be needed.
    legs: int = 1
    side: str | None = None
    third_place: bool = False
    is_final: bool = False
    best_of: int = 1
    # Whether it goes to `home` if it ends level.
    favours_the_seed: bool = False
    wins: Pair | None = None
    # Where `home` and `away` will come from, while they are not known.
    awaited: tuple[Awaited | None, ...] = (None, None)
    # The legs that have been played between these two teams.
    played: Sequence[FixtureRow] = ()
    aggregate: Pair | None = None
    shootout: Pair | None = None
    winner: int | None = None
    decided_by: str | None = None

    @property
    def last_round(self) -> int:
        """A round is kept for each game that it may need."""
        return self.round + max(self.legs, self.best_of) - 1

    def teams_in(self, leg: int) -> tuple[int | None, int | None]:
        is_at_home = leg % 2 == 1 if self.best_of > 1 else leg == self.legs
        return (self.home, self.away) if is_at_home else (self.away, self.home)

    def needs_winner(self, leg: int) -> bool:
        return self.best_of > 1 or (leg == self.legs and not self.favours_the_seed)

    def title(self, leg: int) -> str:
        if self.best_of > 1:
            return f"{self.name}, game {leg}"
        if self.legs == 1:
            return self.name
        return f"{self.name}, first leg" if leg == 1 else f"{self.name}, second leg"


class PassedRound(NamedTuple):
    """A bye, for drawing the bracket. It comes before the tie with the slot `before`."""

    round_name: str
    before: int
    team: int | None


@dataclass(frozen=True)
class Bracket:
    ties: Sequence[Tie] = ()
    byes: Sequence[PassedRound] = ()
    champion: int | None = None


class Outcome(NamedTuple):
    winner: Side
    loser: Side


class BracketDraw:
    def __init__(self, state: PhaseState) -> None:
        self._state = state
        self._seeds = [team.id for team in state.teams]
        self._results = {
            (fixture.slot, fixture.leg, fixture.home, fixture.away): fixture
            for fixture in state.fixtures
            if fixture.outcome
        }
        self._ties: list[Tie] = []
        self._byes: list[PassedRound] = []

    def seeds(self) -> list[Side]:
        """Best first. Before the draw, none of them is known."""
        return list(self._seeds) or [None for line in self._state.lines if line is not None]

    def first_round(self) -> list[Side]:
        seeds = dict(enumerate(self._seeds))
        return [BYE if line is None else seeds.get(line) for line in self._state.lines]

    def reseeded(self, sides: Sequence[Side]) -> list[Side]:
        """The best seed meets the worst. Nobody's opponent is known until all the sides are."""
        if not _are_known(sides):
            return [None] * len(sides)
        ranked: list[Side] = [team for team in self._seeds if team in sides]
        ranked += [side for side in sides if side not in ranked]
        return [ranked[line or 0] for line in seeded_lines(len(sides))]

    def meet(
        self,
        first: Side,
        second: Side,
        *,
        round: int,
        name: str,
        round_name: str = "",
        legs: int = 1,
        side: str | None = None,
        third_place: bool = False,
        first_is_home: bool = False,
        is_final: bool = False,
    ) -> Outcome:
        """The better seed is at home. Rounds need only rise: `finish` closes the gaps."""
        if first == BYE or second == BYE:
            through = second if first == BYE else first
            if not isinstance(through, str):
                self._byes.append(
                    PassedRound(round_name or name, len(self._ties), _team_of(through))
                )
            return Outcome(through, BYE)
        sides = (first, second)
        home, away = _team_of(first), _team_of(second)
        if home and away and not first_is_home:
            home, away = sorted((home, away), key=self._seeds.index)
        settings = self._state.settings
        best_of = series_length(settings, is_final, third_place)
        tie = Tie(
            slot=len(self._ties),
            round=round,
            name=name,
            round_name=round_name or name,
            home=home,
            away=away,
            legs=legs if best_of == 1 else best_of // 2 + 1,
            side=side,
            third_place=third_place,
            is_final=is_final,
            best_of=best_of,
            favours_the_seed=settings.level_tie == "better_seed",
            wins=Pair(0, 0) if best_of > 1 else None,
            awaited=tuple(side if isinstance(side, Awaited) else None for side in sides),
        )
        if NOBODY in sides and _are_known(sides):
            tie = replace(tie, winner=home or away, decided_by="walkover")
        elif home and away:
            tie = self._series(tie) if best_of > 1 else self._decided(tie)
        self._ties.append(tie)
        if not tie.decided_by:
            return Outcome(Awaited(tie.slot, True), Awaited(tie.slot, False))
        if not tie.winner:
            return Outcome(NOBODY, NOBODY)
        loser = away if tie.winner == home else home
        return Outcome(tie.winner, loser or NOBODY)

    def meet_again_if_second_won(
        self, first: Side, second: Side, *, winner: Side, round: int, name: str
    ) -> Side:
        """For a final that `first` must lose twice. Gives the winner in the end."""
        if not (isinstance(first, int) and isinstance(winner, int) and winner == second):
            return winner
        return self.meet(
            first, second, round=round, name=name, side="final", first_is_home=True, is_final=True
        ).winner

    def _result(self, tie: Tie, leg: int) -> FixtureRow | None:
        return self._results.get((tie.slot, leg, *tie.teams_in(leg)))  # type: ignore[arg-type]

    def _series(self, tie: Tie) -> Tie:
        """A game is needed as long as the games before it cannot decide the series.

        One that neither team came to is nobody's win, so another takes its place.
        """
        played: list[FixtureRow] = []
        winners: list[int | None] = []
        to_win, leg = tie.legs, 0

        def most_wins_possible() -> int:
            unplayed = leg - len(played)
            return max(winners.count(tie.home), winners.count(tie.away)) + unplayed

        while most_wins_possible() < to_win:
            leg += 1
            if game := self._result(tie, leg):
                played.append(game)
                if game.outcome != "both_lost":
                    winners.append(game.home if game.outcome == "home" else game.away)
                elif (
                    game.is_given_away
                ):  # Only in a season from before format 4. See migration 0016.
                    return replace(tie, legs=leg, played=played, decided_by="walkover")
        wins = Pair(winners.count(tie.home), winners.count(tie.away))
        tie = replace(tie, legs=leg, played=played, wins=wins)
        if max(wins) < to_win:
            return tie
        return replace(
            tie, winner=tie.home if wins.home > wins.away else tie.away, decided_by="series"
        )

    def _decided(self, tie: Tie) -> Tie:
        """A tie of one game or two legs, as far as its results take it."""
        played: list[FixtureRow] = []
        for leg in range(1, tie.legs + 1):
            game = self._result(tie, leg)
            if game is None:
                break
            played.append(game)
        if not played:
            return tie
        aggregate = Pair(
            sum(_goals(game, tie.home) for game in played),
            sum(_goals(game, tie.away) for game in played),
        )
        tie = replace(tie, played=played, aggregate=aggregate)
        if len(played) < tie.legs:
            return tie
        first, last = played[0], played[-1]
        if last.outcome == "both_lost":
            return replace(tie, decided_by="walkover")

        deciders: dict[str, Pair] = {}  # The first that is not level settles it.
        if last.is_walkover:
            deciders["walkover"] = Pair(_goals(last, tie.home), _goals(last, tie.away))
        deciders["aggregate" if tie.legs > 1 else "score"] = aggregate
        if tie.legs > 1 and self._state.settings.away_goals:
            deciders["away_goals"] = Pair(_goals(first, tie.home), _goals(last, tie.away))
        if last.home_shootout is not None:
            deciders["shootout"] = Pair(last.home_shootout, last.away_shootout or 0)
        if tie.favours_the_seed:
            deciders["better_seed"] = Pair(1, 0)
        for decider, figures in deciders.items():
            if figures.home != figures.away:
                winner = tie.home if figures.home > figures.away else tie.away
                return replace(
                    tie, shootout=deciders.get("shootout"), winner=winner, decided_by=decider
                )
        return tie

    def finish(self, champion: Side) -> Bracket:
        """Numbers the rounds on from those of the earlier phases, with one for each leg."""
        numbers = {}
        following = self._state.rounds_before + 1
        for number in sorted({tie.round for tie in self._ties}):
            numbers[number] = following
            following += (
                max(tie.last_round for tie in self._ties if tie.round == number) - number + 1
            )
        ties = [replace(tie, round=numbers[tie.round]) for tie in self._ties]
        return Bracket(ties, self._byes, _team_of(champion))


def series_length(settings: Settings, is_final: bool, third_place: bool) -> int:
    if is_final:
        return settings.final_best_of
    return 1 if third_place else settings.best_of


def _team_of(side: Side) -> int | None:
    return side if isinstance(side, int) else None


def _are_known(sides: Sequence[Side]) -> bool:
    return all(isinstance(side, int | str) for side in sides)


def _goals(leg: FixtureRow, team: int | None) -> int:
    return (leg.home_score if leg.home == team else leg.away_score) or 0


def pairs(sides: Sequence[Side]) -> list[tuple[Side, Side]]:
    return list(zip(sides[::2], sides[1::2], strict=True))


def round_names(teams: int) -> tuple[str, str]:
    """For one tie of a round of so many teams, and for the round."""
    name = {2: "Final", 4: "Semi-final", 8: "Quarter-final"}.get(teams, f"Round of {teams}")
    return name, f"{name}s" if teams in (4, 8) else name


def _how_far(bracket: Bracket) -> dict[int, tuple[int, bool, bool]]:
    """By team. A greater value is further."""
    reached = {}
    for tie in sorted(bracket.ties, key=lambda tie: tie.round):
        for team in filter(None, (tie.home, tie.away)):
            reached[team] = (tie.round, not tie.third_place, tie.winner == team)
    return reached


def places_in(bracket: Bracket, seeds: Sequence[int]) -> list[Place]:
    """For a later phase's draw. Teams that went out together keep the order of their seeds."""
    reached = dict.fromkeys(seeds, (0, False, False)) | _how_far(bracket)
    absent = set()
    for tie in bracket.ties:
        if tie.decided_by and not tie.winner:
            absent |= {tie.home, tie.away}
    present = (team for team in seeds if team not in absent)
    ranked = sorted(present, key=reached.__getitem__, reverse=True)
    return [Place(team, position) for position, team in enumerate(ranked, start=1)]


def final_places(bracket: Bracket, seeds: Sequence[int]) -> list[Place]:
    """Of the teams whose place is known. Those that went out at one stage share a position."""
    reached = _how_far(bracket)
    open_ties = [tie for tie in bracket.ties if not tie.decided_by]
    first_open_round = min((tie.round for tie in open_ties), default=None)
    still_in = {team for tie in open_ties for team in (tie.home, tie.away)}
    out = {}
    for team, (last_round, _, has_won) in reached.items():
        is_known = first_open_round is None or (last_round < first_open_round and not has_won)
        if is_known and team not in still_in:
            out[team] = reached[team]
    places = []
    for team in seeds:
        if team in out:
            no_further = sum(other <= out[team] for other in out.values())
            places.append(Place(team, len(seeds) - no_further + 1))
    return sorted(places, key=lambda place: place.position)

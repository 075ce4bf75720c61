"""Makes a new league of an archive: all of it, or nothing."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby, islice

from django.db import DataError, IntegrityError, InterfaceError, OperationalError
from django.db.models import ForeignKey, Model

from accounts.actor import Actor
from config import limits
from config.database.bulk import PreparedRows
from config.database.ids import reserve_ids, take_ids
from config.database.transactions import write_transaction
from config.errors import Invalid, Refusal, TooLarge
from config.text import name_key
from exchange.archives import checks
from exchange.archives.reading import Damaged, Row, rows_in
from exchange.archives.shapes import TABLES, fields_of
from games.engine import GAMES
from games.models import Claim, Match, Revision
from league.leagues.services import create_league
from league.models import EventType, Grant, KeptLogo, League, Logo, Person, Phase, Season, Team
from league.seasons.queries.loading import read_seasons
from league.state.entrants import checksum_of_its_source
from league.writes import Write, league_write

ROWS_AT_ONCE = 500
MOST_LOGOS = 2 * limits.TEAMS_IN_LEAGUE
_MOST_ROWS = {
    League: 1,
    Team: limits.TEAMS_IN_LEAGUE,
    Season: limits.SEASONS_IN_LEAGUE,
    # Those who have left are kept, since histories name them.
    Person: 10 * limits.PEOPLE_IN_LEAGUE,
}

Ids = dict[type[Model], dict[int, int]]


def load_archive(*, actor: Actor, file: bytes, name: str = "") -> League:
    """The league is private, and the actor is its only organizer."""
    actor.account()
    survey = _Survey(file)
    ids = _new_ids(survey)
    with league_write(actor, league := League()) as write:
        fields = survey.league
        create_league(
            write,
            league,
            name=name or fields["name"],
            game=fields["game"],
            time_zone=fields["time_zone"],
        )
        ids[League] = {fields["id"]: league.pk}
        with _as_the_archives_fault():
            _store(write, survey, ids)
            league.last_event = fields.get("last_event", 0)
            checks.check_league(league)
            for season in league.seasons.select_related("league"):
                _check_season(season)
        # Its feed goes on from the archive's.
        write.events.clear()
        write.note(EventType.LEAGUE_CHANGED, f"{league.name} has moved to this server.")
    league.refresh_from_db()
    return league


@contextmanager
def _as_the_archives_fault() -> Iterator[None]:
    try:
        yield
    except (Damaged, TooLarge, OperationalError, InterfaceError):
        raise
    except (IntegrityError, DataError) as error:
        raise Damaged("two of its rows are the same, or one is out of range.") from error
    except Refusal as refusal:
        if refusal.reasons[0].code == "wrong_format":
            raise
        raise Damaged(refusal.on_page) from refusal
    except Exception as error:  # The rules expect a season that they made themselves.
        raise Damaged("its rows do not fit together.") from error


class _Survey:
    """Reads and checks every row once, with no lock."""

    def __init__(self, file: bytes) -> None:
        self.file = file
        self.league: Row = {}
        # Every id that it names, of a row that it holds or of one that is gone.
        self.named: defaultdict[type[Model], set[int]] = defaultdict(set)
        self.logos: dict[bytes, bytes] = {}
        self._id_count = 0
        held: defaultdict[type[Model], set[int]] = defaultdict(set)
        needed: defaultdict[type[Model], set[int | None]] = defaultdict(set)
        counts: Counter[type[Model]] = Counter()
        with _as_the_archives_fault():
            for model, rows in groupby(rows_in(file, self._note), key=lambda pair: pair[0]):
                keys = [
                    field for field in fields_of(model).values() if isinstance(field, ForeignKey)
                ]
                for _, row in rows:
                    counts[model] += 1
                    if counts[model] > _MOST_ROWS.get(model, limits.ARCHIVE_ROWS):
                        raise Damaged(f"it has too many rows of {model._meta.label_lower}.")
                    held[model].add(row["id"])
                    for key in keys:
                        needed[key.target_field.model].add(row.get(key.attname))
                    self._check(model, row)
        if not self.league or any(own - {None} - held[model] for model, own in needed.items()):
            raise Damaged("a row belongs to one that is missing.")

    def _note(self, model: type[Model], pk: int) -> int:
        if pk not in self.named[model]:
            self.named[model].add(pk)
            self._id_count += 1
        if self._id_count > 2 * limits.ARCHIVE_ROWS:
            raise TooLarge(f"An archive has at most {limits.ARCHIVE_ROWS:,} rows.", "file")
        return pk

    def _check(self, model: type[Model], row: Row) -> None:
        if model is League:
            self.league = row
        elif model in (Revision, Claim):
            checks.check_result(GAMES[self.league["game"]], row)
        elif model is Match:
            checks.check_match(self.league["game"], row)
        elif model in (Logo, KeptLogo) and row["png"] not in self.logos:
            if len(self.logos) == MOST_LOGOS:
                raise Invalid(f"it has over {MOST_LOGOS:,} logos.")
            self.logos[row["png"]] = checks.checked_logo(row["png"])
        if model in (League, Team, Season) and not row["name"].strip():
            raise Damaged("a league, a team or a season has no name.")


def _new_ids(survey: _Survey) -> Ids:
    """In the same order. A row that is gone gets one too, so that no id leads to another league."""
    ids: Ids = {}
    with write_transaction():
        for model in TABLES:
            old, table = sorted(survey.named[model]), model._meta.db_table
            if old and model is not League:
                ids[model] = dict(zip(old, take_ids(table, len(old)), strict=True))
                reserve_ids({table: ids[model][old[-1]]})
    return ids


def _store(write: Write, survey: _Survey, ids: Ids) -> None:
    read = rows_in(survey.file, lambda model, pk: ids[model][pk])
    for model, rows in groupby(read, key=lambda pair: pair[0]):
        defaults = vars(model())
        if model is Grant:
            defaults["given_by_id"] = write.actor.user_id
        while batch := list(islice(rows, ROWS_AT_ONCE)):
            prepared = PreparedRows(model)
            for _, row in batch:
                if model is Team:
                    row["name_key"] = name_key(row["name"])
                elif model in (Logo, KeptLogo):
                    row["png"] = survey.logos[row["png"]]
                elif model is Phase and row.get("drawn_on") is not None:
                    row["drawn_on"] = int(row["drawn_on"])
                prepared.add(defaults | row)
            if model is not League:
                prepared.save()


def _check_season(season: Season) -> None:
    state = read_seasons([season])[season.pk]
    checks.check_season(state)
    for pk, loaded in state.phases.items():
        if loaded.phase.drawn_on:
            Phase.objects.filter(pk=pk).update(drawn_on=checksum_of_its_source(state, loaded))

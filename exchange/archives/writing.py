"""Writes a league's archive. It holds what would be left if the trash were emptied."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any

from django.db import models

from config import limits
from config.errors import TooLarge
from exchange.archives.shapes import EVENTS_LEFT_BEHIND, FORMAT, TABLES, fields_of
from exchange.backups.formats import VERSION
from exchange.backups.lines import Heading, write_lines
from games.models import Match, MatchStatus
from league.events.erasing import ERASED_SEASON_IS_DELETED
from league.events.queries import is_about
from league.events.wording import FORMER_TEAM, Wording, sentence
from league.models import Entry, Event, EventType, Grant, League, Person, Phase, Role, Season, Team
from league.people.names import spell_all
from league.seasons.queries.loading import load_phase
from league.state.entrants import checksum_of_its_source
from league.teams.crests import usual_colours

Row = dict[str, Any]
EXTENSION, MEDIA_TYPE = "cardleague", "application/octet-stream"
ROWS_AT_ONCE = 500


def archive_of(league: League) -> bytes:
    """Call it in a `snapshot`."""
    file, writer = BytesIO(), _Writer(league)
    size = write_lines(file, writer.lines())
    rows = sum(map(len, writer.written.values()))
    is_too_long = size > limits.ARCHIVE_UNPACKED_BYTES or rows > limits.ARCHIVE_ROWS
    if is_too_long or file.tell() > limits.ARCHIVE_BYTES:
        raise TooLarge(f"{league.name} is too large for an archive. Move it with a backup.")
    return file.getvalue()


class _Writer:
    def __init__(self, league: League) -> None:
        self.league = league
        self.written: dict[type[models.Model], set[int]] = {model: set() for model in TABLES}
        deleted = {"league": league, "is_deleted": True}
        self.deleted_teams = set(Team.with_deleted.filter(**deleted).values_list("pk", flat=True))
        self.deleted_seasons = set(
            Season.with_deleted.filter(**deleted).values_list("pk", flat=True)
        )
        self.names = dict(league.people.with_names().values_list("pk", "shown_name"))  # type: ignore[misc]
        self.accounts = set(league.people.exclude(user=None).values_list("pk", flat=True))
        self.admins: dict[int, str] = {}

    def lines(self) -> Iterator[Heading | tuple[object, ...]]:
        yield {"format": FORMAT, "version": VERSION}
        for model in TABLES:
            fields = fields_of(model)
            yield {"table": model._meta.label_lower, "columns": list(fields)}
            owners = {
                column: self.written[field.target_field.model]
                for column, field in fields.items()
                if isinstance(field, models.ForeignKey)
                and field.remote_field.on_delete is not models.SET_NULL
            }
            for row in self._rows_of(model).values(*fields).iterator(ROWS_AT_ONCE):
                is_owned = all(row[c] is None or row[c] in ids for c, ids in owners.items())
                if is_owned and self._make_portable(model, row):
                    self.written[model].add(row["id"])
                    yield tuple(row[column] for column in fields)

    def _rows_of(self, model: type[models.Model]) -> models.QuerySet[Any]:
        rows = model._base_manager.all()
        if model in (Team, Season):
            rows = rows.filter(is_deleted=False)
        elif model is Grant:
            rows = Grant.objects.live()
        elif model is Match:
            rows = rows.filter(status=MatchStatus.FINISHED)
        elif model is Event:
            rows = rows.exclude(type__in=EVENTS_LEFT_BEHIND)
        return rows.filter(**{TABLES[model]: self.league.pk}).order_by("pk")

    def _make_portable(self, model: type[models.Model], row: Row) -> bool:
        """Takes out what depends on this server. False if the whole row does."""
        if model is Team:
            _pin_colours(row, row["id"])
        elif model is Entry and row["kept_team"]:
            _pin_colours(row["kept_team"], row["team_id"])
        elif model is Person and row["id"] in self.accounts:
            row["name"] = self.names[row["id"]]
        elif model is Grant and row["role"] == Role.ORGANIZER:
            row["role"] = Role.SCOREKEEPER
        elif model is Season and row["previous_id"] in self.deleted_seasons:
            row["previous_id"] = None
        elif model is Match:
            row["rematch_id"] = None  # It is a friendly, which belongs to no league.
        elif model is Phase and row["drawn_on"] is not None:
            source = checksum_of_its_source(*load_phase(Phase.objects.get(pk=row["id"])))
            row["drawn_on"] = row["drawn_on"] == source
        elif model is Event:
            if is_about(Event(**row), self.deleted_teams):
                return False
            if row["season_id"] in self.deleted_seasons:
                row["wording"] = ERASED_SEASON_IS_DELETED
                if row["type"] != EventType.SEASON_DELETED:
                    return False
        for column in row.keys() & {"made_by", "wording"}:
            row[column] = self._portable(row[column])
        return True

    def _portable(self, wording: Wording) -> Wording:
        if isinstance(wording, str):
            return wording
        if "user" in wording:
            if wording["user"] not in self.admins:
                self.admins[wording["user"]] = spell_all([wording])[0].text
            return self.admins[wording["user"]]
        if wording.get("team") in self.deleted_teams:
            return FORMER_TEAM
        if "facts" in wording:
            facts = {key: self._portable(fact) for key, fact in wording["facts"].items()}
            return sentence(wording["words"], **facts)
        return wording


def _pin_colours(team: Row, pk: int) -> None:
    """The usual ones follow from its id, which will change."""
    team["chosen_colours"] = usual_colours(pk)._asdict() | team.get("chosen_colours", {})

from typing import Any, cast

from django import forms

from config import limits
from config.errors import Refusal
from config.text import fold
from league.models import Entry
from league.teams.crests import Colours, check_colour
from league.teams.logos import EncodedLogo, encode_logo
from league.teams.services import TeamFields
from players.models import SHIRTS, Player
from players.services import SquadEntry, unnamed_player
from web.forms.editing import EditForm
from web.forms.fields import Cleaned, NameField, NotesField
from web.forms.files import KeepingFileInput, KeptFileField, contents


class TeamForm(EditForm):
    name = NameField(label="Team")
    owner = NameField(required=False)
    main = forms.CharField(label="Main colour", validators=[check_colour], widget=forms.ColorInput)
    second = forms.CharField(
        label="Second colour", validators=[check_colour], widget=forms.ColorInput
    )
    logo = KeptFileField(
        most_bytes=limits.LOGO_BYTES,
        required=False,
        help_text="PNG, JPEG, GIF or WebP, up to 5 MB.",
        widget=KeepingFileInput({"accept": "image/png,image/jpeg,image/gif,image/webp"}),
    )
    remove_logo = forms.BooleanField(label="Remove the logo", required=False)
    penalty_taker = forms.IntegerField(
        label="Penalty taker's shirt", min_value=SHIRTS[0], max_value=SHIRTS[-1]
    )
    average_scored = forms.FloatField(
        label="Average points scored", min_value=0, max_value=limits.SCORE
    )
    average_allowed = forms.FloatField(
        label="Average points allowed", min_value=0, max_value=limits.SCORE
    )
    notes = NotesField(label="Other details", required=False)

    def __init__(self, *args: Any, entry: Entry, with_averages: bool, **kwargs: Any) -> None:
        team, sport = entry.team, entry.season.league.sport
        super().__init__(
            *args, initial={**vars(team), **team.colours._asdict(), "notes": entry.notes}, **kwargs
        )
        of_sport = [n for n in sport.team_defaults if with_averages or not n.startswith("average")]
        self.team_fields = ["name", "owner", *of_sport]
        wanted = {*self.team_fields, *Colours._fields, "logo", "notes"}
        if team.has_logo:
            wanted.add("remove_logo")
        self.fields = {name: field for name, field in self.fields.items() if name in wanted}
        self.details = [self[name] for name in self.fields]

        self.players = list(team.players.all())
        self.wearers = {player.number: player for player in self.players}
        self.shirts = SHIRTS if sport.has_squads else range(0)
        for shirt in self.shirts:
            player = self.wearers.get(shirt) or unnamed_player(team.pk, shirt)
            suggesting = forms.TextInput({"list": "players"})
            self.fields[f"name_{shirt}"] = NameField(
                label=f"Shirt {shirt}", initial=player.name, widget=suggesting
            )
            self.fields[f"position_{shirt}"] = NameField(
                label="Position", initial=player.position, required=False
            )
        self.show_what_is_stored()
        for shirt in self.shirts:
            self.fields[f"new_{shirt}"] = forms.BooleanField(label="New", required=False)
        self.squad_changes: list[SquadEntry] = []

    def squad_rows(self) -> list[list[forms.BoundField]]:
        return [
            [self[f"{part}_{shirt}"] for part in ("name", "position", "new")]
            for shirt in self.shirts
        ]

    def former_players(self) -> list[Player]:
        return [player for player in self.players if player.number is None]

    def clean_logo(self) -> EncodedLogo | None:
        file = self.cleaned_data["logo"]
        try:
            return encode_logo(contents(file)) if file else None
        except Refusal as refusal:
            raise forms.ValidationError(refusal.on_page) from None

    def clean(self) -> Cleaned:
        data = super().clean()
        if not self.errors:
            self._read_squad(data)
        return data

    def team_changes(self) -> TeamFields:
        data = self.cleaned_data
        changes = {name: data[name] for name in self.team_fields if name in self.changed_data}
        if colours := self.edited(Colours._fields):
            changes["colours"] = colours
        if data["logo"] or data.get("remove_logo"):
            changes["logo"] = data["logo"]
        return cast(TeamFields, changes)

    def _read_squad(self, data: Cleaned) -> None:
        """A known name is that player, with their goals. Any other renames the shirt's wearer."""
        parts = ("name", "position", "new")
        edited = [
            s for s in self.shirts if any(f"{part}_{s}" in self.changed_data for part in parts)
        ]
        named = {
            shirt: self._player_named(shirt, data) for shirt in edited if not data[f"new_{shirt}"]
        }
        for shirt in edited:
            player = named.get(shirt)
            wearer = self.wearers.get(shirt)
            if player is None and not data[f"new_{shirt}"] and wearer not in named.values():
                player = wearer
            self.squad_changes.append(
                SquadEntry(
                    id=player.pk if player else None,
                    number=shirt,
                    name=data[f"name_{shirt}"],
                    position=data[f"position_{shirt}"],
                )
            )

    def _player_named(self, shirt: int, data: Cleaned) -> Player | None:
        name = fold(data[f"name_{shirt}"])
        wearer = self.wearers.get(shirt)
        namesakes = [player for player in self.players if fold(player.name) == name]
        if not namesakes:
            return None
        if wearer in namesakes:
            return wearer
        player = namesakes[0]
        keeps_own_shirt = player.number and fold(data[f"name_{player.number}"]) == name
        if keeps_own_shirt or len(namesakes) > 1:
            detail = f"The team has another {player.name}. Tick New for a namesake, or change both."
            self.errors.setdefault(f"name_{shirt}", self.error_class([detail]))
        return player

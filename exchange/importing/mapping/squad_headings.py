"""The headings of a file of players, which the import of results must also know when it sees."""

from config.errors import Invalid
from exchange.importing.cells.grids import Cells
from exchange.importing.values.headings import readings_of, squeeze

_HEADINGS = {
    "number": "shirt shirtno shirtnumber number no nr num jersey jerseynumber squadnumber nummer "
    "trikot trikotnummer rugnummer numero dorsal maglia camisa maillot",
    "name": "player playername fullname name spieler speler joueur jogador giocatore jugador naam "
    "nom nome nombre",
    "first_name": "firstname forename givenname first vorname voornaam prenom",
    "last_name": "lastname surname familyname last nachname achternaam cognome apellido apellidos",
    "position": "position pos role positie poste posicao ruolo posicion",
}


def squad_columns(row: Cells) -> dict[str, int] | None:
    """None unless the row heads a team, a shirt and a name."""
    keys = ["no" if str(cell).strip() == "#" else squeeze(cell) for cell in row]
    columns = {
        role: keys.index(word)
        for role, words in _HEADINGS.items()
        for word in reversed(words.split())
        if word in keys
    }
    teams = [
        i for i, key in enumerate(keys) if "team" in readings_of(key) and i not in columns.values()
    ]
    has_names = columns.keys() & {"name", "last_name"}
    return columns | {"team": teams[0]} if teams and has_names and "number" in columns else None


def check_is_no_squad(header: Cells) -> None:
    if squad_columns(header):
        start = "This is a file of players, not of games."
        raise Invalid(
            f"{start} Send it to POST leagues/{{id}}/squads/.",
            "file",
            "wrong_format",
            on_page=f"{start} Use Import squads on the league's page.",
        )

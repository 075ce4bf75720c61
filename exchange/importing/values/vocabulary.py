"""The words that files use, by meaning and language. To read another language, add it here.

Words have no capitals, accents or spaces. Within a meaning, the surest come first.
"""

from collections.abc import Mapping

ENGLISH = "en"

# A heading is any of these words, in any order. `headings.py` says which make which column.
HEADING_WORDS: Mapping[str, Mapping[str, str]] = {
    "home": {
        "en": "home host hosts dealer",
        "de": "heim gastgeber",
        "nl": "thuis",
        "fr": "domicile adomicile recevant recevante locaux",
        "pt": "mandante casa visitado visitada",
        "it": "casa ospitante",
        # Last, because in Portuguese it is the ground.
        "es": "local locales",
    },
    "away": {
        "en": "away visiting visitor visitors guest guests road",
        "de": "gast gaste auswarts",
        "nl": "uit bezoekers",
        "fr": "exterieur exterieure visiteur visiteurs visiteuse",
        "pt": "visitante fora",
        "it": "trasferta ospite ospiti",
        "es": "visitante visitantes visita fuera",
    },
    "first": {"en": "1 a"},
    "second": {"en": "2 b"},
    "team": {
        "en": "team side club",
        "de": "mannschaft verein",
        "nl": "ploeg",
        "fr": "equipe",
        "pt": "equipa equipe time clube",
        "it": "squadra",
        "es": "equipo",
    },
    "player": {
        "en": "player",
        "de": "spieler",
        "nl": "speler",
        "fr": "joueur",
        "pt": "jogador",
        "it": "giocatore",
        "es": "jugador",
    },
    "teams": {"en": "teams", "de": "mannschaften", "fr": "equipes", "es": "equipos"},
    "name": {"en": "name", "nl": "naam", "fr": "nom", "pt": "nome", "it": "nome", "es": "nombre"},
    "score": {
        "en": "score scores result results",
        "de": "ergebnis endstand resultat",
        "nl": "uitslag eindstand",
        "fr": "resultat",
        "pt": "placar resultado",
        "it": "risultato punteggio",
        "es": "marcador resultado",
    },
    "goals": {
        "en": "goals goal",
        "de": "tore",
        "nl": "doelpunten",
        "fr": "buts",
        "pt": "gols golos",
        "it": "gol reti",
        "es": "goles",
    },
    "points": {
        "en": "points pts",
        "de": "punkte",
        "nl": "punten",
        "pt": "pontos",
        "it": "punti",
        "es": "puntos",
    },
    "final": {"en": "ft fulltime final", "de": "end", "fr": "finale"},
    "winner": {
        "en": "winner winning winnertie w",
        "de": "sieger gewinner",
        "nl": "winnaar",
        "fr": "vainqueur gagnant",
        "pt": "vencedor",
        "it": "vincitore vincente",
        "es": "ganador",
    },
    "loser": {
        "en": "loser losing losertie l",
        "de": "verlierer",
        "nl": "verliezer",
        "fr": "perdant",
        "pt": "perdedor",
        "it": "perdente sconfitto",
        "es": "perdedor",
    },
    "opponent": {
        "en": "opponent opponents opposition opp",
        "de": "gegner",
        "nl": "tegenstander",
        "fr": "adversaire",
        "pt": "adversario oponente",
        "it": "avversario avversaria",
        "es": "rival",
    },
    "for": {
        "en": "for scored",
        "nl": "voor",
        "fr": "pour",
        "pt": "pro",
        "it": "fatti",
        "es": "afavor favor",
    },
    "against": {
        "en": "against conceded allowed",
        "de": "gegen",
        "nl": "tegen",
        "fr": "contre",
        "it": "subiti",
        "es": "contra encontra",
    },
    "venue": {
        "en": "venue location",
        "de": "ort",
        "fr": "lieu",
        "pt": "mando",
        "it": "campo",
        "es": "sede",
    },
    "game": {
        "en": "match game fixture fixtures matchup",
        "de": "spiel begegnung paarung partie",
        "nl": "wedstrijd",
        "fr": "rencontre",
        "pt": "jogo partida confronto",
        "it": "partita incontro",
        "es": "partido encuentro",
    },
    "date": {"en": "date", "de": "datum", "nl": "datum", "pt": "data", "it": "data", "es": "fecha"},
    "time": {
        "en": "time",
        "de": "uhrzeit zeit anstoss",
        "nl": "tijd aanvang",
        "fr": "heure horaire",
        "pt": "hora horario",
        "it": "ora orario",
        "es": "hora horario",
    },
    "round": {
        "en": "round matchday matchweek gameweek week wk gw md",
        "de": "spieltag runde woche",
        "nl": "speelronde speeldag ronde",
        "fr": "journee semaine tour",
        "pt": "rodada jornada",
        "it": "giornata turno",
        "es": "jornada ronda semana",
    },
    "number": {"en": "number no", "de": "nr", "es": "numero"},
    "stage": {
        "en": "stage phase",
        "de": "stufe",
        "nl": "fase",
        "fr": "etape",
        "es": "fase etapa",
    },
    "kind": {
        "en": "type competition comp tournament",
        "de": "wettbewerb typ",
        "nl": "competitie soort",
        "pt": "competicao torneio",
        "it": "competizione",
        "es": "competicion torneo tipo",
    },
    "season": {
        "en": "season",
        "de": "saison spielzeit",
        "nl": "seizoen",
        "pt": "temporada epoca",
        "it": "stagione",
        "es": "temporada",
    },
    "group": {
        "en": "group pool",
        "de": "gruppe",
        "nl": "groep poule",
        "fr": "groupe poule",
        "it": "girone gruppo",
        "es": "grupo",
    },
    "status": {"en": "status", "fr": "statut", "pt": "situacao", "it": "stato", "es": "estado"},
    "notes": {
        "en": "notes note comments comment remarks remark",
        "de": "bemerkungen bemerkung anmerkung notizen",
        "nl": "opmerkingen opmerking",
        "fr": "remarques remarque commentaire",
        "pt": "observacoes observacao",
        "es": "notas observaciones comentarios",
    },
    "walkover": {"en": "walkover"},
    # These add nothing to a heading.
    "": {
        "en": "of the schedule",
        "de": "der des",
        "nl": "van",
        "fr": "de du al",
        "pt": "da do",
        "it": "di in",
        "es": "del",
    },
}

# Whole headings that are not made of the words above.
SHORT_HEADINGS: Mapping[str, str] = {
    "home_score": "fthg hg htg",
    "away_score": "ftag ag atg",
    "venue": "ha han",
    "team_score": "gf pf",
    "opponent_score": "ga pa gc",
    "date": "scheduledat playedat gameday when kickoff",
    "time": "kickofftime starttime kickoff ko",
}

# A round or a stage with one of these is no league game. They are patterns.
OUTSIDE_THE_LEAGUE: Mapping[str, str] = {
    "en": r"play.?offs?|play.?ins?|knock.?outs?|post.?season|pre.?season|(semi|quarter)"
    r".?(finals?)?|"
    r"semis"
    r"|(grand |the )?finals?(?! (day|week|round|night))|(third|3rd).place|"
    r"round of (\d+|eight|sixteen|thirty\S*)|"
    r"(last|top) (\d+|four|eight)|r(16|32|64)"
    r"|[qs]f ?\d?|wild.?card|super.?bowl|cup|trophy|(champions|europa) league|friendly|"
    r"friendlies|exhibition",
    "de": r"\w*finale|pokal|relegationsspiel|testspiel|freundschaftsspiel",
    "nl": r"beker|nacompetitie|oefenwedstrijd",
    "fr": r"\w*finales?|quarts?|huitiemes?|barrages?|coupe|amical",
    "pt": r"quartas|oitavas|\w*finais|taca|mata.mata",
    "it": r"quarti|ottavi|\w*finali|coppa|amichevole|spareggio",
    "es": r"cuartos|octavos|liguilla|repechaje|copa|amistoso",
}
# A stage with one of these is plainly part of a league.
IN_THE_LEAGUE: Mapping[str, str] = {
    "en": "league regular reg season group groups pool",
    "de": "liga vorrunde hinrunde ruckrunde gruppe gruppenphase",
    "nl": "competitie regulier groep groepsfase poule",
    "fr": "championnat ligue saison reguliere groupe groupes poules",
    "pt": "campeonato grupo grupos returno",
    "it": "campionato lega regolare girone gironi andata ritorno",
    "es": "liga temporada grupo grupos",
}
# With the words for a round above, these may stand beside a league round's number.
BESIDE_A_ROUND_NUMBER = (
    "day night match game fecha stage phase rnd de ste st nd rd th er re ere e eme no nr"
)

# The starts of words in a status or a note.
CANCELLED: Mapping[str, str] = {
    "en": "cancel",
    "de": "abgesagt annulliert",
    "nl": "afgelast geannuleerd",
    "fr": "annule",
    "pt": "cancelad anulad",
    "it": "annullat",
    "es": "cancelad anulad",
}
POSTPONED: Mapping[str, str] = {
    "en": "postp ppd",
    "de": "verschoben verlegt",
    "nl": "uitgesteld",
    "fr": "reporte",
    "pt": "adiad",
    "it": "rinviat",
    "es": "aplazad pospuest",
}
FINISHED: Mapping[str, str] = {
    "en": "played finished final complete full ft ended result",
    "de": "beendet gespielt",
    "nl": "gespeeld afgelopen",
    "fr": "termine joue",
    "pt": "encerrad finalizad",
    "it": "terminat giocat",
    "es": "finalizad jugad",
}
# Whole cells, as patterns: a game with no result yet, a side that gave its game away, and a team
# that is not known yet.
STILL_TO_PLAY: Mapping[str, str] = {
    "en": "unplayed|not played|scheduled|unreported|not reported|not started|pending|upcoming",
    "de": "geplant|ausstehend|nicht gespielt",
    "nl": "gepland|niet gespeeld",
    "fr": "a jouer|a venir|non joue",
    "pt": "agendado|por jogar",
    "it": "da giocare|da disputare|programmata",
    "es": "pendiente|programado|no jugado|por jugar",
}
FORFEITED: Mapping[str, str] = {
    "en": "forfeit(s|ed|ure)?|ff|fft|default(ed)?|no.?show",
    "de": "nicht angetreten",
    "fr": "forfait",
    "it": "rinuncia",
    "es": "no presentado",
}
UNDECIDED_TEAM: Mapping[str, str] = {
    "en": r"t\.?b\.?[acd]\.?( ?\d+)?|\?+|to be (decided|determined|announced|confirmed)"
    r"|(winner|loser|runner.up)( of .+| (match|game|group|semi|quarter|[sq]f|#).*)",
    "de": r"n\. ?n\.|noch offen|(sieger|verlierer) (spiel|gruppe).*",
    "nl": r"n\.n\.b\.?|nader te bepalen",
    "fr": r"a (determiner|definir|confirmer)",
    "it": r"da definire",
    "es": r"por (definir|determinar|confirmar)",
}
# A column under one of these words changes no table, whatever its cells look like.
NOT_ABOUT_THE_RESULT: Mapping[str, str] = {
    "en": "pitch court field hall room board table ground stadium arena venue location city "
    "referee ref umpire attendance crowd id seed rank ranking odds duration end created updated "
    "modified corner card shot foul weather tv weekday coach manager",
    "de": "platz halle feld tisch stadion ort schiedsrichter zuschauer ende dauer",
    "nl": "veld zaal scheidsrechter einde",
    "fr": "terrain salle stade arbitre fin",
    "pt": "estadio arbitro",
    "it": "campo stadio",
    "es": "cancha pista",
}
# Under one of these, figures that look like a score may be something else.
LIKE_A_SCORE = (
    "yellow red booking predict tip forecast last previous agg pos rating elo handicap win won "
    "loss record form set leg"
)
# A column under one of these, or with these among its values, tells competitions apart.
COMPETITIONS: Mapping[str, str] = {
    "en": r"league|div|division|tier|level|category|class|age|(u|under)[- ]?\d\d?|seniors?|juniors?"
    r"|(wo)?men'?s?|boys|girls|youth|reserves",
    "de": r"liga|klasse|altersklasse|staffel|herren|damen|jugend",
    "fr": r"ligue|categorie",
    "it": r"lega|categoria",
}
# The two halves of one season, in each of which the rounds may start at 1.
HALVES_OF_A_SEASON = "hinrunde ruckrunde andata ritorno ida vuelta aller retour turno returno"
# With these, a title names a part of one season.
PARTS_OF_A_SEASON = "half leg round week return break autumn fall winter spring summer"
# As patterns, anywhere in a remark: a game that was given to one side, a game whose score may not
# count, and a status under which it does.
AWARDED: Mapping[str, str] = {
    "en": r"awarded|walk.?overs?|w[/.]o\.?|^wo|^awd\.?"
    r"|conceded the (game|match)|scratched",
    "de": r"wertung|gewertet|kampflos",
    "nl": r"reglementair\w*",
    "fr": r"tapis vert",
    "it": r"a tavolino",
    "es": r"incomparecencia",
}
VOIDED: Mapping[str, str] = {
    "en": r"abandon|abd\b|void|annul|expunge|overturn|(be|is|was) replayed|not count"
    r"|match suspended",
    "de": r"abgebrochen|(spiel)?abbruch",
    "nl": r"gestaakt",
    "fr": r"arrete|a rejouer",
    "pt": r"interrompid",
    "it": r"sospesa",
    "es": r"suspendido",
}
SCORE_STANDS: Mapping[str, str] = {
    "en": r"extra.?time|overtime|pens|penalt|shoot|a\.?e\.?t\b|confirmed|official|approved"
    r"|verified|done|closed|rearranged|rescheduled"
    r"|^(et|ap|(f/)?\d?ot|so|pen|ok|fin|end|n\.?[ve])\.?$",
}

# From January, each with its other spellings. English is dateutil's own.
MONTHS: Mapping[str, str] = {
    "de": (
        "januar/janner februar marz/mrz april mai juni juli august september oktober/okt "
        "november dezember/dez"
    ),
    "nl": (
        "januari februari maart/mrt april mei juni juli augustus september oktober november "
        "december"
    ),
    "fr": (
        "janvier/janv fevrier/fevr/fev mars avril/avr mai juin juillet/juil aout septembre "
        "octobre novembre decembre"
    ),
    "pt": (
        "janeiro fevereiro marco abril maio junho julho agosto setembro/set outubro/out novembro "
        "dezembro"
    ),
    "it": (
        "gennaio/gen febbraio marzo aprile maggio/mag giugno/giu luglio/lug agosto settembre "
        "ottobre/ott novembre dicembre"
    ),
    "es": (
        "enero/ene febrero marzo abril/abr mayo junio julio agosto/ago septiembre octubre "
        "noviembre diciembre/dic"
    ),
}


def in_any_language(words: Mapping[str, str]) -> list[str]:
    return " ".join(words.values()).split()

"""Invented files in the shapes that clubs and league sites give, each written from known games."""

from datetime import datetime, timedelta
from typing import NamedTuple

from tests.exchange.importing.workbooks import workbook


class Game(NamedTuple):
    round: int
    when: datetime
    home: str
    away: str
    h: int | None
    a: int | None


class Case(NamedTuple):
    file: str | bytes
    games: list[Game]
    # The query that answers its question. Without one, it must ask nothing.
    answer: str = ""
    # How much of each game's time it gives: `minute`, `day` or nothing.
    dated: str = ""
    warning: str = ""
    # Whether its columns are a guess, which must be agreed to.
    is_proposed: bool = False


def season(teams, goals, first=datetime(2027, 1, 16, 19, 30)):
    """Four teams meet twice, in six weekly rounds."""
    pairs = ["01", "23", "20", "13", "03", "21"]
    pairs += [pair[::-1] for pair in pairs]
    names = teams.split()
    return [
        Game(n // 2 + 1, first + timedelta(weeks=n // 2), names[int(x)], names[int(y)], h, a)
        for n, ((x, y), score) in enumerate(zip(pairs, goals.split(), strict=True))
        for h, a in [map(int, score)]
    ]


MEN = season("Alder Birch Cedar Damson", "20 11 01 32 41 22 12 03 10 24 31 52")
# The same clubs on the next day, other clubs, and other clubs but for one.
WOMEN = season(
    "Birch Alder Damson Cedar", "50 02 13 11 20 61 04 21 33 10 01 42", datetime(2027, 1, 17, 11)
)
LOWER = season("Elm Fir Gorse Hazel", "10 22 03 41 01 12 33 20 15 21 02 11")
MIXED = season("Alder Fir Gorse Hazel", "10 22 03 41 01 12 33 20 15 21 02 11", WOMEN[0].when)
PLAIN = "{home},{away},{h}-{a}"
DATED = "{when:%Y-%m-%d}," + PLAIN


def rows(form, games=MEN, **by_place):
    """`by_place` has lists of cells, which repeat down the rows."""
    return "".join(
        form.format(**game._asdict(), **{k: v[n % len(v)] for k, v in by_place.items()}) + "\n"
        for n, game in enumerate(games)
    )


def by_round(title, form, games=MEN):
    return "".join(
        rows(title, games[n : n + 1]) + rows(form, games[n : n + 2]) for n in range(0, 12, 2)
    )


def cells(text):
    return [line.split(",") for line in text.splitlines()]


def noted(heading, note, score="3-2", usual=""):
    """Row 5, Birch v Damson, has the note."""
    lines = rows(f"{DATED},{usual}").splitlines()
    lines[3] = f"2027-01-23,Birch,Damson,{score},{note}"
    return "\n".join([f"Date,Home,Away,Result,{heading}", *lines])


def with_row_5(h, a):
    return [*MEN[:3], MEN[3]._replace(h=h, a=a), *MEN[4:]]


def in_turns(*texts):
    return "".join(map("".join, zip(*(text.splitlines(True) for text in texts), strict=True)))


HEAD = "Home,Away,Score\n"
COMPETITIONS = {
    "divisions under titles": Case(
        f"Winter 2027\nPremier\n{HEAD}{rows(PLAIN)}\nChampionship\n{HEAD}{rows(PLAIN, LOWER)}",
        MEN,
        "where=Title:Premier",
    ),
    "the same clubs under Finnish titles": Case(
        f"Koti,Vieras,Tulos\nMiehet\n{rows(PLAIN)}Naiset\n{rows(PLAIN, WOMEN)}",
        WOMEN,
        "where=Title:Naiset",
    ),
    "one leg each under titles": Case(
        f"{HEAD}Herrar\n{rows(PLAIN, MEN[:6])}Damer\n{rows(PLAIN, WOMEN[:6])}",
        MEN[:6],
        "where=Title:Herrar",
    ),
    "titles over titles of rounds": Case(
        f"Seniorzy\nGospodarz,Gość,Wynik\n{by_round('Kolejka {round}', PLAIN)}"
        f"Juniorzy\n{by_round('Kolejka {round}', PLAIN, WOMEN)}",
        WOMEN,
        "where=Title:Juniorzy",
    ),
    "titles in a sheet that starts in column B": Case(
        workbook(
            Results=[
                [None, *row]
                for row in cells(f"{HEAD}Oberhaus\n{rows(PLAIN)}Unterhaus\n{rows(PLAIN, LOWER)}")
            ]
        ),
        LOWER,
        "where=Title:Unterhaus",
    ),
    "the headings again, with no title": Case(
        f"{HEAD}{rows(PLAIN)}{HEAD}{rows(PLAIN, LOWER)}", LOWER, "where=Title:From row 14"
    ),
    "two seasons under titles": Case(
        f"Date,{HEAD}2027\n{rows(DATED)}2028\n{rows(DATED, WOMEN).replace('2027', '2028')}",
        MEN,
        "where=Title:2027",
        "day",
    ),
    "a named cup under a title": Case(
        f"{HEAD}{rows(PLAIN)}County Cup\nAlder,Elm,4-0",
        MEN,
        "where=Title:",
    ),
    "friendlies above the headings": Case(
        f"Friendlies\n{HEAD}Alder,Elm,4-0\nLeague\n{HEAD}{rows(PLAIN)}", MEN, "where=Title:League"
    ),
    "sheets with unlike headings": Case(
        workbook(
            Men=cells(HEAD + rows(PLAIN)), Naiset=cells(f"Koti,Vieras,Tulos\n{rows(PLAIN, WOMEN)}")
        ),
        WOMEN,
        "sheet=Naiset",
    ),
    "sheets with unlike layouts": Case(
        workbook(
            First=cells(HEAD + rows(PLAIN)),
            Second=cells("Match,Score\n" + rows("{home} v {away},{h}-{a}", LOWER)),
        ),
        LOWER,
        "sheet=Second",
    ),
    "a second sheet that repeats the games": Case(
        workbook(
            All=cells(HEAD + rows(PLAIN)),
            Latest=cells("Match,Score\n" + rows("{home} v {away},{h}-{a}", MEN[-2:])),
        ),
        MEN,
    ),
    "a second sheet of games to come": Case(
        workbook(
            Played=cells(HEAD + rows(PLAIN, MEN[:2])),
            Next=cells("Match\n" + rows("{home} v {away}", MEN[2:])),
        ),
        MEN[:2],
        warning="“Next” may hold games",
    ),
    "a Hungarian column, in date order": Case(
        "Dátum,Hazai,Vendég,Eredmény,Bajnokság\n"
        + in_turns(rows(DATED + ",Felnőtt"), rows(DATED + ",Ifjúsági", WOMEN)),
        MEN,
        "where=Bajnokság:Felnőtt",
        "day",
    ),
    "a Czech column, in blocks": Case(
        f"Soutěž,{HEAD}{rows('Muži,' + PLAIN, MEN[:6])}{rows('Dorost,' + PLAIN, WOMEN[:6])}",
        MEN[:6],
        "where=Soutěž:Muži",
    ),
    "two weekends in blocks, one label with a full stop": Case(
        f"Sarja,{HEAD}{rows('Miehet,' + PLAIN, MEN[:4]).replace('Miehet', 'Miehet.', 1)}"
        + rows("Naiset," + PLAIN, WOMEN[2:6]),
        MEN[:4],
        "where=Sarja:Miehet",
    ),
    "one club in both competitions": Case(
        f"Sarja,Date,{HEAD}" + in_turns(rows("Ykkönen," + DATED), rows("Kakkonen," + DATED, MIXED)),
        MEN,
        "where=Sarja:Ykkönen",
        "day",
    ),
    "two games each on the same day": Case(
        f"Række,Date,{HEAD}{rows('Herrer,' + DATED, MEN[:2])}"
        "Damer,2027-01-16,Cedar,Alder,1-0\nDamer,2027-01-16,Damson,Birch,2-2",
        MEN[:2],
        "where=Række:Herrer",
        "day",
    ),
    "two games each under Estonian titles": Case(
        f"Mehed\n{HEAD}{rows(PLAIN, MEN[1:3])}Poisid\n{HEAD}Birch,Alder,5-0\nDamson,Birch,0-3",
        MEN[1:3],
        "where=Title:Mehed",
    ),
    "numbered divisions of the same clubs": Case(
        f"Osztály,Date,{HEAD}{rows('1,' + DATED)}{rows('2,' + DATED, WOMEN)}",
        WOMEN,
        "where=Osztály:2",
        "day",
    ),
    "a cup's name over its two halves": Case(
        f"Winter Cup\n{HEAD}{rows(PLAIN, MEN[:6])}Christmas break\n{rows(PLAIN, MEN[6:])}", MEN
    ),
    "results above fixtures": Case(
        f"{HEAD}Tulokset\n{rows(PLAIN, MEN[:3])}Tulossa\n{rows('{home},{away}', MEN[3:5])}",
        [*MEN[:3], *(game._replace(h=None, a=None) for game in MEN[3:5])],
    ),
    "groups of one game": Case(
        f"{HEAD}Group A\n{rows(PLAIN, MEN[:1])}Group B\n{rows(PLAIN, LOWER[:1])}",
        MEN[:1],
        "where=Title:Group A",
    ),
    "playoffs with a title for each day": Case(
        f"{HEAD}{rows(PLAIN)}Playoffs\nSaturday 6 March 2027\nAlder,Birch,1-0\n"
        "Saturday 13 March 2027\nBirch,Alder,1-0",
        MEN,
    ),
    "a cup between two rounds": Case(
        f"{HEAD}Round 1\n{rows(PLAIN, MEN[:2])}Cup\nAlder,Elm,4-0\n"
        f"Round 2\n{rows(PLAIN, MEN[2:4])}",
        MEN[:4],
    ),
    "titles of rounds": Case(HEAD + by_round("{round}. forduló", PLAIN), MEN),
    "titles of halves": Case(
        f"{HEAD}First half\n{rows(PLAIN, MEN[:6])}Second half\n{rows(PLAIN, MEN[6:])}", MEN
    ),
    "titles of months": Case(
        f"{HEAD}January\n{rows(PLAIN, MEN[:6])}February\n{rows(PLAIN, MEN[6:])}", MEN
    ),
    "unknown titles that follow the dates": Case(
        f"Date,{HEAD}Syksy\n{rows(DATED, MEN[:6])}Kevät\n{rows(DATED, MEN[6:])}", MEN, dated="day"
    ),
    "a title for late games": Case(
        f"Town League\n{HEAD}{rows(PLAIN, MEN[:10])}Rearranged\n{rows(PLAIN, MEN[10:])}", MEN
    ),
    "the headings again on each page": Case(
        HEAD + rows(PLAIN, MEN[:6]) + HEAD + rows(PLAIN, MEN[6:]), MEN
    ),
    "referees under a Polish heading": Case(
        f"Sędzia,Date,{HEAD}"
        + rows("{who}," + DATED, who=["Nowak", "Wrona", "Wrona", "Sowa", "Nowak"]),
        MEN,
        dated="day",
    ),
    "two halls under a Turkish heading": Case(
        f"Salon,{HEAD}" + rows("{hall}," + PLAIN, hall=["Kuzey", "Güney"]), MEN
    ),
}
NOTES = {
    "awarded to the loser": Case(
        noted("Notes", "Awarded to Damson"), with_row_5(0, 3), "count_as=5:away"
    ),
    "awarded against a 3-0": Case(
        noted("Notes", "Awarded to Damson", "3-0"), with_row_5(0, 3), "count_as=5:away"
    ),
    "awarded as it is written": Case(noted("Notes", "Awarded to Birch", "3-0"), with_row_5(3, 0)),
    "forfeited as it is written": Case(noted("Notes", "Birch forfeited", "0-3"), with_row_5(0, 3)),
    "awarded to a side, against a 3-0": Case(
        noted("Notes", "Awarded to visitors", "3-0"), with_row_5(0, 3), "count_as=5:away"
    ),
    "put off, beside 0-0": Case(
        noted("Notes", "Postponed due to snow", "0-0"),
        with_row_5(None, None),
        "count_as=5:unplayed",
    ),
    "a goal that was cancelled": Case(noted("Notes", "Goal cancelled"), MEN),
    "a sponsor called FF": Case(noted("Sponsor", "Harbour FF", usual="default"), MEN),
    "a walkover with no score": Case(
        noted("Info", "Walkover", ""), with_row_5(3, 0), "count_as=5:home"
    ),
    "a walkover in the score's cell": Case(
        noted("Info", "", "w/o"), with_row_5(3, 0), "count_as=5:home"
    ),
    "abandoned": Case(
        noted("Comment", "Abandoned at half time"), with_row_5(None, None), "count_as=5:unplayed"
    ),
    "abandoned with no score": Case(noted("Comment", "Abandoned", ""), with_row_5(None, None)),
    "abandoned, but the score stands": Case(
        noted("Notes", "Abandoned (result stands)"), MEN, "count_as=5:written"
    ),
    "annulled in Spanish": Case(
        noted("Observaciones", "Partido anulado"), with_row_5(None, None), "count_as=5:unplayed"
    ),
    "void beyond the last heading": Case(
        noted("", "void").replace(",\n", "\n"), with_row_5(None, None), "count_as=5:unplayed"
    ),
    "a tick under Forfeit": Case(
        noted("Forfeit", "yes", usual="no"), with_row_5(0, 3), "count_as=5:away"
    ),
    "another score in a Czech note": Case(
        noted("Poznámka", "kontumace 0:3"), with_row_5(0, 3), "count_as=5:away"
    ),
    "an odd status in Swedish": Case(
        noted("Status", "Avbruten", usual="Spelad"), with_row_5(None, None), "count_as=5:unplayed"
    ),
    "an odd word in a Finnish column of statuses": Case(
        noted("Tila", "Keskeytetty", usual="Pelattu"), MEN, warning="Keskeytetty"
    ),
    "a footnote": Case(
        f"{HEAD}{rows(PLAIN, MEN[:6])}* Birch v Damson was awarded to Damson",
        with_row_5(0, 3)[:6],
        "count_as=5:away",
    ),
    "a friendly in a note": Case(noted("Notes", "Friendly"), [*MEN[:3], *MEN[4:]], "where=Notes:"),
    "a friendly among other notes": Case(
        noted("Notes", "Friendly") + "Won in the final minute",
        [*MEN[:3], *MEN[4:]],
        "where=Notes:(league games)",
    ),
    "a note on the second side's row": Case(
        "Date,Team,H/A,Opponent,GF,GA,Notes\n"
        + rows("{when:%Y-%m-%d},{home},H,{away},{h},{a}", MEN[:4])
        + "2027-01-23,Damson,A,Birch,2,3,awarded to us",
        with_row_5(0, 3)[:4],
        "count_as=5:away",
    ),
    "a penalty that was awarded": Case(noted("Notes", "Late penalty awarded to Birch"), MEN),
    "a game that was put off and played": Case(noted("Notes", "Postponed from 9 Jan; HT 2-0"), MEN),
    "overtime as a status": Case(noted("Status", "After extra time", usual="Finished"), MEN),
}
TWO = "{home},{away},{h},{a}"
SCORES = {
    "a name with a stray full stop": Case(HEAD + rows(PLAIN).replace("Cedar", "Cedar.", 1), MEN),
    "scientific notation": Case("Home,Away,HS,AS\n" + rows("{home},{away},{h:.2E},{a:.2E}"), MEN),
    "runs": Case("Home,Away,Home runs,Away runs\n" + rows(TWO), MEN),
    "initials": Case("Date,Home,Away,HS,AS\n" + rows("{when:%d %b %Y}," + TWO), MEN, dated="day"),
    "no headings between the teams": Case("Home,,,,Away\n" + rows("{home},{h},-,{a},{away}"), MEN),
    "beside each team, the visitor first": Case(
        "Visitor,R,Home,R\n" + rows("{away},{a},{home},{h}"), MEN
    ),
    "one Turkish column and a crowd": Case(
        "Home,Skor,Away,Seyirci\n" + rows("{home},{h}:{a},{away},{n}", n=[40, 12, 85]), MEN
    ),
    "a match in one Polish cell": Case(
        "Termin;Mecz;Wynik\n" + rows("{when:%d.%m.%Y %H:%M};{home} - {away};{h}:{a}"),
        MEN,
        dated="minute",
    ),
    "Greek, with a pitch and a crowd": Case(
        "Γήπεδο,Γηπεδούχος,Γκολ,Γκολ,Φιλοξενούμενος,Θεατές\n"
        + rows("{pitch},{home},{h},{a},{away},{n}", pitch=[2, 1], n=[40, 12, 85]),
        MEN,
    ),
    "the away score first": Case(
        "Home,Away,AS,HS\n" + rows("{home},{away},{a},{h}"),
        MEN,
        "columns=home_score:HS,away_score:AS",
    ),
    "the away score first, in Finnish": Case(
        "Koti,Vieras,Vierasmaalit,Kotimaalit\n" + rows("{home},{away},{a},{h}"),
        MEN,
        "columns=home_score:Kotimaalit,away_score:Vierasmaalit",
    ),
    "half time too, in Danish": Case(
        "Hjemme,Ude,Pause,Slut\n" + rows("{home},{away},0-0,{h}-{a}"), MEN, "columns=score:Slut"
    ),
    "ratings beside the teams": Case(
        "Home,Hcp,Away,Hcp\n"
        + rows("{home},{home}!,{away},{away}!")
        .replace("Alder!", "0")
        .replace("Birch!", "4")
        .replace("Cedar!", "2")
        .replace("Damson!", "7"),
        [game._replace(h=None, a=None) for game in MEN],
        "columns=ignored:%232,ignored:%234",
    ),
    "places in the table beside the teams": Case(
        "Home,Sija,Away,Sija\n" + rows("{home},{x},{away},{y}", MEN[:2], x=[1, 3], y=[4, 2]),
        [game._replace(h=None, a=None) for game in MEN[:2]],
        "columns=ignored:%232,ignored:%234",
    ),
    "predictions": Case(
        "Home,Away,Prediction\n" + rows(PLAIN),
        [game._replace(h=None, a=None) for game in MEN],
        "columns=ignored:Prediction",
    ),
    "hours that look like scores": Case(
        "Home,Away,Slot\n" + rows("{home},{away},{slot}", slot=["6-8", "8-10"]),
        [game._replace(h=None, a=None) for game in MEN],
        "columns=ignored:Slot",
    ),
    "two numbers that are no pair": Case(
        "Home,Away,Lane,Guests invited\n" + rows("{home},{away},{x},{y}", x=[1, 2], y=[0, 3, 1]),
        [game._replace(h=None, a=None) for game in MEN],
        "columns=ignored:Lane,ignored:Guests invited",
    ),
}
TIMES = {
    "dates as titles": Case(
        f"Time,{HEAD}" + by_round("{when:%A %d %B %Y}", "{when:%H:%M}," + PLAIN),
        MEN,
        dated="minute",
    ),
    "a round and its date as a title": Case(
        "Heim,Gast,Ergebnis\n" + by_round("{round}. Spieltag – {when:%d.%m.%Y}", PLAIN),
        MEN,
        dated="day",
    ),
    "dates on rows of their own": Case(
        f"Date,{HEAD}" + by_round("{when:%d/%m/%Y}", "," + PLAIN), MEN, dated="day"
    ),
    "one evening's date above the headings": Case(
        f"Saturday 16 January 2027\n{HEAD}{rows(PLAIN, MEN[:2])}", MEN[:2], dated="day"
    ),
    "titles split inside a bracket": Case(
        HEAD + by_round("Week {round} ({when:%b %d, %Y})", PLAIN), MEN, dated="day"
    ),
    "a round and its day, split at a comma": Case(
        HEAD + by_round("Round {round}, {when:%A}", PLAIN), MEN
    ),
    "a title of plain words, split at a comma": Case(f"{HEAD}Seniors, autumn\n{rows(PLAIN)}", MEN),
    "a first round with a game still to play": Case(
        f"{HEAD}Alder,Birch,2-0\nCedar,Damson", [MEN[0], MEN[1]._replace(h=None, a=None)]
    ),
    "titles split at a comma": Case(
        HEAD + by_round("{when:%A, %d %B %Y}", PLAIN), MEN, dated="day"
    ),
    "weekends as titles": Case(
        HEAD + by_round("{when.day}-31 January 2027", PLAIN), MEN, warning="“Title”"
    ),
    "times with no colon": Case(
        f"Date,Aika,{HEAD}" + rows("{when:%Y-%m-%d,%H%M}," + PLAIN),
        MEN,
        dated="day",
        warning="“Aika”",
    ),
    "a spreadsheet's numbers for days": Case(
        f"Pvm,{HEAD}" + rows("464{round:02}," + PLAIN), MEN, warning="“Pvm”"
    ),
    "times with a dot": Case(
        "Dato;Kl.;Hjemme;Borte;Resultat\n" + rows("{when:%d.%m.%Y;%H.%M};{home};{away};{h} - {a}"),
        MEN,
        dated="minute",
    ),
    "times with an h": Case(
        "Date,Début,Domicile,Extérieur,Score\n" + rows("{when:%d/%m/%Y,%Hh%M}," + PLAIN),
        MEN,
        dated="minute",
    ),
    "hours from and to": Case(
        f"Date,Slot,{HEAD}" + rows("{when:%Y-%m-%d,%H:%M}-21:00," + PLAIN), MEN, dated="minute"
    ),
    "days with no year, under a Finnish heading": Case(
        "Pvm,Koti,Vieras,Tulos\n" + rows("{when.day}.{when.month}.," + PLAIN),
        MEN,
        "year=2027",
        "day",
    ),
    "Hungarian dates": Case(
        "Időpont,Hazai,Vendég,Eredmény\n" + rows("{when:%Y. %m. %d. %H:%M}," + PLAIN),
        MEN,
        dated="minute",
    ),
    "Japanese dates": Case(
        "日付,ホーム,アウェイ,スコア\n" + rows("{when.year}年{when.month}月{when.day}日," + PLAIN),
        MEN,
        dated="day",
    ),
    "months in Polish": Case(
        f"Termin,{HEAD}" + rows("{when.day} stycznia 2027," + PLAIN, MEN[:6]),
        MEN[:6],
        warning="“Termin”",
    ),
    "times with no date": Case(f"Klo,{HEAD}" + rows("{when:%H:%M}," + PLAIN), MEN, warning="“Klo”"),
    "a date in three columns": Case(
        f"Day,Month,Year,{HEAD}" + rows("{when:%d,%m,%Y}," + PLAIN), MEN, warning="“Year”"
    ),
    "prices that look like times": Case(
        f"Date,{HEAD.strip()},B365H\n" + rows(DATED + ",{odds}", odds=["2.10", "1.45", "11.00"]),
        MEN,
        dated="day",
    ),
}
CASES = {**COMPETITIONS, **NOTES, **SCORES, **TIMES}
WITH_UNKNOWN_HEADINGS = [
    "the same clubs under Finnish titles",
    "titles over titles of rounds",
    "sheets with unlike headings",
    "a Hungarian column, in date order",
    "scientific notation",
    "runs",
    "initials",
    "no headings between the teams",
    "beside each team, the visitor first",
    "one Turkish column and a crowd",
    "a match in one Polish cell",
    "Greek, with a pitch and a crowd",
    "times with a dot",
    "days with no year, under a Finnish heading",
    "Hungarian dates",
    "Japanese dates",
]
for name in WITH_UNKNOWN_HEADINGS:
    CASES[name] = CASES[name]._replace(is_proposed=True)
for name in ("the away score first, in Finnish", "half time too, in Danish"):
    CASES[name] = CASES[name]._replace(answer="", is_proposed=True)

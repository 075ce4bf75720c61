"""A sentence that is stored as its facts, and spelt out when it is read.

It names a person by id, so a new name or a deleted account changes only that person's row. It names
a team by id too, with the name that the team had then, so erasing the team can take that name out.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from config.text import listed_in_words

# Plain text, or what one of the functions below gives. It is stored as JSON.
Wording = str | dict[str, Any]

FORMER_TEAM = "A former team"
FORMER_USER = "A former user"


class KnownNames(NamedTuple):
    """By id."""

    people: Mapping[int, str] = {}
    users: Mapping[int, str] = {}


class Spelt(NamedTuple):
    """A wording with today's names in it."""

    text: str
    on_page: str
    # The id of the first person that it names.
    person: int | None = None


# What an outsider sees in place of a person's name.
SOMEONE = Spelt("Someone", "Someone")


def sentence(words: str, /, **facts: Wording) -> Wording:
    """`words` has a place in braces for each fact. Users' text goes in a fact, never in `words`."""
    return {"words": words, "facts": facts}


def a_person(pk: int) -> Wording:
    return {"person": pk}


def a_user(pk: int) -> Wording:
    """For an account that has no person in the league, such as an admin's."""
    return {"user": pk}


def a_bot(name: str, maker: Wording) -> Wording:
    """Its maker answers for it, but is not the one who acts. An account's own token has no name."""
    return sentence("{bot} ({bots_maker})" if name else "{bots_maker}", bot=name, bots_maker=maker)


def a_team(pk: int, name: str) -> Wording:
    return {"team": pk, "name": name}


def a_pairing(home: Wording, away: Wording) -> Wording:
    return sentence("{home} v {away}", home=home, away=away)


def a_list(items: Sequence[Wording]) -> Wording:
    places = listed_in_words([f"{{item{index}}}" for index in range(len(items))])
    shown = {f"item{index}": item for index, item in enumerate(items)}
    return sentence(places, **{key: item for key, item in shown.items() if f"{{{key}}}" in places})


def for_programs(text: str) -> Wording:
    """A detail that the pages leave out, such as a link's number."""
    return {"detail": text}


def spell(wording: Wording, names: KnownNames | None = None, on_page: bool = False) -> str:
    names = names or KnownNames()
    if isinstance(wording, str):
        return wording
    if "words" in wording:
        facts = {key: spell(fact, names, on_page) for key, fact in wording["facts"].items()}
        return str(wording["words"].format_map(facts))
    if "person" in wording:
        return names.people.get(wording["person"], FORMER_USER)
    if "user" in wording:
        return names.users.get(wording["user"], FORMER_USER)
    if "team" in wording:
        return str(wording["name"])
    return "" if on_page else str(wording["detail"])


def ids_in(wording: Wording, kind: str) -> Iterator[int]:
    """Of each "person", "user" or "team" that it names."""
    if isinstance(wording, dict):
        if kind in wording:
            yield wording[kind]
        # In the order of the words. PostgreSQL does not keep that of the facts.
        facts = wording.get("facts", {})
        for key in sorted(facts, key=lambda key: wording["words"].find(f"{{{key}}}")):
            yield from ids_in(facts[key], kind)


def actors_in(made_by: Wording) -> set[int]:
    """The ids of the people who did something themselves, and not by having made a bot."""
    if isinstance(made_by, str):
        return set()
    actors = {made_by["person"]} if "person" in made_by else set()
    for key, fact in made_by.get("facts", {}).items():
        if key != "bots_maker":
            actors |= actors_in(fact)
    return actors


def team_names_in(wording: Wording) -> dict[int, str]:
    """By id, as they were then."""
    if isinstance(wording, str):
        return {}
    names = {wording["team"]: wording["name"]} if "team" in wording else {}
    for fact in wording.get("facts", {}).values():
        names |= team_names_in(fact)
    return names


def without_team(wording: Wording, team_id: int) -> Wording:
    if isinstance(wording, str):
        return wording
    if wording.get("team") == team_id:
        return FORMER_TEAM
    if "facts" in wording:
        facts = {key: without_team(fact, team_id) for key, fact in wording["facts"].items()}
        return sentence(wording["words"], **facts)
    return wording

"""What the pages say of a person's rights, and of whom else a change would touch."""

from collections.abc import Iterable

from config.text import listed_in_words
from league.models import Link, Person, Role
from league.people.models import PersonQuerySet
from league.people.queries import Fallout, managers_in_play, people_removed_with, people_who_came_by

# A page that asks first names everyone, up to this many.
NAMES_SHOWN = 60


def what_they_may_do(person: Person) -> str:
    if person.role == Role.ORGANIZER:
        return "Organizes"
    if person.league_role == Role.SCOREKEEPER:
        return "Keeps score"
    keeps_score = [season.name for season in person.keeps_score_in]
    parts = [f"keeps score in {listed_in_words(keeps_score, 3)}"] if keeps_score else []
    if person.seasons is None:
        parts.append("follows the league")
    elif follows := [
        season.name for season in person.seasons if season not in person.keeps_score_in
    ]:
        parts.append(f"follows {listed_in_words(follows[::-1], 3)}")
    told = ", and ".join(parts)
    return told[0].upper() + told[1:]


def _names(people: PersonQuerySet) -> str:
    return listed_in_words([person.shown_name for person in people.with_names()], NAMES_SHOWN)


def told_fallout(fallout: Fallout) -> list[str]:
    sentences = [
        f"“{link.name}” of {link.season.name} closes. {_what_closing_does(link)}"
        for link in fallout.links_closed
        if link.season and not link.person_id
    ]
    if any(link.person_id for link in fallout.links_closed):
        sentences.append("Codes that they made for guests will open no further phone.")
    if names := _names(fallout.guests_lowered):
        sentences.append(f"{names} will no longer keep score for every game.")
    return sentences


def _what_closing_does(link: Link) -> str:
    if link.is_read_only:
        return "Calendars and embeds that use it stop."
    return "Those who came in by it stay, and nobody else can."


def told_teams_left(person: Person) -> Iterable[str]:
    others = managers_in_play(person.league_id).exclude(person=person)
    still_managed = set(others.values_list("team", flat=True))
    if teams := [team.name for team in person.teams if team.pk not in still_managed]:
        yield f"{listed_in_words(teams, NAMES_SHOWN)} will have no manager. The results stay."


def told_revoking(link: Link) -> list[str]:
    removed = people_removed_with(link)
    sentences = ["The link stops for good."]
    if names := _names(removed.present()):
        sentences.append(f"{names} came in by it, and will be removed from the league.")
    if names := _names(people_who_came_by(link).exclude(pk__in=removed)):
        sentences.append(f"{names} will lose only what it gave them.")
    if len(sentences) > 1 and link.open:
        sentences.append("To keep them and let nobody else in, cancel, and close the link instead.")
    return sentences

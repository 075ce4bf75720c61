"""The address that a calendar app reads a person's games from. Its token opens nothing else."""

from django.utils.crypto import constant_time_compare, salted_hmac

from league.models import Person


def _token_of(person: Person) -> str:
    whose = f"{person.league.uid} {person.pk} {person.calendar_number}"
    return salted_hmac("calendar", whose, algorithm="sha256").hexdigest()


def own_calendar_path(person: Person) -> str:
    return f"/api/v1/people/{person.pk}/calendar.ics?token={_token_of(person)}"


def opens_calendar_of(person: Person, token: str) -> bool:
    return constant_time_compare(token, _token_of(person))

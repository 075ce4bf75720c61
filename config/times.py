"""A date with no time is stored as the first moment of its day."""

from datetime import date, datetime, timedelta

from config import limits
from config.errors import Invalid


def starts_its_day(local: datetime) -> bool:
    """Where the clocks skip midnight, the day starts at one o'clock."""
    midnight = local.replace(hour=0, minute=0, second=0, microsecond=0, fold=0)
    return local.timestamp() == midnight.timestamp()


def day_in_words(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b %Y}"


def days_from(first: date, last: date, attr: str) -> list[date]:
    """Both ends are included."""
    count = (last - first).days + 1
    if count < 1:
        raise Invalid(f"{last} is before {first}.", attr)
    if count > limits.DATES_TO_SKIP:
        raise Invalid(f"A schedule has at most {limits.DATES_TO_SKIP} holidays.", attr)
    return [first + timedelta(days) for days in range(count)]

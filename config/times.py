"""A date with no time is stored as the first moment of its day."""

from datetime import datetime


def starts_its_day(local: datetime) -> bool:
    """Where the clocks skip midnight, the day starts at one o'clock."""
    midnight = local.replace(hour=0, minute=0, second=0, microsecond=0, fold=0)
    return local.timestamp() == midnight.timestamp()

"""Which days of the game are over, so that their answers may be shown."""

import datetime

LAST_TIME_ZONE = datetime.timezone(datetime.timedelta(hours=-12))  # where each day ends last


def yesterday() -> datetime.date:
    """The game turns over at local midnight."""
    return datetime.date.today() - datetime.timedelta(1)


def last_day_over_everywhere() -> datetime.date:
    """The latest day that nobody on Earth is still playing. It moves on at 12:00 UTC."""
    return datetime.datetime.now(LAST_TIME_ZONE).date() - datetime.timedelta(1)

"""Filling a stored history with the days that it lacks, for `update` and `site`."""

import datetime
import logging
from pathlib import Path

from player.game.notation import counted
from player.words.lists import Lists
from player.words.weights import FIRST_DAY, PAST_ANSWERS_UNTIL
from treebuilder.inputs import server
from treebuilder.inputs.past import HISTORY_FILE, PastAnswers, write_past
from treebuilder.running.logs import progress

log = logging.getLogger(__name__)


def fetch_missing(
    source: str,
    last: datetime.date,
    past: PastAnswers,
    folder: Path,
    lists: Lists,
    new_only: bool = False,
) -> str | None:
    """The new days, and then the old ones. Returns what went wrong, if a new day is missing."""
    new_days = _days(PAST_ANSWERS_UNTIL + datetime.timedelta(1), last)
    problem, has_stopped = _fetch(source, new_days, "new answers", past, folder, lists)
    if lists.is_wordle and not (has_stopped or new_only):
        # Oldest first, since those are the answers that come back. The trees can do without them.
        old_days = _days(FIRST_DAY, min(last, PAST_ANSWERS_UNTIL))
        if undated := _fetch(source, old_days, "dates of old answers", past, folder, lists)[0]:
            log.warning("%s. The next update asks for them again", undated)
    return problem


def _days(first: datetime.date, last: datetime.date) -> list[datetime.date]:
    return [first + datetime.timedelta(later) for later in range((last - first).days + 1)]


def _fetch(
    source: str, days: list[datetime.date], what: str, past: PastAnswers, folder: Path, lists: Lists
) -> tuple[str | None, bool]:
    """Store each missing day as it arrives.

    Returns what went wrong, if any is still missing, and whether the source is past asking.
    """
    missing = [day for day in days if day not in past.dated]
    has_stopped = False
    reason, fetched = "the source has no good reply for them", 0
    try:
        with progress(f"fetching {what}", len(missing)) as advance:
            for day, answer in server.fetch_answers(source, missing):
                if answer not in lists.guesses:
                    log.warning("%s: the answer is not in our word list, so no tree has it", day)
                past.add(day, answer)
                write_past(folder / HISTORY_FILE, past)
                fetched += 1
                advance(1)
    except server.SourceError as error:
        reason, has_stopped = str(error), True
    log.info("%s: fetched %s", what, counted(fetched, "day"))
    left = [day for day in missing if day not in past.dated]
    problem = f"{counted(len(left), 'day')} missing, from {left[0]}: {reason}" if left else None
    return problem, has_stopped

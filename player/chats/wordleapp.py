"""The daily message of Discord's own Wordle app. The twin of page/record/wordleapp.js.

    Your group is on a 9 day streak! 🔥 Here are yesterday's results:
    👑 3/6: @Ann
    X/6: @Bob @Cy

It has no puzzle's number, so the day comes from when it was sent.
"""

import datetime
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import regex

from player.chats.messages import Message
from player.chats.shares import Share
from player.game.rules import USUAL_ATTEMPTS, WORDLE
from player.words.weights import FIRST_DAY

PATTERNS = {
    "summary": (
        r"^[ *]*(?:Your group is on an? (?<streak>[0-9,]{1,6}) day streak[^\n]*yesterday['’]s results[^\n]*"
        r"(?<scores>(?:\n+[^\n]{0,12}?[1-6X]/6: [^\n]*)+)"
        r"|Nobody got yesterday['’]s Wordle(?<losers>[^\n🌞]*))"
    ),
    "score": r"(?<score>[1-6X])/6: (?<players>[^\n]*)",
    "mention": r"<@!?(?<id>[0-9]+)>|@(?<name>(?:(?!\s<?@)[^\n])+)",
    "escape": r"\\(?=[^\p{L}\p{N}])",  # Markdown's, in a name such as ann\_b
    "date": r"(?<a>[0-9]{4}|[0-9]{1,2})(?<mark>[\-/.]) ?(?<b>[0-9]{1,2})[\-/.] ?(?<c>[0-9]{4}|[0-9]{1,2})",
}
UNKNOWN_USERS = ("Unknown", "unknown-user")  # what stands for anyone who has left the server

_SUMMARY, _SCORE, _MENTION, _ESCAPE, _DATE = (
    regex.compile(pattern, regex.MULTILINE) for pattern in PATTERNS.values()
)


class _Summary(NamedTuple):
    found: regex.Match[str]
    line: int
    sent: str
    streak: int  # 0 after a day that nobody won


def app_results(messages: Sequence[Message], counts_lines: bool) -> list[Share]:
    """Unless it `counts_lines` within a message, each result has its message's `line`."""
    summaries = [summary for message in messages for summary in _summaries(message, counts_lines)]
    if not summaries:
        return []
    days = _days({message.sent for message in messages})
    stamped = [days.get(summary.sent) for summary in summaries]
    sent = _by_streaks(stamped, [summary.streak for summary in summaries])
    return [
        Share(
            player=player,
            game=WORDLE,
            number=None if day is None else day - 1,
            score=score,
            attempts=USUAL_ATTEMPTS,
            hard=False,
            rows=[],
            line=line,
            problem=None,
        )
        for (found, line, _, _), day in zip(summaries, sent, strict=True)
        for player, score in _scores(found)
    ]


def _summaries(message: Message, counts_lines: bool) -> Iterator[_Summary]:
    """One that comes after other words, and not from the app, is only quoted."""
    _, line, text, sent = message
    found = list(_SUMMARY.finditer(text)) if "yesterday" in text else []
    is_first = bool(found) and not text[: found[0].start()].strip()
    if not (is_first or (message.player or "").startswith("Wordle")):
        return
    start = 0
    for each in found:
        line += counts_lines * text.count("\n", start, each.start())
        yield _Summary(each, line, sent, int((each["streak"] or "").replace(",", "") or 0))
        start, sent = each.start(), ""  # only the first was surely sent at the heading's time


def _scores(summary: regex.Match[str]) -> Iterator[tuple[str | None, int | None]]:
    for line in _SCORE.finditer(summary["scores"] or f"X/6: {summary['losers']}"):
        for mention in _MENTION.finditer(line["players"]):
            name = _ESCAPE.sub("", mention["name"] or f"<@{mention['id']}>").strip()
            score = None if line["score"] == "X" else int(line["score"])
            yield name if name and name not in UNKNOWN_USERS else None, score


def _days(stamps: set[str]) -> dict[str, int]:
    """Each stamp's day, as its puzzle's number. Empty if nothing settles whether days or months come first.

    A chat's days lie close together, so of two readings the one with the shorter span is right.

    >>> sorted(_days({"10/2/2024 7:00", "10/3/2024 7:00"}).values()), _days({"10/2/2024 7:00"})
    ([1201, 1202], {})
    """
    dates = {stamp: date for stamp in stamps if (date := _DATE.search(stamp))}
    readings = []
    for is_day_first in (True, False):
        try:
            days = {stamp: _day(date, is_day_first) for stamp, date in dates.items()}
        except ValueError:
            continue
        readings.append((max(days.values(), default=0) - min(days.values(), default=0), days))
    shortest = [days for span, days in readings if span == min(span for span, _ in readings)]
    return shortest[0] if shortest and shortest[0] == shortest[-1] else {}


def _day(date: regex.Match[str], is_day_first: bool) -> int:
    a, b, c = (int(date[part]) for part in "abc")
    if len(date["a"]) == 4:
        year, month, day = a, b, c
    else:
        year, month, day = (c, b, a) if is_day_first or date["mark"] == "." else (c, a, b)
    return (datetime.date(2000 + year % 100, month, day) - FIRST_DAY).days


def _by_streaks(days: Sequence[int | None], streaks: Sequence[int]) -> list[int | None]:
    """While the streak grows by one, so does the day, whatever a stamp says: "Today", or another time zone's date.

    >>> _by_streaks([10, 12, 12, None, None], [1, 2, 3, 4, 1])
    [10, 11, 12, 13, None]
    """
    settled = list(days)
    runs: list[list[int]] = []
    for place, streak in enumerate(streaks):
        if not (place and streak > 1 and streaks[place - 1] == streak - 1):
            runs.append([])
        runs[-1].append(place)
    for places in runs:
        offsets = Counter(day - place for place in places if (day := days[place]) is not None)
        for offset, count in offsets.items():
            if 2 * count > offsets.total():
                settled[places[0] : places[-1] + 1] = [offset + place for place in places]
    return settled

"""What some games come to: streaks, means and the distribution."""

import datetime
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Protocol

from player.game.figures import nearest, rounded
from player.game.rules import USUAL_ATTEMPTS
from player.record.entries import Entry

MOST_WEEKS = 12  # a longer record is shown by the month

Figures = dict[str, Any]


class Result(Protocol):
    """A journal's entry, or a share text."""

    @property
    def number(self) -> int | None: ...
    @property
    def score(self) -> int | None: ...


def figures(player: str, games: Sequence[Result], now: int) -> Figures:
    """From games in the order of play. `now` is the number of the day or puzzle that is being played.

    The mean is of the wins, as in the game's own statistics.
    """
    tally = Counter(game.score for game in games if game.score)
    streaks = _streaks(games)
    last = games[-1].number if games else None
    has_lapsed = last is not None and last < now - 1
    return {
        "player": player,
        **_counts(games),
        "distribution": [tally[score] for score in range(1, max([USUAL_ATTEMPTS, *tally]) + 1)],
        "streak": streaks[-1],
        "current_streak": 0 if has_lapsed else streaks[-1],
        "best_streak": max(streaks),
    }


def journal_figures(player: str, entries: Sequence[Entry], today: datetime.date) -> Figures:
    """With what only a journal knows: the hints' scores, skill and luck, and the openers."""
    dates = [datetime.date.fromisoformat(entry.date) for entry in (*entries[:1], *entries[-1:])]
    is_short = not dates or dates[-1] - dates[0] < datetime.timedelta(weeks=MOST_WEEKS)
    periods = _groups("period", entries, _week if is_short else lambda entry: entry.date[:7])
    openers = _groups("opener", entries, lambda entry: entry.words[0] if entry.words else None)
    return {
        **figures(player, entries, today.toordinal()),
        "last": entries[-1].date if entries else None,
        **_reviewed(entries),
        "periods": periods,
        "openers": sorted(openers, key=lambda group: -group["games"]),
    }


def _counts(games: Sequence[Result]) -> Figures:
    scores = [game.score for game in games if game.score]
    return {"games": len(games), "won": len(scores), "mean": _mean(scores)}


def _streaks(games: Iterable[Result]) -> list[int]:
    """The streak after each game. A loss ends one, and so does a day without a game."""
    streaks, last = [0], None
    for game in games:
        follows = game.number is None or last is None or game.number == last + 1
        streaks.append((streaks[-1] * follows + 1) if game.score else 0)
        last = game.number
    return streaks


def _reviewed(entries: Sequence[Entry]) -> Figures:
    """Beside the hints, a loss counts as one guess over the limit, for them as for the player."""
    compared = [entry for entry in entries if entry.hints]
    skills = [entry.skill for entry in entries if entry.skill is not None]
    lucks = [entry.luck for entry in entries if entry.luck is not None]
    return {
        "compared": len(compared),
        "own_mean": _mean([entry.score or entry.attempts + 1 for entry in compared]),
        "hints_mean": _mean([min(entry.hints or 0, entry.attempts + 1) for entry in compared]),
        "skill": nearest(sum(skills) / len(skills)) if skills else None,
        "luck": nearest(sum(lucks) / len(lucks)) if lucks else None,
    }


def _groups(
    label: str, entries: Iterable[Entry], name_of: Callable[[Entry], str | None]
) -> list[Figures]:
    groups: dict[str, list[Entry]] = {}
    for entry in entries:
        if name := name_of(entry):
            groups.setdefault(name, []).append(entry)
    return [{label: name, **_counts(group), **_reviewed(group)} for name, group in groups.items()]


def _week(entry: Entry) -> str:
    """Its Monday."""
    date = datetime.date.fromisoformat(entry.date)
    return str(date - datetime.timedelta(date.weekday()))


def _mean(numbers: Sequence[int]) -> float | None:
    return rounded(sum(numbers) / len(numbers), 4) if numbers else None

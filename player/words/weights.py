"""How likely each word is to be the answer. docs/daily.md gives the reasons for these figures.

The editor takes an unused original answer, repeats a past one, or brings in a *newcomer* from off
the original list. Each kind has a share of the days, and a slope that spreads it over its words.
"""

import datetime
import functools
import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from player.words.lists import Lists, Words, shipped_words
from player.words.vocabulary import (
    FAMILIAR_BANDS,
    UNFAMILIAR_LABELS,
    bands,
    familiarity,
    labels,
    offensive_words,
)

SCALE = 100_000_000  # weights are integers that sum to about this
MOST_STAKES = 1 << 30  # of all real answers together, so that the search's sums fit in 31 bits
FIRST_DAY = datetime.date(2021, 6, 19)  # of puzzle 0
PAST_ANSWERS_UNTIL = datetime.date(2025, 9, 29)  # the last day in data/past-answers.txt
FIRST_REPEAT = datetime.date(2026, 2, 2)  # earlier days say nothing of how often answers repeat

# The shares that are assumed until dated days say otherwise, and how soon they give way.
REPEAT_SHARE = 0.11
NEWCOMERS = 200  # together they are as likely as so many unused originals
ASSUMED_DAYS = 40  # an assumed share counts as much as so many real days
HALF_LIFE = datetime.timedelta(days=60)

# The slopes within each kind.
ORIGINAL_RANKS = 800  # at this rank by frequency, an original is half as likely as the first
REPEAT_PUZZLES = 50  # the answer of this puzzle is half as likely to come back as that of puzzle 0
NEWCOMER_RANKS, NEWCOMER_FLOOR = 400, 0.01
PASSED_OVER = 1 / 6  # for a word that is labelled unfamiliar: the editor seldom takes those
IMPLAUSIBLE_SHARE = 0.03  # of the newcomers' days: for plurals, names and the truly obscure
IMPLAUSIBLE_LABELS = ("name", "slang", "plural", "delicate")

# A share is spread over at least this fraction of the original answers, so that neither the last
# unused answers nor the first few past ones become near certainties.
LEAST_UNUSED, LEAST_PAST = 0.15, 0.5
FLAT_SHARES = {"unused": 0.70, "past": 0.11, "other": 0.008}  # for games other than the real one

Weights = Mapping[str, int]
Slope = dict[str, float]


class Day(NamedTuple):
    date: datetime.date | None
    answer: str


def shipped_history() -> list[Day]:
    return [Day(None, word) for word in shipped_words("past-answers")]


class HardModeWords(NamedTuple):
    """Hard mode cannot find every word in time, so a daily tree and its planner choose their guesses for these."""

    likely: frozenset[str] = frozenset()  # the real answers, and the plausible newcomers
    real: frozenset[str] = frozenset()  # the original and past answers


def hard_mode_words(
    mode: str, lists: Lists, answers: Words, history: Mapping[str, Any] | None, frequent: Words
) -> HardModeWords:
    """From the answers that a daily tree was given, and the `frequent` words if it keeps to them.

    Under any other weights than the model's, and with no such words, every word counts.
    """
    if mode != "normal" and history is None and frequent:
        return HardModeWords(frozenset([*answers, *frequent]))
    answers = answers or (shipped_words("original-answers") if lists.is_wordle else ())
    if mode == "normal" or history is None or not answers:
        return HardModeWords()
    real = frozenset([*answers, *history.get("words", shipped_words("past-answers"))])
    plausible = _plausible_words() if lists.is_wordle else ()
    return HardModeWords(real.union(plausible), real)


def stakes_of(weights: Weights, real: Collection[str]) -> Weights:
    """What it costs to lose each word: its weight, but a real answer counts as the likeliest word.

    >>> stakes_of({"cigar": 1, "kefir": 5, "rebut": 9}, real={"cigar"})
    {'cigar': 9, 'kefir': 5, 'rebut': 9}
    """
    if not real:
        return weights
    top = min(max(weights.values()), MOST_STAKES // len(real))
    return {word: top if word in real else min(weight, top) for word, weight in weights.items()}


def avoided_words(lists: Lists, history: Mapping[str, Any] | None) -> frozenset[str]:
    """The slurs and obscenities. A word that the game itself has set is neither."""
    past = (history or {}).get("words", ())
    return offensive_words().difference(past) if lists.is_wordle else frozenset()


def model_weights(lists: Lists, history: Iterable[Day] | None = None) -> dict[str, int]:
    """A positive weight for every guess. With no history, the real game has the shipped one."""
    if history is None:
        history = shipped_history() if lists.is_wordle else ()
    guesses = set(lists.guesses)
    days = [day for day in history if day.answer in guesses]
    if not lists.is_wordle:
        return _flat_weights(lists, {day.answer for day in days})

    originals = _original_slope(lists)
    past = _repeat_slope(days)
    unused = {word: slope for word, slope in originals.items() if word not in past}
    newcomers = guesses.difference(originals, past)
    plausible = _newcomer_slope(newcomers)
    implausible = dict.fromkeys(newcomers.difference(plausible), 1.0)

    repeat_share, newcomer_share = _shares(days, originals, sum(unused.values()))
    least_past = sum(map(_by_age, range(round(LEAST_PAST * len(originals)))))
    weights = {
        **_spread(1 - repeat_share - newcomer_share, unused, LEAST_UNUSED * len(originals)),
        **_spread(repeat_share, past, least_past),
        **_spread(newcomer_share * (1 - IMPLAUSIBLE_SHARE), plausible, NEWCOMER_RANKS / 2),
        **_spread(newcomer_share * IMPLAUSIBLE_SHARE, implausible, len(originals)),
    }
    return {word: weights[word] for word in lists.guesses}


def _original_slope(lists: Lists) -> Slope:
    """The given answers, or the originals that the game kept if any word can be the answer. Their mean is 1."""
    is_any_word = lists.answers == lists.guesses
    answers = set(shipped_words("nyt-answers") if is_any_word else lists.answers)
    slope = {
        word: _appeal(word) / (rank + ORIGINAL_RANKS)
        for rank, word in enumerate(word for word in bands() if word in answers)
    }
    mean = sum(slope.values()) / len(slope)
    return {word: value / mean for word, value in slope.items()}


def _appeal(word: str) -> float:
    return PASSED_OVER if labels().get(word) in UNFAMILIAR_LABELS else 1


def _by_age(puzzle: int) -> float:
    """From the number of the last puzzle that had the word."""
    return 1 / (max(puzzle, 0) + REPEAT_PUZZLES)


def _repeat_slope(days: Sequence[Day]) -> Slope:
    """A word without a date could be from any of the shipped days, and has their mean."""
    shipped = (PAST_ANSWERS_UNTIL - FIRST_DAY).days + 1
    slope = dict.fromkeys((word for _, word in days), sum(map(_by_age, range(shipped))) / shipped)
    for date, word in sorted((date, word) for date, word in days if date):
        slope[word] = _by_age((date - FIRST_DAY).days)
    return slope


@functools.cache
def _plausible_words() -> frozenset[str]:
    """Those that the game's editor might bring in as newcomers."""
    words = {word for word, band in bands().items() if band != "other"}
    words.update(word for word, label in labels().items() if label == "plausible")
    ruled_out = (word for word, label in labels().items() if label in IMPLAUSIBLE_LABELS)
    return frozenset(words.difference(ruled_out, offensive_words()))


def _newcomer_slope(newcomers: set[str]) -> Slope:
    """The plausible ones by frequency. Those that a label adds come before the rare band."""
    left = newcomers & _plausible_words()
    ordered = dict.fromkeys(
        [
            *(word for word, band in bands().items() if band in FAMILIAR_BANDS),
            *(word for word, label in labels().items() if label == "plausible"),
            *(word for word, band in bands().items() if band != "other"),
        ]
    )
    return {
        word: _appeal(word) * math.exp(-rank / NEWCOMER_RANKS) + NEWCOMER_FLOOR
        for rank, word in enumerate(word for word in ordered if word in left)
    }


def _shares(days: Sequence[Day], originals: Slope, unused: float) -> tuple[float, float]:
    """The chances of a repeat and of a newcomer. `unused` is how much is left of the originals."""
    dated = sorted({(date, word) for date, word in days if date})
    seen = {word for date, word in days if not date}
    repeats: list[tuple[float, bool]] = []
    newcomers: list[tuple[float, bool]] = []
    for date, word in dated:
        recency = 0.5 ** ((dated[-1][0] - date) / HALF_LIFE)
        is_repeat = date >= FIRST_REPEAT and word in seen
        if date >= FIRST_REPEAT:
            repeats.append((recency, is_repeat))
        if not is_repeat:
            newcomers.append((recency, word not in originals))
        seen.add(word)
    repeat_share = _learned(REPEAT_SHARE, repeats)
    return repeat_share, (1 - repeat_share) * _learned(NEWCOMERS / (NEWCOMERS + unused), newcomers)


def _learned(assumed: float, days: Sequence[tuple[float, bool]]) -> float:
    """A share, from how much each day counts and whether it was of the kind.

    >>> _learned(0.25, []), _learned(0.25, [(1.0, True)] * ASSUMED_DAYS)
    (0.25, 0.625)
    """
    hits = sum(recency for recency, is_hit in days if is_hit)
    return (assumed * ASSUMED_DAYS + hits) / (ASSUMED_DAYS + sum(recency for recency, _ in days))


def _spread(share: float, slope: Slope, least_total: float) -> dict[str, int]:
    unit = SCALE * share / max(sum(slope.values()), least_total)
    steps = {value: nearest_step(unit * value) for value in set(slope.values())}
    return {word: steps[value] for word, value in slope.items()}


def nearest_step(weight: float) -> int:
    """Weights go up in steps of √2, since the planner is quicker when many are equal.

    >>> [nearest_step(weight) for weight in (0.2, 60, 70, 90)]
    [1, 64, 64, 91]
    """
    return round(2 ** (round(2 * math.log2(max(weight, 1))) / 2))


def _flat_weights(lists: Lists, past: set[str]) -> dict[str, int]:
    """Nothing is known of another game's words or editor, so all of a kind weigh the same."""
    kind_of = dict.fromkeys(lists.guesses, "other") | dict.fromkeys(lists.answers, "unused")
    kind_of |= dict.fromkeys(past, "past")
    sizes = Counter(kind_of.values())
    least = {"unused": LEAST_UNUSED, "past": LEAST_PAST, "other": 0}
    each = {
        kind: share / max(sizes[kind], least[kind] * len(lists.answers), 1)
        for kind, share in FLAT_SHARES.items()
    }
    # However few the words of a kind, none is likelier than an unused answer.
    return {
        word: max(1, round(SCALE * min(each[kind], each["unused"])))
        for word, kind in kind_of.items()
    }


def likeliest_first(
    words: Iterable[str], lists: Lists, weights: Weights | None = None
) -> list[str]:
    """By weight, then by familiarity, with offensive words last. The default is the model's."""
    if not lists.is_wordle:
        known = weights or dict.fromkeys(lists.answers, 1)
        return sorted(words, key=lambda word: (-known.get(word, 0), word))
    known, offensive, rank = weights or _shipped_weights(), offensive_words(), familiarity()

    def order(word: str) -> tuple[bool, int, int, int]:
        # A word that the weights leave out is a candidate only once none of theirs fits, and is
        # then as likely as the model says.
        unlisted = 0 if word in known else _shipped_weights().get(word, 0)
        return word in offensive, -known.get(word, 0), -unlisted, rank.get(word, 0)

    return sorted(words, key=order)


@functools.cache
def _shipped_weights() -> Weights:
    words = shipped_words("nyt-guesses")
    return model_weights(Lists(words, words))

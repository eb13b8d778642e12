"""How likely each word is to be the answer: the model behind the daily tree."""

import functools
from collections import Counter
from collections.abc import Iterable, Mapping

from player.words.lists import DATA, Lists, shipped_words

SCALE = 100_000_000  # weights are integers that sum to about this

# The chance that a day's answer comes from each band; docs/daily.md gives the reasons.
SHARES = {
    "original": 0.70,
    "past": 0.11,
    "common": 0.14,
    "known": 0.028,
    "rare": 0.014,
    "other": 0.008,
}
# A share is spread over at least this fraction of the original answers, so that neither the last
# unused answers nor the first few past ones become near certainties.
LEAST_SIZES = {"original": 0.15, "past": 0.5}

PAST_ANSWERS_UNTIL = "2025-09-29"  # the last day in data/past-answers.txt

Weights = Mapping[str, int]


@functools.cache
def bands() -> dict[str, str]:
    """The band of every word that the game accepts, most familiar word first."""
    cells = (DATA / "bands.txt").read_text(encoding="utf-8").split()
    return dict(zip(cells[::2], cells[1::2], strict=True))


@functools.cache
def slurs() -> frozenset[str]:
    return frozenset(shipped_words("slurs"))


@functools.cache
def familiarity() -> dict[str, int]:
    return {word: rank for rank, word in enumerate(bands())}


def model_weights(lists: Lists, history: Iterable[str] | None = None) -> dict[str, int]:
    """A positive weight for every guess. Other games have three bands: answers, past, other."""
    if lists.is_wordle:
        band_of = {word: bands()[word] for word in lists.guesses}
        history = shipped_words("past-answers") if history is None else history
    else:
        band_of = dict.fromkeys(lists.guesses, "other")
    if lists.answers != lists.guesses or not lists.is_wordle:
        band_of = {word: "common" if band == "original" else band for word, band in band_of.items()}
        band_of |= dict.fromkeys(lists.answers, "original")
    originals = Counter(band_of.values())["original"]
    band_of |= {word: "past" for word in history or () if word in band_of}
    if lists.is_wordle:
        band_of |= {word: "other" for word in slurs() if word in band_of}

    sizes = Counter(band_of.values())
    each = {
        band: SHARES[band] / max(sizes[band], LEAST_SIZES.get(band, 0) * originals, 1)
        for band in SHARES
    }
    # However small a band is, no word of it is likelier than an unused answer.
    return {
        word: max(1, round(SCALE * min(each[band], each["original"])))
        for word, band in band_of.items()
    }


def likeliest_first(
    words: Iterable[str], lists: Lists, weights: Weights | None = None
) -> list[str]:
    """By weight, then by familiarity, with slurs last. Without weights, the model's are used."""
    if not lists.is_wordle:
        known = weights or dict.fromkeys(lists.answers, 1)
        return sorted(words, key=lambda word: (-known.get(word, 0), word))
    known = weights or _shipped_weights()
    return sorted(
        words, key=lambda word: (word in slurs(), -known.get(word, 0), familiarity()[word])
    )


@functools.cache
def _shipped_weights() -> Weights:
    words = shipped_words("nyt-guesses")
    return model_weights(Lists(words, words))

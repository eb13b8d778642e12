"""What people make of the real game's words: which they know, and which give offence.

data/README.md says where each list comes from.
"""

import functools
import itertools

from player.words.lists import DATA, Lists, Words, shipped_words

FREQUENT_WORDS = 4000  # so many of the first words of bands.txt count as familiar,
FAMILIAR_BANDS = ("original", "common", "known")  # and so do these bands, unless a word has
UNFAMILIAR_LABELS = ("name", "slang", "obscure", "delicate")  # one of these labels


def _pairs(name: str) -> dict[str, str]:
    cells = (DATA / f"{name}.txt").read_text(encoding="utf-8").split()
    return dict(zip(cells[::2], cells[1::2], strict=True))


@functools.cache
def bands() -> dict[str, str]:
    """The band of every word that the game accepts, most frequent word first."""
    return _pairs("bands")


@functools.cache
def labels() -> dict[str, str]:
    """Corrections to the bands, for the words that frequency misjudges: tesla is a name."""
    return _pairs("labels")


@functools.cache
def offensive_words() -> frozenset[str]:
    return frozenset([*shipped_words("slurs"), *shipped_words("obscenities")])


@functools.cache
def familiar_words() -> frozenset[str]:
    """The words that most people know, and would not mind being seen to play.

    >>> [word in familiar_words() for word in ("split", "biont", "tesla")]
    [True, False, False]
    """
    known = {word for word, band in bands().items() if band in FAMILIAR_BANDS}
    known.update(itertools.islice(bands(), FREQUENT_WORDS))
    unknown = (word for word, label in labels().items() if label in UNFAMILIAR_LABELS)
    return frozenset(known.difference(unknown, offensive_words()))


def is_familiar(word: str) -> bool:
    """Whether it is one of `familiar_words`, without the time that it takes to build that set."""
    text = "\n" + (DATA / "bands.txt").read_text(encoding="utf-8")
    above, found, rest = text.partition(f"\n{word} ")
    is_known = found and (above.count("\n") < FREQUENT_WORDS or rest.startswith(FAMILIAR_BANDS))
    is_ruled_out = labels().get(word) in UNFAMILIAR_LABELS or word in offensive_words()
    return bool(is_known and not is_ruled_out)


def known_words(lists: Lists, likely: Words, frequent: Words) -> frozenset[str]:
    """The familiar words of any game. Another game's are its frequent words, or else its answers."""
    return familiar_words() if lists.is_wordle else frozenset(frequent or likely or lists.answers)


@functools.cache
def familiarity() -> dict[str, int]:
    """Each word's rank, from 0: the familiar words by frequency, and then the others likewise."""
    is_familiar = familiar_words().__contains__
    ordered = [*filter(is_familiar, bands()), *itertools.filterfalse(is_familiar, bands())]
    return dict(zip(ordered, itertools.count()))

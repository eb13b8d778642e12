"""Derives player/words/data/bands.txt: how likely an answer, and how familiar, each allowed word is.

    python -m treebuilder.scripts.derive_bands /usr/share/dict/scowl > player/words/data/bands.txt

Needs the `frequencies` extra (wordfreq) and SCOWL's word files. The shipped trees need neither.
"""

import sys
from collections.abc import Sequence
from pathlib import Path

from player.words.lists import shipped_words

LARGEST_SIZE = 70  # SCOWL's sizes run from 10 (commonest) to 95; 70 is a large desk dictionary
SIZE_PER_ZIPF = 15  # so many sizes count as much as being ten times rarer
BAND_SIZES = {"common": 500, "known": 500, "rare": 1000}  # the words left over are "other"


def dictionary_sizes(folder: Path) -> dict[str, int]:
    """The smallest SCOWL size that holds each lower-case American word. Names are in other files."""
    sizes: dict[str, int] = {}
    for path in [*folder.glob("english-words.*"), *folder.glob("american-words.*")]:
        size = int(path.suffix[1:])
        for word in path.read_text(encoding="utf-8").split():
            sizes[word] = min(size, sizes.get(word, size))
    return sizes


def is_inflected(word: str, sizes: dict[str, int]) -> bool:
    """Whether a word is a regular plural or past tense, which the game does not use as answers.

    >>> [is_inflected(word, {"cat": 10, "cats": 10, "bonus": 20}) for word in ("cats", "bonus")]
    [True, False]
    """
    stems = []
    if word.endswith("s") and not word.endswith("ss"):
        stems = [word[:-1], word.removesuffix("es"), word.removesuffix("ies") + "y"]
    elif word.endswith("ed"):
        stems = [word[:-1], word[:-2], word.removesuffix("ied") + "y"]
        stems += [word[:-3]] if word[-3] == word[-4] else []
    # A stem much rarer than the word is a coincidence, as "bonu" would be for "bonus".
    return any(stem != word and sizes.get(stem, 100) <= sizes[word] + 15 for stem in stems)


def bands(words: Sequence[str], answers: set[str], sizes: dict[str, int]) -> dict[str, str]:
    """Each word's band, most familiar word first."""
    from wordfreq import zipf_frequency  # an extra

    def familiarity(word: str) -> float:
        # Frequency alone overrates words that are mostly met as names; the dictionary corrects it.
        return float(zipf_frequency(word, "en")) - sizes.get(word, 100) / SIZE_PER_ZIPF

    ranked = sorted(words, key=lambda word: (-round(familiarity(word), 6), word))
    plausible = [
        word
        for word in ranked
        if word not in answers
        and sizes.get(word, 100) <= LARGEST_SIZE
        and not is_inflected(word, sizes)
    ]
    labels = [band for band, size in BAND_SIZES.items() for _ in range(size)]
    banded = dict(zip(plausible, labels, strict=False))
    return {word: "original" if word in answers else banded.get(word, "other") for word in ranked}


def main(scowl: Path) -> None:
    answers = set(shipped_words("original-answers"))
    for word, band in bands(shipped_words("nyt-guesses"), answers, dictionary_sizes(scowl)).items():
        print(word, band)


if __name__ == "__main__":
    main(Path(sys.argv[1]))

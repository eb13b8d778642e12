"""What was probably meant: the word that was mistyped, or the option that a language needs."""

import difflib
import unicodedata
from collections import Counter
from collections.abc import Sequence

from player.game.rules import Turn, fitting
from player.game.spelling import MAX_LENGTH, MIN_LENGTH
from player.game.tiles import GRAPHEMES, JAMO, Tiling, without_accents
from player.words.lists import Lists
from player.words.vocabulary import offensive_words
from player.words.weights import likeliest_first

MOST_SUGGESTED = 3
COMMON_DIGRAPHS = (
    "ij",
    "ch",
    "ll",
    "rr",
    "dd",
    "ff",
    "ng",
    "lj",
    "nj",
    "dž",
    "sz",
    "cs",
    "gy",
    "ny",
)
FINAL_FORMS = ("כך", "מם", "נן", "פף", "צץ", "σς")


def did_you_mean(word: str, lists: Lists) -> str:
    """The end of a message about a word that is not in the list; empty if none is near it."""
    words = [each for each in lists.allowed if each not in offensive_words() or not lists.is_wordle]
    bare = without_accents(word)
    if not lists.alphabet.isascii() or not word.isascii():
        twins = [each for each in words if without_accents(each) == bare]
        if twins:
            option = (
                "" if lists.alphabet.tiling.fold_accents else " (--fold-accents ignores accents)"
            )
            return f"; did you mean {twins[0]}?{option}"
    # One wrong, missing, extra or swapped letter leaves all but one of the letters in order.
    cutoff = 2 * (min(len(word), lists.length) - 1) / (len(word) + lists.length)
    near = difflib.get_close_matches(word, words, 50, max(0.6, cutoff)) if len(word) < 30 else []
    near = [each for each in near if _is_one_slip(word, each)]
    best = likeliest_first(near, lists)[:MOST_SUGGESTED]
    best.sort(key=lambda each: sorted(each) != sorted(word))  # swapped letters are the usual slip
    return f"; did you mean {' or '.join(best)}?" if best else ""


def _is_one_slip(typed: str, word: str) -> bool:
    """
    >>> [_is_one_slip(typed, "crane") for typed in ("crnae", "cran", "crame", "craane", "ranec")]
    [True, True, True, True, False]
    """
    same = next(
        (place for place, pair in enumerate(zip(typed, word, strict=False)) if len(set(pair)) > 1),
        None,
    )
    if same is None:
        return abs(len(typed) - len(word)) == 1
    typed, word = typed[same:], word[same:]
    is_swap = typed[:2] == word[1::-1] and typed[2:] == word[2:]
    return is_swap or typed[1:] in (word[1:], word) or typed == word[1:]


def option_for_lengths(words: Sequence[str]) -> str:
    """The end of a message about uneven words: an option under which they would be even, if any."""
    tilings = {f"--tiles {unit}": Tiling(unit) for unit in (JAMO, GRAPHEMES)}
    tilings |= {f"--digraph {pair}": Tiling(digraphs=(pair,)) for pair in COMMON_DIGRAPHS}
    sample = words[:: 1 + len(words) // 2000]
    if len(set(map(len, sample))) == 1 and len(sample[0]) >= MIN_LENGTH:
        sample = [*sample, *(word for word in words if len(word) != len(sample[0]))][:4000]
    for option, tiling in tilings.items():
        length, count = Counter(len(tiling.written(word)) for word in sample).most_common(1)[0]
        if count == len(sample) and MIN_LENGTH <= length <= MAX_LENGTH:
            return f"with {option}, they have {length} tiles each"
    return ""


def option_for_letters(letters: str) -> str:
    """A note on letters that games often treat otherwise than as tiles of their own; or nothing."""
    if any(unicodedata.name(letter, "").startswith("HANGUL SYLLABLE") for letter in letters):
        return "each syllable is a tile; if your game has a tile for each jamo, give --tiles jamo"
    if any(unicodedata.category(letter).startswith("M") for letter in letters):
        return "each mark is a tile; if your game keeps it with its letter, give --tiles graphemes"
    if pairs := [pair for pair in FINAL_FORMS if set(pair) <= set(letters)]:
        options = " ".join(f"--same {pair}" for pair in pairs)
        return f"final forms are letters of their own; if your game ignores them, give {options}"
    if accented := [letter for letter in letters if without_accents(letter) != letter]:
        return (
            f"{' '.join(accented[:6])}{' ...' * (len(accented) > 6)}: accented letters are letters "
            "of their own; if your game ignores accents, give --fold-accents"
        )
    return ""


def option_for_turns(lists: Lists, turns: Sequence[Turn]) -> str:
    """An option under which some word would fit turns that none fits now; or nothing."""
    alphabet = lists.alphabet
    if alphabet.isascii() or not alphabet.is_plain:
        return ""
    finals = [pair for pair in FINAL_FORMS if set(pair) <= set(alphabet)]
    tilings = {
        "--fold-accents": Tiling(fold_accents=True),
        " ".join(f"--same {pair}" for pair in finals): Tiling(same=tuple(map(tuple, finals))),
    }
    for option, tiling in tilings.items():
        words = {"".join(tiling.coloured(word)): word for word in lists.allowed}
        rows = [("".join(tiling.coloured(guess)), pattern) for guess, pattern in turns]
        even = [word for word in words if len(word) == lists.length]
        if all(len(guess) == lists.length for guess, _ in rows) and (fits := fitting(even, rows)):
            return f"With {option}, {words[fits[0]]} would fit"
    return ""

"""Which openers or pairs a ranking is asked for."""

import contextlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from player.errors import InputError
from player.game.notation import parse_word
from player.treefile.shape import MAX_DEPTH
from treebuilder.inputs.recipe import Recipe, check_openers, check_recipe

PAIRS_SHOWN = 10  # unless more or fewer are asked for
PAIRS_JUDGED, MORE_FOR_EACH_SHOWN = 1000, 20  # docs/building.md says why these are enough
DAILY_PAIRS_JUDGED = 20  # each takes about as long as a daily tree


class Request(NamedTuple):
    """What to rank. With nothing given and no shortlist, every opener."""

    given: Sequence[str]  # words and WORD+WORD; with `pairs`, words to find partners for
    shortlist: int | None  # also this many of the most promising
    top: int | None  # list only so many, and their ties
    below: int | None  # list only those with a smaller total
    pairs: bool


def make_request(
    recipe: Recipe,
    typed: Iterable[str],
    shortlist: int | None,
    top: int | None,
    below: int | None,
    pairs: bool,
) -> Request:
    """A request that makes sense, with its defaults filled in."""
    check_recipe(recipe)
    given = _parse_openers(recipe, typed)
    if below and recipe.is_daily:
        raise InputError("--below does not apply to the daily strategy")
    if below and recipe.most_within:
        raise InputError("--below limits the total, but --most-within ranks by wins: use --top")
    if not pairs:
        return Request(given, shortlist, top, below, pairs)
    if recipe.mode != "normal":
        raise InputError(
            f"{recipe.mode} mode seldom allows a fixed second word, so the best pairs are found "
            "only in normal mode; a given WORD+WORD can be ranked in any"
        )
    if any(len(name) > recipe.lists.length for name in given):
        raise InputError("--pairs finds partners for single words; rank WORD+WORD without it")
    top = top or (None if below or shortlist else PAIRS_SHOWN)
    usual = (
        max(DAILY_PAIRS_JUDGED, top or 0)
        if recipe.is_daily
        else PAIRS_JUDGED + MORE_FOR_EACH_SHOWN * (top or 0)
    )
    return Request(given, shortlist or usual, top, below, pairs)


def _parse_openers(recipe: Recipe, typed: Iterable[str]) -> list[str]:
    """Each as WORD, WORD+WORD and so on, spelled as in the lists."""
    length, alphabet = recipe.lists.length, recipe.lists.alphabet
    openings = [parse_opening(text, length, alphabet) for text in typed]
    words = [word for opening in openings for word in opening]
    check_openers(recipe, words)
    for word in words:
        if word in recipe.avoided:
            raise InputError(f"the daily strategy does not suggest {word!r}, so it cannot rank it")
    return ["+".join(opening) for opening in openings]


def parse_opening(text: str, length: int, alphabet: str) -> list[str]:
    """WORD, WORD+WORD and so on. A word may itself hold a plus sign.

    >>> parse_opening("Raise+clout+nymph", 5, ""), parse_opening("1+2=3+2+2=4", 5, "")
    (['raise', 'clout', 'nymph'], ['1+2=3', '2+2=4'])
    """
    words: list[str] = []
    pieces = text.split("+")
    while pieces:
        word, used = _first_word(pieces[: length + 1], length, alphabet)
        if word in words:
            raise InputError(f"the opening {text[:80]!r} repeats a word")
        words, pieces = [*words, word], pieces[used:]
        if len(words) > MAX_DEPTH:
            raise InputError(f"an opening may have at most {MAX_DEPTH} words")
    return words


def _first_word(pieces: list[str], length: int, alphabet: str) -> tuple[str, int]:
    """The word that the first few pieces make, with plus signs between them, and how many those are."""
    for used in range(len(pieces), 1, -1):
        with contextlib.suppress(InputError):
            return parse_word("+".join(pieces[:used]), length, alphabet), used
    return parse_word(pieces[0], length, alphabet), 1

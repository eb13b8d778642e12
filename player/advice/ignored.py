"""The clues that a guess ignores. The twin is page/advice/ignored.js."""

from collections.abc import Sequence
from typing import TypedDict

from player.game.rules import Turn

# The first three waste a tile. A probe does the other two on purpose, to make room for new letters.
KINDS = ("grey", "same_place", "too_many", "green", "yellow")
WASTES = KINDS[:3]


class Ignored(TypedDict):
    kind: str  # docs/review.md explains each
    letter: str
    place: int | None  # from 1, for a clue that is about one place


def ignored_clues(guess: str, turns: Sequence[Turn]) -> list[Ignored]:
    """Empty exactly if the guess could be the answer.

    >>> [tuple(clue.values()) for clue in ignored_clues("spite", [("crane", "BBBBB"), ("moist", "BBYYB")])]
    [('grey', 't', None), ('grey', 'e', None), ('same_place', 'i', 3)]
    """
    tiles = [
        (place, letter, colour)
        for word, pattern in turns
        for place, (letter, colour) in enumerate(zip(word, pattern, strict=True), 1)
    ]
    greens = {place: letter for place, letter, colour in tiles if colour == "G"}
    copies = {letter: _copies(letter, turns) for _, letter, _ in tiles}
    moved = [
        (place, greens[place]) for place in sorted(greens) if guess[place - 1] != greens[place]
    ]
    clues = [Ignored(kind="green", letter=letter, place=place) for place, letter in moved]
    for place, letter in enumerate(guess, 1):
        was_wrong_here = (place, letter, "Y") in tiles or (place, letter, "B") in tiles
        if was_wrong_here and copies[letter][0]:
            clues.append(Ignored(kind="same_place", letter=letter, place=place))
    for letter in dict.fromkeys([*guess, *copies]):
        least, is_exact = copies.get(letter, (0, False))
        lost_greens = sum(green == letter for _, green in moved)
        if is_exact and guess.count(letter) > least:
            clues.append(Ignored(kind="too_many" if least else "grey", letter=letter, place=None))
        elif guess.count(letter) + lost_greens < least:
            clues.append(Ignored(kind="yellow", letter=letter, place=None))
    return sorted(clues, key=lambda clue: KINDS.index(clue["kind"]))


def is_probe(guess: str, turns: Sequence[Turn]) -> bool:
    """Whether it leaves out most of the letters that were found, as nobody does by mistake."""
    dropped = sum(clue["kind"] not in WASTES for clue in ignored_clues(guess, turns))
    letters = {letter for word, _ in turns for letter in word}
    return 2 * dropped > sum(_copies(letter, turns)[0] for letter in letters)


def slips(guess: str, turns: Sequence[Turn]) -> list[Ignored]:
    """The ignored clues that were not ignored on purpose."""
    kinds = WASTES if is_probe(guess, turns) else KINDS
    return [clue for clue in ignored_clues(guess, turns) if clue["kind"] in kinds]


def _copies(letter: str, turns: Sequence[Turn]) -> tuple[int, bool]:
    """How many the answer has at least, and whether a grey one shows that it has no more."""
    rows = [
        [colour for tile, colour in zip(word, pattern, strict=True) if tile == letter]
        for word, pattern in turns
    ]
    return max(len(row) - row.count("B") for row in rows), any("B" in row for row in rows)

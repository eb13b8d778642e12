"""The one definition of the game. A pattern is a string of B (grey), Y (yellow) and G (green)."""

import functools
from collections.abc import Iterable, Sequence

MODES = ("normal", "hard", "strict")
USUAL_ATTEMPTS = 6
WORDLE = "wordle"  # the real game's name, in share texts and the journal
ANY_LETTER = "_?."  # in a template

Turn = tuple[str, str]  # a guess and the pattern it showed


def feedback(guess: str, answer: str) -> str:
    """The pattern that a guess shows.

    >>> feedback("error", "elder")
    'GBBBG'
    """
    if guess == answer:
        return "G" * len(guess)
    unmatched = [wanted for played, wanted in zip(guess, answer, strict=True) if played != wanted]
    pattern = ""
    for played, wanted in zip(guess, answer, strict=True):
        if played == wanted:
            pattern += "G"
        elif played in unmatched:
            unmatched.remove(played)
            pattern += "Y"
        else:
            pattern += "B"
    return pattern


def is_win(pattern: str) -> bool:
    return not pattern.strip("G")


def fitting(words: Iterable[str], turns: Iterable[Turn]) -> list[str]:
    """The words that could be the answer after these turns, in their given order."""
    left, turns = list(words), list(turns)
    # Most words fail on the letters alone, which is far quicker to see than their colours.
    tiles = [tile for turn in turns for tile in zip(*turn, strict=True)]
    present = {letter for letter, colour in tiles if colour != "B"}
    for letter in present:
        left = [word for word in left if letter in word]
    for letter in {letter for letter, _ in tiles} - present:
        left = [word for word in left if letter not in word]
    for guess, pattern in turns:
        left = [word for word in left if feedback(guess, word) == pattern]
    return left


def fits_template(word: str, template: str) -> bool:
    """
    >>> fits_template("wordy", "w_rd?"), fits_template("wordy", "w_rds")
    (True, False)
    """
    return all(
        wanted in ANY_LETTER or wanted == letter
        for letter, wanted in zip(word, template, strict=True)
    )


def grouped(guess: str, words: Iterable[str]) -> dict[str, list[str]]:
    """The words by the pattern that each would give the guess."""
    words = list(words)
    if len(words) == 1:  # as in most positions of a tree
        return {feedback(guess, words[0]): words}
    # Letters that the guess lacks colour nothing. With them blanked, most words of a long list look alike.
    text = "".join(words)
    blanked = text.translate(dict.fromkeys(map(ord, set(text).difference(guess)), "\0"))
    shapes = [blanked[start : start + len(guess)] for start in range(0, len(text), len(guess))]
    patterns = {shape: feedback(guess, shape) for shape in set(shapes)}
    groups: dict[str, list[str]] = {}
    for word, shape in zip(words, shapes, strict=True):
        groups.setdefault(patterns[shape], []).append(word)
    return groups


def why_illegal(word: str, turns: Sequence[Turn], mode: str) -> str | None:
    """Why the mode forbids playing a word after these turns, or None if it does not.

    >>> why_illegal("candy", [("cecum", "GBYBB")], "hard")
    "it must contain 'c' 2 times"
    """
    if mode == "normal":
        return None
    for guess, pattern in turns:
        greens, copies = _revealed(guess, pattern)
        for place, letter in greens:
            if word[place] != letter:
                return f"letter {place + 1} must be '{letter}'"
        for letter, needed in copies:
            if word.count(letter) < needed:
                return f"it must contain '{letter}'" + (f" {needed} times" if needed > 1 else "")
        if mode == "strict" and feedback(guess, word) != pattern:
            return f"it does not fit {guess}:{pattern}"
    return None


@functools.lru_cache(256)  # one turn is asked about for every word of a list, or node of a subtree
def _revealed(guess: str, pattern: str) -> tuple[list[tuple[int, str]], list[tuple[str, int]]]:
    """The place of each green letter, and how many copies of each letter are not grey."""
    shown = [letter for letter, colour in zip(guess, pattern, strict=True) if colour != "B"]
    greens = [(place, guess[place]) for place, colour in enumerate(pattern) if colour == "G"]
    return greens, [(letter, shown.count(letter)) for letter in shown]

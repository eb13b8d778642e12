"""The one definition of the game. A pattern is a string of B (grey), Y (yellow) and G (green)."""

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
    left = list(words)
    for guess, pattern in turns:
        # Most words fail on the letters alone, which is far quicker to see than their colours.
        present = {letter for letter, colour in zip(guess, pattern, strict=True) if colour != "B"}
        absent = set(guess) - present
        left = [
            word
            for word in left
            if absent.isdisjoint(word)
            and present.issubset(word)
            and feedback(guess, word) == pattern
        ]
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
        for place, (letter, colour) in enumerate(zip(guess, pattern, strict=True)):
            if colour == "G" and word[place] != letter:
                return f"letter {place + 1} must be '{letter}'"
        shown = [letter for letter, colour in zip(guess, pattern, strict=True) if colour != "B"]
        for letter in shown:
            needed = shown.count(letter)
            if word.count(letter) < needed:
                return f"it must contain '{letter}'" + (f" {needed} times" if needed > 1 else "")
        if mode == "strict" and feedback(guess, word) != pattern:
            return f"it does not fit {guess}:{pattern}"
    return None

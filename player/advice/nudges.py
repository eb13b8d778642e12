"""Help without the spoiler: sentences about the hint that never spell it."""

from collections.abc import Sequence

from player.errors import InputError
from player.game.notation import counted

LEVELS = (1, 2, 3)

Tiles = Sequence[str]


def nudge(word: Tiles, can_win: bool, turns: Sequence[tuple[Tiles, str]], level: int) -> str:
    """Each level repeats the one before or makes it needless.

    >>> for level in LEVELS:
    ...     print(nudge("sheep", True, [("stare", "GBBBY")], level))
    Go for a word that could be the answer. It has 2 untried letters, and repeats a letter.
    Go for a word that could be the answer. It has 2 untried letters, and repeats a letter. Its letter 2 is H.
    Go for a word that could be the answer. It looks like S H E E _.
    """
    if level not in LEVELS:
        raise InputError(f"a nudge's level is 1, 2 or 3, not {level!r}")
    aim = (
        "Go for a word that could be the answer."
        if can_win
        else "Test letters with a word that cannot be the answer."
    )
    # A letter that is already green in its place is neither worth telling nor any use to hide.
    places = range(len(word))
    unknown = [
        place
        for place in places
        if not any((guess[place], pattern[place]) == (word[place], "G") for guess, pattern in turns)
    ]
    hidden = (unknown or places)[-1]
    if level == 3:
        outline = " ".join("_" if place == hidden else _shown(word[place]) for place in places)
        return f"{aim} It looks like {outline}."
    untried = set(word).difference(*(guess for guess, _ in turns))
    repeats = "repeats a letter" if len(set(word)) < len(word) else "repeats none"
    vague = f"{aim} It has {counted(len(untried), 'untried letter')}, and {repeats}."
    if level == 1:
        return vague
    told = next(place for place in (*unknown, *places) if place != hidden)
    return f"{vague} Its letter {told + 1} is {_shown(word[told])}."


def _shown(letter: str) -> str:
    """Capitals stand out in a sentence, but some letters have none of their own."""
    return letter.upper() if letter.upper().lower() == letter else letter

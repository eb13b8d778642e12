"""Whether a turn can have happened, and what to say if it cannot."""

from collections.abc import Sequence

from player.errors import InputError, NoSolutionError, UnknownWordError
from player.game.notation import parse_word, show_turns
from player.game.rules import Turn, feedback, fitting, why_illegal
from player.words.lists import Lists
from player.words.suggestions import did_you_mean, option_for_turns
from player.words.weights import likeliest_first

COLOUR_NAMES = {"B": "grey", "Y": "yellow", "G": "green"}
MOST_REPAIRS = 3
SPARE_YELLOWS = "Some clones colour every spare copy of a letter yellow, and they are not supported"


def parse_guess(text: str, lists: Lists) -> str:
    """As `parse_word`, but a word of the wrong length is also matched against the list."""
    try:
        return parse_word(text, lists.length, lists.alphabet)
    except InputError as error:
        near = did_you_mean(lists.alphabet.read(text.strip()), lists)
        raise InputError(f"{error}{lists.alphabet.spelt(near)}") from None


def parse_allowed(text: str, lists: Lists, anyway: bool = False) -> str:
    """A word of the game, where no mode restricts it. With `anyway`, it need not be in the list."""
    word = parse_guess(text, lists)
    check_guess(lists, "normal", [], word, anyway)
    return word


def check_guess(
    lists: Lists, mode: str, turns: Sequence[Turn], guess: str, anyway: bool = False
) -> None:
    """With `anyway`, the word need not be in the list."""
    if not anyway and guess not in lists.allowed:
        only_answers = lists.answers == lists.allowed and not lists.is_wordle
        remedy = "; building with --guesses FILE allows more words" if only_answers else ""
        message = f"{guess!r} is not in the word list{did_you_mean(guess, lists) or remedy}"
        raise UnknownWordError(lists.alphabet.spelt(message))
    check_mode(lists, mode, turns, guess)


def check_mode(lists: Lists, mode: str, turns: Sequence[Turn], guess: str) -> None:
    if reason := why_illegal(guess, turns, mode):
        raise InputError(lists.alphabet.spelt(f"{guess} is not allowed in {mode} mode: {reason}"))


def check_turn(
    lists: Lists, mode: str, turns: Sequence[Turn], turn: Turn, anyway: bool = False
) -> None:
    check_guess(lists, mode, turns, turn[0], anyway)
    if not fitting([turn[0], *lists.allowed], [*turns, turn]):  # an unlisted word can win, too
        raise NoSolutionError(no_word_fits(lists, [*turns, turn]))


def no_word_fits(lists: Lists, turns: Sequence[Turn]) -> str:
    """Names the first row that no word fits, and the single tiles that would mend it."""
    rows = next(
        count for count in range(1, len(turns) + 1) if not fitting(lists.allowed, turns[:count])
    )
    message = f"no word fits row {rows}, {show_turns([turns[rows - 1]])}"
    if not fitting(lists.allowed, [turns[rows - 1]]):
        message += ": no word can give those colours"
    if repairs := _repairs(lists, turns[:rows])[:MOST_REPAIRS]:
        message += f". One changed tile would mend it: {'; or '.join(repairs)}"
    if _fits_with_spare_yellows(lists, turns[:rows]):
        message += f". {SPARE_YELLOWS}"
    if option := option_for_turns(lists, turns):
        message += f". {option}"
    return lists.alphabet.spelt(message)


def _fits_with_spare_yellows(lists: Lists, turns: Sequence[Turn]) -> bool:
    """Whether a word would fit if a letter were yellow wherever the answer has it anywhere else."""

    def colour(letter: str, place: int, word: str) -> str:
        return "G" if word[place] == letter else "Y" if letter in word else "B"

    tiles = [
        (letter, place, shown)
        for turn in turns
        for place, (letter, shown) in enumerate(zip(*turn, strict=True))
    ]
    return any(
        all(colour(letter, place, word) == shown for letter, place, shown in tiles)
        for word in lists.allowed
    )


def _repairs(lists: Lists, turns: Sequence[Turn]) -> list[str]:
    """Each change of one tile that lets a word fit, the one with the likeliest word first."""
    mended: dict[str, tuple[int, int, str]] = {}
    for word in lists.allowed:
        wrong: list[tuple[int, int, str]] = []
        for row, (guess, pattern) in enumerate(turns):
            shown = feedback(guess, word)
            wrong += [
                (row, tile, colour) for tile, colour in enumerate(shown) if colour != pattern[tile]
            ]
            if len(wrong) > 1:
                break
        else:
            mended[word] = wrong[0]
    repairs: dict[tuple[int, int, str], str] = {}
    for word in likeliest_first(mended, lists):
        row, tile, colour = mended[word]
        change = f"row {row + 1}, tile {tile + 1} ({turns[row][0][tile]}) as {COLOUR_NAMES[colour]}"
        repairs.setdefault(mended[word], change)
    return list(repairs.values())

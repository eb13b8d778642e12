"""The errors that both commands turn into one line and an exit status, and lesser notices."""

from collections.abc import Callable

Report = Callable[[str], None]  # takes a notice for the user, as `console.say` does


class WordleError(Exception):
    """Anything that is reported to the user without a traceback."""

    status = 2


class InputError(WordleError, ValueError):
    """A file, word, pattern or option cannot be used."""


class UnknownWordError(InputError):
    """A guess is not in our word list, though the player's own game may have taken it."""


class TreeError(InputError):
    """A tree file is missing, damaged, or written by a newer release."""


class NoSolutionError(WordleError):
    """A true "no": no word fits the colours, or no tree fits the depth."""

    status = 1


class OffTreeError(WordleError):
    """The game has left the tree: another guess was played, or the answer is not in it."""

    status = 1

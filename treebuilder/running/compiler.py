"""numba, which an Intel Mac cannot have from Python 3.14 on. The player is installed there without it."""

import importlib.util

from player.errors import WordleError


class NoNumbaError(WordleError, ModuleNotFoundError):
    """A command reports it in one line, and a program may catch it as any failed import."""


def require_numba() -> None:
    if not importlib.util.find_spec("numba"):
        raise NoNumbaError(
            "this needs numba, which is not installed: install wordle-trees again, which brings it. "
            "On an Intel Mac, do so under Python 3.13 or earlier, as numba is not made for later ones there"
        )

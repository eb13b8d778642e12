"""Every strategy, by name. To add a heuristic, write its function and give it a line here.

Functions are named, not imported, so that `--help` and a mistyped flag need not wait for numba.
"""

import pkgutil
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from player.errors import InputError

if TYPE_CHECKING:
    from treebuilder.kernels.state import Array
    from treebuilder.puzzle.puzzle import Position, Puzzle

SEARCHES = ("optimal", "daily")  # these have no scoring function: see search/
# Each one's scoring function, as FILE:FUNCTION in this folder. A second function, if there is one,
# says where it guesses only candidates: see Heuristic.
HEURISTICS = {
    "entropy": "groups:entropy",
    "minimax": "groups:minimax",
    "frequency": "letters:frequency",
    "hybrid": "letters:hybrid",
    "letter-count": "letters:letter_count letters:always",
    "letter-gain": "letters:letter_gain letters:knows_enough_letters",
    "greedy": "letters:greedy letters:always",
    "half-split": "letters:half_split",
    "vowel-bias": "letters:vowel_bias letters:always",
    "most-parts": "groups:most_parts",
    "expected-size": "groups:expected_size",
}
NAMES = (*SEARCHES, *HEURISTICS)
CUSTOM_PREFIX = "custom:"  # a tree records a user's own function as this and the function's name


class Heuristic(NamedTuple):
    # Takes the numbers of some guesses, and returns a score for each. The highest is played.
    score: Callable[["Puzzle", "Position", "Array"], "Array"]
    # Where this is true of a position, a word that cannot win is played only to save the game.
    guesses_only_candidates: Callable[["Position"], bool] | None = None


def heuristic_named(name: str) -> Heuristic | None:
    """None for a search.

    >>> heuristic_named("entropy").score.__name__, heuristic_named("optimal")
    ('entropy', None)
    """
    if name in SEARCHES:
        return None
    if name not in HEURISTICS:
        raise InputError(f"no strategy is named {name!r}: choose from {', '.join(NAMES)}")
    return Heuristic(
        *(pkgutil.resolve_name(f"{__package__}.{part}") for part in HEURISTICS[name].split())
    )


def is_heuristic(name: str) -> bool:
    """Whether a tree that records this strategy was built by scoring guesses.

    >>> [is_heuristic(name) for name in ("entropy", "custom:mine", "optimal", "imported")]
    [True, True, False, False]
    """
    return name in HEURISTICS or name.startswith(CUSTOM_PREFIX)

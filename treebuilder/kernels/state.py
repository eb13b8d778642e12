"""What the kernels share with their callers."""

from typing import Any, NamedTuple, TypeAlias

from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]

# The two measures of a tree. Each is a sum over the candidates, by weight.
TOTAL = 0  # their guesses, in a tree that has the least LOSS
LOSS = 1  # 1 for each that is found too late

IMPOSSIBLE = 1 << 42  # a cost above any real one; thousands of them still fit an int64
UNLIMITED = 1 << 20  # more guesses than any tree takes
NO_GUESS = -1

NORMAL, HARD, STRICT = range(3)
FALSE, TRUE = 1, 2  # what a pattern has shown of a fact; 0 if nothing that binds later guesses


class Goal(NamedTuple):
    """What is minimised. Guesses count from the present position, and within ≤ depth.

    Goal(TOTAL, 6, 6)            the least total, with every word found within six
    Goal(TOTAL, 3, 6)            the most found within three and then the least total, inside six
    Goal(TOTAL, 6, UNLIMITED)    as few as can be over six, and then the least total
    Goal(LOSS, 6, UNLIMITED)     just how few that is
    """

    measure: int
    within: int  # a word that takes more guesses than this is lost
    depth: int  # no word may take more than this


class Effort(NamedTuple):
    """How hard the search tries. Only a set that tries every guess has a proven cost."""

    exact_size: int  # sets up to this size try every guess
    beam: int  # larger sets try this many guesses,
    reach: int  # or up to this many in looking for one that loses no word

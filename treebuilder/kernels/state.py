"""The constants that the kernels share with their callers."""

from typing import Any, TypeAlias

from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]

# The goals that a search can have. Each is a sum over the candidates, by weight, to be minimised.
TOTAL = 0  # guesses, where no word may go past the depth limit: the one goal of the proof
LOSS = 1  # words that go past the depth limit
SAFEST_TOTAL = 2  # guesses, among the trees with the least LOSS

IMPOSSIBLE = 1 << 42  # a cost above any real one; thousands of them still fit an int64
NO_GUESS = -1

NORMAL, HARD, STRICT = range(3)
FALSE, TRUE = 1, 2  # what a pattern has shown of a fact; 0 if nothing that binds later guesses

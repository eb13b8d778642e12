"""Judging every guess of a pool at a glance, by how it groups the candidates.

A candidate's *rivals* under a guess are the earlier candidates that show the same pattern. With the
likeliest first, a word that has none is the next guess, and the more it has the longer it waits.
"""

import functools
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from player.advice.constants import ONE_GUESS
from player.advice.guesses import Array


@functools.lru_cache(1 << 12)
def delay(rivals: int) -> int:
    """About how much later a word is found than one with no rivals.

    That is one guess, and a quarter more each time that the rivals double.

    >>> [delay(rivals) / ONE_GUESS for rivals in (0, 1, 2, 16)]
    [0.0, 1.0, 1.25, 2.0]
    """
    return ONE_GUESS + (rivals**16).bit_length() - 1 if rivals else 0


DELAYS = bytes(map(delay, range(256)))  # rivals are counted in bytes, so a table has fewer rows


def count_rivals(table: Array) -> Array:
    """[candidate, guess] -> its rivals, from [candidate, guess] -> pattern."""
    rivals = np.zeros(table.shape, np.uint8)
    for row in range(1, len(table)):
        np.add.reduce((table[:row] == table[row]).view(np.uint8), out=rivals[row])
    return rivals


def weighted_sum(rows: Array, weights: Sequence[int]) -> Array:
    """[guess] -> the sum of its bytes by weight. A run of equal weights needs one multiplication."""
    total = np.zeros(rows.shape[1], np.int64)
    start = 0
    for end in range(1, len(weights) + 1):
        if end == len(weights) or weights[end] != weights[start]:
            total += np.add.reduce(rows[start:end], dtype=np.uint16) * np.int64(weights[start])
            start = end
    return total


def looked_up(rivals: Array, values: bytes) -> Array:
    """The value of each count. Translating bytes is three times as quick as numpy's own lookup."""
    return np.frombuffer(rivals.tobytes().translate(values), np.uint8).reshape(rivals.shape)


def lowest(scores: NDArray[Any], count: int) -> list[int]:
    """The places of the lowest scores, in order. A tie goes to the earlier place."""
    if count == 1:
        return [int(scores.argmin())]
    limit = np.partition(scores, count)[count] if count < len(scores) else scores.max()
    places = np.flatnonzero(scores <= limit)
    return list(map(int, places[np.argsort(scores[places], kind="stable")[:count]]))

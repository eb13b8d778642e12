"""A queue of guesses, lowest score first and then lowest number: a binary heap of integers."""

from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.state import Array

GUESS_BITS = 20


@inlined
def ranked(score: int, guess: int) -> int:
    """One integer that sorts as the pair does.

    >>> score_and_guess.py_func(min(ranked.py_func(8, 1), ranked.py_func(7, 900)))
    (7, 900)
    """
    return score << GUESS_BITS | guess


@inlined
def score_and_guess(entry: int) -> tuple[int, int]:
    return entry >> GUESS_BITS, entry & ((1 << GUESS_BITS) - 1)


@inlined
def sift_down(heap: Array, size: int, place: int) -> None:
    entry = heap[place]
    while 2 * place + 1 < size:
        child = 2 * place + 1
        child += child + 1 < size and heap[child + 1] < heap[child]
        if heap[child] >= entry:
            break
        heap[place] = heap[child]
        place = child
    heap[place] = entry


@helper
def heapify(heap: Array, size: int) -> None:
    for place in range(size // 2 - 1, -1, -1):
        sift_down(heap, size, place)


@helper
def pop(heap: Array, size: int) -> tuple[int, int]:
    """Take the first (score, guess) off a heap, which is then one shorter."""
    first = heap[0]
    heap[0] = heap[size - 1]
    sift_down(heap, size - 1, 0)
    return score_and_guess(first)

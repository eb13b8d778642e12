"""A queue of guesses: integers that each hold a score and a guess, lowest score first."""

from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.state import Array

GUESS_BITS = 20
LEAST_DIGIT_BITS, MOST_DIGIT_BITS = 4, 11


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


@helper
def sort_by_score(entries: Array, queue: Array, starts: Array) -> None:
    """Put entries in the queue, equal scores in their present order. It spoils `entries`.

    This is a radix sort. Scores that come from counting lie so close that one pass will do.
    """
    least = most = score_and_guess(entries[0])[0] if len(entries) else 0
    for entry in entries:
        least, most = min(least, entry >> GUESS_BITS), max(most, entry >> GUESS_BITS)
    bits, shift = LEAST_DIGIT_BITS, 0
    while bits < MOST_DIGIT_BITS and 1 << bits < len(entries):
        bits += 1
    while True:
        mask = (1 << bits) - 1
        digits = min((most - least) >> shift, mask) + 1
        for digit in range(digits + 1):
            starts[digit] = 0
        for entry in entries:
            starts[(((entry >> GUESS_BITS) - least) >> shift & mask) + 1] += 1
        for digit in range(digits):
            starts[digit + 1] += starts[digit]
        for entry in entries:
            digit = ((entry >> GUESS_BITS) - least) >> shift & mask
            queue[starts[digit]] = entry
            starts[digit] += 1
        shift += bits
        if (most - least) >> shift == 0:
            return
        for place in range(len(entries)):
            entries[place] = queue[place]

"""Which words must not be lost.

A word's *stake* is what losing it costs: its weight, unless the word is *protected*. Protected words
share one stake, larger than any other. The search for the least loss is the usual search, given
stakes for weights and the candidates in order of stake.

A search's *guarded* words are those whose loss comes before its goal. It first finds the least that
they must lose, and then tries only guesses that lose no more.
"""

from treebuilder.kernels.beam.state import Beam
from treebuilder.kernels.machine.jit import helper, inlined, pasted
from treebuilder.kernels.state import IMPOSSIBLE, LOSS, NO_GUESS, TOTAL, Array


@inlined
def highest_stake(beam: Beam, candidates: Array) -> int:
    highest = 0
    for candidate in candidates:
        highest = max(highest, beam.weights[LOSS, candidate])
    return highest


@pasted
def list_guarded(
    beam: Beam, level: int, candidates: Array, goal: int, depth: int, only: int
) -> Array:
    """The guarded words, in order of stake.

    For SAFEST_TOTAL that is all the candidates. For LOSS it is the protected ones among others: a
    beam that weighed them all at once would be led astray by the many light words. With two guesses
    left the loss is found exactly, so only stakes that are outweighed need the guard.
    """
    guarded: Array = beam.space.guarded[level]
    stakes, count = beam.weights[LOSS], 0
    if goal == TOTAL or only != NO_GUESS or depth < 2:
        return guarded[:0]
    for candidate in candidates:
        if stakes[candidate] == beam.protected_stake:
            guarded[count] = candidate
            count += 1
    if goal == LOSS:
        is_needed = depth > 2 or is_outweighed(beam, candidates)
        return guarded[: count if is_needed and count < len(candidates) else 0]
    for candidate in candidates:
        if stakes[candidate] != beam.protected_stake:
            guarded[count] = candidate
            count += 1
    return guarded[:count]


@helper
def is_outweighed(beam: Beam, words: Array) -> bool:
    """Whether a protected word is among others whose stakes together match its own."""
    others, has_protected = 0, False
    for word in words:
        stake = beam.weights[LOSS, word]
        has_protected |= stake == beam.protected_stake
        others += stake if stake != beam.protected_stake else 0
    return has_protected and others >= beam.protected_stake


@pasted
def protected_if_outweighed(beam: Beam, guarded: Array, least_loss: int) -> Array:
    """The protected words, if a guess could lose more of them and still lose no more in all."""
    count = 0
    if beam.protected_stake <= least_loss < IMPOSSIBLE and is_outweighed(beam, guarded):
        while beam.weights[LOSS, guarded[count]] == beam.protected_stake:
            count += 1
    return guarded[:count]

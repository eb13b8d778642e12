"""Which words must not be lost.

A word's *stake* is what losing it costs: its weight, unless the word is *protected*. Protected words
share one stake, larger than any other. The search for the least loss is the usual search, given
stakes for weights and the candidates in order of stake.

A search's *guarded* words are those whose loss comes before its own measure. It first finds the least
that they must lose, and then tries only guesses that lose no more.
"""

from typing import NamedTuple

from treebuilder.kernels.machine.jit import helper, inlined, pasted
from treebuilder.kernels.proof.state import Search
from treebuilder.kernels.proof.terms import weight_of
from treebuilder.kernels.state import IMPOSSIBLE, LOSS, NO_GUESS, Array, Goal


class Guard(NamedTuple):
    losing: Goal
    words: Array
    least_loss: int
    protected: Array  # those among the words that need a guard of their own,
    least_protected: int  # and their least loss
    safest: int  # a guess that loses no more than that


@inlined
def stake_of(search: Search, word: int) -> int:
    return weight_of(search.terms.weights[LOSS], word)


@inlined
def is_protected(search: Search, word: int) -> bool:
    return stake_of(search, word) == search.terms.protected_stake


@inlined
def is_last_chance(goal: Goal, size: int) -> bool:
    """Whether only this guess can still win in time, and any candidate will keep to the depth."""
    return goal.within == 1 and size <= goal.depth


@pasted
def list_guarded(search: Search, level: int, candidates: Array, goal: Goal, only: int) -> Array:
    """The guarded words, in order of stake."""
    guarded: Array = search.levels.guarded[level]
    may_lose = 0 < goal.within < goal.depth and not is_last_chance(goal, len(candidates))
    has_choice = may_lose and only == NO_GUESS
    return guarded[: fill_guarded(search, candidates, goal, guarded) if has_choice else 0]


@helper
def fill_guarded(search: Search, candidates: Array, goal: Goal, guarded: Array) -> int:
    """A TOTAL guards all the candidates, and a LOSS only the protected ones among others.

    A beam that weighed them all at once would be led astray by the many light words. With two guesses
    left the loss is found exactly, so only stakes that are outweighed need the guard.
    """
    count = 0
    for candidate in candidates:
        if is_protected(search, candidate):
            guarded[count] = candidate
            count += 1
    if goal.measure == LOSS:
        is_needed = goal.within > 2 or is_outweighed(search, candidates)
        return count if is_needed and count < len(candidates) else 0
    for candidate in candidates:
        if not is_protected(search, candidate):
            guarded[count] = candidate
            count += 1
    return count


@helper
def is_outweighed(search: Search, words: Array) -> bool:
    """Whether a protected word is among others whose stakes together match its own."""
    others, has_protected = 0, False
    for word in words:
        has_protected |= is_protected(search, word)
        others += 0 if is_protected(search, word) else stake_of(search, word)
    return has_protected and others >= search.terms.protected_stake


@pasted
def protected_if_outweighed(search: Search, guarded: Array, least_loss: int) -> Array:
    """The protected words, if a guess could lose more of them and still lose no more in all."""
    count = 0
    if search.terms.protected_stake <= least_loss < IMPOSSIBLE and is_outweighed(search, guarded):
        while is_protected(search, guarded[count]):
            count += 1
    return guarded[:count]

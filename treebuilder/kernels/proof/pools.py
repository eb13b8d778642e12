"""How the mode shrinks the pool.

Hard mode binds later guesses to the facts found true; strict mode also to those found false.
"""

from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.machine.lanes import copy, has_bit, keep_bits
from treebuilder.kernels.state import FALSE, HARD, NORMAL, STRICT, TRUE
from treebuilder.kernels.workspace import Key, Pool, Search


@inlined
def binds(search: Search, truth: bool) -> bool:
    mode = search.lexicon.mode
    return mode == STRICT or (mode == HARD and truth)


@inlined
def pool_after(search: Search, pool: Pool, level: int, guess: int, answer: int) -> Pool:
    """The pool once a guess has shown the pattern that it shows for this answer."""
    return pool if search.lexicon.mode == NORMAL else bound_by(search, pool, level, guess, answer)


@helper
def bound_by(search: Search, pool: Pool, level: int, guess: int, answer: int) -> Pool:
    allowed = copy(pool.open, search.levels.child_open[level])
    known = copy(pool.known, search.levels.child_known[level])
    for fact in search.lexicon.facts[guess]:
        truth = has_bit(search.lexicon.holds[fact], answer)
        if binds(search, truth) and not known[fact]:
            known[fact] = TRUE if truth else FALSE
            keep_bits(allowed, pool.table.holds[fact], truth)
    key = key_after(search, pool, guess, answer)
    return Pool(pool.table, allowed, known, key, pool.ceilings, pool.most_groups)


@inlined
def key_after(search: Search, pool: Pool, guess: int, answer: int) -> Key:
    """The key of the pool that `pool_after` would give."""
    lexicon, (key, check) = search.lexicon, pool.key
    if lexicon.mode != NORMAL:
        for fact in lexicon.facts[guess]:
            truth = has_bit(lexicon.holds[fact], answer)
            if binds(search, truth) and not pool.known[fact]:
                key += lexicon.fact_keys[fact, int(truth), 0]
                check += lexicon.fact_keys[fact, int(truth), 1]
    return key, check

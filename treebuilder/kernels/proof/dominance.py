"""Dropping the guesses that cannot be better than another.

A fact is *live* if it is true of some candidates and false of others. A guess whose live facts another
guess also tests tells no more than that one, here or in any subset, so unless it can win it is never
better. In hard mode, learning more also leaves fewer guesses, so only *twins* go: guesses that differ
just in facts true of no candidate, which can never bind. In strict mode those bind too, so none go.
"""

from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.machine.lanes import (
    list_bits,
)
from treebuilder.kernels.scoring.facts import count_facts, keep_widest
from treebuilder.kernels.scoring.tables import narrowed
from treebuilder.kernels.state import HARD, STRICT, Array
from treebuilder.kernels.workspace import Pool, Search


@inlined
def without_dominated(search: Search, pool: Pool, level: int, candidates: Array) -> Pool:
    """The pool less its dominated guesses, if the set at this level may still narrow it."""
    progress = search.levels.progress[level]
    if not progress.may_narrow:
        return pool
    progress.may_narrow = False
    return narrowed(search, pool, level, candidates, undominated(search, pool, candidates))


@helper
def undominated(search: Search, pool: Pool, candidates: Array) -> Array:
    """The columns that are worth keeping."""
    columns: Array = list_bits(pool.open, search.dominance.columns)
    if search.lexicon.mode == STRICT:
        return columns
    is_live, twins_only = count_facts(search, candidates), search.lexicon.mode == HARD
    for fact, true_of in enumerate(is_live):
        # Twins must agree even on facts true of all, which can bind, so for them those count as live.
        is_live[fact] = true_of > 0 and (twins_only or true_of < len(candidates))
    return keep_widest(search, pool.table.words, columns, is_live, twins_only)

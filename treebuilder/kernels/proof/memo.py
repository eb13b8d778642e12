"""The memo: what was shown of a set stays true, if it comes up again with the same goal and pool.

A question's key is the sum of 128 random bits for each candidate, for each fact that binds the pool,
and for its goal. The proof assumes that no two keys collide: with a billion entries the chance is
under 10⁻²⁰. The memo may forget an entry, which only costs time.
"""

from treebuilder.kernels.machine.hashtable import find, put
from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.state import IMPOSSIBLE, Array, Goal
from treebuilder.kernels.workspace import (
    BY_SIZE,
    SETTLED,
    STOP,
    Group,
    Key,
    Pool,
    Search,
)

FINISHING = 2  # the question of finishing.py, numbered after the measures: 0 or IMPOSSIBLE
CAPPING = 3  # and of caps.py


@inlined
def set_key(search: Search, group: Group, pool_key: Key, members: Array, goal: Goal) -> None:
    lexicon = search.lexicon
    # A best tree is never deeper than it has candidates, so all greater limits are alike.
    most = min(len(members), lexicon.goal_keys.shape[1] - 1)
    within, depth = min(goal.within, most), min(goal.depth, most)
    key = pool_key[0] + lexicon.goal_keys[goal.measure, within, depth, 0]
    check = pool_key[1] + lexicon.goal_keys[goal.measure, within, depth, 1]
    word_keys = lexicon.word_keys
    for member in members:
        key += word_keys[member, 0]
        check += word_keys[member, 1]
    group.key, group.check = key, check


@inlined
def recall(search: Search, group: Group) -> int:
    """Raise a group's bound and stage to what the memo knows. Returns the bound's rise."""
    (bound, stage), before = find(search.memo, group), group.bound
    group.bound, group.stage = max(before, bound), max(group.stage, stage)
    return int(group.bound - before)


@helper
def remember(search: Search, group: Group) -> None:
    """Store a group's bound and stage, unless the search was stopped and they mean nothing."""
    if not search.signals[STOP]:
        put(search.memo, group)


@inlined
def finishing_question(search: Search, pool: Pool, candidates: Array, depth: int) -> Group:
    question = search.scratch.question[0]
    question.size, question.bound, question.stage = len(candidates), 0, BY_SIZE
    set_key(search, question, pool.key, candidates, Goal(FINISHING, depth, depth))
    return question


@helper
def recall_finishing(
    search: Search, pool: Pool, candidates: Array, depth: int
) -> tuple[bool, bool]:
    """Whether the memo knows if the candidates can be finished in time, and whether they can."""
    question = finishing_question(search, pool, candidates, depth)
    recall(search, question)
    return question.stage == SETTLED, question.bound == 0


@helper
def remember_finishing(
    search: Search, pool: Pool, candidates: Array, depth: int, finishes: bool
) -> None:
    question = finishing_question(search, pool, candidates, depth)
    question.bound, question.stage = 0 if finishes else IMPOSSIBLE, SETTLED
    remember(search, question)

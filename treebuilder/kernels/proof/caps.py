"""Caps on the merit of a group, which the guesses of one large set share.

A group is the candidates that give the same replies to a guess's facts. *Widen* it by forgetting some
of those replies, such as "no" to "is there a k?". That adds few words, and the groups of many other
guesses widen to the very same set. No guess has more merit in a group than in a set that holds it,
and fewer replies bind the pool less. So the best merit in the widened set is a *cap*, and the group's
n words total at least 3n − cap (see bounds.py).

Likewise, no guess makes more groups of the group than it made of the widened set. Those counts are
kept for a while, as *ceilings*, so that few guesses need be counted in the group itself.

All that holds whichever replies are forgotten. order/widening.py chooses them, and says when a cap
is worth counting. The memo keeps the caps, as negative numbers, since its bounds only ever rise.
"""

import numpy as np

from treebuilder.kernels.goals import no_weights, weights_for
from treebuilder.kernels.machine.hashtable import prefetch_entry
from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.machine.lanes import (
    LANES,
    bit_count,
    copy,
    fill,
    has_bit,
    keep_bits,
    list_bits,
    lowest_bit,
    set_bit,
    without_lowest_bit,
)
from treebuilder.kernels.machine.queue import score_and_guess
from treebuilder.kernels.order.widening import GRADES, choose_facts, choose_replies, price
from treebuilder.kernels.proof.memo import CAPPING, recall, remember, set_key
from treebuilder.kernels.proof.pools import binds
from treebuilder.kernels.scoring.ceilings import last_ceilings
from treebuilder.kernels.scoring.merits import best_merit
from treebuilder.kernels.scoring.tallies import ONE_WORD, tally_groups
from treebuilder.kernels.state import IMPOSSIBLE, TOTAL, Array, Goal
from treebuilder.kernels.workspace import Capped, Pool, Search

RULED_OUT = -1  # takes a guess's place in the queue, and reads as a bound that ends nothing
UNASKED, OWING, COUNTED = range(3)  # the stages of a cap in the memo


@inlined
def caps_apply(search: Search, candidates: Array, goal: Goal) -> bool:
    is_plain = goal.measure == TOTAL and len(weights_for(search, goal)) == 0
    is_large = search.tuning.screen_from <= len(candidates) < ONE_WORD
    # A group of avoided words may guess one of them, though a wider set may not. They come last.
    has_one_pool = search.terms.subsets_are_easier and search.terms.is_playable[candidates[-1]]
    return bool(is_plain and is_large and has_one_pool)


@helper
def screen(
    search: Search, pool: Pool, level: int, candidates: Array, queue: Array, cutoff: int
) -> int:
    """Mark those of the next 64 guesses that cannot beat the cutoff. Returns how far it looked.

    A guess's own bound allows each group of n words a total of 2n − 1, as if its merit were n + 1.
    So that bound rises by as much as each cap lies under n + 1.
    """
    space, lanes, looked_at = search.tallying, 0, 0
    if not search.levels.progress[level].screened:
        prepare_caps(search, pool, level, candidates)
    while lanes < LANES and looked_at < len(queue):
        column = pool.table.column_of[score_and_guess(queue[looked_at])[1]]
        space.places[lanes], space.columns[lanes] = looked_at, column
        lanes, looked_at = lanes + (column >= 0), looked_at + 1
    tally_groups(search, pool, candidates, space.columns[:lanes])
    for lane, place in enumerate(space.places[:lanes]):
        _, guess = score_and_guess(queue[place])
        can_win = guess <= candidates[-1] and has_bit(search.caps.whole[level], guess)
        bound = 3 * len(candidates) - space.all_groups[lane] - can_win
        groups = space.groups[lane, : space.large_groups[lane]]
        for group in groups:
            group.cap = min(group.size, pool.most_groups) + 1
            bound += group.size + 1 - group.cap
        if bound >= cutoff or caps_make_up(search, pool, level, guess, groups, cutoff - bound):
            queue[place] = RULED_OUT
    return looked_at


@helper
def caps_make_up(
    search: Search, pool: Pool, level: int, guess: int, groups: Array, lacking: int
) -> bool:
    """Whether the caps of a guess's groups raise its bound by all that it lacks of the cutoff."""
    note_replies(search, guess, groups)
    for grade in range(GRADES):
        if lacking > 0:
            lacking -= recall_caps(search, level, grade, guess, groups)
        for group in groups:
            if lacking > 0 and group.stage != COUNTED:
                lacking -= pay_for_cap(search, pool, level, grade, guess, group)
    return lacking <= 0


@helper
def raise_to_caps(search: Search, level: int, guess: int, groups: Array) -> int:
    """A guess that got through keeps what the caps showed of its groups. Returns the whole rise."""
    capped, count, rise = search.tallying.groups[0], 0, 0
    for group in groups:
        if group.size >= search.tuning.cap_from:
            capped[count].member = search.levels.members[level, group.start]
            capped[count].cap = 3 * group.size - group.bound
            count += 1
    note_replies(search, guess, capped[:count])
    for grade in range(GRADES):
        rise += recall_caps(search, level, grade, guess, capped[:count])
    for index in range(count):  # the large groups come first
        groups[index].bound = 3 * groups[index].size - capped[index].cap
    return rise


@helper
def prepare_caps(search: Search, pool: Pool, level: int, candidates: Array) -> None:
    """Note what widening needs to know of the set at this level."""
    caps = search.caps
    set_key(search, caps.whole_key[level], pool.key, candidates, Goal(CAPPING, 0, 0))
    fill(caps.whole[level], 0)
    for candidate in candidates:
        set_bit(caps.whole[level], candidate)
    choose_facts(search, level, candidates)


@inlined
def note_replies(search: Search, guess: int, groups: Array) -> None:
    facts, holds = search.lexicon.facts[guess], search.lexicon.holds
    for group in groups:
        replies = 0
        for index, fact in enumerate(facts):
            replies |= int(has_bit(holds[fact], group.member)) << index
        group.replies = replies


@helper
def recall_caps(search: Search, level: int, grade: int, guess: int, groups: Array) -> int:
    """Lower the caps of a guess's groups to those in the memo. Returns by how much, in all."""
    choose_replies(search, level, grade, guess, groups)
    for group in groups:
        set_widened_key(search, level, guess, group)
        prefetch_entry(search.memo, group)
    lowered = 0
    for group in groups:
        group.bound, group.stage = -IMPOSSIBLE, UNASKED
        recall(search, group)
        lowered += lower_cap(group)
    return lowered


@inlined
def set_widened_key(search: Search, level: int, guess: int, group: Capped) -> None:
    whole, facts = search.caps.whole_key[level], search.lexicon.facts[guess]
    key, check, waiting = whole.key, whole.check, np.uint64(group.kept)
    while waiting:
        index, waiting = lowest_bit(waiting), without_lowest_bit(waiting)
        key += search.lexicon.fact_keys[facts[index], group.replies >> index & 1, 0]
        check += search.lexicon.fact_keys[facts[index], group.replies >> index & 1, 1]
    group.key, group.check = key, check


@inlined
def lower_cap(group: Capped) -> int:
    lowered: int = max(group.cap + group.bound, 0) if group.stage == COUNTED else 0
    group.cap -= lowered
    return lowered


@helper
def pay_for_cap(
    search: Search, pool: Pool, level: int, grade: int, guess: int, group: Capped
) -> int:
    """Pay towards a missing cap, and count it once it is paid for. Returns how much the group's fell.

    Until then, the memo's entry holds what is still owed.
    """
    if group.stage == UNASKED:
        size = 0
        for mask in widen(search, pool, level, guess, group)[0]:
            size += bit_count(mask)
        group.bound, group.stage = -price(size), OWING
    group.bound += group.size
    if group.bound >= 0:
        bits, their_pool = widen(search, pool, level, guess, group)
        words = list_bits(bits, search.caps.widened_words)
        their_pool = with_wider_ceilings(search, their_pool, level, grade, guess, group.member)
        cap, _ = best_merit(search, their_pool, words, no_weights(search), 0, True)
        if len(words) >= search.tuning.keep_from:
            shelf = group.key % np.uint64(len(search.caps.owners))
            copy(last_ceilings(search, pool), search.caps.ceilings[shelf])
            owner = search.caps.owners[shelf]
            owner[0], owner[1], owner[2] = group.key, group.check, pool.table.number
        group.bound, group.stage = -cap, COUNTED
    remember(search, group)
    return lower_cap(group)


@helper
def widen(search: Search, pool: Pool, level: int, guess: int, group: Capped) -> tuple[Array, Pool]:
    """Bits of the candidates that give the group's kept replies, and the pool that those leave."""
    bits = copy(search.caps.whole[level], search.caps.widened)
    allowed = copy(pool.open, search.levels.child_open[level])
    for index, fact in enumerate(search.lexicon.facts[guess]):
        if group.kept >> index & 1:
            truth = bool(group.replies >> index & 1)
            keep_bits(bits, search.lexicon.holds[fact], truth)
            if binds(search, truth):
                keep_bits(allowed, pool.table.holds[fact], truth)
    return bits, Pool(pool.table, allowed, pool.known, pool.key, pool.ceilings, pool.most_groups)


@helper
def with_wider_ceilings(
    search: Search, pool: Pool, level: int, grades: int, guess: int, member: int
) -> Pool:
    """The pool for a member's group, with the ceilings of its tightest widened set that has some."""
    caps, ceilings = search.caps, pool.ceilings
    group = caps.question[0]
    group.member = member
    note_replies(search, guess, caps.question)
    for grade in range(grades):
        choose_replies(search, level, grade, guess, caps.question)
        set_widened_key(search, level, guess, group)
        shelf = group.key % np.uint64(len(caps.owners))
        owner = caps.owners[shelf]
        if owner[0] == group.key and owner[1] == group.check and owner[2] == pool.table.number:
            ceilings = caps.ceilings[shelf]
    return Pool(pool.table, pool.open, pool.known, pool.key, ceilings, pool.most_groups)

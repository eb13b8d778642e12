"""Caps on the merit of a group, which the guesses of one large set share.

A group is the candidates that give the same replies to a guess's facts. *Widen* it by forgetting each
"no" to a fact that is seldom true, such as "is there a k?". That adds few words, and the groups of
many other guesses widen to the very same set. No guess has more merit in a group than in a set that
holds it. So the best merit in the widened set is a *cap*, and the group's n words total at least
3n − cap (see bounds.py).

The more is forgotten, the more groups share a cap and the looser it is, so caps come in two *grades*.

A cap is dear to count, and many are wanted only once. So each has a *price*. A group that wants it
pays its own size towards that, and the cap is counted when all is paid. The memo keeps what is still
owed, and later the cap. Its bounds only ever rise, so both are stored as negative numbers.
"""

import numpy as np

from treebuilder.kernels.goals import no_weights
from treebuilder.kernels.machine.jit import helper, inlined, int64
from treebuilder.kernels.machine.lanes import (
    bit_count,
    has_bit,
    list_bits,
    lowest_bit,
    set_bit,
    without_lowest_bit,
)
from treebuilder.kernels.proof.memo import CAPPING, prefetch_entry, recall, remember, set_key
from treebuilder.kernels.scoring.ceilings import count_facts
from treebuilder.kernels.scoring.merits import BEST, scan
from treebuilder.kernels.state import IMPOSSIBLE, Array, Goal
from treebuilder.kernels.workspace import COUNTED, FRESH, GLANCED, Capped, Pool, Search

SELDOM = (0.45, 0.27)  # for each grade: a fact that is true of a smaller part of the set
GRADES = len(SELDOM)


@helper
def prepare_caps(search: Search, pool: Pool, level: int, candidates: Array) -> None:
    """Note what widening needs to know of the set at this level."""
    caps, capping = search.caps, Goal(CAPPING, 0, 0)
    set_key(search, caps.whole_key[level], pool.key, candidates, capping)
    caps.whole[level] = 0
    for candidate in candidates:
        set_bit(caps.whole[level], candidate)
    count_facts(search, candidates)
    for fact, true_of in enumerate(search.scratch.fact_counts):
        is_live = 0 < true_of < len(candidates)  # a reply that all give would only vary the key
        caps.keeps_yes[level, fact] = is_live
        for grade, seldom in enumerate(SELDOM):
            caps.keeps_no[level, grade, fact] = is_live and true_of >= seldom * len(candidates)


@inlined
def note_replies(search: Search, guess: int, group: Capped) -> None:
    facts, replies = search.lexicon.facts, 0
    for index in range(facts.shape[1]):
        replies |= int64(has_bit(search.lexicon.holds[facts[guess, index]], group.member)) << index
    group.replies = replies


@helper
def recall_caps(search: Search, level: int, grade: int, guess: int, groups: Array) -> int:
    """Lower the caps of a guess's groups to those in the memo. Returns by how much, in all."""
    caps, facts = search.caps, search.lexicon.facts[guess]
    keeps_yes = keeps_no = 0
    for index, fact in enumerate(facts):
        keeps_yes |= int64(caps.keeps_yes[level, fact]) << index
        keeps_no |= int64(caps.keeps_no[level, grade, fact]) << index
    for group in groups:
        noes = ~group.replies & ((1 << len(facts)) - 1)
        # Facts of place come first, and then of copies. An absent letter is in no place anyway.
        implied = noes >> (len(facts) // 2)
        group.kept = (group.replies & keeps_yes) | (noes & keeps_no & ~implied)
        set_widened_key(search, level, facts, group)
        prefetch_entry(search, group)
    lowered = 0
    for group in groups:
        group.bound, group.stage = -IMPOSSIBLE, FRESH
        recall(search, group)
        lowered += lower_cap(group)
    return lowered


@inlined
def set_widened_key(search: Search, level: int, facts: Array, group: Capped) -> None:
    whole, fact_keys = search.caps.whole_key[level], search.lexicon.fact_keys
    key, check, waiting = whole.key, whole.check, np.uint64(group.kept)
    while waiting:
        index, waiting = lowest_bit(waiting), without_lowest_bit(waiting)
        key += fact_keys[facts[index], group.replies >> index & 1, 0]
        check += fact_keys[facts[index], group.replies >> index & 1, 1]
    group.key, group.check = key, check


@inlined
def lower_cap(group: Capped) -> int:
    lowered: int = max(group.cap + group.bound, 0) if group.stage == COUNTED else 0
    group.cap -= lowered
    return lowered


@helper
def pay_for_cap(search: Search, pool: Pool, level: int, guess: int, group: Capped) -> int:
    """After `recall_caps`: pay towards a cap that was missing. Returns how much the group's fell."""
    if group.stage == COUNTED:
        return 0
    if group.stage == FRESH:
        size = 0
        for mask in widened(search, level, guess, group):
            size += bit_count(mask)
        group.bound, group.stage = -price(size), GLANCED
    group.bound += group.size
    if group.bound >= 0:
        words = search.caps.widened_words
        words = words[: list_bits(widened(search, level, guess, group), words)]
        _, cap = scan(search, pool, words, no_weights(search), 0, 1, BEST)
        group.bound, group.stage = -cap, COUNTED
    remember(search, group)
    return lower_cap(group)


@inlined
def price(size: int) -> int:
    """The larger a set, the more guesses its ceilings let through, and the dearer each is to count.

    >>> price.py_func(50), price.py_func(1000)
    (125, 12000)
    """
    return 2 * size + size * size // 100


@inlined
def widened(search: Search, level: int, guess: int, group: Capped) -> Array:
    """Bits of the candidates that give those of the group's replies that are kept."""
    bits, whole = search.caps.widened, search.caps.whole[level]
    for place in range(len(bits)):
        bits[place] = whole[place]
    for index, fact in enumerate(search.lexicon.facts[guess]):
        if group.kept >> index & 1:
            holds = search.lexicon.holds[fact]
            flip = np.uint64(0) if group.replies >> index & 1 else ~np.uint64(0)
            for place in range(len(bits)):
                bits[place] &= holds[place] ^ flip
    return bits

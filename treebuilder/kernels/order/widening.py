"""Which replies a widened group keeps (see proof/caps.py), and when its cap is worth counting.

It forgets each "no" to a fact that is seldom true. The more it forgets, the more groups share a cap
and the looser that is, so caps come in *grades*, the loosest first.

Many caps are wanted only once. So each has a *price*. A group that wants it pays its own size towards
that, and the cap is counted when all is paid.
"""

from treebuilder.kernels.machine.jit import inlined
from treebuilder.kernels.scoring.facts import count_facts
from treebuilder.kernels.state import Array
from treebuilder.kernels.workspace import Search

SELDOM = (0.45, 0.27)  # for each grade: a fact that is true of a smaller part of the set
GRADES = len(SELDOM)


@inlined
def choose_facts(search: Search, level: int, candidates: Array) -> None:
    caps = search.caps
    for fact, true_of in enumerate(count_facts(search, candidates)):
        is_live = 0 < true_of < len(candidates)  # a reply that all give would only vary the key
        caps.keeps_yes[level, fact] = is_live
        for grade, seldom in enumerate(SELDOM):
            caps.keeps_no[level, grade, fact] = is_live and true_of >= seldom * len(candidates)


@inlined
def choose_replies(search: Search, level: int, grade: int, guess: int, groups: Array) -> None:
    caps, facts = search.caps, search.lexicon.facts[guess]
    keeps_yes = keeps_no = 0
    for index, fact in enumerate(facts):
        keeps_yes |= int(caps.keeps_yes[level, fact]) << index
        keeps_no |= int(caps.keeps_no[level, grade, fact]) << index
    for group in groups:
        noes = ~group.replies & ((1 << len(facts)) - 1)
        # Facts of place come first, and then of copies. An absent letter is in no place anyway.
        implied = noes >> (len(facts) // 2)
        group.kept = (group.replies & keeps_yes) | (noes & keeps_no & ~implied)


@inlined
def price(size: int) -> int:
    """The larger a set, the more guesses its ceilings let through, and the longer each takes.

    >>> price.py_func(50), price.py_func(1000)
    (125, 12000)
    """
    return 2 * size + size * size // 100

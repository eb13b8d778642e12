"""Which families (see proof/families.py) are tested ahead of their set.

Those are the large ones, and first of all the *suspects*: the families on which the last few guesses
failed.
"""

from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.state import NORMAL, Array
from treebuilder.kernels.workspace import Search

NO_FAMILY = -1


@inlined
def easy_size(search: Search, depth: int) -> int:
    """A family up to this size seldom fails."""
    easy = 2 * depth - 1 if search.lexicon.mode == NORMAL else depth
    return max(easy, search.tuning.family_from - 1)


@helper
def large_families(search: Search, level: int, candidates: Array, depth: int) -> Array:
    """The numbers of those that are worth a test, largest first."""
    families, sizes = search.lexicon.families, search.scratch.family_sizes
    large: Array = search.levels.large_families[level]
    count, easy = 0, easy_size(search, depth)
    if len(candidates) <= easy or depth <= 2:
        return large[:0]
    for candidate in candidates:
        for place in range(families.shape[1]):
            family = families[candidate, place]
            sizes[family] += 1
            if sizes[family] == easy + 1:
                large[count] = family
                count += 1
    for index in range(1, count):  # an insertion sort
        while index and sizes[large[index - 1]] < sizes[large[index]]:
            large[index - 1], large[index] = large[index], large[index - 1]
            index -= 1
    for candidate in candidates:
        for place in range(families.shape[1]):
            sizes[families[candidate, place]] = 0
    return large[:count]


@inlined
def forget_suspects(search: Search, level: int) -> None:
    search.levels.suspects[level, 0] = NO_FAMILY


@helper
def suspect(search: Search, level: int, family: int) -> None:
    """Put a family first among the suspects at this level, which end at the first NO_FAMILY."""
    suspects, moved = search.levels.suspects[level], family
    for index in range(search.tuning.suspects):
        suspects[index], moved = moved, suspects[index]
        if moved == family:
            break

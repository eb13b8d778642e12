"""Finding the families (see finishing.py) within a set. These only choose which subsets to test."""

from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.proof.groups import read_patterns
from treebuilder.kernels.state import NORMAL, Array
from treebuilder.kernels.workspace import Pool, Search

NO_FAMILY = -1
CULPRITS = 6  # kept at each level


@inlined
def easy_size(search: Search, depth: int) -> int:
    """A family up to this size seldom fails, so it is not tested ahead of its set."""
    return 2 * depth - 1 if search.lexicon.mode == NORMAL else depth


@helper
def list_large_families(search: Search, candidates: Array, depth: int, large: Array) -> int:
    """List and count those worth a test, largest first. Leaving one out would only cost time."""
    families, sizes = search.lexicon.families, search.scratch.family_sizes
    count = 0
    easy = easy_size(search, depth)
    if len(candidates) <= easy or depth <= 2 or not search.terms.subsets_are_easier:
        return 0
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
    return count


@helper
def list_members(search: Search, candidates: Array, family: int, members: Array) -> int:
    families, count = search.lexicon.families, 0
    place = family % families.shape[1]  # a family's number tells where its words differ
    for candidate in candidates:
        members[count] = candidate
        count += families[candidate, place] == family
    return count


@helper
def keep_largest_group(search: Search, pool: Pool, words: Array, guess: int) -> int:
    """Move the largest group that a guess makes to the front, and return its size."""
    patterns, sizes = search.scratch.patterns[: len(words)], search.scratch.pattern_sizes
    read_patterns(search, pool, words, guess)
    largest = commonest = count = 0
    for pattern in patterns:
        sizes[pattern] += 1
        if sizes[pattern] > largest:
            largest, commonest = sizes[pattern], pattern
    for row, pattern in enumerate(patterns):
        words[count], sizes[pattern] = words[row], 0
        count += pattern == commonest
    return count


@inlined
def forget_culprits(search: Search, level: int) -> None:
    search.levels.culprits[level, 0] = NO_FAMILY


@helper
def blame(search: Search, level: int, family: int) -> None:
    """Put a family first among the culprits at this level, which end at the first NO_FAMILY."""
    culprits, moved = search.levels.culprits[level], family
    for index in range(len(culprits)):
        culprits[index], moved = moved, culprits[index]
        if moved == family:
            break

"""A *family* is some words that differ in one place only, such as bills, dills and fills.

A guess singles out some words of a family, one to a group, and leaves all the others in one group,
as a word's own letter changes only the colours of that letter. So if no guess makes more than k groups
of a family, none takes more than k − 1 words out of that last group, now or later.
"""

from treebuilder.kernels.goals import no_weights
from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.scoring.merits import best_merit
from treebuilder.kernels.state import NO_GUESS, Array
from treebuilder.kernels.workspace import Pool, Search


@helper
def useful_groups(search: Search, pool: Pool, candidates: Array, depth: int) -> tuple[int, int]:
    """A number of groups that is too few to finish in time; and the most that a guess makes, or 0."""
    size = len(candidates)
    if depth == 2:
        return size - 1, 0
    if not (is_family(search, candidates) and search.terms.subsets_are_easier):
        return 1, 0
    hopeless = 1 + (size - 2) // (depth - 1)  # the most groups for which largest_family < size
    most, guess = best_merit(search, pool, candidates, no_weights(search), hopeless, False)
    if guess == NO_GUESS:
        return size, 0
    # A guess that makes k groups leaves size − k + 1 words together, and with one guess fewer those
    # must be no more than largest_family.
    return max(1, size - largest_family(most, depth - 1)), most


@inlined
def largest_family(most_groups: int, depth: int) -> int:
    """The most words of one family that could be found in time.

    >>> largest_family.py_func(most_groups=5, depth=3)  # four are taken out, and four, and one is left
    9
    """
    return 1 + (most_groups - 1) * (depth - 1)


@inlined
def is_family(search: Search, candidates: Array) -> bool:
    families = search.lexicon.families
    for place in range(families.shape[1]):
        alike = 0
        for candidate in candidates:
            alike += families[candidate, place] == families[candidates[0], place]
        if alike == len(candidates):
            return True
    return False

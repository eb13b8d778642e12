"""In what order a guess's groups are searched, and how far at first.

Showing that a total is somewhat above its bound is far cheaper than finding it. So on the first round,
a group is asked for only its *share* of what the guess lacks to reach the cutoff.
"""

from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.state import IMPOSSIBLE, LOSS, Array, Goal
from treebuilder.kernels.workspace import SETTLED, Group, Search


@inlined
def in_search_order(goal: Goal, groups: Array) -> Array:
    """A lost word hides in the largest group. Totals are cheapest to settle in the smallest."""
    return groups[:: 1 if goal.measure == LOSS else -1]


@helper
def first_target(search: Search, goal: Goal, waiting: Array, enough: int) -> int:
    """How far to search the first of the waiting groups: past its bound, and at most to `enough`.

    A loss is not shared, since showing a small one takes nearly as long as showing a large one.
    """
    group, shares = waiting[0], 1.0
    if goal.measure == LOSS or group.size < search.tuning.share_from or enough >= IMPOSSIBLE:
        return enough
    for other in waiting:
        shares += expected_rise(other)
    share = min((expected_rise(group) + 1) / shares, 1.0)
    return int(group.bound) + 1 + int((enough - group.bound - 1) * share)


@inlined
def expected_rise(group: Group) -> float:
    """A total lies the further above its bound, the more weight that leaves for a third guess."""
    left = group.bound - 2 * group.weight + group.weight / group.size
    return 0.0 if group.stage == SETTLED else max(float(left), 0.0)

"""In what order a guess's groups are searched, and how far. This affects only the time taken."""

from treebuilder.kernels.machine.jit import inlined
from treebuilder.kernels.proof.bounds import room
from treebuilder.kernels.proof.state import SETTLED, Group
from treebuilder.kernels.state import IMPOSSIBLE, LOSS, TOTAL, Array, Goal

SHARING_SIZE = 30  # a smaller group is settled at its first visit


@inlined
def next_target(goal: Goal, groups: Array, visit: int, cost: int, cutoff: int) -> tuple[int, int]:
    """Which group to search next, and the cost past which its search may stop.

    A lost word hides in the largest group, and showing a small loss is nearly as dear as a large one.

    Totals are cheapest to settle in the smallest groups. And showing that a total is somewhat above
    its bound is far cheaper than finding it. So on the first round, a large group is asked for only
    its *share* of what the guess lacks to reach the cutoff. Any target above the bound would be correct.
    """
    turn = visit % len(groups)
    index = turn if goal.measure == LOSS else len(groups) - 1 - turn
    group = groups[index]
    target = room(cutoff, cost - group.bound)
    is_shared = goal.measure == TOTAL and group.size >= SHARING_SIZE and cutoff < IMPOSSIBLE
    if is_shared and visit < len(groups):
        shares = 1.0
        for other in groups[: index + 1]:
            shares += expected_rise(other)
        share = min((expected_rise(group) + 1) / shares, 1.0)
        target = group.bound + 1 + int((cutoff - cost - 1) * share)
    return index, target


@inlined
def expected_rise(group: Group) -> float:
    """A total lies the further above its bound, the more weight that leaves for a third guess."""
    left = group.bound - 2 * group.weight + group.weight / group.size
    return 0.0 if group.stage == SETTLED else max(float(left), 0.0)

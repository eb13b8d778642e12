"""In what order a guess's groups are searched, and how far. This affects only the time taken.

Showing that a total is somewhat above its bound is far cheaper than finding it. So on the first round,
a large group is asked for only its *share* of what the guess lacks to reach the cutoff. Any target above
the group's bound would be correct.

In a very large set the shares follow a *forecast* of the bound that each group can reach by looking
two guesses ahead. Up to there the work grows steadily with the target, and beyond it steeply.
"""

import math

from treebuilder.kernels.goals import no_weights
from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.machine.queue import score_and_guess
from treebuilder.kernels.proof.bounds import room
from treebuilder.kernels.proof.groups import members_of, split
from treebuilder.kernels.proof.screening import is_worth_screening
from treebuilder.kernels.scoring.merits import BEST, scan
from treebuilder.kernels.state import IMPOSSIBLE, LOSS, NO_GUESS, TOTAL, Array, Goal
from treebuilder.kernels.workspace import SETTLED, Group, Pool, Search

SHARING_SIZE = 30  # a smaller group is settled at its first visit
COUNTING_SIZE = 8  # a forecast takes the merit of a smaller part from its size
RISE_A_WORD = 0.2  # measured in such parts, for each word past the second
EASING = 0.02  # a word of a larger group is dearer to bound, so less is asked: by log(size)


@inlined
def is_worth_forecasting(search: Search, candidates: Array, goal: Goal, cutoff: int) -> bool:
    is_very_large = len(candidates) >= search.screening.forecast_size
    return is_very_large and cutoff < IMPOSSIBLE and is_worth_screening(search, candidates, goal)


@helper
def set_forecasts(search: Search, pool: Pool, level: int, goal: Goal, groups: Array) -> None:
    for group in groups:
        group.forecast = group.bound
        if group.stage != SETTLED and group.size >= SHARING_SIZE:
            members, guess = members_of(search, level, group), group.best_guess
            if guess == NO_GUESS:
                guess, _ = guess_of_most_merit(search, pool, members)
            total = total_two_ahead(search, pool, level + 1, members, goal, guess)
            group.forecast = total - EASING * group.size * math.log(group.size)


@inlined
def total_two_ahead(
    search: Search, pool: Pool, level: int, members: Array, goal: Goal, guess: int
) -> float:
    """The bound after a guess, once each part that it leaves is counted too."""
    cost, parts = split(search, pool, level, members, goal, guess, len(members))
    total = float(cost)
    for part in parts:
        if part.size >= COUNTING_SIZE:
            _, merit = guess_of_most_merit(search, pool, members_of(search, level, part))
            total += 3 * part.size - merit - part.bound
        else:
            total += RISE_A_WORD * (part.size - 2)
    return total


@helper
def guess_of_most_merit(search: Search, pool: Pool, members: Array) -> tuple[int, int]:
    listed, merit = scan(search, pool, members, no_weights(search), 0, 1, BEST)
    return score_and_guess(search.counting.found[listed - 1])[1], merit


@inlined
def next_target(
    goal: Goal, groups: Array, visit: int, cost: int, cutoff: int, has_forecasts: bool
) -> tuple[int, int]:
    """Which group to search next, and the cost past which its search may stop.

    A lost word hides in the largest group, and showing a small loss is nearly as dear as a large one.
    Totals are cheapest to settle in the smallest groups.
    """
    turn = visit % len(groups)
    index = turn if goal.measure == LOSS else len(groups) - 1 - turn
    group = groups[index]
    target = room(cutoff, cost - group.bound)
    is_shared = goal.measure == TOTAL and group.size >= SHARING_SIZE and cutoff < IMPOSSIBLE
    if is_shared and visit < len(groups) and group.stage != SETTLED:
        waiting, lacking = groups[: index + 1], cutoff - cost
        share = (
            share_by_forecast(group, waiting, lacking)
            if has_forecasts
            else share_by_bound(group, waiting, lacking)
        )
        target = group.bound + min(max(share, 1), lacking)
    return index, target


@inlined
def share_by_forecast(group: Group, waiting: Array, lacking: int) -> int:
    """What the forecasts have to spare, or fall short by, is spread evenly over the words."""
    spare, words = -float(lacking), 0
    for other in waiting:
        if other.stage != SETTLED:
            spare, words = spare + other.forecast - other.bound, words + other.size
    return math.ceil(float(group.forecast - group.bound - spare * group.size / words))


@inlined
def share_by_bound(group: Group, waiting: Array, lacking: int) -> int:
    shares = 1.0
    for other in waiting:
        shares += expected_rise(other)
    return 1 + int((lacking - 1) * min((expected_rise(group) + 1) / shares, 1.0))


@inlined
def expected_rise(group: Group) -> float:
    """A total lies the further above its bound, the more weight that leaves for a third guess."""
    left = group.bound - 2 * group.weight + group.weight / group.size
    return 0.0 if group.stage == SETTLED else max(float(left), 0.0)

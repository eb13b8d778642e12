"""The recurrence, by branch and bound. For candidates S and a goal,

    cost(S, goal) = min over guesses of (what this turn costs + Σ cost(group, goal a turn later))

summed over the groups of candidates that share a pattern, the win left out. A turn adds the weight of
S to a TOTAL. To a LOSS it adds only a word that it finds too late. A set that cannot be finished
within the goal's depth costs IMPOSSIBLE.

`least_cost` and `cost_after` keep one contract:

    cost < cutoff   ⇒   result = cost
    cost ≥ cutoff   ⇒   result = cutoff

So a result is always a lower bound, and one under the cutoff is exact. If the effort is a beam, the
same holds with the minimum taken over fewer guesses.
"""

from treebuilder.kernels.goals import a_turn_later
from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.machine.queue import score_and_guess
from treebuilder.kernels.order.beam import cost_to_beat, is_out_of_patience
from treebuilder.kernels.order.shares import is_worth_forecasting, next_target, set_forecasts
from treebuilder.kernels.order.suspects import forget_culprits
from treebuilder.kernels.proof.bounds import raise_bounds
from treebuilder.kernels.proof.finishing import culprits_can_finish, deadline, without_loss
from treebuilder.kernels.proof.groups import members_of, split
from treebuilder.kernels.proof.guesses import rank_guesses
from treebuilder.kernels.proof.losses import Guard, list_guarded
from treebuilder.kernels.proof.memo import remember
from treebuilder.kernels.proof.pools import (
    NEVER,
    hand_down,
    narrowed,
    narrowed_if_due,
    narrowing_due,
    pool_after,
)
from treebuilder.kernels.proof.screening import (
    RULED_OUT,
    is_sure_to_be_dear,
    is_worth_screening,
    raise_to_caps,
    screen,
)
from treebuilder.kernels.state import IMPOSSIBLE, LOSS, NO_GUESS, Array, Goal
from treebuilder.kernels.workspace import COUNTED, SETTLED, STOP, TOO_DEEP, WORK, Pool, Search


@helper
def least_cost(
    search: Search,
    pool: Pool,
    level: int,
    candidates: Array,
    goal: Goal,
    floor: int,
    cutoff: int,
    only: int,
) -> tuple[int, int]:
    """min(cost, cutoff) given that floor ≤ cost, and the first guess that has it, or else NO_GUESS.

    `only` is the one guess to try, or NO_GUESS to try any.
    """
    best, choice = cutoff, NO_GUESS
    if level + 2 >= len(search.levels.queue):
        search.signals[STOP] = TOO_DEEP
        return best, choice
    if only == NO_GUESS:
        goal = without_loss(search, pool, level, candidates, goal)
    guard = guard_for(
        search, pool, level, list_guarded(search, level, candidates, goal, only), goal
    )
    due = narrowing_due(search, pool, level, candidates)
    # Like narrowing, screening pays only in a set that has proved to be expensive, or is sure to.
    screening_due = due if is_worth_screening(search, candidates, goal) else NEVER
    is_narrowed = False
    if (
        screening_due != NEVER
        and only == NO_GUESS
        and is_sure_to_be_dear(search, candidates, cutoff)
    ):
        is_narrowed, pool = narrowed(search, pool, level, candidates)
        due = NEVER
    queue, most_groups = rank_guesses(search, pool, level, candidates, goal, cutoff, only)
    if is_narrowed:
        hand_down(pool, len(candidates), queue)
    forget_culprits(search, level)
    tried = unsafe = screened = 0
    for place, entry in enumerate(queue):
        bound, guess = score_and_guess(entry)  # bound ≤ the cost after this or any later guess
        to_beat = cost_to_beat(search.effort, len(candidates), goal, tried, best)
        if max(bound, floor) >= to_beat or search.signals[STOP]:
            break
        pool, due = narrowed_if_due(search, pool, level, candidates, due)
        if screened <= place and search.signals[WORK] > screening_due and best < IMPOSSIBLE:
            waiting = queue[place:]
            screened = place + screen(search, pool, level, candidates, waiting, most_groups, best)
        # A guess with no column was dropped for one as good, which is in the queue too.
        if queue[place] == RULED_OUT or pool.table.column_of[guess] < 0:
            continue
        gives_up = is_out_of_patience(search.effort, len(candidates), guard.least_loss, unsafe)
        if gives_up:
            guess = guard.safest
        elif loses_more(search, pool, level, guard, guess):
            unsafe += 1
            continue
        tried += 1
        cost = cost_after(
            search, pool, level, candidates, goal, guess, most_groups, screened > 0, to_beat
        )
        if cost < to_beat:
            best, choice = cost, guess
        if gives_up:
            break
    return best, choice


@inlined
def cost_after(
    search: Search,
    pool: Pool,
    level: int,
    candidates: Array,
    goal: Goal,
    guess: int,
    most_groups: int,
    has_caps: bool,
    cutoff: int,
) -> int:
    """min(cost if this guess comes first, cutoff), given that no guess makes over `most_groups`."""
    if not culprits_can_finish(search, pool, level, candidates, deadline(goal, cutoff), guess):
        return cutoff
    # Throughout, `cost` is this turn's plus the groups' bounds, and so is at most the true cost.
    cost, groups = split(search, pool, level, candidates, goal, guess, most_groups)
    later, any_guess = a_turn_later(goal), NO_GUESS
    if has_caps and cost < cutoff:
        cost += raise_to_caps(search, level, guess, groups)
    cost = raise_bounds(search, pool, level, later, guess, groups, cost, cutoff)
    has_forecasts = cost < cutoff and is_worth_forecasting(search, candidates, goal, cutoff)
    if has_forecasts:
        set_forecasts(search, pool, level, later, groups)
    for visit in range(2 * len(groups)):
        if cost >= cutoff:
            break
        # Each group comes up twice. The second time, it is settled or the cost reaches the cutoff.
        index, target = next_target(later, groups, visit, cost, cutoff, has_forecasts)
        group = groups[index]
        if group.stage != SETTLED:
            members = members_of(search, level, group)
            their_pool = pool_after(search, pool, level, guess, members[0])
            theirs, _ = least_cost(
                search, their_pool, level + 1, members, later, group.bound, target, any_guess
            )
            cost += theirs - group.bound
            group.bound, group.stage = theirs, SETTLED if theirs < target else COUNTED
            remember(search, group)
    return min(cost, cutoff)


@inlined
def guard_for(search: Search, pool: Pool, level: int, words: Array, goal: Goal) -> Guard:
    """The least that the words whose loss comes first must lose (see stakes.py)."""
    losing, no_cutoff = Goal(LOSS, goal.within, goal.depth), IMPOSSIBLE
    least, safest = loss_of(search, pool, level, words, losing, no_cutoff, NO_GUESS)
    return Guard(losing, words, least, safest)


@inlined
def loses_more(search: Search, pool: Pool, level: int, guard: Guard, guess: int) -> bool:
    losing, words, least, _ = guard
    loss, _ = loss_of(search, pool, level, words, losing, least + 1, guess)
    return loss > least


@inlined
def loss_of(
    search: Search, pool: Pool, level: int, words: Array, losing: Goal, cutoff: int, only: int
) -> tuple[int, int]:
    loss, guess = 0, NO_GUESS
    if len(words):
        cutoff = min(cutoff, IMPOSSIBLE)
        loss, guess = least_cost(search, pool, level + 1, words, losing, loss, cutoff, only)
    return loss, guess

"""When a set that is too large to be searched exactly stops trying guesses. Nothing is then proven."""

from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.machine.queue import score_and_guess
from treebuilder.kernels.state import LOSS, NO_GUESS, Effort, Goal
from treebuilder.kernels.workspace import STOP, LeastLoss, Search


@helper
def next_in_beam(
    search: Search, level: int, goal: Goal, least: LeastLoss, best: int
) -> tuple[int, int]:
    """The next guess of the queue or NO_GUESS, and its cutoff. Only safe guesses use up the beam."""
    progress, effort = search.levels.progress[level], search.effort
    if progress.place >= progress.count or search.signals[STOP]:
        return NO_GUESS, best
    bound, guess = score_and_guess(search.levels.queue[level, progress.place])
    to_beat = cost_to_beat(effort, goal, progress.place - progress.unsafe, best)
    if max(bound, progress.floor) >= to_beat:
        return NO_GUESS, best
    progress.place += 1
    # After too many guesses that lose more than they must, settle for one that is known not to.
    if progress.unsafe >= (effort.reach if least.loss == 0 else 2 * effort.beam):
        guess, progress.count = least.safest, 0
    return guess, to_beat


@inlined
def cost_to_beat(effort: Effort, goal: Goal, tried: int, best: int) -> int:
    """The cutoff for the next guess: the best cost so far, or 0 to stop.

    Past the beam, further guesses are tried only for a loss of 0. Such a try is cheap when it
    succeeds and expensive when it fails, and it fails more often when few guesses are left. So the
    whole reach is used with five guesses left, a third of it with four, and a ninth with three.

    >>> effort, goal = Effort(exact_size=12, beam=2, reach=90), Goal(LOSS, 4, 100)
    >>> [cost_to_beat.py_func(effort, goal, tried, best=500) for tried in (1, 2, 29, 30)]
    [500, 1, 1, 0]
    """
    if tried < effort.beam:
        return best
    reach = effort.reach
    for _ in range(goal.within, 5):
        reach = -(-reach // 3)
    return min(best, 1) if goal.measure == LOSS and tried < reach else 0

"""When a set that is too large to be searched exactly stops trying guesses."""

from treebuilder.kernels.machine.jit import inlined
from treebuilder.kernels.state import LOSS, Effort, Goal


@inlined
def cost_to_beat(effort: Effort, size: int, goal: Goal, tried: int, best: int) -> int:
    """The cutoff for the next guess: the best cost so far, or 0 to stop.

    Past the beam, further guesses are tried only for a loss of 0. Such a try is cheap when it
    succeeds and dear when it fails, and it fails more often when few guesses are left. So the whole
    reach is used with five guesses left, a third of it with four, and a ninth with three.

    >>> effort, goal = Effort(exact_size=12, beam=2, reach=90), Goal(LOSS, 4, 100)
    >>> [cost_to_beat.py_func(effort, 50, goal, tried, best=500) for tried in (1, 2, 29, 30)]
    [500, 1, 1, 0]
    """
    if size <= effort.exact_size or tried < effort.beam:
        return best
    is_in_reach = goal.measure == LOSS and tried * 3 ** max(5 - goal.within, 0) < effort.reach
    return min(best, 1) if is_in_reach else 0


@inlined
def is_out_of_patience(effort: Effort, size: int, least_loss: int, unsafe: int) -> bool:
    """Whether so many guesses have lost too much that the search settles for the safest one."""
    patience = effort.reach if least_loss == 0 else 2 * effort.beam
    return size > effort.exact_size and unsafe >= patience

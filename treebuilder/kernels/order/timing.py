"""When a set has proved expensive enough to drop its dominated guesses, and to use caps.

Each of those costs more than most sets need in all. So a set first spends as much work without them.
"""

from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.machine.lanes import bit_count
from treebuilder.kernels.state import Array
from treebuilder.kernels.workspace import TOP_LEVEL, WORK, Pool, Search

NARROWING_WORK = 10_000  # beside Tuning.patience for each guess


@helper
def start_clock(search: Search, pool: Pool, level: int, candidates: Array) -> None:
    guesses = 0
    for mask in pool.open:
        guesses += bit_count(mask)
    each = search.tuning.patience + len(candidates) // 10
    progress = search.levels.progress[level]
    progress.expensive_at = search.signals[WORK] + NARROWING_WORK + guesses * each
    # Narrowing would change which guesses fall within a beam, or which of the best comes first.
    progress.may_narrow = level != TOP_LEVEL and len(candidates) <= search.effort.exact_size


@inlined
def is_expensive(search: Search, level: int) -> bool:
    return bool(search.signals[WORK] > search.levels.progress[level].expensive_at)

"""What each of the search's speed-ups is worth: the time without it, over the time with all."""

import dataclasses
import functools
import random
import threading
import time
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence

from benchmarks.measure import report
from player.words.lists import make_lists, shipped_lists
from treebuilder.inputs.recipe import Recipe
from treebuilder.kernels.machine.lookup import BLOCK
from treebuilder.kernels.scoring.ceilings import OTHER_SLOT
from treebuilder.kernels.state import IMPOSSIBLE
from treebuilder.kernels.tuning import NEVER, Tuning
from treebuilder.kernels.workspace import STOP
from treebuilder.puzzle.prepare import puzzle_for
from treebuilder.search.effort import EXACT, OutOfTimeError
from treebuilder.search.searcher import Searcher, inside

Step = Callable[[Searcher], object]

TUNINGS = {
    "Trying members first": Tuning(members_up_to=0),
    "Shares": Tuning(share_from=NEVER),
    "Caps": Tuning(screen_from=NEVER),
    "Ceilings from wider sets": Tuning(keep_from=NEVER, hand_down_from=NEVER),
    "Narrowing, and caps after it": Tuning(patience=NEVER // 100),
    "Families first": Tuning(family_from=NEVER),
    "Suspects": Tuning(suspects=0),
    "Knots": Tuning(knots_from=NEVER),
}
MOST_SECONDS = 8  # for one search on one list


def without_memo(recipe: Recipe) -> Searcher:
    return Searcher(dataclasses.replace(recipe, memory=1), EXACT)


def without_slots(recipe: Recipe) -> Searcher:
    searcher = Searcher(recipe, EXACT)
    table = searcher.pool.table
    searcher.search.lexicon.slots[:] = table.slots[:] = OTHER_SLOT
    table.slot_blocks[:] = 1 << OTHER_SLOT // BLOCK
    return searcher


def openers(recipe: Recipe, depth: int, cutoff: int, count: int, batch: int) -> list[Step]:
    """Random ones, in the builder's order: those with like letters together."""
    words = puzzle_for(recipe).words
    sample = random.Random(1).sample(range(len(words)), count)
    sample.sort(key=lambda guess: sorted(set(words[guess])))

    def judge(guesses: Sequence[int], searcher: Searcher) -> list[int]:
        return searcher.costs(searcher.puzzle.start, inside(depth), cutoff, guesses)

    return [functools.partial(judge, sample[at : at + batch]) for at in range(0, count, batch)]


def groups(recipe: Recipe, opener: str, depth: int, sizes: range) -> list[Step]:
    puzzle = puzzle_for(recipe)
    return [
        functools.partial(Searcher.cost, position=position, goal=inside(depth - 1))
        for position in puzzle.split(puzzle.start, puzzle.numbers[opener]).values()
        if len(position.candidates) in sizes
    ]


def workloads() -> Iterator[tuple[str, Recipe, list[Step]]]:
    original, everything = shipped_lists("original"), shipped_lists("all")
    for mode in ("normal", "hard"):
        recipe = Recipe("optimal", original, mode=mode)
        yield f"small, {mode}", recipe, openers(recipe, 6, IMPOSSIBLE, 8, 1)
    recipe = Recipe("optimal", original)
    yield "best opener", recipe, openers(recipe, 6, 7921, 3200, 64)
    yield "small, within four", recipe, openers(recipe, 4, IMPOSSIBLE, 600, 60)
    recipe = Recipe("optimal", everything)
    yield "large, normal", recipe, groups(recipe, "lants", 6, range(150, 400))
    recipe = Recipe("optimal", make_lists(original.guesses), mode="hard")
    yield "large, hard", recipe, groups(recipe, "thump", 7, range(200, 1000))


def speedups(_options: Namespace) -> None:
    """The searches take turns, step by step, so that a drift in the machine's speed falls on all."""
    for work, recipe, steps in workloads():
        without = {name: Searcher(recipe, EXACT, tuning=each) for name, each in TUNINGS.items()}
        without |= {
            "The memo": without_memo(recipe),
            "Ceilings from letters": without_slots(recipe),
        }
        searchers = [Searcher(recipe, EXACT), *without.values()]
        times = [0.0] * len(searchers)
        for step in steps:
            results = []
            for place, searcher in random.sample(list(enumerate(searchers)), len(searchers)):
                started = time.process_time()
                results += result_in_time(step, searcher, MOST_SECONDS - times[place])
                times[place] += time.process_time() - started
            assert all(result == results[0] for result in results)
        for name, searcher, took in zip(without, searchers[1:], times[1:], strict=True):
            over = "over " if searcher.search.signals[STOP] else ""
            report(f"{name}: {work}", f"{over}{took / times[0]:.2f}", f"of {times[0]:.1f} s")


def result_in_time(step: Step, searcher: Searcher, seconds: float) -> list[object]:
    """A search that once runs out of time stays stopped."""
    timer = threading.Timer(seconds, searcher.set_stopped, [True])
    timer.start()
    try:
        return [step(searcher)]
    except OutOfTimeError:
        return []
    finally:
        timer.cancel()

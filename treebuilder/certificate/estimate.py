"""How long a certificate will take to write, from a few seconds spent on a sample of its tasks.

Tasks differ vastly and the smallest goals come first, so the pace so far says nothing of the rest.
"""

import bisect
import contextlib
import itertools
import logging
import random
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from player.game.notation import counted
from player.treefile.tree import Tree
from treebuilder.certificate.checker import Run, rules_of
from treebuilder.certificate.game import CheckerGame, CheckerPosition, game_for
from treebuilder.certificate.prover import Claim, Prover, TooLargeError
from treebuilder.certificate.writer import Task
from treebuilder.running.limits import all_cores
from treebuilder.running.logs import duration

SAMPLES = 8
SECONDS_FOR_A_SAMPLE = 1.0
SECONDS_WORTH_TELLING = 20

log = logging.getLogger(__name__)


class Estimate(NamedTuple):
    seconds: float
    is_open_ended: bool  # a sample ended before its first guess was ruled out


class _TimeUpError(Exception):
    pass


class _TimedProver(Prover):
    def __init__(self, game: CheckerGame, deadline: float) -> None:
        super().__init__(game)
        self.deadline = deadline

    def refute(self, at: CheckerPosition, parent: Claim | None, guess: int, target: float) -> float:
        if time.perf_counter() > self.deadline:
            raise _TimeUpError
        return super().refute(at, parent, guess, target)


def with_estimate(run: Run, tree: Tree, jobs: int | None) -> Run:
    """Before it runs the writer's tasks, it says how long they will take, unless that is not long."""
    cores = min(jobs or all_cores(), all_cores())

    def foretold(prove: Callable[[Any], Any], items: Iterable[Task], count: int) -> Iterable[Any]:
        tasks = list(items)
        if log.isEnabledFor(logging.INFO):
            _tell(estimate(game_for(rules_of(tree)), tasks, cores), cores)
        return run(prove, tasks, count)

    return foretold


def _tell(expected: Estimate, cores: int) -> None:
    taken = f"{duration(expected.seconds)} on {counted(cores, 'core')}"
    if expected.is_open_ended:
        log.info(
            "by a sample, this will take %s, or far longer: some guesses were too hard even to time. "
            "Nothing is kept if you stop it",
            taken,
        )
    elif expected.seconds >= SECONDS_WORTH_TELLING:
        log.info("by a sample, this will take very roughly %s", taken)


def estimate(game: CheckerGame, tasks: Sequence[Task], cores: int) -> Estimate:
    """Each sample stands for an equal share of the tasks' sizes, so large ones are drawn more often."""
    sizes = [len(task.guesses) * len(task.position.candidates) for task in tasks]
    ends, share = list(itertools.accumulate(sizes)), sum(sizes) / SAMPLES
    drawn = Counter(bisect.bisect(ends, (at + 0.5) * share) for at in range(SAMPLES) if tasks)
    trials = {at: _trial(game, tasks[at]) for at in drawn}
    whole = sum(trials[at].seconds / sizes[at] * share * times for at, times in drawn.items())
    longest = max((trial.seconds for trial in trials.values()), default=0)
    is_open_ended = any(trial.is_open_ended for trial in trials.values())
    return Estimate(max(whole / cores, longest), is_open_ended)


def _trial(game: CheckerGame, task: Task) -> Estimate:
    """A task's hardest guesses come first, so they are tried in another order."""
    guesses = random.Random(0).sample(task.guesses, len(task.guesses))
    started, done = time.perf_counter(), 0
    prover = _TimedProver(game, started + SECONDS_FOR_A_SAMPLE)
    with contextlib.suppress(_TimeUpError, TooLargeError):
        for guess in guesses:
            prover.refute(task.position, None, guess, task.total)
            done += 1
    return Estimate((time.perf_counter() - started) * len(guesses) / max(done, 1), not done)

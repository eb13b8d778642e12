"""The search kernel, asked about positions."""

import contextlib
import functools
import threading
import time
from collections.abc import Iterator

import numpy as np

from player.words.weights import familiarity
from treebuilder.inputs.recipe import Recipe
from treebuilder.kernels.search import solve
from treebuilder.kernels.state import (
    IMPOSSIBLE,
    LOSS,
    NO_GUESS,
    SAFEST_TOTAL,
    STOP,
    TOTAL,
    Array,
    Effort,
)
from treebuilder.puzzle.measures import most_parts
from treebuilder.puzzle.prepare import puzzle_for, search_weights
from treebuilder.puzzle.puzzle import Position, as_bits
from treebuilder.search.effort import EXACT, OutOfTimeError, Plan
from treebuilder.search.space import new_search, whole_pool

SMALL_SET = 20  # sets up to this size are cheap enough to solve again for the best worst case

_this_thread = threading.local()


class Searcher:
    """One thread's search of one puzzle. Its memo carries over from question to question."""

    def __init__(self, recipe: Recipe, effort: Effort) -> None:
        self.recipe, self.effort = recipe, effort
        self.puzzle = puzzle = puzzle_for(recipe)
        candidates = puzzle.words[: len(puzzle.start.candidates)]
        weights = np.array(search_weights(recipe, candidates))
        is_protected = np.array([word in recipe.protected for word in candidates])
        self.search = new_search(puzzle, weights, is_protected, effort, recipe.memory)
        self.pool = whole_pool(puzzle)
        is_playable = np.ones(len(puzzle.words), bool)
        is_playable[: len(weights)] = weights > 0
        self.pool.open[:] = as_bits(is_playable)[: len(self.pool.open)]
        # An exact search proves that no tree fits; a beam must look for one that does.
        must_fit = effort == EXACT and not recipe.weights
        self.goal = TOTAL if must_fit or recipe.max_depth is None else SAFEST_TOTAL

    def stop(self) -> None:
        self.search.signals[STOP] = 1

    def cost(
        self,
        position: Position,
        goal: int,
        depth: int,
        cutoff: int = IMPOSSIBLE,
        guess: int = NO_GUESS,
    ) -> int:
        """The least cost of a position, or of one guess in it; the cutoff if it is no less."""
        if goal != SAFEST_TOTAL and (depth == 0 or (depth == 1 and guess == NO_GUESS)):
            answers = self._by_stake(position)
            lost = int(self.search.board.stakes[answers[depth:]].sum())  # all but one, at best
            total = IMPOSSIBLE if lost else int(self.search.board.weights[answers[0]])
            return min(cutoff, lost if goal == LOSS else total)
        return self._solve(position, goal, depth, 0, cutoff, guess, level=1)[0]

    def can_finish(self, position: Position, depth: int, guess: int = NO_GUESS) -> bool:
        return self.cost(position, LOSS, depth, 1, guess) == 0

    def safest_guess(self, position: Position, depth: int) -> int:
        """A guess that finishes in time, in a position where one does."""
        return self._solve(position, LOSS, depth, 0, 1)[1]

    def best_guess(self, position: Position, goal: int, depth: int) -> int:
        """The same guess whatever the memo holds, or NO_GUESS if no tree fits."""
        candidates = position.candidates
        if len(candidates) <= 2:
            if goal == TOTAL and depth < len(candidates):
                return NO_GUESS
            return int((self._by_stake(position) if depth == 1 else candidates)[0])
        floor, cutoff = 0, IMPOSSIBLE
        if len(candidates) <= SMALL_SET:
            # Most small sets split almost perfectly, which a low cutoff finds quickly.
            weights = self.search.board.weights[candidates]
            cutoff = 2 * int(weights.sum()) + 2 * int(weights[-1])
        elif self.effort == EXACT:  # finding the cost first lets the search skip dominated guesses
            floor = self.cost(position, goal, depth)
            cutoff = floor + 1
        if floor == IMPOSSIBLE:
            return NO_GUESS
        cost, guess = self._solve(position, goal, depth, floor, cutoff)
        if guess == NO_GUESS and len(candidates) <= SMALL_SET:
            cost, guess = self._solve(position, goal, depth, 0, IMPOSSIBLE)
        if guess == NO_GUESS:  # no tree fits, or only avoided words can make progress
            return int(candidates[0]) if self.recipe.avoided else NO_GUESS
        if self.recipe.weights:
            return self._most_familiar(position, guess)
        return self._shallowest(position, depth, cost, guess)

    def _shallowest(self, position: Position, depth: int, cost: int, guess: int) -> int:
        """Among guesses of equal total, one with the smallest worst case."""
        size = len(position.candidates)
        if size <= min(SMALL_SET, self.effort.exact_size) and cost >= 2 * size:
            for tighter in range(2, min(depth, size)):
                _, other = self._solve(position, TOTAL, tighter, cost, cost + 1)
                if other != NO_GUESS:
                    return other
        return guess

    def _most_familiar(self, position: Position, guess: int) -> int:
        """Among probes that make the same groups, and so cost the same, the best-known word."""
        puzzle, candidates = self.puzzle, position.candidates
        if guess in candidates or not self.recipe.lists.is_wordle:
            return guess
        _, first, group_of = np.unique(
            puzzle.column(candidates, guess), return_index=True, return_inverse=True
        )
        if puzzle.mode != "normal" and np.bincount(group_of).max() > 2:
            return guess  # another probe would leave other pools
        rows = puzzle.table[:, candidates]
        keeps_groups = (rows == rows[:, first[group_of]]).all(axis=1).ravel()
        is_open = np.unpackbits(self._open(position).view(np.uint8), bitorder="little")
        words = np.flatnonzero(keeps_groups & is_open)
        alike = words[most_parts(puzzle, position, words) == len(first)]
        return int(alike[self._familiarity[alike].argmin()])

    @functools.cached_property
    def _familiarity(self) -> Array:
        return np.array([familiarity()[word] for word in self.puzzle.words])

    def _by_stake(self, position: Position) -> Array:
        answers = self.puzzle.answers(position)
        if not self.recipe.protected:
            return answers
        stakes = self.search.board.stakes[answers].astype(np.int64)
        return np.asarray(answers[np.argsort(-stakes, kind="stable")])

    def _open(self, position: Position) -> Array:
        if self.puzzle.mode == "normal":
            return self.pool.open
        return np.asarray(self.pool.open & self.puzzle.pool_bits(position)[: len(self.pool.open)])

    def _solve(
        self,
        position: Position,
        goal: int,
        depth: int,
        floor: int,
        cutoff: int,
        guess: int = NO_GUESS,
        level: int = 0,
    ) -> tuple[int, int]:
        search, answers = self.search, self.puzzle.answers(position)
        if goal == LOSS and self.recipe.protected:
            search = search._replace(board=search.board._replace(weights=search.board.stakes))
            answers = self._by_stake(position)
        pool = self.pool._replace(open=self._open(position), known=position.known)
        result = solve(search, pool, level, answers, goal, depth, floor, cutoff, guess)
        if self.search.signals[STOP]:
            raise OutOfTimeError
        return result


@contextlib.contextmanager
def searcher_for(recipe: Recipe, plan: Plan) -> Iterator[Searcher]:
    """This thread's searcher, which raises OutOfTimeError once the plan's deadline has passed."""
    searcher: Searcher | None = getattr(_this_thread, "searcher", None)
    if searcher is None or searcher.recipe is not recipe or searcher.effort != plan.effort:
        searcher = _this_thread.searcher = Searcher(recipe, plan.effort)
    seconds = plan.deadline - time.time() if plan.deadline else threading.TIMEOUT_MAX
    searcher.search.signals[STOP] = seconds <= 0
    timer = threading.Timer(min(seconds, threading.TIMEOUT_MAX), searcher.stop)
    timer.daemon = True
    timer.start()
    try:
        yield searcher
    finally:
        timer.cancel()
        timer.join()

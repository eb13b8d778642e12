"""The search kernels, asked about positions."""

import contextlib
import functools
import threading
import time
from collections.abc import Iterator

import numpy as np

from player.words.vocabulary import familiarity
from treebuilder.inputs.recipe import Recipe
from treebuilder.kernels.beam.solve import beam_search
from treebuilder.kernels.beam.state import TOO_DEEP, Effort
from treebuilder.kernels.proof.questions import (
    CAN_FINISH,
    FIRST_GUESS,
    FIRST_TO_FINISH,
    LEAST_TOTAL,
    ask,
)
from treebuilder.kernels.proof.state import STOP, Pool
from treebuilder.kernels.state import FALSE, IMPOSSIBLE, LOSS, NO_GUESS, SAFEST_TOTAL, TOTAL, Array
from treebuilder.puzzle.grow import TooDeepError
from treebuilder.puzzle.measures import most_parts
from treebuilder.puzzle.prepare import puzzle_for, search_weights
from treebuilder.puzzle.puzzle import Position
from treebuilder.search.effort import EXACT, Budget, OutOfTimeError
from treebuilder.search.space import new_beam, new_search, whole_pool

SMALL_SET = 20  # sets up to this size are cheap enough to solve again for the best worst case

_this_thread = threading.local()


class Searcher:
    """One thread's search of one puzzle. Its memo carries over from question to question.

    An exact total of equally likely words comes from the proof, and all else from the beam.
    """

    def __init__(self, recipe: Recipe, effort: Effort, may_play_any: bool = False) -> None:
        self.recipe, self.effort = recipe, effort
        self.puzzle = puzzle = puzzle_for(recipe)
        candidates = puzzle.words[: len(puzzle.start.candidates)]
        weights = np.array(search_weights(recipe, candidates))
        is_protected = np.array([word in recipe.protected for word in candidates])
        unplayable = recipe.avoided if may_play_any else recipe.unplayable
        is_playable = np.array([word not in unplayable for word in puzzle.words])
        self.search = new_search(puzzle, recipe.memory // (2 if recipe.familiar else 1))
        self.beam = new_beam(puzzle, self.search, effort, weights, is_protected, is_playable)
        self.pool = whole_pool(puzzle, self.search.lexicon, is_playable)
        self.proves = effort == EXACT and not recipe.weights
        # The proof shows that no tree fits; a beam must look for one that does.
        self.goal = TOTAL if self.proves or recipe.max_depth is None else SAFEST_TOTAL
        # For a familiar tree, the same search with the unfamiliar words too: see familiar.py.
        needs_rescuer = recipe.familiar and not may_play_any
        self.rescuer = Searcher(recipe, effort, may_play_any=True) if needs_rescuer else None

    def set_stopped(self, is_stopped: bool) -> None:
        self.search.signals[STOP] = is_stopped
        if self.rescuer:
            self.rescuer.set_stopped(is_stopped)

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
            lost = int(self.beam.weights[LOSS, answers[depth:]].sum())  # all but one, at best
            total = IMPOSSIBLE if lost else int(self.beam.weights[TOTAL, answers[0]])
            return min(cutoff, lost if goal == LOSS else total)
        if self.proves and goal == TOTAL:
            return self._prove(LEAST_TOTAL, position, depth, cutoff, guess)
        return self._beam(position, goal, depth, cutoff, guess, level=1)[0]

    def can_finish(self, position: Position, depth: int, guess: int = NO_GUESS) -> bool:
        if not self.proves or depth < 2:
            return self.cost(position, LOSS, depth, 1, guess) == 0
        if guess == NO_GUESS:
            return bool(self._prove(CAN_FINISH, position, depth))
        return all(
            self.can_finish(after, depth - 1)
            for after in self.puzzle.split(position, guess).values()
        )

    def safest_guess(self, position: Position, depth: int) -> int:
        """A guess that finishes in time, in a position where one does."""
        return self._beam(position, LOSS, depth, 1)[1]

    def first_to_finish(self, position: Position, depth: int) -> int:
        """The guess of lowest bound that finishes in time, or NO_GUESS if it is proven that none does."""
        if depth < 2:
            return self.best_guess(position, TOTAL, depth)
        return self._prove(FIRST_TO_FINISH, position, depth)

    def best_guess(self, position: Position, goal: int, depth: int) -> int:
        """The same guess whatever the memo holds, or NO_GUESS if no tree fits."""
        candidates = position.candidates
        if goal == TOTAL and depth < min(len(candidates), 2):
            return NO_GUESS
        if len(candidates) <= 2:
            return int((self._by_stake(position) if depth == 1 else candidates)[0])
        cost, guess = IMPOSSIBLE, NO_GUESS
        if len(candidates) <= SMALL_SET:
            # Most small sets split almost perfectly, which a low cutoff finds quickly.
            weights = self.beam.weights[TOTAL, candidates]
            cutoff = 2 * int(weights.sum()) + 2 * int(weights[-1])
            cost, guess = self._best_under(position, goal, depth, cutoff)
        if guess == NO_GUESS:
            cost, guess = self._best_under(position, goal, depth, IMPOSSIBLE)
        if guess == NO_GUESS:  # no tree fits, or only words outside the pool can make progress
            return NO_GUESS if self.beam.is_playable.all() else int(candidates[0])
        if self.recipe.weights:
            return self._most_familiar(position, guess)
        return self._shallowest(position, depth, cost, guess)

    def _best_under(
        self, position: Position, goal: int, depth: int, cutoff: int
    ) -> tuple[int, int]:
        """The least cost and the first guess that has it, or else the cutoff and NO_GUESS."""
        floor = 0
        if self.effort == EXACT:  # finding the cost first lets the search skip dominated guesses
            floor = self.cost(position, goal, depth, cutoff)
            if floor == cutoff:
                return cutoff, NO_GUESS
            cutoff = floor + 1
        if self.proves and goal == TOTAL:
            return floor, self._prove(FIRST_GUESS, position, depth, cutoff)
        return self._beam(position, goal, depth, cutoff, floor=floor)

    def _shallowest(self, position: Position, depth: int, cost: int, guess: int) -> int:
        """Among guesses of equal total, one with the smallest worst case."""
        size = len(position.candidates)
        if size <= min(SMALL_SET, self.effort.exact_size) and cost >= 2 * size:
            for tighter in range(2, min(depth, size)):
                if self.proves:
                    other = self._prove(FIRST_GUESS, position, tighter, cost + 1)
                else:
                    _, other = self._beam(position, TOTAL, tighter, cost + 1, floor=cost)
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
        stakes = self.beam.weights[LOSS, answers].astype(np.int64)
        return np.asarray(answers[np.argsort(-stakes, kind="stable")])

    def _open(self, position: Position) -> Array:
        if self.puzzle.mode == "normal":
            return self.pool.open
        return np.asarray(self.pool.open & self.puzzle.pool_bits(position)[: len(self.pool.open)])

    def _pool(self, position: Position) -> Pool:
        if self.puzzle.mode == "normal":
            return self.pool
        facts = np.flatnonzero(position.known)
        key = self.search.lexicon.fact_keys[facts, position.known[facts] - FALSE].sum(axis=0)
        return self.pool._replace(open=self._open(position), known=position.known, key=tuple(key))

    def _prove(
        self,
        question: int,
        position: Position,
        depth: int,
        cutoff: int = IMPOSSIBLE,
        guess: int = NO_GUESS,
    ) -> int:
        answers = self.puzzle.answers(position)
        depth = min(depth, len(answers) + 1)  # one guess may be wasted; each other finds a word
        result = ask(question, self.search, self._pool(position), answers, depth, cutoff, guess)
        self._check_not_stopped()
        return result

    def _beam(
        self,
        position: Position,
        goal: int,
        depth: int,
        cutoff: int,
        guess: int = NO_GUESS,
        floor: int = 0,
        level: int = 0,
    ) -> tuple[int, int]:
        answers = self._by_stake(position) if goal == LOSS else self.puzzle.answers(position)
        pool = self._pool(position)
        result = beam_search(self.beam, pool, level, answers, goal, depth, floor, cutoff, guess)
        self._check_not_stopped()
        return result

    def _check_not_stopped(self) -> None:
        if self.search.signals[STOP] == TOO_DEEP:
            raise TooDeepError(False, "; the search goes deeper than a tree file can")
        if self.search.signals[STOP]:
            raise OutOfTimeError


@contextlib.contextmanager
def searcher_for(recipe: Recipe, budget: Budget) -> Iterator[Searcher]:
    """This thread's searcher, which raises OutOfTimeError once the budget's deadline has passed."""
    searcher: Searcher | None = getattr(_this_thread, "searcher", None)
    if searcher is None or searcher.recipe is not recipe or searcher.effort != budget.effort:
        searcher = _this_thread.searcher = Searcher(recipe, budget.effort)
    seconds = budget.deadline - time.time() if budget.deadline else threading.TIMEOUT_MAX
    searcher.set_stopped(seconds <= 0)
    timer = threading.Timer(min(seconds, threading.TIMEOUT_MAX), searcher.set_stopped, [True])
    timer.daemon = True
    timer.start()
    try:
        yield searcher
    finally:
        timer.cancel()
        timer.join()

"""The search kernels, asked about positions."""

import contextlib
import dataclasses
import functools
import threading
import time
from collections.abc import Iterator, Sequence

import numpy as np

from player.words.vocabulary import familiarity
from treebuilder.inputs.recipe import Recipe
from treebuilder.kernels.proof.questions import (
    BEST_GUESS,
    CAN_FINISH,
    COST,
    EACH_COST,
    FIRST_TO_FINISH,
    FLOOR,
    ask,
)
from treebuilder.kernels.state import (
    FALSE,
    IMPOSSIBLE,
    LOSS,
    NO_GUESS,
    TOTAL,
    UNLIMITED,
    Array,
    Effort,
    Goal,
)
from treebuilder.kernels.tuning import USUAL, Tuning
from treebuilder.kernels.workspace import STOP, TOO_DEEP, Pool
from treebuilder.puzzle.grow import TooDeepError
from treebuilder.puzzle.measures import most_parts
from treebuilder.puzzle.prepare import puzzle_for, search_stakes, search_weights
from treebuilder.puzzle.puzzle import Position
from treebuilder.search.effort import EXACT, Budget, OutOfTimeError
from treebuilder.search.space import new_search, new_terms, whole_pool

SMALL_SET = 20  # sets up to this size are cheap enough to solve again for the best worst case
NO_GUESSES = np.empty(0, np.int64)

_this_thread = threading.local()


def inside(depth: int) -> Goal:
    """The least total, with every word found in time."""
    return Goal(TOTAL, depth, depth)


class Searcher:
    """One thread's search of one puzzle. Its memo carries over from question to question."""

    def __init__(
        self, recipe: Recipe, effort: Effort, may_play_any: bool = False, tuning: Tuning = USUAL
    ) -> None:
        self.recipe, self.effort = recipe, effort
        self.puzzle = puzzle = puzzle_for(recipe)
        candidates = puzzle.words[: len(puzzle.start.candidates)]
        self.weights = np.array(search_weights(recipe, candidates))
        self.stakes = np.array(search_stakes(recipe, candidates))
        self._is_likely = np.array([word in recipe.played_for for word in candidates])
        unplayable = recipe.avoided if may_play_any else recipe.unplayable
        self.is_playable = np.array([word not in unplayable for word in puzzle.words])
        # For a familiar tree, the same search with the unfamiliar words too: see familiar.py.
        needs_rescuer = recipe.familiar and not may_play_any
        self.rescuer = Searcher(recipe, effort, True, tuning) if needs_rescuer else None
        terms = new_terms(self.weights, self.stakes, self.is_playable, not needs_rescuer)
        self.search = new_search(
            puzzle, terms, effort, tuning, recipe.memory // (1 + recipe.familiar)
        )
        self.pool = whole_pool(puzzle, self.search.lexicon, self.is_playable)

    def set_stopped(self, is_stopped: bool) -> None:
        self.search.signals[STOP] = is_stopped
        if self.rescuer:
            self.rescuer.set_stopped(is_stopped)

    def in_mind(self, position: Position) -> Position:
        """Hard mode plays as if the answer were a likely word, for as long as one fits."""
        likely = position.candidates[self._is_likely[position.candidates]]
        return dataclasses.replace(position, candidates=likely) if len(likely) else position

    def goal_at(self, position: Position, depth: int | None = None) -> Goal:
        """The recipe's goal, with the guesses that its limit leaves or with so many."""
        recipe = self.recipe
        depth = recipe.depth_after(position.turns) if depth is None else depth
        within = min(recipe.within_after(position.turns), depth)
        # An exact search shows that no tree fits. A beam cannot, so it looks for the least loss.
        is_lenient = recipe.is_daily or not (self.effort == EXACT or recipe.most_within)
        return Goal(TOTAL, within, UNLIMITED if is_lenient and recipe.max_depth else depth)

    def cost(
        self, position: Position, goal: Goal, cutoff: int = IMPOSSIBLE, guess: int = NO_GUESS
    ) -> int:
        """The least cost of a position, or of one guess in it; the cutoff if it is no less."""
        if guess == NO_GUESS:
            return self._ask(COST, position, goal, cutoff)[0]
        return self.costs(position, goal, cutoff, [guess])[0]

    def costs(
        self, position: Position, goal: Goal, cutoff: int, guesses: Sequence[int]
    ) -> list[int]:
        """The same for each of several guesses, which is quicker than asking one by one."""
        costs = np.array(guesses, np.int64)
        self._ask(EACH_COST, position, goal, cutoff, guesses=costs)
        return list(costs.tolist())

    def floor(self, position: Position) -> int:
        """A quick lower bound on the total of any tree."""
        return (self.rescuer or self)._ask(FLOOR, position, inside(UNLIMITED))[0]

    def can_finish(self, position: Position, depth: int, guess: int = NO_GUESS) -> bool:
        if self.effort != EXACT:
            return self.cost(position, Goal(LOSS, depth, UNLIMITED), 1, guess) == 0
        if guess == NO_GUESS:
            return self._ask(CAN_FINISH, position, inside(depth))[0] == 0
        following = self.puzzle.split(position, guess).values()
        return depth > 0 and all(self.can_finish(after, depth - 1) for after in following)

    def safest_guess(self, position: Position, depth: int) -> int:
        """A guess that finishes in time, in a position where one does."""
        return self._ask(BEST_GUESS, position, Goal(LOSS, depth, UNLIMITED), 1)[1]

    def first_to_finish(self, position: Position, depth: int) -> int:
        """The guess of lowest bound that finishes in time, or NO_GUESS if it is proven that none does."""
        return self._ask(FIRST_TO_FINISH, position, inside(depth))[1]

    def best_guess(self, position: Position, goal: Goal) -> int:
        """The same guess whatever the memo holds, or NO_GUESS if no tree fits."""
        candidates = position.candidates
        if goal.depth < min(len(candidates), 2):
            return NO_GUESS
        if len(candidates) <= 2:
            return int((self._by_stake(position) if goal.within == 1 else candidates)[0])
        cost, guess = IMPOSSIBLE, NO_GUESS
        if len(candidates) <= SMALL_SET:
            # Most small sets split almost perfectly, which a low cutoff finds quickly.
            weights = self.weights[candidates]
            cost, guess = self._best_under(position, goal, 2 * int(weights.sum() + weights[-1]))
        if guess == NO_GUESS:
            cost, guess = self._best_under(position, goal, IMPOSSIBLE)
        if guess == NO_GUESS:  # no tree fits, or only words outside the pool can make progress
            return NO_GUESS if self.is_playable.all() else int(candidates[0])
        if self.recipe.is_daily:
            return self._most_familiar(position, guess)
        return self._shallowest(position, goal, cost, guess) if self.recipe.flattens else guess

    def _best_under(self, position: Position, goal: Goal, cutoff: int) -> tuple[int, int]:
        """The least cost and the first guess that has it, or else the cutoff and NO_GUESS."""
        if self.effort != EXACT:
            return self._ask(BEST_GUESS, position, goal, cutoff)
        # Finding the cost first lets the search skip dominated guesses.
        cost = self.cost(position, goal, cutoff)
        if cost == cutoff:
            return cutoff, NO_GUESS
        return self._ask(BEST_GUESS, position, goal, cost + 1, floor=cost)

    def _shallowest(self, position: Position, goal: Goal, cost: int, guess: int) -> int:
        """Among guesses of equal total, one with the smallest worst case."""
        size = len(position.candidates)
        weights = self.weights[position.candidates]
        is_perfect = cost == 2 * weights.sum() - weights[0]
        if size <= min(SMALL_SET, self.effort.exact_size) and not is_perfect:
            for tighter in range(2, min(goal.within, size)):
                _, other = self._ask(BEST_GUESS, position, inside(tighter), cost + 1, floor=cost)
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
        if not self.recipe.played_for:
            return answers
        return np.asarray(answers[np.argsort(-self.stakes[answers], kind="stable")])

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

    def _ask(
        self,
        question: int,
        position: Position,
        goal: Goal,
        cutoff: int = IMPOSSIBLE,
        floor: int = 0,
        guesses: Array = NO_GUESSES,
    ) -> tuple[int, int]:
        answers = (
            self._by_stake(position) if goal.measure == LOSS else self.puzzle.answers(position)
        )
        if goal.measure == TOTAL and goal.within == 0:  # every word is late already
            goal = inside(goal.depth)
        pool = self._pool(position)
        result = ask(question, self.search, pool, answers, goal, floor, cutoff, guesses)
        if self.search.signals[STOP] == TOO_DEEP:
            raise TooDeepError(False, "; the search goes deeper than a tree file can")
        if self.search.signals[STOP]:
            raise OutOfTimeError
        return result


@contextlib.contextmanager
def searcher_for(recipe: Recipe, budget: Budget) -> Iterator[Searcher]:
    """This thread's searcher, which raises OutOfTimeError once the budget's deadline has passed."""
    searcher: Searcher | None = getattr(_this_thread, "searcher", None)
    if searcher is None or searcher.recipe is not recipe or searcher.effort != budget.effort:
        searcher = _this_thread.searcher = Searcher(recipe, budget.effort)
    if not budget.deadline:  # starting a timer's thread takes longer than solving a small position
        searcher.set_stopped(False)
        yield searcher
        return
    seconds = budget.deadline - time.time()
    searcher.set_stopped(seconds <= 0)
    timer = threading.Timer(min(seconds, threading.TIMEOUT_MAX), searcher.set_stopped, [True])
    timer.daemon = True
    timer.start()
    try:
        yield searcher
    finally:
        timer.cancel()
        timer.join()

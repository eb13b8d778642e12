"""The hint and its alternatives in a position that no tree holds.

The hint starts from the planner's own plan, on which an earlier hint's promise rested. It takes another
guess only if its plan loses no more or, for everyday hints where no win was promised, negligibly more.
"""

import functools
import itertools
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence

from player.advice.choice import Choice, Plan
from player.advice.constants import (
    CHEAP_PLAN,
    EVERYDAY_GUESSES_TRIED,
    FAMILIAR_TRIED,
    FULL_PLAN,
    GUESSES_TRIED,
    LIKELY_WORDS,
    MOST_STEPS,
    ONE_GUESS,
    RANKING_ROWS,
    SAFETY_STEPS,
    SPEED_STEPS,
    USUAL_POOL,
)
from player.advice.guesses import shared_guesses
from player.advice.limits import Limits
from player.advice.model import Model, model_for
from player.advice.outlook import Option, Outlook
from player.advice.planner import Planner
from player.advice.ranking import PlannerPosition, Ranker, is_useful
from player.advice.scores import delay
from player.game.rules import USUAL_ATTEMPTS, Turn, fitting, grouped
from player.treefile.tree import Tree
from player.words.lists import Words

# One plan at a time bounds the memory. Threads gain nothing by overlapping: it is mostly Python.
_planning = threading.Lock()


class Advisor:
    """One position. Safe to share between threads."""

    def __init__(
        self, model: Model, position: PlannerPosition, was_promised: Callable[[], bool]
    ) -> None:
        """`was_promised` tells whether the last guess came with a guarantee. It may take a while."""
        self.model, self.position, self._was_promised = model, position, was_promised
        self.candidates = position.candidates
        self._guesses = shared_guesses(model.guesses, len(model.answers[0]))
        # A game that is already lost is still played to its end, as if from a fresh start.
        guesses_left = position.guesses_left if position.guesses_left > 0 else USUAL_ATTEMPTS
        self._planned = PlannerPosition(self._words_to_plan(), position.pool, guesses_left)
        self.is_full = len(self._planned.candidates) == len(self.candidates)
        self._hint: Outlook | None = None

    def hint(self) -> Outlook:
        with _planning:
            if self._hint is None:
                planner = self._planner()
                outlook = self._outlook(self._hint_plan(planner))
                self._hint = outlook._replace(steps=planner.steps_done)
            return self._hint

    def outlooks(self, guesses: Iterable[str]) -> list[Outlook]:
        """What would follow from each of these legal guesses."""
        with _planning:
            planner = self._planner()
            return [self._outlook(planner.plan_with(self._planned, guess)) for guess in guesses]

    def alternatives(self, count: int, besides: str) -> list[Outlook]:
        """The best guesses but one, safest and quickest first. One that tells nothing is left out."""
        with _planning:
            planner = self._planner()
            in_mind = planner.in_mind(self._planned)
            plans: list[Plan] = []
            for guess in planner.ranker.ranked(in_mind, 2 * count + 2, RANKING_ROWS):
                if len(plans) >= count and planner.steps_done > SPEED_STEPS:
                    break
                if guess != besides and is_useful(guess, self.candidates):
                    plans.append(planner.plan_with(in_mind, guess))
            best = itertools.islice(Choice(planner.ranker, in_mind).best_first(plans), count)
            return [self._outlook(planner.plan_with(self._planned, plan.guess)) for plan in best]

    def familiar_guesses(self) -> list[str]:
        """The familiar guesses that look quickest: several where plans are cheap, and else one."""
        pool = self._planned.pool & ((1 << self.model.familiar) - 1)
        count = FAMILIAR_TRIED if len(self.candidates) <= CHEAP_PLAN else 1
        return self._planner().ranker.ranked(self._planned._replace(pool=pool), count, RANKING_ROWS)

    def guarantees(self, guess: str) -> bool:
        """Whether this guess, and the plans after it, find every word in time."""
        return self.is_full and not self._planner().plan_with(self._planned, guess, 0).loss

    def after(self, guess: str) -> Iterator["Advisor"]:
        """Each position that a guess can lead to, the largest first."""
        was_promised = functools.cache(functools.partial(self.guarantees, guess))
        planner = self._planner()
        for turn, group in planner.misses(guess, self.candidates):
            yield Advisor(self.model, planner.after(self.position, turn, group), was_promised)

    def longest_game(self, option: Option) -> int:
        """The most guesses that it takes to play an option and then follow the hints."""
        longest = 1
        for later in self.after(option.guess):
            longest = max(longest, 1 + later.longest_game(later.hint().option))
            if option.risk == 0 and longest == self.position.guesses_left:
                break  # the promise is that no game is longer
        return longest

    def _planner(self) -> Planner:
        return Planner(Ranker(self.model, self._guesses))

    def _words_to_plan(self) -> Words:
        model, candidates = self.model, self.candidates
        pool_size = max(USUAL_POOL, len(model.guesses))
        if len(candidates) <= FULL_PLAN * USUAL_POOL // pool_size:
            return candidates
        negligible = model.weights[candidates[0]] // 100
        likely = [word for word in candidates if model.stakes[word] > negligible]
        likely.sort(key=lambda word: -model.stakes[word])
        # The first is never left out: the plan must know if some word that is not avoided remains.
        chosen = {candidates[0], *likely[: LIKELY_WORDS * USUAL_POOL // pool_size]}
        return tuple(word for word in candidates if word in chosen)

    def _hint_plan(self, planner: Planner) -> Plan:
        """The best guess for the words in mind, unless it would break a promise on the others."""
        position, in_mind = self._planned, planner.in_mind(self._planned)
        best = self._best_plan(planner, in_mind)
        if in_mind == position:
            return best
        whole = planner.plan_with(position, best.guess)
        if whole.loss and not best.loss:
            first = planner.plan_with(position, planner.plan(in_mind).guess, most_loss=0)
            if not first.loss and self._was_promised():
                return first
        return whole

    def _best_plan(self, planner: Planner, position: PlannerPosition) -> Plan:
        first = planner.plan(position)
        if position.guesses_left == 1 or self._is_unbeatable(first, position.candidates):
            return first
        choice = Choice(planner.ranker, position)
        choice.add(first)
        if planner.steps_done < MOST_STEPS:
            for guess in planner.ranker.ranked(position, GUESSES_TRIED, RANKING_ROWS):
                planner.consider(position, guess, choice)
                # The first plan may have bought its safety dearly, which everyday hints must not.
                is_early = self.model.is_everyday and len(choice.plans) < EVERYDAY_GUESSES_TRIED
                if planner.steps_done > (MOST_STEPS if is_early else SPEED_STEPS):
                    break
        rescue_steps = MOST_STEPS if position.candidates[0] in self.model.likely else SAFETY_STEPS
        for pool in planner.rescue_pools(position, choice):
            rescues = planner.rescues(position, pool, choice.best.lost)
            while choice.loses and planner.steps_done < rescue_steps:
                if (rescue := next(rescues, None)) is None:
                    break
                planner.consider(position, rescue, choice)
        most_loss = first.loss + choice.negligible
        if choice.best.loss and not first.loss and self._was_promised():
            most_loss = 0
        return choice.best_of([plan for plan in choice.plans.values() if plan.loss <= most_loss])

    def _is_unbeatable(self, plan: Plan, words: Words) -> bool:
        """Whether the likeliest word is found at once, and every other one next."""
        least = 2 * self.model.weight(words) - self.model.weights[words[0]]
        return len(words) <= 2 or (not plan.loss and plan.total <= ONE_GUESS * least)

    def _outlook(self, plan: Plan) -> Outlook:
        at_risk: Words | None = plan.lost if self.is_full else None
        if self.position.guesses_left <= 0:
            at_risk = self.candidates
        elif self.position.guesses_left == 1:
            at_risk = tuple(word for word in self.candidates if word != plan.guess)
        whole = self.model.weight(self.candidates)
        expected = (plan.total + self._unplanned_total(plan.guess)) / (ONE_GUESS * whole)
        risk = None if at_risk is None else self.model.weight(at_risk) / whole
        return Outlook(Option(plan.guess, expected, risk, plan.guess in self.candidates), at_risk)

    def _unplanned_total(self, guess: str) -> int:
        """An estimate for the candidates that were left out of the plan.

        Counting two thirds of their rivals matches whole games from popular openers best.
        """
        if self.is_full:
            return 0
        planned = set(self._planned.candidates)
        return sum(
            self.model.weights[word]
            * (ONE_GUESS if word == guess else 2 * ONE_GUESS + delay((2 * rivals + 2) // 3))
            for group in grouped(guess, self.candidates).values()
            for rivals, word in enumerate(group)
            if word not in planned
        )


@functools.lru_cache(256)
def advisor_for(tree: Tree, turns: Sequence[Turn], limits: Limits) -> Advisor:
    """For turns that some allowed word fits. Walks that reach the same position share its hint."""
    for widened in (False, True):
        model = model_for(tree, widened, limits)
        if candidates := tuple(fitting(model.answers, turns)):
            break
    guesses = shared_guesses(model.guesses, len(model.answers[0]))
    pool = guesses.narrowed(guesses.everything, turns, model.mode)

    def was_promised() -> bool:
        return bool(turns) and advisor_for(tree, turns[:-1], limits).guarantees(turns[-1][0])

    return Advisor(
        model, PlannerPosition(candidates, pool, model.attempts - len(turns)), was_promised
    )

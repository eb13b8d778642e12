"""Planning the rest of a game: one promising guess in each position, and others where that loses.

A plan depends on nothing but its position: not on the clock, the machine, or what was planned before.
So a later hint, in another process, makes the very same plan again, and never settles for less.
"""

from collections.abc import Iterator
from typing import NamedTuple

from player.advice.model import PROTECTED
from player.advice.ranking import Position, Ranker
from player.advice.scores import ONE_GUESS
from player.game.rules import is_win
from player.words.lists import Words

# While a plan loses, other guesses are tried until it has taken so many steps for each candidate.
RESCUE_STEPS, PROTECTED_RESCUE_STEPS = 150, 1000


class Plan(NamedTuple):
    guess: str
    total: int  # each candidate's weight times its guesses from here, in units of ONE_GUESS
    loss: int  # the stakes of the lost
    lost: Words  # the candidates that are not found in time


class Planner:
    """Makes plans, and remembers them."""

    def __init__(self, ranker: Ranker) -> None:
        self.ranker, self.model = ranker, ranker.model
        self._plans: dict[Position, tuple[Plan, int]] = {}
        self._steps_saved = 0

    @property
    def steps_done(self) -> int:
        return self.ranker.steps - self._steps_saved

    def plan(self, position: Position) -> Plan:
        """A remembered plan counts its steps again, so that remembering changes no other plan."""
        if position in self._plans:
            plan, steps = self._plans[position]
            self.ranker.steps += steps
            self._steps_saved += steps
            return plan
        started = self.ranker.steps
        plan = self._new_plan(position)
        self._plans[position] = plan, self.ranker.steps - started
        return plan

    def _new_plan(self, position: Position) -> Plan:
        candidates, _, guesses_left = position
        if guesses_left == 1:
            dearest = max(self.ranker.suggestible(candidates), key=self.model.stakes.__getitem__)
            return self.plan_with(position, dearest)
        started = self.ranker.steps
        best = self.plan_with(position, self.ranker.quickest(position))
        tried = {best.guess}
        for guess in self.rescues(position, best.lost):
            if guess not in tried:
                tried.add(guess)
                plan = self.plan_with(position, guess, best.loss)
                best = min(best, plan, key=lambda plan: (plan.loss, plan.total))
            allowance = PROTECTED_RESCUE_STEPS if best.loss > PROTECTED else RESCUE_STEPS
            if not best.loss or self.ranker.steps - started >= allowance * len(candidates):
                break
        return best

    def plan_with(self, position: Position, guess: str, most_loss: int | None = None) -> Plan:
        """The plan that starts with a guess. It is left unfinished if it loses more than `most_loss`."""
        candidates, pool, guesses_left = position
        weights = self.model.weights
        if guesses_left == 1:
            lost = tuple(word for word in candidates if word != guess)
            loss = sum(self.model.stakes[word] for word in lost)
            return Plan(guess, self.ranker.estimate(candidates, guess), loss, lost)
        total, loss, lost = ONE_GUESS * self.model.weight(candidates), 0, ()
        groups = self.ranker.groups(guess, candidates)
        for pattern, group in sorted(groups.items(), key=lambda item: -len(item[1])):
            if is_win(pattern):
                continue
            if len(group) <= min(2, guesses_left - 1):  # nothing beats guessing them in turn
                total += ONE_GUESS * sum(turn * weights[word] for turn, word in enumerate(group, 1))
                continue
            later_pool = self.ranker.guesses.narrowed(pool, [(guess, pattern)], self.model.mode)
            plan = self.plan(Position(tuple(group), later_pool, guesses_left - 1))
            total, loss, lost = total + plan.total, loss + plan.loss, lost + plan.lost
            if most_loss is not None and loss > most_loss:
                break
        return Plan(guess, total, loss, lost)

    def rescues(self, position: Position, lost: Words) -> Iterator[str]:
        """Guesses that might lose less. Each is worked out only when it is asked for."""
        candidates, pool, guesses_left = position
        if not lost or not pool or guesses_left == 1:
            return
        if protected_lost := tuple(filter(self.model.is_protected, lost)):
            protected = tuple(filter(self.model.is_protected, candidates))
            if len(protected) < len(candidates):
                # As this comes first, they are all saved whenever a plan for them alone saves them.
                yield self.plan(position._replace(candidates=protected)).guess
            lost, candidates = protected_lost, protected
        if guesses_left == 2:
            yield self.ranker.safest_of_last_two(position)
        else:
            yield from self.ranker.rescues(position, lost, candidates)

"""Planning the rest of a game: one promising guess in each position, and others where that loses.

A plan depends on nothing but its position: not on the clock, the machine, or what was planned before.
So a later hint, in another process, makes the very same plan again, and never settles for less.
"""

from collections.abc import Iterator

from player.advice.choice import Choice, Plan
from player.advice.constants import LIKELY_RESCUE_STEPS, ONE_GUESS, RESCUE_STEPS
from player.advice.guesses import PoolBits
from player.advice.ranking import PlannerPosition, Ranker
from player.game.rules import Turn, is_win
from player.words.lists import Words


class Planner:
    """Makes plans, and remembers them."""

    def __init__(self, ranker: Ranker) -> None:
        self.ranker, self.model = ranker, ranker.model
        self._plans: dict[PlannerPosition, tuple[Plan, int]] = {}
        self._steps_saved = 0

    @property
    def steps_done(self) -> int:
        return self.ranker.steps - self._steps_saved

    def plan(self, position: PlannerPosition) -> Plan:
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

    def in_mind(self, position: PlannerPosition) -> PlannerPosition:
        """Hard mode plays as if the answer were a likely word, for as long as one fits."""
        likely = tuple(filter(self.model.likely.__contains__, position.candidates))
        return position._replace(candidates=likely) if likely else position

    def _new_plan(self, position: PlannerPosition) -> Plan:
        candidates, _, guesses_left = position
        if (in_mind := self.in_mind(position)) != position:
            return self.plan_with(position, self.plan(in_mind).guess)
        if guesses_left == 1:
            dearest = max(self.ranker.suggestible(candidates), key=self.model.stakes.__getitem__)
            return self.plan_with(position, dearest)
        started = self.ranker.steps
        first = self.plan_with(position, self.ranker.quickest(position))
        if not first.loss:
            return first
        choice = Choice(self.ranker, position)
        choice.add(first)
        allowance = LIKELY_RESCUE_STEPS if candidates[0] in self.model.likely else RESCUE_STEPS
        for among in self.rescue_pools(position, choice):
            for guess in self.rescues(position, among, choice.best.lost):
                self.consider(position, guess, choice)
                if not choice.loses or self.ranker.steps - started >= allowance * len(candidates):
                    break
            started = self.ranker.steps
        return choice.best

    def consider(self, position: PlannerPosition, guess: str, choice: Choice) -> None:
        if guess not in choice.plans:
            choice.add(self.plan_with(position, guess, choice.most_loss))

    def plan_with(
        self, position: PlannerPosition, guess: str, most_loss: int | None = None
    ) -> Plan:
        """The plan that starts with a guess. It is left unfinished if it loses more than `most_loss`."""
        candidates, _, guesses_left = position
        weights = self.model.weights
        if guesses_left == 1:
            lost = tuple(word for word in candidates if word != guess)
            loss = sum(self.model.stakes[word] for word in lost)
            return Plan(guess, self.ranker.estimate(candidates, guess), loss, lost)
        total, loss, lost = ONE_GUESS * self.model.weight(candidates), 0, ()
        for turn, group in self.misses(guess, candidates):
            if len(group) <= min(2, guesses_left - 1):  # nothing beats guessing them in turn
                total += ONE_GUESS * sum(nth * weights[word] for nth, word in enumerate(group, 1))
                continue
            plan = self.plan(self.after(position, turn, group))
            total, loss, lost = total + plan.total, loss + plan.loss, lost + plan.lost
            if most_loss is not None and loss > most_loss:
                break
        return Plan(guess, total, loss, lost)

    def misses(self, guess: str, candidates: Words) -> list[tuple[Turn, list[str]]]:
        """Each turn in which a guess does not win, with the words that it leaves: the most first."""
        groups = self.ranker.groups(guess, candidates).items()
        largest_first = sorted(groups, key=lambda item: -len(item[1]))
        return [((guess, shown), group) for shown, group in largest_first if not is_win(shown)]

    def after(self, position: PlannerPosition, turn: Turn, group: list[str]) -> PlannerPosition:
        pool = self.ranker.guesses.narrowed(position.pool, [turn], self.model.mode)
        return PlannerPosition(tuple(group), pool, position.guesses_left - 1)

    def rescue_pools(self, position: PlannerPosition, choice: Choice) -> Iterator[PoolBits]:
        """Where to look for a rescue, while one is needed: among the plain words, and then all."""
        plain = self.ranker.plain_part(position).pool
        if choice.loses:
            yield plain
        if plain != position.pool and choice.may_need_any_word:
            yield position.pool

    def rescues(self, position: PlannerPosition, among: PoolBits, lost: Words) -> Iterator[str]:
        """Guesses that might lose less. Each is worked out only when it is asked for."""
        candidates, _, guesses_left = position
        if not among or guesses_left == 1:
            return
        real = tuple(filter(self.model.real.__contains__, candidates))
        if len(real) < len(candidates) and not self.model.real.isdisjoint(lost):
            # Plan for the real answers as if no others were left, and try that plan's guess first.
            yield self.plan(position._replace(candidates=real)).guess
        if guesses_left == 2:
            yield self.ranker.safest_of_last_two(position._replace(pool=among))
        else:
            yield from self.ranker.rescues(position._replace(pool=among), lost)

"""Which of several plans for one position is best.

That is the safest, and of those the quickest. Everyday hints play an unfamiliar word only if it is
safer. In normal mode, where any word counts, they bend that in two ways. They take a negligible risk
for a word that is quicker or better known. And an unfamiliar word must make a doubtful win certain,
or be far safer.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from player.advice.constants import FAR_SAFER, FOR_A_GUARANTEE, NEGLIGIBLE, ONE_GUESS, UNFAMILIAR
from player.advice.ranking import PlannerPosition, Ranker
from player.words.lists import Words


class Plan(NamedTuple):
    guess: str
    total: int  # each candidate's weight times its guesses from here, in units of ONE_GUESS
    loss: int  # the stakes of the lost
    lost: Words  # the candidates that are not found in time


class Choice:
    """The plans that have been made for a position, and the best of them."""

    def __init__(self, ranker: Ranker, position: PlannerPosition) -> None:
        self._ranker, self._candidates = ranker, position.candidates
        self._weight = ranker.model.weight(position.candidates)
        self._takes_risks = ranker.model.is_everyday and ranker.model.mode == "normal"
        self.negligible = (self._weight - 1) // NEGLIGIBLE if self._takes_risks else 0
        self.plans: dict[str, Plan] = {}
        self.best: Plan  # once one is added

    def add(self, plan: Plan) -> None:
        self.plans[plan.guess] = plan
        self.best = self.best_of(list(self.plans.values()))

    @property
    def loses(self) -> bool:
        """Whether the best plan loses enough to be worth a rescue."""
        return self.best.loss > self.negligible

    @property
    def may_need_any_word(self) -> bool:
        """Whether the best plan loses so much that an unfamiliar word could be worth its price."""
        return self.loses and self.best.loss > self._price(loss=0)

    @property
    def most_loss(self) -> int:
        """A plan that loses more can never be chosen."""
        return self._danger(self.best) + self.negligible

    def best_of(self, plans: Sequence[Plan]) -> Plan:
        limit = min(map(self._danger, plans)) + self.negligible
        return min((plan for plan in plans if self._danger(plan) <= limit), key=self._slowness)

    def best_first(self, plans: Sequence[Plan]) -> Iterator[Plan]:
        left = list(plans)
        while left:
            yield (best := self.best_of(left))
            left.remove(best)

    def _danger(self, plan: Plan) -> int:
        is_plain = self._ranker.is_plain(plan.guess, self._candidates)
        return plan.loss + (0 if is_plain else self._price(plan.loss))

    def _price(self, loss: int) -> int:
        """What an unfamiliar word must save."""
        return self._weight // (FAR_SAFER if loss else FOR_A_GUARANTEE) if self._takes_risks else 0

    def _slowness(self, plan: Plan) -> tuple[bool, int, int]:
        handicap = (
            0 if self._ranker.is_familiar(plan.guess) else ONE_GUESS * self._weight // UNFAMILIAR
        )
        is_odd = not self._ranker.is_plain(plan.guess, self._candidates)
        return is_odd, plan.total + handicap, plan.loss

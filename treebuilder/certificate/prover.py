"""A branch and bound that uses only the checker's rules, and notes each bound that it proves.

Nothing here is trusted: a fault can only give a certificate that is refused.
"""

import math
from dataclasses import dataclass

import numpy as np

from player.errors import WordleError
from treebuilder.certificate import reader
from treebuilder.certificate.game import Array, CheckerGame, CheckerPosition

# How far a position has been examined. Each stage costs much more than the one before.
FRESH, GLANCED, COUNTED, EXACT = range(4)
GLANCE_SIZE = 20  # among more candidates than this, hardly ever does one tell all the rest apart


class TooLargeError(WordleError):
    """A proof does not fit in one part of a certificate."""


@dataclass(slots=True, eq=False)
class Claim:
    """A position costs at least `bound`. It is what `guess` leaves of the parent, or of the goal."""

    position: CheckerPosition
    parent: "Claim | None"
    guess: int
    bound: float
    stage: int = FRESH


class Prover:
    """The claims of one part, each after its parent."""

    def __init__(self, game: CheckerGame) -> None:
        self.game = game
        self.claims: dict[CheckerPosition, Claim] = {}
        self.items = 0  # summed over the claims

    @property
    def fullness(self) -> float:
        """The share that is used of what the format allows a part."""
        return max(
            len(self.claims) / reader.MOST_LINES_IN_A_PART,
            self.items / reader.MOST_ITEMS_IN_A_PART,
        )

    def refute(self, at: CheckerPosition, parent: Claim | None, guess: int, target: float) -> float:
        """A proven bound ≥ target on the cost of a guess, or else its exact cost < target."""
        game = self.game
        cost: float = game.weight(at.candidates)
        unsettled = []
        for group in game.groups(at, guess):
            bound = game.free_bound(group, at.left - 1)
            if len(group) > 2:  # the free bound is exact for smaller ones
                after = game.after(at, game.facts[guess], group)
                claim = self.claims.get(after) or Claim(after, parent, guess, bound)
                unsettled.append(claim)
                bound = claim.bound
            cost += bound

        # Heaviest first, as those have the most to gain.
        unsettled.sort(key=lambda claim: -game.weight(claim.position.candidates))
        glance = self._weigh if game.is_weighted else self._glance
        for stage, examine in ((FRESH, glance), (GLANCED, self._count)):
            for claim in unsettled:
                if cost < target and claim.stage == stage:
                    before = claim.bound
                    examine(claim)
                    cost += claim.bound - before
        # Raising many bounds a little takes far fewer claims than raising one a lot.
        # A step of 1 is one more guess for a candidate of the group's mean weight.
        step = 1
        while cost < target and any(claim.stage != EXACT for claim in unsettled):
            for claim in unsettled:
                if cost < target and claim.stage != EXACT:
                    before, candidates = claim.bound, claim.position.candidates
                    rise = step * game.weight(candidates) // len(candidates)
                    self._search(claim, before + min(rise, target - cost))
                    cost += claim.bound - before
            step *= 2
        return cost

    def _glance(self, claim: Claim) -> None:
        """n candidates cost 2n − 1 if one of them tells all the others apart, else at least 2n."""
        candidates = claim.position.candidates
        claim.stage = GLANCED
        if len(candidates) <= GLANCE_SIZE:
            self._note(claim)
            rows = [self.game.rows[candidate] for candidate in candidates]
            if any(len({row[guess] for row in rows}) == len(rows) for guess in candidates):
                claim.stage = EXACT
            else:
                claim.bound = 2 * len(candidates)

    def _weigh(self, claim: Claim) -> None:
        """The glance with weights: the candidates' floors, as any other word costs 2W or more."""
        position, probe_floor = claim.position, 2 * self.game.weight(claim.position.candidates)
        self._note(claim)
        least = float(self.game.floors(position, np.array(position.candidates)).min())
        claim.bound = min(least, probe_floor)
        claim.stage = COUNTED if least <= probe_floor else GLANCED

    def _count(self, claim: Claim) -> None:
        """Raise a bound to the least floor."""
        self._note(claim)
        claim.bound = float(self._floors(claim.position)[1].min())
        # Without weights, a floor of 2n leaves no group over two, and so is met.
        is_met = not self.game.is_weighted and claim.bound <= 2 * len(claim.position.candidates)
        claim.stage = EXACT if is_met else COUNTED

    def _search(self, claim: Claim, target: float) -> None:
        """Raise a bound to the target or beyond, or else to the exact cost."""
        least: float = 2 * self.game.weight(claim.position.candidates)
        if target <= least:  # no word but a candidate costs less than that
            pool = np.array(claim.position.candidates)
            floors = self.game.floors(claim.position, pool)
        else:
            least, (pool, floors) = math.inf, self._floors(claim.position)
        least = float(floors.min(where=floors >= target, initial=least))
        under = floors < target
        for floor, guess in sorted(zip(floors[under].tolist(), pool[under].tolist(), strict=True)):
            if floor >= least:
                break
            least = min(least, self.refute(claim.position, claim, guess, min(least, target)))
        claim.bound, claim.stage = least, EXACT if least < target else COUNTED

    def _floors(self, position: CheckerPosition) -> tuple[Array, Array]:
        pool = self.game.pool(position.required, position.forbidden)
        return pool, self.game.floors(position, pool)

    def _note(self, claim: Claim) -> None:
        if claim.position not in self.claims:
            self.claims[claim.position] = claim
            self.items += reader.items(claim.position)
            if self.fullness > 1:
                raise TooLargeError

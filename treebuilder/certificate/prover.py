"""A branch and bound that uses only the checker's rules, and notes each bound that it proves.

Nothing here is trusted: a fault can only give a certificate that is refused.
"""

import math
from dataclasses import dataclass

from player.errors import WordleError
from treebuilder.certificate import reader
from treebuilder.certificate.checker import free_bound
from treebuilder.certificate.game import Game, Position

# How far a position has been examined. Each stage costs much more than the one before.
# GLANCED: if few, its candidates were tried as guesses. COUNTED: so was every word, by its floor.
FRESH, GLANCED, COUNTED, EXACT = range(4)
GLANCE_SIZE = 20  # among more candidates than this, hardly ever does one tell all the rest apart


class TooLargeError(WordleError):
    """A proof does not fit in one part of a certificate."""


@dataclass(slots=True, eq=False)
class Claim:
    """A position costs at least `bound`. It is what `guess` leaves of the parent, or of the goal."""

    position: Position
    parent: "Claim | None"
    guess: int
    bound: float
    stage: int = FRESH


class Prover:
    """The claims of one part, each after its parent."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.claims: dict[Position, Claim] = {}
        self.candidates = 0  # summed over the claims

    @property
    def fullness(self) -> float:
        """The share that is used of what the format allows a part."""
        return max(
            len(self.claims) / reader.MOST_LINES_IN_A_PART,
            self.candidates / reader.MOST_CANDIDATES_IN_A_PART,
        )

    def refute(self, at: Position, parent: Claim | None, guess: int, target: float) -> float:
        """A proven bound ≥ target on the cost of a guess, or else its exact cost < target."""
        game = self.game
        cost: float = len(at.candidates)
        unsettled = []
        for group in game.groups(at, guess):
            bound = free_bound(len(group), at.left - 1)
            if len(group) > 2:  # the free bound is exact for smaller ones
                after = game.after(at, game.facts[guess], group)
                claim = self.claims.get(after) or Claim(after, parent, guess, bound)
                unsettled.append(claim)
                bound = claim.bound
            cost += bound

        # Counting gains most in the largest groups, and searching is cheapest in the smallest.
        unsettled.sort(key=lambda claim: -len(claim.position.candidates))
        for stage in (FRESH, GLANCED, COUNTED):
            for claim in reversed(unsettled) if stage == COUNTED else unsettled:
                if cost >= target:
                    return cost
                if claim.stage == stage:
                    cost -= claim.bound
                    self._examine(claim, target - cost)
                    cost += claim.bound
        return cost

    def _examine(self, claim: Claim, target: float) -> None:
        """Take a claim to its next stage."""
        game, position, size = self.game, claim.position, len(claim.position.candidates)
        if claim.stage == FRESH:
            claim.stage = GLANCED
            if size <= GLANCE_SIZE:
                self._note(claim)
                rows = [game.rows[candidate] for candidate in position.candidates]
                if any(len({row[guess] for row in rows}) == size for guess in position.candidates):
                    claim.stage = EXACT
                else:
                    claim.bound = 2 * size
        elif claim.stage == GLANCED:
            self._note(claim)
            pool = game.pool(position.required, position.forbidden)
            claim.bound = float(game.floors(position, pool).min())
            # A floor of 2n leaves no group of more than two, so it is met.
            claim.stage = EXACT if claim.bound <= 2 * size else COUNTED
        else:
            claim.bound = self._search(claim, target)
            claim.stage = EXACT if claim.bound < target else COUNTED

    def _search(self, claim: Claim, target: float) -> float:
        """A proven bound ≥ target on the cost of a position, or else its exact cost < target."""
        position = claim.position
        pool = self.game.pool(position.required, position.forbidden)
        floors = self.game.floors(position, pool)
        least = float(floors.min(where=floors >= target, initial=math.inf))
        rivals = floors < target
        for floor, guess in sorted(
            zip(floors[rivals].tolist(), pool[rivals].tolist(), strict=True)
        ):
            if floor >= least:
                break
            least = min(least, self.refute(position, claim, guess, min(least, target)))
        return least

    def _note(self, claim: Claim) -> None:
        if claim.position not in self.claims:
            self.claims[claim.position] = claim
            self.candidates += len(claim.position.candidates)
            if self.fullness > 1:
                raise TooLargeError

"""How hard a search tries, and for how long."""

import time
from typing import NamedTuple

from treebuilder.inputs.recipe import Recipe
from treebuilder.kernels.state import Effort

EXACT = Effort(exact_size=1 << 30, beam=0, reach=0)
REPAIR = Effort(exact_size=60, beam=1, reach=80)  # only asked whether a set can be finished in time
DAILY_BEAM = 8
DRAFT_SIZES = (12, 200)  # see Budget


def beam_effort(beam: int) -> Effort:
    """A wider beam also looks further for the guarantee.

    >>> beam_effort(3)
    Effort(exact_size=12, beam=3, reach=70)
    """
    return Effort(exact_size=12, beam=beam, reach=40 + 10 * beam)


def effort_for(recipe: Recipe) -> Effort:
    beam = recipe.beam or (DAILY_BEAM if recipe.is_daily and not recipe.exact else None)
    return beam_effort(beam) if beam else EXACT


class Budget(NamedTuple):
    effort: Effort
    deadline: float | None = None  # by time.time()
    # Makes a draft of an exact tree: larger sets play their first guess that finishes in time.
    draft_size: int | None = None

    def is_over(self) -> bool:
        return self.deadline is not None and time.time() >= self.deadline


class OutOfTimeError(Exception):
    """A search was stopped before it finished."""

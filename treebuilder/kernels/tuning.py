"""Where each speed-up sets in. Any values give the same results, which tests and benchmarks use."""

from typing import NamedTuple

NEVER = 1 << 40


class Tuning(NamedTuple):
    """A name that ends in `from` or `up_to` is a number of words."""

    members_up_to: int = 16  # a larger group is hardly ever told apart by one of its own words
    share_from: int = 8  # a smaller group is settled at its first visit
    hand_down_from: int = 200  # letter counts give ceilings as good for a smaller set's subsets
    patience: int = 100  # the work for each guess after which a set counts as expensive
    screen_from: int = 64  # in a smaller set, going through every pattern's count takes too long
    cap_from: int = 16  # a smaller group gains too little from a cap
    keep_from: int = 25  # the widened sets that keep their ceilings
    family_from: int = 2  # no smaller family is tested ahead of its set
    suspects: int = 6  # how many are kept at each level
    knots_from: int = 40  # smaller sets seldom fail, unless a family does


USUAL = Tuning()

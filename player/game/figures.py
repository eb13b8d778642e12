"""Rounding for people. A half goes up, as on the page: Python's own rounding sends it to an even digit."""

import math


def rounded(value: float, places: int) -> float:
    """
    >>> rounded(0.125, 2), rounded(2.5, 0)
    (0.13, 3.0)
    """
    scale: int = 10**places
    return math.floor(value * scale + 0.5) / scale


def nearest(value: float) -> int:
    return int(rounded(value, 0))


def decimal(value: float, places: int) -> str:
    return f"{rounded(value, places):,.{places}f}"


def percent(chance: float) -> str:
    """To two digits, or three near 100%, and never rounded to a certainty.

    >>> [percent(chance) for chance in (0, 1e-7, 0.000734, 0.0625, 0.125, 0.998, 0.9999, 1)]
    ['0%', '<0.001%', '0.073%', '6.3%', '13%', '99.8%', '>99.9%', '100%']
    """
    if 0 < chance < 1e-5:
        return "<0.001%"
    if 0.999 < chance < 1:
        return ">99.9%"
    places = sum(chance < limit for limit in (0.1, 0.01, 0.001, 0.0001)) + (chance > 0.99)
    return f"{rounded(100 * chance, places):g}%"

"""Rounding that never turns a little into nothing, nor nearly all into all."""


def figure(value: float) -> float:
    """To four places, or to two digits if those would all be 0.

    >>> figure(2 / 3), figure(0.0000123), figure(0.0)
    (0.6667, 1.2e-05, 0.0)
    """
    return round(value, 4) or float(f"{value:.2g}")


def percentage(part: float, whole: float, places: int = 2) -> float:
    """
    >>> [percentage(part, 30_000) for part in (0, 1, 10_000, 29_999, 30_000)]
    [0.0, 0.01, 33.33, 99.99, 100.0]
    """
    share, step = 100 * part / whole, 0.1**places
    return round(min(max(share, step), 100 - step) if 0 < part < whole else share, places)

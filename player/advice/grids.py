"""What a shared grid gives away: its colours without their words."""

from collections.abc import Iterable, Sequence

from player.advice.guesses import Guesses


def showing(answers: Iterable[str], patterns: Iterable[str], guesses: Sequence[str]) -> list[str]:
    """The answers for which each pattern is shown by some guess."""
    scorer = Guesses(guesses, len(guesses[0]))
    codes = {
        sum("BYG".index(colour) * 3**place for place, colour in enumerate(pattern))
        for pattern in patterns
    }
    return [word for word in answers if all(code in scorer.patterns(word) for code in codes)]

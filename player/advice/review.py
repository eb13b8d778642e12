"""Grading a turn against the hint that it could have followed, on the hints' own model."""

from player.advice.outlook import Grade
from player.advice.standing import Standing
from player.game.luck import outcome
from player.game.rules import fitting, is_win


def grade(before: Standing, after: Standing) -> Grade:
    guess, pattern = turn = after.turns[-1]
    options = before.options(1, [guess])
    hint, played = options[0], options[-1]
    is_riskier = hint.risk is not None and played.risk is not None and played.risk > hint.risk
    cost = round(max(0.0, played.expected - hint.expected), 4)
    if fitting(before.weights, [turn]):
        left, luck = outcome(turn, before.weights, before.weights)
    else:  # the answer was not on the tree's list
        left, luck = (0, 100) if is_win(pattern) else (len(after.weights), 0)
    return Grade(
        turn=len(after.turns),
        guess=guess,
        pattern=pattern,
        before=len(before.weights),
        after=left,
        best=hint.guess if cost or is_riskier else guess,
        expected=round(played.expected, 4),
        cost=cost,
        luck=luck,
        risked_the_win=is_riskier,
    )

"""Advice in words that a casual player understands."""

from collections.abc import Mapping, Sequence

from player.advice.outlook import Grade, Option
from player.commands.console import say
from player.game.figures import percent
from player.game.notation import counted
from player.walk import WIDENED, Walk

AT_RISK_SHOWN = 8
LUCKY, UNLUCKY = 75, 25
NEARLY_AS_GOOD = 0.05  # of a guess


def say_if_widened(message: str) -> None:
    """Of a walk's reports, a player needs only this one: leaving the tree changes nothing for them."""
    if message == WIDENED:
        say(message)


def ended(message: object) -> str:
    """With a full stop, unless it has an ending already."""
    return str(message) + "." * (not str(message).endswith((".", "?")))


def listing(words: Sequence[str], most: int) -> str:
    return " ".join(words[:most]) + (" ..." if len(words) > most else "")


def likeliest(chances: Mapping[str, float], most: int) -> str:
    """Where no word is likelier than another, the order says nothing, so none is claimed."""
    words = list(chances)
    if len(set(chances.values())) == 1:
        each = f" ({percent(chances[words[0]])} each)" if len(words) > 1 else ""
        return listing(words, most) + each
    shown = ", ".join(f"{word} {percent(chances[word])}" for word in words[:most])
    return shown + (", ..." if len(words) > most else "")


def warning(walk: Walk, with_words: bool = True) -> str:
    """What to tell a player whose win is not guaranteed."""
    limit, risk = walk.tree.attempts, walk.risk
    if len(walk.turns) >= limit:
        return f"all {limit} guesses have been used"
    start = f"a win within {limit} is not guaranteed"
    if risk is None:
        return f"{start} yet: the risk is worked out once fewer words remain"
    words = walk.at_risk() or []
    which = f": {listing(words, AT_RISK_SHOWN)}" if with_words else ""
    return f"{start}: the risk is {percent(risk)}, from {counted(len(words), 'word')}{which}"


def option_rows(options: Sequence[Option]) -> list[dict[str, object]]:
    return [
        {
            "guess": option.guess,
            "expected": option.expected,
            "risk": "not worked out" if option.risk is None else percent(option.risk),
            "can_win": option.can_win,
        }
        for option in options
    ]


def verdict(grade: Grade) -> str:
    """One turn of a review."""
    if grade.best == grade.guess:
        skill = "As good as any hint."
    elif grade.risked_the_win:
        skill = f"That risked the win: {grade.best} was safer."
    elif grade.cost < NEARLY_AS_GOOD:
        skill = f"Nearly as good as {grade.best}."
    else:
        skill = f"On average, {grade.best} would have saved {grade.cost:.2f} guesses."
    result = f"{counted(grade.before, 'word')} down to {grade.after:,}"
    if not grade.after:
        result = (
            "the only word left" if grade.before == 1 else f"found among {grade.before:,} words"
        )
    elif grade.after > grade.before:
        result = (
            f"none of the listed answers fitted, which left {counted(grade.after, 'other word')}"
        )
    elif grade.after == grade.before:
        result = f"still {counted(grade.after, 'word')}"
    luck = (
        " You were lucky."
        if grade.luck >= LUCKY
        else " You were unlucky." * (grade.luck <= UNLUCKY)
    )
    return f"{grade.turn}. {grade.guess}: {result}. {skill}{luck}"


def review_lines(grades: Sequence[Grade]) -> list[str]:
    cost = sum(grade.cost for grade in grades)
    if all(grade.best == grade.guess for grade in grades):
        overall = "You played as well as the hints."
    elif cost < NEARLY_AS_GOOD:
        overall = "You were about as quick as the hints."
    else:
        overall = f"Luck aside, the hints were about {cost:.2f} guesses quicker."
    return [*map(verdict, grades), overall]

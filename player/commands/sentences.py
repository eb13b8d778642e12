"""Advice in words that a casual player understands."""

from collections.abc import Mapping, Sequence

from player.advice.outlook import Option
from player.commands.console import say
from player.game.figures import percent
from player.game.notation import counted, listing, upper_case
from player.messages import message
from player.walk import WIDENED, Walk

AT_RISK_SHOWN = 8
WIDEST_TEXT = 100


def say_if_widened(report: str) -> None:
    """Of a walk's reports, a player needs only this one: leaving the tree changes nothing for them."""
    if report == WIDENED:
        say(report)


def ended(text: object) -> str:
    """With a full stop, unless it has an ending already."""
    return str(text) + "." * (not str(text).endswith((".", "?")))


def likeliest(chances: Mapping[str, float], most: int) -> str:
    """Where no word is likelier than another, the order says nothing, so none is claimed."""
    words = list(chances)
    if len(set(chances.values())) == 1:
        each = f" ({percent(chances[words[0]])} each)" if len(words) > 1 else ""
        return listing(words, most) + each
    return listing([f"{word} {percent(chances[word])}" for word in words[: most + 1]], most, ", ")


def reason(walk: Walk, suggested: str | None) -> str:
    """For the hint, or for the favourite opener if that is suggested in its place."""
    if suggested in (None, walk.guess):
        return walk.why
    return message("why.favourite", word=upper_case(str(suggested), walk.tree.alphabet))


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
    if walk.guaranteed_if_likely:
        unlikely = counted(len(words), "unlikely word")
        return (
            f"a sure win on every likely word; the risk is {percent(risk)}, from {unlikely}{which}"
        )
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

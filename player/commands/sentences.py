"""Advice in words that a casual player understands."""

import itertools
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from player.advice.outlook import Option
from player.commands.console import say
from player.game.figures import percent
from player.game.notation import counted, listing
from player.walk import WIDENED, Walk

if TYPE_CHECKING:
    from player.advice.recap import Recap

AT_RISK_SHOWN = 8
WIDEST_TEXT = 100


def say_if_widened(message: str) -> None:
    """Of a walk's reports, a player needs only this one: leaving the tree changes nothing for them."""
    if message == WIDENED:
        say(message)


def ended(message: object) -> str:
    """With a full stop, unless it has an ending already."""
    return str(message) + "." * (not str(message).endswith((".", "?")))


def likeliest(chances: Mapping[str, float], most: int) -> str:
    """Where no word is likelier than another, the order says nothing, so none is claimed."""
    words = list(chances)
    if len(set(chances.values())) == 1:
        each = f" ({percent(chances[words[0]])} each)" if len(words) > 1 else ""
        return listing(words, most) + each
    return listing([f"{word} {percent(chances[word])}" for word in words[: most + 1]], most, ", ")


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


def review_lines(game: "Recap", width: int) -> list[str]:
    """What happened, the two games side by side, and then each turn."""
    import textwrap

    def wrapped(text: str, indent: str = "") -> list[str]:
        return textwrap.wrap(
            text, width, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
        )

    *story, scores = game["headline"]
    lines = [*wrapped(" ".join(story)), scores]
    if game["hints"]:
        mine, theirs = ([" ".join(row) for row in rows] for rows in (game["rows"], game["hints"]))
        pairs = itertools.zip_longest(["You", *mine], ["The hints", *theirs], fillvalue="")
        column = max(map(len, mine))
        lines += ["", *(f"   {left:{column}}    {right}".rstrip() for left, right in pairs)]
    lines.append("")
    for turn in game["turns"]:
        lines.append(f"{turn['turn']}. {turn['guess']}: skill {turn['skill']}, luck {turn['luck']}")
        lines += wrapped(turn["verdict"], "   ")
    return lines

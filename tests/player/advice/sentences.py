"""Reading advice back into the catalog's messages and their facts, so that each can be checked."""

import re
from collections import Counter

from player.game.rules import feedback
from player.messages import english

SECTIONS = "why nudge review lesson hints people verdict left clue fault sums"
NUMBERS = {"count", "all", "most", "theirs", "turn", "place", "limit", "skill", "luck", "top"}
FACT = r"(?:[^.!]|\.\d)+?"


def pattern_of(text):
    names = set()

    def group(found):
        is_new = found[1] not in names
        names.add(found[1])
        return f"(?P<{found[1]}>{FACT})" if is_new else f"(?P={found[1]})"

    return re.compile(re.sub(r"\\\{(\w+)\\\}", group, re.escape(text)) + "(?: |$)")


# The one with the most words of its own is tried first, since a fact can swallow words.
FORMS = [
    (key, pattern_of(text))
    for key, text in sorted(
        (
            (f"{section}.{name}", text)
            for section in SECTIONS.split()
            for name, forms in english()[section].items()
            for text in (forms.values() if isinstance(forms, dict) else [forms])
            if text[-1] in ".!"
        ),
        key=lambda form: -len(re.sub(r"\{\w+\}", "", form[1])),
    )
]


def claims_in(text):
    """Each message in turn, as its key and its facts. Words are in lower case."""
    while text:
        key, found = next((key, found) for key, form in FORMS if (found := form.match(text)))
        facts = {name: fact.lower() for name, fact in found.groupdict().items()}
        for name in NUMBERS.intersection(facts):
            facts[name] = facts[name] if "%" in facts[name] else int(facts[name].replace(",", ""))
        yield key, facts
        text = text[found.end() :]


def items(listing):
    return re.split(", | and ", listing)


def shows(percentage, chance):
    """Whether that is the chance, to the digits shown."""
    number = percentage.strip("<>%")
    if percentage[0] in "<>":
        return 0 < chance < 1e-5 if percentage[0] == "<" else 0.999 < chance < 1
    return abs(float(number) - 100 * chance) <= 0.5001 / 10 ** len(number.partition(".")[2])


def sizes(guess, words):
    return sorted(Counter(feedback(guess, word) for word in words).values(), reverse=True)


def fits(shape, word):
    return all(tile in ("_", letter) for tile, letter in zip(shape, word, strict=True))

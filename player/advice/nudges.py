"""Help without the spoiler: true statements about the likely answers, from vague to pointed.

The *likely* words are the likeliest that together hold nine tenths of the chance, and any that tie
with the last of them. All sums are of whole numbers, so the page says the very same.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from player.errors import InputError
from player.game.notation import counted
from player.game.rules import Turn

LEVELS = (1, 2, 3)
LIKELY_PERCENT = 90
MOST_LETTERS = 3
TRAP_WORDS, TRAP_PERCENT = 3, 25  # a trap is so many likely words, with so much of the chance

Weights = Mapping[str, int]  # of the candidates, likeliest first
Spelt = Callable[[str], str]  # how a tile's symbol is written


def nudge(weights: Weights, turns: Sequence[Turn], level: int, spelt: Spelt = str) -> str:
    """Each level adds to the one before.

    >>> words = {"match": 30, "patch": 30, "batch": 30, "natch": 1}
    >>> print(*nudge(words, [("latch", "BGGGG")], 3).split(". "), sep=".\\n")
    3 likely words are left.
    No letter is repeated.
    Untried letters that help to tell them apart: M, P.
    Beware of a trap: 3 of them differ in just one letter.
    They look like _ATCH.
    """
    if level not in LEVELS:
        raise InputError(f"a nudge's level is 1, 2 or 3, not {level!r}")
    likely = likely_words(weights)
    trap = _trap(likely, weights)
    sentences = [_how_many(likely, weights), _repeats(weights)]
    if level >= 2:
        sentences.append(_untried_letters(likely, turns, spelt))
        if trap:
            sentences.append(f"Beware of a trap: {len(trap)} of them differ in just one letter.")
    if level == 3:
        sentences.append(_shape(trap, spelt) if trap else _one_letter(weights, turns, spelt))
    return " ".join(sentences)


def likely_words(weights: Weights) -> list[str]:
    wanted, held = LIKELY_PERCENT * sum(weights.values()), 0
    for least in sorted(weights.values(), reverse=True):
        held += least
        if 100 * held >= wanted:
            break
    return [word for word, weight in weights.items() if weight >= least]


def _how_many(likely: Sequence[str], weights: Weights) -> str:
    noun = "likely word" if len(likely) < len(weights) else "word"
    return f"{counted(len(likely), noun)} {'are' if len(likely) > 1 else 'is'} left."


def _repeats(weights: Weights) -> str:
    whole = sum(weights.values())
    repeating = sum(weight for word, weight in weights.items() if len(set(word)) < len(word))
    if repeating in (0, whole):
        return "A letter is repeated." if repeating else "No letter is repeated."
    if 2 * repeating > whole:
        return "A repeated letter is likely."
    return f"A repeated letter is {'quite possible' if 4 * repeating > whole else 'unlikely'}."


def _untried_letters(likely: Sequence[str], turns: Sequence[Turn], spelt: Spelt) -> str:
    tried = {letter for guess, _ in turns for letter in guess}
    untried = [letter for letter in dict.fromkeys("".join(likely)) if letter not in tried]
    if len(likely) == 1:  # naming its letters would give it away
        count = counted(len(untried), "untried letter") if untried else "no untried letter"
        return f"That word has {count}."
    if not (letters := _telling_letters(likely, untried)):
        return "Each letter is in all of them or in none, so think about order and repeats."
    if len(letters) == 1 and len(_open_places(likely[0], turns)) <= 2:  # it would spell a word
        return "One untried letter would help to tell them apart."
    named = ", ".join(_shown(spelt(letter)) for letter in sorted(letters))
    return f"Untried letters that help to tell them apart: {named}."


def _open_places(word: str, turns: Sequence[Turn]) -> list[int]:
    """The places that have not been green."""
    return [
        place for place in range(len(word)) if all(colours[place] != "G" for _, colours in turns)
    ]


def _telling_letters(words: Sequence[str], letters: Sequence[str]) -> list[str]:
    """One at a time, the letter whose presence leaves the fewest pairs of words together."""

    def pairs_left(chosen: Sequence[str]) -> int:
        groups = Counter(tuple(letter in word for letter in chosen) for word in words)
        return sum(size * size for size in groups.values())

    chosen: list[str] = []
    while letters and len(chosen) < MOST_LETTERS:
        best = min(letters, key=lambda letter: pairs_left([*chosen, letter]))
        if pairs_left([*chosen, best]) == pairs_left(chosen):
            break
        chosen.append(best)
    return chosen


def _trap(likely: Sequence[str], weights: Weights) -> list[str]:
    """The likeliest family of words that differ in one place, if it is large and near enough."""
    families: dict[tuple[str, str], list[str]] = {}
    for word in likely:
        for place in range(len(word)):
            families.setdefault((word[:place], word[place + 1 :]), []).append(word)

    def weight(words: Sequence[str]) -> int:
        return sum(weights[word] for word in words)

    large = (family for family in families.values() if len(family) >= TRAP_WORDS)
    trap: list[str] = max(large, key=weight, default=[])
    return trap if 100 * weight(trap) >= TRAP_PERCENT * sum(weights.values()) else []


def _shape(trap: Sequence[str], spelt: Spelt) -> str:
    pairs = zip(trap[0], trap[1], strict=True)
    outline = "".join(_shown(spelt(one)) if one == other else "_" for one, other in pairs)
    return f"They look like {outline}."


def _one_letter(weights: Weights, turns: Sequence[Turn], spelt: Spelt) -> str:
    """The surest letter of those that are not yet green."""
    places = _open_places(next(iter(weights)), turns)
    if len(places) < 2:
        return "To name the last letter would give the word away."
    chances: Counter[tuple[int, str]] = Counter()
    for word, weight in weights.items():
        for place in places:
            chances[place, word[place]] += weight
    (place, letter), weight = chances.most_common(1)[0]
    whole, shown = sum(weights.values()), _shown(spelt(letter))
    if 2 * weight <= whole:
        return f"The best bet for letter {place + 1} is {shown}."
    return f"Letter {place + 1} is {'' if weight == whole else 'probably '}{shown}."


def _shown(letter: str) -> str:
    """Capitals stand out in a sentence, but some letters have none of their own."""
    return letter.upper() if letter.upper().lower() == letter else letter

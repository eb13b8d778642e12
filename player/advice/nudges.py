"""Help without the spoiler: true statements about the answer, from vague to pointed.

Something is called likely only if it is so both by the hints' odds and by even odds: see likely.py.
The twin is page/advice/nudges.js.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from player.advice.constants import (
    MOST_LETTERS,
    NUDGE_LEVELS,
    PROBABLE,
    TOSS_UP,
    TRAP_SHARE,
)
from player.advice.likely import Field, chance_of, families, field_of, shared_shape
from player.advice.standing import Standing
from player.errors import InputError
from player.game.figures import percent
from player.game.notation import capitals
from player.game.rules import ANY_LETTER, Turn
from player.messages import listed, message

LEVELS = tuple(range(1, NUDGE_LEVELS + 1))

Shown = Callable[[str], str]  # how symbols are written in a sentence


def nudge_for(standing: Standing, level: int) -> str:
    turns, alphabet = list(standing.turns), standing.tree.alphabet
    if template := standing.limits.template:  # its letters are as good as green
        turns.append((template, "".join("B" if tile in ANY_LETTER else "G" for tile in template)))
    left = field_of(standing)
    return nudge(left, turns, level, standing.guesses_left, lambda text: capitals(text, alphabet))


def nudge(
    left: Field, turns: Sequence[Turn], level: int, guesses_left: int, shown: Shown = str.upper
) -> str:
    """Each level adds to the one before."""
    if level not in LEVELS:
        raise InputError(f"a nudge's level is 1, 2 or 3, not {level!r}")
    trap = _trap(left)
    sentences = [_how_many(left), _repeats(left)]
    if level >= 2:
        sentences += _what_to_do(left.likely, turns, guesses_left, shown)
        if trap:
            sentences.append(message("nudge.trap", count=len(trap)))
    if level == 3:
        sentences.append(
            message("nudge.shape", shape=shown(shared_shape(trap)))
            if trap
            else _one_letter(left, turns, shown)
        )
    return " ".join(sentences)


def _odds(words: Iterable[str], left: Field) -> list[float]:
    """The lower and the higher of the two chances that the answer is one of some words."""
    words = list(words)
    return sorted(chance_of(words, weights) for weights in (left.weights, left.even))


def _is_toss_up(odds: Sequence[float]) -> bool:
    return all(TOSS_UP <= chance <= 1 - TOSS_UP for chance in odds)


def _how_many(left: Field) -> str:
    count = len(left.weights)
    if not left.familiar:
        return message("nudge.obscureLeft", count=count)
    if len(left.likely) == count:
        return message("nudge.left", count=count)
    return message("nudge.likelyLeft", count=len(left.likely), all=count)


def _repeats(left: Field) -> str:
    low, high = _odds((word for word in left.weights if len(set(word)) < len(word)), left)
    if low == 1 or high == 0:
        return message("nudge.repeat" if high else "nudge.noRepeat")
    if low >= PROBABLE or high <= 1 - PROBABLE:
        return message("nudge.repeatLikely" if low >= PROBABLE else "nudge.repeatUnlikely")
    return message("nudge.repeatTossUp" if _is_toss_up((low, high)) else "nudge.repeatPossible")


def _what_to_do(
    likely: Sequence[str], turns: Sequence[Turn], guesses_left: int, shown: Shown
) -> list[str]:
    tried = {letter for guess, _ in turns for letter in guess}
    untried = [letter for letter in dict.fromkeys("".join(likely)) if letter not in tried]
    if len(likely) == 1:  # naming its letters would give it away
        key = "nudge.untriedInWord" if untried else "nudge.noneUntried"
        return [message(key, count=len(untried))]
    if len(likely) == 2:  # and so would naming those that tell two apart
        places = [
            str(at) for at, pair in enumerate(zip(*likely, strict=True), 1) if len(set(pair)) > 1
        ]
        advice = message("nudge.lastGuess" if guesses_left == 1 else "nudge.tryBoth")
        return [message("nudge.differAt", count=len(places), places=listed(places)), advice]
    if not (letters := _telling_letters(likely, untried)):
        return [message("nudge.thinkOfOrder")]
    named = listed(map(shown, sorted(letters)))
    key = "nudge.lookFor" if guesses_left == 1 else "nudge.test"
    return [message(key, count=len(letters), letters=named)]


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


def _trap(left: Field) -> list[str]:
    """The likeliest one, if it is near enough."""
    traps = families(left.likely)
    trap = max(traps, key=lambda family: sum(map(left.even.__getitem__, family)), default=[])
    return trap if chance_of(trap, left.even) >= TRAP_SHARE else []


def _one_letter(left: Field, turns: Sequence[Turn], shown: Shown) -> str:
    """The surest letter of those that are not yet green, with its rival if it has a close one."""
    length = len(left.likely[0])
    places = [at for at in range(length) if all(colours[at] != "G" for _, colours in turns)]
    if len(places) < 2:
        return message("nudge.lastLetter")
    holders: dict[tuple[int, str], list[str]] = {}
    for word in left.weights:
        for at in places:
            holders.setdefault((at, word[at]), []).append(word)
    odds = {tile: _odds(words, left) for tile, words in holders.items()}
    surest = sorted(odds, key=lambda tile: -odds[tile][0])
    (at, letter), low = surest[0], odds[surest[0]][0]
    if low >= PROBABLE:
        key = "nudge.letterIs" if low == 1 else "nudge.letterProbably"
        return message(key, place=at + 1, letter=shown(letter))
    pair = [tile for tile in surest if tile[0] == at][:2]
    either = _odds((word for tile in pair for word in holders[tile]), left)[0]
    if either < PROBABLE:
        chance = percent(chance_of(holders[at, letter], left.weights))
        return message("nudge.noLetter", place=at + 1, letter=shown(letter), chance=chance)
    key = "nudge.either" if either == 1 else "nudge.eitherProbably"
    if all(_is_toss_up(odds[tile]) for tile in pair):
        key = "nudge.letterTossUp"
    one, other = (shown(letter) for _, letter in sorted(pair))
    return message(key, place=at + 1, one=one, other=other)

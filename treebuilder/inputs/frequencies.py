"""Weights and familiar words from wordfreq. docs/languages.md gives the reasons for these figures."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from player.errors import InputError, Report
from player.game.alphabet import Alphabet
from player.game.notation import counted, few
from player.game.tiles import without_accents
from player.words.lists import Lists, Words
from player.words.vocabulary import offensive_words
from player.words.weights import nearest_step
from treebuilder.inputs.recipe import Recipe, with_weights
from treebuilder.inputs.scaling import LEAST_FREQUENT

# In uses per billion words. Outside these limits, frequency says nothing of what a game will set.
RAREST, COMMONEST = 10, 100_000
FAMILIAR = 3000
ANSWER_TIMES = 100  # an answer weighs so many times as much as another guess that is as frequent
LISTED_UNDER = {"bs": "sh", "hr": "sh", "sr": "sh", "no": "nb", "tl": "fil"}  # as wordfreq does
# A list is in another language if that has so many times as many of its words, and a few more.
RIVAL_TIMES, RIVAL_MARGIN = 1.5, 10


def with_frequencies(
    recipe: Recipe, lists: Lists, code: str, shunned: Iterable[str], tell: Report
) -> Recipe:
    """`shunned` are the words that a dictionary says never to suggest, which get the least weight."""
    language = re.split("[-_]", str(code).lower())[0]  # wordfreq has no list for a region
    words = lists.tiled.all_spellings if lists.tiled else {word: word for word in lists.guesses}
    spelling_uses = _uses(words, language)
    uses = dict.fromkeys(lists.guesses, 0.0)
    for spelling, word in words.items():
        uses[word] += spelling_uses[spelling]
    offensive = offensive_words() if language == "en" else ()
    marked = uses.keys() & map(lists.alphabet.read, [*shunned, *offensive])
    uses |= dict.fromkeys(marked, 0.0)

    lists = _respelt(lists, spelling_uses)
    frequent = () if lists.is_wordle else _frequent(uses)
    if frequent:
        rarest = few([*map(lists.alphabet.spelt, sorted(frequent, key=uses.__getitem__))])
        tell(f"wordfreq: {counted(len(frequent), 'familiar word')}, the rarest being {rarest}")
        tell("obscenities may be among them: the player's --avoid FILE keeps those out of hints")
    answers = set(lists.answers) - marked
    weights = {word: _weight(uses[word], word in answers) for word in lists.guesses}
    recipe = replace(recipe, lists=lists, frequent=frequent, frequencies=language)
    if recipe.is_daily:
        return with_weights(replace(recipe, familiar=not recipe.exact), lists, weights, None)
    return replace(recipe, weights={word: weights[word] for word in lists.answers})


def _weight(uses: float, is_answer: bool) -> int:
    """
    >>> [_weight(uses, True) for uses in (0, 1000, 100_000, 5_000_000)], _weight(0, False)
    ([91, 1024, 11585, 11585], 1)
    """
    slope = math.sqrt(min(max(uses, RAREST), COMMONEST) / RAREST)
    return nearest_step(slope * (ANSWER_TIMES if is_answer else 1))


def _frequent(uses: Mapping[str, float]) -> Words:
    falling = sorted(uses.values(), reverse=True)
    least = min(FAMILIAR, falling[int(LEAST_FREQUENT * len(falling))])
    return tuple(word for word, count in uses.items() if count and count >= least)


def _respelt(lists: Lists, uses: Mapping[str, float]) -> Lists:
    """Words with the same tiles get the commonest spelling: força, and not forca."""
    if not lists.tiled:
        return lists
    given = () if lists.answers == lists.guesses else map(lists.tiled.spelt, lists.answers)
    commonest_first = sorted(uses, key=lambda spelling: -uses[spelling])
    return lists._replace(tiled=Alphabet.of([*given, *commonest_first], lists.tiled.tiling))


def _uses(spellings: Iterable[str], language: str) -> dict[str, float]:
    """How often each occurs in a billion words."""
    try:
        import wordfreq
        from wordfreq.preprocess import preprocess_text
    except ImportError as error:
        raise InputError(
            '--frequencies needs wordfreq: pip install ".[frequencies]" in a clone'
        ) from error

    # Left to itself, wordfreq takes the nearest language that it has, such as Spanish for Basque.
    listed, codes = LISTED_UNDER.get(language, language), wordfreq.available_languages()
    if listed not in codes:
        choices = " ".join(sorted([*codes, *LISTED_UNDER]))
        raise InputError(f"wordfreq has no language {language[:40]!r}: choose from {choices}")
    tokens = {spelling: preprocess_text(spelling, language) for spelling in spellings}
    _check_language(set(tokens.values()), listed)

    # Many games list their words without accents, and their orgao is as common as órgão.
    frequencies = wordfreq.get_frequency_dict(listed)
    unused = set("".join(frequencies)).difference(*tokens.values())
    stripped = {ord(letter): without_accents(letter) for letter in unused}
    uses = dict.fromkeys(tokens.values(), 0.0)
    for token, frequency in frequencies.items():
        if (bare := token if token.isascii() else token.translate(stripped)) in uses:
            uses[bare] += frequency * 1e9
    return {spelling: uses[token] for spelling, token in tokens.items()}


def _check_language(tokens: set[str], language: str) -> None:
    """By the short lists, which stop at the same frequency in every language."""
    import wordfreq

    counts = {
        code: sum(len(tokens.intersection(equals)) for equals in wordfreq.read_cBpack(path))
        for code, path in sorted(wordfreq.available_languages("small").items())
    }
    own, best = counts[language], max(counts, key=counts.__getitem__)
    is_rival = counts[best] > RIVAL_TIMES * own + RIVAL_MARGIN
    if is_rival or not own:
        raise InputError(
            f"the words do not seem to be in the language {language}: wordfreq has {own:,} of them "
            f"as common there{f', but {counts[best]:,} in {best}' * is_rival}; check --answers"
        )

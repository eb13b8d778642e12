"""What someone may know of a word: rows, templates and letters."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from player.errors import InputError
from player.game.alphabet import UNKNOWN_TILE, Alphabet
from player.game.notation import joined_rows, parse_pattern, parse_turn, parse_word
from player.game.rules import ANY_LETTER, Turn, fits_template, fitting
from player.words.lists import Lists


class Clues(NamedTuple):
    turns: list[Turn]
    templates: list[str]
    required: Counter[str]
    excluded: frozenset[str]


def read_clues(texts: Iterable[str], required: str, excluded: str, lists: Lists) -> Clues:
    length, alphabet = lists.length, lists.alphabet
    excluded = excluded.replace("Σ", " σ ς ")  # the capital of both
    clues = Clues(
        [], [], Counter(_letters(required, alphabet)), frozenset(_letters(excluded, alphabet))
    )
    if both := clues.excluded.intersection(clues.required):
        raise InputError(f"{alphabet.spelt(min(both))!r} is both required and excluded")
    for text in rows_and_words(texts, lists):
        if is_row(text, lists):
            clues.turns.append(parse_turn(text, length, alphabet))
        else:
            clues.templates.append(parse_template(text, lists))
    return clues


def rows_and_words(texts: Iterable[str], lists: Lists) -> list[str]:
    """As `joined_rows`, where a word may stand alone: `buggy` is then no mistyped pattern."""

    def are_colours(text: str) -> bool:
        try:
            parse_pattern(text, lists.length)
        except InputError:
            return False
        return lists.alphabet.read(text) not in lists.allowed

    return joined_rows(texts, are_colours)


def is_row(text: str, lists: Lists) -> bool:
    """A colon may be a symbol of the words, but a row is longer than a template."""
    return ":" in text and len(lists.alphabet.read(text.strip())) != lists.length


def parse_template(text: str, lists: Lists) -> str:
    template = parse_word(text, lists.length, lists.alphabet)
    _check_letters(template, text, lists.alphabet + ANY_LETTER)
    return template


def matching(words: Iterable[str], clues: Clues) -> list[str]:
    return [
        word
        for word in fitting(words, clues.turns)
        if all(fits_template(word, template) for template in clues.templates)
        and all(word.count(letter) >= copies for letter, copies in clues.required.items())
        and not any(
            letter in clues.excluded and all(known[place] != letter for known in clues.templates)
            for place, letter in enumerate(word)
        )
    ]


def _letters(text: str, alphabet: Alphabet) -> str:
    letters = "".join(map(alphabet.read, re.split(r"[\s,]", text)))
    _check_letters(letters, text, alphabet)
    return letters


def _check_letters(letters: str, text: str, alphabet: str) -> None:
    """A letter that this list lacks is a true clue, but a digit or a sign among words is a slip."""
    for letter in letters:
        if letter not in alphabet and not letter.isalpha() and letter != UNKNOWN_TILE:
            raise InputError(
                f"{letter!r} in {text!r} is in no word: write _ for any letter, and a row as GUESS:PATTERN"
            )

"""What history and weight files share: each line pairs a known word with something else."""

import re
from collections.abc import Callable

from player.console import say
from player.errors import InputError
from player.lists import Lists
from player.spelling import fold
from player.textfile import Row
from player.wordfile import HEADINGS, MOST_TITLE_ROWS

TOKEN_BREAK = re.compile(r'[\s,;"|]+')

# Given a line: its allowed words, and its other entries that look like words.
WordFinder = Callable[[str], tuple[list[str], list[str]]]


def word_finder(lists: Lists) -> WordFinder:
    allowed, alphabet = frozenset(lists.guesses), lists.alphabet
    has_letters = any(map(str.isalpha, alphabet))

    def find(line: str) -> tuple[list[str], list[str]]:
        tokens = [fold(token, alphabet) for token in TOKEN_BREAK.split(line) if token]
        tokens = [token if token in allowed else token.strip(":'=*()") for token in tokens]
        unknown = [
            token
            for token in tokens
            if token not in allowed and token != "wordle"
            if (token.isalpha() if has_letters else len(token) == lists.length)
        ]
        return [token for token in tokens if token in allowed], unknown

    return find


def without_headers(
    rows: list[Row], has_value: Callable[[Row], bool], find_words: WordFinder, source: str
) -> list[Row]:
    """Drop the titles and column headings above the first line of data."""
    values_expected = 2 * sum(map(has_value, rows[-20:])) >= len(rows[-20:])
    for _ in range(MOST_TITLE_ROWS):
        if len(rows) < 2:
            break
        line = " ".join(rows[0].cells)
        words, unknown = find_words(line)
        if values_expected:
            is_header = (
                not has_value(rows[0])
                and bool(unknown or len(words) != 1 or HEADINGS.fullmatch(line.strip()))
            ) or (len(unknown) > 1 and not words)
        else:
            is_header = len(unknown) > 1 or bool(
                unknown and (HEADINGS.fullmatch(unknown[0]) or line.endswith(":"))
            )
            if len(words) == 1 and not unknown and HEADINGS.fullmatch(words[0]):
                raise InputError(
                    f"{source}, line {rows[0].line}: {words[0]!r} could be a header or a word; "
                    "put # before it if it is a header, or move it down a line if it is a word"
                )
        if not is_header:
            break
        say(f"{source}, line {rows[0].line}: skipped as a title or header")
        rows = rows[1:]
    return rows

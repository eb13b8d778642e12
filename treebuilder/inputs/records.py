"""What history and weight files share: each line pairs a known word with something else."""

import re
from collections.abc import Callable

from player.commands.console import say
from player.game.spelling import fold
from player.words.lists import Lists
from player.words.textfile import Row
from player.words.wordtable import HEADINGS, MOST_TITLE_ROWS, ambiguous_header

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
    has_values = 2 * sum(map(has_value, rows[-20:])) >= len(rows[-20:])
    top = rows[: min(MOST_TITLE_ROWS, len(rows) - 1)]
    titles = 0
    for place, row in enumerate(top):
        words, unknown = find_words(" ".join(row.cells))
        names_a_column = any(map(HEADINGS.fullmatch, [*words, *unknown]))
        is_data = bool(words) and (has_value(row) if has_values else not unknown)
        if is_data and names_a_column and not has_values and len(words) == 1:
            raise ambiguous_header(source, row.line, words[0])
        if is_data:
            break
        if names_a_column and len(row.cells) == len(rows[-1].cells) and not has_value(row):
            titles = place + 1  # whatever follows the headings is data, however wrong
            break
        if (
            titles == place
            and not has_value(row)
            and len(unknown) > (not has_values or bool(words))
        ):
            titles += 1
    for row in rows[:titles]:
        say(f"{source}, line {row.line}: skipped as a title or header")
    return rows[titles:]

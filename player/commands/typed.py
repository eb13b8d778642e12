"""Telling apart what people type at a prompt: a command, a word, colours, or a word and its colours."""

import re
from collections.abc import Collection

from player.errors import InputError
from player.game.notation import COLOURS, parse_pattern
from player.words.checks import parse_guess
from player.words.lists import Lists


def read_command(
    line: str, commands: Collection[str], lists: Lists
) -> tuple[str, list[str]] | None:
    """A command and what follows it. It needs a slash only where the line could be a guess."""
    first, *rest = line.split() or [""]
    name = first.lower().removeprefix("/")
    if is_allowed(first, lists) and (not rest or _is_pattern("".join(rest), lists.length)):
        return None
    if name in commands:
        return name, rest
    if first.startswith("/") and "/" not in lists.alphabet:
        raise InputError(f"{first} is not a command: type help for the list")
    return None


def read_turn(line: str, lists: Lists) -> tuple[str | None, str | None]:
    """A guess and its colours, from a line that may leave out either."""
    word, colours = _word_and_rest(line, lists)
    is_word = len(lists.alphabet.read(word)) == lists.length and bool(
        colours or set(word) - set(COLOURS)
    )
    if is_word and (colours or not _is_mistyped_pattern(word, lists)):
        return parse_guess(word, lists), colours or None
    if not set(word) <= {*COLOURS, "\ufe0f"} and (colours or not _is_mistyped_pattern(word, lists)):
        parse_guess(word, lists)  # to say what is wrong with it
    return None, parse_pattern(line, lists.length)


def read_number(words: list[str], default: int) -> int:
    """The number after a command, if there is one."""
    if not words:
        return default
    if len(words) > 1 or not re.fullmatch(r"[0-9]{1,4}", words[0]):
        raise InputError(f"{' '.join(words)!r} is not a number")
    return int(words[0])


def is_allowed(text: str, lists: Lists) -> bool:
    return lists.alphabet.read(text) in lists.allowed


def _word_and_rest(line: str, lists: Lists) -> tuple[str, str]:
    """A colon parts a word from its colours, unless it is one of the word's own symbols."""
    start = lists.length if ":" in lists.alphabet else 0
    word, *rest = re.split(r"\s*[:\s]\s*", line[start:], maxsplit=1)
    return line[:start] + word, "".join(rest)


def _is_pattern(text: str, length: int) -> bool:
    return sum(symbol in COLOURS for symbol in text) > length // 2


def _is_mistyped_pattern(text: str, lists: Lists) -> bool:
    return _is_pattern(text, len(text)) and not is_allowed(text, lists)

"""What a game's list of words must be like, whether a file or a program gives it."""

import statistics
from collections.abc import Sequence
from typing import NamedTuple

from player.errors import InputError
from player.game.notation import counted
from player.game.spelling import LENGTHS, fold, is_plain_text
from player.game.tiles import PLAIN, Tiling

MAX_WORDS = 100_000


class Spelling(NamedTuple):
    """All that is known about letters before there is an alphabet."""

    language: str = ""  # as `fold` takes it
    tiling: Tiling = PLAIN

    def size(self, written: str) -> int:
        word = fold(written, self.language)
        return len(word if self.tiling == PLAIN else self.tiling.written(word))


def usual_length(words: Sequence[str], spelling: Spelling | None = None) -> int:
    """A tie goes against the first word, which may be a title."""
    return statistics.mode([*map((spelling or Spelling()).size, reversed(words))] or [0])


def check_count(count: int, source: str) -> None:
    if count > MAX_WORDS:
        raise InputError(f"{source}: past the limit of {MAX_WORDS:,} words; --length N picks some")


def flaw_in(word: str, length: int, spelling: Spelling) -> str | None:
    """Why it cannot be among words that mostly have this length."""
    size = spelling.size(word)
    if length in LENGTHS and size != length:
        return f"{word[:40]!r} has {counted(size, 'letter')}, but most words have {length}"
    if size == length and size not in LENGTHS:
        allowed = f"{LENGTHS[0]} to {LENGTHS[-1]}"
        return f"{word[:40]!r} has {counted(size, 'letter')}, but words must have {allowed}"
    if not is_plain_text(word) or word.startswith("#"):
        return f"{word[:40]!r} holds a space, separator or control character, or starts with #"
    return None

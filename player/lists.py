"""A game's two word lists, the shipped ones, and how a tree file names them."""

import functools
import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from player.errors import InputError, TreeError

DATA = Path(__file__).with_name("data")
DROPPED_BY_NYT = frozenset(["agora", "fibre", "lynch", "pupal", "slave", "wench"])
GAMES = {
    "original": ("original-answers", "original-guesses"),
    "nyt": ("nyt-answers", "nyt-guesses"),
    "all": ("nyt-guesses", "nyt-guesses"),
}
SHIPPED = ("original-answers", "original-guesses", "nyt-answers", "nyt-guesses")
CUSTOM = "custom"

Words = tuple[str, ...]


class Lists(NamedTuple):
    """Sorted words. The guesses include the answers."""

    answers: Words
    guesses: Words

    @property
    def length(self) -> int:
        return len(self.answers[0])

    @property
    def alphabet(self) -> str:
        return "".join(sorted(set("".join(self.guesses))))

    @property
    def is_wordle(self) -> bool:
        """Whether the guesses are the real game's, so that the shipped weights apply."""
        return name_of(self.guesses) in ("original-guesses", "nyt-guesses")

    @property
    def allowed(self) -> Words:
        """Every word that a player may have typed: today's game accepts more than the original."""
        return shipped_words("nyt-guesses") if self.is_wordle else self.guesses


def make_lists(answers: Iterable[str], guesses: Iterable[str] = ()) -> Lists:
    unique = set(answers)
    return Lists(tuple(sorted(unique)), tuple(sorted(unique.union(guesses))))


@functools.cache
def shipped_words(name: str) -> Words:
    if name == "nyt-answers":
        return tuple(
            word for word in shipped_words("original-answers") if word not in DROPPED_BY_NYT
        )
    return tuple((DATA / f"{name}.txt").read_text(encoding="utf-8").split())


def shipped_lists(game: str) -> Lists:
    if game not in GAMES:
        raise InputError(f"no word lists are named {game!r}: choose from {', '.join(GAMES)}")
    return Lists(*map(shipped_words, GAMES[game]))


def name_of(words: Words) -> str:
    """A list is known by its content, so a file's name or layout never changes a tree."""
    return next((name for name in SHIPPED if shipped_words(name) == words), CUSTOM)


def digest(words: Words) -> str:
    return hashlib.sha256("".join(f"{word}\n" for word in words).encode()).hexdigest()


def describe_lists(lists: Lists) -> dict[str, Any]:
    """The `lists` field of a tree file. Lists that are not shipped travel inside it."""
    described: dict[str, Any] = {}
    for role, words in lists._asdict().items():
        described[role] = {"name": name_of(words), "count": len(words), "sha256": digest(words)}
        if name_of(words) == CUSTOM:
            described[role]["words"] = words
    return described


def lists_from(described: dict[str, Any], source: str) -> Lists:
    """The lists that a tree file's `lists` field stands for."""
    found = []
    for role in Lists._fields:
        entry = described[role]
        if "words" not in entry and entry["name"] not in SHIPPED:
            raise TreeError(
                f"{source}: it needs the word list {entry['name']!r}, which is not shipped"
            )
        words = tuple(entry["words"]) if "words" in entry else shipped_words(entry["name"])
        if (digest(words), len(words)) != (entry["sha256"], entry["count"]):
            raise TreeError(f"{source}: damaged tree: its {role} do not match their hash and count")
        found.append(words)
    return Lists(*found)

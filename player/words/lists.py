"""A game's two word lists, the shipped ones, and how a tree file names them."""

import functools
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from player.errors import InputError, TreeError
from player.game.alphabet import Alphabet
from player.game.tiles import PLAIN, Tiling

DATA = Path(__file__).with_name("data")
DROPPED_BY_NYT = frozenset(["agora", "fibre", "lynch", "pupal", "slave", "wench"])
GAMES = {
    "original": ("original-answers", "original-guesses"),
    "nyt": ("nyt-answers", "nyt-guesses"),
    "all": ("nyt-guesses", "nyt-guesses"),
}
SHIPPED = ("original-answers", "original-guesses", "nyt-answers", "nyt-guesses")
WORDLE_GUESSES = ("original-guesses", "nyt-guesses")
CUSTOM = "custom"
ROLES = ("answers", "guesses")

Words = tuple[str, ...]


class Lists(NamedTuple):
    """Sorted words. The guesses include the answers."""

    answers: Words
    guesses: Words
    tiled: Alphabet | None = None  # if the words are symbols that stand for other spellings

    @property
    def length(self) -> int:
        return len(self.answers[0])

    @property
    def alphabet(self) -> Alphabet:
        return self.tiled or Alphabet("".join(sorted(set("".join(self.guesses)))))

    @property
    def is_wordle(self) -> bool:
        """Whether the guesses are the real game's, so that the shipped weights apply."""
        return not self.tiled and name_of(self.guesses) in WORDLE_GUESSES

    @property
    def allowed(self) -> Words:
        """Every word that a player may have typed: today's game accepts more than the original."""
        return shipped_words("nyt-guesses") if self.is_wordle else self.guesses


def make_lists(
    answers: Iterable[str], guesses: Iterable[str] = (), tiling: Tiling = PLAIN
) -> Lists:
    """From lower-case words. Those that make the same tiles are one word, spelt as an answer is.

    >>> make_lists(["país", "maçã"], ["pais"], Tiling(fold_accents=True)).guesses
    ('maca', 'pais')
    """
    unique, others = set(answers), set(guesses)
    if tiling == PLAIN:
        return Lists(tuple(sorted(unique)), tuple(sorted(unique | others)))
    alphabet = Alphabet.of([*sorted(unique), *sorted(others - unique)], tiling)
    return make_lists(map(alphabet.read, unique), alphabet.spellings)._replace(tiled=alphabet)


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
    answers, guesses = GAMES[game]
    return Lists(shipped_words(answers), shipped_words(guesses))


def name_of(words: Words) -> str:
    """A list is known by its content, so a file's name or layout never changes a tree."""
    return next((name for name in SHIPPED if shipped_words(name) == words), CUSTOM)


def digest(words: Words) -> str:
    import hashlib  # slow to load, and a plain lookup hashes nothing

    return hashlib.sha256("\n".join([*words, ""]).encode()).hexdigest()


def describe_list(words: Words) -> dict[str, Any]:
    """An entry of a tree file's `lists`. A list that is not shipped travels inside it."""
    name = name_of(words)
    inside = {"words": words} if name == CUSTOM else {}
    return {"name": name, "count": len(words), "sha256": digest(words), **inside}


def described_words(entry: dict[str, Any], source: str) -> Words:
    """The words that an entry of a tree file's `lists` stands for."""
    if "words" not in entry and entry["name"] not in SHIPPED:
        raise TreeError(f"{source}: it needs the word list {entry['name']!r}, which is not shipped")
    words = tuple(entry["words"]) if "words" in entry else shipped_words(entry["name"])
    if (digest(words), len(words)) != (entry["sha256"], entry["count"]):
        raise TreeError(f"{source}: damaged tree: a word list does not match its hash and count")
    return words

"""The tree file: reading it, finding one's way in it, and writing it. docs/format.md describes it."""

import functools
import os
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from player.errors import InputError, TreeError
from player.files import read_capped, write_atomically
from player.game.alphabet import Alphabet
from player.game.notation import counted, parse_word
from player.game.rules import USUAL_ATTEMPTS, Turn, feedback
from player.treefile.shape import (
    GOAL_VERSION,
    SHAPE,
    header_problem,
    node_problem,
    shape_problem,
    word_problem,
)
from player.treefile.tiled import TILED_VERSION, TILES_SHAPE, to_spellings, to_symbols
from player.words.lists import ROLES, WORDLE_GUESSES, Lists, Words, described_words

FORMAT, VERSION = "wordle-tree", 1
MAX_FILE_BYTES = 64 << 20
MOST_WEIGHT = (1 << 30) - 1  # of all answers together
OPTIMAL, BEST_FOUND = "optimal", "best found"

Node = dict[str, Any]
Detours = dict[str, Node]  # by the patterns that lead there from the root, with spaces between


class Options(NamedTuple):
    """How a tree was built. An option that its strategy does not have is None."""

    opener: Words  # the first guesses, if they were given; empty if the strategy chose its own
    candidates: str | None
    ties: str | None
    history: dict[str, Any] | None  # "until", "words" and "latest": any may be absent
    familiar: bool | None  # whether it keeps to words that people know, as its planner then does
    beam: int | None
    time_limit: float | None
    most_within: int | None  # wins within so many guesses, `from` included, came first
    exact: bool | None  # whether a daily tree's search tried every guess
    frequencies: str | None  # the language whose frequencies in wordfreq gave the weights


class Stats(NamedTuple):
    """Guesses are counted from the root, so turns played before it are left out."""

    answers: int
    total: int
    worst: int
    distribution: list[int]  # how many answers take one guess, two, and so on
    changed: int  # how many of a heuristic's choices gave way to the depth limit
    weight: int | None  # of all answers together, in a weighted tree
    weighted_total: int | None
    within: int | None  # the answers, or their weight, found within the option `most_within`


class Header(NamedTuple):
    """What a tree file claims about itself. The game that it is for is on the `Tree`."""

    options: Options
    stats: Stats
    listed: int  # how many answers its list has, whether or not they fit the rows already played
    over: Words  # the answers that take more guesses than the depth limit
    status: str  # OPTIMAL if no tree with these options and weights does better, else BEST_FOUND
    lower_bound: int | None  # a proven bound on the total, in a tree without weights
    weighted_lower_bound: int | None  # one on the weighted total, in a tree with them


class Tree:
    """A guess tree. Make one with `load_tree`, and play it with `Walk`."""

    def __init__(
        self, document: dict[str, Any], source: str, tiled: Alphabet | None = None
    ) -> None:
        """With a `tiled` alphabet, the document's words are in its symbols: see tiled.py."""
        self.document = document
        self._tiled = tiled
        self.source = source
        self.root: Node = document["root"]
        self.strategy: str = document["strategy"]
        self.mode: str = document["mode"]
        self.length: int = document["length"]
        self.alphabet = tiled or Alphabet(document["alphabet"])
        self.max_depth: int | None = document["promise"]["max_depth"]
        self.attempts = self.max_depth or USUAL_ATTEMPTS  # the guesses that a win may take
        self.start: tuple[Turn, ...] = tuple(
            (turn["guess"], turn["pattern"]) for turn in document["from"]
        )

    def __repr__(self) -> str:
        stats = self.header.stats
        return (
            f"<Tree {self.name}: {self.mode} mode, opens {self.opener}, {counted(stats.answers, 'answer')}, "
            f"{self.expected:.4f} guesses expected, {stats.worst} at most>"
        )

    @functools.cached_property
    def played_root(self) -> Node:
        """The root as the player walks it: round the slurs and obscenities that the total needs."""
        return with_detours(self.root, self.document.get("detours", {}))

    @property
    def name(self) -> str:
        return Path(self.source).stem

    @property
    def opener(self) -> str:
        return self.alphabet.spelt(self.root["guess"])

    @property
    def total(self) -> int:
        """The guesses from the root, summed over all answers."""
        return self.header.stats.total

    @property
    def mean(self) -> float:
        return self.total / self.header.stats.answers

    @property
    def expected(self) -> float:
        """The mean by weight. In a tree without weights, every answer is as likely as any other."""
        stats = self.header.stats
        return (stats.weighted_total or 0) / stats.weight if stats.weight else self.mean

    def games(self) -> list[dict[str, Any]]:
        """A row for each answer, in alphabetical order: its game from the root, and its chance."""
        played = {game[-1][0]: game for game in games(self.root)}
        weights = {word: (self.weights or {}).get(word, 1) for word in played}
        whole, spelt = sum(weights.values()), self.alphabet.spelt
        return [
            {
                "answer": spelt(answer),
                "turns": len(played[answer]),
                "chance": weights[answer] / whole,
                "guesses": [spelt(guess) for guess, _ in played[answer]],
                "patterns": [pattern for _, pattern in played[answer]],
            }
            for answer in sorted(played, key=spelt)
        ]

    @functools.cached_property
    def header(self) -> Header:
        options, stats = self.document["options"], self.document["stats"]
        optimality = self.document["optimality"]
        return Header(
            Options(tuple(options["opener"]), *map(options.get, Options._fields[1:])),
            Stats(*map(stats.get, Stats._fields)),
            self.document["lists"]["answers"]["count"],
            tuple(self.document["promise"]["over"]),
            optimality["status"],
            optimality["lower_bound"],
            optimality.get("weighted_lower_bound"),
        )

    @functools.cached_property
    def lists(self) -> Lists:
        entries = self.document["lists"]
        answers, guesses = (described_words(entries[role], self.source) for role in ROLES)
        lists = Lists(answers, guesses, self._tiled)
        problem = word_problem([*lists.answers, *lists.guesses], self.length)
        if problem or not lists.answers or not set(lists.answers).issubset(lists.guesses):
            raise TreeError(
                f"{self.source}: damaged tree: {problem or 'its answers are not among its guesses'}"
            )
        return lists

    @functools.cached_property
    def likely(self) -> Words:
        """The answers that a daily tree was given, before every guess became one; or none."""
        return self._list_among("likely", "answers")

    @functools.cached_property
    def frequent(self) -> Words:
        """The familiar words of a game other than the real one, if its weights told them; or none."""
        return self._list_among("frequent", "guesses")

    def _list_among(self, name: str, role: str) -> Words:
        entry = self.document["lists"].get(name)
        words = described_words(entry, self.source) if entry else ()
        if not set(words).issubset(getattr(self.lists, role)):
            raise TreeError(f"{self.source}: damaged tree: its {name} words are not all {role}")
        return words

    @property
    def given_lists(self) -> Lists:
        return self.lists._replace(answers=self.likely or self.lists.answers)

    @functools.cached_property
    def weights(self) -> dict[str, int] | None:
        stored = self.document.get("weights")
        if stored is None:
            return None
        weights = dict.fromkeys(self.lists.answers, stored["default"]) | stored["words"]
        return self._checked(weights, len(self.lists.answers))

    def weights_of(self, words: Collection[str]) -> dict[str, int]:
        """Of a few answers, without the time that it takes to read the lists. With no weights, each has 1."""
        stored = self.document.get("weights") or {"default": 1, "words": {}}
        weights = {word: stored["words"].get(word, stored["default"]) for word in words}
        return self._checked(weights, len(words))

    def _checked(self, weights: dict[str, int], count: int) -> dict[str, int]:
        if (
            len(weights) != count
            or not all(type(weight) is int and weight > 0 for weight in weights.values())
            or sum(weights.values()) > MOST_WEIGHT
        ):
            raise TreeError(
                f"{self.source}: damaged tree: its weights are not those of its answers"
            )
        return weights

    @functools.cached_property
    def known_words(self) -> frozenset[str]:
        """The familiar ones."""
        from player.words.vocabulary import known_words  # a plain lookup does without it

        return known_words(self.lists, self.likely, self.frequent)

    def is_familiar(self, word: str) -> bool:
        """Whether it is one of those. For the real game this reads no list."""
        from player.words.vocabulary import is_familiar

        if self.document["lists"]["guesses"]["name"] in WORDLE_GUESSES and not self._tiled:
            return is_familiar(word)
        return word in self.known_words

    def feedback(self, guess: str, answer: str) -> str:
        """The pattern that a guess shows in this tree's game, with its own tiles and accents."""
        return feedback(*(parse_word(word, self.length, self.alphabet) for word in (guess, answer)))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the tree to a file, whole or not at all."""
        write_atomically(Path(path), tree_bytes(self))


def make_node(guess: str, is_candidate: bool, branches: dict[str, Node]) -> Node:
    """
    >>> make_node("cat", True, {"BGG": make_node("bat", True, {})})
    {'guess': 'cat', 'remaining': 2, 'candidate': True, 'next': {'BGG': {'guess': 'bat'}}}
    """
    if not branches:
        return {"guess": guess}
    count = is_candidate + sum(map(remaining, branches.values()))
    return {"guess": guess, "remaining": count, "candidate": is_candidate, "next": branches}


def remaining(node: Node) -> int:
    """How many answers are still possible at a node."""
    count: int = node.get("remaining", 1)
    return count


def can_win(node: Node) -> bool:
    return bool(node.get("candidate", True))


def branches(node: Node) -> dict[str, Node]:
    following: dict[str, Node] = node.get("next", {})
    return following


def games(node: Node, played: tuple[Turn, ...] = ()) -> Iterator[tuple[Turn, ...]]:
    """Every game that the tree wins from a node, as its turns, the last being the answer.

    >>> list(games(make_node("cat", True, {"BGG": {"guess": "bat"}})))
    [(('cat', 'GGG'),), (('cat', 'BGG'), ('bat', 'GGG'))]
    """
    guess = node["guess"]
    if can_win(node):
        yield (*played, (guess, "G" * len(guess)))
    for pattern, child in branches(node).items():
        yield from games(child, (*played, (guess, pattern)))


def height(node: Node) -> int:
    """The most guesses that any answer takes from a node."""
    guesses, level = 0, [node]
    while level:  # a level at a time, which is quicker than recursion, as a cold hint waits for it
        guesses += 1
        level = [child for node in level if "next" in node for child in node["next"].values()]
    return guesses


def total_of(node: Node) -> int:
    """The guesses from a node, summed over its answers."""
    return remaining(node) + sum(map(total_of, branches(node).values()))


def node_at(node: Node, patterns: Sequence[str]) -> Node:
    """Raises KeyError if the tree has no such branch."""
    return node_at(branches(node)[patterns[0]], patterns[1:]) if patterns else node


def with_subtree(node: Node, patterns: Sequence[str], subtree: Node) -> Node:
    """A copy in which the patterns lead to another subtree, for the same answers."""
    if not patterns:
        return subtree
    child = with_subtree(branches(node)[patterns[0]], patterns[1:], subtree)
    return node | {"next": branches(node) | {patterns[0]: child}}


def with_detours(root: Node, detours: Detours) -> Node:
    for path, subtree in detours.items():
        root = with_subtree(root, path.split(), subtree)
    return root


def summary(tree: Tree) -> dict[str, Any]:
    """A tree's header in brief, for listings."""
    header, stats = tree.header, tree.header.stats
    return {
        "tree": tree.name,
        "mode": tree.mode,
        "opener": tree.opener,
        "answers": stats.answers,
        "total": stats.total,
        "mean": round(tree.mean, 4),
        "expected": round(tree.expected, 4) if stats.weight else None,
        "worst": stats.worst,
        "over": len(header.over),
        "changed": stats.changed,
        "status": _qualified_status(header),
    }


def _qualified_status(header: Header) -> str:
    """Only the least plain total over all openers is called simply "optimal"."""
    within = header.options.most_within
    terms = [f"most within {within}"] if within else []
    if header.status == OPTIMAL:
        given = {"weights": header.stats.weight, "opener": header.options.opener}
        if names := " and ".join(name for name, value in given.items() if value):
            terms.append(f"its {names}")
    return f"{header.status} for {' with '.join(terms)}" if terms else header.status


def tree_bytes(tree: Tree) -> bytes:
    """A line for each field, so that `head` shows what a tree is."""
    alphabet = tree.alphabet
    document = tree.document if alphabet.is_plain else to_spellings(tree.document, alphabet)
    fields = (
        b" %s: %s" % (orjson.dumps(key), orjson.dumps(value)) for key, value in document.items()
    )
    return b"{\n%s\n}\n" % b",\n".join(fields)


def read_tree(path: Path) -> Tree:
    try:
        content = read_capped(path, MAX_FILE_BYTES, "tree")
    except InputError as error:
        raise TreeError(str(error)) from error
    return parse_tree(content, str(path))


def parse_tree(content: bytes, source: str) -> Tree:
    """A tree whose shape is sound. Whether it plays correctly is for `wordle-builder verify` to say."""
    try:
        if content.startswith((b"\xff\xfe", b"\xfe\xff")):  # as Windows PowerShell redirects it
            content = content.decode("utf-16").encode()
        document = orjson.loads(content.removeprefix(b"\xef\xbb\xbf"))
    except ValueError as error:
        raise TreeError(f"{source}: not a tree file, or a damaged one: {error}") from error
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise TreeError(
            f"{source}: not a tree file; `wordle-builder import` converts other formats"
        )
    version = document.get("version")
    if type(version) is int and version > GOAL_VERSION:
        raise TreeError(
            f"{source}: format version {version} is newer than this release reads; upgrade wordle-trees"
        )
    if type(version) is not int or version < VERSION:
        raise TreeError(f"{source}: damaged tree: its version is unknown")
    has_tiles = version == TILED_VERSION or (version == GOAL_VERSION and "tiles" in document)
    shape = SHAPE | {"tiles": TILES_SHAPE} if has_tiles else SHAPE
    problem, tiled = shape_problem(document, shape, ""), None
    if not problem and has_tiles:
        document, tiled = to_symbols(document, source)
    problem = problem or header_problem(document) or _tree_problem(document)
    if problem:
        raise TreeError(f"{source}: damaged tree: {problem}")
    return Tree(_upgraded(document), source, tiled)


def _upgraded(document: dict[str, Any]) -> dict[str, Any]:
    """Before version 3, only the bound could show that a weighted tree is proven."""
    optimality, total = document["optimality"], document["stats"].get("weighted_total", 0)
    if document["version"] < GOAL_VERSION and optimality.get("weighted_lower_bound") == total:
        return document | {"version": GOAL_VERSION, "optimality": optimality | {"status": OPTIMAL}}
    return document


def _tree_problem(document: dict[str, Any]) -> str | None:
    root, detours = document["root"], document.get("detours", {})
    for node in (root, *detours.values()):
        if problem := node_problem(node, document["length"]):
            return problem
    try:
        with_detours(root, detours)
    except KeyError:
        return "a detour starts nowhere in the tree"
    return None

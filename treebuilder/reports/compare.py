"""Setting trees side by side, in sections that share their word lists."""

import dataclasses
import statistics
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from player.errors import InputError
from player.game.notation import counted, show_turns
from player.game.rules import USUAL_ATTEMPTS
from player.record.figures import Result
from player.record.people import People
from player.treefile.tree import OPTIMAL, Node, Tree, branches, can_win, remaining
from player.words.lists import CUSTOM, Words, digest, name_of
from player.words.vocabulary import offensive_words
from treebuilder.inputs.recipe import recipe_of
from treebuilder.reports.figures import percentage
from treebuilder.reports.optima import shipped_optima
from treebuilder.strategies.registry import HEURISTICS
from treebuilder.verify import verify

HARDEST_SHOWN = 3
BY_WEIGHT = ", ranked by expected guesses"


class Entry(NamedTuple):
    name: str
    tree: Tree


Row = dict[str, Any]


def with_unaltered(trees: Sequence[Tree], jobs: int | None) -> list[Entry]:
    """Each tree, and beside one that was changed to fit its depth limit, the strategy as it is."""
    entries, names, uses = [], Counter(tree.name for tree in trees), Counter[str]()
    for tree in trees:
        verify(tree)
        name = tree.name if names[tree.name] == 1 else tree.source
        uses[name] += 1
        name += f" ({uses[name]})" if uses[name] > 1 else ""  # unsaved trees of one strategy
        entries.append(Entry(name, tree))
        if tree.strategy in HEURISTICS and tree.header.stats.changed:
            from treebuilder.build import build  # only this needs numba

            entries.append(
                Entry(
                    f"{name} (unaltered)",
                    build(dataclasses.replace(recipe_of(tree), max_depth=None), jobs),
                )
            )
    return entries


def compare(entries: Sequence[Entry], common: Sequence[str] | None = None) -> dict[str, list[Row]]:
    """Rows by section, best first. With a `common` list of answers, all share one section."""
    for name, tree in entries:
        if common and tree.length != len(tree.alphabet.read(common[0])):
            raise InputError(f"{name} is not for words such as {common[0]}")
    sections: dict[str, list[Row]] = {}
    shared_title = f"all scored on the same {counted(len(common), 'answer')}" if common else ""
    optima = _proven_optima([entry.tree for entry in entries])
    for name, tree in entries:
        row = _row(name, tree, common, optima.get(_game_of(tree)))
        # Its plain mean says little of a tree that plays for the likely words, so it is ranked apart.
        title = shared_title or _lists_title(tree) + BY_WEIGHT * bool(tree.weights)
        sections.setdefault(title, []).append(row)
    return {title: _best_first(rows) for title, rows in sections.items()}


def with_people(sections: dict[str, list[Row]], people: People) -> dict[str, list[Row]]:
    """Each section with a row for each person, and a column that tells on how many games a row rests."""
    own = [_person_row(name, games) for name, games in people.results() if games]

    def with_games(row: Row) -> Row:
        games = sum(row["distribution"]) + (row["not_found"] or 0)
        return {"tree": row["tree"], "games": games} | row

    return {
        f"{title}; people on their own games": _best_first(list(map(with_games, [*rows, *own])))
        for title, rows in sections.items()
    }


def _best_first(rows: list[Row]) -> list[Row]:
    if all(row["expected"] for row in rows):
        return sorted(rows, key=lambda row: row["expected"])
    return sorted(rows, key=lambda row: (-row["score"], row["total"]))


def _lists_title(tree: Tree) -> str:
    def described(noun: str, words: Words) -> str:
        name = name_of(words)
        label = f"custom {digest(words)[:8]}" if name == CUSTOM else name.partition("-")[0]
        return f"{counted(len(words), noun)} ({label})"

    after = f", after {show_turns(tree.start)}" if tree.start else ""
    return ", ".join(
        map(described, ("answer", "guess"), (tree.lists.answers, tree.lists.guesses))
    ) + tree.alphabet.spelt(after)


def _game_of(tree: Tree) -> tuple[str, str]:
    return _lists_title(tree), tree.mode


def _proven_optima(trees: Sequence[Tree]) -> dict[tuple[str, str], int]:
    """The least plain total within six for each game."""
    unpinned = [
        tree
        for tree in trees
        if not (tree.header.options.opener or tree.header.options.most_within or tree.weights)
    ]
    return {
        _game_of(tree): tree.header.stats.total
        for tree in (*unpinned, *shipped_optima())
        if tree.header.status == OPTIMAL and tree.max_depth == USUAL_ATTEMPTS
    }


def _difficulties(node: Node, trail: tuple[int, ...] = ()) -> dict[str, tuple[int, ...]]:
    """For each answer, how many words remained before each of its guesses, the last first.

    >>> _difficulties({"guess": "cat", "remaining": 2, "next": {"BGG": {"guess": "bat"}}})
    {'cat': (2,), 'bat': (1, 2)}
    """
    trail = (remaining(node), *trail)
    found = {node["guess"]: trail} if can_win(node) else {}
    for child in branches(node).values():
        found |= _difficulties(child, trail)
    return found


def _row(name: str, tree: Tree, common: Sequence[str] | None, optimum: int | None) -> Row:
    trails = _difficulties(tree.root)
    wanted = set(map(tree.alphabet.read, common) if common else trails)
    is_weighted = bool(tree.weights and not common)
    if wanted != trails.keys() or is_weighted:
        optimum = None  # it is a plain total over the tree's own answers
    trails = {word: trail for word, trail in trails.items() if word in wanted}
    depths = [len(trail) for trail in trails.values()]
    # Among words that take equally long, the harder had more rivals left late in the game.
    hardest = sorted(trails, key=lambda word: (len(trails[word]), trails[word]), reverse=True)
    hardest = [word for word in hardest if word not in offensive_words()]
    return {
        "tree": name,
        "mode": tree.mode,
        "opener": tree.opener,
        "expected": round(tree.expected, 4) if is_weighted else None,
        **_figures(depths, len(wanted), USUAL_ATTEMPTS - len(tree.start)),
        "over_optimum": None if optimum is None else sum(depths) - optimum,
        "not_found": len(wanted) - len(depths) if common else None,
        "hardest": list(map(tree.alphabet.spelt, hardest[:HARDEST_SHOWN])),
    }


def _person_row(name: str, games: Sequence[Result]) -> Row:
    """A lost game is a word not found."""
    depths = [game.score for game in games if game.score]
    row = {"tree": name, "mode": "person", "opener": None, "expected": None}
    return row | _figures(depths, len(games), USUAL_ATTEMPTS)


def _figures(depths: Sequence[int], games: int, in_time: int) -> Row:
    mean = statistics.fmean(depths) if depths else None
    wins = sum(depth <= in_time for depth in depths)
    tally = Counter(depths)
    median = statistics.median(depths) if depths else None
    return {
        "total": sum(depths),
        "mean": mean and round(mean, 4),
        "median": median if median is None or median % 1 else int(median),  # 4, not 4.0000
        "worst": max(depths, default=None),
        "percent_in_six": percentage(wins, games),
        "score": round(100 * wins / games - 10 * (mean or 0), 2),
        "over_optimum": None,
        "not_found": games - len(depths),
        "distribution": [tally[depth] for depth in range(1, max(depths, default=0) + 1)],
        "hardest": None,
    }

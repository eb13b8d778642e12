"""The checkpoint of an opener ranking: JSON lines, a header and then a verdict a line.

Lines are only ever appended, so a kill can tear the last one at worst; that opener is judged again.
"""

import hashlib
from pathlib import Path
from typing import Any

import orjson

from player.errors import InputError
from player.files import write_atomically
from player.words.lists import digest
from treebuilder.inputs.recipe import Recipe
from treebuilder.kernels.state import IMPOSSIBLE
from treebuilder.search.openers import Cost, Verdict

FORMAT, VERSION = "wordle-openers", 1
# Raise SEARCH_VERSION with any change to the search's rules. If one of them is ever found to be
# wrong, also raise OLDEST_TRUSTED_SEARCH to the version that mends it. A header names the search
# that started its file, which is the oldest that wrote to it; one that names none is from search 1.
SEARCH_VERSION, OLDEST_TRUSTED_SEARCH = 7, 1


def header_for(recipe: Recipe) -> dict[str, Any]:
    """Everything on which an opener's cost depends."""
    weights = orjson.dumps(recipe.weights, option=orjson.OPT_SORT_KEYS)
    flags = {
        "--familiar": recipe.familiar,
        f"among {digest(recipe.frequent)}": recipe.familiar and recipe.frequent,
        "--exact": recipe.exact,
        f"--most-within {recipe.most_within}": recipe.most_within,
    }
    return {
        "format": FORMAT,
        "version": VERSION,
        # Not fields of their own, which a release that does not know them would pass over.
        "strategy": " ".join([recipe.strategy, *(flag for flag, is_on in flags.items() if is_on)]),
        "answers": digest(recipe.lists.answers),
        "guesses": digest(recipe.lists.guesses),
        "weights": hashlib.sha256(weights).hexdigest() if recipe.weights else None,
        "mode": recipe.mode,
        "max_depth": recipe.max_depth,
        "from": [list(turn) for turn in recipe.turns],
        "beam": recipe.beam,
    }


def open_checkpoint(path: Path, recipe: Recipe) -> dict[str, Verdict]:
    """The verdicts in a checkpoint, which is started if there is none."""
    expected = header_for(recipe)
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        write_atomically(path, orjson.dumps(expected | {"search": SEARCH_VERSION}) + b"\n")
    header, *lines = map(_parse, path.read_bytes().split(b"\n"))
    if header.get("format") != FORMAT:
        raise InputError(f"{path}: not a checkpoint, so it is left as it is")
    search = header.get("search", 1)
    if header.get("version") != VERSION or type(search) is not int or search > SEARCH_VERSION:
        raise InputError(f"{path}: the checkpoint is from a newer release; upgrade wordle-trees")
    if search < OLDEST_TRUSTED_SEARCH:
        raise InputError(
            f"{path}: the checkpoint is from version {search} of the search, "
            "which had a fault that is now mended; name a new file"
        )
    if differences := [key for key, value in expected.items() if header.get(key) != value]:
        raise InputError(
            f"{path}: the checkpoint is for another ranking: it differs in {', '.join(differences)}; name a new file"
        )
    verdicts: dict[str, Verdict] = {}
    for line in lines:
        if line.get("words") == _words(recipe) and (verdict := _verdict(line)):
            known = verdicts.get(line["opener"], verdict)
            verdicts[line["opener"]] = max(
                known, verdict, key=lambda either: (either.is_exact, either.cost)
            )
    return verdicts


def _words(recipe: Recipe) -> str | None:
    """Which words a cost covers, if not all. A verdict on other words says nothing of it."""
    return "likely" if recipe.played_for else None


def _verdict(line: dict[str, Any]) -> Verdict | None:
    """What a line says, if it is whole."""
    cost = [IMPOSSIBLE if line.get(key, "") is None else line.get(key) for key in Cost._fields]
    match line.get("opener"), *cost, line.get("exact"):
        case str(), int(loss), int(total), bool(is_exact):
            return Verdict(Cost(loss, total), is_exact)
    return None


def _line(word: str, verdict: Verdict, words: str | None) -> bytes:
    cost = {
        key: None if part >= IMPOSSIBLE else part for key, part in verdict.cost._asdict().items()
    }
    scope = {"words": words} if words else {}
    return orjson.dumps({"opener": word, **cost, "exact": verdict.is_exact, **scope}) + b"\n"


def _parse(line: bytes) -> dict[str, Any]:
    try:
        value = orjson.loads(line)
    except orjson.JSONDecodeError:
        return {}
    return value if isinstance(value, dict) else {}


def append_verdicts(path: Path, recipe: Recipe, verdicts: dict[str, Verdict]) -> None:
    lines = (_line(word, verdict, _words(recipe)) for word, verdict in verdicts.items())
    try:
        with path.open("ab+") as file:
            file.seek(max(0, file.tell() - 1))
            torn = file.read(1) != b"\n"
            file.write(b"\n" * torn + b"".join(lines))
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error

"""What a tree file must look like. Each check gives the first problem that it finds, in words."""

from typing import Any

from player.game.rules import MODES
from player.game.spelling import MAX_LENGTH, MIN_LENGTH, is_plain_text

GOAL_VERSION = 3  # for a tree that aims at something other than the least plain total
MAX_DEPTH = 100  # JSON libraries limit nesting, and a turn takes two levels

NoneType = type(None)
LIST_SHAPE = {"name": str, "count": int, "sha256": str, "words?": [str]}
# docs/tree.schema.json again, and a test holds the two together. The quickest library for schemas would
# add a sixth to a cold hint's time, and could not check the length of each word and pattern.
# Each field's type. A list stands for a list of that type, and "?" marks a field that may be absent.
SHAPE = {
    "strategy": str,
    "options": {
        "opener": [str],
        "candidates?": str,
        "ties?": str,
        "history?": {
            "until?": str,
            "words?": [str],
            "latest?": [{"date": str, "word": str, "weight": int}],
        },
        "familiar?": bool,
        "beam?": int,
        "time_limit?": (int, float),
        "most_within?": int,
        "exact?": bool,
        "frequencies?": str,
    },
    "mode": str,
    "length": int,
    "alphabet": str,
    "from": [{"guess": str, "pattern": str}],
    "promise": {"max_depth": (int, NoneType), "over": [str]},
    "optimality": {"status": str, "lower_bound": (int, NoneType), "weighted_lower_bound?": int},
    "stats": {
        "answers": int,
        "total": int,
        "worst": int,
        "distribution": [int],
        "changed": int,
        "weight?": int,
        "weighted_total?": int,
        "within?": int,
    },
    "lists": dict.fromkeys(("answers", "guesses", "likely?", "frequent?"), LIST_SHAPE),
    "weights?": {"default": int, "words": dict},
    "detours?": dict,
    "root": dict,
}


def shape_problem(value: Any, shape: Any, where: str) -> str | None:
    """
    >>> shape_problem({"stats": {"total": "7"}}, {"stats": {"total": int, "weight?": int}}, "")
    'stats.total has the wrong type'
    """
    if isinstance(shape, dict) and type(value) is dict:
        for field, inner in shape.items():
            key = field.removesuffix("?")
            if key not in value and key == field:
                return f"{where}{key} is missing"
            if key in value and (problem := shape_problem(value[key], inner, f"{where}{key}.")):
                return problem
        return None
    if isinstance(shape, list) and type(value) is list:
        return next(filter(None, (shape_problem(item, shape[0], where) for item in value)), None)
    if type(value) in (shape if isinstance(shape, tuple) else (shape,)):
        return (
            None
            if type(value) is not str or value.isprintable()
            else f"{where[:-1]} holds control characters"
        )
    return f"{where[:-1]} has the wrong type"


def header_problem(document: dict[str, Any]) -> str | None:
    length, max_depth = document["length"], document["promise"]["max_depth"]
    if document["mode"] not in MODES:
        return f"unknown mode {document['mode']!r}"
    if not MIN_LENGTH <= length <= MAX_LENGTH:
        return f"words of {length} letters are not supported"
    if max_depth is not None and not 1 <= max_depth <= MAX_DEPTH:
        return f"a depth limit of {max_depth} is not possible"
    if document["stats"]["answers"] < 1:
        return "it has no answers"
    options = document["options"]
    if "most_within" in options and document["version"] < GOAL_VERSION:
        return f"options.most_within needs format version {GOAL_VERSION}"
    if not 1 <= options.get("most_within", 1) <= MAX_DEPTH:
        return f"a goal of most within {options['most_within']} guesses is not possible"
    return word_problem([turn["guess"] for turn in document["from"]], length) or _pattern_problem(
        {turn["pattern"] for turn in document["from"]}, length
    )


def node_problem(root: dict[str, Any], length: int) -> str | None:
    """Checked a level at a time and in bulk, as this is most of the time that a cold hint takes."""
    guesses: list[str] = []
    patterns: set[str] = set()
    level = [root]
    try:
        for _ in range(MAX_DEPTH):
            guesses += [node["guess"] for node in level]
            inner = [node for node in level if len(node) > 1]
            level = []
            for node in inner:
                following = node["next"]
                if (
                    type(node["remaining"]) is not int
                    or type(node["candidate"]) is not bool
                    or not following
                ):
                    return f"the node that guesses {node['guess']!r} is malformed"
                level += following.values()
                patterns.update(following)
            if not level:
                won = "a branch follows a win" if "G" * length in patterns else None
                return word_problem(guesses, length) or _pattern_problem(patterns, length) or won
    except (KeyError, TypeError, AttributeError):
        return "a node is malformed"
    return f"it is more than {MAX_DEPTH} guesses deep"


def word_problem(words: list[str], length: int) -> str | None:
    if is_plain_text("".join(set("".join(words)))) and set(map(len, words)) <= {length}:
        return None
    word = next(word for word in words if len(word) != length or not is_plain_text(word))
    return f"{word[:40]!r} is not a word of {length} letters"


def _pattern_problem(patterns: set[str], length: int) -> str | None:
    wrong = (
        pattern for pattern in sorted(patterns) if len(pattern) != length or pattern.strip("BYG")
    )
    return next((f"{pattern[:40]!r} is not a pattern" for pattern in wrong), None)

"""The tree file of a game in which a tile is not simply a character: version 2, or later.

The file has its words as they are spelt, and says how they are cut into tiles. In memory, the same
tree is a document without tiles, whose words have a symbol for each.
"""

from collections.abc import Callable
from typing import Any

from player.errors import TreeError
from player.game.alphabet import Alphabet
from player.game.spelling import is_plain_text
from player.game.tiles import PLAIN, UNITS, Tiling
from player.words.lists import describe_list, described_words

TILED_VERSION = 2
TILES_SHAPE = {"unit": str, "fold_accents": bool, "keep": str, "digraphs": [str], "same": [[str]]}

Document = dict[str, Any]


def to_spellings(document: Document, alphabet: Alphabet) -> Document:
    spelt = _respelt(document, alphabet.spellings.__getitem__)
    version = max(document["version"], TILED_VERSION)
    fields = list((spelt | {"version": version, "alphabet": alphabet.letters}).items())
    fields.insert(list(spelt).index("alphabet") + 1, ("tiles", alphabet.tiling._asdict()))
    return dict(fields)


def to_symbols(document: Document, source: str) -> tuple[Document, Alphabet]:
    """For a document whose header has the right shape."""
    tiles = document["tiles"]
    same = tuple(map(tuple, tiles["same"]))
    tiling = Tiling(
        tiles["unit"], tiles["fold_accents"], tiles["keep"], tuple(tiles["digraphs"]), same
    )
    if tiling == PLAIN or tiling.unit not in UNITS or not all(same):
        raise TreeError(f"{source}: damaged tree: its rules for tiles make no sense")
    lists = {role: described_words(entry, source) for role, entry in _lists_of(document).items()}
    alphabet = Alphabet.of(lists["guesses"], tiling)
    symbols = {spelling: word for word, spelling in alphabet.spellings.items()}
    if not is_plain_text(alphabet.letters + "".join(alphabet.tiles())):
        raise TreeError(
            f"{source}: damaged tree: a word holds a space, separator or control character"
        )
    try:
        converted = _respelt(document, symbols.__getitem__)
    except KeyError as error:
        word = str(error.args[0])[:40]
        raise TreeError(
            f"{source}: damaged tree: {word!r} is missing, or not among its words"
        ) from None
    except (TypeError, AttributeError, RecursionError):
        raise TreeError(f"{source}: damaged tree: a node is malformed") from None
    del converted["tiles"]
    version = 1 if document["version"] == TILED_VERSION else document["version"]
    return converted | {"version": version, "alphabet": alphabet}, alphabet


def _lists_of(document: Document) -> dict[str, Any]:
    lists, roles = document["lists"], ("answers", "guesses", "likely", "frequent")
    return {role: lists[role] for role in roles if role in lists}


def _respelt(document: Document, convert: Callable[[str], str]) -> Document:
    """Every word of a document, converted."""

    def node(old: Document) -> Document:
        new = old | {"guess": convert(old["guess"])}
        if "next" in old:
            new["next"] = {pattern: node(child) for pattern, child in old["next"].items()}
        return new

    def with_sorted(field: str, old: Document) -> Document:
        return old | {field: sorted(map(convert, old[field]))} if field in old else old

    options = document["options"] | {"opener": list(map(convert, document["options"]["opener"]))}
    if "history" in options:
        history = options["history"] = with_sorted("words", options["history"])
        if "latest" in history:
            days = [day | {"word": convert(day["word"])} for day in history["latest"]]
            options["history"] = history | {"latest": days}
    new = document | {
        "options": options,
        "from": [turn | {"guess": convert(turn["guess"])} for turn in document["from"]],
        "promise": with_sorted("over", document["promise"]),
        "lists": {
            role: describe_list(tuple(sorted(map(convert, described_words(entry, "")))))
            for role, entry in _lists_of(document).items()
        },
        "root": node(document["root"]),
    }
    if weights := document.get("weights"):
        words = {convert(word): weight for word, weight in weights["words"].items()}
        new["weights"] = weights | {"words": dict(sorted(words.items()))}
    return new

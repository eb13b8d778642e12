"""A page's data, as the text that `readData` takes, for the tests in logic/."""

import orjson

from player import load_tree
from player.page.data import page_data
from tests.player.trees import small_tree
from tests.support import some_words


def page_text(*trees, avoid=()):
    return orjson.dumps(page_data(list(map(load_tree, trees)), avoid)).decode()


def small_page_text():
    """Two editions of a game so small that hundreds can be played in a second."""
    words = some_words(40, 3, "abcdef")
    data = orjson.loads(
        page_text(*(small_tree(words, out=name) for name in ("./plain", "./quick")))
    )
    for tree in data["trees"]:
        tree["name"] = "wordle"  # so that they share a record, as the real game's trees do
    return orjson.dumps(data | {"wordChoice": {"everyday": "plain", "fewest": "quick"}}).decode()

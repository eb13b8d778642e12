"""The catalog of messages, which turns facts into words here and on the page.

The twin is page/game/messages.js. docs/languages.md describes a catalog's file. Python speaks only English.
"""

import functools
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import orjson

FOLDER = Path(__file__).parent

Catalog = dict[str, Any]


@functools.cache
def english() -> Catalog:
    catalog: Catalog = orjson.loads((FOLDER / "en.json").read_bytes())
    return catalog


def message(key: str, **facts: int | str) -> str:
    """The message SECTION.NAME, with its placeholders filled. `count` chooses among plural forms.

    >>> message("count.words", count=1), message("count.words", count=2315)
    ('1 word', '2,315 words')
    """
    section, name = key.split(".")
    text = english()[section][name]
    if isinstance(text, dict):
        text = text["one" if facts["count"] == 1 else "other"]
    shown = {name: f"{fact:,}" if isinstance(fact, int) else fact for name, fact in facts.items()}
    return str(text.format_map(shown))


def text_of(catalog: Catalog, key: str) -> str:
    """A message that has no placeholder, from any catalog."""
    section, name = key.split(".")
    return str(catalog[section][name].format())


def listed(items: Iterable[str]) -> str:
    """
    >>> listed("A"), listed("AB"), listed("ABC")
    ('A', 'A and B', 'A, B and C')
    """
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last

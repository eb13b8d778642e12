"""No regular expression or method on the page is too new for Safari 15.4, Chrome 97 or Firefox 96."""

import json
import re

import pytest

from player.page.bundle import bundle
from tests.player.page.data import page_text
from tests.player.trees import small_tree

TOO_NEW = {
    "a lookbehind, inline flags or another new group": r"\(\?(?![:=!]|<\w+>)",
    "two groups of one name": r"\(\?<(\w+)>.*\(\?<\1>",
    "a method from after January 2022": r"\.(findLast(Index)?|to(Sorted|Reversed|Spliced)|groupBy|inert|ariaLabel)\b",
    "the v flag": r"""(?<!<)/[dgimsy]*v[dgimsy]*[.,;)]|RegExp\(.*, ["'`]\w*v\w*["'`]\)""",
}


def too_new(text):
    return [
        (name, line)
        for name, sign in TOO_NEW.items()
        for line in text.splitlines()
        if re.search(sign, line)
    ]


@pytest.mark.parametrize("entry", ["main.js", "advice/worker.js", "module.js", "site/offline.js"])
def test_the_scripts(entry):
    assert too_new(bundle(entry)) == []


def test_the_patterns_that_python_sends():
    patterns = json.loads(page_text(small_tree("cat bat")))["sharePatterns"]
    assert too_new(json.dumps(patterns, indent=0)) == []  # each on a line of its own


@pytest.mark.parametrize(
    "line",
    [
        "a.findLast(b)",
        "(?<=a)b",
        "(?<!a)b",
        "(?i:a)",
        "(?<a>b)|(?<a>c)",
        "/[a--b]/gv.test(c)",
        'RegExp(a, "v")',
    ],
)
def test_new_syntax_is_noticed(line):
    assert len(too_new(line)) == 1

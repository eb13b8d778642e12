"""Running the real commands, and making word lists for them."""

import json
import random
import re
import time
from pathlib import Path

from player.words.lists import shipped_lists
from tests.commands import command as command
from tests.commands import run_main

ROOT = Path(__file__).parent.parent
ORIGINAL = shipped_lists("original")
SMALL_BUILD = ["--strategy", "letter-count", "--max-depth", "none", "--from", "crane:BBBBB"]


def builder(*arguments, **options):
    return run_main("builder", *arguments, **options)


def player(*arguments, **options):
    return run_main("player", *arguments, **options)


def hint(*arguments):
    return json.loads(player("hint", "--json", *arguments).stdout)


def json_rows(*arguments):
    return json.loads(builder(*arguments, "--json").stdout)


def built(*arguments, out="tree.json", **options):
    builder("build", *arguments, "--out", out, **options)
    return json.loads(Path(out).read_bytes())


def write_words(name, words):
    Path(name).write_text("\n".join(words.split() if isinstance(words, str) else words), "utf-8")
    return name


def some_words(count, length, alphabet="abcdefghijkl", seed=0):
    chance, words = random.Random(seed), set()
    while len(words) < count:
        words.add("".join(chance.choices(alphabet, k=length)))
    return sorted(words)


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited too long"
        time.sleep(0.02)
    return result


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE
    )

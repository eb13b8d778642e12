"""Running the real commands, and making word lists for them."""

import json
import random
import time
from pathlib import Path

from player.catalog import load_tree
from player.words.lists import shipped_lists, shipped_words
from tests.commands import command as command
from tests.commands import run_main
from treebuilder.document import make_tree
from treebuilder.inputs.recipe import Recipe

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


def skewed_tree():
    """A familiar tree in which most words are so light that to lose one is a negligible risk."""
    words = some_words(150, 3, "abcdefghijkl")
    weights = [f"{word} {10**6 if place % 3 == 0 else 1}" for place, word in enumerate(words)]
    lists = ["--answers", write_words("a", words[::2]), "--guesses", write_words("g", words)]
    options = ["--familiar", "--max-depth", 5, "--weights", write_words("w", weights)]
    built("--strategy", "daily", *lists, *options, out="skewed.json")
    return "skewed.json"


def weighted_real_tree():
    """The shipped `optimal`, under a header with a goal and with weights for only its answers."""
    weights = {word: rank * 300 for rank, word in enumerate(ORIGINAL.answers, 1)}
    recipe = Recipe("optimal", ORIGINAL, weights=weights, most_within=3)
    return make_tree(recipe, load_tree("optimal").root)


def tree_with_history(days):
    """A quick daily tree of the real game that knows these dates and answers. It starts after crane."""
    past = [*shipped_words("past-answers"), *map(" ".join, days.items())]
    options = ["--from", "crane:BBBBB", "--history", write_words("history.txt", past), "--beam", 1]
    built("--strategy", "daily", *options, "--opener", "moist", "--jobs", 1, out="dated.json")
    return "dated.json"

"""One of a thing is in the singular, and a little is never shown as nothing."""

import json
import re

from tests.support import builder, write_words


def one_light_word_lost():
    """Two guesses cannot tell these three apart, and `hat` weighs next to nothing."""
    weights = write_words("w.txt", ["bat 100000000", "cat 100000000", "hat 1"])
    return ["--answers", write_words("a.txt", "bat cat hat"), "--weights", weights]


def test_a_daily_tree_that_loses_one_light_word():
    game = ["--strategy", "daily", *one_light_word_lost(), "--max-depth", 2, "--jobs", 1]
    said = builder("build", *game, "--out", "tree.json").stderr
    assert "takes more than 2 guesses on 1 word, <0.001% of the weight: hat" in said
    assert "<0.0001" in builder("openers", "bat", *game).stdout
    (row,) = json.loads(builder("openers", "bat", *game, "--json").stdout)
    assert 0 < row["percent_over"] < 1e-5


def test_nearly_all_the_weight_is_not_all():
    game = ["--strategy", "optimal", *one_light_word_lost(), "--most-within", 2, "--jobs", 1]
    assert "99.99% of the weight within 2" in builder("build", *game, "--out", "tree.json").stderr


def test_a_game_of_one_word():
    one = write_words("a.txt", "cat")
    game = ["--answers", one, "--max-depth", 1, "--jobs", 1]
    results = [
        builder("build", "--strategy", "optimal", *game, "--out", "tree.json", "--verbose"),
        builder("openers", "cat", *game, "--checkpoint", "kept.jsonl"),
        builder("openers", "cat", *game, "--checkpoint", "kept.jsonl", "--below", 1, status=1),
        builder("compare", "tree.json"),
        builder("compare", "tree.json", "--answers", one),
        builder("certify", "tree.json", "--out", "proof.gz"),
        builder("verify", "tree.json", "--certificate", "proof.gz"),
    ]
    text = "".join(result.stdout + result.stderr for result in results)
    assert re.findall(r"\b1 (?:answers|guesses|openers|candidates|words)\b", text) == []
    for phrase in ("over 1 answer,", "has 1 opener", "same 1 answer", "1 answer and 1 guess"):
        assert phrase in text

"""`compare` with people's games beside the trees."""

import json
from pathlib import Path

from tests.chats import chat, saved
from tests.support import ROOT, builder, player


def test_charts_take_any_name():
    saved(chat("android", [(name, "Wordle 1 3/6") for name in ("🦊 山田", "$x_$ " * 15)]))
    assert "Warning" not in builder("compare", "optimal", "chat.txt", "--plots", ".").stderr


def test_people_beside_trees():
    player("journal", "--import", ROOT / "tests/fixtures/journal-v1.jsonl")
    options = ("optimal-nyt", saved(chat("discord")), "journal", "--plots", "plots", "--json")
    rows = {row["tree"]: row for row in json.loads(builder("compare", *options).stdout)}
    figures = {name: (row["games"], row["mean"], row["not_found"]) for name, row in rows.items()}
    assert figures.pop("optimal-nyt")[::2] == (2309, 0)
    assert figures == {"Player One": (2, 2.5, 0), "Player Two": (1, None, 1), "you": (5, 2.5, 1)}
    assert Path("plots/distribution.png").stat().st_size > 5000


def test_a_median_has_decimals_only_if_it_needs_them():
    games = {"Even": (3, 5), "Half": (3, 4)}
    messages = [
        (name, f"Wordle {day} {score}/6")
        for name, scores in games.items()
        for day, score in enumerate(scores, 1)
    ]
    rows = json.loads(
        builder("compare", "optimal", saved(chat("android", messages)), "--json").stdout
    )
    assert [str(row["median"]) for row in rows if row["tree"] in games] == ["3.5", "4"]


def test_a_file_without_games_is_refused():
    assert "not a tree file" in builder("compare", saved("hello 3/6"), status=2).stderr

"""`words`: its clues, its order and its JSON."""

import json
from pathlib import Path

import pytest

from player import feedback, load_tree
from player.words.lists import DATA
from tests.player.trees import small_tree
from tests.support import ORIGINAL, player, write_words


def test_json_has_the_same_words_in_the_same_order():
    lines = player("words", "--json", "s___p").stdout.splitlines()
    assert [json.loads(line)["word"] for line in lines] == player("words", "s___p").stdout.split()
    assert len(lines) > 1


def test_a_file_is_in_alphabetical_order_even_if_it_holds_the_games_own_words():
    own = player("words", "--answers", DATA / "nyt-guesses.txt", "s___p").stdout.split()
    shipped = player("words", "s___p").stdout.split()
    assert own == sorted(shipped) != shipped


def test_words():
    assert player("words", "--words", "original", "w_rd_").stdout == "wordy\n"
    everything = player("words", "w_rd_").stdout.split()
    assert everything[0] == "wordy"
    assert {"wards", "words"} < set(everything)
    assert sorted(player("words", "--words", "nyt", "bacon:YBBGB").stdout.split()) == [
        "elbow",
        "robot",
        "throb",
    ]
    assert (
        player("words", "--answers", write_words("w.txt", "KÄFIG könig"), "_Ä___").stdout
        == "käfig\n"
    )
    player("words", "qq___", status=1)


def test_words_with_and_without_letters():
    found = player(
        "words", "--require", "ee", "--exclude", "t,a", "--exclude", "RS", "s____"
    ).stdout
    assert sorted(found.split()) == [
        word
        for word in load_tree().lists.answers
        if word[0] == "s" and word.count("e") >= 2 and not set(word[1:]) & set("tars")
    ]


@pytest.mark.parametrize("is_quoted", [True, False])
def test_a_shared_grid_is_a_clue(is_quoted):
    words = ORIGINAL.answers[:300]
    pasted = "Wordle 1\u202f234 3/6*\n\n⬜\ufe0f🟨🟨⬛⬛\n🟩🟩🟩⬛🟩\n🟩🟩🟩🟩🟩"
    clues = [pasted] if is_quoted else pasted.split()
    found = player("words", "--answers", write_words("w.txt", words), *clues).stdout.split()
    assert 0 < len(found) < len(words)
    assert found == [
        word for word in words if {"BYYBB", "GGGBG"} <= {feedback(guess, word) for guess in words}
    ]


def test_a_colon_may_be_a_symbol_of_the_words():
    sums = write_words("sums.txt", "8:2=4 6:2=3 9:3=3 4+2=6")
    assert player("words", "--answers", sums, "_:2=_").stdout.split() == ["6:2=3", "8:2=4"]
    assert player("words", "--answers", sums, "8:2=4:BGBGB").stdout.split() == ["9:3=3"]
    small_tree(Path(sums).read_text())
    assert "remains: 9:3=3" in player("--tree", "tree.json", input="8:2=4 BGBGB\n").stdout

"""`words`: its order and its JSON."""

import json

from player.words.lists import DATA
from tests.support import player


def test_json_has_the_same_words_in_the_same_order():
    lines = player("words", "--json", "s___p").stdout.splitlines()
    assert [json.loads(line)["word"] for line in lines] == player("words", "s___p").stdout.split()
    assert len(lines) > 1


def test_a_file_is_in_alphabetical_order_even_if_it_holds_the_games_own_words():
    own = player("words", "--answers", DATA / "nyt-guesses.txt", "s___p").stdout.split()
    shipped = player("words", "s___p").stdout.split()
    assert own == sorted(shipped) != shipped

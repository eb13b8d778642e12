"""Hosting a game."""

import pytest

from player import Game, InputError, Walk, feedback, load_tree


def test_game():
    game = Game("elder", hard=True, attempts=2)
    assert game.guess("ERROR") == "GBBBG"
    for refused in ("qqqqq", "crane", "cat"):
        with pytest.raises(InputError):
            game.guess(refused)
    assert game.share().startswith("wordle-trees ?/2*")
    assert game.keyboard() == {"e": "G", "r": "G", "o": "B"}
    game.guess("eager")
    assert (game.over, game.won) == (True, False)
    assert game.share() == "wordle-trees X/2*\n\n🟩⬛⬛⬛🟩\n🟩⬛⬛🟩🟩"
    assert Game(seed=1).answer == Game(seed=1).answer != Game(seed=2).answer


def test_the_adversary_keeps_the_largest_group_and_never_lies():
    tree = load_tree("optimal")
    game, walk = Game(adversarial=True, attempts=None, tree=tree), Walk(tree)
    while not game.over:
        walk.play(game.guess(walk.guess))
    assert game.turns[0] == ("salet", "BBBBB")
    assert all(feedback(guess, game.answer) == pattern for guess, pattern in game.turns)

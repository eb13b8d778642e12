"""Every game in the terminal reads its commands in the same way."""

import pytest

from player.commands.prompt import COMMANDS
from tests.support import player

GAMES = ["assist", "assist --boards 2", "play --seed 1", "play --seed 1 --boards 2"]


def typed(game, *lines):
    return player(*game.split(), "--tree", "optimal", input="\n".join([*lines, ""])).stdout


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("line", ["/exit", "EXIT", "/quit"])
def test_each_way_to_quit(game, line):
    shown = typed(game, line, "/hint")
    assert "/hint" not in shown
    assert ("The answer" in shown) == game.startswith("play")


@pytest.mark.parametrize("game", GAMES)
def test_a_command_works_or_says_where_it_does(game):
    shown = typed(game, *(f"/{name}" for name in COMMANDS if name != "quit"), "/hunt")
    assert shown.count("is not a command") == 1
    assert ("top is for `assist` on a single board" in shown) == (game != "assist")
    assert ("undo is for `assist`" in shown) == game.startswith("play")


def test_the_help_lists_the_commands_of_its_own_game():
    assert "Also: hint, words, hidden, undo, restart, help, quit." in typed("assist --boards 2")
    assert "try WORD" in typed("assist")

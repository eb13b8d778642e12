"""The interactive commands, through a real pseudo-terminal."""

import re

import psutil
import pytest

from player import feedback
from tests.player.trees import small_tree
from tests.support import hint, player, wait_until
from tests.terminal import reply, start, status


def test_the_bare_command_assists_a_whole_game():
    terminal = start("player")
    screen = reply(terminal)
    assert "14,855 words remain" in screen
    while "Solved" not in screen:
        assert "The win is guaranteed" in screen
        screen = reply(terminal, feedback(re.search(r"Guess \d: (\w+)", screen)[1], "emoji"))
    assert "[E] [M] [O] [J] [I]" in screen
    assert status(terminal) == 0


def test_typos_own_guesses_undo_and_restart():
    terminal = start("player", "assist", "--tree", "optimal-nyt")
    reply(terminal)
    assert "4 colours" in reply(terminal, "BYBB")
    assert "not a colour" in reply(terminal, "BYBBH")
    assert "not in the word list" in reply(terminal, "qqqqq BBBBB")
    assert "no word can give" in reply(terminal, "rigor YGGGG")
    assert "no turn to undo" in reply(terminal, "undo")
    assert "hard mode" in reply(terminal, "Wordle 1,921 4/6*")
    assert "colours for crane" in reply(terminal, "crane")
    assert "Guess 1: tarse" in reply(terminal, "undo")
    assert "colours for bacon" in reply(terminal, "BACON")
    assert "colours for bacon" in reply(terminal, "YBBG")
    assert "3 words remain" in reply(terminal, "🟨 ⬜ ⬜ 🟩 ⬜")
    assert "Guess 1: tarse" in reply(terminal, "undo")
    assert "Guess 2" in reply(terminal, "- - - - -")
    assert "Guess 1: tarse" in reply(terminal, "restart")
    terminal.sendeof()
    assert status(terminal) == 0


def test_advice_in_the_assistant():
    terminal = start("player", "assist")
    reply(terminal)
    assert "Guess 1: later" in reply(terminal, "hint")
    assert re.search(r"180 words remain: \w+ \d+(\.\d)?%", reply(terminal, "crane BBYBG"))
    assert len(re.findall(r"\w{5} +2\.\d+ +0%", reply(terminal, "top 3"))) == 3
    assert re.search(r"value +2\.\d+ +0% +yes", reply(terminal, "try value"))
    assert "not a command" in reply(terminal, "/hunt")
    assert "colours for nudge" in reply(terminal, "nudge")
    ending = reply(terminal, "value GGGGG")
    assert "2. value: skill" in ending
    assert "Found, among 180 words" in ending


def test_the_assistant_can_keep_the_hint_to_itself():
    word = hint("crane:BBYBG")["guess"]
    typed = "BBYBG\ncrane BBYBG\n/nudge\n/nudge\ntry value\n"
    shown = player("assist", "--nudge", 1, input=typed).stdout
    assert "say which word you played" in shown
    assert hint("--nudge", 3, "crane:BBYBG")["nudge"] in " ".join(shown.split())
    assert word not in shown
    assert word in player("assist", "--nudge", 1, input=f"{typed}hint\n").stdout


def test_no_order_is_claimed_for_equally_likely_words():
    small_tree("sissy cigar humph rebut")
    assert "cigar humph rebut sissy (25% each)" in player("--tree", "tree.json", input="").stdout


def test_hard_mode_explains_an_illegal_guess():
    terminal = start("player", "--hard")
    reply(terminal)
    reply(terminal, "cecum:GBYBB")
    assert "must contain 'c' 2 times" in reply(terminal, "candy")


def test_playing_a_game():
    terminal = start("player", "play", "--answer", "elder", "--attempts", 3)
    reply(terminal)
    assert reply(terminal, "qqqqq").endswith("1/3")
    screen = reply(terminal, "error")
    assert "[E]  R   R   O  [R]" in screen
    assert " q  w [e][r] t  y  u  i  ·  p" in screen
    assert "of them are likely" in reply(terminal, "/nudge")
    assert "To tell them apart" in reply(terminal, "/nudge")
    assert "Hint: " in reply(terminal, "?")
    ending = reply(terminal, "elder")
    assert "wordle-trees 2/3\r\n\r\n🟩⬛⬛⬛🟩\r\n🟩🟩🟩🟩🟩" in ending
    assert re.search(r"1. error: skill .*\s+(?s:.*)ERROR left 24 words", ending)
    assert "The hints take" in ending


@pytest.mark.parametrize("name", ["assist", "play"])
def test_ctrl_c(name):
    terminal = start("player", name)
    reply(terminal)
    # Python overlooks a signal that comes between its printing a prompt and its waiting for a key.
    wait_until(lambda: psutil.Process(terminal.pid).status() == psutil.STATUS_SLEEPING)
    terminal.sendintr()
    assert status(terminal) == 130


@pytest.mark.parametrize(("environment", "is_coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_no_color(environment, is_coloured):
    terminal = start("player", "play", "--answer", "elder", **environment)
    reply(terminal)
    reply(terminal, "error")
    assert ("48;5;" in terminal.before) == is_coloured


def test_a_pipe_gets_no_escape_codes():
    output = player("play", "--answer", "elder", "--attempts", 1, input="error\n").stdout
    assert "The answer was elder" in output
    assert "\x1b" not in output


def test_hints_keep_to_the_games_own_attempts():
    shown = player("play", "--attempts", 2, "--answer", "crane", input="sared\n?\n").stdout
    hinted = re.search(r"Hint: (\w+)", shown)[1]
    assert feedback("sared", hinted) == feedback("sared", "crane")


def test_any_tree_can_be_played_in_hard_mode_with_legal_hints():
    options = ["--tree", "optimal", "--hard", "--answer", "slate"]
    output = player("play", *options, input="crony\nstaid\nquick\n?\n").stdout
    assert "quick is not allowed in hard mode" in output
    assert re.search(r"Hint: s.a", output)


def test_a_strict_tree_sets_a_strict_game():
    small_tree("cigar humph sissy", mode="strict")
    output = player(
        "play", "--tree", "tree.json", "--answer", "humph", input="sissy\nsissy\n"
    ).stdout
    assert "not allowed in strict mode" in output

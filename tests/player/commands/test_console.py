"""What all commands share: refusals, closed streams, and text that stays text."""

import shlex
import subprocess

import pytest

from player import load_tree
from tests.support import command, player


@pytest.mark.parametrize(
    "arguments",
    [
        ["hint", "salet:BBQBB"],
        ["hint", "salet"],
        ["hint", "sale:BBBB"],
        ["hint", "--tree", "nothing"],
        ["hint", "--tree", "missing.json"],
        ["hint", "--tree", "."],
        ["hint", "--hard", "cecum:GBYBB", "candy:GBBBB"],
        ["hint", "cigar:GGGGG", "cigar:GGGGG"],
        ["solve", "qqqqq"],
        ["hint", "--try", "qqqqq"],
        ["hint", "--hard", "--try", "moist", "crane:GBBBB"],
        ["hint", "--nudge", "4"],
        ["hint", "--nudge", "1", "--top", "2"],
        ["review", "crane", "qqqqq"],
        ["review", "--hard", "crane", "moist", "cigar"],
        ["review", "crane:GGBBB", "moist"],
        ["words", "w_rd"],
        ["words", "01002"],
        ["words", "🟩🟩⬛"],
        ["words", "--require", "a", "--exclude", "ab"],
        ["play", "--answer", "qqqqq"],
        ["nonsense"],
    ],
)
def test_unusable_input_gets_one_line_and_status_2(arguments):
    assert player(*arguments, status=2).stderr.count("\n") == 1


@pytest.mark.parametrize(
    ("arguments", "status"), [("hint >&-", 2), ("assist <&-", 0), ("hint 2>&-", 0)]
)
def test_closed_streams(arguments, status):
    line = f"{shlex.join(command('player'))} {arguments}"
    result = subprocess.run(line, shell=True, capture_output=True, text=True)
    assert (result.returncode, "Traceback" in result.stderr) == (status, False)


def test_a_file_name_cannot_steer_the_terminal():
    name = "a\x1b[2Jb.json"
    assert "\x1b" not in player("hint", "--tree", name, status=2).stderr
    load_tree("optimal").save(name)
    assert "\x1b" not in player("solve", "--tree", name, "--tree", "daily", "cigar").stdout
    assert "\x1b" not in player("play", "--tree", name, input="/quit\n").stdout


def test_a_closed_pipe_ends_quietly():
    process = subprocess.Popen(
        command("player", "words"), stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )
    process.stdout.close()
    assert process.stderr.read() == b""
    assert process.wait() == 141

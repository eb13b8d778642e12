import json
import shlex
import subprocess
import sys

import pytest

from player import Game, InputError, NoSolutionError, OffTreeError, Walk, feedback, load_tree
from player.game.rules import fitting
from tests.support import ORIGINAL, ROOT, builder, built, command, hint, player, write_words


def test_a_lookup_imports_no_numpy_and_the_planner_no_builder():
    script = """
import importlib, pkgutil, sys, player
from player.commands import assist, hint, play, solve
heavy = lambda: sorted({"treebuilder", "numpy", "numba"} & set(sys.modules))
walk = player.Walk(player.load_tree("daily-hard"), lookup_only=False)
walk.play("BBBBB")
walk.guess, walk.risk, walk.at_risk(), walk.chances(), walk.nudge(), walk.worst_case, walk.review()
print(heavy())
for module in pkgutil.walk_packages(player.__path__, "player."):
    importlib.import_module(module.name)
walk.play("BBBBB", "crony")
walk.options()
print(heavy())
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n['numpy']\n"


def test_walking_solves_every_answer_in_the_stated_total():
    walk, total = Walk(load_tree("optimal")), 0
    for answer in ORIGINAL.answers:
        walk.restart()
        while not walk.solved:
            walk.play(feedback(walk.guess, answer))
        assert walk.guess == answer
        total += len(walk.turns)
    assert total == 7920


def test_undo_and_errors_leave_the_walk_as_it_was():
    walk = Walk(load_tree("optimal"))
    walk.play("⬛⬛⬛⬛⬛")
    state = (walk.guess, walk.remaining, walk.turns)
    for arguments, error in [
        (("BBB",), InputError),
        (("BBBBB", "qqqqq"), InputError),
        (("BBBBB", "crony"), OffTreeError),
        (("GGGGY",), NoSolutionError),
    ]:
        with pytest.raises(error):
            walk.play(*arguments)
        assert (walk.guess, walk.remaining, walk.turns) == state
    assert walk.remaining == len(walk.candidates()) == 221
    walk.undo()
    assert (walk.guess, walk.guaranteed, walk.worst_case) == ("salet", True, 5)
    with pytest.raises(InputError):
        walk.undo()


def test_hint_and_solve():
    assert hint("--tree", "optimal") == {
        "guess": "salet",
        "remaining": 2315,
        "solved": False,
        "turn": 1,
        "guaranteed": True,
        "risk": 0,
    }
    assert hint()["remaining"] == 14855
    game = json.loads(player("solve", "--json", "WHIFF").stdout)
    turns = [
        f"{guess}:{pattern}"
        for guess, pattern in zip(game["guesses"], game["patterns"], strict=True)
    ]
    assert hint(*turns[:-1])["guess"] == game["answer"] == "whiff"
    assert hint(*turns)["solved"]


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


def test_an_answer_off_the_list_widens_to_every_word():
    result = player("hint", "--tree", "optimal", "salet:BBBYB", "drone:BBGBY", "epoch:GBGBB")
    assert result.stdout == "emoji\n"
    assert "every allowed word" in result.stderr
    assert (
        json.loads(player("solve", "--json", "--tree", "optimal-hard", "kefir").stdout)["guesses"][
            -1
        ]
        == "kefir"
    )


def test_a_game_too_late_to_win_still_gets_a_hint():
    turns = [f"{guess}:BGGGG" for guess in ("batch", "catch", "hatch", "watch", "ratch", "natch")]
    assert hint("--tree", "optimal", *turns)["remaining"] == 3
    assert hint("--hard", *turns)["guess"].endswith("atch")


def test_the_last_guess_is_one_that_can_win():
    rows = ["fuzzy:BBBBB", "mamma:BGBBB", "queue:BBBBB", "vivid:BBBBB", "cocco:BBBGB"]
    result = player("hint", "--tree", "optimal", *rows)
    assert result.stdout.strip() in player("words", "--words", "original", *rows).stdout.split()
    assert "a win within 6 is not guaranteed" in result.stderr
    assert "all 6 guesses have been used" in player("hint", *rows, "batch:BGGGG").stderr


def test_feedback_takes_words_as_people_write_them():
    assert feedback("CRANE", "crane") == feedback("käfig", "ka\u0308fig") == "GGGGG"
    with pytest.raises(InputError):
        feedback("cat", "crane")


def test_lookup_only_stops_at_the_edge_of_the_tree():
    assert "left the tree" in player("hint", "--lookup-only", "bacon:YBBGB", status=1).stderr


def test_impossible_colours_name_the_row_and_the_tile():
    message = player("hint", "rigor:YGGGG", status=1).stderr
    assert "row 1, rigor:YGGGG: no word can give" in message
    assert "row 1, tile 1 (r) as grey" in message
    assert "row 2" in player("hint", "crane:GGGGB", "moist:GBBBB", status=1).stderr


def test_a_tree_saved_under_a_name():
    builder("build", "--strategy", "entropy", "--opener", "adieu", "--save", "mine")
    assert hint("--tree", "mine")["guess"] == "adieu"
    assert {"mine", "daily", "optimal"} <= set(player("trees").stdout.split())
    builder("build", "--strategy", "entropy", "--save", "daily", status=2)


def test_a_tree_that_starts_in_mid_game():
    guess = built("--strategy", "entropy", "--from", "crane:BBBBB")["root"]["guess"]
    assert hint("--tree", "tree.json") == hint("--tree", "tree.json", "crane:BBBBB")
    assert player("solve", "--tree", "tree.json", "moist").stdout.split()[3:5] == ["crane", guess]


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
    built("--strategy", "entropy", "--answers", sums)
    assert "remains: 9:3=3" in player("--tree", "tree.json", input="8:2=4 BGBGB\n").stdout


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


@pytest.mark.parametrize(
    ("name", "answer"),
    [("tree-v1", "käfig"), ("weighted-tree-v1", "robot"), ("daily-tree-v1", "eifer")],
)
def test_version_1_trees_still_open(name, answer):
    path = ROOT / f"tests/fixtures/{name}.json"
    builder("verify", path)
    assert player("solve", "--lookup-only", "--tree", path, answer).stdout.split()[-1] == answer


def test_a_word_that_the_list_lacks_can_be_played_anyway():
    assert "--anyway plays it" in player("hint", "qwert:BBYYB", status=2).stderr
    assert hint("--anyway", "qwert:BBYYB")["remaining"] == len(
        fitting(load_tree().lists.answers, [("qwert", "BBYYB")])
    )
    assert hint("--anyway", "qwert:BBYYB", "rivex:GGGGG")["solved"]
    player("hint", "--anyway", "qwert:BBYYB", "qwerx:GGGGG", status=1)
    player("hint", "--anyway", "--hard", "crane:GBBBB", "qwert:BBBBB", status=2)
    reviewed = player("review", "--anyway", "qwert", "rivex").stdout
    assert "You won in 2." in reviewed
    assert "Found, though it is not on the list" in reviewed.split("2. rivex: ")[1]
    shown = player(input="anyway\nqwert BBYYB\n/anyway\nrivex\nanyway\nGGGGG\n").stdout
    assert shown.count("Not taken") == 3
    assert "Solved in 2" in shown

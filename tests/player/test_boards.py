"""Several boards at once."""

import functools
import itertools
import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from player import Boards, InputError, NoSolutionError, feedback, load_tree
from player.advice.boards import Board, BoardsPlanner
from player.advice.guesses import Guesses
from player.boards import play_out
from player.words.vocabulary import familiar_words
from tests.player.trees import small_tree
from tests.support import ORIGINAL, hint, player


def row(guess, answers):
    return f"{guess}:{','.join(feedback(guess, answer) for answer in answers)}"


@pytest.mark.parametrize(("count", "most_on_average"), [(2, 5), (4, 7.3), (8, 11.2)])
def test_random_games_are_won_in_time(count, most_on_average):
    chance, boards, taken = random.Random(0), Boards(count), []
    for _ in range(10):
        answers, guesses = play_out(boards, chance.sample(ORIGINAL.answers, count))
        assert set(answers) <= set(guesses)
        taken.append(len(guesses))
    assert max(taken) <= count + 5
    assert sum(taken) / len(taken) <= most_on_average


@pytest.mark.parametrize(
    ("flags", "tree", "familiar", "is_familiar"),
    [
        ([], None, None, True),
        (["--fewest"], None, False, False),
        (["--tree", "daily"], "daily", None, False),
        (["--tree", "everyday"], "everyday", None, True),
        (["--tree", "optimal", "--familiar"], "optimal", True, True),
    ],
)
def test_hints_keep_to_familiar_words_unless_asked_not_to(flags, tree, familiar, is_familiar):
    answers = ["cigar", "robot"]
    _, guesses = play_out(Boards(2, tree and load_tree(tree), familiar=familiar), answers)
    assert familiar_words().issuperset(guesses) == is_familiar
    assert player("solve", "--boards", 2, *flags, *answers).stdout.split()[4:] == guesses


def test_an_unfamiliar_word_is_still_tried_as_a_boards_likeliest_answer():
    words = ("xbd", "xbe")
    planner = BoardsPlanner(Guesses(("dee", *words), 3), familiar=1)
    assert planner.hint([Board(words, (1, 1))], guesses_left=1) == "xbd"


@functools.cache
def fewest_guesses(words, boards):
    """The mean over every combination of answers, by trying everything."""
    return min((mean_after(words, boards, guess) for guess in words), default=0) if boards else 0


def mean_after(words, boards, guess):
    total = 0
    for answers in (games := list(itertools.product(*boards))):
        later = tuple(
            tuple(word for word in board if feedback(guess, word) == feedback(guess, answer))
            for board, answer in zip(boards, answers, strict=True)
            if answer != guess
        )
        if later == boards:
            return float("inf")
        total += 1 + fewest_guesses(words, later)
    return total / len(games)


@given(st.lists(st.text("abcde", min_size=3, max_size=3), min_size=6, max_size=9, unique=True))
def test_the_look_ahead_plays_about_the_best_guess_of_a_small_ending(words):
    words, boards = tuple(words), (tuple(words[:2]), tuple(words[2:5]))
    planner = BoardsPlanner(Guesses(words, 3))
    guess = planner.hint([Board(board, (1,) * len(board)) for board in boards], 7)
    assert mean_after(words, boards, guess) == pytest.approx(fewest_guesses(words, boards), abs=0.1)


def test_hint_agrees_with_solve_and_solved_boards_may_be_left_empty():
    answers = ["kefir", "crane", "cigar", "cigar"]  # one off the list, one the opener, one twice
    lines = player("solve", "--boards", 4, "--json", *answers, *answers).stdout.splitlines()
    game, again = map(json.loads, lines)
    assert game == again == {"answers": answers, "guesses": game["guesses"]}
    rows = [row(guess, answers) for guess in game["guesses"]]
    first, _, *others = rows[1].split(",")
    for second in (rows[1], ",".join([first, "", *others]), ",".join([first, *others])):
        advice = hint("--boards", 4, rows[0], second)
        assert (advice["guess"], advice["remaining"][1]) == (game["guesses"][2], 0)
    assert hint("--boards", 4, *rows)["solved"]


def test_an_error_names_its_board_and_changes_nothing():
    boards = Boards(2)
    boards.play(["GGGGG", "BBBBB"])
    state = (boards.guess, boards.turns, boards.candidates())
    for patterns, error, message in [
        ([None, "BBB"], InputError, "board 2: .* 3 colours"),
        ([None, None], InputError, "board 2: its colours are missing"),
        (["YYYYY", "BBBBB"], InputError, "board 1: it is already solved"),
        ([None, "GGGGY"], NoSolutionError, "board 2: no word fits row 2"),
        (["BBBBB"] * 3, InputError, "3 patterns for 1 unsolved board"),
    ]:
        with pytest.raises(error, match=message):
            boards.play(patterns)
        assert (boards.guess, boards.turns, boards.candidates()) == state
    boards.undo()
    assert boards.remaining == [2315, 2315]


@pytest.mark.parametrize(
    "arguments",
    [
        "solve --boards 2 cigar",
        "hint --boards 2 --hard",
        "hint --boards 99",
        "hint --boards 2 crane",
    ],
)
def test_unusable_input(arguments):
    assert player(*arguments.split(), status=2).stderr.count("\n") == 1


def test_the_assistant_skips_solved_boards_and_undoes_a_slip():
    typed = "crane BBBBB\nundo\nGGGGG\nGGGGY\nGGBBB BYYBB\ncrump\nGGGGG\n"
    shown = player("assist", "--boards", 3, input=typed).stdout
    assert "Not taken: board 2: no word fits" in shown
    assert any("Board 1" in line and "Board 3" in line for line in shown.splitlines())
    assert "solved in 1" in shown
    assert "crump on board 1" not in shown
    assert shown.endswith("crump on board 3> \n")


def test_playing_several_boards_on_ones_own_list():
    small_tree("cigar rebut sissy humph awake")
    options = ["--boards", 2, "--tree", "tree.json", "--answer", "sissy,cigar"]
    shown = player("play", *options, input="crane\ncigar\n?\nsissy\n").stdout
    assert "That cost no turn" in shown
    assert "Hint: sissy" in shown
    assert "You won in 2." in shown

"""The review says what a casual player needs to hear, and nothing that it could not have known."""

import datetime
import json
import re
from pathlib import Path

import pytest

from player import InputError, Walk, feedback, load_tree, read_shares
from player.game.rules import why_illegal
from player.words.vocabulary import familiar_words
from tests.player.games import walk_of
from tests.player.trees import small_tree, tree_with_history
from tests.support import player

LOST = "crane bound found hound mound pound"


def text_of(game):
    return " ".join([*game["headline"], *(turn["verdict"] for turn in game["turns"])])


def reviewed(*arguments):
    return " ".join(player("review", *arguments).stdout.split())


def test_it_leads_with_the_lesson_and_keeps_the_arithmetic_back():
    guesses = ["crane", "moist", "spite", "wispy"]
    text = reviewed(*guesses)
    assert text.startswith(
        "You won in 4. Check each word against the colours so far. In row 3, SPITE missed a clue. "
        "It reused the grey T and E. It put the I where it was already yellow."
    )
    assert "SPITE left 14 words, 1 of them likely: WISPY." in text
    assert "spite ●●●●●●● ●●●● ● bulky ●●● ● ●" in text
    assert "Graded for normal mode." in text
    assert "on average" not in text and "on average" in reviewed("--details", *guesses)
    turns = list(map(json.loads, player("review", "--json", *guesses).stdout.splitlines()))
    assert [bool(turn["ignored"]) for turn in turns] == [False, False, True, False]
    assert turns[2]["ignored"][-1] == {"kind": "same_place", "letter": "i", "place": 3}
    assert (turns[2]["left"][0], turns[3]["left"]) == ("wispy", [])


@pytest.mark.parametrize(
    ("guesses", "turn", "slip"),
    [
        ("crane verse glare blare flare", 2, "It did not keep the green A."),
        ("audio stern light night", 3, "It was missing a yellow N."),
        ("ocean pills slimy spill skill", 4, "It reused the grey P."),
    ],
)
def test_a_weak_try_is_told_its_slip_though_the_better_word_is_a_probe(guesses, turn, slip):
    assert slip in walk_of(guesses).recap()["turns"][turn - 1]["verdict"]


def test_a_probe_is_not_scolded_for_the_letters_that_it_leaves_out():
    second = walk_of("crane moist brace").recap()["turns"][1]
    assert second["better"] and len(second["ignored"]) == 4
    assert not re.search("green|yellow", second["verdict"])


def test_the_hints_also_go_on_from_the_players_opener():
    walk = walk_of("adieu", "runny")
    while not walk.solved:
        walk.play(feedback(walk.guess, "runny"))
    guesses = [guess for guess, _ in walk.turns]
    game = json.loads(player("review", "--json", "--summary", *guesses).stdout)
    hints = json.loads(player("solve", "--json", "runny").stdout)["guesses"]
    assert [guess for guess, _ in game["hints"]] == hints
    assert game["hints_after_opener"] == game["rows"]
    assert "From your opener, ADIEU, they play just as you did." in game["comparisons"]
    assert game["lesson"].startswith("Think again about your opener, ADIEU.")


@pytest.mark.parametrize(
    ("guesses", "hint"), [("stare doily holey", "lovey"), ("later motel intel", "betel")]
)
def test_a_sensible_guess_is_not_marked_down_by_our_own_odds(guesses, hint):
    game = walk_of(guesses).recap()
    last = game["turns"][-1]
    assert (last["best"], last["skill"], last["better"]) == (hint, 99, None)
    assert last["cost"] > 0.3
    assert hint.upper() not in last["verdict"]


def test_a_long_shot_is_still_marked_down():
    grade = walk_of("stare doily poley holey").review()[2]
    assert grade.skill < 60 and grade.better["guess"] in ("holey", "lovey")


def test_a_win_on_a_past_answer_is_enjoyed():
    game = walk_of("crane moist dumpy jumpy").recap()
    assert "the game seldom repeats a word, so enjoy this one!" in game["turns"][-1]["verdict"]
    assert game["lesson"].startswith("Nothing to mend")


def test_other_people_are_only_for_the_real_game():
    assert "WordleBot’s users average 3.88" in text_of(walk_of("crane brine", hard=True).recap())
    clone = load_tree(small_tree("cat bat hat"))
    assert "WordleBot" not in text_of(walk_of("cat bat", tree=clone).recap())
    assert "WordleBot" not in text_of(walk_of("brain brine", template="b____").recap())


def test_a_win_in_one_gets_no_advice():
    game = walk_of("crane").recap()
    assert (game["headline"][0], game["luck"]) == ("You won in 1.", 99)
    assert not re.search("quicker|better|as good|opener", text_of(game))


def test_a_negligible_risk_is_not_mentioned():
    game = walk_of("stare women").recap()
    second = game["turns"][1]
    assert second["hint_risk"] < second["risk"] < 0.001
    assert not second["risked_the_win"]
    assert "risk" not in text_of(game)


@pytest.mark.parametrize("hard", [False, True])
def test_a_loss_names_the_trap_and_its_probe_and_not_the_answer(hard):
    game = walk_of(LOST, "wound", hard=hard).recap("wound")
    assert game["headline"][0] == "You lost: the answer was WOUND."
    assert re.search(
        r"6 likely words (that )?fitted _OUND.* [A-Z]{5} would have tested", game["lesson"]
    )
    assert all(turn["better"]["guess"] != "wound" for turn in game["turns"] if turn["better"])
    assert hard or game["lesson"].endswith("Row 5 gave up a safe win.")


def test_grades_do_not_depend_on_how_the_game_ended():
    won, lost = walk_of(LOST).review(), walk_of(LOST, "wound").review("wound")
    assert [grade.skill for grade in won] == [grade.skill for grade in lost]
    so_far = walk_of("crane bound found", "wound").review()
    assert [grade._replace(left=[]) for grade in won[:3]] == so_far


def test_skill_is_never_below_the_formula_and_a_better_word_is_familiar():
    grades = walk_of("adieu story fuzzy north worth", familiar=False).review()
    for grade in grades:
        given_up = max(0, 1 - (1 - grade.risk) / (1 - grade.hint_risk)) if grade.risk else 0
        assert grade.skill >= int(99 * 0.5 ** (2 * grade.cost + 5 * given_up) + 0.5)
        assert 0 <= grade.luck <= 99
    assert grades[0].skill == int(99 * 0.5 ** (2 * grades[0].better["saves"]) + 0.5)
    named = [grade for grade in grades if grade.better]
    assert all(grade.better["guess"] in familiar_words() for grade in named)
    assert any(grade.best not in familiar_words() for grade in named)
    assert grades[2].skill < 35 < 95 < grades[-1].skill


def test_rows_so_far_give_away_no_word_that_still_fits():
    walk = walk_of("crane bound found", "wound")
    game = walk.recap()
    assert (game["outcome"], game["answer"], game["hints"]) == ("unfinished", None, None)
    assert game["hints_after_opener"] is None
    assert not any(turn["left"] or turn["picture"] for turn in game["turns"])
    shown = reviewed("--details", *map(":".join, walk.turns))
    assert shown.startswith("After 3 guesses: 6 words left.")
    assert "another word" in shown
    assert set(re.findall("[A-Z_]{5}", shown)) == {"CRANE", "BOUND", "FOUND", "SKILL"}
    with pytest.raises(InputError, match="does not fit"):
        walk.recap("cigar")


def test_the_summary_spoils_nothing():
    summary = player("review", "--summary", "crane", "moist", "jumpy").stdout
    assert set(re.findall("[a-z]+", summary.lower())) == {
        *("wordle", "trees", "review", "skill", "luck", "the", "hints", "take")
    }
    (share,) = read_shares(summary)
    assert (share["score"], share["rows"]) == (3, ["BBBBB", "YBBBB", "GGGGG"])


def test_an_update_does_not_mark_yesterdays_game_down():
    """`bumpy` is the likeliest word of its family, until a tree learns that it has been used."""
    days = {"2026-03-01": "cigar", "2026-03-02": "bumpy", "2026-03-03": "rebut"}
    tree = load_tree(tree_with_history(days))
    assert tree.weights["bumpy"] < tree.weights["dumpy"]
    walk = walk_of("crane moist dumpy bumpy", tree=tree)
    fair, today = walk.review()[-1], walk.review(date=datetime.date(2026, 3, 4))[-1]
    assert (fair.skill, fair.used_before, today.used_before) == (99, False, True)
    assert fair.chance > 0.5 > today.chance
    assert today.cost > 0.5 > fair.cost
    assert walk.review(date=datetime.date(2026, 3, 2))[-1] == fair
    assert (
        "2026-03-02" in player("review", "--save", "--tree", "dated.json", "crane", "bumpy").stderr
    )

    # Release a3bf876 recorded no days.
    document = json.loads(Path("dated.json").read_bytes())
    del document["options"]["history"]["latest"]
    Path("old.json").write_text(json.dumps(document))
    assert walk_of("crane moist dumpy bumpy", tree=load_tree("old.json")).review()[-1].skill == 99


def test_a_date_forgets_an_answer_of_the_shipped_history():
    walk = walk_of("crane moist dumpy jumpy")
    then, now = walk.review(date=datetime.date(2025, 6, 1))[-1], walk.review()[-1]
    assert then.chance > 3 * now.chance
    assert then.cost < now.cost


@pytest.mark.parametrize("tree", [None, "optimal"])
def test_a_walk_starts_from_rows_in_either_mode(tree):
    rows, tree = [("salet", "BGBBB")], tree and load_tree(tree)
    normal, hard = (Walk.from_rows(rows, tree, hard=hard) for hard in (False, True))
    assert why_illegal(normal.guess, rows, "hard")
    assert not why_illegal(hard.guess, rows, "hard")
    assert Walk.from_rows("salet:BGBBB", tree, hard=True).guess == hard.guess
    assert Walk.from_rows(json.loads(json.dumps(normal.turns)), tree).turns == normal.turns
    with pytest.raises(InputError, match="hard mode"):
        Walk.from_rows([*rows, "moody:BBBBB"], tree, hard=True)

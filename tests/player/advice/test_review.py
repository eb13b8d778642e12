"""The review says what a casual player needs to hear, and nothing that it could not have known."""

import datetime
import json
import re
from pathlib import Path

import pytest

from player import InputError, Walk, feedback, load_tree, read_shares
from player.game.rules import why_illegal
from player.words.vocabulary import familiar_words
from tests.player.trees import tree_with_history
from tests.support import player

LOST = "crane bound found hound mound pound"


def walk_of(guesses, answer=None, **options):
    words = guesses.split()
    rows = [(guess, feedback(guess, answer or words[-1])) for guess in words]
    return Walk.from_rows(rows, **options)


def text_of(game):
    return " ".join([*game["headline"], *(turn["verdict"] for turn in game["turns"])])


def test_it_leads_with_what_happened_and_shows_the_hints_game():
    game = walk_of("crane moist dumpy jumpy").recap()
    hints = json.loads(player("solve", "--json", "jumpy").stdout)["guesses"]
    assert [guess for guess, _ in game["hints"]] == hints
    assert game["headline"][:2] == ["You won in 4.", "The hints take 5, so you beat them."]
    assert "quicker" not in (verdict := game["turns"][-1]["verdict"])
    assert "bumpy was the better bet: its chance of being the answer was 76%" in verdict
    assert "because it is a past answer" in verdict
    assert json.loads(json.dumps(game))["skill"] == round(
        sum(t["skill"] for t in game["turns"]) / 4
    )


def test_a_win_in_one_gets_no_advice():
    game = walk_of("crane").recap()
    assert (game["headline"][0], game["luck"]) == ("You won in 1.", 99)
    assert not re.search("quicker|better|as good", text_of(game))


def test_a_negligible_risk_is_not_mentioned():
    game = walk_of("stare women").recap()
    second = game["turns"][1]
    assert second["hint_risk"] < second["risk"] < 0.001
    assert not second["risked_the_win"]
    assert "risk" not in text_of(game)


def test_a_loss_names_its_rows_and_their_risks():
    game = walk_of(LOST, "wound").recap("wound")
    assert game["headline"][0] == "You lost: the answer was wound."
    assert game["headline"][2:4] == [
        "Row 5 gave up a safe win.",
        "Row 6 lost it: the chance of losing was 94% with pound, and 11% with the hint.",
    ]
    assert "losing was 6.8%, against 0% for swamp" in game["turns"][4]["verdict"]
    assert "splits the 5 words into 5 groups, and yours into 2" in game["turns"][4]["verdict"]


def test_grades_do_not_depend_on_how_the_game_ended():
    won, lost = walk_of(LOST).review(), walk_of(LOST, "wound").review("wound")
    assert [grade.skill for grade in won] == [grade.skill for grade in lost]
    assert won[:3] == walk_of("crane bound found", "wound").review()


def test_skill_follows_its_definition_and_a_better_word_is_familiar():
    grades = walk_of("adieu story fuzzy north worth", familiar=False).review()
    for grade in grades:
        given_up = max(0, 1 - (1 - grade.risk) / (1 - grade.hint_risk)) if grade.risk else 0
        assert grade.skill == int(99 * 0.5 ** (2 * grade.cost + 5 * given_up) + 0.5)
        assert 0 <= grade.luck <= 99
    named = [grade for grade in grades if grade.better]
    assert all(grade.better["guess"] in familiar_words() for grade in named)
    assert any(grade.best not in familiar_words() for grade in named)
    assert grades[2].skill < 35 < 95 < grades[-1].skill


def test_rows_so_far_give_away_no_word_that_still_fits():
    walk = walk_of("crane bound found", "wound")
    game = walk.recap()
    assert (game["outcome"], game["answer"], game["hints"]) == ("unfinished", None, None)
    assert "another word" in text_of(game)
    shown = player("review", *map(":".join, walk.turns)).stdout
    assert shown.startswith("After 3 guesses: 6 words left.")
    assert not any(word in shown for word in walk.candidates())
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
    assert today.skill < 60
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
    assert then.skill > now.skill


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

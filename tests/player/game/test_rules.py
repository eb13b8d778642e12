import pytest
from hypothesis import given
from hypothesis import strategies as st

from player import InputError, feedback
from player.game.notation import parse_pattern
from player.game.rules import fitting, grouped, why_illegal
from player.game.spelling import fold


@pytest.mark.parametrize(
    ("guess", "answer", "pattern"),
    [
        ("error", "elder", "GBBBG"),
        ("sease", "essay", "YYYYB"),
        ("assess", "stress", "BYBGGG"),
        ("крыша", "кошка", "GBBYG"),
        ("speed", "abide", "BBYBY"),
    ],
)
def test_feedback_with_repeated_letters(guess, answer, pattern):
    assert feedback(guess, answer) == pattern
    assert fitting([answer], [(guess, pattern)]) == [answer]


@given(st.lists(st.text("abcя\U000f0000", min_size=4, max_size=4), min_size=1))
def test_words_are_grouped_by_their_feedback(words):
    guess, *others = words
    patterns = dict.fromkeys(feedback(guess, word) for word in others)
    assert list(grouped(guess, others).items()) == [
        (pattern, [word for word in others if feedback(guess, word) == pattern])
        for pattern in patterns
    ]


def test_a_guess_can_tell_nothing():
    assert len(grouped("latch", ["batch", "catch", "match", "patch"])) == 1


@pytest.mark.parametrize(
    ("word", "turn", "hard", "strict"),
    [
        ("candy", ("cecum", "GBYBB"), False, False),
        ("caput", ("cacti", "GGYYB"), False, False),
        ("pagle", ("tarse", "BGBBY"), True, False),
        ("eaxyz", ("tarse", "BGBBY"), True, True),
    ],
)
def test_modes(word, turn, hard, strict):
    legal = [why_illegal(word, [turn], mode) is None for mode in ("normal", "hard", "strict")]
    assert legal == [True, hard, strict]


@pytest.mark.parametrize(
    "text",
    [
        "BYBBG",
        "bybbg",
        "01002",
        "_Y__G",
        ".y..g",
        "-y--g",
        "xyxxg",
        "⬛🟨⬛⬛🟩",
        "⬜\ufe0f 🟦 ⬜ ⬜ 🟧",
    ],
)
def test_notations(text):
    assert parse_pattern(text, 5) == "BYBBG"


@pytest.mark.parametrize("text", ["", "BYBB", "BYBBGG", "BYBBQ", "01003"])
def test_malformed_patterns(text):
    with pytest.raises(InputError):
        parse_pattern(text, 5)


@pytest.mark.parametrize(
    ("typed", "alphabet", "word"),
    [
        ("KA\u0308FIG", "", "käfig"),
        ("GRÖẞE", "", "größe"),
        ("größe", "", "größe"),
        ("İZMİR", "ı", "izmir"),
        ("KIRIK", "ı", "kırık"),
        ("ΛΟΓΟΣ", "σς", "λογος"),
        ("ΛΟΓΟΣ", "σ", "λογοσ"),
    ],
)
def test_case_and_unicode_forms_keep_the_length(typed, alphabet, word):
    assert fold(typed, alphabet) == word


def test_feedback_takes_words_as_people_write_them():
    assert feedback("CRANE", "crane") == feedback("käfig", "ka\u0308fig") == "GGGGG"
    with pytest.raises(InputError):
        feedback("cat", "crane")

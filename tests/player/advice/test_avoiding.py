"""A word to avoid is suggested only when nothing else can be the answer, even a likely one."""

import pytest

from player import Walk, feedback
from player.words.lists import shipped_words

PAST = frozenset(shipped_words("past-answers"))
REAL = PAST.union(shipped_words("original-answers"))


def test_the_rescue_of_real_answers_keeps_to_the_limit():
    walk = Walk.from_rows("crane:BYBBY after:BYBGG lifer:BBYGG", hard=True, avoid=PAST)
    assert {"fewer", "feyer"} <= set(walk.candidates())
    assert not PAST.intersection(option.guess for option in walk.options())


def test_a_plan_for_the_likeliest_words_alone_keeps_to_the_limit():
    """Too many words remain to plan in full, and all the likeliest are to be avoided."""
    walk = Walk.from_rows("qajaq:BBBBB", hard=True, avoid=REAL)
    assert walk.risk is None
    assert walk.guess not in REAL


@pytest.mark.parametrize(
    ("rows", "answer", "familiar"),
    [
        ("crate:BYBBY rowel:YBBGB", "fever", False),
        ("crate:YBYYB clapt:YBYBY", "match", False),
        ("crate:BBGBG agave:BBGBG", "shake", True),
    ],
)
def test_the_rest_of_a_game_keeps_to_the_limit(rows, answer, familiar):
    walk = Walk.from_rows(rows, hard=True, familiar=familiar, avoid=REAL)
    while not walk.solved:
        assert walk.guess not in REAL or REAL.issuperset(walk.candidates()), walk.turns
        walk.play(feedback(walk.guess, answer))

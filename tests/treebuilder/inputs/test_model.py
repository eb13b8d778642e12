"""The model of the answer: what it makes of the words, and what it learns from dated days."""

import datetime
import json
import math
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from player import load_tree
from player.words.lists import shipped_lists, shipped_words
from player.words.vocabulary import bands, familiar_words, labels, offensive_words
from player.words.weights import (
    FIRST_REPEAT,
    SCALE,
    Day,
    avoided_words,
    model_weights,
    shipped_history,
)
from tests.support import ORIGINAL, builder, built, player

ALL = shipped_lists("all")
PAST = shipped_words("past-answers")
UNUSED = [word for word in ORIGINAL.answers if word not in PAST]
NEWCOMERS = [word for word, band in bands().items() if band == "common" and word not in PAST]


def days_from(first, words):
    return [Day(first + datetime.timedelta(later), word) for later, word in enumerate(words)]


def share(weights, words):
    return sum(weights[word] for word in words) / sum(weights.values())


def test_the_shipped_weights():
    weights = model_weights(ALL)
    assert sum(weights.values()) == pytest.approx(SCALE, rel=0.05)
    assert weights["river"] > weights["alias"] > weights["cigar"] > weights["zills"] > 0
    assert weights["river"] > weights["bezel"] > weights["cavil"]  # all unused originals
    assert weights["alias"] > weights["moxie"] > weights["doozy"]  # all off the list
    assert weights["colin"] == weights["tesla"] == weights["dildo"] == weights["zills"]
    listed = player("words", "sta__").stdout.split()
    assert listed.index("stand") < min(listed.index("stats"), listed.index("staph"))


def test_the_labels_name_allowed_words_and_no_real_answer_is_offensive():
    assert {*labels(), *offensive_words()} <= set(ALL.guesses)
    assert offensive_words().isdisjoint([*ORIGINAL.answers, *PAST])
    assert familiar_words().isdisjoint(["colin", "tesla", "biont", "dildo", "gonna"])
    assert "boner" in avoided_words(ALL, {}) - avoided_words(ALL, {"words": ["boner"]})


def test_no_answer_becomes_a_near_certainty():
    for words in (ORIGINAL.answers[1:], ORIGINAL.answers[:1]):
        for days in ([Day(None, word) for word in words], days_from(FIRST_REPEAT, words)):
            assert max(model_weights(ALL, days).values()) < SCALE / 100


def test_the_oldest_answers_are_the_likeliest_to_come_back():
    days = days_from(datetime.date(2021, 6, 19), PAST)
    weights = model_weights(ALL, days)
    assert weights[PAST[0]] > 2 * weights[PAST[200]] > 8 * weights[PAST[-1]]
    again = model_weights(ALL, [*days, Day(FIRST_REPEAT, PAST[0])])
    assert again[PAST[0]] < again[PAST[200]]
    # While the dates come in, the answers that have none yet lie between the oldest and the new.
    partly = model_weights(ALL, [*shipped_history(), *days[:50], Day(FIRST_REPEAT, "river")])
    assert partly[PAST[0]] > partly[PAST[50]] == partly[PAST[-1]] > partly["river"]


def test_a_short_history_holds_no_old_answers():
    for first in (None, FIRST_REPEAT):
        weights = model_weights(ALL, [Day(first, "robot")])
        assert weights["robot"] < weights["elbow"]


def test_shares_follow_the_recent_days():
    def shares(words):
        weights = model_weights(ALL, [*shipped_history(), *days_from(FIRST_REPEAT, words)])
        return share(weights, [*PAST, *words]), share(weights, set(NEWCOMERS).difference(words))

    repeats, newcomers = shares([])
    assert shares(PAST[:60])[0] > 3 * repeats > 9 * shares(UNUSED[:200])[0]
    assert shares([*UNUSED[:120], *NEWCOMERS[-60:]])[1] > 1.5 * newcomers
    assert shares([*NEWCOMERS[-60:], *UNUSED[:120]])[1] < 1.2 * newcomers


def test_without_dates_newcomers_gain_as_the_originals_run_out():
    later = model_weights(ALL, [Day(None, word) for word in (*PAST, *UNUSED[::2])])
    assert share(later, NEWCOMERS) > 1.3 * share(model_weights(ALL), NEWCOMERS)


@settings(max_examples=15)
@given(
    st.lists(st.builds(Day, st.none() | st.dates(), st.sampled_from(ALL.guesses[::300]))),
    st.sampled_from(["all", "original", "nyt"]),
)
def test_any_history_in_any_order_gives_every_guess_a_weight(days, game):
    lists = shipped_lists(game)
    weights = model_weights(lists, days)
    assert (tuple(weights), min(weights.values()) > 0) == (lists.guesses, True)
    assert sum(weights.values()) < 2**30
    assert weights == model_weights(lists, days[::-1])


def test_a_build_uses_the_dates_of_its_history():
    Path("days.txt").write_text(
        "".join(
            f"{date} {word}\n"
            for date, word in days_from(datetime.date(2021, 6, 19), ["robot", *PAST[:100], "elbow"])
        )
    )
    weights = built("--strategy", "daily", "--from", "bacon:YBBGB", "--history", "days.txt")[
        "weights"
    ]["words"]
    assert weights["robot"] > 2 * weights["elbow"]


def test_a_backtest_reports_bits():
    Path("days.txt").write_text("2025-10-01 river\n2025-10-02 kefir\n")
    options = ["backtest", "daily", "optimal", "--history", "days.txt", "--json"]
    weights = load_tree("daily").weights
    bits = [-math.log2(share(weights, [word])) for word in ("river", "kefir")]
    days = json.loads(builder(*options, "--days").stdout)
    expected = [*bits, math.log2(2315), None]
    assert [day["bits"] for day in days] == pytest.approx(expected, abs=1e-4)
    means = [row["bits"] for row in json.loads(builder(*options).stdout)]
    assert means == pytest.approx([sum(bits) / 2, math.log2(2315)], abs=1e-4)

"""The planner: its fast tables against the rules, and its promises against the games that follow."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from player import Tree, Walk, feedback, load_tree
from player.advice import advisor
from player.advice.choice import NEGLIGIBLE
from player.advice.guesses import Guesses
from player.advice.limits import NO_LIMITS
from player.game.rules import MODES, fitting, grouped, is_win, why_illegal
from player.words.lists import describe_list, make_lists, shipped_words
from player.words.vocabulary import offensive_words
from tests.commands import run_process
from tests.player.trees import small_tree
from tests.support import ROOT, hint, player, some_words

DAILY, DAILY_HARD = load_tree("daily"), load_tree("daily-hard")


def words_of(length, alphabet, least=1, most=40):
    word = st.text(alphabet, min_size=length, max_size=length)
    return st.lists(word, min_size=least, max_size=most, unique=True)


@given(st.sampled_from([3, 5, 6, 11]).flatmap(lambda length: words_of(length, "abcé", 3)))
def test_patterns_and_pools_follow_the_rules(words):
    guesses, answer = Guesses(words, len(words[0])), words[-1]
    shown = [
        "".join("BYG"[code // 3**place % 3] for place in range(len(answer)))
        for code in guesses.patterns(answer).tolist()
    ]
    assert shown == [feedback(guess, answer) for guess in words]
    assert list(guesses.grouped(words[0], words).items()) == list(grouped(words[0], words).items())
    turns = [(guess, feedback(guess, answer)) for guess in words[:2]]
    for mode in MODES:
        pool = guesses.members(guesses.narrowed(guesses.everything, turns, mode))
        assert [words[number] for number in pool] == [
            word for word in words if not why_illegal(word, turns, mode)
        ]


@st.composite
def small_games(draw):
    """A tree that holds no game, so that every row leaves it, and a first guess."""
    words = draw(words_of(3, "abcdefg", 12, 70))
    lists = make_lists(words[draw(st.integers(1, 6)) :], words)
    weights = {word: draw(st.sampled_from([1, 1, 30, 10**6])) for word in lists.answers}
    likely = lists.answers[::3]
    document = json.loads((ROOT / "tests/fixtures/tree-v1.json").read_bytes())
    document |= {
        "mode": draw(st.sampled_from(MODES)),
        "length": 3,
        "alphabet": lists.alphabet,
        "from": [],
        "options": {"opener": [], "history": {"words": []}, "familiar": draw(st.booleans())},
        "promise": {"max_depth": draw(st.integers(2, 6)), "over": []},
        "lists": {
            role: describe_list(each)
            for role, each in {
                "answers": lists.answers,
                "guesses": lists.guesses,
                "likely": likely,
            }.items()
        },
        "weights": {"default": 1, "words": weights},
        "root": {"guess": "zzz", "remaining": len(lists.answers)},
    }
    return Tree(document, "small"), draw(st.sampled_from(words))


def turns_taken(walk, guess, candidates):
    """Plays a guess and then every hint, each planned afresh, and holds each hint to its word."""
    taken = {}
    for pattern, group in grouped(guess, candidates).items():
        walk.play(pattern, guess)
        if is_win(pattern):
            taken[guess] = len(walk.turns)
        else:
            word, risk, at_risk = walk.guess, walk.risk, walk.at_risk()
            assert not why_illegal(word, walk.turns, walk.tree.mode)
            assert word not in offensive_words() or offensive_words().issuperset(group)
            assert walk.remaining == len(group)
            advisor.advisor_for.cache_clear()
            later = turns_taken(walk, word, group)
            late = [answer for answer in group if later[answer] > walk.tree.attempts]
            if risk is not None:
                model = advisor.model_for(walk.tree, False, NO_LIMITS)
                # Short of a guarantee, hard mode answers only for the likely words, if any is left.
                counted = (risk and model.likely.intersection(group)) or group
                stakes = dict.fromkeys(group, 0) | {word: model.stakes[word] for word in counted}
                # Each later everyday hint may add a negligible risk, unless the win was guaranteed.
                spare = sum(walk.standing().weights.values()) * walk.tree.attempts // NEGLIGIBLE
                spare *= bool(risk and model.is_everyday and model.mode == "normal")
                assert sum(map(stakes.get, late)) <= sum(map(stakes.get, at_risk)) + spare
                assert risk == pytest.approx(sum(map(walk.chances().get, at_risk)))
            if walk.guaranteed_if_likely:
                assert advisor.model_for(walk.tree, False, NO_LIMITS).likely.isdisjoint(late)
            if walk.guaranteed:
                assert max(later.values()) <= walk.standing().promised_turn() <= walk.tree.attempts
            taken |= later
        walk.undo()
    return taken


@settings(max_examples=int(os.environ.get("FUZZ", 60)))
@given(small_games(), st.sampled_from([0, 300, 200_000]), st.sampled_from([6, 1400]))
def test_a_promise_holds_on_random_lists(game, steps, full_plan):
    tree, opener = game
    with pytest.MonkeyPatch.context() as patch:  # small budgets run out even on small lists
        for name in ("SPEED_STEPS", "SAFETY_STEPS", "MOST_STEPS"):
            patch.setattr(advisor, name, steps)
        patch.setattr(advisor, "FULL_PLAN", full_plan)
        patch.setattr(advisor, "LIKELY_WORDS", full_plan // 2)
        walk = Walk(tree, lookup_only=False)
        taken = turns_taken(walk, opener, tree.lists.answers)
        assert sorted(taken) == list(tree.lists.answers)
        pattern, group = max(grouped(opener, taken).items(), key=lambda item: len(item[1]))
        walk.play(pattern, opener)
        assert walk.worst_case == max(taken[word] for word in group)


@pytest.mark.parametrize(
    ("tree", "guess", "pattern"),
    [
        (DAILY, "crane", "BGBYB"),
        (DAILY, "adieu", "BYYYB"),
        (DAILY_HARD, "stare", "GBGBG"),
        (load_tree("everyday"), "crane", "BGBYB"),
    ],
)
def test_a_promise_holds_on_the_real_lists(tree, guess, pattern):
    group = fitting(tree.lists.answers, [(guess, pattern)])
    taken = turns_taken(Walk(tree, lookup_only=False), guess, group)
    real = {*shipped_words("original-answers"), *shipped_words("past-answers")}
    assert max(taken[word] for word in real.intersection(group)) <= 6


def hint_from_a_new_process(rows):
    return json.loads(run_process("player", "hint", "--json", *rows).stdout)


def test_a_promise_holds_from_one_process_to_the_next():
    rows = ["crane:BGBYB"]
    walk = Walk(DAILY, lookup_only=False)
    walk.play("BGBYB", "crane")
    while not (advice := hint_from_a_new_process(rows))["solved"]:
        assert (advice["guess"], advice["guaranteed"]) == (walk.guess, True)
        hardest = walk.candidates()[-1]
        rows.append(f"{walk.guess}:{feedback(walk.guess, hardest)}")
        walk.play(feedback(walk.guess, hardest))
    assert len(rows) <= 6


def test_the_risk_is_told_or_said_to_be_unknown():
    rows = ["fuzzy:BBBBB", "mamma:BGBBB", "queue:BBBBB", "vivid:BBBBB", "cocco:BBBGB"]
    advice = hint("--tree", "optimal", *rows)
    words = player("words", "--words", "original", *rows).stdout.split()
    assert not advice["guaranteed"]
    assert sorted([advice["guess"], *advice["at_risk"]]) == sorted(words)
    assert advice["risk"] == pytest.approx(1 - 1 / len(words))
    unknown = hint("qajaq:BBBBB")
    assert (unknown["guaranteed"], unknown["risk"], unknown["at_risk"]) == (False, None, None)
    assert sorted(hint("--hard", "--fewest")["at_risk"]) == list(DAILY_HARD.header.over)


def test_the_root_of_a_tree_in_mid_game_warns():
    weights = dict.fromkeys(["batch", "catch", "hatch", "latch", "match"], 1)
    small_tree(weights, strategy="daily", weights=weights, max_depth=3, turns=[("batch", "BGGGG")])
    assert hint("--tree", "tree.json")["risk"] == 0.5
    assert "not guaranteed: the risk is 50%" in player("hint", "--tree", "tree.json").stderr


def test_options_start_with_the_hint_and_agree_with_the_games():
    plain, advice = hint("crane:GGBBG"), hint("--top", 3, "--try", "FUZZY", "crane:GGBBG")
    options = advice["options"]
    assert advice.items() >= plain.items()
    assert len({option["guess"] for option in options}) == 4
    assert (options[0]["guess"], options[3]["guess"]) == (plain["guess"], "fuzzy")
    walk = Walk(DAILY, lookup_only=False)
    walk.play("GGBBG", "crane")
    chances = walk.chances()
    assert advice["likeliest"][0] == {
        "answer": walk.candidates()[0],
        "chance": max(chances.values()),
    }
    assert sum(chances.values()) == pytest.approx(1)
    for option in options:
        taken = turns_taken(walk, option["guess"], chances)
        mean = sum(chance * (taken[word] - 1) for word, chance in chances.items())
        assert option["expected"] == pytest.approx(mean, abs=0.03)
        assert option["can_win"] == (option["guess"] in chances)


@pytest.mark.parametrize("flags", [[], ["--hard"], ["--tree", "optimal"]])
def test_following_the_hints_costs_nothing(flags):
    tree = load_tree(flags[1] if flags[1:] else "everyday-hard" if flags else "everyday")
    for opener in (tree.opener, "crane"):
        walk = Walk(tree, lookup_only=False)
        walk.play(feedback(opener, "kefir"), opener)
        while not walk.solved:
            walk.play(feedback(walk.guess, "kefir"))
        lines = player("review", "--json", *flags, *(guess for guess, _ in walk.turns)).stdout
        grades = [json.loads(line) for line in lines.splitlines()]
        assert grades == [grade._asdict() for grade in walk.review()]
        followed = grades[opener != tree.opener :]
        assert all((grade["cost"], grade["best"]) == (0, grade["guess"]) for grade in followed)
        assert [grade["after"] for grade in grades] == [*(g["before"] for g in grades[1:]), 0]


def test_a_review_marks_down_a_wasted_guess_and_a_lost_win():
    rows = ["--answer", "match", "batch", "fuzzy", "catch", "hatch", "latch", "patch"]
    grades = [json.loads(line) for line in player("review", "--json", *rows).stdout.splitlines()]
    assert grades[1]["cost"] > 0.8
    assert grades[1]["luck"] == 50
    assert any(grade["risked_the_win"] for grade in grades)
    assert "was likelier to run out of guesses" in " ".join(player("review", *rows).stdout.split())


def test_threads_get_the_same_advice_as_one_does():
    def advice(pattern):
        walk = Walk(DAILY, lookup_only=False)
        walk.play(pattern, "crane")
        return walk.options(3), walk.chances()

    patterns = ["GGBBB", "BBGYG", "GBYBY", "YYBBY"] * 3
    with ThreadPoolExecutor(6) as threads:
        together = list(threads.map(advice, patterns))
    advisor.advisor_for.cache_clear()
    assert together == list(map(advice, patterns))


def test_long_words_of_ones_own():
    words = some_words(300, 9, "abcd")
    small_tree(words)
    walk = Walk(load_tree("tree.json"), lookup_only=False)
    assert max(turns_taken(walk, words[0], words).values()) <= 6


@pytest.mark.parametrize("name", ["daily", "daily-hard"])
def test_whole_games_without_numba(name):
    script = f"""
import sys
sys.modules["numba"] = sys.modules["treebuilder"] = None
from player import Game, Walk, load_tree
game, walk = Game("mummy", hard={name != "daily"}), Walk(load_tree("{name}"), lookup_only=False)
walk.play(game.guess("audio"), "audio")
while not game.over:
    walk.play(game.guess(walk.guess))
print(game.won)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "True\n"
    assert not list(Path("cache").iterdir())


def test_no_opener_is_flattered_beside_the_hard_trees_own():
    hint, adieu = Walk(DAILY_HARD).options(1, ["adieu"])
    assert adieu.expected > hint.expected + 0.1  # whole games give 3.85 against 3.59

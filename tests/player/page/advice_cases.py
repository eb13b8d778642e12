"""Positions and games for logic/advice.test.js, each with what the terminal says of it."""

import os
import random

from player import Walk, feedback, load_tree
from player.game.rules import why_illegal
from player.treefile.catalog import DAILY_TREES
from tests.player.expected_hints import CASES, expected
from tests.player.games import peoples_games, walk_of
from tests.player.page.data import page_text
from tests.player.trees import skewed_tree, small_tree, tree_with_history, weighted_real_tree
from tests.support import ROOT, some_words


def default_page():
    return page_text(*DAILY_TREES)


def question(turns, edition, hard=False):
    rows = [{"guess": guess, "pattern": pattern} for guess, pattern in turns]
    return {"choice": {"edition": edition, "hard": hard}, "turns": rows}


def advice(walk, top, edition):
    answer = {"top": top, "options": walk.options(top), "at_risk": sorted(walk.at_risk() or ())}
    return question(walk.turns, edition) | answer


def review(tree, guesses, answer, given=None):
    walk = Walk.from_rows([(guess, feedback(guess, answer)) for guess in guesses], tree)
    edition, _, hard = tree.name.partition("-")
    return question(walk.turns, edition, bool(hard)) | {"given": given, "recap": walk.recap(given)}


def expected_hints():
    cases = []
    for case in CASES:
        edition, _, hard = case["tree"].partition("-")
        turns = [row.split(":") for row in case["rows"].split()]
        cases.append(question(turns, edition, bool(hard)) | {"top": case["top"]} | expected(case))
    return cases


def promises():
    tree = load_tree(skewed_tree())
    cases = [advice(Walk.from_rows(rows, tree), 3, "skewed") for rows in ("abd:BBB", "aaf:BBG")]
    return {"page": page_text("skewed.json"), "cases": cases}


def weighed_answers():
    weighted_real_tree().save("mine.json")
    tree = load_tree("mine.json")
    positions = ("salet:BYBBB", "crane:BYBBG", "tares:BBBGG")  # on the tree, off it, off its list
    cases = [advice(Walk.from_rows(rows, tree), 3, "mine") for rows in positions]
    return {"page": page_text("mine.json"), "cases": cases}


def hard_mode_on_a_normal_tree():
    path = ROOT / "tests/fixtures/frequent-tree-v3.json"
    tree = load_tree(path)
    opening = Walk.from_rows([], tree, hard=True)
    cases = [advice(opening, 1, tree.name) | question([], tree.name, True)]
    for guess, answer in zip(tree.lists.guesses[::20], tree.frequent[1::5], strict=False):
        for hard in (False, True):
            walk = Walk.from_rows([(guess, feedback(guess, answer))], tree, hard=hard)
            cases.append(advice(walk, 3, tree.name) | question(walk.turns, tree.name, hard))
    return {"page": page_text(str(path)), "cases": cases}


def random_positions():
    """Each mode, each width of pattern, a tight limit, and answers that are not on the list."""
    kinds = {
        "normal": (3, "abcdefghi", 6),
        "hard": (6, "abç𝔡", 5),
        "strict": (11, "ab", 6),
    }
    chance, cases = random.Random(0), []
    for mode, (length, alphabet, limit) in kinds.items():
        words = some_words(300, length, alphabet)
        tree = load_tree(small_tree(words[::2], words, f"{mode}.json", mode=mode, max_depth=limit))
        for answer in chance.sample(tree.lists.guesses, 5):
            walk = Walk(tree, lookup_only=False)
            while not walk.solved and len(walk.turns) <= tree.attempts:
                cases.append(advice(walk, 3, mode))
                legal = [w for w in tree.lists.guesses if not why_illegal(w, walk.turns, mode)]
                guess = chance.choice(legal)
                walk.play(feedback(guess, answer), guess)
    return {"page": page_text(*(f"{mode}.json" for mode in kinds)), "cases": cases}


def avoided_words():
    tree = load_tree("optimal")
    avoid = [Walk.from_rows(rows, tree).guess for rows in ("salet:BGBBB", "crane:BYBBG")]
    positions = ("", "salet:BGBBB", "salet:GGBBB", "crane:BYBBG")
    cases = [advice(Walk.from_rows(rows, tree, avoid=avoid), 1, "optimal") for rows in positions]
    return {"page": page_text("optimal", avoid=avoid), "cases": cases}


def nudges():
    """And the reasons for the hints."""
    positions = ("", "least:YYYYY", "quilt:GGGGB", "later:BBBBB spiny:BBBGG bunny:BGGGG")
    walks = [Walk.from_rows(rows) for rows in positions] + [
        walk_of(guesses[:count], answer, hard=hard)
        for answer, hard, guesses in peoples_games(0)
        for count in range(2, len(guesses))
    ]
    return [
        question(walk.turns, "everyday", walk.tree.mode == "hard")
        | {"nudges": [walk.nudge(level) for level in (1, 2, 3)], "why": walk.why}
        for walk in walks
    ]


def real_reviews():
    trees = {False: load_tree("everyday"), True: load_tree("everyday-hard")}
    games = peoples_games(int(os.environ.get("FUZZ", 200)) // 100)
    return [
        review(load_tree("daily"), ["adieu", "story", "north", "worth"], "worth"),
        review(trees[True], ["crane", "bound", "found", "hound"], "wound"),
        *(review(trees[hard], guesses, answer, answer) for answer, hard, guesses in games),
    ]


def random_reviews():
    tree, chance, cases = load_tree(skewed_tree()), random.Random(0), []
    for _ in range(60):
        answer, *guesses = chance.sample(tree.lists.guesses, chance.randint(2, 7))
        guesses += [answer] * chance.randint(0, 1)
        cases.append(review(tree, guesses, answer, chance.choice([None, answer])))
    return {"page": page_text("skewed.json"), "cases": cases}


def reviews_after_an_update():
    days = {
        f"2026-03-{day:02}": word
        for day, word in enumerate(load_tree("optimal").lists.answers[:30], 1)
    }
    tree = load_tree(tree_with_history(days | {"2026-02-01": "pudgy", "2026-03-20": "bumpy"}))
    answers = ("bumpy", "pudgy")  # among the latest days, and before them
    cases = [review(tree, ["crane", "moist", "jumpy", answer], answer) for answer in answers]
    return {"page": page_text("dated.json"), "cases": cases}

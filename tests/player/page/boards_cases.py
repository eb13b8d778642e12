"""Whole games of several boards for logic/boards-hints.test.js, with what Python says at each step."""

import random

from player import Boards, feedback, load_tree
from player.boards import HIDDEN
from player.treefile.catalog import DAILY_TREES
from tests.player.page.data import page_text
from tests.player.trees import skewed_tree, small_tree
from tests.support import some_words


def game(boards, chance, is_sequence):
    """The steps are the calls to make. Some guesses are random, and some answers are off the list."""
    lists, steps = boards.tree.lists, []
    answers = [
        chance.choice(lists.allowed if chance.random() < 0.1 else lists.answers)
        for _ in range(boards.count)
    ]

    def call(method, *values):
        getattr(boards, method)(*values)
        hint = None if boards.unseen_row() else [boards.guess, boards.why]
        steps.append({"call": [method, *values], "hint": hint, "remaining": boards.remaining})

    call("restart")
    while not boards.solved:
        if unseen := boards.unseen_row():
            board, row = unseen
            call("reveal", board, row, feedback(boards.turns[row][0], answers[board]))
            continue
        guess = chance.choice(lists.allowed) if chance.random() < 0.25 else boards.guess
        patterns = [feedback(guess, answer) for answer in answers]
        if is_sequence:
            shown = (boards.in_play or [0])[0] + 1
            patterns[shown:] = [HIDDEN] * (boards.count - shown)
        call("play", patterns, guess)
    return {"count": boards.count, "steps": steps}


def games(each, seed, tree=None, **choices):
    chance = random.Random(seed)
    return [
        game(Boards(count, tree, **choices), chance, is_sequence)
        for count, is_sequence in ((2, False), (4, False), (8, False), (4, True))
        for _ in range(each)
    ]


def default_page(each):
    avoid = ["toils", "cigar"]
    return {
        "page": page_text(*DAILY_TREES, avoid=avoid),
        "familiar": games(each, 0, avoid=avoid),
        "fewest": games(each // 3, 1, avoid=avoid, familiar=False),
    }


def small_page():
    """A third of its words are off the list of answers."""
    words = some_words(60, 3, "abcdef")
    return page_text(small_tree([word for place, word in enumerate(words) if place % 3], words))


def weighted_page(each):
    tree = load_tree(skewed_tree())
    return {
        "page": page_text("skewed.json"),
        "familiar": games(each, 0, tree, familiar=True),
        "fewest": games(each, 1, tree, familiar=False),
    }

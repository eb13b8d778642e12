"""Each kind of ignored clue, against every string that could be the answer."""

import itertools
import random

from player.advice.ignored import KINDS, ignored_clues
from player.game.rules import feedback, fitting

STRINGS = ["".join(letters) for letters in itertools.product("abcde", repeat=4)]


def test_every_clue_is_true_of_all_that_fits_and_none_is_missed():
    draw, seen = random.Random(1), set()
    for _ in range(600):
        answer, guess, *played = draw.choices(STRINGS, k=draw.randint(3, 5))
        turns = [(word, feedback(word, answer)) for word in played]
        left, clues = fitting(STRINGS, turns), ignored_clues(guess, turns)
        assert bool(clues) == (guess not in left)
        assert ignored_clues(draw.choice(left), turns) == []
        for kind, letter, place in map(dict.values, clues):
            seen.add(kind)
            counts = {word.count(letter) for word in left}
            if kind == "green":
                assert {word[place - 1] for word in left} == {letter} != {guess[place - 1]}
            elif kind == "same_place":
                assert guess[place - 1] == letter not in {word[place - 1] for word in left}
                assert min(counts) > 0
            elif kind == "yellow":
                assert guess.count(letter) < min(counts)
            else:
                assert guess.count(letter) > max(counts)
                assert (counts == {0}) == (kind == "grey")
    assert seen == set(KINDS)

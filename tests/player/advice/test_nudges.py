"""Every sentence of a nudge is checked against the candidates, and none may spell the answer."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from player import InputError, Walk, feedback, load_tree
from player.advice.likely import field, field_of
from player.advice.nudges import nudge
from player.game.rules import fitting
from tests.player.advice.sentences import claims_in, fits, items, shows
from tests.player.games import walk_of
from tests.support import hint, player

WORD = st.text("abcde", min_size=4, max_size=4)


def check(text, left, turns, guesses_left):
    """Each sentence must be one that is known here, and true by the odds."""
    weights, likely = left.weights, left.likely
    tried = set("".join(guess for guess, _ in turns))

    def chance(holds):
        return sum(weight for w, weight in weights.items() if holds(w)) / sum(weights.values())

    def in_place(place, *letters):
        return chance(lambda word: word[place - 1] in letters)

    def splits(letters):
        present = ({letter in word for word in likely} for letter in items(letters))
        return tried.isdisjoint(items(letters)) and all(len(each) == 2 for each in present)

    def untried(count=0):
        return [len(set(word) - tried) for word in likely] == [count]

    def differing(places):
        pairs = enumerate(zip(*likely, strict=True), 1)
        return items(places) == [str(at) for at, (one, other) in pairs if one != other]

    repeat = chance(lambda word: len(set(word)) < len(word))
    claims = {
        "left": lambda count: count == len(weights) == len(likely),
        "likelyLeft": lambda all, count: (all, count) == (len(weights), len(likely)),
        "obscureLeft": lambda count: count == len(weights) and not left.familiar,
        "noRepeat": lambda: repeat == 0,
        "repeat": lambda: repeat == 1,
        "repeatLikely": lambda: 0.65 <= repeat < 1,
        "repeatUnlikely": lambda: 0 < repeat <= 0.35,
        "repeatTossUp": lambda: 0.4 <= repeat <= 0.6,
        "repeatPossible": lambda: 0 < repeat < 1,
        "untriedInWord": untried,
        "noneUntried": untried,
        "differAt": differing,
        "tryBoth": lambda: len(likely) == 2 <= guesses_left,
        "lastGuess": lambda: len(likely) == 2 and guesses_left == 1,
        "thinkOfOrder": lambda: len({frozenset(word) - tried for word in likely}) == 1,
        "test": lambda letters: splits(letters) and guesses_left > 1,
        "lookFor": splits,
        "trap": lambda count: any(
            sum(fits(f"{word[:at]}_{word[at + 1 :]}", other) for other in likely) == count >= 3
            for word in likely
            for at in range(len(word))
        ),
        "shape": lambda shape: shape.count("_") == 1 and sum(fits(shape, w) for w in likely) >= 3,
        "lastLetter": lambda: (
            len({at for _, p in turns for at, c in enumerate(p) if c == "G"}) >= len(likely[0]) - 1
        ),
        "letterIs": lambda place, letter: in_place(place, letter) == 1,
        "letterProbably": lambda place, letter: 0.65 <= in_place(place, letter) < 1,
        "letterTossUp": lambda place, one, other: all(
            0.4 <= in_place(place, c) <= 0.6 for c in (one, other)
        ),
        "either": lambda place, one, other: in_place(place, one, other) == 1,
        "eitherProbably": lambda place, one, other: 0.65 <= in_place(place, one, other) < 1,
        "noLetter": lambda letter, place, chance: shows(chance, in_place(place, letter)),
    }
    for key, facts in claims_in(text):
        assert claims[key.removeprefix("nudge.")](**facts), (key, facts)


@given(
    st.dictionaries(WORD, st.sampled_from([1, 1, 10, 200]), min_size=1),
    st.lists(WORD, max_size=2),
    st.integers(1, 2),
)
def test_nudges_are_true_on_random_lists(weights, guesses, guesses_left):
    turns = [(guess, feedback(guess, next(iter(weights)))) for guess in guesses]
    weights = {word: weights[word] for word in fitting(weights, turns)}
    left = field(weights, [w for w in weights if w[0] != "e"], [w for w in weights if w[1] != "e"])
    texts = [nudge(left, turns, level, guesses_left) for level in (1, 2, 3)]
    assert texts[2].startswith(f"{texts[1]} ") and texts[1].startswith(f"{texts[0]} ")
    check(texts[2], left, turns, guesses_left)
    if len(left.likely) <= 2:
        assert not re.search(r"\b[A-E][,.]", texts[1])


@pytest.mark.parametrize("answer", ["watch", "river", "kefir"])
def test_nudges_are_true_in_real_games(answer):
    walk = Walk(load_tree("everyday"), lookup_only=False)
    walk.play(feedback("crane", answer), "crane")
    while not walk.solved:
        text = walk.nudge(3)
        check(text, field_of(walk.standing()), walk.turns, 6 - len(walk.turns))
        assert answer not in text.lower().replace(" ", "")
        walk.play(feedback(walk.guess, answer))
    with pytest.raises(InputError):
        walk.nudge()


def test_a_trap_is_first_announced_and_then_shown():
    told = [
        player("hint", "--nudge", level, "crane:YBYBB", "batch:BGGGG").stdout for level in (1, 2, 3)
    ]
    assert ["trap" in text for text in told] == [False, True, True]
    assert ["_ATCH" in text for text in told] == [False, False, True]
    assert not {"guess", "why", "at_risk"} & set(hint("--nudge", 1, "--hard"))


def test_the_last_missing_letter_is_never_named():
    walk = Walk(load_tree(), lookup_only=False, template="quil_")
    assert "give the word away" in walk.nudge(3)
    funny_or_punny = nudge(field({"funny": 2, "punny": 1}, [], []), [("bunny", "BGGGG")], 3, 5)
    assert not re.search(r"\b[FP]\b", funny_or_punny)


def test_a_toss_up_is_called_one_and_there_is_something_to_do():
    text = walk_of("crane moist", "joust").nudge(3)
    assert "The two differ at letters 1 and 3. Play whichever you find first" in text
    assert text.endswith("Letter 1 is a toss-up between B and J.")


def test_an_obscure_word_is_not_taken_for_the_only_one():
    walk = walk_of("later motel", "intel")
    assert walk.chances()["betel"] > 0.99
    text = walk.nudge(3)
    assert text.startswith("2 words are left") and text.endswith("Letter 1 is B or I.")

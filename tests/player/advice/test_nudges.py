"""Every sentence of a nudge is checked against the candidates, and none may spell the answer."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from player import InputError, Walk, feedback, load_tree
from player.advice.nudges import nudge
from player.game.rules import fitting
from tests.support import hint, player

WORD = st.text("abcde", min_size=4, max_size=4)


def check(text, weights, turns):
    """Each sentence must be one that is known here, and true."""
    whole, tried = sum(weights.values()), set("".join(guess for guess, _ in turns))

    def chance(holds):
        return sum(weight for word, weight in weights.items() if holds(word)) / whole

    count = int(text.split()[0].replace(",", ""))
    likely = sorted(weights, key=weights.get, reverse=True)[:count]
    lightest, repeat = weights[likely[-1]], chance(lambda word: len(set(word)) < len(word))

    def in_place(place, letter):
        return chance(lambda word: word[int(place) - 1] == letter.lower())

    def splits(letters):
        present = ({letter in word for word in likely} for letter in letters.lower().split(", "))
        return tried.isdisjoint(letters.lower()) and all(len(each) == 2 for each in present)

    def fit(outline):
        return sum(bool(re.fullmatch(outline, word)) for word in likely)

    claims = {
        r"[\d,]+ words? (?:is|are) left": lambda: count == len(weights),
        r"[\d,]+ likely words? (?:is|are) left": lambda: (
            chance(likely.__contains__) >= 0.9 > chance(lambda word: weights[word] > lightest)
        ),
        "No letter is repeated": lambda: repeat == 0,
        "A letter is repeated": lambda: repeat == 1,
        "A repeated letter is likely": lambda: 0.5 < repeat < 1,
        "A repeated letter is quite possible": lambda: 0.25 < repeat <= 0.5,
        "A repeated letter is unlikely": lambda: 0 < repeat <= 0.25,
        r"That word has (\w+) untried letters?": lambda number: (
            [len(set(word) - tried) for word in likely] == [int(number.replace("no", "0"))]
        ),
        "One untried letter would help to tell them apart": lambda: any(
            map(splits, "".join(likely))
        ),
        "Each letter is in all of them or in none, .*": lambda: (
            len(set(map(frozenset, likely))) == 1
        ),
        "Untried letters that help to tell them apart: (.*)": splits,
        r"Beware of a trap: (\d+) of them differ in just one letter": lambda number: any(
            fit(f"{word[:at]}.{word[at + 1 :]}") == int(number) >= 3
            for word in likely
            for at in range(len(word))
        ),
        "They look like (.*)": lambda shape: fit(shape.lower().replace("_", ".")) >= 3,
        r"Letter (\d) is (.)": lambda *where: in_place(*where) == 1,
        r"Letter (\d) is probably (.)": lambda *where: 0.5 < in_place(*where) < 1,
        r"The best bet for letter (\d) is (.)": lambda place, letter: (
            in_place(place, letter)
            == max(in_place(place, word[int(place) - 1]) for word in weights)
        ),
        "To name the last letter would give the word away": lambda: True,
    }
    for sentence in text.removesuffix(".").split(". "):
        matches = ((re.fullmatch(form, sentence), holds) for form, holds in claims.items())
        assert [holds(*found.groups()) for found, holds in matches if found] == [True], sentence


@given(
    st.dictionaries(WORD, st.sampled_from([1, 1, 10, 200]), min_size=1), st.lists(WORD, max_size=2)
)
def test_nudges_are_true_on_random_lists(weights, guesses):
    turns = [(guess, feedback(guess, next(iter(weights)))) for guess in guesses]
    left = {word: weights[word] for word in fitting(weights, turns)}
    texts = [nudge(left, turns, level) for level in (1, 2, 3)]
    assert texts[2].startswith(f"{texts[1]} ") and texts[1].startswith(f"{texts[0]} ")
    check(texts[2], left, turns)
    if len(left) == 1:
        assert not re.search(r"\b[A-E][,.]", texts[1])


@pytest.mark.parametrize("answer", ["watch", "river", "kefir"])
def test_nudges_are_true_in_real_games(answer):
    walk = Walk(load_tree("everyday"), lookup_only=False)
    walk.play(feedback("crane", answer), "crane")
    while not walk.solved:
        text = walk.nudge(3)
        check(text, walk.standing().weights, walk.turns)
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
    assert not {"guess", "at_risk"} & set(hint("--nudge", 1, "--hard"))


def test_the_last_missing_letter_is_never_named():
    walk = Walk(load_tree(), lookup_only=False, template="quil_")
    assert "give the word away" in walk.nudge(3)
    funny_or_punny = nudge({"funny": 2, "punny": 1}, [("bunny", "BGGGG")], 3)
    assert not re.search(r"\b[FP]\b", funny_or_punny)

"""The reason for a hint is true, on the tree and off it."""

import pytest

from player import Boards, Walk, feedback, load_tree
from player.words.vocabulary import bands, familiar_words
from tests.player.advice.sentences import claims_in, shows, sizes
from tests.player.games import CHOSEN, walk_of
from tests.support import hint, player


def check(walk):
    """Returns the keys of its messages."""
    guess, chances = walk.guess, walk.chances()
    groups = sizes(guess, chances)
    top = max(chance * (word in familiar_words()) for word, chance in chances.items())

    def is_certain():
        """Played out for every word."""
        for answer in chances:
            game = Walk.from_rows(walk.turns, walk.tree)
            while not game.solved:
                game.play(feedback(game.guess, answer))
            if len(game.turns) > 6:
                return False
        return True

    claims = {
        "onlyWord": lambda: list(chances) == [guess],
        "narrows": lambda: len(chances) > 200 or 0 < chances[guess] < 0.05,
        "probes": lambda: guess not in chances,
        "tellsApart": lambda: guess not in chances and groups[0] == 1,
        "makesCertain": lambda: guess not in chances and is_certain(),
        "goForIt": lambda: chances[guess] >= 0.9,
        "winsOrTells": lambda: groups[0] == 1,
        "winsOrNarrows": lambda: guess in chances,
        "unusual": lambda: chances[guess] > 0.5 and guess not in familiar_words(),
        "lastGuess": lambda: len(walk.turns) == 5,
        "goForOther": lambda: top >= 0.9 > chances.get(guess, 0),
        "otherMayWin": lambda: 0.9 > top > 0.5 > chances.get(guess, 0),
    }
    told = [(key.removeprefix("why."), facts) for key, facts in claims_in(walk.why)]
    for key, facts in told:
        assert claims[key](), walk.why
        assert facts.get("count", len(chances)) == len(chances)
        assert facts.get("most", groups[0]) == groups[0]
        assert "chance" not in facts or shows(facts["chance"], chances[facts["word"]])
    assert told[0][1]["word"] == guess
    assert (len(told) == 2) == (top > 0.5 > chances.get(guess, 0) and len(chances) <= 200)
    return {key for key, _ in told}, set(claims)


def test_every_kind_of_reason_is_true():
    seen, kinds = set(), None
    games = [
        *CHOSEN,
        ("debut", False, "later twang skips emote debut"),
        ("vardy", False, "later chord swami randy vardy"),
    ]
    for answer, hard, guesses in games:
        for count in range(len(guesses.split())):
            keys, kinds = check(walk_of(guesses.split()[:count], answer, hard=hard))
            seen |= keys
    assert seen == kinds


def test_a_probe_above_a_near_certainty_is_explained():
    rows = ["later:BBYYB", "twang:YBBBB", "skips:BBBBB", "emote:YBBYB"]
    why = (
        "WHICH cannot win now, but makes the win certain. "
        "DEBUT wins now 98% of the time, so you could simply go for it."
    )
    assert hint(*rows)["why"] == Walk.from_rows(rows).why == why
    told = player("hint", *rows)
    assert (told.stdout, told.stderr.splitlines()[1]) == ("which\n", why)


def test_a_word_to_avoid_is_not_urged():
    walk = walk_of("stare doily", "holey", avoid=["lovey"])
    assert walk.chances()["lovey"] > 0.5
    assert "LOVEY" not in walk.why


@pytest.mark.parametrize("command", [["assist"], ["play", "--answer", "cigar"]])
def test_the_dialogues_give_the_reason(command):
    assert Walk.from_rows([]).why in player(*command, input="hint\n").stdout


def test_the_reason_on_several_boards():
    boards, answers, seen = Boards(2), ["cigar", "emoji"], set()
    while not boards.solved:
        ((key, facts),) = claims_in(boards.why)
        left = [words for words in boards.candidates() if words]
        if key == "why.onlyOnBoard":
            assert boards.candidates()[int(facts["board"]) - 1] == [boards.guess]
        else:
            assert facts["count"] == max(sizes(boards.guess, words)[0] for words in left)
        seen.add(key)
        boards.play([feedback(boards.guess, answer) for answer in answers])
    assert seen == {"why.onlyOnBoard", "why.narrowsBoards"}


def test_on_the_tree_it_reads_no_word_list():
    walk = Walk(load_tree())
    for pattern in ("BGBBY", "BYBYY"):
        walk.play(pattern)
    assert walk.why == "HARDY wins now >99.9% of the time, so go for it."
    assert "lists" not in vars(walk.tree)


def test_the_quick_test_of_a_familiar_word_agrees_with_the_list():
    tree, words = load_tree(), list(bands())
    for word in [*words[::11], *words[3990:4010], "tesla", "qqqqq"]:
        assert tree.is_familiar(word) == (word in familiar_words()), word

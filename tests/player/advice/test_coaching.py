"""Every kind of claim that a review makes, against a brute force over the words and the hints' own play."""

import functools
import os

import pytest

from player import load_tree
from player.game.rules import feedback, why_illegal
from player.words.lists import shipped_words
from player.words.vocabulary import familiar_words
from player.words.weights import hard_mode_words
from tests.player.advice.sentences import claims_in, fits, items, shows, sizes
from tests.player.games import peoples_games, walk_of

TREE = load_tree()
WEIGHTS = TREE.weights
LIKELY = hard_mode_words("hard", TREE.lists, TREE.likely, TREE.header.options.history, ()).likely
PLAYED_OUT = 12  # among so few words, the hints are played out for each
# In a thousand games of WordleBot's users: won in 1 to 6, and lost.
PEOPLE = {False: [3, 49, 305, 383, 188, 60, 13], True: [1, 61, 317, 379, 177, 54, 12]}


@functools.cache
def words_after(*rows):
    if not rows:
        return list(WEIGHTS)
    guess, pattern = rows[-1]
    return [word for word in words_after(*rows[:-1]) if feedback(guess, word) == pattern]


class Position:
    """Before a row, with nothing from the review."""

    def __init__(self, guesses, answer, hard):
        self.guesses, self.hard = guesses, hard
        self.rows = [(guess, feedback(guess, answer)) for guess in guesses]
        self.words = words_after(*self.rows)
        likely = [word for word in self.words if word in LIKELY]
        self.likely = likely if familiar_words().intersection(likely) else self.words

    def chance(self, words):
        return sum(WEIGHTS[w] for w in words if w in self.words) / sum(map(WEIGHTS.get, self.words))

    def tiles(self, letter):
        """The place and the colour of each earlier copy."""
        return {(at, pattern[at]) for w, pattern in self.rows for at in range(5) if w[at] == letter}

    @functools.cache  # noqa: B019
    def played_out(self, guess):
        """The mean guesses and the risk, if the hints are followed after a guess."""
        taken = {w: len(hints_game([*self.guesses, guess], w, self.hard)) for w in self.words}
        mean = sum(self.chance([w]) * count for w, count in taken.items()) - len(self.guesses)
        return mean, self.chance([word for word, count in taken.items() if count > 6])

    def beats(self, better, guess, by_risk=False):
        assert not why_illegal(better, self.rows, "hard" if self.hard else "normal")
        if len(self.words) > PLAYED_OUT:
            return better in familiar_words() or better in self.words
        (quick, safe), (slow, risky) = self.played_out(better), self.played_out(guess)
        return safe < risky or (quick < slow and not by_risk)


def hints_game(guesses, answer, hard):
    walk = walk_of(guesses, answer, hard=hard)
    while not walk.solved:
        walk.play(feedback(walk.guess, answer))
    return [guess for guess, _ in walk.turns]


def row_claims(before, after, turn, answer):
    guess, words, likely, left = turn["guess"], before.words, before.likely, after.words
    is_small = len(words) <= PLAYED_OUT

    def each(holds):
        return lambda letters, count=None: all(map(holds, items(letters)))

    def same_place(colour):
        return each(
            lambda c: any((at, colour) in before.tiles(c) for at in range(5) if guess[at] == c)
        )

    def beats(better):
        return before.beats(better, guess)

    def at_most(count, better, theirs):
        return beats(better) and (count, theirs) == (
            sizes(guess, likely)[0],
            sizes(better, likely)[0],
        )

    def counts(count, all=None, words=""):
        named = set(items(words)) - {""}
        return (count, all or count) == (len(after.likely), len(left)) and named <= set(
            after.likely
        )

    def is_risk(percentage, word):
        return (
            not is_small
            or before.played_out(word)[1] <= float(percentage.strip("<>%")) / 100 + 0.005
        )

    def takes(word, guesses):
        """Later hints may improve on the plan, but never by much. Past a loss it is an estimate."""
        if not is_small or before.played_out(word)[1]:
            return True
        return -0.01 < float(guesses) - before.played_out(word)[0] < 0.35

    def luck(chance):
        shown = [feedback(guess, w) for w in words]
        size = {w: 0 if w == guess else shown.count(feedback(guess, w)) for w in words}
        more, same = (
            [w for w in words if test(size[w], size[answer])] for test in (int.__gt__, int.__eq__)
        )
        return abs(float(chance[:-1]) - 100 * (before.chance(more) + before.chance(same) / 2)) <= 1

    return {
        "clue.grey": each(
            lambda c: c in guess and before.tiles(c) and all(c not in w for w in words)
        ),
        "clue.yellowPlace": same_place("Y"),
        "clue.ruledOutPlace": same_place("B"),
        "clue.tooMany": each(lambda c: all(0 < w.count(c) < guess.count(c) for w in words)),
        "clue.green": each(
            lambda c: any(guess[at] != c for at, colour in before.tiles(c) if colour == "G")
        ),
        "clue.yellow": each(lambda c: all(guess.count(c) < w.count(c) for w in words)),
        "fault.better": beats,
        "fault.slightly": lambda better: beats(better) and turn["skill"] > 80,
        "fault.opener": lambda better, count: abs(1 / turn["better"]["saves"] - count) <= 0.5,
        "fault.trap": lambda count, shape: (
            fits(shape, guess) and count == sum(fits(shape, w) for w in likely) > 2
        ),
        "fault.probe": lambda better, letters: all(
            c in better and 0 < sum(c in w for w in likely) < len(likely) for c in items(letters)
        ),
        "fault.risk": lambda better: before.beats(better, guess, by_risk=True),
        "fault.sureWin": lambda better: (
            not is_small or before.played_out(better)[1] == 0 < before.played_out(guess)[1]
        ),
        "fault.unlikely": lambda better: 0 < before.chance([guess]) < before.chance([better]),
        "fault.plural": lambda better: (
            guess[-1] == "s" and 0 < before.chance([guess]) < before.chance([better])
        ),
        "fault.noHindsight": lambda better: better == answer,
        "fault.atMost": at_most,
        "fault.atMostLikely": at_most,
        "fault.moreGroups": lambda better: len(sizes(better, likely)) > len(sizes(guess, likely)),
        "left.same": lambda: left == words,
        "left.named": lambda words: sorted(items(words)) == sorted(left),
        "left.suchAs": counts,
        "left.likelyNamed": lambda **facts: (
            counts(**facts) and len(items(facts["words"])) == facts["count"]
        ),
        "left.likelySuchAs": counts,
        "verdict.found": lambda count: count == len(words),
        "verdict.foundLikely": lambda all, count: (all, count) == (len(words), len(likely)),
        "verdict.foundOnly": lambda: words == [guess],
        "verdict.foundOnlyLikely": lambda: likely == [guess],
        "verdict.repeat": lambda: guess in shipped_words("past-answers"),
        "verdict.luckyWin": lambda: before.chance([guess]) < 0.25,
        "verdict.paidOff": beats,
        "verdict.paidOffRisk": lambda better: before.beats(better, guess, by_risk=True),
        "verdict.asGood": lambda: turn["cost"] == 0,
        "verdict.nearlyAsGood": lambda: 0 < turn["cost"] < 0.05,
        "verdict.sensible": lambda: guess in words and turn["skill"] > 85,
        "verdict.sound": lambda: turn["skill"] > 85,
        "verdict.lucky": lambda: turn["luck"] >= 75,
        "verdict.unlucky": lambda: turn["luck"] <= 25,
        "sums.chance": lambda count, word, chance: (
            count == len(words) and shows(chance, before.chance([guess]))
        ),
        "sums.expected": takes,
        "sums.hintExpected": takes,
        "sums.otherExpected": takes,
        "sums.risk": lambda mine, theirs, word: is_risk(mine, guess) and is_risk(theirs, word),
        "sums.kinder": lambda: turn["cost"] > 0 or turn["risked_the_win"],
        "sums.luck": lambda chance: len(words) > 300 or luck(chance),
    }


def holds(checks, key, facts, guess):
    """Outside the arithmetic, a row's sentence names no other `word` than its own."""
    is_own = key.startswith("sums.") or facts.pop("word", guess) == guess
    return is_own and checks[key](**facts)


def game_claims(positions, game, guesses):
    answer, hard, turns = game["answer"], game["hard"], game["turns"]
    own, after = (hints_game(guesses[:count], answer, hard) for count in (0, 1))
    assert [own, after] == [
        [guess for guess, _ in game[name]] for name in ("hints", "hints_after_opener")
    ]
    is_won, people = guesses[-1] == answer, PEOPLE[hard]

    def weak_row(holds=lambda before, word: True):
        def claim(turn=1, word=None):
            grade, before = turns[turn - 1], positions[turn - 1]
            return (
                word in (None, grade["guess"])
                and bool(grade["better"])
                and holds(before, grade["guess"])
            )

        return claim

    def led_into_trap(turn, count, shape):
        family = positions[turn].likely
        return count == len(family) and all(fits(shape, w) for w in family)

    def share(games):
        return lambda share, mean, count=None: shows(share, sum(games) / sum(people))

    def is_faultless(rows):
        return all(turn["skill"] > 80 for turn in rows)

    return {
        "review.won": lambda count: is_won and count == len(guesses),
        "review.lost": lambda **facts: not is_won and facts["answer"] == answer,
        "review.normal": lambda: not hard,
        "review.hard": lambda: hard,
        "review.scores": lambda skill, luck, top: (
            abs(skill - sum(t["skill"] for t in turns) / len(turns)) <= 0.5
        ),
        "lesson.slips": weak_row(lambda before, word: word not in before.words),
        "lesson.couldWin": weak_row(lambda before, word: word not in before.words),
        "lesson.unlikely": weak_row(lambda before, word: word not in before.likely),
        **dict.fromkeys(
            ["lesson.trap", "lesson.risk", "lesson.narrow", "lesson.opener"], weak_row()
        ),
        "lesson.longTrap": led_into_trap,
        "lesson.hardTrap": led_into_trap,
        "lesson.testFirst": lambda: hard,
        "lesson.lastChance": lambda turn: (
            turns[turn - 1]["better"]["risk"] <= 0.01 < turns[turn - 1]["risk"]
        ),
        "lesson.none": lambda: is_won and is_faultless(turns),
        "lesson.boldWin": lambda: is_won and is_faultless(turns[:-1]),
        "lesson.badLuck": lambda: answer in LIKELY and is_faultless(turns),
        "lesson.unlikelyAnswer": lambda **_: answer not in LIKELY and is_faultless(turns),
        "hints.take": lambda count: count == len(own),
        "hints.lose": lambda count: count == len(own) > 6,
        "hints.same": lambda count: count == len(own) == len(guesses),
        "hints.beaten": lambda count: count == len(own) > len(guesses),
        "hints.afterOpener": lambda opener, count: (opener, count) == (guesses[0], len(after)),
        "hints.sameAfterOpener": lambda opener: after == guesses,
        "people.quicker": share(people[len(guesses) :]),
        "people.asLong": share(people[len(guesses) - 1 :]),
        "people.lost": share(people[-1:]),
    }


@pytest.mark.parametrize(
    ("answer", "hard", "guesses"),
    list(peoples_games(int(os.environ.get("FUZZ", 200)) // 40)),
    ids=lambda value: "-".join(value) if isinstance(value, list) else None,
)
def test_every_claim_is_true(answer, hard, guesses):
    game = walk_of(guesses, answer, hard=hard).recap(answer)
    positions = [Position(guesses[:count], answer, hard) for count in range(len(guesses) + 1)]
    claims, row = game_claims(positions, game, guesses), None
    for turn, before, after in zip(game["turns"], positions, positions[1:], strict=False):
        checks = row_claims(before, after, turn, answer)
        for key, facts in claims_in(" ".join([turn["verdict"], *turn["arithmetic"]])):
            assert holds(checks, key, facts, turn["guess"]), (turn["guess"], key, facts)
        assert bool(turn["ignored"]) == (turn["guess"] not in before.words)
        weights = sorted((WEIGHTS[w] for w in after.words if w != turn["guess"]), reverse=True)
        assert [WEIGHTS[word] for word in turn["left"]] == weights[: len(turn["left"])]
        assert (
            set(turn["left"]) <= set(after.words) and len(turn["left"]) >= min(10, len(weights)) - 1
        )
        for groups in turn["picture"] or ():
            assert groups["sizes"] == sizes(groups["guess"], before.likely)
    for key, facts in claims_in(" ".join(game["headline"])):
        if key in claims:
            assert claims[key](**facts), (key, facts)
            row = facts.get("turn", row or 1) + (key == "lesson.longTrap")
        else:  # the lesson goes on to say what its row did
            checks = row_claims(*positions[row - 1 : row + 1], game["turns"][row - 1], answer)
            assert holds(checks, key, facts, guesses[row - 1]), (row, key, facts)

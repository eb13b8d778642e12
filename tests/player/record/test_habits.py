"""Each claim that a record makes, against a slow and obvious way to the same."""

import datetime
import json
import statistics

import pytest

from player import Walk, load_tree
from player.game.rules import feedback
from player.record.entries import Entry, journal_bytes, line_for, parse_journal
from player.record.habits import beside_people, habits
from player.record.journal import journal_path
from tests.player.record.records import RECORDS, WORDS
from tests.player.trees import small_tree
from tests.support import player


def found(record, kind):
    return next((habit for habit in habits(record) if habit["kind"] == kind), None)


def latest(record):
    return [game for game in record if game.words][-40:]


def slips(game):
    """From the answer, where the code has only the colours."""
    kinds, answer = set(), game.answer
    for turn, guess in enumerate(game.words):
        here, is_probe = set(), False
        for earlier in game.words[:turn]:
            for place, letter in enumerate(earlier):
                copies = answer.count(letter)
                if min(guess.count(letter), earlier.count(letter)) > copies:
                    here.add("too_many" if copies else "grey")
                if copies and guess[place] == letter != answer[place]:
                    here.add("same_place")
                is_probe |= answer[place] == letter != guess[place]
                is_probe |= guess.count(letter) < min(copies, earlier.count(letter))
        here |= dropped(guess, game.words[:turn], answer)
        is_skilled = game.skill == 99 or (is_probe and game.skill == 85)
        is_sound = game.costs[turn] < 0.05 if game.costs else is_skilled
        kinds |= here if turn == 5 or not is_sound else set()
    return kinds


def dropped(guess, earlier, answer):
    """The kinds of found letter that a guess leaves out, unless it leaves out most of them."""
    greens = {at for word in earlier for at, letter in enumerate(word) if letter == answer[at]}
    moved = [answer[at] for at in greens if guess[at] != answer[at]]
    found = {c: max((min(w.count(c), answer.count(c)) for w in earlier), default=0) for c in answer}
    lacking = [c for c, least in found.items() if guess.count(c) + moved.count(c) < least]
    kinds = {kind for kind, letters in (("green", moved), ("yellow", lacking)) if letters}
    return kinds if 2 * len(moved + lacking) <= sum(found.values()) else set()


def test_slips():
    seen = set()
    for record in RECORDS:
        habit, games = found(record, "slips"), list(map(slips, latest(record)))
        assert bool(habit) == (len(games) >= 10)
        if habit:
            count = sum(map(bool, games))
            assert (habit["games"], habit["count"]) == (len(games), count)
            assert habit["is_habit"] == (count >= 5 and 4 * count >= len(games))
            assert habit["is_habit"] == ("Most often" in habit["text"])
            for kind in ("grey", "same_place", "too_many", "green", "yellow"):
                assert habit[kind] == sum(kind in game for game in games)
            seen.add((count > 0, habit["is_habit"]))
    assert len(seen) == 3


def is_clearly_more(ones, others):
    gaps = [one - other for one, other in zip(ones, others, strict=True)]
    return statistics.fmean(gaps) > 2.3 * statistics.stdev(gaps) / len(gaps) ** 0.5


def test_the_row_that_costs_most():
    seen = set()
    for record in RECORDS:
        games = [(game.costs + [0] * 6)[:6] for game in latest(record) if game.costs]
        habit = found(record, "turns")
        assert bool(habit) == (len(games) >= 10)
        if habit:
            rows = dict(enumerate(list(zip(*games, strict=True))[1:], 2))
            worst = [
                row
                for row, costs in rows.items()
                if statistics.fmean(costs) >= 0.05
                and all(is_clearly_more(costs, rows[other]) for other in rows if other != row)
            ]
            assert [habit["turn"]] == (worst or [None])
            total = statistics.fmean(sum(game[1:]) for game in games)
            assert habit["total"] == pytest.approx(total, abs=0.0051)
            if worst:
                assert habit["cost"] == pytest.approx(statistics.fmean(rows[worst[0]]), abs=0.0051)
            seen.add(habit["turn"])
    assert seen >= {None, 2, 3}


def test_the_favourite_opener():
    seen = set()
    for record in RECORDS:
        games, habit = latest(record), found(record, "opener")
        loyal = [game for game in games if game.words[0] == WORDS[0]]
        costs = [game.costs[0] for game in loyal if game.costs]
        assert bool(habit) == (bool(costs) and len(loyal) >= max(5, len(games) / 2))
        if habit:
            assert [habit[name] for name in ("opener", "count", "cost")] == [
                WORDS[0],
                len(loyal),
                costs[-1],
            ]
            assert ("Keep it" in habit["text"]) == (costs[-1] < 0.05)
            seen.add(habit["text"][-10:])
    assert len(seen) == 3


def test_people_of_the_same_mode_with_a_loss_as_seven():
    for record in RECORDS:
        people = beside_people(record)
        assert bool(people) == (len(record) >= 10)
        if people:
            own = statistics.fmean(game.score or 7 for game in record)
            theirs = statistics.fmean(3.88 if game.hard else 3.94 for game in record)
            assert (people["own_mean"], people["mean"]) == pytest.approx((own, theirs), abs=0.0051)


@pytest.mark.parametrize(
    ("scores", "standing"),
    [([3, 4] * 5, "level"), ([3, 4] * 20, "ahead"), ([4, 4, 4, None] * 5, "behind")],
)
def test_a_gap_counts_only_once_luck_cannot_explain_it(scores, standing):
    assert beside_people([Entry("2026-01-01", score) for score in scores])["standing"] == standing


@pytest.mark.parametrize("other", [{"game": "termo"}, {"attempts": 7}, {"practice": True}])
def test_only_the_real_game_is_set_beside_people(other):
    assert beside_people([Entry("2026-01-01", 4, **other)] * 20) is None


@pytest.mark.parametrize(("word", "is_real"), [("plane", True), ("avião", False)])
def test_a_clone_may_have_taken_the_real_name(word, is_real):
    games = (Entry(f"2026-01-{day}", 1, words=[word]) for day in range(10, 20))
    journal_path().parent.mkdir(exist_ok=True)
    journal_path().write_bytes(journal_bytes(map(line_for, games)))
    assert ("WordleBot" in player("stats").stdout) == is_real


def old_games(tree, answers, opener):
    """The hints' own games after an opener, as an earlier release saved them."""
    for day, answer in enumerate(answers):
        walk = Walk(tree, lookup_only=False)
        while not walk.solved:
            guess = walk.guess if walk.turns else opener
            walk.play(feedback(guess, answer), guess)
        words, patterns = map(list, zip(*walk.turns, strict=True))
        date = str(datetime.date(2026, 1, 1) + datetime.timedelta(day))
        yield Entry(
            date, len(words), "tree", words=words, patterns=patterns, answer=answer, skill=90
        )


def test_older_games_gain_their_costs_and_lose_nothing():
    tree = load_tree(small_tree(WORDS))
    games = list(old_games(tree, WORDS[1:13], WORDS[0]))
    games[0] = games[0]._replace(patterns=["GGGY"] * len(games[0].words))
    before = journal_bytes(map(line_for, games)).replace(b'"skill"', b'"mood":"fine","skill"')
    journal_path().parent.mkdir(exist_ok=True)
    journal_path().write_bytes(before)
    assert "12 older games need" in player("stats").stdout
    assert journal_path().read_bytes() == before
    assert "2026-01-01: not reviewed" in player("journal", "--review", "tree.json").stderr
    after = list(map(json.loads, journal_path().read_bytes().splitlines()))
    assert [bool(line.pop("costs", None)) for line in after] == [False] * 2 + [True] * 11
    assert after == list(map(json.loads, before.splitlines()))
    record = json.loads(player("stats", "--json").stdout)
    _, turns, opener = record["habits"]
    review = player("review", "--json", "--tree", "tree.json", *games[1].words).stdout
    assert opener["cost"] == pytest.approx(json.loads(review.splitlines()[0])["cost"], abs=0.0051)
    assert (turns["games"], turns["total"], record["people"]) == (11, 0, None)


def test_following_the_hints_is_no_bad_habit():
    """Not even in the games in which they replay a grey letter."""
    tree = load_tree("optimal")
    games = old_games(tree, tree.lists.answers[:600], tree.root["guess"])
    replaying = [game for game in games if "grey" in slips(game._replace(skill=0))]
    habit = found(replaying, "slips")
    assert habit["games"] >= 20 and not habit["is_habit"]


@pytest.mark.parametrize("costs", ["high", [0.1], [0.1, None], [0.1, -1], [True, 0]])
def test_faulty_costs_do_not_damage_a_game(costs):
    game = {"date": "2026-01-01", "score": 2, "words": ["ab", "cd"], "costs": costs}
    (line,) = parse_journal(json.dumps(game).encode(), "journal")
    assert (line.entry.score, line.entry.costs) == (2, None)

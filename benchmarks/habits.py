"""How often the record claims a habit, for simulated players who have it and who do not."""

import datetime
import random
from argparse import Namespace
from collections.abc import Callable

from benchmarks.measure import report
from player import Walk, feedback, load_tree
from player.advice import constants
from player.advice.ignored import ignored_clues
from player.record.entries import Entry
from player.record.habits import beside_people, habits
from player.record.journal import entry_for

GAMES, RECORDS, SIZES = 120, 1000, (10, 20, 40)
CHANCE = random.Random(0)


def _hint(walk: Walk) -> str:
    return walk.guess


def _fitting(walk: Walk) -> str:
    chances = walk.chances()
    return CHANCE.choices(list(chances), list(chances.values()))[0]


def _forgetful(walk: Walk) -> str:
    """One guess in four has a grey letter, if such a word heeds every other clue."""
    words = walk.tree.lists.answers if CHANCE.random() < 0.25 else ()
    for word in CHANCE.sample(words, min(len(words), 3000)):
        if {clue["kind"] for clue in ignored_clues(word, walk.turns)} == {"grey"}:
            return word
    return _fitting(walk)


def _games(name: str, opener: str, choose: Callable[[Walk], str]) -> list[Entry]:
    tree, games = load_tree(name), []
    for _ in range(GAMES):
        walk = Walk(tree, lookup_only=False)
        answer = _fitting(walk)
        while not walk.solved and len(walk.turns) < tree.attempts:
            guess = choose(walk) if walk.turns else opener
            walk.play(feedback(guess, answer), guess)
        games.append(entry_for(walk.recap(answer), tree, datetime.date.today()))
    return games


def _share(what: str, games: list[Entry], is_claimed: Callable[[list[Entry]], bool]) -> None:
    """Of records that are drawn from some games."""
    counts = (sum(is_claimed(CHANCE.choices(games, k=k)) for _ in range(RECORDS)) for k in SIZES)
    report(what, ", ".join(f"{count / RECORDS:.1%}" for count in counts), f"of {SIZES} games")


def _has_slips(record: list[Entry]) -> bool:
    return bool(habits(record)[0]["is_habit"])


def _names_row(*rows: int) -> Callable[[list[Entry]], bool]:
    return lambda record: habits(record)[1]["turn"] in rows


def _is_set_apart(record: list[Entry]) -> bool:
    return bool((beside_people(record) or {})["standing"] != "level")


def habit_claims(_options: Namespace) -> None:
    for who, games in {
        "the hints after `adieu`": _games("everyday", "adieu", _hint),
        "the same in hard mode": _games("everyday-hard", "adieu", _hint),
        "a forgetful player": _games("everyday", "stare", _forgetful),
    }.items():
        _share(f"Slips: {who}", games, _has_slips)
        _share(f"Slips: {who}, no costs", [one._replace(costs=None) for one in games], _has_slips)
    careless = _games("everyday", "stare", lambda w: (_fitting if len(w.turns) == 1 else _hint)(w))
    _share("Row 2, where only it is careless", careless, _names_row(2))
    paid = [(game.costs or [0, 0])[1] for game in careless if len(game.rows) > 1]
    four_rows = next(game for game in careless if game.score == 4)
    even = [four_rows._replace(costs=CHANCE.choices(paid, k=4)) for _ in range(RECORDS)]
    _share("Any row, where three cost alike", even, _names_row(2, 3, 4))
    shares = zip([1, 2, 3, 4, 5, 6, None], constants.PEOPLE["normal"], strict=True)
    people = [Entry("", score) for score, share in shares for _ in range(round(10 * share))]
    _share("Ahead or behind, for one of those people", people, _is_set_apart)

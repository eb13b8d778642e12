"""Hints after a word of one's own: how long they take, and how good they are."""

import itertools
import random
import statistics
import sys
from argparse import Namespace
from typing import NamedTuple

from benchmarks.measure import BUILDER, PLAYER, report, seconds, usage
from player import Boards, load_tree
from player.advice.advisor import Advisor, advisor_for
from player.advice.limits import NO_LIMITS
from player.boards import play_out
from player.game.rules import feedback, grouped
from player.words.lists import shipped_lists, shipped_words
from player.words.vocabulary import familiar_words

FAVOURITES = (
    "adieu",
    "arise",
    "audio",
    "crane",
    "house",
    "irate",
    "raise",
    "slate",
    "stare",
    "train",
)
HOPELESS = (
    "qajaq:BBBBB",
    "xylyl:BBBBB",
    "qajaq:BBBBB xylyl:BBBBB",
    "qajaq:BBBBB fuzzy:BBBBB vivid:BBBBB",
)
MODES = {"normal": "daily", "hard": "daily-hard"}
HUNDRED_WALKS = """
from player import Walk, feedback, load_tree
tree = load_tree()
walks = [Walk(tree, lookup_only=False) for _ in range(100)]
for walk, answer in zip(walks, tree.lists.answers[::148]):
    walk.play(feedback("crane", answer), "crane")
    walk.guess
"""


def detours(options: Namespace) -> None:
    """Every so many of the positions, in order of size, so that the sample has their spread."""
    positions = sorted(
        (len(group), f"{opener}:{pattern}")
        for opener in FAVOURITES
        for pattern, group in grouped(opener, shipped_lists("all").answers).items()
        if pattern != "GGGGG"
    )[::-1]
    sample = [row for _, row in positions[:: options.every]]
    bare = [sys.executable, "-c", "import numpy, orjson, argparse"]
    kinds = {"normal": [], "hard": ["--hard"]}
    kinds |= {f"{mode}, any words": [*flags, "--fewest"] for mode, flags in kinds.items()}
    for mode, flags in kinds.items():
        pairs = [(seconds([PLAYER, "hint", *flags, row]), seconds(bare)) for row in sample]
        hint, start = map(statistics.median, zip(*pairs, strict=True))
        report(
            f"A cold hint after one's own opener, {mode}, {len(sample)} of {len(positions)} positions",
            f"median {hint:.2f} s, slowest {max(pairs)[0]:.2f} s",
            f"importing numpy, orjson and argparse: {start:.2f} s; the ratio is {hint / start:.1f}",
        )
        runs = [usage([PLAYER, "hint", *flags, *rows.split()], 0.02) for rows in HOPELESS]
        slowest, largest = map(max, zip(*runs, strict=True))
        report(f"After qajaq and the like, {mode}", f"up to {slowest:.2f} s and {largest:.0f} MB")
    report(
        "A hundred walks off the tree, in one process", usage([sys.executable, "-c", HUNDRED_WALKS])
    )


class Games(NamedTuple):
    """Every game from a position."""

    total: float  # guesses, by weight
    lost: list[str]
    odd: int  # the weight of the games in which an unfamiliar hint is not the answer


def planner(_options: Namespace) -> None:
    """Every word, played by the hints after each opener, beside a tree built for that opener."""
    for mode, name in MODES.items():
        start = advisor_for(load_tree(name), (), NO_LIMITS)
        for opener in FAVOURITES:
            beam = ["--beam", 3] if mode == "normal" else []  # to save time
            build = ["--strategy", "daily", *beam, "--opener", opener, "--mode", mode]
            seconds([BUILDER, "build", *build, "--out", "tree.json"])
            header = load_tree("tree.json").header
            theirs = Games(header.stats.weighted_total or 0, list(header.over), 0)
            ours = _follow_hints(start, opener)
            report(
                f"Hints after {opener}, {mode}",
                _summary(ours, start),
                f"a whole tree: {_summary(theirs, start)}",
            )


def everyday_planner(_options: Namespace) -> None:
    """The same with everyday words."""
    for name in ("everyday", "everyday-hard"):
        start = advisor_for(load_tree(name), (), NO_LIMITS)
        whole = start.model.weight(start.candidates)
        for opener in FAVOURITES:
            games = _follow_hints(start, opener)
            report(
                f"Hints after {opener}, `{name}`",
                _summary(games, start),
                f"{games.odd / whole:.2%} with an unfamiliar hint",
            )


def _summary(games: Games, start: Advisor) -> str:
    whole = start.model.weight(start.candidates)
    real = {*shipped_words("original-answers"), *shipped_words("past-answers")}
    likely = start.model.likely
    return (
        f"{games.total / whole:.3f} guesses; loses {start.model.weight(games.lost) / whole:.4%} "
        f"of the weight and {len(real.intersection(games.lost))} real answers"
        + f", among {len(likely.intersection(games.lost))} likely words"
        * bool(likely)
    )


def _follow_hints(advisor: Advisor, guess: str) -> Games:
    model = advisor.model
    total: float = model.weight(advisor.candidates)
    lost = list(advisor.candidates) if advisor.position.guesses_left == 0 else []
    odd, lightest = 0, model.weights[model.answers[-1]]
    for later in advisor.after(guess):
        hint, weight = later.hint().option, model.weight(later.candidates)
        if not model.is_everyday and hint.risk == 0 and weight == lightest * len(later.candidates):
            games = Games(hint.expected * weight, [], 0)  # safe, and too light to show
        else:
            games = _follow_hints(later, hint.guess)
        total, lost, odd = total + games.total, lost + games.lost, odd + games.odd
    if guess not in familiar_words():
        odd = model.weight(word for word in advisor.candidates if word != guess)
    return Games(total, lost, odd)


def boards(_options: Namespace) -> None:
    """Random games on the original lists. The seed is the number of boards."""
    answers = shipped_lists("original").answers
    for count, kind in itertools.product((2, 4, 8), ("--familiar", "--fewest")):
        chance, game = random.Random(count), Boards(count, familiar=kind == "--familiar")
        games = [chance.sample(answers, count) for _ in range(1000)]
        taken = [len(play_out(game, words)[1]) for words in games]
        error = statistics.stdev(taken) / len(taken) ** 0.5
        lost = sum(guesses > game.attempts for guesses in taken)
        report(
            f"{count} boards, {kind}, {len(games):,} games",
            f"{statistics.mean(taken):.3f} ± {error:.3f} guesses, {lost} lost",
        )
        hundred = seconds(
            [
                PLAYER,
                "solve",
                kind,
                "--boards",
                count,
                *(word for words in games[:100] for word in words),
            ]
        )
        rows = [
            f"{opener}:{','.join(feedback(opener, word) for word in words)}"
            for words in games[:10]
            for opener in ("crane", "qajaq")
        ]
        slowest = max(seconds([PLAYER, "hint", kind, "--boards", count, row]) for row in rows)
        report(
            f"{count} boards, {kind}, whole processes",
            f"100 games in {hundred:.1f} s; the slowest of {len(rows)} hints {slowest:.2f} s",
        )

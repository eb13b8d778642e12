"""What a record says about how someone plays, and nothing that too few games cannot support.

The twin is page/record/habits.js. docs/record.md gives the rules, and how often they err.
"""

import math
from collections import Counter
from collections.abc import Sequence

from player.advice import constants
from player.advice.ignored import KINDS, WASTES, ignored_clues, slips
from player.game.figures import decimal, nearest, rounded
from player.game.luck import TOP_SCORE
from player.game.rules import USUAL_ATTEMPTS, WORDLE
from player.messages import message
from player.record.entries import Entry
from player.record.figures import Figures

SLIP_TIPS = {
    "grey": "habits.greyTip",
    "same_place": "habits.samePlaceTip",
    "too_many": "habits.tooManyTip",
    "green": "habits.greenTip",
    "yellow": "habits.yellowTip",
}
LOSS = USUAL_ATTEMPTS + 1


def recent_games(entries: Sequence[Entry]) -> list[Entry]:
    """The latest that have their words and colours. Habits change, so older ones do not count."""
    with_rows = [one for one in entries if one.words and len(one.words) == len(one.patterns or ())]
    return with_rows[-constants.HABIT_GAMES :]


def habits(entries: Sequence[Entry]) -> list[Figures]:
    """Each finding has its `kind`, its facts, and its `text`."""
    games = recent_games(entries)
    return [found for found in (_slips(games), _turns(games), _opener(games)) if found]


def _slips(games: Sequence[Entry]) -> Figures | None:
    # Without its tree, a word whose tiles have several letters cannot be cut into them.
    games = [game for game in games if all(len(word) == len(row) for word, row in game.rows)]
    if len(games) < constants.FEWEST_GAMES:
        return None
    made = list(map(_slips_in, games))
    count, kinds = sum(map(bool, made)), {kind: sum(kind in s for s in made) for kind in KINDS}
    is_habit = count >= max(constants.FEWEST_SLIPS, constants.HABIT_SHARE * len(games))
    if count == 0:
        keys = ["habits.noSlips"]
    elif is_habit:
        keys = ["habits.slips", SLIP_TIPS[max(KINDS, key=kinds.__getitem__)]]
    else:
        keys = ["habits.slips", "habits.noHabit"]
    facts = {"games": len(games), "count": count}
    text = " ".join(message(key, **facts) for key in keys)
    return {"kind": "slips", **facts, **kinds, "is_habit": is_habit, "text": text}


def _slips_in(game: Entry) -> set[str]:
    """The kinds of slip in a game, leaving out guesses that the hints might have made too."""
    made = set[str]()
    for turn, (guess, _) in enumerate(game.rows):
        kinds = {clue["kind"] for clue in ignored_clues(guess, game.rows[:turn])}
        if turn + 1 >= game.attempts:  # a last guess has no cost, but must try to win
            is_sound = False
        elif game.costs:
            is_sound = game.costs[turn] < constants.NEARLY_AS_GOOD
        else:
            drops_a_letter = not kinds.issubset(WASTES)
            is_sound = (game.skill or 0) >= (
                constants.PROBING_SKILL if drops_a_letter else TOP_SCORE
            )
        if not is_sound:
            made |= {clue["kind"] for clue in slips(guess, game.rows[:turn])}
    return made


def _turns(games: Sequence[Entry]) -> Figures | None:
    """Sums are in whole hundredths of a guess, so that the page gets the very same."""
    costs = [[nearest(100 * cost) for cost in game.costs] for game in games if game.costs]
    if len(costs) < constants.FEWEST_GAMES:
        return None
    by_turn = {
        turn: [game[turn - 1] if turn <= len(game) else 0 for game in costs]
        for turn in range(2, max(USUAL_ATTEMPTS, *map(len, costs)) + 1)
    }
    worst, *others = sorted(by_turn, key=lambda turn: -sum(by_turn[turn]))
    total = sum(map(sum, by_turn.values())) / (100 * len(costs))
    cost = sum(by_turn[worst]) / (100 * len(costs))
    stands_out = cost >= constants.NEARLY_AS_GOOD and all(
        _is_clearly_more(by_turn[worst], by_turn[other]) for other in others
    )
    if stands_out:
        keys = ["habits.worstTurn", "habits.secondTurnTip" if worst == 2 else "habits.laterTurnTip"]
    else:
        keys = ["habits.soundTurns" if total < constants.NEARLY_AS_GOOD else "habits.evenTurns"]
    shown = {"cost": decimal(cost, 2), "total": decimal(total, 2)}
    return {
        "kind": "turns",
        "games": len(costs),
        "total": rounded(total, 2),
        "turn": worst if stands_out else None,
        "cost": rounded(cost, 2) if stands_out else None,
        "text": " ".join(message(key, turn=worst, **shown) for key in keys),
    }


def _is_clearly_more(ones: Sequence[int], others: Sequence[int]) -> bool:
    """A paired t-test, over the same games."""
    gaps = [one - other for one, other in zip(ones, others, strict=True)]
    spread = (len(gaps) * sum(gap * gap for gap in gaps) - sum(gaps) ** 2) / (len(gaps) - 1)
    return bool(sum(gaps) > constants.BEYOND_LUCK * math.sqrt(spread))


def _opener(games: Sequence[Entry]) -> Figures | None:
    """Its cost is the same in every game, so one review of it is enough."""
    openers = Counter(game.rows[0][0] for game in games)
    opener = max(openers, key=openers.__getitem__, default="")
    costs = [game.costs[0] for game in games if game.costs and game.rows[0][0] == opener]
    if not costs or 2 * openers[opener] < max(constants.FEWEST_GAMES, len(games)):
        return None
    if (cost := costs[-1]) < constants.NEARLY_AS_GOOD:
        key = "habits.soundOpener"
    else:
        key = "habits.fairOpener" if cost < constants.POOR_OPENER else "habits.poorOpener"
    text = message(key, word=opener, cost=decimal(cost, 2))
    return {
        "kind": "opener",
        "opener": opener,
        "count": openers[opener],
        "cost": cost,
        "text": text,
    }


def beside_people(entries: Sequence[Entry]) -> Figures | None:
    """Only for the real game. Each game is set beside those that people played in its mode."""
    games = [
        game
        for game in entries
        if game.game == WORDLE and game.attempts == USUAL_ATTEMPTS and not game.practice
    ]
    if (count := len(games)) < constants.FEWEST_GAMES:
        return None
    hard = sum(game.hard for game in games)
    modes = {"normal": count - hard, "hard": hard}
    own = sum(game.score or LOSS for game in games) / count
    theirs = sum(constants.PEOPLE_MEAN[mode] * played for mode, played in modes.items()) / count
    luck = math.sqrt(sum(_variance(mode) * played for mode, played in modes.items())) / count
    if abs(own - theirs) <= constants.BEYOND_LUCK * luck:
        standing, verdict = "level", "others.level"
    else:
        standing, verdict = (
            ("ahead", "others.ahead") if own < theirs else ("behind", "others.behind")
        )
    people = "others.normal" if not hard else "others.hard" if hard == count else "others.mixed"
    shown = {"own": decimal(own, 2), "mean": decimal(theirs, 2)}
    sentences = (
        message(key, count=count, loss=LOSS, **shown) for key in ("others.own", people, verdict)
    )
    return {
        "games": count,
        "own_mean": rounded(own, 2),
        "mean": rounded(theirs, 2),
        "standing": standing,
        "text": " ".join(sentences),
    }


def _variance(mode: str) -> float:
    """Of the guesses that people take in one game."""
    shares, mean = enumerate(constants.PEOPLE[mode], 1), constants.PEOPLE_MEAN[mode]
    return float(sum(share / 100 * (score - mean) ** 2 for score, share in shares))

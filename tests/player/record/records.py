"""Seeded records of every sort, on words so alike that clues are often ignored."""

import datetime
import random

from player.game.rules import feedback, fitting
from player.record.entries import Entry
from tests.support import some_words

WORDS = some_words(80, 4, "abcdefg")


def record(seed):
    chance = random.Random(seed)
    care, loyalty, hard = chance.choice([0.5, 0.9, 1]), chance.random(), chance.choice([0, 0.5, 1])
    scales = [chance.choice([0.02, 0.14, 0.3]), *chance.choices([0, 0.02, 0.02, 0.6], k=5)]
    has_costs, pace = chance.choice([0, 0.7, 1]), chance.choice([0, 0.3, 0.6])

    def game(day):
        answer, rows = chance.choice(WORDS), []
        while len(rows) < 6 and (answer, "GGGG") not in rows:
            pool = list(fitting(WORDS, rows)) if chance.random() < care else WORDS
            guess = WORDS[0] if not rows and chance.random() < loyalty else chance.choice(pool)
            guess = answer if rows and chance.random() < pace else guess
            rows.append((guess, feedback(guess, answer)))
        words, patterns = map(list, zip(*rows, strict=True))
        costs = [round(scale * chance.random(), 2) for scale in scales[: len(rows)]]
        return Entry(
            str(datetime.date(2026, 1, 1) + datetime.timedelta(day)),
            len(rows) if answer in words else None,
            hard=chance.random() < hard,
            words=words if chance.random() < 0.95 else None,
            patterns=patterns,
            answer=answer,
            skill=chance.choice([None, 60, 85, 99]),
            costs=costs if chance.random() < has_costs else None,
        )

    games = map(game, range(chance.choice([3, 9, 12, 25, 50])))
    return [one if one.words else one._replace(costs=None) for one in games]


RECORDS = list(map(record, range(150)))

"""Games as people play them: with slips, probes, traps and losses, in either mode."""

import random

from player import Walk, feedback, load_tree
from player.game.rules import fitting, why_illegal
from player.words.vocabulary import familiar_words

OPENERS = ["crane", "adieu", "stare", "slate", "house", "later"]
TRAPS = ["watch", "wound", "shave", "night", "foyer", "mummy", "gazer"]
# The answer, whether the mode is hard, and the guesses. Between them they call for the rarer sentences.
CHOSEN = [
    ("wispy", False, "crane moist spite wispy"),
    ("holey", False, "stare doily holey"),
    ("jumpy", False, "crane moist dumpy jumpy"),
    ("wound", False, "crane bound found hound mound pound"),
    ("wound", True, "crane bound found hound mound pound"),
    ("floss", True, "slate ploys clods glows slows gloss"),
    ("wooly", False, "later cliff holly nobly lolly coyly"),
    ("tango", False, "slate cloud abbot tango"),
    ("boost", False, "crane moist joust fluff boost"),
    ("intel", False, "later motel intel"),
]


def walk_of(guesses, answer=None, **options):
    words = guesses.split() if isinstance(guesses, str) else guesses
    rows = [(guess, feedback(guess, answer or words[-1])) for guess in words]
    return Walk.from_rows(rows, **options)


def peoples_games(count, seed=0):
    """Each as its answer, whether the mode is hard, and its guesses."""
    chance, known, weights = random.Random(seed), sorted(familiar_words()), load_tree().weights
    yield from ((answer, hard, guesses.split()) for answer, hard, guesses in CHOSEN)
    for _ in range(count):
        (likely,) = chance.choices(list(weights), list(weights.values()))
        answer, hard = chance.choice([likely, likely, chance.choice(TRAPS)]), chance.random() < 0.3
        slips, guesses = chance.choice([0, 0, 0.4]), [chance.choice(OPENERS)]
        while guesses[-1] != answer and len(guesses) < 6:
            rows = [(guess, feedback(guess, answer)) for guess in guesses]
            if chance.random() < slips:
                words = [word for word in known if not why_illegal(word, rows, "hard")]
            else:
                words = fitting(known, rows)
            guesses.append(chance.choice(words or [answer]))
        yield answer, hard, guesses

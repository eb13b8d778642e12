"""Modules for logic/module.test.js, and seeded games on them with all that Python's API says."""

import datetime
import random

from player import Walk, WordleError, feedback, load_tree, read_shares
from player.game.rules import why_illegal
from tests import chats
from tests.player.trees import small_tree
from tests.support import player, some_words

STATE = (
    "guess",
    "why",
    "turns",
    "solved",
    "remaining",
    "guaranteed",
    "guaranteed_if_likely",
    "risk",
)
NOTATIONS = [str.maketrans("BYG", each) for each in ("BYG", "byg", "012", "⬛🟨🟩", "🟦🟡🟥")]


def plain(value):
    """As JSON would have it, but a named tuple keeps its names."""
    if hasattr(value, "_asdict") and value._fields != ("guess", "pattern"):
        value = value._asdict()
    if isinstance(value, dict):
        return {name: plain(each) for name, each in value.items()}
    return list(map(plain, value)) if isinstance(value, list | tuple) else value


def outcome(function, *values, **options):
    try:
        return {"result": plain(function(*values, **options))}
    except WordleError as error:
        return {"error": type(error).__name__.replace("UnknownWord", "Input")}


def game(chance, options, tree=None, *, opener=None, slips=0.5):
    """Each step is a member's name, its arguments unless it is a property, and what came of it."""
    walk, steps = Walk.from_rows([], tree, **options), []
    lists, spelt = walk.tree.lists, walk.tree.alphabet.spelt

    def read(*names):
        steps.extend({"name": name, "result": plain(getattr(walk, name))} for name in names)

    def call(name, *values):
        steps.append({"name": name, "values": values, **outcome(getattr(walk, name), *values)})

    def any_word():
        return spelt(chance.choice(lists.guesses))

    def legal_word():
        words, turns = chance.sample(lists.guesses, len(lists.guesses)), walk.standing().turns
        return spelt(next(word for word in words if not why_illegal(word, turns, walk.tree.mode)))

    answer = chance.choice(walk.candidates()) if chance.random() < 0.8 or opener else any_word()
    call("undo")
    while not walk.solved and len(walk.turns) < walk.tree.attempts:
        guess = legal_word() if chance.random() < slips else None
        guess = guess if walk.turns else opener or guess
        pattern = walk.tree.feedback(guess or walk.guess, answer)
        call("play", pattern.translate(chance.choice(NOTATIONS)), guess and guess.upper())
        read(*STATE)
        call("at_risk")
        if walk.remaining < 100:
            read("worst_case")
            for name in ("candidates", "chances"):
                call(name)
            call("options", chance.randint(1, 3), [walk.guess, any_word()])
            call("nudge", chance.randint(1, 3))
            call("play", "".join(chance.choices("BYG", k=lists.length)), any_word())
            if "error" not in steps[-1]:
                call("undo")
    given = None if walk.solved else chance.choice([None, answer, any_word()])
    call("recap", given)
    call("review", given)
    call("restart")
    read(*STATE)
    return {"options": options, "steps": steps}


def real_games(folder):
    player("web", "--module", folder)
    chance = random.Random(0)
    return [
        game(chance, options, opener=opener, slips=0.2)
        for options, opener in [
            ({}, "crane"),
            ({"hard": True}, "least"),
            ({"familiar": False}, "slate"),
            ({"hard": True, "familiar": False}, None),
        ]
    ]


def clone_games(folder):
    """Accents that the game ignores, a tile of two letters, and hard mode without its own tree."""
    words = some_words(260, 4, ["a", "ã", "c", "ç", "e", "é", "ij", "l", "m", "o"])
    tiles = {"fold_accents": True, "digraphs": ["ij"]}
    tree = load_tree(small_tree(words[::2], words, "clone.json", tiles))
    player("web", "--tree", "clone.json", "--module", folder)
    chance = random.Random(0)
    return [game(chance, {"hard": count % 3 == 0}, tree) for count in range(40)]


def notations():
    texts = [
        "",
        " CRANE:bybbg\n\tmoist:BBBBB ",
        "crane BYBBG moist BBBBB",
        "crane:⬛️🟨⬛️⬛️🟩 moist _.-x0",
        ["crane ⬜ 🟦 ⬜ ⬜ 🟧", ["moist", "0 0 0 0 0"]],
        ["crane", "BYBBG"],
        "crane:🟥🟦🟡🟦⬛",
        "crane",
        "crane moist",
        "crane:BYBB",
        "crane BYBBQ",
        "cran:BYBBG",
        "qqqqq:BBBBB",
        "crane:GGGGY",
        "crane:GGGGG moist:BBBBB",
        "crane:BYBBG moist:BBBBB crane:BBBBB",
        "qqqqq:GGGGG",
    ]

    def turns(rows, **options):
        return Walk.from_rows(rows, **options).turns

    pairs = [
        ("ERROR", " elder"),
        ("KIRIK", "kırık"),
        ("ΟΔΟΣ", "οδος"),
        ("e\u0301a", "éa"),
        ("a", "ab"),
    ]
    return {
        "rows": [
            {"values": [rows, options], **outcome(turns, rows, **options)}
            for rows in texts
            for options in ({}, {"hard": True}, {"anyway": True})
        ],
        "feedback": [{"values": pair, **outcome(feedback, *pair)} for pair in pairs],
    }


def shares():
    def read(text, player=None, sent=None):
        return read_shares(text, player=player, sent=sent and datetime.date.fromisoformat(sent))

    texts = [
        *map(chats.chat, chats.STYLES),
        *chats.APP_CHATS,
        *chats.ODD_SHARES,
        chats.SIGNED_BELOW,
    ]
    return [
        {"values": [text, options], **outcome(read, text, **options)}
        for text in [*texts, chats.SHARED_BY_THE_APP, "Wordle 5 3/6\nWordle 6 4/6", "hello"]
        for options in ({}, {"player": "Ann"}, {"sent": "2026-03-01"})
    ]

"""What the page is told about its trees. game/games.js reads it."""

import copy
import hashlib
import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from player.advice.claims import check_game
from player.advice.hindsight import latest_days, learned_answers, past_answers
from player.advice.likely import likely_answers
from player.advice.limits import read_limits, usable_part
from player.advice.model import Model, model_for
from player.boards import LISTS_TREE, fixed_opener
from player.chats import chatfile, exports, formats, messages, shares, wordleapp
from player.game.alphabet import Alphabet
from player.game.tiles import JAMO
from player.record.journal import game_name
from player.treefile.catalog import DAILY_TREES, UPDATED_PREFIX, history_until, load_tree
from player.treefile.tree import Node, Tree, branches, can_win, remaining
from player.words.weights import FIRST_DAY, Weights, likeliest_first, model_weights

Record = dict[str, Any]

SYLLABLE_PARTS = range(0x1100, 0x1200)  # what Unicode decomposes Hangul into


def page_data(trees: Sequence[Tree], avoid: Sequence[str]) -> Record:
    for tree in trees:
        check_game(tree)
    lists: dict[str, int] = {}  # most lists serve several trees and models, and are sent once

    def number(words: Iterable[str]) -> int:
        return lists.setdefault(" ".join(words), len(lists))

    def model_record(model: Model) -> Record:
        return {
            "answers": number(model.answers),
            "guesses": number(model.guesses),
            "familiar": model.familiar,
            "isEveryday": model.is_everyday,
            "weights": _runs(model.answers, model.weights),
            "likely": number(sorted(model.likely)),
            "real": number(sorted(model.real)),
            "avoided": number(w for w in model.answers if w in model.avoided),
        }

    def learned_record(tree: Tree) -> Record:
        learned = learned_answers(tree)
        weights = model_weights(tree.given_lists) if learned else {}
        words = sorted(learned, key=lambda word: (weights[word], word))
        return {"answers": number(words), "weights": _runs(words, weights)}

    def tree_record(tree: Tree) -> Record:
        limits, hard = read_limits(tree, None, avoid), copy.copy(tree)
        hard.mode = "hard"  # for its likely words, as any tree may be played in hard mode
        listed, widened = (model_for(hard, is_widened, limits) for is_widened in (False, True))
        return {
            "name": game_name(tree),
            "isWordle": tree.lists.is_wordle,  # a clone's tree may have the same name
            "mode": tree.mode,
            "length": tree.length,
            **_alphabet_record(tree.alphabet),
            "attempts": tree.attempts,
            "start": [{"guess": guess, "pattern": pattern} for guess, pattern in tree.start],
            "historyUntil": history_until(tree),
            "past": number(sorted(past_answers(tree))),
            "likely": number(sorted(likely_answers(tree, limits.avoided))),
            "latest": latest_days(tree),
            "learned": learned_record(tree),
            "words": number(likeliest_first(tree.lists.allowed, tree.lists, tree.weights)),
            "listed": model_record(listed),
            "widened": model_record(widened),
            "boardsOpener": fixed_opener(tree, listed.avoided),
            "nodes": " ".join(_node_cells(root))
            if (root := usable_part(tree, tree.played_root, limits))
            else "",
        }

    records = list(map(tree_record, trees))
    editions = _editions(trees)
    # Pages for one game share a stored game, even after their trees are rebuilt.
    game = repr((trees[0].length, "".join(trees[0].alphabet.tiles()), trees[0].start))
    return {
        "id": hashlib.sha256(game.encode()).hexdigest()[:12],
        "editions": editions,
        "wordChoice": _word_choice(editions, trees),
        "sharePatterns": _share_patterns(),
        "originalLists": _original_lists(trees, avoid),
        "lists": list(lists),
        "trees": records,
    }


def _original_lists(trees: Sequence[Tree], avoid: Sequence[str]) -> Record | None:
    """Several boards are not the daily game, so a page of the daily trees plays them on these.

    To keep them small, each of the first tree's guesses has a digit: 2 for an answer, 1 for another guess.
    """
    names = {tree.name.removeprefix(UPDATED_PREFIX) for tree in trees}
    if names != set(DAILY_TREES) or not trees[0].lists.is_wordle:
        return None
    limits = read_limits(trees[0], None, avoid)
    model = model_for(load_tree(LISTS_TREE), False, limits)
    roles = {word: "2" if word in model.weights else "1" for word in model.guesses}
    return {
        "roles": "".join(
            roles.get(word, "0") for word in model_for(trees[0], True, limits).guesses
        ),
        "familiar": model.familiar,
        "avoided": [word for word in model.answers if word in model.avoided],
    }


def _share_patterns() -> Record:
    """So that what chats and share texts look like is written once."""
    return {
        "layouts": [row._asdict() for row in formats.LAYOUTS],
        "exports": [row._asdict() for row in formats.EXPORTS],
        "refusals": formats.REFUSALS,
        "stamp": formats.STAMP,
        "mayBeHeading": formats.MAY_BE_HEADING,
        "otherGame": formats.OTHER_GAME,
        "sample": messages.SAMPLE,
        "jsonStart": exports.JSON_START,
        "csvHeadings": exports.CSV_HEADINGS,
        "csvTop": exports.CSV_TOP,
        "zipped": {"text": chatfile.WHATSAPP_CHAT, "part": chatfile.SLACK_PART},
        "app": wordleapp.PATTERNS,
        "unknownUsers": wordleapp.UNKNOWN_USERS,
        "noRemark": shares.NO_REMARK,
        "quoted": shares.QUOTED,
        "madeByAPlayer": shares.MADE_BY_A_PLAYER,
        "part": shares.PART,
        "replacements": shares.REPLACEMENTS,
        "squareCode": shares.SQUARE_CODE,
        "squareNames": shares.SQUARE_NAMES,
        "months": shares.MONTHS,
        "firstDay": FIRST_DAY,
    }


def _node_cells(node: Node) -> Iterator[str]:
    """A tree in under half the room of its JSON. The page unpacks only the one that it plays.

    After each guess come its branches, its remaining answers and whether it can win, or a 0 for a leaf.

    >>> " ".join(_node_cells({"guess": "cat", "remaining": 2, "candidate": True, "next": {"BGG": {"guess": "bat"}}}))
    'cat 1,2,1 BGG bat 0'
    """
    yield node["guess"]
    yield f"{len(branches(node))},{remaining(node)},{can_win(node):d}" if "next" in node else "0"
    for pattern, child in branches(node).items():
        yield pattern
        yield from _node_cells(child)


def _alphabet_record(alphabet: Alphabet) -> Record:
    tiling = alphabet.tiling
    parts = map(chr, SYLLABLE_PARTS if tiling.unit == JAMO else ())
    tiles = zip(alphabet, alphabet.tiles(), strict=True)
    return {
        "letters": alphabet.letters,
        "tiling": {**tiling._asdict(), "jamo": {part: tiling.written(part)[0] for part in parts}},
        "standIns": [(symbol, tile) for symbol, tile in tiles if symbol != tile],
        "spellings": [(word, shown) for word, shown in alphabet.spellings.items() if word != shown],
    }


def _runs(words: Iterable[str], weights: Weights) -> list[tuple[int, int]]:
    """Each weight in turn, with how many words in a row have it."""
    return [
        (weight, len(list(run))) for weight, run in itertools.groupby(words, weights.__getitem__)
    ]


def _editions(trees: Sequence[Tree]) -> list[Record]:
    """What there is to choose from. A normal and a hard tree for one game share an edition and its switch."""
    editions: list[Record] = []
    for number, tree in enumerate(trees):
        side, other = ("normal", "hard") if tree.mode == "normal" else ("hard", "normal")
        for edition in editions:
            if side not in edition and _is_twin(tree, trees[edition[other]]):
                edition[side] = number
                break
        else:
            is_taken = any(edition["name"] == tree.name for edition in editions)
            editions.append({"name": tree.name + f" ({number + 1})" * is_taken, side: number})
    return editions


def _is_twin(one: Tree, other: Tree) -> bool:
    return _is_same_game(one, other) and _is_familiar(one) == _is_familiar(other)


def _is_same_game(one: Tree, other: Tree) -> bool:
    return (one.lists, one.start) == (other.lists, other.start)


def _is_familiar(tree: Tree) -> bool:
    return bool(tree.header.options.familiar)


def _word_choice(editions: Sequence[Record], trees: Sequence[Tree]) -> Record | None:
    """Two editions of one game, of which one keeps to familiar words, share a switch and no menu."""
    firsts = {
        each["name"]: trees[each["normal" if "normal" in each else "hard"]] for each in editions
    }
    names = {"everyday" if _is_familiar(tree) else "fewest": name for name, tree in firsts.items()}
    return names if len(names) == len(firsts) == 2 and _is_same_game(*firsts.values()) else None

"""Taking share texts out of a command's operands, be they pasted as one argument or as many."""

from collections.abc import Sequence

from player.chats.chat import read_chat
from player.chats.shares import is_impossible, latest_puzzle, without_shares
from player.errors import InputError, NoSolutionError
from player.game.notation import parse_pattern
from player.words.lists import Lists


def take_grids(texts: Sequence[str], lists: Lists) -> tuple[list[str], list[str]]:
    """The rows of the grids, and the operands that are other clues."""
    clues = [text for text in texts if _is_clue(text, lists)]
    pasted = " ".join(text for text in texts if text not in clues)
    shares = [share for share in read_chat(pasted).shares if share.rows]
    if not shares:
        return [], list(texts)
    shares = [share for share in shares if share.game] or shares  # a bare one may be of any game
    if latest_puzzle(shares) != shares:
        raise InputError("those grids are for different puzzles, which have different answers")
    for share in shares:
        for number, row in enumerate(share.rows, 1):
            if is_impossible(parse_pattern(row, lists.length)):
                raise NoSolutionError(f"no word can give row {number} of {share.label}, {row}")
    # What people wrote round a grid is no clue. An operand of its own is one, if perhaps mistyped.
    is_chat = any(share.player for share in shares)
    clues += [
        text
        for text in without_shares(pasted).split()
        if _is_clue(text, lists) or (text in texts and not is_chat)
    ]
    return [row for share in shares for row in share.rows], clues


def _is_clue(text: str, lists: Lists) -> bool:
    """Whether it is surely a row or a template. A game's own tiles may even be squares."""
    word, _, colours = text.rpartition(":")
    is_pair = len(text.split()) == 1 and colours and not colours.startswith("//")
    if is_pair and len(lists.alphabet.read(word)) == lists.length:
        return word.isalpha() or set(lists.alphabet.read(word)) <= set(lists.alphabet)
    is_word = len(lists.alphabet.read(text)) == lists.length
    return is_word and ("_" in text or (not text.isascii() and set(text) <= set(lists.alphabet)))

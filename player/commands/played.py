"""Reading a game from the command line, for both programs' `review`."""

from argparse import Namespace

from player.commands.console import Parser
from player.errors import InputError
from player.game.notation import parse_turn
from player.game.rules import Turn, feedback, is_win
from player.words.checks import check_guess, parse_guess
from player.words.clues import is_row, rows_and_words
from player.words.lists import Lists


def add_played_arguments(parser: Parser, are_needed: bool = True) -> None:
    count = "+" if are_needed else "*"
    parser.add_argument("played", nargs=count, metavar="GUESS", help="a word, or GUESS:PATTERN")
    parser.add_argument("--answer", metavar="WORD", help="default: the last guess")


def _rows(arguments: Namespace, lists: Lists) -> list[tuple[str, str | None]]:
    length, alphabet = lists.length, lists.alphabet
    texts = (text for operand in arguments.played for text in operand.split(","))
    return [
        parse_turn(row, length, alphabet) if is_row(row, lists) else (parse_guess(row, lists), None)
        for row in rows_and_words(texts, lists)
    ]


def played_rows(
    arguments: Namespace, lists: Lists, mode: str, anyway: bool
) -> tuple[list[Turn], str | None]:
    """As `played_game`, but rows that all have their colours need no answer."""
    rows = _rows(arguments, lists)
    turns = [(guess, pattern) for guess, pattern in rows if pattern]
    if arguments.answer or len(turns) < len(rows) or is_win(turns[-1][1]):
        return played_game(arguments, lists, mode, anyway)
    return turns, None


def played_game(
    arguments: Namespace, lists: Lists, mode: str, anyway: bool = False
) -> tuple[list[Turn], str]:
    """The turns and the answer, once it is sure that they can have happened."""
    alphabet, rows = lists.alphabet, _rows(arguments, lists)
    played = [guess for guess, _ in rows]
    answer = parse_guess(arguments.answer, lists) if arguments.answer else played[-1]
    check_guess(lists, "normal", [], answer, anyway)
    if answer in played[:-1]:
        raise InputError(f"the game was already won with {alphabet.spelt(answer)}")
    turns: list[Turn] = []
    for guess, pattern in rows:
        check_guess(lists, mode, turns, guess, anyway)
        turns.append((guess, feedback(guess, answer)))
        if pattern not in (None, turns[-1][1]):
            fault = alphabet.spelt(f"{guess}:{pattern} does not fit {answer}")
            raise InputError(f"{fault}; check it, or give --answer")
    return turns, answer

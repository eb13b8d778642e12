import contextlib
import datetime
from argparse import Namespace

from player.advice.nudges import LEVELS
from player.commands.console import Parser, positive, say
from player.commands.favourite import add_opener_option, favourite_opener
from player.commands.options import add_tree_options, chosen_tree, walk_for
from player.commands.screen import (
    ask,
    bold,
    show,
    show_board,
    show_keyboard,
    show_review,
    show_wrapped,
)
from player.commands.sentences import ended
from player.commands.typed import read_command
from player.errors import InputError, OffTreeError, WordleError
from player.game.rules import USUAL_ATTEMPTS
from player.record import journal
from player.record.entries import Entry
from player.referee import Game
from player.tree import MAX_DEPTH, Tree
from player.walk import Walk, play_out, with_rules

EXAMPLES = (
    "wordle-player play --seed 7 --hard",
    "wordle-player play --adversarial",
    "wordle-player play --boards 4",
)
HELP = """Guess the {}-letter word. [A] is in its place, (A) is elsewhere.
Type /nudge for a little help, ? for a hint, /quit to give up."""
COMMANDS = ("?", "hint", "nudge", "help", "quit")


def add_arguments(parser: Parser) -> None:
    add_tree_options(parser, for_people=True)
    add_opener_option(parser)
    answer = parser.add_mutually_exclusive_group()
    answer.add_argument(
        "--answer",
        metavar="WORD",
        help="the answer, or one for each board with commas between (default: random)",
    )
    answer.add_argument("--seed", help="draw the same answer as others who use this seed")
    answer.add_argument(
        "--adversarial", action="store_true", help="put the answer off for as long as possible"
    )
    parser.add_argument(
        "--attempts", type=positive, metavar="N", help="default: 6; no limit if adversarial"
    )


def run(arguments: Namespace) -> None:
    if arguments.boards:
        from player.commands.boards import play

        play.run(arguments)
        return
    tree = chosen_tree(arguments, arguments.tree)
    attempts = arguments.attempts or (None if arguments.adversarial else USUAL_ATTEMPTS)
    tree = with_rules(tree, arguments.hard, min(attempts or MAX_DEPTH, MAX_DEPTH))
    if tree.start:
        raise InputError(
            f"{tree.name} starts in mid-game, so it cannot be played from the beginning"
        )
    game = Game(
        arguments.answer,
        seed=arguments.seed,
        adversarial=arguments.adversarial,
        hard=tree.mode != "normal",
        attempts=attempts,
        tree=tree,
    )
    favourite = favourite_opener(arguments, tree.lists)
    show(HELP.format(tree.length))
    walk, nudged = walk_for(tree, arguments), 0
    while not game.over:
        line = ask(f"{len(game.turns) + 1}{f'/{game.attempts}' if game.attempts else ''}> ")
        if line is None:
            return
        try:
            command, _ = read_command(line, COMMANDS, tree.lists) or (None, None)
            if command == "quit":
                break
            if command == "nudge":
                nudged = min(nudged + 1, max(LEVELS))
                show_wrapped(_caught_up(walk, game).nudge(nudged))
            elif command in ("hint", "?"):
                _caught_up(walk, game)
                hint = favourite if favourite and not game.turns else walk.guess
                show("Hint:", bold(hint), f"(possible answers: {walk.remaining:,})")
            elif command == "help":
                show(HELP.format(tree.length))
            elif line:
                _play(game, tree, line)
                nudged = 0
        except WordleError as error:
            show(f"{ended(error)} That cost no turn.")
    _show_ending(game, walk)


def _caught_up(walk: Walk, game: Game) -> Walk:
    for guess, pattern in game.turns[len(walk.turns) :]:
        walk.play(pattern, guess)
    return walk


def _play(game: Game, tree: Tree, word: str) -> None:
    game.guess(word)
    show("")
    show_board(game.turns, tree.alphabet)
    show("")
    if not game.over:
        show_keyboard(game.keyboard(), tree.alphabet)


def _show_ending(game: Game, walk: Walk) -> None:
    tree, today = walk.tree, datetime.date.today()
    if not game.won:
        show(f"The answer was {game.answer}.")
    if game.over:
        show(game.share())
    with contextlib.suppress(OffTreeError):
        if game.turns:
            reviewed = _caught_up(walk, game).recap(game.answer, date=today)
            show_review(reviewed)
            if game.over and game.attempts and journal.is_saving():
                _save(journal.entry_for(reviewed, tree, today)._replace(practice=True))
            return
    line = play_out(walk, game.answer)
    show(f"\nThe hints take {len(line)}:")
    show_board(line, tree.alphabet)


def _save(entry: Entry) -> None:
    try:
        journal.save(entry, say)
    except WordleError as error:
        say(f"Not saved: {error}")

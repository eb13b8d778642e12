"""Playing a game of several boards in the terminal."""

import random
from argparse import Namespace

from player.boards import play_out
from player.commands.boards.batch import boards_for
from player.commands.boards.drawing import show_boards
from player.commands.screen import ask, bold, show
from player.commands.sentences import ended
from player.commands.typed import read_command
from player.errors import InputError, WordleError
from player.game.notation import counted
from player.referee import Game, lists_to_play
from player.tree import Tree

HELP = """Find {} words with the same guesses. [A] is in its place, (A) is elsewhere.
Type ? for a hint, /quit to give up."""
COMMANDS = ("?", "hint", "help", "quit")


def run(arguments: Namespace) -> None:
    boards = boards_for(arguments, arguments.tree)
    tree = boards.tree
    games = [Game(answer, attempts=None, tree=tree) for answer in _answers(arguments, tree)]
    attempts = boards.attempts = arguments.attempts or boards.attempts
    show(HELP.format(boards.count))
    while not boards.solved and len(boards.turns) < attempts:
        line = ask(f"{len(boards.turns) + 1}/{attempts}> ")
        if line is None:
            return
        try:
            command, _ = read_command(line, COMMANDS, tree.lists) or (None, None)
            if command == "quit":
                break
            if command == "help":
                show(HELP.format(boards.count))
            elif command:
                show("Hint:", bold(boards.guess))
            elif line:
                boards.play([game.guess(line) for game in games if not game.won], line)
                show_boards(boards, with_words=False)
        except WordleError as error:
            show(f"{ended(error)} That cost no turn.")
    answers = [game.answer for game in games]
    won = f"You won in {len(boards.turns)}."
    show(f"\n{won if boards.solved else 'The answers were ' + ' '.join(answers) + '.'}")
    _, hinted = play_out(boards, answers)
    show(f"The hints take {len(hinted)}: {' '.join(hinted)}")


def _answers(arguments: Namespace, tree: Tree) -> list[str]:
    count = arguments.boards
    if arguments.answer is None:
        choices = lists_to_play(tree).answers
        if count > len(choices):
            raise InputError(f"{count} boards need more than {counted(len(choices), 'answer')}")
        return random.Random(arguments.seed).sample(choices, count)
    answers: list[str] = arguments.answer.split(",")
    if len(answers) != count:
        raise InputError(f"--answer needs {count} words with commas between, one for each board")
    return answers

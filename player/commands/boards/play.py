"""Playing a game of several boards in the terminal."""

import random
from argparse import Namespace

from player.boards import Boards, play_out
from player.commands.boards.batch import boards_for
from player.commands.boards.drawing import show_boards
from player.commands.prompt import Dialogue, converse
from player.commands.screen import bold, show, show_wrapped
from player.errors import InputError
from player.game.notation import counted
from player.referee import Game, lists_to_play
from player.treefile.tree import Tree

INTRODUCTION = """Find {} words with the same guesses. [A] is in its place, (A) is elsewhere.
Type ? for a hint, /quit to give up."""


def run(arguments: Namespace) -> None:
    boards = boards_for(arguments, arguments.tree)
    tree = boards.tree
    games = [Game(answer, attempts=None, tree=tree) for answer in _answers(arguments, tree)]
    boards.attempts = arguments.attempts or boards.attempts
    dialogue = _dialogue(boards, games)
    dialogue.show_help()
    if not converse(dialogue):
        return
    answers = [game.answer for game in games]
    won = f"You won in {len(boards.turns)}."
    show(f"\n{won if boards.solved else 'The answers were ' + ' '.join(answers) + '.'}")
    _, hinted = play_out(boards, answers)
    show(f"The hints take {len(hinted)}: {' '.join(hinted)}")


def _dialogue(boards: Boards, games: list[Game]) -> Dialogue:
    def prompt() -> str | None:
        is_over = boards.solved or len(boards.turns) >= boards.attempts
        return None if is_over else f"{len(boards.turns) + 1}/{boards.attempts}> "

    def enter(line: str) -> None:
        if line:
            boards.play([game.guess(line) for game in games if not game.won], line)
            show_boards(boards, with_words=False)

    def show_hint() -> None:
        show("Hint:", bold(boards.guess))
        show_wrapped(boards.why)

    lists, introduction = boards.tree.lists, INTRODUCTION.format(boards.count)
    return Dialogue(lists, introduction, prompt, enter, {"hint": show_hint}, is_assistant=False)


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

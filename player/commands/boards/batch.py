"""`hint` and `solve` for several boards."""

import itertools
from argparse import Namespace

from player.boards import HIDDEN, LISTS_TREE, Boards, play_out
from player.commands.console import print_json, printable, say
from player.commands.options import chosen_tree, words_to_avoid
from player.commands.typed import is_allowed
from player.errors import InputError
from player.game.notation import is_mostly_colours
from player.words.lists import Lists

ONE_BOARD_ONLY = (
    "hard",
    "opener",
    "anyway",
    "lookup_only",
    "top",
    "tried",
    "likeliest",
    "nudge",
    "adversarial",
)


def boards_for(arguments: Namespace, tree_name: str | None) -> Boards:
    for option in ONE_BOARD_ONLY:
        if getattr(arguments, option, None):
            flag = {"tried": "try"}.get(option, option.replace("_", "-"))
            raise InputError(f"--{flag} does not apply to several boards")
    if getattr(arguments, "template", None):
        raise InputError("a template does not apply to several boards")
    tree = chosen_tree(arguments, tree_name or LISTS_TREE)
    familiar = arguments.familiar or not (tree_name or arguments.fewest)
    return Boards(arguments.boards, tree, avoid=words_to_avoid(arguments, tree), familiar=familiar)


def hint(arguments: Namespace) -> None:
    boards = boards_for(arguments, arguments.tree)
    for number, row in enumerate(_rows(arguments.turns, boards.tree.lists), 1):
        guess, colon, patterns = row.rpartition(":")
        if not colon:
            raise InputError(f"{row!r} is not GUESS:PATTERN,PATTERN,..., such as crane:BYBBG,GBBBB")
        try:
            boards.play(patterns.split(","), guess)
        except InputError as error:
            raise InputError(f"row {number}: {error}") from None
    if arguments.json:
        turn = len(boards.turns) + (not boards.solved)
        print_json(
            {
                "guess": boards.guess,
                "remaining": boards.remaining,
                "solved": boards.solved,
                "turn": turn,
                "why": boards.why,
            }
        )
        return
    print(boards.guess, flush=True)
    counts = ", ".join(
        "hidden" if board in boards.hidden else f"{count:,}" if count else "solved"
        for board, count in enumerate(boards.remaining)
    )
    say(f"solved in {len(boards.turns)}" if boards.solved else f"possible answers: {counts}")
    if not boards.solved:
        say(boards.why)
    if len(boards.turns) >= boards.attempts and not boards.solved:
        say(f"all {boards.attempts} guesses have been used")


def _rows(operands: list[str], lists: Lists) -> list[str]:
    """As GUESS:PATTERN,PATTERN, though written as `assist` takes them: `crane BYBBG GBBBB`."""
    rows: list[str] = []
    for text in operands:
        are_colours = ":" not in text and is_mostly_colours(
            text.replace(",", "").replace(HIDDEN, "B")
        )
        if rows and are_colours and ":" not in rows[-1]:
            rows[-1] += f":{text}"
        elif rows and are_colours and not is_allowed(text, lists):
            rows[-1] = f"{rows[-1].removesuffix(',')},{text}"
        else:
            rows.append(text)
    return rows


def solve(arguments: Namespace) -> None:
    count = arguments.boards
    answers = [word for text in arguments.answers for word in text.split(",")]
    if len(answers) % count:
        raise InputError(f"each game needs {count} answers, but there are {len(answers)} in all")
    players = [boards_for(arguments, name) for name in arguments.tree or [None]]
    for start, boards in itertools.product(range(0, len(answers), count), players):
        words, guesses = play_out(boards, answers[start : start + count])
        if arguments.json:
            print_json({"answers": words, "guesses": guesses})
        else:
            label = f"{printable(boards.tree.name)}  " if len(players) > 1 else ""
            print(f"{label}{' '.join(words)} in {len(guesses)}: {' '.join(guesses)}")

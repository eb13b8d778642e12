from argparse import Namespace

from player.commands.console import Parser, print_json, printable
from player.commands.options import add_tree_options, chosen_tree, walk_for
from player.walk import play_out

EXAMPLES = (
    "wordle-player solve whiff nymph",
    "wordle-player solve --tree optimal --tree entropy --tree greedy mummy",
    "wordle-player solve --boards 2 whiff nymph",
)


def add_arguments(parser: Parser) -> None:
    add_tree_options(parser, several=True)
    parser.add_argument("--json", action="store_true", help="print a JSON object for each game")
    parser.add_argument("answers", nargs="+", metavar="ANSWER")


def run(arguments: Namespace) -> None:
    if arguments.boards:
        from player.commands.boards import batch

        batch.solve(arguments)
        return
    names = arguments.tree or [None]
    trees = [chosen_tree(arguments, name) for name in names]
    walks = [walk_for(tree, arguments) for tree in trees]
    width = max(len(tree.name) for tree in trees)
    for answer in arguments.answers:
        for tree, walk in zip(trees, walks, strict=True):
            turns = play_out(walk, answer)
            guesses, patterns = zip(*turns, strict=True)
            if arguments.json:
                print_json(
                    {
                        "answer": guesses[-1],
                        "guesses": guesses,
                        "patterns": patterns,
                        "tree": tree.name,
                    }
                )
            else:
                label = f"{printable(tree.name):{width}}  " if len(trees) > 1 else ""
                print(f"{label}{guesses[-1]} in {len(guesses)}: {' '.join(guesses)}")

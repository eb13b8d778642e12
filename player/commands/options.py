"""The flags that several commands share."""

import contextlib
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from player.commands.console import Parser, add_column_option, positive, say
from player.commands.sentences import ended, say_if_widened
from player.errors import InputError, UnknownWordError
from player.game.rules import ANY_LETTER
from player.treefile.catalog import choose_tree
from player.treefile.tree import Tree
from player.walk import Walk, with_rules


def add_tree_options(parser: Parser, several: bool = False, gives_hints: bool = True) -> None:
    action, more = ("append", "; repeat it to set trees side by side") if several else ("store", "")
    parser.add_argument(
        "--tree",
        action=action,
        metavar="NAME|FILE",
        help=f"a shipped or saved tree, or a tree file (default: everyday, or your update of it){more}",
    )
    parser.add_argument(
        "--hard", action="store_true", help="hard mode (default tree: everyday-hard)"
    )
    words = parser.add_mutually_exclusive_group()
    words.add_argument(
        "--familiar", action="store_true", help="keep to familiar words, even with --tree"
    )
    words.add_argument(
        "--fewest", action="store_true", help="the fewest guesses, in any words (tree: daily)"
    )
    parser.add_argument(
        "--avoid",
        type=Path,
        metavar="FILE",
        help="words to suggest only if nothing else can be the answer",
    )
    add_column_option(parser)
    if gives_hints:
        parser.add_argument(
            "--boards",
            type=positive,
            metavar="N",
            help="play N boards at once: Dordle 2, Quordle 4, Octordle 8",
        )
        parser.add_argument(
            "--lookup-only", action="store_true", help="stop when the game leaves the tree"
        )


def chosen_tree(arguments: Namespace, name: str | None) -> Tree:
    tree = choose_tree(name, arguments.hard, not arguments.fewest)
    if arguments.fewest and tree.header.options.familiar:
        raise InputError(f"{tree.name} keeps to familiar words: for --fewest, leave --tree out")
    return with_rules(tree, arguments.hard)


def add_anyway_option(parser: Parser) -> None:
    parser.add_argument(
        "--anyway",
        action="store_true",
        help="play words that our list lacks, if your game took them",
    )


@contextlib.contextmanager
def offering_anyway(remedy: str = "--anyway") -> Iterator[None]:
    """Adds the way to insist to the refusal of an unknown word."""
    try:
        yield
    except UnknownWordError as error:
        raise UnknownWordError(
            f"{ended(error)} If your game took it, {remedy} plays it anyway"
        ) from None


def add_nudge_option(parser: Parser) -> None:
    parser.add_argument(
        "--nudge",
        type=int,
        choices=(1, 2, 3),
        help="describe the likely answers, and show no word: 1 is vague, 3 pointed",
    )


def words_to_avoid(arguments: Namespace, tree: Tree) -> list[str]:
    if not arguments.avoid:
        if arguments.column:
            raise InputError("--column needs --avoid FILE")
        return []
    from player.readers.reading import Reading  # a plain hint reads no list
    from player.readers.wordfile import read_avoided

    reading = Reading(say, ["avoid"], arguments.column)
    words = read_avoided(arguments.avoid, tree.lists, reading.of("avoid"))
    reading.check_all_used()
    if set(map(tree.alphabet.read, words)).isdisjoint(tree.lists.allowed):
        say(f"{arguments.avoid}: it holds no word of this game, so nothing is avoided")
    return words


def take_template(texts: list[str], tree: Tree) -> tuple[str | None, list[str]]:
    """The template among some operands, if there is one, and the others."""
    templates = [text for text in texts if _is_template(text, tree)]
    if len(templates) > 1:
        raise InputError(f"give one template, not both {templates[0]} and {templates[1]}")
    return next(iter(templates), None), [text for text in texts if text not in templates]


def _is_template(text: str, tree: Tree) -> bool:
    """It needs a blank, so that a word whose colours were forgotten is not taken for one."""
    if ":" in text and (":" not in tree.alphabet or len(text) > 2 * tree.length):
        return False
    return any(blank in text and blank not in tree.alphabet for blank in ANY_LETTER)


def walk_for(tree: Tree, arguments: Namespace, template: str | None = None) -> Walk:
    return Walk(
        tree,
        lookup_only=getattr(arguments, "lookup_only", False),
        report=say_if_widened,
        template=template,
        avoid=words_to_avoid(arguments, tree),
        familiar=arguments.familiar,
    )

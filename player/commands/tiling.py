"""The flags that say what a tile is, for both programs."""

from argparse import Namespace

from player.commands.console import Parser
from player.errors import InputError
from player.game.tiles import GRAPHEMES, JAMO, LETTERS, PLAIN, Tiling, make_tiling


def add_tiling_options(parser: Parser) -> None:
    group = parser.add_argument_group("other languages, with --answers")
    group.add_argument(
        "--fold-accents", action="store_true", help="show accents, but ignore them in colouring"
    )
    group.add_argument(
        "--keep",
        default="",
        metavar="LETTERS",
        help="letters that keep their accent even so, such as ñ",
    )
    group.add_argument(
        "--same",
        action="append",
        default=[],
        metavar="LETTERS",
        help="letters that count as one; repeatable",
    )
    group.add_argument(
        "--tiles", choices=(GRAPHEMES, JAMO), help="a tile for each grapheme, or each Korean jamo"
    )
    group.add_argument(
        "--digraph",
        action="append",
        default=[],
        metavar="LETTERS",
        help="letters that share a tile; repeatable",
    )


def tiling_from(arguments: Namespace) -> Tiling:
    tiling = make_tiling(
        arguments.tiles or LETTERS,
        arguments.fold_accents,
        arguments.keep,
        arguments.digraph,
        arguments.same,
    )
    if tiling != PLAIN and not arguments.answers:
        raise InputError(
            "the options for tiles and accents need --answers FILE; a tree records its own"
        )
    return tiling

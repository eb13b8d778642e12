import logging
import zlib
from argparse import Namespace
from pathlib import Path

from player.commands.console import Parser
from player.files import check_writable, write_atomically
from player.outputs import Kind, check_replaceable
from player.treefile.catalog import load_tree
from treebuilder.certificate.scope import check_covered
from treebuilder.commands.options import add_work_options
from treebuilder.commands.verify import optimal_for
from treebuilder.running.compiler import require_numba
from treebuilder.running.logs import start_logging
from treebuilder.verify import verify

EXAMPLES = ("wordle-builder certify optimal --out salet.cert.gz",)
GZIP_WBITS = 31  # tells zlib to expect gzip's header

log = logging.getLogger(__name__)


def add_arguments(parser: Parser) -> None:
    parser.add_argument("tree", metavar="TREE", help="a tree file or name")
    parser.add_argument(
        "--out", type=Path, required=True, metavar="FILE", help="where to write the certificate"
    )
    parser.add_argument(
        "--all-openers",
        action="store_true",
        help="though the tree was given its opener, show that no other is better",
    )
    add_work_options(parser)


def run(arguments: Namespace) -> None:
    start_logging(arguments.quiet, arguments.verbose)
    tree = load_tree(arguments.tree)
    kind = Kind("not a certificate", _is_certificate)
    check_replaceable(arguments.out, kind, [Path(tree.source)])
    check_writable(arguments.out)
    check_covered(tree)
    verify(tree)

    # Loading numba is slow, so bad input is refused first.
    require_numba()
    from treebuilder.certificate.checker import NotShownError
    from treebuilder.certificate.estimate import with_estimate
    from treebuilder.certificate.prover import TooLargeError
    from treebuilder.certificate.spread import spread
    from treebuilder.certificate.writer import certificate_for

    opener = () if arguments.all_openers else tree.header.options.opener
    # With no opener there is one goal, whose tasks are alike.
    proving = spread("proving", tree, arguments.jobs, is_even=not opener)
    try:
        content = certificate_for(tree, opener, with_estimate(proving, tree, arguments.jobs))
    except (NotShownError, TooLargeError) as error:
        raise type(error)(f"{tree.source}: {tree.alphabet.spelt(str(error))}") from None
    write_atomically(arguments.out, content)
    log.info(
        "wrote %s, %s bytes: that %s is %s; `verify --certificate` checks it",
        arguments.out,
        f"{len(content):,}",
        tree.name,
        optimal_for(tree, opener),
    )


def _is_certificate(content: bytes) -> bool:
    """By its start alone, as it may be cut short or of any version. The reader would load numba."""
    name = b"wordle-certificate "
    try:
        return zlib.decompressobj(wbits=GZIP_WBITS).decompress(content, len(name)) == name
    except zlib.error:
        return False

"""Reading a certificate: gzipped lines of text, a header and then parts that each stand alone."""

import gzip
import math
import re
import zlib
from collections.abc import Callable, Iterator
from typing import BinaryIO, NamedTuple

from player.errors import InputError
from player.treefile.tree import Tree
from player.words.lists import digest
from treebuilder.certificate.game import CheckerPosition

PLAIN_START, WEIGHTED_START = "wordle-certificate 1", "wordle-certificate 2"
# The lines of the header, after each first line.
HEADERS = {
    PLAIN_START: ["answers", "guesses", "mode", "max-depth", "from", "opener"],
    WEIGHTED_START: ["answers", "guesses", "weights", "mode", "max-depth", "from", "opener"],
}
# Parts are read one at a time, so these limits bound the memory that any file can make us use.
MOST_BYTES_IN_A_LINE = 10_000
MOST_LINES_IN_A_PART = 1_000_000  # of each kind
MOST_ITEMS_IN_A_PART = 20_000_000  # the `items` of its claims' positions, summed

REFUTE = re.compile(r"refute (\S{1,100})")
CLAIM = re.compile(r"claim ([0-9]{1,9}) (\S{1,100}) (\S{1,100}) ([0-9]{1,15}|inf)")


class Part(NamedTuple):
    patterns: tuple[str, ...]  # those that the opener showed, which name a goal
    refuted: list[str]  # guesses that do no better there than the tree does
    claims: list[tuple[int, str, str, float]]  # parent, guess, answer, bound


def items(position: CheckerPosition) -> int:
    return len(position.candidates) + len(position.required) + len(position.forbidden)


def header_for(tree: Tree, opener: tuple[str, ...]) -> list[str]:
    """Only a label, to explain a mismatch: every claim is checked against the tree's own game."""

    def spelt(word: str) -> str:
        return tree.alphabet.spellings.get(word, word)

    answers = tuple(sorted(map(spelt, tree.lists.answers)))
    guesses = tuple(sorted(map(spelt, tree.lists.guesses)))
    weights = {spelt(word): weight for word, weight in (tree.weights or {}).items()}
    weighed = tuple(f"{word} {weights[word]}" for word in sorted(weights))
    return [
        f"answers {len(answers)} {digest(answers)}",
        f"guesses {len(guesses)} {digest(guesses)}",
        *([f"weights {sum(weights.values())} {digest(weighed)}"] if weights else []),
        f"mode {tree.mode}",
        f"max-depth {tree.max_depth or 'none'}",
        " ".join(["from", *(f"{spelt(guess)}:{pattern}" for guess, pattern in tree.start)]),
        " ".join(["opener", *map(spelt, opener)]),
    ]


def mismatch(header: list[str], wanted: list[str]) -> str | None:
    """Why a certificate's header is not the one that a tree needs."""
    if len(header) > len(wanted):
        return "it is for a weighted total, and the tree has no weights"
    if len(header) < len(wanted):
        return "it is for a plain total, and the tree is weighted"
    for theirs, ours in zip(header, wanted, strict=True):
        if theirs != ours:
            ours = "all openers" if ours == "opener" else ours
            return f"it is for {theirs[:80]!r}, and the tree is for {ours!r}"
    return None


def read(file: BinaryIO, tree: Tree) -> tuple[list[str], Iterator[Part]]:
    """The header, and the parts one at a time.

    The file spells words as the tree's file does. In the parts, as in a tree in memory, they have one
    symbol for each tile.
    """
    lines = _lines(file)
    first = next(lines, "")
    if first not in HEADERS:
        newer = re.fullmatch(r"wordle-certificate ([3-9]|[1-9][0-9]{1,8})", first)
        raise InputError(
            f"format version {newer[1]} is newer than this release reads; upgrade wordle-trees"
            if newer
            else "not a certificate"
        )
    names = HEADERS[first]
    header = [next(lines, "") for _ in names]
    if [line.split(" ")[0] for line in header] != names:
        raise InputError("damaged certificate: its header is incomplete")
    symbols = {spelling: word for word, spelling in tree.alphabet.spellings.items()}
    return header, _parts(lines, lambda spelling: symbols.get(spelling, spelling))


def _parts(lines: Iterator[str], word: Callable[[str], str]) -> Iterator[Part]:
    part = None
    for line in lines:
        if part and (claim := CLAIM.fullmatch(line)) and int(claim[1]) <= len(part.claims):
            bound = math.inf if claim[4] == "inf" else int(claim[4])
            part.claims.append((int(claim[1]), word(claim[2]), word(claim[3]), bound))
        elif part and (refute := REFUTE.fullmatch(line)):
            part.refuted.append(word(refute[1]))
        elif line == "end" or line.split(" ")[0] == "part":
            yield from [part] if part else []
            if line == "end" and next(lines, None) is None:  # reading on also tests gzip's checksum
                return
            if line == "end":
                raise InputError("damaged certificate: it goes on after its end")
            part = Part(tuple(line.split(" ")[1:]), [], [])
        else:
            what = "rests on no earlier claim" if part and claim else "cannot be read"
            raise InputError(f"damaged certificate: the line {line[:80]!r} {what}")
        if max(len(part.claims), len(part.refuted)) > MOST_LINES_IN_A_PART:
            raise InputError("damaged certificate: a part has too many lines")
    raise InputError("damaged certificate: it is cut short")


def _lines(file: BinaryIO) -> Iterator[str]:
    file.seek(0)
    try:
        with gzip.open(file) as text:
            while line := text.readline(MOST_BYTES_IN_A_LINE):
                if not line.endswith(b"\n"):
                    raise InputError("damaged certificate: a line is cut short, or too long")
                yield line[:-1].decode()
    except (gzip.BadGzipFile, EOFError, zlib.error, UnicodeDecodeError) as error:
        raise InputError(f"not a certificate, or a cut or damaged one: {error}") from error

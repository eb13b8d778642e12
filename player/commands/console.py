"""What both commands share: how they parse arguments, speak, and end."""

import argparse
import contextlib
import importlib
import io
import itertools
import keyword
import os
import sys
from collections.abc import Callable, Collection, Mapping
from typing import Any, NoReturn

import orjson

from player.errors import WordleError

UNUSABLE = 2  # the exit status for input that cannot be used
INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports SIGINT and SIGPIPE
CONTROLS = frozenset(map(chr, [*range(0x20), *range(0x7F, 0xA0)])) - {"\n"}


class UsageError(SystemExit):
    """Ends a command whose arguments make no sense, once the user has been told."""

    def __init__(self, message: str) -> None:
        super().__init__(UNUSABLE)
        self.message = message


class Parser(argparse.ArgumentParser):
    """Reports a mistake in one line. Flags cannot be abbreviated, so new ones break no script."""

    def __init__(self, **options: Any) -> None:
        super().__init__(
            formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False, **options
        )

    def error(self, message: str) -> NoReturn:
        say(f"{self.prog}: {message} (see --help)")
        raise UsageError(message)


class ShowVersion(argparse.Action):
    """argparse's own action needs the version at once, and finding it would slow every hint."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(parser.prog, version("wordle-trees"))
        parser.exit()


def add_commands(
    parser: Parser, package: str, summaries: Mapping[str, str], chosen: Collection[str]
) -> None:
    """Each command is a module with `EXAMPLES`, `add_arguments(parser)` and `run(arguments)`.

    Only the chosen ones are imported, so that no command waits for another's libraries.
    """
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in summaries.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name in chosen:
            module = importlib.import_module(f"{package}.{name}{'_' * keyword.iskeyword(name)}")
            command.epilog = "examples:\n" + "".join(f"  {line}\n" for line in module.EXAMPLES)
            command.set_defaults(run=module.run)
            module.add_arguments(command)


def add_column_option(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--column",
        action="append",
        default=[],
        metavar="NAME",
        help="the heading or number of the column to read in a table; "
        "for one of several files, write as in weights=NAME; repeatable",
    )


def positive(text: str) -> int:
    if not (text.isascii() and text.isdigit() and 0 < int(text) < 10**9):
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive whole number")
    return int(text)


def say(message: str) -> None:
    """Progress and messages go to standard error, so that results can be piped."""
    print(printable(message), file=sys.stderr, flush=True)


def printable(text: str) -> str:
    r"""With what could steer a terminal spelled out, since a file's name may hold anything.

    >>> print(printable("a\x1b[2Jb"))
    a\x1b[2Jb
    """
    return "".join(ascii(symbol)[1:-1] if symbol in CONTROLS else symbol for symbol in text)


def print_json(value: object) -> None:
    print(orjson.dumps(value).decode())


def run(make_parser: Callable[[Collection[str]], Parser], argv: list[str]) -> int:
    """Run the chosen command and return its exit status."""
    _prepare_streams()
    try:
        parser = make_parser(argv[:1])
    except KeyboardInterrupt:  # while the command's libraries load
        return INTERRUPTED
    try:
        arguments = parser.parse_args(argv)
        status: int | None = arguments.run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        say("")
        return INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return PIPE_CLOSED
    except UsageError as error:
        _print_error(argv, error.message, UNUSABLE)
        return UNUSABLE
    except WordleError as error:
        return _fail(parser, argv, str(error), error.status)
    except OSError as error:
        _fail(parser, argv, f"{error.filename or 'input or output'}: {error.strerror}", UNUSABLE)
        _discard_output()
        return UNUSABLE
    except MemoryError as error:
        return _fail(parser, argv, f"out of memory. {error}", UNUSABLE)
    return status or 0


def _fail(parser: Parser, argv: list[str], message: str, status: int) -> int:
    say(f"{parser.prog}: {message}")
    _print_error(argv, message, status)
    return status


def _print_error(argv: list[str], message: str, status: int) -> None:
    """A program that asks for JSON gets an error as JSON too, even one in its other arguments."""
    flags = list(itertools.takewhile("--".__ne__, argv))
    if {"--json", "--format=json"} & {*flags} or ("--format", "json") in itertools.pairwise(flags):
        with contextlib.suppress(OSError):  # the error may be that nothing can be printed
            # A file's name may hold bytes that are no text.
            print_json({"error": message.encode(errors="replace").decode(), "status": status})
            sys.stdout.flush()


def _prepare_streams() -> None:
    """Closed input is empty, and messages to a closed stream vanish, but a result must not."""
    stand_ins = {
        "stdin": (os.O_RDONLY, "r"),
        "stdout": (os.O_RDONLY, "w"),
        "stderr": (os.O_WRONLY, "w"),
    }
    for name, (access, mode) in stand_ins.items():
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, access), mode))
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def _discard_output() -> None:
    """Python flushes standard output as it exits, which would fail a second time."""
    with contextlib.suppress(OSError):
        sys.stdout.flush()
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

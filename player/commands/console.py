"""What both commands share: how they parse arguments, speak, and end."""

import argparse
import contextlib
import importlib
import io
import keyword
import os
import sys
from collections.abc import Callable, Collection, Mapping
from typing import Any, NoReturn

import orjson

from player.errors import WordleError

INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports SIGINT and SIGPIPE


class Parser(argparse.ArgumentParser):
    """Reports a mistake in one line. Flags cannot be abbreviated, so new ones break no script."""

    def __init__(self, **options: Any) -> None:
        super().__init__(
            formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False, **options
        )

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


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


def positive(text: str) -> int:
    if not (text.isascii() and text.isdigit() and 0 < int(text) < 10**9):
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive whole number")
    return int(text)


def say(message: str) -> None:
    """Progress and messages go to standard error, so that results can be piped."""
    print(message, file=sys.stderr, flush=True)


def print_json(value: object) -> None:
    print(orjson.dumps(value).decode())


def run(make_parser: Callable[[Collection[str]], Parser], argv: list[str]) -> int:
    """Run the chosen command and return its exit status."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        parser = make_parser(argv[:1])
        arguments = parser.parse_args(argv)
        status: int | None = arguments.run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        say("")
        return INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return PIPE_CLOSED
    except WordleError as error:
        say(f"{parser.prog}: {error}")
        return error.status
    except OSError as error:
        say(f"{parser.prog}: {error.filename or 'input or output'}: {error.strerror}")
        _discard_output()
        return 2
    except MemoryError as error:
        say(f"{parser.prog}: out of memory. {error}")
        return 2
    return status or 0


def _discard_output() -> None:
    """Python flushes standard output as it exits, which would fail a second time."""
    with contextlib.suppress(OSError):
        sys.stdout.flush()
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

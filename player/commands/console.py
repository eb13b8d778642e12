"""What both commands share: how they parse arguments, speak, and end."""

import argparse
import contextlib
import importlib
import io
import os
import sys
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


def add_command(commands: Any, module: str, summary: str, *examples: str) -> Parser:
    """A subcommand that is run by `run(arguments)` in a module, imported only when it is chosen."""
    name = module.rpartition(".")[2].rstrip("_")
    epilog = "examples:\n" + "".join(f"  {example}\n" for example in examples)
    parser: Parser = commands.add_parser(name, help=summary, description=summary, epilog=epilog)
    parser.set_defaults(module=module)
    return parser


def positive(text: str) -> int:
    if not (text.isascii() and text.isdigit() and 0 < int(text) < 10**9):
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive whole number")
    return int(text)


def say(message: str) -> None:
    """Progress and messages go to standard error, so that results can be piped."""
    print(message, file=sys.stderr, flush=True)


def print_json(value: object) -> None:
    print(orjson.dumps(value).decode())


def run(parser: Parser, argv: list[str]) -> int:
    """Run the chosen command and return its exit status."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        arguments = parser.parse_args(argv)
        status: int | None = importlib.import_module(arguments.module).run(arguments)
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

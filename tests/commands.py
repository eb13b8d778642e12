"""Running the two commands: in this process, which is quick, or in a process of their own."""

import contextlib
import functools
import gc
import importlib
import logging
import os
import subprocess
import sys
import tempfile
import threading
import warnings
from unittest import mock

from player.commands.console import INTERRUPTED
from player.treefile import tree
from player.treefile.catalog import shipped_folder

PACKAGES = {"builder": "treebuilder", "player": "player"}
STREAMS = {"stdin": "r", "stdout": "w", "stderr": "w"}  # in the order of their descriptors

# The caches of these modules hold only shipped data, which no command changes, and tables that follow
# from a tree or a list alone. Plans are not among them: each command makes its own.
CONSTANT_CACHES = {
    *(f"player.words.{name}" for name in ("lists", "vocabulary", "weights")),
    *(f"player.advice.{name}" for name in ("claims", "guesses", "likely", "model", "scores")),
}
SHIPPED, _parse_tree = str(shipped_folder()), tree.parse_tree
_parse_shipped_tree = functools.lru_cache(6)(_parse_tree)


def command(program, *arguments):
    return [sys.executable, "-m", PACKAGES[program], *map(str, arguments)]


def run_process(program, *arguments, status=0, env=None, **options):
    """For tests in which the process is the point: its limits, imports, hash seed or start method."""
    result = subprocess.run(
        command(program, *arguments),
        capture_output=True,
        encoding="utf-8",
        env=os.environ | (env or {}),
        timeout=300,
        **options,
    )
    return _checked(result, status)


def run_main(program, *arguments, status=0, env=None, input="", merged=False):
    """Call a command's `main`, with real files for its streams and only constants left from earlier calls.

    If `merged`, both outputs hold all that was printed, in the order that a terminal would show.
    """
    main = importlib.import_module(f"{PACKAGES[program]}.commands.cli").main
    argv = [f"wordle-{program}", *map(str, arguments)]
    with contextlib.ExitStack() as stack:
        files = [
            stack.enter_context(tempfile.TemporaryFile("w+", encoding="utf-8")) for _ in STREAMS
        ]
        if merged:
            files[2] = files[1]
        files[0].write(input)
        files[0].seek(0)
        with _as_if_started(argv, env or {}), _streams_on(files), _complaints_on_stderr():
            try:
                main()
            except SystemExit as ending:
                returned = ending.code
        if returned == INTERRUPTED:  # meant for pytest
            raise KeyboardInterrupt
        return _checked(subprocess.CompletedProcess(argv, returned, *map(_text, files[1:])), status)


def _checked(result, status):
    assert "Traceback" not in result.stderr, result.stderr
    assert result.returncode == status, result.stderr
    return result


def _text(file):
    file.seek(0)
    return file.read()


@contextlib.contextmanager
def _streams_on(files):
    """The descriptors too, since forked workers write to them and terminals are detected by them."""
    with contextlib.ExitStack() as stack:
        for descriptor, ((name, mode), file) in enumerate(zip(STREAMS.items(), files, strict=True)):
            original = os.dup(descriptor)
            stack.callback(os.close, original)
            stack.callback(os.dup2, original, descriptor)
            os.dup2(file.fileno(), descriptor)
            stream = stack.enter_context(
                open(descriptor, mode, buffering=1, encoding="utf-8", closefd=False)
            )
            stack.enter_context(mock.patch.object(sys, name, stream))
        yield


@contextlib.contextmanager
def _complaints_on_stderr():
    """pytest would keep warnings, logs and threads' errors to itself, but a user sees them."""

    def show(message, category, filename, line, *_):
        sys.stderr.write(warnings.formatwarning(message, category, filename, line))

    with (
        warnings.catch_warnings(action="ignore", category=DeprecationWarning),
        mock.patch.object(warnings, "showwarning", show),
        mock.patch.object(logging.root, "handlers", []),
        mock.patch.object(threading, "excepthook", threading.__excepthook__),
        mock.patch.object(sys, "unraisablehook", sys.__unraisablehook__),
    ):
        yield


@contextlib.contextmanager
def _as_if_started(argv, env):
    """Sets up, and then undoes, all that a command finds or changes in its process."""
    log = logging.getLogger("treebuilder")
    with contextlib.ExitStack() as stack:
        stack.enter_context(mock.patch.object(sys, "argv", argv))
        stack.enter_context(mock.patch.dict(os.environ, env))
        stack.enter_context(mock.patch.multiple(log, handlers=[], propagate=True))
        stack.callback(log.setLevel, log.level)
        log.setLevel(logging.NOTSET)
        stack.enter_context(mock.patch.object(gc, "freeze", lambda: None))  # it cannot be undone
        stack.callback(gc.set_threshold, *gc.get_threshold())
        stack.callback(gc.enable)
        stack.enter_context(mock.patch.object(tree, "parse_tree", _parse_shipped_trees_once))
        for cache in _passing_caches(tuple(sys.modules)):
            cache.cache_clear()
        yield


def _parse_shipped_trees_once(content, source):
    is_shipped = os.path.dirname(source) == SHIPPED
    return (_parse_shipped_tree if is_shipped else _parse_tree)(content, source)


@functools.lru_cache(1)
def _passing_caches(modules):
    return [
        value
        for name in modules
        if name.partition(".")[0] in PACKAGES.values()
        for value in vars(sys.modules[name]).values()
        if hasattr(type(value), "cache_clear") and value.__module__ not in CONSTANT_CACHES
    ]

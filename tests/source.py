"""A stand-in for the game's server, on loopback, and small trees for its answers."""

import contextlib
import datetime
import http.server
import json
import os
import subprocess
import sys
import threading
from pathlib import Path
from unittest.mock import patch

from player.treefile.catalog import DAILY_TREES
from player.words.lists import make_lists
from tests.support import builder
from treebuilder.build import build
from treebuilder.inputs import server
from treebuilder.inputs.recipe import Recipe, with_model_weights

WORDS = ["kefir", "latke", "mocha", "nacho", "pesto", "ramen", "sushi"]
DAYS = [datetime.date(2025, 9, 30) + datetime.timedelta(day) for day in range(5)]
# The real command, with small trees in place of the shipped ones and no default source.
LAUNCHER = """
import pathlib, player.treefile.catalog, treebuilder.inputs.server as server
player.treefile.catalog.shipped_folder = lambda: pathlib.Path("shipped")
server.DEFAULT_SOURCE, server.PAUSE_SECONDS = None, 0
from treebuilder.commands.cli import main
main()
"""


def offline_builder(*arguments, status=0):
    """What LAUNCHER would print, without the process."""
    with (
        patch("player.treefile.catalog.shipped_folder", lambda: Path("shipped")),
        patch.multiple(server, DEFAULT_SOURCE=None, PAUSE_SECONDS=0),
    ):
        return builder(*arguments, status=status, merged=True).stdout


def launched_builder(*arguments, status=0, **options):
    """For tests that need a process with its own time zone or limits."""
    process = start_builder(*arguments, **options)
    output, _ = process.communicate(timeout=300)
    assert (process.returncode, "Traceback" in output) == (status, False), output
    return output


def start_builder(*arguments, **options):
    line = [sys.executable, "-c", LAUNCHER, *map(str, arguments)]
    return subprocess.Popen(
        line, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options
    )


def answer_on(day):
    return WORDS[(day - DAYS[0]).days % len(WORDS)]


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        day = datetime.date.fromisoformat(self.path[1:])
        self.server.asked.append(day)
        good = 200, json.dumps({"solution": answer_on(day), "print_date": str(day)}), {}
        reply = (self.server.script.get(day) or [good]).pop(0)
        with contextlib.suppress(OSError):
            if callable(reply):
                reply(self)
                return
            status, body, headers = reply
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@contextlib.contextmanager
def mock_source(monkeypatch):
    """`script` holds the replies that a day gets before its good one."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("SSL_CERT_FILE", os.devnull)  # or each request reads the system's list
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as mock:
        mock.asked, mock.script = [], {}
        mock.url = f"http://127.0.0.1:{mock.server_port}/{{date}}"
        threading.Thread(target=mock.serve_forever, args=[0.01], daemon=True).start()
        yield mock
        mock.shutdown()


def ship_small_trees(words=(*WORDS, "crane", "moist"), guesses=(), opener="crane"):
    lists = make_lists(words, guesses)
    for name in DAILY_TREES:
        mode, familiar = "hard" if "hard" in name else "normal", "everyday" in name
        recipe = Recipe("daily", lists, (opener,), mode=mode, familiar=familiar)
        recipe = with_model_weights(recipe, lists)
        build(recipe, 1).save(Path("shipped", f"{name}.json"))

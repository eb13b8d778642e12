"""The nightly workflow's dealings with GitHub, against a mock of Pages and a fake `gh`."""

import http.server
import importlib.util
import json
import os
import re
import subprocess
import threading
from pathlib import Path

import pytest

from tests.support import ROOT

SCRIPT = ROOT / ".github/pages.py"
BUILT = {"index.html": b"page", "offline.js": b"worker", "icons/an icon.png": b"\x89\r\n\xff"}
FRESH = {
    "/repo/": b"page",
    "/repo/offline.js": b"worker",
    "/repo/icons/an%20icon.png": b"\x89\r\n\xff",
}
STALE = FRESH | {"/repo/": b"yesterday's page"}
CACHE_SECONDS = 600
HANG_UP, CUT_SHORT = object(), object()
CALLS, BODY = Path("gh-calls"), Path("gh-body")


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path == "/token" and self.headers["Authorization"] == "Bearer pass":
            reply = b'{"value": "identity"}'
        else:
            reply = self.server.files().get(self.path, 404)
        if isinstance(reply, int):
            self.send_error(reply)
        elif reply is not HANG_UP:
            self.send_response(200)
            self.send_header("Content-Length", 9 if reply is CUT_SHORT else len(reply))
            self.end_headers()
            self.wfile.write(b"pa" if reply is CUT_SHORT else reply)

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def gh(tmp_path, monkeypatch):
    fake = tmp_path / "gh"
    fake.write_text(f'#!/bin/sh\necho "$@" >>{CALLS}\ncat >{BODY}\nexit "${{GH_STATUS-0}}"\n')
    fake.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("GITHUB_REPOSITORY", "owner/repo")


@pytest.fixture
def pages(monkeypatch, capsys):
    """`files()` is what it serves. The script's pauses only add to `seconds`."""
    spec = importlib.util.spec_from_file_location("pages", SCRIPT)
    spec.loader.exec_module(script := importlib.util.module_from_spec(spec))
    for name, content in BUILT.items():
        Path("site", name).parent.mkdir(parents=True, exist_ok=True)
        Path("site", name).write_bytes(content)

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["pages.py", *arguments])
        script.main()
        return capsys.readouterr().out

    def confirm(folder="site"):
        (digests,) = run("digests", folder).splitlines()
        return run("confirm", f"{address}/repo/", digests, "17", "c0ffee")

    def sleep(seconds):
        mock.seconds += seconds

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as mock:
        address = f"http://127.0.0.1:{mock.server_port}"
        mock.confirm, mock.seconds, script.sleep = confirm, 0, sleep
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("ACTIONS_ID_TOKEN_REQUEST_URL", f"{address}/token")
        monkeypatch.setenv("ACTIONS_ID_TOKEN_REQUEST_TOKEN", "pass")
        threading.Thread(target=mock.serve_forever, args=[0.01], daemon=True).start()
        yield mock
        mock.shutdown()


def test_a_fresh_site_passes_at_once(pages):
    pages.files = lambda: FRESH
    assert "serves all 3 files" in pages.confirm()
    assert pages.seconds == 0
    assert not CALLS.exists()


@pytest.mark.parametrize("reply", [b"yesterday's page", 404, 503, HANG_UP, CUT_SHORT])
def test_the_cache_is_waited_for(pages, reply):
    pages.files = lambda: FRESH if pages.seconds > CACHE_SECONDS else FRESH | {"/repo/": reply}
    assert "::warning::" not in pages.confirm()
    assert pages.seconds > CACHE_SECONDS
    assert not CALLS.exists()


def test_a_dropped_deployment_is_repeated_under_the_other_commit(pages):
    def files():
        if not CALLS.exists():
            pages.seconds = 0  # the cache may be filled until the second deployment
        return FRESH if pages.seconds > CACHE_SECONDS else STALE

    pages.files = files
    output = pages.confirm()
    assert "::warning::Deploying again" in output
    assert "identity" not in output
    assert CALLS.read_text() == "api --method POST repos/owner/repo/pages/deployments --input -\n"
    sent = {"artifact_id": 17, "pages_build_version": "c0ffee", "oidc_token": "identity"}
    assert json.loads(BODY.read_text()) == sent


@pytest.mark.parametrize(
    ("files", "problem"),
    [
        (STALE, "/repo/ is not the file that was built"),
        (FRESH | {"/repo/offline.js": b"old"}, "/repo/offline.js is not the file that was built"),
        ({}, "cannot be read: HTTP Error 404"),
    ],
)
def test_a_site_that_stays_wrong_fails_after_one_more_deployment(pages, files, problem):
    pages.files = lambda: files
    with pytest.raises(SystemExit, match=f"After two deployments, .*{problem}"):
        pages.confirm()
    assert len(CALLS.read_text().splitlines()) == 1


@pytest.mark.parametrize("variable", ["GH_STATUS", "ACTIONS_ID_TOKEN_REQUEST_TOKEN"])
def test_a_refused_deployment_fails(pages, monkeypatch, variable):
    monkeypatch.setenv(variable, "1")
    pages.files = lambda: STALE
    with pytest.raises(SystemExit, match="The second deployment failed") as failure:
        pages.confirm()
    assert "identity" not in str(failure.value)


def test_nothing_to_compare_is_no_success(pages):
    with pytest.raises(SystemExit, match=r"no index\.html"):
        pages.confirm("missing")


def test_the_workflow_enables_itself_by_its_own_name():
    (workflow,) = [path for path in ROOT.glob(".github/workflows/*") if "cron:" in path.read_text()]
    (command,) = re.findall(r"run: (gh .*)", workflow.read_text())
    subprocess.run(["bash", "-ec", command], input=b"", check=True)
    endpoint = f"repos/owner/repo/actions/workflows/{workflow.name}/enable"
    assert CALLS.read_text() == f"api --method PUT {endpoint}\n"

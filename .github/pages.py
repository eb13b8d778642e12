#!/usr/bin/env python3
"""Makes sure that GitHub Pages serves the site that was built. docs/site.md says why it may not.

It needs only the standard library and `gh`, since the job that deploys installs nothing.
"""

import argparse
import hashlib
import json
import os
import subprocess
import sys
from http.client import HTTPException
from pathlib import Path
from time import sleep
from urllib.parse import quote
from urllib.request import Request, urlopen

WAIT_MINUTES = 15  # Pages caches a file for ten, and a deployment takes a while to arrive
PAUSE_SECONDS = 30
TIMEOUT_SECONDS = 30


def digests_in(folder: Path) -> dict[str, str]:
    return {
        path.relative_to(folder).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in sorted(folder.rglob("*"))
        if path.is_file()
    }


def difference(site: str, digests: dict[str, str]) -> str | None:
    """Asks just as a visitor does: a copy from behind the cache would prove nothing about theirs."""
    for name, digest in digests.items():
        address = f"{site.rstrip('/')}/{'' if name == 'index.html' else quote(name)}"
        try:
            with urlopen(address, timeout=TIMEOUT_SECONDS) as reply:
                if hashlib.sha256(reply.read()).hexdigest() != digest:
                    return f"{address} is not the file that was built"
        except (OSError, HTTPException) as error:
            return f"{address} cannot be read: {error}"
    return None


def lasting_difference(site: str, digests: dict[str, str]) -> str | None:
    for _ in range(WAIT_MINUTES * 60 // PAUSE_SECONDS):
        if not (problem := difference(site, digests)):
            return None
        print(f"Waiting, as {problem}", flush=True)
        sleep(PAUSE_SECONDS)
    return difference(site, digests)


def deploy(artifact: int, commit: str) -> None:
    """actions/deploy-pages cannot be given a commit, so this asks Pages itself."""
    request = Request(
        os.environ["ACTIONS_ID_TOKEN_REQUEST_URL"],
        headers={"Authorization": f"Bearer {os.environ['ACTIONS_ID_TOKEN_REQUEST_TOKEN']}"},
    )
    with urlopen(request, timeout=TIMEOUT_SECONDS) as reply:
        token = json.load(reply)["value"]
    # On standard input, the token cannot reach the log in an error's message.
    body = json.dumps({"artifact_id": artifact, "pages_build_version": commit, "oidc_token": token})
    endpoint = f"repos/{os.environ['GITHUB_REPOSITORY']}/pages/deployments"
    command = ["gh", "api", "--method", "POST", endpoint, "--input", "-"]
    subprocess.run(command, input=body, text=True, check=True)


def confirm(site: str, digests: dict[str, str], artifact: int, commit: str) -> None:
    if "index.html" not in digests:
        sys.exit("::error::The build has no index.html to compare the site with")
    if problem := lasting_difference(site, digests):
        print(f"::warning::Deploying again under commit {commit}, as {problem}", flush=True)
        try:
            deploy(artifact, commit)
        except (OSError, HTTPException, subprocess.CalledProcessError) as error:
            sys.exit(f"::error::The second deployment failed ({error}), and {problem}")
        if problem := lasting_difference(site, digests):
            sys.exit(f"::error::After two deployments, {problem}")
    print(f"{site} serves all {len(digests)} files as they were built")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    listing = commands.add_parser("digests", help="print each file's SHA-256, on one line")
    listing.add_argument("folder", type=Path)
    checking = commands.add_parser("confirm", help="compare the site; deploy once more if need be")
    checking.add_argument("site", help="its address")
    checking.add_argument("digests", type=json.loads, help="what `digests` printed")
    checking.add_argument("artifact", type=int, help="the id of the uploaded site")
    checking.add_argument("commit", help="a pushed commit, to name the second deployment")
    arguments = parser.parse_args()
    if arguments.command == "digests":
        print(json.dumps(digests_in(arguments.folder)))
    else:
        confirm(arguments.site, arguments.digests, arguments.artifact, arguments.commit)


if __name__ == "__main__":
    main()

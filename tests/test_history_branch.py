"""The script that keeps a site's history on a git branch between nightly runs."""

import os
import subprocess
from pathlib import Path

from tests.support import ROOT

HISTORY = Path("build/site-work/history.txt")


def test_the_history_branch_outlives_its_runners(tmp_path, capfd):
    def runner(name):
        subprocess.run(["git", "init", "--quiet", name], check=True)
        return Path(name)

    def succeeds(folder, step, remote="remote"):
        env = os.environ | {"REMOTE": (tmp_path / remote).as_uri(), "RETRY_SECONDS": "0"}
        script = ROOT / ".github/history-branch.sh"
        return subprocess.run([script, step], cwd=folder, env=env).returncode == 0

    def printed_the_pushed_commit():
        pushed = subprocess.check_output(["git", "-C", "remote", "rev-parse", "site-history"])
        return capfd.readouterr().out == pushed.decode()

    subprocess.run(["git", "init", "--quiet", "--bare", "remote"], check=True)
    first, second, rival, last = map(runner, ("first", "second", "rival", "last"))
    assert succeeds(first, "restore")
    (first / HISTORY).write_text("one\n")
    assert succeeds(first, "save")
    assert printed_the_pushed_commit()

    # A remote that cannot be read is not an empty history.
    assert not succeeds(second, "restore", remote="gone")
    assert not (second / HISTORY).exists()
    assert not succeeds(second, "save")

    for folder in (second, rival):
        assert succeeds(folder, "restore")
        with (folder / HISTORY).open("a") as file:
            file.write(f"{folder}\n")
    assert succeeds(second, "save")
    assert printed_the_pushed_commit()
    assert not succeeds(rival, "save")
    assert succeeds(last, "restore")
    assert (last / HISTORY).read_text() == "one\nsecond\n"
    assert succeeds(last, "save")  # with nothing new
    assert printed_the_pushed_commit()

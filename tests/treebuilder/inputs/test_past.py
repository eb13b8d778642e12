"""The stored history of past answers."""

from pathlib import Path

from tests.source import DAYS
from tests.support import ROOT
from treebuilder.inputs.past import read_past, write_past


def test_a_history_of_version_1_opens_whole():
    fixture = ROOT / "tests/fixtures/history-v1.txt"
    past = read_past(fixture)
    assert past.dated == {DAYS[0]: "cigar", DAYS[1]: "rebut", DAYS[3]: "qqqqq"}
    assert past.undated == {"sissy"}
    write_past(Path("again.txt"), past)
    assert Path("again.txt").read_bytes() == fixture.read_bytes()

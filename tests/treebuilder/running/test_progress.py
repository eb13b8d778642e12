"""Progress, as a terminal shows it."""

from tests.terminal import start, status


def test_the_builder_shows_a_progress_bar():
    terminal = start("builder", "build", "--strategy", "entropy", "--out", "t.json")
    terminal.expect("growing the tree")
    terminal.expect("total 8,020")
    assert status(terminal) == 0

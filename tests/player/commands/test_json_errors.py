"""A program that asks for JSON gets its errors as JSON, with the usual status and message."""

import json

import pytest

from tests.support import player


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("hint crane:BBY", 2),
        ("hint rigor:YGGGG", 1),
        ("hint --top none", 2),
        ("hint --unheard-of", 2),
        ("hint --tree missing.json", 2),
        ("hint --avoid \udcff", 2),
        ("solve qqqqq", 2),
        ("review", 2),
        ("words qqq__", 1),
        ("stats missing.txt", 2),
    ],
)
def test_the_players_errors(arguments, status):
    plain = player(*arguments.split(), status=status)
    result = player(*arguments.split(), "--json", status=status)
    error = json.loads(result.stdout)
    assert (plain.stdout, result.stderr) == ("", plain.stderr)
    assert error["status"] == status
    assert error["error"] in plain.stderr


def test_an_operand_is_no_flag():
    assert player("solve", "--", "--json", status=2).stdout == ""

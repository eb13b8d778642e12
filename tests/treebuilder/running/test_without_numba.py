"""Where numba cannot be had, the package installs all the same, and the builder says what it lacks."""

import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from tests.support import ROOT

WITHOUT_NUMBA = "import sys; sys.modules['numba'] = sys.modules['llvmlite'] = None\n"
COMMANDS = """
from player.commands.console import run
from treebuilder.commands.cli import make_parser

open("any.gz", "w").close()
for line in sys.argv[1:]:
    print(run(make_parser, line.split()), file=sys.stderr)
"""


def messages_of(script, *arguments):
    line = [sys.executable, "-c", WITHOUT_NUMBA + script, *arguments]
    return subprocess.run(line, capture_output=True, text=True, check=True).stderr.splitlines()


@pytest.mark.parametrize(
    ("system", "machine", "python", "versions"),
    [
        ("darwin", "x86_64", "3.13", [["0.62.1"]]),
        ("darwin", "x86_64", "3.14", []),
        ("darwin", "arm64", "3.14", [["0.62.1", "0.63.0"]]),
        ("linux", "x86_64", "3.14", [["0.62.1", "0.63.0"]]),
        ("win32", "AMD64", "3.11", [["0.62.1", "0.63.0"]]),
    ],
)
def test_numba_is_required_wherever_it_is_made(system, machine, python, versions):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    platform = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    assert versions == [
        list(needed.specifier.filter(["0.61.0", "0.62.1", "0.63.0"]))
        for needed in map(Requirement, project["dependencies"])
        if needed.name == "numba" and needed.marker.evaluate(platform)
    ]


def test_only_the_commands_that_compile_are_refused():
    refused = [
        "build --strategy entropy --out tree.json",
        "openers salet",
        "review crane --answer crane",
        "certify optimal --out proof.gz",
        "verify optimal --certificate any.gz",
    ]
    lines = messages_of(COMMANDS, "verify", "export optimal --format paths", *refused)
    assert lines[:2] == ["0", "0"]
    assert ["this needs numba" in line for line in lines[2::2]] == [True] * len(refused)
    assert lines[3::2] == ["2"] * len(refused)


def test_a_program_gets_an_import_error_that_says_what_to_do():
    script = """
try:
    from treebuilder import build_tree
except ImportError as error:
    print(error, file=sys.stderr)
"""
    assert "Python 3.13 or earlier" in messages_of(script)[0]

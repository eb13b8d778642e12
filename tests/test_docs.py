"""What the manual and `--help` show really happens."""

import doctest
import json
import os
import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import jsonschema_rs
import pytest

import player
import treebuilder
from player.commands import cli as player_cli
from tests.commands import run_main
from tests.support import ROOT, blocks
from treebuilder.commands import cli as builder_cli

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FIRST_RUN_NOTICE = "compiling for this machine: .*"


def shell(line, typed=""):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    result = subprocess.run(
        line, shell=True, input=typed, env=os.environ | {"PATH": path}, **options
    )
    assert result.returncode == 0, result.stdout
    return result.stdout


def output_of(line):
    """A line that is one plain command needs no shell, and so no process."""
    program, *arguments = shlex.split(line)
    if program.startswith("wordle-") and not set(line) & set("|&;<>$*~#"):
        return run_main(program.removeprefix("wordle-"), *arguments, merged=True).stdout
    return shell(line)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "console")], ids=lambda page: page.name
)
def test_sessions(page, unhurried_reviews):
    for block in blocks(page, "console"):
        for line, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
            output = output_of(line.removeprefix(".venv/bin/"))
            words = re.sub(FIRST_RUN_NOTICE, "", output).split()
            if shown.endswith("\n...\n"):  # the rest is left out
                words[len(shown.split()) - 1 :] = ["..."]
            assert words == shown.split()


def test_the_api_page():
    text = "\n".join(blocks(ROOT / "docs/api.md", "pycon"))
    results = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(text, {}, "api", None, 0)
    )
    assert results.attempted > 10
    assert results.failed == 0
    documented = re.findall(r"^\| `(\w+)", (ROOT / "docs/api.md").read_text("utf-8"), re.MULTILINE)
    assert sorted(documented) == sorted(player.__all__ + treebuilder.__all__)


def test_the_chat_bot():
    (source,) = blocks(ROOT / "docs/api.md", "python")
    assert len(source.splitlines()) <= 20
    exec(source, bot := {})
    reply = bot["reply"]
    assert reply("one", "crane:⬛⬛🟨⬛🟩") == "Try gulps."
    assert reply("two", "Wordle 1,111 1/6\n🟩🟩🟩🟩🟩") == "Got it in 1!"
    assert "hard mode" in reply("two", "crane:BBYBG gulps:BBBBB", hard=True)
    assert reply("one", "value:GGGGG").startswith("You won in 2.")
    assert bot["games"] == {}


def test_the_ten_line_reader():
    (reader,) = blocks(ROOT / "docs/format.md", "python")
    Path("reader.py").write_text(reader)
    assert len(reader.splitlines()) <= 10
    assert "salet" in shell(f'python reader.py "{ROOT}/trees/optimal.json"', "BBBBB\nGGGGG\n")


def help_examples():
    for parser in (player_cli.make_parser(), builder_cli.make_parser()):
        for each in (parser, *parser._subparsers._group_actions[0].choices.values()):
            yield pytest.param(each.format_help().partition("examples:\n")[2], id=each.prog)


@pytest.mark.parametrize("examples", list(help_examples()))
def test_every_help_has_an_example_that_works(examples):
    assert "wordle-" in examples
    for line in examples.splitlines():
        output_of(line)


@pytest.fixture(scope="module")
def validator():
    schema = json.loads((ROOT / "docs/tree.schema.json").read_bytes())
    jsonschema_rs.meta.validate(schema)
    return jsonschema_rs.Draft202012Validator(schema)


@pytest.mark.parametrize(
    "path",
    [*sorted(ROOT.glob("trees/*.json")), *sorted(ROOT.glob("tests/fixtures/*.json"))],
    ids=lambda path: path.stem,
)
def test_trees_follow_the_schema(path, validator):
    validator.validate(json.loads(path.read_bytes()))


def test_the_schema_reaches_the_deepest_node(validator):
    document = json.loads((ROOT / "tests/fixtures/tree-v1.json").read_bytes())
    node = document["root"]
    while "next" in node:
        node = next(iter(node["next"].values()))
    node["guess"] = 7
    assert not validator.is_valid(document)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]*)#?([^)"]*)', page.read_text("utf-8"))
    for name, anchor in links:
        target = page.parent / (name or page.name)
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


@pytest.mark.parametrize("program", ["wordle-player", "wordle-builder"])
def test_version(program):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert shell(f"{program} --version").split() == [program, version]


def test_hard_mode_has_a_tree_within_seven():
    path = ROOT / "docs/hard-within-seven.json"
    tree = player.load_tree(str(path))
    assert (tree.opener, tree.mode, tree.header.stats.answers) == ("whomp", "hard", 14_855)
    assert "69,255" in run_main("builder", "verify", str(path), "--max-depth", "7").stdout
    assert f"totals **{tree.total:,}**" in (ROOT / "docs/results.md").read_text("utf-8")

"""Imports run one way, as docs/architecture.md says. Late imports inside functions count too."""

import ast
import graphlib
import tomllib

import pytest

from tests.support import ROOT

# In each folder, a room may import only the rooms that are listed before it.
ROOMS = {
    "": "player treebuilder",
    "player": (
        "errors files outputs messages game words readers chats treefile advice walk referee "
        "boards record page commands __main__"
    ),
    "treebuilder": (
        "verify inputs running kernels puzzle search strategies choices document certificate build "
        "foreign reports api commands scripts __main__"
    ),
    "treebuilder.kernels": "state machine tuning workspace table heuristics goals scoring order proof",
}
SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        path.read_bytes()
    )
    for package in ROOMS[""].split()
    for path in (ROOT / package).rglob("*.py")
}


def imported_by(source):
    for node in ast.walk(source):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "imports are absolute"
            for name in (f"{node.module}.{alias.name}" for alias in node.names):
                yield name if name in SOURCES else node.module


IMPORTS = {module: set(imported_by(source)) for module, source in SOURCES.items()}


def room_of(module, folder):
    """None for a module outside the folder, and for the folder's own __init__.py."""
    prefix = f"{folder}." if folder else ""
    return module[len(prefix) :].partition(".")[0] if module.startswith(prefix) else None


def reachable_from(*modules):
    found, waiting = set(), list(modules)
    while waiting:
        new = IMPORTS.get(waiting.pop(), set()) - found
        found |= new
        waiting += new
    return found


def modules_in(*rooms, among=SOURCES):
    prefixes = tuple(f"{room}." for room in rooms)
    return {module for module in among if f"{module}.".startswith(prefixes)}


@pytest.mark.parametrize("folder", ROOMS)
def test_a_room_imports_only_the_rooms_before_it(folder):
    order = ROOMS[folder].split()
    assert {room_of(module, folder) for module in SOURCES} - {None} <= set(order), (
        "give it a place in ROOMS"
    )
    backwards = [
        f"{module} imports {other}"
        for module, others in IMPORTS.items()
        for other in others & SOURCES.keys()
        if (own := room_of(module, folder))
        and (theirs := room_of(other, folder))
        and order.index(theirs) > order.index(own)
    ]
    assert backwards == []


def test_no_files_import_each_other_in_a_circle():
    graph = {module: others - {module} for module, others in IMPORTS.items()}
    graphlib.TopologicalSorter(graph).prepare()  # raises a CycleError that names the files


@pytest.mark.parametrize(
    ("library", "rooms"),
    [
        ("numba", ["treebuilder.kernels", "treebuilder.certificate"]),
        ("numpy", ["player.advice", "treebuilder"]),
    ],
)
def test_heavy_libraries_stay_in_their_rooms(library, rooms):
    users = {module for module, others in IMPORTS.items() if modules_in(library, among=others)}
    assert users
    assert users - modules_in(*rooms) == set()


@pytest.mark.parametrize("checker", ["treebuilder.verify", "treebuilder.certificate"])
def test_a_checker_shares_no_code_with_what_it_checks(checker):
    trusted = reachable_from(*modules_in(checker))
    assert trusted
    rooms = ("treebuilder.kernels", "treebuilder.puzzle", "treebuilder.search")
    assert modules_in(*rooms, among=trusted) == set()


def test_only_tree_py_reads_the_raw_header():
    readers = {
        module
        for module, source in SOURCES.items()
        for node in ast.walk(source)
        if isinstance(node, ast.Attribute) and node.attr == "document"
    }
    assert readers == {"player.treefile.tree"}


def test_the_wheel_holds_every_package_but_the_scripts():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]
    packages = {module.rpartition(".")[0] for module in SOURCES} - {""}
    assert packages - set(listed["packages"]) == {"treebuilder.scripts"}


def test_no_file_imports_a_test_file():
    """What two tests share belongs in a module of its own."""
    found = [
        f"{path.name} imports {module}"
        for path in (ROOT / "tests").rglob("*.py")
        for module in imported_by(ast.parse(path.read_bytes()))
        if ".test_" in module
    ]
    assert found == []

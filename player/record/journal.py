"""This user's journal on disk. A change is made under a lock, and replaces the file in one step."""

import contextlib
import datetime
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import orjson

from player.errors import InputError, Report
from player.files import saved_trees_folder, write_atomically
from player.game.figures import rounded
from player.game.notation import counted, listing
from player.game.rules import WORDLE
from player.readers.textfile import read_bytes
from player.record.entries import Entry, Line, journal_bytes, line_for, parse_journal
from player.treefile.tree import Tree

if TYPE_CHECKING:
    from player.advice.recap import Recap

MOST_LINES_NAMED = 5


def journal_path(practice: bool = False) -> Path:
    return saved_trees_folder() / ("practice.jsonl" if practice else "journal.jsonl")


def _off_switch() -> Path:
    return saved_trees_folder() / "journal-off"


def is_saving() -> bool:
    """Whether `assist` and `play` save their games unasked."""
    return not _off_switch().exists()


def set_saving(is_on: bool) -> None:
    if is_on:
        _off_switch().unlink(missing_ok=True)
    else:
        write_atomically(_off_switch(), b"")


def game_name(tree: Tree) -> str:
    """Each game has its own record, so that a clone's word does not replace the day's Wordle."""
    return WORDLE if tree.lists.is_wordle else tree.name.removesuffix("-hard").lower()


def entry_for(game: "Recap", tree: Tree, date: datetime.date) -> Entry:
    return Entry(
        date=str(date),
        score=len(game["rows"]) if game["outcome"] == "won" else None,
        game=game_name(tree),
        attempts=game["attempts"],
        hard=game["hard"],
        words=[guess for guess, _ in game["rows"]],
        patterns=[pattern for _, pattern in game["rows"]],
        answer=game["answer"],
        hints=len(game["hints"]) if game["hints"] else None,
        skill=game["skill"],
        luck=game["luck"],
        costs=[0.0] * len(tree.start) + [rounded(turn["cost"], 2) for turn in game["turns"]],
    )


def read_lines(path: Path, report: Report) -> list[Line]:
    """A journal that has not been started is empty."""
    lines = parse_journal(read_bytes(path), str(path)) if path.exists() else []
    report_damage(lines, str(path), report)
    return lines


def report_damage(lines: Iterable[Line], source: str, report: Report) -> None:
    if damaged := [str(line.number) for line in lines if not line.entry]:
        named = listing(damaged, MOST_LINES_NAMED, ", ")
        count = counted(len(damaged), "damaged line")
        report(f"{source}: {count}, kept but not counted: line {named}")


def entries_of(lines: Iterable[Line]) -> list[Entry]:
    """In order of date. If files were joined by hand, the later line for a day stands."""
    entries = [line.entry for line in lines if line.entry]
    unique = {place if each.practice else each.key: each for place, each in enumerate(entries)}
    return sorted(unique.values(), key=lambda entry: entry.date)


@contextlib.contextmanager
def _editing(path: Path, report: Report) -> Iterator[list[Line]]:
    """The lines, to be changed in place. Another terminal waits its turn, and a kill releases the lock."""
    from filelock import FileLock  # slow to load, and reading needs no lock

    try:
        # The lock shows that the folder can be written.
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_name(f".{path.name}.lock")):
            lines = read_lines(path, report)
            before = list(lines)
            yield lines
            if lines != before:
                write_atomically(path, journal_bytes(lines))
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error


def _without(lines: Iterable[Line], key: tuple[str, str]) -> list[Line]:
    return [line for line in lines if not (line.entry and line.entry.key == key)]


def save(entry: Entry, report: Report, replaces: bool = True) -> Entry | None:
    """Returns the game that the day already had, if any. Unless this one `replaces` it, it stays."""
    with _editing(journal_path(bool(entry.practice)), report) as lines:
        held = {each.key: each for each in entries_of(lines) if not each.practice}.get(entry.key)
        if held and replaces:
            lines[:] = _without(lines, entry.key)
        if replaces or not held:
            lines.append(line_for(entry))
    return held


def add_review(entry: Entry, reviewed: Entry) -> None:
    """Give a game its costs. Its other figures stay as they were on the day."""
    with _editing(journal_path(bool(entry.practice)), lambda _: None) as lines:
        for place, line in enumerate(lines):
            if line.entry == entry:
                fields = orjson.loads(line.text) | {"costs": reviewed.costs}
                lines[place] = line._replace(text=orjson.dumps(fields))


def remove(key: tuple[str, str], report: Report, practice: bool = False) -> list[Entry]:
    """Returns what was removed."""
    with _editing(journal_path(practice), report) as lines:
        removed = [entry for entry in entries_of(lines) if entry.key == key]
        lines[:] = _without(lines, key)
    return removed


def remove_damaged(practice: bool) -> list[Line]:
    """Returns what was removed."""
    with _editing(journal_path(practice), lambda _: None) as lines:
        removed = [line for line in lines if not line.entry]
        lines[:] = [line for line in lines if line.entry]
    return removed


class Merged(NamedTuple):
    added: int
    clashes: list[str]  # the dates on which the journal has another game, which stays


def merge(incoming: Iterable[Line], report: Report) -> Merged:
    """Add the days that the journal lacks, or has only without their words. Damaged lines come too."""
    added, clashes = 0, []
    with _editing(journal_path(), report) as lines:
        held = {entry.key: entry for entry in entries_of(lines)}
        texts = {line.text for line in lines}
        new = {line.entry.key if line.entry else line.text: line for line in incoming}
        for line in (line for line in new.values() if line.text not in texts):
            if not (entry := line.entry):
                lines.append(line)
            elif (old := held.get(entry.key)) and not _is_same_game(old, entry):
                clashes.append(entry.date)
            elif not old or (entry.words and not old.words):
                if old:
                    lines[:] = _without(lines, entry.key)
                lines.append(line)
                added += 1
    return Merged(added, sorted(clashes))


def not_written_back(old: Iterable[Line], new: Sequence[Line]) -> list[Line]:
    """What an older export would lose. A game that has since gained its words is not lost."""
    texts = {line.text for line in new}
    others = (line for line in old if line.text not in texts)
    return [line for line in others if not (line.entry and any(_says_all_of(n, line) for n in new))]


def _says_all_of(new: Line, old: Line) -> bool:
    if not (new.entry and old.entry and new.entry.key == old.entry.key):
        return False
    return _is_same_game(new.entry, old.entry) and _field_names(old) <= _field_names(new)


def _field_names(line: Line) -> set[str]:
    """Those of a later release too."""
    return {name for name, value in orjson.loads(line.text).items() if value is not None}


def _is_same_game(one: Entry, other: Entry) -> bool:
    """As far as both tell: a share text has no words, and may have no grid."""
    pairs = ((one.words, other.words), (one.patterns, other.patterns))
    return one.score == other.score and all(a == b for a, b in pairs if a and b)

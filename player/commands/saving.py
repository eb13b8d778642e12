"""Putting a finished game into the journal, and saying what became of it."""

import argparse
import datetime
import shlex
from typing import TYPE_CHECKING

from player.advice.hindsight import day_of
from player.commands.console import say
from player.record import journal
from player.record.entries import Entry
from player.treefile.tree import Tree

if TYPE_CHECKING:
    from player.advice.recap import Recap

DAYS_AGO = {"today": 0, "yesterday": 1}


def day(text: str) -> datetime.date:
    """For argparse."""
    today = datetime.date.today()
    if text.lower() in DAYS_AGO:
        return today - datetime.timedelta(DAYS_AGO[text.lower()])
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        message = f"{text!r} is not a day: write YYYY-MM-DD, today or yesterday"
        raise argparse.ArgumentTypeError(message) from None


def described(entry: Entry) -> str:
    """In enough detail to put it back.

    >>> described(Entry("2026-01-01", None, words=["crane", "moist"], answer="jumpy"))
    'X/6, crane moist, for jumpy'
    """
    answer = f"for {entry.answer}" if entry.answer and not entry.score else ""
    parts = (f"{entry.score or 'X'}/{entry.attempts}", " ".join(entry.words or ()), answer)
    return ", ".join(filter(None, parts))


def entry_of(game: "Recap", tree: Tree, date: datetime.date | None = None) -> Entry:
    """Without a date it is today's game, unless the tree knows its answer from a recent day."""
    known = day_of(tree, tree.alphabet.read(game["answer"] or ""))
    return journal.entry_for(game, tree, date or known or datetime.date.today())


def save(entry: Entry, replaces: bool, arguments: argparse.Namespace) -> bool:
    """Returns whether the journal now holds this game."""
    held = journal.save(entry, say, replaces)
    if held and not replaces and held._replace(costs=entry.costs) != entry:
        answer = f" --answer {entry.answer}" if entry.answer and not entry.score else ""
        rows = map(":".join, entry.rows)
        played = " ".join(entry.words or () if entry.answer else rows)
        say(f"Not saved: the journal has a game for {entry.date} ({described(held)}).")
        say(f"To replace it: {_saving_command(arguments)}{answer} {played}")
        return False
    instead = f", in place of {described(held)}" if held and held.words != entry.words else ""
    say(f"Saved as the game of {entry.date}{instead}.")
    return True


def _saving_command(arguments: argparse.Namespace) -> str:
    """With the options that this game was graded under."""
    command = ["wordle-player", "review", "--save"]
    command += ["--tree", arguments.tree] if arguments.tree else []
    command += [f"--{flag}" for flag in ("hard", "familiar", "fewest") if getattr(arguments, flag)]
    return shlex.join(command)

"""`journal --review`: the cost of each turn, for games that were saved without it."""

import datetime

from player.commands.console import printable, say
from player.errors import InputError, WordleError
from player.game.notation import counted
from player.record import journal
from player.record.habits import recent_games
from player.treefile.catalog import choose_tree
from player.walk import Walk, with_rules


def review_older_games(tree_name: str | None, practice: bool) -> None:
    """Each is written as soon as it is done, so an interruption loses nothing."""
    trees = {hard: choose_tree(tree_name, hard) for hard in (False, True)}
    name = journal.game_name(trees[False])
    entries = journal.entries_of(journal.read_lines(journal.journal_path(practice), say))
    recent = recent_games([entry for entry in entries if entry.game == name])
    waiting = [entry for entry in recent if not entry.costs]
    say(printable(f"{counted(len(waiting), 'recent game')} of {name} to review."))
    for entry in waiting:
        date = datetime.date.fromisoformat(entry.date)
        try:
            tree = with_rules(trees[entry.hard], entry.hard)
            if (tree.attempts, tree.mode != "normal") != (entry.attempts, entry.hard):
                raise InputError(f"it was not played by the rules of {tree.name}")
            game = Walk.from_rows(entry.rows, tree, anyway=True).recap(entry.answer, date=date)
        except WordleError as error:
            say(printable(f"{date}: not reviewed: {error}"))
        else:
            journal.add_review(entry, journal.entry_for(game, tree, date))
            say(f"{date}: reviewed")

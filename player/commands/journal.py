from argparse import Namespace
from pathlib import Path

from player.commands.console import Parser, positive, say
from player.commands.saving import day, described
from player.commands.tables import FORMATS, print_rows
from player.errors import InputError, NoSolutionError
from player.files import check_not_an_input, write_atomically
from player.game.notation import counted, listing
from player.record import journal
from player.record.entries import Entry, Line, journal_bytes, line_for
from player.record.people import People, read_people

EXAMPLES = (
    "wordle-player journal --last 5",
    "wordle-player journal --export backup.jsonl",
    "wordle-player journal --import backup.jsonl",
    "wordle-player journal --saving off",
)
COLUMNS = ("date", "game", "score", "hints", "skill", "luck", "hard", "words", "answer")
MOST_NAMED = 8


def add_arguments(parser: Parser) -> None:
    action = parser.add_mutually_exclusive_group()
    action.add_argument(
        "--last", type=positive, default=20, metavar="N", help="list the last N games (default: 20)"
    )
    action.add_argument(
        "--remove",
        type=day,
        metavar="DAY",
        help="remove a day's game; `review --save --date DAY` corrects one",
    )
    action.add_argument(
        "--import",
        dest="source",
        type=Path,
        metavar="FILE",
        help="add the games of an exported journal, or your share texts in a chat or a file",
    )
    action.add_argument(
        "--export", type=Path, metavar="FILE", help="write a copy, as the page does"
    )
    action.add_argument(
        "--saving", choices=("on", "off"), help="whether `assist` and `play` save their games"
    )
    parser.add_argument("--player", metavar="NAME", help="with --import: your name in the chat")
    parser.add_argument("--game", metavar="NAME", help="if there are several, such as wordle")
    parser.add_argument("--practice", action="store_true", help="your games in `play`")
    parser.add_argument("--format", choices=FORMATS, default="table", help="of the list")


def run(arguments: Namespace) -> None:
    if arguments.player and not arguments.source:
        raise InputError("--player needs --import FILE")
    if arguments.saving:
        journal.set_saving(arguments.saving == "on")
        say(f"Saving is {arguments.saving} for `assist` and `play`.")
    elif arguments.source:
        _import(arguments)
    elif arguments.remove:
        _remove(arguments)
    elif arguments.export:
        path = journal.journal_path(arguments.practice)
        check_not_an_input(arguments.export, [path])
        lines = journal.read_lines(path, say)
        write_atomically(arguments.export, journal_bytes(lines))
        say(f"wrote {counted(len(journal.entries_of(lines)), 'game')} to {arguments.export}")
    else:
        _list(arguments)


def _entries(arguments: Namespace) -> list[Entry]:
    entries = journal.entries_of(journal.read_lines(journal.journal_path(arguments.practice), say))
    return [entry for entry in entries if (arguments.game or entry.game).lower() == entry.game]


def _list(arguments: Namespace) -> None:
    entries = _entries(arguments)
    rows = [
        {column: getattr(entry, column) for column in COLUMNS} | {"score": entry.score or "X"}
        for entry in entries[-arguments.last :]
    ]
    print_rows(rows, arguments.format)
    path, off = journal.journal_path(arguments.practice), "; saving is off"
    say(f"{counted(len(entries), 'game')} in {path}{off * (not journal.is_saving())}")


def _remove(arguments: Namespace) -> None:
    date = str(arguments.remove)
    games = sorted({entry.game for entry in _entries(arguments) if entry.date == date})
    if not games:
        raise NoSolutionError(f"the journal has no such game on {date}")
    if len(games) > 1:
        raise InputError(f"{date} has several games, so choose one with --game: {', '.join(games)}")
    for entry in journal.remove((date, games[0]), lambda _: None, arguments.practice):
        say(f"Removed the game of {date}: {described(entry)}.")


def _import(arguments: Namespace) -> None:
    people = read_people([arguments.source], arguments.game, say)
    lines = [line for each in people.journals.values() for line in each]
    if arguments.practice or any(line.entry and line.entry.practice for line in lines):
        raise InputError("practice games are kept apart, and cannot be imported")
    if not people.journals:
        lines = _shared_games(people, arguments.player)
    added, clashes = journal.merge(lines, say)
    say(f"Added {counted(added, 'game')} to the journal.")
    if clashes:
        days = f"{counted(len(clashes), 'day')}: {listing(clashes, MOST_NAMED)}"
        say(
            f"It keeps its own, different game for {days}. To take the file's, --remove a day first."
        )


def _shared_games(people: People, player: str | None) -> list[Line]:
    if not people.shares:
        raise NoSolutionError("no finished game is left to import")
    names = [name for name in people.shares if (player or name).casefold() == name.casefold()]
    if len(names) != 1 and player not in names:
        raise InputError(f"say whose games to import with --player: {', '.join(people.shares)}")
    shares = people.shares[player if player and player in names else names[0]]
    if not any(share.date for share in shares):
        raise InputError(
            f"only a Wordle's number tells its day, so {people.game} cannot be imported"
        )
    return [
        line_for(
            Entry(str(date), one.score, attempts=one.attempts, hard=one.hard, patterns=one.rows)
        )
        for one in shares
        if (date := one.date)
    ]

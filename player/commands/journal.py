from argparse import Namespace
from os.path import realpath
from pathlib import Path

from player.chats.chat import read_chat
from player.chats.chatfile import chat_bytes
from player.commands.catchup import review_older_games
from player.commands.console import Parser, positive, say
from player.commands.saving import day, described
from player.commands.stats import add_one_player
from player.commands.tables import FORMATS, print_rows
from player.errors import InputError, NoSolutionError
from player.files import write_atomically
from player.game.notation import counted, listing
from player.game.rules import WORDLE
from player.outputs import content_at_risk
from player.readers.textfile import decoded
from player.record import journal
from player.record.entries import Entry, Line, is_journal, journal_bytes, line_for, parse_journal
from player.record.people import People, chosen_game, people_in

EXAMPLES = (
    "wordle-player journal --last 5",
    "wordle-player journal --export backup.jsonl",
    "wordle-player journal --import backup.jsonl",
    "wordle-player journal --saving off",
)
COLUMNS = ("date", "game", "score", "hints", "skill", "luck", "hard", "words", "answer")
MOST_NAMED = 8
DAMAGED = "damaged"
PRACTICE_APART = "practice games are kept apart, and cannot be imported"


def add_arguments(parser: Parser) -> None:
    action = parser.add_mutually_exclusive_group()
    action.add_argument(
        "--last", type=positive, default=20, metavar="N", help="list the last N games (default: 20)"
    )
    action.add_argument(
        "--remove",
        type=lambda text: text if text == DAMAGED else day(text),
        metavar="DAY",
        help=f"remove a day's game, or with `{DAMAGED}` the lines that cannot be read; "
        "`review --save --date DAY` corrects one",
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
        "--review",
        nargs="?",
        const="",
        metavar="TREE",
        help="work out what each row cost in older games, for `stats`; a clone needs its tree",
    )
    action.add_argument(
        "--saving", choices=("on", "off"), help="whether `assist` and `play` save their games"
    )
    parser.add_argument("--player", metavar="NAME", help="with --import: your name in the chat")
    add_one_player(parser)
    parser.add_argument("--game", metavar="NAME", help="if there are several, such as wordle")
    parser.add_argument("--practice", action="store_true", help="your games in `play`")
    parser.add_argument("--format", choices=FORMATS, default="table", help="of the list")


def run(arguments: Namespace) -> None:
    if (arguments.player or arguments.one_player) and not arguments.source:
        raise InputError(f"--{'player' if arguments.player else 'one-player'} needs --import FILE")
    if arguments.saving:
        journal.set_saving(arguments.saving == "on")
        say(f"Saving is {arguments.saving} for `assist` and `play`.")
    elif arguments.review is not None:
        review_older_games(arguments.review or None, arguments.practice)
    elif arguments.source:
        _import(arguments)
    elif arguments.remove == DAMAGED:
        _remove_damaged(arguments.practice)
    elif arguments.remove:
        _remove(arguments)
    elif arguments.export:
        _export(arguments.export, arguments.practice)
    else:
        _list(arguments)


def _entries(arguments: Namespace) -> list[Entry]:
    entries = journal.entries_of(journal.read_lines(journal.journal_path(arguments.practice), say))
    return [each for each in entries if (arguments.game or each.game).lower() == each.game.lower()]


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


def _remove_damaged(practice: bool) -> None:
    if not (lines := journal.remove_damaged(practice)):
        raise NoSolutionError("the journal has no damaged line")
    for line in lines:  # in full, so that one can be mended and put back
        say(f"Removed: {line.text.decode(errors='backslashreplace')}")


def _export(path: Path, practice: bool) -> None:
    if realpath(path) in (realpath(journal.journal_path(each)) for each in (False, True)):
        raise InputError(f"cannot write {path}: your games are kept there; choose another name")
    lines = journal.read_lines(journal.journal_path(practice), say)
    lost = journal.not_written_back(parse_journal(content_at_risk(path), str(path)), lines)
    if dates := [line.entry.date for line in lost if line.entry]:
        raise InputError(
            f"cannot write {path}: it holds {counted(len(dates), 'game')} that would be lost "
            f"({listing(dates, MOST_NAMED)}); choose another name, or did you mean --import?"
        )
    if lost:
        raise InputError(
            f"cannot write {path}: its line {lost[0].number} is not in your journal, "
            "and would be lost; move it, or write somewhere else"
        )
    write_atomically(path, journal_bytes(lines))
    say(f"wrote {counted(len(journal.entries_of(lines)), 'game')} to {path}")


def _import(arguments: Namespace) -> None:
    if arguments.practice:
        raise InputError(PRACTICE_APART)
    path, content = arguments.source, chat_bytes(arguments.source)
    if is_journal(content):
        lines = _exported_games(content, path, arguments.game)
    else:
        chat = read_chat(decoded(content, path))
        # Only Wordle's share texts tell their days, however often another game was shared.
        has_wordle = any(share.game == WORDLE for share in chat.shares)
        game = arguments.game or (WORDLE if has_wordle else None)
        people = people_in([(path, chat)], {}, game, say, arguments.one_player)
        lines = _shared_games(people, arguments.player, chat.has_names)
    added, clashes = journal.merge(lines, say)
    say(f"Added {counted(added, 'game')} to the journal.")
    if clashes:
        days = f"{counted(len(clashes), 'day')}: {listing(clashes, MOST_NAMED)}"
        say(
            f"It keeps its own, different game for {days}. To take the file's, --remove a day first."
        )


def _exported_games(content: bytes, path: Path, game: str | None) -> list[Line]:
    """Those of every game, unless one is asked for."""
    lines = parse_journal(content, str(path))
    if junk := [line.text.decode(errors="replace") for line in lines if line.is_junk]:
        fault = f"{junk[0][:60]!r} is no game"
        if junk[0] in ("[", "{"):
            fault = "its JSON is cut short or has a mistake"
        raise InputError(
            f"{path}: not as it was exported, and {fault}, "
            "so nothing is imported; mend the file, or export it again"
        )
    if any(line.entry and line.entry.practice for line in lines):
        raise InputError(PRACTICE_APART)
    if game:
        game = chosen_game((line.entry.game for line in lines if line.entry), game, say)
        return [line for line in lines if line.entry and line.entry.game == game]
    journal.report_damage(lines, str(path), say)
    return lines


def _shared_games(people: People, player: str | None, has_names: bool) -> list[Line]:
    if not people.shares:
        raise NoSolutionError("no finished game is left to import")
    names = [name for name in people.shares if (player or name).casefold() == name.casefold()]
    # Even a chat's only player may be a friend.
    if (len(names) != 1 and player not in names) or (has_names and not player):
        lack = f"no player is named {player!r}; " if not names else ""
        raise InputError(
            f"{lack}say whose games to import with --player: {', '.join(people.shares)}"
        )
    shares = people.shares[player if player and player in names else names[0]]
    if people.game != WORDLE:
        raise InputError(
            f"only a Wordle's number tells its day, so {people.game} cannot be imported"
        )
    if not any(share.date for share in shares):
        raise InputError(
            "those games have no puzzle's number and no clear date, so no day to go by"
        )
    return [
        line_for(
            Entry(str(date), one.score, attempts=one.attempts, hard=one.hard, patterns=one.rows)
        )
        for one in shares
        if (date := one.date)
    ]

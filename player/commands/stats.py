import datetime
import shutil
import textwrap
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from player.advice import constants
from player.commands.console import Parser, print_json, printable, say
from player.commands.tables import FORMATS, Rows, print_rows
from player.errors import NoSolutionError
from player.game.figures import decimal, percent
from player.game.luck import TOP_SCORE
from player.game.notation import counted
from player.game.rules import WORDLE
from player.messages import message
from player.record.entries import Entry
from player.record.figures import Figures, figures, journal_figures
from player.record.habits import beside_people, habits, recent_games
from player.record.journal import entries_of, journal_path, read_lines
from player.record.people import YOU, chosen_game, read_people
from player.words.lists import shipped_words

EXAMPLES = (
    "wordle-player stats",
    "echo 'Wordle 1,111 3/6' > chat.txt && wordle-player stats --format csv chat.txt",
)
COLUMNS = ("player", "games", "won", "mean", "distribution")
BAR_WIDTH, TEXT_WIDTH, MOST_PERIODS, MOST_OPENERS = 40, 80, 12, 10
HOW_TO_START = (
    "No games yet. `assist` and `review --save` save them, and `journal --import` reads old ones."
)


def add_arguments(parser: Parser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "files",
        nargs="*",
        default=[],
        type=Path,
        metavar="FILE",
        help="a chat's export, share texts or an exported journal; - is standard input "
        "(default: your journal)",
    )
    source.add_argument("--practice", action="store_true", help="your games in `play`")
    parser.add_argument("--game", metavar="NAME", help="default: the one played most")
    add_one_player(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print a JSON object for each player")
    form.add_argument("--format", choices=FORMATS, help="a row for each player")


def add_one_player(parser: Parser) -> None:
    parser.add_argument(
        "--one-player",
        action="store_true",
        help="all the results in a file without names are yours, or one player's",
    )


def run(arguments: Namespace) -> None:
    own = [] if arguments.files else _own_games(arguments)
    players = _in_files(arguments) if arguments.files else [_record(YOU, own)]
    if arguments.json:
        for player in players:
            print_json(player)
    elif arguments.format or len(players) > 1 or "periods" not in players[0]:
        # A CSV holds the streak up to each player's last game, as the JSON does.
        streak = "streak" if arguments.format == "csv" else "current_streak"
        rows = [
            {name: each[name] for name in (*COLUMNS, streak, "best_streak")} for each in players
        ]
        print_rows(rows, arguments.format or "table", places=2)
    elif players[0]["games"]:
        _show_record(players[0], _next_step(own))
    else:
        print("No practice games yet: `play` saves them." if arguments.practice else HOW_TO_START)


def _own_games(arguments: Namespace) -> list[Entry]:
    entries = entries_of(read_lines(journal_path(arguments.practice), say))
    game = chosen_game((entry.game for entry in entries), arguments.game, say)
    return [entry for entry in entries if entry.game == game]


def _record(player: str, entries: Sequence[Entry]) -> Figures:
    record = journal_figures(player, entries, datetime.date.today())
    people = None if _has_other_words(entries) else beside_people(entries)
    return record | {"habits": habits(entries), "people": people}


def _has_other_words(entries: Sequence[Entry]) -> bool:
    """Whether most are not the real game's. A clone's record has the real name if its tree does."""
    words = {word for entry in entries for word in entry.words or ()}
    return 2 * len(words.difference(shipped_words("nyt-guesses"))) > len(words)


def _next_step(own: Sequence[Entry]) -> list[str]:
    """What it takes to learn more of one's habits, if anything."""
    games = recent_games(own)
    if 0 < len(games) < constants.FEWEST_GAMES:
        return [message("habits.tooFew", count=constants.FEWEST_GAMES - len(games))]
    if count := sum(not game.costs for game in games):
        options = " TREE" * (games[0].game != WORDLE) + " --practice" * bool(games[0].practice)
        command = f"Review them with: wordle-player journal --review{options}"
        return [message("habits.unreviewed", count=count), command]
    return []


def _in_files(arguments: Namespace) -> list[Figures]:
    """The best first, with a loss counted as a guess over the limit."""
    people = read_people(arguments.files, arguments.game, say, arguments.one_player)
    # A chat tells nothing of the days after its end, so its streaks are as they stood then.
    latest = max((shares[-1].number or 0 for shares in people.shares.values()), default=0)
    players = [
        *(figures(name, shares, latest) for name, shares in people.shares.items()),
        *(_record(name, people.entries(name)) for name in people.journals),
    ]
    if not players:
        raise NoSolutionError("no finished game is left to count")

    def guesses_a_game(player: Figures) -> float:
        counts = [*player["distribution"], player["games"] - player["won"]]
        total = sum(score * count for score, count in enumerate(counts, 1))
        return float(total / player["games"] if player["games"] else "inf")

    return sorted(players, key=guesses_a_game)


def _show_record(record: Figures, next_step: Sequence[str]) -> None:
    games, won = record["games"], record["won"]
    print(f"{counted(games, 'game')}, {won:,} won ({percent(won / games)}).", end=" ")
    print(f"Streak {record['current_streak']:,}; best {record['best_streak']:,}.", end=" ")
    print(f"Last played on {record['last']}.\n")
    bars = {str(score): count for score, count in enumerate(record["distribution"], 1)}
    bars["X"] = games - won
    for score, count in bars.items():
        length = -(-BAR_WIDTH * count // max(bars.values()))
        print(f"{score:>2} {'█' * length}{' ' * bool(length)}{count:,}")
    print()
    if won:
        print(message("tables.meanOfWins", mean=decimal(record["mean"], 2)))
    if record["compared"]:
        own, hints = (decimal(record[name], 2) for name in ("own_mean", "hints_mean"))
        print(message("tables.sameWords", count=record["compared"], own=own, hints=hints))
        if won < games:
            print(message("tables.lossCounts"))
    if None not in (skill := record["skill"], luck := record["luck"]):
        print(message("tables.skillAndLuck", skill=skill, luck=luck, top=TOP_SCORE))
    _show_section(message("habits.title"), [*(one["text"] for one in record["habits"]), *next_step])
    _show_section(message("others.title"), [record["people"]["text"]] if record["people"] else [])
    period = "week of" if len(record["periods"][0]["period"]) > len("YYYY-MM") else "month"
    for rows in (
        _table(record["periods"][-MOST_PERIODS:], "period", period),
        _table(record["openers"][:MOST_OPENERS], "opener", "opener"),
    ):
        if rows:
            print()
            print_rows(rows, places=2)


def _show_section(title: str, paragraphs: Sequence[str]) -> None:
    if paragraphs:
        print(f"\n{title}")
    width = min(shutil.get_terminal_size().columns, TEXT_WIDTH)
    for text in map(printable, paragraphs):
        print(textwrap.fill(text, width, initial_indent="- ", subsequent_indent="  "))


def _table(groups: Sequence[Figures], label: str, heading: str) -> Rows:
    return [
        {
            heading: printable(group[label]),
            **{name: group[name] for name in ("games", "won", "mean")},
            "behind_hints": group["own_mean"] - group["hints_mean"] if group["compared"] else None,
            **{name: group[name] for name in ("skill", "luck")},
        }
        for group in groups
    ]

"""`review --grid`: the words that may lie behind a friend's squares."""

import datetime
from pathlib import Path

from player.advice.grids import Reading, grid_reader
from player.chats.chat import read_chat
from player.chats.chatfile import chat_bytes
from player.chats.shares import Share, latest_puzzle
from player.commands.console import print_json, printable, say
from player.errors import InputError, NoSolutionError
from player.game.notation import counted, squares
from player.messages import message
from player.readers.textfile import decoded
from player.treefile.tree import Tree


def explain_grids(
    path: Path, answer: str, tree: Tree, date: datetime.date | None, as_json: bool
) -> None:
    chat = read_chat(decoded(chat_bytes(path), path))
    if not chat.shares:
        raise InputError(f"{path}: {chat.lack}")
    shares = [share for share in chat.shares if share.rows]
    fitting = [share for share in shares if len(share.rows[0]) == tree.length]
    if not fitting:
        raise InputError(f"{path}: no grid found with rows of {tree.length} squares")
    if date and not (fitting := [share for share in fitting if share.date in (date, None)]):
        raise InputError(f"{path}: no grid found for {date}")
    grids = latest_puzzle(fitting)
    if others := len(shares) - len(grids):
        say(f"passed over {counted(others, 'grid')} of other games or days; --date chooses a day")
    reading = grid_reader(tree, answer)
    faults = []
    for number, share in enumerate(grids, 1):
        rows = list(map(reading, share.rows))
        if as_json:
            for row in rows:
                print_json(row._asdict() | {"player": share.player, "grid": number})
        else:
            _show(share, rows, is_first=number == 1)
        faults += [
            f"row {place} of {share.label}, {row.pattern}"
            for place, row in enumerate(rows, 1)
            if not row.guesses
        ]
    if faults:
        spelt = tree.alphabet.spelt(answer)
        raise NoSolutionError(f"if the answer is {spelt}, no word can give {'; or '.join(faults)}")


def _show(share: Share, rows: list[Reading], is_first: bool) -> None:
    print("\n" * (not is_first) + printable(share.label))
    for row in rows:
        words = ", ".join(row.likeliest) + ", ..." * (0 < len(row.likeliest) < row.guesses)
        count = message("count.words", count=row.guesses) if row.guesses else "no word"
        print(f"{squares(row.pattern)} {row.pattern}  {count}{': ' * bool(words)}{words}")

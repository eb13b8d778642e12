"""Each person's games, from chats, saved share texts and exported journals."""

import datetime
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from player.errors import InputError, Report
from player.game.rules import WORDLE
from player.record.entries import Entry, Line, is_journal, parse_journal
from player.record.journal import entries_of, journal_path, report_damage
from player.chats.chatfile import STANDARD_INPUT, chat_bytes
from player.chats.shares import Share, find_shares
from player.readers.textfile import decoded

YOU, NO_NAME = "you", "(no name)"
MOST_NAMED = 5  # of the share texts that cannot be right


class People(NamedTuple):
    """One game's results, in the order of play."""

    shares: dict[str, list[Share]]
    journals: dict[str, list[Line]]
    game: str

    def entries(self, name: str) -> list[Entry]:
        return [entry for entry in entries_of(self.journals[name]) if entry.game == self.game]

    def results(self) -> list[tuple[str, Sequence[Share] | Sequence[Entry]]]:
        return [*self.shares.items(), *((name, self.entries(name)) for name in self.journals)]


def read_people(paths: Sequence[Path], game: str | None, report: Report) -> People:
    """A journal, or share texts without names, go by their file's name."""
    shares: list[tuple[Path, Share]] = []
    journals: dict[str, list[Line]] = {}
    for path in paths:
        content, name = (
            chat_bytes(path),
            YOU if path in (STANDARD_INPUT, journal_path()) else path.stem,
        )
        if is_journal(content):
            name = str(path) if name in journals else name
            journals[name] = parse_journal(content, str(path))
            report_damage(journals[name], str(path), report)
            continue
        found = [share for share in find_shares(decoded(content, path)) if share.game]
        if not found:
            raise InputError(f"{path}: no share text found, such as 'Wordle 1,234 4/6' over a grid")
        owner = NO_NAME if any(share.player for share in found) else name
        shares += [(path, share._replace(player=share.player or owner)) for share in found]
    entries = [entry for lines in journals.values() for entry in entries_of(lines)]
    games = [*(str(share.game) for _, share in shares), *(entry.game for entry in entries)]
    game = chosen_game(games, game, report)
    wanted = [(path, share) for path, share in shares if share.game == game]
    return People(_by_player(_sound(wanted, report)), journals, game)


def holds_games(path: Path) -> bool:
    if not path.is_file():
        return False
    content = chat_bytes(path)
    return is_journal(content) or any(share.game for share in find_shares(decoded(content, path)))


def chosen_game(games: Iterable[str], wanted: str | None, report: Report) -> str:
    """The one that is asked for, or else the one that was played most. Any others are mentioned."""
    tally = Counter(games)
    game = wanted.lower() if wanted else max(tally, key=tally.__getitem__, default=WORDLE)
    others = ", ".join(f"{name} ({count:,})" for name, count in tally.most_common() if name != game)
    if others and game not in tally:
        raise InputError(f"no game is named {game!r}, only {others}")
    if others and not wanted:
        report(f"counting only {game}; --game chooses another: {others}")
    return game


def _sound(shares: Sequence[tuple[Path, Share]], report: Report) -> list[Share]:
    """A puzzle counts once for each player: as it was first posted, with its grid if possible."""
    tomorrow = datetime.date.today() + datetime.timedelta(1)  # which it already is, somewhere
    kept: dict[object, Share] = {}
    faults = []
    for place, (path, share) in enumerate(sorted(shares, key=lambda each: not each[1].rows)):
        problem = share.problem
        if share.date and share.date > tomorrow:
            problem = "that puzzle is still to come"
        if not problem:
            first = kept.setdefault(
                place if share.number is None else (share.player, share.number), share
            )
            if first.score != share.score or (share.rows and first.rows != share.rows):
                problem = f"line {first.line} has another game of theirs for that puzzle"
        if problem:
            faults.append(f"{path}, line {share.line}: {share.label} is left out: {problem}")
    for fault in faults[:MOST_NAMED]:
        report(fault)
    if len(faults) > MOST_NAMED:
        report(f"and so are {len(faults) - MOST_NAMED:,} more that cannot be right")
    return list(kept.values())


def _by_player(shares: Iterable[Share]) -> dict[str, list[Share]]:
    players: dict[str, list[Share]] = {}
    for share in sorted(shares, key=lambda share: share.number or 0):
        players.setdefault(str(share.player), []).append(share)
    return players

"""Boards side by side, as many as the terminal has room for."""

from rich.table import Table
from rich.text import Text

from player.boards import Boards
from player.commands.screen import screen_width, show, tiles
from player.game.notation import counted, listing

GAP = 2
WORDS_SHOWN = 2


def show_boards(boards: Boards, with_words: bool) -> None:
    """Each with its rows, and with how many words remain; `with_words`, the likeliest too."""
    candidates = boards.candidates()
    columns = [_column(boards, board, words, with_words) for board, words in enumerate(candidates)]
    width = max(line.cell_len for column in columns for line in column)
    across = max(1, (screen_width() + GAP) // (width + GAP))
    for start in range(0, len(columns), across):
        grid = Table.grid(padding=(0, GAP))
        for _ in columns[start : start + across]:
            grid.add_column(width=width, no_wrap=True)
        grid.add_row(*(Text("\n").join(column) for column in columns[start : start + across]))
        show("")
        show(grid)


def _column(boards: Boards, board: int, words: list[str], with_words: bool) -> list[Text]:
    turns = boards.turns_on(board)
    lines = [
        Text(f"Board {board + 1}", "bold"),
        *(tiles(turn, boards.tree.alphabet, gap="") for turn in turns),
    ]
    if not words:
        return [*lines, Text(f"solved in {len(turns)}")]
    if board in boards.hidden:
        return [*lines, Text("hidden")]
    lines.append(Text(counted(len(words), "word")))
    if with_words:
        lines.append(Text(listing(words, WORDS_SHOWN)))
    return lines

"""The patterns of any 64 guesses, worked out from their letters.

The guesses that are worth counting lie scattered over the pattern table, and fetching their cells
takes longer than scoring them again side by side. As in table.py, a pattern is the sum of the colours
that the guess gets from each of the answer's placings.
"""

from typing import Any

from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.machine.lanes import LANES, filled, load, store, where
from treebuilder.kernels.scoring.splitting import column_cells
from treebuilder.kernels.state import Array
from treebuilder.kernels.table import GREEN, YELLOW
from treebuilder.kernels.workspace import Search, Table

USUAL_LENGTH = 5


@helper
def list_placings(search: Search, candidates: Array) -> Array:
    """The placings that the candidates have, in order of letter."""
    placings_of, counting = search.lexicon.placings_of, search.counting
    is_wanted, wanted, count = counting.is_wanted, counting.wanted, 0
    for candidate in candidates:
        for place in range(placings_of.shape[1]):
            is_wanted[placings_of[candidate, place]] = 1
    for placing in range(1, len(is_wanted)):
        wanted[count] = placing
        count += is_wanted[placing]
        is_wanted[placing] = 0
    return wanted[:count]


@helper
def fill_panel(
    search: Search, table: Table, columns: Array, candidates: Array, placings: Array, rows: Array
) -> None:
    """rows[row, lane] = the pattern of columns[lane] for candidates[row]. Spare lanes hold anything."""
    length = search.lexicon.letters.shape[1]
    if len(search.lexicon.letters) == 0:  # the table's cells are too narrow for plain patterns
        for lane, column in enumerate(columns):
            cells = column_cells(table, column)
            for row, candidate in enumerate(candidates):
                rows[row * LANES + lane] = cells[table.row_start[candidate]]
    elif length == USUAL_LENGTH:  # the same, but the compiler can unroll its loops
        score_panel(search, table, columns, candidates, placings, rows, USUAL_LENGTH)
    else:
        score_panel(search, table, columns, candidates, placings, rows, length)


@inlined
def score_panel(
    search: Search,
    table: Table,
    columns: Array,
    candidates: Array,
    placings: Array,
    rows: Array,
    length: int,
) -> None:
    guesses, colours = search.counting.batch_letters, search.counting.colours
    letters, words = search.lexicon.letters, table.words
    placings_of, meanings = search.lexicon.placings_of, search.lexicon.placings
    for lane in range(len(columns)):
        word = words[columns[lane]]
        for place in range(length):
            guesses[place * LANES + lane] = letters[word, place]

    cell, letter = colours.dtype.type, -1
    same = one_yellow = filled(cell(0))
    for placing in placings:
        places = meanings[placing, 1]
        green_place, green = meanings[placing, 2], meanings[placing, 3]
        if meanings[placing, 0] != letter:
            letter = meanings[placing, 0]
            same = filled(cell(letter))
            one_yellow = first_copy_yellow(guesses, same, length)
        if places & (places - 1):
            colour = any_colours(guesses, same, places, length)
        else:  # the answer holds the letter once: it is green in that place, or its first copy yellow
            colour = where(
                load(guesses, green_place * LANES) == same, filled(cell(green)), one_yellow
            )
        store(colours, placing * LANES, colour)

    for row in range(len(candidates)):
        candidate, patterns = candidates[row], filled(cell(0))
        for place in range(length):
            patterns = patterns + load(colours, placings_of[candidate, place] * LANES)
        store(rows, row * LANES, patterns)


@inlined
def first_copy_yellow(guesses: Array, letter: Any, length: int) -> Any:
    cell, power = guesses.dtype.type, 1
    for _ in range(length):
        power *= 3
    colours = filled(cell(0))
    for place in range(length - 1, -1, -1):  # backwards, so that the first copy wins
        power //= 3
        is_same = load(guesses, place * LANES) == letter
        colours = where(is_same, filled(cell(YELLOW * power)), colours)
    return colours


@inlined
def any_colours(guesses: Array, letter: Any, places: int, length: int) -> Any:
    """table.py's `letter_colours`, for 64 guesses."""
    cell, power = guesses.dtype.type, 1
    zero = spare = colours = filled(cell(0))
    for place in range(length):
        if places >> place & 1:
            spare = spare + (load(guesses, place * LANES) != letter)
    for place in range(length):
        is_same = load(guesses, place * LANES) == letter
        if places >> place & 1:
            colours = colours + where(is_same, filled(cell(GREEN * power)), zero)
        else:
            is_yellow = is_same & (spare != zero)
            colours = colours + where(is_yellow, filled(cell(YELLOW * power)), zero)
            spare = spare - is_yellow
        power *= 3
    return colours

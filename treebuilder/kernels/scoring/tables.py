"""A *narrowed* table: a small copy for one set of candidates and its subsets, with fewer guesses."""

from treebuilder.kernels.machine.jit import helper, inlined
from treebuilder.kernels.machine.lanes import LANES, fill, has_bit, set_bit
from treebuilder.kernels.machine.lookup import BLOCK
from treebuilder.kernels.machine.references import kept_in
from treebuilder.kernels.scoring.patterns import fill_panel, list_placings
from treebuilder.kernels.state import NORMAL, Array
from treebuilder.kernels.workspace import WORK, Pool, Search, Table


@helper
def narrowed(search: Search, pool: Pool, level: int, candidates: Array, kept: Array) -> Pool:
    """A pool of just the kept columns and the candidates, or the same pool if there is no room."""
    lexicon, levels, old = search.lexicon, search.levels, pool.table
    columns = arrange(search, old, candidates, kept, levels.column_of[level])
    panels, panel_size = -(-len(columns) // LANES), len(candidates) * LANES
    if panels * panel_size > len(old.spare):
        return pool
    search.signals[WORK] += 1  # which numbers the table
    table = Table(
        old.spare[: panels * panel_size],
        panel_size,
        levels.row_start[level],
        levels.words[level, : len(columns)],
        levels.column_of[level],
        levels.slots[level],
        levels.slot_blocks[level],
        levels.holds[level],
        old.spare[panels * panel_size :],
        search.signals[WORK],
    )
    for row, candidate in enumerate(candidates):
        table.row_start[candidate] = row * LANES
    placings = list_placings(search, candidates)
    for panel in range(panels):
        own = columns[panel * LANES : (panel + 1) * LANES]
        fill_panel(search, old, own, candidates, placings, table.cells[panel * panel_size :])

    allowed, steps = levels.open[level, :panels], lexicon.slots.shape[1]
    ceilings = levels.ceilings[level]
    fill(allowed, 0)
    fill(table.slot_blocks[: panels * steps], 0)
    for fact in range(len(table.holds) if lexicon.mode != NORMAL else 0):
        fill(table.holds[fact, :panels], 0)
    for column, old_column in enumerate(columns):
        word = table.words[column] = old.words[old_column]
        ceilings[column] = pool.ceilings[old_column]
        if has_bit(pool.open, old_column):
            set_bit(allowed, column)
        for step in range(steps):
            slot, row = lexicon.slots[word, step], column // LANES * steps + step
            table.slots[row * LANES + column % LANES] = slot
            table.slot_blocks[row] |= 1 << (slot // BLOCK)
        if lexicon.mode != NORMAL:
            for fact in lexicon.facts[word]:
                set_bit(table.holds[fact], column)
    return Pool(
        kept_in(levels.table[level], table),
        allowed,
        pool.known,
        pool.key,
        ceilings,
        pool.most_groups,
    )


@inlined
def arrange(search: Search, old: Table, candidates: Array, kept: Array, column_of: Array) -> Array:
    """The old columns in their new order, which is also put in `column_of`.

    The candidates come first, side by side, as they are often tried on one another.
    """
    columns, count = search.dominance.arranged, len(candidates)
    fill(column_of, -1)
    for place, candidate in enumerate(candidates):
        columns[place], column_of[candidate] = old.column_of[candidate], place
    for column in kept:
        if column_of[old.words[column]] < 0:
            columns[count], column_of[old.words[column]] = column, count
            count += 1
    return columns[:count]

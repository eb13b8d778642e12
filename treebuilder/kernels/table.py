"""The pattern table: a row for each candidate, a column for each guess.

It is stored as [panel, candidate, lane], a panel being 64 neighbouring columns, so that all that one
vector step needs lies close together in memory.

A cell holds the pattern as a base-3 number: 0 grey, 1 yellow, 2 green, the first letter lowest.
Where that would need a wider cell than the number of candidates does, patterns are renumbered;
all that matters is whether two cells of a column are equal.

The colours that one letter of a guess receives depend only on the places at which the answer holds
that letter. So each such *placing* is scored once, and a row is the sum of its word's placings.
"""

from treebuilder.kernels.machine.jit import inlined, kernel
from treebuilder.kernels.machine.lanes import LANES, load, store
from treebuilder.kernels.state import Array

YELLOW, GREEN = 1, 2


@inlined
def letter_colours(guess: Array, letter: int, places: int) -> int:
    """The pattern's digits for one letter, which the answer holds at the bit mask `places`."""
    spare = 0
    for place in range(len(guess)):
        spare += places >> place & 1 and guess[place] != letter
    digits, power = 0, 1
    for place in range(len(guess)):
        if guess[place] == letter:
            if places >> place & 1:
                digits += GREEN * power
            elif spare:
                digits += YELLOW * power
                spare -= 1
        power *= 3
    return digits


@kernel
def score_placings(spellings: Array, placings: Array, first_placing: Array, scores: Array) -> None:
    """Score each guess against the placings of the letters it holds; its other scores stay 0."""
    for guess in range(len(spellings)):
        spelling = spellings[guess]
        for letter in spelling:
            for placing in range(first_placing[letter], first_placing[letter + 1]):
                colours = letter_colours(spelling, letter, placings[placing])
                scores[guess // LANES, placing, guess % LANES] = colours


@kernel
def add_placings(scores: Array, placings_of: Array, panels: Array) -> None:
    """Fill some panels of the table: each row is the sum of the scores of its word's placings."""
    for panel in range(len(panels)):
        for row in range(len(placings_of)):
            patterns = load(scores[panel, placings_of[row, 0]], 0)
            for place in range(1, placings_of.shape[1]):
                patterns = patterns + load(scores[panel, placings_of[row, place]], 0)
            store(panels[panel, row], 0, patterns)


@kernel
def renumber_patterns(wide: Array, numbers: Array, panels: Array) -> None:
    """Copy panels, numbering each guess's patterns from 0 as they appear. `numbers` comes zeroed."""
    for panel in range(len(panels)):
        for lane in range(LANES):
            column, count = wide[panel, :, lane], 0
            for row, pattern in enumerate(column):
                if not numbers[pattern]:
                    count += 1
                    numbers[pattern] = count
                panels[panel, row, lane] = numbers[pattern] - 1
            for pattern in column:
                numbers[pattern] = 0

"""A word's stake is what losing it costs. It is the word's weight, unless the word is protected.

Protected words share one stake, larger than any other. The search for the least loss is the usual
search, given stakes for weights and the candidates in order of stake.
"""

from treebuilder.kernels.machine.jit import inlined
from treebuilder.kernels.state import LOSS, SAFEST_TOTAL, Array, Board, Search


@inlined
def weighing_stakes(search: Search) -> Search:
    board = search.board
    board = Board(
        board.table,
        board.facts,
        board.holds,
        board.slots,
        board.slot_facts,
        board.families,
        board.stakes,
        board.stakes,
        board.protected_stake,
        board.unit_weights,
        board.mode,
        board.first_avoided,
        board.word_keys,
        board.fact_keys,
        board.depth_keys,
    )
    return Search(board, search.effort, search.memo, search.levels, search.scratch, search.signals)


@inlined
def highest_stake(board: Board, candidates: Array) -> int:
    highest = 0
    for candidate in candidates:
        highest = max(highest, board.stakes[candidate])
    return highest


@inlined
def list_guarded(board: Board, candidates: Array, goal: int, guarded: Array) -> int:
    """List, in order of stake, the words whose loss comes before the goal. Returns their number.

    For SAFEST_TOTAL that is all of them. For LOSS it is the protected ones among others: a beam
    that weighed them all at once would be led astray by the many light words.
    """
    count = 0
    for candidate in candidates:
        if board.stakes[candidate] == board.protected_stake:
            guarded[count] = candidate
            count += 1
    if goal != SAFEST_TOTAL:
        return count if goal == LOSS and count < len(candidates) else 0
    for candidate in candidates:
        if board.stakes[candidate] != board.protected_stake:
            guarded[count] = candidate
            count += 1
    return count

"""The data of a search. Words are numbered, the candidates first, and search/space.py allocates it.

A *fact* is a yes-or-no question about the answer: "is letter c at place i?" or "does c occur at least
k times?". A pattern is the same thing as the replies to its guess's facts, two for each letter.
"""

from typing import Any, NamedTuple, TypeAlias

import numpy as np

from treebuilder.kernels.machine.hashtable import HashTable
from treebuilder.kernels.state import Array, Effort, Goal
from treebuilder.kernels.tuning import Tuning

Key: TypeAlias = tuple[Any, Any]  # 128 bits that stand for a question: see memo.py
Group: TypeAlias = Any  # one record of the GROUP type below
Capped: TypeAlias = Any  # and of CAPPED

# A group's *stage*: how much work has gone into its bound (see bounds.py).
BY_SIZE = 0  # none: the bound comes from its size
BY_MEMBERS = 1  # its own words were tried as guesses
BY_POOL = 2  # the bound is at least that of the best guess
SETTLED = 3  # the bound is its true cost

GROUP = np.dtype(
    [
        ("start", np.int64),  # where its members begin in Levels.members
        ("size", np.int64),
        ("weight", np.int64),  # of its members together
        ("bound", np.int64),  # bound ≤ cost
        ("stage", np.int64),
        ("key", np.uint64),  # the two halves of its Key
        ("check", np.uint64),
    ]
)

CAPPED = np.dtype(  # a large group, as caps.py sees it
    [
        ("size", np.int64),
        ("member", np.int64),  # any one
        ("cap", np.int64),  # merit ≤ cap
        ("replies", np.int64),  # a bit for each of its guess's facts that is true of it,
        ("kept", np.int64),  # and for each reply that widening keeps
        ("bound", np.int64),  # the rest is the memo's entry for the widened set
        ("stage", np.int64),
        ("key", np.uint64),
        ("check", np.uint64),
    ]
)

PROGRESS = np.dtype(  # of the set at one level through its queue of guesses
    [
        ("count", np.int64),  # of the guesses in the queue
        ("place", np.int64),  # of the next one
        ("floor", np.int64),  # floor ≤ the set's cost
        ("screened", np.int64),  # how many have been held against their caps
        ("unsafe", np.int64),  # how many were found to lose more than they must
        ("expensive_at", np.int64),  # see order/timing.py
        ("may_narrow", np.int64),
    ]
)

# Places in Search.signals.
STOP = 0  # set by another thread to end the search, whose result then means nothing
WORK = 1  # a running estimate of processor cycles: unlike a clock, the same in every run
TOO_DEEP = 2  # in signals[STOP]: the search ran out of levels

TOP_LEVEL = 1  # never narrows its pool, so that its choice among equal guesses is always the same


class Lexicon(NamedTuple):
    """What never changes during a search."""

    mode: int
    letters: Array  # [word, place] -> letter; no words if patterns.py cannot work out patterns
    placings: Array  # [placing] -> its letter, bits of its places, the first place, its green
    placings_of: Array  # [candidate, place] -> a placing; 0, "nowhere", for a letter's later copies
    facts: Array  # [word] -> the facts that it tests, which are also those that are true of it
    holds: Array  # [fact] -> bits of the words of which the fact is true
    slots: Array  # [word] -> its letters as slots (see ceilings.py), commonest first
    slot_facts: Array  # [slot] -> its fact of place, its fact of copies, and whether it is a repeat
    families: Array  # [candidate, place] -> a number shared by the words that differ only there
    word_keys: Array  # two random numbers for each candidate,
    fact_keys: Array  # for each [fact, truth],
    goal_keys: Array  # and for each [measure, within, depth]


class Terms(NamedTuple):
    """What each word is worth, and which may be guessed. Candidates are numbered heaviest first."""

    weights: Array  # [measure, candidate], for LOSS the stakes; no candidates if all would be 1
    top_stake: int  # that no stake exceeds
    is_playable: Array  # [word] -> whether it is in the pool: see `may_guess` for the others
    # False if words outside the pool are often guessed, as a set may then have a guess that its
    # subsets lack. The rules that argue from a subset to its set, or back, are then not used.
    subsets_are_easier: bool


class Table(NamedTuple):
    """The pattern table, or a narrowed copy of it. Each guess is a column."""

    cells: Array  # the table, flattened: [panel, row, lane] -> pattern
    panel_size: int  # cells in a panel
    row_start: Array  # [candidate] -> where its row starts within each panel
    words: Array  # [column] -> guess
    column_of: Array  # [guess] -> column, or -1 if it was dropped; a candidate never is
    slots: Array  # Lexicon.slots, flattened in the order [panel, step, lane]
    slot_blocks: Array  # [panel, step], flattened -> the blocks of those slots: see lookup.py
    holds: Array  # [fact] -> bits of the columns of which the fact is true
    spare: Array  # room for the cells of further narrowed copies
    number: int  # different for each table that is made


class Pool(NamedTuple):
    """The guesses allowed now."""

    table: Table
    open: Array  # bits of the columns that may be played
    known: Array  # [fact] -> the truth to which the mode binds guesses, if any
    key: Key  # of `known`
    ceilings: (
        Array  # [column] -> the most groups that it can make of the candidates, or of a subset
    )
    most_groups: int  # and that any column can


class LeastLoss(NamedTuple):
    """What some words must lose, whatever is guessed."""

    goal: Goal
    words: Array
    loss: int
    safest: int  # a guess that loses no more


class Levels(NamedTuple):
    """Working space with a row for each level of the recursion."""

    queue: Array  # the guesses to try, each with its bound
    progress: Array  # one PROGRESS
    at_stake: Array  # see proof/losses.py
    members: Array  # the candidates, sorted into the groups of the guess being tried
    groups: Array  # those groups
    large_families: Array  # the families that may be too large to finish in time,
    family: Array  # and the members of the one being tested
    suspects: Array  # the families on which guesses have failed, latest first,
    suspect: Array  # and the members of the one being tried
    child_open: Array  # Pool.open and Pool.known for the group being searched
    child_known: Array
    handed_down: Array  # Pool.ceilings for all the subsets of the set
    table: Array  # a Table that was narrowed at this level, and then its fields
    row_start: Array
    words: Array
    column_of: Array
    slots: Array
    slot_blocks: Array
    ceilings: Array
    holds: Array
    open: Array


class Scratch(NamedTuple):
    """Working space for steps that do not recurse. "Zeroed" means that each user leaves it so."""

    patterns: Array  # [row] -> the pattern of one guess
    pattern_sizes: Array  # [pattern] -> the candidates that show it; zeroed
    shown: Array  # the different patterns of one guess
    fact_counts: Array  # [fact] -> the candidates of which it is true
    family_sizes: Array  # [family] -> its members among the candidates; zeroed
    excess: Array  # [guess] -> by how many words the families that it leaves are too large
    question: Array  # one GROUP, with which to ask the memo about a set that is not a group


class Counting(NamedTuple):
    """Working space for scoring the guesses of a pool."""

    classes: Array  # [slot] -> the sizes of the four classes into which it sorts the candidates
    ceilings: Array  # [column] -> the most groups that the guess could make
    wins: Array  # [column] -> 1 if the guess can win and that counts; zeroed
    batch: Array  # columns that wait to be counted together
    batch_letters: Array  # [place, lane] -> a letter of one panel of guesses
    is_wanted: Array  # [placing] -> whether a candidate has it; zeroed
    wanted: Array  # those placings
    colours: Array  # [placing, lane] -> that letter's part of the pattern
    rows: Array  # [row, lane] -> the patterns of one panel of guesses
    counts: Array  # [lane] -> a count for each of those guesses
    found: Array  # the guesses that counted well enough, each with its bound
    digit_starts: Array  # for sorting them


class Dominance(NamedTuple):
    """Working space for scoring/facts.py."""

    columns: Array  # the columns under test, and afterwards those that are kept
    live_facts: Array  # [column] -> the facts that it tests and that tell candidates apart
    live_counts: Array  # [column] -> how many those are
    by_count: Array  # the columns, most live facts first
    count_starts: Array  # where each count begins in by_count
    testers: Array  # [fact] -> bits of the kept columns that test it
    arranged: Array  # the columns of a narrowed table


class Knots(NamedTuple):
    """What knots.py has learnt, and its working space."""

    words: Array  # [knot] -> its words,
    sizes: Array  # and how many they are
    learnt: Array  # one number: how many so far. When `words` is full, new ones replace the oldest
    facts_by_use: Array  # the facts, those that most guesses test first
    hopeful: Array  # bits of the guesses that no knot dooms
    open: Array  # and of their columns
    blind: Array  # bits of the guesses that leave one knot together
    is_candidate: Array  # zeroed
    knot: Array
    trial: Array


class Caps(NamedTuple):
    """What caps.py knows of the set at each level, and its working space."""

    whole: Array  # [level] -> bits of the candidates
    whole_key: Array  # [level] -> a GROUP that holds their Key
    keeps_yes: Array  # [level, fact] -> whether widening keeps that reply
    keeps_no: Array  # [level, grade, fact]
    ceilings: Array  # [shelf] -> Pool.ceilings of a widened set that was counted lately,
    owners: Array  # and its Key and the number of its table
    question: Array  # one CAPPED
    widened: Array  # bits of the candidates in one widened set,
    widened_words: Array  # and their list


class Tallying(NamedTuple):
    """Working space for scoring/tallies.py."""

    places: Array  # [lane] -> a guess's place in the queue,
    columns: Array  # and its column
    tallies: Array  # [pattern, lane], flattened -> a group's size and one of its rows; zeroed
    groups: Array  # [lane] -> the large groups, as CAPPED,
    large_groups: Array  # how many they are,
    all_groups: Array  # and how many of any size


class Search(NamedTuple):
    lexicon: Lexicon
    terms: Terms
    effort: Effort
    tuning: Tuning
    memo: HashTable
    levels: Levels
    scratch: Scratch
    counting: Counting
    dominance: Dominance
    knots: Knots
    caps: Caps
    tallying: Tallying
    signals: Array

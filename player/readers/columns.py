"""A table, and which of its columns is meant: the user says, or a heading does, or we ask."""

import re
import shlex
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product, zip_longest
from pathlib import Path
from typing import NoReturn

from player.errors import InputError, Report
from player.game.notation import counted, few
from player.readers.rows import Row, is_number

SAMPLE_ROWS, MOST_COLUMNS = 500, 100
ALL = "all"  # for --column: the file has no columns, and every cell holds words
WORDS = "words?|wordle|terms?|entry|entries|primes?|equations?"  # headings, and in other languages:
WORDS += "|wort|wörter|mots?|palabras?|parol[ae]|palavras?|woord(en)?|слов[оа]|kelime(ler)?"
ROLES = {"answers": "answers?|solutions?|targets?", "guesses": "guess(es)?", "openers": "openers?"}
ANY_HEADING = "|".join([WORDS, *ROLES.values(), "lemma|list|x|v1"])  # R writes x and V1
QUALIFIER = "(five|5)[ _-]?letters?|wordle|correct|possible|past|daily|today'?s|valid|allowed"

Test = Callable[[str], object]


@dataclass
class Wanted:
    """What the user asks of one file."""

    report: Report
    role: str = "answers"  # of its words: one of ROLES, or just "words"
    length: int | None = None
    capitalised: bool = False
    names: Sequence[str] = ()  # from --column: headings in lower case, or numbers from 1
    prefix: str = ""  # what singles this file out among several, such as "weights="
    used: set[str] = field(default_factory=set)  # gains each name that fits a column


@dataclass
class Table:
    path: Path
    wanted: Wanted
    header: list[str]  # empty if there is none
    rows: list[Row]
    gap: str = "\t"  # a space if that is all that parts the cells
    notes: list[str] = field(default_factory=list)  # what was skipped or chosen

    @cached_property
    def columns(self) -> list[list[str]]:
        """The cells of each that are not empty. Ask only once the rows are final."""
        rows = [[""] * len(self.header), *(row.cells[:MOST_COLUMNS] for row in self.rows)]
        return [list(filter(None, cells)) for cells in zip_longest(*rows)]

    def label(self, place: int) -> str:
        """Its heading, unless --column could take that for another column; or else its number."""
        name = "".join(self.header[place : place + 1])
        is_unique = [ALL, *map(str.lower, self.header)].count(name.lower()) == 1
        return name if is_unique and not re.fullmatch(r"\d{0,3}", name) else str(place + 1)

    def meant(self, likely: list[int], holds: Test, *headings: str) -> list[int]:
        """The columns that the user named; else those under the first of these headings; else `likely`."""
        fitting = [at for at, cells in enumerate(self.columns) if any(map(holds, cells))]
        names = {at: {str(at + 1), self.label(at).lower()} & {*self.wanted.names} for at in fitting}
        self.wanted.used.update(*names.values())
        named = [at for at in fitting if names[at]]
        # A heading outweighs faulty cells, though "Wordle" may head the puzzles' numbers.
        faulty = [at for at, cells in enumerate(self.columns) if not mostly(is_number, cells)]
        pools = [named] if named else [fitting] if self.gap == " " else [fitting, faulty]
        for pool, heading in product(pools, headings if self.header[1:] else ()):
            if headed := [at for at in pool if is_heading(self.label(at), heading)]:
                return headed
        # One word over and over, such as a player's name, is not what is asked for.
        fixed = [at for at, cells in enumerate(self.columns) if cells[1:] and len({*cells}) == 1]
        varied = [at for at in likely if at not in fixed or is_number(self.columns[at][0])]
        return named or varied or likely

    def only(self, places: list[int], what: str, doubt: bool = False, or_all: bool = False) -> int:
        """The one column that is left to choose from. If there are more, the user is asked."""
        if len(places) > 1 or doubt:
            offers = {self.label(at): few(self.columns[at]) for at in places[:5]}
            offers |= {ALL: "every cell"} if or_all else {}
            flags = (f"{shlex.quote(self.wanted.prefix + key)} ({offers[key]})" for key in offers)
            remedy = f"give --column {' or --column '.join(flags)}"
            remedy += "" if self.header else "; if this line holds headings, give one, not a number"
            remedy += "; quote a number that has a comma" * (what == "weights" and not self.header)
            line = max(1, self.rows[0].line - bool(self.header))
            self.refuse(line, f"cannot tell which column holds the {what}; {remedy}")
        if len(self.columns) > 1:
            self.notes.append(f"{what} from column {self.label(places[0])} of {len(self.columns)}")
        return places[0]

    def word_column(self, places: list[int], is_word: Test) -> int | None:
        """As `only`, but None if the file is nothing but words, any number to a line."""
        lines = [row.tokens[:MOST_COLUMNS] for row in self.rows[:SAMPLE_ROWS]]
        words = [word.lower() for line in lines for word in line]
        is_bare = len({not is_number(word) for word in words}) == 1
        kinds = [mostly(is_word, list(filter(None, cells))) for cells in zip_longest(*lines)]
        is_list = len(set(kinds)) == 1 and len(set(words)) > 0.8 * len(words)
        if len(kinds) <= 2:  # as likely a table, unless it is in order or its last line is short
            is_wrapped = [*map(len, lines)] == [2] * (len(lines) - 1) + [1]
            is_list &= all(map(is_word, words)) and (is_wrapped or words == sorted(words))
        is_sure = is_bare and not any(self.header[1:]) and (is_list or len(lines) == 1)
        if ALL in self.wanted.names or (is_sure and len(places) > 1):
            self.wanted.used.add(ALL)
            self.notes.append(f"{self.wanted.role} from every column")
            return None
        return self.only(places, self.wanted.role, or_all=is_bare)

    def refuse(self, line: int, problem: str) -> NoReturn:
        raise InputError(f"{self.path}, line {line}: {problem}") from None

    def tell(self, words: list[str]) -> None:
        if self.notes:
            read = f"{self.path}: read {counted(len(words), 'word')} ({few(words)})"
            self.wanted.report("; ".join([read, *self.notes]))


def is_heading(name: str, names: str = ANY_HEADING) -> bool:
    """It may be worded as in "5-letter words", "Correct answer" or "word_list"."""
    return bool(re.fullmatch(rf"(?i)(({QUALIFIER})[ _-]?)?({names})([ _-]?(words?|list))?:?", name))


def mostly(test: Test, cells: Sequence[str]) -> bool:
    sample = cells[:SAMPLE_ROWS]
    return 0 < len(sample) <= 2 * sum(bool(test(cell)) for cell in sample)

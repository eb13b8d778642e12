"""The flags that say how to read people's files, for both programs and the builder's API."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from player.commands.console import Parser, add_column_option, positive, say
from player.errors import InputError, Report
from player.game.spelling import LENGTHS, MAX_LENGTH, MIN_LENGTH
from player.game.tiles import PLAIN, Tiling
from player.readers.columns import Wanted
from player.words.lists import Lists, make_lists
from player.words.suggestions import option_for_letters
from player.readers.wordfile import check_count, read_words

LIST_OPTIONS = ("answers", "guesses", "list")
FILE_OPTIONS = (*LIST_OPTIONS, "weights", "history")
# What the words of a file are, where they are not answers.
ROLE_OF = {"guesses": "guesses", "list": "openers", "weights": "words", "avoid": "words"}


@dataclass
class Reading:
    """Shares the flags out among the files of one command."""

    files: list[str]  # each by the option that gave it, such as "weights"
    columns: Sequence[str] = ()  # each as NAME, or as FILE=NAME
    length: int | None = None
    capitalised: bool = False
    report: Report = say
    asked: list[Wanted] = field(default_factory=list)

    def __post_init__(self) -> None:
        if self.length and set(self.files).isdisjoint(LIST_OPTIONS):
            raise InputError("--length needs --answers FILE")
        if self.length and self.length not in LENGTHS:
            raise InputError(
                f"words must have {MIN_LENGTH} to {MAX_LENGTH} letters, not {self.length}"
            )
        if self.capitalised and not self.length:
            raise InputError("--capitalised needs --length N; without it, all words are kept")

    def of(self, file: str) -> Wanted:
        """It has the column names given for this very file, or else those given for any."""
        given = list(map(self._split, self.columns))
        own = [name for scope, name in given if scope == file]
        names = own or [name for scope, name in given if not scope]
        prefix = f"{file}=" if len(self.files) > 1 else ""
        role = ROLE_OF.get(file, "answers")
        self.asked.append(Wanted(self.report, role, self.length, self.capitalised, names, prefix))
        return self.asked[-1]

    def lists(self, answers: Path, guesses: Path | None, tiling: Tiling) -> Lists:
        words = read_words(answers, self.of("answers"), tiling)
        others = read_words(guesses, self.of("guesses"), tiling) if guesses else words
        names = (f"the words of {answers}", f"those of {guesses}")
        lists = paired_lists(words, others, tiling, names)
        if tiling == PLAIN and (note := option_for_letters(lists.alphabet)):
            self.report(f"{answers}: {note}")
        return lists

    def check_all_used(self) -> None:
        """Once every file is read: a mistyped name must not pass for a choice."""
        for text in self.columns:
            if not any(self._split(text)[1] in wanted.used for wanted in self.asked):
                raise InputError(f"--column {text}: no file has words, weights or dates there")

    def _split(self, text: str) -> tuple[str, str]:
        file = next((file for file in self.files if text.startswith(f"{file}=")), "")
        return file, (text[len(file) + 1 :] if file else text).strip().lower()


def paired_lists(
    answers: Sequence[str], guesses: Sequence[str], tiling: Tiling, names: tuple[str, str]
) -> Lists:
    one, other = (len(tiling.written(words[0])) for words in (answers, guesses))
    if one != other:
        raise InputError(f"{names[0]} have {one} letters, but {names[1]} {other}")
    lists = make_lists(answers, guesses, tiling)
    check_count(len(lists.guesses), " and ".join(names))
    return lists


def add_list_options(parser: Parser) -> None:
    group = parser.add_argument_group("reading your files")
    add_column_option(group)
    group.add_argument(
        "--length", type=positive, metavar="N", help="take a list's plain words of N letters"
    )
    group.add_argument(
        "--capitalised",
        "--capitalized",
        action="store_true",
        help="with --length: keep capitalised words too, such as German nouns",
    )


def reading_from(arguments: Namespace) -> Reading:
    files = [option for option in FILE_OPTIONS if getattr(arguments, option, None)]
    return Reading(files, arguments.column, arguments.length, arguments.capitalised)

"""What one command asks of each of its files."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from player.errors import InputError, Report
from player.game.spelling import LENGTHS, MAX_LENGTH, MIN_LENGTH

LIST_OPTIONS = ("answers", "guesses", "list")
FILE_OPTIONS = (*LIST_OPTIONS, "weights", "history")
# What the words of a file are, where they are not answers.
ROLE_OF = {"guesses": "guesses", "list": "openers", "weights": "words", "avoid": "words"}


@dataclass(frozen=True)
class Wanted:
    report: Report
    role: str = "answers"  # of the file's words
    length: int | None = None
    capitalised: bool = False
    names: Sequence[str] = ()  # from --column: headings in lower case, or numbers from 1
    prefix: str = ""  # what singles this file out among several, such as "weights="
    used: set[str] = field(default_factory=set)  # once the file is read, the names that counted
    shunned: set[str] = field(default_factory=set)  # and the words that it says never to suggest


@dataclass(frozen=True)
class Reading:
    """Shares the flags out among the files of one command."""

    report: Report
    files: list[str]  # each by the option that gave it, such as "weights"
    columns: Sequence[str] = ()  # each as NAME, or as FILE=NAME
    length: int | None = None
    capitalised: bool = False
    used: set[str] = field(default_factory=set)
    shunned: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        if self.length and set(self.files).isdisjoint(LIST_OPTIONS):
            raise InputError("--length needs --answers FILE")
        if self.length and self.length not in LENGTHS:
            raise InputError(f"--length is {MIN_LENGTH} to {MAX_LENGTH} letters, not {self.length}")
        if self.capitalised and not self.length:
            raise InputError("--capitalised needs --length N; without it, all words are kept")

    def of(self, file: str) -> Wanted:
        """It has the column names given for this very file, or else those given for any."""
        given = list(map(self._split, self.columns))
        own = [name for scope, name in given if scope == file]
        names = own or [name for scope, name in given if not scope]
        prefix = f"{file}=" if len(self.files) > 1 else ""
        role = ROLE_OF.get(file, "answers")
        return Wanted(
            self.report, role, self.length, self.capitalised, names, prefix, self.used, self.shunned
        )

    def check_all_used(self) -> None:
        """Once every file is read: a mistyped name must not pass for a choice."""
        for text in self.columns:
            if self._split(text)[1] not in self.used:
                raise InputError(f"--column {text}: no file has words, weights or dates there")

    def _split(self, text: str) -> tuple[str, str]:
        file = next((file for file in self.files if text.startswith(f"{file}=")), "")
        return file, (text[len(file) + 1 :] if file else text).strip().lower()

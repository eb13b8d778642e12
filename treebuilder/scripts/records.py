"""The records in docs/results.md. Run as a script, it prints the weights that the first one uses."""

from typing import Any, NamedTuple

from player.words.lists import shipped_lists
from player.words.vocabulary import bands

WEIGHTS_FILE = "ranks.txt"


class Record(NamedTuple):
    """`make report` searches the winner again, and `make bench ONLY=records` every other opener."""

    question: str
    winner: str
    most_within: int | None = None
    is_weighted: bool = False

    def command(self) -> list[str]:
        goal = ["--most-within", str(self.most_within)] if self.most_within else []
        return ["openers", *goal, *["--weights", WEIGHTS_FILE] * self.is_weighted, "--top", "1"]

    def arguments(self) -> dict[str, Any]:
        """The same, for `rank_openers`."""
        weights = rank_weights() if self.is_weighted else None
        return {"most_within": self.most_within, "weights": weights}


RECORDS = (
    Record("Fewest expected guesses, weighted by rank", "trace", is_weighted=True),
    Record("Most answers within two", "trace", 2),
    Record("Most answers within three", "trace", 3),
    Record("Most answers within four", "tenor", 4),
)


def rank_weights() -> dict[str, int]:
    """Each original answer weighs 10⁶ // (its rank by frequency + 20), with ranks from 0."""
    answers = set(shipped_lists("original").answers)
    commonest_first = [word for word in bands() if word in answers]
    return {word: 10**6 // (rank + 20) for rank, word in enumerate(commonest_first)}


def weights_text() -> str:
    return "".join(f"{word} {weight}\n" for word, weight in rank_weights().items())


if __name__ == "__main__":
    print(weights_text(), end="")

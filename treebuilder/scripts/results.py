"""Writes docs/results.md and its charts: `python -m treebuilder.scripts.results docs`."""

import dataclasses
import sys
from pathlib import Path
from typing import NamedTuple

from player.commands.tables import markdown
from player.files import write_atomically
from player.game.rules import USUAL_ATTEMPTS
from player.treefile.catalog import load_tree, shipped_trees
from player.treefile.tree import BEST_FOUND, OPTIMAL, read_tree, summary
from player.words.lists import Lists, make_lists, shipped_lists
from treebuilder.api import rank_openers
from treebuilder.build import build
from treebuilder.inputs.recipe import Recipe, recipe_of
from treebuilder.reports.charts import draw_charts
from treebuilder.reports.compare import compare, with_unaltered
from treebuilder.scripts.records import RECORDS, WEIGHTS_FILE, Record

INTRODUCTION = """# Results

`make report` writes this page. Every figure of ours comes from replaying a tree over all of its answers, or from an
exact search.

## The shipped trees

From `wordle-builder compare`; [building.md](building.md#comparing-trees) explains the columns. Trees
on different lists are not comparable. The [daily trees](daily.md) are ranked by their expected guesses, since
their plain mean over all 14,855 words says little.

"""
RECORDS_INTRODUCTION = f"""
## Records

The best of all 12,972 openers for [other goals](building.md#weights-and-other-goals), on the original
lists, in normal mode and within six. Each command follows `wordle-builder`, and proves that no opener does
better; the last takes minutes, and the others [seconds](benchmarks.md#building).
The weights by rank are
⌊10⁶ ÷ (rank + 20)⌋, with the answers ranked by frequency from 0. To write them, in a clone:
`python -m treebuilder.scripts.records > {WEIGHTS_FILE}`.

"""
OTHER_RECORDS = """
Within four, the best that we know of from elsewhere is Jonathan Olson's 2,297 from `rance`.

**No tree finds every answer within four**, as Olson and Selby found. This is proven by
`build --strategy optimal --max-depth 4 --out four.json`.

Under the [daily weights](daily.md), with all 14,855 words within six:

"""
HARD_MODE = """
## Hard mode needs seven

With all 14,855 words as answers, hard mode can be sure of a win in seven guesses but not in six, and only by opening
with `whomp`. We found no earlier answer for this list. The best such tree totals **69,255**, or 4.6621 guesses a game.
It is [hard-within-seven.json](hard-within-seven.json), which `wordle-builder verify` checks. For the original 12,972
words, the search also proves Alex Selby's 58,715 for `thump`.

```sh
wordle-builder build --strategy optimal --words all --hard --max-depth 7 --opener whomp --out whomp.json
wordle-builder openers --words all --hard --max-depth 7 --checkpoint seven.jsonl
wordle-builder build --strategy optimal --answers player/words/data/original-guesses.txt \\
    --hard --max-depth 7 --opener thump --out thump.json
```

Each tree takes some minutes. The second command also refutes the other 14,854 openers. That took about 40 minutes of
one core, most of them on a few dozen. Selby's solver confirms a seeded sample of 1,000: `make bench ONLY=seven`.
"""
PUBLISHED_INTRODUCTION = """
## Published configurations

Each row is a configuration as its author ran it, built here with no depth limit. A mean counts every
game played to its end, and the mean of wins leaves out the games that take more than six.

"""
REASONS = """
Why the figures differ:

1. Bratet/wordle-solver stops at six guesses and counts a loss as a six, which lowers the mean and makes
   every game look solved. Its filter is loose on repeated letters, which raises the mean, and it has
   12,953 candidates where we have 12,972.
2. idofrizler/wordle-hacker reports the mean of wins, for Gen 1 and Gen 2.2 on the 10,657 allowed words
   that are not answers. Gen 3 does not prefer a word that could win, which is why it trails our entropy
   tree. Ties then decide much: with purely alphabetical ones, as here, even two words get a probe.
3. HenryLamBlog/Wordle-Solver plays the same rule on the same answers, and agrees within 0.005.
4. Doddle's figures are from Lam's table. Its minimax breaks a tie towards more groups, where ours goes
   by the alphabet.

Two published figures have no row. Jon Paris's 3.426, and 3.506 in hard mode, also from Lam's table, are
for a method that is not implemented here. The half-split opener `serbs` was chosen on the five-letter
entries of a system dictionary, names and duplicates included, which is not a list that a game uses.
"""


class Published(NamedTuple):
    name: str
    recipe: Recipe
    reported: str
    reason: int


def published() -> list[Published]:
    original = shipped_lists("original")
    nyt = Lists(shipped_lists("nyt").answers, original.guesses)
    others = make_lists(set(original.guesses).difference(original.answers), original.guesses)

    def recipe(
        strategy: str,
        lists: Lists,
        opener: str = "",
        candidates: str = "all",
        ties: str = "candidates",
    ) -> Recipe:
        return Recipe(
            strategy, lists, tuple(opener.split()), max_depth=None, candidates=candidates, ties=ties
        )

    three = "raise clout nymph"
    return [
        Published("Bratet", recipe("entropy", nyt, ties="alphabetical"), "4.17, 100%", 1),
        Published("Bratet", recipe("minimax", nyt, ties="alphabetical"), "4.44, 100%", 1),
        Published("Bratet", recipe("frequency", nyt, ties="alphabetical"), "4.37, 100%", 1),
        Published(
            "idofrizler, Gen 1", recipe("letter-count", others, "", "answers"), "4.27, 87.4%", 2
        ),
        Published(
            "idofrizler, Gen 2.2", recipe("letter-gain", others, "", "answers"), "4.26, 96.3%", 2
        ),
        Published(
            "idofrizler, Gen 3",
            recipe("entropy", original, "", "answers", "alphabetical"),
            "3.54, 100%",
            2,
        ),
        Published("Lam", recipe("greedy", nyt, "salet", "answers"), "3.747, 98.92%", 3),
        Published("Lam", recipe("greedy", nyt, "salet"), "4.518, 93.05%", 3),
        Published("Lam", recipe("greedy", nyt, three, "answers"), "4.251, 99.56%", 3),
        Published("Lam", recipe("greedy", nyt, three), "4.583, 97.41%", 3),
        Published("Doddle", recipe("entropy", original, "salet", "answers"), "3.430", 4),
        Published("Doddle", recipe("minimax", original, "salet", "answers"), "3.481", 4),
    ]


def published_row(entry: Published) -> dict[str, object]:
    recipe, tree = entry.recipe, build(entry.recipe)
    stats = tree.header.stats
    wins = stats.distribution[:USUAL_ATTEMPTS]
    return {
        "author": entry.name,
        "strategy": recipe.strategy,
        "opener": ",".join(recipe.opener) or tree.opener,
        "answers": stats.answers,
        "candidates": recipe.candidates,
        "reported": entry.reported,
        "our_mean": stats.total / stats.answers,
        "mean_of_wins": sum(depth * count for depth, count in enumerate(wins, 1)) / sum(wins),
        "percent_in_six": 100 * sum(wins) / stats.answers,
        "reason": entry.reason,
    }


def record_row(record: Record) -> dict[str, object]:
    (row,) = rank_openers(record.winner, **record.arguments())
    return {
        "question": record.question,
        "opener": record.winner,
        "within": row.get("within"),
        "total": row["total"],
        "guesses_a_game": row.get("mean") or row["expected"],
        "status": "proven",
        "command": " ".join(record.command()),
    }


def daily_rows() -> list[dict[str, object]]:
    daily = load_tree("daily")
    with_beam = build(dataclasses.replace(recipe_of(daily), exact=False))
    command = f"build --strategy daily --opener {daily.opener}"
    return [
        {
            "tree": name,
            "guesses_a_game": summary(tree)["expected"],
            "status": "proven for its opener" if tree.header.status == OPTIMAL else BEST_FOUND,
            "command": f"{command}{flag} --out daily.json",
        }
        for name, tree, flag in (
            ("The shipped daily", daily, " --exact"),
            ("The beam's", with_beam, ""),
        )
    ]


def main(folder: Path) -> None:
    sections = compare(with_unaltered([read_tree(path) for path in shipped_trees().values()], None))
    largest_first = sorted(sections, key=lambda title: -len(sections[title]))
    charts = draw_charts(sections[largest_first[0]], largest_first[0], folder)
    tables = [markdown(sections[title], title) for title in largest_first]
    tables[0] += "".join(
        f"\n![The {path.stem} chart of this table]({path.name})\n" for path in charts
    )
    others = markdown([published_row(entry) for entry in published()])
    records = RECORDS_INTRODUCTION + markdown(list(map(record_row, RECORDS)))
    records += OTHER_RECORDS + markdown(daily_rows()) + HARD_MODE
    page = INTRODUCTION + "\n".join(tables) + records + PUBLISHED_INTRODUCTION + others + REASONS
    write_atomically(folder / "results.md", page.encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]))

"""The file of hints and step counts that both planners, in Python and on the page, are held to.

After a deliberate change to the planner or the shipped trees, `python -m tests.player.expected_hints`
works its results out again. To add a position, add a line with only its `tree`, `rows` and `top`.
"""

import json
from pathlib import Path

from player import Walk, load_tree

FILE = Path(__file__).parents[1] / "fixtures" / "expected-hints.jsonl"
CASES = [json.loads(line) for line in FILE.read_text("utf-8").splitlines()]


def expected(case):
    return {field: case[field] for field in ("options", "at_risk", "steps")}


def planned_in_python(case):
    walk = Walk.from_rows(case["rows"], load_tree(case["tree"]))
    return {
        "options": list(map(list, walk.options(case["top"]))),
        "at_risk": sorted(walk.at_risk() or ()),
        "steps": walk.standing().outlook.steps,
    }


if __name__ == "__main__":
    lines = (json.dumps(case | planned_in_python(case)) + "\n" for case in CASES)
    FILE.write_text("".join(lines), "utf-8")

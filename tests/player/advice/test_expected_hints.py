"""The planner against the file that the page's planner is also held to."""

import pytest

from tests.player.expected_hints import CASES, expected, planned_in_python


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['tree']} {case['rows']}")
def test_the_expected_hints_in_the_expected_steps(case):
    assert planned_in_python(case) == expected(case)

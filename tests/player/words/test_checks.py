"""What is said of colours that no word fits."""

import pytest

from player import NoSolutionError, Walk


@pytest.mark.parametrize(
    ("rows", "is_a_clones"),
    [
        ("mamma:GGYYY", True),
        ("maple:GGGBB mamma:GGYYY", True),
        ("crane:GGGGY", False),
        ("crane:BBBBB mamma:GGYYY", False),
    ],
)
def test_spare_yellows_are_blamed_only_where_they_would_explain_the_rows(rows, is_a_clones):
    with pytest.raises(NoSolutionError) as refusal:
        Walk.from_rows(rows)
    assert ("Some clones colour" in str(refusal.value)) == is_a_clones

"""Weights that a program hands over."""

import math

import pytest

from player.errors import InputError
from treebuilder import build_tree


@pytest.mark.parametrize(
    ("weights", "cause"),
    [
        ({"cigra": 1}, "not an allowed word"),
        ({"cigar": -1}, "0 or more"),
        ({"cigar": math.nan}, "0 or more"),
        ({"cigar": 10**400}, "0 or more"),
        ({"cigar": "3"}, "0 or more"),
        ({"cigar": 1, "CIGAR": 2}, "two weights"),
        ({"salet": 1}, "no answer has a positive weight"),
        ({}, "no word has a positive weight"),
        ([1, 2], "a mapping"),
    ],
)
def test_a_programs_weights_are_checked(weights, cause):
    with pytest.raises(InputError, match=cause):
        build_tree("optimal", opener="salet", weights=weights)


def test_spellings_of_one_word_are_added_up():
    weights = {"prega": 269, "pregá": 4, "pedra": 900}
    tree = build_tree("optimal", ["prega", "pedra"], tiles={"fold_accents": True}, weights=weights)
    assert tree.weights == {"prega": 273, "pedra": 900}

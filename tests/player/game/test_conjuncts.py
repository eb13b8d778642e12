"""A tree's tiles must not depend on which of the allowed releases of `regex` cuts them."""

from player.game.tiles import GRAPHEMES, make_tiling


def test_an_indic_conjunct_is_one_tile():
    assert list(make_tiling(unit=GRAPHEMES).written("नमस्ते")) == ["न", "म", "स्ते"]

"""Which stems of a Hunspell dictionary are words."""

from pathlib import Path

import pytest

from player.readers.reading import Wanted
from player.readers.wordfile import read_words
from tests.support import player


def test_a_hunspell_dictionary_gives_its_stems():
    Path("en.dic").write_text("4\naback/SM\nAaron/M\natone\tpo:verb\ncat/S\n")
    assert player("words", "--answers", "en.dic", "--length", 5).stdout == "aback\natone\n"


@pytest.mark.parametrize(
    ("affixes", "entries", "encoding"),
    [
        ("", "łydka po:noun\nrebut/A", "utf-8"),
        ("SET ISO8859-2", "łydka\nrebut", "iso8859-2"),
        (
            "SET UTF-8\nNEEDAFFIX ¤\nONLYINCOMPOUND c",
            "łydka/A\nrebut\nrebut/c\nbauta/A¤\nbetal/c",
            "utf-8",
        ),
        ("FLAG long\nFORBIDDENWORD Fw", "łydka/AFwB\nrebut\nchaud/AaFw\nchaud", "utf-8"),
        ("FLAG num\nFORBIDDENWORD 6", "łydka/66,16\nrebut\nbilet/10,6 st:billet", "utf-8"),
        ("NEEDAFFIX n\nAF 2\nAF AB\nAF An", "łydka/1\nrebut\nbauta/2", "utf-8"),
    ],
)
def test_a_hunspell_dictionary_is_read_as_its_affix_file_says(affixes, entries, encoding):
    Path("xx.aff").write_text(affixes, encoding)
    Path("xx.dic").write_text(f"3\n{entries}\n", encoding)
    assert read_words(Path("xx.dic"), Wanted(print, length=5)) == ["rebut", "łydka"]


AFFIXES = """SET UTF-8
FLAG long
NEEDAFFIX ()
SFX S. Y 2
SFX S. 0 0/L' [^sxz] is:sg
SFX S. 0 s [^sxz] is:pl
SFX a0 Y 1
SFX\ta0\ter\ter\t.
SFX Pl Y 1
SFX Pl 0 s .
SFX Nd Y 1
SFX Nd 0 0/Pl() .
PFX Z0 Y 1
PFX Z0 0 0 ch
"""
STEMS = {
    "table/S.()": True,
    "choix/S.()": False,  # the condition fails
    "aimer/a0()": True,  # what is stripped is put back
    "ciseau/Pl()": False,
    "vivre/Nd()": False,  # the zero affix needs another
    "chien/Z0()": True,
    "niche/Z0()": False,
    "porte/Pl()": True,  # by its homonym
    "porte": True,
}


def test_a_stem_that_needs_an_affix_is_a_word_by_a_zero_affix_or_a_homonym():
    Path("fr.aff").write_text(AFFIXES)
    Path("fr.dic").write_text("9\n" + "\n".join(STEMS))
    result = player("words", "--answers", "fr.dic")
    assert set(result.stdout.split()) == {stem[:5] for stem, is_word in STEMS.items() if is_word}
    assert "skipped 5 stems that cannot stand alone" in result.stderr

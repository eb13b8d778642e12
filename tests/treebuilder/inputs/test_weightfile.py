"""Weights as people write them."""

import pytest

from player import InputError
from player.readers.columns import Wanted
from tests.remedies import FILES, offered, saved, with_hash
from tests.support import ORIGINAL
from treebuilder.inputs.scaling import scaled
from treebuilder.inputs.weightfile import read_weights


def numbers_in(content, report=print):
    return read_weights(saved(content), ORIGINAL, Wanted(report, "words"))


def weights_in(content):
    return scaled(numbers_in(content), ORIGINAL.guesses, "weights")


@pytest.mark.parametrize(
    "content",
    [
        "cigar 1.5\nrebut 0.5",
        "word,weight\nCIGAR,3\nREBUT,1",
        "cigar;1,5\nrebut;0,5",
        "cigar 1,5\nrebut 0,5",
        'cigar,"1,5"\nrebut,"0,5"',
        "75%\tcigar\n25%\trebut",
        "cigar 3e-4\nrebut 1e-4",
        'cigar,"1,500,000"\nrebut,"500,000"',
        "cigar;1 500\nrebut;500",
        '{"cigar": 3, "rebut": 1}',
        '{"cigar": 1.125, "rebut": 0.375}',
        '[{"word": "cigar", "p": 0.75}, {"word": "rebut", "p": 0.25}]',
        "cigar,1.5M\nrebut,500k",
        "cigar 3 million\nrebut 1000000",
        "cigar 75%\nrebut 0.25",
        "cigar (3)\nrebut (1)",
        ",word,weight\n0,cigar,3\n1,rebut,1",
        '"word" "n"\n"1" "cigar" 3\n"2" "rebut" 1',
        "cigar 3 million\nrebut 1000 thousand",
        "cigar 1 500\nrebut 0 500",
        "word,,weight,\ncigar,,3,\nrebut,,1,",
        ",cigar,,3\n,rebut,,1",
        "word,weight,count\ncigar,,3\nrebut,,1",
        "word,weight\n,%\ncigar,3\nrebut,1",
        "word;frequency\n(text);(per 1000)\ncigar;3\nrebut;1",
        "word,frequency_rank,count\ncigar,7,3\nrebut,9,1",
        "the 9\ncigar 3\nof 7\n1990 5\nrebut 1\nand 2",
        "the,9,often\nof,7\ncigar,3\nrebut,1",
        'the,"1,500,000"\ncigar,"1,500"\nrebut,500',
        "phrase,n\na sissy,9\ncigar,3\nrebut,1",
        "1. cigar 3\n2. rebut 1",
        "rank,word,count,note\n7,cigar,3,tough\n9,rebut,1,seen 5 times\n,Total,4,",
    ],
)
def test_weights(content):
    weights = weights_in(content)
    assert (weights["cigar"], weights["rebut"], weights["sissy"]) == (75_000_000, 25_000_000, 1)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("cigar 1\nrebut -1", "line 2: .*negative"),
        ("cigar 1\nrebut " + "x" * 60_000, "line 2: expected rebut and one number"),
        ("word,weight\ncigar,\nrebut,", "line 2: .*an empty cell"),
        ("rank,word,weight\n1,cigar,\n2,rebut,", "line 2: .*an empty cell"),
        ("cigar,,\nrebut,,", "line 1: .*an empty cell"),
        ("cigar 1\nrebut nan", "line 2"),
        ("cigar 1\ncigar 2", "line 2: .*already"),
        ("cigar;1,500\nrebut;2", "line 1: .*decimal or thousands"),
        ("word,weight\ncigar,NaN\nrebut,1\nsissy,1", "line 2"),
        ("cigar nan\nrebut 1\nsissy 1", "line 1"),
        ("cigar,–5\nrebut,1", "line 1: .*negative"),
        ("cigar,(5)\nrebut,1", "line 1: .*negative"),
        ("cigar 3x\nrebut 1", "line 1: .*not '3x'"),
        ("cigar rebut 5\nsissy 1", "line 1: .*cigar or rebut"),
        ("word,year,zipf\ncigar,1990,3\nrebut,1850,1", "line 1: .*--column zipf"),
        ('{"cigar": 3, "cigar": 1}', "already"),
        ("cigar 0", "no word has a positive weight"),
    ],
)
def test_bad_weights(content, message):
    with pytest.raises(InputError, match=message):
        weights_in(content)


def test_marks_that_disagree_are_mended_as_the_message_says():
    text = (FILES / "weights-mixed-marks.csv").read_text()
    with pytest.raises(InputError, match="add a 0 to decimals and take the mark out of thousands"):
        numbers_in(text)
    assert numbers_in(text.replace("1,500", "1500").replace("2.250", "2.2500")) == {
        "cigar": 1500,
        "rebut": 2.25,
    }
    assert numbers_in(text.replace("1,500", "1,5000").replace("2.250", "2250")) == {
        "cigar": 1.5,
        "rebut": 2250,
    }


def test_a_row_of_units_that_starts_with_a_word_is_named():
    path = saved("word,weight\nunits,%\ncigar,3\nrebut,1")
    with pytest.raises(InputError, match=r"line 2: .* a row of units, put # before it") as refusal:
        numbers_in(path.read_text())
    assert numbers_in(with_hash(path, str(refusal.value)).read_text()) == {"cigar": 3, "rebut": 1}


def test_a_frequency_table_with_unknown_headings_takes_two_answers():
    path, names = (
        saved("form,base,a,b\n1st,first,1,2\nran,run,3,4\ncigar,cigar,5,6\nbeing,be,7,8"),
        [],
    )
    for sample in ("1st", "2, 4"):
        with pytest.raises(InputError) as question:
            read_weights(path, ORIGINAL, Wanted(print, "words", names=names))
        names.append(offered(str(question.value), sample)[1])
    assert read_weights(path, ORIGINAL, Wanted(print, "words", names=names)) == {
        "cigar": 6,
        "being": 8,
    }


def test_thousands_that_were_cut_at_their_commas_are_quoted_as_the_message_says():
    with pytest.raises(InputError, match="quote a number that has a comma"):
        numbers_in("word,count\ncigar,1,500\nrebut,4,500")
    weights = numbers_in('word,count\ncigar,"1,500"\nrebut,"4,500"')
    assert weights["rebut"] == 3 * weights["cigar"]


def test_words_outside_the_game_are_skipped_and_counted():
    said = []
    assert numbers_in("the 9\ncigar 3\ncigra 2\nrebut 1", said.append) == {"cigar": 3, "rebut": 1}
    assert said[0].startswith("file.txt: read 2 words (cigar, rebut); ")
    assert said[0].endswith("skipped 2 rows not in the game ('the', 'cigra')")

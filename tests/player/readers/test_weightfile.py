"""Weights as people write them."""

import pytest

from player import InputError
from player.game.tiles import Tiling
from player.readers.reading import Wanted
from player.readers.weightfile import read_weights
from player.words.lists import make_lists
from tests.remedies import FILES, offered, saved, with_hash
from tests.support import ORIGINAL
from treebuilder.inputs.scaling import scaled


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
        "cigar 1.500e3\nrebut 500",
        "cigar 3e-4\nrebut 1e-4",
        'cigar,"1,500,000"\nrebut,"500,000"',
        "cigar;1 500\nrebut;500",
        '{"cigar": 3, "rebut": 1}',
        '{"cigar": 1.125, "rebut": 0.375}',
        '[{"word": "cigar", "p": 0.75}, {"word": "rebut", "p": 0.25}]',
        "cigar,1.5M\nrebut,500k",
        "cigar 3 million\nrebut 1000000",
        "cigar 75%\nrebut 0.25",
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
        ("cigar;1.5\nrebut;2,5\nsissy;3,5", "line 1: .*other rows have the other decimal mark"),
        ("cigar;1.5\nrebut;0,500", "other rows have the other decimal mark"),
        ("cigar;1,500\nrebut;2", "line 1: .*decimal or thousands"),
        ("word,weight\ncigar,NaN\nrebut,1\nsissy,1", "line 2"),
        ("cigar nan\nrebut 1\nsissy 1", "line 1"),
        ("cigar,–5\nrebut,1", "line 1: .*negative"),
        ("cigar,(5)\nrebut,1", "line 1: .*negative"),
        ("cigar (3)\nrebut (1)", "line 1: .*negative"),
        ("1 cigar 1.5 million\n2 rebut 500 thousand", "line 1: .*whether 1 or 1.5 million"),
        ("cigar 3x\nrebut 1", "line 1: .*not '3x'"),
        ("cigar rebut 5\nsissy 1", "line 1: .*cigar or rebut"),
        ("word,year,zipf\ncigar,1990,3\nrebut,1850,1", "line 1: .*--column zipf"),
        ('{"cigar": 3, "cigar": 1}', "already"),
        ("{'cigar': 5, 'rebut': 1, 'cigar': 7}", "cigar already"),
        ("{'counts': {'cigar': 5, 'rebut': 1, 'cigar': 7}}", "cigar already"),
        ("cigar,rebut\n3,1", "headings or keys, over nothing but numbers"),
        ("cigar 1e308\nCigar 1e308", "line 2: .*too large"),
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


@pytest.mark.parametrize(
    "content",
    [
        (FILES / "ranked.txt").read_text(),
        "rank,word\n1,about\n2,other",
        "#1 about\n#2 other",
        "2) other\n1) about",
        ",word\n0,about\n1,other",
        '{"about": 1.0, "other": 2.0, "which": 3.0}',
        "about:1\nother:2\nwhich:3",
        "1,the\n2,of\n3,about\n4,and",
        "45 about\n62 other\n70 which\n1200 their",
        "about,3\nother,1\ntheir,5\nthere,1\nwhich,4",
    ],
)
def test_ranks_are_weights_only_if_the_user_says_so(content):
    with pytest.raises(InputError, match="these look like ranks") as question:
        numbers_in(content)
    names = [offered(str(question.value), "")[1]]
    assert "about" in read_weights(saved(content), ORIGINAL, Wanted(print, "words", names=names))


@pytest.mark.parametrize(
    "heading", ["Rank", "freqRank", "word_id", "length", "year", "log10_freq", "zipf", "last_used"]
)
def test_a_lone_column_under_another_heading_is_asked_about(heading):
    with pytest.raises(InputError, match=f"no heading of weights.*--column {heading} "):
        numbers_in(f"word,{heading}\ncigar,7\nrebut,3")


@pytest.mark.parametrize(
    ("heading", "numbers"),
    [
        ("count", [1, 2, 3, 4, 5]),
        ("hits", [5, 4, 3, 2, 1]),
        ("hits", [1, 2, 4, 8, 16]),
        ("hits", [1, 1, 1, 1, 2]),
        ("hits", [3, 1, 2]),
    ],
)
def test_weights_that_only_resemble_ranks(heading, numbers):
    weights = dict(zip(ORIGINAL.answers, numbers, strict=False))
    rows = "".join(f"{word},{number}\n" for word, number in weights.items())
    assert numbers_in(f"word,{heading}\n{rows}") == weights


def test_spellings_of_one_word_are_added_up():
    lists = make_lists(["prega", "prego", "pedra"], (), Tiling(fold_accents=True))
    weights = read_weights(FILES / "weights-accents.csv", lists, Wanted(print, "words"))
    assert weights == {"prega": 273, "prego": 288, "pedra": 900}
    assert numbers_in("cigar 7\nCigar 7\ncigar 7\nrebut 1") == {"cigar": 14, "rebut": 1}

"""Word lists, histories and weights as people save them, in any alphabet."""

import datetime
import json
import unicodedata
from pathlib import Path

import pytest

from player import InputError, Walk, feedback, load_tree
from player.words.lists import make_lists
from player.words.wordfile import read_words
from tests.support import ORIGINAL, builder, built, hint, player, some_words, write_words
from treebuilder.build import build
from treebuilder.inputs.history import read_history
from treebuilder.inputs.recipe import Recipe
from treebuilder.inputs.scaling import scaled
from treebuilder.inputs.weightfile import read_weights
from treebuilder.strategies.registry import HEURISTICS

WORDS = ["cigar", "rebut", "sissy", "humph", "käfig"]
LINES = "\n".join(WORDS)


def saved(content):
    path = Path("file.txt")
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def numbered(form):
    return "".join(form.format(n=n, word=word) + "\n" for n, word in enumerate(WORDS))


def words_in(content, length=None):
    return read_words(saved(content), length, lambda _: None)


@pytest.mark.parametrize(
    "content",
    [
        LINES.replace("\n", "\r\n"),
        LINES.replace("\n", "\r"),
        *(LINES.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        LINES.upper(),
        unicodedata.normalize("NFD", LINES),
        "# my words\n\n  " + LINES.replace("\n", "  # note\n\n") + "\ncigar\nCIGAR\n",
        json.dumps(WORDS),
        json.dumps(WORDS, indent=2, ensure_ascii=False),
        json.dumps({"length": 5, "words": WORDS}),
        json.dumps(dict.fromkeys(WORDS, 1), indent=2),
        "# once saved as: ['cigar']\n" + LINES,
        ", ".join(WORDS),
        " ".join(WORDS),
        "cigar rebut\nsissy humph\nkäfig",
        "cigar,rebut,\nsissy,humph,\nkäfig",
        "".join(f'"{word}",\n' for word in WORDS),
        "word\n" + LINES,
        "My five letter list\n\nWord\n" + LINES,
        "id,word,count\n" + "".join(f"{n},{word},{10_000 + n}\n" for n, word in enumerate(WORDS)),
        "Exported list;;\n;;\nwhen;answer;by\n"
        + "".join(f"today;{word};Alice\n" for word in WORDS),
        "".join(f"{word}\t{n}\n" for n, word in enumerate(WORDS)),
        # Spreadsheets
        "Word counts,\n,\nword,count\n" + numbered("{word},{n}"),
        "Lemma,Freq\n" + numbered("{word},{n}"),
        "word,count\n" + numbered("{word},{n}") + "Total,99",
        "word,count\n" + numbered("{word},{n}") + "total,10",
        "word,note\n" + numbered('{word},"two\nlines"'),
        numbered("{word},{n}.5M"),
        # pandas
        ",0\n" + numbered("{n},{word}"),
        "0\n" + LINES,
        "    word  n\n" + numbered("{n}  {word}  7") + "\n[5 rows x 2 columns]",
        numbered("{n}  {word}") + "Name: word, dtype: object",
        json.dumps({"word": dict(enumerate(WORDS)), "n": dict(enumerate(range(5)))}),
        numbered('{{"n": {n}, "word": "{word}"}}'),
        # R
        '"","x"\n' + numbered('"{n}","{word}"'),
        '"word" "n"\n' + numbered('"{n}" "{word}" 7'),
        # Notes
        "| word |\n|---|\n" + numbered("| {word} |"),
        "My words\n=====\n" + numbered("- {word}"),
        repr(WORDS),
        f"```json\n{json.dumps(WORDS)}\n```",
        "cigar rebut, sissy\nhumph cigar, käfig",
    ],
)
def test_the_same_words_however_they_are_saved(content):
    assert words_in(content) == sorted(WORDS)


@pytest.mark.parametrize("content", ["cigar\nrebut\ntotal", "cigar,9\nrebut,7\ntotal,2"])
def test_total_is_also_a_word(content):
    assert words_in(content) == ["cigar", "rebut", "total"]


def test_the_same_tree_whatever_the_file_is_called():
    built("--strategy", "entropy", "--answers", write_words("clean.txt", WORDS), out="clean.json")
    built(
        "--strategy",
        "entropy",
        "--answers",
        saved(LINES.upper().encode("utf-16")),
        out="messy.json",
    )
    assert Path("clean.json").read_bytes() == Path("messy.json").read_bytes()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (LINES + "\ncat", r"line 6: 'cat' has 3 letters.*--length 5"),
        ("cat\n" + LINES, r"line 1: 'cat' has 3 letters"),
        ("cigar,rebu,sissy\nhumph,awake,blush", r"line 1: 'rebu' has 4"),
        (LINES.encode("latin-1"), r"line 5: the encoding.*save it as UTF-8"),
        ("words\n" + LINES, r"line 1: 'words' could be a header or a word; put #"),
        ("Liste\n" + LINES, r"line 1: 'Liste' could be a header"),
        ("id,word\n1,two words\n2,rebut\n3,sissy", "line 2: 'two words' has 9"),
        ("ab\ncd", "3 to 11"),
        ("# nothing\n", "no words"),
        ('["cigar", 1.5]', "only words"),
        ('{"answers": ["cigar"], "guesses": ["rebut"]}', "save just the words"),
        ('{"answers": ["cigar"], "guesses": ["rebut", "sissy"]}', "save just their array"),
        ('// mine\nconst words = [\n  "cigar", "rebut"];', "line 2: this is source code"),
        ("spanish,english\nperro,hound\nnoche,night", "line 1: cannot tell which column"),
        ('["a|b", "a&b"]', "separator"),
        ('["#ab", "a#b"]', "starts with #"),
        ("cigar\nre\x1but", "line 2.*control"),
        ("\n".join(map(str, range(100_000, 200_010))), "limit of 100,000"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_ambiguous_is_refused_with_its_line(content, message):
    with pytest.raises(InputError, match=f"file.txt.*{message}"):
        words_in(content)


def test_length_picks_plain_words_from_a_dictionary():
    path = saved("A\nAaron\nabbé\nable\nAB's\nNASA\ncat's\nco-op\ndog\nfish\n")
    result = player("words", "--answers", path, "--length", 4)
    assert result.stdout.split() == ["abbé", "able", "fish"]
    assert "skipped 7: 5 of other lengths, 2 with capitals or punctuation" in result.stderr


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
    assert read_words(Path("xx.dic"), 5, print) == ["rebut", "łydka"]


def test_a_column_without_a_header_is_never_picked_silently():
    assert "column 2 of 2" in player("words", "--answers", saved("1|2=3\n1|4=5\n2|4=6")).stderr


def test_no_word_changes_length_or_merges():
    assert words_in("KIRIK\nKİRİK\nİZMİR") == ["izmir", "kirik", "kırık"]
    assert words_in("MAẞE\nmaße\nmase") == ["mase", "maße"]
    assert words_in("ΛΟΓΟΣ\nλογοσ") == ["λογος", "λογοσ"]


@pytest.mark.parametrize("strategy", [*HEURISTICS, "optimal"])
@pytest.mark.parametrize(
    ("length", "alphabet"), [(3, "0123456789"), (8, "0123+-*="), (11, "абвгдежз")]
)
def test_other_lengths_and_alphabets(strategy, length, alphabet):
    words = some_words(60, length, alphabet)
    walk = Walk(build(Recipe(strategy, make_lists(words)), 1))
    for answer in words:
        walk.restart()
        while not walk.solved:
            walk.play(feedback(walk.guess, answer))
        assert walk.guess == answer
        assert len(walk.turns) <= 6


def test_a_tree_carries_its_lists_to_another_machine():
    words = some_words(80, 6, "кошрыа")
    tree = built(
        "--strategy",
        "minimax",
        "--answers",
        write_words("a", words[:60]),
        "--guesses",
        write_words("g", words),
    )
    Path("a").unlink(), Path("g").unlink()
    own = next(word for word in words if word != tree["root"]["guess"])
    assert (
        hint("--tree", "tree.json", f"{own.upper()}:{feedback(own, words[30])}")["guess"] in words
    )
    assert player("solve", "--tree", "tree.json", words[-1]).stdout.split()[-1] == words[-1]
    assert load_tree("tree.json").lists.guesses == tuple(words)


@pytest.mark.parametrize(
    "content",
    [
        "2026-03-01 march\n2026-03-13 cigar",
        "date,answer\n2026/03/01,MARCH\n2026/03/13,CIGAR",
        "My games\n\nword;day\nmarch;01.03.2026\ncigar;13.03.2026",
        "3/1/26\t1716\tmarch\n3/13/26\t1728\tcigar",
        'Wordle #1716,"March 1, 2026",march\nWordle #1728,"March 13, 2026",cigar',
        "1st Mar 2026: march\nFri, 13 March 2026 cigar",
        "2026-03-01T08:00:00Z march\n20260313 cigar",
        'number,date,word\n1,"March 1, 2026",march\n2,"March 13, 2026",cigar',
        "1 March 1, 2026 march\n2 March 13, 2026 cigar",
        "5,march,2026-03-01\n6,cigar,2026-03-13",
        "Date,Word,Comments\n2026-03-01,MARCH,\n2026-03-13,CIGAR,moved from a later day",
        "Date,Opener,Answer\n2026-03-01,crane,march\n2026-03-13,moist,cigar",
        "| Date | # | Answer |\n|---|---|---|\n| March 1, 2026 | 1,716 | MARCH |\n| March 13, 2026 | 1,728 | CIGAR |",
        json.dumps(
            {
                "results": [
                    {"date": "2026-03-01", "number": 11, "word": "march"},
                    {"date": "2026-03-13", "number": 12, "word": "cigar"},
                ]
            },
            indent=2,
        ),
        '{"2026-03-01": "march", "2026-03-13": "cigar"}',
        "Sunday, March 1, 2026 - Wordle #1716: MARCH\n[2026-03-13] the answer was **cigar**",
        "        date   word\n0 2026-03-01  march\n1 2026-03-13  cigar",
    ],
)
def test_dated_histories(content):
    expected = [(datetime.date(2026, 3, 1), "march"), (datetime.date(2026, 3, 13), "cigar")]
    assert read_history(saved(content), ORIGINAL, need_dates=True) == expected


@pytest.mark.parametrize(
    "content", ["march\ncigar", "march, cigar", '["march", "cigar"]', "1/2/26 march\n2/2/26 cigar"]
)
def test_histories_that_need_no_dates(content):
    assert [day.answer for day in read_history(saved(content), ORIGINAL, need_dates=False)] == [
        "march",
        "cigar",
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("2026-01-01 cigar\n2026-01-02 qqqqq", "line 2: 'qqqqq' is not an allowed word"),
        ("01/02/2026 cigar\n02/02/2026 rebut", "line 1: .*day or month first"),
        ("13/02/2026 cigar\n02/14/2026 rebut", "line 2: .*other way round"),
        ("2026-02-30 cigar", "line 1: .*not a date"),
        ("2025-09-26 cigar\nSep 27 crane", "line 2: the date has no year"),
        ("2026-01-01 cigar\nrebut", "line 2: no date"),
        ("March 1 cigar\nMarch 2 rebut", "line 1: the date has no year"),
        ("March 2 1717 rebut", "line 1: .*no day of the game"),
        ("26-03-13 cigar", "line 1: .*no day of the game"),
        ("26-03-25 cigar\n26-03-26 rebut", "line 1: .*could be year first"),
        ("2026-03-01 cigra today\n2026-03-02 rebut", "line 1: 'cigra' is not an allowed word"),
        ("2026-03-01,,today\n2026-03-02,rebut,\n2026-03-03,cigar,", "line 1: .*not an allowed"),
        ("2026-03-01,crane,cigar\n2026-03-02,moist,rebut", "line 1: .*crane or cigar.*head"),
    ],
)
def test_bad_histories(content, message):
    with pytest.raises(InputError, match=message):
        read_history(saved(content), ORIGINAL, need_dates=True)


def weights_in(content):
    return scaled(read_weights(saved(content), ORIGINAL), ORIGINAL.guesses, "weights")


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
        ("qqqqq 1\ncigar 1", "line 1: 'qqqqq' is not an allowed word"),
        ("cigar 1\nrebut nan", "line 2"),
        ("cigar 1\ncigar 2", "line 2: .*already"),
        ("cigar;1,500\nrebut;2", "line 1: .*decimal or thousands"),
        ("word,weight\ncigar,NaN\nrebut,1\nsissy,1", "line 2"),
        ("cigar nan\nrebut 1\nsissy 1", "line 1"),
        ("cigar,–5\nrebut,1", "line 1: .*negative"),
        ("cigar,(5)\nrebut,1", "line 1: .*negative"),
        ("cigar 3x\nrebut 1", "line 1: .*not '3x'"),
        ("cigar rebut 5\nsissy 1", "line 1: .*cigar or rebut"),
        ("word,length,zipf\ncigar,5,3\nrebut,5,1", "line 2: .*5 or 3.*head"),
        ('{"cigar": 3, "cigar": 1}', "already"),
        ("cigar 0", "no word has a positive weight"),
    ],
)
def test_bad_weights(content, message):
    with pytest.raises(InputError, match=message):
        weights_in(content)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--opener", "qqqqq"], "not among the allowed"),
        (["--mode", "hard", "--from", "crane:GBBBB", "--opener", "moist"], "in hard mode"),
        (["--guesses", "g.txt"], "needs --answers"),
        (["--answers", "missing.txt"], "missing.txt"),
        (["--beam", 3], "does not apply"),
        (["--max-depth", 0], "positive"),
        (["--from", "cigar:GGGGG"], "already won"),
    ],
)
def test_bad_options(options, message):
    assert (
        message
        in builder("build", "--strategy", "entropy", *options, "--out", "t.json", status=2).stderr
    )

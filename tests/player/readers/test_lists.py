"""Word lists as people save them, in any alphabet."""

import json
import re
import unicodedata
import zipfile

import pytest

from player import InputError
from player.readers.reading import Wanted
from player.readers.wordfile import read_words
from tests.remedies import FILES, saved, with_hash
from tests.support import player

WORDS = ["cigar", "rebut", "sissy", "humph", "käfig"]
LINES = "\n".join(WORDS)


def numbered(form):
    return "".join(form.format(n=n, word=word) + "\n" for n, word in enumerate(WORDS))


def words_in(content, length=None):
    return read_words(saved(content), Wanted(print, length=length))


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
        numbered("{word}: {n}"),
        "word\tuse\n" + numbered('{word}\tas in: f("one", "two")'),
        "cigar rebut, sissy\nhumph cigar, käfig",
    ],
)
def test_the_same_words_however_they_are_saved(content):
    assert words_in(content) == sorted(WORDS)


@pytest.mark.parametrize("content", ["cigar\nrebut\ntotal", "cigar,9\nrebut,7\ntotal,2"])
def test_total_is_also_a_word(content):
    assert words_in(content) == ["cigar", "rebut", "total"]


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
        ("cat\nab\ncd", "line 2: 'ab' has 2 letters.*3 to 11"),
        ("# nothing\n", "no words"),
        ('["cigar", 1.5]', "only words"),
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


@pytest.mark.parametrize(
    ("words", "code_page"),
    [("größe käfig", "cp1252"), ("кошка крыша", "cp1251"), ("kırık şeker", "cp1254")],
)
def test_no_encoding_gives_other_letters(words, code_page):
    text = words.replace(" ", "\r\n") + "\r\n"
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-32"):
        assert words_in(text.encode(encoding)) == words.split()
    with pytest.raises(InputError, match=r"line 1: the encoding is unknown.*CSV UTF-8"):
        words_in(text.encode(code_page))


def test_two_encodings_in_one_file_are_refused():
    """As when PowerShell's >> adds to a list."""
    with pytest.raises(InputError, match="the encoding is unknown"):
        words_in(b"cigar\r\n" + "rebut\r\n".encode("utf-16-le"))


def test_length_picks_plain_words_from_a_dictionary():
    path = saved("A\nAaron\nabbé\nable\nAB's\nNASA\ncat's\nco-op\ndog\nfish\n")
    result = player("words", "--answers", path, "--length", 4)
    assert result.stdout.split() == ["abbé", "able", "fish"]
    assert "skipped 7: 5 of other lengths, 2 with capitals or punctuation" in result.stderr


def test_a_column_without_a_header_is_never_picked_silently():
    assert "column 2 of 2" in player("words", "--answers", saved("1|2=3\n1|4=5\n2|4=6")).stderr


def test_no_word_changes_length_or_merges():
    assert words_in("KIRIK\nKİRİK\nİZMİR") == ["izmir", "kirik", "kırık"]
    assert words_in("MAẞE\nmaße\nmase") == ["mase", "maße"]
    assert words_in("ΛΟΓΟΣ\nλογοσ") == ["λογος", "λογοσ"]


@pytest.mark.parametrize("heading", ["LEMMA", "Lemma", "lemma", "ALPHA", "NOUNS,meaning"])
def test_a_heading_that_could_be_a_word_is_asked_about(heading):
    path = saved(f"{heading}\n" + numbered("{word},a thing" if "," in heading else "{word}"))
    message = player("words", "--answers", path, status=2).stderr
    assert "could be a header or a word; put # before it" in message
    assert player("words", "--answers", with_hash(path, message)).stdout.split() == sorted(WORDS)


def test_a_word_that_could_be_a_heading_is_moved_down():
    lines = (FILES / "capital-heading.txt").read_text().split()
    with pytest.raises(InputError, match="move it down a line"):
        words_in("\n".join(lines))
    assert "lemma" in words_in("\n".join([lines[1], lines[0], *lines[2:]]))


def test_a_heading_that_length_skips_anyway_needs_no_question():
    assert words_in("LEMMA\n" + LINES, 5) == sorted(WORDS)


@pytest.mark.parametrize(
    ("content", "length", "words"),
    [
        ("word\nable\nzebra\nword\nwords\nyacht", 4, ["able", "word"]),
        ("word\nable\nzebra\nwords\nyacht", 4, ["able"]),
        ("word,n\nable,1\nword,2\nzebra,3\nword,n\nyacht,4", 4, ["able", "word"]),
        ("word\ncigar\nrebut\nword\nsissy", None, ["cigar", "rebut", "sissy"]),
    ],
)
def test_a_heading_may_come_again_as_a_word_or_as_a_heading(content, length, words):
    assert words_in(content, length) == words


def test_capitalised_words_are_kept_as_the_message_says():
    arguments = [
        "words",
        "--answers",
        saved("Tisch\nADAC\nGmbHs\nessen\nHaus\nklein"),
        "--length",
        5,
    ]
    result = player(*arguments)
    assert result.stdout.split() == ["essen", "klein"]
    (flag,) = re.findall(r"(--\w+) keeps 1 of those \(Tisch\)", result.stderr)
    assert player(*arguments, flag).stdout.split() == ["essen", "klein", "tisch"]


@pytest.mark.parametrize("extra", ["cat", "elephant", "an odd line"])
def test_length_mends_a_list_as_the_message_says(extra):
    path = saved(f"word,n\n{numbered('{word},{n}')}{extra},9")
    (flag,) = re.findall(
        r"give (--length \d+)", player("words", "--answers", path, status=2).stderr
    )
    assert player("words", "--answers", path, *flag.split()).stdout.split() == sorted(WORDS)


def test_one_line_says_all_that_was_skipped_or_chosen():
    path = saved("My list,\nn,word\n1,rebut\n2,cigar\n3,cat\n4,sissy\n5,humph\nTotal,15")
    assert player("words", "--answers", path, "--length", 5).stderr == (
        "file.txt: read 4 words (rebut, cigar, sissy, ...); "
        "skipped as a total, title or header: line 1, 2, 8; answers from column word of 2; "
        "skipped 1: 1 of other lengths, 0 with capitals or punctuation\n"
    )
    assert player("words", "--answers", saved("rebut\ncigar")).stderr == ""


@pytest.mark.parametrize("length", [None, 5])
@pytest.mark.parametrize(
    "code",
    [
        "// mine\nconst words = [\n  {}];",
        "/* ['other'] */\nexport default [{},] as const // the \"words\"",
        "'use strict'\nimport fs from 'fs'\nmodule.exports = new Set([{}])",
        "WORDS: list[str] = [  # don't sort\n{}\n]\nprint(WORDS)",
        "WORDS = ({})",
        "({})",
        "package words\n\nvar Words = []string{{\n{},\n}}",
        "pub const WORDS: [&str; 5] = [{}];",
        "val words = listOf({})",
        "words <- c({})",
        "<?php\nreturn [{}];",
    ],
)
def test_a_single_array_in_source_code(code, length):
    assert words_in(code.format(", ".join(f'"{word}"' for word in WORDS)), length) == sorted(WORDS)


@pytest.mark.parametrize(
    ("name", "first", "count"), [("array.ts", "brick", 6), ("Words.java", "awake", 8)]
)
def test_how_clones_keep_their_words(name, first, count):
    words = words_in((FILES / name).read_bytes())
    assert (words[0], len(words)) == (first, count)


@pytest.mark.parametrize("length", [None, 5])
@pytest.mark.parametrize(
    "code",
    [
        (FILES / "lookup.ts").read_text(),
        'const answers = ["cigar", "rebut"]\nconst others = ["aahed", "aalii"]',
        'const words = ["cigar", "rebut"].concat(["aahed"])',
        'const words = ["cigar", "rebut", ...others]',
        'words = "cigar rebut sissy".split()',
        "WORDS = %w[cigar rebut sissy]",
        "export default {\n  cigar: 1,\n  rebut: 2,\n}",
        "const words = `\ncigar\nrebut\n`",
        'words = """\ncigar\nrebut\n""".split()',
        'words = {\n  "cigar": 1,\n  "rebut": 2,\n}',
    ],
)
def test_other_source_code_is_refused(code, length):
    with pytest.raises(InputError, match="line 1: this is source code"):
        words_in(code, length)


def test_a_spreadsheet_is_to_be_saved_as_csv():
    with zipfile.ZipFile("words.xlsx", "w") as book:
        book.writestr("xl/sharedStrings.xml", "<t>cigar</t>")
    older = saved(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), "words.xls")
    for path in ("words.xlsx", older):
        assert "save it as CSV" in player("words", "--answers", path, status=2).stderr


def test_a_huge_python_list_is_refused_unparsed_and_taken_as_json():
    words = [*WORDS, *["x" * 1000] * 9000]
    with pytest.raises(InputError, match="past 8 MB it must be valid JSON"):
        words_in(repr(words), 5)
    assert words_in(json.dumps(words), 5) == sorted(WORDS)

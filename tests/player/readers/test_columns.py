"""Where several columns could be meant, a heading decides or the user is asked."""

import json

import pytest

from tests.remedies import FILES, offered, saved
from tests.support import ORIGINAL, hint, player

WORDS = ["cigar", "rebut", "sissy"]


def words(path, *options):
    return player("words", "--answers", path, *options).stdout.split()


def question(path, *options):
    return player("words", "--answers", path, *options, status=2).stderr


@pytest.mark.parametrize(
    "content",
    [
        "guess,answer\ncrane,cigar\nslate,rebut\nadieu,sissy\nmoist,",
        "Hint;Word\nsmoke;cigar\nargue;rebut\ntimid;sissy",
        "valid_guesses\tTarget words\ncrane\tcigar\nslate\trebut\nadieu\tsissy",
        json.dumps({"solutions": WORDS, "herrings": ["aahed"]}),
        "cigar,a smoke\nrebut,to argue\nsissy,not brave",
    ],
)
def test_no_question_is_needed(content):
    assert words(saved(content)) == WORDS


def test_the_shorter_column_may_be_the_answers():
    assert len(words(FILES / "answers-guesses.csv")) == 100
    assert len(words(FILES / "answers-guesses.csv", "--column", "Guesses")) == 600


@pytest.mark.parametrize("options", [[], ["--length", 5]])
@pytest.mark.parametrize(
    "content",
    [
        "cigar,smoke\nrebut,argue\nsissy,timid",
        "smoke cigar\nargue rebut\ntimid sissy",
        "cigar,tough\nrebut,\nsissy,",
        "cigar,tough\nrebut\nsissy",
        "cigar,Alice\nrebut,Alice\nsissy,Alice",
        "cigar,true\nrebut,false\nsissy,false",
        "word\ncigar tough\nrebut\nsissy",
        "cigar\tnoun\nrebut\tverb\nsissy\tslang",
        "cigar,nouns,basic\nrebut,verbs,basic\nsissy,nouns,fancy",
        "1,cigar,smoke\n2,rebut,argue\n3,sissy,timid",
        "cigar a small smoke\nrebut to argue back\nsissy a timid child",
        "Daily one,Others\ncigar,aahed\nrebut,aalii\nsissy,aargh\n,aarti\n,abaca\n,abaci\n,abacs",
        "V1,V2\nsmoke,cigar\nargue,rebut\ntimid,sissy",
        "word,word\nsmoke,cigar\nargue,rebut\ntimid,sissy",
        "word,solution\ncigar,smoke\nrebut,argue\nsissy,timid",
        ",0,1\n0,smoke,cigar\n1,argue,rebut\n2,timid,sissy",
        json.dumps([{"en": word, "de": word[::-1]} for word in WORDS]),
    ],
)
def test_the_answer_to_the_question_gives_the_words(content, options):
    path = saved(content)
    assert words(path, *options, *offered(question(path, *options), "cigar")) == WORDS


def test_headings_that_look_like_words_are_named_as_the_question_says():
    path = saved("texto,gloss\ncigar,smoke\nrebut,argue\nsissy,timid")
    assert "line 1" in question(path)
    assert "if this line holds headings, give one" in question(path)
    assert words(path, "--column", "texto") == WORDS


def test_two_words_to_a_line_may_be_one_list():
    path = saved("sissy cigar\nrebut awake")
    assert words(path, *offered(question(path), "every cell")) == ["awake", *WORDS]


@pytest.mark.parametrize("content", ["awake cigar\nrebut sissy", "sissy,cigar,awake\nrebut"])
def test_words_that_run_on_need_no_question(content):
    result = player("words", "--answers", saved(content))
    assert result.stdout.split() == ["awake", *WORDS]
    assert "answers from every column" in result.stderr


@pytest.mark.parametrize(
    "content", ["word\ncigar\nrebut", '[{"word": "cigar"}, {"word": "rebut"}]']
)
def test_the_only_column_may_be_named(content):
    assert words(saved(content), "--column", "word") == ["cigar", "rebut"]


def test_a_column_of_digits_can_be_named():
    path = saved("name,code\nfirst,10007\nother,10009\nthird,10037")
    assert words(path, "--column", "code") == ["10007", "10009", "10037"]


@pytest.mark.parametrize("name", ["wrod", "3", "weights=word"])
def test_a_name_that_fits_no_column_is_refused(name):
    assert f"--column {name}: no file" in question(
        saved("word,n\ncigar,1\nrebut,2"), "--column", name
    )


def test_words_to_avoid_come_from_one_column_of_a_headed_table():
    opener = hint()["guess"]
    path = saved(f"Played,Hidden\n{opener},cigar\nslate,rebut")
    message = player("hint", "--avoid", path, status=2).stderr
    assert hint("--avoid", path, *offered(message, "cigar"))["guess"] == opener
    assert hint("--avoid", path, *offered(message, opener))["guess"] != opener


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("Guesses\ncigar\nrebut\nsissy", WORDS),
        ("Starting words\ncigar\nrebut\nsissy", WORDS),
        ("opener,mean\ncigar,3.5\nrebut,3.6\nsissy,3.9", WORDS),
        ('[{"count": 900}, {"count": 803}]', ["803", "900"]),
    ],
)
def test_a_lone_column_under_another_heading_is_asked_about(content, expected):
    path = saved(content)
    assert words(path, *offered(question(path), "")) == expected


@pytest.mark.parametrize(
    "content",
    [
        (FILES / "counts-by-round.json").read_text(),
        json.dumps([dict.fromkeys(ORIGINAL.guesses[start::3], 900) for start in range(3)]),
        '{"first": {"aback": 900, "abate": 803}, "later": {"abate": 450}}',
        '{"1": {"aback": 900, "abate": 803}, "2": {"abate": 450}}',
        "aback,abate,prime,abbot\n900,803,706,415\n450,401,353,256",
    ],
    ids=range(5),
)
def test_counts_under_their_words_are_not_read_as_words(content):
    assert "are headings or keys, over nothing but numbers" in question(saved(content))

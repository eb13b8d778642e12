"""Every parser gives a result or a clear error, whatever it is fed. FUZZ=N runs N fresh examples."""

import contextlib
import json
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from player import Game, Walk, WordleError
from player.commands.web import page
from player.game.notation import parse_turn
from player.messages import english
from player.readers.history import read_history
from player.readers.reading import Wanted
from player.readers.weightfile import read_weights
from player.readers.wordfile import read_words
from player.treefile.tree import parse_tree, summary, tree_bytes
from player.walk import play_out
from player.words.lists import make_lists
from tests.support import ROOT
from tests.treebuilder.foreign.samples import OLSON, PATHS, SELBY
from treebuilder.foreign import dot, olson, paths, selby
from treebuilder.foreign.importing import import_tree, lists_for, read_lines
from treebuilder.inputs.recipe import Recipe
from treebuilder.inputs.scaling import scaled
from treebuilder.verify import verify

TREE = (ROOT / "tests/fixtures/tree-v1.json").read_text("utf-8")
LISTS = make_lists(["cigar", "rebut", "march"])
PIECES = st.sampled_from(
    [
        *" \t\n\r,;|\"'#:[]{}.-+e019BYGİß\0\ufeff²",
        "cigar",
        "word",
        "GGGGG1",
        "1e999",
        "9" * 30,
        "2026-01-02",
    ]
)
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 2**70)
    | st.floats(-9, 9)
    | st.text(max_size=6)
    | st.sampled_from(["honig", "BBGGG", "GGGGG", "hard"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["guess", "next", "BBBBB", "words", "default"]), inner)
    ),
    max_leaves=4,
)


@st.composite
def mangled(draw, *samples):
    text = draw(st.sampled_from(samples))
    for _ in range(draw(st.integers(1, 5))):
        start = draw(st.integers(0, len(text)))
        text = (
            text[:start]
            + draw(PIECES | st.text(max_size=2))
            + text[start + draw(st.integers(0, 6)) :]
        )
    return text


@st.composite
def altered_trees(draw):
    """Still JSON, with a value anywhere in it replaced, added or removed."""
    tree = json.loads(TREE) | draw(
        st.sampled_from([{}, {"weights": {"default": 1, "words": {"honig": 2}}}])
    )
    holder, chance = tree, draw(st.randoms(use_true_random=True))
    while True:
        key = chance.choice([*holder, "root"] if isinstance(holder, dict) else range(len(holder)))
        value = holder.get(key) if isinstance(holder, dict) else holder[key]
        if not (value and isinstance(value, dict | list)) or chance.random() < 0.15:
            break
        holder = value
    holder[key] = draw(VALUES)
    if chance.random() < 0.2:
        del holder[key]
    return json.dumps(tree)


def as_file(content):
    path = Path("fuzz.txt")
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


@given(mangled(TREE) | altered_trees())
def test_tree_files(text):
    with contextlib.suppress(WordleError):
        tree = parse_tree(text.encode(), "fuzz")
        uses = (verify, summary, paths.write, selby.write, olson.write, tree_bytes)
        for use in (
            *uses,
            lambda t: dot.write(t.root, t.start, 2),
            lambda t: page([t], (), english()),
            lambda t: Walk(t).candidates(),
            lambda t: Game(tree=t),
        ):
            with contextlib.suppress(WordleError):
                use(tree)
        assert play_out(Walk(tree), "honig")[-1] == ("honig", "GGGGG")


@given(mangled((ROOT / "tests/fixtures/tree-v2.json").read_text("utf-8")))
def test_tree_files_with_tiles(text):
    with contextlib.suppress(WordleError):
        tree = parse_tree(text.encode(), "fuzz")
        tree_bytes(tree)
        assert play_out(Walk(tree, lookup_only=False), "ideeen")[-1] == ("ideeën", "GGGGGG")
        verify(tree)


@given(mangled(PATHS, SELBY, OLSON))
def test_foreign_trees(text):
    with contextlib.suppress(WordleError):
        lines = read_lines(text)
        tree = import_tree(lines, Recipe("imported", lists_for(lines, False)), False)
        assert len(verify(tree)) == len(lines)


@given(
    mangled(
        "cigar\nrebut\nmarch",
        "id,word\n1,cigar\n2,rebut",
        '["cigar", "rebut"]',
        "const words = ['cigar', 'rebut']",
        '{"a": ["cigar", "march"], "b": ["rebut"]}',
        "A title\n\ncigar rebut",
    )
    | st.binary(max_size=40),
    st.sampled_from([None, 5]),
    st.sampled_from([[], ["2"], ["word"], ["all"]]),
)
def test_word_lists(content, length, names):
    with contextlib.suppress(WordleError):
        words = read_words(as_file(content), Wanted(print, length=length, names=names))
        assert len(set(map(len, words))) == 1
        assert read_words(as_file(json.dumps(words)), Wanted(print)) == words


@given(
    mangled(
        "2026-01-01 cigar\n13/1/26,rebut",
        "date;word\nMarch 3, 2026;march",
        "cigar\nrebut",
        "0,June 19,cigar,rebut\n1,June 20,rebut,march",
    ),
    st.booleans(),
)
def test_histories(text, need_dates):
    with contextlib.suppress(WordleError):
        days = read_history(as_file(text), LISTS, Wanted(print), need_dates)
        assert all(day.answer in LISTS.guesses and (day.date or not need_dates) for day in days)


@given(mangled("cigar 1.5\nrebut 2", "word;weight\ncigar;1,5\nrebut;1.000,5", '{"cigar": 1e3}'))
def test_weights(text):
    with contextlib.suppress(WordleError):
        weights = scaled(
            read_weights(as_file(text), LISTS, Wanted(print, "words")), LISTS.guesses, "weights"
        )
        assert min(weights.values()) >= 1
        assert abs(sum(weights.values()) - 10**8) <= 3


@given(mangled("crane:BYBBG", "crane:⬛🟨⬛⬛🟩"))
def test_turns(text):
    with contextlib.suppress(WordleError):
        guess, pattern = parse_turn(text, 5, "")
        assert len(guess) == len(pattern) == 5
        assert set(pattern) <= set("BYG")

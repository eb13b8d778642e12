"""Certificates against brute force: true ones pass, false ones fail, damaged ones get a message."""

import dataclasses
import functools
import gzip
import hashlib
import io
import json
import math
import os
import random
import signal
import subprocess
import sys
import tracemalloc
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from player.errors import InputError, NoSolutionError, WordleError
from player.game.rules import MODES, feedback, fitting, grouped, why_illegal
from player.treefile.tree import MOST_WEIGHT, make_node, read_tree
from player.words.lists import make_lists
from tests.commands import run_process
from tests.reference import groups_after, legal_after, some_weights
from tests.support import ROOT, builder, built, command, some_words, wait_until, write_words
from treebuilder.build import build
from treebuilder.certificate import reader, writer
from treebuilder.certificate.checker import NotShownError, check
from treebuilder.certificate.game import CheckerGame, Rules, pattern_of
from treebuilder.certificate.scope import check_covered
from treebuilder.certificate.writer import certificate_for
from treebuilder.document import make_tree
from treebuilder.inputs.recipe import Recipe, recipe_of

TREE = ROOT / "tests/fixtures/certified-tree-v1.json"
CERTIFICATE = ROOT / "tests/fixtures/certificate-v1.gz"
WEIGHTED_TREE = ROOT / "tests/fixtures/certified-tree-v3.json"
WEIGHTED_CERTIFICATE = ROOT / "tests/fixtures/certificate-v2.gz"
NO_COMPILING = {"NUMBA_DISABLE_JIT": "1"}  # on so few words, compiling is most of the time
GAMES = int(os.environ.get("FUZZ", 60))

with_and_without_weights = pytest.mark.parametrize("weighted", [False, True])


class Truth:
    """A game solved by trying everything, through the player's own rules."""

    def __init__(self, recipe):
        self.recipe = recipe
        self.cost, self.split = functools.cache(self.cost), functools.cache(self.split)
        # A position is its candidates, its pool and the guesses left.
        pool = recipe.lists.guesses
        for turn in recipe.turns:
            pool = legal_after(*turn, pool, recipe.mode)
        left = (recipe.max_depth or math.inf) - len(recipe.turns)
        self.start = tuple(fitting(recipe.lists.answers, recipe.turns)), pool, left

    def split(self, at, guess):
        return {
            pattern: (group, legal_after(guess, pattern, at[1], self.recipe.mode), at[2] - 1)
            for pattern, group in groups_after(guess, at[0])
        }

    def guesses(self, at, opener):
        """Each guess that may be played, with what is then left of the opener."""
        if opener and opener[0] in at[1]:
            return [(opener[0], opener[1:])]
        useful = [g for g in at[1] if all(group != at[0] for _, group in groups_after(g, at[0]))]
        return [(guess, ()) for guess in useful]

    def cost(self, at, opener=()):
        if at[2] < 1:
            return math.inf
        return min(self.cost_of(at, *choice) for choice in self.guesses(at, opener))

    def cost_of(self, at, guess, rest):
        weight = sum(map(self.recipe.weights.get, at[0])) if self.recipe.weights else len(at[0])
        return weight + sum(self.cost(to, rest) for to in self.split(at, guess).values())

    def tree(self, chance, slips=0.0):
        """An optimal tree, but for a share of its choices, which only have to finish in time."""

        def node(at, opener):
            choices = self.guesses(at, opener)
            most = sys.maxsize if chance.random() < slips else self.cost(at, opener)
            guess, rest = chance.choice([c for c in choices if self.cost_of(at, *c) <= most])
            after = {pattern: node(to, rest) for pattern, to in self.split(at, guess).items()}
            return make_node(guess, guess in at[0], after)

        return make_tree(self.recipe, node(self.start, self.recipe.opener))

    @property
    def optimum(self):
        return self.cost(self.start, self.recipe.opener)

    def claims_hold(self, lines):
        """Whether every claim is true, read as docs/certificates.md says to read it."""
        for kind, *fields in map(str.split, lines):
            if kind == "part":
                positions = [self.start]
                for guess, pattern in zip(self.recipe.opener, fields, strict=False):
                    positions = [self.split(positions[0], guess)[pattern]]
            elif kind == "claim":
                parent, guess, answer, bound = fields
                positions.append(self.split(positions[int(parent)], guess)[feedback(guess, answer)])
                if self.cost(positions[-1]) < float(bound):
                    return False
        return True


@functools.cache
def small_game(seed, weighted):
    """Families of words that differ in one place, so that counting alone seldom proves enough."""
    chance = random.Random(seed)
    while True:
        length, letters = chance.choice([3, 3, 4, 5]), "abcdefghijkl"[: chance.randint(6, 12)]
        probes = some_words(chance.randint(1, 5), length, letters, chance.random())
        answers = {probes[0]}
        while len(answers) < 13:
            stem, place = chance.choice(sorted(answers)), chance.randrange(length)
            family = chance.sample(letters, chance.randint(1, 4))
            answers |= {stem[:place] + letter + stem[place + 1 :] for letter in family}
        lists, mode = make_lists(answers, probes), chance.choice(MODES)
        played = chance.sample(lists.guesses, chance.choice([0, 0, 0, 1]))
        turns = tuple((word, feedback(word, chance.choice(lists.answers))) for word in played)
        if any(pattern == "G" * length for _, pattern in turns):
            continue
        legal = [word for word in lists.guesses if not why_illegal(word, turns, mode)]
        opener = tuple(chance.sample(legal, min(len(legal), chance.choice([0, 0, 0, 1, 2, 3]))))
        weights = some_weights(lists.answers, chance) if weighted else None
        # The tightest depth limits are those that change the optimum.
        for depth in (None,) if chance.random() < 0.25 else range(chance.randint(1, 4), 20):
            truth = Truth(Recipe("optimal", lists, opener, turns, mode, depth, weights=weights))
            if truth.optimum < math.inf:
                return truth


@functools.cache
def certified(seed, weighted):
    truth = small_game(seed, weighted)
    tree = truth.tree(random.Random(seed))
    return truth, tree, lines_of(certificate_for(tree, truth.recipe.opener))


def lines_of(content):
    return gzip.decompress(content).decode().splitlines()


def packed(lines):
    return gzip.compress("".join(f"{line}\n" for line in lines).encode(), 1)


def passes(tree, lines):
    try:
        check(tree, io.BytesIO(packed(lines)))
    except WordleError:
        return False
    return True


def header_size(lines):
    return next(at for at, line in enumerate(lines, 1) if line.startswith("opener"))


def relabelled(lines, tree):
    """A certificate with the very header that another tree needs."""
    header = reader.header_for(tree, tree.header.options.opener)
    return [f"wordle-certificate {2 if tree.weights else 1}", *header, *lines[header_size(lines) :]]


def total_of(tree):
    return tree.header.stats.weighted_total or tree.total


def claims_in(lines):
    return [place for place, line in enumerate(lines) if line.startswith("claim")]


def with_bound(line, change):
    start, _, bound = line.rpartition(" ")
    return f"{start} {change(float(bound)):.0f}"


@given(st.data(), st.integers(3, 11), st.sampled_from(["ab", "abc", "aéя😀xyz"]))
def test_the_checker_scores_as_the_player_does(data, length, letters):
    guess, answer = (data.draw(st.text(letters, min_size=length, max_size=length)) for _ in "12")
    assert pattern_of(guess, answer) == feedback(guess, answer)


@with_and_without_weights
@pytest.mark.parametrize("mode", MODES)
def test_groups_pools_and_floors_are_those_of_the_rules(mode, weighted):
    """On enough words for a guess to show more patterns than one band of bits holds."""
    words = tuple(some_words(150, 5, "abcdef"))
    listed, chance = words[::2] + words[1:40:2], random.Random(0)
    weights = {word: chance.randint(1, MOST_WEIGHT // 95) if weighted else 1 for word in listed}
    game = CheckerGame(Rules(listed, words, mode, 6, (), tuple(weights.values()) * weighted))
    assert game.bands > 1
    at, turns = game.start, []
    while len(at.candidates) > 2:
        pool, answers = game.pool(*at[2:]), [game.words[word] for word in at.candidates]
        legal = [word for word in game.words if not why_illegal(word, turns, mode)]
        assert [game.words[word] for word in pool] == legal
        for guess, floor in zip(legal, game.floors(at, pool), strict=True):
            groups = [group for group in grouped(guess, answers).values() if group != [guess]]
            assert groups == [
                [game.words[word] for word in group]
                for group in game.groups(at, game.numbers[guess])
            ]
            parts = [[weights[word] for word in group] for group in groups]
            least = sum(map(weights.get, answers)) + sum(2 * sum(p) - max(p) for p in parts)
            assert floor == (math.inf if groups == [answers] else least)
        guess = at.candidates[0]
        group = max(game.groups(at, guess), key=len)
        turns.append((game.words[guess], feedback(game.words[guess], game.words[group[0]])))
        at = game.after(at, game.facts[guess], group)
    assert len(turns) > 1


@with_and_without_weights
def test_every_optimal_tree_is_certified_by_true_claims(weighted):
    seen = Counter()
    for seed in range(GAMES):
        truth, tree, lines = certified(seed, weighted)
        assert check(tree, io.BytesIO(packed(lines))) == truth.recipe.opener, seed
        assert truth.claims_hold(lines), seed
        claims = [lines[place].split() for place in claims_in(lines)]
        seen[tree.mode] += bool(claims)
        seen["nested"] += any(claim[1] != "0" for claim in claims)
        seen["impossible"] += any(claim[4] == "inf" for claim in claims)
        seen["after turns"] += bool(claims and tree.start)
        seen["two openers"] += bool(claims and truth.recipe.opener[1:])
    assert all(seen.values()), seen


def test_what_the_search_calls_optimal_is_certified():
    """Games too large for brute force, on which the prover and the search are held to each other."""
    for seed in range(GAMES // 10):
        chance = random.Random(seed)
        words = some_words(130, 5, "abcdefghijklmnop"[: chance.randint(6, 16)], seed)
        words += [letter + words[0][1:] for letter in "abcdef"]
        opener = tuple(chance.sample(words[:130], chance.randint(0, 2)))
        lists, depth = make_lists(words[70:], words), chance.choice([4, 5, 6, None])
        try:
            tree = build(Recipe("optimal", lists, opener, (), MODES[seed % 3], depth), 1)
        except NoSolutionError:
            continue
        assert check(tree, io.BytesIO(certificate_for(tree, opener))) == opener


@with_and_without_weights
def test_a_worse_tree_gets_no_certificate_and_passes_with_none(weighted):
    worse = 0
    for seed in range(GAMES):
        truth, _, lines = certified(seed, weighted)
        tree = truth.tree(random.Random(-seed), slips=0.4)
        if total_of(tree) == truth.optimum:
            assert passes(tree, lines), seed
            continue
        worse += 1
        with pytest.raises(NotShownError, match="not optimal"):
            certificate_for(tree, truth.recipe.opener)
        for change in (lambda bound: bound, lambda bound: bound + 1, lambda bound: math.inf):
            forged = [with_bound(x, change) if x.startswith("claim") else x for x in lines]
            assert not passes(tree, forged), seed
        assert not passes(tree, [*lines[: header_size(lines)], "end"]), seed
    assert worse > GAMES / 5


@with_and_without_weights
def test_a_bound_raised_by_one_is_refused_unless_true(weighted):
    false = 0
    for seed in range(GAMES):
        truth, tree, lines = certified(seed, weighted)
        for place in claims_in(lines)[-8:]:
            raised = [
                *lines[:place],
                with_bound(lines[place], lambda b: b + 1),
                *lines[place + 1 :],
            ]
            if not truth.claims_hold(raised):
                false += 1
                assert not passes(tree, raised), (seed, place)
    assert false > GAMES


@with_and_without_weights
def test_a_proof_with_a_gap_is_refused(weighted):
    """The tree stays optimal, so these may pass; but only if what was taken out was not needed."""
    refused = Counter()
    for seed in range(GAMES):
        truth, tree, lines = certified(seed, weighted)
        body = range(header_size(lines), len(lines))
        for place in random.Random(seed).sample(body, min(3, len(body))):
            rest, kind = lines[:place] + lines[place + 1 :], lines[place].split()[0]
            if passes(tree, rest):
                assert kind != "refute", (seed, place)
                assert truth.claims_hold(rest), (seed, place)
            else:
                refused[kind] += 1
    assert min(refused[kind] for kind in ("claim", "refute", "part", "end")) > 3, refused


def test_a_circular_claim_is_refused():
    """A guess that tells nothing leads back to the same position, and so to the same claim."""
    lists = make_lists(["bat", "cat", "hat", "mat", "pat"], ["zzz", "bch"])
    truth = Truth(Recipe("optimal", lists, max_depth=None))
    tree = truth.tree(random.Random(0))
    lines = lines_of(certificate_for(tree, ()))
    refuted = [f"refute {word}" for word in lists.guesses]
    again = ["claim 0 zzz bat 99", "claim 1 zzz bat 99", "claim 2 zzz bat 99"]
    with pytest.raises(NotShownError, match="not 99"):
        check(tree, io.BytesIO(packed([*lines[:7], "part", *refuted[-1:], *again, *lines[7:]])))
    for circle in (["claim 1 zzz bat 9"], ["claim 2 zzz bat 9", "claim 1 zzz bat 9"]):
        with pytest.raises(InputError, match="no earlier claim"):
            check(tree, io.BytesIO(packed([*lines[:7], "part", *circle, *lines[7:]])))


def other_games(recipe, chance):
    answers, guesses = recipe.lists.answers, recipe.lists.guesses
    more = some_words(8, len(answers[0]), recipe.lists.alphabet, chance.random())
    changes = [
        {"mode": MODES[MODES.index(recipe.mode) - 1]},
        {"max_depth": recipe.max_depth + 1 if recipe.max_depth else 9},
        {"lists": make_lists(answers, [*guesses, *more])},
        {"opener": recipe.opener[:-1]},
    ]
    return [(*change, dataclasses.replace(recipe, **change)) for change in changes]


def test_a_certificate_for_another_game_is_refused_even_with_its_header_forged():
    beaten = Counter()
    for seed in range(GAMES):
        truth, tree, lines = certified(seed, seed % 4 > 1)
        for change, recipe in other_games(truth.recipe, random.Random(seed))[seed % 2 :: 2]:
            moved = make_tree(recipe, tree.root)
            forged = relabelled(lines, moved)
            assert forged == lines or not passes(moved, lines), (seed, change)
            if Truth(recipe).optimum != truth.optimum:
                beaten[change] += 1
                assert not passes(moved, forged), (seed, change)
    assert len(beaten) == 4, beaten


def test_a_certificate_for_other_weights_is_refused_even_with_its_header_forged():
    beaten = Counter()
    for seed in range(GAMES):
        had_weights, has_weights = [(True, True), (True, False), (False, True)][seed % 3]
        truth, tree, lines = certified(seed, had_weights)
        weights = some_weights(tree.lists.answers, random.Random(-seed)) if has_weights else None
        recipe = dataclasses.replace(truth.recipe, weights=weights)
        moved = make_tree(recipe, tree.root)
        if weights != tree.weights:
            with pytest.raises(NotShownError, match=r"it is for .*weight"):
                check(moved, io.BytesIO(packed(lines)))
        if Truth(recipe).optimum < total_of(moved):
            beaten[had_weights, has_weights] += 1
            assert not passes(moved, relabelled(lines, moved)), seed
    assert len(beaten) == 3, beaten


def test_a_weighted_total_that_is_too_high_by_one_in_billions_is_found():
    words = [letter + "at" for letter in "bcfhmprsv"]
    weights = {word: MOST_WEIGHT // 9 - rank for rank, word in enumerate(words)}
    recipe = Recipe("optimal", make_lists(words), max_depth=None, weights=weights)

    def in_order(first, *rest):
        return make_node(first, True, {"BGG": in_order(*rest)} if rest else {})

    best = make_tree(recipe, in_order(*words))
    worse = make_tree(recipe, in_order(*words[:-2], words[-1], words[-2]))
    assert total_of(worse) == total_of(best) + 1 > 1 << 32
    lines = lines_of(certificate_for(best, ()))
    assert passes(best, lines) and not passes(worse, lines)
    with pytest.raises(NotShownError, match=f"weighted total of {total_of(best):,}"):
        certificate_for(worse, ())


def test_a_tree_must_keep_its_own_rules():
    lists = make_lists(["bat", "cat", "hat", "mat", "pat"], ["zzz", "bch"])
    recipe = Recipe("optimal", lists, ("bat", "bch"))
    root = Truth(recipe).tree(random.Random(0)).root
    for change, why in (
        ({"mode": "hard"}, "breaks its own rules"),
        ({"max_depth": 3}, "breaks its own rules"),
        ({"max_depth": 4, "turns": (("zzz", "BBB"),)}, "breaks its own rules"),
        ({"lists": make_lists([*lists.answers, "zzz"], lists.guesses)}, "breaks its own rules"),
        ({"opener": ("bat", "zzz")}, "plays bch where its opener has zzz"),
    ):
        other = dataclasses.replace(recipe, **change)
        with pytest.raises(NotShownError, match=why):
            certificate_for(make_tree(other, root), other.opener)


def test_a_long_proof_is_written_in_several_parts_or_said_to_be_too_large(monkeypatch):
    tree = read_tree(TREE)
    monkeypatch.setattr(writer, "LARGE_GOAL", 1)
    monkeypatch.setattr(writer, "LIKELIEST_RIVALS", 2)
    monkeypatch.setattr(writer, "GUESSES_IN_A_TASK", 3)
    shared = lines_of(certificate_for(tree, ()))
    monkeypatch.setattr(writer, "FULL_ENOUGH", 0)
    small = lines_of(certificate_for(tree, ()))
    assert 2 < shared.count("part") < small.count("part")
    assert passes(tree, shared) and passes(tree, small)
    for limit in ("MOST_ITEMS_IN_A_PART", "MOST_LINES_IN_A_PART"):
        with monkeypatch.context() as patch:
            patch.setattr(reader, limit, 1)
            with pytest.raises(WordleError, match="too large for a certificate"):
                certificate_for(tree, ())
            with pytest.raises(InputError, match="too many"):
                check(tree, io.BytesIO(packed(shared)))


def test_every_cut_and_every_changed_byte_is_found():
    tree, content = read_tree(TREE), CERTIFICATE.read_bytes()
    text = gzip.decompress(content)
    for place in range(len(content)):
        with pytest.raises(InputError):
            check(tree, io.BytesIO(content[:place]))
        changed = bytearray(content)
        changed[place] ^= 1 << place % 8
        try:
            check(tree, io.BytesIO(changed))
        except InputError:
            continue
        assert gzip.decompress(changed) == text  # only gzip's time stamp, or the like, was hit
    for place in range(0, len(text), 7):
        with pytest.raises(InputError):
            check(tree, io.BytesIO(gzip.compress(text[:place])))
    for extra in (b"junk", packed(["end"]), content):
        with pytest.raises(InputError):
            check(tree, io.BytesIO(content + extra))


@functools.cache
def fixture_truth(path=TREE):
    tree = read_tree(path)
    return tree, Truth(recipe_of(tree))


@with_and_without_weights
@given(st.data())
def test_fuzzed_text_gets_a_message_or_is_true(weighted, data):
    tree, truth = fixture_truth(WEIGHTED_TREE if weighted else TREE)
    content = (WEIGHTED_CERTIFICATE if weighted else CERTIFICATE).read_bytes()
    fields = [line.split(" ") for line in lines_of(content)]
    odd = ["", "-1", "0", "1", "9" * 30, "inf", "nan", "1e9", "٣", "part", "end", "\x1b[2J", "\n"]
    for _ in range(data.draw(st.integers(1, 3))):
        line = fields[data.draw(st.integers(0, len(fields) - 1))]
        place = data.draw(st.integers(0, len(line)))
        line[place : place + 1] = [data.draw(st.sampled_from([*odd, *tree.lists.guesses]))]
    lines = [" ".join(line) for line in fields]
    try:
        check(tree, io.BytesIO(packed(lines)))
    except WordleError as error:
        assert str(error).isprintable() and len(str(error)) < 300
    else:
        assert truth.claims_hold(lines)


@pytest.mark.parametrize("filler", [b"a" * 50, b"claim 0 bat cat 1\n", b"refute bat\n"])
def test_a_file_that_unpacks_to_gigabytes_is_refused_in_little_memory(filler, monkeypatch):
    monkeypatch.setattr(reader, "MOST_LINES_IN_A_PART", 5000)
    head = packed([*lines_of(CERTIFICATE.read_bytes())[:7], "part"])
    tree, bomb = read_tree(TREE), io.BytesIO(head + gzip.compress(filler * 100_000) * 2000)
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=r"too long|too many"):
            check(tree, bomb)
        assert tracemalloc.get_traced_memory()[1] < 5e6
    finally:
        tracemalloc.stop()


def test_the_stored_certificate_is_checked_without_the_search():
    program = (
        "import atexit, sys; from treebuilder.commands.cli import main; "
        "atexit.register(lambda: print(*sys.modules)); main()"
    )
    arguments = [sys.executable, "-c", program, "verify", TREE, "--certificate", CERTIFICATE]
    result = subprocess.run(
        arguments, capture_output=True, text=True, check=True, env=os.environ | NO_COMPILING
    )
    shown, game, modules = result.stdout.splitlines()
    total = fixture_truth()[1].optimum
    assert shown.endswith(f"optimal over all openers: no tree totals less than {total}")
    assert "hard mode, within 4 guesses" in game
    assert "treebuilder.certificate.checker" in modules
    for room in ("kernels", "search", "puzzle", "certificate.prover"):
        assert f"treebuilder.{room}" not in modules


def test_the_commands():
    def run(*arguments, status=0):
        result = run_process("builder", *arguments, status=status, env=NO_COMPILING)
        return result.stdout + result.stderr

    best, truth = fixture_truth()
    weak = next(
        other
        for word in best.lists.guesses
        for other in [Truth(dataclasses.replace(truth.recipe, opener=(word,)))]
        if truth.optimum < other.optimum < math.inf
    )
    weak.tree(random.Random(0)).save(Path("weak.json"))
    (opener,) = weak.recipe.opener

    run("certify", "weak.json", "--out", "weak.gz", "--jobs", 2)
    (row,) = json.loads(run("verify", "weak.json", "--certificate", "weak.gz", "--json"))
    assert (row["shown"], row["total"]) == (f"optimal for the opener {opener}", weak.optimum)
    assert "all openers" in run("verify", TREE, "--certificate", "weak.gz", status=1)

    content = Path("weak.gz").read_bytes()
    assert content == certificate_for(read_tree(Path("weak.json")), (opener,))
    why = run("certify", "weak.json", "--all-openers", "--out", "weak.gz", status=1)
    assert "not optimal" in why and f"the tree takes {weak.optimum}" in why
    assert Path("weak.gz").read_bytes() == content

    Path("cut.gz").write_bytes(content[:-9])
    assert "cut.gz: " in run("verify", "weak.json", "--certificate", "cut.gz", status=2)
    assert "also an input" in run("certify", "weak.json", "--out", "weak.json", status=2)
    assert "one tree" in run("verify", TREE, TREE, "--certificate", CERTIFICATE, status=2)


def test_words_stand_as_the_tree_file_spells_them():
    words = write_words("list", "bijt mijt rijt wijt zijt zijn wijn pijn mijn bát")
    options = ["--answers", words, "--digraph", "ij", "--fold-accents", "--opener", "bijt"]
    document = built("--strategy", "optimal", "--jobs", 1, *options)
    tree = read_tree(Path("tree.json"))
    lines = lines_of(certificate_for(tree, tree.header.options.opener))
    assert lines[1] == f"answers 10 {document['lists']['answers']['sha256']}"
    assert {"opener bijt", "refute wijn"} <= set(lines)
    assert passes(tree, lines)


def test_the_commands_say_that_a_total_is_weighted():
    wrote = builder("certify", WEIGHTED_TREE, "--out", "new.gz", "--jobs", 1).stderr
    shown = builder("verify", WEIGHTED_TREE, "--certificate", "new.gz").stdout
    assert "optimal under its weights over all openers" in wrote
    assert f"no tree has a weighted total under {fixture_truth(WEIGHTED_TREE)[1].optimum}" in shown


@with_and_without_weights
def test_the_stored_certificates_pass_and_are_what_is_written_today(weighted):
    tree = read_tree(WEIGHTED_TREE if weighted else TREE)
    stored = (WEIGHTED_CERTIFICATE if weighted else CERTIFICATE).read_bytes()
    assert check(tree, io.BytesIO(stored)) == ()
    assert lines_of(certificate_for(tree, ())) == lines_of(stored)


def test_a_daily_tree_that_may_play_every_guess_is_covered():
    weighted = read_tree(WEIGHTED_TREE)
    tree = make_tree(dataclasses.replace(recipe_of(weighted), strategy="daily"), weighted.root)
    check_covered(tree)
    assert check(tree, io.BytesIO(certificate_for(tree, ()))) == ()


def test_the_weights_line_is_as_documented():
    weights = read_tree(WEIGHTED_TREE).weights
    text = "".join(f"{word} {weights[word]}\n" for word in sorted(weights))
    lines = lines_of(WEIGHTED_CERTIFICATE.read_bytes())
    assert lines[0] == "wordle-certificate 2"
    assert (
        lines[3] == f"weights {sum(weights.values())} {hashlib.sha256(text.encode()).hexdigest()}"
    )


def test_a_goal_that_is_not_covered_is_named():
    plain = read_tree(TREE)
    for change, why in (
        ({"most_within": 2}, "its goal is most within 2"),
        ({"max_depth": 3}, "over its depth limit"),
        ({"familiar": True}, "it keeps to familiar words"),
    ):
        tree = make_tree(dataclasses.replace(recipe_of(plain), **change), plain.root)
        with pytest.raises(NoSolutionError, match=f"{why}, and certificates cover only"):
            check_covered(tree)
    for name, *options in (("certify", "--out", "no.gz"), ("verify", "--certificate", CERTIFICATE)):
        assert "avoids slurs and obscenities" in builder(name, "daily", *options, status=1).stderr
    assert not Path("no.gz").exists()


def test_a_newer_format_is_named():
    with pytest.raises(InputError, match="version 3 is newer"):
        check(read_tree(TREE), io.BytesIO(packed(["wordle-certificate 3"])))


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_an_interrupted_run_leaves_no_file():
    Path("out").mkdir()
    lists = make_lists(some_words(100, 4, "abcdefghijklmnopqrst"))
    build(Recipe("optimal", lists), 1).save(Path("tree.json"))
    arguments = command("builder", "certify", "tree.json", "--out", "out/all.gz", "--verbose")
    with open("log", "w") as log:
        process = subprocess.Popen(arguments, stderr=log, env=os.environ | NO_COMPILING)
        try:
            wait_until(lambda: "ruling out" in Path("log").read_text())
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 130
        finally:
            process.kill()
    assert list(Path("out").iterdir()) == []

"""The time that `certify` foretells, by a clock that counts the prover's steps."""

import logging
import re
from types import SimpleNamespace

import pytest

from tests.support import ORIGINAL
from treebuilder import build_tree
from treebuilder.certificate import estimate
from treebuilder.certificate.checker import in_turn, rules_of
from treebuilder.certificate.game import game_for
from treebuilder.certificate.prover import Prover
from treebuilder.certificate.writer import certificate_for
from treebuilder.running import logs


@pytest.fixture
def tree():
    return build_tree("optimal", ORIGINAL.answers[::4], "fuzzy", guesses=["fuzzy"])


@pytest.fixture
def clock(monkeypatch):
    clock, refute = SimpleNamespace(now=0.0, step=0.0), Prover.refute

    def timed(*arguments):
        clock.now += clock.step
        return refute(*arguments)

    monkeypatch.setattr(Prover, "refute", timed)
    monkeypatch.setattr(estimate, "time", SimpleNamespace(perf_counter=lambda: clock.now))
    return clock


@pytest.fixture
def said(monkeypatch):
    lines, log = [], logging.Logger("own", logging.INFO)
    log.handle = lambda record: lines.append(record.getMessage())
    for module in (estimate, logs):
        monkeypatch.setattr(module, "log", log)
    return lines


def test_the_estimate_is_near_the_time_taken(tree, clock):
    clock.step, times = 0.01, {}

    def run(prove, tasks, count):
        times["foretold"] = estimate.estimate(game_for(rules_of(tree)), tasks, 1).seconds
        clock.now = 0
        return in_turn(prove, tasks, count)

    certificate_for(tree, ("fuzzy",), run)
    assert clock.now > estimate.SECONDS_FOR_A_SAMPLE
    assert clock.now / 3 < times["foretold"] < clock.now * 3


def said_before_proving(tree, said):
    early = []

    def run(prove, tasks, count):
        early.extend(said)
        return []

    certificate_for(tree, ("fuzzy",), estimate.with_estimate(run, tree, 1))
    return early


def test_only_a_long_proof_is_announced(tree, clock, said):
    assert said_before_proving(tree, said) == []
    clock.step = 5
    (line,) = said_before_proving(tree, said)
    assert re.fullmatch(r"by a sample, this will take very roughly \d+ minutes on 1 core", line)


def test_a_sample_that_gets_nowhere_is_owned_up_to(tree, said, monkeypatch):
    monkeypatch.setattr(estimate, "SECONDS_FOR_A_SAMPLE", -1)
    (line,) = said_before_proving(tree, said)
    assert "or far longer" in line


def test_uneven_work_is_counted_without_a_time(monkeypatch, said):
    monkeypatch.setattr(logs, "SECONDS_BETWEEN_LINES", 0)
    for is_even in (False, True):
        with logs.progress("proving", 2, is_even) as advance:
            advance(1)
    assert said[0] == "proving: 1 of 2"
    assert said[1].startswith("proving: 1 of 2, about")

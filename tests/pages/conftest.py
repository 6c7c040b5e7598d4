from dataclasses import replace

import pytest

from engine import InputError
from engine.deck.play import scenario, set_up
from engine.deck.play.scenario import reports
from engine.deck.upgrades import answers
from pages.panels.deck import slow


def _no_figure(*question):
    raise InputError("No game is played.")


def _few_games(deck, venue):
    yield scenario.report(deck, venue, 2, plain=True)


@pytest.fixture
def cold(monkeypatch):
    """The games are still warming up, so a page plays none and waits for none."""
    for kernel, rough in ((set_up, "rough_odds"), (scenario, "rough_reports")):
        monkeypatch.setattr(kernel, "is_warm", lambda: False)
        monkeypatch.setattr(kernel, "warm_up", lambda: None)
        monkeypatch.setattr(kernel, rough, _no_figure)
    monkeypatch.setattr(slow, "PATIENCE", 0)


@pytest.fixture
def rough(cold, monkeypatch):
    """As `cold`, but with a first score from very few games in plain Python."""
    monkeypatch.setattr(scenario, "rough_reports", _few_games)


@pytest.fixture
def warm():
    set_up.wait_until_warm()
    scenario.wait_until_warm()


@pytest.fixture(autouse=True)
def nothing_planned():
    """The planner shows an answer that anyone has had."""
    answers._finished.clear()


@pytest.fixture
def brief(warm, monkeypatch):
    """As `warm`, for a test that is not about the score: its first figure is its last."""

    def refining(deck, venue):
        yield replace(scenario.report(deck, venue, reports.STAGES[0]), progress=1)

    monkeypatch.setattr(scenario, "refining", refining)

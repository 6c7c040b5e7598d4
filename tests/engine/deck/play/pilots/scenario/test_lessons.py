from itertools import islice
from random import Random

import numpy as np
import pytest

from benchmarks.lessons import assets, moves
from benchmarks.lessons.fitting import BEND, Sample, fitted
from engine.deck.catalogue import built_in
from engine.deck.play.cards.mistakes import player_cards
from engine.deck.play.cards.scripts import script_of
from engine.deck.play.game.library import Playable, lines_of
from engine.deck.play.pilots.scenario import lessons
from engine.deck.play.pilots.scenario.mind import CIRCUMSTANCES, MOVE_KINDS
from engine.deck.play.pilots.scenario.tuned import ROLES
from engine.deck.play.scenario import Runner, venue_of


def test_every_lesson_is_about_a_kind_of_move_or_a_word_that_some_script_has():
    words = set()
    for card in player_cards().values():
        for boxes in (frozenset(), frozenset(range(10))):
            lines = lines_of(Playable(card, script_of(card), boxes))
            sides = [(line, side) for line in lines for side in line.sides]
            words.update(*(lessons.asset_words(card, sides, role) for role in ROLES))
    tables = lessons.tables()
    assert set(tables) == {*assets.TABLES, "lean", *MOVE_KINDS}
    for name in assets.TABLES:
        assert len(set(tables[name]) - words) < 0.02 * len(tables[name])
    for name in MOVE_KINDS:
        assert set(tables[name]) <= set(CIRCUMSTANCES)


@pytest.mark.parametrize("known", [0.0, 0.5])
def test_the_fit_finds_a_planted_error_whatever_the_pilot_knew(known):
    random, samples = np.random.default_rng(1), []
    for plain, size, other in random.normal(size=(3000, 3)):
        gain = BEND * np.arcsinh((plain - 0.3 * size) / BEND) + random.normal(0, 0.3)
        terms = {("work", "fight"): size, ("work", "draw"): other}
        samples.append(Sample(terms, plain + known * size, gain, 6))
    found = fitted(samples, {"work": {"fight": known}}, lambda _: 1.0)
    assert found == pytest.approx({("work", "fight"): -0.3, ("work", "draw"): 0}, abs=0.04)


@pytest.mark.slow
def test_assets_that_the_pilot_expects_more_of_gain_more():
    found = islice(assets.samples(Random(0)), 600)
    leads, gains = np.array([(each.lead, each.gain) for each in found]).T
    assert gains[leads > 0.5].mean() > gains[leads < 0].mean() + 0.4


@pytest.mark.slow
def test_a_close_move_is_sampled_with_the_terms_that_the_pilot_leant_by():
    found = list(islice(moves.samples(Random(0)), 300))
    assert all(each.lead < 0 for each in found)
    tables = {table for each in found for table, _ in each.terms}
    assert {"draw", "asset", "commit_skill", "lean"} <= tables <= {*lessons.tables(), "doubt"}


@pytest.mark.slow
def test_the_leanings_raise_the_score():
    deck = built_in.starter("skids")
    runner = Runner(deck, venue_of(deck, ["the_gathering", "the_devourer_below"]))
    leant = runner.scores(0, 4000)
    runner.batch.mind.leanings[:] = 0
    gains = leant - runner.scores(0, 4000)
    assert gains.mean() > 2 * gains.std() / np.sqrt(len(gains))

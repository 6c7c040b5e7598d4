from itertools import islice
from random import Random

import numpy as np
import pytest

from benchmarks.lessons import cards, moves
from benchmarks.lessons.fitting import BEND, Sample, regressed
from engine.deck.catalogue import built_in
from engine.deck.play.cards.mistakes import player_cards
from engine.deck.play.game.lineup import playable_in
from engine.deck.play.pilots.scenario import lessons
from engine.deck.play.pilots.scenario.mind import CIRCUMSTANCES, MOVE_KINDS
from engine.deck.play.scenario import Runner, venue_of


def test_every_lesson_is_about_a_kind_of_move_or_a_word_that_some_script_has():
    words = cards.words_of(player_cards().values())
    tables = lessons.tables()
    assert set(tables) == {*cards.TABLES, "lean", *MOVE_KINDS}
    for name in cards.TABLES:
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
    found = regressed(samples, {"work": {"fight": known}}, lambda _: 1.0)
    assert found == pytest.approx({("work", "fight"): -0.3, ("work", "draw"): 0}, abs=0.04)


def test_the_fit_of_cards_blames_the_word_that_they_share():
    known = {table: {} for table in cards.TABLES} | {"work": {"fight": 0.1}}
    bend, found = cards.TABLES["work"].bend, []
    for number in range(40):
        words = frozenset({"fight" if number % 2 else "draw", f"own-{number}"})
        figure, best = (0.1, -0.2) if "fight" in words else (0, 0)
        found += [cards.Slope("work", words, figure, bend * (best - figure))] * 500
    figures = cards.fitted(found, known)
    assert figures["work", "fight"] == pytest.approx(-0.2, abs=0.04)
    assert figures["work", "draw"] == 0 and abs(figures["work", "own-1"]) < 0.02


def test_what_is_wrong_with_one_line_goes_to_its_shape_and_stops_at_the_bound():
    known, bend = {table: {} for table in cards.TABLES}, cards.TABLES["kept"].bend
    shapes = [frozenset({"draw", f"{lessons.SHAPE}{number}"}) for number in range(20)]
    found = [cards.Slope("kept", words, 0, 0) for words in shapes[2:]]
    found.append(cards.Slope("kept", shapes[0], 0, -0.4 * bend))
    known["kept"][f"{lessons.SHAPE}1"] = 1.0
    found.append(cards.Slope("kept", shapes[1], 1.0, 0.4 * bend))
    figures = cards.fitted(found * 2000, known)
    assert figures["kept", f"{lessons.SHAPE}0"] == pytest.approx(-0.35, abs=0.04)
    assert figures["kept", f"{lessons.SHAPE}1"] == pytest.approx(1, abs=0.03)
    assert abs(figures["kept", "draw"]) < 0.03


def test_a_fit_of_a_few_cards_leaves_the_others_as_they_are():
    known, bend = {table: {} for table in cards.TABLES}, cards.TABLES["work"].bend
    own, shared = f"{lessons.SHAPE}1", frozenset({"fight"})
    found = [cards.Slope("work", shared | {own}, 0, 0.3 * bend)] * 2000
    found += [cards.Slope("work", shared, 0, 0.3 * bend)] * 2000
    assert cards.fitted(found, known)["work", "fight"] > 0.1
    assert cards.fitted(found, known, shared) == pytest.approx({("work", own): 0.27}, abs=0.02)


@pytest.mark.slow
def test_only_the_chosen_cards_are_sampled():
    machete = built_in.catalogue().coded("01020").card
    words = cards.words_of([machete])
    assert all(each.words <= words for each in islice(cards.samples(Random(0), {machete}), 4))


def test_a_fit_of_moves_goes_half_way():
    found = [Sample({("lean", "draw"): 1.0}, 0.0, 0.1, 4)] * 5000
    assert moves.fitted(found, {}) == pytest.approx({("lean", "draw"): 0.05}, abs=0.002)


@pytest.mark.slow
def test_a_weapon_that_the_pilot_is_made_to_doubt_has_the_steepest_slope():
    deck = built_in.starter("roland")
    machete = built_in.catalogue().coded("01020").card
    runner = Runner(deck.with_copies(machete, 4), venue_of(deck, ["the_gathering"], role="fighter"))
    number = runner.library.number_of(playable_in(deck, machete))
    runner.mind.profiles[number].work_trust, runner.mind.profiles[number].rent = 0.1, 0
    own = {runner.library.number_of(playable_in(deck, card)) for card, _ in deck.cards}
    found = cards.slopes(runner, sorted(own & runner.card_words.keys()), Random(0))
    steepest = max((each for each in found if each.table == "work"), key=lambda each: each.slope)
    assert steepest.words == runner.card_words[number]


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

"""The same card is appraised differently by investigators and decks that make more of it."""

from statistics import fmean

import pytest

from engine.deck.play.pilots.scenario.board import _outlet_worth
from tests.engine.deck.play.pilots.scenario.test_repertoire import appraised
from tests.engine.deck.play.pilots.scenario.test_timing import held


def profile(investigator, name, role="flex"):
    return appraised(f"{investigator}, 2 {name}, 20 Guts", name, role)[0]


def test_healing_counts_more_for_an_investigator_who_answers_it():
    assert profile("Vincent Lee", "Bandages").a_use > 1.5 * profile("Joe Diamond", "Bandages").a_use


def test_harm_is_sought_only_by_one_whose_skills_grow_with_it():
    assert profile("Calvin Wright", "Solemn Vow").a_round > 0.05
    assert profile("Wendy Adams", "Solemn Vow").a_round == 0


def test_a_free_investigation_counts_by_its_odds():
    daisy, agnes = (profile(who, "Eon Chart (1)") for who in ("Daisy Walker", "Agnes Baker"))
    assert daisy.a_use > 1.25 * agnes.a_use > 0


def test_a_card_that_brings_another_is_worth_what_that_one_is():
    diary, myconid = (
        profile("Roland Banks", name) for name in ("Dream Diary (3)", "Ravenous Myconid (4)")
    )
    assert diary.a_round > 2 * myconid.a_round


def test_icons_every_round_count_less_for_one_who_passes_without_them():
    daisy, roland = (
        profile(who, "Dream Diary (3)", "cluever") for who in ("Daisy Walker", "Roland Banks")
    )
    assert daisy.a_round < 0.8 * roland.a_round


@pytest.mark.slow
def test_a_paid_boost_counts_more_in_a_deck_with_nothing_else_to_buy():
    def worth(other):
        listed = f"Roland Banks, 10 Physical Training, 20 {other}"
        game, mind, piece = next(held(listed, "Physical Training"))
        return _outlet_worth(game, mind, piece) / mind.rounds_left

    assert worth("Guts") > 1.5 * worth(".45 Automatic") > 0


@pytest.mark.slow
def test_no_resources_are_spare_for_a_boost_beside_a_weapon_that_spends_them():
    worths = {False: [], True: []}
    listed = "Wendy Adams, 8 Hard Knocks, 8 Fire Axe, 14 Guts"
    for game, mind, piece in held(listed, "Hard Knocks"):
        sinks = [mind.profiles[game.pieces[p].card] for p in mind.board[: mind.board_size]]
        if mind.rounds_left > 4 and not any(each.outlet_price for each in sinks):
            has_axe = any(each.outlets for each in sinks)
            worths[has_axe].append(_outlet_worth(game, mind, piece) / mind.rounds_left)
    assert fmean(worths[True]) < fmean(worths[False]) / 3

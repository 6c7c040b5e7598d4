"""The pilot appraises a card by what it will do in this deck, and not by its words alone."""

import pytest

from engine import deck
from engine.deck.play.cards.vocabulary import terms
from engine.deck.play.game import jobs
from engine.deck.play.game.lineup import playable_in
from engine.deck.play.game.state import YOU
from engine.deck.play.pilots.scenario import lessons
from engine.deck.play.pilots.scenario.board import asset_worth
from engine.deck.play.scenario import Runner, venue_of
from tests.engine.deck.play.pilots.scenario.test_sense import turns
from tests.engine.deck.play.pilots.scenario.test_timing import held, rounds

pytestmark = pytest.mark.slow


def test_a_card_that_evades_counts_less_while_a_weapon_is_to_come():
    def tenure(other):
        listed = f"Agnes Baker, 10 Onyx Pentacle (4), 4 {other}, 16 Guts"
        game, mind, piece = next(held(listed, "Onyx Pentacle (4)"))
        return mind.profiles[game.pieces[piece].card].tenure

    assert tenure("Brand of Cthugha (4)") < 0.7 < tenure("Perception")


def test_healing_is_appraised_by_the_harm_that_there_will_be():
    mine = deck.read("Daisy Walker\n2 Logical Reasoning (4)\n2 Working a Hunch")
    runner = Runner(mine, venue_of(mine, ["the_gathering"]), plain=True)
    worths = {card.name: runner.worth_in_hand(card) for card, _ in mine.cards}
    assert worths["Logical Reasoning"] < worths["Working a Hunch"] / 2


def test_the_atlas_is_used_only_for_a_card_with_a_matching_icon(monkeypatch):
    monkeypatch.setitem(lessons.CAUTION, "rent", -1)  # so that it is played
    monkeypatch.setattr(lessons, "total", lessons.total.__wrapped__)
    played = rounds("Norman Withers, 6 Astronomical Atlas (3), 12 Perception, 12 Overpower", 8)
    tests = [s.words for steps in played for s in steps if "use Astronomical Atlas" in s.words]
    assert len(tests) > 10
    assert not [each for each in tests if "take nothing" in each]


def test_a_weakness_that_fails_every_tie_is_dealt_with():
    played = rounds("Roland Banks, 1 The 13th Vision, 9 Machete, 10 Guts", 30)
    words = [step.words for steps in played for step in steps]
    drawn = sum("The 13th Vision: put it into play" in each for each in words)
    assert drawn > 10
    assert sum(each.startswith("Deal with The 13th Vision") for each in words) > drawn / 2


def test_a_weakness_that_strikes_once_from_hand_is_feared_once():
    mine = deck.read("Joe Diamond\n1 Unsolved Case")
    runner = Runner(mine, venue_of(mine, ["the_gathering"]), plain=True)
    ((card, _),) = mine.cards
    profile = runner.mind.profiles[runner.library.number_of(playable_in(mine, card))]
    assert (profile.held, profile.unplayed) == (0, pytest.approx(-1.5))


def test_a_skill_that_seals_good_tokens_for_one_test_is_often_worth_its_two_cards():
    played = rounds("Silas Marsh, 15 Unrelenting (1), 15 Meat Cleaver", 8)
    uses = [step.words for steps in played for step in steps if "use Unrelenting" in step.words]
    assert len(uses) > 10
    assert sum("elder sign from the bag" in each for each in uses) > len(uses) / 8


def test_sefina_seldom_takes_an_event_from_beneath_her_into_an_overfull_hand():
    mine, games = deck.read("Sefina Rousseau\n12 Backstab\n12 Pilfer\n9 Guts"), 30
    hands = [
        game.hand.size
        for game, _, move in turns(mine, games)
        if move.verb == jobs.USE and move.piece == YOU and not game.abilities[move.ability].basic
    ]
    assert len(hands) > games
    assert sum(size > 8 for size in hands) < games / 2


def test_a_trauma_that_a_card_will_bring_is_counted():
    mine = deck.read('"Skids" O\'Toole\n6 Hospital Debts\n24 Guts')
    worths = [
        asset_worth(game, mind, piece)
        for game, mind, _ in turns(mine)
        for piece in range(YOU + 1, game.own_count)
        if game.zones[piece] == terms.PLAY
    ]
    assert worths and max(worths) < -1

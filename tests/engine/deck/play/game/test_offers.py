"""A turn's offers take short cuts. They must list what asking about everything would."""

from dataclasses import astuple
from random import Random

import pytest

from engine.deck.play.cards.vocabulary import terms, triggers
from engine.deck.play.game import jobs, offers
from engine.deck.play.game.agenda import offer
from engine.deck.play.game.flow import advance, choose
from engine.deck.play.game.opening import new_game
from engine.deck.play.game.pieces import is_to_hand
from engine.deck.play.game.state import YOU
from tests.engine.deck.play.game.any_decks import any_deck, any_venue
from tests.engine.deck.play.game.test_properties import any_answer, seated


def offered(game):
    return [astuple(choice) for choice in game.choices[: game.choice_count]]


def offer_everything(game):
    game.choice_count = 0
    offer(game, jobs.PASS, terms.NONE)
    for number in range(game.basic_actions):
        offers.offer_ability(game, YOU, number, 0, False)
    for piece in game.table[: game.table_size]:
        if is_to_hand(game, piece):
            offers.offer_card(game, piece, 0, False)
        offers._offer_heard(game, piece, triggers.IN_TURN, False)


def without_leftovers(choices):
    """`funded` means nothing where there is no funder."""
    return [each[:-1] if each[-2] == terms.NONE else each for each in choices]


@pytest.mark.parametrize("seed", range(20))
def test_a_turn_offers_every_legal_move_and_no_other(seed):
    game, _ = seated(any_deck(seed), any_venue(seed))
    random, turns = Random(seed), 0
    new_game(game, seed)
    while turns < 60 and (stop := advance(game)) != jobs.OVER:
        if stop == jobs.ASKING:
            if game.asking.job == jobs.TURN:
                quick, turns = offered(game), turns + 1
                offer_everything(game)
                assert without_leftovers(quick) == without_leftovers(offered(game))
            choose(game, any_answer(game, random, False))
    assert turns > 3

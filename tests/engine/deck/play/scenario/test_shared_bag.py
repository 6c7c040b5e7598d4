"""Partners draw from the same bag, and so use up bless and curse tokens."""

import pytest

from engine.arkham import BagChanges, encounters
from engine.deck.catalogue import built_in
from engine.deck.play.cards.vocabulary import terms
from engine.deck.play.game import log, partners
from engine.deck.play.game.opening import new_game
from engine.deck.play.scenario import Runner, Venue

GAMES = 3000


def game_with(token, players):
    role = "solo" if players == 1 else "flex"
    changes = BagChanges({token: 1})
    venue = Venue((encounters("The Gathering"),), role=role, players=players, changes=changes)
    runner = Runner(built_in.starter("roland"), venue, plain=True)
    runner.set_stage(0)
    new_game(runner.batch.game, 0)
    return runner.batch.game


@pytest.mark.parametrize("players", [1, 2, 4])
@pytest.mark.parametrize(("token", "help_each"), [("bless", 0.5), ("curse", -0.75)])
def test_a_token_is_drawn_as_often_as_partners_test_and_counts_as_help(token, help_each, players):
    game, number = game_with(token, players), getattr(terms, token.upper())
    size, drawn = game.bag_size, 0
    for key in range(GAMES):
        game.key, game.bag[number], game.bag_size = key, 1, size
        partners.share_the_bag(game)
        assert game.bag_size == sum(game.bag)
        drawn += 1 - game.bag[number]
    expected = 1 - (1 - 1 / size) ** (2 * (players - 1))
    assert drawn / GAMES == pytest.approx(expected, abs=0.025)
    assert game.help_given / GAMES == pytest.approx(help_each * expected, abs=0.02)


def test_a_watched_game_notes_each_one():
    game = game_with("curse", 4)
    game.watched, game.line_count, game.bag_size = True, 0, 1
    partners.share_the_bag(game)
    assert (game.log[0].what, game.log[0].detail) == (log.PARTNER_DREW, terms.CURSE)

"""Luck with the tokens comes to nothing, so taking it off a score changes no mean."""

import numpy as np
import pytest

from engine.deck.building import changed
from engine.deck.catalogue import built_in
from engine.deck.play.game.lineup import BLANK
from engine.deck.play.scenario import Runner, venue_of
from engine.deck.play.scenario.runner import scores_of

from .scripted import BAG, Table, over_every_draw


def fortune(game):
    return game.lucky_passes, game.lucky_clues, game.lucky_blows


@pytest.mark.parametrize(("token", "beyond"), [("-1", 3 / 9), ("-2", -6 / 9)])
def test_a_test_counts_for_its_result_less_its_chance(token, beyond):
    """An intellect of 4 passes a shroud of 3 on six of nine tokens."""
    you = {"icons": (2, 4, 4, 5)}
    bag = "+1 0 0 0 -1 -1 -2 -4 auto_fail"
    play = {"A": "action: investigate; extra_clues 1"}
    game = Table(you, token, bag, given={"shroud": 3}, play=play).play("A").game
    assert fortune(game) == pytest.approx((beyond, 2 * beyond, 0))


@pytest.mark.parametrize("bag", [BAG, BAG + " bless curse"])
@pytest.mark.parametrize(
    ("moves", "does"),
    [
        ("investigate investigate", "constant: extra_clues 1"),
        ("fight fight?", "constant: extra_damage 1"),
        ("evade evade?", "constant: boost -3"),
        ("investigate", "forced reveal if revealed[skull]: redraw"),
        ("A investigate", "action: investigate; reveal_extra 1"),
    ],
)
def test_over_every_draw_it_comes_to_exactly_nothing(bag, moves, does):
    table = Table(bag=bag, enemies="Rat", play={"A": does})

    def play():
        table.begin()
        table.make(moves)
        return fortune(table.game)

    chances, fortunes = map(np.array, zip(*over_every_draw(play), strict=True))
    assert abs(fortunes).max() > 0.1
    assert chances @ fortunes == pytest.approx([0, 0, 0], abs=1e-12)


@pytest.mark.slow
def test_a_gain_is_the_same_without_it_and_has_less_error():
    deck = built_in.starter("roland")
    gun = next(card for card, _ in deck.cards if card.name == "Machete")
    runner = Runner(deck, venue_of(deck, ["the_gathering"]), cards=[BLANK])
    plain, steady = scores_of(runner.play(0, 4_000)), runner.scores(0, 4_000)
    runner.seat(changed(deck, [gun], [BLANK]), like=deck)
    plain, steady = plain - scores_of(runner.play(0, 4_000)), steady - runner.scores(0, 4_000)
    assert steady.mean() == pytest.approx(plain.mean(), abs=0.07)
    assert steady.var() < 0.9 * plain.var()

"""Cards that are made for each other are played together."""

from statistics import fmean

import pytest

from engine import deck
from engine.deck.building import changed
from engine.deck.play.cards.vocabulary import terms
from engine.deck.play.game.lineup import BLANK, playable_in
from engine.deck.play.game.pieces import facts
from engine.deck.play.pilots.scenario.board import asset_worth
from engine.deck.play.pilots.scenario.prices import paying
from engine.deck.play.pilots.scenario.worth_of_cards import play_worth
from engine.deck.play.scenario import Runner, venue_of
from tests.engine.deck.play.pilots.scenario.test_sense import turns

pytestmark = pytest.mark.slow
SKILLS = "2 Guts, 2 Perception, 2 Overpower, 2 Manual Dexterity, 2 Unexpected Courage"


def seated(listed, name):
    """A runner of the deck, and its card of that name."""
    mine = deck.read(f"{listed}, {SKILLS}".replace(", ", "\n"))
    runner = Runner(mine, venue_of(mine, ["the_midnight_masks", "curtain_call"]), cards=[BLANK])
    return runner, next(card for card, _ in mine.cards if card.name == name)


def test_resources_are_spent_down_for_a_card_that_wants_none():
    listed = (
        '"Ashcan" Pete, 2 Fire Axe, 2 Dark Horse, 2 Rabbit\'s Foot, 2 Magnifying Glass, '
        "2 Leather Coat, 2 Rise to the Occasion, 2 Resourceful, 2 Take Heart, 2 Stunning Blow, "
        "2 Last Chance"
    )
    runner, card = seated(listed, "Dark Horse")
    with_it = runner.scores(0, 3_000).mean()
    runner.seat(changed(runner.deck, [card] * 2, [BLANK] * 2), like=runner.deck)
    assert with_it - runner.scores(0, 3_000).mean() > 0.3


@pytest.mark.parametrize(("name", "is_counted"), [("Scrying", True), ("Holy Rosary", False)])
def test_an_asset_is_worth_more_beside_one_that_counts_it(name, is_counted):
    def a_round(weapon):
        runner, card = seated(f"Lily Chen, 2 {weapon}, 2 Scrying, 2 Holy Rosary, 14 Dodge", name)
        number = runner.library.number_of(playable_in(runner.deck, card))
        return runner.mind.profiles[number].a_round

    assert (a_round("Dragon Pole") > a_round("Machete") + 0.05) == is_counted


def test_a_card_that_lives_on_sealed_tokens_waits_until_there_are_some():
    mine = deck.read("Agnes Baker\n10 Favor of the Moon (1)\n10 Promise of Power\n10 Guts")
    worths = {False: [], True: []}
    for game, mind, _ in turns(mine):
        for piece in game.hand.pieces[: game.hand.size]:
            card = game.cards[game.pieces[piece].card]
            if card.type == terms.ASSET and not card.weakness:
                worths[game.bag[terms.CURSE] > 0].append(play_worth(game, mind, piece, 0))
    assert max(worths[False]) <= 0 < max(worths[True])


def test_resources_are_kept_back_for_the_events_that_are_still_to_be_drawn():
    def reserve(event):
        mine = deck.read(f"Agnes Baker\n15 {event}\n15 Guts")
        return next(mind.reserve for _, mind, _ in turns(mine))

    assert reserve("Spectral Razor") > reserve("Perception") + 0.05


@pytest.mark.parametrize(("who", "boost"), [("Charlie Kane", 2 / 3), ("Daisy Walker", 0)])
def test_an_ally_counts_as_the_boost_that_the_investigator_gets_by_exhausting_it(who, boost):
    runner, card = seated(f"{who}, 2 Research Librarian, 18 Knife", "Research Librarian")
    first = 16 * runner.library.number_of(playable_in(runner.deck, card))
    by_skill = runner.mind.boosts[first : first + 4]
    assert by_skill == pytest.approx([boost / 2, boost / 2, boost / 2, boost])  # an agility icon


def test_a_second_copy_of_a_card_that_finds_others_adds_less_than_the_first():
    mine = deck.read("Agnes Baker\n2 Charisma (3)\n10 Arcane Initiate\n20 Shrivelling")
    worths = {}
    for game, mind, _ in turns(mine):
        allies = [n for n in range(1, game.own_count) if facts(game, n).sanity]
        held = [n for n in allies if game.zones[n] == terms.HAND]
        if held and game.round == 1:
            copies = sum(game.zones[n] == terms.PLAY for n in allies)
            worths.setdefault(copies > 0, []).append(asset_worth(game, mind, held[0]))
    assert fmean(worths[True]) < 0.6 * fmean(worths[False])


def test_a_resource_does_not_grow_dearer_without_end_as_more_assets_wait_for_it():
    game, mind, _ = next(turns(deck.read("Charlie Kane\n30 Beat Cop")))
    game.resources = 0
    one, three, nine = (paying(game, mind, 1, 4.0 * n, 0.3 * n) for n in (1, 3, 9))
    assert one < three < nine < 1.3 * three

"""The pilot counts on no more from a card than the card can give in this deck."""

import json

import pytest

from benchmarks.cards import gaps_in, only_icons
from benchmarks.comparisons import deck_of
from engine import deck
from engine.deck.catalogue import built_in
from engine.deck.play.game.lineup import playable_in
from engine.deck.play.pilots.scenario import plight
from engine.deck.play.pilots.scenario.mind import FIGHT, INVESTIGATE
from engine.deck.play.scenario import Runner, venue_of


def appraised(listed, name, role=None):
    """The profile of the deck's card of that name, and its ways."""
    mine = deck.read(listed.replace(", ", "\n"))
    runner = Runner(mine, venue_of(mine, ["the_midnight_masks"], role=role), plain=True)
    card = next(card for card, _ in mine.cards if card.label == name)
    profile = runner.mind.profiles[runner.library.number_of(playable_in(mine, card))]
    return profile, runner.mind.ways[profile.first_way : profile.last_way]


def ways_of(name):
    return appraised(f"Zoey Samaras, 2 {name}, 20 Guts", name)[1]


@pytest.mark.parametrize("name", ["M1918 BAR (4)", "Chicago Typewriter (4)", "Runic Axe"])
def test_uses_that_several_attacks_could_spend_are_counted_once(name):
    assert sum(way.spends > 0 for way in ways_of(name) if way.kind == FIGHT) == 1


def test_a_card_that_exhausts_for_either_of_two_attacks_makes_one_a_round():
    (way,) = ways_of("Abyssal Tome (2)")
    assert way.a_round < 1


def test_a_card_that_attacks_once_a_round_leaves_the_rest_of_a_fight_undone():
    ((bow,), (bat,)) = ways_of("Enchanted Bow (2)"), ways_of("Baseball Bat")
    assert bow.share < 0.7 < bat.share


def test_an_attack_that_is_allowed_once_a_game_is_counted_once():
    weak, strong = sorted(ways_of("Timeworn Brand (5)"), key=lambda way: way.gives)
    assert (strong.gives, strong.in_all) == (4, 1)
    assert weak.in_all > 20


def test_an_attack_is_limited_by_sealed_tokens_only_if_it_needs_one():
    assert min(way.in_all for way in ways_of("Holy Spear (5)")) > 20
    assert min(way.in_all for way in ways_of("Shards of the Void (3)")) < 2


def test_an_attack_that_takes_two_actions_gives_half_its_damage_for_each():
    assert sorted(way.gives for way in ways_of("Sledgehammer")) == [1.5, 2]


def test_a_clue_that_costs_a_charge_is_not_counted_on_once_the_charges_are_gone():
    plain, charged = sorted(ways_of("Second Sight"), key=lambda way: way.spends)
    assert (plain.kind, plain.gives, charged.gives) == (INVESTIGATE, 1, 2)
    assert plain.spends < 0.1 < 0.6 < charged.spends


def test_a_boost_for_tests_on_spells_goes_by_the_spells_that_make_tests():
    def a_round(spell):
        listed = f"Agnes Baker, 2 Spirit Athame (1), 8 {spell}, 20 Guts"
        return appraised(listed, "Spirit Athame (1)")[0].a_round

    assert a_round("Ward of Protection") == 0
    assert 0 < a_round("Spectral Razor") < a_round("Shrivelling")


def test_a_boost_is_worth_less_where_the_deck_already_raises_that_skill():
    def a_use(other):
        listed = f"Daisy Walker, 2 Flashlight (3), 6 {other}, 20 Guts"
        return appraised(listed, "Flashlight (3)", "cluever")[0].a_use

    assert 0 < a_use("Magnifying Glass") < 0.7 * a_use("Leather Coat")


def test_an_asset_that_the_deck_can_recharge_is_not_taken_to_be_finished():
    def new_uses(other):
        listed = f"Daisy Walker, 2 Eon Chart (1), 2 {other}, 20 Guts"
        return appraised(listed, "Eon Chart (1)")[0].new_uses

    assert new_uses("Perception") == 0 < new_uses("Truth from Fiction")


def test_an_action_that_can_only_engage_is_of_little_use_to_a_cluever():
    def a_round(role):
        return appraised("Roland Banks, 2 Riot Whistle, 20 Guts", "Riot Whistle", role)[0].a_round

    assert a_round("cluever") < 0.02 < 0.1 < a_round("fighter")


def test_two_conditions_that_name_the_same_tokens_do_not_add_up():
    mine = deck.read(
        json.dumps({"investigator_code": "01001", "slots": {"06195": 2}, "taboo_id": 8})
    )
    runner = Runner(mine, venue_of(mine, ["the_midnight_masks"]), plain=True)
    ((card, _),) = mine.cards
    profile = runner.mind.profiles[runner.library.number_of(playable_in(mine, card))]
    assert card.name == ".35 Winchester"
    assert runner.mind.ways[profile.first_way].gives == pytest.approx(1 + 2 * 5 / 16, abs=0.15)


def test_an_action_that_a_basic_investigation_could_take_makes_no_card_cheaper():
    def side(investigator):
        (way,) = appraised(f"{investigator}, 2 Flashlight, 20 Guts", "Flashlight")[1]
        return way.side

    assert side("Ursula Downs") == side("Rex Murphy") == 0


@pytest.mark.slow
def test_a_doubted_weapon_in_play_is_doubted_as_it_was_in_hand():
    """Taken at face value once in play, it would keep the better weapon from being played."""
    host = deck_of("jim-1")
    pole = built_in.catalogue().coded("08060").card
    (gap,) = gaps_in(host, [(pole, only_icons(pole))], 400)
    assert gap.gain > -1


def test_a_boost_counts_less_where_the_decks_tools_will_use_another_skill():
    def trust(spell):
        listed = f"Akachi Onyele, 2 Alyssa Graham, 4 {spell}, 20 Guts"
        return appraised(listed, "Alyssa Graham")[0].work_trust

    assert 0 < trust("Clairvoyance") < 0.5 * trust("Shrivelling")


def test_a_paid_boost_against_enemies_counts_more_in_a_deck_with_no_answer_to_them(monkeypatch):
    def relief(investigator, other, name="Hyperawareness", role="flex"):
        listed, prices = f"{investigator}, 2 {name}, 2 {other}, 20 Guts", []
        for times in (plight.RELIEF, 0):
            with monkeypatch.context() as patch:
                patch.setattr(plight, "RELIEF", times)
                prices.append(appraised(listed, name, role)[0].outlet_price)
        return prices[0] / prices[1]

    cluever, flex = (relief("Daisy Walker", "Perception", role=r) for r in ("cluever", "flex"))
    assert 1 < cluever < flex
    assert relief("Daisy Walker", "Shrivelling") == relief("Ursula Downs", "Perception") == 1
    assert relief("Daisy Walker", "Perception", "Arcane Studies") == 1


def test_only_what_takes_no_action_counts_as_income():
    def income(name):
        return appraised(f"Jenny Barnes, 2 {name}, 20 Guts", name)[0].income

    assert income("Dr. Milan Christopher") > 0.3
    assert income("Burglary") == income("Hard Knocks") == 0


def test_a_bonus_that_follows_a_miss_is_not_counted_on_every_attack():
    (plain,), (better,) = ways_of(".18 Derringer"), ways_of(".18 Derringer (2)")
    assert plain.bonus < better.bonus < plain.bonus + 0.5

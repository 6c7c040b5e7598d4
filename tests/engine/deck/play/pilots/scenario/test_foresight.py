"""What the pilot must see in a script, or it leaves a good card unused."""

import json
from dataclasses import replace
from statistics import fmean

import pytest

from benchmarks.comparisons import SCENARIOS, deck_of
from engine.deck import read
from engine.deck.catalogue import built_in
from engine.deck.play.cards.vocabulary import terms, triggers
from engine.deck.play.game import jobs, log
from engine.deck.play.game.flow import advance, choose
from engine.deck.play.game.lineup import playable_in
from engine.deck.play.game.measures import remaining_health
from engine.deck.play.game.opening import new_game
from engine.deck.play.game.pieces import put
from engine.deck.play.game.state import BASIC_SEARCH
from engine.deck.play.pilots.scenario import backing, stock, weighing
from engine.deck.play.pilots.scenario.deciding import decide
from engine.deck.play.pilots.scenario.mind import FIGHT
from engine.deck.play.pilots.scenario.reactions import prompted
from engine.deck.play.pilots.scenario.run import CARD_FIGURES, PLAYED, USED
from engine.deck.play.scenario import Runner, venue_of
from tests.engine.deck.play.pilots.scenario.test_sense import turns

pytestmark = pytest.mark.slow
ROLAND, DAISY, AGNES, WENDY = map(built_in.starter, ("roland", "daisy", "agnes", "wendy"))


def card(code):
    return built_in.catalogue().coded(code).card


def appraised(code, deck=ROLAND):
    """The card's profile and its ways."""
    runner = Runner(deck, venue_of(deck, ["the_gathering"]), cards=[card(code)], plain=True)
    profile = runner.mind.profiles[runner.library.number_of(playable_in(deck, card(code)))]
    return profile, runner.mind.ways[profile.first_way : profile.last_way]


def test_a_use_that_saves_actions_is_dearer_than_one_that_gives_a_point_of_skill():
    tabooed = DAISY.with_settings(taboo_id=5)
    eon_chart, forensic_kit = (appraised(code, tabooed)[0] for code in ("08100", "11036"))
    assert eon_chart.use_price > 3 * forensic_kit.use_price


def test_damage_that_goes_by_the_margin_goes_by_the_skill():
    (strong,), (weak,) = (appraised("01029", deck)[1] for deck in (ROLAND, WENDY))
    assert strong.gives > 3 > 2 > weak.gives


def test_a_test_that_lowers_its_own_difficulty_often_brings_it_to_nothing():
    (old_keyring,) = appraised("09117", WENDY)[1]
    assert old_keyring.gives > 1.3


def test_an_attack_is_known_to_have_an_enemy():
    (machete,) = appraised("01020")[1]
    assert machete.gives > 1.6


def test_a_weak_weapon_counts_less_in_a_deck_with_better_ones():
    unarmed = ROLAND
    for weapon in ("01006", "01016", "01020"):
        unarmed = unarmed.with_copies(card(weapon), 0)
    kukri, brand = (
        appraised(code)[0].work_trust / appraised(code, unarmed)[0].work_trust
        for code in ("02036", "04276")
    )
    assert kukri < 0.9 and brand > 0.95


def test_a_boost_that_cannot_save_a_test_is_no_rescue():
    granny, upgraded = (appraised(code, AGNES)[0] for code in ("60508", "60527"))
    assert upgraded.a_round > 5 * granny.a_round > 0


def test_an_answer_to_attacks_is_worth_less_to_one_who_is_seldom_attacked():
    roland, wendy = (appraised("08075", deck)[0].new_uses for deck in (ROLAND, WENDY))
    assert roland > 2 * wendy > 0


def test_a_reaction_to_cards_that_the_deck_lacks_never_comes():
    old_shotgun, ever_vigilant = "08088", card("03023")
    assert appraised(old_shotgun)[0].new_uses == 0
    assert appraised(old_shotgun, ROLAND.with_copies(ever_vigilant, 2))[0].new_uses > 0


def test_a_boost_for_a_turn_is_worth_less_to_a_skill_that_passes_already():
    arcane_insight = "03266"
    assert appraised(arcane_insight, DAISY)[0].a_use < 0.7 * appraised(arcane_insight)[0].a_use


def test_an_attack_is_cheap_to_one_who_answers_it():
    daniela = replace(ROLAND, investigator=card("08001"))
    toe_to_toe = "08020"
    assert appraised(toe_to_toe, daniela)[0].played > appraised(toe_to_toe)[0].played + 0.3


def share_of_games(deck, code, figure):
    runner = Runner(deck, venue_of(deck, SCENARIOS))
    runner.play(0, 200, watched=True)
    number = runner.library.number_of(playable_in(deck, card(code)))
    return runner.batch.tally.cards[number * CARD_FIGURES + figure] / 200


def test_a_ward_against_one_enemy_is_worth_less_to_one_who_meets_few():
    disc = "60207"
    assert 2 * appraised(disc, deck_of("ursula-1"))[0].in_store < appraised(disc)[0].in_store


def test_an_event_is_not_spent_as_it_is_drawn_for_resources_that_nothing_needs():
    writings = "60224"
    decks = (read(f"Rex Murphy\n14 Perception\n12 {each}") for each in ("Guts", "Intel Report"))
    rich, poor = (share_of_games(d.with_copies(card(writings), 4), writings, USED) for d in decks)
    assert rich < 0.1 < poor


def test_a_card_is_bought_from_the_market():
    market = "09077"
    assert share_of_games(deck_of("jenny-1").with_copies(card(market), 1), market, USED) > 0.8


def test_a_debt_is_paid_before_the_game_ends():
    slots = {"05011": 1, "05012": 1, "01088": 15, "01093": 15}
    preston = read(json.dumps({"investigator_code": "05003", "slots": slots}))
    assert share_of_games(preston, "05012", PLAYED) > 0.15


def first_turn(deck, role=None):
    runner = Runner(deck, venue_of(deck, ["the_gathering"], role=role), plain=True)
    runner.set_stage(0)
    game, mind = runner.batch.game, runner.batch.mind
    new_game(game, 0)
    while advance(game) != jobs.ASKING or game.asking.job != jobs.TURN:
        choose(game, decide(game, mind))
    decide(game, mind)
    return runner, game, mind


def test_wendy_counts_on_a_second_token_only_while_she_holds_a_card():
    _, game, mind = first_turn(read("Wendy Adams\n30 Leather Coat"))
    (search,) = (c for c in game.choices[: game.choice_count] if c.ability == BASIC_SEARCH)
    counting_on_it = weighing.move_worth(game, mind, search, 0.0)
    mind.can_rescue = False
    assert counting_on_it > weighing.move_worth(game, mind, search, 0.0)
    for piece in game.hand.pieces[: game.hand.size]:
        put(game, piece, terms.DISCARD)
    mind.can_rescue = True
    backing.find_rescues(game, mind)
    assert not mind.can_rescue


def test_a_search_for_a_weapon_is_worth_less_once_there_is_one():
    prepared = card("02184")
    deck = ROLAND.with_copies(prepared, 2)
    runner, game, mind = first_turn(deck)
    profile = mind.profiles[runner.library.number_of(playable_in(deck, prepared))]
    machete, *_ = (n for n in range(game.own_count) if runner.card_of(n).name == "Machete")
    for piece in game.hand.pieces[: game.hand.size]:
        put(game, piece, terms.DECK)
    found = []
    for zone in (terms.DECK, terms.HAND):
        put(game, machete, zone)
        stock.take_stock(game, mind)
        stock.seek(game, mind, profile)
        found.append(profile.found)
    assert found[1] < 0.7 * found[0]


@pytest.mark.parametrize("deck", [ROLAND, DAISY, AGNES], ids=["roland", "daisy", "agnes"])
def test_the_damage_that_is_expected_is_more_than_comes_and_less_than_twice_that(deck):
    """The weights are tuned to this estimate, and a lower one scores a little less."""
    expected = came = 0
    for name in ("the_gathering", "the_midnight_masks", "the_devourer_below", "blood_on_the_altar"):
        runner, damage, rounds = Runner(deck, venue_of(deck, [name])), 0, 0
        for number in range(150):
            rounds += runner.play(number, 1, watched=True)["rounds"][0]
            damage += sum(max(line.detail, 0) for line in runner.log() if line.what == log.HARMED)
        expected, came = expected + runner.batch.mind.outlook.damage, came + damage / rounds
    assert came < expected < 2 * came


def test_a_bow_is_reloaded_at_the_price_of_an_action():
    (bow, (shot,)), (gun, (fired,)) = appraised("04204", WENDY), appraised("01016", WENDY)
    assert bow.new_uses > 0 == gun.new_uses
    assert shot.side < fired.side - 0.2


def test_a_use_that_is_bought_with_a_card_is_charged_for():
    artistic_inspiration, mouse_mask = (appraised(code, DAISY)[0] for code in ("11034", "10043"))
    assert artistic_inspiration.refill_cost > 0 == mouse_mask.refill_cost
    assert mouse_mask.new_uses > 0


def test_attack_events_leave_less_work_for_weapons():
    def demand(event):
        _, _, mind = first_turn(read(f"Roland Banks\n10 {event}\n20 Guts"), "flex")
        return mind.demands[FIGHT]

    assert demand("Spectral Razor") < 0.7 * demand("Emergency Cache")


def test_damage_from_a_reaction_is_worth_most_when_it_finishes_an_enemy():
    worths = {}
    for game, mind, _ in turns(read("Agnes Baker\n8 Shrivelling\n22 Guts")):
        if game.enemies.size == game.sizes[terms.ENGAGED] == 1:
            health = remaining_health(game, game.enemies.pieces[0])
            if worth := prompted(game, mind, triggers.TOOK_HORROR, terms.NONE):
                worths.setdefault(health == 1, []).append(worth)
    assert fmean(worths[True]) > 1.5 * fmean(worths[False])

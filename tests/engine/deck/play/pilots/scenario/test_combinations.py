"""A move is weighed with what the other cards on the table, and in hand, would make of it."""

from itertools import chain, pairwise
from statistics import median

import pytest

from engine.deck import read
from engine.deck.play.cards.vocabulary import terms, triggers
from engine.deck.play.game import jobs
from engine.deck.play.game.measures import remaining_health
from engine.deck.play.game.opening import new_game
from engine.deck.play.game.pieces import facts
from engine.deck.play.game.state import BASIC_DRAW, BASIC_SEARCH, YOU
from engine.deck.play.pilots.scenario import appraisal, prices, stock, weighing, work
from engine.deck.play.pilots.scenario.board import asset_worth
from engine.deck.play.pilots.scenario.mind import WIDEST_MARGIN
from engine.deck.play.pilots.scenario.tuned import TUNED
from engine.deck.play.scenario import Runner, venue_of
from tests.engine.deck.play.pilots.scenario.test_sense import turns
from tests.engine.deck.play.pilots.scenario.test_timing import held, rounds

pytestmark = pytest.mark.slow
PETE = '"Ashcan" Pete, 1 Duke, 30 Guts'


def told(listed, games, scenario="the_midnight_masks"):
    return [[step.words for step in steps] for steps in rounds(listed, games, scenario)]


def test_duke_is_readied_only_to_be_used_next():
    pairs = (pair for steps in told(PETE, 12) for pair in pairwise(steps))
    after = [second for first, second in pairs if first.startswith('Use "Ashcan" Pete')]
    assert len(after) > 30
    assert all(each.startswith("Use Duke") for each in after)


def test_duke_takes_the_last_step_of_a_long_journey():
    pairs = [pair for steps in told(PETE, 12) for pair in pairwise(steps) if pair[0] == "Move."]
    assert sum(second.startswith("Use Duke: make 1 move") for _, second in pairs) > len(pairs) / 10


def test_a_second_try_is_not_bought_before_the_first_is_made():
    steps = [each for steps in told("Wendy Adams, 30 Live and Learn", 8) for each in steps]
    assert sum("play Live and Learn" in each for each in steps) > 10
    assert not any("Live and Learn twice" in each for each in steps)


def test_a_near_failure_is_worth_its_two_clues_while_their_event_can_be_paid_for():
    worths = {False: [], True: []}
    for game, mind, _ in turns(read('William Yorick\n30 "Look what I found!"'), 6):
        searches = (c for c in game.choices[: game.choice_count] if c.ability == BASIC_SEARCH)
        for search in searches if game.clues_here >= 2 and game.hand.size > 2 else ():
            for resources in (1, game.resources):
                game.resources = resources
                weighing.move_worth(game, mind, search, 0.0)
                by_two, by_three = (mind.payoffs[WIDEST_MARGIN - by] for by in (2, 3))
                worths[game.resources >= 2].append(by_two - by_three)
    assert max(worths[False]) == 0
    assert median(worths[True]) > 0.4


def test_a_fire_axe_is_forecast_with_its_extra_damage_if_it_can_take_every_resource():
    def worth(game, mind, move, resources):
        held, game.resources = game.resources, resources
        found, game.resources = weighing.move_worth(game, mind, move, 0.0), held
        return found

    leads = [
        worth(game, mind, move, 3) - worth(game, mind, move, 4)
        for game, mind, move in turns(read("William Yorick\n10 Fire Axe\n20 Guts"), 20)
        if move.verb == jobs.USE and move.piece != YOU and move.target != terms.NONE
        if remaining_health(game, move.target) == 2
    ]
    assert len(leads) > 5
    assert median(leads) > 0.3


def test_a_draw_is_worth_more_to_harvey_until_his_ability_is_used():
    worths = {False: [], True: []}
    for game, mind, _ in turns(read("Harvey Walters\n15 Guts\n15 Preposterous Sketches")):
        draws = (each for each in game.choices[: game.choice_count] if each.ability == BASIC_DRAW)
        for draw in (each for each in draws if each.verb == jobs.USE):
            plain = weighing.draw_worth(game, mind, 1) - mind.action
            is_fresh = game.actions_taken == 0
            worths[is_fresh].append(weighing.move_worth(game, mind, draw, 0.0) - plain)
    assert min(worths[True]) > 0.3
    assert min(worths[False]) == pytest.approx(0)


def test_george_keeps_room_in_his_hand():
    limits = [game.hand_limit for game, _, _ in turns(read("George Barnaby\n30 Perception"))]
    assert sum(limits) / len(limits) > 0.7


def test_an_attack_that_adds_doom_is_feared_for_it():
    mine = read("Roland Banks\n10 Silver Twilight Acolyte\n20 Guts")
    cards = Runner(mine, venue_of(mine, ["blood_on_the_altar"]), plain=True).library.playables
    acolyte = [each.card.name for each in cards].index("Silver Twilight Acolyte")
    beyond_harm = [
        prices.opportunity_cost(game, mind) - prices.soaked_cost(game, mind, 1, 0)
        for game, mind, _ in turns(mine, 3)
        if game.sizes[terms.ENGAGED] == game.enemies.size == 1 and game.pieces[YOU].damage < 3
        if game.pieces[game.enemies.pieces[0]].card == acolyte
    ]
    assert beyond_harm and min(beyond_harm) > 2


def test_a_treachery_is_cancelled_by_one_who_would_fail_it_and_lose_much():
    def cancelled(name):
        listed = f"{name}, 8 Ward of Protection, 8 Leo De Luca, 14 Emergency Cache"
        steps = [each for steps in told(listed, 25, "the_gathering") for each in steps]
        met = [each for each in steps if each.startswith("You draw Crypt Chill")]
        return sum("play Ward" in each for each in met) / len(met)

    assert cancelled("Finn Edwards") > 0.4 > cancelled("Akachi Onyele")


def test_a_fighter_has_a_fighters_weights_where_enemies_are_few():
    mine = read("Zoey Samaras\n30 Guts")
    runner = Runner(mine, venue_of(mine, ["the_miskatonic_museum"], role="fighter"), plain=True)
    assert runner.mind.weights.threat == TUNED["threat"][2]


def test_a_boost_counts_for_the_spells_that_are_still_to_come():
    def worth(other):
        listed = f"Akachi Onyele, 3 Holy Rosary, 4 {other}, 23 Guts"
        game, mind, rosary = next(held(listed, "Holy Rosary"))
        assert game.sizes[terms.PLAY] == 1
        return asset_worth(game, mind, rosary)

    assert worth("Rite of Seeking") > 1.2 * worth("Perception")


def test_an_empty_spell_is_not_used_where_the_basic_action_has_better_odds():
    mine = read("Norman Withers\n4 Second Sight\n26 Manual Dexterity")
    by_spell = [
        move.ability != BASIC_SEARCH
        for game, _, move in turns(mine, 20)
        if move.verb == jobs.USE and game.abilities[move.ability].kinds & terms.INVESTIGATING
        if [game.pieces[n].uses for n in range(game.own_count) if is_spell_in_play(game, n)] == [0]
    ]
    assert len(by_spell) > 30
    assert sum(by_spell) < len(by_spell) / 20


def is_spell_in_play(game, piece):
    return game.zones[piece] == terms.PLAY and facts(game, piece).uses > 0


def test_doom_is_risked_on_a_card_that_sheds_it():
    steps = list(chain(*told("Sefina Rousseau, 10 Dowsing Rod (4), 20 Guts", 8)))
    by_rod = sum("Dowsing" in each and "put 1 doom" in each for each in steps)
    assert by_rod > sum(each.startswith("Move") for each in steps)


def test_a_lent_move_and_investigation_are_taken_one_move_from_the_next_clues():
    pairs = pairwise(chain(*told("Jenny Barnes, 6 Eon Chart (4), 24 Guts", 12)))
    after = [second for first, second in pairs if first.startswith("Use Eon")]
    assert sum(each.startswith("Move: ") for each in after) > len(after) / 4


def test_a_frail_flex_fears_an_enemy_more_than_its_harm_alone_explains():
    def fear(name):
        mine = read(f"{name}\n30 Guts")
        runner = Runner(mine, venue_of(mine, ["the_gathering"], role="flex"), plain=True)
        runner.play(0, 1)
        game, mind = runner.batch.game, runner.batch.mind
        enemies = (n for n in range(game.piece_count) if facts(game, n).type == terms.ENEMY)
        enemy = next(n for n in enemies if not game.pieces[n].story)
        return prices.threat_of(game, mind, enemy) / prices.attack_cost(game, mind, enemy)

    assert fear("Daisy Walker") > 1.3 * fear("Roland Banks")
    assert fear("Roland Banks") == pytest.approx(fear("Skids O'Toole"))


def test_a_flex_keeps_a_rescue_for_a_better_test_than_the_usual_one():
    def kept_for(role):
        mine = read("Wendy Adams\n10 Lucky!\n20 Guts")
        runner = Runner(mine, venue_of(mine, ["the_midnight_masks"], role=role), plain=True)
        runner.set_stage(0)
        game, mind = runner.batch.game, runner.batch.mind
        new_game(game, 0)
        stock.take_stock(game, mind)
        lucky = next(n for n in range(game.own_count) if facts(game, n).type == terms.EVENT)
        return stock.keep_worth(game, mind, lucky) / stock.surplus(game, mind, lucky)

    assert kept_for("flex") > 1 > kept_for("cluever")


def test_a_weapon_is_judged_by_the_combat_that_harm_will_bring(monkeypatch):
    def worth(name):
        game, mind, blade = next(held(f"{name}, 10 Machete, 20 Guts", "Machete"))
        assert game.round == 1
        return asset_worth(game, mind, blade)

    foreseen = worth("Calvin Wright"), worth("Roland Banks")
    monkeypatch.setattr(work, "GROWTH", 0.0)
    assert foreseen[0] > 2 * worth("Calvin Wright")
    assert foreseen[1] == worth("Roland Banks")


def test_soak_for_horror_is_worth_less_to_one_whose_ability_it_would_silence(monkeypatch):
    def worths():
        soak = "Elder Sign Amulet (3)"
        decks = (f"{name}, 10 {soak}, 20 Guts" for name in ("Agnes Baker", "Akachi Onyele"))
        return [asset_worth(*next(held(each, soak))) for each in decks]

    agnes, akachi = worths()
    monkeypatch.setattr(appraisal, "UNWANTED_HORROR", 1.0)
    agnes_without, akachi_without = worths()
    assert agnes < 0.6 * agnes_without > 0
    assert akachi == akachi_without


def test_an_attack_that_needs_an_evasion_does_not_count_the_enemy_twice():
    mine = read("Jenny Barnes\n2 .25 Automatic (2)\n2 Counterpunch (2)\n26 Guts")
    runner = Runner(mine, venue_of(mine, ["the_gathering"]), plain=True)
    game, views = runner.batch.game, runner.mind.abilities
    attacks = {
        ability.trigger: view.worth / view.test_worth
        for ability, view in zip(game.abilities, views, strict=False)
        if view.test_worth > 0
    }
    assert attacks[triggers.EVADE] < 0.5 * attacks[triggers.ATTACK]

"""What a card gives is weighed as things will stand once it is paid for, and where it is needed."""

import pytest

from engine import deck
from engine.deck.play.cards.vocabulary import terms
from engine.deck.play.game import jobs
from engine.deck.play.game.encounters import last_round
from engine.deck.play.game.offers import offer_card
from engine.deck.play.game.pieces import facts, put
from engine.deck.play.game.state import YOU
from engine.deck.play.pilots.scenario import prices
from engine.deck.play.pilots.scenario.board import asset_worth
from engine.deck.play.pilots.scenario.stock import icons_worth, take_stock
from engine.deck.play.pilots.scenario.weighing import move_worth
from engine.deck.play.pilots.scenario.worth import effect_worth
from engine.deck.play.pilots.scenario.worth_of_cards import search_worth
from engine.deck.play.scenario import Runner, venue_of
from tests.engine.deck.play.pilots.scenario.test_foresight import appraised
from tests.engine.deck.play.pilots.scenario.test_sense import turns
from tests.engine.deck.play.pilots.scenario.test_timing import held, rounds

pytestmark = pytest.mark.slow


def read(listed):
    return deck.read(listed.replace(", ", "\n"))


def profile_of(listed):
    """Of the first card."""
    mine = read(listed)
    return appraised(mine.cards[0].card.code, mine)[0]


def words_of(listed, games, **more):
    return [step.words for steps in rounds(listed, games, **more) for step in steps]


def in_hand(game, kind):
    pieces = game.hand.pieces[: game.hand.size]
    return [n for n in pieces if facts(game, n).type == kind and not facts(game, n).weakness]


def worth_when(game, mind, piece, horror):
    game.pieces[YOU].horror, game.changes = horror, game.changes + 1
    take_stock(game, mind)
    return asset_worth(game, mind, piece)


def test_resources_that_a_card_costs_and_gives_back_are_not_missed():
    """Hot Streak (4) turns 3 into 10, which is as good as a gift of 7."""
    listed = '"Skids" O\'Toole, 10 Hot Streak (4), 10 Leo De Luca, 10 .45 Automatic'
    game, mind, _ = next(t for t in turns(read(listed)) if in_hand(t[0], terms.EVENT))
    game.choice_count, game.resources = 0, 3
    offer_card(game, in_hand(game, terms.EVENT)[0], 0, False)
    (choice,) = game.choices[: game.choice_count]

    def worth_and_gift(waiting):
        mind.needed, mind.waiting = 12, waiting
        mind.profiles[game.pieces[choice.piece].card].surplus = 0
        return move_worth(game, mind, choice, 0), prices.change_in_resources(game, mind, 7)

    (calm, calm_gift), (urgent, urgent_gift) = map(worth_and_gift, (0.0, 0.5))
    assert urgent_gift > calm_gift + 1
    assert urgent - calm == pytest.approx(urgent_gift - calm_gift)


def test_an_event_that_waits_for_the_next_location_is_played_as_this_one_is_cleared():
    words = words_of("Rex Murphy, 10 Connect the Dots, 10 Emergency Cache, 10 Perception", 12)
    assert sum("play Connect the Dots" in each for each in words) > 5


def test_an_ally_who_stays_while_paid_is_expected_to_stay_and_to_be_paid():
    hired = profile_of("Sefina Rousseau, 2 Treasure Hunter (1)")
    assert hired.life > 13
    assert hired.a_round < -0.15


def test_a_lifeline_is_worth_more_near_defeat():
    listed = "Wendy Adams, 10 Talisman of Protection, 20 Guts"
    game, mind, piece = next(held(listed, "Talisman of Protection"))
    safe, frail = (worth_when(game, mind, piece, horror) for horror in (0, game.sanity - 2))
    assert frail > 1.5 * safe > 0


def test_healing_is_worth_less_behind_cards_that_soak_the_harm():
    listed = "Wendy Adams, 10 Canteen (2), 3 Cherished Keepsake, 17 Guts"
    game, mind, piece = next(held(listed, "Canteen (2)"))
    game.cards[game.pieces[piece].card].slots = 0  # so that it pushes nothing out
    bare = worth_when(game, mind, piece, 0)
    put(game, next(n for n in range(1, game.own_count) if facts(game, n).sanity == 2), terms.PLAY)
    assert worth_when(game, mind, piece, 0) < 0.85 * bare


def test_an_enemy_is_seldom_slipped_as_it_appears_only_to_be_fought_at_once():
    listed = "Mark Harrigan, 10 Think on Your Feet, 10 Machete, 10 Overpower"
    armed = fled = 0
    for steps in rounds(listed, 20, role="flex"):
        if any(step.words.startswith("Use Machete") for step in steps):
            armed += 1
            fled += any("play Think on Your Feet" in step.words for step in steps)
    assert armed > 20
    assert fled < armed / 10


def test_a_card_for_one_near_defeat_is_kept_only_by_one_who_is():
    listed = "Wendy Adams, 30 Desperate Search"
    game, mind, _ = next(turns(read(listed)))
    piece, mind.fodder = in_hand(game, terms.SKILL)[0], 0
    game.pieces[YOU].horror, sane = game.sanity - 3, icons_worth(game, mind, piece)
    assert icons_worth(game, mind, piece) > 3 * sane > 0


def test_no_search_is_worth_the_last_cards_of_a_deck_whose_end_would_defeat_you():
    listed = "Daisy Walker, 10 Old Book of Lore, 20 Guts"
    mine = read(listed)
    runner = Runner(mine, venue_of(mine, ["extracurricular_activity"]), plain=True)
    runner.start(0, 0, 1)
    runner.batch.stepping = True
    runner.step()
    game, mind = runner.batch.game, runner.batch.mind
    assert game.asking.job == jobs.MULLIGAN
    search = next(
        each for each, view in zip(game.effects, mind.effects, strict=False) if view.finds
    )
    veil = next(n for n in range(game.piece_count) if runner.card_of(n).name == "Beyond the Veil")
    game.deck_size = 6
    assert search_worth(game, mind, search, 0.5) == 0.5
    put(game, veil, terms.PLAY)
    assert search_worth(game, mind, search, 0.5) < 0


def test_a_second_card_that_brings_the_same_bonded_one_adds_nothing():
    assert profile_of("Rex Murphy, 2 06236").beside_twin == 0


def test_icons_count_for_more_where_they_serve_a_whole_round():
    def kept(name):
        game, mind, _ = next(turns(read(f"{name}, 30 Unexpected Courage")))
        return icons_worth(game, mind, in_hand(game, terms.SKILL)[0]) / mind.hand_fade

    assert kept("Amanda Sharpe") > 1.5 * kept("Rex Murphy")


def test_an_action_that_is_put_off_is_worth_no_more_for_it_and_nothing_after_the_end():
    game, mind, _ = next(turns(read("Ursula Downs, 30 Bide Your Time")))
    piece = in_hand(game, terms.EVENT)[0]
    effect = game.abilities[facts(game, piece).first_ability].first_step
    assert effect_worth(game, mind, piece, effect, 2) == 2 * mind.action
    game.round = last_round(game)
    assert effect_worth(game, mind, piece, effect, 2) == 0


def test_an_attack_that_defeats_an_enemy_gains_nothing_by_evading_it_too():
    listed = '"Skids" O\'Toole, 15 Cheap Shot, 15 Machete'
    words = words_of(listed, 30, scenario="the_gathering", role="flex")
    rats = [each for each in words if " on Swarm of Rats" in each or "Fight Swarm" in each]
    assert len(rats) > 15
    assert sum(each.startswith("Play Cheap Shot") for each in rats) < len(rats) / 5


def test_a_reward_for_evading_comes_more_often_to_one_who_evades_well():
    names = ("Finn Edwards", '"Skids" O\'Toole', "Leo Anderson")
    finn, skids, leo = (profile_of(f"{name}, 2 Pickpocketing").a_round for name in names)
    assert finn > 1.3 * skids > 2 * leo


def test_resources_that_would_be_lost_from_a_purse_are_cheap_to_spend():
    names = ("Preston Fairmont", "Sefina Rousseau")
    preston, sefina = (profile_of(f"{name}, 2 Lola Santiago (3)").a_round for name in names)
    assert preston > 1.8 * sefina > 0


def test_a_blow_that_answers_an_attack_is_expected_outside_your_turn():
    before, after = (profile_of(f"Zoey Samaras, 2 Survival Knife{each}") for each in (" (2)", ""))
    assert before.a_round > after.a_round > 0

"""Moves that a player would laugh at in a watched game."""

import pytest

from benchmarks.comparisons import deck_of
from engine.deck import read
from engine.deck.catalogue import built_in
from engine.deck.play.cards.vocabulary import terms
from engine.deck.play.game import jobs
from engine.deck.play.game.costs import in_purse
from engine.deck.play.game.encounters import last_round
from engine.deck.play.game.enemies import is_in_the_way
from engine.deck.play.game.flow import advance, choose
from engine.deck.play.game.measures import remaining_health
from engine.deck.play.game.opening import new_game
from engine.deck.play.game.pieces import facts, put
from engine.deck.play.game.state import BASIC_GAIN, YOU
from engine.deck.play.pilots.scenario import board, prices, stock
from engine.deck.play.pilots.scenario.deciding import decide
from engine.deck.play.pilots.scenario.mind import EVADE, EVERY_ASPECT, FIGHT
from engine.deck.play.pilots.scenario.worth_of_progress import steps_worth
from engine.deck.play.scenario import Runner, venue_of

pytestmark = pytest.mark.slow


def turns(deck, games=12, pilot=decide):
    """The game and the pilot's mind at each move of a turn, with the move that it chose."""
    runner = Runner(deck, venue_of(deck, ["blood_on_the_altar"]), plain=True)
    runner.set_stage(0)
    game, mind = runner.batch.game, runner.batch.mind
    for number in range(games):
        new_game(game, number)
        while (stop := advance(game)) != jobs.OVER:
            if stop == jobs.ASKING:
                answer = pilot(game, mind)
                if game.asking.job == jobs.TURN:
                    yield game, mind, game.choices[answer]
                choose(game, answer)


def test_pete_discards_a_card_only_when_there_is_something_to_ready():
    readied = [
        any(game.pieces[n].exhausted for n in range(game.own_count) if game.zones[n] == terms.PLAY)
        for game, _, move in turns(deck_of("pete-1"), 30)
        if move.verb == jobs.USE and move.piece == YOU and not game.abilities[move.ability].basic
    ]
    assert len(readied) > 20
    assert all(readied)


@pytest.mark.parametrize("name", built_in.STARTERS)
def test_no_action_is_left_idle_while_a_resource_could_be_taken_for_nothing(name):
    for game, _, move in turns(built_in.starter(name)):
        is_free = not game.sizes[terms.ENGAGED] and game.round < last_round(game)
        assert not (move.verb == jobs.PASS and game.actions and is_free)


@pytest.mark.parametrize("name", built_in.STARTERS)
def test_the_last_action_of_a_game_plays_no_asset_for_show(name):
    last = [
        move.verb
        for game, _, move in turns(built_in.starter(name), 40)
        if game.round == last_round(game) and game.actions == 1 and not game.sizes[terms.ENGAGED]
        if move.actions or move.verb == jobs.PASS
    ]
    assert len(last) > 5
    assert jobs.PLAY_ASSET not in last


def test_an_asset_is_worth_the_same_as_it_enters_and_once_it_is_in_play():
    compared = 0
    for game, mind, move in turns(built_in.starter("roland"), 20):
        piece = move.piece
        if move.verb != jobs.PLAY_ASSET or game.sizes[terms.ENGAGED]:
            continue
        profile = mind.profiles[game.pieces[piece].card]
        mind.board_stamp, mind.shift = terms.NONE, EVERY_ASPECT
        stock.take_stock(game, mind)
        fits = board.crowded_slot(game, mind, piece, terms.NONE, 0) == terms.NONE
        if fits and not profile.on_entering and not profile.touches & (1 << FIGHT | 1 << EVADE):
            board.asset_worth(game, mind, piece)
            entering = profile.entering
            put(game, piece, terms.PLAY)
            game.pieces[piece].uses, mind.epoch = round(profile.uses), mind.epoch + 1
            board.survey(game, mind)
            assert board.asset_worth(game, mind, piece) == pytest.approx(entering)
            put(game, piece, terms.HAND)
            compared += 1
    assert compared > 3


@pytest.mark.parametrize("name", ["roland", "agnes"])
def test_a_worth_that_is_kept_through_a_change_is_near_one_worked_out_afresh(name):
    gaps = []
    for game, mind, _ in turns(built_in.starter(name), 40):
        for piece in range(game.own_count):
            if game.zones[piece] == terms.DECK and facts(game, piece).type == terms.ASSET:
                profile = mind.profiles[game.pieces[piece].card]
                before, kept = profile.entering, profile.entering_stamp != mind.epoch
                board.asset_worth(game, mind, piece)
                if kept and profile.entering == before:
                    profile.entering_stamp, profile.entering_rounds = terms.NONE, 99.0
                    board.asset_worth(game, mind, piece)
                    gaps.append(abs(profile.entering - before) / (1 + abs(before)))
    assert len(gaps) > 300
    assert sorted(gaps)[len(gaps) * 95 // 100] < 0.2


def test_a_move_that_is_repeated_unweighed_is_mostly_the_one_that_weighing_finds():
    alike = []

    def twice(game, mind):
        weighings, answer = mind.decision, decide(game, mind)
        if mind.decision == weighings and game.choice_count > 1:
            mind.habit_stamp = terms.NONE
            alike.append(decide(game, mind) == answer)
        return answer

    list(turns(built_in.starter("skids"), 40, twice))
    assert len(alike) > 100
    assert sum(alike) > 0.85 * len(alike)


def test_evading_is_worth_less_with_time_left_to_defeat_the_enemy_and_killing_less_once_evaded():
    compared = 0
    for game, mind, move in turns(built_in.starter("skids"), 60):
        enemy = move.target
        if enemy == terms.NONE or game.zones[enemy] != terms.ENGAGED or game.actions < 3:
            continue
        copy = game.pieces[enemy]
        if copy.story or copy.exhausted or not is_in_the_way(game, enemy):
            continue
        needs_time = mind.fight_chance * mind.fight_damage < remaining_health(game, enemy)
        early, actions, game.actions = prices.evasion_worth(game, mind, enemy), game.actions, 1
        late = prices.evasion_worth(game, mind, enemy)
        assert early < late if needs_time else early == late
        kill, copy.evaded = prices.damage_worth(game, mind, enemy, 9, 0.5), True
        assert prices.damage_worth(game, mind, enemy, 9, 0.5) < kill
        game.actions, copy.evaded, compared = actions, False, compared + needs_time
    assert compared > 10


def test_no_weapon_is_played_in_the_last_round_with_no_enemy_in_sight():
    played = [
        game.round == last_round(game) and not (game.sizes[terms.ENGAGED] or game.clues_here)
        for game, _, move in turns(read("Zoey Samaras\n10 Beat Cop\n10 Knife\n10 Guard Dog"), 40)
        if move.verb == jobs.PLAY_ASSET
    ]
    assert len(played) > 100
    assert not any(played)


def test_taking_one_resource_never_outweighs_emptying_a_fuller_purse():
    leads = []
    for game, mind, _ in turns(read("Preston Fairmont\n1 Family Inheritance\n30 Guts"), 4):
        moves = list(zip(game.choices[: game.choice_count], mind.weighed, strict=False))
        one = [worth for move, worth in moves if move.ability == BASIC_GAIN]
        purse = [worth for move, worth in moves if move.piece == game.opening.diverted_to]
        if one and purse and in_purse(game) > 1:
            leads.append(purse[0] - one[0])
    assert len(leads) > 20
    assert min(leads) > 0


def test_an_ally_is_not_counted_on_to_soak_two_attacks_of_opportunity():
    costs = []
    for game, mind, _ in turns(deck_of("pete-1"), 60):
        enemies = game.enemies.pieces[: game.enemies.size]
        ready = [e for e in enemies if game.zones[e] == terms.ENGAGED]
        ready = [e for e in ready if facts(game, e).damage and not game.pieces[e].exhausted]
        if len(ready) > 1:
            you = game.pieces[YOU]
            damage, you.damage = you.damage, game.health - 1
            costs.append(prices.opportunity_cost(game, mind))
            you.damage = damage
    assert len(costs) > 3
    assert set(costs) == {prices.FATAL}


def test_an_enemy_of_your_own_making_is_worth_what_its_defeat_spares_partners():
    compared = 0
    for game, mind, _ in turns(
        read("Roland Banks\n15 Machete\n15 Guts\n3 Silver Twilight Acolyte")
    ):
        for enemy in game.enemies.pieces[: game.enemies.size]:
            if enemy < game.own_count and mind.rounds_left > 3:
                worths = []
                for game.world.players in (1, 2):
                    worths.append(prices.damage_worth(game, mind, enemy, 9, 1.0))
                assert worths[1] > worths[0]
                compared += 1
    assert compared > 3


def test_roland_is_keener_to_leave_a_bare_location_than_one_with_no_clues_for_free():
    def worth_of_a_step(investigator):
        played = turns(read(f"{investigator}\n30 Guts"), 3)
        game, mind, _ = next(each for each in played if not each[0].clues_here)
        return steps_worth(game, mind, 1) / mind.action / mind.weights.move

    assert worth_of_a_step("Roland Banks") > 1.2
    assert worth_of_a_step('"Skids" O\'Toole') == pytest.approx(1)

"""Moves that gain only by the moves after them, which are tried in thought."""

from ...cards.vocabulary import terms, triggers, verbs
from ...cards.vocabulary.terms import NONE
from ...game import jobs
from ...game.costs import can_be_picked
from ...game.offers import offer_ability, offer_card
from ...game.pieces import facts, is_enemy_in_play, is_to_hand, listen, set_zone
from ...game.state import BASIC_DRAW, BASIC_MOVE, BASIC_SEARCH, YOU, Effect, Game, LegalMove
from ...native.records import compiled
from .imagining import new_test_worth, stop_lasting, test_on_arrival_worth
from .mind import FIGHT, Mind
from .prices import opportunity_cost, threat_of
from .usual import TESTS_A_TURN
from .weighing import move_worth
from .worth_of_progress import hit_worth

NO_MOVE = -99.0  # as a worth
ROOM_MADE = 0.08  # more that a draw may be worth, once a card is given up to ready another


@compiled
def _is_a_test(game: Game, index: int) -> bool:
    choice = game.choices[index]
    return choice.verb == jobs.USE and game.abilities[choice.ability].test != NONE


@compiled
def _best_test(game: Game, mind: Mind, exposure: float) -> float:
    best = -mind.action
    for index in range(game.choice_count):
        if _is_a_test(game, index):
            best = max(best, move_worth(game, mind, game.choices[index], exposure))
    return best


@compiled
def _best_weighed_test(game: Game, mind: Mind, least: float) -> float:
    for index in range(game.choice_count):
        least = max(least, mind.weighed[index]) if _is_a_test(game, index) else least
    return least


@compiled
def _take_back_offers(game: Game, mind: Mind, first: int, enemy: int, exposure: float) -> float:
    """The worth of the best that were made in thought: of all, or of those against this enemy."""
    best = NO_MOVE
    for index in range(first, game.choice_count):
        if enemy == NONE or game.choices[index].target == enemy:
            best = max(best, move_worth(game, mind, game.choices[index], exposure))
    game.choice_count = first
    return best


@compiled
def _lasting_gain(game: Game, mind: Mind, choice: LegalMove, exposure: float) -> float:
    """Of an effect that changes the tests that are still to come in this turn."""
    ability, piece = game.abilities[choice.ability], choice.piece
    lasted, span = game.pieces[piece].lasts, 0
    for number in range(ability.first_step, ability.first_rider):
        span = game.effects[number].until if game.effects[number].verb == verbs.LAST else span
    tests = min(game.actions - choice.actions, 1 if span == terms.TEST else 3)
    if lasted or not span or tests <= 0:
        return 0.0
    before = _best_weighed_test(game, mind, -0.3 * mind.action)
    game.pieces[piece].lasts = span
    listen(game, piece)
    gain = _best_test(game, mind, exposure) - before
    stop_lasting(game, piece, lasted)
    return max(gain, 0.0) * (tests if tests < 2 else 0.7 * tests)


@compiled
def _best_once_ready(game: Game, mind: Mind, piece: int, exposure: float) -> float:
    """Of the tests that an exhausted asset could then make."""
    first, card = game.choice_count, facts(game, piece)
    game.pieces[piece].exhausted = False
    for number in range(card.first_ability, card.last_ability):
        ability = game.abilities[number]
        if ability.trigger == triggers.IN_TURN and ability.exhausts and ability.test != NONE:
            offer_ability(game, piece, number, 0, False)
    best = _take_back_offers(game, mind, first, NONE, exposure)
    game.pieces[piece].exhausted = True
    return best


@compiled
def _readying_gain(game: Game, mind: Mind, effect: Effect, exposure: float) -> float:
    """Over the best action as things stand, so that nothing is readied before it is to be used."""
    before, after = -mind.action, NO_MOVE
    for index in range(game.choice_count):
        choice = game.choices[index]
        is_draw = choice.verb == jobs.USE and choice.ability == BASIC_DRAW
        if choice.actions:
            before = max(before, mind.weighed[index] + ROOM_MADE * is_draw)
    for at in range(mind.board_size):
        if can_be_picked(game, mind.board[at], effect):
            after = max(after, _best_once_ready(game, mind, mind.board[at], exposure))
    return max(after - before, 0.0)


@compiled
def _arming_gain(game: Game, mind: Mind, choice: LegalMove, exposure: float) -> float:
    """Of a weapon's attacks in this turn, over the best test that can be made without it."""
    piece, copy, first = choice.piece, game.pieces[choice.piece], game.choice_count
    profile, uses, lasted, zone = mind.profiles[copy.card], copy.uses, copy.lasts, game.zones[piece]
    before = _best_weighed_test(game, mind, 0.0)
    copy.uses, copy.lasts = int(profile.uses), profile.lasts_on_entering
    set_zone(game, piece, terms.PLAY)
    for number in range(facts(game, piece).first_ability, facts(game, piece).last_ability):
        if game.abilities[number].trigger == triggers.IN_TURN:
            offer_ability(game, piece, number, 0, False)
    gain = max(_take_back_offers(game, mind, first, NONE, exposure) - before, 0.0)
    copy.uses, copy.lasts = uses, lasted
    set_zone(game, piece, zone)
    return gain * min(game.actions - choice.actions, 2) * mind.weights.arming


@compiled
def _best_event_against(game: Game, mind: Mind, enemy: int, exposure: float) -> float:
    first = game.choice_count
    for at in range(game.table_size):
        piece = game.table[at]
        if mind.profiles[game.pieces[piece].card].strikes and is_to_hand(game, piece):
            offer_card(game, piece, 0, False)
    return _take_back_offers(game, mind, first, enemy, exposure)


@compiled
def _engaging_gain(game: Game, mind: Mind, choice: LegalMove) -> float:
    """Of an event that could then be played, over the attack that the enemy's worth counts on."""
    enemy, zone = choice.target, game.zones[choice.target]
    if zone == terms.ENGAGED or game.actions <= choice.actions:
        return 0.0
    if zone == terms.NEARBY and _best_event_against(game, mind, enemy, 0.0) > NO_MOVE:
        return 0.0  # it is within reach already
    set_zone(game, enemy, terms.ENGAGED)
    game.actions -= choice.actions
    gain = _best_event_against(game, mind, enemy, opportunity_cost(game, mind))
    if gain > -mind.action:
        hit = hit_worth(game, mind, enemy, int(mind.fight_damage), threat_of(game, mind, enemy))
        gain -= mind.fight_chance * hit - mind.action
    game.actions += choice.actions
    set_zone(game, enemy, zone)
    return max(gain, 0.0)


@compiled
def _next_test_worth(game: Game, mind: Mind) -> float:
    """Of the basic test that this turn calls for."""
    best, subject, search = NO_MOVE, game.subject, game.abilities[BASIC_SEARCH]
    for at in range(game.enemies.size):
        game.subject = game.enemies.pieces[at]
        for number in range(BASIC_MOVE + 1, game.basic_actions):
            ability = game.abilities[number]
            if ability.test != NONE and game.zones[game.subject] == terms.ENGAGED:
                best = max(best, new_test_worth(game, mind, YOU, ability))
    game.subject = subject
    if game.sizes[terms.ENGAGED]:
        return best
    if game.clues_here:
        return new_test_worth(game, mind, YOU, search)
    return test_on_arrival_worth(game, mind, YOU, search)


@compiled
def look_beneath(game: Game, mind: Mind) -> None:
    """Add to `mind.weighed`, for a choice of cards to attach to one that may draw on them."""
    if not game.in_turn or game.test.under_way:
        return
    before = _next_test_worth(game, mind)
    for index in range(game.choice_count):
        piece = game.choices[index].piece
        if game.choices[index].verb == jobs.GIVE_UP:
            zone, host = game.zones[piece], game.pieces[piece].host
            game.pieces[piece].host = game.asking.piece
            set_zone(game, piece, terms.ATTACHED)
            mind.weighed[index] += (_next_test_worth(game, mind) - before) * TESTS_A_TURN
            game.pieces[piece].host = host
            set_zone(game, piece, zone)


@compiled
def look_ahead(game: Game, mind: Mind, exposure: float) -> None:
    """Add to `mind.weighed`, for the moves of a turn."""
    for index in range(game.choice_count):
        choice = game.choices[index]
        if choice.verb == jobs.USE and mind.abilities[choice.ability].lasts:
            mind.weighed[index] += _lasting_gain(game, mind, choice, exposure)
        if choice.verb == jobs.PLAY_ASSET and game.sizes[terms.ENGAGED]:
            if mind.profiles[game.pieces[choice.piece].card].jobs & 1 << FIGHT:
                mind.weighed[index] += _arming_gain(game, mind, choice, exposure)
        if choice.verb == jobs.USE and is_enemy_in_play(game, choice.target):
            if game.abilities[choice.ability].kinds == terms.ENGAGING and not exposure:
                mind.weighed[index] += _engaging_gain(game, mind, choice)
        if choice.verb == jobs.USE and mind.abilities[choice.ability].readies != NONE:
            effect = game.effects[mind.abilities[choice.ability].readies]
            mind.weighed[index] += _readying_gain(game, mind, effect, exposure)

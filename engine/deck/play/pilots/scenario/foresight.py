"""Moves that gain only by the moves after them, which are tried in thought."""

from ...cards.vocabulary import terms, triggers, verbs
from ...cards.vocabulary.terms import NONE
from ...game import jobs
from ...game.costs import can_be_picked
from ...game.offers import offer_ability
from ...game.pieces import facts, listen
from ...game.state import BASIC_DRAW, Effect, Game, LegalMove
from ...native.records import compiled
from .imagining import stop_lasting
from .mind import Mind
from .weighing import move_worth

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
def _lasting_gain(game: Game, mind: Mind, choice: LegalMove, exposure: float) -> float:
    """Of an effect that changes the tests that are still to come in this turn."""
    ability, piece = game.abilities[choice.ability], choice.piece
    lasted, span = game.pieces[piece].lasts, 0
    for number in range(ability.first_step, ability.first_rider):
        span = game.effects[number].until if game.effects[number].verb == verbs.LAST else span
    tests = min(game.actions - choice.actions, 1 if span == terms.TEST else 3)
    if lasted or not span or tests <= 0:
        return 0.0
    before = -0.3 * mind.action
    for index in range(game.choice_count):
        before = max(before, mind.weighed[index]) if _is_a_test(game, index) else before
    game.pieces[piece].lasts = span
    listen(game, piece)
    gain = _best_test(game, mind, exposure) - before
    stop_lasting(game, piece, lasted)
    return max(gain, 0.0) * (tests if tests < 2 else 0.7 * tests)


@compiled
def _best_once_ready(game: Game, mind: Mind, piece: int, exposure: float) -> float:
    """Of the tests that an exhausted asset could then make."""
    best, first, card = -99.0, game.choice_count, facts(game, piece)
    game.pieces[piece].exhausted = False
    for number in range(card.first_ability, card.last_ability):
        ability = game.abilities[number]
        if ability.trigger == triggers.IN_TURN and ability.exhausts and ability.test != NONE:
            offer_ability(game, piece, number, 0, False)
    for index in range(first, game.choice_count):
        best = max(best, move_worth(game, mind, game.choices[index], exposure))
    game.pieces[piece].exhausted, game.choice_count = True, first
    return best


@compiled
def _readying_gain(game: Game, mind: Mind, effect: Effect, exposure: float) -> float:
    """Over the best action as things stand, so that nothing is readied before it is to be used."""
    before, after = -mind.action, -99.0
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
def look_ahead(game: Game, mind: Mind, exposure: float) -> None:
    """Add to `mind.weighed`, for the moves of a turn."""
    for index in range(game.choice_count):
        choice = game.choices[index]
        if choice.verb == jobs.USE and mind.abilities[choice.ability].lasts:
            mind.weighed[index] += _lasting_gain(game, mind, choice, exposure)
        if choice.verb == jobs.USE and mind.abilities[choice.ability].readies != NONE:
            effect = game.effects[mind.abilities[choice.ability].readies]
            mind.weighed[index] += _readying_gain(game, mind, effect, exposure)

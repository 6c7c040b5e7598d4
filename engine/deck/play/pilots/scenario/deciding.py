"""The pilot's answer to each decision."""

from ...cards.vocabulary import terms
from ...cards.vocabulary.terms import NONE
from ...game import jobs
from ...game.pieces import facts, is_enemy_in_play
from ...game.state import Game, LegalMove
from ...native.records import compiled
from .backing import find_rescues
from .foresight import look_ahead, look_beneath
from .habits import form_habit, is_unchanged
from .imagining import study_test
from .leaning import lean
from .mind import Mind
from .odds import read_bag
from .prices import opportunity_cost
from .stock import icons_worth, surplus, take_stock
from .weighing import move_worth

MOST_MOVES = 150  # in a round. Cards that can go on for ever are stopped here, as a table would.
TIE = 1e-9
LEAST_GAIN = 0.005
FIRST = 99.0  # for a free move that supplies the rest of the turn
NEVER = 50.0  # more than ending the turn gives up


@compiled
def _opening_worth(game: Game, mind: Mind, piece: int) -> float:
    share = 1.0 if facts(game, piece).type == terms.ASSET else mind.weights.opening_event
    return max(share * surplus(game, mind, piece), icons_worth(game, mind, piece))


@compiled
def _redraw_worth(game: Game, mind: Mind) -> float:
    total, count = 0.0, 0
    for piece in range(game.own_count):
        if game.zones[piece] == terms.DECK and not facts(game, piece).weakness:
            total, count = total + _opening_worth(game, mind, piece), count + 1
    return total / max(count, 1)


@compiled
def _mulligan(game: Game, mind: Mind) -> int:
    """Keep what is better than a new card would be, but not two cards that do the same job."""
    played = 0
    least = mind.weights.mulligan * _redraw_worth(game, mind) + mind.weights.digging
    for _ in range(game.choice_count):
        best, best_worth = NONE, least
        for index in range(game.choice_count):
            piece = game.choices[index].piece
            worth = _opening_worth(game, mind, piece)
            if not (played >> index) & 1 and worth > best_worth:
                best, best_worth = index, worth
        if best == NONE:
            break
        played |= 1 << best
        piece = game.choices[best].piece
        if facts(game, piece).type == terms.ASSET:
            game.zones[piece], game.changes = terms.PLAY, game.changes + 1
            game.pieces[piece].uses = int(mind.profiles[game.pieces[piece].card].uses)
            take_stock(game, mind)
    for index in range(game.choice_count):
        game.zones[game.choices[index].piece] = terms.HAND
        game.pieces[game.choices[index].piece].uses = 0
    game.changes += 1
    return ~played & ((1 << game.choice_count) - 1)


@compiled
def _settle_turn(game: Game, mind: Mind) -> None:
    """A move that takes no action is no way out of a poor one, so it must gain by itself.

    If it does, and brings cards or resources, it comes before the actions that could use them.
    Near an enemy an action must gain too, or the turn is ended. Elsewhere a long shot is harmless.
    """
    poorest, best = -1e9, -1e9
    for index in range(game.choice_count):
        actions, target = game.choices[index].actions, game.choices[index].target
        if actions and (game.sizes[terms.ENGAGED] or is_enemy_in_play(game, target)):
            gain = mind.weighed[index] + actions * mind.action
            mind.weighed[index] -= NEVER * (gain < LEAST_GAIN)
        if index == 0 or actions:  # the first ends the turn
            poorest = max(poorest, min(mind.weighed[index], 0.0))
    for index in range(game.choice_count):
        if index and not game.choices[index].actions:
            mind.weighed[index] += poorest - LEAST_GAIN
        best = max(best, mind.weighed[index])
    lean(game, mind, best)
    for index in range(1, game.choice_count):
        choice = game.choices[index]
        if not choice.actions and mind.weighed[index] <= poorest:
            mind.weighed[index] -= NEVER
        elif not choice.actions and choice.verb == jobs.USE:
            mind.weighed[index] += FIRST * mind.abilities[choice.ability].supplies


@compiled
def _note_last_use(game: Game, mind: Mind, choice: LegalMove) -> None:
    if choice.verb == jobs.USE and game.abilities[choice.ability].spends:
        if game.pieces[choice.piece].uses <= game.abilities[choice.ability].spends:
            mind.board_stamp = NONE  # it is about to run out


@compiled
def _bears_on_test(game: Game, mind: Mind) -> bool:
    task = game.asking
    if task.job == jobs.PICK:
        return game.effects[task.detail].to == terms.COMMITTED
    if task.job == jobs.TRIGGER:
        return mind.abilities[task.detail].weighs_test
    return task.job == jobs.COMMIT


@compiled
def decide(game: Game, mind: Mind) -> int:
    job, stamp = game.asking.job, game.serial * 32 + game.round
    if game.choice_count == 1 and job != jobs.MULLIGAN:
        return 0
    mind.moves, mind.moves_stamp = mind.moves * (mind.moves_stamp == stamp) + 1, stamp
    if job == jobs.TURN and mind.habit_stamp != NONE and is_unchanged(game, mind):
        _note_last_use(game, mind, game.choices[mind.habit])
        return mind.habit
    if job == jobs.TRIGGER and mind.abilities[game.asking.detail].rescues and game.test.passed:
        return game.choice_count - 1  # to pass
    mind.decision += 1
    take_stock(game, mind)
    if job == jobs.MULLIGAN:
        return _mulligan(game, mind)
    if mind.moves == 1:  # for a test whose token is drawn before anything is asked
        read_bag(game, mind)
    if (job == jobs.TURN or job == jobs.COMMIT) and mind.rescue_stamp != mind.keep_stamp:
        find_rescues(game, mind)
    if game.test.under_way and _bears_on_test(game, mind):
        study_test(game, mind)
    exposure = opportunity_cost(game, mind) if job == jobs.TURN else 0.0
    best_worth = -1e9
    for index in range(game.choice_count):
        choice = game.choices[index]
        worth = move_worth(game, mind, choice, exposure)
        mind.outlays[index] = mind.outlay + choice.actions * mind.action
        if choice.verb == jobs.PASS:
            worth += 1e6 if mind.moves > MOST_MOVES else 2 * TIE
        elif choice.verb == jobs.USE and mind.abilities[choice.ability].lasts:
            if job != jobs.TURN and not game.test.under_way:
                worth += mind.abilities[choice.ability].test_worth
        elif choice.verb == jobs.PLAY_ASSET and job == jobs.TURN and worth > 0:
            worth += mind.weights.haste * mind.fade * (1.0 if choice.takes_action else 5.0)
        mind.weighed[index], best_worth = worth, max(best_worth, worth)
    if job == jobs.TURN:
        look_ahead(game, mind, exposure)
        _settle_turn(game, mind)
    elif job == jobs.CHOOSE_LOSS and game.effects[game.asking.detail].to == terms.ATTACHED:
        look_beneath(game, mind)
    else:
        lean(game, mind, best_worth)
    best = 0
    for index in range(1, game.choice_count):
        best = index if mind.weighed[index] > mind.weighed[best] + TIE else best
    if job == jobs.TURN:
        form_habit(game, mind, best)
    _note_last_use(game, mind, game.choices[best])
    return best

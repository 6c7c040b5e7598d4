"""What a move is worth."""

from ...cards.vocabulary import terms, triggers, verbs
from ...cards.vocabulary.terms import NONE
from ...game import jobs
from ...game.cards import PROVOKES_NOTHING
from ...game.costs import in_purse
from ...game.encounters import last_round
from ...game.locations import journey
from ...game.measures import amount_of
from ...game.pieces import facts, set_zone
from ...game.skill_values import (
    reckon,
)
from ...game.state import BASIC_DRAW, BASIC_GAIN, BASIC_MOVE, YOU, Game, LegalMove
from ...native.records import compiled
from . import prices
from .abilities import ousting_worth, paying_worth, plain_worth
from .backing import with_all_spent
from .imagining import (
    boost_gain,
    changed_test_gain,
    committed_gain,
    new_test_worth,
    retest_worth,
    revelation_worth,
    test_on_arrival_worth,
)
from .mind import EVADE, FIGHT, Mind
from .reactions import is_heard, prompted
from .stock import icons_worth, keep_worth
from .worth import pick_worth
from .worth_of_cards import draw_worth, lending_worth, loss_worth, play_worth
from .worth_of_harm import harm_on_asset, own_doom_worth
from .worth_of_progress import steps_worth

CAN_WAIT = 0.2  # of its gain, for a move that could be made once the enemy is dealt with
WORTH_A_LAST_ACTION = 0.03
AN_OPTION = 0.1  # more than a forecast sees, for a test that its own card can add to
AS_IT_STANDS = 0.75  # the part of a treachery's cost that is forecast, beside what it usually is
SECOND_BEST = 1.0  # to take one resource, where the same action would empty a fuller purse
WEAKNESS = -3.0  # to take one that could be left


@compiled
def _commit_worth(game: Game, mind: Mind, choice: LegalMove) -> float:
    piece, first, last, was = choice.piece, 0, 0, game.zones[choice.piece]
    worth = prices.change_in_resources(game, mind, -choice.price)
    worth -= keep_worth(game, mind, piece) if was == terms.HAND else 0.05
    mind.outlay = -worth
    if is_heard(game, triggers.COMMIT_CARD):
        set_zone(game, piece, terms.COMMITTED)
        worth += prompted(game, mind, triggers.COMMIT_CARD, piece) * mind.fade
        set_zone(game, piece, was)
    if choice.ability != NONE:
        first = game.abilities[choice.ability].first_effect
        last = game.abilities[choice.ability].last_effect
        worth += plain_worth(game, mind, piece, first, last)
    return worth + committed_gain(game, mind, piece, first, last)


@compiled
def _use_worth(game: Game, mind: Mind, choice: LegalMove) -> float:
    piece, ability, view = (
        choice.piece,
        game.abilities[choice.ability],
        mind.abilities[choice.ability],
    )
    game.subject = choice.target
    worth = paying_worth(game, mind, piece, ability, choice.price)
    mind.outlay = -worth
    # What it does is weighed once it is paid for. A plain boost is left to `with_all_spent`.
    copy, paid = game.pieces[piece], min(choice.price, game.resources) * (view.boost == 0)
    game.resources -= paid
    spent, copy.spent = copy.spent, min(ability.spends, copy.uses) if ability.spends else copy.spent
    worth += plain_worth(game, mind, piece, ability.first_effect, ability.first_rider)
    if ability.test != NONE:
        sealed, copy.sealed = copy.sealed, max(copy.sealed - view.releases, 0)
        if game.effects[ability.test].verb == verbs.RETEST:
            worth += retest_worth(game, mind, piece, ability)
        elif game.test.under_way:
            worth += view.test_worth
        elif view.moves and game.clues_here == 0 and game.steps + view.moves >= journey(game):
            worth += test_on_arrival_worth(game, mind, piece, ability)
        else:
            worth += new_test_worth(game, mind, piece, ability)
        copy.sealed, worth = sealed, worth + AN_OPTION * view.has_options
    elif view.boost and game.test.under_way and not game.test.revealed:
        worth += boost_gain(game, mind, view.boost)
        if mind.thrift and choice.price:
            spent_out = with_all_spent(game, mind, piece, choice.ability)
            worth = max(worth, spent_out - mind.as_it_stands)
    elif view.changes_test and game.test.under_way:
        worth += changed_test_gain(game, mind, piece, ability.first_step, ability.first_rider)
        reckon(game)
    elif view.cancels_treachery and not game.test.under_way:
        treachery = game.asking.subject
        dread = mind.profiles[game.pieces[treachery].card].dread
        worth -= AS_IT_STANDS * (dread + revelation_worth(game, mind, treachery))
    copy.spent, game.resources = spent, game.resources + paid
    return worth


@compiled
def _assignment_worth(game: Game, mind: Mind, piece: int) -> float:
    damage = int(game.asking.detail > 0)
    if piece == YOU:
        trigger = triggers.TOOK_DAMAGE if damage else triggers.TOOK_HORROR
        fresh = game.pieces[YOU].new_damage if damage else game.pieces[YOU].new_horror
        worth = 0.0 if fresh else prompted(game, mind, trigger, NONE)
        return worth - prices.harm_cost(game, mind, damage, 1 - damage)
    card, copy = facts(game, piece), game.pieces[piece]
    if 0 < card.health <= copy.damage or 0 < card.sanity <= copy.horror:
        return 0.0  # it is defeated already
    trigger = triggers.ASSET_DAMAGED if damage else triggers.ASSET_HORRIFIED
    worth = 0.0 if copy.new_damage + copy.new_horror else prompted(game, mind, trigger, piece)
    room = card.health - copy.damage if damage else card.sanity - copy.horror
    worth += own_doom_worth(game, mind, -copy.doom * (room == 1)) + 0.01 * room
    return worth - harm_on_asset(game, mind, piece, damage, 1 - damage)


@compiled
def _taking_worth(game: Game, mind: Mind, choice: LegalMove) -> float:
    piece, effect = choice.piece, game.effects[game.asking.detail]
    card = facts(game, piece)
    if card.weakness:
        return WEAKNESS
    if effect.to == terms.PLAY and card.type == terms.ASSET:
        return play_worth(game, mind, piece, max(card.cost - choice.off, 0))
    if effect.to == terms.COMMITTED:
        kept = keep_worth(game, mind, piece) * (effect.flags & terms.RETURNS != 0)
        gain = committed_gain(game, mind, piece, 0, 0) if game.test.under_way else 0.0
        return kept + gain + 0.01
    kept = keep_worth(game, mind, piece) + 0.01
    return -kept if effect.to == terms.DISCARD or effect.to == terms.REMOVED else kept


@compiled
def _under_attack(worth: float, can_wait: bool, exposure: float) -> float:
    """Of a move that provokes attacks of opportunity."""
    return (min(worth, CAN_WAIT * worth) if can_wait else worth) - exposure


@compiled
def move_worth(game: Game, mind: Mind, choice: LegalMove, exposure: float) -> float:
    """Less the actions that it takes. `exposure` is what attacks of opportunity would cost."""
    verb, piece, task = choice.verb, choice.piece, game.asking
    worth, mind.outlay = -choice.actions * mind.action, 0.0
    if verb == jobs.USE and choice.ability == BASIC_DRAW:
        worth += draw_worth(game, mind, 1) + prompted(game, mind, triggers.DRAW, NONE) - exposure
    elif verb == jobs.USE and choice.ability == BASIC_GAIN:
        worth += prices.change_in_resources(game, mind, 1) - exposure
        worth -= SECOND_BEST * (in_purse(game) > 1)
    elif verb == jobs.USE and choice.ability == BASIC_MOVE:
        worth += steps_worth(game, mind, 1) - exposure
        worth += 0.5 * prompted(game, mind, triggers.MOVE, NONE)
    elif verb == jobs.USE:
        ability = game.abilities[choice.ability]
        provokes = choice.takes_action and not (ability.safe or ability.kinds & PROVOKES_NOTHING)
        worth += _use_worth(game, mind, choice)
        if provokes and exposure:
            worth = _under_attack(worth, mind.abilities[choice.ability].can_wait, exposure)
        game.subject = task.subject
    elif verb == jobs.COMMIT_CARD:
        worth = _commit_worth(game, mind, choice)
    elif verb == jobs.PLAY_ASSET:
        worth += play_worth(game, mind, piece, choice.price)
        if mind.profiles[game.pieces[piece].card].ousts:
            worth += ousting_worth(game, mind, piece)
        if exposure and choice.takes_action and not facts(game, piece).safe:
            helps = mind.profiles[game.pieces[piece].card].touches & (1 << FIGHT | 1 << EVADE)
            worth = _under_attack(worth, helps == 0, exposure)
        mind.outlay = icons_worth(game, mind, piece)
        if task.job != jobs.TURN and task.job != jobs.COMMIT and game.effects[task.detail].until:
            worth += lending_worth(game, mind, piece)
    elif verb == jobs.ASSIGN:
        worth = _assignment_worth(game, mind, piece)
    elif verb == jobs.TAKE:
        worth = _taking_worth(game, mind, choice)
    elif verb == jobs.PICK_CARD:
        effect = game.effects[task.detail]
        worth = pick_worth(game, mind, piece, effect, amount_of(game, effect, task.piece))
    elif verb == jobs.GIVE_UP:
        to = game.effects[task.detail].to if task.job == jobs.CHOOSE_LOSS else terms.DISCARD
        worth = loss_worth(game, mind, piece, to)
    elif task.job == jobs.TURN and game.actions and game.round >= last_round(game):
        worth = WORTH_A_LAST_ACTION - mind.action
    elif task.job == jobs.TURN:
        worth = -game.actions * mind.action - 0.001 * (game.actions > 0)
    return worth

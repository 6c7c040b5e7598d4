"""What an ability costs, and what those of its effects are worth that change no test."""

from ...cards.vocabulary import terms, triggers
from ...game.measures import amount_of
from ...game.pieces import facts
from ...game.state import Ability, Effect, Game
from ...native.records import compiled
from . import prices
from .mind import Mind
from .reactions import may_hold
from .stock import keep_worth, price_worth
from .worth import effect_worth, use_cost

CHOOSY = 2.0  # times the price of a use that takes no action, and so can wait for its best moment


@compiled
def happens(game: Game, effect: Effect, piece: int) -> bool:
    return may_hold(game, effect.first_condition, effect.last_condition, piece)


@compiled
def _chance_now(game: Game, mind: Mind, number: int) -> float:
    """That what hangs on the outcome or on luck allows an effect that is used now."""
    view, test = mind.effects[number], game.test
    if not view.is_unsure:
        return 1.0
    if not (test.under_way and test.revealed):
        return view.own_chance
    margin = min(max(test.margin if test.passed else min(test.margin, -1), -4), 4)
    return view.own_chance * (view.low <= margin <= view.high)


@compiled
def plain_worth(game: Game, mind: Mind, piece: int, first: int, last: int) -> float:
    """Of the effects that change no test."""
    total = 0.0
    for number in range(first, last):
        effect = game.effects[number]
        if not mind.effects[number].changes_test and happens(game, effect, piece):
            worth = effect_worth(game, mind, piece, number, amount_of(game, effect, piece))
            total += worth * _chance_now(game, mind, number)
    return total


@compiled
def ousting_worth(game: Game, mind: Mind, piece: int) -> float:
    """Of the cards that an asset's own text would discard as it enters play."""
    card, zone, subject, worth = facts(game, piece), game.zones[piece], game.subject, 0.0
    game.zones[piece], game.subject = terms.PLAY, piece
    for number in range(card.first_ability, card.last_ability):
        ability = game.abilities[number]
        if mind.abilities[number].ousts:
            if may_hold(game, ability.first_condition, ability.last_condition, piece):
                worth += plain_worth(game, mind, piece, ability.first_step, ability.first_rider)
    game.zones[piece], game.subject = zone, subject
    return worth


@compiled
def paying_worth(game: Game, mind: Mind, piece: int, ability: Ability, price: int) -> float:
    """Of the card, the resources and the uses that an ability takes."""
    if ability.plays_card:
        doubt = max(mind.weights.doubt + mind.profiles[game.pieces[piece].card].toll, 0.0)
        worth = price_worth(game, mind, piece, price) - doubt * mind.fade
        worth -= keep_worth(game, mind, piece) if ability.zone == terms.HAND else 0.05
    else:
        worth = prices.change_in_resources(game, mind, -price)
    if ability.spends:
        is_free = ability.trigger == triggers.IN_TURN and not ability.actions
        worth -= use_cost(game, mind, piece, ability.spends) * (CHOOSY if is_free else 1.0)
    return worth - 0.03 * ability.exhausts - 0.5 * mind.fade * (ability.span == terms.GAME)

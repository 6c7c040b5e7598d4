"""What your cards in play would do about something that happens, mostly at its usual worth."""

from ...cards.vocabulary import quantities, terms
from ...cards.vocabulary.terms import NONE
from ...game.constants import is_placed
from ...game.costs import is_ready
from ...game.measures import is_met
from ...game.offers import can_aim_at
from ...game.pieces import facts
from ...game.state import Game
from ...native.records import compiled
from .mind import Mind
from .prices import change_in_resources, damage_worth, threat_of


@compiled
def may_hold(game: Game, first: int, last: int, piece: int) -> bool:
    """What hangs on tokens or on luck is not looked at. An effect's view has the chance of it."""
    some = False
    for number in range(first, last):
        condition = game.conditions[number]
        hidden = (
            condition.quantity >= quantities.REVEALED or condition.quantity == quantities.CHANCE
        )
        some = some or hidden or is_met(game, condition, piece)
        if not condition.or_next:
            if not some:
                return False
            some = False
    return True


@compiled
def is_heard(game: Game, trigger: int) -> bool:
    """By any card, other than as its subject."""
    return (game.heard >> trigger) & 1 == 1


@compiled
def _reaction_worth(game: Game, mind: Mind, number: int) -> float:
    """A point of damage can save a whole attack or none, so it goes by the enemies here."""
    view, best = mind.abilities[number], 0.0
    if view.deals == NONE:
        return view.worth * view.odds
    effect = game.effects[view.deals]
    for at in range(game.enemies.size):
        enemy = game.enemies.pieces[at]
        if can_aim_at(game, effect, enemy):
            threat = threat_of(game, mind, enemy)
            best = max(best, damage_worth(game, mind, enemy, effect.amount, threat))
    paid = change_in_resources(game, mind, -game.abilities[number].pays)
    return (best + paid + view.other_costs) * view.odds


@compiled
def prompted(game: Game, mind: Mind, trigger: int, subject: int) -> float:
    """Conditions are read only if there is a subject, and else are taken to hold."""
    total, before, game.subject = 0.0, game.subject, subject
    enemies = game.sizes[terms.ENGAGED] + game.sizes[terms.NEARBY]
    for at in range(game.table_size if is_heard(game, trigger) or subject != NONE else 0):
        piece = game.table[at]
        card = facts(game, piece)
        if ((game.pieces[piece].hears | card.hears_as_subject * (piece == subject)) >> trigger) & 1:
            for number in range(card.first_ability, card.last_ability):
                ability = game.abilities[number]
                if ability.trigger == trigger and ability.sides and not ability.plays_card:
                    able = is_placed(game, piece, ability) and is_ready(game, piece, ability)
                    first, last = ability.first_condition, ability.last_condition
                    able = able and (subject == NONE or may_hold(game, first, last, piece))
                    if able and (enemies or not ability.needs_enemy):
                        worth = _reaction_worth(game, mind, number)
                        total += worth if ability.forced else max(worth, 0.0)
    game.subject = before
    return total

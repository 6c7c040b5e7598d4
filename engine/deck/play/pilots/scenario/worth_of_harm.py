"""What harm, healing and doom are worth now."""

from ...cards.vocabulary import terms, triggers, verbs
from ...cards.vocabulary.terms import NONE
from ...game import jobs
from ...game.agenda import pending
from ...game.costs import at_stake
from ...game.partners import burden_of_doom, is_your_doing, partners_rounds
from ...game.pieces import facts
from ...game.state import YOU, Effect, Game
from ...native.records import compiled
from . import prices
from .board import asset_worth
from .mind import Mind
from .prices import HELP
from .reactions import prompted

NOT_SHED = 0.45  # the chance that a first doom is still on such a card when the agenda advances


@compiled
def harm_coming(game: Game, mind: Mind, less_damage: int, less_horror: int) -> float:
    at = pending(game, jobs.ASSIGN_HARM)
    if at == NONE:
        return 0.0
    task = game.agenda[at]
    damage, horror = max(task.detail - less_damage, 0), max(task.count - less_horror, 0)
    if task.amount:
        return prices.harm_cost(game, mind, damage, horror)
    return prices.soaked_cost(game, mind, damage, horror)


@compiled
def harm_on_asset(game: Game, mind: Mind, piece: int, damage: int, horror: int) -> float:
    """What it costs. Below 0 it is healing."""
    card, copy = facts(game, piece), game.pieces[piece]
    if game.zones[piece] != terms.PLAY:
        return 0.0
    damage, horror = max(damage, -copy.damage), max(horror, -copy.horror)
    breaks = 0 < card.health <= copy.damage + damage or 0 < card.sanity <= copy.horror + horror
    if not breaks:
        return (damage + horror) * 0.5 * mind.weights.soak * mind.fade
    return asset_worth(game, mind, piece) - prompted(game, mind, triggers.ASSET_DEFEATED, piece)


@compiled
def own_doom_worth(game: Game, mind: Mind, more: int) -> float:
    """Of so many more on your own cards, or fewer."""
    if more == 0:
        return 0.0
    burden = (burden_of_doom(game, more) - burden_of_doom(game, 0)) * prices.will_advance(game)
    return -more * prices.doom_cost(game, mind) - HELP * burden


@compiled
def on_harm(game: Game, mind: Mind, source: int, effect: Effect, amount: int) -> float:
    verb, you = effect.verb, game.pieces[YOU]
    is_damage = verb == verbs.TAKE_DAMAGE or verb == verbs.HEAL_DAMAGE or verb == verbs.DAMAGE_THIS
    damage, horror = amount * is_damage, amount * (not is_damage)
    if amount > 0 and (verb == verbs.TAKE_DAMAGE or verb == verbs.TAKE_HORROR):
        trigger = triggers.TOOK_DAMAGE if is_damage else triggers.TOOK_HORROR
        worth = prompted(game, mind, trigger, NONE) - prices.harm_cost(game, mind, damage, horror)
        if effect.flags & terms.DIRECT:
            return worth
        return max(worth, -prices.soaked_cost(game, mind, damage, horror))
    if verbs.PREVENT_DAMAGE <= verb <= verbs.PREVENT:
        left = harm_coming(game, mind, 0 if verb == verbs.PREVENT_HORROR else amount, 0)
        if verb != verbs.PREVENT_DAMAGE:
            left = min(left, harm_coming(game, mind, 0, amount))
        return harm_coming(game, mind, 0, 0) - left
    if verb == verbs.HEAL_DAMAGE or verb == verbs.HEAL_HORROR:
        damage, horror = min(damage, you.damage), min(horror, you.horror)
        trigger = triggers.HEALED_DAMAGE if is_damage else triggers.HEALED_HORROR
        healed = prompted(game, mind, trigger, NONE) if damage + horror > 0 else 0.0
        return healed - prices.harm_cost(game, mind, -damage, -horror)
    if verb == verbs.DAMAGE_THIS or verb == verbs.HORROR_THIS:
        if source == YOU:
            return -prices.harm_cost(game, mind, max(damage, -you.damage), max(horror, -you.horror))
        return -harm_on_asset(game, mind, source, damage, horror)
    if verb == verbs.DOOM:
        shared = HELP * partners_rounds(game, amount) * is_your_doing(game, source, effect)
        return -amount * prices.round_worth(mind) - shared
    if verb == verbs.DOOM_THIS:
        more = max(amount, -game.pieces[source].doom)
        if source >= game.own_count:
            return -more * prices.doom_cost(game, mind)
        copy = game.pieces[source]
        is_shed = mind.profiles[copy.card].sheds_doom and not copy.doom
        return own_doom_worth(game, mind, more) * (NOT_SHED if is_shed else 1.0)
    if verb == verbs.REMOVE_DOOM:
        return own_doom_worth(game, mind, -min(amount, at_stake(game, source, effect)))
    return 0.0

"""Constant abilities that are not about a skill value: health, hand size, tokens and bans."""

from ..cards.vocabulary import terms, triggers, verbs
from ..cards.vocabulary.terms import NONE
from ..native.records import compiled
from . import state
from .measures import all_hold, amount_of
from .pieces import facts, fits, is_in_play, is_to_hand
from .state import YOU, Ability, Effect, Game

USUAL_HAND_LIMIT = 8


@compiled
def is_placed(game: Game, piece: int, ability: Ability) -> bool:
    """Whether its card is where the ability works."""
    zone = game.zones[piece]
    if ability.zone == terms.PLAY:
        return is_in_play(zone)
    if ability.zone == terms.HAND and ability.plays_card:
        return is_to_hand(game, piece)
    if ability.zone == terms.ASIDE:
        return zone == terms.ASIDE or zone == terms.BONDED
    return ability.zone == zone or ability.zone == terms.ANYWHERE


@compiled
def is_in_force(game: Game, piece: int, ability: Ability) -> bool:
    if ability.trigger != triggers.CONSTANT or not is_placed(game, piece, ability):
        return False
    return all_hold(game, ability.first_condition, ability.last_condition, piece)


@compiled
def applies(game: Game, effect: Effect, piece: int) -> bool:
    return all_hold(game, effect.first_condition, effect.last_condition, piece)


@compiled
def _speaks_of(game: Game, effect: Effect, about: int, card: int) -> bool:
    if effect.verb == verbs.TOKEN_VALUE:
        return (effect.tokens >> about) & 1 == 1
    if effect.verb == verbs.FORBID:
        named = effect.filter == NONE or (card != NONE and fits(game, card, effect.filter))
        return effect.only & about != 0 and named
    return True


@compiled
def in_force(game: Game, heard: int, verb: int, about: int, card: int) -> tuple[int, int]:
    """How many constant effects with this verb are in force, and the sum of their amounts."""
    count, total = 0, 0
    for at in range(game.table_size if (game.heard >> heard) & 1 else 0):
        piece = game.table[at]
        if (game.pieces[piece].hears >> heard) & 1:
            for number in range(facts(game, piece).first_ability, facts(game, piece).last_ability):
                ability = game.abilities[number]
                for index in range(ability.first_step, ability.last_effect):
                    effect = game.effects[index]
                    if effect.verb == verb and _speaks_of(game, effect, about, card):
                        if is_in_force(game, piece, ability) and applies(game, effect, piece):
                            count, total = count + 1, total + amount_of(game, effect, piece)
    return count, total


@compiled
def is_forbidden(game: Game, kinds: int, card: int) -> bool:
    if not game.forbidden & kinds:
        return False
    return in_force(game, state.FORBIDS, verbs.FORBID, kinds, card)[0] > 0


@compiled
def can_ready(game: Game, piece: int) -> bool:
    return game.pieces[piece].exhausted and not is_forbidden(game, terms.READYING, piece)


@compiled
def update_standing(game: Game) -> None:
    game.standing_is_stale = False
    game.health = facts(game, YOU).health + in_force(game, state.STANDS, verbs.HEALTH, 0, 0)[1]
    game.sanity = facts(game, YOU).sanity + in_force(game, state.STANDS, verbs.SANITY, 0, 0)[1]
    more = in_force(game, state.STANDS, verbs.HAND_SIZE, 0, 0)[1]
    game.hand_limit = max(USUAL_HAND_LIMIT + more, 0)

"""The moves that the rules allow."""

from ..cards.vocabulary import terms, triggers, verbs
from ..cards.vocabulary.terms import NONE
from ..native.records import compiled
from . import jobs
from .agenda import offer
from .bits import nibble
from .constants import applies, is_forbidden, is_placed
from .costs import actions_owed, at_stake, can_pay_costs, in_purse, is_ready, terms_of
from .measures import all_hold, count_revealed
from .pieces import enemies_in_play, facts, fits, is_enemy_in_play, is_to_hand
from .slots import is_barred
from .state import (
    BASIC_DRAW,
    BASIC_GAIN,
    BASIC_MOVE,
    BASIC_SEARCH,
    EASES,
    YOU,
    Ability,
    Effect,
    Game,
    LegalMove,
)

# Never basic actions
_OF_CARDS = terms.PLAYING | terms.ACTIVATING | terms.PARLEYING | terms.COMMITTING | terms.READYING


@compiled
def can_aim_at(game: Game, effect: Effect, enemy: int) -> bool:
    zone, verb = game.zones[enemy], effect.verb
    if verb == verbs.ENGAGE:
        within_reach = zone != terms.ENGAGED or effect.flags & terms.OPTIONAL != 0
    elif verb == verbs.EVADE or verb == verbs.DISENGAGE:
        within_reach = zone == terms.ENGAGED
    elif verb == verbs.FIGHT:
        aloof = facts(game, enemy).keywords & terms.ALOOF != 0
        within_reach = zone == terms.ENGAGED or (zone == terms.NEARBY and not aloof)
    else:
        within_reach = zone == terms.ENGAGED or zone == terms.NEARBY
    if verb == verbs.AUTO_EVADE and effect.flags & terms.EACH and game.test.under_way:
        within_reach &= not (game.test.kind & terms.EVADING and enemy == game.test.target)
    is_about_it = verbs.DEAL <= verb <= verbs.HEAL_ENEMY  # or else its filter is for other cards
    return within_reach and (not is_about_it or fits(game, enemy, effect.filter))


@compiled
def _priced(game: Game, choice: LegalMove, price: int, actions: int, off: int) -> LegalMove:
    choice.price, choice.actions, choice.off = price, actions, off
    choice.helper, choice.funder, choice.funded = game.helper, game.funder, game.funded
    return choice


@compiled
def _offer_aimed(game: Game, piece: int, number: int, off: int, by_effect: bool) -> None:
    """At `game.subject`."""
    ability = game.abilities[number]
    if not all_hold(game, ability.first_condition, ability.last_condition, piece):
        return
    price, actions = 0, ability.actions
    game.helper, game.funder = NONE, NONE
    if ability.plays_card:
        price, slow = terms_of(game, piece, off, actions > 0 and not by_effect, False)
        actions -= actions > 0 and not slow
    owed = actions_owed(game, piece, actions, ability.kinds, False)
    whole, funded = price + ability.pays, game.funded * (game.funder != NONE)
    if ability.pays:
        price += max(ability.pays - max(in_purse(game) - funded, 0), 0)
    if price > game.resources or owed > game.actions:
        return
    if can_pay_costs(game, piece, ability, whole + funded):
        if ability.forced or not is_forbidden(
            game, ability.kinds, NONE if ability.basic else piece
        ):
            choice = _priced(game, offer(game, jobs.USE, piece), price, owed, off)
            choice.ability, choice.target = number, game.subject
            choice.by_effect, choice.takes_action = by_effect, actions > 0


@compiled
def offer_ability(game: Game, piece: int, number: int, off: int, by_effect: bool) -> None:
    """Once for each enemy that it could be aimed at, unless its subject is one."""
    ability, subject = game.abilities[number], game.subject
    if ability.actions > game.actions and not (game.grant_count or ability.plays_card):
        return
    if (ability.needs_enemy and not enemies_in_play(game)) or not is_ready(game, piece, ability):
        return
    aimed = ability.aim == NONE or is_enemy_in_play(game, subject)
    if aimed:
        _offer_aimed(game, piece, number, off, by_effect)
        return
    if subject != NONE and not all_hold(
        game, ability.first_condition, ability.last_condition, piece
    ):
        return
    for at in range(game.enemies.size):
        enemy = game.enemies.pieces[at]
        if can_aim_at(game, game.effects[ability.aim], enemy):
            # Conditions are about the trigger's subject if it has one, and else about the enemy.
            before, game.subject = game.choice_count, enemy if subject == NONE else subject
            _offer_aimed(game, piece, number, off, by_effect)
            aimed, game.subject = True, subject
            if game.choice_count > before:
                game.choices[before].target = enemy
    if not (aimed or ability.needs_enemy):
        _offer_aimed(game, piece, number, off, by_effect)


@compiled
def offer_card(game: Game, piece: int, off: int, by_effect: bool) -> None:
    """Each way to play a card now."""
    card = facts(game, piece)
    if card.cost == NONE and off != terms.ALL:
        return
    if card.type == terms.EVENT and not is_barred(game, piece):
        for number in range(card.first_ability, card.last_ability):
            ability = game.abilities[number]
            if ability.trigger == triggers.IN_TURN and ability.plays_card:
                if ability.zone == terms.HAND:
                    offer_ability(game, piece, number, off, by_effect)
    elif card.type == terms.ASSET:
        game.helper, game.funder = NONE, NONE
        price, slow = terms_of(game, piece, off, not (card.fast or by_effect), False)
        actions = actions_owed(game, piece, 1 if slow else 0, terms.PLAYING, False)
        if price <= game.resources and actions <= game.actions and not is_barred(game, piece):
            if not is_forbidden(game, terms.PLAYING, piece):
                choice = _priced(game, offer(game, jobs.PLAY_ASSET, piece), price, actions, off)
                choice.by_effect, choice.takes_action = by_effect, slow


@compiled
def _offer_heard(game: Game, piece: int, trigger: int, in_hand_too: bool) -> None:
    for number in range(facts(game, piece).first_ability, facts(game, piece).last_ability):
        ability = game.abilities[number]
        if ability.trigger == trigger and not ability.forced and is_placed(game, piece, ability):
            if in_hand_too or not (ability.plays_card and ability.zone == terms.HAND):
                offer_ability(game, piece, number, 0, False)


@compiled
def _offer_basic(game: Game, number: int, enemy: int) -> None:
    choice = offer(game, jobs.USE, YOU)
    choice.ability, choice.target, choice.actions, choice.takes_action = number, enemy, 1, True


@compiled
def _offer_basic_actions(game: Game, granted: int) -> None:
    """In a usual turn each takes one action, and nothing else needs asking."""
    if (granted | game.forbidden) & ~_OF_CARDS:
        for number in range(game.basic_actions):
            offer_ability(game, YOU, number, 0, False)
    elif game.actions:
        _offer_basic(game, BASIC_DRAW, NONE)
        _offer_basic(game, BASIC_GAIN, NONE)
        _offer_basic(game, BASIC_SEARCH if game.clues_here else BASIC_MOVE, NONE)
        for number in range(BASIC_MOVE + 1, game.basic_actions if enemies_in_play(game) else 0):
            aim = game.effects[game.abilities[number].aim]
            for at in range(game.enemies.size):
                if can_aim_at(game, aim, game.enemies.pieces[at]):
                    _offer_basic(game, number, game.enemies.pieces[at])


@compiled
def offer_turn(game: Game) -> None:
    offer(game, jobs.PASS, NONE)
    granted = 0
    for at in range(game.grant_count):
        granted |= game.grants[at].only * (game.grants[at].count > 0)
    _offer_basic_actions(game, granted)
    is_eased = game.next_off or granted & ~terms.ACTIVATING or (game.heard >> EASES) & 1
    for at in range(game.table_size):
        piece = game.table[at]
        card = facts(game, piece)
        if is_to_hand(game, piece) and (is_eased or game.actions or card.needs_no_action):
            if card.type != terms.SKILL and (is_eased or card.cost <= game.resources):
                offer_card(game, piece, 0, False)
        if (game.pieces[piece].hears >> triggers.IN_TURN) & 1:
            _offer_heard(game, piece, triggers.IN_TURN, False)


@compiled
def commit_terms(game: Game, piece: int) -> int:
    """The card's ability that says when and how it is committed, or NONE."""
    card = facts(game, piece)
    for number in range(card.first_ability, card.last_ability):
        if game.abilities[number].trigger == triggers.COMMIT:
            return number
    return NONE


@compiled
def offer_commit(game: Game, piece: int) -> None:
    """Each way to commit it to the test under way."""
    card, plain = facts(game, piece), True
    matches = nibble(card.icons, game.test.skill) > 0
    has_terms = (card.may_hear >> triggers.COMMIT) & 1
    for number in range(card.first_ability, card.last_ability if has_terms else 0):
        ability = game.abilities[number]
        if ability.trigger == triggers.COMMIT:
            plain = plain and ability.zone == terms.DISCARD
            placed = (ability.zone == terms.DISCARD) == (game.zones[piece] == terms.DISCARD)
            price = max(ability.pays - in_purse(game), 0)
            if placed and (matches or ability.any_test) and price <= game.resources:
                payable = can_pay_costs(game, piece, ability, ability.pays)
                if payable and is_ready(game, piece, ability):
                    if all_hold(game, ability.first_condition, ability.last_condition, piece):
                        choice = offer(game, jobs.COMMIT_CARD, piece)
                        choice.ability, choice.price = number, price
    if plain and matches and game.zones[piece] != terms.DISCARD:
        if not card.weakness or card.type == terms.SKILL:
            offer(game, jobs.COMMIT_CARD, piece)


@compiled
def offer_in_test(game: Game) -> None:
    """Cards to commit and abilities to use, before tokens are revealed."""
    for at in range(game.table_size):
        piece = game.table[at]
        hears = game.pieces[piece].hears
        if game.zones[piece] == terms.HAND or (hears >> triggers.COMMIT) & 1:
            if not is_forbidden(game, terms.COMMITTING, piece):
                offer_commit(game, piece)
        if (hears >> triggers.TEST) & 1:
            _offer_heard(game, piece, triggers.TEST, True)
    if game.choice_count:
        offer(game, jobs.PASS, NONE)


@compiled
def _has_bite(game: Game, piece: int, ability: Ability) -> bool:
    if ability.first_step == ability.last_effect:
        return True
    effect = game.effects[ability.first_step]
    return applies(game, effect, piece) and at_stake(game, piece, effect) > 0


@compiled
def offer_triggered(game: Game, piece: int, first: int) -> None:
    """Of the sides of a forced choice, one that takes nothing cannot be chosen."""
    ability = game.abilities[first]
    if ability.tokens and not count_revealed(game, ability.tokens):
        return
    if not is_placed(game, piece, ability) or (ability.plays_card and facts(game, piece).cost < 0):
        return
    if ability.plays_card and is_barred(game, piece):
        return
    if ability.trigger == triggers.WOULD_FAIL and game.test.passed:
        return  # another card has come to the rescue
    for number in range(first, first + ability.sides):
        if (
            ability.sides == 1
            or not ability.forced
            or _has_bite(game, piece, game.abilities[number])
        ):
            offer_ability(game, piece, number, 0, False)
    if game.choice_count and not ability.forced:
        offer(game, jobs.PASS, NONE)

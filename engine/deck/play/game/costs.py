"""What a card or an ability costs, whether it can be paid, and paying it."""

from ..cards.vocabulary import terms, triggers, verbs
from ..cards.vocabulary.terms import NONE
from ..native.records import compiled
from . import log, state
from .agenda import announce
from .constants import can_ready, is_in_force
from .measures import amount_of, in_bag
from .pieces import facts, fits, put_and_note
from .state import YOU, Ability, Effect, Game

SUPPLY = 10  # of bless tokens, and of curse tokens


@compiled
def _counter(game: Game, piece: int, ability: Ability) -> int:
    """Cards in play count for themselves, and other copies count together."""
    alone = ability.zone == terms.PLAY and ability.span != terms.GAME
    return (piece if alone else game.starts[piece].eldest) * state.MOST_LIMITS + ability.counter


@compiled
def _stamp(game: Game, span: int) -> int:
    """A number that changes when a new span begins."""
    now = 0 if span == terms.GAME else game.round
    if span == terms.PHASE:
        now = 4 * game.round + game.phase
    elif span == terms.SEARCH or span == terms.TEST:
        now = game.searches if span == terms.SEARCH else game.tests
    return game.serial << 20 | now


@compiled
def times_used(game: Game, piece: int, ability: Ability) -> int:
    at = _counter(game, piece, ability)
    return game.times[at] if game.stamps[at] == _stamp(game, ability.span) else 0


@compiled
def mark_used(game: Game, piece: int, ability: Ability) -> None:
    game.pieces[piece].exhausted |= ability.exhausts
    if ability.limit:
        at = _counter(game, piece, ability)
        game.times[at] = times_used(game, piece, ability) + 1
        game.stamps[at] = _stamp(game, ability.span)
        game.search_answered |= ability.trigger == triggers.SEARCHED


@compiled
def is_ready(game: Game, piece: int, ability: Ability) -> bool:
    copy = game.pieces[piece]
    if ability.exhausts and copy.exhausted:
        return False
    if ability.spends and copy.uses < (1 if ability.spends == terms.ALL else ability.spends):
        return False
    if ability.limit and ability.trigger == triggers.SEARCHED:
        return not game.search_answered  # one such ability for each search
    return not ability.limit or times_used(game, piece, ability) < ability.limit


@compiled
def can_lose(game: Game, zones: list[int], piece: int, effect: Effect, source: int) -> bool:
    card = facts(game, piece)
    if zones[piece] != effect.source or not fits(game, piece, effect.filter):
        return False
    if effect.source == terms.ATTACHED:
        return game.pieces[piece].host == source
    if card.permanent or piece == YOU:
        return False
    if card.encounter:
        return card.type == terms.TREACHERY and effect.filter != NONE and zones[piece] == terms.PLAY
    return not card.weakness or (effect.flags & terms.RANDOM != 0 and zones[piece] == terms.HAND)


@compiled
def losable(game: Game, effect: Effect, source: int) -> int:
    count = 0
    for piece in range(game.piece_count):
        if game.zones[piece] == effect.source:
            count += can_lose(game, game.zones, piece, effect, source)
    return count


@compiled
def healable(game: Game, piece: int, effect: Effect) -> tuple[int, int]:
    """The damage and the horror on an asset that an effect could heal."""
    copy = game.pieces[piece]
    damage = 0 if effect.flags & terms.ONLY_HORROR else copy.damage
    return damage, 0 if effect.flags & terms.ONLY_DAMAGE else copy.horror


@compiled
def can_be_picked(game: Game, piece: int, effect: Effect) -> bool:
    """For a verb that is about one of your assets."""
    if game.zones[piece] != terms.PLAY or facts(game, piece).type != terms.ASSET:
        return False
    copy, verb = game.pieces[piece], effect.verb
    if verb == verbs.READY or verb == verbs.EXHAUST:
        able = can_ready(game, piece) if verb == verbs.READY else not copy.exhausted
    elif verb == verbs.HEAL_ASSET:
        damage, horror = healable(game, piece, effect)
        able = damage + horror > 0
    elif verb == verbs.DRAIN:
        able = copy.uses >= max(effect.amount, 1) or (effect.amount == terms.ALL and copy.uses > 0)
    else:
        able = facts(game, piece).uses > 0 or effect.filter != NONE
    return able and fits(game, piece, effect.filter)


@compiled
def left_in_supply(game: Game, token: int) -> int:
    count = SUPPLY - game.bag[token]
    for at in range(game.test.token_count if game.test.under_way else 0):
        count -= game.test.tokens[at] == token
    for at in range(game.seal_count):
        count -= game.seals[at].token == token
    return count


@compiled
def in_purse(game: Game) -> int:
    """Resources that lie on a card, and pay for anything before your own do."""
    keeper = game.opening.diverted_to
    return 0 if keeper == NONE or game.zones[keeper] != terms.PLAY else game.pieces[keeper].uses


@compiled
def pay_from_purse(game: Game, price: int) -> int:
    """Returns what is left to pay."""
    paid = min(price, in_purse(game))
    if paid > 0:
        log.note(game, log.EASED, game.opening.diverted_to, 0, paid)
        game.pieces[game.opening.diverted_to].uses -= paid
    return price - max(paid, 0)


@compiled
def at_stake(game: Game, piece: int, effect: Effect) -> int:
    """How much of it there is to lose. ALL, for what can always be suffered."""
    verb, count = effect.verb, 0
    if verb == verbs.DISCARD:
        leaving = game.zones[piece] == effect.source and effect.source == terms.HAND
        itself = leaving and can_lose(game, game.zones, piece, effect, piece)
        return losable(game, effect, piece) - itself
    if verb == verbs.LOSE:
        return game.resources + in_purse(game) * effect.is_cost
    if verb == verbs.DROP_CLUES or verb == verbs.SPEND_CLUES:
        return game.clues
    if verb == verbs.MILL:
        return game.deck_size
    if verb == verbs.REMOVE_TOKENS or verb == verbs.SEAL:
        return in_bag(game, effect.tokens)
    if verb == verbs.ADD_TOKENS:
        return left_in_supply(
            game, terms.BLESS if effect.tokens >> terms.BLESS & 1 else terms.CURSE
        )
    if verb == verbs.RELEASE:
        return game.pieces[piece].sealed
    if verb != verbs.EXHAUST and verb != verbs.DRAIN and verb != verbs.REMOVE_DOOM:
        return terms.ALL
    for at in range(game.table_size):
        other = game.table[at]
        if verb == verbs.REMOVE_DOOM:
            count += game.pieces[other].doom * (game.zones[other] == terms.PLAY)
        else:
            count += terms.ALL * can_be_picked(game, other, effect)
    return count


@compiled
def can_pay_costs(game: Game, piece: int, ability: Ability, price: int) -> bool:
    """On top of its price in resources."""
    for number in range(ability.first_effect, ability.first_step):
        effect = game.effects[number]
        amount = amount_of(game, effect, piece)
        spoken_for = price if effect.verb == verbs.LOSE else 0
        if at_stake(game, piece, effect) - spoken_for < (1 if amount == terms.ALL else amount):
            return False
    return True


@compiled
def spend_uses(game: Game, piece: int, uses: int) -> None:
    copy = game.pieces[piece]
    copy.spent = min(uses, copy.uses)
    copy.uses -= copy.spent
    if copy.spent and copy.uses == 0:
        announce(game, triggers.EMPTIED, piece, 0)
        if facts(game, piece).discard_when_empty and game.zones[piece] == terms.PLAY:
            put_and_note(game, piece, terms.DISCARD)


@compiled
def terms_of(game: Game, piece: int, off: int, slow: bool, paying: bool) -> tuple[int, bool]:
    """The resources that playing a card takes from the pool, and whether it takes an action.

    Discounts go before uses that can pay. With `paying`, all that helps is used up.
    """
    price = max(facts(game, piece).cost - off, 0)
    if game.next_off and fits(game, piece, game.next_off_filter):
        price = max(price - game.next_off, 0)
        game.next_off = 0 if paying else game.next_off
    if (game.heard >> state.EASES) & 1 and off != terms.ALL:
        subject, game.subject = game.subject, piece
        for at in range(game.table_size):
            if (game.pieces[game.table[at]].hears >> state.EASES) & 1:
                price, slow = _eased_by(game, game.table[at], piece, price, slow, paying)
        for at in range(game.table_size - 1, -1, -1):
            if price and (game.pieces[game.table[at]].hears >> state.EASES) & 1:
                price -= _funded_by(game, game.table[at], piece, price, paying)
        game.subject = subject
    return price, slow


@compiled
def _eased_by(
    game: Game, source: int, piece: int, price: int, slow: bool, paying: bool
) -> tuple[int, bool]:
    """Of a card's ways to help, the first is taken that makes the play affordable."""
    best, best_price, best_slow = -1, price, slow
    for number in range(facts(game, source).first_ability, facts(game, source).last_ability):
        ability = game.abilities[number]
        new_price, new_slow = price, slow
        for at in range(ability.first_step, ability.last_effect):
            effect = game.effects[at]
            if effect.verb == verbs.FAST and fits(game, piece, effect.filter):
                new_slow = False
            elif effect.verb == verbs.DISCOUNT and fits(game, piece, effect.filter):
                new_price = max(new_price - amount_of(game, effect, source), 0)
        if (new_price != price or new_slow != slow) and (best < 0 or best_price > game.resources):
            if is_in_force(game, source, ability) and is_ready(game, source, ability):
                best, best_price, best_slow = number, new_price, new_slow
    if best >= 0 and (game.abilities[best].exhausts or game.abilities[best].limit):
        game.helper = source
    if paying and best >= 0:
        log.note(game, log.EASED, source, 1 if slow != best_slow else 0, price - best_price)
        mark_used(game, source, game.abilities[best])
        game.pieces[source].uses -= game.abilities[best].spends
    return best_price, best_slow


@compiled
def _funded_by(game: Game, source: int, piece: int, price: int, paying: bool) -> int:
    for number in range(facts(game, source).first_ability, facts(game, source).last_ability):
        ability = game.abilities[number]
        for at in range(ability.first_step, ability.last_effect):
            effect = game.effects[at]
            if effect.verb == verbs.FUND and fits(game, piece, effect.filter):
                paid = min(price, game.pieces[source].uses) * is_in_force(game, source, ability)
                if paid:
                    game.funder, game.funded = source, paid
                if paying and paid:
                    log.note(game, log.EASED, source, 0, paid)
                    spend_uses(game, source, paid)
                return paid
    return 0


@compiled
def actions_owed(game: Game, piece: int, actions: int, kinds: int, paying: bool) -> int:
    """The unrestricted actions that it takes, once restricted ones that fit have gone first."""
    for at in range(game.grant_count if actions else 0):
        grant = game.grants[at]
        if grant.count and grant.only & kinds and fits(game, piece, grant.filter):
            used = min(actions, grant.count)
            actions -= used
            game.helper = grant.piece if used else game.helper
            if paying and used:
                log.note(game, log.EASED, grant.piece, used, 0)
                grant.count -= used
    if paying:
        game.actions -= actions
    return actions


@compiled
def grant_actions(game: Game, piece: int, count: int, only: int, wanted: int) -> None:
    """For this turn or, outside a turn, for the next."""
    at = 0
    while at < game.grant_count and game.grants[at].count:
        at += 1
    if at == state.MOST_GRANTS:
        game.fault = state.GRANTS_FAULT
        return
    grant = game.grants[at]
    grant.count, grant.only, grant.filter, grant.piece = count, only, wanted, piece
    game.grant_count = max(game.grant_count, at + 1)

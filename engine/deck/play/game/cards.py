"""Cards on the move: drawn, played, used and lost."""

from ..cards.vocabulary import terms, triggers, verbs
from ..cards.vocabulary.terms import NONE
from ..native.records import compiled
from . import jobs, log, state
from .agenda import (
    announce,
    announce_later,
    cue,
    offer,
    schedule,
    schedule_about,
    wait_in_front,
    waits_for_test,
)
from .constants import is_forbidden
from .costs import actions_owed, can_lose, losable, mark_used, pay_from_purse, spend_uses, terms_of
from .enemies import all_attack, spawn
from .harm import deal_harm
from .luck import ROLLING, roll
from .measures import full_uses
from .pieces import facts, is_in_play, put, put_all, put_and_note, take_top
from .slots import can_make_way, is_barred, overfull_slot
from .state import Ability, Effect, Game, LegalMove

PROVOKES_NOTHING = terms.FIGHTING | terms.EVADING | terms.PARLEYING


@compiled
def reach_hand(game: Game, piece: int, drawn: bool) -> None:
    card = facts(game, piece)
    put(game, piece, terms.HAND)
    game.pieces[piece].found = True
    reveals = (card.hears_as_subject >> triggers.REVELATION) & 1 == 1
    if card.type == terms.TREACHERY or card.type == terms.ENEMY or reveals:
        if card.type != terms.ASSET and card.type != terms.SKILL:
            put(game, piece, terms.RESOLVING)
        schedule_about(game, jobs.REVELATION, piece, 1, NONE, 0)
    if drawn:
        announce(game, triggers.DRAW, piece, 0)


@compiled
def resolve_revelation(game: Game, piece: int, finishes: bool) -> None:
    if waits_for_test(game):
        return
    if finishes:
        schedule_about(game, jobs.FINISH, piece, 0, NONE, 0)
    is_enemy = facts(game, piece).type == terms.ENEMY
    cue(game, piece, triggers.REVELATION, piece if is_enemy else NONE, 0)
    if is_enemy and game.zones[piece] == terms.RESOLVING:
        spawn(game, piece, False)


@compiled
def draw_cards(game: Game, count: int) -> None:
    """One card now, and the rest once that one has been resolved."""
    if count <= 0 or is_forbidden(game, terms.DRAWING, NONE):
        return
    if game.deck_size == 0 and game.sizes[terms.DISCARD]:
        log.note(game, log.RESHUFFLED, NONE, 0, 0)
        put_all(game, terms.DISCARD, terms.DECK)
        announce_later(game, triggers.RESHUFFLE, NONE, 0)
        deal_harm(game, NONE, 0, 1, False)
    if game.deck_size:
        if count > 1:
            schedule(game, jobs.DRAW_CARDS, NONE, 0, count - 1)
        piece = take_top(game)
        log.note(game, log.DREW, piece, 0, 0)
        reach_hand(game, piece, True)


@compiled
def mill(game: Game, count: int, draws_weaknesses: bool) -> None:
    for _ in range(min(count, game.deck_size)):
        piece = take_top(game)
        game.given_cost = max(facts(game, piece).cost, 0)
        if draws_weaknesses and facts(game, piece).weakness:
            log.note(game, log.DREW, piece, 0, 0)
            reach_hand(game, piece, True)
        else:
            put_and_note(game, piece, terms.DISCARD)


@compiled
def drop_if_bare(game: Game, host: int) -> None:
    """A card that is there only to hold others leaves with the last of them."""
    card = facts(game, host)
    if card.discard_when_empty and card.uses == 0 and game.zones[host] == terms.PLAY:
        for other in range(game.own_count):
            if game.zones[other] == terms.ATTACHED and game.pieces[other].host == host:
                return
        put_and_note(game, host, terms.DISCARD)


@compiled
def _take_up(game: Game, piece: int) -> None:
    """A card that is being played leaves the hand, or the card that holds it."""
    host = game.pieces[piece].host if game.zones[piece] == terms.ATTACHED else NONE
    put(game, piece, terms.RESOLVING)
    game.pieces[piece].found = True
    if host != NONE:
        game.pieces[host].exhausted |= facts(game, host).lends == state.LENDS_ONE_A_ROUND
        drop_if_bare(game, host)


@compiled
def enter_play(game: Game, piece: int, until: int) -> None:
    copy, card = game.pieces[piece], facts(game, piece)
    if card.type == terms.ENEMY:
        spawn(game, piece, False)
        return
    put(game, piece, terms.PLAY)
    copy.found, copy.exhausted, copy.until, copy.damage, copy.horror = True, False, until, 0, 0
    copy.uses = max(full_uses(game, piece), 0)
    game.changes += 1
    for at in range(state.MOST_LIMITS if game.starts[piece].eldest != piece else 0):
        game.stamps[piece * state.MOST_LIMITS + at] = 0
    announce(game, triggers.ENTERS_PLAY, piece, 0)
    if card.slots or card.extra_slots < 0:
        schedule(game, jobs.MAKE_ROOM, piece, 0, 0)


@compiled
def _take_actions(game: Game, piece: int, actions: int, kinds: int, safe: bool) -> None:
    """Call it last: attacks of opportunity come before all that is scheduled."""
    log.note(game, log.SPENT_ACTIONS, piece, kinds, actions)
    actions_owed(game, piece, actions, kinds, True)
    game.actions_taken += actions
    left, one = kinds & ~terms.RESISTING, 1
    while left:
        game.did += one * (left & 1 and game.did & 15 * one != 15 * one)
        left, one = left >> 1, one << 4
    if not (safe or kinds & PROVOKES_NOTHING):
        all_attack(game, True)


@compiled
def play_asset(game: Game, choice: LegalMove, until: int) -> None:
    piece = choice.piece
    takes_action = not (facts(game, piece).fast or choice.by_effect)
    log.note(game, log.PLAYED, piece, 0, choice.price)
    price, slow = terms_of(game, piece, choice.off, takes_action, True)
    game.resources -= price
    _take_up(game, piece)
    if slow:
        announce_later(game, triggers.ACTION, NONE, 0)
    if choice.off != terms.ALL:  # such a card is put into play, not played
        announce_later(game, triggers.PLAY_CARD, piece, 0)
    schedule(game, jobs.ENTER_PLAY, piece, until, 0)
    if slow:
        _take_actions(game, piece, 1, terms.PLAYING, facts(game, piece).safe)


@compiled
def offer_room(game: Game, newcomer: int) -> None:
    slot = overfull_slot(game, game.zones)
    if slot == NONE:
        return
    for piece in range(game.own_count):
        if piece != newcomer and can_make_way(game, game.zones, piece, slot):
            offer(game, jobs.GIVE_UP, piece)
    if game.choice_count == 0 and can_make_way(game, game.zones, newcomer, slot):
        put_and_note(game, newcomer, terms.DISCARD)


@compiled
def use_ability(game: Game, choice: LegalMove) -> None:
    piece, ability = choice.piece, game.abilities[choice.ability]
    actions, game.subject = ability.actions, choice.target
    log.note(game, log.USED, piece, choice.ability, choice.target)
    if choice.price:
        log.note(game, log.PAID, piece, 0, choice.price)
    if actions and choice.takes_action and game.heard >> triggers.ACTION & 1:
        announce_later(game, triggers.ACTION, NONE, 0)
    if ability.plays_card:
        _, slow = terms_of(game, piece, choice.off, actions > 0 and not choice.by_effect, True)
        actions -= actions > 0 and not slow
        _take_up(game, piece)
        announce_later(game, triggers.PLAY_CARD, piece, 0)
    elif ability.trigger == triggers.IN_TURN and not ability.basic:
        announce_later(game, triggers.ACTIVATE, piece, 0)
    pay_from_purse(game, ability.pays)
    game.resources -= choice.price
    game.test.stale, game.test.is_plain = True, False
    mark_used(game, piece, ability)
    schedule(game, jobs.RESOLVE, piece, choice.ability, 0)
    if actions:
        _take_actions(game, piece, actions, ability.kinds, ability.safe)
    if ability.first_effect < ability.first_step:
        schedule(game, jobs.EFFECT, piece, ability.first_effect, ability.first_step)
    if ability.spends:
        spend_uses(game, piece, ability.spends)


@compiled
def resolve_ability(game: Game, piece: int, ability: Ability) -> None:
    if ability.test != NONE and waits_for_test(game):
        if game.effects[ability.test].verb == verbs.RETEST:
            wait_in_front(game)  # of any test that would take the place of this one
        return
    if ability.plays_card:
        schedule(game, jobs.FINISH, piece, 0, 0)
    if ability.test != NONE:
        schedule(game, jobs.BEGIN_TEST, piece, 0, 0)
    game.by_card = not ability.basic
    schedule(game, jobs.EFFECT, piece, ability.first_step, ability.first_rider)


@compiled
def lose_card(game: Game, piece: int, effect: Effect, source: int) -> None:
    host = game.pieces[piece].host if game.zones[piece] == terms.ATTACHED else NONE
    game.given_cost = max(facts(game, piece).cost, 0)
    game.pieces[piece].host = source
    put_and_note(game, piece, effect.to)
    if host != NONE:
        drop_if_bare(game, host)


@compiled
def lose_cards(game: Game, source: int, number: int, amount: int) -> None:
    effect = game.effects[number]
    there = losable(game, effect, source)
    count = min(amount, there - effect.spare)
    if effect.flags & terms.OPTIONAL or (count < there and not effect.flags & terms.RANDOM):
        schedule(game, jobs.CHOOSE_LOSS, source, number, count)
        return
    for piece in range(game.piece_count):
        if count > 0 and can_lose(game, game.zones, piece, effect, source):
            if count == there or roll(game, ROLLING) * there < count:
                lose_card(game, piece, effect, source)
                count -= 1
            there -= 1


@compiled
def offer_losses(game: Game, source: int, effect: Effect) -> None:
    for piece in range(game.piece_count):
        if can_lose(game, game.zones, piece, effect, source):
            offer(game, jobs.GIVE_UP, piece)
    if game.choice_count and effect.flags & terms.OPTIONAL:
        offer(game, jobs.PASS, NONE)


@compiled
def is_within_reach(game: Game, piece: int, effect: Effect) -> bool:
    """Of an effect that names it. Nothing comes back from out of the game, or is picked out of the
    deck, where another effect may have sent it first."""
    zone = game.zones[piece]
    if zone == terms.REMOVED or (zone == terms.DECK and effect.to != terms.REMOVED):
        return False
    return effect.source == NONE or effect.source == zone


@compiled
def send(game: Game, piece: int, zone: int, source: int) -> None:
    """Where an effect says that a card goes."""
    was = game.zones[piece]
    if piece == state.YOU or was == zone or (zone == terms.PLAY and is_in_play(was)):
        return
    if zone == terms.PLAY and is_barred(game, piece) and not facts(game, piece).weakness:
        return
    if zone == terms.PLAY:
        log.note(game, log.MOVED, piece, zone, was)
        enter_play(game, piece, terms.ALWAYS)
    elif zone == terms.DRAWN:
        reach_hand(game, piece, True)
    elif zone != terms.COMMITTED or game.test.under_way:
        game.pieces[piece].host = state.YOU if source == piece else source
        put_and_note(game, piece, zone)

"""What each verb does. The vocabulary lists verbs in these groups."""

from ..cards.vocabulary import terms, triggers, verbs
from ..cards.vocabulary.terms import NONE
from ..native.records import compiled
from . import bag, jobs, log
from .agenda import announce, offer, pending, schedule
from .cards import is_within_reach, lose_cards, mill, reach_hand, send
from .constants import applies, can_ready
from .costs import can_be_picked, grant_actions, healable, pay_from_purse, spend_uses
from .encounters import add_doom, draw_further, summon
from .enemies import attack, engage, hit, shake_off, slip_away, wound
from .harm import deal_harm, harm_card, heal, prevent
from .locations import discover, lose_clues, move
from .measures import amount_of
from .offers import can_aim_at
from .partners import give_help, is_your_doing, partners_rounds, spared_by_cancelling
from .pieces import facts, fits, is_enemy_in_play, listen, put_all, release
from .searches import begin_search
from .skill_tests import redraw
from .skill_values import is_modifier, modify, open_test
from .state import YOU, Effect, Game


@compiled
def _begin_test(game: Game, source: int, effect: Effect, amount: int) -> None:
    test, verb = game.test, effect.verb
    if verb == verbs.RETEST and game.tests == 0:
        return
    if verb == verbs.RETEST and test.kind & (terms.FIGHTING | terms.EVADING):
        if not is_enemy_in_play(game, test.target):
            return
    if (verb == verbs.FIGHT or verb == verbs.EVADE) and not is_enemy_in_play(game, game.subject):
        return
    ability = game.abilities[effect.ability]
    open_test(game, NONE if ability.basic else source, effect, amount)
    test.kind |= ability.kinds & (terms.PARLEYING | terms.RESISTING)
    if verb != verbs.RETEST:
        test.first_rider, test.last_rider = ability.first_rider, ability.last_effect


@compiled
def _on_tokens(game: Game, source: int, effect: Effect, amount: int) -> None:
    test, verb = game.test, effect.verb
    if verb == verbs.ADD_TOKENS:
        bag.add_tokens(game, source, effect.tokens, amount)
    elif verb == verbs.REMOVE_TOKENS or verb == verbs.SEAL:
        bag.take_tokens(game, source, effect.tokens, amount, verb == verbs.SEAL)
    elif verb == verbs.RELEASE:
        release(game, source, amount)
    elif not test.under_way:
        return
    elif verb == verbs.KEEP_TOKENS:
        test.kept |= effect.tokens
    elif verb == verbs.REVEAL_EXTRA:
        test.extra_reveals, test.keep = test.extra_reveals + amount, max(test.keep, effect.take)
    elif verb == verbs.REDRAW:
        redraw(game)
    elif not test.decided:
        at = bag.worst_revealed(game, effect.tokens if verb == verbs.IGNORE_TOKEN else -1)
        if at != NONE:
            test.faces[at] = NONE if verb == verbs.IGNORE_TOKEN else lowest_bit(effect.tokens)


@compiled
def lowest_bit(bits: int) -> int:
    at = 0
    while not (bits >> at) & 1:
        at += 1
    return at


@compiled
def _on_enemy(game: Game, enemy: int, verb: int, amount: int) -> None:
    if verb == verbs.DEAL:
        hit(game, enemy, max(amount, 0))
    elif verb == verbs.DEFEAT:
        wound(game, enemy, terms.ALL)
    elif verb == verbs.HEAL_ENEMY:
        hit(game, enemy, -amount)
    elif verb == verbs.DISMISS:
        shake_off(game, enemy)
    elif verb == verbs.AUTO_EVADE or verb == verbs.DISENGAGE:
        slip_away(game, enemy, verb == verbs.AUTO_EVADE)
    elif verb == verbs.EXHAUST_ENEMY:
        game.pieces[enemy].exhausted = True
    elif verb == verbs.ENGAGE:
        engage(game, enemy)
    else:
        attack(game, enemy, False)


@compiled
def _on_enemies(game: Game, effect: Effect, amount: int) -> None:
    if effect.flags & terms.EACH:
        for at in range(game.table_size - 1, -1, -1):
            enemy = game.table[at]
            if is_enemy_in_play(game, enemy) and can_aim_at(game, effect, enemy):
                _on_enemy(game, enemy, effect.verb, amount)
    elif is_enemy_in_play(game, game.subject) and fits(game, game.subject, effect.filter):
        _on_enemy(game, game.subject, effect.verb, amount)


@compiled
def cancellable(game: Game) -> int:
    """The place on the agenda of the attack, treachery or harm that comes next, or NONE."""
    at = max(pending(game, jobs.ASSIGN_HARM), pending(game, jobs.REVELATION))
    return max(at, pending(game, jobs.ATTACK))


@compiled
def _cancel(game: Game, source: int) -> None:
    at, spared = cancellable(game), 0
    if pending(game, jobs.PICK) > at:
        game.search_cancelled, game.search_answered = True, True
    elif at == NONE:
        return
    else:
        if game.agenda[at].job == jobs.REVELATION:
            spared = spared_by_cancelling(game, game.agenda[at].piece)
        game.agenda[at].job = jobs.NOTHING
        while at + 1 < game.task_count and game.agenda[at + 1].job == jobs.TRIGGER:
            at += 1  # nothing else answers what does not happen
            game.agenda[at].job = jobs.NOTHING
    log.note(game, log.CANCELLED, source, 0, 0)
    give_help(game, source, spared)
    announce(game, triggers.CANCELLED, source, 0)


@compiled
def _on_the_scenario(game: Game, source: int, effect: Effect, amount: int) -> None:
    verb = effect.verb
    if verb == verbs.DISCOVER:
        discover(game, amount)
    elif verb == verbs.DROP_CLUES or verb == verbs.SPEND_CLUES:
        lose_clues(game, amount, verb == verbs.DROP_CLUES)
    elif verb == verbs.MOVE:
        move(game, amount)
    elif verb == verbs.ENCOUNTER:
        draw_further(game, source, amount)
    elif verb == verbs.SUMMON:
        summon(game, source, effect.filter)
    elif verb == verbs.CANCEL:
        _cancel(game, source)
    else:
        _on_enemies(game, effect, amount)


@compiled
def _prevent(game: Game, source: int, verb: int, amount: int) -> None:
    damage = 0 if verb == verbs.PREVENT_HORROR else amount
    stopped = prevent(game, source, damage, 0 if verb == verbs.PREVENT_DAMAGE else amount, amount)
    rest = game.agenda[max(game.task_count - 1, 0)]
    if rest.job == jobs.EFFECT and rest.piece == source:
        rest.amount = stopped
    if stopped:
        announce(game, triggers.CANCELLED, source, 0)


@compiled
def _on_harm(game: Game, source: int, effect: Effect, amount: int) -> None:
    verb, direct = effect.verb, effect.flags & terms.DIRECT != 0
    is_damage = verb == verbs.TAKE_DAMAGE or verb == verbs.HEAL_DAMAGE or verb == verbs.DAMAGE_THIS
    damage, horror = amount * is_damage, amount * (not is_damage)
    if verb == verbs.TAKE_DAMAGE or verb == verbs.TAKE_HORROR:
        deal_harm(game, source, damage, horror, direct)
    elif verb <= verbs.PREVENT:
        _prevent(game, source, verb, amount)
    elif verb == verbs.HEAL_DAMAGE or verb == verbs.HEAL_HORROR:
        heal(game, YOU, damage, horror)
    elif verb == verbs.DAMAGE_THIS or verb == verbs.HORROR_THIS:
        if is_enemy_in_play(game, source):
            hit(game, source, min(damage, 0))
        else:
            harm_card(game, source, damage, horror)
    elif verb == verbs.TRAUMA:
        game.trauma += amount
        log.note(game, log.TRAUMA, source, 0, amount)
    elif verb == verbs.DOOM or verb == verbs.DOOM_THIS:
        before = game.half_rounds_lost
        add_doom(game, NONE if verb == verbs.DOOM else source, amount)
        if is_your_doing(game, source, effect):
            give_help(game, source, partners_rounds(game, (before - game.half_rounds_lost) // 2))
    elif verb == verbs.REMOVE_DOOM:
        for at in range(game.table_size):
            piece = game.table[at]
            fewer = min(amount, game.pieces[piece].doom) * (game.zones[piece] == terms.PLAY)
            if fewer > 0:
                add_doom(game, piece, -fewer)
                amount -= fewer


@compiled
def can_be_brought(game: Game, piece: int, effect: Effect) -> bool:
    is_waiting = game.zones[piece] == terms.BONDED or game.zones[piece] == terms.ASIDE
    return is_waiting and game.pieces[piece].card == effect.card


@compiled
def _bring_bonded(game: Game, source: int, effect: Effect, count: int) -> None:
    for piece in range(game.own_count):
        if count > 0 and can_be_brought(game, piece, effect):
            count -= 1
            if effect.to == terms.HAND:
                log.note(game, log.TOOK, piece, terms.HAND, verbs.BRING)
                reach_hand(game, piece, False)
            else:
                send(game, piece, effect.to, source)


@compiled
def _on_cards(game: Game, source: int, number: int, amount: int) -> None:
    effect = game.effects[number]
    verb = effect.verb
    if verb == verbs.DRAW:
        held = game.sizes[terms.HAND] if effect.flags & terms.UP_TO else 0
        schedule(game, jobs.DRAW_CARDS, NONE, 0, amount - held)
    elif verb == verbs.SEARCH or verb == verbs.LOOK:
        begin_search(game, source, number, amount)
    elif verb == verbs.RECOVER:
        schedule(game, jobs.END_SEARCH, source, number, 0)
        schedule(game, jobs.PICK, source, number, amount)
    elif verb == verbs.PLAY:
        game.last_title = NONE
        schedule(game, jobs.CHOOSE_PLAY, source, number, amount)
    elif verb == verbs.DISCARD:
        lose_cards(game, source, number, amount)
    elif verb == verbs.MILL:
        mill(game, amount, effect.flags & terms.WEAKNESSES != 0)
    elif verb == verbs.RESHUFFLE:
        put_all(game, terms.DISCARD, terms.DECK)
    elif verb == verbs.BRING:
        _bring_bonded(game, source, effect, amount)
    elif verb == verbs.PUT_THIS or verb == verbs.PUT_SUBJECT:
        piece = source if verb == verbs.PUT_THIS else game.subject
        if piece != NONE and is_within_reach(game, piece, effect):
            send(game, piece, effect.to, source)
    elif verb == verbs.SEE_MORE:
        game.more_seen += amount
    elif verb == verbs.TAKE_MORE:
        game.more_taken += amount


@compiled
def _gain(game: Game, source: int, amount: int) -> None:
    keeper = game.opening.diverted_to
    by_card = game.by_card or source != YOU
    if amount > 0 and by_card and keeper != NONE and keeper != source:
        _add_uses(game, keeper, amount, terms.ALL)
    elif amount > 0:
        game.resources += amount
        log.note(game, log.GAINED, source, 0, amount)
        if by_card:
            announce(game, triggers.GAIN, source, amount)


@compiled
def _add_uses(game: Game, piece: int, amount: int, most: int) -> None:
    copy, before = game.pieces[piece], game.pieces[piece].uses
    if amount < 0:
        spend_uses(game, piece, -amount)
    else:
        copy.uses = max(min(copy.uses + amount, most), copy.uses)
    if copy.uses != before:
        log.note(game, log.GOT_USES, piece, 0, copy.uses)


@compiled
def on_picked_asset(game: Game, piece: int, effect: Effect, amount: int) -> None:
    copy, verb = game.pieces[piece], effect.verb
    if verb == verbs.READY or verb == verbs.EXHAUST:
        copy.exhausted = verb == verbs.EXHAUST
        if verb == verbs.READY:
            log.note(game, log.READIED, piece, 0, 0)
    elif verb == verbs.HEAL_ASSET:
        card, (damage, horror) = facts(game, piece), healable(game, piece, effect)
        damage_first = card.health - copy.damage <= card.sanity - copy.horror
        horror = min(horror, max(amount - damage * damage_first, 0))
        heal(game, piece, min(amount - horror, damage), horror)
    else:
        _add_uses(game, piece, -amount if verb == verbs.DRAIN else amount, effect.most)


@compiled
def offer_assets(game: Game, source: int, effect: Effect) -> None:
    for at in range(game.table_size - 1, -1, -1):
        piece = game.table[at]
        if can_be_picked(game, piece, effect) and effect.flags & terms.EACH:
            on_picked_asset(game, piece, effect, amount_of(game, effect, source))
        elif can_be_picked(game, piece, effect):
            offer(game, jobs.PICK_CARD, piece)


@compiled
def picks_an_asset(verb: int) -> bool:
    if verb == verbs.HEAL_ASSET or verb == verbs.RECHARGE:
        return True
    return verbs.DRAIN <= verb <= verbs.EXHAUST


@compiled
def _give_actions(game: Game, source: int, number: int, amount: int) -> None:
    effect = game.effects[number]
    log.note(game, log.GOT_ACTIONS, source, number, amount)
    if effect.flags & terms.NEXT_TURN and game.in_turn:
        game.next_actions += amount
    elif amount > 0 and (effect.only or effect.filter != NONE):
        grant_actions(game, source, amount, effect.only if effect.only else -1, effect.filter)
    else:
        game.actions = max(game.actions + amount, 0)


@compiled
def _on_resources_and_time(game: Game, source: int, number: int, amount: int) -> None:
    effect = game.effects[number]
    verb = effect.verb
    if verb == verbs.GAIN:
        _gain(game, source, amount - (game.resources if effect.flags & terms.UP_TO else 0))
    elif verb == verbs.LOSE:
        left = pay_from_purse(game, amount) if effect.is_cost else amount
        lost = game.resources if amount == terms.ALL else max(min(left, game.resources), 0)
        game.resources, game.pieces[source].spent = game.resources - lost, lost + amount - left
        log.note(game, log.GAINED, source, 0, -lost)
    elif verb == verbs.DISCOUNT:
        game.next_off, game.next_off_filter = game.next_off + amount, effect.filter
    elif verb == verbs.ADD_USES:
        _add_uses(game, source, amount, effect.most)
    elif verb == verbs.RECHARGE_SUBJECT and game.subject != NONE:
        _add_uses(game, game.subject, amount, terms.ALL)
    elif verb == verbs.READY_THIS:
        game.pieces[source].exhausted &= not can_ready(game, source)
    elif verb == verbs.ACTIONS:
        _give_actions(game, source, number, amount)
    elif verb == verbs.END_TURN and game.in_turn:
        log.note(game, log.GOT_ACTIONS, source, number, -game.actions)
        game.actions, game.grant_count = 0, 0
        at = pending(game, jobs.TURN)
        if at != NONE:
            game.agenda[at].job = jobs.NOTHING
    elif verb == verbs.LAST:
        game.pieces[source].lasts, game.may_last = effect.until, True
        listen(game, source)
    elif verb == verbs.HELP:
        give_help(game, source, amount)


@compiled
def apply_effect(game: Game, source: int, number: int, last: int) -> None:
    """The effect of this number now, and those up to `last` once all that it sets off is done."""
    if number + 1 < last:
        schedule(game, jobs.EFFECT, source, number + 1, last)
    if number >= last or not applies(game, game.effects[number], source):
        return
    effect = game.effects[number]
    verb, amount = effect.verb, amount_of(game, effect, source)
    game.test.stale, game.test.is_plain = True, False
    if verb <= verbs.RETEST:
        _begin_test(game, source, effect, amount)
    elif is_modifier(verb):
        if game.test.under_way:
            modify(game.test.own, effect, amount)
    elif picks_an_asset(verb):
        schedule(game, jobs.CHOOSE_CARD, source, number, 1)
    elif verb < verbs.DISCOVER:
        _on_tokens(game, source, effect, amount)
    elif verb < verbs.TAKE_DAMAGE:
        _on_the_scenario(game, source, effect, amount)
    elif verb < verbs.DRAW:
        _on_harm(game, source, effect, amount)
    elif verb < verbs.GAIN:
        _on_cards(game, source, number, amount)
    else:
        _on_resources_and_time(game, source, number, amount)

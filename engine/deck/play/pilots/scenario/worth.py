"""What an effect is worth now. A verb that is not named here is worth what it usually is."""

from ...cards.vocabulary import terms, triggers, verbs
from ...cards.vocabulary.terms import NONE
from ...game import jobs
from ...game.agenda import pending
from ...game.cards import is_within_reach
from ...game.costs import at_stake, can_be_picked, can_lose, healable, in_purse
from ...game.effects import can_be_brought, cancellable, picks_an_asset
from ...game.encounters import last_round
from ...game.locations import journey, useful_steps
from ...game.measures import counted, in_bag, remaining_health
from ...game.offers import can_aim_at
from ...game.partners import burden_of_doom, is_your_doing, partners_rounds, spared_by_cancelling
from ...game.pieces import facts, fits, is_enemy_in_play, is_to_hand
from ...game.searches import can_be_taken, can_go, suits_test
from ...game.state import YOU, Effect, Game
from ...native.records import compiled
from . import prices
from .board import asset_worth, found_worth, know_work
from .mind import EVADE, FIGHT, INVESTIGATE, Mind
from .prices import HELP
from .reactions import is_heard, prompted
from .ripeness import worth_now
from .stock import icons_worth, keep_worth, price_worth, seek
from .work import readiness_worth

USUAL_OF_BEST = 0.6  # the worth of one card of several, beside the best
SHUFFLED_BACK = 0.8  # of a used card's worth in hand
SMALL_HAND, CRAMPED = 3, 0.1  # a limit, and what it costs to lose room for each card below it
PRESSED = 0.5  # more that an action is worth with an enemy engaged
AN_ESCAPE = 0.8  # what it costs to be rid of an enemy that is not worth fighting
NOT_SHED = 0.45  # the chance that a first doom is still on such a card when the agenda advances
ANY_USE = 0.01  # of a card being ready, where no test would gain from it as things stand
RUNS_OUT = 2.2  # cards a round, at which a deck might run out
NEARER = 0.15  # what each draw then adds to the chance that it does


@compiled
def hit_worth(game: Game, mind: Mind, enemy: int, damage: int, threat: float) -> float:
    worth = prices.damage_worth(game, mind, enemy, damage, threat)
    if damage >= remaining_health(game, enemy):
        worth += 0.5 * prompted(game, mind, triggers.DEFEAT, NONE)
    return worth


@compiled
def evade_worth(game: Game, mind: Mind, enemy: int) -> float:
    return prices.evasion_worth(game, mind, enemy) + prompted(game, mind, triggers.EVADE, NONE)


@compiled
def _on_enemy(game: Game, mind: Mind, enemy: int, verb: int, amount: int) -> float:
    threat, health = prices.threat_of(game, mind, enemy), remaining_health(game, enemy)
    if verb == verbs.DEAL or verb == verbs.DEFEAT:
        return hit_worth(game, mind, enemy, amount if verb == verbs.DEAL else health, threat)
    if verb == verbs.DISMISS:
        return min(prices.riddance_worth(game, mind, enemy, 0.5), 0.5 * health + AN_ESCAPE)
    if verb == verbs.AUTO_EVADE:
        return evade_worth(game, mind, enemy)
    if verb == verbs.DISENGAGE:
        return prices.evasion_worth(game, mind, enemy)
    if verb == verbs.ENGAGE and game.zones[enemy] != terms.ENGAGED:
        in_reach = (game.actions - 1) * mind.fight_chance * mind.fight_damage / health
        doom = game.pieces[enemy].doom * prices.doom_cost(game, mind) * min(max(in_reach, 0.0), 1.0)
        if game.zones[enemy] == terms.NEARBY and not facts(game, enemy).keywords & terms.ALOOF:
            return -0.1  # it can be attacked where it stands
        worth = (
            prices.prospect(game, mind, enemy, health, threat) * mind.weights.engage + 0.7 * doom
        )
        if game.actions < 2 and game.in_turn:  # It attacks first, and could be engaged next turn.
            worth = min(worth, mind.action + 0.4 * worth) - prices.attack_cost(game, mind, enemy)
        elif game.actions < 2:
            worth -= threat
        return worth + prompted(game, mind, triggers.ENGAGE, NONE)
    if verb == verbs.EXHAUST_ENEMY:
        return prices.respite_worth(game, mind, enemy)
    if verb == verbs.ENEMY_ATTACKS:
        worth = prompted(game, mind, triggers.ATTACKED, NONE)
        worth += prompted(game, mind, triggers.ATTACK_ENDS, NONE)
        return worth - prices.attack_cost(game, mind, enemy)
    return -0.7 * min(amount, game.pieces[enemy].damage) * (verb == verbs.HEAL_ENEMY)


@compiled
def _on_enemies(game: Game, mind: Mind, effect: Effect, amount: int) -> float:
    total = 0.0
    for at in range(game.enemies.size):
        enemy = game.enemies.pieces[at]
        if (enemy == game.subject or effect.flags & terms.EACH) and can_aim_at(game, effect, enemy):
            total += _on_enemy(game, mind, enemy, effect.verb, amount)
    return total


@compiled
def _harm_coming(game: Game, mind: Mind, less_damage: int, less_horror: int) -> float:
    at = pending(game, jobs.ASSIGN_HARM)
    if at == NONE:
        return 0.0
    task = game.agenda[at]
    damage, horror = max(task.detail - less_damage, 0), max(task.count - less_horror, 0)
    if task.amount:
        return prices.harm_cost(game, mind, damage, horror)
    return prices.soaked_cost(game, mind, damage, horror)


@compiled
def _cancel_worth(game: Game, mind: Mind) -> float:
    at = cancellable(game)
    if at == NONE or pending(game, jobs.PICK) > at:
        return 0.0
    task = game.agenda[at]
    if task.job == jobs.ATTACK:
        return prices.attack_cost(game, mind, task.piece)
    if task.job == jobs.ASSIGN_HARM:
        return _harm_coming(game, mind, 0, 0)
    spared = spared_by_cancelling(game, task.piece)
    return mind.profiles[game.pieces[task.piece].card].dread + HELP * spared


@compiled
def _actions_after(game: Game) -> int:
    """In this turn, once the move in hand is paid for. During a move it has been already."""
    return game.actions - (game.asking.job == jobs.TURN)


@compiled
def _time_to_use(game: Game, steps: int) -> float:
    """A move is worth nothing unless an action is left once the journey is made."""
    actions = 3 * (last_round(game) - game.round) + _actions_after(game)
    return min(max(actions - max(journey(game) - game.steps - steps, 0), 0), 1)


@compiled
def steps_worth(game: Game, mind: Mind, steps: int) -> float:
    later = 0.8 * mind.fade if game.clues_here else _time_to_use(game, steps)
    each = mind.action * mind.weights.move
    each += mind.weights.presence * mind.free_clues * mind.fade * (not game.clues_here)
    return useful_steps(game, steps) * each * later


@compiled
def _on_the_scenario(game: Game, mind: Mind, effect: Effect, amount: int) -> float:
    verb, test = effect.verb, game.test
    if verb == verbs.DISCOVER:
        coming = test.under_way and test.kind & terms.INVESTIGATING != 0 and test.passed
        coming = coming and pending(game, jobs.APPLY) != NONE
        return max(min(amount, game.clues_here - coming), 0) * mind.clue
    if verb == verbs.DROP_CLUES or verb == verbs.SPEND_CLUES:
        return -float(min(amount, game.clues))
    if verb == verbs.MOVE:
        return steps_worth(game, mind, amount)
    if verb == verbs.CANCEL:
        return _cancel_worth(game, mind)
    return _on_enemies(game, mind, effect, amount)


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
def _on_harm(game: Game, mind: Mind, source: int, effect: Effect, amount: int) -> float:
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
        left = _harm_coming(game, mind, 0 if verb == verbs.PREVENT_HORROR else amount, 0)
        if verb != verbs.PREVENT_DAMAGE:
            left = min(left, _harm_coming(game, mind, 0, amount))
        return _harm_coming(game, mind, 0, 0) - left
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


@compiled
def play_worth(game: Game, mind: Mind, piece: int, price: int) -> float:
    """Of putting a card from hand into play, or playing it as it is usually played."""
    card = facts(game, piece)
    worth = price_worth(game, mind, piece, price) - icons_worth(game, mind, piece)
    profile = mind.profiles[game.pieces[piece].card]
    if card.type != terms.ASSET:
        return worth + 0.5 * profile.played
    worth -= prices.thrift_cost(mind, profile, game.resources - price)
    return worth + worth_now(game, mind, piece) - profile.held * min(mind.rounds_left, 6.0)


@compiled
def lending_worth(game: Game, mind: Mind, piece: int) -> float:
    """To be added to `play_worth`, for an asset that is in play only for a turn or a round."""
    staying = asset_worth(game, mind, piece) - mind.profiles[game.pieces[piece].card].on_entering
    return icons_worth(game, mind, piece) - max(staying, 0.0) * (1 - 1 / (mind.rounds_left + 1))


@compiled
def loss_worth(game: Game, mind: Mind, piece: int, to: int) -> float:
    """Of one of your cards going there from hand or from play."""
    if game.zones[piece] != terms.PLAY:
        kept = keep_worth(game, mind, piece) if game.zones[piece] == terms.HAND else 0.1
        crowded = game.sizes[terms.HAND] > game.hand_limit
        return kept * (-1.0 if to != terms.ATTACHED else 0.3 if crowded else -0.8)
    worth = own_doom_worth(game, mind, -game.pieces[piece].doom) - asset_worth(game, mind, piece)
    return worth + mind.weights.card * mind.fade * (to == terms.HAND) * 0.5


@compiled
def _room_for(game: Game, mind: Mind, count: int) -> float:
    """What so many more cards in hand come to. Those that upkeep would push out count half."""
    over = min(max(game.sizes[terms.HAND] + count + 1 - game.hand_limit, 0), count)
    return (count - 0.5 * over) * mind.hand_fade


@compiled
def _can_play(game: Game, piece: int, price: int, off: int) -> bool:
    """An event needs its moment too."""
    is_asset = facts(game, piece).type == terms.ASSET
    return price <= game.resources and (is_asset or can_go(game, piece, terms.PLAY, off))


@compiled
def _best_of(game: Game, mind: Mind, source: int, effect: Effect, count: int) -> float:
    """For an effect that takes, plays or gives up several cards, of which the best is known."""
    best, found = -99.0, 0
    off = counted(game, effect.off, effect.off_count, source)
    is_gained = effect.to <= terms.COMMITTED or effect.to == terms.DRAWN
    is_one_more = game.zones[source] == terms.PLAY
    room = _room_for(game, mind, 1) / max(mind.fade, 0.01) if is_one_more else 1.0
    is_on_table = effect.verb == verbs.PLAY or 0 <= effect.source < terms.DISCARD
    for at in range(game.table_size if is_on_table else game.piece_count):
        piece = game.table[at] if is_on_table else at
        worth, price = -99.0, max(facts(game, piece).cost - off, 0)
        if effect.verb == verbs.DISCARD:
            if piece != source and can_lose(game, game.zones, piece, effect, source):
                worth = loss_worth(game, mind, piece, effect.to)
        elif effect.verb == verbs.PLAY:
            if piece != source and is_to_hand(game, piece) and fits(game, piece, effect.filter):
                if facts(game, piece).cost != NONE and _can_play(game, piece, price, off):
                    worth = play_worth(game, mind, piece, price)
                    worth += lending_worth(game, mind, piece) if effect.until else 0.0
        elif piece != source and can_be_taken(game, piece, effect, source):
            if effect.to == terms.COMMITTED and not suits_test(game, piece):
                continue
            if effect.to != terms.PLAY:
                worth = keep_worth(game, mind, piece) * is_gained * room + 0.02
            elif _can_play(game, piece, price, off):
                worth = play_worth(game, mind, piece, price)
        best, found = (
            max(best, worth),
            found + (worth > 0 or effect.verb != verbs.PLAY) * (worth > -99),
        )
    count = min(count, found - effect.spare)
    if count <= 0:
        return 0.0
    if effect.verb == verbs.PLAY:
        return best + (count - 1) * (mind.action + min(off, 3) * mind.weights.needed)
    if effect.verb == verbs.RECOVER:
        is_chosen = found == 1 or not effect.flags & terms.RANDOM
        worth = best * (USUAL_OF_BEST * (count - 1) + (1.0 if is_chosen else USUAL_OF_BEST))
        cramps = mind.profiles[game.pieces[source].card].holds_hand
        return worth - cramps * CRAMPED * mind.fade * max(SMALL_HAND - game.hand_limit, 0)
    usual = -mind.weights.card * mind.fade
    total = (min(usual, best) if effect.flags & terms.RANDOM else best) + (count - 1) * usual
    return max(total, 0.0) if effect.flags & terms.OPTIONAL else total


@compiled
def _moving_worth(game: Game, mind: Mind, piece: int, to: int, is_paid_for: bool) -> float:
    """An event that is being played `is_paid_for`: its leaving the hand is counted already."""
    zone = game.zones[piece]
    if is_enemy_in_play(game, piece):
        return prices.riddance_worth(game, mind, piece, 0.0)
    if to == terms.PLAY:
        return 0.0 if zone == terms.PLAY else worth_now(game, mind, piece)
    if zone == terms.PLAY or (zone == terms.HAND and (to == terms.ATTACHED or not is_paid_for)):
        return loss_worth(game, mind, piece, to)
    if to == terms.DECK and piece < game.own_count and not facts(game, piece).weakness:
        return SHUFFLED_BACK * keep_worth(game, mind, piece)
    if to != terms.HAND and to != terms.DRAWN:
        return 0.0
    return keep_worth(game, mind, piece) if zone == terms.DISCARD else mind.weights.card * mind.fade


@compiled
def draw_worth(game: Game, mind: Mind, count: int) -> float:
    worth = mind.card * _room_for(game, mind, count)
    if is_heard(game, triggers.RESHUFFLE) and game.deck_size < RUNS_OUT * mind.rounds_left + 2:
        worth += count * NEARER * min(prompted(game, mind, triggers.RESHUFFLE, NONE), 0.0)
    return worth - (prices.harm_cost(game, mind, 0, 1) if count > game.deck_size else 0.0)


@compiled
def _on_cards(game: Game, mind: Mind, source: int, number: int, amount: int) -> float:
    effect = game.effects[number]
    verb = effect.verb
    if verb == verbs.DRAW:
        held = game.sizes[terms.HAND] * (effect.flags & terms.UP_TO != 0)
        return draw_worth(game, mind, max(amount - held, 0))
    if verb == verbs.PUT_THIS:
        is_used_up = game.zones[source] == terms.PLAY and not facts(game, source).weakness
        share = mind.weights.parting if is_used_up else 1.0
        return share * _moving_worth(game, mind, source, effect.to, mind.effects[number].of_play)
    if verb == verbs.PUT_SUBJECT:
        if game.subject == NONE or not is_within_reach(game, game.subject, effect):
            return 0.0
        return _moving_worth(game, mind, game.subject, effect.to, False)
    return _best_of(game, mind, source, effect, amount)


@compiled
def pick_worth(game: Game, mind: Mind, piece: int, effect: Effect, amount: int) -> float:
    """Of an effect on one of your assets."""
    profile, copy, verb = mind.profiles[game.pieces[piece].card], game.pieces[piece], effect.verb
    if verb == verbs.HEAL_ASSET:
        damage, horror = healable(game, piece, effect)
        return min(amount, damage + horror) * mind.weights.soak * mind.fade
    if verb == verbs.READY or verb == verbs.EXHAUST:
        worth = max(profile.a_round, profile.a_use)
        if verb == verbs.EXHAUST or game.asking.job != jobs.TURN:  # else see foresight.py
            know_work(game, mind, profile.touches)
            worth += 1.5 * readiness_worth(game, mind, profile) + ANY_USE
        worth *= game.actions > 0 and profile.exhausts
        return worth if verb == verbs.READY else -worth
    lack = 3.5 if verb == verbs.DRAIN else 3.0 / (1.5 + copy.uses)
    sign = -min(amount, copy.uses) if verb == verbs.DRAIN else amount
    return sign * profile.use_price * lack * mind.fade


@compiled
def use_cost(game: Game, mind: Mind, piece: int, uses: int) -> float:
    """Uses that will be left over, or refilled, cost little."""
    profile, held = mind.profiles[game.pieces[piece].card], game.pieces[piece].uses
    price = profile.use_price
    if price > 0:
        scarce = min(0.7 * mind.rounds_left / max(held, 1), 1.0)
        price *= 0.1 if facts(game, piece).refill else scarce * mind.weights.use
    return price * min(uses, held)


@compiled
def _use_of_activating(game: Game, mind: Mind, wanted: int) -> float:
    """In actions: of one that can go only to such a card's ability."""
    at_hand = (1 << FIGHT | 1 << EVADE) if game.sizes[terms.ENGAGED] else 0
    at_hand |= (1 << INVESTIGATE) * (game.clues_here > 0 and not at_hand)
    best = 0.0
    for at in range(mind.board_size):
        profile = mind.profiles[game.pieces[mind.board[at]].card]
        if fits(game, mind.board[at], wanted):
            best = max(best, 1.1 if profile.jobs & at_hand else 0.5 * profile.has_chore)
    return best


@compiled
def _actions_worth(game: Game, mind: Mind, effect: Effect, amount: int) -> float:
    if amount < 0 and game.in_turn and not effect.flags & terms.NEXT_TURN:
        action = mind.action + PRESSED * (game.sizes[terms.ENGAGED] > 0)
        return max(amount, -max(_actions_after(game), 0)) * action
    fights, clues = terms.FIGHTING | terms.EVADING, terms.INVESTIGATING
    has_clues = game.clues_here > 0 or journey(game) - game.steps <= 1  # or will, after a move
    useful = (fights if game.sizes[terms.ENGAGED] else 0) | (clues if has_clues else 0)
    useful |= (0 if game.clues_here else terms.MOVING) | terms.PLAYING
    useful |= terms.DRAWING | terms.GAINING
    if effect.only & terms.ACTIVATING and not effect.only & useful:
        return (
            (1 + 0.4 * (amount - 1)) * mind.action * _use_of_activating(game, mind, effect.filter)
        )
    return amount * mind.action * (1.1 if effect.only == 0 else 0.9 * (effect.only & useful != 0))


@compiled
def _on_resources_and_time(
    game: Game, mind: Mind, source: int, effect: Effect, amount: int
) -> float:
    verb = effect.verb
    if verb == verbs.GAIN:
        gain = max(amount - game.resources * (effect.flags & terms.UP_TO != 0), 0)
        return prices.change_in_resources(game, mind, gain)
    if verb == verbs.LOSE:
        return prices.change_in_resources(
            game, mind, min(in_purse(game) * effect.is_cost - amount, 0)
        )
    if verb == verbs.ADD_USES and amount < 0:
        return -use_cost(game, mind, source, -amount)
    if verb == verbs.ADD_USES:
        room = max(effect.most - game.pieces[source].uses, 0)
        return min(amount, room) * mind.profiles[game.pieces[source].card].use_price * mind.fade
    if verb == verbs.ACTIONS:
        return _actions_worth(game, mind, effect, amount)
    if verb == verbs.END_TURN:
        return _actions_worth(game, mind, effect, -9) * game.in_turn
    return HELP * amount * (game.world.players > 1)


@compiled
def _set_aside(game: Game, effect: Effect) -> int:
    count = 0
    for piece in range(game.own_count):
        count += can_be_brought(game, piece, effect)
    return count


@compiled
def _bare_worth(game: Game, mind: Mind, source: int, number: int, amount: int) -> float:
    effect, view = game.effects[number], mind.effects[number]
    verb = effect.verb
    if not view.looks:
        amount = min(amount, in_bag(game, effect.tokens)) if view.takes_tokens else amount
        amount = min(amount, _set_aside(game, effect)) if verb == verbs.BRING else amount
        worth = (view.fixed + view.unit * amount) * (mind.fade if view.fades else 1.0)
        worth += view.a_round * mind.rounds_left
        profile = mind.profiles[game.pieces[source].card]
        if view.finds and game.zones[source] == terms.HAND:
            seek(game, mind, profile)
        return worth * max(found_worth(mind, profile), 0.05) if view.finds else worth
    if picks_an_asset(verb):
        best, total = -99.0, 0.0
        for at in range(game.table_size):
            if can_be_picked(game, game.table[at], effect):
                worth = pick_worth(game, mind, game.table[at], effect, amount)
                best, total = max(best, worth), total + worth
        return total if effect.flags & terms.EACH or best == -99.0 else best
    if verb < verbs.TAKE_DAMAGE:
        return _on_the_scenario(game, mind, effect, amount)
    if verb < verbs.DRAW:
        return _on_harm(game, mind, source, effect, amount)
    if verb < verbs.GAIN:
        return _on_cards(game, mind, source, number, amount)
    return _on_resources_and_time(game, mind, source, effect, amount)


@compiled
def effect_worth(game: Game, mind: Mind, source: int, number: int, amount: int) -> float:
    worth, view = _bare_worth(game, mind, source, number, amount), mind.effects[number]
    if view.draws and game.in_turn:
        worth += prompted(game, mind, triggers.DRAW, NONE)
    elif view.cancels and worth > 0 and is_heard(game, triggers.CANCELLED):
        worth += prompted(game, mind, triggers.CANCELLED, source)
    return worth

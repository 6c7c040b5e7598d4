"""What the cards in hand and in the deck are worth, and with them a resource and a draw."""

from ...cards.vocabulary import terms
from ...cards.vocabulary.terms import NONE
from ...game.bits import nibble
from ...game.encounters import last_round
from ...game.pieces import enemies_in_play, facts, fits, is_to_hand
from ...game.state import Game
from ...native.records import compiled
from .board import MOVES_A_LOCATION, asset_worth, crowded_slot, more_found, survey
from .mind import EVADE, EVERY_ASPECT, FIGHT, FRESH, SHARED, Mind, Profile
from .prices import hand_fade, paying, thrift_cost
from .reactions import may_hold

BETTER = 1.2  # times, for a card to be worth another's slot
ARMED = 1.5  # times as much as a rival for its slot, that a weapon takes from a card which evades
OTHER_JOB = 0.4  # likewise, for a rival for its slot that makes another kind of test
WORTH_RIDDING = 4  # rounds must be left, to save up for a weakness
MORE_FODDER = 0.35  # of what discarding a card pays for, that a draw is worth beyond its card
EITHER_USE = 0.3  # of the lesser of committing and discarding a card, for having the choice
AT_LAST, NOT_YET = 1.5, 0.25  # times its usual worth, for a card to commit only near defeat
CROWDED = 1.5  # how soon the dear cards in a deck begin to wait for the same resources
ROUNDS_TO_SAVE = 2.0  # for each missing resource, in which the cards that want none are idle


@compiled
def _surplus(game: Game, mind: Mind, piece: int) -> float:
    card, profile = facts(game, piece), mind.profiles[game.pieces[piece].card]
    cost = card.cost * mind.weights.reserve * mind.fade
    if card.type != terms.ASSET and not profile.stays:
        played = profile.played + more_found(mind, profile, profile.finding)
        return played * min(mind.rounds_left / 3, 1.0) - cost
    worth = asset_worth(game, mind, piece) * profile.is_playable
    worth -= thrift_cost(mind, profile, game.resources - card.cost)
    return worth - cost - mind.action * (not card.fast)


@compiled
def icons_worth(game: Game, mind: Mind, piece: int) -> float:
    """Of a card that is never played: it is committed, or discarded to pay for an ability."""
    profile = mind.profiles[game.pieces[piece].card]
    icons, fodder = profile.icons * mind.weights.icons, mind.fodder * mind.weights.fodder
    if profile.last_term:
        icons *= (
            AT_LAST if may_hold(game, profile.first_term, profile.last_term, piece) else NOT_YET
        )
    return (max(icons, fodder) + EITHER_USE * min(icons, fodder)) * mind.hand_fade


@compiled
def surplus(game: Game, mind: Mind, piece: int) -> float:
    """What a card is worth played, less its action and its cost."""
    card = facts(game, piece)
    if card.cost == NONE or card.cost > game.resources + 3 + 0.5 * mind.rounds_left:
        return 0.0
    profile = mind.profiles[game.pieces[piece].card]
    if profile.surplus_stamp != mind.price_stamp:
        profile.surplus_stamp, profile.surplus = mind.price_stamp, _surplus(game, mind, piece)
    return profile.surplus


@compiled
def _keep_worth(game: Game, mind: Mind, piece: int) -> float:
    profile, weights = mind.profiles[game.pieces[piece].card], mind.weights
    if profile.unplayed < 0:
        return profile.unplayed
    share = weights.event if profile.has_a_moment else weights.ready_event
    share = share if profile.rescue == NONE else weights.rescue
    share = weights.hold if facts(game, piece).type == terms.ASSET else share
    share *= 0.3 if game.opening.discards_hand and game.round else 1.0
    worth = max(icons_worth(game, mind, piece), surplus(game, mind, piece) * share)
    return worth + profile.held * min(mind.rounds_left, 6.0)


@compiled
def keep_worth(game: Game, mind: Mind, piece: int) -> float:
    """Of having a card in hand. It can always be committed, so it is never worth less than that."""
    if mind.keep_stamps[piece] != mind.keep_stamp:
        mind.keep_stamps[piece], mind.keeps[piece] = mind.keep_stamp, _keep_worth(game, mind, piece)
    return mind.keeps[piece]


@compiled
def _burden(game: Game, mind: Mind, piece: int) -> float:
    """A round, of a weakness that stays in hand until it is paid for, if that is worth doing."""
    profile = mind.profiles[game.pieces[piece].card]
    return -profile.held * (profile.is_playable and mind.rounds_left > WORTH_RIDDING)


@compiled
def _need(game: Game, mind: Mind, piece: int) -> float:
    """The resources that a card in hand is waiting for."""
    card = facts(game, piece)
    if card.cost <= 0 or not is_to_hand(game, piece):
        return 0.0
    if _burden(game, mind, piece):
        return float(card.cost)
    saving = mind.thrift * max(card.cost - game.resources, 0) * ROUNDS_TO_SAVE
    if surplus(game, mind, piece) <= icons_worth(game, mind, piece) + saving:
        return 0.0
    return card.cost * (1.0 if card.type == terms.ASSET else mind.weights.event_need)


@compiled
def _delay_cost(game: Game, mind: Mind, piece: int) -> float:
    """Of a round's wait, for a card that needs resources."""
    if facts(game, piece).type != terms.ASSET or facts(game, piece).weakness:
        return _burden(game, mind, piece)
    return surplus(game, mind, piece) / max(mind.rounds_left, 3.0)


@compiled
def price_worth(game: Game, mind: Mind, piece: int, price: int) -> float:
    """Of paying for a card, which then waits for nothing more."""
    if price == 0:
        return 0.0
    need = _need(game, mind, piece)
    waiting = mind.waiting - (_delay_cost(game, mind, piece) if need else 0.0)
    return paying(game, mind, -price, max(mind.needed - need, 0.0), max(waiting, 0.0))


@compiled
def _is_in_its_stead(game: Game, mind: Mind, other: int, piece: int) -> bool:
    one, two = game.pieces[other].card, game.pieces[piece].card
    jobs = mind.profiles[one].jobs
    is_alike = one == two or (jobs != 0 and jobs == mind.profiles[two].jobs)
    return is_alike and _need(game, mind, other) > 0


@compiled
def _price_the_hand(game: Game, mind: Mind) -> None:
    """An asset waits for nothing while another copy, or another for its job, is waiting in hand."""
    mind.needed, mind.waiting = 0.0, 0.0
    for at in range(game.table_size):
        piece = game.table[at]
        is_dear = game.zones[piece] != terms.PLAY and facts(game, piece).cost > 0
        need = _need(game, mind, piece) if is_dear else 0.0
        for before in range(at if need and facts(game, piece).type == terms.ASSET else 0):
            if _is_in_its_stead(game, mind, game.table[before], piece):
                need = 0.0
                break
        if need:
            mind.needed += need
            mind.waiting += _delay_cost(game, mind, piece)


@compiled
def seek(game: Game, mind: Mind, profile: Profile) -> None:
    """Price what it finds, in usual cards: between the mean and the best of those in the deck.

    An asset is worth less while one that is like it waits in hand.
    """
    if profile.seeks == NONE or profile.found_stamp == mind.keep_stamp:
        return
    total, best, count, held = 0.0, 0.0, 0, 0.0
    for piece in range(game.own_count):
        zone, card = game.zones[piece], facts(game, piece)
        is_to_come = (zone == terms.DECK or zone == terms.HAND) and not card.weakness
        if is_to_come and fits(game, piece, profile.seeks):
            if zone == terms.DECK:
                worth = keep_worth(game, mind, piece)
                total, best, count = total + worth, max(best, worth), count + 1
            elif card.type == terms.ASSET:
                held = max(held, keep_worth(game, mind, piece))
    usual = 0.8 * total / max(count, 1) + 0.2 * best
    usual = max(usual - mind.weights.alike * held, 0.4 * usual)
    profile.found = usual / max(mind.fade, 0.2) / mind.weights.sought
    profile.found_stamp = mind.keep_stamp


@compiled
def _forget_last_game(game: Game, mind: Mind) -> None:
    mind.serial, mind.card, mind.card_stamp = game.serial, mind.weights.card, NONE
    mind.outgoings = 1.0
    mind.reserve, mind.shift, mind.can_rescue = mind.weights.reserve, EVERY_ASPECT, False
    for at in range(mind.board_size):
        mind.surveyed[mind.board[at]] = 0
    for piece in range(game.own_count):
        profile = mind.profiles[game.pieces[piece].card]
        profile.found, profile.tenure = 1.0, 1.0


@compiled
def contests_slot(game: Game, mind: Mind, piece: int, rival: int) -> bool:
    slot = crowded_slot(game, mind, piece, rival, 0)
    needs, rival_needs = facts(game, piece).slots, facts(game, rival).slots
    return slot != NONE and nibble(needs, slot) > 0 and nibble(rival_needs, slot) > 0


@compiled
def _is_to_come(game: Game, piece: int) -> bool:
    zone = game.zones[piece]
    return (zone == terms.DECK or zone == terms.HAND) and facts(game, piece).slots != 0


@compiled
def _weigh_rivals(game: Game, mind: Mind) -> None:
    """An asset is worth less while a better one for its slot, or its job, is still to come."""
    count = 0
    for piece in range(game.own_count):
        if _is_to_come(game, piece) and not facts(game, piece).weakness:
            asset_worth(game, mind, piece)
            mind.coming[count], count = piece, count + 1
    for at in range(count):
        piece, rate = mind.coming[at], 0.0
        if at and game.pieces[mind.coming[at - 1]].card == game.pieces[piece].card:
            continue
        profile = mind.profiles[game.pieces[piece].card]
        evades = (profile.jobs if profile.jobs else profile.touches) == 1 << EVADE
        for other in range(count if profile.entering > 0 else 0):
            rival = mind.coming[other]
            its = mind.profiles[game.pieces[rival].card]
            share = mind.weights.overlap * (its.jobs & profile.jobs != 0)
            share += ARMED * (evades and its.jobs & 1 << FIGHT != 0)
            shared = share > 0 or its.slot_kinds & profile.slot_kinds != 0
            if shared and its.entering > BETTER * profile.entering:
                is_other_job = profile.jobs != 0 and its.jobs != 0 and share == 0
                slot = OTHER_JOB if is_other_job else 1.0
                share = max(share, slot * contests_slot(game, mind, piece, rival))
                rate += share * (0.4 if game.zones[rival] == terms.HAND else 1.5 / game.deck_size)
        profile.tenure = 1 / (1 + mind.weights.rivalry * rate * mind.rounds_left)


@compiled
def _price_a_draw(game: Game, mind: Mind) -> None:
    """By which cards are left in the deck, and not by their order."""
    total, awaited, sight, costs = 0.0, 0.0, mind.weights.deck_sight, 0.0
    for piece in range(game.own_count):
        if game.zones[piece] == terms.DECK:
            is_weakness = facts(game, piece).weakness
            cost = facts(game, piece).cost
            if cost > 0 and not is_weakness:
                gain = surplus(game, mind, piece) - icons_worth(game, mind, piece)
                costs += cost * (gain > 0)
                if cost > 1 and facts(game, piece).type == terms.EVENT:
                    awaited += max(mind.weights.event_sight * gain, 0.0) * cost
                elif cost > 1:
                    awaited += max(_delay_cost(game, mind, piece), 0.0) * cost
            total += (
                -mind.weights.weakness * mind.fade if is_weakness else keep_worth(game, mind, piece)
            )
    awaited *= mind.weights.foresight / max(game.deck_size, 1)
    mind.reserve = mind.weights.reserve + awaited / (1 + CROWDED * awaited)
    mind.outgoings = costs / max(game.deck_size, 1)
    usual = total / max(game.deck_size, 1) / max(mind.fade, 0.2)
    mind.card = mind.weights.card + sight * (usual - mind.weights.card) + MORE_FODDER * mind.fodder
    mind.shift |= SHARED
    for piece in range(game.own_count):
        if game.zones[piece] != terms.DISCARD:
            seek(game, mind, mind.profiles[game.pieces[piece].card])


@compiled
def take_stock(game: Game, mind: Mind) -> None:
    """Bring the prices up to date. The board's are worked out only when it has changed."""
    weights = mind.weights
    if mind.serial != game.serial:
        _forget_last_game(game, mind)
    left = last_round(game) - max(game.round, 1)
    part = min(game.actions, 3) / 3 if game.in_turn else 1.0 if game.phase == 0 else 0.0
    now = (game.serial * 32 + game.round) * 4
    if left <= 0 and game.in_turn:  # an asset has only the actions after the one that plays it
        now, part = now + min(game.actions, 3), min(max(game.actions - 1, 0), 3) / 3
    enemies = enemies_in_play(game)
    stamp = (game.serial * 4096 + game.changes) * 256 + enemies
    is_stale = stamp != mind.board_stamp
    if is_stale or now != mind.round_stamp:
        mind.price_stamp += 1
        mind.rounds_left, mind.round_stamp, mind.hand_stamp = max(left + part, 0.02), now, NONE
        mind.fade = min(mind.rounds_left / weights.fade, 1.0)
        is_stale = is_stale or enemies > 0 or mind.rounds_left < FRESH * mind.board_rounds
    if is_stale:
        mind.board_stamp, mind.epoch = stamp, mind.epoch + 1
        survey(game, mind)
        clues = mind.outlook.clues
        pace = clues / (clues / mind.clue_rate + MOVES_A_LOCATION)
        mind.action = max(pace * weights.action_scale, weights.least_action)
        mind.clue = 1 - weights.moves_charged * mind.fade * MOVES_A_LOCATION * pace / clues
    if left <= 0:
        mind.fade = min(part / weights.fade, 1.0)
    stamp = mind.epoch * 4096 + game.hand_changes
    if stamp != mind.hand_stamp:
        mind.hand_stamp, mind.hand_fade = stamp, hand_fade(game, mind)
        mind.keep_stamp += 1
        _price_the_hand(game, mind)
    age = game.round - mind.card_stamp
    is_due = age > 7 or (age > 4 and mind.card_board != game.sizes[terms.PLAY])
    if mind.card_stamp == NONE or (is_due and left > 4):
        mind.card_stamp, mind.card_board = game.round, game.sizes[terms.PLAY]
        _weigh_rivals(game, mind)
        mind.price_stamp, mind.keep_stamp = mind.price_stamp + 1, mind.keep_stamp + 1
        _price_a_draw(game, mind)
        mind.price_stamp, mind.keep_stamp = mind.price_stamp + 1, mind.keep_stamp + 1

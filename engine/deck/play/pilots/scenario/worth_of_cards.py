"""What it is worth now to play, draw, take back or give up a card."""

from ...cards.vocabulary import terms, triggers, verbs
from ...cards.vocabulary.terms import NONE
from ...game.cards import is_within_reach
from ...game.costs import can_lose
from ...game.measures import counted
from ...game.pieces import facts, fits, is_enemy_in_play, is_to_hand
from ...game.searches import can_be_taken, can_go, suits_test
from ...game.state import Effect, Game
from ...native.records import compiled
from . import prices
from .board import asset_worth
from .mind import Mind
from .reactions import is_heard, prompted
from .ripeness import worth_now
from .stock import icons_worth, keep_worth, price_worth
from .worth_of_harm import own_doom_worth

USUAL_OF_BEST = 0.6  # the worth of one card of several, beside the best
SHUFFLED_BACK = 0.8  # of a used card's worth in hand
SMALL_HAND, CRAMPED = 3, 0.1  # a limit, and what it costs to lose room for each card below it
RUNS_OUT = 2.2  # cards a round, at which a deck might run out
NEARER = 0.15  # what each draw then adds to the chance that it does
MOST_FOUND = 3  # by a search that takes all that fit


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
        is_stored = game.round == 0 and game.sizes[terms.HAND] > game.hand_limit
        return kept * (-1.0 if to != terms.ATTACHED else 0.3 if is_stored else -0.8)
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
def _nearer_the_end(game: Game, mind: Mind) -> float:
    """What it costs to take a card from the deck, while one in play waits for it to run out."""
    if is_heard(game, triggers.RESHUFFLE) and game.deck_size < RUNS_OUT * mind.rounds_left + 2:
        return -NEARER * min(prompted(game, mind, triggers.RESHUFFLE, NONE), 0.0)
    return 0.0


@compiled
def search_worth(game: Game, mind: Mind, effect: Effect, usual: float) -> float:
    """`usual` is for a deck with cards to spare."""
    count = min(effect.take, MOST_FOUND)
    found = min(count, game.deck_size)
    return usual * found / max(count, 1) - found * _nearer_the_end(game, mind)


@compiled
def draw_worth(game: Game, mind: Mind, count: int) -> float:
    worth = mind.card * _room_for(game, mind, count) - count * _nearer_the_end(game, mind)
    return worth - (prices.harm_cost(game, mind, 0, 1) if count > game.deck_size else 0.0)


@compiled
def on_cards(game: Game, mind: Mind, source: int, number: int, amount: int) -> float:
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

"""What an effect is worth now. A verb that is not named here is worth what it usually is."""

from ...cards.vocabulary import terms, triggers, verbs
from ...cards.vocabulary.terms import NONE
from ...game import jobs
from ...game.costs import can_be_picked, healable, in_purse
from ...game.effects import can_be_brought, picks_an_asset
from ...game.encounters import last_round
from ...game.locations import journey
from ...game.measures import in_bag
from ...game.pieces import facts, fits
from ...game.state import Effect, Game
from ...native.records import compiled
from . import prices
from .board import found_worth, know_work
from .mind import EVADE, FIGHT, INVESTIGATE, Mind
from .prices import HELP
from .reactions import is_heard, prompted
from .stock import seek
from .work import readiness_worth
from .worth_of_cards import on_cards, search_worth
from .worth_of_harm import on_harm
from .worth_of_progress import actions_after, on_the_scenario

PRESSED = 0.5  # more that an action is worth with an enemy engaged
ANY_USE = 0.01  # of a card being ready, where no test would gain from it as things stand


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
        return max(amount, -max(actions_after(game), 0)) * action
    if effect.flags & terms.NEXT_TURN and game.in_turn and not effect.only:
        return amount * mind.action * (game.round < last_round(game))
    fights, clues = terms.FIGHTING | terms.EVADING, terms.INVESTIGATING
    has_clues = game.clues_here > 0 or journey(game) - game.steps <= 1  # or will, after a move
    useful = (fights if game.sizes[terms.ENGAGED] else 0) | (clues if has_clues else 0)
    useful |= terms.FIGHTING * (game.sizes[terms.NEARBY] > 0 and game.in_turn)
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
        if view.finds:
            return search_worth(game, mind, effect, worth * max(found_worth(mind, profile), 0.05))
        return worth
    if picks_an_asset(verb):
        best, total = -99.0, 0.0
        for at in range(game.table_size):
            if can_be_picked(game, game.table[at], effect):
                worth = pick_worth(game, mind, game.table[at], effect, amount)
                best, total = max(best, worth), total + worth
        return total if effect.flags & terms.EACH or best == -99.0 else best
    if verb < verbs.TAKE_DAMAGE:
        return on_the_scenario(game, mind, effect, amount)
    if verb < verbs.DRAW:
        return on_harm(game, mind, source, effect, amount)
    if verb < verbs.GAIN:
        return on_cards(game, mind, source, number, amount)
    return _on_resources_and_time(game, mind, source, effect, amount)


@compiled
def effect_worth(game: Game, mind: Mind, source: int, number: int, amount: int) -> float:
    worth, view = _bare_worth(game, mind, source, number, amount), mind.effects[number]
    if view.draws and game.in_turn:
        worth += prompted(game, mind, triggers.DRAW, NONE)
    elif view.cancels and worth > 0 and is_heard(game, triggers.CANCELLED):
        worth += prompted(game, mind, triggers.CANCELLED, source)
    return worth

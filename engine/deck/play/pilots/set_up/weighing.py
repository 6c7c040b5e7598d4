"""What a real choice is worth: its sure part is imagined, and the plan values what follows."""

from ...cards.vocabulary import quantities, terms, verbs
from ...cards.vocabulary.terms import NONE
from ...game import jobs
from ...game.bits import nonzero
from ...game.constants import applies
from ...game.costs import can_lose
from ...game.measures import amount_of, counted
from ...game.pieces import facts, fits, is_to_hand
from ...game.slots import can_make_way, is_barred, overfull_slot
from ...game.state import BASIC_DRAW, Ability, Effect, Game, LegalMove
from ...native.records import compiled
from .goal import groups_of, needs_beyond_play
from .memo import value_of
from .moves import FOR_A_TOOL, FOR_AN_ACTION, ending
from .plan import BASIC_ACTIONS, PilotPlan
from .position import (
    ACTIONS_LEFT,
    BANKED,
    DRAWS,
    MOST_USES,
    ONE_USE,
    RESOURCES,
    SPENT,
    STATE_BITS,
    STATE_MASK,
    TOOL_SHIFT,
    Position,
    at,
    diverted,
    fetching,
    part,
    paying,
    plus,
    with_tool,
    without_tool,
)
from .view import imagine_paying, tool_state_of, view


@compiled
def appeal(game: Game, plan: PilotPlan, piece: int) -> int:
    """A card for a part of the goal that is already in play is hardly better than a blank."""
    groups = groups_of(game, plan.goal, piece)
    if groups and game.zones[piece] != terms.PLAY:
        if not groups & nonzero(needs_beyond_play(game, plan.goal)):
            return 1
    return plan.roles[game.pieces[piece].card].appeal


@compiled
def _zone_of(way: int) -> int:
    if way == terms.DECK_TOP or way == terms.DECK_BOTTOM:
        return terms.DECK
    return terms.HAND if way == terms.DRAWN else way


@compiled
def _imagine_played(game: Game, plan: PilotPlan, piece: int) -> None:
    zones = plan.imagined
    zones[piece] = terms.PLAY
    slot = overfull_slot(game, zones) if facts(game, piece).slots else NONE
    while slot != NONE:
        least = piece
        for other in range(game.own_count):
            if other != piece and can_make_way(game, zones, other, slot):
                if least == piece or appeal(game, plan, other) < appeal(game, plan, least):
                    least = other
        zones[least] = terms.DISCARD
        slot = NONE if least == piece else overfull_slot(game, zones)


@compiled
def _imagine_losses(game: Game, plan: PilotPlan, source: int, effect: Effect) -> int:
    """Lose the cards that matter least, and return the cost of the last."""
    there, cost = 0, 0
    for piece in range(game.own_count):
        there += can_lose(game, plan.imagined, piece, effect, source)
    for _ in range(min(amount_of(game, effect, source), there - effect.spare)):
        least = NONE
        for piece in range(game.own_count):
            if can_lose(game, plan.imagined, piece, effect, source):
                if least == NONE or appeal(game, plan, piece) < appeal(game, plan, least):
                    least = piece
        plan.imagined[least] = _zone_of(effect.to)
        cost = max(facts(game, least).cost, 0)
    return cost


@compiled
def _arrived(game: Game, plan: PilotPlan, position: Position, piece: int, clock: int) -> Position:
    _, needs, room, held, gone, kit = position
    arrival = plan.roles[game.pieces[piece].card].arrival << TOOL_SHIFT
    return Position(clock, needs, room, held, gone, with_tool(kit, arrival))


@compiled
def _rest_of_fetch(game: Game, plan: PilotPlan, clock: int) -> int:
    """An effect that plays several cards goes on after this one."""
    if game.asking.job != jobs.CHOOSE_PLAY:
        return clock
    fetch = plan.effect_notes[game.asking.detail].fetch
    return fetching(clock, fetch, min(game.asking.count - 1, 4))


@compiled
def _playing(
    game: Game, plan: PilotPlan, piece: int, actions: int, price: int, until: int
) -> float:
    if until == terms.ALWAYS:
        _imagine_played(game, plan, piece)
    elif until == terms.ROUND:
        plan.imagined[piece] = terms.DISCARD
    position = view(game, plan, piece)
    clock = _rest_of_fetch(game, plan, paying(position.clock, actions, price + game.next_off))
    wanted = plan.roles[game.pieces[piece].card].kind != NONE and until == terms.ALWAYS
    value = value_of(plan, _arrived(game, plan, position, piece, clock))
    return value if wanted else value - FOR_A_TOOL


@compiled
def _after_use(
    game: Game, plan: PilotPlan, position: Position, piece: int, ability: Ability
) -> Position:
    """With the piece's tool state as using the ability leaves it."""
    clock, needs, room, held, gone, kit = position
    tool_state, shift = tool_state_of(game, plan, piece), 0
    while kit >> shift and (kit >> shift) & STATE_MASK != tool_state:
        shift += STATE_BITS
    if tool_state == 0 or not kit >> shift:
        return position
    tool, kit = plan.tools[tool_state >> TOOL_SHIFT], without_tool(kit, shift)
    uses = max(game.pieces[piece].uses - ability.spends, 0)
    if ability.first_step < ability.last_effect:
        effect = game.effects[ability.first_step]
        uses += effect.amount if effect.verb == verbs.ADD_USES else 0
    tool_state = tool_state >> TOOL_SHIFT << TOOL_SHIFT | tool_state & SPENT
    tool_state |= min(uses, MOST_USES) * ONE_USE if tool.counts_uses else 0
    if (ability.exhausts or ability.limit) and tool.first_option < tool.last_option:
        tool_state |= SPENT
    if uses or not tool.needs_uses:
        kit = with_tool(kit, tool_state)
    return Position(clock, needs, room, held, gone, kit)


@compiled
def _amount_to_come(game: Game, effect: Effect, piece: int, ability: Ability, uses: int) -> int:
    """Once its costs are paid, and its card has so many uses."""
    amount = amount_of(game, effect, piece)
    quantity = NONE if effect.count == NONE else game.counts[effect.count].quantity
    if quantity == quantities.SPENT:
        return min(ability.spends, game.pieces[piece].uses)
    if quantity == quantities.USES:
        return amount + game.counts[effect.count].times * (uses - game.pieces[piece].uses)
    return amount + (ability.actions if quantity == quantities.ACTIONS_TAKEN else 0)


@compiled
def _with_yield(
    game: Game, plan: PilotPlan, clock: int, choice: LegalMove, first: int, last: int
) -> int:
    """The clock with the cards, resources and actions that these effects of the choice give."""
    piece, ability = choice.piece, game.abilities[choice.ability]
    uses = max(game.pieces[piece].uses - ability.spends, 0)
    for number in range(first, last):
        effect, amount = game.effects[number], plan.effect_notes[number].foreseen
        if amount == NONE:
            amount = _amount_to_come(game, effect, piece, ability, uses)
            amount *= applies(game, effect, piece)
        up_to = effect.flags & terms.UP_TO != 0
        if effect.verb == verbs.DRAW:
            held = game.sizes[terms.HAND] - ability.plays_card
            clock = plus(clock, DRAWS, max(amount - held * up_to, 0))
        elif effect.verb == verbs.GAIN or effect.verb == verbs.DISCOUNT:
            clock = plus(clock, RESOURCES, max(amount - part(clock, RESOURCES) * up_to, 0))
        elif effect.verb == verbs.LOSE:
            clock = plus(clock, RESOURCES, -amount)
        elif effect.verb == verbs.ADD_USES:
            uses += amount
        elif effect.verb == verbs.END_TURN:
            clock = plus(clock, ACTIONS_LEFT, -terms.ALL * amount)
        elif effect.verb == verbs.ACTIONS and (effect.only == 0 or effect.only & BASIC_ACTIONS):
            later = effect.flags & terms.NEXT_TURN and game.in_turn
            clock = plus(clock, BANKED if later else ACTIONS_LEFT, amount * (effect.filter == NONE))
    return clock


@compiled
def _imagine_spent(game: Game, plan: PilotPlan, piece: int, ability: Ability) -> int:
    """Move the cards that the ability uses up, and return the cost of the last that is given up."""
    if ability.plays_card:
        plan.imagined[piece] = terms.DISCARD
    given_cost, drew = 0, False
    for number in range(ability.first_effect, ability.last_effect):
        effect = game.effects[number]
        drew = drew or effect.verb == verbs.DRAW
        if effect.verb == verbs.PUT_THIS:
            plan.imagined[piece] = _zone_of(effect.to)
        elif effect.verb == verbs.DISCARD and not drew:  # after a draw, there is a blank to discard
            given_cost = _imagine_losses(game, plan, piece, effect)
    return given_cost


@compiled
def _using(game: Game, plan: PilotPlan, choice: LegalMove, recovered: int) -> float:
    """`recovered` is the card that the ability's `recovery` would bring, or NONE."""
    piece, ability = choice.piece, game.abilities[choice.ability]
    note, price, arrives = plan.notes[choice.ability], choice.price, False
    given_cost = _imagine_spent(game, plan, piece, ability)
    if recovered != NONE:
        effect = game.effects[note.recovery]
        arrives = effect.to == terms.PLAY or effect.verb == verbs.PLAY
        if arrives and effect.until == terms.ALWAYS and facts(game, recovered).type == terms.ASSET:
            _imagine_played(game, plan, recovered)
        elif effect.until != terms.ROUND:
            plan.imagined[recovered] = terms.HAND
        off = counted(game, effect.off, effect.off_count, piece)
        price += max(facts(game, recovered).cost - off, 0) * arrives
    failed = _after_use(game, plan, view(game, plan, recovered), piece, ability)
    paid = paying(failed.clock, choice.actions, price)
    before, game.given_cost = game.given_cost, given_cost
    sure = _with_yield(game, plan, paid, choice, ability.first_effect, ability.first_rider)
    clock = _with_yield(game, plan, sure, choice, ability.first_rider, ability.last_effect)
    game.given_cost = before
    fetch = note.fetch + (min(given_cost, note.dearer_fetches) if note.fetch else 0)
    succeeded = at(failed, fetching(clock, fetch, plan.fetches[fetch].takes))
    if piece != game.opening.diverted_to:
        succeeded = diverted(plan, succeeded, part(clock, RESOURCES) - part(paid, RESOURCES))
    if arrives:
        succeeded = _arrived(game, plan, succeeded, recovered, succeeded.clock)
    value = note.chance * value_of(plan, succeeded) - FOR_A_TOOL
    if note.chance < 1:
        value += (1 - note.chance) * value_of(plan, at(failed, sure))
    return value if price <= game.resources else 0.0


@compiled
def _can_recover(game: Game, piece: int, effect: Effect) -> bool:
    recovers = effect.verb == verbs.RECOVER
    there = game.zones[piece] == effect.source if recovers else is_to_hand(game, piece)
    return there and fits(game, piece, effect.filter) and not is_barred(game, piece)


@compiled
def _best_use(game: Game, plan: PilotPlan, choice: LegalMove) -> float:
    best, recovery = 0.0, plan.notes[choice.ability].recovery
    for index in range(-1, plan.relevant_count if recovery != NONE else 0):
        recovered = plan.relevant[index] if index >= 0 else NONE
        if index < 0 or _can_recover(game, recovered, game.effects[recovery]):
            imagine_paying(game, plan, choice)
            best = max(best, _using(game, plan, choice, recovered))
    return best


@compiled
def worth(game: Game, plan: PilotPlan, choice: LegalMove) -> float:
    verb, piece, job = choice.verb, choice.piece, game.asking.job
    if verb == jobs.USE and choice.ability >= game.basic_actions:
        return _best_use(game, plan, choice)
    imagine_paying(game, plan, choice)
    effect = game.effects[game.asking.detail if job != jobs.TURN and job != jobs.TRIGGER else 0]
    if verb == jobs.PLAY_ASSET or (verb == jobs.TAKE and effect.to == terms.PLAY):
        if facts(game, piece).type == terms.ASSET:
            full = max(facts(game, piece).cost - choice.off, 0)
            price = full if verb == jobs.TAKE else choice.price
            return _playing(game, plan, piece, choice.actions, price, effect.until)
    if verb == jobs.TAKE:
        to_hand = effect.to == terms.PLAY or effect.to == terms.ATTACHED
        plan.imagined[piece] = terms.HAND if to_hand else _zone_of(effect.to)
    elif verb == jobs.GIVE_UP:
        plan.imagined[piece] = _zone_of(effect.to) if job == jobs.CHOOSE_LOSS else terms.DISCARD
    position = view(game, plan, piece if verb == jobs.TAKE else NONE)
    if verb == jobs.USE:
        clock = plus(position.clock, DRAWS if choice.ability == BASIC_DRAW else RESOURCES, 1)
        return value_of(plan, at(position, plus(clock, ACTIONS_LEFT, -1))) - FOR_AN_ACTION
    return value_of(plan, ending(position) if verb == jobs.PASS and job == jobs.TURN else position)

"""What a forecast can count on: a card to commit, boosts in play, and rescues from a failure."""

from ...cards.vocabulary import terms, triggers
from ...cards.vocabulary.terms import NONE
from ...game.bits import nibble
from ...game.costs import can_pay_costs, in_purse, is_ready, times_used
from ...game.offers import commit_terms
from ...game.pieces import facts
from ...game.skill_values import add_constants, boosted, clear, reckon
from ...game.state import Ability, Game
from ...native.records import compiled
from . import prices
from .abilities import paying_worth, plain_worth
from .forecast import expectation, looks_left, work_out_payoffs
from .mind import MARGINS, NO_RESCUE, Mind
from .reactions import is_heard, may_hold
from .stock import keep_worth

RESCUES = 1 << triggers.REVEAL | 1 << triggers.WOULD_FAIL
LEAST_COST = 0.1  # of a rescue


@compiled
def room_to_gain(mind: Mind, plain: float) -> float:
    """The most that any skill value could add to the test that was just forecast."""
    return mind.payoffs[0] + (mind.payoffs[MARGINS - 1] - mind.payoffs[0]) * mind.tail[0] - plain


@compiled
def _help_by_its_text(game: Game, mind: Mind, piece: int, icons: int) -> int:
    """The skill value that a card in hand would add to this test, if it may be committed."""
    number, is_allowed = commit_terms(game, piece), icons > 0
    if number != NONE and game.abilities[number].zone != terms.DISCARD:
        ability = game.abilities[number]
        is_allowed = is_allowed or ability.any_test != 0
        is_allowed &= may_hold(game, ability.first_condition, ability.last_condition, piece)
    if not is_allowed:
        return 0
    own, game.zones[piece] = mind.saved, terms.COMMITTED
    clear(own)
    add_constants(game, piece, own)
    game.zones[piece] = terms.HAND
    return max(icons + own.boost + boosted(own, game.test.skill) - own.difficulty, 0)


@compiled
def _find_helper(game: Game, mind: Mind, skill: int, but: int) -> bool:
    """True if it would be the same for any other test of that skill."""
    most, cheapest, mind.helper_pieces[skill], is_general = 0, 9.0, NONE, True
    for at in range(game.hand.size):
        piece = game.hand.pieces[at]
        if piece != but:
            icons = nibble(facts(game, piece).icons, skill)
            profile = mind.profiles[game.pieces[piece].card]
            if profile.help_varies:
                icons, is_general = _help_by_its_text(game, mind, piece, icons), False
            cost = keep_worth(game, mind, piece) + profile.help_costs if icons else 99.0
            if 0.15 * icons - cost > 0.15 * most - cheapest:
                most, cheapest, mind.helper_pieces[skill] = icons, cost, piece
    mind.helpers[skill], mind.helper_costs[skill] = most, cheapest
    return is_general


@compiled
def with_help_from_hand(game: Game, mind: Mind, source: int) -> float:
    """The test that was just forecast, with the card that gives most for least committed."""
    skill, is_held = game.test.skill, game.zones[source] == terms.HAND
    if mind.helper_pieces[skill] == source or mind.helper_stamps[skill] != mind.keep_stamp:
        is_general = _find_helper(game, mind, skill, source)
        mind.helper_stamps[skill] = mind.keep_stamp if is_general and not is_held else NONE
    if not mind.helpers[skill]:
        return -99.0
    worth = expectation(
        game, mind, mind.payoffs, mind.is_flat, mind.helpers[skill], looks_left(game)
    )
    return worth - mind.helper_costs[skill]


@compiled
def _is_on_sale(game: Game, piece: int, ability: Ability, funds: int) -> bool:
    if ability.trigger != triggers.TEST or ability.pays > funds:
        return False
    holds = may_hold(game, ability.first_condition, ability.last_condition, piece)
    return holds and is_ready(game, piece, ability) and can_pay_costs(game, piece, ability, 0)


@compiled
def with_boosts(game: Game, mind: Mind, plain: float) -> float:
    """The test that was just forecast, with each boost in play that is worth its cost."""
    best, more, paid, given, purse = plain, 0, 0, 0.0, in_purse(game)
    for at in range(mind.board_size if is_heard(game, triggers.TEST) else 0):
        piece = mind.board[at]
        card, sells = facts(game, piece), mind.profiles[game.pieces[piece].card].sells_boost
        for number in range(card.first_ability, card.last_ability if sells else 0):
            ability, boost = game.abilities[number], mind.abilities[number].boost
            first, last = ability.first_effect, ability.first_step
            for _ in range(2 if ability.pays and not ability.exhausts else 1):
                if boost > 0 and _is_on_sale(game, piece, ability, game.resources + purse - paid):
                    cost = given + paying_worth(game, mind, piece, ability, 0)
                    cost += plain_worth(game, mind, piece, first, last)
                    worth = expectation(game, mind, mind.payoffs, mind.is_flat, more + boost, 1)
                    price = max(paid + ability.pays - purse, 0)
                    worth += cost + prices.change_in_resources(game, mind, -price)
                    if worth > best:
                        best, more, paid, given = worth, more + boost, paid + ability.pays, cost
            if mind.thrift and boost > 0 and _is_on_sale(game, piece, ability, game.resources):
                best = max(best, with_all_spent(game, mind, piece, number))
                work_out_payoffs(game, mind)
    return best


@compiled
def with_all_spent(game: Game, mind: Mind, piece: int, number: int) -> float:
    """The test, if this boost is bought until no resource is left, for a card that wants none.

    It leaves `mind.payoffs` as they would then be.
    """
    ability, held = game.abilities[number], game.resources
    times = held // max(ability.pays, 1)
    is_too_often = ability.limit and times > ability.limit - times_used(game, piece, ability)
    if not held or times * ability.pays != held or is_too_often or ability.exhausts:
        return -99.0
    cost, game.resources = prices.change_in_resources(game, mind, -held), 0
    reckon(game)
    work_out_payoffs(game, mind)
    more = times * mind.abilities[number].boost
    worth = expectation(game, mind, mind.payoffs, mind.is_flat, more, looks_left(game))
    game.resources = held
    reckon(game)
    return worth + cost


@compiled
def find_rescues(game: Game, mind: Mind) -> None:
    """What could be done about a failure, which a forecast then counts on."""
    mind.can_rescue, mind.redraw_cost, mind.rescue_stamp = False, NO_RESCUE, mind.keep_stamp
    mind.rescue_boost, mind.rescue_cost = 0, NO_RESCUE
    for at in range(game.table_size if game.heard & RESCUES else 0):
        piece = game.table[at]
        number = mind.profiles[game.pieces[piece].card].rescue
        if number != NONE and game.pieces[piece].hears & RESCUES:
            ability, boost = game.abilities[number], mind.abilities[number].boost
            price = facts(game, piece).cost if ability.plays_card else ability.pays
            is_able = price <= game.resources and is_ready(game, piece, ability)
            if is_able and can_pay_costs(game, piece, ability, price):
                worth = plain_worth(game, mind, piece, ability.first_effect, ability.first_rider)
                cost = max(-worth - paying_worth(game, mind, piece, ability, price), LEAST_COST)
                mind.can_rescue = True
                if not boost:
                    mind.redraw_cost = min(cost, mind.redraw_cost)
                elif cost < mind.rescue_cost:
                    mind.rescue_boost, mind.rescue_cost = boost, cost

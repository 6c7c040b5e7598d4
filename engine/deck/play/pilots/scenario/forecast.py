"""What a test is worth: the payoff at each margin, by the chance of that margin in this bag."""

from ...cards.vocabulary import quantities, terms, verbs
from ...cards.vocabulary.terms import NONE
from ...game.constants import is_placed
from ...game.costs import is_ready
from ...game.measures import amount_of, remaining_health
from ...game.pieces import facts, is_enemy_in_play
from ...game.skill_values import FAILS, INSTEAD, NO_TOKEN, PASSES
from ...game.state import YOU, Effect, Game
from ...native.records import compiled
from . import prices
from .mind import MARGINS, WIDEST_MARGIN, Mind
from .odds import chance_of_margin
from .reactions import may_hold
from .stock import keep_worth, price_worth
from .worth import effect_worth
from .worth_of_progress import evade_worth, hit_worth


@compiled
def _amount_at(game: Game, effect: Effect, margin: int) -> int:
    count = game.counts[effect.count]
    value = margin if count.quantity == quantities.MARGIN else -margin
    if count.quantity != quantities.MARGIN and count.quantity != quantities.FAILED_BY:
        value = 1
    elif (margin >= 0) != (count.quantity == quantities.MARGIN):
        return 0
    return min(count.base + count.times * (value // count.per), effect.most)


@compiled
def _unflatten(mind: Mind) -> None:
    for at in range(MARGINS if mind.is_flat else 0):
        mind.stakes[at], mind.extras[at], mind.usual[at] = 0.0, 0.0, 1.0
    mind.is_flat = False


@compiled
def _is_overkill(game: Game, effect: Effect) -> bool:
    """Whether it bears only on an enemy that the attack defeats anyway, if it hits."""
    test = game.test
    if not verbs.DEAL <= effect.verb <= verbs.HEAL_ENEMY or effect.flags & terms.EACH:
        return False
    hurts = test.kind & terms.FIGHTING and not test.total.rulings & INSTEAD
    if not (hurts and is_enemy_in_play(game, test.target)):
        return False
    return 1 + test.total.damage >= remaining_health(game, test.target)


@compiled
def _add_stakes(game: Game, mind: Mind, piece: int, first: int, last: int, optional: bool) -> None:
    test = game.test
    for number in range(first, last):
        effect, view = game.effects[number], mind.effects[number]
        if view.low >= 0 and _is_overkill(game, effect):
            continue
        if view.chance > 0 and may_hold(game, effect.first_condition, effect.last_condition, piece):
            verb, worth = effect.verb, 0.0
            _unflatten(mind)
            adds = test.kind & (
                terms.FIGHTING if verb == verbs.EXTRA_DAMAGE else terms.INVESTIGATING
            )
            amount = 0 if view.by_margin else amount_of(game, effect, piece)
            for at in range(view.low + WIDEST_MARGIN, view.high + WIDEST_MARGIN + 1):
                if view.by_margin:
                    amount = _amount_at(game, effect, at - WIDEST_MARGIN)
                if verb == verbs.EXTRA_DAMAGE or verb == verbs.EXTRA_CLUES:
                    mind.extras[at] += view.chance * amount * (adds != 0)
                elif verb == verbs.INSTEAD:
                    mind.usual[at] *= 1.0 if optional else 1 - view.chance
                else:
                    if view.by_margin or at == view.low + WIDEST_MARGIN:
                        worth = view.chance * effect_worth(game, mind, piece, number, amount)
                    mind.stakes[at] += 0.7 * worth if optional else worth


@compiled
def _add_event(game: Game, mind: Mind, piece: int, number: int) -> bool:
    """One in hand that waits for a failure. False if it would gain nothing over being kept."""
    ability, cost = game.abilities[number], facts(game, piece).cost
    first, last = ability.first_condition, ability.last_condition
    if cost > game.resources or not may_hold(game, first, last, piece):
        return False
    gain = price_worth(game, mind, piece, cost) - keep_worth(game, mind, piece)
    for at in range(ability.first_effect, ability.last_effect):
        effect = game.effects[at]
        if may_hold(game, effect.first_condition, effect.last_condition, piece):
            worth = effect_worth(game, mind, piece, at, amount_of(game, effect, piece))
            gain += mind.effects[at].chance * worth
    if gain > 0:
        _unflatten(mind)
        view = mind.effects[ability.first_effect]
        for at in range(view.low + WIDEST_MARGIN, view.high + WIDEST_MARGIN + 1):
            mind.stakes[at] += gain
    return gain > 0


@compiled
def _gather(game: Game, mind: Mind) -> None:
    """What the test's own ability, and the cards that wait for its outcome, would do."""
    test, mind.is_flat = game.test, True
    if test.decided:
        return
    owner, has_event = YOU if test.source == NONE else test.source, False
    if test.first_rider < test.last_rider:
        _add_stakes(game, mind, owner, test.first_rider, test.last_rider, False)
    for at in range(game.awaiting.size):
        piece = game.awaiting.pieces[at]
        number = mind.profiles[game.pieces[piece].card].on_failure
        if number != NONE and game.zones[piece] == terms.HAND and not has_event:
            has_event = _add_event(game, mind, piece, number)
        if mind.profiles[game.pieces[piece].card].has_stakes:
            for number in range(facts(game, piece).first_ability, facts(game, piece).last_ability):
                ability = game.abilities[number]
                if mind.abilities[number].in_stakes and is_placed(game, piece, ability):
                    first, last = ability.first_condition, ability.last_condition
                    if is_ready(game, piece, ability) and may_hold(game, first, last, piece):
                        first, last = ability.first_effect, ability.last_effect
                        _add_stakes(game, mind, piece, first, last, not ability.forced)


@compiled
def _result_worth(game: Game, mind: Mind, extra: float, threat: float) -> float:
    test = game.test
    if test.total.rulings & INSTEAD:
        return 0.0
    if test.kind & terms.INVESTIGATING:
        return max(min(1 + test.total.clues + extra, game.clues_here), 0.0) * mind.clue
    if not is_enemy_in_play(game, test.target):
        return 0.0
    if not test.kind & terms.FIGHTING:
        return evade_worth(game, mind, test.target) if test.kind & terms.EVADING else 0.0
    damage = max(1 + test.total.damage + extra, 0.0)
    worth = hit_worth(game, mind, test.target, int(damage), threat)
    if damage > int(damage):
        more = hit_worth(game, mind, test.target, int(damage) + 1, threat) - worth
        worth += more * (damage - int(damage))
    return worth


@compiled
def work_out_payoffs(game: Game, mind: Mind) -> None:
    test, enemy, subject = game.test, game.test.target, game.subject
    game.subject = enemy
    _gather(game, mind)
    threat, backlash = 0.0, 0.0
    if is_enemy_in_play(game, enemy) and test.kind & (terms.FIGHTING | terms.EVADING):
        threat = prices.threat_of(game, mind, enemy)
        keyword = terms.RETALIATE if test.kind & terms.FIGHTING else terms.ALERT
        if facts(game, enemy).keywords & keyword and not game.pieces[enemy].exhausted:
            backlash = prices.attack_cost(game, mind, enemy)
    backlash += 0.0 if test.revealed else prices.HARM * mind.failure_harm
    result = _result_worth(game, mind, 0.0, threat) if mind.is_flat else 0.0
    for at in range(MARGINS):
        mind.payoffs[at] = result if at >= WIDEST_MARGIN else -backlash
    for at in range(0 if mind.is_flat else MARGINS):
        if at == WIDEST_MARGIN or (at > WIDEST_MARGIN and mind.extras[at] != mind.extras[at - 1]):
            result = _result_worth(game, mind, mind.extras[at], threat)
        usual = result * mind.usual[at] if at >= WIDEST_MARGIN else -backlash
        mind.payoffs[at] = mind.stakes[at] + usual
    game.subject = subject


@compiled
def expectation(
    game: Game, mind: Mind, payoffs: list[float], is_flat: bool, more: int, looks: int
) -> float:
    """With `more` skill value, and the best of so many draws. With none, tokens are as they lie."""
    test, rulings = game.test, game.test.total.rulings
    if looks == 0:
        margin = test.margin if test.passed else min(test.margin, -1)
        return payoffs[min(max(margin, -WIDEST_MARGIN), WIDEST_MARGIN) + WIDEST_MARGIN]
    lead = test.value + more - (0 if rulings & PASSES else test.difficulty)
    if rulings & (PASSES | NO_TOKEN | FAILS):
        lead = -max(test.difficulty, 1) if rulings & FAILS else lead
        return payoffs[min(max(lead, -WIDEST_MARGIN), WIDEST_MARGIN) + WIDEST_MARGIN]
    total, passes = payoffs[0], chance_of_margin(game, mind, 0, lead, looks)
    total += (payoffs[WIDEST_MARGIN] - total) * passes * is_flat
    for at in range(1, 0 if is_flat else MARGINS):
        step = payoffs[at] - payoffs[at - 1]
        if step != 0:
            total += step * chance_of_margin(game, mind, at - WIDEST_MARGIN, lead, looks)
    if not mind.can_rescue or test.revealed:
        return total
    failure, near = payoffs[WIDEST_MARGIN - 1], lead + mind.rescue_boost
    saved = chance_of_margin(game, mind, 0, near, looks) - passes
    rescued = saved * max(payoffs[WIDEST_MARGIN] - failure - mind.rescue_cost, 0.0)
    return total + max(rescued, (1 - passes) * (total - failure - mind.redraw_cost))


@compiled
def looks_left(game: Game) -> int:
    return 0 if game.test.revealed else 1 + game.test.extra_reveals


@compiled
def test_worth(game: Game, mind: Mind) -> float:
    """Of the test that is laid out, once it has been reckoned."""
    work_out_payoffs(game, mind)
    return expectation(game, mind, mind.payoffs, mind.is_flat, 0, looks_left(game))

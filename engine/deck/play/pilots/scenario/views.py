"""Each ability and effect as the pilot sees it when it weighs a move."""

from ...cards.lines import Side
from ...cards.vocabulary import quantities, terms, triggers, verbs
from ...game.library import Written, scope_of
from ...game.state import Ability
from . import lessons, usual
from .chances import is_hidden
from .estimates import AFTER_AN_ATTACK, FINDING, MOST_NEED, Estimates, changes_test, is_moot
from .mind import Mind
from .repertoire import is_a_way
from .ways import test_worth

_OUTCOMES = {triggers.SUCCESS: (0, 4), triggers.FAILURE: (-4, -1), triggers.TEST_ENDS: (-4, 4)}
_FADING = (verbs.SEARCH, verbs.LOOK, verbs.BRING, verbs.ADD_TOKENS, verbs.SEAL, verbs.REMOVE_TOKENS)
_BEFORE_A_TOKEN = (triggers.TEST_BEGINS, triggers.TEST)
_SUPPLYING = (*FINDING, verbs.RECOVER, verbs.GAIN)
# With an enemy engaged, these may arm you, get you away, or find clues that would else be lost.
_URGENT = (verbs.MOVE, verbs.PLAY, verbs.RECHARGE, verbs.INVESTIGATE, verbs.DISCOVER)
RESCUE = 2.0  # times as much is a boost worth once the token is known
LESSER_FAILURE = 0.15  # likewise, if it cannot make the test pass
LASTS = 0.8  # of the rounds that are left, for an effect that lasts for the game
USUAL_NEED = 0.85  # of a boost, at which it is worth its usual price
MOSTLY = 0.9
STILL_THERE = 0.3  # the part of being rid of an enemy that evading it has not already given
UNSCORED = 0.4  # likewise of damage to it, since one that is lost scores half its health
WORTH_FORECASTING = 0.1  # an outcome that is less likely than this is left out of a forecast


def _beyond_evading(side: Side) -> float:
    """The part of its usual worth that a reaction adds to the evasion which sets it off."""
    if all(step.verb.number == verbs.DISMISS for step in side.steps):
        return STILL_THERE
    return UNSCORED if any(s.verb.number in (verbs.FIGHT, verbs.DEAL) for s in side.steps) else 1


def _is_plain_damage(side: Side) -> bool:
    if [step.verb.number for step in side.steps] != [verbs.DEAL]:
        return False
    (step,) = side.steps
    return not (step.amount.quantity or step.conditions or step.flags)


def add_views(
    mind: Mind, guess: Estimates, number: int, ability: Ability, written: Written
) -> None:
    """Fill in the views of this ability and of its effects."""
    line, side, card = written
    view = mind.abilities[number]
    steps = line.costs + side.steps + side.riders
    altering = [step for step in side.steps if changes_test(step)]
    plain = [s for s in line.costs + side.steps if not (side.test and changes_test(s))]
    lasting = [s for s in side.steps if s.verb.number == verbs.LAST]
    view.test_worth = sum(guess.lasting_worth(step, card, tests=True) for step in lasting)
    view.lasts = view.test_worth != 0 and not side.test
    view.test_worth += test_worth(guess, ability, written) if side.test else 0
    view.worth = view.test_worth + guess.steps_worth(plain, card)
    if ability.trigger in _BEFORE_A_TOKEN and not side.test and not lasting:
        need = min(guess.need_of_boost(line.conditions, altering) / USUAL_NEED, MOST_NEED)
        view.worth -= (1 - need) * guess.steps_worth(altering, card)
    view.worth *= _beyond_evading(side) if ability.trigger == triggers.EVADE else 1
    if ability.trigger == triggers.WOULD_FAIL:
        boost = sum(guess.amount(step) for step in altering if step.verb.number == verbs.BOOST)
        nearest = guess.setting.outcome(line.conditions)[1]
        view.worth *= RESCUE if not boost or boost + nearest >= 0 else LESSER_FAILURE
    view.worth += guess.purse_pays(ability, written) - ability.pays * usual.RESOURCE
    view.odds = guess.setting.outcome(line.conditions)[2]
    view.changes_test = not side.test and bool(altering or view.lasts)
    view.supplies = not line.costs and all(step.verb.number in _SUPPLYING for step in side.steps)
    is_ousting = any(s.verb.number == verbs.DISCARD and s.source == terms.PLAY for s in side.steps)
    view.ousts = is_ousting and bool(ability.forced) and ability.trigger == triggers.ENTERS_PLAY
    is_cancel = any(step.verb.number == verbs.CANCEL for step in side.steps[:1])
    view.cancels_treachery = is_cancel and ability.trigger == triggers.TREACHERY
    if _is_plain_damage(side) and ability.trigger not in AFTER_AN_ATTACK:
        view.deals, view.other_costs = ability.first_step, guess.steps_worth(line.costs, card)
    moving = (step for step in side.steps if step.verb.number == verbs.MOVE)
    view.moves = sum(step.amount.base for step in moving)
    view.kind = lessons.kind_of(number, ability, view.changes_test, view.moves > 0)
    is_free = not (line.costs or ability.pays or ability.spends or ability.exhausts)
    if not (ability.basic or (is_free and is_a_way(ability, written) and not ability.plays_card)):
        view.lean = lessons.total("lean", lessons.ability_words(line, side))
    view.releases = sum(c.amount.base for c in line.costs if c.verb.number == verbs.RELEASE)
    view.can_wait = not any("enemy" in s.verb.marks or s.verb.number in _URGENT for s in steps)
    view.can_wait |= bool(ability.basic and ability.kinds & terms.ENGAGING)
    own = (a for _, a, its in guess.abilities(card) if scope_of(its.line) == quantities.MINE)
    view.has_options = is_free and any(each.trigger == triggers.TEST for each in own)
    first = number - line.sides.index(side)
    mind.abilities[first].weighs_test |= view.changes_test
    if len(altering) == 1 and not view.lasts and altering[0].verb.number == verbs.BOOST:
        only = altering[0]
        view.boost = (
            0 if only.conditions or only.skills or only.amount.quantity else only.amount.base
        )
    is_redraw = [step.verb.number for step in altering] == [verbs.REDRAW]
    view.rescues = ability.trigger == triggers.WOULD_FAIL and view.boost > 0
    view.rescues |= ability.trigger == triggers.REVEAL and is_redraw
    view.rescues &= guess.setting.chance(line.conditions) > MOSTLY
    lowest, highest = _OUTCOMES.get(ability.trigger, (-4, 4))
    for at, step in enumerate(steps, ability.first_effect):
        effect, verb = mind.effects[at], step.verb.number
        effect.fixed, effect.unit = guess.price(step, card)
        effect.looks, effect.fades = verb in usual.LOOKED_AT, verb in _FADING
        if is_moot(step, steps):
            effect.fixed, effect.unit, effect.looks = 0, 0, False
        if verb == verbs.LAST and step.until == terms.GAME:
            effect.fixed, effect.a_round = 0, LASTS * effect.fixed / usual.ROUNDS_LEFT
        view.readies = at if verb == verbs.READY and not side.test else view.readies
        effect.takes_tokens = verb in (verbs.SEAL, verbs.REMOVE_TOKENS)
        effect.changes_test, effect.finds = changes_test(step), verb in FINDING
        effect.draws = verb == verbs.DRAW or step.to == terms.DRAWN
        effect.cancels = verb == verbs.CANCEL or verbs.PREVENT_DAMAGE <= verb <= verbs.PREVENT
        effect.of_play = bool(ability.plays_card)
        before = () if side.test else line.conditions
        effect.low, effect.high, effect.chance = guess.setting.outcome(before + step.conditions)
        effect.own_chance = guess.setting.outcome(step.conditions)[2]
        effect.is_unsure = any(is_hidden(each) for group in step.conditions for each in group)
        if not side.test:
            effect.low, effect.high = max(effect.low, lowest), min(effect.high, highest)
        counts = step.amount.quantity
        effect.by_margin = counts is not None and counts.number >= quantities.REVEALED
        if counts and counts.number == quantities.REVEALED:
            effect.chance *= guess.setting.mean_of(step.amount._replace(base=0, times=1))
        waits = ability.trigger in _OUTCOMES and ability.sides and not ability.plays_card
        view.in_stakes |= bool(waits and not side.test and effect.chance >= WORTH_FORECASTING)
    is_spent_apart = ability.spends and scope_of(line) != quantities.MINE
    view.in_stakes &= ability.forced or not (line.costs or ability.pays or is_spent_apart)

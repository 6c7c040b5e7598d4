"""An ability that makes a test, as a way to fight, investigate or evade in a usual game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import floor

from ...cards.lines import Conditions, Step
from ...cards.vocabulary import quantities, terms, triggers, verbs
from ...cards.vocabulary.terms import NONE
from ...game.library import Written, scope_of
from ...game.state import Ability
from . import usual
from .chances import Test, best_skill
from .estimates import Estimates, asks_lasting, asks_outcome
from .mind import FIGHT, WIDEST_MARGIN, Way
from .routine import KINDS, SKILLS

_RESULTS = (0.75, 0.7, 1.1)  # the worth of a point of damage, a clue and an evasion
_MODIFIERS = {1: 2, 0: 2, -1: 5, -2: 3, -3: 2, -4: 1}  # tokens, in a Standard bag
_AUTO_FAILS = 1  # beside those
_EXTRAS = (verbs.EXTRA_DAMAGE, verbs.EXTRA_CLUES)
_SELDOM = 0.25  # a way that its conditions allow less often than this is seldom of use even then
_FIRST_ATTACKS, _FIRST_TWO_ATTACKS = 0.6, 0.9  # of all, by their place in their round
_READIED = 1.4  # attacks a round, by a card that the investigator can ready
_TRICKLE = 0.25  # of the worth of resources that come a test at a time, when few are still needed
_LEAST_LEAD = 1.5  # at which a test is usually made
# The chance that a test of a card's own sets off a trigger that it waits for
_FOLLOWS = {triggers.SUCCESS: 0.68, triggers.FAILURE: 0.32, triggers.HIT: 0.65}
_FOLLOWS |= {triggers.DEFEAT: 0.25, triggers.EVADE: 0.35, triggers.DISCOVER: 0.65}


def way_of(guess: Estimates, ability: Ability, written: Written, sparing: bool = False) -> Way:
    """With `sparing`, it leaves out what the card could add to its own test by spending a use."""
    line, side, card = written
    assert side.test
    kind = KINDS[side.test.verb.number]
    way = Way(kind, 1 << SKILLS[kind], spends=min(ability.spends, 5))
    way.actions = max(ability.actions, 1)
    helping = [
        (each, other)
        for _, each, other in guess.abilities(card)
        if scope_of(other.line) == quantities.MINE and each.sides and not (sparing and each.spends)
        if each.forced or other.line.how == "constant" or not (each.pays or other.line.costs)
    ]
    way.spends += max(
        (each.spends * _FOLLOWS.get(each.trigger, 1) for each, _ in helping), default=0
    )
    mine = [
        (replace(step, conditions=other.line.conditions + step.conditions), each.trigger)
        for each, other in helping
        for step in other.side.steps
    ]
    steps = [*((step, NONE) for step in (*line.costs, *side.steps, *side.riders)), *mine]
    eased = -sum(step.amount.base for step in side.steps if step.verb.number == verbs.DIFFICULTY)
    for step, trigger in (each for each in steps if not _goes_by_margin(each[0])):
        test = Test(kind, way.skills.bit_length() - 1, True, eased)
        if step is not side.test:
            chance = guess.setting.chance(step.conditions, test)
            chance *= usual.STILL_LASTS if asks_lasting(step.conditions) else 1
            _add_step(way, guess, card, step, test, chance, _FOLLOWS.get(trigger, 1))
    for _, each, other in guess.abilities(card):  # a boost that its own tests can buy
        boosts = [step for step in other.side.steps if step.verb.number == verbs.BOOST]
        if boosts and each.pays and scope_of(other.line) == quantities.MINE:
            way.bonus += guess.amount(boosts[0])
            way.side -= each.pays * usual.RESOURCE
    lead = _lead_of(way, guess.setting.skills)
    for step, trigger in (each for each in steps if _goes_by_margin(each[0])):
        if step.verb.number in _EXTRAS:
            way.gives += _mean_in_a_pass(guess, step, lead, test)
        else:
            chance = _chance_at(guess, step.conditions, lead, test)
            follows = min(_FOLLOWS.get(trigger, 1) / usual.PASSES, 1)
            _add_step(way, guess, card, step, test, chance, follows)
    way.side -= ability.pays * usual.RESOURCE + guess.action_cost(ability, card) - usual.ACTION
    way.a_round = 0.8 if ability.exhausts or ability.limit else way.a_round
    allowed = guess.setting.chance(line.conditions, test) * guess.payable(line.costs)
    way.share = allowed**0.8 * min(allowed / _SELDOM, 1)
    if kind == FIGHT and ability.exhausts and guess.is_readied(card):
        way.a_round, way.share = _READIED, way.share * _FIRST_TWO_ATTACKS
    elif kind == FIGHT and way.a_round < 1:
        way.share *= _FIRST_ATTACKS
    way.in_all = min(way.in_all, 0.7 * guess.life(card))
    if ability.limit and ability.span == terms.GAME:
        way.in_all = min(way.in_all, ability.limit)
    if way.skills.bit_count() == 1 and not way.adds and way.base == NONE:
        way.skill = way.skills.bit_length() - 1
    return way


def _add_step(
    way: Way, guess: Estimates, card: int, step: Step, test: Test, chance: float, follows: float
) -> None:
    """`chance` is of its conditions, and `follows` of the trigger that it waits for."""
    amount = guess.amount(step, test)
    given_a_pass = min(chance / usual.PASSES, 1) if asks_outcome(step.conditions) else chance
    match step.verb.number:
        case verbs.USE_SKILL:
            way.skills = step.skills | way.skills * bool(step.flags & terms.OPTIONAL)
        case verbs.ADD_SKILL:
            way.adds |= step.skills
        case verbs.BASE:
            way.base = round(amount)
        case verbs.BOOST | verbs.DIFFICULTY:
            way.bonus += chance * amount * (1 if step.verb.number == verbs.BOOST else -1)
        case verbs.REDRAW:
            way.bonus += chance
        case verbs.RELEASE if not step.conditions:  # so the test needs a sealed token
            way.in_all = min(way.in_all, guess.setting.means[quantities.SEALED])
        case verbs.AUTO_SUCCEED:
            way.bonus += chance * 8
        case verbs.NO_TOKEN | verbs.REVEAL_EXTRA:
            way.bonus += chance * 1.5 * max(amount, 1) ** 0.5
        case verbs.EXTRA_DAMAGE | verbs.EXTRA_CLUES:
            way.gives += given_a_pass * amount
        case verbs.INSTEAD:
            way.gives -= given_a_pass
        case verbs.ADD_USES if amount < 0 or way.spends > 1:
            way.spends = max(way.spends - chance * follows * amount, min(way.spends, 1))
        case verbs.PUT_THIS if chance > 0 and step.to != terms.PLAY:
            way.in_all = min(way.in_all, 1 / chance)
        case _:
            worth = guess.steps_worth([replace(step, conditions=())], card, test)
            worth *= _TRICKLE if step.verb.number == verbs.GAIN else 1
            way.side += chance * follows * worth
            way.actions += chance * follows * (step.verb.number == verbs.ACTIONS and amount == -1)


def _margins_at(lead: float) -> Iterator[tuple[int, float]]:
    """Each margin and its share, in tests that are made at this lead."""
    for modifier, share in _MODIFIERS.items():
        margin = max(lead, _LEAST_LEAD) + modifier
        yield floor(margin), share * (1 - margin % 1)
        yield floor(margin) + 1, share * (margin % 1)


def _allowed(guess: Estimates, conditions: Conditions, test: Test) -> tuple[int, int, float]:
    """The least and the greatest margin, and the chance that all else holds."""
    margins, others = (
        tuple(group for group in conditions if asks_outcome((group,)) == is_asked)
        for is_asked in (True, False)
    )
    low, high, chance = guess.setting.outcome(margins)
    return low, high, chance * guess.setting.chance(others, test)


def _chance_at(guess: Estimates, conditions: Conditions, lead: float, test: Test) -> float:
    low, high, chance = _allowed(guess, conditions, test)
    shares = [*_margins_at(lead), (-WIDEST_MARGIN, _AUTO_FAILS)]
    fitting = (share for margin, share in shares if low <= min(margin, WIDEST_MARGIN) <= high)
    return chance * sum(fitting) / sum(share for _, share in shares)


def _goes_by_margin(step: Step) -> bool:
    asked = (step.amount, *(each.left for group in step.conditions for each in group))
    return any(each.quantity and each.quantity.number == quantities.MARGIN for each in asked)


def _lead_of(way: Way, skills: Sequence[int]) -> float:
    """Over the usual difficulty, with what cards usually add."""
    value = best_skill(skills, way.skills) if way.base == NONE else way.base
    return value + best_skill(skills, way.adds) + way.bonus + 0.7 - 3


def _mean_in_a_pass(guess: Estimates, step: Step, lead: float, test: Test) -> float:
    """Of its amount. A greater lead passes by more."""
    low, high, chance = _allowed(guess, step.conditions, test)
    total, passes, amount, given = 0.0, 0.0, step.amount, guess.amount(step, test)
    counts_margin = amount.quantity and amount.quantity.number == quantities.MARGIN
    for margin, share in _margins_at(lead):
        if counts_margin:
            given = min(amount.base + amount.times * (margin // amount.per), step.most)
        passes += share * (margin >= 0)
        total += share * given * (max(low, 0) <= min(margin, WIDEST_MARGIN) <= high)
    return total / passes * chance


def test_worth(guess: Estimates, ability: Ability, written: Written) -> float:
    """Of its test and all that hangs on it, in a usual game."""
    side, skills = written.side, guess.setting.skills
    assert side.test
    if side.test.verb.number == verbs.RETEST:
        return usual.PRICES[verbs.RETEST]
    if side.test.verb.number == verbs.TEST:
        lead = best_skill(skills, side.test.skills) + 0.5 - guess.amount(side.test)
        passes = _pass_chance(lead)
        total = 0.0
        for step in side.riders:
            low, high, _ = guess.setting.outcome(step.conditions)
            by = step.amount.quantity.number if step.amount.quantity else NONE
            likely = (1 - passes) / (1 - usual.PASSES) if high < 0 else 1
            likely = passes / usual.PASSES if low >= 0 else likely
            likely = {quantities.FAILED_BY: 1 - passes, quantities.MARGIN: passes}.get(by, likely)
            total += likely * guess.steps_worth([step], written.card)
        return total
    return usual_worth(way_of(guess, ability, written), skills)


def usual_result(way: Way, skills: Sequence[int]) -> float:
    """The damage, clues or evasions of one test."""
    return _pass_chance(_lead_of(way, skills)) * min(way.gives, 1.5 + way.gives / 3)


def usual_worth(way: Way, skills: Sequence[int]) -> float:
    """Of one test."""
    return usual_result(way, skills) * _RESULTS[way.kind]


def _pass_chance(lead: float) -> float:
    """Roughly, in a Standard bag."""
    return min(max(0.3 + 0.19 * lead, 0.04), 0.92)

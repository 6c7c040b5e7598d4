"""What a card's constant effects add to its profile."""

from collections.abc import Sequence
from itertools import product

from ...cards.filters import fits
from ...cards.lines import Side, Step
from ...cards.vocabulary import quantities, terms, verbs
from ...cards.vocabulary.terms import NONE
from ...game.bits import nibble
from ...game.library import Written, slots_of
from ...game.state import Ability, CardFacts
from . import usual
from .chances import Setting, Test, best_skill, token_share
from .estimates import Estimates
from .mind import FIGHT, INVESTIGATE, Mind, Profile

_USING = terms.ACTIVATING | terms.READYING
_HARM = (quantities.DAMAGE, quantities.HORROR)
_SPARING = {  # the damage and the horror that a point of each keeps off you
    **dict.fromkeys((verbs.HEAL_DAMAGE, verbs.PREVENT_DAMAGE), (1.0, 0.0)),
    **dict.fromkeys((verbs.HEAL_HORROR, verbs.PREVENT_HORROR), (0.0, 1.0)),
    verbs.PREVENT: (0.5, 0.5),
}
A_SKILL_POINT = 0.18  # in one test
SOONER = 1.5  # rounds, by which harm that is sought comes before that of the encounter deck


def add_constant(
    mind: Mind,
    guess: Estimates,
    profile: Profile,
    boosts: list[float],
    ability: Ability,
    written: Written,
) -> None:
    """`boosts` has the card's, by kind of test and skill."""
    setting, line, is_yours = guess.setting, written.line, written.card == guess.you
    for step in written.side.steps:
        verb, conditions = step.verb.number, line.conditions + step.conditions
        counts = step.amount.quantity.number if step.amount.quantity else NONE
        profile.spared_damage += max(step.amount.base, 0) * (verb == verbs.HEALTH)
        profile.spared_horror += max(step.amount.base, 0) * (verb == verbs.SANITY)
        profile.holds_hand |= verb == verbs.HAND_SIZE and counts == quantities.ATTACHED
        if verb == verbs.BOOST and is_yours and counts in _HARM:
            _add_gain_from_harm(mind, guess, step, _HARM.index(counts))
        elif verb in (
            verbs.BOOST,
            verbs.DIFFICULTY,
            verbs.ADD_SKILL,
            verbs.USE_SKILL,
            verbs.BASE,
        ):
            for kind, skill in product(range(4), range(4)):
                test = Test(kind, skill)
                more = _as_boost(step, guess.amount(step, test), setting.skills, skill)
                boosts[kind * 4 + skill] += more and more * setting.chance(conditions, test)
        elif verb == verbs.EXTRA_DAMAGE:
            profile.damage += guess.amount(step) * setting.chance(conditions, Test(FIGHT, 2))
        elif verb == verbs.EXTRA_CLUES:
            profile.clues += guess.amount(step) * setting.chance(conditions, Test(INVESTIGATE, 1))
        elif verb in (verbs.DISCOUNT, verbs.FAST, verbs.FUND):
            plays = min(1.1 * setting.share(step.cards), 0.9) * setting.chance(conditions)
            if verb == verbs.FUND:
                add_per_use(profile, guess.facts(written.card), usual.RESOURCE, 2.5 * plays)
            else:
                profile.a_round += plays * guess.amount(step) * usual.PRICES[verb]
        elif verb == verbs.FORBID:
            profile.a_round -= setting.chance(conditions) * _ban_cost(setting, step)
        elif verb == verbs.SLOTS:
            profile.a_round += 0.012 * guess.amount(step) * _crowd_for(setting, step)
        elif verb == verbs.TOKEN_VALUE:
            better = (guess.amount(step) + 2) * token_share(step.tokens)
            profile.a_round += 0.3 * better * (not is_yours)
        else:
            profile.a_round += (
                guess.steps_worth([step], written.card) * guess.times(ability, written) / 2
            )


def add_exhausting(guess: Estimates, card: int, boosts: list[float]) -> None:
    """The investigator's boost for exhausting this asset, spread over a turn's tests."""
    lines = (written.line for *_, written in guess.abilities(guess.you))
    offers = [
        (line.conditions, step)
        for line in lines
        if any(c.verb.number == verbs.EXHAUST and guess.is_among(card, c.cards) for c in line.costs)
        for step in line.steps
        if step.verb.number == verbs.BOOST
    ]
    for kind, skill in product(range(4), range(4)) if offers else ():
        test = Test(kind, skill)
        best = max(guess.amount(step) * guess.setting.chance(asks, test) for asks, step in offers)
        boosts[kind * 4 + skill] += best / usual.TESTS_A_TURN


def _ban_cost(setting: Setting, step: Step) -> float:
    """A round. Cards in hand can wait, and so can a move while there are clues here."""
    if not step.cards:
        return 0.18 if step.only == terms.MOVING else 0.5
    idle = setting.share(step.cards) * bool(step.only & _USING)
    return min(max(1.5 * idle, 0.25), 0.5)


def _crowd_for(setting: Setting, step: Step) -> int:
    """The deck's copies that more such slots would find room for."""
    kinds = [kind for kind in range(terms.SLOT_KINDS) if step.slot >> kind & 1]
    slots = [(slots_of(c.card), fits(c, step.cards)) for c in setting.cards]
    spare = (sum(nibble(s, k) for s, _ in slots) - 2 * nibble(terms.BASE_SLOTS, k) for k in kinds)
    fitting = sum(fit and any(nibble(each, k) for k in kinds) for each, fit in slots)
    return min(sum(max(each, 0) for each in spare), fitting, 8)


def _add_gain_from_harm(mind: Mind, guess: Estimates, step: Step, kind: int) -> None:
    each = step.amount.times / step.amount.per
    for skill in range(4):
        mind.by_harm[4 * kind + skill] += _as_boost(step, each, (), skill)
    tests = guess.setting.tests.items()
    gain = A_SKILL_POINT * sum(n * mind.by_harm[4 * kind + t.skill] for t, n in tests)
    setattr(mind, ("damage_gain", "horror_gain")[kind], gain)
    guess.answers[(verbs.TAKE_DAMAGE, verbs.TAKE_HORROR)[kind]] = SOONER * gain


def add_sparing(profile: Profile, guess: Estimates, side: Side, times: float) -> None:
    """For an ability that is used so many times in a usual stay. Of several, the best counts."""
    sparing = [(_SPARING[s.verb.number], s) for s in side.steps if s.verb.number in _SPARING]
    damage, horror = (sum(each[n] * guess.amount(s) for each, s in sparing) for n in range(2))
    profile.spared_damage = max(profile.spared_damage, damage * times)
    profile.spared_horror = max(profile.spared_horror, horror * times)


def add_per_use(profile: Profile, facts: CardFacts, worth: float, a_round: float) -> None:
    if facts.refill:
        profile.a_round += worth * min(a_round, profile.uses) / (1 + bool(profile.a_round))
    elif worth * a_round > profile.a_use * profile.uses_a_round:
        profile.a_use, profile.uses_a_round = worth, a_round


def _as_boost(step: Step, amount: float, skills: Sequence[int], skill: int) -> float:
    named = step.covers(skill)
    match step.verb.number:
        case verbs.BOOST:
            return amount * named
        case verbs.DIFFICULTY:
            return -amount
        case verbs.ADD_SKILL:
            return best_skill(skills, step.skills)
        case verbs.BASE:
            return (amount - skills[skill]) * named
    more = best_skill(skills, step.skills) - skills[skill]
    return max(more, 0) if step.flags & terms.OPTIONAL else more

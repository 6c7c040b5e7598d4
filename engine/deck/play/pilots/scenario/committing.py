"""A card as one to commit: what it is kept for, and what a forecast can count on from it."""

from ...cards.lines import Line, Side
from ...cards.vocabulary import quantities, terms, triggers, verbs
from ...game.bits import nibble
from ...game.library import Written
from ...game.state import Ability, CardFacts
from .estimates import Estimates
from .mind import Profile

_HELPING = (verbs.BOOST, verbs.DIFFICULTY)
_IN_MOST_TESTS = (triggers.COMMIT, triggers.SUCCESS, triggers.TEST_ENDS)
_ROOM_LEFT = (quantities.HEALTH_LEFT, quantities.SANITY_LEFT)
IN_TIME = 1.5  # times as likely as in one test, that a card's terms for being committed are met
BEYOND_A_PASS = 0.15  # of the worth of a boost, if it comes only once the test is passed
LASTING_ICONS = 2.0  # times their worth in one test, where they can serve a whole round
REWARDED = 0.6  # of what a committed card offers beyond its icons, that a forecast counts on


def is_of_committing(ability: Ability) -> bool:
    return ability.zone == terms.COMMITTED or ability.trigger == triggers.COMMIT


def add_committing(profile: Profile, guess: Estimates, ability: Ability, written: Written) -> None:
    line, side, card = written
    profile.is_plain &= not side.steps and not line.costs
    if line.how == "constant":
        profile.help_varies |= any(step.verb.number in _HELPING for step in side.steps)
    elif line.how == "commit":
        profile.help_varies |= bool(line.conditions)
        asked = (each.left.quantity for group in line.conditions for each in group)
        if any(word and word.number in _ROOM_LEFT for word in asked):
            profile.first_term, profile.last_term = ability.first_condition, ability.last_condition
    if ability.trigger in _IN_MOST_TESTS and (ability.forced or line.how == "commit"):
        worth = guess.steps_worth(line.costs + side.steps, card)
        worth *= REWARDED if worth > 0 else 1
        profile.help_costs -= worth * (not line.conditions or line.how == "commit")


def _only_widens_a_pass(guess: Estimates, line: Line, side: Side) -> bool:
    is_boost = all(step.verb.number in _HELPING for step in side.steps)
    return is_boost and not line.costs and guess.setting.outcome(line.conditions)[0] >= 0


def reach_of_icons(guess: Estimates) -> float:
    """More than 1 for an investigator who draws on those of a card that is put beneath them."""
    counted = (step.amount.quantity for step in guess.own_steps)
    lends = any(word and word.number == quantities.ATTACHED_ICONS for word in counted)
    return LASTING_ICONS if lends else 1


def committed_worth(guess: Estimates, card: int, facts: CardFacts) -> float:
    """What it adds to the best test that it is likely to meet."""
    setting, best = guess.setting, 0.0
    lines = [
        (each, written) for _, each, written in guess.abilities(card) if is_of_committing(each)
    ]
    ways = [written.line for _, written in lines if written.line.how == "commit"]
    for test, rate in setting.tests.items():
        icons = nibble(facts.icons, test.skill)
        if not icons and not any(ability.any_test for ability, _ in lines):
            continue
        worth = 0.13 * icons - 0.008 * icons * icons
        for ability, (line, side, _) in lines:
            chance = setting.chance(line.conditions, test) * bool(ability.sides)
            outcome = {triggers.SUCCESS: 0.7, triggers.FAILURE: 0.5}.get(ability.trigger, 1)
            gain = guess.steps_worth(line.costs + side.steps, card, test)
            gain *= BEYOND_A_PASS if _only_widens_a_pass(guess, line, side) else 1
            is_sure = ability.forced or line.how != "on"
            worth += 0.7 * outcome * chance * (gain if is_sure else max(gain, 0))
        allowed = max((setting.chance(way.conditions, test) for way in ways), default=1)
        best = max(best, worth * min(0.3 + 1.2 * rate, 1) * min(IN_TIME * allowed, 1))
    return best

"""A deck that can neither fight nor evade loses whole turns to an enemy, so it pays to get free."""

from collections.abc import Sequence

from ...cards.vocabulary import terms, verbs
from ...game.state import CardFacts
from .chances import Test
from .estimates import Estimates
from .mind import EVADE, FIGHT, Mind
from .ways import usual_result

ENOUGH = 0.43  # damage or evasions a test, as a skill of 3 gives
RELIEF = 20.0  # times more that a paid boost gives, at no chance at all and the usual enemies
_AGAINST_ENEMIES = (Test(FIGHT, terms.COMBAT), Test(EVADE, terms.AGILITY))


def _boosts_against_enemies(guess: Estimates, card: int) -> bool:
    return any(
        guess.setting.chance(line.conditions + step.conditions, test)
        for _, ability, (line, side, _) in guess.abilities(card)
        for step in side.steps
        for test in _AGAINST_ENEMIES
        if ability.pays and step.verb.number == verbs.BOOST and step.covers(test.skill)
    )


def price_relief(
    mind: Mind, guess: Estimates, cards: Sequence[CardFacts], deck: Sequence[int]
) -> None:
    """Raise the worth of cards that sell combat or agility. `deck` has the investigator too."""
    lasting = (mind.profiles[card] for card in deck if cards[card].type != terms.EVENT)
    ways = [way for each in lasting for way in mind.ways[each.first_way : each.last_way]]
    ways = [way for way in (*mind.ways[: EVADE + 1], *ways) if way.kind in (FIGHT, EVADE)]
    best = max(usual_result(way, guess.setting.skills) for way in ways)
    plight = max(1 - best / ENOUGH, 0) * min(guess.setting.enemies, 1)
    for card, profile in enumerate(mind.profiles):
        if plight and profile.outlets and _boosts_against_enemies(guess, card):
            profile.outlet_price += RELIEF * plight * mind.weights.outlet

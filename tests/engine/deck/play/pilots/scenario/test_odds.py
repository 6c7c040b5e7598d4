from itertools import product
from random import Random

import pytest

from engine.deck.play.pilots.scenario.mind import LOWEST_MODIFIER, MODIFIERS, Mind
from engine.deck.play.pilots.scenario.odds import best_two_reach

AUTO_FAIL = -99


@pytest.mark.parametrize("looks", [2, 3, 4])
@pytest.mark.parametrize("seed", range(3))
def test_the_best_two_tokens_agree_with_counting_every_draw(seed, looks):
    bag = [AUTO_FAIL, *Random(seed).choices(range(-6, 3), k=6)]
    modifiers = range(LOWEST_MODIFIER, LOWEST_MODIFIER + MODIFIERS + 1)
    mind = Mind(tail=[sum(token >= least for token in bag) / len(bag) for least in modifiers])
    totals = [sum(sorted(drawn)[-2:]) for drawn in product(bag, repeat=looks)]
    for needed in range(-13, 6):
        share = sum(total >= needed for total in totals) / len(totals)
        assert best_two_reach(mind, needed, looks) == pytest.approx(share)

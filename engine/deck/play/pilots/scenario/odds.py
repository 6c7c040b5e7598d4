"""The chance of each margin, in the bag as it stands."""

from ...game.bag import effect_of, enemies_counted, modifier_of
from ...game.state import Game
from ...native.records import compiled
from .mind import LOWEST_MODIFIER, MODIFIERS, Mind


@compiled
def read_bag(game: Game, mind: Mind) -> None:
    stamp = (game.serial * 4096 + game.bag_changes) * 4 + enemies_counted(game)
    if stamp != mind.bag_stamp and not (game.test.under_way and game.test.token_count):
        mind.bag_stamp = stamp
        _count_the_bag(game, mind)


@compiled
def _count_the_bag(game: Game, mind: Mind) -> None:
    """The chance of each modifier or better. Two tokens that reveal another are followed."""
    spread, going_on = mind.spread, 0.0
    mind.token_harm, mind.failure_harm = 0.0, 0.0
    for at in range(3 * MODIFIERS):
        spread[at] = 0.0
    for at in range(game.world.kind_count):
        token = game.world.token_kinds[at]
        effect, share = effect_of(game, token), game.bag[token] / max(game.bag_size, 1)
        mind.token_harm += share * (effect.harm % 16 + effect.harm // 16)
        mind.failure_harm += share * (effect.harm_if_failed % 16 + effect.harm_if_failed // 16)
        if share > 0 and not effect.auto_fail:
            place = MODIFIERS if effect.auto_succeed else modifier_of(game, token) - LOWEST_MODIFIER
            place = min(max(place, 0), MODIFIERS - 1)
            spread[place + MODIFIERS * (effect.reveal_another > 0)] += share
            going_on += share * (effect.reveal_another > 0)
    for at in range(MODIFIERS):
        mind.tail[at] = spread[at] / max(1 - going_on, 0.01)
    for _ in range(2 if going_on > 0 else 0):
        for at in range(MODIFIERS):
            spread[2 * MODIFIERS + at], mind.tail[at] = mind.tail[at], spread[at]
        for first in range(MODIFIERS):
            for at in range(MODIFIERS if spread[MODIFIERS + first] > 0 else 0):
                place = min(max(at + first + LOWEST_MODIFIER, 0), MODIFIERS - 1)
                mind.tail[place] += spread[MODIFIERS + first] * spread[2 * MODIFIERS + at]
    mind.tail[MODIFIERS] = 0.0
    for at in range(MODIFIERS - 1, -1, -1):
        mind.tail[at] += mind.tail[at + 1]


@compiled
def _at_least(mind: Mind, modifier: int) -> float:
    return mind.tail[min(max(modifier - LOWEST_MODIFIER, 0), MODIFIERS)]


@compiled
def _power(base: float, exponent: int) -> float:
    power = 1.0
    for _ in range(exponent):
        power *= base
    return power


@compiled
def best_two_reach(mind: Mind, total: int, looks: int) -> float:
    """The chance that the best two of so many modifiers add up to this, as if each went back."""
    chance = 0.0
    for second in range(LOWEST_MODIFIER, LOWEST_MODIFIER + MODIFIERS):
        below, up_to = 1 - _at_least(mind, second), 1 - _at_least(mind, second + 1)
        rest_below, rest_up_to = _power(below, looks - 1), _power(up_to, looks - 1)
        best = _at_least(mind, max(total - second, second + 1))
        chance += looks * best * (rest_up_to - rest_below)
        if total <= 2 * second:  # the best may be as low as the second
            chance += up_to * rest_up_to - (below + looks * (up_to - below)) * rest_below
    return chance


@compiled
def chance_of_margin(game: Game, mind: Mind, margin: int, lead: int, looks: int) -> float:
    """Of that one or better."""
    chance, is_floored = _at_least(mind, margin - lead), margin <= -game.test.difficulty
    if is_floored:  # no skill value is below 0
        chance = 1.0 if margin < 0 else mind.tail[0]
    if looks == 1:
        return chance
    if game.test.keep > 1 and not is_floored:
        return best_two_reach(mind, margin - lead, looks)
    return 1 - _power(1 - chance, looks)

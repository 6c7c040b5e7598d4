"""A rated world's numbers, and the luck of its tests. rated_world.py has its round."""

from ..native.records import compiled
from .luck import TOKENS, luck
from .state import Game

# Times a round
OTHER_TESTS, INVESTIGATIONS, EVASIONS, ENGAGEMENTS, DEFEATS, LAST_CLUES, MOVES, ARRIVALS = range(8)
DAMAGE_TAKEN, HORROR_TAKEN, HORROR_HEALED, ASSETS_DEFEATED = range(8, 12)
EVENT_KINDS = 12
# Chances, and then mean amounts
CLUE_HERE, ENEMY_HERE, PASS_CHANCE, MARGIN, SHROUD, CLUES_HELD, HARM = range(12, 19)

WIDEST_MARGIN = 60


@compiled
def geometric(mean: float, chance: float) -> int:
    """From 0 up, with this mean, for a `chance` from 0 to 1. Each further point is as likely."""
    count, further = 0, mean / (mean + 1)
    beyond = further
    while chance < beyond and count < WIDEST_MARGIN:
        count, beyond = count + 1, beyond * further
    return count


@compiled
def rated_margin(game: Game) -> int:
    """With what is always in force, and nothing more."""
    test, rates = game.test, game.world.rates
    index = 2 * (((game.tests_in_phase * 256 + test.draws) * 4 + game.phase) * 32 + game.round)
    index += 1 << 40  # apart from the draws from the bag
    if luck(game, TOKENS, index) < rates[PASS_CHANCE]:
        return geometric(rates[MARGIN], luck(game, TOKENS, index + 1))
    return -1 - geometric(max(rates[MARGIN] - 1, 0.0), luck(game, TOKENS, index + 1))

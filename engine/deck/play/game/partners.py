"""What you do for the rest of the party, or cost them. They are not played, so it is counted."""

from ..native.records import compiled
from . import log
from .state import Game

HELP_A_ROUND = 3  # that a round is worth to each partner


@compiled
def give_help(game: Game, source: int, amount: int) -> None:
    if amount and game.world.players > 1:
        game.help_given += amount
        log.note(game, log.HELPED, source, 0, amount)


@compiled
def partners_rounds(game: Game, rounds: int) -> int:
    """As help. Doom that you cause or prevent counts for the whole party."""
    return HELP_A_ROUND * rounds * (game.world.players - 1)

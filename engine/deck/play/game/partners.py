"""What you do for the rest of the party, or cost them. They are not played, so it is counted."""

from ..native.records import compiled
from . import log
from .pieces import facts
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


@compiled
def spared_by_cancelling(game: Game, treachery: int) -> int:
    """The help that it is to stop the doom of one of the scenario's."""
    return partners_rounds(game, facts(game, treachery).doom * (treachery >= game.own_count))

"""What you do for the rest of the party, or cost them. They are not played, so it is counted."""

from ..cards.vocabulary import terms
from ..cards.vocabulary.terms import NONE
from ..native.records import compiled
from . import log
from .luck import BOARD, luck
from .pieces import facts, is_in_play
from .state import Effect, Game

HELP_A_ROUND = 3  # that a round is worth to each partner
BLESS_HELPS, CURSE_HINDERS = 0.5, 0.75  # the chance of a point, when a partner draws one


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
def is_your_doing(game: Game, source: int, effect: Effect) -> bool:
    """Doom is, if it comes from a card of your own, or if you chose it over another loss."""
    return source < game.own_count or effect.is_chosen


@compiled
def burden_of_doom(game: Game, more: int) -> int:
    """As help, of the doom on your own cards and so many more, when the agenda advances. One can be
    timed to cost partners nothing, and each further one costs them half a round."""
    for at in range(game.table_size):
        piece = game.table[at]
        if piece < game.own_count and is_in_play(game.zones[piece]):
            more += game.pieces[piece].doom
    return partners_rounds(game, max(more - 1, 0)) // 2


@compiled
def spared_by_cancelling(game: Game, treachery: int) -> int:
    """The help that it is to stop the doom of one of the scenario's."""
    return partners_rounds(game, facts(game, treachery).doom * (treachery >= game.own_count))


@compiled
def share_the_bag(game: Game) -> None:
    """The round's tests by partners use up bless and curse tokens, to their gain or loss."""
    for test in range(game.world.partner_tests):
        blessed, either = game.bag[terms.BLESS], game.bag[terms.BLESS] + game.bag[terms.CURSE]
        if either == 0:
            return
        drawn = luck(game, BOARD, (8192 + test) * 32 + game.round) * game.bag_size
        if drawn < either:
            token = terms.BLESS if drawn < blessed else terms.CURSE
            game.bag[token], game.bag_size = game.bag[token] - 1, game.bag_size - 1
            game.bag_changes += 1
            log.note(game, log.PARTNER_DREW, NONE, token, 0)
            if drawn - int(drawn) < (BLESS_HELPS if token == terms.BLESS else CURSE_HINDERS):
                give_help(game, NONE, 1 if token == terms.BLESS else -1)

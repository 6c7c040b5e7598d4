"""Knowing when the turn's last move can be made again, with no need to weigh it."""

from ...cards.vocabulary import terms
from ...cards.vocabulary.terms import NONE
from ...game import jobs
from ...game.bits import mix
from ...game.state import BASIC_MOVE, BASIC_SEARCH, YOU, Game, LegalMove
from ...native.records import compiled
from .mind import Mind


@compiled
def _standing(game: Game, choice: LegalMove) -> int:
    """It changes with whatever could make another move better than this one again."""
    you, enemy = game.pieces[YOU], game.pieces[max(choice.target, YOU)]
    stamp = mix((game.serial * 32 + game.round) * 64 + game.location) >> 8
    stamp += (game.changes + game.hand_changes + game.bag_changes + game.damage_dealt) << 40
    stamp += (you.damage + you.horror + enemy.exhausted) << 32
    stamp += game.resources << 24 | game.choice_count << 16 | game.sizes[terms.ENGAGED] << 12
    return stamp + min(game.clues_here, 1 if choice.ability == BASIC_SEARCH else 9)


@compiled
def is_unchanged(game: Game, mind: Mind) -> bool:
    choice = game.choices[mind.habit]
    is_offered = mind.habit < game.choice_count and choice.ability == mind.habit_ability
    return is_offered and mind.habit_stamp == _standing(game, choice)


@compiled
def _has_other_moves(game: Game, mind: Mind) -> bool:
    """A card's move may be worth more for the last step of a journey than for the first."""
    for index in range(game.choice_count):
        choice = game.choices[index]
        if choice.verb == jobs.USE and choice.ability != BASIC_MOVE:
            if mind.abilities[choice.ability].moves:
                return True
    return False


@compiled
def form_habit(game: Game, mind: Mind, index: int) -> None:
    choice, mind.habit_stamp = game.choices[index], NONE
    weighed_anew = 1 + (game.sizes[terms.ENGAGED] > 0)  # The last action may be for evading.
    if choice.verb == jobs.USE and choice.actions and game.actions > weighed_anew:
        is_travel = choice.ability == BASIC_MOVE and not _has_other_moves(game, mind)
        if game.abilities[choice.ability].test != NONE or is_travel:
            mind.habit, mind.habit_ability = index, choice.ability
            mind.habit_stamp = _standing(game, choice)

"""Between moves that are close, how circumstances change the price of what each gives up.

A leaning is a share of a move's outlay, so no move that does nothing is ever made worth its cost.
The shares are fitted to games that were played out: see lessons.py.
"""

from ...cards.vocabulary import terms
from ...game import jobs
from ...game.measures import remaining_health
from ...game.pieces import facts, is_enemy_in_play
from ...game.state import YOU, Game, LegalMove
from ...native.records import compiled
from . import mind as parts
from .mind import MOST_CLOSE, OF_A_MOVE, OF_THE_GAME, Mind

CLOSE = 0.33  # to the best move's worth
MOST_LEAN = 0.7
MOST_OF_GAIN = 4.0  # times what a move gains, that a leaning can add: nothing to a useless one


@compiled
def _read_the_game(game: Game, mind: Mind) -> None:
    """In the order of `mind.CIRCUMSTANCES`. Each is about 0 in a usual game."""
    signs, you, test = mind.signs, game.pieces[YOU], game.test
    signs[0], signs[1] = 1.0, 0.25 * (mind.rounds_left - 6.5)
    signs[2] = (min(game.resources, 8) - 3) * 0.33
    signs[3] = 0.5 * min(max(mind.needed - game.resources, 0.0), 4.0)
    signs[4], signs[5] = 0.4 * (min(game.sizes[terms.HAND], 9) - 4), 5 * (mind.card - 0.35)
    signs[6] = min(game.sizes[terms.ENGAGED], 2)
    signs[7] = 1.0 * (min(game.health - you.damage, game.sanity - you.horror) <= 3)
    signs[8] = 6 * (mind.action - 0.45)
    signs[9] = 2 * (min(mind.fight_chance * mind.fight_damage, 2.0) - 0.9)
    if test.under_way:
        signs[10], signs[11] = 0.5 * min(max(test.value - test.difficulty, -2), 3), 0.0
        signs[12] = 1.0 * (test.kind & terms.FIGHTING != 0)
        signs[13] = 1.0 * (test.kind & terms.RESISTING != 0)
    else:
        signs[10], signs[11] = 0.0, 1.0 * (game.actions == 1)
        signs[12], signs[13] = 0.0, 0.0


@compiled
def _read_the_move(game: Game, mind: Mind, choice: LegalMove, outlay: float, first: int) -> None:
    signs, enemy = mind.signs, game.test.target if game.test.under_way else choice.target
    signs[first] = 3 * (min(outlay - choice.actions * mind.action, 1.0) - 0.2)
    for at in range(first + 1, first + OF_A_MOVE):
        signs[at] = 0.0
    if is_enemy_in_play(game, enemy):
        card = facts(game, enemy)
        signs[first + 1] = 0.6 * (min(remaining_health(game, enemy), 6) - 2.5)
        signs[first + 2] = min(card.damage + card.horror, 4) - 1.7
        signs[first + 3] = 1.0 * game.pieces[enemy].story
        signs[first + 4] = 1.0 * (card.keywords & terms.HUNTER != 0)
        signs[first + 5] = 1.0 * (game.zones[enemy] != terms.ENGAGED)


@compiled
def _kind_of(game: Game, mind: Mind, choice: LegalMove) -> int:
    if choice.verb == jobs.USE:
        return mind.abilities[choice.ability].kind
    if choice.verb == jobs.PLAY_ASSET:
        return parts.PLAYS_ASSET
    is_skill = facts(game, choice.piece).type == terms.SKILL
    return parts.COMMITS_SKILL if is_skill else parts.COMMITS_OTHER


@compiled
def _sum_of_products(mind: Mind, leaning: int, sign: int, count: int) -> float:
    """Of an even count, in two halves that the processor can work on at once."""
    even, odd = 0.0, 0.0
    for at in range(0, count, 2):
        even += mind.leanings[leaning + at] * mind.signs[sign + at]
        odd += mind.leanings[leaning + at + 1] * mind.signs[sign + at + 1]
    return even + odd


@compiled
def lean(game: Game, mind: Mind, best_worth: float) -> None:
    """Correct `mind.weighed`. Nothing follows the last round, so there the prices are exact."""
    count, strength = 0, min(mind.rounds_left - 1, 1.0)
    for index in range(game.choice_count if strength > 0 else 0):
        mind.close[count] = index
        count += count < MOST_CLOSE and mind.weighed[index] > best_worth - CLOSE
    mind.close_count = count if count > 1 else 0
    if count > 1:
        _read_the_game(game, mind)
    for at in range(mind.close_count):
        index, first = mind.close[at], OF_THE_GAME + at * OF_A_MOVE
        choice, outlay = game.choices[index], mind.outlays[index]
        if choice.verb == jobs.PASS and game.asking.job == jobs.TURN and game.actions:
            mind.weighed[index] -= MOST_LEAN * (mind.weighed[index] < best_worth)  # never idle
        elif outlay > 0:
            _read_the_move(game, mind, choice, outlay, first)
            row = _kind_of(game, mind, choice) * (OF_THE_GAME + OF_A_MOVE)
            share = mind.abilities[choice.ability].lean if choice.verb == jobs.USE else 0.0
            share += _sum_of_products(mind, row, 0, OF_THE_GAME)
            share += _sum_of_products(mind, row + OF_THE_GAME, first, OF_A_MOVE)
            share = min(max(share, -MOST_LEAN), MOST_LEAN)
            gain = max(mind.weighed[index] + outlay, 0.0)
            mind.weighed[index] += min(
                share * min(outlay, parts.MOST_OUTLAY) * strength, gain * MOST_OF_GAIN
            )

"""How much better a game's tests have gone than their odds, by the first token of each.

Each term is a draw less its own chance, so over many games every sum comes to nothing.
"""

from ..cards.vocabulary import terms
from ..native.records import compiled
from .bag import effect_of, reveal_tokens
from .measures import remaining_health
from .pieces import is_enemy_in_play
from .state import Game


@compiled
def _likely_to_pass(game: Game) -> tuple[int, int]:
    """The tokens as bits, and how many of them the bag holds. A rough list would only help less."""
    test, tokens, count = game.test, 0, 0
    for at in range(game.world.kind_count):
        token = game.world.token_kinds[at]
        effect = effect_of(game, token)
        value = max(test.value + effect.modifier - effect.reveal_another, 0)
        if value >= test.difficulty and not effect.auto_fail:
            tokens, count = tokens | 1 << token, count + game.bag[token]
    return tokens, count


@compiled
def reveal_and_note_fortune(game: Game) -> None:
    test, size, first = game.test, game.bag_size, game.test.token_count
    is_noted = size > 0 and not test.extra_reveals
    tokens, count = _likely_to_pass(game) if is_noted else (0, 0)
    reveal_tokens(game, test.extra_reveals, test.keep)
    if is_noted:
        beyond = (tokens >> test.tokens[first] & 1) - count / size
        game.lucky_passes += beyond
        if test.kind & terms.INVESTIGATING:
            game.lucky_clues += beyond * min(1 + test.total.clues, game.clues_here)
        elif test.kind & terms.FIGHTING and is_enemy_in_play(game, test.target):
            damage = min(1 + test.total.damage, remaining_health(game, test.target))
            game.lucky_blows += beyond * damage
        elif test.kind & terms.EVADING:
            game.lucky_blows += beyond

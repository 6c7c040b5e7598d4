"""The chaos bag: what each token is worth now, drawing, and sealing."""

from ..cards.vocabulary import terms, triggers, verbs
from ..cards.vocabulary.terms import NONE
from ..native.records import compiled
from . import log, state
from .agenda import announce
from .constants import in_force
from .costs import left_in_supply
from .luck import TOKENS, luck
from .measures import count_enemies
from .state import Game, TokenEffect

WORST = -1000  # auto-fail, when tokens are compared


@compiled
def enemies_counted(game: Game) -> int:
    """As the scenario's tokens count them."""
    if not game.world.counts_enemies:
        return 0
    count = count_enemies(game, terms.NEARBY, game.world.counted_enemies)
    return min(count, state.COUNTED_ENEMIES - 1)


@compiled
def effect_of(game: Game, token: int) -> TokenEffect:
    enemies = enemies_counted(game) if token >= terms.SKULL else 0
    return game.world.tokens[enemies * terms.TOKEN_KINDS + token]


@compiled
def modifier_of(game: Game, token: int) -> int:
    """What your cards make it worth, if any does."""
    if (game.valued_tokens >> token) & 1:
        count, total = in_force(game, state.VALUES_TOKENS, verbs.TOKEN_VALUE, token, NONE)
        if count:
            return total
    return effect_of(game, token).modifier


@compiled
def rank_of(game: Game, token: int) -> int:
    """Higher is better. A token that reveals another is taken to bring a -1 with it."""
    effect = effect_of(game, token)
    if effect.auto_fail or effect.auto_succeed:
        return WORST if effect.auto_fail else -WORST
    return 2 * (modifier_of(game, token) - effect.reveal_another) + (token == terms.ELDER_SIGN)


@compiled
def _draw_token(game: Game) -> None:
    test = game.test
    if game.bag_size == 0:
        return
    index = ((game.tests_in_phase * 256 + test.draws) * 4 + game.phase) * 32 + game.round
    left, at = int(luck(game, TOKENS, index) * game.bag_size), 0
    while left >= game.bag[game.world.token_kinds[at]]:
        left, at = left - game.bag[game.world.token_kinds[at]], at + 1
    token = game.world.token_kinds[at]
    game.bag[token], game.bag_size = game.bag[token] - 1, game.bag_size - 1
    test.tokens[test.token_count], test.faces[test.token_count] = token, token
    test.token_count, test.draws = test.token_count + 1, test.draws + 1


@compiled
def worst_revealed(game: Game, tokens: int) -> int:
    """The place among those revealed of the worst such token, or NONE."""
    test, worst, worst_rank = game.test, NONE, 0
    for at in range(test.token_count):
        if test.faces[at] != NONE and (tokens >> test.faces[at]) & 1:
            rank = rank_of(game, test.faces[at])
            if worst == NONE or rank < worst_rank:
                worst, worst_rank = at, rank
    return worst


@compiled
def reveal_tokens(game: Game, extra: int, keep: int) -> None:
    """Reveal one and so many more, keep the best, and go on while they call for another."""
    test = game.test
    at = test.token_count
    for _ in range(1 + extra):
        _draw_token(game)
    for _ in range(test.token_count - at - keep):
        test.faces[worst_revealed(game, -1)] = NONE
    while at < test.token_count:
        if test.faces[at] != NONE:
            if game.watched:
                log.note(
                    game, log.REVEALED, NONE, test.faces[at], modifier_of(game, test.faces[at])
                )
            for _ in range(effect_of(game, test.faces[at]).reveal_another):
                _draw_token(game)
        at += 1
    test.stale = True


@compiled
def return_tokens(game: Game, resolved: bool) -> None:
    """Bless and curse tokens that were resolved leave the bag."""
    test = game.test
    for at in range(test.token_count):
        token = test.tokens[at]
        spent = resolved and (token == terms.BLESS or token == terms.CURSE)
        if spent and test.faces[at] != NONE and not (test.kept >> token) & 1:
            game.bag_changes += 1
        elif token != NONE:
            game.bag[token], game.bag_size = game.bag[token] + 1, game.bag_size + 1
    test.token_count = 0


@compiled
def add_tokens(game: Game, source: int, tokens: int, count: int) -> None:
    token = terms.BLESS if (tokens >> terms.BLESS) & 1 else terms.CURSE
    count = min(count, left_in_supply(game, token))
    if count > 0:
        game.bag[token], game.bag_size = game.bag[token] + count, game.bag_size + count
        game.bag_changes += 1
        log.note(game, log.BAG_CHANGED, source, token, count)
        announce(game, triggers.TOKENS_ADDED, NONE, count)


@compiled
def worst_in_bag(game: Game, tokens: int) -> int:
    worst = NONE
    for at in range(game.world.kind_count):
        token = game.world.token_kinds[at]
        if game.bag[token] and (tokens >> token) & 1:
            if worst == NONE or rank_of(game, token) < rank_of(game, worst):
                worst = token
    return worst


@compiled
def _take_revealed(game: Game, tokens: int) -> int:
    test = game.test
    for at in range(test.token_count if test.under_way and test.decided else 0):
        token = test.tokens[at]
        if token != NONE and (tokens >> token) & 1:
            test.tokens[at] = NONE
            return token
    return NONE


@compiled
def take_tokens(game: Game, source: int, tokens: int, count: int, sealing: bool) -> None:
    """The worst of those named leave the bag, for good or while they are sealed on the source.

    A card that seals once a test is decided takes the tokens of that test first.
    """
    copy = game.pieces[source]
    for _ in range(0 if sealing and game.zones[source] >= terms.DISCARD else count):
        token = _take_revealed(game, tokens) if sealing else NONE
        if token == NONE:
            token = worst_in_bag(game, tokens)
            if token == NONE:
                return
            game.bag[token], game.bag_size = game.bag[token] - 1, game.bag_size - 1
        game.bag_changes += 1
        if sealing:
            seal = game.seals[game.seal_count]
            seal.token, seal.piece = token, source
            copy.sealed, game.seal_count = copy.sealed + 1, game.seal_count + 1
        log.note(game, log.BAG_CHANGED, source, token, -1)

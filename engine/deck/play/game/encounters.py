"""The encounter deck, the mythos phase and doom."""

from ..cards.vocabulary import terms, triggers
from ..cards.vocabulary.terms import NONE
from ..native.records import compiled
from . import jobs, log
from .agenda import announce, schedule, schedule_about
from .enemies import is_the_scenarios, spawn
from .luck import ENCOUNTERS, ENEMIES, luck
from .partners import burden_of_doom, give_help, share_the_bag
from .pieces import facts, fits, is_in_play, put, set_zone
from .slots import is_barred
from .state import Game

AGENDA_ROUNDS = 5  # an agenda advances in every fifth round
MOST_ROUNDS_GAINED = 3  # by removing doom
FURTHER, IN_MYTHOS, FETCHED = range(3)  # why a card is drawn


@compiled
def shuffle_encounters(game: Game) -> None:
    """The discard pile becomes the deck."""
    size = 0
    game.encounter_shuffles += 1
    for piece in range(game.own_count, game.piece_count):
        if game.zones[piece] == terms.ENCOUNTER_DISCARD:
            at = int(luck(game, ENCOUNTERS, game.encounter_shuffles * 256 + size) * (size + 1))
            game.encounter_deck[size] = game.encounter_deck[at]
            game.encounter_deck[at], size = piece, size + 1
            set_zone(game, piece, terms.ENCOUNTER_DECK)
    game.encounter_bottom, game.encounter_top = 0, size


@compiled
def _next_card(game: Game, in_mythos: bool) -> int:
    """Further cards come from the bottom, so that two decks still meet the same mythos phases."""
    if game.encounter_bottom == game.encounter_top:
        shuffle_encounters(game)
    if game.encounter_bottom == game.encounter_top:
        return NONE
    game.encounter_top -= in_mythos
    game.encounter_bottom += not in_mythos
    piece = game.encounter_deck[game.encounter_top if in_mythos else game.encounter_bottom - 1]
    put(game, piece, terms.DISCARD)
    game.pieces[piece].fetched = False
    return piece


@compiled
def _cause(game: Game, source: int) -> int:
    return FURTHER if is_the_scenarios(game, source) else FETCHED


@compiled
def draw_further(game: Game, source: int, count: int) -> None:
    schedule(game, jobs.ENCOUNTER, NONE, _cause(game, source), count)


@compiled
def _meet(game: Game, piece: int, cause: int) -> None:
    game.pieces[piece].fetched = cause == FETCHED
    put(game, piece, terms.RESOLVING)
    log.note(game, log.ENCOUNTERED, piece, 0, 0)
    if facts(game, piece).keywords & terms.SURGE:
        draw_further(game, piece, 1)
    schedule_about(game, jobs.FINISH, piece, 0, NONE, 0)
    schedule_about(game, jobs.REVELATION, piece, 0, NONE, 0)
    if facts(game, piece).type == terms.TREACHERY:
        announce(game, triggers.TREACHERY, piece, 0)


@compiled
def draw_encounters(game: Game, count: int, cause: int) -> None:
    in_mythos = cause == IN_MYTHOS
    if count > 1:
        schedule(game, jobs.ENCOUNTER, NONE, cause, count - 1)
    piece = _next_card(game, in_mythos) if count > 0 else NONE
    if piece == NONE:
        return
    is_enemy = facts(game, piece).type == terms.ENEMY
    if is_enemy and in_mythos and luck(game, ENEMIES, game.round * 4 + 2) >= game.world.kept:
        log.note(game, log.ENCOUNTERED, piece, 1, 0)
    else:
        _meet(game, piece, cause)


@compiled
def summon(game: Game, source: int, wanted: int) -> None:
    """The lowest such enemy in the deck."""
    for at in range(game.encounter_bottom, game.encounter_top):
        piece = game.encounter_deck[at]
        if facts(game, piece).type == terms.ENEMY and fits(game, piece, wanted):
            game.encounter_deck[at] = game.encounter_deck[game.encounter_bottom]
            game.encounter_bottom += 1
            _meet(game, piece, _cause(game, source))
            return


@compiled
def last_round(game: Game) -> int:
    return game.world.rounds - (0 if game.world.rated else game.half_rounds_lost // 2)


@compiled
def next_agenda(game: Game, now: int) -> int:
    """The round in which one next advances. One does near the end, so late doom is not free."""
    usual, final = (now // AGENDA_ROUNDS + 1) * AGENDA_ROUNDS, last_round(game) - 1
    is_due = AGENDA_ROUNDS <= now < final < usual and final % AGENDA_ROUNDS > 1
    return final if is_due else usual


@compiled
def add_doom(game: Game, piece: int, count: int) -> None:
    """On a card or, for NONE, on the agenda."""
    if piece == NONE:
        game.half_rounds_lost = max(game.half_rounds_lost + 2 * count, -2 * MOST_ROUNDS_GAINED)
    else:
        count = max(count, -game.pieces[piece].doom)
        game.pieces[piece].doom += count
        if count > 0:
            announce(game, triggers.DOOM, piece, count)
    log.note(game, log.DOOMED, piece, 0, count)


@compiled
def _advance_agenda(game: Game) -> None:
    """Players time their doom, so each one on a card costs half a round. Clues are spent too."""
    doom, burden = 0, burden_of_doom(game, 0)
    for at in range(game.table_size):
        piece = game.table[at]
        doom += game.pieces[piece].doom * is_in_play(game.zones[piece])
        game.pieces[piece].doom = 0
    game.half_rounds_lost, game.clues = game.half_rounds_lost + doom, 0
    log.note(game, log.AGENDA_ADVANCED, NONE, 0, doom)
    give_help(game, NONE, -burden)


@compiled
def mythos(game: Game) -> None:
    world = game.world
    if game.round == next_agenda(game, game.round - 1):
        _advance_agenda(game)
    share_the_bag(game)
    game.rounds_here += 1
    if game.rounds_here >= world.patience and game.clues_here:
        log.note(game, log.PARTNER_CLEARED, NONE, 0, game.clues_here)
        game.clues_here = 0
    schedule(game, jobs.ENCOUNTER, NONE, IN_MYTHOS, 1)
    for at in range(world.story_count):
        enemy = game.piece_count - world.story_count + at
        if world.story_rounds[at] == game.round and not is_barred(game, enemy):
            spawn(game, enemy, False)
    for draw in range(world.partner_draws):
        piece = _next_card(game, True)
        if piece != NONE and facts(game, piece).type == terms.ENEMY:
            if luck(game, ENEMIES, (draw * 32 + game.round) * 4 + 3) < world.taken:
                spawn(game, piece, True)

"""The order of a round: mythos, your turn, enemies and upkeep."""

from ..cards.vocabulary import terms, triggers
from ..cards.vocabulary.terms import NONE
from ..native.records import compiled
from . import jobs, log
from .agenda import announce, announce_later, offer, schedule, schedule_step
from .bag import return_tokens
from .cards import mill
from .constants import can_ready, update_standing
from .encounters import last_round
from .enemies import all_attack, ready_enemies
from .harm import check_defeat
from .locations import move_on
from .measures import full_uses
from .offers import offer_turn
from .pieces import end_span, facts, is_enemy_in_play, put_all, put_and_note
from .rated_world import fill_turn, settle_round
from .skill_values import close_test
from .state import FORBIDS, Game

MYTHOS, INVESTIGATION, ENEMY, UPKEEP = range(4)


@compiled
def _enter_phase(game: Game, phase: int) -> None:
    game.phase, game.tests_in_phase = phase, 0
    end_span(game, terms.PHASE)


@compiled
def start_round(game: Game) -> None:
    game.round, game.rolls = game.round + 1, 0
    game.actions_taken, game.did, game.tests_passed, game.tests_failed = 0, 0, 0, 0
    _enter_phase(game, MYTHOS)
    log.note(game, log.NEW_ROUND, NONE, 0, game.round)
    game.heard, game.forbidden = 0, 0
    for at in range(game.table_size):
        piece = game.table[at]
        card = facts(game, piece)
        game.heard |= game.pieces[piece].hears
        game.forbidden |= card.forbids * ((game.pieces[piece].hears >> FORBIDS) & 1)
        if card.refill and game.zones[piece] == terms.PLAY:
            full = full_uses(game, piece)
            game.pieces[piece].uses = max(game.pieces[piece].uses, full)
    schedule_step(game, jobs.OPEN_TURN)
    if game.world.rated:
        settle_round(game)
    elif game.round > 1:
        schedule_step(game, jobs.MYTHOS)
    announce(game, triggers.ROUND_START, NONE, 0)


@compiled
def open_turn(game: Game) -> None:
    _enter_phase(game, INVESTIGATION)
    game.in_turn = True
    log.note(game, log.TURN_BEGAN, NONE, game.actions, game.resources)
    schedule_step(game, jobs.END_TURN)
    schedule_step(game, jobs.TURN)
    if game.world.rated:
        fill_turn(game)
    announce_later(game, triggers.TURN_START, NONE, 0)
    if game.opening.other_draws:
        schedule(game, jobs.DRAW_CARDS, NONE, 0, game.opening.other_draws)
    mill(game, game.opening.milled if game.round == 1 else 0, False)


@compiled
def offer_move(game: Game) -> None:
    """Moves that were kept for later take you on as soon as the location is clear."""
    location = game.location
    check_defeat(game)
    if game.defeated:
        return
    if game.steps and game.clues_here == 0:
        schedule_step(game, jobs.TURN)
        move_on(game)
        game.task_count -= game.location == location
    if game.location == location:
        offer_turn(game)


@compiled
def end_turn(game: Game, stage: int) -> None:
    """An ability that gives actions as the turn ends lets it go on, once."""
    if stage == 0:
        log.note(game, log.TURN_ENDED, NONE, game.actions, game.resources)
        game.actions, game.grant_count = 0, 0
        schedule(game, jobs.END_TURN, NONE, 1, 0)
        announce(game, triggers.TURN_END, NONE, 0)
    elif stage == 1 and (game.actions or game.grant_count):
        schedule(game, jobs.END_TURN, NONE, 2, 0)
        schedule_step(game, jobs.TURN)
    else:
        game.in_turn, game.next_off, game.grant_count = False, 0, 0
        game.actions, game.next_actions = max(game.world.later_actions + game.next_actions, 0), 0
        schedule_step(game, jobs.ENEMY_PHASE)
        schedule_step(game, jobs.AFTER_TURN)
        end_span(game, terms.TURN)
        for at in range(game.table_size - 1, -1, -1):
            piece = game.table[at]
            if game.zones[piece] == terms.PLAY and game.pieces[piece].until == terms.TURN:
                put_and_note(game, piece, terms.HAND)


@compiled
def enemy_phase(game: Game) -> None:
    _enter_phase(game, ENEMY)
    schedule_step(game, jobs.UPKEEP)
    all_attack(game, False)
    announce(game, triggers.ENEMY_PHASE, NONE, 0)


@compiled
def upkeep(game: Game) -> None:
    """The last round has none, but for what becomes of its enemies."""
    _enter_phase(game, UPKEEP)
    is_last = game.round >= last_round(game)
    log.note(game, log.LAST_UPKEEP if is_last else log.UPKEEP_BEGAN, NONE, 0, 0)
    if is_last:
        schedule_step(game, jobs.END_GAME)
        ready_enemies(game)
        return
    schedule_step(game, jobs.END_ROUND)
    announce_later(game, triggers.ROUND_END, NONE, 0)
    schedule_step(game, jobs.TRIM_HAND)
    announce_later(game, triggers.UPKEEP, NONE, 0)
    for at in range(game.table_size - 1, -1, -1):
        piece = game.table[at]
        if can_ready(game, piece) and not is_enemy_in_play(game, piece):
            game.pieces[piece].exhausted = False
        if game.opening.discards_hand and game.zones[piece] == terms.HAND:
            if not facts(game, piece).weakness:
                put_and_note(game, piece, terms.DISCARD)
    game.resources += 1
    log.note(game, log.GAINED, NONE, 0, 1)
    held = game.sizes[terms.HAND] if game.opening.discards_hand else 0
    schedule(game, jobs.DRAW_CARDS, NONE, 0, game.opening.upkeep_draws - held)
    ready_enemies(game)


@compiled
def offer_trim(game: Game) -> None:
    update_standing(game)
    for at in range(game.table_size if game.sizes[terms.HAND] > game.hand_limit else 0):
        piece = game.table[at]
        if game.zones[piece] == terms.HAND and not facts(game, piece).weakness:
            offer(game, jobs.GIVE_UP, piece)


@compiled
def end_round(game: Game) -> None:
    end_span(game, terms.ROUND)
    schedule_step(game, jobs.START_ROUND)
    for at in range(game.table_size - 1, -1, -1):
        piece = game.table[at]
        copy, zone = game.pieces[piece], game.zones[piece]
        if copy.until == terms.ROUND and (zone == terms.PLAY or zone == terms.ATTACHED):
            put_and_note(game, piece, terms.DISCARD if zone == terms.PLAY else terms.DECK)
        copy.until = terms.ALWAYS


@compiled
def end_game(game: Game) -> None:
    game.is_over, game.in_turn, game.attacker = True, False, NONE
    if game.test.under_way:
        return_tokens(game, True)
        close_test(game)
        put_all(game, terms.COMMITTED, terms.DISCARD)
    announce(game, triggers.GAME_END, NONE, 0)

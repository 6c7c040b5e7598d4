"""From the shuffle to the start of round 1."""

from ..cards.vocabulary import terms, triggers
from ..cards.vocabulary.terms import NONE
from ..native.records import compiled
from . import jobs, log
from .agenda import announce, offer, schedule_step
from .bits import mix
from .cards import reach_hand
from .constants import update_standing
from .encounters import shuffle_encounters
from .locations import enter_location
from .luck import BOARD, ROLLING, WEAKNESSES, luck, roll
from .measures import full_uses
from .pieces import facts, listen, put, put_all, sort_in, take_top
from .state import MOST_OWN_PIECES, Game, Piece


@compiled
def _clear_table(game: Game) -> None:
    game.fault, game.tasks_done, game.serial = 0, 0, game.serial + 1
    game.table_size, game.heard, game.changes, game.deck_size, game.rolls = 0, 0, 0, 0, 0
    game.round, game.phase, game.in_turn, game.is_over, game.defeated = 0, 0, False, False, False
    game.resources, game.actions = game.opening.resources, game.world.first_actions
    game.next_actions, game.forbidden = 0, 0
    game.enemies.size, game.modifying.size, game.awaiting.size, game.hand.size = 0, 0, 0, 0
    game.actions_taken, game.did, game.grant_count, game.given_cost, game.next_off = 0, 0, 0, 0, 0
    game.subject, game.amount, game.searches, game.attacker = NONE, 0, 0, NONE
    game.test.under_way, game.tests, game.tests_passed, game.tests_failed = False, 0, 0, 0
    game.tests_in_phase, game.steps, game.encounter_shuffles = 0, 0, 0
    game.clues, game.clues_found, game.damage_dealt, game.health_shaken_off = 0, 0, 0, 0
    game.clues_by_test, game.damage_by_test = 0, 0
    game.lucky_passes, game.lucky_clues, game.lucky_blows = 0.0, 0.0, 0.0
    game.help_given, game.trauma, game.hand_changes, game.may_hear = 0, 0, 0, 0
    game.task_count, game.waiting_count, game.choice_count, game.line_count = 0, 0, 0, 0
    for zone in range(terms.ZONE_COUNT):
        game.sizes[zone] = 0
    game.bag_size, game.bag_changes, game.seal_count = 0, 0, 0
    for token in range(terms.TOKEN_KINDS):
        game.bag[token] = game.world.bag[token]
        game.bag_size += game.bag[token]


@compiled
def _lay_out(game: Game, piece: int, card: int, zone: int) -> Piece:
    copy = game.pieces[piece]
    copy.card, copy.hears, copy.listed, copy.in_deck, copy.shuffles = card, 0, False, False, 0
    copy.uses, copy.spent, copy.until, copy.lasts, copy.doom, copy.sealed = 0, 0, 0, 0, 0, 0
    copy.damage, copy.horror, copy.new_damage, copy.new_horror = 0, 0, 0, 0
    copy.exhausted, copy.returns, copy.evaded, copy.story = False, False, False, False
    copy.fetched = False
    copy.found = zone == terms.PLAY or zone == terms.ATTACHED or zone == terms.TAKEN
    game.may_hear |= game.cards[card].may_hear
    game.zones[piece] = zone
    game.sizes[zone] += 1
    if zone == terms.DECK:
        sort_in(game, piece, terms.DECK)
    elif zone < terms.ENCOUNTER_DECK:
        listen(game, piece)
    return copy


@compiled
def _random_weakness(game: Game, piece: int, earlier: int) -> int:
    """One of which a printed copy is left, if any is, after so many earlier ones."""
    attempt, card, left = 0, NONE, 0
    while left <= 0:
        at = int(luck(game, WEAKNESSES, attempt * MOST_OWN_PIECES + earlier) * game.weakness_count)
        card, attempt = game.basic_weaknesses[at], attempt + 1
        if earlier == 0 or earlier >= game.weakness_count:
            break
        left = 0
        for other in range(game.weakness_count):
            left += game.basic_weaknesses[other] == card
        for other in range(piece):
            left -= game.starts[other].random_weakness and game.pieces[other].card == card
    return card


@compiled
def _lay_out_deck(game: Game) -> None:
    randoms = 0
    for piece in range(game.own_count):
        start = game.starts[piece]
        card, zone = start.card, start.zone
        if start.random_weakness and game.weakness_count:
            card = _random_weakness(game, piece, randoms)
            zone, randoms = terms.PLAY if game.cards[card].permanent else zone, randoms + 1
        _lay_out(game, piece, card, zone).host = start.host
    for at in range(game.table_size):
        piece = game.table[at]
        game.pieces[piece].uses = full_uses(game, piece)
    count, pool = game.opening.removed_at_random, 0
    for piece in range(game.own_count if count else 0):
        pool += game.starts[piece].may_be_removed
    for piece in range(game.own_count if count else 0):
        if game.starts[piece].may_be_removed:
            if roll(game, ROLLING) * pool < count:
                game.pieces[piece].host = game.starts[piece].host
                put(game, piece, terms.ASIDE)
                count -= 1
            pool -= 1
    for at in range(game.opening.stacked - 1, -1, -1):
        put(game, game.stack[at], terms.DECK_TOP)


@compiled
def _lay_out_scenario(game: Game) -> None:
    world = game.world
    for at in range(world.encounter_count):
        piece, is_story = game.own_count + at, at >= world.encounter_count - world.story_count
        zone = terms.REMOVED if is_story else terms.ENCOUNTER_DISCARD
        _lay_out(game, piece, world.encounters[at], zone).story = is_story
        game.starts[piece].place, game.starts[piece].eldest = 512 + at, piece
    shuffle_encounters(game)
    enter_location(game, 0)
    game.half_rounds_lost = int(2 * luck(game, BOARD, 4096 * 32))


@compiled
def new_game(game: Game, number: int) -> None:
    game.key = mix(mix(game.seed + 1) ^ mix(number + 0x5851F42D4C957F2D))
    game.piece_count = game.own_count + game.world.encounter_count
    _clear_table(game)
    _lay_out_deck(game)
    _lay_out_scenario(game)
    update_standing(game)
    schedule_step(game, jobs.BEGIN)
    schedule_step(game, jobs.MULLIGAN)


@compiled
def _fill_hand(game: Game, what: int) -> None:
    """Weaknesses are set aside unresolved, and replaced."""
    while game.sizes[terms.HAND] < game.opening.hand and game.deck_size:
        piece = take_top(game)
        if facts(game, piece).weakness and not facts(game, piece).stays_in_hand:
            put(game, piece, terms.SEEN)
            log.note(game, log.SET_ASIDE, piece, 0, 0)
        else:
            if what == log.DEALT:
                game.opening_hand[game.sizes[terms.HAND]] = piece
            put(game, piece, terms.HAND)
            log.note(game, what, piece, 0, 0)


@compiled
def deal(game: Game) -> None:
    """Deal the opening hand, and offer each of its cards to be thrown back."""
    _fill_hand(game, log.DEALT)
    game.dealt, game.thrown = game.sizes[terms.HAND], 0
    for at in range(game.dealt if game.opening.may_mulligan else 0):
        offer(game, jobs.THROW, game.opening_hand[at])


@compiled
def mulligan(game: Game, thrown: int) -> None:
    for at in range(game.dealt):
        piece = game.opening_hand[at]
        if (thrown >> at) & 1 and not facts(game, piece).weakness:
            put(game, piece, terms.SEEN)
            game.thrown |= 1 << at
            log.note(game, log.THREW, piece, 0, 0)
    _fill_hand(game, log.REDREW)


@compiled
def begin(game: Game) -> None:
    """Cards that start in hand join it, and those set aside go back."""
    for piece in range(game.own_count if game.opening.starting_card != NONE else 0):
        if (
            game.zones[piece] == terms.DECK
            and game.pieces[piece].card == game.opening.starting_card
        ):
            put(game, piece, terms.TAKEN)
            break
    put_all(game, terms.SEEN, terms.DECK)
    schedule_step(game, jobs.START_ROUND)
    if game.world.rated:  # it stops after set-up too, as if that were round 0
        schedule_step(game, jobs.AFTER_TURN)
    for piece in range(game.own_count):
        if game.zones[piece] == terms.TAKEN:
            log.note(game, log.TOOK, piece, terms.HAND, NONE)
        if game.zones[piece] == terms.TAKEN or game.zones[piece] == terms.HAND:
            reach_hand(game, piece, False)
    announce(game, triggers.SET_UP, NONE, 0)
    for at in range(game.table_size):
        piece = game.table[at]
        if game.zones[piece] == terms.PLAY and game.starts[piece].enters_play:
            announce(game, triggers.ENTERS_PLAY, piece, 0)

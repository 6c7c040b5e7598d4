"""Searching the deck, looking at part of it, and taking cards back from elsewhere."""

from ..cards.vocabulary import terms, triggers, verbs
from ..cards.vocabulary.terms import NONE
from ..native.records import compiled
from . import jobs, log
from .agenda import announce, cue, offer, schedule
from .bits import nibble
from .cards import drop_if_bare, reach_hand
from .luck import SEARCHING, roll
from .measures import counted
from .offers import commit_terms, offer_card
from .pieces import facts, fits, is_to_hand, put, set_zone
from .skill_tests import commit
from .state import Effect, Game


@compiled
def begin_search(game: Game, source: int, number: int, depth: int) -> None:
    game.searches += 1
    game.search_answered, game.search_cancelled = False, False
    game.more_seen, game.more_taken = 0, 0
    schedule(game, jobs.SEE_CARDS, source, number, depth)
    if game.effects[number].verb == verbs.SEARCH:
        announce(game, triggers.SEARCHING, source, depth)


@compiled
def see_cards(game: Game, source: int, number: int, depth: int) -> None:
    """Cards that are seen keep their places in the deck until they are taken.

    The top cards and then a shuffle are the same to a player as a random sample and no shuffle. A
    sample keeps the rest of the deck as it lies in the same game of another deck.
    """
    effect = game.effects[number]
    schedule(game, jobs.END_SEARCH, source, number, 0)
    schedule(game, jobs.PICK, source, number, min(effect.take + game.more_taken, terms.ALL))
    depth = min(depth + game.more_seen, game.sizes[terms.DECK])
    log.note(game, log.SEARCH_BEGAN, source, number, depth)
    sampled = effect.rest == terms.DECK and depth < game.sizes[terms.DECK]
    seen, at = 0, 0
    while seen < depth:
        place = at if effect.source == terms.DECK_BOTTOM else game.deck_size - 1 - at
        piece = game.deck[int(roll(game, SEARCHING) * game.deck_size) if sampled else place]
        if game.zones[piece] == terms.DECK:
            set_zone(game, piece, terms.SEEN)
            log.note(game, log.SAW, piece, 0, 0)
            seen += 1
        at += 1
    for weakness in range(2 if effect.verb == verbs.SEARCH else 0):  # a weakness acts first
        for piece in range(game.own_count):
            if game.zones[piece] == terms.SEEN and facts(game, piece).weakness == (weakness == 1):
                if (facts(game, piece).hears_as_subject >> triggers.SEARCHED) & 1:
                    cue(game, piece, triggers.SEARCHED, piece, 0)


@compiled
def _title_is_taken(game: Game, piece: int) -> bool:
    for other in range(game.own_count):
        if (
            game.zones[other] == terms.TAKEN
            and facts(game, other).title == facts(game, piece).title
        ):
            return True
    return False


@compiled
def suits_test(game: Game, piece: int) -> bool:
    return game.test.under_way and nibble(facts(game, piece).icons, game.test.skill) > 0


@compiled
def can_go(game: Game, piece: int, to: int, off: int) -> bool:
    if to == terms.COMMITTED:
        return suits_test(game, piece)
    before = game.choice_count
    if to == terms.PLAY:
        offer_card(game, piece, off, True)
    playable = game.choice_count > before
    game.choice_count = before
    return playable or to != terms.PLAY


@compiled
def can_be_taken(game: Game, piece: int, effect: Effect, source: int) -> bool:
    zone = effect.source if effect.verb == verbs.RECOVER else terms.SEEN
    if game.zones[piece] != zone or not fits(game, piece, effect.filter):
        return False
    if zone == terms.ATTACHED:
        return game.pieces[piece].host == source
    return zone != terms.DISCARD or not facts(game, piece).weakness


@compiled
def offer_picks(game: Game, source: int, effect: Effect) -> None:
    """A match must be taken, unless it would have to be played."""
    off, blind = counted(game, effect.off, effect.off_count, source), effect.flags & terms.RANDOM
    stopped = game.search_cancelled and effect.verb != verbs.RECOVER
    for piece in range(0 if stopped else game.own_count):
        if can_be_taken(game, piece, effect, source):
            if not (effect.flags & terms.DISTINCT and _title_is_taken(game, piece)):
                if blind or effect.filter == NONE or can_go(game, piece, effect.to, off):
                    offer(game, jobs.TAKE, piece).off = off
    if blind and game.choice_count:
        game.choices[0].piece = game.choices[int(roll(game, SEARCHING) * game.choice_count)].piece
        game.choice_count = 1
    elif game.choice_count:
        if effect.flags & terms.OPTIONAL or effect.to == terms.PLAY or effect.to == terms.ATTACHED:
            offer(game, jobs.PASS, NONE)


@compiled
def end_search(game: Game, source: int, number: int) -> None:
    effect = game.effects[number]
    forces = effect.flags & terms.WEAKNESSES != 0 and not game.search_cancelled
    for piece in range(game.own_count if effect.verb != verbs.RECOVER else 0):
        if game.zones[piece] == terms.SEEN and forces and facts(game, piece).weakness:
            put(game, piece, terms.TAKEN)
        elif game.zones[piece] == terms.SEEN:
            escapes = effect.rest == terms.REMOVED and facts(game, piece).weakness
            if effect.rest == terms.DECK or effect.rest == terms.DECK_TOP or escapes:
                set_zone(game, piece, terms.DECK)
            else:
                put(game, piece, effect.rest)
    if game.sizes[terms.TAKEN] == 0:
        log.note(game, log.FOUND_NOTHING, source, 0, 0)
        if effect.to == terms.ATTACHED:
            drop_if_bare(game, source)
    for piece in range(game.own_count if game.sizes[terms.TAKEN] else 0):
        if game.zones[piece] == terms.TAKEN:
            set_zone(game, piece, terms.RESOLVING)
            game.pieces[piece].host = source
            off = counted(game, effect.off, effect.off_count, source)
            schedule(game, jobs.DELIVER, piece, number, off)
    if effect.source == terms.ATTACHED:
        drop_if_bare(game, source)


@compiled
def deliver(game: Game, piece: int, effect: Effect, off: int) -> None:
    """Send a card that was taken where the effect says.

    One that cannot go there goes to hand, or back if it was set aside.
    """
    to = effect.to
    refused = facts(game, piece).weakness and (to == terms.PLAY or to == terms.ATTACHED)
    too_late = to == terms.COMMITTED and (game.test.revealed or not can_go(game, piece, to, off))
    if refused or too_late:
        to = terms.HAND
    elif to == terms.PLAY:
        offer_card(game, piece, off, True)
        if effect.flags & terms.RANDOM and game.choice_count:
            offer(game, jobs.PASS, NONE)
        if game.choice_count == 0:
            to = terms.ASIDE if effect.source == terms.ASIDE else terms.HAND
    log.note(game, log.TOOK, piece, to, effect.verb)
    game.pieces[piece].found = True
    if to == terms.HAND or to == terms.DRAWN:
        reach_hand(game, piece, to == terms.DRAWN)
    elif to == terms.COMMITTED:
        number = commit_terms(game, piece)
        free = number != NONE and game.abilities[number].pays == 0
        commit(game, piece, number if free else NONE)
        game.pieces[piece].returns = effect.flags & terms.RETURNS != 0
    elif to != terms.PLAY:
        put(game, piece, to)
        game.pieces[piece].until = effect.until


@compiled
def offer_plays(game: Game, source: int, effect: Effect) -> None:
    off = counted(game, effect.off, effect.off_count, source)
    for at in range(game.table_size):
        piece = game.table[at]
        repeats = effect.flags & terms.DISTINCT and facts(game, piece).title == game.last_title
        if is_to_hand(game, piece) and fits(game, piece, effect.filter) and not repeats:
            offer_card(game, piece, off, True)
    if game.choice_count:
        offer(game, jobs.PASS, NONE)

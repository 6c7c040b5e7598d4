"""Where each copy of a card is, and moving it."""

from ..cards.vocabulary import terms, triggers
from ..cards.vocabulary.terms import NONE
from ..native.records import compiled
from . import jobs, log, state
from .agenda import announce, schedule
from .luck import SHUFFLING, luck
from .state import CardFacts, Game, Roster


@compiled
def facts(game: Game, piece: int) -> CardFacts:
    return game.cards[game.pieces[piece].card]


@compiled
def card_fits(game: Game, card: int, wanted: int) -> bool:
    if wanted == NONE:
        return True
    return (game.fitting[card * state.FILTER_WORDS + (wanted >> 5)] >> (wanted & 31)) & 1 == 1


@compiled
def fits(game: Game, piece: int, wanted: int) -> bool:
    return card_fits(game, game.pieces[piece].card, wanted)


@compiled
def is_enemy_in_play(game: Game, piece: int) -> bool:
    return piece != NONE and terms.ENGAGED <= game.zones[piece] <= terms.ELSEWHERE


@compiled
def enemies_in_play(game: Game) -> int:
    return game.enemies.size


@compiled
def is_in_play(zone: int) -> bool:
    return zone == terms.PLAY or terms.ENGAGED <= zone <= terms.ELSEWHERE


@compiled
def is_to_hand(game: Game, piece: int) -> bool:
    """In hand, or attached where it can be played as if it were."""
    host = game.pieces[piece].host
    if game.zones[piece] != terms.ATTACHED or host == NONE:
        return game.zones[piece] == terms.HAND
    lends = facts(game, host).lends
    return lends == state.LENDS or (lends != 0 and not game.pieces[host].exhausted)


@compiled
def _strike_out(pieces: list[int], size: int, piece: int) -> int:
    """Returns how many are left."""
    kept = 0
    for at in range(size):
        pieces[kept] = pieces[at]
        kept += pieces[at] != piece
    return kept


@compiled
def _join_or_leave(roster: Roster, piece: int) -> None:
    kept = _strike_out(roster.pieces, roster.size, piece)
    roster.pieces[kept], roster.size = piece, kept + (kept == roster.size)


@compiled
def listen(game: Game, piece: int) -> None:
    """Work out what a piece hears where it now is, and whether it is on the table."""
    copy, card, zone = game.pieces[piece], facts(game, piece), game.zones[piece]
    hears = card.hears_while_lasting if copy.lasts else 0
    if zone == terms.HAND:
        hears |= card.hears_in_hand
    elif is_in_play(zone):
        hears |= card.hears_in_play
    elif zone == terms.COMMITTED:
        hears |= card.hears_committed
    elif zone == terms.ATTACHED:
        hears |= card.hears_attached
    elif zone == terms.DISCARD:
        hears |= card.hears_in_discard
    elif zone == terms.ASIDE or zone == terms.BONDED:
        hears |= card.hears_aside
    if game.test.under_way and game.test.source == piece:
        hears |= card.hears_as_source
    if ((hears ^ copy.hears) >> state.STANDS) & 1:
        game.standing_is_stale = True
    if ((hears ^ copy.hears) >> state.MODIFIES) & 1:
        _join_or_leave(game.modifying, piece)
    if (hears & state.OUTCOMES == 0) != (copy.hears & state.OUTCOMES == 0):
        _join_or_leave(game.awaiting, piece)
    copy.hears = hears
    game.heard |= hears
    game.forbidden |= card.forbids * ((hears >> state.FORBIDS) & 1)
    listed = zone < terms.DISCARD or hears != 0 or copy.lasts != 0
    if listed and not copy.listed:
        game.table[game.table_size] = piece
        game.table_size += 1
    elif copy.listed and not listed:
        game.table_size = _strike_out(game.table, game.table_size, piece)
    copy.listed = listed


@compiled
def set_zone(game: Game, piece: int, zone: int) -> None:
    """With none of what follows from the move. That is `put`."""
    game.sizes[game.zones[piece]] -= 1
    game.sizes[zone] += 1
    if (game.zones[piece] == terms.HAND) != (zone == terms.HAND):
        _join_or_leave(game.hand, piece)
    was_an_enemy, game.zones[piece] = is_enemy_in_play(game, piece), zone
    if was_an_enemy != is_enemy_in_play(game, piece):
        _join_or_leave(game.enemies, piece)
    listen(game, piece)


@compiled
def _lift(game: Game, piece: int) -> None:
    at = game.deck_size - 1
    while game.deck[at] != piece:
        at -= 1
    game.deck_size -= 1
    for above in range(at, game.deck_size):
        game.deck[above] = game.deck[above + 1]
    game.pieces[piece].in_deck = False


@compiled
def sort_in(game: Game, piece: int, way: int) -> None:
    """Put a piece in the deck: on top, at the bottom, or shuffled in.

    The deck's depths lie evenly below that of the last card drawn, so a new one drawn from the same
    range is a shuffle. It follows from the piece's place alone, so a card that is swapped into a
    deck lies where the old one did, and no other card moves.
    """
    copy, at = game.pieces[piece], game.deck_size
    if at == 0:
        game.deck_depth = 1.0
    depth = game.deck_depth
    if way == terms.DECK_BOTTOM:
        depth = -1.0 if at == 0 else min(game.pieces[game.deck[0]].depth, 0.0) - 1.0
    elif way == terms.DECK:
        depth *= luck(game, SHUFFLING, copy.shuffles * 1024 + game.starts[piece].place)
        copy.shuffles += 1
    while at and game.pieces[game.deck[at - 1]].depth > depth:
        game.deck[at] = game.deck[at - 1]
        at -= 1
    game.deck[at], copy.depth, copy.in_deck = piece, depth, True
    game.deck_size += 1


@compiled
def take_top(game: Game) -> int:
    """The caller puts it somewhere."""
    piece = game.deck[game.deck_size - 1]
    game.deck_depth = max(game.pieces[piece].depth, 1e-12)
    return piece


@compiled
def release(game: Game, piece: int, count: int) -> None:
    """The tokens that were sealed last go back first."""
    copy, at = game.pieces[piece], game.seal_count
    while copy.sealed and count > 0:
        at -= 1
        if game.seals[at].piece == piece:
            game.bag[game.seals[at].token] += 1
            game.bag_size, game.bag_changes = game.bag_size + 1, game.bag_changes + 1
            copy.sealed, game.seal_count, count = copy.sealed - 1, game.seal_count - 1, count - 1
            for later in range(at, game.seal_count):
                seal, after = game.seals[later], game.seals[later + 1]
                seal.token, seal.piece = after.token, after.piece


@compiled
def _leave_play(game: Game, piece: int) -> None:
    copy = game.pieces[piece]
    copy.until, copy.doom = terms.ALWAYS, 0
    game.changes += 1
    for other in range(game.piece_count if game.sizes[terms.ATTACHED] else 0):
        if game.zones[other] == terms.ATTACHED and game.pieces[other].host == piece:
            set_zone(game, other, terms.DISCARD if other < game.own_count else terms.REMOVED)
            release(game, other, state.MOST_TOKENS)
    if facts(game, piece).extra_slots > 0:
        schedule(game, jobs.MAKE_ROOM, piece, 0, 0)
    if not facts(game, piece).encounter:
        announce(game, triggers.LEAVES_PLAY, piece, 0)


@compiled
def put(game: Game, piece: int, zone: int) -> None:
    """Move a piece, from anywhere. The scenario's cards have their own discard pile."""
    copy, was = game.pieces[piece], game.zones[piece]
    if piece >= game.own_count and zone >= terms.DISCARD:
        zone = terms.REMOVED if copy.story or zone == terms.REMOVED else terms.ENCOUNTER_DISCARD
    if copy.in_deck:
        _lift(game, piece)
    if zone == terms.DECK or zone == terms.DECK_TOP or zone == terms.DECK_BOTTOM:
        sort_in(game, piece, zone)
        zone = terms.DECK
    game.hand_changes += was == terms.HAND or zone == terms.HAND or zone == terms.DRAWN
    set_zone(game, piece, terms.HAND if zone == terms.DRAWN else zone)
    if not is_in_play(zone):
        release(game, piece, state.MOST_TOKENS)
        if is_in_play(was):
            _leave_play(game, piece)


@compiled
def put_and_note(game: Game, piece: int, zone: int) -> None:
    was = game.zones[piece]
    log.note(game, log.MOVED, piece, zone, was)
    put(game, piece, zone)
    if zone == terms.DISCARD and was == terms.HAND:
        announce(game, triggers.DISCARD, piece, 0)


@compiled
def put_all(game: Game, zone: int, to: int) -> None:
    for piece in range(game.own_count if game.sizes[zone] else 0):
        if game.zones[piece] == zone:
            put(game, piece, to)


@compiled
def end_span(game: Game, span: int) -> None:
    """Effects that last this long, or less, are over."""
    may_last, game.may_last = game.may_last, False
    for at in range(game.table_size - 1 if may_last else -1, -1, -1):
        copy = game.pieces[game.table[at]]
        if copy.lasts and copy.lasts <= span and (copy.lasts != terms.TEST or span != terms.PHASE):
            copy.lasts = terms.ALWAYS
            listen(game, game.table[at])
        game.may_last |= copy.lasts != 0

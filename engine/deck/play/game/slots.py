"""Slots, and cards of which only one can be in play. A pilot may give `zones` that it imagines."""

from ..cards.vocabulary.terms import BASE_SLOTS, NONE, PLAY, SLOT_KINDS
from ..native.records import compiled
from .bits import ONES, nibble
from .pieces import facts, fits, is_in_play
from .state import Game

_EIGHTS = 8 * ONES


@compiled
def is_barred(game: Game, piece: int) -> bool:
    limited = facts(game, piece).limited
    for at in range(game.table_size if limited != NONE else 0):
        other = game.table[at]
        if is_in_play(game.zones[other]) and facts(game, other).limited == limited:
            return True
    return False


@compiled
def overfull_slot(game: Game, zones: list[int]) -> int:
    """A kind of slot that the assets in play overfill, or NONE."""
    filled, capacity, givers = 0, BASE_SLOTS, 0
    for piece in range(game.own_count):
        if zones[piece] == PLAY:
            card = facts(game, piece)
            filled, givers = filled + card.slots, givers + (card.extra_slots > 0)
            for slot in range(SLOT_KINDS if card.extra_slots < 0 else 0):
                fewer = min(-card.extra_slots, nibble(capacity, slot))
                capacity -= ((card.extra_slot_kinds >> slot) & 1) * fewer << 4 * slot
    for narrow in range(1, -1 if givers else 1, -1):  # slots that few cards fit are used first
        for piece in range(game.own_count):
            if zones[piece] == PLAY and facts(game, piece).extra_slots > 0:
                if (facts(game, piece).extra_slot_filter != NONE) == (narrow == 1):
                    filled -= _housed_by(game, zones, piece, filled, capacity)
    return overflows(filled, capacity)


@compiled
def overflows(filled: int, capacity: int) -> int:
    """The first kind of slot of which more are filled than there are, or NONE."""
    if not filled & _EIGHTS and ((capacity | _EIGHTS) - filled) & _EIGHTS == _EIGHTS:
        return NONE  # no count had to borrow
    for slot in range(SLOT_KINDS):
        if nibble(filled, slot) > nibble(capacity, slot):
            return slot
    return NONE


@compiled
def _housed_by(game: Game, zones: list[int], giver: int, filled: int, capacity: int) -> int:
    """The overflow that a card's extra slots take up."""
    card = facts(game, giver)
    fitting = 0
    for piece in range(game.own_count):
        if zones[piece] == PLAY and fits(game, piece, card.extra_slot_filter):
            fitting += facts(game, piece).slots
    housed, free = 0, card.extra_slots
    for slot in range(SLOT_KINDS):
        overflow = nibble(filled, slot) - nibble(capacity, slot)
        if overflow > 0 and (card.extra_slot_kinds >> slot) & 1:
            taken = min(overflow, free, nibble(fitting, slot))
            housed += taken << 4 * slot
            free -= taken
    return housed


@compiled
def can_make_way(game: Game, zones: list[int], piece: int, slot: int) -> bool:
    card = facts(game, piece)
    fixed = card.permanent or card.weakness
    return zones[piece] == PLAY and nibble(card.slots, slot) > 0 and not fixed

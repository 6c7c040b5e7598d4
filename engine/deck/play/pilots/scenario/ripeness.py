"""Whether this is the time to put a card into play."""

from ...cards.vocabulary.terms import ENGAGED, NONE, PLAY
from ...game.measures import full_uses, in_bag
from ...game.pieces import facts
from ...game.state import YOU, Game
from ...native.records import compiled
from .board import asset_worth, crowded_slot
from .mind import Mind, Profile
from .stock import contests_slot, icons_worth, surplus

NEARLY = 0.85  # as good
ENOUGH_USES = 2
A_LONG_STAY = 4  # clues
WORTH_HEALING = 2  # points of harm


@compiled
def _is_understudy(game: Game, mind: Mind, profile: Profile) -> bool:
    for at in range(mind.board_size):
        copy = game.pieces[mind.board[at]]
        its = mind.profiles[copy.card]
        if its.jobs == profile.jobs and its.runs_out and copy.uses >= ENOUGH_USES:
            if its.pace >= NEARLY * profile.pace:
                return True
    return False


@compiled
def _should_wait(game: Game, mind: Mind, piece: int) -> bool:
    """A second weapon or tool does as much later, once the first is empty. Until then it should
    push no card out of a slot, and keep none out."""
    profile = mind.profiles[game.pieces[piece].card]
    if not (profile.jobs and _is_understudy(game, mind, profile)):
        return False
    for at in range(game.hand.size):
        rival = game.hand.pieces[at]
        if facts(game, rival).slots and mind.profiles[game.pieces[rival].card].jobs != profile.jobs:
            is_wanted = surplus(game, mind, rival) > icons_worth(game, mind, rival)
            if is_wanted and contests_slot(game, mind, piece, rival):
                return True
    return crowded_slot(game, mind, piece, NONE, 0) != NONE


@compiled
def _uses_on_entering(game: Game, piece: int) -> int:
    zone, game.zones[piece] = game.zones[piece], PLAY
    uses, game.zones[piece] = full_uses(game, piece), zone
    return uses


@compiled
def ripeness(game: Game, mind: Mind, piece: int) -> float:
    """The part of its usual worth that it gains by entering play now."""
    profile = mind.profiles[game.pieces[piece].card]
    if profile.sealed:
        return min(in_bag(game, profile.seals) / profile.sealed, 1.0)
    if profile.heals:
        you = game.pieces[YOU]
        harm = you.damage * (profile.heals & 1) + you.horror * (profile.heals >> 1)
        return min(harm / WORTH_HEALING, 1.0)
    if not (mind.draws_left or game.sizes[ENGAGED] or game.clues_here):
        return 1.0 * (profile.on_entering > 0 or profile.a_use > 0)  # nothing is left to work on
    if facts(game, piece).uses_count != NONE and profile.uses:
        return _uses_on_entering(game, piece) / profile.uses
    if profile.is_left_behind:
        return min(game.clues_here / A_LONG_STAY, 1.0)
    return 0.0 if _should_wait(game, mind, piece) else 1.0


@compiled
def worth_now(game: Game, mind: Mind, piece: int) -> float:
    """Of its entering play at this moment. A loss is no smaller for being ill-timed."""
    gain = asset_worth(game, mind, piece)
    return gain * ripeness(game, mind, piece) if gain > 0 else gain

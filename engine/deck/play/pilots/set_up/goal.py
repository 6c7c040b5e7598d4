"""The goal, how far it has come, and why it has come no further."""

from dataclasses import dataclass

from ...cards.vocabulary import terms
from ...cards.vocabulary.terms import NONE
from ...game.bits import nonzero
from ...game.costs import in_purse
from ...game.pieces import facts
from ...game.state import LARGEST_OPENING, MOST_CARDS, MOST_OWN_PIECES, MOST_ROUNDS, Game
from ...native.records import compiled, room_for

MET, NO_CARD, NO_RESOURCES, NO_ACTIONS = range(4)  # why a game missed its deadline
NEVER = 99


@dataclass
class Goal:
    deadline: int = 1
    needs: int = 0  # four bits for each group of the goal
    groups: list[int] = room_for(MOST_CARDS, fixed=True)  # by card: 1 in each that it counts for
    wanted_count: int = 0
    wanted: list[int] = room_for(MOST_OWN_PIECES)  # the pieces that serve it, cheapest first
    thrown: int = NONE  # the mulligan, if it is not left to the pilot

    round: int = 1  # whose turn is under way, or comes next
    is_done: bool = False  # it was met as some turn ended
    moves: int = 0  # in this turn
    plays_owed: int = NONE  # actions that its cards needed, when they were all to hand
    actions_since: int = 0


@dataclass
class Outcome:
    met_in: int = 0  # a round, or NEVER
    found_in: int = 0
    cause: int = 0
    thrown: int = 0  # bits, by place in the opening hand
    dealt: int = 0
    opening: list[int] = room_for(LARGEST_OPENING)  # pieces
    resources: list[int] = room_for(MOST_ROUNDS + 1)  # as each turn ends
    hand: list[int] = room_for(MOST_ROUNDS + 1)


@compiled
def groups_of(game: Game, goal: Goal, piece: int) -> int:
    return goal.groups[game.pieces[piece].card]


@compiled
def counts_in_play(game: Game, zones: list[int], piece: int) -> bool:
    return zones[piece] == terms.PLAY and game.pieces[piece].until == terms.ALWAYS


@compiled
def is_held(game: Game, zones: list[int], piece: int) -> bool:
    """In hand or as good as: attached to be played, being taken, or about to come back."""
    zone = zones[piece]
    if zone == terms.ATTACHED:
        return game.zones[piece] == zone and facts(game, game.pieces[piece].host).lends != 0
    on_loan = zone == terms.PLAY and game.pieces[piece].until == terms.TURN
    return zone == terms.HAND or zone == terms.TAKEN or on_loan


@compiled
def needs_beyond_play(game: Game, goal: Goal) -> int:
    needs = goal.needs
    for at in range(goal.wanted_count):
        if counts_in_play(game, game.zones, goal.wanted[at]):
            needs -= groups_of(game, goal, goal.wanted[at]) & nonzero(needs)
    return needs


@compiled
def is_met(game: Game, goal: Goal) -> bool:
    """An asset counts in play, a skill in hand, and an event in hand with its cost to spare."""
    needs, purse = needs_beyond_play(game, goal), game.resources + in_purse(game)
    for at in range(goal.wanted_count):
        piece = goal.wanted[at]
        serves = groups_of(game, goal, piece) & nonzero(needs)
        if serves and facts(game, piece).type != terms.ASSET and is_held(game, game.zones, piece):
            needs -= serves
            purse -= max(facts(game, piece).cost, 0)
    return needs == 0 and purse >= 0


@compiled
def _is_found(game: Game, goal: Goal) -> bool:
    needs = goal.needs
    for at in range(goal.wanted_count):
        if game.pieces[goal.wanted[at]].found:
            needs -= groups_of(game, goal, goal.wanted[at]) & nonzero(needs)
    return needs == 0


@compiled
def track_holding(game: Game, goal: Goal) -> None:
    """Note the moment at which every card is to hand, and the actions that they then need."""
    needs, plays = needs_beyond_play(game, goal), 0
    for at in range(goal.wanted_count):
        piece = goal.wanted[at]
        serves = groups_of(game, goal, piece) & nonzero(needs)
        if serves and is_held(game, game.zones, piece):
            needs -= serves
            plays += facts(game, piece).type == terms.ASSET and not facts(game, piece).fast
    if needs:
        goal.plays_owed = NONE
    elif goal.plays_owed == NONE:
        goal.plays_owed, goal.actions_since = plays, 0


@compiled
def begin_pursuit(goal: Goal, outcome: Outcome) -> None:
    goal.round, goal.is_done, goal.moves, goal.plays_owed = 1, False, 0, NONE
    outcome.met_in, outcome.found_in, outcome.cause = NEVER, NEVER, MET


@compiled
def take_stock(game: Game, goal: Goal, outcome: Outcome) -> None:
    """After set-up, and each turn. Actions are to blame if even free cards had come too late."""
    outcome.thrown, outcome.dealt = game.thrown, game.dealt
    for at in range(game.dealt if game.round == 0 else 0):
        outcome.opening[at] = game.opening_hand[at]
    if outcome.found_in == NEVER and _is_found(game, goal):
        outcome.found_in = game.round
    if not goal.is_done and is_met(game, goal):
        outcome.met_in, goal.is_done = game.round, True
    outcome.resources[game.round], outcome.hand[game.round] = game.resources, game.sizes[terms.HAND]
    if game.round == goal.deadline and not goal.is_done:
        track_holding(game, goal)
        if goal.plays_owed == NONE:
            outcome.cause = NO_CARD
        else:
            outcome.cause = NO_ACTIONS if goal.actions_since < goal.plays_owed else NO_RESOURCES
    goal.round, goal.moves = game.round + 1, 0

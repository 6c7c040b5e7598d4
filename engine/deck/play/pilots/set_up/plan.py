"""The smaller game that the pilot solves, and its memo.

Cards that serve the goal alike are one `GoalKind`. A card that can help is a `Tool`, and each thing
that it can do is an `Option`. Every other card is a blank.
"""

from dataclasses import dataclass, field

from ...cards.vocabulary.terms import DRAWING, GAINING, NONE
from ...game.state import MOST_CARDS, MOST_PIECES
from ...native.records import room_for
from .goal import NEVER, Goal

MOST_KINDS = 15
MOST_TOOLS = 62
MOST_FETCHES = 63
LARGEST_KIT = 6
MOST_OPTIONS = 8 * MOST_TOOLS
MEMO_SLOTS = 1 << 20
TALLEST_STACK = 16_000

BASIC_ACTIONS = DRAWING | GAINING

# A fetch takes the best card that it sees, takes all that fit, or plays cards from hand.
DIG, SIFT, PLAYS = range(3)


@dataclass
class GoalKind:
    copies: int = 0
    groups: int = 0  # as in Goal
    cost: int = 0
    actions: int = 0
    is_asset: bool = True
    unique: bool = False
    slots: int = 0  # filled less given, and only those that can run out
    as_good: int = 0  # 15 in the place of each kind that is no worse in any way
    no_dearer: int = 0  # the same, for those that serve the same groups and come earlier
    tool_state: int = 0  # what it becomes in play
    arrival: int = 0  # a tool state for what it does as it enters play
    evicts: int = 0  # bits: the tools whose slot it takes


@dataclass
class Tool:
    first_option: int = 0
    last_option: int = 0
    cards: float = 0  # what it yields in a round, with no decision to make
    resources: float = 0
    actions: float = 0
    expires: bool = False  # at the next upkeep
    refill: int = 0
    counts_uses: bool = False
    needs_uses: bool = False  # with none, it is a blank
    on_extra_action: bool = False  # it stands for a restricted action
    passing: bool = False  # its moment has gone by the time that the turn's moves are chosen
    worth: float = 0  # in actions a round, past the last round that is planned
    copies: int = 0  # in the deck, if it is a card in hand
    only_finds: int = 0  # bits: the kinds that it searches for, if it does nothing else
    only_plays: int = 0  # the same, for those that it helps to play


@dataclass
class Option:
    actions: int = 0
    cost: int = 0
    spends: int = 0
    exhausts: bool = False
    consumes: bool = False
    chance: float = 1
    gain: int = 0
    gains_uses: bool = False
    adds_uses: int = 0
    draws: int = 0
    more_actions: int = 0
    next_actions: int = 0
    fetch: int = 0
    funds: bool = False  # its uses pay for the cards of its fetch
    fills: int = 0  # slots
    gives: int = 0
    tool_state: int = 0
    arrival: int = 0


@dataclass
class Fetch:
    """A search of the deck, or a way to play cards from hand."""

    mode: int = DIG
    top: int = 0
    takes: int = 1
    kinds: int = 0  # bits
    tools: int = 0  # bits
    plays: bool = False
    off: int = 0
    usual_action: bool = False


@dataclass
class Role:
    """What a card is to the plan."""

    kind: int = NONE
    in_hand: int = 0  # tools; 0 is none
    in_play: int = 0
    arrival: int = 0
    uses: int = 0
    gate: int = NONE  # the ability whose readiness is its tool's
    gives: int = 0  # slots
    appeal: int = 0  # settles ties: the card with the least is the first to go
    blank: bool = True
    commits: bool = False  # to any test that it can, for what it then gives


@dataclass
class AbilityNote:
    """What an ability is to the plan."""

    automatic: bool = False  # it costs nothing, and so needs no thought
    pointless: bool = False
    frees: bool = False  # it gets rid of a weakness that hinders
    comes_first: bool = False  # it must be the first action of a turn
    sees_cards: bool = False
    chance: float = 1  # that what waits for its test happens
    fetch: int = 0
    dearer_fetches: int = 0  # that follow it, one for each resource that a card given up cost
    recovery: int = NONE  # an effect that reaches for a card that the plan cannot see


@dataclass
class EffectNote:
    """What an effect is to the plan."""

    fetch: int = 0
    foreseen: int = NONE  # its likely amount, if a test decides that; 0 if it is not to be counted


@dataclass
class PilotPlan:
    goal: Goal = field(default_factory=Goal)
    kind_count: int = 0
    kinds: list[GoalKind] = room_for(MOST_KINDS)
    tool_count: int = 0
    tools: list[Tool] = room_for(MOST_TOOLS + 1)
    options: list[Option] = room_for(MOST_OPTIONS, fixed=True)
    fetches: list[Fetch] = room_for(MOST_FETCHES + 1)
    roles: list[Role] = room_for(MOST_CARDS, fixed=True)
    notes: list[AbilityNote] = room_for(4 * MOST_CARDS, fixed=True)
    effect_notes: list[EffectNote] = room_for(8 * MOST_CARDS, fixed=True)
    relevant_count: int = 0
    relevant: list[int] = room_for(MOST_PIECES)  # the pieces that are not blanks

    room: int = 0
    counts_from_hand: bool = False  # the goal has events or skills in it
    dearest: list[int] = room_for(4)  # by group, as is the next
    usual_costs: list[float] = room_for(4)
    tool_budget: int = 0  # resources beyond the goal's own cost that could be of use
    first_actions: int = 0
    first_draws: int = 0
    first_resources: int = 0
    later_actions: int = 0
    cards: float = 1  # each round, from upkeep and from cards that never leave play
    resources: float = 1
    actions: float = 0
    discards_hand: bool = False
    opening_size: int = 0
    # Held constant, as a deck that shrank by the round would make it pay to put searches off.
    size: int = 0
    overtime_size: int = 0
    keeper: int = 0  # the tool that takes what card effects gain

    most_tools: int = 0
    carried_tools: int = 0  # past an upkeep
    spare_kinds: int = 0  # held beyond the need, where none is plainly the best
    # Tools in the deck are blanks, except to a hand that has fewer tools than these.
    finds_at_mulligan: int = 0
    finds_in_play: int = 0
    finds_a_round: int = 1
    counts_deck: bool = False
    guesses_from: int = NEVER  # the round from which nothing is solved
    guesses: bool = False

    imagined: list[int] = room_for(MOST_PIECES)  # zones, after a choice that is being weighed
    helper: int = NONE  # these three are that choice's
    funder: int = NONE
    funded: int = 0
    cutoff: int = 0
    ranks: list[int] = room_for(MOST_PIECES)
    values: list[float] = room_for(MOST_KINDS + MOST_TOOLS + 1)
    copies: list[int] = room_for(MOST_KINDS + MOST_TOOLS + 1)
    work: int = 0  # positions solved and choices weighed, which take about as long as each other
    solved: int = 0
    overwhelmed: bool = False
    clearings: int = 0  # of the memo, within one decision
    height: int = 0
    stack: list[int] = room_for(6 * TALLEST_STACK)
    memo_slots: int = MEMO_SLOTS
    memo_used: int = 0
    memo: list[int] = room_for(MEMO_SLOTS)

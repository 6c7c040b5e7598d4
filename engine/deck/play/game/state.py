"""What a game is made of: the cards and the world, which stay, and the table, which changes."""

from dataclasses import dataclass, field

from ..cards.vocabulary.terms import ALL, ANY_HARM, NONE, TOKEN_KINDS, ZONE_COUNT
from ..cards.vocabulary.triggers import FAILURE, SUCCESS, TEST_ENDS, TRIGGERS
from ..native.records import room_for

YOU = 0  # the investigator's piece
BASIC_DRAW, BASIC_GAIN, BASIC_SEARCH, BASIC_MOVE = range(4)  # as in library.BASIC_ACTIONS

MOST_ROUNDS = 20
MOST_OWN_PIECES = 120  # copies of cards, the investigator included
MOST_PIECES = 200  # with the encounter cards
MOST_CARDS = 2500  # in a library, which can hold every card that might be bought
FILTER_WORDS = 24  # of 32 bits, for each card
LARGEST_OPENING = 16
MOST_LOCATIONS = 40
COUNTED_ENEMIES = 4  # a token is told of none, one, two, or three and more
MOST_LIMITS = 4  # abilities of one card that count their uses
MOST_TOKENS = 120  # the fullest bag, and every bless and curse

# A game that outgrows one of these stops with a fault, which names it.
LONGEST_AGENDA = 600
MOST_WAITING = 60
MOST_CHOICES = 400
MOST_GRANTS = 40
LONGEST_LOG = 6000
MOST_TASKS = 100_000  # in one game: cards that set each other off for ever
FAULTS = (
    *("", "agenda", "queue after a test", "list of choices", "list of extra actions"),
    *("log", "number of steps"),
)
AGENDA_FAULT, WAITING_FAULT, CHOICES_FAULT, GRANTS_FAULT = range(1, 5)
LONGEST_LOG_FAULT, RUNAWAY_FAULT = range(5, 7)

# A card hears its abilities' triggers. These further ones tell what its constant abilities are for.
MODIFIES, EASES, STANDS, FORBIDS, VALUES_TOKENS = range(len(TRIGGERS), len(TRIGGERS) + 5)
ASKS_OUTCOME = VALUES_TOKENS + 1  # or about the tokens
OUTCOMES = 1 << SUCCESS | 1 << FAILURE | 1 << TEST_ENDS
LENDS, LENDS_ONE_A_ROUND = 1, 2


@dataclass
class CardFacts:
    type: int = 0
    cost: int = NONE  # NONE if it cannot be played
    fast: bool = False
    needs_no_action: bool = False  # for some way of playing it in your turn
    weakness: bool = False  # or an encounter card: it is never given up by choice
    encounter: bool = False
    permanent: bool = False  # or unable to leave play for another reason
    stays_in_hand: bool = False  # a weakness that the opening hand keeps
    title: int = 0
    limited: int = NONE  # two cards with one number cannot be in play together
    classes: int = 0  # bits
    icons: int = 0  # four bits for each skill, wild ones included; an investigator's skills
    slots: int = 0  # four bits for each kind
    extra_slots: int = 0
    extra_slot_kinds: int = 0  # bits
    extra_slot_filter: int = NONE
    health: int = 0
    sanity: int = 0
    safe: bool = False  # playing it provokes no attack
    soaks_first: bool = False
    soaks_only: int = ANY_HARM
    fight: int = 0
    evade: int = 0
    damage: int = 0
    horror: int = 0
    keywords: int = 0  # bits
    uses: int = 0
    uses_count: int = NONE
    refill: bool = False
    discard_when_empty: bool = False
    lends: int = 0  # its attached cards, to be played
    first_ability: int = 0
    last_ability: int = 0  # one past it, as in a range
    # Triggers as bits: those that it hears in a zone, and as a trigger's subject or a test's source
    hears_in_hand: int = 0
    hears_in_play: int = 0
    hears_attached: int = 0
    hears_committed: int = 0
    hears_in_discard: int = 0
    hears_aside: int = 0
    hears_as_subject: int = 0
    hears_as_source: int = 0
    hears_while_lasting: int = 0
    may_hear: int = 0  # all of those
    doom: int = 0  # that it puts on the agenda when it is drawn
    forbids: int = 0  # the kinds of action that it may forbid, as bits


@dataclass
class Count:
    """An amount that is counted: `base + times * (quantity // per)`."""

    base: int = 0
    quantity: int = 0
    argument: int = 0  # a filter, bits or a number
    times: int = 1
    per: int = 1


@dataclass
class Condition:
    """The quantity, less the count `right` if there is one, is from `low` to `high`."""

    quantity: int = 0
    argument: int = 0
    low: int = 0
    high: int = 0
    right: int = NONE
    negated: bool = False
    or_next: bool = False


@dataclass
class Effect:
    """cards/vocabulary/verbs.py says what each verb makes of these."""

    verb: int = 0
    amount: int = 0
    count: int = NONE  # if not NONE, it gives the amount
    most: int = ALL
    first_condition: int = 0
    last_condition: int = 0
    looks_at_test: bool = False  # its amount or its conditions ask how the test stands
    is_cost: bool = False
    filter: int = NONE
    skills: int = 0  # bits, as are the next three
    tokens: int = 0
    only: int = 0
    flags: int = 0
    take: int = 1
    spare: int = 0
    off: int = 0
    off_count: int = NONE
    to: int = NONE
    source: int = NONE
    rest: int = NONE
    until: int = 0
    card: int = NONE
    ability: int = NONE  # whose test it begins
    is_chosen: bool = False  # it is on one side of a choice


@dataclass
class Ability:
    """An ability, or one side of an ability that offers a choice."""

    trigger: int = 0
    zone: int = 0  # where its card must be
    sides: int = 1  # this one and those that follow it; 0 if it is itself a later side
    basic: bool = False  # an action that anyone can take
    plays_card: bool = False  # it is an event's, and costs what the event costs
    forced: bool = False
    first_condition: int = 0
    last_condition: int = 0
    tokens: int = 0  # bits: one of these must be revealed, if its conditions ask for any
    actions: int = 0
    kinds: int = 0  # of action, as bits
    safe: bool = False
    any_test: bool = False
    pays: int = 0
    spends: int = 0
    exhausts: bool = False
    limit: int = 0
    span: int = 0
    counter: int = 0  # which of its card's limits it counts towards
    aim: int = NONE  # the effect that wants an enemy
    needs_enemy: bool = False  # it does nothing without one
    test: int = NONE  # the effect that begins a test
    first_effect: int = 0  # the costs come first, then the steps, and then those after `then`
    first_step: int = 0
    first_rider: int = 0
    last_effect: int = 0


@dataclass
class Start:
    """A piece before the deal."""

    card: int = 0
    zone: int = 0
    host: int = NONE
    place: int = 0  # with the game's number, this decides where shuffles put it
    eldest: int = 0  # the first piece of its title, which counts the limits that copies share
    may_be_removed: bool = False
    random_weakness: bool = False
    enters_play: bool = False  # it is played from the deck at set-up


@dataclass
class Piece:
    """One copy of a card."""

    card: int = 0
    hears: int = 0  # triggers, as bits
    listed: bool = False  # in `Game.table`
    in_deck: bool = False
    depth: float = 0.0  # by which the deck is sorted, the top card highest
    shuffles: int = 0
    host: int = NONE
    uses: int = 0
    spent: int = 0
    exhausted: bool = False
    until: int = 0  # it is lent to the table or its host for this span
    lasts: int = 0  # the span for which its effect lasts
    returns: bool = False  # to hand, if the test that it is committed to is passed
    found: bool = False  # it has been to hand
    damage: int = 0
    horror: int = 0
    new_damage: int = 0  # assigned, and not yet announced
    new_horror: int = 0
    doom: int = 0
    sealed: int = 0  # how many of `Game.seals` are on it
    evaded: bool = False
    story: bool = False
    fetched: bool = False  # from the encounter deck, by a card of yours


@dataclass
class Roster:
    """Those pieces on the table that are often looked for, in the order in which they joined."""

    size: int = 0
    pieces: list[int] = room_for(MOST_PIECES)


@dataclass
class Task:
    job: int = 0
    piece: int = NONE
    detail: int = 0  # an ability, an effect or a trigger, as the job needs
    count: int = 0
    subject: int = NONE
    amount: int = 0


@dataclass
class LegalMove:
    verb: int = 0
    piece: int = NONE
    ability: int = NONE
    target: int = NONE  # the ability's subject
    price: int = 0  # out of the resource pool
    actions: int = 0  # of those that are free to go to anything
    takes_action: bool = False  # of any sort
    off: int = 0
    by_effect: bool = False  # another card plays it, so it takes no action
    helper: int = NONE  # a piece whose discount or action it would use up
    funder: int = NONE  # a piece whose uses would pay
    funded: int = 0


@dataclass
class Grant:
    """Extra actions that can go only to some things."""

    count: int = 0
    only: int = 0
    filter: int = NONE
    piece: int = NONE


@dataclass
class Seal:
    token: int = 0
    piece: int = NONE


@dataclass
class LogLine:
    what: int = 0
    piece: int = NONE
    detail: int = 0
    count: int = 0
    height: int = 0  # of the agenda. What this line sets off is scheduled above that
    lowest: int = 0  # that the agenda has been since the line before


@dataclass
class Modifiers:
    boost: int = 0
    boosts: int = 0  # BOOST_BITS for each skill, counted from NO_BOOSTS
    difficulty: int = 0
    must_use: int = 0  # skills as bits, as are the next three
    may_use: int = 0
    adds: int = 0
    base_skills: int = 0
    base: int = NONE
    damage: int = 0
    clues: int = 0
    rulings: int = 0  # bits: see skill_values.py


@dataclass
class SkillTest:
    under_way: bool = False
    stale: bool = False  # something has changed since it was reckoned
    is_plain: bool = True  # no ability has been used since it began
    revealed: bool = False
    decided: bool = False
    kind: int = 0  # of action, as bits
    source: int = NONE
    target: int = NONE
    skills: int = 0  # bits: those that it asks for
    printed_difficulty: int = 0
    first_rider: int = 0
    last_rider: int = 0
    own: Modifiers = field(default_factory=Modifiers)  # from effects that were resolved
    opening: Modifiers = field(default_factory=Modifiers)  # those of its source alone
    total: Modifiers = field(default_factory=Modifiers)  # with constant abilities
    skill: int = 0
    value: int = 0  # before tokens
    icons: int = 0
    skill_card_icons: int = 0
    difficulty: int = 0
    passed: bool = False
    margin: int = 0  # below 0 for a failure
    extra_reveals: int = 0
    keep: int = 1
    draws: int = 0
    modifier: int = 0
    kept: int = 0  # bits: tokens that go back though they are bless or curse
    token_count: int = 0
    tokens: list[int] = room_for(MOST_TOKENS)  # as they were drawn; NONE once one is sealed
    faces: list[int] = room_for(MOST_TOKENS)  # what each counts as; NONE if it is ignored


@dataclass
class TokenEffect:
    modifier: int = 0
    reveal_another: int = 0
    auto_fail: bool = False
    auto_succeed: bool = False
    fails_with: int = NONE
    frost: bool = False
    cancels: int = 0  # 1 for skill cards, 2 for all committed cards, 3 for every bonus
    # Damage plus 16 times horror: whatever happens, on a failure, and on a success
    harm: int = 0
    harm_if_failed: int = 0
    harm_if_passed: int = 0
    harm_below_margin: int = 0
    margin: int = 0


@dataclass
class Location:
    shroud: int = 0
    clues: float = 0.0  # your share


@dataclass
class World:
    """What the deck is played against. Chances are for one enemy."""

    rounds: int = 13
    bag: list[int] = room_for(TOKEN_KINDS)
    kind_count: int = 0
    token_kinds: list[int] = room_for(TOKEN_KINDS)  # those that can be in the bag
    tokens: list[TokenEffect] = room_for(COUNTED_ENEMIES * TOKEN_KINDS)
    counts_enemies: bool = True  # false only if no token goes by their number
    counted_enemies: int = NONE  # a filter
    location_count: int = 0
    locations: list[Location] = room_for(MOST_LOCATIONS)
    encounter_count: int = 0
    encounters: list[int] = room_for(MOST_PIECES - MOST_OWN_PIECES)  # cards; the story's come last
    story_count: int = 0
    story_rounds: list[int] = room_for(4)
    players: int = 1
    kept: float = 1.0  # of those that you draw
    partner_draws: int = 0
    taken: float = 0.0  # of those that a partner draws
    leaves: float = 0.0  # in a round
    patience: int = ALL  # rounds after which a location's clues are no longer yours to find
    partner_tests: int = 0  # a round, which may draw your bless and curse tokens
    partner_near: float = 0.5  # the share of rounds in which a given partner is at your location

    rated: bool = False  # it is no scenario, but that of rated_world.py, which the rest is for
    rates: list[float] = room_for(19)  # as rates.py numbers them
    first_actions: int = 3  # that can go to anything: in round 1, and in later rounds
    later_actions: int = 3


@dataclass
class Opening:
    """What the deck does to the opening and to the usual round."""

    resources: int = 5
    hand: int = 5
    may_mulligan: bool = True
    starting_card: int = NONE
    removed_at_random: int = 0
    milled: int = 0
    upkeep_draws: int = 1
    other_draws: int = 0
    discards_hand: bool = False
    diverted_to: int = NONE  # the piece that takes what card effects gain
    stacked: int = 0  # pieces that are dealt first, to try a given hand


@dataclass
class Game:
    cards: list[CardFacts] = room_for(MOST_CARDS, fixed=True)
    abilities: list[Ability] = room_for(4 * MOST_CARDS, fixed=True)
    effects: list[Effect] = room_for(8 * MOST_CARDS, fixed=True)
    conditions: list[Condition] = room_for(8 * MOST_CARDS, fixed=True)
    counts: list[Count] = room_for(2 * MOST_CARDS, fixed=True)
    fitting: list[int] = room_for(FILTER_WORDS * MOST_CARDS, fixed=True)  # each card's filters
    basic_actions: int = 0  # the first so many abilities
    valued_tokens: int = 0  # bits: those that some card gives a value
    weakness_count: int = 0
    basic_weaknesses: list[int] = room_for(MOST_OWN_PIECES, fixed=True)  # cards
    seed: int = 0
    watched: bool = False
    world: World = field(default_factory=World)
    opening: Opening = field(default_factory=Opening)
    stack: list[int] = room_for(MOST_OWN_PIECES)
    own_count: int = 0
    starts: list[Start] = room_for(MOST_PIECES)

    key: int = 0  # all of this game's luck follows from it, and all that follows it is the table
    fault: int = 0
    tasks_done: int = 0
    piece_count: int = 0
    pieces: list[Piece] = room_for(MOST_PIECES)
    zones: list[int] = room_for(MOST_PIECES)
    sizes: list[int] = room_for(ZONE_COUNT)
    table_size: int = 0
    table: list[int] = room_for(MOST_PIECES)  # the pieces that are out, or that hear something
    enemies: Roster = field(default_factory=Roster)  # in play
    modifying: Roster = field(default_factory=Roster)  # those that hear `MODIFIES`
    awaiting: Roster = field(default_factory=Roster)  # and `OUTCOMES`
    hand: Roster = field(default_factory=Roster)
    heard: int = 0  # at least every trigger that one of them hears
    forbidden: int = 0  # at least every kind of action that one of them forbids
    changes: int = 0  # counts cards that have entered or left play
    hand_changes: int = 0  # likewise of the hand
    may_last: bool = False  # false only if no piece has an effect that lasts
    may_hear: int = 0  # every trigger that some card of this game hears somewhere
    deck_size: int = 0
    deck: list[int] = room_for(MOST_PIECES)  # the top card is the last
    deck_depth: float = 1.0  # of the last card that was drawn
    dealt: int = 0
    thrown: int = 0  # bits, by place in the opening hand
    opening_hand: list[int] = room_for(LARGEST_OPENING)
    rolls: int = 0

    round: int = 0
    phase: int = 0
    in_turn: bool = False
    is_over: bool = False
    defeated: bool = False
    resources: int = 0
    actions: int = 0  # of this turn or, outside it, of the next
    next_actions: int = 0
    actions_taken: int = 0
    did: int = 0  # four bits for each kind of action, in this round
    grant_count: int = 0
    grants: list[Grant] = room_for(MOST_GRANTS)
    standing_is_stale: bool = False
    health: int = 0
    sanity: int = 0
    hand_limit: int = 0
    times: list[int] = room_for(MOST_LIMITS * MOST_PIECES)  # uses of a limited ability, in the span
    stamps: list[int] = room_for(MOST_LIMITS * MOST_PIECES)  # that this number stands for
    serial: int = 0  # of this game, so that no stamp is another game's

    subject: int = NONE  # these two are those of the task in hand
    amount: int = 0
    by_card: bool = False  # the ability that was last resolved is no basic action
    given_cost: int = 0
    next_off: int = 0  # a discount that waits for the next card
    next_off_filter: int = NONE
    helper: int = NONE  # these three are `LegalMove`'s, for the price that was last worked out
    funder: int = NONE
    funded: int = 0
    last_title: int = NONE  # of the last card that an effect played

    searches: int = 0
    search_answered: bool = False
    search_cancelled: bool = False
    more_seen: int = 0
    more_taken: int = 0

    test: SkillTest = field(default_factory=SkillTest)
    tests: int = 0
    tests_in_phase: int = 0
    tests_passed: int = 0  # in this round, as is the next
    tests_failed: int = 0
    bag: list[int] = room_for(TOKEN_KINDS)
    bag_size: int = 0
    bag_changes: int = 0
    seal_count: int = 0
    seals: list[Seal] = room_for(MOST_TOKENS)

    location: int = 0  # how many you have been to
    shroud: int = 0
    clues_here: int = 0
    rounds_here: int = 0
    steps: int = 0  # towards the next
    encounter_top: int = 0
    encounter_bottom: int = 0
    encounter_shuffles: int = 0
    encounter_deck: list[int] = room_for(MOST_PIECES)
    attacker: int = NONE
    opportunity: bool = False
    half_rounds_lost: int = 0

    clues: int = 0  # held
    clues_found: int = 0
    damage_dealt: int = 0
    clues_by_test: int = 0  # the part of each that is a test's own result
    damage_by_test: int = 0
    health_shaken_off: int = 0  # of enemies that were evaded and lost
    help_given: int = 0
    trauma: int = 0
    lucky_passes: float = 0.0  # beyond the odds, as are the next two: see fortune.py
    lucky_clues: float = 0.0
    lucky_blows: float = 0.0  # damage and evasions

    task_count: int = 0
    agenda: list[Task] = room_for(LONGEST_AGENDA)
    waiting_count: int = 0
    waiting: list[Task] = room_for(MOST_WAITING)  # for the test under way to end
    asking: Task = field(default_factory=Task)
    choice_count: int = 0
    choices: list[LegalMove] = room_for(MOST_CHOICES)
    line_count: int = 0
    lowest: int = 0  # `task_count`, since the last line
    log: list[LogLine] = room_for(LONGEST_LOG)

"""What the pilot knows and has worked out. Every worth is in points of the score."""

from dataclasses import dataclass, field

from ...cards.vocabulary.terms import NONE
from ...game.state import MOST_CARDS, MOST_CHOICES, MOST_PIECES, Modifiers
from ...native.records import room_for

FIGHT, INVESTIGATE, EVADE, RESIST = range(4)  # kinds of test
TRIAL = 4  # the row of `Mind.sums` for a board that is imagined
SKILL_VALUES = 20  # in a table of chances to pass
YIELDS = 10  # in a table of damage or clues
WIDEST_MARGIN = 4  # wider ones are all alike to a forecast
MARGINS = 2 * WIDEST_MARGIN + 1
LOWEST_MODIFIER, MODIFIERS = -14, 24
USUAL_CARD = 0.37
MOST_WAYS = 60  # on one board
NO_RESCUE = 99.0  # as a cost
FRESH = 0.68  # of the rounds that were left, for a worth on an unchanged board to stand

# Aspects of a board. The first bits are for the kinds of test, and the last for the kinds of slot.
SOAK, SHARED, ANY, FIRST_SLOT = (1 << bit for bit in range(4, 8))
EVERY_ASPECT = -1
SHIFTS = 32

# What leaning.py goes by
MOVE_KINDS = (
    *("draw", "resource", "investigate", "move", "fight", "evade", "engage"),
    *("card_fight", "card_evade", "card_investigate", "boost", "ability", "reaction"),
    *("asset", "commit_skill", "commit_other"),
)
PLAYS_ASSET, COMMITS_SKILL, COMMITS_OTHER = range(13, 16)
CIRCUMSTANCES = (
    *("always", "rounds_left", "resources", "shortfall", "hand", "deck_worth", "engaged"),
    *("near_defeat", "clue_pace", "damage_pace", "lead", "last_action", "fighting", "resisting"),
    *("outlay", "enemy_health", "enemy_harm", "story_enemy", "hunter", "enemy_apart"),
)
OF_THE_GAME, OF_A_MOVE = 14, 6
MOST_CLOSE = 6  # moves that are leant between
MOST_OUTLAY = 1.0  # that a leaning is a share of


@dataclass
class Weights:
    """Their values are in tuned.py, which compiled code does not depend on."""

    action: float = 0.0  # to a plan for the rest of the game
    least_action: float = 0.0  # now, to a deck that finds no clues
    action_scale: float = 0.0  # times the clues that an action finds in the long run
    moves_charged: float = 0.0  # the part of the moves that it brings on that a clue pays for
    move: float = 0.0  # in actions
    presence: float = 0.0  # rounds that a move adds among clues, for cards that find them unasked
    card: float = 0.0
    deck_sight: float = 0.0  # the part of a draw's worth that goes by the cards left in the deck
    icons: float = 0.0
    fodder: float = 0.0  # the part that a card is kept for of what discarding it would pay for
    event: float = 0.0  # how much of an event's usual worth it is kept for
    ready_event: float = 0.0  # likewise for one that gains nothing by waiting for its moment
    rescue: float = 0.0  # likewise for one that saves a test which would fail
    hold: float = 0.0  # likewise for an asset in hand
    needed: float = 0.0  # a resource that a card in hand is waiting for
    urgency: float = 0.0  # times what the assets that wait for it would do in a round, if few do
    event_need: float = 0.0  # the part of its cost that an event in hand waits for
    reserve: float = 0.0  # the next few
    foresight: float = 0.0  # times what the assets that are soon drawn will wait for
    event_sight: float = 0.0  # the part of an event's gain that a round's wait for resources loses
    spare: float = 0.0
    use: float = 0.0
    asset: float = 0.0  # times what it adds to the board
    rivalry: float = 0.0  # times the chance each round of drawing a better card for a slot
    overlap: float = 0.0  # the part of that for a better card for the same job, in another slot
    haste: float = 0.0  # for playing an asset before the tests that it would help
    outlet: float = 0.0  # of each spare resource that an asset can turn into something
    clue_work: float = 0.0
    picky: float = 0.0  # the part of wasted damage or clues that is spared by saving scarce uses
    fight_work: float = 0.0
    evade_work: float = 0.0
    resist_work: float = 0.0
    steady_work: float = 0.0
    finding: float = 0.0  # times the worth of the cards that a card will find
    sought: float = 0.0  # the usual worth of a card of a kind that a search names
    alike: float = 0.0  # the part of such a card in hand that comes off the worth of another
    soak: float = 0.0
    danger: float = 0.0
    threat: float = 0.0  # the part of an enemy's attack that each action beside it brings on
    frailty: float = 0.0  # times that again, for each point of health below the usual
    parting: float = 0.0  # the part of an asset's worth that using it up gives away
    patience: float = 0.0  # the damage an action at which half of all enemies are finished
    flight: float = 0.0  # likewise, to a plan for the rest of the game
    dodge: float = 0.0  # what a point of enemy health costs one who never evades in time
    respite: float = 0.0  # of an attack that an evasion puts off
    finish: float = 0.0  # the part of that which is lost if it could be defeated in this turn
    glut: float = 0.0  # the part of a card's worth that each one in hand past three takes
    engage: float = 0.0
    arming: float = 0.0  # times what a weapon would add to the attacks that are left in this turn
    struck: float = 0.0  # enemy health a round, that a whole deck of attack events would remove
    weakness: float = 0.0  # what drawing one costs
    mulligan: float = 0.0  # times the deck's mean: a card that is worth less is thrown back
    digging: float = 0.0  # added to that, since a card that is barely better is often overrated
    doubt: float = 0.0  # by which an event must seem worth playing
    opening_event: float = 0.0  # the part of an event's worth that the mulligan counts
    sink: float = 0.0  # a spare resource, while a card in play can make use of it
    fade: float = 0.0  # rounds before the end at which cards and resources begin to lose worth


@dataclass
class Outlook:
    """What a player expects of the scenario, from its cards."""

    passes: list[float] = room_for(4 * SKILL_VALUES)  # by kind of test and skill value
    hits: list[float] = room_for(YIELDS)  # damage that is not wasted, by damage an attack
    finds: list[float] = room_for(YIELDS)  # likewise for clues
    resists: list[float] = room_for(4)  # for each skill, treachery tests a round
    enemy_health: float = 0.0  # a round
    attacks: float = 0.0  # by enemies, likewise
    enemy_harm: float = 0.0  # of one attack
    clues: float = 1.0  # of one location
    investigations: float = 0.0  # a round, by one with a good tool, as are the next two
    damage: float = 0.0
    horror: float = 0.0


@dataclass
class Profile:
    """A card in usual play. appraisal.py works these out."""

    touches: int = 0  # bits: the kinds of test that it has ways for, boosts or adds to
    damage: float = 0.0  # added to any attack
    clues: float = 0.0
    strikes: bool = False  # it is an event that hurts an enemy in your turn
    free_clues: float = 0.0  # a round, that it finds with no action where there are any
    fight_promise: float = 0.0  # a round, that its boosts add to the weapons that are to come
    clue_promise: float = 0.0  # likewise to the tools that find clues
    first_way: int = 0
    last_way: int = 0
    uses: float = 0.0  # as it enters play
    new_uses: float = 0.0  # a round
    refill_cost: float = 0.0  # of each of those
    lasts_on_entering: int = 0  # the span of an effect that begins as it enters play
    a_round: float = 0.0  # in play
    rounds: float = 99.0  # for which that is counted, at most
    life: float = 99.0  # rounds, until it must leave of its own accord
    is_left_behind: bool = False  # an event in play, which a move ends
    stays: bool = False  # an event that goes into play, and does nothing else
    outlets: float = 0.0  # resources a round that it could put to use
    outlet_price: float = 0.0  # what it makes of a spare one
    income: float = 0.0  # resources a round that it brings in, for no action
    fodder: float = 0.0  # what it makes of any card that is discarded from hand for it
    thrift: float = 0.0  # more that it does in a round for one who has no resources
    a_use: float = 0.0
    uses_a_round: float = 0.0
    use_price: float = 0.0
    on_entering: float = 0.0
    in_store: float = 0.0  # what it will do once, at some time
    finding: float = 0.0  # the part of `a_round` or `played` that comes of finding cards
    finding_once: float = 0.0  # likewise of `on_entering`
    seals: int = 0  # bits: the tokens that it lives on, which it takes as it enters play
    sealed: float = 0.0  # so many, in a usual game
    heals: int = 0  # bits: damage and horror, where it takes an action and a use to heal them
    spared_damage: float = 0.0  # on you, that it heals or prevents in a usual stay
    spared_horror: float = 0.0
    slot_kinds: int = 0  # bits
    jobs: int = 0  # bits: the kinds of test that it has ways for
    pace: float = 0.0  # the usual worth of a test by the best of them, as often as it is allowed
    runs_out: bool = False  # that one spends its uses
    seeks: int = NONE  # the filter of the cards that it finds
    found: float = 1.0  # their worth as the game stands, in usual cards
    found_stamp: int = NONE
    sheds_doom: bool = False  # by the way, as its tests go well
    exhausts: bool = False  # to be used
    has_chore: bool = False  # an ability that takes an action, and makes no test
    takes_resources: bool = False  # at will, with no action
    sells_boost: bool = False  # during a test
    beside_twin: float = 1.0  # the part of its worth a round that a second copy in play adds
    held: float = 0.0  # a round in hand
    unplayed: float = 0.0  # in hand when the game ends
    played: float = 0.0  # an event, less its action but not its cost
    has_a_moment: bool = True  # at which it is worth more than at others
    icons: float = 0.0
    dread: float = 0.0  # what its revelation costs
    is_warded: bool = False  # an enemy that attacks cannot hurt,
    hurt_by: int = NONE  # unless they are made with a card that fits this filter
    aftermath: float = 0.0  # what its attack costs beyond its harm
    holds_hand: bool = False  # each card beneath it makes room for one in hand
    has_stakes: bool = False  # it gains or loses by a test's outcome
    rescue: int = NONE  # its ability that rescues a test
    on_failure: int = NONE  # its ability, if it is an event that is played when a test fails
    ousts: bool = False  # one of its abilities does
    is_a_tool: bool = False  # it bears on tests by its ways alone
    is_playable: bool = True  # from hand
    is_plain: bool = True  # committed, it gives its icons and no more
    first_term: int = 0  # the conditions for committing it, if they wait for harm
    last_term: int = 0
    help_varies: bool = False  # from test to test, since its text has terms or changes its icons
    help_costs: float = 0.0  # apart from the card itself, less what it gives beyond its icons
    steady_trust: float = 1.0  # these four correct its appraisal: see lessons.py
    work_trust: float = 1.0
    rent: float = 0.0  # a round
    toll: float = 0.0  # on playing an event
    entering: float = 0.0  # what it would add to the board, as of `Mind.epoch`
    tenure: float = 1.0  # the part of that which it gives before a better card takes its slot
    entering_stamp: int = NONE
    entering_rounds: float = 0.0  # that were left when it was worked out
    aspects: int = 0  # bits: what of the board it changes, and so what its own worth hangs on
    entering_aspects: int = EVERY_ASPECT  # with those of the cards that it would push out
    surplus: float = 0.0  # what it is worth played
    surplus_stamp: int = NONE


@dataclass
class Way:
    """An action that fights, investigates or evades."""

    kind: int = 0
    skills: int = 0  # bits
    skill: int = NONE  # if it uses that one alone, at its printed value
    adds: int = 0
    base: int = NONE
    bonus: float = 0.0
    gives: float = 1.0  # damage or clues
    side: float = 0.0  # the worth of all else that it does and costs
    spends: float = 0.0
    actions: float = 1.0  # `side` has the cost of those after the first
    a_round: float = 3.0
    in_all: float = 99.0
    share: float = 1.0  # of the work of its kind that its conditions allow


@dataclass
class AbilityView:
    worth: float = 0.0
    odds: float = 1.0  # that tokens and luck allow it
    test_worth: float = 0.0  # the part of that which comes from tests
    changes_test: bool = False  # the one under way
    ousts: bool = False  # another card from play, as its own card enters
    cancels_treachery: bool = False
    weighs_test: bool = False  # it or one of its later sides does
    boost: int = 0  # if that is all that it does to a test
    rescues: bool = False  # a test that fails, by that boost or else by a new token
    lasts: bool = False  # it changes tests for a while
    in_stakes: bool = False
    supplies: bool = False  # cards or resources, which the rest of the turn could use
    can_wait: bool = False  # until an enemy is dealt with, since it is no help against one
    has_options: bool = False  # its card can add to its test, if that proves worth the cost
    deals: int = NONE  # its effect that damages one enemy, if that is all that it does
    other_costs: float = 0.0  # the usual worth of its costs, apart from resources
    moves: int = 0  # before its test
    readies: int = NONE  # its effect that readies an asset
    releases: int = 0  # sealed tokens, likewise
    kind: int = 0  # of `MOVE_KINDS`
    lean: float = 0.0  # by its words


@dataclass
class EffectView:
    looks: bool = False  # its worth depends on the game, and else is given here
    fades: bool = False  # near the end
    a_round: float = 0.0  # for each that is left
    takes_tokens: bool = False  # from the bag
    draws: bool = False  # cards, as the rules mean it
    cancels: bool = False  # or prevents harm
    of_play: bool = False  # it is part of playing an event
    finds: bool = False  # cards, which are worth what is left in the deck
    changes_test: bool = False
    unit: float = 0.0  # the worth of each of its amount
    fixed: float = 0.0  # and what does not go by the amount
    low: int = -WIDEST_MARGIN  # the margins at which it happens
    high: int = WIDEST_MARGIN
    chance: float = 1.0  # that the tokens and the board then allow it
    own_chance: float = 1.0  # likewise, once its ability's conditions are known to hold
    is_unsure: bool = False
    by_margin: bool = False


@dataclass
class Mind:
    weights: Weights = field(default_factory=Weights)
    outlook: Outlook = field(default_factory=Outlook)
    profiles: list[Profile] = room_for(MOST_CARDS, fixed=True)
    boosts: list[float] = room_for(16 * MOST_CARDS, fixed=True)  # by card, kind of test and skill
    ways: list[Way] = room_for(2 * MOST_CARDS, fixed=True)  # the basic actions' come first
    abilities: list[AbilityView] = room_for(4 * MOST_CARDS, fixed=True)
    effects: list[EffectView] = room_for(8 * MOST_CARDS, fixed=True)
    leanings: list[float] = room_for(len(MOVE_KINDS) * len(CIRCUMSTANCES), fixed=True)

    by_harm: list[float] = room_for(8)  # what a damage, and then a horror, adds to each skill
    damage_gain: float = 0.0  # and so to a round
    horror_gain: float = 0.0
    horror_soaked: float = 1.0  # the part of it that is better on an asset than on you
    strikes: float = 0.0  # the share of the deck that is attack events

    # Prices as the game stands, and the stamps of when they were worked out
    serial: int = NONE
    rounds_left: float = 0.0
    fade: float = 1.0
    action: float = 0.0
    clue: float = 0.0
    card: float = 0.0  # from the top of the deck
    reserve: float = 0.0  # one of the next few resources
    outgoings: float = 0.0  # what a card from the deck will cost to play, in the mean
    card_stamp: int = NONE  # the round, and the next is of the cards then in play
    card_board: int = 0
    needed: float = 0.0  # resources
    waiting: float = 0.0  # what the assets that need them would do in a round
    fight_chance: float = 0.0  # of the best attack
    fight_damage: float = 1.0
    clue_rate: float = 0.0
    sunk: float = 0.0  # spare resources that the cards in play could use in the rest of the game
    draws_left: float = 0.0  # from the encounter deck, as the board was surveyed
    board_rounds: float = 0.0  # that were left at the last survey
    board_size: int = 0
    board: list[int] = room_for(MOST_PIECES)  # the pieces that were in play at the last survey
    board_uses: list[float] = room_for(MOST_PIECES)
    free_clues: float = 0.0  # of them all
    fodder: float = 0.0  # the most of any of them
    thrift: float = 0.0  # of them all
    jobs: int = 0  # likewise, but for those that have run out
    spare_health: float = 0.0  # on assets
    spare_sanity: float = 0.0
    demands: list[float] = room_for(4)  # by kind of test, as is the next
    works: list[float] = room_for(4)
    works_known: int = 0  # bits
    sums: list[float] = room_for(4 * (TRIAL + 1))  # of boosts, by kind of test and skill
    board_stamp: int = NONE
    round_stamp: int = NONE
    hand_stamp: int = NONE
    epoch: int = 0  # counts surveys
    shifts: list[int] = room_for(SHIFTS)  # the aspects that each of the latest found changed
    shift: int = 0  # and those that the next is to take as changed
    surveyed: list[int] = room_for(MOST_PIECES)  # how each piece stood, or 0 if it was not in play
    enemy_health: int = 0
    harm: int = 0
    worths: list[float] = room_for(MOST_PIECES)  # of keeping a piece in play
    worth_stamps: list[int] = room_for(MOST_PIECES)
    decision: int = 0
    price_stamp: int = 0  # it changes with all that a card's surplus depends on
    keeps: list[float] = room_for(MOST_PIECES)  # what each card in hand is kept for
    keep_stamps: list[int] = room_for(MOST_PIECES)
    keep_stamp: int = 0  # and this with the hand too
    hand_fade: float = 1.0
    attacks: list[float] = room_for(MOST_PIECES)  # what each enemy's costs
    attack_stamps: list[int] = room_for(MOST_PIECES)  # the decision that each is for
    helpers: list[int] = room_for(4)  # by skill, the icons of the card best worth committing
    helper_costs: list[float] = room_for(4)
    helper_pieces: list[int] = room_for(4)
    helper_stamps: list[int] = room_for(4)
    rescue_stamp: int = NONE
    can_rescue: bool = False
    redraw_cost: float = NO_RESCUE  # of the cheapest that is to hand, as are the next two
    rescue_cost: float = 0.0
    rescue_boost: int = 0
    filled: int = 0  # slots, as in `CardFacts`
    has_usual_slots: bool = True  # no card in play gives or takes any
    bag_stamp: int = NONE
    tail: list[float] = room_for(MODIFIERS + 1)  # the chance of each modifier or better
    token_harm: float = 0.0  # points that a test brings on, and more if it fails
    failure_harm: float = 0.0
    moves: int = 0  # in this turn
    moves_stamp: int = 0
    habit: int = 0  # the place among the choices of the turn's last move, with its ability
    habit_ability: int = NONE
    habit_stamp: int = NONE  # of how things then stood

    weighed: list[float] = room_for(MOST_CHOICES)  # the worth of each choice, at the last decision

    # Room to work in
    way_count: int = 0
    outlay: float = 0.0  # of the move that was last weighed: its actions, cards and other costs
    outlays: list[float] = room_for(MOST_CHOICES)
    close_count: int = 0
    close: list[int] = room_for(MOST_CLOSE + 1)
    signs: list[float] = room_for(OF_THE_GAME + MOST_CLOSE * OF_A_MOVE)
    listed_ways: list[int] = room_for(MOST_WAYS)
    trusts: list[float] = room_for(MOST_WAYS)  # in what each adds to the basic action
    capacities: list[float] = room_for(MOST_WAYS)
    rates: list[float] = room_for(MOST_WAYS)
    merits: list[float] = room_for(MOST_WAYS)
    coming: list[int] = room_for(MOST_PIECES)
    evicted: list[int] = room_for(8)
    spread: list[float] = room_for(3 * MODIFIERS)
    stakes: list[float] = room_for(MARGINS)
    extras: list[float] = room_for(MARGINS)
    usual: list[float] = room_for(MARGINS)  # the chance that the usual result happens
    payoffs: list[float] = room_for(MARGINS)
    plain_payoffs: list[float] = room_for(MARGINS)
    is_flat: bool = True  # the payoff goes only by whether the test is passed
    was_flat: bool = True  # likewise of `plain_payoffs`
    as_it_stands: float = 0.0
    saved: Modifiers = field(default_factory=Modifiers)

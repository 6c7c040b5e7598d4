"""Games of a scenario, one after another: this pilot's entry into compiled code."""

from dataclasses import dataclass, field

from ...cards.vocabulary import terms
from ...cards.vocabulary.terms import NONE
from ...game import jobs, log
from ...game.flow import advance, choose
from ...game.opening import new_game
from ...game.state import MOST_CARDS, MOST_ROUNDS, YOU, Game
from ...native.records import compiled, room_for
from .deciding import decide
from .mind import Mind
from .prices import HELP, TRAUMA

BATCH = 500
SHAKEN_OFF = 0.5  # of the remaining health of an enemy that is evaded and lost
# What luck adds to the score. These are fitted to paired games, and no mean depends on them.
A_PASS, A_CLUE, A_BLOW = 0.6, 0.25, 0.72

# A tally's places. For each card: the games in which these happened to it, and copies left in hand.
DRAWN, PLAYED, COMMITTED, USED, LEFT_IN_HAND = range(5)
CARD_FIGURES = 5
# For each kind of test and skill: tests, passes, and the sums of values and difficulties.
TESTS, PASSES, VALUES, DIFFICULTIES = range(4)
ACTIONS = (
    "fight",
    "evade",
    "investigate",
    "move",
    "engage",
    "play",
    "activate",
    "draw",
    "resource",
)
_ACTION_BITS = tuple(1 << terms.ACTION_KINDS.index(name) for name in ACTIONS)
UNUSED = len(ACTIONS)


@dataclass
class Outcome:
    clues: float = 0.0
    damage: float = 0.0
    harm: float = 0.0
    fortune: float = 0.0  # about the part of the score that is owed to the tokens' luck
    rounds: int = 0
    defeated: bool = False
    thrown: int = 0


@dataclass
class Tally:
    """Sums over the games that are watched. All are exact, so no order of games changes them."""

    clues: list[int] = room_for(MOST_ROUNDS + 1)  # in each round, as are the next three
    helps: list[int] = room_for(MOST_ROUNDS + 1)
    damage: list[float] = room_for(MOST_ROUNDS + 1)
    resources: list[float] = room_for(MOST_ROUNDS + 1)  # as the turn ends
    turns: list[int] = room_for(MOST_ROUNDS + 1)
    actions: list[int] = room_for(UNUSED + 1)
    tests: list[int] = room_for(4 * 4 * 4)
    cards: list[int] = room_for(CARD_FIGURES * MOST_CARDS)
    seen: list[int] = room_for(CARD_FIGURES * MOST_CARDS)  # the last game that counted each
    removed: list[int] = room_for(MOST_CARDS)  # each card's copies, by their own effect
    clues_by_test: int = 0
    damage_by_test: int = 0
    shaken_off: int = 0  # health
    enemies: int = 0
    defeats: int = 0  # of enemies
    attacks: int = 0


@dataclass
class Batch:
    game: Game = field(default_factory=Game)
    mind: Mind = field(default_factory=Mind)
    first_game: int = 0
    games: int = 0  # to play in this batch
    played: int = 0
    under_way: bool = False
    thrown: int = NONE  # the mulligan, if it is not left to the pilot
    answer: int = NONE  # to the decision in hand, likewise
    suggested: int = NONE
    stepping: bool = False  # stop at each decision, with the pilot's own answer as `suggested`
    outcomes: list[Outcome] = room_for(BATCH)
    tally: Tally = field(default_factory=Tally)


@compiled
def _record(game: Game, outcome: Outcome) -> None:
    you = game.pieces[YOU]
    outcome.clues = game.clues_found + HELP * game.help_given
    outcome.damage = game.damage_dealt + SHAKEN_OFF * game.health_shaken_off
    harm = min(you.damage, game.health) + min(you.horror, game.sanity)
    outcome.harm = harm + TRAUMA * game.trauma
    outcome.fortune = A_PASS * game.lucky_passes + A_CLUE * game.lucky_clues
    outcome.fortune += A_BLOW * game.lucky_blows
    outcome.rounds, outcome.defeated, outcome.thrown = game.round, game.defeated, game.thrown


@compiled
def _count_card(game: Game, tally: Tally, piece: int, figure: int) -> None:
    at = game.pieces[piece].card * CARD_FIGURES + figure
    if tally.seen[at] != game.serial:
        tally.seen[at], tally.cards[at] = game.serial, tally.cards[at] + 1


@compiled
def _test_place(kinds: int, skill: int) -> int:
    kind = 0 if kinds & terms.FIGHTING else 1 if kinds & terms.INVESTIGATING else NONE
    kind = 2 if kinds & terms.EVADING else 3 if kinds & terms.RESISTING else kind
    return NONE if kind == NONE else (kind * 4 + skill) * 4


@compiled
def _tally(game: Game, tally: Tally) -> None:
    now, test, kinds = 1, NONE, 0
    for at in range(game.line_count):
        line = game.log[at]
        what, piece, detail, count = line.what, line.piece, line.detail, line.count
        if what == log.NEW_ROUND:
            now = min(count, MOST_ROUNDS)
        elif what == log.DISCOVERED:
            tally.clues[now] += count
        elif what == log.HELPED:
            tally.helps[now] += count
        elif what == log.HIT or what == log.LOST:
            tally.damage[now] += count * (SHAKEN_OFF if what == log.LOST else 1.0)
            tally.defeats += what == log.HIT and detail == 0
        elif what == log.TURN_ENDED:
            tally.actions[UNUSED] += detail
            tally.resources[now], tally.turns[now] = (
                tally.resources[now] + count,
                tally.turns[now] + 1,
            )
        elif what == log.SPENT_ACTIONS:
            kind = 0
            while kind < UNUSED - 1 and not detail & _ACTION_BITS[kind]:
                kind += 1
            tally.actions[kind] += count
        elif what == log.TEST_BEGAN:
            kinds = detail
        elif what == log.TESTED:
            test = _test_place(kinds, piece)
            if test != NONE:
                tally.tests[test + TESTS] += 1
                tally.tests[test + VALUES] += detail
                tally.tests[test + DIFFICULTIES] += count
        elif what == log.TEST_DECIDED and test != NONE:
            tally.tests[test + PASSES] += detail
        elif what == log.PLAYED or (what == log.USED and game.abilities[detail].plays_card):
            _count_card(game, tally, piece, PLAYED)
        elif what == log.COMMITTED or (what == log.USED and not game.abilities[detail].basic):
            _count_card(game, tally, piece, COMMITTED if what == log.COMMITTED else USED)
        elif what == log.MOVED and detail == terms.REMOVED:
            tally.removed[game.pieces[piece].card] += 1
        tally.enemies += what == log.SPAWNED
        tally.attacks += what == log.ATTACKED
    tally.clues_by_test += game.clues_by_test
    tally.damage_by_test += game.damage_by_test
    tally.shaken_off += game.health_shaken_off
    for piece in range(game.own_count):
        if game.pieces[piece].found:
            _count_card(game, tally, piece, DRAWN)
        if game.zones[piece] == terms.HAND:
            _count_card(game, tally, piece, LEFT_IN_HAND)


def play_on(batch: Batch, work: int) -> None:
    """Play until the batch is done, `work` more games are, or one has a fault."""
    game, pause_at = batch.game, min(batch.played + work, batch.games)
    while batch.played < pause_at:
        if not batch.under_way:
            new_game(game, batch.first_game + batch.played)
            batch.under_way = True
        stop = advance(game)
        if game.fault:
            return
        if stop == jobs.ASKING:
            answer, batch.answer = batch.answer, NONE
            if game.asking.job == jobs.MULLIGAN and batch.thrown != NONE:
                answer = batch.thrown
            if answer == NONE:
                answer = batch.suggested = decide(game, batch.mind)
                if batch.stepping:
                    return
            choose(game, answer)
        elif stop == jobs.OVER:
            _record(game, batch.outcomes[batch.played])
            if game.watched:
                _tally(game, batch.tally)
            batch.played, batch.under_way = batch.played + 1, False

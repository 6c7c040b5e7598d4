"""The pilot's answer to each decision."""

from ...cards.vocabulary import terms, triggers, verbs
from ...cards.vocabulary.terms import NONE
from ...game import jobs
from ...game.pieces import facts
from ...game.state import BASIC_DRAW, BASIC_GAIN, YOU, Game, LegalMove
from ...native.records import compiled
from .goal import is_met
from .memo import value_of
from .plan import PilotPlan
from .position import (
    DECK_SIZE,
    DRAWS,
    OPENING,
    PHASE,
    RESOURCES,
    Position,
    first_tools,
    plus,
    setting,
)
from .view import NO_CUTOFF, choose_tools, imagine_nothing, view
from .weighing import appeal, worth

UNDECIDED = -1  # positions wait on the plan's stack
TIE = 6e-7
MOST_WEIGHED = 7  # cards of an opening hand; any further useful ones are kept
MOST_MOVES = 60  # in a turn, after which the pilot passes, in case free abilities go in a loop


@compiled
def _is_blank(game: Game, plan: PilotPlan, piece: int) -> bool:
    return plan.roles[game.pieces[piece].card].blank


@compiled
def _mulligan(game: Game, plan: PilotPlan) -> int:
    """Blanks always go. Every way to keep some of the rest is weighed, the fullest first."""
    blanks, weighed, count = 0, 0, 0
    for index in range(game.choice_count):
        piece = game.choices[index].piece
        if facts(game, piece).weakness:
            continue
        if _is_blank(game, plan, piece):
            blanks |= 1 << index
        elif count < MOST_WEIGHED:
            weighed, count = weighed | 1 << index, count + 1
    plan.cutoff = NO_CUTOFF
    best, best_value, thrown = 0, -1.0, 0
    while True:
        value = value_of_mulligan(game, plan, blanks | thrown)
        if value > best_value + TIE:
            best, best_value = blanks | thrown, value
        thrown = (thrown - weighed) & weighed  # the next subset
        if thrown == 0:
            return best


@compiled
def value_of_mulligan(game: Game, plan: PilotPlan, thrown: int) -> float:
    imagine_nothing(game, plan)
    draws = 0
    for index in range(game.choice_count):
        if (thrown >> index) & 1:
            plan.imagined[game.choices[index].piece] = terms.DECK
            draws += 1
    clock, needs, room, held, gone, kit = view(game, plan, NONE)
    clock = setting(setting(clock, DRAWS, draws), PHASE, OPENING)
    clock = plus(plus(clock, RESOURCES, plan.first_resources), DECK_SIZE, -draws)
    return value_of(
        plan, Position(clock, needs, room, held, gone, first_tools(kit, plan.most_tools))
    )


@compiled
def _eagerness(game: Game, plan: PilotPlan, choice: LegalMove) -> int:
    """Settles ties. Cards are seen early, as one that the plan took for a blank may change it."""
    verb = choice.verb
    if verb == jobs.TAKE or verb == jobs.GIVE_UP or verb == jobs.PICK_CARD:
        gives = verb == jobs.TAKE
        if verb == jobs.PICK_CARD:
            effect = game.effects[game.asking.detail].verb
            gives = effect != verbs.DRAIN and effect != verbs.EXHAUST
        return appeal(game, plan, choice.piece) * (1 if gives else -1)
    if verb == jobs.ASSIGN:  # harm ends nothing, unless it is put on an asset
        return 1 if choice.piece == YOU else 0
    if verb == jobs.PLAY_ASSET:
        return 3 if plan.roles[game.pieces[choice.piece].card].kind == NONE else 5
    if verb != jobs.USE:
        return 0
    if choice.ability == BASIC_DRAW or choice.ability == BASIC_GAIN:
        return 2 if choice.ability == BASIC_DRAW else 1
    if plan.notes[choice.ability].comes_first:
        return 7
    is_free = not (choice.actions or choice.price)
    return 6 if is_free and plan.notes[choice.ability].sees_cards else 4


@compiled
def _widen_search(game: Game) -> int:
    """See more of a shallow search, and take more from a deep one."""
    better = verbs.TAKE_MORE if game.asking.amount >= 9 else verbs.SEE_MORE
    for index in range(game.choice_count):
        if game.choices[index].verb == jobs.USE:
            if game.effects[game.abilities[game.choices[index].ability].first_step].verb == better:
                return index
    return 0


@compiled
def _is_pointless(game: Game, plan: PilotPlan, choice: LegalMove) -> bool:
    if choice.verb == jobs.PLAY_ASSET:
        return _is_blank(game, plan, choice.piece)
    if choice.verb == jobs.COMMIT_CARD:
        return not plan.roles[game.pieces[choice.piece].card].commits
    return choice.ability != NONE and plan.notes[choice.ability].pointless


@compiled
def _without_thought(game: Game, plan: PilotPlan) -> int:
    """The choice, where it needs no thought, and otherwise UNDECIDED."""
    job, goal, first = game.asking.job, plan.goal, game.choices[0]
    if game.choice_count == 1:
        return 0
    if job == jobs.TRIGGER and plan.notes[first.ability].automatic:
        if game.abilities[first.ability].trigger == triggers.SEARCHING:
            return _widen_search(game)
        if game.choice_count == 2 and game.choices[1].verb == jobs.PASS:
            return 0
    done = goal.is_done or (job == jobs.TURN and (goal.moves >= MOST_MOVES or is_met(game, goal)))
    keenest, most, open_choices = 0, 0, 0
    for index in range(game.choice_count):
        choice = game.choices[index]
        if done and choice.verb == jobs.PASS:
            return index
        if job == jobs.TURN and choice.verb == jobs.USE and plan.notes[choice.ability].frees:
            if choice.actions == 0 and choice.price == 0 and not done:
                return index
        if not _is_pointless(game, plan, choice):
            if choice.verb == jobs.COMMIT_CARD and not done:
                return index
            eagerness = _eagerness(game, plan, choice)
            if open_choices == 0 or eagerness > most:
                keenest, most = index, eagerness
            open_choices += 1
    if done or open_choices <= 1 or first.verb == jobs.ASSIGN or first.verb == jobs.PICK_CARD:
        return keenest
    spared = game.choices[keenest]
    giving_blank = spared.verb == jobs.GIVE_UP and _is_blank(game, plan, spared.piece)
    return keenest if giving_blank else UNDECIDED


@compiled
def decide(game: Game, plan: PilotPlan) -> int:
    plan.guesses = plan.guesses_from <= plan.goal.round
    if game.asking.job == jobs.MULLIGAN:
        best = plan.goal.thrown if plan.goal.thrown != NONE else _mulligan(game, plan)
        return UNDECIDED if plan.height else best
    best = _without_thought(game, plan)
    if best != UNDECIDED:
        return best
    choose_tools(game, plan)
    best, best_value, best_eagerness = 0, -1.0, 0
    for index in range(game.choice_count):
        choice = game.choices[index]
        if not _is_pointless(game, plan, choice):
            value, eagerness = worth(game, plan, choice), _eagerness(game, plan, choice)
            if value > best_value + TIE or (
                value > best_value - TIE and eagerness > best_eagerness
            ):
                best, best_value, best_eagerness = index, value, eagerness
    return UNDECIDED if plan.height else best

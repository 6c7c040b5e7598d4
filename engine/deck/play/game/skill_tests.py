"""A skill test, in order: commit, reveal, decide, and apply the result."""

from ..cards.vocabulary import terms, triggers
from ..cards.vocabulary.terms import NONE
from ..native.records import compiled
from . import jobs, log
from .agenda import announce, announce_later, resume_waiting, schedule_about
from .bag import effect_of, return_tokens, reveal_tokens
from .bits import nibble
from .costs import mark_used, pay_from_purse
from .enemies import attack, flee_if_elusive, hit, slip_away
from .fortune import reveal_and_note_fortune
from .harm import deal_harm
from .locations import discover
from .pieces import end_span, facts, is_enemy_in_play, put, put_and_note
from .skill_values import (
    FAILS,
    INSTEAD,
    NO_TOKEN,
    PASSES,
    apply_tokens,
    close_test,
    copy_modifiers,
    reckon,
)
from .state import ASKS_OUTCOME, YOU, Game


@compiled
def _then(game: Game, job: int) -> None:
    schedule_about(game, job, NONE, 0, game.test.target, 0)


@compiled
def _is_outcome_asked(game: Game) -> bool:
    return (game.heard >> ASKS_OUTCOME) & 1 == 1


@compiled
def begin_test(game: Game) -> None:
    """Of the test that is laid out, if its effect did lay one out."""
    test = game.test
    if test.under_way:
        game.tests, game.tests_in_phase = game.tests + 1, game.tests_in_phase + 1
        copy_modifiers(test.own, test.opening)
        test.is_plain = True
        log.note(game, log.TEST_BEGAN, test.source, test.kind, test.skill)
        _then(game, jobs.REVEAL)
        _then(game, jobs.COMMIT)
        announce(game, triggers.TEST_BEGINS, test.target, 0)


@compiled
def commit(game: Game, piece: int, number: int) -> None:
    """`number` is its commit ability, or NONE."""
    put(game, piece, terms.COMMITTED)
    game.test.stale = True
    log.note(game, log.COMMITTED, piece, 0, nibble(facts(game, piece).icons, game.test.skill))
    announce(game, triggers.COMMIT_CARD, piece, 0)
    if number != NONE:
        ability = game.abilities[number]
        price = pay_from_purse(game, ability.pays)
        game.resources -= price
        if price:
            log.note(game, log.PAID, piece, 0, price)
        mark_used(game, piece, ability)
        first, target = ability.first_effect, game.test.target
        if first < ability.last_effect:
            schedule_about(game, jobs.EFFECT, piece, first, target, 0).count = ability.last_effect


@compiled
def reveal(game: Game) -> None:
    test = game.test
    log.note(game, log.TESTED, test.skill, test.value, test.difficulty)
    test.revealed, test.stale = True, True
    _then(game, jobs.DECIDE)
    if (game.may_hear >> triggers.WOULD_FAIL) & 1:
        _then(game, jobs.LAST_CHANCE)
    if not test.total.rulings & (NO_TOKEN | PASSES | FAILS):
        reveal_and_note_fortune(game)
        announce(game, triggers.REVEAL, test.target, 0)
    if test.is_plain and not _is_outcome_asked(game):  # so its value stands
        apply_tokens(game)
        test.stale = False


@compiled
def redraw(game: Game) -> None:
    if game.test.under_way and game.test.token_count and not game.test.decided:
        return_tokens(game, False)
        reveal_tokens(game, 0, 1)


@compiled
def decide(game: Game) -> None:
    test = game.test
    test.decided, test.stale = True, test.stale or _is_outcome_asked(game)
    game.tests_passed += test.passed
    game.tests_failed += not test.passed
    log.note(game, log.TEST_DECIDED, NONE, int(test.passed), test.margin)
    _then(game, jobs.APPLY)
    announce(game, triggers.SUCCESS if test.passed else triggers.FAILURE, test.target, 0)
    if test.first_rider < test.last_rider:
        owner = YOU if test.source == NONE else test.source
        task = schedule_about(game, jobs.EFFECT, owner, test.first_rider, test.target, 0)
        task.count = test.last_rider


@compiled
def _harm_from_tokens(game: Game) -> None:
    test, harm = game.test, 0
    for at in range(test.token_count):
        if test.faces[at] >= terms.SKULL:
            effect = effect_of(game, test.faces[at])
            harm += effect.harm + (effect.harm_if_passed if test.passed else effect.harm_if_failed)
            harm += effect.harm_below_margin * (not test.passed or test.margin < effect.margin)
    deal_harm(game, NONE, harm & 15, harm >> 4, False)


@compiled
def apply_result(game: Game) -> None:
    test, enemy = game.test, game.test.target
    if test.stale:
        reckon(game)
    _then(game, jobs.END_TEST)
    announce_later(game, triggers.TEST_ENDS, enemy, 0)
    _harm_from_tokens(game)
    wins, there = test.passed and not test.total.rulings & INSTEAD, is_enemy_in_play(game, enemy)
    found, dealt = game.clues_found, game.damage_dealt
    if wins and test.kind & terms.INVESTIGATING:
        discover(game, 1 + test.total.clues)
        game.clues_by_test += game.clues_found - found
    elif wins and there and test.kind & terms.FIGHTING:
        hit(game, enemy, max(1 + test.total.damage, 0))
        game.damage_by_test += game.damage_dealt - dealt
    elif wins and there and test.kind & terms.EVADING:
        slip_away(game, enemy, True)
    elif there and not test.passed and not game.pieces[enemy].exhausted:
        keywords = facts(game, enemy).keywords
        retaliates = test.kind & terms.FIGHTING and keywords & terms.RETALIATE
        if retaliates or (test.kind & terms.EVADING and keywords & terms.ALERT):
            attack(game, enemy, False)
    if test.kind & terms.FIGHTING:
        flee_if_elusive(game, enemy)


@compiled
def end_test(game: Game) -> None:
    for at in range(game.table_size - 1 if game.sizes[terms.COMMITTED] else -1, -1, -1):
        piece = game.table[at]
        if game.zones[piece] == terms.COMMITTED:
            if game.pieces[piece].returns and game.test.passed:
                put_and_note(game, piece, terms.HAND)
            else:
                put(game, piece, terms.DISCARD)
            game.pieces[piece].returns = False
    return_tokens(game, True)
    close_test(game)
    end_span(game, terms.TEST)
    resume_waiting(game)

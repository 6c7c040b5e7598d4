"""A test is laid out or changed in thought, forecast, and put back."""

from ...cards.vocabulary import terms, triggers, verbs
from ...cards.vocabulary.terms import NONE
from ...game import jobs
from ...game.bag import worst_revealed
from ...game.bits import nibble
from ...game.effects import lowest_bit
from ...game.measures import amount_of
from ...game.pieces import facts, listen, set_zone
from ...game.skill_values import (
    PASSES,
    close_test,
    copy_modifiers,
    is_modifier,
    modify,
    open_test,
    reckon,
)
from ...game.state import Ability, Game
from ...native.records import compiled
from . import prices
from .abilities import happens, plain_worth
from .backing import room_to_gain, with_boosts, with_help_from_hand
from .forecast import expectation, looks_left, test_worth, work_out_payoffs
from .mind import MARGINS, Mind
from .odds import read_bag
from .reactions import may_hold

WORTH_BACKING = 0.2  # a test that could gain less is forecast with no card or boost


@compiled
def _change_in_thought(game: Game, piece: int, first: int, last: int) -> bool:
    """Apply the effects that change the test. True if the token is then drawn again."""
    test, again = game.test, False
    for number in range(first, last):
        effect = game.effects[number]
        verb = effect.verb
        if not happens(game, effect, piece):
            continue
        if is_modifier(verb):
            modify(test.own, effect, amount_of(game, effect, piece))
        elif verb == verbs.REVEAL_EXTRA:
            test.extra_reveals += amount_of(game, effect, piece)
            test.keep = max(test.keep, effect.take)
        elif verb == verbs.LAST:
            game.pieces[piece].lasts = effect.until
            listen(game, piece)
        again = again or verb == verbs.REDRAW
    return again


@compiled
def stop_lasting(game: Game, piece: int, lasted: int) -> None:
    if game.pieces[piece].lasts != lasted:
        game.pieces[piece].lasts = lasted
        listen(game, piece)


@compiled
def new_test_worth(game: Game, mind: Mind, piece: int, ability: Ability) -> float:
    effect, test, lasted = game.effects[ability.test], game.test, game.pieces[piece].lasts
    open_test(game, NONE if ability.basic else piece, effect, amount_of(game, effect, piece))
    test.kind |= ability.kinds & (terms.PARLEYING | terms.RESISTING)
    test.first_rider, test.last_rider = ability.first_rider, ability.last_effect
    read_bag(game, mind)
    _change_in_thought(game, piece, ability.test + 1, ability.first_rider)
    reckon(game)
    worth = test_worth(game, mind)
    if not test.total.rulings & PASSES:
        if room_to_gain(mind, worth) > WORTH_BACKING:
            worth = max(with_boosts(game, mind, worth), with_help_from_hand(game, mind, piece))
        worth -= prices.HARM * mind.token_harm
    close_test(game)
    stop_lasting(game, piece, lasted)
    return worth


@compiled
def test_on_arrival_worth(game: Game, mind: Mind, piece: int, ability: Ability) -> float:
    place = game.world.locations[(game.location + 1) % game.world.location_count]
    shroud = game.shroud
    game.shroud, game.clues_here = place.shroud, int(place.clues + 0.7)
    worth = new_test_worth(game, mind, piece, ability)
    game.shroud, game.clues_here = shroud, 0
    return worth


@compiled
def _is_tried_again(game: Game) -> bool:
    if game.waiting_count == 0 or game.waiting[0].job != jobs.RESOLVE:
        return False
    return game.effects[game.abilities[game.waiting[0].detail].test].verb == verbs.RETEST


@compiled
def retest_worth(game: Game, mind: Mind, piece: int, ability: Ability) -> float:
    """Of the test that is ending, without its committed cards. A second failure costs as much."""
    if _is_tried_again(game):
        return 0.0
    test, more = game.test, -game.test.icons
    for number in range(ability.test + 1, ability.first_rider):
        verb, amount = game.effects[number].verb, amount_of(game, game.effects[number], piece)
        more += amount * ((verb == verbs.BOOST) - (verb == verbs.DIFFICULTY))
    revealed, decided, test.revealed, test.decided = test.revealed, test.decided, False, False
    work_out_payoffs(game, mind)
    worth = expectation(game, mind, mind.payoffs, mind.is_flat, more, 1)
    test.revealed, test.decided = revealed, decided
    return worth - prices.HARM * mind.token_harm


@compiled
def study_test(game: Game, mind: Mind) -> None:
    """The test under way as it stands, which each move is then weighed against."""
    read_bag(game, mind)
    if game.test.stale or game.test.decided:
        reckon(game)
    mind.as_it_stands = test_worth(game, mind)
    mind.was_flat = mind.is_flat
    for at in range(MARGINS):
        mind.plain_payoffs[at] = mind.payoffs[at]


@compiled
def changed_test_gain(game: Game, mind: Mind, piece: int, first: int, last: int) -> float:
    test, lasted, changed, face = game.test, game.pieces[piece].lasts, NONE, NONE
    extra, keep = test.extra_reveals, test.keep
    copy_modifiers(test.own, mind.saved)
    again = _change_in_thought(game, piece, first, last)
    for number in range(first, last if test.revealed and not test.decided else 0):
        effect = game.effects[number]
        ignores = effect.verb == verbs.IGNORE_TOKEN
        if changed == NONE and (ignores or effect.verb == verbs.CHANGE_TOKEN):
            changed = worst_revealed(game, effect.tokens if ignores else -1)
            if changed != NONE:
                face = test.faces[changed]
                test.faces[changed] = NONE if ignores else lowest_bit(effect.tokens)
    reckon(game)
    work_out_payoffs(game, mind)
    worth = expectation(game, mind, mind.payoffs, mind.is_flat, 0, 1 if again else looks_left(game))
    if changed != NONE:
        test.faces[changed] = face
    copy_modifiers(mind.saved, test.own)
    test.extra_reveals, test.keep = extra, keep
    stop_lasting(game, piece, lasted)
    return worth - mind.as_it_stands


@compiled
def boost_gain(game: Game, mind: Mind, more: int) -> float:
    boosted = expectation(game, mind, mind.plain_payoffs, mind.was_flat, more, looks_left(game))
    return boosted - mind.as_it_stands


@compiled
def committed_gain(game: Game, mind: Mind, piece: int, first: int, last: int) -> float:
    if mind.profiles[game.pieces[piece].card].is_plain:
        return boost_gain(game, mind, nibble(facts(game, piece).icons, game.test.skill))
    was = game.zones[piece]
    set_zone(game, piece, terms.COMMITTED)
    gain = changed_test_gain(game, mind, piece, first, last)
    set_zone(game, piece, was)
    reckon(game)
    return gain


@compiled
def revelation_worth(game: Game, mind: Mind, piece: int) -> float:
    """Of a treachery as things stand, with the least bad of any choices that it gives."""
    card, total, best = facts(game, piece), 0.0, 0.0
    subject, game.subject = game.subject, NONE
    for number in range(card.first_ability, card.last_ability):
        ability = game.abilities[number]
        if ability.trigger == triggers.REVELATION:
            worth = plain_worth(game, mind, piece, ability.first_effect, ability.first_rider)
            worth += 0.0 if ability.test == NONE else new_test_worth(game, mind, piece, ability)
            worth *= may_hold(game, ability.first_condition, ability.last_condition, piece)
            total, best = (total + best, worth) if ability.sides else (total, max(best, worth))
    game.subject = subject
    return total + best

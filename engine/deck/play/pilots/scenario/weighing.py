"""What a move is worth. A test is laid out or changed in thought, forecast, and put back."""

from ...cards.vocabulary import terms, triggers, verbs
from ...cards.vocabulary.terms import NONE
from ...game import jobs
from ...game.bag import worst_revealed
from ...game.bits import nibble
from ...game.cards import PROVOKES_NOTHING
from ...game.costs import in_purse
from ...game.effects import lowest_bit
from ...game.encounters import last_round
from ...game.locations import journey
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
from ...game.state import BASIC_DRAW, BASIC_GAIN, BASIC_MOVE, YOU, Ability, Game, LegalMove
from ...native.records import compiled
from . import prices
from .abilities import happens, ousting_worth, paying_worth, plain_worth
from .backing import room_to_gain, with_all_spent, with_boosts, with_help_from_hand
from .forecast import expectation, looks_left, read_bag, test_worth, work_out_payoffs
from .mind import EVADE, FIGHT, MARGINS, Mind
from .reactions import prompted, reaction_to
from .stock import icons_worth, keep_worth
from .worth import (
    draw_worth,
    harm_on_asset,
    lending_worth,
    loss_worth,
    own_doom_worth,
    pick_worth,
    play_worth,
    steps_worth,
)

CAN_WAIT = 0.2  # of its gain, for a move that could be made once the enemy is dealt with
WORTH_A_LAST_ACTION = 0.03
AN_OPTION = 0.1  # more than a forecast sees, for a test that its own card can add to
WORTH_BACKING = 0.2  # a test that could gain less is forecast with no card or boost
SECOND_BEST = 1.0  # to take one resource, where the same action would empty a fuller purse
WEAKNESS = -3.0  # to take one that could be left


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
def _new_test_worth(game: Game, mind: Mind, piece: int, ability: Ability) -> float:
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
def _test_on_arrival_worth(game: Game, mind: Mind, piece: int, ability: Ability) -> float:
    place = game.world.locations[(game.location + 1) % game.world.location_count]
    shroud = game.shroud
    game.shroud, game.clues_here = place.shroud, int(place.clues + 0.7)
    worth = _new_test_worth(game, mind, piece, ability)
    game.shroud, game.clues_here = shroud, 0
    return worth


@compiled
def _is_tried_again(game: Game) -> bool:
    if game.waiting_count == 0 or game.waiting[0].job != jobs.RESOLVE:
        return False
    return game.effects[game.abilities[game.waiting[0].detail].test].verb == verbs.RETEST


@compiled
def _retest_worth(game: Game, mind: Mind, piece: int, ability: Ability) -> float:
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
def _changed_test_gain(game: Game, mind: Mind, piece: int, first: int, last: int) -> float:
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
def _boost_gain(game: Game, mind: Mind, more: int) -> float:
    boosted = expectation(game, mind, mind.plain_payoffs, mind.was_flat, more, looks_left(game))
    return boosted - mind.as_it_stands


@compiled
def _committed_gain(game: Game, mind: Mind, piece: int, first: int, last: int) -> float:
    if mind.profiles[game.pieces[piece].card].is_plain:
        return _boost_gain(game, mind, nibble(facts(game, piece).icons, game.test.skill))
    was = game.zones[piece]
    set_zone(game, piece, terms.COMMITTED)
    gain = _changed_test_gain(game, mind, piece, first, last)
    set_zone(game, piece, was)
    reckon(game)
    return gain


@compiled
def _commit_worth(game: Game, mind: Mind, choice: LegalMove) -> float:
    piece, first, last, was = choice.piece, 0, 0, game.zones[choice.piece]
    worth = prices.change_in_resources(game, mind, -choice.price)
    worth -= keep_worth(game, mind, piece) if was == terms.HAND else 0.05
    mind.outlay = -worth
    if (game.heard >> triggers.COMMIT_CARD) & 1:
        set_zone(game, piece, terms.COMMITTED)
        worth += prompted(game, mind, triggers.COMMIT_CARD, piece) * mind.fade
        set_zone(game, piece, was)
    if choice.ability != NONE:
        first = game.abilities[choice.ability].first_effect
        last = game.abilities[choice.ability].last_effect
        worth += plain_worth(game, mind, piece, first, last)
    return worth + _committed_gain(game, mind, piece, first, last)


@compiled
def _use_worth(game: Game, mind: Mind, choice: LegalMove) -> float:
    piece, ability, view = (
        choice.piece,
        game.abilities[choice.ability],
        mind.abilities[choice.ability],
    )
    game.subject = choice.target
    worth = paying_worth(game, mind, piece, ability, choice.price)
    mind.outlay = -worth
    copy = game.pieces[piece]
    spent, copy.spent = copy.spent, min(ability.spends, copy.uses) if ability.spends else copy.spent
    worth += plain_worth(game, mind, piece, ability.first_effect, ability.first_rider)
    if ability.test != NONE:
        sealed, copy.sealed = copy.sealed, max(copy.sealed - view.releases, 0)
        if game.effects[ability.test].verb == verbs.RETEST:
            worth += _retest_worth(game, mind, piece, ability)
        elif game.test.under_way:
            worth += view.test_worth
        elif view.moves and game.clues_here == 0 and game.steps + view.moves >= journey(game):
            worth += _test_on_arrival_worth(game, mind, piece, ability)
        else:
            worth += _new_test_worth(game, mind, piece, ability)
        copy.sealed, worth = sealed, worth + AN_OPTION * view.has_options
    elif view.boost and game.test.under_way and not game.test.revealed:
        worth += _boost_gain(game, mind, view.boost)
        if mind.thrift and choice.price:
            spent_out = with_all_spent(game, mind, piece, choice.ability)
            worth = max(worth, spent_out - mind.as_it_stands)
    elif view.changes_test and game.test.under_way:
        worth += _changed_test_gain(game, mind, piece, ability.first_step, ability.first_rider)
        reckon(game)
    copy.spent = spent
    return worth


@compiled
def _assignment_worth(game: Game, mind: Mind, piece: int) -> float:
    damage = int(game.asking.detail > 0)
    if piece == YOU:
        trigger = triggers.TOOK_DAMAGE if damage else triggers.TOOK_HORROR
        fresh = game.pieces[YOU].new_damage if damage else game.pieces[YOU].new_horror
        worth = 0.0 if fresh else prompted(game, mind, trigger, NONE)
        return worth - prices.harm_cost(game, mind, damage, 1 - damage)
    card, copy = facts(game, piece), game.pieces[piece]
    if 0 < card.health <= copy.damage or 0 < card.sanity <= copy.horror:
        return 0.0  # it is defeated already
    trigger = triggers.ASSET_DAMAGED if damage else triggers.ASSET_HORRIFIED
    worth = 0.0 if copy.new_damage + copy.new_horror else prompted(game, mind, trigger, piece)
    room = card.health - copy.damage if damage else card.sanity - copy.horror
    worth += own_doom_worth(game, mind, -copy.doom * (room == 1)) + 0.01 * room
    return worth - harm_on_asset(game, mind, piece, damage, 1 - damage)


@compiled
def _taking_worth(game: Game, mind: Mind, choice: LegalMove) -> float:
    piece, effect = choice.piece, game.effects[game.asking.detail]
    card = facts(game, piece)
    if card.weakness:
        return WEAKNESS
    if effect.to == terms.PLAY and card.type == terms.ASSET:
        return play_worth(game, mind, piece, max(card.cost - choice.off, 0))
    if effect.to == terms.COMMITTED:
        kept = keep_worth(game, mind, piece) * (effect.flags & terms.RETURNS != 0)
        gain = _committed_gain(game, mind, piece, 0, 0) if game.test.under_way else 0.0
        return kept + gain + 0.01
    kept = keep_worth(game, mind, piece) + 0.01
    return -kept if effect.to == terms.DISCARD or effect.to == terms.REMOVED else kept


@compiled
def _under_attack(worth: float, can_wait: bool, exposure: float) -> float:
    """Of a move that provokes attacks of opportunity."""
    return (min(worth, CAN_WAIT * worth) if can_wait else worth) - exposure


@compiled
def move_worth(game: Game, mind: Mind, choice: LegalMove, exposure: float) -> float:
    """Less the actions that it takes. `exposure` is what attacks of opportunity would cost."""
    verb, piece, task = choice.verb, choice.piece, game.asking
    worth, mind.outlay = -choice.actions * mind.action, 0.0
    if verb == jobs.USE and choice.ability == BASIC_DRAW:
        worth += draw_worth(game, mind, 1) + reaction_to(game, mind, triggers.DRAW, NONE) - exposure
    elif verb == jobs.USE and choice.ability == BASIC_GAIN:
        worth += prices.change_in_resources(game, mind, 1) - exposure
        worth -= SECOND_BEST * (in_purse(game) > 1)
    elif verb == jobs.USE and choice.ability == BASIC_MOVE:
        worth += steps_worth(game, mind, 1) - exposure
        worth += 0.5 * prompted(game, mind, triggers.MOVE, NONE)
    elif verb == jobs.USE:
        ability = game.abilities[choice.ability]
        provokes = choice.takes_action and not (ability.safe or ability.kinds & PROVOKES_NOTHING)
        worth += _use_worth(game, mind, choice)
        if provokes and exposure:
            worth = _under_attack(worth, mind.abilities[choice.ability].can_wait, exposure)
        game.subject = task.subject
    elif verb == jobs.COMMIT_CARD:
        worth = _commit_worth(game, mind, choice)
    elif verb == jobs.PLAY_ASSET:
        worth += play_worth(game, mind, piece, choice.price)
        if mind.profiles[game.pieces[piece].card].ousts:
            worth += ousting_worth(game, mind, piece)
        if exposure and choice.takes_action and not facts(game, piece).safe:
            helps = mind.profiles[game.pieces[piece].card].touches & (1 << FIGHT | 1 << EVADE)
            worth = _under_attack(worth, helps == 0, exposure)
        mind.outlay = icons_worth(game, mind, piece)
        if task.job != jobs.TURN and task.job != jobs.COMMIT and game.effects[task.detail].until:
            worth += lending_worth(game, mind, piece)
    elif verb == jobs.ASSIGN:
        worth = _assignment_worth(game, mind, piece)
    elif verb == jobs.TAKE:
        worth = _taking_worth(game, mind, choice)
    elif verb == jobs.PICK_CARD:
        effect = game.effects[task.detail]
        worth = pick_worth(game, mind, piece, effect, amount_of(game, effect, task.piece))
    elif verb == jobs.GIVE_UP:
        to = game.effects[task.detail].to if task.job == jobs.CHOOSE_LOSS else terms.DISCARD
        worth = loss_worth(game, mind, piece, to)
    elif task.job == jobs.TURN and game.actions and game.round >= last_round(game):
        worth = WORTH_A_LAST_ACTION - mind.action
    elif task.job == jobs.TURN:
        worth = -game.actions * mind.action - 0.001 * (game.actions > 0)
    return worth

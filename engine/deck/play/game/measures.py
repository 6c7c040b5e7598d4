"""What each quantity of the vocabulary comes to, and so amounts and conditions."""

from ..cards.vocabulary import quantities as q
from ..cards.vocabulary import terms
from ..cards.vocabulary.terms import NONE
from ..native.records import compiled
from . import jobs
from .agenda import pending
from .bits import nibble
from .luck import BOARD, luck
from .pieces import facts, fits
from .state import YOU, Condition, Effect, Game, Modifiers

DOES_NOT_APPLY = -1_000_000  # as a margin does not to a failed test


@compiled
def count_on_table(game: Game, zone: int, wanted: int) -> int:
    """Not counting the investigator."""
    count = 0
    for at in range(game.table_size):
        piece = game.table[at]
        if game.zones[piece] == zone and piece != YOU:
            count += fits(game, piece, wanted)
    return count


@compiled
def count_enemies(game: Game, farthest: int, wanted: int) -> int:
    count = 0
    for at in range(game.enemies.size):
        enemy = game.enemies.pieces[at]
        count += game.zones[enemy] <= farthest and fits(game, enemy, wanted)
    return count


@compiled
def _icons(game: Game, piece: int, skills: int) -> int:
    """For the one of these skills that it has most of."""
    best = 0
    for skill in range(4):
        best = max(best, nibble(facts(game, piece).icons, skill) * ((skills >> skill) & 1))
    return best


@compiled
def printed_skill(game: Game, skills: int) -> int:
    return _icons(game, YOU, skills)


@compiled
def base_skill(game: Game, modifiers: Modifiers) -> int:
    """In the test under way."""
    if (modifiers.base_skills >> game.test.skill) & 1:
        return modifiers.base
    return nibble(facts(game, YOU).icons, game.test.skill)


@compiled
def bit_count(bits: int) -> int:
    count = 0
    while bits:
        bits, count = bits & (bits - 1), count + 1
    return count


@compiled
def in_bag(game: Game, tokens: int) -> int:
    count = 0
    for at in range(game.world.kind_count):
        token = game.world.token_kinds[at]
        count += game.bag[token] * ((tokens >> token) & 1)
    return count


@compiled
def remaining_health(game: Game, enemy: int) -> int:
    return facts(game, enemy).health - game.pieces[enemy].damage


@compiled
def _of_this_card(game: Game, quantity: int, argument: int, piece: int) -> int:
    copy, count = game.pieces[piece], 0
    if quantity == q.THIS:
        count += game.subject == piece
    elif quantity == q.MINE:
        count += game.test.under_way and game.test.source == piece
    elif quantity == q.LASTING:
        count += copy.lasts != 0
    elif quantity == q.READY:
        count += not copy.exhausted
    elif quantity == q.USES:
        count = copy.uses
    elif quantity == q.SPENT:
        count = copy.spent
    elif quantity == q.THIS_DOOM:
        count = copy.doom
    elif quantity == q.THIS_DAMAGE:
        count = copy.damage
    elif quantity == q.THIS_HORROR:
        count = copy.horror
    elif quantity == q.SEALED:
        count = copy.sealed
    elif quantity == q.ATTACHED or quantity == q.ATTACHED_ICONS:
        for at in range(game.table_size):
            other = game.table[at]
            if game.zones[other] == terms.ATTACHED and game.pieces[other].host == piece:
                is_of_icons = quantity == q.ATTACHED_ICONS
                count += (
                    _icons(game, other, argument) if is_of_icons else fits(game, other, argument)
                )
    return count


@compiled
def _of_your_cards(game: Game, quantity: int, argument: int) -> int:
    """Classes, filled slots or doom."""
    total = 0
    for at in range(game.table_size):
        piece = game.table[at]
        if game.zones[piece] == terms.PLAY and quantity == q.CLASSES:
            total |= facts(game, piece).classes
        elif game.zones[piece] == terms.PLAY and quantity == q.DOOM:
            total += game.pieces[piece].doom
        elif game.zones[piece] == terms.PLAY:
            total += nibble(facts(game, piece).slots, argument)
    return bit_count(total) if quantity == q.CLASSES else total


@compiled
def _of_you(game: Game, quantity: int, argument: int) -> int:
    you = game.pieces[YOU]
    if quantity == q.RESOURCES:
        return game.resources
    if quantity == q.HAND or quantity == q.IN_PLAY:
        zone = terms.HAND if quantity == q.HAND else terms.PLAY
        return count_on_table(game, zone, argument)
    if quantity == q.DISCARDS:
        count = 0
        for piece in range(game.own_count):
            count += game.zones[piece] == terms.DISCARD and fits(game, piece, argument)
        return count
    if quantity == q.DECK:
        return game.deck_size
    if quantity == q.HAND_LIMIT:
        return game.hand_limit
    if quantity == q.SKILL:
        return printed_skill(game, argument)
    if quantity == q.CLUES:
        return game.clues
    if quantity == q.DAMAGE:
        return you.damage
    if quantity == q.HORROR:
        return you.horror
    if quantity == q.HEALTH_LEFT:
        return game.health - you.damage
    if quantity == q.SANITY_LEFT:
        return game.sanity - you.horror
    if quantity == q.GIVEN_COST:
        return game.given_cost
    return _of_your_cards(game, quantity, argument)


@compiled
def _of_the_round(game: Game, quantity: int, argument: int, piece: int) -> int:
    count = 0
    if quantity == q.ROUND:
        count = game.round
    elif quantity == q.IN_TURN:
        count += game.in_turn
    elif quantity == q.ACTIONS_LEFT:
        count = game.actions * game.in_turn
    elif quantity == q.ACTIONS_TAKEN:
        count = game.actions_taken
    elif quantity == q.DID:
        for kind in range(12):
            count += nibble(game.did, kind) * ((argument >> kind) & 1)
    elif quantity == q.TESTS_PASSED:
        count = game.tests_passed
    elif quantity == q.TESTS_FAILED:
        count = game.tests_failed
    elif quantity == q.PLAYERS:
        count = game.world.players
    elif quantity == q.PARTNER_HERE:
        for partner in range(1, game.world.players):
            count |= luck(game, BOARD, (1024 + partner) * 32 + game.round) < game.world.partner_near
    else:
        count += luck(game, BOARD, game.starts[piece].place * 32 + game.round) * 100 < argument
    return count


@compiled
def _of_your_location(game: Game, quantity: int, argument: int) -> int:
    if quantity == q.CLUES_HERE:
        return game.clues_here
    if quantity == q.SHROUD:
        return game.shroud
    if quantity == q.EXHAUSTED_ENEMIES:
        count = 0
        for at in range(game.enemies.size):
            count += game.pieces[game.enemies.pieces[at]].exhausted
        return count
    farthest = terms.NEARBY if quantity == q.ENEMIES_HERE else terms.ELSEWHERE
    farthest = terms.ENGAGED if quantity == q.ENGAGED else farthest
    return count_enemies(game, farthest, argument)


@compiled
def _of_the_subject(game: Game, quantity: int, argument: int) -> int:
    if quantity == q.AMOUNT:
        return game.amount
    if quantity == q.OPPORTUNITY or quantity == q.FROM_ATTACK:
        return int(game.attacker != NONE and (game.opportunity or quantity == q.FROM_ATTACK))
    if quantity == q.DAMAGE_COMING or quantity == q.HORROR_COMING:
        task = game.agenda[max(pending(game, jobs.ASSIGN_HARM), 0)]
        coming = task.detail if quantity == q.DAMAGE_COMING else task.count
        return coming if task.job == jobs.ASSIGN_HARM else 0
    subject = game.subject
    if subject == NONE:
        return 0
    card, copy = facts(game, subject), game.pieces[subject]
    if quantity == q.SUBJECT:
        return int(fits(game, subject, argument))
    if quantity == q.SUBJECT_COST:
        return max(card.cost, 0)
    if quantity == q.SUBJECT_HARM:
        return copy.damage + copy.horror
    if quantity == q.SUBJECT_DOOM:
        return card.doom
    if quantity == q.ENEMY_HEALTH:
        return remaining_health(game, subject)
    if quantity == q.ENEMY_PRINTED_HEALTH:
        return card.health
    if quantity == q.ENEMY_FIGHT:
        return card.fight
    if quantity == q.ENEMY_EVADE:
        return card.evade
    if quantity == q.ENEMY_DAMAGE:
        return card.damage
    if quantity == q.ENEMY_HORROR:
        return card.horror
    if quantity == q.ENEMY_EXHAUSTED:
        return int(copy.exhausted)
    return int(game.zones[subject] == terms.ENGAGED)


@compiled
def _of_the_test(game: Game, quantity: int, argument: int) -> int:
    test = game.test
    if quantity == q.IN_BAG:
        return in_bag(game, argument)
    if not test.under_way:
        return 0
    if quantity == q.TESTING:
        return (argument >> test.skill) & 1
    if quantity == q.BASIC:
        return int(test.source == NONE)
    if quantity == q.TEST_ON:
        return int(test.source != NONE and fits(game, test.source, argument))
    if quantity == q.COMMITTED:
        return count_on_table(game, terms.COMMITTED, argument)
    if quantity == q.DIFFICULTY:
        return test.difficulty
    if quantity == q.BASE_SKILL:
        return base_skill(game, test.total)
    kind = terms.RESISTING if quantity == q.RESISTING else terms.PARLEYING
    if quantity == q.FIGHTING:
        kind = terms.FIGHTING
    elif quantity == q.INVESTIGATING:
        kind = terms.INVESTIGATING
    elif quantity == q.EVADING:
        kind = terms.EVADING
    return int(test.kind & kind != 0)


@compiled
def count_revealed(game: Game, tokens: int) -> int:
    test, count = game.test, 0
    for at in range(test.token_count if test.under_way and test.revealed else 0):
        count += test.faces[at] != NONE and (tokens >> test.faces[at]) & 1 == 1
    return count


@compiled
def _of_the_outcome(game: Game, quantity: int, argument: int) -> int:
    test = game.test
    known = test.under_way and test.revealed
    if quantity == q.MARGIN:
        return test.margin if known and test.passed else DOES_NOT_APPLY
    if quantity == q.FAILED_BY:
        return -test.margin if known and not test.passed else DOES_NOT_APPLY
    if quantity == q.REVEALED:
        return count_revealed(game, argument)
    if quantity == q.TOKEN_MODIFIER:
        return test.modifier * known
    return int(known and test.passed == (quantity == q.SUCCEEDED))


@compiled
def measure(game: Game, quantity: int, argument: int, piece: int) -> int:
    """For an ability of this piece. The vocabulary lists quantities in these groups."""
    if quantity >= q.REVEALED:
        return _of_the_outcome(game, quantity, argument)
    if quantity >= q.TESTING:
        return _of_the_test(game, quantity, argument)
    if quantity >= q.SUBJECT:
        return _of_the_subject(game, quantity, argument)
    if quantity >= q.CLUES_HERE:
        return _of_your_location(game, quantity, argument)
    if quantity >= q.ROUND:
        return _of_the_round(game, quantity, argument, piece)
    if quantity >= q.RESOURCES:
        return _of_you(game, quantity, argument)
    return _of_this_card(game, quantity, argument, piece)


@compiled
def counted(game: Game, plain: int, number: int, piece: int) -> int:
    """The count of this number or, if that is NONE, the plain amount."""
    if number == NONE:
        return plain
    count = game.counts[number]
    value = measure(game, count.quantity, count.argument, piece)
    return 0 if value == DOES_NOT_APPLY else count.base + count.times * (value // count.per)


@compiled
def full_uses(game: Game, piece: int) -> int:
    """Those that it enters play with, or is refilled to, as the game stands."""
    card = facts(game, piece)
    return counted(game, card.uses, card.uses_count, piece)


@compiled
def amount_of(game: Game, effect: Effect, piece: int) -> int:
    return min(counted(game, effect.amount, effect.count, piece), effect.most)


@compiled
def is_met(game: Game, condition: Condition, piece: int) -> bool:
    value = measure(game, condition.quantity, condition.argument, piece)
    value -= counted(game, 0, condition.right, piece)
    return (condition.low <= value <= condition.high) != condition.negated


@compiled
def all_hold(game: Game, first: int, last: int, piece: int) -> bool:
    some = False
    for number in range(first, last):
        condition = game.conditions[number]
        some = some or is_met(game, condition, piece)
        if not condition.or_next:
            if not some:
                return False
            some = False
    return True

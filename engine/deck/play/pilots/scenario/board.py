"""What each asset adds to all that the cards in play will do in the rest of the game.

So a second weapon is worth only what the first leaves undone, and a card that pushes another out of
its slot is worth only the difference. Every card is judged against one survey of the board.
"""

from ...cards.vocabulary import terms
from ...cards.vocabulary.terms import NONE
from ...game.encounters import last_round
from ...game.measures import remaining_health
from ...game.pieces import facts, is_enemy_in_play
from ...game.slots import can_make_way, is_barred, overflows, overfull_slot
from ...game.state import YOU, Game
from ...native.records import compiled
from .mind import (
    ANY,
    EVADE,
    EVERY_ASPECT,
    FIGHT,
    FRESH,
    INVESTIGATE,
    RESIST,
    SHIFTS,
    SOAK,
    USUAL_CARD,
    Mind,
    Profile,
)
from .soak import relief, soak_of, soak_worth
from .work import work

MOVES_A_LOCATION = 1.5
ROUNDS_TO_ARM = 2  # before a weapon or a tool that is still to come is in play
MOST_UNSEEN = 0.7  # of the rest of an asset's worth
PLAYED_IN_TIME = 0.6  # cards a round, that are drawn while they are still worth their cost
LEAST_SPARE = 0.2  # resources a round that no card needs
SPARE_IN_A_PURSE = 2.0  # more, where a card holds resources
SPENT_IN_TIME = 0.5  # of the burden of resources, to a card that wants none and can spend them
EVASIONS_A_HEALTH = 0.45  # that each point of enemy health calls for, from one who cannot fight


@compiled
def found_worth(mind: Mind, profile: Profile) -> float:
    """Of the cards that a card finds, in usual cards."""
    return max(mind.card, 0.0) / USUAL_CARD if profile.seeks == NONE else profile.found


@compiled
def more_found(mind: Mind, profile: Profile, finding: float) -> float:
    return finding * (found_worth(mind, profile) * mind.weights.finding - 1) if finding else 0.0


@compiled
def _put_on_board(game: Game, mind: Mind, piece: int, uses: float) -> None:
    mind.board[mind.board_size] = piece
    uses += mind.profiles[game.pieces[piece].card].new_uses * mind.rounds_left
    mind.board_uses[mind.board_size] = 99.0 if facts(game, piece).refill else uses
    mind.board_size += 1


@compiled
def _note_piece(game: Game, mind: Mind, piece: int, standing: int) -> None:
    if standing != mind.surveyed[piece]:
        mind.surveyed[piece] = standing
        mind.shift |= mind.profiles[game.pieces[piece].card].aspects


@compiled
def _note_shift(game: Game, mind: Mind, enemy_health: int) -> None:
    harm = game.pieces[YOU].damage + 32 * game.pieces[YOU].horror
    harm += 1024 * int(mind.spare_health + 32 * mind.spare_sanity)
    mind.shift |= (1 << FIGHT | 1 << EVADE) * (enemy_health != mind.enemy_health)
    by_harm = EVERY_ASPECT if mind.damage_gain + mind.horror_gain > 0 else SOAK
    mind.shifts[mind.epoch % SHIFTS] = mind.shift | by_harm * (harm != mind.harm)
    mind.shift, mind.enemy_health, mind.harm = 0, enemy_health, harm


@compiled
def survey(game: Game, mind: Mind) -> None:
    """What is in play, how much work there is for it, and what that work will yield."""
    weights, outlook, left, enemies = mind.weights, mind.outlook, mind.rounds_left, 0
    for at in range(mind.board_size):
        if game.zones[mind.board[at]] != terms.PLAY:
            _note_piece(game, mind, mind.board[at], 0)
    mind.board_rounds, mind.board_size, mind.filled, mind.has_usual_slots = left, 0, 0, True
    mind.spare_health, mind.spare_sanity, mind.fodder, mind.sunk = 0.0, 0.0, 0.0, 0.0
    mind.thrift, mind.free_clues, mind.jobs = 0.0, 0.0, 0
    for at in range(game.table_size):
        piece = game.table[at]
        if game.zones[piece] == terms.PLAY:
            card, copy = facts(game, piece), game.pieces[piece]
            _put_on_board(game, mind, piece, float(copy.uses))
            _note_piece(game, mind, piece, 1 + min(copy.uses, 3))
            mind.filled += card.slots
            profile = mind.profiles[copy.card]
            mind.jobs |= profile.jobs * (copy.uses > 0 or not profile.runs_out)
            mind.fodder = max(mind.fodder, profile.fodder)
            mind.free_clues += profile.free_clues
            mind.thrift += profile.thrift * (SPENT_IN_TIME if profile.takes_resources else 1.0)
            mind.sunk = max(mind.sunk, profile.outlets * left)
            mind.has_usual_slots &= card.extra_slots == 0
            health, sanity = soak_of(card, copy.damage, copy.horror)
            mind.spare_health += health
            mind.spare_sanity += sanity
        elif is_enemy_in_play(game, piece):
            enemies += remaining_health(game, piece)
    _note_shift(game, mind, enemies)
    mind.draws_left = left * (game.round < last_round(game))
    unmet = max(outlook.enemy_health - weights.struck * mind.strikes, 0.3 * outlook.enemy_health)
    fights = unmet * mind.draws_left + 0.7 * enemies * min(left, 1.0)
    mind.demands[FIGHT] = fights
    mind.works[FIGHT] = work(game, mind, FIGHT, True)
    fled = weights.patience / (mind.fight_chance * mind.fight_damage + weights.patience)
    mind.demands[EVADE] = EVASIONS_A_HEALTH * fled * fled * fights
    at_hand = min(game.actions - (left < 1), 2 * game.clues_here) * (game.in_turn and not enemies)
    mind.demands[INVESTIGATE] = max(outlook.investigations * left, at_hand, 0.01)
    mind.works[INVESTIGATE] = work(game, mind, INVESTIGATE, True)
    mind.works_known = 1 << FIGHT | 1 << INVESTIGATE


@compiled
def know_work(game: Game, mind: Mind, kinds: int) -> None:
    """Few cards bear on evasions and treacheries, so those are worked out only when one does."""
    for kind in range(EVADE, RESIST + 1 if kinds & ~mind.works_known else EVADE):
        if ((kinds & ~mind.works_known) >> kind) & 1:
            mind.works[kind] = work(game, mind, kind, True)
    mind.works_known |= kinds


@compiled
def _has_twin(game: Game, mind: Mind, piece: int) -> bool:
    for at in range(mind.board_size):
        other = mind.board[at]
        if other != piece and game.zones[other] == terms.PLAY:
            if facts(game, other).title == facts(game, piece).title:
                return True
    return False


@compiled
def _outlet_worth(game: Game, mind: Mind, piece: int) -> float:
    """Of the spare resources that a card could put to use, and that no other card in play would."""
    others, own = 0.0, mind.profiles[game.pieces[piece].card]
    income = max(1 - PLAYED_IN_TIME * mind.outgoings, LEAST_SPARE)
    income += SPARE_IN_A_PURSE * (game.opening.diverted_to != NONE)
    for at in range(mind.board_size):
        if mind.board[at] != piece and game.zones[mind.board[at]] == terms.PLAY:
            other = mind.profiles[game.pieces[mind.board[at]].card]
            others, income = max(others, other.outlets), income + other.income
    left, both = mind.rounds_left, max(others, own.outlets) + 0.2 * min(others, own.outlets)
    spare = max(game.resources - 5, 0) + income * left
    return (min(spare, both * left) - min(spare, others * left)) * own.outlet_price


@compiled
def _steady_worth(game: Game, mind: Mind, piece: int, uses: float) -> float:
    """What a card in play gives apart from its soak, and from the tests of this board."""
    profile = mind.profiles[game.pieces[piece].card]
    left = min(mind.rounds_left, profile.rounds)
    worth = profile.a_round * left + more_found(mind, profile, profile.finding * left)
    if profile.beside_twin < 1 and _has_twin(game, mind, piece):
        worth *= profile.beside_twin
    spent = min(uses + profile.new_uses * left, profile.uses_a_round * left)
    bought = max(spent - uses, 0.0)
    worth += profile.a_use * spent - min(profile.refill_cost, profile.a_use) * bought
    worth += max(profile.in_store, 0.0) * mind.fade
    needless, lifeline = relief(game, mind, profile)
    worth -= min(needless, max(worth, 0.0))
    worth = worth * mind.weights.steady_work * (profile.steady_trust if worth > 0 else 1.0)
    promise = profile.fight_promise * (not mind.jobs & 1 << FIGHT)
    promise += profile.clue_promise * (not mind.jobs & 1 << INVESTIGATE)
    worth += promise * max(left - ROUNDS_TO_ARM, 0.0)
    worth += lifeline
    worth += min(profile.in_store, 0.0) - max(profile.rent, 0.0) * left
    return worth + _outlet_worth(game, mind, piece) if profile.outlets else worth


@compiled
def _unseen_worth(game: Game, mind: Mind, piece: int) -> float:
    """A rent below 0: what such cards give that no appraisal sees. It cannot stand alone."""
    rent = mind.profiles[game.pieces[piece].card].rent
    return -rent * mind.rounds_left if rent < 0 and not _has_twin(game, mind, piece) else 0.0


@compiled
def _change(game: Game, mind: Mind, added: int, leaving: int) -> float:
    """What the board gains if a card enters, or NONE, and so many of `mind.evicted` leave."""
    worth, unseen, kinds, health, sanity = 0.0, 0.0, 0, 0.0, 0.0
    for at in range(leaving):
        kinds |= mind.profiles[game.pieces[mind.evicted[at]].card].touches
    kinds |= 0 if added == NONE else mind.profiles[game.pieces[added].card].touches
    know_work(game, mind, kinds)
    for at in range(leaving):
        piece = mind.evicted[at]
        card, copy = facts(game, piece), game.pieces[piece]
        worth -= _steady_worth(game, mind, piece, float(copy.uses))
        unseen -= _unseen_worth(game, mind, piece)
        its_health, its_sanity = soak_of(card, copy.damage, copy.horror)
        health, sanity = health - its_health, sanity - its_sanity
        game.zones[piece] = terms.DISCARD
    was, size = terms.PLAY, mind.board_size
    if added != NONE:
        card, uses = facts(game, added), mind.profiles[game.pieces[added].card].uses
        worth += _steady_worth(game, mind, added, uses)
        unseen += _unseen_worth(game, mind, added)
        its_health, its_sanity = soak_of(card, 0, 0)
        life = mind.profiles[game.pieces[added].card].life + 1
        its_health = min(its_health, life * mind.outlook.damage)
        its_sanity = min(its_sanity, life * mind.outlook.horror)
        health, sanity = health + its_health, sanity + its_sanity
        was, game.zones[added] = game.zones[added], terms.PLAY
        _put_on_board(game, mind, added, uses)
    changed = mind.profiles[game.pieces[mind.evicted[0] if added == NONE else added].card]
    trust = 1.0 if changed.is_a_tool else changed.work_trust  # a tool's is in `work` already
    for kind in range(4):
        if (kinds >> kind) & 1:
            worth += (work(game, mind, kind, False) - mind.works[kind]) * trust
    if added != NONE:
        game.zones[added], mind.board_size = was, size
    for at in range(leaving):
        game.zones[mind.evicted[at]] = terms.PLAY
    you, outlook = game.pieces[YOU], mind.outlook
    worth += soak_worth(mind, mind.spare_health, health, outlook.damage, game.health - you.damage)
    spared = soak_worth(mind, mind.spare_sanity, sanity, outlook.horror, game.sanity - you.horror)
    worth += spared * mind.horror_soaked
    most = MOST_UNSEEN * abs(worth)
    return (worth + min(max(unseen, -most), most)) * mind.weights.asset


@compiled
def crowded_slot(game: Game, mind: Mind, piece: int, rival: int, leaving: int) -> int:
    """The kind that overflows if a card and a rival, or NONE, enter and `mind.evicted` leave."""
    rival = piece if rival == NONE else rival
    one, other = facts(game, piece), facts(game, rival)
    if mind.has_usual_slots and one.extra_slots == 0 and other.extra_slots == 0:
        filled = mind.filled + one.slots + other.slots * (rival != piece)
        for at in range(leaving):
            filled -= facts(game, mind.evicted[at]).slots
        return overflows(filled, terms.BASE_SLOTS)
    zone, rivals_zone = game.zones[piece], game.zones[rival]
    game.zones[piece], game.zones[rival] = terms.PLAY, terms.PLAY
    for at in range(leaving):
        game.zones[mind.evicted[at]] = terms.DISCARD
    slot = overfull_slot(game, game.zones)
    for at in range(leaving):
        game.zones[mind.evicted[at]] = terms.PLAY
    game.zones[piece], game.zones[rival] = zone, rivals_zone
    return slot


@compiled
def _is_evicted(mind: Mind, piece: int, leaving: int) -> bool:
    for at in range(leaving):
        if mind.evicted[at] == piece:
            return True
    return False


@compiled
def _worth_entering(game: Game, mind: Mind, piece: int) -> float:
    """With the cards that do least pushed out to make room."""
    leaving, slot = 0, crowded_slot(game, mind, piece, NONE, 0)
    worth = _change(game, mind, piece, 0) if slot == NONE else -99.0
    while slot != NONE and leaving < 8:
        least, worth = NONE, -99.0
        for at in range(mind.board_size):
            other = mind.board[at]
            if can_make_way(game, game.zones, other, slot) and not _is_evicted(
                mind, other, leaving
            ):
                mind.evicted[leaving] = other
                gain = _change(game, mind, piece, leaving + 1)
                if gain > worth:
                    least, worth = other, gain
        if least == NONE:
            break
        mind.evicted[leaving], leaving = least, leaving + 1
        slot = crowded_slot(game, mind, piece, NONE, leaving)
    profile = mind.profiles[game.pieces[piece].card]
    profile.entering_rounds, profile.entering_aspects = mind.rounds_left, profile.aspects | ANY
    for at in range(leaving):
        profile.entering_aspects |= mind.profiles[game.pieces[mind.evicted[at]].card].aspects
    entering = profile.on_entering + more_found(mind, profile, profile.finding_once)
    return worth + entering * profile.steady_trust * min(mind.rounds_left, 1.0)


@compiled
def _still_holds(mind: Mind, profile: Profile) -> bool:
    """Whether nothing has changed that a card's worth on entering play hangs on."""
    if mind.epoch - profile.entering_stamp >= SHIFTS:
        return False
    shifted = 0
    for epoch in range(profile.entering_stamp + 1, mind.epoch + 1):
        shifted |= mind.shifts[epoch % SHIFTS]
    is_fresh = mind.rounds_left >= FRESH * profile.entering_rounds
    return is_fresh and not shifted & profile.entering_aspects


@compiled
def asset_worth(game: Game, mind: Mind, piece: int) -> float:
    """What it adds by staying in play or, if it is not in play, by entering it."""
    if game.zones[piece] != terms.PLAY:
        profile = mind.profiles[game.pieces[piece].card]
        if profile.entering_stamp != mind.epoch:
            if is_barred(game, piece):
                profile.entering, profile.entering_rounds = 0.0, 99.0
            elif not _still_holds(mind, profile):
                profile.entering = _worth_entering(game, mind, piece)
            profile.entering_stamp = mind.epoch
        return profile.entering * (profile.tenure if profile.entering > 0 else 1.0)
    if mind.worth_stamps[piece] != mind.epoch:
        mind.worth_stamps[piece], mind.evicted[0] = mind.epoch, piece
        mind.worths[piece] = -_change(game, mind, NONE, 1)
    return mind.worths[piece]

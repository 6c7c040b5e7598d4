"""What the tests of the rest of the game will yield, with the cards that are in play."""

from ...cards.vocabulary import terms
from ...cards.vocabulary.terms import NONE
from ...game.bits import nibble
from ...game.measures import printed_skill
from ...game.pieces import facts
from ...game.state import YOU, Game
from ...native.records import compiled
from . import mind as parts
from .mind import EVADE, FIGHT, INVESTIGATE, RESIST, TRIAL, Mind, Profile, Way
from .prices import SAFE_ROOM

EVADABLE = 0.7  # of enemy health: no attack that is worse than evading need be made on it
GROWTH = 0.25  # harm of each kind, for each round that is left
LASTING = 2.0  # health that a way of fighting must be good for, to set the pace of fights


@compiled
def _between(table: list[float], first: int, size: int, place: float) -> float:
    place = min(max(place, 0.0), size - 1.001)
    whole = int(place)
    low = table[first + whole]
    return low + (table[first + whole + 1] - low) * (place - whole)


@compiled
def _yield(mind: Mind, unwasted: list[float], way: Way, extra: float) -> float:
    """Uses that are few are saved for the moments that waste least."""
    usual = _between(unwasted, 0, parts.YIELDS, way.gives + extra)
    return usual + mind.weights.picky * (min(way.gives + extra, 4.0) - usual) * (way.spends > 0)


@compiled
def _chance(mind: Mind, kind: int, value: float) -> float:
    return _between(mind.outlook.passes, kind * parts.SKILL_VALUES, parts.SKILL_VALUES, value)


@compiled
def _chance_of(game: Game, mind: Mind, way: Way, row: int) -> float:
    """With the boosts in that row of `mind.sums`."""
    best, skills = 0.0, facts(game, YOU).icons
    if way.skill != NONE:
        value = max(nibble(skills, way.skill) + mind.sums[row * 4 + way.skill], 0.0)
        return _chance(mind, way.kind, value + way.bonus)
    for skill in range(4):
        base = nibble(skills, skill) if way.base == NONE else way.base
        best = max(best, (base + mind.sums[row * 4 + skill]) * ((way.skills >> skill) & 1))
    added = printed_skill(game, way.adds) if way.adds else 0
    return _chance(mind, way.kind, best + added + way.bonus)


@compiled
def readiness_worth(game: Game, mind: Mind, profile: Profile) -> float:
    """What one more use of a card's tests would add to a basic action, as things stand."""
    best = 0.0
    for number in range(profile.first_way, profile.last_way):
        way = mind.ways[number]
        if game.sizes[terms.ENGAGED] if way.kind != INVESTIGATE else game.clues_here:
            basic = _chance_of(game, mind, mind.ways[way.kind], way.kind)
            best = max(best, _chance_of(game, mind, way, way.kind) * way.gives - basic)
    return best


@compiled
def _list_ways(mind: Mind, profile: Profile, kind: int, uses: float) -> None:
    last = min(profile.last_way, profile.first_way + parts.MOST_WAYS - mind.way_count)
    for number in range(profile.first_way, last):
        way = mind.ways[number]
        times = min(way.a_round * mind.board_rounds, way.in_all)
        times = min(times, uses / way.spends) if way.spends > 0 else times
        mind.listed_ways[mind.way_count], mind.capacities[mind.way_count] = number, times
        mind.trusts[mind.way_count] = profile.work_trust if profile.is_a_tool else 1.0
        mind.way_count += times > 0 and way.kind == kind


@compiled
def _harm_ahead(mind: Mind, taken: int, limit: int) -> float:
    """Its mean over the rest of the game, for one whose skills grow with it."""
    return max(float(taken), min(taken + GROWTH * mind.board_rounds, float(limit - SAFE_ROOM)))


@compiled
def _gather(game: Game, mind: Mind, kind: int, row: int) -> float:
    """The board's boosts and ways for one kind of test. Returns what it adds to each success."""
    extra, mind.way_count, mind.listed_ways[0] = 0.0, 1, kind
    damage = _harm_ahead(mind, game.pieces[YOU].damage, game.health)
    horror = _harm_ahead(mind, game.pieces[YOU].horror, game.sanity)
    for skill in range(4):
        mind.sums[row * 4 + skill] = mind.by_harm[skill] * damage + mind.by_harm[4 + skill] * horror
    for at in range(mind.board_size):
        piece = mind.board[at]
        card = game.pieces[piece].card
        profile = mind.profiles[card]
        if (profile.touches >> kind) & 1 and game.zones[piece] == terms.PLAY:
            _list_ways(mind, profile, kind, mind.board_uses[at])
            extra += profile.damage if kind == FIGHT else profile.clues
            for skill in range(4):
                mind.sums[row * 4 + skill] += mind.boosts[card * 16 + kind * 4 + skill]
    return extra


@compiled
def _resistance(game: Game, mind: Mind, row: int) -> float:
    total = 0.0
    for skill in range(4):
        value = nibble(facts(game, YOU).icons, skill) + mind.sums[row * 4 + skill]
        total += mind.outlook.resists[skill] * _chance(mind, RESIST, value)
    return total * mind.draws_left * mind.weights.resist_work


@compiled
def work(game: Game, mind: Mind, kind: int, real: bool) -> float:
    """The best ways meet the demand first: enemy health for a fight, and otherwise actions.

    The `real` board, as against one that is imagined, also sets the pace of fights and clues.
    """
    row = kind if real else TRIAL
    extra = _gather(game, mind, kind, row)
    if kind == RESIST:
        return _resistance(game, mind, row)
    weights, outlook, demand, best = mind.weights, mind.outlook, mind.demands[kind], -99.0
    agility = nibble(facts(game, YOU).icons, terms.AGILITY)
    dodging = weights.dodge * (_chance(mind, EVADE, float(agility)) - 1) if kind == FIGHT else 0.0
    for at in range(mind.way_count):
        way = mind.ways[mind.listed_ways[at]]
        rate = chance = _chance_of(game, mind, way, row)
        merit = (1.5 * chance + way.side) * weights.evade_work
        if kind == FIGHT:
            rate *= _yield(mind, outlook.hits, way, extra)
            cost = weights.action + 0.5 * weights.threat * outlook.enemy_harm - way.side
            merit = (rate - cost) / (rate + weights.flight) * weights.fight_work
            merit += EVADABLE * max(dodging - merit, 0.0)
            mind.capacities[at] *= rate
        elif kind == INVESTIGATE:
            rate *= _yield(mind, outlook.finds, way, extra)
            merit = rate * weights.clue_work + way.side
        mind.merits[at] = merit - (merit - mind.merits[0]) * (1 - mind.trusts[at]) if at else merit
        mind.rates[at], mind.capacities[at] = rate, min(mind.capacities[at], demand * way.share)
        lasts = at == 0 or mind.capacities[at] >= min(LASTING, demand)
        if real and merit > best and kind == FIGHT and way.share > 0.5 and lasts:
            mind.fight_chance = max(chance, 0.1)
            best, mind.fight_damage = merit, max(way.gives + extra, 1.0)
    total, found, left = 0.0, 0.0, demand
    for _ in range(1, mind.way_count):
        top = 0
        for at in range(1, mind.way_count):
            top = at if mind.merits[at] > mind.merits[top] else top
        if top == 0:
            break
        done = min(left, mind.capacities[top])
        total, found = total + done * mind.merits[top], found + done * mind.rates[top]
        left, mind.merits[top] = left - done, -99.0
    if real and kind == INVESTIGATE:
        mind.clue_rate = max((found + left * mind.rates[0]) / demand, 0.1)
    return total + left * mind.merits[0]

"""What a resource, a card, a clue, harm and an enemy are worth as the game stands."""

from ...cards.vocabulary import terms
from ...cards.vocabulary.terms import NONE
from ...game.encounters import last_round, next_agenda
from ...game.enemies import (
    BURDEN,
    attacks_in_phase,
    chance_to_leave,
    chance_to_lose,
    is_in_the_way,
    is_the_scenarios,
)
from ...game.measures import remaining_health
from ...game.pieces import facts, fits
from ...game.rounds import ENEMY
from ...game.state import YOU, Game
from ...native.records import compiled
from .mind import FIGHT, Mind, Profile

HELP = 0.4  # clues that a partner finds for each help that you give
HARM = 0.5  # as the score has it
TRAUMA = 3  # harm, for one that stays for the rest of a campaign
FATAL = 50.0  # more than any move gains
SAFE_ROOM = 2  # that is kept by one who gains from harm
USUAL_HEALTH = 7.5
RESERVE = 4  # resources that are worth having beyond those that the hand needs
QUEUE = 4.0  # rounds, that each needed resource stands for in the wait of an asset
ROUNDS_A_RESOURCE = 0.5  # to be rid of it
FORGONE = 0.2  # resources a round that could have been used, by one who stays at none


@compiled
def _rounds_to_spend(mind: Mind, held: float) -> float:
    return min(ROUNDS_A_RESOURCE * max(held, 0.0), mind.rounds_left)


@compiled
def thrift_cost(mind: Mind, profile: Profile, held: int) -> float:
    """For a card that wants no resources and cannot spend them: its wait, and the income lost."""
    if not profile.thrift or profile.takes_resources:
        return 0.0
    forgone = FORGONE * mind.reserve * mind.rounds_left
    return profile.thrift * _rounds_to_spend(mind, float(held)) + forgone


@compiled
def _resources_worth(mind: Mind, held: int, needed: float, waiting: float) -> float:
    """Each one that is needed brings the assets that wait for it nearer, though a long queue of
    them is never all paid for. Any other holds up the cards that want none."""
    weights = mind.weights
    first, reserve = min(held, needed), min(max(held - needed, 0.0), RESERVE)
    later = reserve * mind.reserve + (held - first - reserve) * weights.spare
    later += min(held - first, mind.sunk) * weights.sink
    waiting /= 1 + QUEUE * needed / max(mind.rounds_left, 1.0)
    price = max(weights.needed, mind.reserve) + weights.urgency * waiting
    worth = first * price * min(mind.rounds_left, 1.0) + later * mind.fade
    return worth - mind.thrift * _rounds_to_spend(mind, held - first)


@compiled
def paying(game: Game, mind: Mind, change: int, needed: float, waiting: float) -> float:
    after = _resources_worth(mind, max(game.resources + change, 0), needed, waiting)
    return after - _resources_worth(mind, game.resources, needed, waiting)


@compiled
def change_in_resources(game: Game, mind: Mind, change: int) -> float:
    return paying(game, mind, change, mind.needed, mind.waiting) if change else 0.0


@compiled
def hand_fade(game: Game, mind: Mind) -> float:
    """Cards are worth less near the end, in a full hand, and in one that upkeep discards."""
    if game.opening.discards_hand and game.round:
        return mind.fade * 0.15
    held = game.sizes[terms.HAND]
    crowded = 0.6 if held >= game.hand_limit else 1.0
    return mind.fade * crowded * max(1 - mind.weights.glut * max(held - 3, 0), 0.3)


@compiled
def round_worth(mind: Mind) -> float:
    return 3 * mind.action + 0.4


@compiled
def _harm_of_one_kind(mind: Mind, amount: int, room: int, gain: float) -> float:
    """Below 0 it is healing. Each point costs more the less room there is."""
    risk, cost = mind.weights.danger * mind.rounds_left, 0.0
    defeat = mind.rounds_left * round_worth(mind) + HARM * TRAUMA
    for point in range(min(amount, 0), min(max(amount, 0), room)):
        left = room - point
        cost += HARM - gain * mind.rounds_left * (left > SAFE_ROOM)
        cost += risk / (left * left) if left > 1 else defeat
    return cost if amount > 0 else -cost


@compiled
def harm_cost(game: Game, mind: Mind, damage: int, horror: int) -> float:
    """Of harm on the investigator."""
    you = game.pieces[YOU]
    cost = _harm_of_one_kind(mind, damage, max(game.health - you.damage, 1), mind.damage_gain)
    return cost + _harm_of_one_kind(
        mind, horror, max(game.sanity - you.horror, 1), mind.horror_gain
    )


@compiled
def _unsoaked(game: Game, mind: Mind, damage: int, horror: int) -> tuple[int, int]:
    for at in range(mind.board_size):
        piece = mind.board[at]
        card, copy = facts(game, piece), game.pieces[piece]
        if game.zones[piece] == terms.PLAY and card.type == terms.ASSET and not card.soaks_only:
            damage -= min(damage, card.health - copy.damage)
            horror -= min(horror, card.sanity - copy.horror)
    return damage, horror


@compiled
def _split_cost(game: Game, mind: Mind, total: int, damage: int, horror: int) -> float:
    """Of so much harm, of which you take this damage and horror, and your assets the rest."""
    soaked = total - damage - horror
    return soaked * mind.weights.soak * mind.fade + harm_cost(game, mind, damage, horror)


@compiled
def soaked_cost(game: Game, mind: Mind, damage: int, horror: int) -> float:
    """Of harm that assets may take."""
    own_damage, own_horror = _unsoaked(game, mind, damage, horror)
    return _split_cost(game, mind, damage + horror, own_damage, own_horror)


@compiled
def attack_cost(game: Game, mind: Mind, enemy: int) -> float:
    if mind.attack_stamps[enemy] != mind.decision:
        card, mind.attack_stamps[enemy] = facts(game, enemy), mind.decision
        mind.attacks[enemy] = soaked_cost(game, mind, card.damage, card.horror)
        mind.attacks[enemy] += mind.profiles[game.pieces[enemy].card].aftermath
    return mind.attacks[enemy]


@compiled
def opportunity_cost(game: Game, mind: Mind) -> float:
    """Of the attacks that an action would provoke. If they defeat you, it is never taken."""
    damage, horror, attacks, aftermath = 0, 0, 0, 0.0
    for at in range(game.enemies.size):
        enemy = game.enemies.pieces[at]
        if game.zones[enemy] == terms.ENGAGED and not game.pieces[enemy].exhausted:
            damage, horror = damage + facts(game, enemy).damage, horror + facts(game, enemy).horror
            aftermath += mind.profiles[game.pieces[enemy].card].aftermath
            attacks += 1
    if damage + horror == 0:
        return aftermath
    you, (own_damage, own_horror) = game.pieces[YOU], _unsoaked(game, mind, damage, horror)
    # An asset that one attack breaks soaks nothing of the next.
    worst_damage, worst_horror = (damage, horror) if attacks > 1 else (own_damage, own_horror)
    is_fatal = you.damage + worst_damage >= game.health or you.horror + worst_horror >= game.sanity
    cost = aftermath + _split_cost(game, mind, damage + horror, own_damage, own_horror)
    return FATAL if is_fatal else cost


@compiled
def will_advance(game: Game) -> bool:
    return next_agenda(game, game.round) < last_round(game)


@compiled
def doom_cost(game: Game, mind: Mind) -> float:
    """Of one on a card."""
    return 0.5 * round_worth(mind) * will_advance(game)


@compiled
def threat_of(game: Game, mind: Mind, enemy: int) -> float:
    """What each action spent with it engaged costs in harm."""
    often = 0.5 if game.pieces[enemy].story else 1.0
    frail = 1 + mind.weights.frailty * max(USUAL_HEALTH - game.health, 0.0)
    return attack_cost(game, mind, enemy) * mind.weights.threat * often * frail


@compiled
def _can_be_hurt(game: Game, mind: Mind, enemy: int) -> bool:
    """By the cards in play."""
    profile = mind.profiles[game.pieces[enemy].card]
    for at in range(mind.board_size if profile.hurt_by != NONE else 0):
        piece = mind.board[at]
        weapon = mind.profiles[game.pieces[piece].card]
        is_loaded = game.pieces[piece].uses > 0 or not weapon.runs_out
        if (weapon.jobs >> FIGHT) & 1 and is_loaded and fits(game, piece, profile.hurt_by):
            return True
    return not profile.is_warded


@compiled
def _burden(game: Game, mind: Mind, enemy: int) -> float:
    """What partners are spared by the defeat of one that scores nothing, and would be left them."""
    if is_the_scenarios(game, enemy) or game.world.players == 1:
        return 0.0
    return HELP * BURDEN * min(chance_to_leave(game, enemy) * (mind.rounds_left + 1), 1.0)


@compiled
def prospect(game: Game, mind: Mind, enemy: int, health: int, threat: float) -> float:
    """What an enemy is still good for: its health, less the actions and the harm that it takes."""
    if health <= 0:
        return 0.0
    if not _can_be_hurt(game, mind, enemy):
        return -attack_cost(game, mind, enemy)
    rate = mind.fight_chance * mind.fight_damage
    attacks = int((health + mind.fight_damage - 0.51) / mind.fight_damage) / mind.fight_chance
    finished = rate / (rate + mind.weights.patience) * min(mind.rounds_left, 1.0)
    points = health * is_the_scenarios(game, enemy) + _burden(game, mind, enemy)
    return finished * (points - max(attacks, 1.0) * (mind.action + threat))


@compiled
def enemy_worth(game: Game, mind: Mind, enemy: int, health: int, threat: float) -> float:
    """One that is not engaged can be left alone."""
    worth = prospect(game, mind, enemy, health, threat)
    return worth if game.zones[enemy] == terms.ENGAGED else max(worth - mind.action, 0.0)


@compiled
def damage_worth(game: Game, mind: Mind, enemy: int, damage: int, threat: float) -> float:
    health = remaining_health(game, enemy)
    damage = max(min(damage, health), 0)
    after = enemy_worth(game, mind, enemy, health - damage, threat)
    lost = chance_to_lose(game, enemy) * game.pieces[enemy].evaded  # and so scores as it is
    worth = (
        damage * (is_the_scenarios(game, enemy) - 0.5 * lost * is_in_the_way(game, enemy)) + after
    )
    worth -= enemy_worth(game, mind, enemy, health, threat)
    if damage == health:
        worth += game.pieces[enemy].doom * doom_cost(game, mind) + threat * (1 - lost)
        worth += _burden(game, mind, enemy) * (1 - lost)
        worth -= mind.profiles[game.pieces[enemy].card].a_round * min(mind.rounds_left, 2.0)
    return max(worth, 0.3 * damage)


@compiled
def riddance_worth(game: Game, mind: Mind, enemy: int, scored: float) -> float:
    """`scored` is the part of its health that the score then counts."""
    health = remaining_health(game, enemy)
    threat = threat_of(game, mind, enemy)
    points = scored * health * is_in_the_way(game, enemy) + _burden(game, mind, enemy)
    return points + threat - enemy_worth(game, mind, enemy, health, threat)


@compiled
def share_in_reach(mind: Mind, actions: int, health: int) -> float:
    """Of this health, that so many attacks would remove. It can be more than 1."""
    return actions * mind.fight_chance * mind.fight_damage / health


@compiled
def respite_worth(game: Game, mind: Mind, enemy: int) -> float:
    """Of its being exhausted until upkeep."""
    spared = attack_cost(game, mind, enemy) * mind.weights.respite
    is_to_come = game.phase < ENEMY or (game.phase == ENEMY and game.attacker != enemy)
    spared *= 1.0 if attacks_in_phase(game, enemy) and is_to_come else 0.2
    in_reach = share_in_reach(mind, game.actions, remaining_health(game, enemy))
    spared *= 1 - mind.weights.finish * min(in_reach * in_reach, 1.0)
    return spared * (game.zones[enemy] == terms.ENGAGED and not game.pieces[enemy].exhausted)


@compiled
def evasion_worth(game: Game, mind: Mind, enemy: int) -> float:
    if game.pieces[enemy].evaded:
        return 0.0
    lost, respite = chance_to_lose(game, enemy), respite_worth(game, mind, enemy)
    return lost * riddance_worth(game, mind, enemy, 0.5) + (1 - lost) * respite

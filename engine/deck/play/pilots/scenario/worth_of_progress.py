"""What clues, moves, cancels and effects on enemies are worth now."""

from ...cards.vocabulary import terms, triggers, verbs
from ...cards.vocabulary.terms import NONE
from ...game import jobs
from ...game.agenda import pending
from ...game.effects import cancellable
from ...game.encounters import last_round
from ...game.locations import journey, useful_steps
from ...game.measures import remaining_health
from ...game.offers import can_aim_at
from ...game.partners import spared_by_cancelling
from ...game.pieces import facts
from ...game.rounds import MYTHOS
from ...game.state import Effect, Game
from ...native.records import compiled
from . import prices
from .mind import Mind
from .prices import HELP
from .reactions import prompted
from .worth_of_harm import harm_coming

NEEDLESS = 0.9  # of an escape from an enemy that your next turn would defeat
AN_ESCAPE = 0.8  # what it costs to be rid of an enemy that is not worth fighting


@compiled
def hit_worth(game: Game, mind: Mind, enemy: int, damage: int, threat: float) -> float:
    worth = prices.damage_worth(game, mind, enemy, damage, threat)
    if damage >= remaining_health(game, enemy):
        worth += 0.5 * prompted(game, mind, triggers.DEFEAT, NONE)
    return worth


@compiled
def evade_worth(game: Game, mind: Mind, enemy: int) -> float:
    return prices.evasion_worth(game, mind, enemy) + prompted(game, mind, triggers.EVADE, NONE)


@compiled
def _not_fought(game: Game, mind: Mind, health: int) -> float:
    """Before your turn no attack is weighed against an escape, though one may make it needless."""
    if game.phase != MYTHOS:
        return 1.0
    return 1 - NEEDLESS * min(prices.share_in_reach(mind, game.actions, health), 1.0)


@compiled
def _on_enemy(game: Game, mind: Mind, enemy: int, verb: int, amount: int) -> float:
    threat, health = prices.threat_of(game, mind, enemy), remaining_health(game, enemy)
    if verb == verbs.DEAL or verb == verbs.DEFEAT:
        return hit_worth(game, mind, enemy, amount if verb == verbs.DEAL else health, threat)
    if verb == verbs.DISMISS:
        return min(prices.riddance_worth(game, mind, enemy, 0.5), 0.5 * health + AN_ESCAPE)
    if verb == verbs.AUTO_EVADE:
        return evade_worth(game, mind, enemy) * _not_fought(game, mind, health)
    if verb == verbs.DISENGAGE:
        return prices.evasion_worth(game, mind, enemy) * _not_fought(game, mind, health)
    if verb == verbs.ENGAGE and game.zones[enemy] != terms.ENGAGED:
        in_reach = prices.share_in_reach(mind, game.actions - 1, health)
        doom = game.pieces[enemy].doom * prices.doom_cost(game, mind) * min(max(in_reach, 0.0), 1.0)
        if game.zones[enemy] == terms.NEARBY and not facts(game, enemy).keywords & terms.ALOOF:
            return -0.1  # it can be attacked where it stands
        worth = (
            prices.prospect(game, mind, enemy, health, threat) * mind.weights.engage + 0.7 * doom
        )
        if game.actions < 2 and game.in_turn:  # It attacks first, and could be engaged next turn.
            worth = min(worth, mind.action + 0.4 * worth) - prices.attack_cost(game, mind, enemy)
        elif game.actions < 2:
            worth -= threat
        return worth + prompted(game, mind, triggers.ENGAGE, NONE)
    if verb == verbs.EXHAUST_ENEMY:
        return prices.respite_worth(game, mind, enemy)
    if verb == verbs.ENEMY_ATTACKS:
        worth = prompted(game, mind, triggers.ATTACKED, NONE)
        worth += prompted(game, mind, triggers.ATTACK_ENDS, NONE)
        return worth - prices.attack_cost(game, mind, enemy)
    return -0.7 * min(amount, game.pieces[enemy].damage) * (verb == verbs.HEAL_ENEMY)


@compiled
def _on_enemies(game: Game, mind: Mind, effect: Effect, amount: int) -> float:
    total = 0.0
    for at in range(game.enemies.size):
        enemy = game.enemies.pieces[at]
        if (enemy == game.subject or effect.flags & terms.EACH) and can_aim_at(game, effect, enemy):
            total += _on_enemy(game, mind, enemy, effect.verb, amount)
    return total


@compiled
def _cancel_worth(game: Game, mind: Mind) -> float:
    at = cancellable(game)
    if at == NONE or pending(game, jobs.PICK) > at:
        return 0.0
    task = game.agenda[at]
    if task.job == jobs.ATTACK:
        return prices.attack_cost(game, mind, task.piece)
    if task.job == jobs.ASSIGN_HARM:
        return harm_coming(game, mind, 0, 0)
    spared = spared_by_cancelling(game, task.piece)
    return mind.profiles[game.pieces[task.piece].card].dread + HELP * spared


@compiled
def actions_after(game: Game) -> int:
    """In this turn, once the move in hand is paid for. During a move it has been already."""
    return game.actions - (game.asking.job == jobs.TURN)


@compiled
def _time_to_use(game: Game, steps: int) -> float:
    """A move is worth nothing unless an action is left once the journey is made."""
    actions = 3 * (last_round(game) - game.round) + actions_after(game)
    return min(max(actions - max(journey(game) - game.steps - steps, 0), 0), 1)


@compiled
def steps_worth(game: Game, mind: Mind, steps: int) -> float:
    later = 0.8 * mind.fade if game.clues_here else _time_to_use(game, steps)
    each = mind.action * mind.weights.move
    each += mind.weights.presence * mind.free_clues * mind.fade * (not game.clues_here)
    return useful_steps(game, steps) * each * later


@compiled
def on_the_scenario(game: Game, mind: Mind, effect: Effect, amount: int) -> float:
    verb, test = effect.verb, game.test
    if verb == verbs.DISCOVER:
        coming = test.under_way and test.kind & terms.INVESTIGATING != 0 and test.passed
        coming = coming and pending(game, jobs.APPLY) != NONE
        return max(min(amount, game.clues_here - coming), 0) * mind.clue
    if verb == verbs.DROP_CLUES or verb == verbs.SPEND_CLUES:
        return -float(min(amount, game.clues))
    if verb == verbs.MOVE:
        return steps_worth(game, mind, amount)
    if verb == verbs.CANCEL:
        return _cancel_worth(game, mind)
    return _on_enemies(game, mind, effect, amount)

"""A world with no scenario in it: things happen at given rates, and hold by chance.

It has no mythos phase, enemies do not attack, and neither harm nor doom ends a game. Only some of a
turn's actions are free to go to anything. Its two story cards stand in for every enemy, and for
every asset that is defeated.
"""

from ..cards.vocabulary import terms, triggers
from ..cards.vocabulary.terms import NONE
from ..native.records import compiled
from . import jobs, log, rates
from .agenda import announce, schedule, schedule_about
from .bits import nibble
from .costs import grant_actions
from .harm import deal_harm
from .luck import ENCOUNTERS, luck
from .pieces import facts, put
from .skill_values import open_test
from .state import YOU, Game

USUAL_ACTIONS = 3
# What the other actions can go to. The last is being rid of a weakness.
SCENARIO_ACTIONS = terms.FIGHTING | terms.EVADING | terms.INVESTIGATING | terms.ENGAGING
SCENARIO_ACTIONS |= terms.MOVING | terms.PARLEYING | terms.RESISTING
MOST_TIMES = 16  # of one event in one round
PLENTY_OF_CLUES = 9  # so that a location is cleared only at its own rate
USUAL_DIFFICULTY = 3


@compiled
def _luck_of(game: Game, rate: int, part: int) -> float:
    return luck(game, ENCOUNTERS, ((part * 32 + rate) * 32 + game.round) + (1 << 20))


@compiled
def _rounded(game: Game, rate: int, part: int) -> int:
    """Up or down by luck, so that its mean is the rate."""
    return int(game.world.rates[rate] + _luck_of(game, rate, part))


@compiled
def settle_round(game: Game) -> None:
    """What holds in this round."""
    you, enemy, ally = game.pieces[YOU], game.own_count, game.own_count + 1
    you.damage, you.horror = min(you.damage, game.health - 1), min(you.horror, game.sanity - 1)
    game.clues_here = PLENTY_OF_CLUES * _rounded(game, rates.CLUE_HERE, 0)
    game.shroud, game.clues = _rounded(game, rates.SHROUD, 0), _rounded(game, rates.CLUES_HELD, 0)
    put(game, enemy, terms.ENGAGED if _rounded(game, rates.ENEMY_HERE, 0) else terms.REMOVED)
    put(game, ally, terms.REMOVED)
    game.pieces[enemy].damage, game.pieces[enemy].exhausted = 0, False
    game.pieces[ally].damage = facts(game, ally).health


@compiled
def fill_turn(game: Game) -> None:
    """What happens before your own moves. Nothing does in a first round with no action for it."""
    world = game.world
    others = USUAL_ACTIONS - (world.first_actions if game.round == 1 else world.later_actions)
    if others > 0:
        grant_actions(game, NONE, others, SCENARIO_ACTIONS, NONE)
    for event in range(rates.EVENT_KINDS if others > 0 or game.round > 1 else 0):
        for time in range(min(_rounded(game, event, 0), MOST_TIMES) if world.rates[event] else 0):
            schedule(game, jobs.HAPPEN, NONE, event, time + 1)


@compiled
def _likely_skill(game: Game, chance: float) -> int:
    """Players test their better skills more often."""
    skills, total = facts(game, YOU).icons, 0
    for skill in range(4):
        total += max(nibble(skills, skill), 1)
    left = chance * total
    for skill in range(3):
        left -= max(nibble(skills, skill), 1)
        if left < 0:
            return skill
    return 3


@compiled
def _set_test(game: Game, event: int, time: int) -> None:
    test, skill, kind = game.test, terms.INTELLECT, terms.INVESTIGATING
    if event == rates.OTHER_TESTS:
        skill = _likely_skill(game, _luck_of(game, event, time))
        kind = (terms.RESISTING, 0, terms.FIGHTING, terms.EVADING)[skill]
    game.subject = NONE
    open_test(game, NONE, game.effects[0], USUAL_DIFFICULTY)  # any effect that names no test
    test.kind, test.skills = kind, 1 << skill
    test.first_rider, test.last_rider = 0, 0
    schedule_about(game, jobs.BEGIN_TEST, NONE, 0, NONE, 0)


@compiled
def happen(game: Game, event: int, time: int) -> None:
    enemy, ally = game.own_count, game.own_count + 1
    log.note(game, log.HAPPENED, NONE, event, 0)
    if event == rates.OTHER_TESTS or event == rates.INVESTIGATIONS:
        _set_test(game, event, time)
    elif event == rates.EVASIONS:
        announce(game, triggers.EVADE, enemy, 0)
    elif event == rates.ENGAGEMENTS:
        announce(game, triggers.ENGAGE, enemy, 0)
        announce(game, triggers.SPAWN, enemy, 0)
    elif event == rates.DEFEATS:
        announce(game, triggers.DEFEAT, enemy, 0)
        announce(game, triggers.HIT, enemy, 1)
    elif event == rates.LAST_CLUES:
        announce(game, triggers.LAST_CLUE, NONE, 1)
    elif event == rates.MOVES:
        announce(game, triggers.MOVE, NONE, 1)
    elif event == rates.ARRIVALS:
        announce(game, triggers.ARRIVE, NONE, 0)
    elif event == rates.DAMAGE_TAKEN:
        announce(game, triggers.ATTACK_ENDS, enemy, 0)
        announce(game, triggers.ATTACKED, enemy, 0)
        deal_harm(game, enemy, max(_rounded(game, rates.HARM, time), 1), 0, False)
    elif event == rates.HORROR_TAKEN:
        deal_harm(game, NONE, 0, max(_rounded(game, rates.HARM, MOST_TIMES + time), 1), False)
    elif event == rates.HORROR_HEALED:
        announce(game, triggers.HEALED_HORROR, YOU, 1)
    else:
        announce(game, triggers.ASSET_DEFEATED, ally, 0)

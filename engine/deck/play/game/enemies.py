"""Enemies: spawning, engaging, attacking, and the ways to be rid of one."""

from ..cards.vocabulary import terms, triggers
from ..cards.vocabulary.terms import NONE
from ..native.records import compiled
from . import jobs, log
from .agenda import announce, announce_later, schedule_about
from .harm import deal_harm
from .luck import ENEMIES, luck
from .measures import remaining_health
from .partners import give_help
from .pieces import facts, is_enemy_in_play, put
from .state import Game

LOST_AFTER_EVADING, HUNTER_LOST = 0.6, 0.25
BURDEN = 2  # in help, on the partner who deals with a weakness of yours, or an enemy you fetched
STORY_STAYS = 3.0  # times as long as other enemies do


@compiled
def is_the_scenarios(game: Game, piece: int) -> bool:
    """Being rid of a weakness of your own, or of what your own card fetched, is no progress."""
    return piece >= game.own_count and not game.pieces[piece].fetched


@compiled
def is_in_the_way(game: Game, enemy: int) -> bool:
    """Nor is it progress to slip away from an enemy that would never have come at you."""
    keywords = facts(game, enemy).keywords
    stays_away = keywords & terms.SPAWNS_ELSEWHERE != 0 and keywords & terms.HUNTER == 0
    return is_the_scenarios(game, enemy) and not (stays_away or keywords & terms.ALOOF)


@compiled
def engage(game: Game, enemy: int) -> None:
    if game.zones[enemy] != terms.ENGAGED:
        put(game, enemy, terms.ENGAGED)
        game.pieces[enemy].evaded = False
        log.note(game, log.ENGAGED, enemy, 0, 0)
        announce(game, triggers.ENGAGE, enemy, 0)


@compiled
def spawn(game: Game, enemy: int, is_partners: bool) -> None:
    copy, card = game.pieces[enemy], facts(game, enemy)
    copy.damage, copy.exhausted, copy.evaded, copy.uses = 0, False, False, card.uses
    away = is_partners or card.keywords & terms.SPAWNS_ELSEWHERE != 0
    put(game, enemy, terms.ELSEWHERE if away else terms.NEARBY)
    log.note(game, log.SPAWNED, enemy, game.zones[enemy], card.health)
    if not (away or card.keywords & terms.ALOOF):
        engage(game, enemy)
    announce(game, triggers.SPAWN, enemy, 0)


@compiled
def wound(game: Game, enemy: int, damage: int) -> int:
    """The damage that it takes. Below 0 it heals, and what it heals counts as dealt no more."""
    copy = game.pieces[enemy]
    damage = max(min(damage, remaining_health(game, enemy)), -copy.damage)
    copy.damage += damage
    game.damage_dealt += damage * is_the_scenarios(game, enemy)
    if damage:
        what = log.HIT if is_the_scenarios(game, enemy) else log.HIT_IN_VAIN
        log.note(game, what, enemy, remaining_health(game, enemy), damage)
    if remaining_health(game, enemy) <= 0:
        put(game, enemy, terms.DISCARD)
        announce(game, triggers.DEFEAT, enemy, 0)
    return damage


@compiled
def hit(game: Game, enemy: int, damage: int) -> None:
    damage = wound(game, enemy, damage)
    if damage > 0:
        announce(game, triggers.HIT, enemy, damage)


@compiled
def shake_off(game: Game, enemy: int) -> None:
    health = remaining_health(game, enemy) * is_in_the_way(game, enemy)
    game.health_shaken_off += health
    log.note(game, log.LOST, enemy, 0, health)
    put(game, enemy, terms.DISCARD)


@compiled
def slip_away(game: Game, enemy: int, is_evasion: bool) -> None:
    put(game, enemy, terms.NEARBY)
    game.pieces[enemy].evaded = True
    game.pieces[enemy].exhausted |= is_evasion
    log.note(game, log.EVADED, enemy, 0, 0)
    if is_evasion:
        announce(game, triggers.EVADE, enemy, 0)


@compiled
def flee_if_elusive(game: Game, enemy: int) -> None:
    if is_enemy_in_play(game, enemy) and facts(game, enemy).keywords & terms.ELUSIVE:
        if not game.pieces[enemy].exhausted:
            put(game, enemy, terms.ELSEWHERE)
            game.pieces[enemy].exhausted = True


@compiled
def attack(game: Game, enemy: int, opportunity: bool) -> None:
    schedule_about(game, jobs.ATTACK, enemy, int(opportunity), enemy, 0)


@compiled
def carry_out_attack(game: Game, enemy: int, opportunity: bool, stage: int) -> None:
    """First there is the chance to cancel it, and then it lands."""
    if stage == 0 and is_enemy_in_play(game, enemy):
        log.note(game, log.ATTACKED, enemy, int(opportunity), 0)
        schedule_about(game, jobs.END_ATTACK, enemy, game.attacker, enemy, 0)
        game.attacker, game.opportunity = enemy, opportunity
        announce_later(game, triggers.ATTACK_ENDS, enemy, 0)
        schedule_about(game, jobs.ATTACK, enemy, 0, enemy, 0).count = 1
        announce(game, triggers.ATTACK, enemy, 0)
    elif stage == 1 and is_enemy_in_play(game, enemy):
        announce_later(game, triggers.ATTACKED, enemy, 0)
        deal_harm(game, enemy, facts(game, enemy).damage, facts(game, enemy).horror, False)


@compiled
def attacks_in_phase(game: Game, enemy: int) -> bool:
    """The story's enemies attack you every other round."""
    return not game.pieces[enemy].story or game.round % 2 == 0


@compiled
def all_attack(game: Game, opportunity: bool) -> None:
    for at in range(0 if game.world.rated else game.enemies.size):
        enemy = game.enemies.pieces[at]
        if game.zones[enemy] == terms.ENGAGED and not game.pieces[enemy].exhausted:
            if opportunity or attacks_in_phase(game, enemy):
                attack(game, enemy, opportunity)


@compiled
def chance_to_lose(game: Game, enemy: int) -> float:
    """Once it is evaded. The story's enemies have to be dealt with."""
    if game.pieces[enemy].story:
        return 0.0
    return HUNTER_LOST if facts(game, enemy).keywords & terms.HUNTER else LOST_AFTER_EVADING


@compiled
def chance_to_leave(game: Game, enemy: int) -> float:
    return game.world.leaves / (STORY_STAYS if game.pieces[enemy].story else 1.0)


@compiled
def ready_enemies(game: Game) -> None:
    """In upkeep an evaded enemy may be lost, any may leave, and the rest come back at you."""
    for at in range(game.enemies.size - 1, -1, -1):
        enemy = game.enemies.pieces[at]
        copy, index = game.pieces[enemy], (game.starts[enemy].place * 32 + game.round) * 4
        if copy.evaded and luck(game, ENEMIES, index) < chance_to_lose(game, enemy):
            shake_off(game, enemy)
        elif luck(game, ENEMIES, index + 1) < chance_to_leave(game, enemy):
            log.note(game, log.LEFT, enemy, 0, 0)
            give_help(game, enemy, -BURDEN * (not is_the_scenarios(game, enemy)))
            put(game, enemy, terms.DISCARD)
        else:
            copy.exhausted, copy.evaded = False, False
            keywords = facts(game, enemy).keywords
            if game.zones[enemy] == terms.ELSEWHERE and keywords & terms.HUNTER:
                put(game, enemy, terms.NEARBY)
            if game.zones[enemy] == terms.NEARBY and not keywords & terms.ALOOF:
                engage(game, enemy)


@compiled
def end_attack(game: Game, enemy: int, outer_attacker: int) -> None:
    game.attacker, game.opportunity = outer_attacker, False
    if outer_attacker == NONE:
        flee_if_elusive(game, enemy)

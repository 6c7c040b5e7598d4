"""Damage and horror: on their way, assigned to you or to assets, and healed."""

from ..cards.vocabulary import terms, triggers
from ..cards.vocabulary.terms import NONE
from ..native.records import compiled
from . import jobs, log
from .agenda import announce, offer, pending, schedule_about, schedule_step
from .constants import update_standing
from .pieces import facts, put_and_note
from .state import STANDS, YOU, Game


@compiled
def deal_harm(game: Game, source: int, damage: int, horror: int, direct: bool) -> None:
    """The task that assigns it has the damage as its detail, and the horror as its count."""
    if damage > 0 or horror > 0:
        schedule_step(game, jobs.PLACE_HARM)
        schedule_about(game, jobs.ASSIGN_HARM, NONE, damage, source, int(direct)).count = horror
        announce(game, triggers.HARM, source, damage + horror)


@compiled
def prevent(game: Game, source: int, damage: int, horror: int, most: int) -> int:
    """Up to so much of each, and `most` in all, whichever you have less room for first."""
    at, you = pending(game, jobs.ASSIGN_HARM), game.pieces[YOU]
    if at == NONE:
        return 0
    task = game.agenda[at]
    damage, horror = min(damage, task.detail), min(horror, task.count)
    if game.health - you.damage < game.sanity - you.horror:
        damage = min(damage, most)
    horror = min(horror, most - damage * (game.health - you.damage < game.sanity - you.horror))
    damage = min(damage, most - horror)
    task.detail, task.count = task.detail - damage, task.count - horror
    log.note(game, log.PREVENTED, source, damage, horror)
    return damage + horror


@compiled
def _kind_of_harm(game: Game, source: int) -> int:
    if source == NONE or facts(game, source).type == terms.ENEMY:
        return terms.ANY_HARM
    return terms.TREACHERY_HARM if facts(game, source).type == terms.TREACHERY else terms.OWN_HARM


@compiled
def room_on(game: Game, piece: int, is_damage: bool) -> int:
    card, copy = facts(game, piece), game.pieces[piece]
    if game.zones[piece] != terms.PLAY or card.type != terms.ASSET:
        return 0
    if card.soaks_only != terms.ANY_HARM and card.soaks_only != _kind_of_harm(game, game.subject):
        return 0
    return card.health - copy.damage if is_damage else card.sanity - copy.horror


@compiled
def assign(game: Game, piece: int, damage: int, horror: int) -> None:
    copy = game.pieces[piece]
    copy.damage, copy.new_damage = copy.damage + damage, copy.new_damage + damage
    copy.horror, copy.new_horror = copy.horror + horror, copy.new_horror + horror


@compiled
def offer_assignments(game: Game, damage: int, horror: int, direct: bool) -> None:
    """For one point, damage before horror. With no asset to take it, you take all of that kind."""
    yours = True
    for at in range(game.table_size if damage + horror > 0 and not direct else 0):
        piece = game.table[at]
        if room_on(game, piece, damage > 0) > 0:
            offer(game, jobs.ASSIGN, piece)
            yours = yours and not facts(game, piece).soaks_first
    if game.choice_count and yours:
        offer(game, jobs.ASSIGN, YOU)
    elif game.choice_count == 0:
        assign(game, YOU, damage, 0 if damage else horror)
        if damage and horror:
            schedule_about(
                game, jobs.ASSIGN_HARM, NONE, 0, game.subject, game.amount
            ).count = horror


@compiled
def assign_point(game: Game, piece: int) -> None:
    task = game.asking
    damage = int(task.detail > 0)
    assign(game, piece, damage, 1 - damage)
    rest = schedule_about(game, jobs.ASSIGN_HARM, NONE, task.detail - damage, task.subject, 0)
    rest.count = task.count - 1 + damage


@compiled
def place_harm(game: Game) -> None:
    """Once all is assigned: what it sets off, and what it defeats."""
    for at in range(game.table_size - 1, -1, -1):
        piece = game.table[at]
        copy, card = game.pieces[piece], facts(game, piece)
        damage, horror, copy.new_damage, copy.new_horror = copy.new_damage, copy.new_horror, 0, 0
        if damage or horror:
            log.note(game, log.HARMED, piece, damage, horror)
            yours = piece == YOU
            broken = 0 < card.health <= copy.damage or 0 < card.sanity <= copy.horror
            if broken and not yours:
                announce(game, triggers.ASSET_DEFEATED, piece, 0)
            if horror:
                trigger = triggers.TOOK_HORROR if yours else triggers.ASSET_HORRIFIED
                announce(game, trigger, NONE if yours else piece, horror)
            if damage:
                trigger = triggers.TOOK_DAMAGE if yours else triggers.ASSET_DAMAGED
                announce(game, trigger, NONE if yours else piece, damage)
            if broken and not yours:
                put_and_note(game, piece, terms.DISCARD)
    check_defeat(game)


@compiled
def check_defeat(game: Game) -> None:
    """Health and sanity can follow the table, so that one can be defeated with no new harm."""
    if (game.heard >> STANDS) & 1:
        update_standing(game)
    you = game.pieces[YOU]
    beaten = you.damage >= game.health or you.horror >= game.sanity
    if beaten and not (game.is_over or game.world.rated):
        log.note(game, log.DEFEATED, NONE, 0, 0)
        game.defeated, game.task_count, game.waiting_count = True, 0, 0
        game.trauma += 1
        schedule_step(game, jobs.END_GAME)


@compiled
def heal(game: Game, piece: int, damage: int, horror: int) -> None:
    copy = game.pieces[piece]
    damage, horror = max(min(damage, copy.damage), 0), max(min(horror, copy.horror), 0)
    copy.damage, copy.horror = copy.damage - damage, copy.horror - horror
    if damage or horror:
        log.note(game, log.HARMED, piece, -damage, -horror)
    if horror:
        announce(game, triggers.HEALED_HORROR, piece, horror)
    if damage:
        announce(game, triggers.HEALED_DAMAGE, piece, damage)


@compiled
def harm_card(game: Game, piece: int, damage: int, horror: int) -> None:
    """Put it straight on a card, or heal it if it is below 0."""
    if damage < 0 or horror < 0:
        heal(game, piece, -damage, -horror)
    elif game.zones[piece] == terms.PLAY:
        assign(game, piece, damage, horror)
        place_harm(game)

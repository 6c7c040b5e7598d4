"""Nothing is lost or made up, whatever the cards, and whichever legal moves are made."""

from collections import Counter
from random import Random

import pytest

from engine.deck.play.cards.vocabulary import terms, triggers, verbs
from engine.deck.play.game import effects, harm, jobs, log
from engine.deck.play.game.costs import SUPPLY
from engine.deck.play.game.flow import advance, choose
from engine.deck.play.game.library import Library
from engine.deck.play.game.lineup import line_up
from engine.deck.play.game.opening import new_game
from engine.deck.play.game.pieces import facts, is_enemy_in_play, is_in_play
from engine.deck.play.game.state import FAULTS, MODIFIES, OUTCOMES, YOU
from engine.deck.play.scenario.worlds import world_of
from tests.engine.deck.play.game.any_decks import any_deck, any_venue
from tests.engine.deck.play.game.scripted import ready

MOST_MOVES = 60  # in a round
IN_PASSING = (terms.RESOLVING, terms.COMMITTED, terms.SEEN, terms.TAKEN)


def seated(deck, venue):
    library, lineup = Library(), line_up(deck)
    lineup.starts(library)
    world = world_of(venue.scenarios[0], venue, library)
    game = library.game()
    game.world, game.seed, game.watched = world, venue.seed, True
    lineup.seat(ready(game), library)
    return game, library


def any_answer(game, random, weary):
    """Cards are preferred to basic actions, and assets take the harm, so that games go far."""
    choices = game.choices[: game.choice_count]
    if game.asking.job == jobs.MULLIGAN:
        return random.getrandbits(len(choices))
    passes = [at for at, choice in enumerate(choices) if choice.verb == jobs.PASS]
    if weary and passes:
        return passes[0]
    weights = [0.3 if c.verb == jobs.PASS else 1 if c.piece == YOU else 4 for c in choices]
    return random.choices(range(len(choices)), weights)[0]


def lines(game, *kinds):
    return [line for line in game.log[: game.line_count] if line.what in kinds]


def total(game, *kinds):
    return sum(line.count for line in lines(game, *kinds))


def check_cards(game):
    pieces, zones = range(game.piece_count), game.zones
    assert Counter(dict(enumerate(game.sizes))) == Counter(zones[: game.piece_count])
    assert zones[YOU] == terms.PLAY
    assert not [piece for piece in pieces if zones[piece] in IN_PASSING]
    assert sorted(game.deck[: game.deck_size]) == [n for n in pieces if zones[n] == terms.DECK]
    to_draw = game.encounter_deck[game.encounter_bottom : game.encounter_top]
    assert sorted(to_draw) == [n for n in pieces if zones[n] == terms.ENCOUNTER_DECK]
    assert sorted(game.table[: game.table_size]) == [n for n in pieces if game.pieces[n].listed]
    check_rosters(game)
    for piece in pieces:
        copy, zone = game.pieces[piece], zones[piece]
        assert copy.listed or zone >= terms.DISCARD
        assert zone < terms.ENCOUNTER_DECK or piece >= game.own_count
        assert zone not in (terms.DISCARD, terms.DECK) or piece < game.own_count
        assert min(copy.uses, copy.damage, copy.horror, copy.doom) >= 0
        assert not is_enemy_in_play(game, piece) or facts(game, piece).type == terms.ENEMY


def check_rosters(game):
    pieces = range(game.piece_count)
    for roster, belongs in (
        (game.enemies, lambda n: is_enemy_in_play(game, n)),
        (game.hand, lambda n: game.zones[n] == terms.HAND),
        (game.modifying, lambda n: game.pieces[n].hears >> MODIFIES & 1),
        (game.awaiting, lambda n: game.pieces[n].hears & OUTCOMES),
    ):
        assert sorted(roster.pieces[: roster.size]) == [*filter(belongs, pieces)]


def check_tokens(game):
    held = Counter(dict(enumerate(game.bag)))
    assert min(game.bag) >= 0
    assert sum(game.bag) == game.bag_size
    seals = game.seals[: game.seal_count]
    held.update(seal.token for seal in seals)
    assert all(game.zones[seal.piece] < terms.DISCARD for seal in seals)
    on_cards = {piece: game.pieces[piece].sealed for piece in range(game.piece_count)}
    assert Counter(seal.piece for seal in seals) == Counter(on_cards)
    for token, at_first in enumerate(game.world.bag):
        if token in (terms.BLESS, terms.CURSE):
            assert held[token] <= SUPPLY
        else:
            taken = any(line.detail == token for line in lines(game, log.BAG_CHANGED))
            assert held[token] <= at_first if taken else held[token] == at_first


def check_resources(game):
    spent = total(game, log.PAID, log.PLAYED)
    assert game.resources == game.opening.resources + total(game, log.GAINED) - spent >= 0


def check_actions(game):
    """Those that are left are the turn's own and those gained, less those spent and lost."""
    left, spending = 0, False
    for line in game.log[: game.line_count]:
        if line.what == log.TURN_BEGAN:
            left = line.detail
        elif line.what == log.TURN_ENDED:
            left = 0
        elif line.what == log.SPENT_ACTIONS:
            left -= line.count
        elif line.what == log.EASED and spending:
            left += line.detail  # a restricted action has paid
        elif line.what == log.GOT_ACTIONS:
            effect = game.effects[line.detail]
            restricted = line.count > 0 and (effect.only or effect.filter != terms.NONE)
            if effect.verb == verbs.END_TURN or not (restricted or effect.flags & terms.NEXT_TURN):
                left = max(left + line.count, 0)
        spending = line.what == log.SPENT_ACTIONS or (spending and line.what == log.EASED)
    assert game.actions == left >= 0
    assert all(grant.count >= 0 for grant in game.grants[: game.grant_count])


def check_clues(game):
    here, spent = 0, 0
    for line in lines(game, log.ARRIVED, log.DISCOVERED, log.PARTNER_CLEARED):
        if line.what == log.ARRIVED:
            assert here == 0
            here = line.count
        elif line.count < 0 and line.detail == here:
            spent -= line.count
        else:
            here -= line.count
    placed = total(game, log.ARRIVED) - total(game, log.PARTNER_CLEARED)
    assert game.clues_here == here >= 0
    assert placed == game.clues_found + game.clues_here + spent
    assert 0 <= game.clues <= game.clues_found


def check_harm(game, dealt):
    harmed, you = lines(game, log.HARMED), game.pieces[YOU]
    assert you.damage == sum(line.detail for line in harmed if line.piece == YOU) < game.health
    assert you.horror == sum(line.count for line in harmed if line.piece == YOU) < game.sanity
    landed = lines(game, log.HARMED, log.PREVENTED)
    assert sum(dealt) == sum(max(line.detail + line.count, 0) for line in landed)
    hits = lines(game, log.HIT)
    assert game.damage_dealt == sum(line.count for line in hits)
    assert all(line.piece >= game.own_count for line in hits)
    for piece in range(YOU + 1, game.piece_count):
        copy, card = game.pieces[piece], facts(game, piece)
        assert not (copy.new_damage or copy.new_horror)
        if is_in_play(game.zones[piece]):
            assert not (0 < card.health <= copy.damage or 0 < card.sanity <= copy.horror)


def watch_harm(monkeypatch):
    """A list that gets each amount as it is dealt, and its opposite if it is cancelled."""
    dealt, announce, harm_card, cancel = [], harm.announce, effects.harm_card, effects._cancel

    def announcing(game, trigger, subject, amount):
        dealt.append(amount * (trigger == triggers.HARM))
        announce(game, trigger, subject, amount)

    def harming(game, piece, damage, horror):
        dealt.append(max(damage + horror, 0) * (game.zones[piece] == terms.PLAY))
        harm_card(game, piece, damage, horror)

    def coming(game):
        tasks = game.agenda[: game.task_count]
        return sum(task.detail + task.count for task in tasks if task.job == jobs.ASSIGN_HARM)

    def cancelling(game, source):
        before = coming(game)
        cancel(game, source)
        dealt.append(coming(game) - before)

    monkeypatch.setattr(harm, "announce", announcing)
    monkeypatch.setattr(effects, "harm_card", harming)
    monkeypatch.setattr(effects, "_cancel", cancelling)
    return dealt


def play_and_check(game, number, dealt):
    random, moves, turns, gone = Random(number), Counter(), 0, set()
    dealt.clear()
    new_game(game, number)
    while (stop := advance(game)) != jobs.OVER:
        if stop == jobs.ASKING:
            if game.asking.job == jobs.TURN:
                for check in (check_cards, check_tokens, check_resources, check_actions):
                    check(game)
                check_clues(game)
                check_harm(game, dealt)
                turns += 1
            removed = {n for n in range(game.own_count) if game.zones[n] == terms.REMOVED}
            assert removed >= gone
            gone = removed
            moves[game.round] += 1
            choose(game, any_answer(game, random, moves[game.round] > MOST_MOVES))
    assert FAULTS[game.fault] == ""
    assert game.is_over
    check_resources(game)
    check_clues(game)
    return turns


def sturdy(game):
    """So that random moves live to use most of the deck."""
    you = game.cards[game.starts[YOU].card]
    you.health, you.sanity, game.opening.resources, game.opening.hand = 30, 30, 20, 8
    return game


@pytest.mark.parametrize("seed", range(40))
def test_every_card_token_resource_action_clue_and_harm_is_accounted_for(seed, monkeypatch):
    game, _ = seated(any_deck(seed), any_venue(seed))
    dealt = watch_harm(monkeypatch)
    assert play_and_check(game, 0, dealt) + play_and_check(sturdy(game), 1, dealt) > 0

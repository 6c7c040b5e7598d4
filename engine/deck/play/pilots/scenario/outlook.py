"""What a player who knows a scenario's cards, but not their order, expects of it."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from statistics import fmean

from ...cards.vocabulary import quantities, terms, triggers, verbs
from ...game.bits import nibble
from ...game.state import CardFacts, Game, World
from . import usual
from .chances import best_skill
from .mind import SKILL_VALUES, YIELDS, Outlook

_USUAL_DIFFICULTY = 3
_TAKING_HARM = (triggers.TOOK_DAMAGE, triggers.TOOK_HORROR)
_FAILED_BY = usual.MEANS[quantities.FAILED_BY]
_OTHER_HARM = 0.02  # of each kind a round, from tokens and what lingers
_SUFFERED = (0.7, 0.8)  # of treacheries' damage and horror, once cards have helped
_OWN_HARM = (0.025, 0.05)  # a round, for each point on a card of your own: a weakness's last
_ATTACKS = 0.5  # by each enemy, on one who cannot evade
_UNWANTED = 0.5  # of harm, for an investigator who profits by taking it
_UNSAVED = 0.6  # of failures, for an investigator who can draw another token
_HELD = 0.4  # skill value that cards in hand add to a usual test


def _passes(world: World, difficulties: Sequence[int]) -> list[float]:
    tokens = [(world.tokens[token], world.bag[token]) for token in world.token_kinds]
    tokens = [(effect, count) for effect, count in tokens if count]
    size = sum(count for _, count in tokens) or 1

    def chance(lead: int) -> float:
        enough = (n for e, n in tokens if not e.auto_fail and lead + e.modifier >= e.reveal_another)
        return sum(enough) / size

    by_lead = {lead: chance(lead) for lead in range(-25, SKILL_VALUES + 2)}
    sharp = [
        fmean(by_lead[value - min(each, 25)] for each in difficulties or [_USUAL_DIFFICULTY])
        for value in range(SKILL_VALUES + 1)
    ]
    return [low + _HELD * (high - low) for low, high in pairwise(sharp)]


def _unwasted(amounts: Sequence[int]) -> list[float]:
    amounts = [each for each in amounts if each] or [1]
    return [0.0] + [sum(amounts) / sum(ceil(a / n) for a in amounts) for n in range(1, YIELDS)]


def _harm_drawn(
    game: Game, card: CardFacts, skills: list[int], passes: list[float], verb: int
) -> float:
    """From a revelation, to one with these skills. `passes` is for the usual difficulty."""
    total = 0.0
    for ability in game.abilities[card.first_ability : card.last_ability]:
        if ability.trigger == triggers.REVELATION:
            fails = 1.0
            if ability.test != terms.NONE:
                test = game.effects[ability.test]
                skill = best_skill(skills, test.skills)
                value = skill + _USUAL_DIFFICULTY - (test.amount or _USUAL_DIFFICULTY)
                fails -= passes[min(max(value, 0), SKILL_VALUES - 1)]
            for at in range(ability.first_step, ability.last_effect):
                effect = game.effects[at]
                if effect.verb == verb:
                    amount = effect.amount if effect.count == terms.NONE else _FAILED_BY
                    chance = fails if at >= ability.first_rider else 1
                    total += min(amount, 3) * chance * (1 if ability.sides == 1 else 0.5)
    return total


def _own_harm(game: Game, card: CardFacts, verb: int) -> float:
    """A round, of harm that an asset could take."""
    abilities = game.abilities[card.first_ability : card.last_ability]
    effects = (game.effects[at] for a in abilities for at in range(a.first_effect, a.last_effect))
    soaked = (e.amount for e in effects if e.verb == verb and not e.flags & terms.DIRECT)
    return min(max(soaked, default=0), 3) * _OWN_HARM[card.weakness]


def outlook_of(game: Game, world: World, deck: Sequence[int]) -> Outlook:
    """`deck` has a card for each copy, the investigator first."""
    you, *own_cards = deck
    drawn = world.encounters[: world.encounter_count - world.story_count]
    cards = [game.cards[card] for card in drawn]
    met = [game.cards[card] for card in world.encounters[: world.encounter_count]]
    enemies = [card for card in met if card.type == terms.ENEMY]
    share = (world.kept + world.partner_draws * world.taken) / max(len(cards), 1)
    story = sum(card.health for card in met[len(cards) :]) / world.rounds
    resists, difficulties = [0.0] * 4, []
    for card in cards:
        for ability in game.abilities[card.first_ability : card.last_ability]:
            effect = game.effects[ability.test]
            if (
                ability.trigger == triggers.REVELATION
                and effect.verb == verbs.TEST
                and ability.sides
            ):
                if ability.test != terms.NONE:
                    resists[(effect.skills & -effect.skills).bit_length() - 1] += 1 / len(cards)
                    difficulties.append(effect.amount or _USUAL_DIFFICULTY)
    places = world.locations[: world.location_count]
    clues = [n for each in places for n in (int(each.clues + 0.25), int(each.clues + 0.75))]
    arrivals = share * sum(card.type == terms.ENEMY for card in cards)
    harm = [fmean([getattr(e, kind) for e in enemies] or [0]) for kind in ("damage", "horror")]
    undodged = min(max(1.3 - 0.2 * nibble(game.cards[you].icons, terms.AGILITY), 0.45), 1)
    own = game.abilities[game.cards[you].first_ability : game.cards[you].last_ability]
    steps = (game.effects[at] for each in own for at in range(each.first_step, each.last_effect))
    unsaved = _UNSAVED if any(step.verb == verbs.REDRAW for step in steps) else 1
    attacks = _ATTACKS * unsaved * undodged * (arrivals + world.story_count / world.rounds)
    welcome = {ability.trigger for ability in own if not ability.forced}
    unwanted = [_UNWANTED if each in welcome else 1 for each in _TAKING_HARM]
    skills = [nibble(game.cards[you].icons, skill) for skill in range(4)]
    passes = _passes(world, [_USUAL_DIFFICULTY])
    suffered = [
        _OTHER_HARM
        + part * unsaved * fmean([_harm_drawn(game, c, skills, passes, verb) for c in cards] or [0])
        + sum(_own_harm(game, game.cards[card], verb) for card in own_cards)
        for verb, part in zip((verbs.TAKE_DAMAGE, verbs.TAKE_HORROR), _SUFFERED, strict=True)
    ]
    return Outlook(
        passes=[
            *_passes(world, [card.fight for card in enemies]),
            *_passes(world, [each.shroud for each in places]),
            *_passes(world, [card.evade for card in enemies]),
            *_passes(world, difficulties),
        ],
        hits=_unwasted([card.health for card in enemies]),
        finds=_unwasted(clues),
        resists=resists,
        enemy_health=share * sum(c.health for c in cards if c.type == terms.ENEMY) + story,
        attacks=attacks,
        enemy_harm=sum(harm),
        clues=max(fmean(each.clues for each in places), 0.3),
        investigations=1.6 - 1.7 * min(arrivals + 0.05, 0.7),
        damage=unwanted[0] * (suffered[0] + attacks * harm[0]),
        horror=unwanted[1] * (suffered[1] + attacks * harm[1]),
    )

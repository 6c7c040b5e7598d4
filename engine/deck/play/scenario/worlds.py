"""A scenario, at a level and in a role, as the game's world."""

from functools import cache

from ....arkham import BoardQuestion, EncounterCard, Encounters
from ....arkham.board import Bonuses
from ....arkham.effects import NO_EFFECT, Effect, effect_of
from ....arkham.tokens import TOKENS
from ...card import RANDOM_WEAKNESS, Card, Enemy
from ...catalogue import built_in
from ..cards.filters import Part
from ..cards.scripts import script_by_code, script_of
from ..cards.vocabulary import terms
from ..cards.vocabulary.terms import NONE
from ..game.library import Library, Playable
from ..game.state import COUNTED_ENEMIES, Location, TokenEffect, World
from .question import USUAL_ROUNDS, Venue

_CANCELLED = Bonuses(skill_cards=1, committed_cards=2, all_bonuses=3)  # as TokenEffect.cancels
_PARTNERS_COVERED = {1: 0, 2: 1, 3: 1.5, 4: 1.5}  # by one fighter, by party size
_TESTS_A_ROUND = 2  # of each partner, which is about as many as you take


def _playable(card: EncounterCard, health: int) -> Playable:
    figures = Enemy(card.fight, health, card.evade, card.damage, card.horror)
    printed = Card(
        card.code,
        card.name,
        type=card.type,
        traits=card.traits,
        enemy=figures if card.type == "enemy" else None,
        unique=card.unique,
    )
    return Playable(printed, script_by_code(card.code, folder="encounter"), encounter=True)


def _health(card: EncounterCard, venue: Venue) -> int:
    return card.health * (venue.players if card.health_per_investigator else 1)


def _answer(question: BoardQuestion, played: Encounters, venue: Venue, enemies: int) -> int:
    if question.id in played.enemy_questions:
        return question.nearest(enemies)
    return question.nearest(dict(venue.board).get(question.id, question.start))


def _token(effect: Effect) -> TokenEffect:
    harm = dict.fromkeys(("always", "fail", "success", "margin_below"), 0)
    for each in effect.harm:
        harm[each.when] += each.damage + 16 * each.horror
    frost = effect_of("frost", {}) if effect.counts_as_frost else NO_EFFECT
    return TokenEffect(
        effect.modifier + frost.modifier,
        effect.reveal_another or frost.reveal_another,
        effect.auto_fail,
        effect.auto_succeed,
        TOKENS.index(effect.fails_with) if effect.fails_with else NONE,
        effect.counts_as_frost,
        effect.skill_lost,
        harm["always"],
        harm["fail"],
        harm["success"],
        harm["margin_below"],
        max((each.margin for each in effect.harm), default=0),
    )


@cache
def _standard_tokens() -> tuple[TokenEffect, ...]:
    tokens = [_token(effect_of(token, {})) for token in TOKENS]
    tokens[terms.FROST].frost = True
    return tuple(tokens)


def _tokens(played: Encounters, venue: Venue, enemies: int) -> list[TokenEffect]:
    scenario, tokens = played.scenario, list(_standard_tokens())
    board = {each.id: _answer(each, played, venue, enemies) for each in scenario.questions}
    for token, rule in scenario.rules(venue.level).items():
        tokens[TOKENS.index(token)] = _token(rule.effect(board, {}, _CANCELLED))
    return tokens


def world_of(played: Encounters, venue: Venue, library: Library) -> World:
    """This adds the scenario's cards to the library."""
    role, players, bag = venue.part, venue.players, venue.bag(played)
    cards = [
        library.number_of(_playable(card, _health(card, venue)))
        for card, copies in played.deck
        for _ in range(copies)
    ]
    story_rounds = []
    for enemy in played.story:
        share = role.share(role.boss, players) if enemy.boss else role.kept
        health = _health(enemy.card, venue)
        health = round(health * share + 0.01) if enemy.boss else health * (share > 0.5)
        if health:
            cards.append(library.number_of(_playable(enemy.card, health)))
            story_rounds.append(max(round(enemy.round * venue.rounds / USUAL_ROUNDS), 2))
    share = role.share(role.clues, players)
    places = [
        Location(each.shroud, each.clues * share * (players if each.per_investigator else 1))
        for each in played.locations
    ]
    traits = set(played.enemy_questions.values())
    counted = (Part("trait", tuple(sorted(traits)), False),) if traits and all(traits) else ()
    kinds = [at for at, token in enumerate(TOKENS) if bag.get(token) or token in ("bless", "curse")]
    covered = _PARTNERS_COVERED[players] if role.taken else 0
    draws = players - 1 if covered else 0
    return World(
        rounds=venue.rounds,
        bag=[bag.get(token, 0) for token in TOKENS],
        kind_count=len(kinds),
        token_kinds=kinds,
        tokens=[each for n in range(COUNTED_ENEMIES) for each in _tokens(played, venue, n)],
        counts_enemies=bool(played.enemy_questions),
        counted_enemies=library.filter_number(counted),
        location_count=len(places),
        locations=places,
        encounter_count=len(cards),
        encounters=cards,
        story_count=len(story_rounds),
        story_rounds=story_rounds,
        players=players,
        kept=role.kept,
        partner_draws=draws,
        taken=role.taken * covered / max(draws, 1),
        leaves=role.leaves,
        patience=role.patience,
        partner_tests=_TESTS_A_ROUND * (players - 1),
    )


@cache
def basic_weaknesses(classes: tuple[str, ...]) -> tuple[Card, ...]:
    """A copy for each that is printed, of those that this investigator could be dealt."""
    return tuple(
        record.card
        for record in built_in.catalogue()
        if record.building.basic_weakness
        and record.card.code == record.card.plays_as != RANDOM_WEAKNESS
        and (not record.building.only_classes or set(record.building.only_classes) & set(classes))
        and not (record.card.bonded or script_of(record.card).left_out)
        for _ in range(max(record.card.quantity, 1))
    )

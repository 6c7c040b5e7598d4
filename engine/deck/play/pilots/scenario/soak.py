"""What it is worth that a card in play takes harm, heals it or prevents it."""

from ...cards.vocabulary import terms
from ...game.state import YOU, CardFacts, Game
from ...native.records import compiled
from .mind import Mind, Profile

UNUSED_SOAK = 0.35  # of each kind
CHOOSY_SOAK = 0.6  # that is used, of a card that takes harm from one source
SOAK_FIRST = 4.0  # so many points of coming harm are halved by one of soak
A_POINT_SPARED = 0.45  # as it is usually priced


@compiled
def soak_of(card: CardFacts, damage: int, horror: int) -> tuple[float, float]:
    """A card that has both kinds is gone once either runs out."""
    if card.type != terms.ASSET:
        return 0.0, 0.0
    unused = UNUSED_SOAK * (card.health > 0 and card.sanity > 0)
    health, sanity = card.health - damage - unused, card.sanity - horror - unused
    share = CHOOSY_SOAK if card.soaks_only else 1.0
    return share * max(health, 0.0), share * max(sanity, 0.0)


@compiled
def _rounds_of_harm(mind: Mind) -> float:
    return mind.rounds_left if mind.draws_left or mind.enemy_health else 0.0


@compiled
def _peril(mind: Mind, a_round: float, room: int) -> float:
    """What a point of harm costs beyond its score, to one who has this room left for it."""
    return mind.weights.danger * a_round * _rounds_of_harm(mind) / max(room * room, 4)


@compiled
def soak_worth(mind: Mind, soak: float, more: float, a_round: float, room: int) -> float:
    """No more is soaked than comes, and it matters more to one who is near defeat."""
    if more == 0:
        return 0.0
    coming, after = a_round * _rounds_of_harm(mind), max(soak + more, 0.0)
    soaked = after * coming / max(max(after, coming) + 0.25 * min(after, coming), 0.01)
    soaked -= soak * coming / max(max(soak, coming) + 0.25 * min(soak, coming), 0.01)
    return soaked * (mind.weights.soak + _peril(mind, a_round, room))


@compiled
def _within_need(mind: Mind, spared: float, taken: int, a_round: float, soak: float) -> float:
    coming = a_round * mind.rounds_left
    return min(spared, taken + coming * coming / max(coming + SOAK_FIRST * soak, 0.01))


@compiled
def relief(game: Game, mind: Mind, profile: Profile) -> tuple[float, float]:
    """Of a card that heals or prevents harm: the usual worth that it would find no harm for, and
    what it adds by keeping defeat away."""
    if profile.spared_damage + profile.spared_horror == 0:
        return 0.0, 0.0
    you, outlook = game.pieces[YOU], mind.outlook
    damage = _within_need(
        mind, profile.spared_damage, you.damage, outlook.damage, mind.spare_health
    )
    horror = _within_need(
        mind, profile.spared_horror, you.horror, outlook.horror, mind.spare_sanity
    )
    lifeline = damage * _peril(mind, outlook.damage, game.health - you.damage)
    lifeline += horror * _peril(mind, outlook.horror, game.sanity - you.horror)
    needless = profile.spared_damage + profile.spared_horror - damage - horror
    return needless * A_POINT_SPARED * mind.fade, lifeline * mind.fade

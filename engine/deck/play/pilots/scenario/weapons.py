"""How a weapon stands among the deck's others. A weak one is soon put aside for a better."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from ...cards.vocabulary import terms
from ...game.state import CardFacts
from . import usual
from .chances import Setting
from .mind import FIGHT, Mind, Profile
from .ways import usual_worth

OUTDONE = 0.4  # a weapon's work counts 1 / (1 + this), if the deck has one that is far better


class _Attack(NamedTuple):
    lead: float  # over a basic attack
    share: float  # of a game's attacks that it is good for


def _best_attack(mind: Mind, setting: Setting, profile: Profile, card: CardFacts) -> _Attack:
    attacks = usual.MOMENTS * sum(n for test, n in setting.tests.items() if test.kind == FIGHT)
    uses = 99 if card.refill else profile.uses + usual.STAY * profile.new_uses
    basic, found = usual_worth(mind.ways[FIGHT], setting.skills), [_Attack(0, 0)]
    for way in mind.ways[profile.first_way : profile.last_way]:
        if way.kind == FIGHT:
            times = min(uses / way.spends if way.spends > 0 else 99, way.in_all)
            share = min(times, usual.MOMENTS * way.a_round) / max(attacks, 0.01)
            found.append(_Attack(usual_worth(way, setting.skills) - basic, min(share, way.share)))
    return max(found, key=prod)


def rank_weapons(
    mind: Mind, setting: Setting, cards: Sequence[CardFacts], deck: Sequence[int]
) -> None:
    """Lower the trust in each card that only fights. `deck` has a card's number for each copy."""
    assets = (card for card in deck if cards[card].type == terms.ASSET)
    rivals = [_best_attack(mind, setting, mind.profiles[card], cards[card]) for card in assets]
    for profile, card in zip(mind.profiles, cards, strict=True):
        if profile.touches == profile.jobs == 1 << FIGHT:
            lead = _best_attack(mind, setting, profile, card).lead
            outdone = sum((1 - lead / its) * share for its, share in rivals if its > lead)
            profile.work_trust /= 1 + OUTDONE * outdone

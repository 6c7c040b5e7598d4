"""Cards such as Arcane Research, which add no score and make later purchases cheaper."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..building import Line, changed
from .offers import Offers
from .question import UpgradeQuestion
from .swaps import Purchase, Step, Swap


def is_a_discount(line: Line) -> bool:
    return bool(line.rule.spell_discount or line.rule.cheaper_upgrades or line.rule.free_swaps)


def on_offer(offers: Offers) -> Iterator[Swap]:
    """One more copy of each that the rules and the player's packs allow now."""
    candidates = offers.candidates
    for line in filter(is_a_discount, candidates.pool.values()):
        one = Purchase(line.card, added=1)
        if not candidates.obstacle(line) and one in offers.like(one):
            yield from filter(None, [offers.swap(one)])


def priced_without(steps: Sequence[Step], at: int, question: UpgradeQuestion) -> list[Step]:
    """The other steps, as they would be without the one `at` that place, which cuts nothing."""
    now, played, others = question, 0, []
    for place, (swap, after) in enumerate(steps):
        if after != played:
            now, played = replace(now, start=None, new_deck=False), after
        if place != at:
            deck = changed(swap.deck, steps[at].swap.bought, []) if place > at else swap.deck
            others.append(Step(replace(swap, deck=deck, xp=now.price(deck)), after))
            now = replace(now, deck=deck, start=now.account.start)
    return others

"""Settling how each of the best few is bought: its cuts, its copies and its level."""

from collections.abc import Iterable, Iterator, Sequence

from .figures import Figures
from .offers import Offers
from .racing import Heat, Race, Stage
from .swaps import Purchase, Swap

# Of a pair's gain. Where the second copy seems to add less, one is played too; and is advised.
_DOUBTFUL_COPY, _POOR_COPY = 0.3, 0.2


class Finalists:
    """Each swap races against itself with other cuts, among them the `cuts` weakest cards."""

    def __init__(
        self,
        offers: Offers,
        swaps: Sequence[Swap],
        after: Heat,
        cuts: int = 2,
        cheaper: bool = True,
    ) -> None:
        question = offers.question
        self._offers = offers
        self._cuts = {swap: offers.with_other_cuts(swap, cuts) for swap in swaps}
        self._cheaper = {swap: [*self._cheaper_ways(swap)] if cheaper else [] for swap in swaps}
        self.race = Race[Swap](question.aim.table(question.as_played(question.deck)), {}, after)
        for swap in swaps:
            if others := [*self._cuts[swap], *self._cheaper[swap]]:
                for each in (swap, *others):
                    self.race.enter(each, question.as_played(each.deck))

    def _cheaper_ways(self, swap: Swap) -> Iterator[Swap]:
        """Fewer copies, and as many of each lower level."""
        offers, purchase = self._offers, swap.purchase

        def within(ways: Iterable[Purchase]) -> list[Purchase]:
            return [way for way in ways if _is_within(way, purchase)]

        ways = within(offers.like(purchase))
        for line in offers.candidates.pool.values():
            is_lower = line.card.name == swap.card.name and line.card.level < swap.card.level
            if is_lower and not offers.candidates.obstacle(line):
                ways += within(offers.like(Purchase(line.card)))[:1]
        return (other for other in offers.affordable(ways) if other.xp < swap.xp)

    def run(self, stage: Stage) -> Iterator[float]:
        return self.race.run(stage)

    def chosen(self) -> list[Swap]:
        """Each with its best cuts, and any cheaper way that might do as well."""
        entrants, found = self.race.entrants, []
        for swap, other_cuts in self._cuts.items():
            if swap not in entrants:
                found.append(swap)
                continue
            first = entrants[swap]
            # The first cuts have the weighing's games behind them, so others must clearly lead.
            leads = {o: self.race.lead(entrants[o], first) for o in other_cuts if o in entrants}
            clear = [other for other, lead in leads.items() if lead.gain > 0.75 * lead.error]
            found.append(max(clear, key=lambda other: leads[other].gain, default=swap))
            for other in (each for each in self._cheaper[swap] if each in entrants):
                lead = self.race.lead(first, entrants[other])
                doubt = _DOUBTFUL_COPY * first.gain if _is_fewer(other, swap) else lead.error
                if lead.gain < doubt:
                    found.append(other)
        return list(dict.fromkeys(found))


def _is_within(way: Purchase, other: Purchase) -> bool:
    """A further copy is no stand-in for an upgrade, nor the reverse: a deck can have both."""
    fewer = len(way.raised) <= len(other.raised) and way.added <= other.added
    return fewer and way.card.level <= other.card.level


def _is_fewer(swap: Swap, other: Swap) -> bool:
    """A unique card's second copy is never played beside the first, and players buy it anyway."""
    is_same = swap.purchase.kind == other.purchase.kind and not swap.card.unique
    return is_same and swap.purchase.copies < other.purchase.copies


def worth_listing(swaps: Sequence[Swap], figures: Figures) -> list[Swap]:
    """No swap for which a cheaper way to buy that title does as well, and one of each kind."""

    def is_outdone(swap: Swap) -> bool:
        same = (o for o in swaps if o.card.name == swap.card.name and o.xp < swap.xp)
        rivals = (o for o in same if _is_within(o.purchase, swap.purchase))
        leads = ((figures.lead(swap.deck, o.deck), _is_fewer(o, swap)) for o in rivals)
        return any(
            lead.gain <= max(lead.error, _POOR_COPY * swap.gain * fewer) for lead, fewer in leads
        )

    kept: dict[object, Swap] = {}
    for swap in sorted(swaps, key=lambda swap: (-swap.gain, swap.xp)):
        if not is_outdone(swap):
            kept.setdefault(swap.purchase.kind, swap)
    return list(kept.values())

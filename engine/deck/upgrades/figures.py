"""The figures that are shown, from games that had no part in choosing a swap."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..decklist import Deck
from ..play.intervals import Gain
from .question import UpgradeQuestion
from .racing import Heat, Stage
from .reasons import reason
from .score_tables import Doings
from .swaps import Swap


class Figures:
    """One heat, after `after`, for the question's deck and each of `swaps`."""

    def __init__(
        self, question: UpgradeQuestion, swaps: Sequence[Swap], stage: Stage, after: Heat
    ) -> None:
        self._question, self._swaps = question, swaps
        self._table = question.aim.table_for_figures(question.as_played(question.deck))
        self.heat = self._table.heat(after, stage.each(len(swaps)))

    def run(self) -> Iterator[float]:
        decks = [self._table.deck, *(self._question.as_played(s.deck) for s in self._swaps)]
        return ((at + 1) / len(decks) for at in self._table.ahead(decks, self.heat))

    @property
    def before(self) -> float:
        return self._table.mean(self._table.deck, self.heat)

    def lead(self, deck: Deck, over: Deck) -> Gain:
        as_played = self._question.as_played
        return self._table.gain(as_played(deck), self.heat, as_played(over))

    def doings(self, deck: Deck) -> Doings | None:
        """None for an aim that plays no scenario."""
        seen: Doings | None = self._table.played(self._question.as_played(deck), self.heat).seen
        return seen

    def of(self, swap: Swap, over: Deck | None = None) -> Swap:
        over = over or self._question.deck
        lead = self.lead(swap.deck, over)
        before, after = self.doings(over), self.doings(swap.deck)
        why = reason(before, after) if before and after and not lead.is_tie else ""
        return replace(self.with_exiles(swap), gain=lead.gain, error=lead.error, reason=why)

    def with_exiles(self, swap: Swap) -> Swap:
        after = self.doings(swap.deck)
        if after and (copies := dict(after.exiled).get(swap.card.code)) is not None:
            return replace(swap, exiled=copies / swap.deck.copies_of(swap.card.code))
        return swap

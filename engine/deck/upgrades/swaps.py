"""What is bought, and the swap that makes room for it in one deck."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from ...errors import listed
from ..card import Card
from ..decklist import Deck

_EXILED = 0.5  # the share of games that exile a card which can be, until it has been played
_FEWEST_BREAKS = 2  # that rebuys are counted for, since one scenario is seldom a campaign's last


@dataclass(frozen=True)
class Purchase:
    card: Card
    raised: tuple[Card, ...] = ()  # the lower level that each of some copies replaces
    added: int = 0  # the copies that need a place of their own
    options: tuple[int, ...] = ()  # to finish on a customizable card's sheet, numbered from 0
    picks: tuple[Card, ...] = ()  # those that it takes out of the deck as a game begins

    @property
    def copies(self) -> int:
        return len(self.raised) + self.added

    @property
    def kind(self) -> tuple[str, tuple[int, ...], bool]:
        """Purchases of one kind differ only in their copies and picks, and share a row."""
        return self.card.original, self.options, bool(self.raised)


@dataclass(frozen=True)
class Swap:
    """A purchase and all that it changes. `gain` and `error` are in the aim's unit."""

    purchase: Purchase
    cut: tuple[Card, ...]  # a card for each copy, the lower levels included
    bought: tuple[Card, ...]  # likewise, with any cards that fill slots which the purchase opens
    xp: int
    deck: Deck = field(repr=False, compare=False)
    """After the purchase, with its boxes and choices."""
    boxes: int = 0  # ticked by it
    rebuy: int = 0  # the XP to buy one copy back, each time that it is exiled
    version: str = ""  # its subtitle, class or pack, where two cards share a label
    breaks: int = 0  # between the scenarios that it is bought for
    niche: str = ""  # as `niche_of` gives it, unless the card is the player's own
    finished: tuple[str, ...] = ()  # the names of the purchase's options
    gain: float = 0
    error: float = 0  # half the 95% interval
    reason: str = ""
    exiled: float | None = None  # the share of games that exiled each copy, once it is played

    @property
    def card(self) -> Card:
        return self.purchase.card

    @property
    def remove(self) -> tuple[str, ...]:
        return tuple(card.code for card in self.cut)

    @property
    def add(self) -> tuple[str, ...]:
        return tuple(card.code for card in self.bought)

    @property
    def helps(self) -> bool:
        """Whether the gain is more than luck would give."""
        return self.gain > self.error

    @property
    def exile_chance(self) -> float:
        """Of each copy in a game, for a card that has a `rebuy`."""
        return _EXILED if self.exiled is None else self.exiled

    @property
    def outlay(self) -> float:
        """What gain per XP divides by: its XP, with the likely rebuys if it exiles itself."""
        rebuys = self.exile_chance * max(self.breaks, _FEWEST_BREAKS) * self.purchase.copies
        return max(self.xp + self.rebuy * rebuys, 1)

    @property
    def kept(self) -> float:
        """The share of its scenarios in which the deck has it, if no XP goes on buying it back."""
        if not self.rebuy:
            return 1
        return fmean((1 - self.exile_chance) ** games for games in range(self.breaks + 1))

    @property
    def lasting_gain(self) -> float:
        """What its XP alone gains in a game, over all of its scenarios."""
        return self.gain * self.kept

    @property
    def rivalry(self) -> str:
        """Swaps that share this stand in for each other."""
        return self.niche or self.card.name

    @property
    def others_cut(self) -> tuple[Card, ...]:
        return self.cut[len(self.purchase.raised) :]

    @property
    def fillers(self) -> tuple[Card, ...]:
        return self.bought[self.purchase.copies :]

    @property
    def words(self) -> str:
        """'2 × Shrivelling to Shrivelling (3)', or 'Shotgun (4), cutting Knife'."""
        return self.buying + self.cutting

    @property
    def cutting(self) -> str:
        return f", cutting {counted(self.others_cut)}" if self.others_cut else ""

    @property
    def buying(self) -> str:
        purchase, name = self.purchase, self.card.label + f" [{self.version}]" * bool(self.version)
        parts = [f"{counted(purchase.raised)} to {name}"] if purchase.raised else []
        if purchase.added:
            some = f"{purchase.added} × {name}" if purchase.added > 1 else name
            parts.append(f"{purchase.added} more" if parts else some)
        words = ", and ".join(parts) or name
        if self.finished:
            words += f"{' with' if parts else ':'} {listed(self.finished, 'and')}"
        if self.fillers:
            words += f", adding {counted(self.fillers)}"
        return words


class Step(NamedTuple):
    """Of a plan."""

    swap: Swap  # Its gain is over the step before, and its XP is after discounts.
    after: int  # the scenarios that are played before it is bought


def counted(cards: Iterable[Card]) -> str:
    """'2 × Knife and Guts'."""
    names = (f"{n} × {c.label}" if n > 1 else c.label for c, n in Counter(cards).items())
    return listed(names, "and")

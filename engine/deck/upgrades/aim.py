"""What the planner is to raise: the scenario run's score, unless it is given another aim."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from ..building import Line
from ..card import Card
from ..decklist import Deck
from ..play.cards import jobs_of, script_of
from ..play.scenario import Venue
from .racing import Table
from .score_tables import ScoreTable, WatchedTable


class Aim(ABC):
    games: ClassVar[int]  # for a whole ranking
    most_each: ClassVar[int]  # for one figure
    rows: ClassVar[int]
    copies: ClassVar[int]  # of a card, that are bought or weighed at once
    rebuilds: ClassVar[bool]  # whether it ticks boxes, and buys what needs other cards with it

    @property
    def breaks(self) -> int:
        """Between the scenarios that it is for."""
        return 0

    @abstractmethod
    def table(self, deck: Deck) -> Table:
        """To race at."""

    def table_for_figures(self, deck: Deck) -> Table:
        return self.table(deck)

    @abstractmethod
    def least_gain(self, before: float) -> float:
        """That is worth a purchase, for a deck that makes `before`."""

    @abstractmethod
    def gaps(self, card: Card, deck: Deck) -> list[tuple[bool, str]]:
        """What the games miss of a card in the deck, and whether that is its main effect."""

    def out_of_reach(self, deck: Deck) -> str:
        """Why the deck can make nothing of this aim. Empty if it can."""
        return ""

    def is_idle(self, card: Card, deck: Deck) -> bool:
        """Whether it is known with no games that a blank card would do as well."""
        return False

    def spares(self, card: Card, deck: Deck) -> bool:
        """Whether the games cannot tell what cutting it would lose."""
        return False

    def unseen_worth(self, card: Card, deck: Deck) -> float:
        """What a copy is taken to be worth beyond its weighed loss, which settles close cuts."""
        return 0

    def cut_first(self, lines: Iterable[Line], deck: Deck) -> list[Line]:
        """The order of cuts that the games find equal."""
        return sorted(lines, key=lambda line: line.card.code)

    def worth_trying(self, lines: Iterable[Line], deck: Deck) -> list[Line]:
        """Of the pool's cards that the player neither holds nor named, the likeliest first."""
        return sorted(lines, key=lambda line: -line.level)

    def is_worth_a_place(self, card: Card, deck: Deck) -> bool:
        """Whether it may take another card's place, and not only that of its own lower level."""
        return True


@dataclass(frozen=True)
class ScoreAim(Aim):
    venue: Venue

    games, most_each, rows = 160_000, 6_000, 20
    copies, rebuilds = 2, True

    @property
    def breaks(self) -> int:
        return len(self.venue.scenarios) - 1

    def table(self, deck: Deck) -> ScoreTable:
        return ScoreTable(deck, self.venue)

    def table_for_figures(self, deck: Deck) -> WatchedTable:
        return WatchedTable(deck, self.venue)

    def least_gain(self, before: float) -> float:
        return 0.04

    def gaps(self, card: Card, deck: Deck) -> list[tuple[bool, str]]:
        script = script_of(card, deck.settings.taboo_id)
        words = script.left_out or script.simplified
        return [(bool(script.left_out), words)] if words else []

    def spares(self, card: Card, deck: Deck) -> bool:
        return bool(script_of(card, deck.settings.taboo_id).left_out)

    def unseen_worth(self, card: Card, deck: Deck) -> float:
        """A simplified card does more than is played. Economy is weighed in the deck as it is, and
        is needed more once a cheap card has made way for a dear one."""
        is_economy = "economy" in jobs_of(card, deck.settings.taboo_id)
        return 0.03 * bool(self.gaps(card, deck)) + 0.06 * is_economy

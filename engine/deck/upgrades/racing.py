"""Racing changed decks on paired luck: all get a few games, and the promising ones get more.

    race = Race(ScoreTable(deck, venue), {card: deck_with(card) for card in pool})
    race.finish(Stage(games=60_000, most_each=1_000))  # or `for share in race.run(...)`
    race.keep(40)
    race.finish(Stage(games=30_000, most_each=4_000))
    best = race.running[0].entry

Work is counted in games and never by a clock, so every machine gives the same answer.
"""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import sqrt
from threading import Lock
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray

from ...cache import shared_cache
from ...cores import share_out, usable_cores
from ...limits import TooMuchWork, checkpoint, reserving
from ..decklist import Deck
from ..play.intervals import Gain, error_in_turns

T = TypeVar("T")

_BYTES_KEPT = 16_000_000
_GAMES_A_CORE = 2_000  # between two reports of progress


class Heat(NamedTuple):
    """A run of numbered games. A game's number settles its luck."""

    first: int
    games: int

    def then(self, games: int) -> "Heat":
        return Heat(self.first + self.games, games)


START = Heat(1_000_000, 0)
"""A deck's own figures use the first games of a seed, which must not help to pick a change."""


class Stage(NamedTuple):
    """Its `games` are shared among the decks, so that fewer decks get finer figures."""

    games: int
    most_each: int
    least_each: int = 60

    def each(self, decks: int) -> int:
        return max(min(self.games // (decks + 1), self.most_each), self.least_each)


class Played(NamedTuple):
    values: NDArray[np.float32]  # one for each game
    seen: Any = None  # whatever else the table took note of


_kept: LRUCache[Hashable, Played] = LRUCache(_BYTES_KEPT, lambda kept: kept.values.nbytes + 1_500)
_keeping = Lock()


@shared_cache(200)
def _ticket(_: Hashable) -> object:
    """Stands for a table in the keys of its games, since a deck and a venue are slow to hash."""
    return object()


class Table(ABC):
    """Plays decks on the luck of `deck`, each new card lying where the one that it replaced lay.

    Games are kept, so work that was interrupted takes up where it stopped. A table is for one
    caller at a time, and `_play` may run in several threads at once.
    """

    turns = 1
    """A heat's games are a multiple of this, so that each scenario gets as many."""

    def __init__(self, deck: Deck, where: Hashable) -> None:
        self.deck, self._ticket = deck, _ticket((type(self), deck, where))

    @abstractmethod
    def _play(self, deck: Deck, heat: Heat) -> Played: ...

    def expect(self, decks: Iterable[Deck]) -> None:  # noqa: B027 (most tables need no warning)
        """These may be played soon, and it may be quicker to get ready for them all at once."""

    def _get_ready(self) -> None:  # noqa: B027
        """What `_play` would do first, so that several threads need not."""

    def heat(self, after: Heat, games: int) -> Heat:
        return after.then(-(-games // self.turns) * self.turns)

    def _key(self, deck: Deck, heat: Heat) -> Hashable:
        cards = " ".join(f"{card.code}*{copies}" for card, copies in deck.cards)
        return self._ticket, cards, deck.settings, deck.picks, deck.extra, heat

    def played(self, deck: Deck, heat: Heat) -> Played:
        key = self._key(deck, heat)
        with _keeping:
            found = _kept.get(key)
        if found is None:
            found = self._play(deck, heat)
            with _keeping:
                _kept[key] = found
        checkpoint()
        return found

    def ahead(self, decks: Sequence[Deck], heat: Heat) -> Iterator[int]:
        """The place of each deck, once its games are played. They are played on every core."""

        def play(deck: Deck) -> None:
            with suppress(TooMuchWork):  # Whoever asks for these games will meet it again.
                self.played(deck, heat)

        self.expect(decks)
        cores = usable_cores()
        at_once = cores * max(_GAMES_A_CORE // heat.games, 1) if cores > 1 else 1
        for start in range(0, len(decks), at_once):
            some = decks[start : start + at_once]
            with _keeping:
                unplayed = [deck for deck in some if self._key(deck, heat) not in _kept]
            if unplayed:
                self._get_ready()
                with reserving(0, compiled=True):
                    share_out(play, unplayed)
            yield from range(start, start + len(some))

    def mean(self, deck: Deck, heat: Heat) -> float:
        return float(self.played(deck, heat).values.mean(dtype=np.float64))

    def gain(self, deck: Deck, heat: Heat, over: Deck | None = None) -> Gain:
        before = self.played(over or self.deck, heat).values
        gains = self.played(deck, heat).values.astype(np.float64) - before
        return Gain(float(gains.mean()), error_in_turns(gains, self.turns))


@dataclass(eq=False)
class Entrant(Generic[T]):
    """`gain` and `error` are over all its heats, and so flatter one that was lucky early on."""

    entry: T
    deck: Deck
    games: int = 0
    total: float = 0
    spread: float = 0  # the square of the error of `total`

    def record(self, gain: Gain, games: int) -> None:
        self.games += games
        self.total += gain.gain * games
        self.spread += (gain.error * games) ** 2

    @property
    def gain(self) -> float:
        return self.total / (self.games or 1)

    @property
    def error(self) -> float:
        return sqrt(self.spread) / (self.games or 1)

    @property
    def promise(self) -> float:
        """A hopeful guess at its gain, so that a close one stays in the race."""
        return self.gain + self.error / 2


class Race(Generic[T]):
    """Each heat is of games that no earlier one had. After it, `running` is best first."""

    def __init__(self, table: Table, decks: Mapping[T, Deck], after: Heat = START) -> None:
        self.table, self.heat = table, after
        self.entrants: dict[T, Entrant[T]] = {}
        self.running: list[Entrant[T]] = []
        self.unplayed: list[T] = []  # with these, the question is past a limit of work
        for entry, deck in decks.items():
            self.enter(entry, deck)

    def enter(self, entry: T, deck: Deck) -> Entrant[T]:
        """One that was dropped runs again, with the games that it had."""
        entrant = self.entrants.setdefault(entry, Entrant(entry, deck))
        if entrant not in self.running:
            self.running.append(entrant)
        return entrant

    def keep(self, most: int) -> None:
        self.running = sorted(self.running, key=lambda entrant: -entrant.promise)[:most]

    def run(self, stage: Stage) -> Iterator[float]:
        """Play one heat with those still running. It yields the share that is done."""
        runners, table = list(self.running), self.table
        self.heat = heat = table.heat(self.heat, stage.each(len(runners)))
        decks = [table.deck, *(entrant.deck for entrant in runners)] if runners else []
        for done in table.ahead(decks, heat):
            if not done:
                table.played(table.deck, heat)
                continue
            entrant = runners[done - 1]
            try:
                entrant.record(table.gain(entrant.deck, heat), heat.games)
            except TooMuchWork:
                self.unplayed.append(entrant.entry)
                self.running.remove(self.entrants.pop(entrant.entry))
            yield done / len(runners)
        self.running.sort(key=lambda entrant: -entrant.gain)

    def finish(self, stage: Stage) -> None:
        deque(self.run(stage), maxlen=0)

    def lead(self, first: Entrant[T], second: Entrant[T]) -> Gain:
        """Of the first over the second in the latest heat, which both must have run."""
        return self.table.gain(first.deck, self.heat, over=second.deck)

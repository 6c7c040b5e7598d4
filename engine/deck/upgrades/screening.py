"""Playing every candidate, and narrowing them to the few that are worth finer games."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, zip_longest
from math import ceil

from ...errors import InputError
from ...limits import checkpoints
from ..building import Line, changed
from ..card import Card
from .offers import Offers
from .racing import Entrant, Heat, Race
from .swaps import Swap

_FIRST = Heat(2_000_000, 0)
# For each heat: the swaps that take part, and its shares, as `UpgradeQuestion.stage` takes them.
_HEATS = ((0, 0.27, 0.04), (150, 0.16, 0.07), (52, 0.14, 0.15))
_BY_GAIN = 0.55  # of the places in a heat
_RIVALS = 0.05  # of the places in a heat, that swaps of one rivalry may take in each other lane
_MOST_SHEETS = 3  # ways to tick one card that go on to a heat, so that they crowd out no other


class Screening:
    def __init__(self, offers: Offers, lines: Sequence[Line]) -> None:
        question = offers.question
        self.offers, self._lines = offers, lines
        self.race = Race[Swap](question.aim.table(question.as_played(question.deck)), {}, _FIRST)
        self.heats = 0
        """Those that are complete."""
        self.padding: list[Entrant[Swap]] = []

    def run(self) -> Iterator[float]:
        offers, race, question = self.offers, self.race, self.offers.question
        found = [offers.largest(line) for line in checkpoints(self._lines)]
        self._enter(chain.from_iterable(found))
        if why_not := "" if race.running else question.aim.out_of_reach(question.deck):
            raise InputError(f"{why_not} No one swap within {question.xp} XP mends that.")
        whole, done = sum(share for _, share, _ in _HEATS), 0.0
        for most, share, most_each in _HEATS:
            if most:
                race.running = self.best(most)
                race.table = question.aim.table(race.table.deck)  # It needs fewer cards now.
            if self.heats == len(_HEATS) - 1 and question.aim.rebuilds:
                offers.fillers = self._fillers()
                waiting = (o for o, swaps in zip(self._lines, found, strict=True) if not swaps)
                rebuilt = (offers.largest(o) for o in checkpoints(waiting) if o.card.permanent)
                self._enter([*chain.from_iterable(rebuilt), *self._bundles()])
            stage = question.stage(share, most_each)
            yield from ((done + part * share) / whole for part in race.run(stage))
            done, self.heats = done + share, self.heats + 1
        self._drop_padding()

    def _enter(self, swaps: Iterable[Swap]) -> None:
        """Where the deck cannot meet its aim, only the swaps that mend that."""
        question = self.offers.question
        is_stuck = question.aim.out_of_reach(question.deck)
        for swap in swaps:
            if not (is_stuck and question.aim.out_of_reach(swap.deck)):
                self.race.enter(swap, question.as_played(swap.deck))

    def best(self, most: int) -> list[Entrant[Swap]]:
        """By gain, but with places kept for the best by gain per XP and of the player's own, and
        of those above level 0. Few of these places go to swaps that stand in for each other."""
        candidates = self.offers.candidates
        running = sorted(self.race.running, key=lambda each: -each.promise)
        if len(running) > most:
            running = list(at_most(_MOST_SHEETS, running, _sheet))
        pool = candidates.pool
        own = [e for e in running if candidates.is_the_players(pool[e.entry.card.original])]
        thrifty = sorted(running, key=lambda each: -each.promise / each.entry.outlay)
        hopeful = [each for each in own if each.promise > 0]
        levelled = [each for each in running if each.entry.card.level or each.entry.boxes]
        first = running[: round(_BY_GAIN * most)]
        rivals = ceil(_RIVALS * most)
        varied = (at_most(rivals, lane, rivalry_of) for lane in (levelled, thrifty))
        lanes = ([e for e in lane if e not in first] for lane in (hopeful, *varied))
        others = filter(None, chain.from_iterable(zip_longest(*lanes)))
        return list(dict.fromkeys([*first, *others, *running]))[:most]

    def _drop_padding(self) -> None:
        """A card that opens slots seems to gain what the level 0 cards in them bring. It stays only
        if it beats taking those in place of the weakest cards."""
        race, question = self.race, self.offers.question
        weakest = [c for c in self.offers.cuts for _ in range(question.deck.copies_of(c.code))]
        for entrant in list(race.running):
            if fillers := entrant.entry.fillers:
                rival = changed(question.deck, weakest[: len(fillers)], fillers)
                lead = race.table.gain(entrant.deck, race.heat, question.as_played(rival))
                if lead.gain <= lead.error:
                    race.running.remove(entrant)
                    self.padding.append(entrant)

    def _fillers(self) -> list[Card]:
        """Level 0 cards that were too dear to be tried alone come last."""
        lines = [o for o in self.offers.candidates.pool.values() if not (o.level or o.price)]
        cards = [o.card for o in lines if o.slots and not o.record.story]
        played = (each for each in self.race.entrants.values() if not each.entry.boxes)
        merit = {e.entry.card: (e.gain - e.error) / max(e.entry.purchase.copies, 1) for e in played}
        return sorted(cards, key=lambda card: -merit.get(card, -99))

    def _bundles(self) -> Iterator[Swap]:
        """The best two lines of a sheet together, then the best three, while the XP lasts."""
        for card in dict.fromkeys(e.entry.card for e in self.race.running if e.entry.boxes):
            tried = (e for e in self.race.entrants.values() if e.entry.card == card)
            lines = sorted((e for e in tried if e.entry.boxes), key=lambda each: -each.gain)
            purchase = lines[0].entry.purchase
            for entrant in (each for each in lines[1:] if each.gain > 0):
                options = tuple(sorted((*purchase.options, *entrant.entry.purchase.options)))
                for swap in self.offers.affordable([replace(purchase, options=options)]):
                    purchase = swap.purchase
                    yield swap


def _sheet(entrant: Entrant[Swap]) -> object:
    return entrant.entry.card.original


def rivalry_of(entrant: Entrant[Swap]) -> object:
    return entrant.entry.rivalry


def at_most(
    most: int, entrants: Iterable[Entrant[Swap]], key: Callable[[Entrant[Swap]], object]
) -> Iterator[Entrant[Swap]]:
    """The first so many that share each key."""
    seen: dict[object, int] = {}
    for entrant in entrants:
        seen[key(entrant)] = count = seen.get(key(entrant), 0) + 1
        if count <= most:
            yield entrant

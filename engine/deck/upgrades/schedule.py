"""The order in which to buy things, when XP comes a scenario at a time. No game is played.

A purchase is worth its gain in every scenario after it. An order is followed strictly, so one
that puts a dear card first saves up for it. The best order is sought by moving one want at a time.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..building.bills import Discounts

NO_DISCOUNTS = Discounts(0, 0, 0, 0, ())
_MOST_PASSES = 3
_BY_GAIN_PER_XP, _BY_GAIN = 22, 10  # the wants that are searched


class Want(NamedTuple):
    """One copy. Its price, before discounts, and its gain are from what is in its place now."""

    place: Hashable  # Wants with one place are levels of one copy, and a higher replaces a lower.
    level: int
    price: int
    gain: float
    raises: bool = False  # It is an upgrade of a card in the deck.
    is_spell: bool = False
    cuts: int = 0
    upkeep: float = 0  # XP in each later break, to buy back an exiled card


class Used(NamedTuple):
    """Of a break's discounts."""

    spells: int = 0
    upgrades: int = 0
    swaps: int = 0


class Outcome(NamedTuple):
    worth: float
    breaks: tuple[tuple[Want, int], ...]  # what is bought, each with its break's number


@dataclass(frozen=True)
class Prospects:
    income: Sequence[float]  # the XP that is left now, and then what each later break brings
    discounts: Discounts = NO_DISCOUNTS
    used: Used = Used()  # noqa: RUF009 (a named tuple is immutable)
    losses: Sequence[float] | None = None
    """How much more each further cut loses than the first. There are no more cuts than these."""
    at_once: Discounts | None = None
    """This break's, where they are fewer: most act only after a scenario with their card."""

    def outcome(self, order: Sequence[Want]) -> Outcome:
        """A want that could never be paid for, or that would gain nothing, is passed over."""
        now, xp, upkeep, used, cuts, worth = 0, self.income[0], 0.0, self.used, 0, 0.0
        held: dict[Hashable, Want] = {}
        breaks = []
        for want in order:
            step = want
            if old := held.get(want.place):
                price, gain = max(want.price - old.price, 1), want.gain - old.gain
                step = want._replace(price=price, gain=gain, raises=True, cuts=0)
            gain = step.gain
            if step.cuts and self.losses is not None:
                losses = self.losses[cuts : cuts + step.cuts]
                gain = gain - sum(losses) if len(losses) == step.cuts else 0
            if gain <= 0 or (old and old.level >= want.level):
                continue
            then, has = now, xp
            price, after = self._paid(step, used, now)
            while price > has and then + 1 < len(self.income):
                then += 1
                has += self.income[then] - upkeep
                price, after = self._paid(step, Used(), then)
            if price <= has:
                now, xp, used, cuts = then, has - price, after, cuts + step.cuts
                upkeep, held[want.place] = upkeep + step.upkeep, want
                worth += gain * (len(self.income) - now)
                breaks.append((want, now))
        return Outcome(worth, tuple(breaks))

    def _paid(self, want: Want, used: Used, when: int) -> tuple[int, Used]:
        off = self.at_once if self.at_once and not when else self.discounts
        spells, upgrades, swaps = used
        if not off.favour_detours:
            return want.price, used
        if want.raises:
            saved = off.on_a_spell * (want.is_spell and not spells)
            saved += upgrades < off.on_first_upgrades
            return max(want.price - saved, 0), Used(spells + want.is_spell, upgrades + 1, swaps)
        if want.cuts and not want.level and swaps < off.free_swaps:
            return 0, Used(spells, upgrades, swaps + 1)
        return want.price + off.surcharge, used

    def best(self, wants: Sequence[Want]) -> Outcome:
        thrifty = sorted(wants, key=lambda want: -want.gain / max(want.price + want.upkeep, 0.5))
        largest = sorted(wants, key=lambda want: -want.gain)
        likely = {*thrifty[:_BY_GAIN_PER_XP], *largest[:_BY_GAIN]}
        starts = ([want for want in each if want in likely] for each in (thrifty, largest))
        return max(map(self._improved, starts), key=lambda outcome: outcome.worth)

    def _improved(self, wants: list[Want]) -> Outcome:
        best = self.outcome(wants)
        for _ in range(_MOST_PASSES):
            before = best
            for want in wants:
                others = [each for each, _ in best.breaks if each != want]
                spare = [each for each in wants if each != want and each not in others]
                # Those that are passed over cannot matter until something is taken out.
                orders = [[*others[:at], want, *others[at:]] for at in range(len(others) + 1)]
                if len(others) < len(best.breaks):
                    orders.append(others + spare)
                for outcome in map(self.outcome, orders):
                    best = outcome if outcome.worth > best.worth + 1e-9 else best
            if best is before:
                break
        return best

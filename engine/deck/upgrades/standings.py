"""Swaps as rows of advice: one for each thing that a player might want, best first."""

from collections.abc import Callable, Iterable
from math import hypot
from typing import NamedTuple

from .swaps import Swap

Tie = Callable[[Swap, Swap], bool]
"""Whether the games cannot tell that the first is better than the second."""


class Row(NamedTuple):
    place: int  # equal for rows that tie
    swap: Swap
    others: tuple[Swap, ...]  # that a player might take in its stead, best first


def by_gain(swaps: Iterable[Swap], tie: Tie) -> tuple[Row, ...]:
    """A row is for the cheapest swap that does as well as the best of its rivals.

    A card that exiles itself gains only while it lasts.
    """

    def is_tie(first: Swap, second: Swap) -> bool:
        if first.kept == second.kept == 1:
            return tie(first, second)
        return _is_within_error(first, first.kept, second, second.kept)

    def advised(rivals: list[Swap]) -> Swap:
        return min((s for s in rivals if is_tie(rivals[0], s)), key=lambda swap: swap.outlay)

    return _rows(swaps, lambda swap: swap.lasting_gain, advised, is_tie)


def by_gain_per_xp(swaps: Iterable[Swap]) -> tuple[Row, ...]:
    def tie(first: Swap, second: Swap) -> bool:
        return _is_within_error(first, 1 / first.outlay, second, 1 / second.outlay)

    return _rows(swaps, lambda swap: swap.gain / swap.outlay, lambda rivals: rivals[0], tie)


def _is_within_error(first: Swap, times: float, second: Swap, its_times: float) -> bool:
    lead = first.gain * times - second.gain * its_times
    return lead <= hypot(first.error * times, second.error * its_times)


def _rows(
    swaps: Iterable[Swap],
    merit: Callable[[Swap], float],
    advised: Callable[[list[Swap]], Swap],
    tie: Tie,
) -> tuple[Row, ...]:
    groups: dict[str, list[Swap]] = {}
    for swap in sorted(swaps, key=merit, reverse=True):
        groups.setdefault(swap.rivalry, []).append(swap)
    rows: list[Row] = []
    for at, swap in enumerate(sorted(map(advised, groups.values()), key=merit, reverse=True), 1):
        place = rows[-1].place if rows and tie(rows[rows[-1].place - 1].swap, swap) else at
        rows.append(Row(place, swap, tuple(s for s in groups[swap.rivalry] if s is not swap)))
    return tuple(rows)

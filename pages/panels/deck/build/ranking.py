"""What each card would add to the deck, and an order that does not shift under a finger."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import streamlit as st

from engine.deck import Catalogue, Deck
from engine.deck.building import Line
from engine.deck.filling import Addition, Additions, additions
from engine.deck.play.scenario import Venue
from pages.shared import link

from .. import kernels, slow

_JOB, _KEPT = "additions", "build.ranking"


class Ranking(NamedTuple):
    lines: Sequence[Line]
    figures: Mapping[str, Addition]
    is_current: bool
    """Whether the figures are for the deck as it now is."""
    is_in_order: bool
    note: str


@dataclass
class _Kept:
    listing: Hashable = None
    """The cards and the venue. A new one is always sorted afresh."""
    deck: Deck | None = None
    """That which the order follows. An edit freezes the order, until the player asks."""
    order: Mapping[str, int] = field(default_factory=dict)
    figures: Mapping[str, Addition] = field(default_factory=dict)


def ranked(
    deck: Deck, venue: Venue, lines: Sequence[Line], catalogue: Catalogue, locks: Sequence[str]
) -> Ranking:
    """The pool is one element that takes taps, and so is drawn once in a run. Each heat of the
    race therefore starts a new run, which finds the games of the last ones kept."""
    listing = (venue, tuple(line.card.code for line in lines))
    steps = partial(additions, deck, venue, lines, catalogue, locks)
    job = slow.ask(_JOB, (deck, listing, tuple(locks)), steps, "Trying each card…", kernels.BOTH)
    heats = job.result.heats if job.result else 0

    def draw_again() -> None:
        if (job.result and job.result.heats > heats) or job.problem:
            link.rerun()

    job.listen(draw_again)
    kept: _Kept = st.session_state.setdefault(_KEPT, _Kept())
    if kept.listing != listing or kept.deck is None:
        if not (kept.deck and kept.deck.front == deck.front):
            kept.figures = {}
        kept.listing, kept.deck, kept.order = listing, deck, _order(kept.figures)
    if job.result and heats:
        kept.figures = job.result.by_code
        if kept.deck == deck or not kept.order:
            kept.deck, kept.order = deck, _order(kept.figures)
    lines = sorted(lines, key=lambda line: kept.order.get(line.card.code, len(kept.order)))
    is_in_order = not heats or kept.order == _order(kept.figures)
    return Ranking(lines, kept.figures, heats > 0, is_in_order, _note(job))


def sort_again(deck: Deck | None) -> None:
    kept: _Kept = st.session_state.setdefault(_KEPT, _Kept())
    kept.deck = deck


def _order(figures: Mapping[str, Addition]) -> dict[str, int]:
    best_first = sorted(figures, key=lambda code: -figures[code].merit)
    return {code: place for place, code in enumerate(best_first)}


def _note(job: slow.Job[Additions]) -> str:
    if not (job.result and job.result.heats):
        return job.waiting
    first = "These are first figures. " * (job.result.progress < 1)
    return f"{first}Each is the score that one more copy would add."

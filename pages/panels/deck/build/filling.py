"""Fill the rest, and Tune. Each works on the deck as it was at the tap, and then changes it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import streamlit as st

from engine.deck import Deck
from engine.deck.building import Collection, empty_slots
from engine.deck.filling import Filling, Tuning, fillings, tunings
from engine.deck.play.scenario import Venue
from pages.shared import display, formats, inputs, link
from pages.shared.text import for_html

from .. import kernels, ledger, slow
from .. import venue as venues
from ..loading import MAIN, downloads
from . import asking, reasons

Result = Filling | Tuning

_JOB, _TASK = "filling", "build.task"
_CHANGE_VENUE = '<button class="card-name" data-jump=".st-key-card-deck-venue">Change</button>'


class Question(NamedTuple):
    deck: Deck
    venue: Venue
    owned: Collection
    locks: tuple[str, ...]


@dataclass
class _Task:
    question: Question
    result: Result | None = None
    """Once the deck has been changed to it."""
    after: Deck | None = None


def is_under_way(deck: Deck, venue: Venue, owned: Collection) -> bool:
    task: _Task | None = st.session_state.get(_TASK)
    if task is None or task.result or task.question != _question(deck, venue, owned):
        return False
    return not _job(task.question).is_settled


def show(deck: Deck, venue: Venue, owned: Collection) -> None:
    question = _question(deck, venue, owned)
    task: _Task | None = st.session_state.get(_TASK)
    if task and task.result is None and task.question == question:
        _under_way(task)
    elif task and task.result and task.after and task.after.cards == deck.cards:
        _made(task.question.deck, task.result, deck)
    else:
        if task and task.result is None:  # A finished one stays, for Back and Forward.
            _forget()
        _offer(question)


def _question(deck: Deck, venue: Venue, owned: Collection) -> Question:
    return Question(deck, venue, owned, asking.locks(deck, owned.catalogue))


def _is_short(question: Question) -> bool:
    return empty_slots(question.deck, question.owned.catalogue) > 0


def _offer(question: Question) -> None:
    deck, catalogue = question.deck, question.owned.catalogue
    venue, changes = asking.for_the_campaign(deck, question.venue)

    def start() -> None:
        link.write(changes)
        asking.hold_role(venue)
        st.session_state[_TASK] = _Task(question._replace(venue=venue))
        slow.go_on(_JOB)

    if slots := empty_slots(deck, catalogue):
        label, does = "Fill the rest", f"Add the best {formats.count(slots, 'level 0 card')}"
    else:
        label, does = "Tune", "Make any swaps of level 0 cards that gain"
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        inputs.button(label, "fill", start, type="primary", icon=":material/auto_fix_high:")
        words = for_html(f"{does}, as {venue.part.label} in {venues.place_of(venue)}.")
        st.html(f'<p class="deck-note">{words} {_CHANGE_VENUE}</p>', width="stretch")
    if not slots:
        asking.lock_picker(deck, catalogue)


def _steps(question: Question) -> Iterator[Result]:
    deck, venue, owned, locks = question
    if _is_short(question):
        return fillings(deck, venue, owned)
    account = ledger.current()
    assert account
    return tunings(replace(account, deck=deck), venue, owned, locks)


def _job(question: Question) -> slow.Job[Result]:
    doing = "Filling the deck…" if _is_short(question) else "Tuning the deck…"
    # The XP settles what is free, and is in the link and not in the deck.
    asked = (question, ledger.current())
    return slow.ask(_JOB, asked, partial(_steps, question), doing, kernels.BOTH)


def _under_way(task: _Task) -> None:
    question, job = task.question, _job(task.question)

    def take_if_done() -> None:
        if job.result and job.result.progress >= 1:
            _take(task)
            link.rerun()

    take_if_done()
    job.listen(take_if_done)
    with st.container(horizontal=True, vertical_alignment="center"):
        if job.result and job.is_settled and job.result.deck.cards != question.deck.cards:
            inputs.button("Use this deck", "fill-take", partial(_take, task), type="primary")
        inputs.button("Cancel", "fill-cancel", _forget)
    job.show(lambda result: st.html(reasons.so_far(result)), height=60)


def _take(task: _Task) -> None:
    result: Result | None = slow.latest(_JOB)
    if result and MAIN.in_link():
        if result.deck != task.question.deck:
            MAIN.change_to(result.deck, reasons.in_brief(result))
        task.result, task.after = result, MAIN.in_link()


def _made(before: Deck, result: Result, deck: Deck) -> None:
    def undo() -> None:
        MAIN.change_to(before)
        _forget()

    st.html(reasons.in_full(result))
    if result.progress < 1:
        display.note("It was stopped early, so a better deck may be there to find.")
    with st.container(horizontal=True):
        if deck.cards != before.cards:
            inputs.button("Undo", "fill-undo", undo, icon=":material/undo:")
        inputs.button("Close", "fill-close", _forget)
    downloads.show(deck, "filled")


def _forget() -> None:
    st.session_state.pop(_TASK, None)

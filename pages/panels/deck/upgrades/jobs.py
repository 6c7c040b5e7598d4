"""Which of the planner's jobs the player has asked for. The link says, so it can be shared."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any

import streamlit as st

from engine.errors import one_of
from pages.shared import link

from .. import slow
from .parameters import JOB

KINDS = {"swaps": "Rank upgrades", "plan": "Plan the campaign", "missed": "Weakest cards"}
_JOBS = "planner.jobs"


@dataclass
class Jobs:
    question: int | None = None  # its hash; None until the page has read it
    arrival: link.Arrival | None = None  # in which that was asked
    shown: str = ""


def current() -> Jobs:
    jobs: Jobs = st.session_state.setdefault(_JOBS, Jobs())
    return jobs


def about(question: Hashable, answered: Sequence[str]) -> Jobs:
    """An edit to the question drops its results and ends its work, unless it is a purchase. A job
    that has `answered` this question already needs no work, and is shown unasked."""
    jobs, asked = current(), link.read(JOB, lambda text: one_of(text, "It", KINDS), "")
    is_edited = jobs.arrival is link.arrival() and jobs.question not in (None, hash(question))
    if asked and is_edited and asked not in answered:
        asked = ""
        link.write({JOB: None})
    jobs.question, jobs.arrival = hash(question), link.arrival()
    jobs.shown = asked or next(iter(answered), "")
    return jobs


def carry_on() -> None:
    """The question is about to change, and the job that is shown is to answer the new one."""
    current().question = None
    link.write({JOB: current().shown or None})


def start(kind: str) -> None:
    current().question = None  # A box may have been edited in the same input.
    link.write({JOB: kind})
    slow.go_on(kind)


def latest(kind: str) -> Any:
    """For a callback. None once an earlier tap has changed the deck."""
    return slow.latest(kind) if current().shown == kind and current().question is not None else None

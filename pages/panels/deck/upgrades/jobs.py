"""Which of the planner's jobs the player has asked for."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any

import streamlit as st

from pages.shared import tab

from .. import slow

_JOBS = "planner.jobs"


@dataclass
class Jobs:
    question: int | None = None  # its hash; None until the page has read it
    shown: str = ""


def current() -> Jobs:
    jobs: Jobs = st.session_state.setdefault(_JOBS, Jobs())
    return jobs


def about(question: Hashable, answered: Sequence[str]) -> Jobs:
    """Any change to the question drops its results and ends its work. A job starts by itself
    only after a purchase, or in a new session whose tab was showing it before it reconnected. One
    that has `answered` this question already needs no work, and is shown, as after Back or a
    reload."""
    if _JOBS not in st.session_state and (shown := tab.kept(_JOBS)):
        start(shown)
    jobs = current()
    if jobs.question not in (None, hash(question)) and jobs.shown not in answered:
        jobs.shown = ""
    jobs.question, jobs.shown = hash(question), jobs.shown or next(iter(answered), "")
    tab.keep(_JOBS, jobs.shown)
    return jobs


def carry_on() -> None:
    """The question is about to change, and the job that is shown is to answer the new one."""
    current().question = None


def start(kind: str) -> None:
    current().shown = kind
    slow.go_on(kind)


def latest(kind: str) -> Any:
    """For a callback. None once an earlier tap has changed the deck."""
    return slow.latest(kind) if current().shown == kind and current().question is not None else None

"""Which of the planner's jobs the player has asked for."""

from collections.abc import Hashable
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


def about(question: Hashable) -> Jobs:
    """Any change to the question drops its results and ends its work. A job starts by itself
    only after a purchase, or in a new session whose tab was showing it before it reconnected."""
    if _JOBS not in st.session_state and (shown := tab.kept(_JOBS)):
        start(shown)
    if current().question not in (None, hash(question)):
        forget()
    current().question = hash(question)
    tab.keep(_JOBS, current().shown)
    return current()


def forget() -> None:
    st.session_state[_JOBS] = Jobs()
    tab.keep(_JOBS, "")


def carry_on() -> None:
    """The question is about to change, and the job that is shown is to answer the new one."""
    current().question = None


def start(kind: str) -> None:
    current().shown = kind
    slow.go_on(kind)


def latest(kind: str) -> Any:
    """For a callback. None once an earlier tap has changed the deck."""
    return slow.latest(kind) if current().shown == kind and current().question is not None else None

"""Which of the planner's jobs the player has asked for."""

from collections.abc import Hashable, MutableMapping
from dataclasses import dataclass
from typing import Any

import streamlit as st
from cachetools import LRUCache

from pages.shared import tab

from .. import slow

_JOBS, _ANSWERED = "planner.jobs", "planner.answered"
_MOST_ANSWERED = 8
_Answered = MutableMapping[int | None, str]


@dataclass
class Jobs:
    question: int | None = None  # its hash; None until the page has read it
    shown: str = ""


def current() -> Jobs:
    jobs: Jobs = st.session_state.setdefault(_JOBS, Jobs())
    return jobs


def about(question: Hashable) -> Jobs:
    """Any change to the question drops its results and ends its work. A job starts by itself
    only after a purchase, in a new session whose tab was showing it before it reconnected, or on a
    return to a question that it has answered, as by Back or Undo."""
    if _JOBS not in st.session_state and (shown := tab.kept(_JOBS)):
        start(shown)
    if current().question not in (None, hash(question)):
        _note_answer()
        st.session_state[_JOBS] = Jobs(shown=_answered().get(hash(question), ""))
    current().question = hash(question)
    tab.keep(_JOBS, current().shown)
    return current()


def _answered() -> _Answered:
    """The job that was finished for each recent question. The engine keeps the answers."""
    answered: _Answered = st.session_state.setdefault(_ANSWERED, LRUCache(_MOST_ANSWERED))
    return answered


def _note_answer() -> None:
    if getattr(latest(current().shown), "finished", False):
        _answered()[current().question] = current().shown


def carry_on() -> None:
    """The question is about to change, and the job that is shown is to answer the new one."""
    _note_answer()
    current().question = None


def start(kind: str) -> None:
    current().shown = kind
    slow.go_on(kind)


def latest(kind: str) -> Any:
    """For a callback. None once an earlier tap has changed the deck."""
    return slow.latest(kind) if current().shown == kind and current().question is not None else None

"""A page's calculations take turns with other visitors', and end when nobody wants them."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import streamlit as st

from engine import limits
from engine.cores import usable_cores

from .turns import Run, Server

BUSY = "Other visitors are asking slow questions too, so yours is taking turns with theirs."
_UNNOTICED_SECONDS = 0.7
_TOAST_SECONDS = 6

_server = Server(usable_cores())
_run: ContextVar[Run | None] = ContextVar("run", default=None)


@contextmanager
def supervised() -> Iterator[None]:
    """The shell wraps every page in this. A fragment, which runs without the shell, needs it."""
    told_until = 0.0

    def tell(waited: float) -> None:
        nonlocal told_until
        if waited > _UNNOTICED_SECONDS and time.monotonic() > told_until:
            told_until = time.monotonic() + _TOAST_SECONDS
            st.toast(BUSY, icon=":material/hourglass:", duration=_TOAST_SECONDS)

    # Any use of session state lets Streamlit end a run that is outdated, or whose tab has closed.
    run = _run.get() or Run(_server, lambda: "work" in st.session_state, tell)
    token = _run.set(run)
    try:
        with limits.supervised(run):
            run.working()
            yield
    finally:
        _run.reset(token)
        if _run.get() is None:
            run.rest()


def hurry_while(is_awaited: Callable[[], bool]) -> None:
    """Put this run ahead of those that only refine a figure which their visitor already has."""
    if run := _run.get():
        run.is_awaited = is_awaited


@contextmanager
def slow(doing: str) -> Iterator[None]:
    """Wrap a call that can take over about 200 ms: a spinner says what it is `doing`."""
    with st.spinner(doing), supervised():
        yield

"""What an input does runs whole, and what goes wrong in it is shown beside that input."""

import logging
from collections.abc import Callable
from threading import RLock

import streamlit as st

from engine import InputError

from . import link, streamlit_compat
from .text import for_markdown

OUR_FAULT = (
    "Something went wrong on our side. What you entered is still in this page's link: "
    "go back a step, or change an input."
)
_LOCK = "callbacks.lock"
_PROBLEM = "callbacks.problem"


def whole(action: Callable[[], object]) -> Callable[[], None]:
    """`action`, run to its end with no other beside it."""
    # Each input starts a new thread, even while the last one's callback is still running.
    one_at_a_time = st.session_state.setdefault(_LOCK, RLock())

    def call() -> None:
        with streamlit_compat.uninterrupted(), one_at_a_time, link.staying():
            action()

    return call


def guarded(key: str, action: Callable[..., object], *arguments: object) -> Callable[[], None]:
    """`action` as the callback of the input called `key`, which is from `link.key`."""

    def call() -> None:
        # A run that Back cut short can leave callbacks behind, which the next page then calls.
        if not key.startswith(link.key("")):
            return
        try:
            action(*arguments)
        except InputError as error:
            st.session_state[_PROBLEM] = key, str(error)
        except Exception:
            logging.getLogger(__name__).exception("An input's callback failed")
            st.session_state[_PROBLEM] = key, OUR_FAULT

    return whole(call)


def show_problem(key: str) -> None:
    owner, message = st.session_state.get(_PROBLEM, (None, ""))
    if owner == key:
        del st.session_state[_PROBLEM]
        st.error(for_markdown(message), icon=":material/error:")

"""Slow work keeps one result under each name. A few names in rotation keep a few results, so that
Undo, Back or a role that was tried before draws the page once, with its figures in place."""

from collections.abc import Hashable

import streamlit as st

_MOST = 4


def name(kind: str, question: Hashable) -> str:
    """The name that `question` last had, or else the one that has gone longest unused."""
    names: dict[Hashable, str] = st.session_state.setdefault(f"recent.{kind}", {})
    found = names.pop(question, None)
    if found is None:
        found = f"{kind}-{len(names)}" if len(names) < _MOST else names.pop(next(iter(names)))
    names[question] = found
    return found


def last(kind: str) -> str:
    """The name that was last given out, or an empty one."""
    names: dict[Hashable, str] = st.session_state.get(f"recent.{kind}", {})
    return next(reversed(names.values()), "")

"""The page's link, which is its whole saved state: parameter names mapped to text.

Inputs `read` their value from here and `write` it back from their callback. Streamlit's own
binding is not used: it puts labels in the link, turns junk into the default without a word,
and forgets the inputs in a closed view.
"""

import re
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from typing import NoReturn, TypeVar
from urllib.parse import urlencode

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from engine import InputError
from engine.errors import whole_number

from . import streamlit_compat, tab
from .text import for_html, for_markdown

T = TypeVar("T")

LONGEST_VALUE = 16_000
_VISIT = "link.visit"
_FROM_MENU = "menu"  # browser/shell.js adds it to the address, and `following` takes it off.
_BY_UNDO = "undo"  # A notice's Undo adds it in the same way.


@dataclass(frozen=True, eq=False)
class Arrival:
    """One coming to a page: by its address, the menu, Back, a link of ours or a notice's Undo."""

    values: Mapping[str, str] = field(default_factory=dict)
    is_from_menu: bool = False
    is_undo: bool = False


@dataclass
class _Visit:
    """One stay on a page, with the links of the others, so that leaving a page loses nothing.

    A run that Back has overtaken goes on for a moment, and so keeps the visit that it began in.
    """

    notice_place: DeltaGenerator
    errors: DeltaGenerator
    route: str | None = None
    values: dict[str, str] = field(default_factory=dict)
    links: dict[str | None, dict[str, str]] = field(default_factory=dict)
    # Names that came from the address and have not yet been read without fault.
    unchecked: set[str] = field(default_factory=set)
    refused: set[str] = field(default_factory=set)
    # The latest addresses. On a slow line a tap can overtake a change, and so bring an old one.
    shown: deque[int] = field(default_factory=lambda: deque(maxlen=50))
    # The link before the latest input, and what else that input changed.
    before: dict[str, str] = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)
    is_drawn: bool = False
    is_from_menu: bool = False
    has_no_callbacks: bool = True
    arrival: Arrival = field(default_factory=Arrival)


# A run reads its link hundreds of times, and each use of session state is slow.
_of_this_run: ContextVar[_Visit | None] = ContextVar("visit", default=None)


def _visit() -> _Visit:
    visit: _Visit = _of_this_run.get() or st.session_state[_VISIT]
    return visit


@contextmanager
def staying() -> Iterator[None]:
    """Whatever is read or written in this block is of the page that the visitor is on now."""
    token = _of_this_run.set(_visit())
    try:
        yield
    finally:
        _of_this_run.reset(token)


@contextmanager
def following(route: str) -> Iterator[None]:
    """Wrap one run of a page: take up the address if it is news, and keep it current."""
    place = st.container(key="notices")
    places = place.empty(), place.container()
    visit: _Visit = st.session_state.setdefault(_VISIT, _Visit(*places))
    for other, values in tab.note().links().items():
        visit.links.setdefault(other, values)
    address = st.query_params.to_dict()
    is_unseen = _fingerprint(address) not in visit.shown
    if is_unseen:
        visit.shown.append(_fingerprint(address))
    if is_history := streamlit_compat.is_history_navigation():
        visit.has_no_callbacks = False
    if is_unseen or is_history or route != visit.route:
        visit = st.session_state[_VISIT] = _arrive(visit, route, address)
    visit.notice_place, visit.errors = places
    visit.refused = set()
    _show_notices(visit)
    # At once, since a slow figure may keep the run going for seconds. After Back, the last run's
    # address may still have been on its way to the tab, so it is sent even if it seems the same.
    _publish(visit, always=is_history)
    tab.answer()
    try:
        with staying():
            yield
    finally:
        visit.is_drawn = True
    _publish(visit)
    visit.has_no_callbacks = False


def _arrive(visit: _Visit, route: str, address: dict[str, str]) -> _Visit:
    is_from_menu = address.pop(_FROM_MENU, None) is not None
    is_undo = address.pop(_BY_UNDO, None) is not None
    values = visit.links.get(route, address) if is_from_menu else address
    visit.links[route] = values
    return replace(
        visit,
        route=route,
        values=values,
        unchecked=set(values),
        before=dict(values),
        notices=[],
        is_from_menu=is_from_menu,
        arrival=Arrival(dict(values), is_from_menu, is_undo),
    )


def _publish(visit: _Visit, always: bool = False) -> None:
    if always or st.query_params.to_dict() != visit.values:
        visit.shown.append(_fingerprint(visit.values))
        st.query_params.from_dict(visit.values)


def _fingerprint(address: Mapping[str, str]) -> int:
    return hash(frozenset(address.items()))


def _show_notices(visit: _Visit) -> None:
    if visit.notices:
        undo = for_html(to(visit.route or "home", {**visit.before, _BY_UNDO: "1"}))
        visit.notice_place.html(
            f'<div class="notice" role="status"><span>{for_html(" ".join(visit.notices))}</span>'
            f'<button class="plain-button" data-go="{undo}">Undo</button></div>'
        )


def read(name: str, parse: Callable[[str], T], default: T) -> T:
    """The parameter as `parse` reads it, or `default` when it is absent or cannot be used.

    If `parse` raises `InputError` for a value that the visitor arrived with, the page says so
    until their next edit. A value that another input has since ruled out is dropped, with a notice.
    """
    visit = _visit()
    if name not in visit.values:
        return default
    try:
        if len(visit.values[name]) > LONGEST_VALUE:
            raise InputError(f"It is longer than the limit of {LONGEST_VALUE:,} characters.")
        value = parse(visit.values[name])
    except InputError as error:
        if name not in visit.unchecked:
            del visit.values[name]
            visit.notices.append(f"{error} It is back at its usual value.")
            _show_notices(visit)
        elif name not in visit.refused:
            visit.refused.add(name)
            message = (
                f"This link's '{name}' cannot be used. {error} "
                "The page below uses its usual value instead."
            )
            visit.errors.error(for_markdown(message), icon=":material/link_off:")
        return default
    visit.unchecked.discard(name)
    return value


def write(changes: Mapping[str, str | None], notice: str = "") -> None:
    """Set parameters, or remove those given as None. Call it from an input's callback.

    Where the input changes more than itself, `notice` says what. It stands above the page with
    Undo, until the next input.
    """
    visit = _visit()
    if visit.is_drawn:
        visit.before, visit.notices, visit.is_drawn = dict(visit.values), [], False
    for name, text in {**dict.fromkeys(visit.refused), **changes}.items():
        visit.unchecked.discard(name)
        if text is None:
            visit.values.pop(name, None)
        else:
            visit.values[name] = text
    visit.refused, visit.is_from_menu = set(), False
    if notice:
        visit.notices.append(notice)
    if streamlit_compat.is_drawing():  # A page that follows a save writes as it starts.
        _show_notices(visit)
        _publish(visit)


def has_no_callbacks() -> bool:
    """Whether a new session is still drawing its first page. After a reconnection the browser has
    widgets that the session has not met, and a change to one of them calls nothing."""
    return _visit().has_no_callbacks


def rerun() -> NoReturn:
    """Draw the page again, after a change to the link that was made while drawing it."""
    _publish(_visit())
    st.rerun()


def opened_from_menu() -> bool:
    """Whether the menu opened this page, as it was last left, and nothing is written since."""
    return _visit().is_from_menu


def arrival() -> Arrival:
    """The latest. What differs from its `values` is the visitor's own doing since."""
    return _visit().arrival


def last_of(route: str) -> dict[str, str]:
    """The parameters with which this visitor left another page."""
    return dict(_visit().links.get(route, {}))


def to(route: str, values: Mapping[str, str] | None = None) -> str:
    """A page's address, for `<a data-go href=…>`, which opens it without a reload."""
    query = urlencode(values or {}, safe=",:")
    return f"./{'' if route == 'home' else route}{'?' * bool(query)}{query}"


def current() -> dict[str, str]:
    """A copy of the page's parameters, unread."""
    return dict(_visit().values)


def key(name: str) -> str:
    """The widget key for a parameter. Keys must differ between pages."""
    return f"{_visit().route}-{name}"


def whole(what: str, low: int, high: int) -> Callable[[str], int]:
    """A `parse` for whole numbers. `what` starts the error's sentence."""

    def parse(text: str) -> int:
        figure = text.strip().replace("−", "-")
        is_whole = re.fullmatch(r"[+-]?[0-9]{1,30}", figure)
        if not is_whole and re.fullmatch(r"[+-]?[0-9]{1,9}\.[0-9]{1,9}", figure):
            return whole_number(float(figure), what, low, high)
        return whole_number(int(figure) if is_whole else text, what, low, high)

    return parse

"""Inputs whose values live in the link. `name` is the link parameter, and is promised for ever.

Each takes `resets`, the parameters that a change makes meaningless, and `notice`, which says so
when any was set. Any other keyword goes to its Streamlit widget.

Give sliders fixed ends and let the engine refuse a bad combination: a value that
falls outside a shrunken range goes back to its default.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

import streamlit as st

from engine.errors import one_of

from . import callbacks, echoes, link, tab
from .text import for_markdown

T = TypeVar("T")

_MOST_CHIPS = 8
_ROW: dict[str, Any] = {"required": True, "width": "stretch", "wrap": True}
_folded: ContextVar[bool] = ContextVar("folded", default=False)


@dataclass(frozen=True)
class Parameter(Generic[T]):
    """How one value is read from the link and written to it."""

    name: str
    default: T
    parse: Callable[[str], T]
    write: Callable[[T], str] = str


def control(
    widget: Callable[..., Any], name: str, value: T, save: Callable[[T], object], /, **options: Any
) -> None:
    """Draw any widget, showing `value`, and give `save` each value that the visitor chooses.

    `options` must hold the keyword that starts the widget at `value`. An `InputError` from `save`
    is shown under the widget.
    """
    key = link.key(name)
    is_new = key not in st.session_state
    # A widget that is new to the session may be old to the browser, as after a restart.
    may_hold_news = is_new and link.has_no_callbacks() and tab.note().may_have_edited(key)
    # Only when it differs: setting it on every run would snatch back a slider in mid-drag.
    if not may_hold_news and (is_new or st.session_state[key] != value or echoes.was_crossed(key)):
        echoes.replace(key, value)
    widget(key=key, on_change=echoes.on_change(key, save), **options)
    if may_hold_news and st.session_state.get(key, value) != value:
        callbacks.guarded(key, save, st.session_state[key])()
        link.rerun()
    callbacks.show_problem(key)


def button(
    label: str, name: str, action: Callable[[], object], repeats: bool = False, **options: Any
) -> None:
    """A double tap acts once, unless the button `repeats`. Then `action` must start from the link
    as it is, not from values that it closed over. Its `InputError` is shown under the button."""
    key = link.key(f"{name}--repeats" if repeats else name)
    on_click = callbacks.guarded(key, action)
    has_no_callback = key not in st.session_state and link.has_no_callbacks()
    if st.button(label, key=key, on_click=on_click, **options) and has_no_callback:
        on_click()
        link.rerun()
    callbacks.show_problem(key)


def _saver(parameter: Parameter[T], resets: Iterable[str], notice: str) -> Callable[[T], None]:
    def save(chosen: T) -> None:
        text = None if chosen is None else parameter.write(chosen)
        cleared = link.current().keys() & set(resets)
        link.write({**dict.fromkeys(cleared), parameter.name: text}, notice if cleared else "")

    return save


def bound(
    widget: Callable[..., object],
    parameter: Parameter[T],
    start: Callable[[T], Mapping[str, object]] = lambda value: {"value": value},
    resets: Iterable[str] = (),
    notice: str = "",
    **options: Any,
) -> T:
    """Draw any widget for a parameter. `start` gives the keyword that sets its first value."""
    value = link.read(parameter.name, parameter.parse, parameter.default)
    if not _folded.get():
        save = _saver(parameter, resets, notice)
        control(widget, parameter.name, value, save, **start(value), **options)
    return value


def slider(label: str, name: str, low: int, high: int, default: int, **options: Any) -> int:
    parameter = Parameter(name, default, link.whole(label, low, high))
    return bound(partial(st.slider, label, low, high), parameter, **options)


def number(label: str, name: str, low: int, high: int, default: int, **options: Any) -> int:
    """A whole number, typed or stepped with − and +."""
    parameter = Parameter(name, default, link.whole(label, low, high))
    return bound(partial(st.number_input, label, low, high), parameter, **options)


def chips(
    label: str,
    name: str,
    low: int,
    high: int,
    default: int,
    resets: Iterable[str] = (),
    notice: str = "",
    **options: Any,
) -> int:
    """A small number, as a row of chips."""
    parameter = Parameter(name, default, link.whole(label, low, high))
    value = link.read(name, parameter.parse, default)
    if not _folded.get():
        chips_control(label, name, low, high, value, _saver(parameter, resets, notice), **options)
    return value


def chips_control(
    label: str,
    name: str,
    low: int,
    high: int,
    value: int,
    save: Callable[[int], object],
    **options: Any,
) -> None:
    """Chips from `low`. Where `high` is too far off, the last chip opens a box that goes on."""
    top = min(high, low + _MOST_CHIPS - 1)
    row = partial(
        st.segmented_control,
        label,
        range(low, top + 1),
        format_func=lambda chip: f"{chip}+" if chip == top < high else str(chip).replace("-", "−"),
    )
    shown = min(value, top)
    control(row, name, shown, save, default=shown, **{**_ROW, **options})
    if top < high and value >= top:
        box = partial(st.number_input, f"{label}, exactly", low, high, value)
        control(box, f"{name}-exactly", value, save, label_visibility="collapsed")


def _choice(label: str, name: str, choices: Mapping[str, str], default: str) -> Parameter[str]:
    return Parameter(name, default, lambda text: one_of(text, label, choices))


def select(label: str, name: str, choices: Mapping[str, str], default: str, **options: Any) -> str:
    """One of many, in a list. `choices` maps the id that the link holds to its label."""
    return bound(
        partial(st.selectbox, label, list(choices), format_func=choices.__getitem__),
        _choice(label, name, choices, default),
        lambda value: {"index": list(choices).index(value)},
        **options,
    )


def pills(label: str, name: str, choices: Mapping[str, str], default: str, **options: Any) -> str:
    """One of a few, all in view."""
    labels = {choice: for_markdown(words) for choice, words in choices.items()}
    return bound(
        partial(st.pills, label, list(labels), format_func=labels.__getitem__, required=True),
        _choice(label, name, choices, default),
        lambda value: {"default": value},
        **{"wrap": True, **options},
    )


def segments(
    label: str, name: str, choices: Mapping[str, str], default: str, **options: Any
) -> str:
    """One of a few short words, in a joined row that fills the width."""
    return bound(
        _segmented(label, choices),
        _choice(label, name, choices, default),
        lambda value: {"default": value},
        **options,
    )


def _segmented(label: str, choices: Mapping[str, str]) -> Callable[..., Any]:
    labels = {choice: for_markdown(words) for choice, words in choices.items()}
    return partial(
        st.segmented_control, label, list(labels), format_func=labels.__getitem__, **_ROW
    )


def several(
    label: str, name: str, choices: Mapping[str, str], default: Sequence[str] = (), **options: Any
) -> list[str]:
    """Any number of choices, whose ids hold no comma."""

    def parse(text: str) -> list[str]:
        return [one_of(each, label, choices) for each in dict.fromkeys(text.split(",")) if each]

    return bound(
        partial(st.multiselect, label, list(choices), format_func=choices.__getitem__),
        Parameter(name, list(default), parse, ",".join),
        lambda value: {"default": value},
        **options,
    )


def toggle(label: str, name: str, default: bool = False, **options: Any) -> bool:
    parameter = Parameter(
        name, default, lambda text: one_of(text, label, ("0", "1")) == "1", lambda on: f"{on:d}"
    )
    return bound(partial(st.toggle, label), parameter, **options)


def text(label: str, name: str, default: str = "", lines: int = 1, **options: Any) -> str:
    """Free text, returned as typed so that an error in it loses nothing."""
    widget = st.text_input if lines == 1 else partial(st.text_area, height=40 + 26 * lines)
    return bound(partial(widget, label), Parameter(name, default, str), **options)


def draft(label: str, name: str, **options: Any) -> None:
    """A box of text that waits for `submit`, and so is in no link. It keeps its text while it is
    out of sight, and through a reconnection."""
    st.text_area(label, key=link.key(name), persist_state="session", **options)


def submit(label: str, name: str, box: str, read: Callable[[str], T], **options: Any) -> T | None:
    """The button under the `draft` called `box`. After a tap, it returns what `read` makes of the
    text, or raises what that raises.

    `read` may be slow, so it is no callback, and any input can cut it short. The next run starts it
    again, unless the visitor has since changed the text, closed the box or gone elsewhere.
    """
    state = f"{link.key(name)}.asked"

    def asked() -> tuple[str, link.Arrival]:
        return st.session_state[link.key(box)], link.arrival()

    if link.key(name) not in st.session_state:
        st.session_state.pop(state, None)
    button(label, name, lambda: st.session_state.update({state: asked()}), **options)
    if st.session_state.get(state) != asked():
        st.session_state.pop(state, None)
        return None
    try:
        result = read(asked()[0])
    except Exception:  # What Streamlit raises to end a run is not one.
        st.session_state.pop(state, None)
        raise
    st.session_state.pop(state, None)
    return result


def view(choices: Mapping[str, str], name: str = "view", label: str = "View") -> str:
    """The row of views. The page draws only the one whose id is returned, which is the first if
    the link names none of them."""
    first = next(iter(choices))
    parameter = Parameter(name, first, lambda text: text if text in choices else first)
    chosen = link.read(name, parameter.parse, first)
    row, save = _segmented(label, choices), _saver(parameter, (), "")
    control(row, name, chosen, save, default=chosen, label_visibility="collapsed")
    return chosen


@contextmanager
def fold(label: str, name: str, expanded: bool = False, **options: Any) -> Iterator[bool]:
    """A fold that says whether it is open. Closed, the inputs in it draw nothing, but still
    return their values from the link. Draw anything else in it only when it is open."""
    if _folded.get():
        yield False
        return
    box = st.expander(label, expanded, key=link.key(f"fold-{name}"), on_change="rerun", **options)
    token = _folded.set(not box.open)
    try:
        with box:
            yield bool(box.open)
    finally:
        _folded.reset(token)


@contextmanager
def undrawn() -> Iterator[None]:
    """As in a closed fold, inputs and folds here draw nothing, but still return their values."""
    token = _folded.set(True)
    try:
        yield
    finally:
        _folded.reset(token)

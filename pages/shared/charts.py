"""Charts in one look. A chart travels as JSON in an empty box, which browser/chart.js fills.

Labels, names and hover text are HTML, of which only `<b>`, `<br>` and cards' names are drawn. Pass
anything that a visitor wrote through `text.for_html`.
"""

import json
from collections.abc import Iterable, Sequence
from statistics import quantiles
from typing import Literal, TypedDict, Unpack

import streamlit as st

from .formats import Number
from .text import for_html

Place = float | str
"""Along an axis. Names stand in the order in which they come, from the left or the top."""
Cell = tuple[int, int]
"""A column and a row, from 0."""

# Each is readable on both themes and with the common kinds of colour blindness.
TEAL, BRASS, RUST, BLUE, PINK, VIOLET = SERIES = (
    "#2f9486", "#ad8426", "#cc5f48", "#4685cf", "#c0659b", "#8579d6",
)  # fmt: skip
GOOD, BAD, NEUTRAL = TEAL, RUST, "#868c83"
FAINT = "rgba(47, 148, 134, 0.38)"
"""Bars that are not the answer."""
BAD_TO_GOOD = ("#e8927c", "#f1e8d0", "#5fbfb0")
"""Fills that are light enough for dark words on top, as a cell's and a stacked bar's must be."""
_MOST_MARKERS = 45


class Look(TypedDict, total=False):
    name: str
    """For the legend, which is drawn if several traces have one."""
    colour: str | list[str]
    text: Sequence[str] | Sequence[Sequence[str]]
    """At the end of each bar, or inside each stacked bar or cell."""
    hatching: int
    """Of bars: 0 is solid, and 1 to 5 are patterns."""
    mode: Literal["lines", "markers", "lines+markers"]
    size: int | list[int]
    """Of a line's markers or a cell's text, in pixels."""
    width: int
    is_filled: bool
    """Whether the area under a line is."""
    scale: Sequence[str]
    """Cells' colours, evenly spaced over their `span`."""
    span: tuple[float, float]
    boxed: Sequence[Cell]
    ringed: Sequence[Cell]


class Trace(Look, total=False):
    type: Literal["bars", "line", "cells"]
    x: list[Place]
    y: list[Place]
    z: list[list[float | None]]
    hover: Sequence[str] | Sequence[Sequence[str]]
    is_sideways: bool
    series: int
    quartiles: list[float]


class Axis(TypedDict, total=False):
    """Left to itself, an axis takes in its values, and zero under bars, with the ticks that fit."""

    tickformat: str
    """'.0%' writes percentages, with more places only where the ticks need them."""
    dtick: int
    """The least step between ticks."""
    range: tuple[float, float]
    from_zero: bool
    names: Sequence[str]
    """To write in place of 0, 1, 2 and so on."""
    is_hidden: bool
    is_on_top: bool


class Mark(TypedDict, total=False):
    """A grey line from bottom to top at `x`, with any `text` beside it under the height `y`."""

    x: float
    is_dotted: bool
    text: str
    y: float


PERCENT_AXIS: Axis = {"tickformat": ".0%"}
FULL_CHANCE_AXIS: Axis = {"tickformat": ".0%", "range": (0, 1)}


def _points(x: Iterable[Place], y: Iterable[Number], hover: Iterable[str]) -> Trace:
    return {"x": list(x), "y": [float(value) for value in y], "hover": list(hover)}


def bars(
    x: Iterable[Place], y: Iterable[Number], hover: Iterable[str], **look: Unpack[Look]
) -> Trace:
    return {"type": "bars", "colour": TEAL, **_points(x, y, hover), **look}


def sideways(upright: Trace) -> Trace:
    """The same bars running across, so that their names can be read on a phone."""
    return {**upright, "x": upright["y"], "y": upright["x"], "is_sideways": True}


def line(
    x: Iterable[Place],
    y: Iterable[Number],
    hover: Iterable[str],
    series: int = 0,
    **look: Unpack[Look],
) -> Trace:
    """A line whose colour, dash and marker all follow its number in the `series`."""
    points, style = _points(x, y, hover), series % len(SERIES)
    return {
        "type": "line",
        "series": style,
        "colour": SERIES[style],
        "mode": "lines+markers" if len(points["x"]) <= _MOST_MARKERS else "lines",
        **points,
        **look,
    }


def box(name: str, values: Sequence[float], hover: Iterable[str], colour: str) -> Trace:
    """A dot for each of two or more values, over a box that holds the middle half."""
    dots = line([name] * len(values), values, hover, mode="markers", size=4, colour=colour)
    return {**dots, "quartiles": quantiles(values, method="inclusive")}


def heat_map(
    x: Iterable[Place],
    y: Iterable[Place],
    values: Iterable[Iterable[Number | None]],
    labels: Sequence[Sequence[str]],
    hover: Sequence[Sequence[str]],
    **look: Unpack[Look],
) -> Trace:
    """Rows of labelled cells, coloured from 0 (bad) to 1 (good) unless `look` says otherwise."""
    cells: Trace = {
        "type": "cells",
        "x": list(map(str, x)),
        "y": list(map(str, y)),
        "z": [[None if value is None else float(value) for value in row] for row in values],
        "text": labels,
        "hover": hover,
        "scale": BAD_TO_GOOD,
        "span": (0, 1),
    }
    return {**cells, **look}


def show(
    traces: Sequence[Trace],
    *,
    alt: str,
    x_title: str = "",
    y_title: str = "",
    x_axis: Axis | None = None,
    y_axis: Axis | None = None,
    height: int = 320,
    left: int = 0,
    mark: Mark | None = None,
    is_stacked: bool = False,
) -> None:
    """`alt` says what the chart shows. `left` is the least room for the y axis, in pixels, which
    keeps the plot still while its figures change."""
    chart = {
        "data": traces,
        "x": {"title": x_title, **(x_axis or {})},
        "y": {"title": y_title, **(y_axis or {})},
        "left": left,
        "mark": mark,
        "is_stacked": is_stacked,
    }
    written = json.dumps(chart, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    # Streamlit's cleaning drops an attribute that holds "-->" or "</", however it is escaped.
    for sign in "<>&'":
        written = written.replace(sign, f"\\u{ord(sign):04x}")
    label = for_html(alt.replace("<", "‹").replace(">", "›"))
    st.html(
        f'<div class="chart" role="figure" tabindex="0" aria-label="{label}" '
        f"style=\"height: {height}px\" data-chart='{written}'></div>"
    )

"""The chance of exactly, at least or at most each total, for one roll or several."""

import re
from collections.abc import Sequence
from fractions import Fraction
from operator import eq, ge

from engine.dice import Roll, curves, table_text
from engine.errors import listed
from pages.shared import charts, display, formats
from pages.shared.text import for_html

from . import wording

VIEWS = {"exactly": "Exactly", "at_least": "At least", "at_most": "At most"}

_CURVES = {"exactly": curves.exactly, "at_least": curves.at_least, "at_most": curves.at_most}
_CHANCES: charts.Axis = {**charts.PERCENT_AXIS, "from_zero": True}
_MOST_BARS = 45
_LONGEST_COUNT = 10**30  # The Table view shows a longer one whole.
_LONGEST_PLAIN_COUNT = 10**81  # The most that the sliders reach is 100⁴⁰.
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def show(view: str, rolls: Sequence[Roll], target: int) -> None:
    odds, names = [roll.odds for roll in rolls], wording.names(rolls)
    totals = curves.visible_totals(odds, target)
    drawn = [_CURVES[view](each, totals) for each in odds]
    if len(rolls) == 1:
        traces = [_alone(view, drawn[0], target)]
    else:
        as_bars = all(roll.is_test for roll in rolls)
        traces = [
            _among_others(view, curve, name, series, as_bars)
            for series, (name, curve) in enumerate(zip(names, drawn, strict=True))
        ]
    is_marked = target in totals and not all(roll.is_test for roll in rolls)
    remarks = ["dotted: the target"] * is_marked
    remarks += ["not all are drawn"] * any(curve.thinned for curve in drawn)
    charts.show(
        traces,
        alt=(
            f"The chance of {VIEWS[view].lower()} each total from "
            f"{wording.span(totals[0], totals[-1])}, for {listed(names, 'and')}. "
            "The Table view lists every figure."
        ),
        x_title=_axis_title(rolls) + (f" ({'; '.join(remarks)})" if remarks else ""),
        y_title=f"Chance of {VIEWS[view].lower()} this",
        x_axis={"names": ("Fails", "Passes")} if all(roll.is_test for roll in rolls) else None,
        y_axis=_CHANCES if view == "exactly" else charts.FULL_CHANCE_AXIS,
        mark={"x": target, "is_dotted": True} if is_marked else None,
        height=340,
        left=60,
    )
    if len(rolls) == 1:
        display.note(_ways_in_all(rolls[0]))


def _ways_in_all(roll: Roll) -> str:
    total, plain = roll.odds.total, re.fullmatch("([0-9]+)d([0-9]+)", roll.text)
    if plain and total == int(plain[2]) ** int(plain[1]) < _LONGEST_PLAIN_COUNT:
        return f"{plain[2]}{plain[1].translate(_RAISED)} = {total:,} equally likely rolls."
    if total < _LONGEST_COUNT:
        return f"{formats.count(total, 'equally likely way')} to roll this."
    return f"About {formats.scientific(total)} equally likely ways to roll this."


def _axis_title(rolls: Sequence[Roll]) -> str:
    if all(roll.is_test for roll in rolls):
        return "Result"
    return "Successes" if all(roll.counts_successes for roll in rolls) else "Total"


def _points(
    view: str, curve: curves.Curve, name: str = ""
) -> tuple[list[float], list[Fraction], list[str]]:
    totals = [total for total, _ in curve.points]
    chances = [Fraction(ways, curve.total) for _, ways in curve.points]
    lead = f"{name}, {VIEWS[view].lower()}" if name else VIEWS[view]
    hover = [
        f"{lead} {wording.total(total)}: {formats.exact_chance(chance)}"
        for total, chance in zip(totals, chances, strict=True)
    ]
    return list(map(table_text.figure, totals)), chances, hover


def _alone(view: str, curve: curves.Curve, target: int) -> charts.Trace:
    totals, chances, hover = _points(view, curve)
    if len(totals) > _MOST_BARS and (curve.thinned or _is_unbroken(curve)):
        return charts.line(totals, chances, hover, is_filled=True)
    marked = ge if view == "exactly" else eq
    colours = [charts.GOOD if marked(total, target) else charts.FAINT for total in totals]
    return charts.bars(totals, chances, hover, colour=colours)


def _among_others(
    view: str, curve: curves.Curve, name: str, series: int, as_bars: bool
) -> charts.Trace:
    name, colour = for_html(name), charts.SERIES[series]
    if as_bars:
        return charts.bars(*_points(view, curve, name), name=name, colour=colour, hatching=series)
    trace = charts.line(*_points(view, curve, name), series, name=name)
    return trace if curve.thinned or _is_unbroken(curve) else trace | {"mode": "markers"}


def _is_unbroken(curve: curves.Curve) -> bool:
    """Whether a line through the points would cross no total that has been left out."""
    return curve.points[-1][0] - curve.points[0][0] < len(curve.points)

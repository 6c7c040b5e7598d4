"""What the views draw in the same way."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

import streamlit as st

from pages.panels.chaos import words
from pages.shared import charts, display, formats, tables
from pages.shared.text import for_html, for_markdown

_USUAL_MARGINS = range(-3, 9)


def finding(sentence: str) -> None:
    st.markdown(for_markdown(sentence))


def margins_around(*margins: int) -> range:
    """The usual margins, stretched to take in these."""
    return range(min(_USUAL_MARGINS[0], *margins), max(_USUAL_MARGINS[-1], *margins) + 1)


def chance_columns(chances: Mapping[str, Sequence[Fraction]]) -> tables.Columns:
    """All the percentages and then all the fractions, which may be too long for a phone."""
    return {
        **{name: [formats.percent(each) for each in row] for name, row in chances.items()},
        **{f"{name}, exact" if len(chances) > 1 else "Exact": row for name, row in chances.items()},
    }


def cell(chance: Fraction) -> str:
    """A whole percentage for a small cell, which still reads 0 or 100 only when it is."""
    if 0 < chance < Fraction(1, 100) or Fraction(99, 100) < chance < 1:
        return "&lt;1" if chance < Fraction(1, 2) else "&gt;99"
    return formats.decimal(100 * chance, 0)


def curves(by_name: Mapping[str, Sequence[Fraction]], margins: range, alt: str) -> None:
    """A line of chance against margin for each name."""
    labels = [formats.signed(margin) for margin in margins]
    lines = [
        charts.line(
            labels,
            curve,
            (
                f"{for_html(name)} at {label}: {formats.exact_chance(chance)}"
                for label, chance in zip(labels, curve, strict=True)
            ),
            series,
            name=for_html(name),
        )
        for series, (name, curve) in enumerate(by_name.items())
    ]
    charts.show(
        lines,
        alt=alt,
        x_title=words.MARGIN,
        y_title=words.CHANCE,
        y_axis=charts.FULL_CHANCE_AXIS,
    )
    display.note("Margins hold for a difficulty of 1 or more. At 0, only automatic failures fail.")


def curve_columns(by_name: Mapping[str, Sequence[Fraction]], margins: range) -> tables.Columns:
    return {"Margin": list(margins), **chance_columns(by_name)}


def rows_height(rows: int) -> int:
    return 50 + 26 * rows

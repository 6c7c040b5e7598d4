"""What one more bless or curse, sealing a token, or a card is worth here, ranked."""

import time
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

import streamlit as st

from engine.arkham import token_name
from engine.chaos import EVERY_CARD, Situation, advice
from engine.errors import listed
from pages.panels import cards
from pages.panels.arkham import card_names
from pages.shared import charts, display, formats, tables
from pages.shared.text import for_html

from . import common

# A quick ranking is drawn once. A slow one is drawn as it grows, but each drawing takes time too.
_FIRST_DRAWING_SECONDS, _LATER_DRAWING_SECONDS = 0.15, 0.4


class _Row(NamedTuple):
    name: str
    chance: Fraction
    gain: Fraction
    card: str | None

    @property
    def html(self) -> str:
        if self.card is None:
            return for_html(self.name)
        own = for_html(EVERY_CARD[self.card].name)
        return for_html(self.name).replace(own, card_names.token_card(self.card), 1)


def show(situation: Situation) -> None:
    cards.opener()
    status, chart = st.empty(), st.empty()
    rows: list[_Row] = []
    left_out = []
    due = time.monotonic() + _FIRST_DRAWING_SECONDS
    for each in advice.improvements(situation):
        if each.chance is None:
            left_out.append(each.name)
            continue
        named = "".join(f": {token_name(token)}" for _, token in each.named)
        rows.append(_Row(each.name + named, each.chance, each.gain, each.card))
        rows.sort(key=lambda row: -row.chance)
        if time.monotonic() > due:
            finding = f"Still counting. {_best(rows[0], f'of the first {len(rows)}')}"
            with status:
                common.finding(finding)
            with chart:
                _chart(rows, finding)
            due = time.monotonic() + _LATER_DRAWING_SECONDS
    if left_out:
        display.note(
            f"These have too many outcomes to count, and are not ranked: {listed(left_out, 'and')}."
        )
    if not rows:
        return
    finding = _best(rows[0], "here")
    with status:
        common.finding(finding)
    with chart:
        _chart(rows, finding)
    display.note(
        "Each is one change to the test as it stands, and its cost is not counted. Only cards that"
        f" {situation.investigator.name} can take are ranked."
    )
    columns: tables.Columns = {
        "Change": [row.name for row in rows],
        "Points": [round(100 * float(row.gain), 2) for row in rows],
        **common.chance_columns({"Chance": [row.chance for row in rows]}),
    }
    tables.show(columns, name="what-helps", alt="Each change and the chance that it gives")


def _best(row: _Row, among: str) -> str:
    if row.gain <= 0:
        return f"Nothing {among} improves this test."
    return (
        f"Best {among}: {row.name}, {formats.points(row.gain)}, to {formats.percent(row.chance)}."
    )


def _chart(rows: Sequence[_Row], finding: str) -> None:
    names, gains = [row.html for row in rows], [100 * float(row.gain) for row in rows]
    bars = charts.bars(
        names,
        gains,
        [
            f"{name}<br>{formats.points(row.gain)}, to {formats.exact_chance(row.chance)}"
            for name, row in zip(names, rows, strict=True)
        ],
        text=[formats.points(row.gain).removesuffix(" points") for row in rows],
        colour=[charts.GOOD if gain > 0 else charts.BAD for gain in gains],
    )
    charts.show(
        [charts.sideways(bars)],
        alt=f"What each change is worth, best first. {finding}",
        x_title="Points gained",
        height=common.rows_height(len(names)),
    )

"""A whole campaign. It shows chances alone, so that no scenario's effects are spoilt."""

from collections.abc import Sequence
from itertools import groupby
from textwrap import wrap

import streamlit as st

from engine.arkham import Campaign
from engine.chaos import Situation, advice
from engine.chaos.advice import HIGHEST_MARGIN, LOWEST_MARGIN, LeastMargin
from pages.panels.chaos import gate, words
from pages.shared import charts, display, formats, inputs, tables
from pages.shared.text import for_html

from . import common

_MARGINS = range(-1, 7)


def _count() -> int:
    return inputs.chips("Count to assume for other scenarios' tokens", "counts", 0, 10, 1)


def _assumptions(situation: Situation, count: int) -> None:
    display.note(
        f"{situation.scenario.name} uses the counts and conditions that you have set. Where another"
        f" scenario's token counts something, such as enemies or doom, that count is {count}, or as"
        " near as it can be, and no other condition is met. Each bag has the tokens that the story"
        " has added by then, with your own changes. Margins hold for a difficulty of 1 or more."
    )


def chances(campaign: Campaign, situation: Situation) -> None:
    count = _count()
    with gate.always():
        by_scenario = advice.campaign_curves(situation, campaign, count, _MARGINS)
    curves = {scenario.name: curve for scenario, curve in by_scenario.items()}
    margins = [formats.signed(margin) for margin in _MARGINS]
    cells = charts.heat_map(
        margins,
        map(_wrapped, curves),
        curves.values(),
        [[common.cell(chance) for chance in curve] for curve in curves.values()],
        [
            [
                f"{for_html(name)} at {margin}: {formats.exact_chance(chance)}"
                for margin, chance in zip(margins, curve, strict=True)
            ]
            for name, curve in curves.items()
        ],
    )
    subject = f"{campaign.name} on {situation.level.title()}"
    common.finding(f"{subject}: the chance to pass, in per cent.")
    _by_scenario(cells, words.MARGIN, f"The chance to pass by scenario and margin, for {subject}.")
    columns = common.curve_columns(curves, _MARGINS)
    tables.show(columns, name="campaign", alt="The chance at each margin in each scenario")
    _assumptions(situation, count)


def least_margins(campaign: Campaign, situation: Situation) -> None:
    top = st.container()
    target = inputs.slider("Target chance, in per cent", "target", 1, 100, 50)
    chart = st.container()
    count = _count()
    with gate.always():
        least = advice.least_margins(situation, campaign, count, target)
    (here,) = (
        it for it in least if (it.scenario, it.level) == (situation.scenario, situation.level)
    )
    with top:
        common.finding(_needed(here, target))
    with chart:
        _least_margins_chart(least, f"The least margin for {target}%, by scenario and level.")
    columns: tables.Columns = {
        "Scenario": [each.scenario.name for each in least],
        "Level": [each.level.title() for each in least],
        "Margin": [_margin(each) for each in least],
        **common.chance_columns({"Chance": [each.chance for each in least]}),
    }
    alt = "The least margin for the target chance, by scenario and level"
    tables.show(columns, name="least-margins", alt=alt)
    if any(each.margin is None for each in least):
        display.note(f"Where no margin is enough, the chance is that at +{HIGHEST_MARGIN}.")
    _assumptions(situation, count)


def _needed(least: LeastMargin, target: int) -> str:
    where = f"in {least.scenario.name} on {least.level.title()}"
    if least.margin is None:
        return f"No margin passes at least {target}% of the time {where}."
    aim = f"To pass at least {target}% of the time {where},"
    if least.margin == LOWEST_MARGIN:
        return f"{aim} any skill will do."
    side = "above" if least.margin > 0 else "below"
    lead = f"be {abs(least.margin)} {side}" if least.margin else "match"
    verb = "can" if least.margin < 0 else "must"
    chance = formats.percent(least.chance)
    return f"{aim} your skill {verb} {lead} the difficulty, which gives {chance}."


def _least_margins_chart(least: Sequence[LeastMargin], alt: str) -> None:
    rows = [list(row) for _, row in groupby(least, key=lambda each: each.scenario)]
    cells = charts.heat_map(
        (each.level.title() for each in rows[0]),
        (_wrapped(row[0].scenario.name) for row in rows),
        [
            [-HIGHEST_MARGIN if each.margin is None else -each.margin for each in row]
            for row in rows
        ],
        [
            [f"<b>{_margin(each)}</b><br>{formats.percent(each.chance)}" for each in row]
            for row in rows
        ],
        [[f"{_margin(each)}: {formats.exact_chance(each.chance)}" for each in row] for row in rows],
        span=(-_MARGINS[-1], -_MARGINS[0]),
    )
    _by_scenario(cells, "Least margin, and the chance there", alt)


def _wrapped(name: str) -> str:
    return "<br>".join(map(for_html, wrap(name, 17)))


def _by_scenario(cells: charts.Trace, x_title: str, alt: str) -> None:
    charts.show(
        [cells],
        alt=alt,
        x_title=x_title,
        height=common.rows_height(2 * len(cells["y"])),
    )


def _margin(least: LeastMargin) -> str:
    if least.margin is None:
        return "none"
    return ("≤ " if least.margin == LOWEST_MARGIN else "") + formats.signed(least.margin)

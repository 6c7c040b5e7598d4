"""The chance to succeed by N or more, and to fail by N or more."""

from engine.chaos import Situation, advice
from pages.panels.chaos import gate, words
from pages.shared import charts, display, formats, inputs, tables

from . import common

_AMOUNTS = range(11)


def show(situation: Situation) -> None:
    amount = inputs.chips("By at least", "by", _AMOUNTS[0], _AMOUNTS[-1], 2)
    with gate.if_heavy(situation):
        succeed, fail = advice.by_how_much(situation, _AMOUNTS)
    chances = {"Succeed": succeed, "Fail": fail}
    finding = " ".join(
        f"{verb} by {amount} or more: {words.chance(row[amount])}." for verb, row in chances.items()
    )
    common.finding(finding)
    lines = [
        charts.line(
            _AMOUNTS,
            row,
            (f"{verb} by {each} or more: {formats.exact_chance(row[each])}" for each in _AMOUNTS),
            series,
            name=verb,
        )
        for series, (verb, row) in enumerate(chances.items())
    ]
    charts.show(
        lines,
        alt=f"The chance to succeed or fail by at least each amount. {finding}",
        x_title="By at least",
        y_title="Chance",
        y_axis=charts.FULL_CHANCE_AXIS,
    )
    display.note(
        "Your total is never below 0, so you cannot fail by more than the difficulty. An automatic"
        " failure makes the total 0, and an automatic success makes the difficulty 0."
        " With a choice of tokens, each figure assumes that you play for it."
    )
    columns: tables.Columns = {
        "By at least": list(_AMOUNTS),
        **common.chance_columns(chances),
    }
    tables.show(columns, name="succeed-by", alt="The chance to succeed or fail by each amount")

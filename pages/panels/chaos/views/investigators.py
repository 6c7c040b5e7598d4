"""Investigators compared on the same test."""

from dataclasses import replace

from engine.arkham import investigators
from engine.chaos import Situation
from engine.chaos.advice import rivals
from pages.panels import cards
from pages.panels.arkham import card_names, pickers
from pages.panels.chaos import controls, gate, words
from pages.shared import charts, display, formats, inputs, tables

from . import common

_CORE_SET = ("roland_banks", "daisy_walker", "skids_otoole", "agnes_baker", "wendy_adams")


def show(situation: Situation) -> None:
    chosen = inputs.several("Compare with", "rivals", pickers.investigator_names(), _CORE_SET)
    compared = [
        investigators()[name] for name in dict.fromkeys([situation.investigator.id, *chosen])
    ]
    controls.more_board(situation, (replace(situation, investigator=each) for each in compared))
    with gate.if_heavy(situation):
        ranked = sorted(rivals(situation, compared), key=lambda each: -each.chance)
    best = ranked[0]
    finding = (
        f"No one here beats {best.investigator.name} at this {situation.tested} test:"
        f" {words.chance(best.chance)}."
    )
    common.finding(finding)
    cards.opener()
    names = [f"{card_names.investigator(each.investigator)} ({each.skill})" for each in ranked]
    own = [each.chance for each in ranked]
    level = [each.chance_at_same_skill for each in ranked]
    series = (
        ("Own skill", own, charts.GOOD, 0),
        (f"Skill {situation.skill}", level, charts.NEUTRAL, 1),
    )
    charts.show(
        [
            charts.sideways(
                charts.bars(
                    names,
                    chances,
                    [f"{label}: {formats.exact_chance(chance)}" for chance in chances],
                    text=[formats.percent(chance) for chance in chances],
                    name=label,
                    colour=colour,
                    hatching=hatching,
                )
            )
            for label, chances, colour, hatching in series
        ],
        alt=f"The chance to pass for each investigator. {finding}",
        x_title=words.CHANCE,
        x_axis=charts.FULL_CHANCE_AXIS,
        height=common.rows_height(2 * len(names)) + 30,
    )
    display.note(
        f"The skill in brackets is their printed {situation.tested} with your boosts and icons."
        " Each keeps only those of your cards that they can take, and an ability stays with its"
        " owner."
    )
    columns: tables.Columns = {
        "Investigator": [each.investigator.name for each in ranked],
        "Skill": [each.skill for each in ranked],
        **common.chance_columns({"Own skill": own, f"Skill {situation.skill}": level}),
    }
    tables.show(columns, name="investigators", alt="The chance to pass for each investigator")

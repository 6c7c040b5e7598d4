"""A heat map of skill against difficulty."""

from engine.chaos import Situation, advice
from pages.panels.chaos import gate, words
from pages.shared import charts, display, formats, tables

from . import common


def show(situation: Situation) -> None:
    skills, difficulties = _window(situation.skill, 11), _window(situation.difficulty, 9)
    with gate.if_heavy(situation):
        chances = advice.chances_at(situation, skills, difficulties)
    downwards = skills[::-1]
    rows = [[chances[skill, difficulty] for difficulty in difficulties] for skill in downwards]
    cells = charts.heat_map(
        difficulties,
        downwards,
        rows,
        [[common.cell(chance) for chance in row] for row in rows],
        [
            [
                f"{skill} against {each}: {formats.exact_chance(chances[skill, each])}"
                for each in difficulties
            ]
            for skill in downwards
        ],
        boxed=[(difficulties.index(situation.difficulty), downwards.index(situation.skill))],
    )
    charts.show(
        [cells],
        alt="The chance to pass by skill and difficulty,"
        f" with {words.contest(situation)} outlined.",
        x_title="Difficulty",
        y_title="Skill, with boosts and icons",
        height=400,
    )
    display.note("Each cell is the chance to pass, in per cent. Your test is outlined.")
    columns: tables.Columns = {
        "Skill": [skill for skill, _ in chances],
        "Difficulty": [difficulty for _, difficulty in chances],
        **common.chance_columns({"Chance": list(chances.values())}),
    }
    tables.show(columns, name="skill-by-difficulty", alt="The chance at each skill and difficulty")


def _window(value: int, size: int) -> range:
    """From 0 if that leaves a little room above the value."""
    start = max(value + 3 - size, 0)
    return range(start, start + size)

"""The breakpoints: where one more point of skill buys most, and where it buys nothing."""

from collections.abc import Sequence

from engine.chaos import Situation, advice
from engine.errors import listed
from pages.panels.chaos import gate, words
from pages.shared import charts, formats, tables

from . import common

_BELOW, _BARS = 3, 9


def show(situation: Situation) -> None:
    own, difficulty = situation.skill, situation.difficulty
    # Where a token cancels bonuses, a lower skill would mean other effects as well.
    lower = () if situation.cancels_skill else range(max(own - _BELOW, 0), own)
    with gate.if_heavy(situation):
        points = advice.breakpoints(situation)
        so_far = advice.chances_at(situation, (*lower, own), [difficulty])
    chances = {skill: chance for (skill, _), chance in so_far.items()}
    chances |= {own + icon.extra: icon.chance for icon in points.icons[: _BARS - len(chances)]}
    finding = _finding(points)
    bars = charts.bars(
        [f"<b>You: {skill}</b>" if skill == own else str(skill) for skill in chances],
        chances.values(),
        [f"Skill {skill}: {formats.exact_chance(chance)}" for skill, chance in chances.items()],
        text=[
            f"<b>{formats.percent(chance)}</b>" if skill == own else f"{common.cell(chance)}%"
            for skill, chance in chances.items()
        ],
        colour=[charts.GOOD if skill == own else charts.FAINT for skill in chances],
    )
    charts.show(
        [bars],
        alt=f"The chance to pass at each skill, against {difficulty}. {finding}",
        x_title=f"Skill with icons, against difficulty {difficulty}",
        y_axis={"range": (0, 1), "is_hidden": True},
        height=290,
    )
    common.finding(finding)


def table(situation: Situation) -> None:
    with gate.if_heavy(situation):
        icons = advice.breakpoints(situation).icons
    columns: tables.Columns = {
        "More icons": [0, *(icon.extra for icon in icons)],
        "Points that the last icon adds": [
            "",
            *(formats.points(icon.gain).removeprefix("+") for icon in icons),
        ],
        **common.chance_columns(
            {"Chance": [situation.test.success, *(icon.chance for icon in icons)]}
        ),
    }
    tables.show(columns, name="icons", alt="The chance to pass with each number of further icons")


def _finding(points: advice.Breakpoints) -> str:
    if not points.best:
        return f"None of the next {len(points.icons)} icons buys anything."
    most = (
        f"Of further icons, the {_which(points.best)} most: {formats.points(points.best[0].gain)}."
    )
    return f"{most} The {_which(points.wasted)} nothing." if points.wasted else most


def _which(icons: Sequence[advice.Icon]) -> str:
    """'1st buys', '2nd and 5th to 10th buy'."""
    runs: list[list[str]] = []
    for place, icon in enumerate(icons):
        if not place or icon.extra > icons[place - 1].extra + 1:
            runs.append([])
        runs[-1].append(words.ordinal(icon.extra))
    parts = [part for run in runs for part in ([f"{run[0]} to {run[-1]}"] if run[2:] else run)]
    return f"{listed(parts, 'and')} {'buy' if icons[1:] else 'buys'}"

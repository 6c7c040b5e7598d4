"""The two kinds of chart that blackjack's views share."""

from collections.abc import Iterable, Mapping, Sequence
from textwrap import wrap

from engine.blackjack import rank_of
from pages.shared import charts

from . import words

_ROW_HEIGHT, _BAR_HEIGHT, _FRAME_HEIGHT = 23, 34, 48
_LEAST_GRID_HEIGHT = 300
_LINE = 14  # Letters. A longer name takes two lines, to leave a phone room for the bars.


def gains(
    values: Mapping[str, float], *, alt: str, title: str, places: int, bold: str = ""
) -> None:
    """A labelled bar for each gain or loss, as a share of the bet."""
    bars = charts.bars(
        (f"<b>{name}</b>" if name == bold else "<br>".join(wrap(name, _LINE)) for name in values),
        values.values(),
        (f"{name}: {words.gain(value, 6)}" for name, value in values.items()),
        text=[words.gain(value, places) for value in values.values()],
        colour=[charts.GOOD if each > 0 else charts.BAD for each in values.values()],
    )
    charts.show(
        [charts.sideways(bars)],
        alt=alt,
        x_title=title,
        x_axis=charts.PERCENT_AXIS,
        height=_FRAME_HEIGHT + _BAR_HEIGHT * len(values),
    )


def grid(
    rows: Sequence[str],
    cells: Mapping[tuple[str, int], tuple[float, str, str]],
    changed: Iterable[tuple[str, int]],
    *,
    alt: str,
    title: str,
    yours: tuple[str, int] | None = None,
    span: tuple[float, float],
    scale: Sequence[str] = charts.BAD_TO_GOOD,
) -> None:
    """Rows against the dealer's up cards. A cell is its colour's number, label and hover.

    The `changed` cells are boxed, and `yours` is ringed.
    """

    def places(named: Iterable[tuple[str, int]]) -> list[charts.Cell]:
        return [(words.UP_CARDS.index(up), rows.index(row)) for row, up in named]

    table = [[cells.get((row, up), (None, "", "")) for up in words.UP_CARDS] for row in rows]
    trace = charts.heat_map(
        map(rank_of, words.UP_CARDS),
        rows,
        [[cell[0] for cell in line] for line in table],
        [[cell[1] for cell in line] for line in table],
        [[cell[2] for cell in line] for line in table],
        span=span,
        scale=scale,
        boxed=places(changed),
        ringed=places([yours] if yours and yours in cells else []),
    )
    charts.show(
        [trace],
        alt=alt,
        x_title="Dealer shows",
        y_title=title,
        x_axis={"is_on_top": True},
        height=max(_FRAME_HEIGHT + _ROW_HEIGHT * len(rows), _LEAST_GRID_HEIGHT),
        left=54,
    )

"""The strategy chart, marked where it differs from a fresh shoe's."""

from typing import NamedTuple

from engine.blackjack import (
    ACTIONS,
    ChartCell,
    ChartRow,
    plural_of,
    rank_of,
    row_of,
    strategy_chart,
)
from pages.shared import display, layout, tables, work

from . import bet_chart, drawing, words
from .situation import Situation

_LETTERS = dict(zip(ACTIONS, "SHDPR", strict=True))
_FILLS = ("#f0d77b", "#f4efe2", "#7fc1da", "#8fd3b0", "#ec9a62")
_TITLES = {"hard": "Hard total", "soft": "Soft total", "pair": "Pair"}
_KEY_OF_CONTEST = "S stand, H hit."
_SHORT_KEY = "S stand, H hit, D double (Ds: else stand), P split, R surrender."
_KEY = (
    "S stand, H hit, D double, P split, R surrender. "
    "Where those are not allowed, D and R mean hit, and Ds and Rs mean stand."
)


class _Chart(NamedTuple):
    cells: dict[tuple[ChartRow, int], ChartCell]
    usual: dict[tuple[ChartRow, int], str]
    """A fresh shoe's action, wherever it would cost something now."""
    yours: tuple[ChartRow, int] | None
    own_play: ChartCell | None
    """What your very cards should do, where that is not what their row does."""

    @property
    def boxed(self) -> list[tuple[ChartRow, int]]:
        return [place for place in self.usual if not (self.own_play and place == self.yours)]


def chart_for_hand(situation: Situation) -> None:
    """The part of the chart that holds the hand."""
    hand = situation.hand
    kind = row_of(hand, situation.rules).kind if hand else "hard"
    key = _KEY_OF_CONTEST if situation.is_contest else _SHORT_KEY
    with layout.card("strategy", f"{_TITLES[kind]}s, for this shoe", key):
        chart = _chart(situation, (kind,))
        _draw(chart, kind, situation)
        display.note(_about(chart, situation))


def full_chart(situation: Situation) -> None:
    with layout.card("strategy", "Strategy chart"):
        chart = _chart(situation, tuple(_TITLES))
        display.note(
            f"{_about(chart, situation)} The chart is for your first two cards: "
            f"{_KEY_OF_CONTEST if situation.is_contest else _KEY} Tap a cell for its margin."
        )
        for kind in _TITLES:
            _draw(chart, kind, situation)
        _table(chart)
    if situation.is_contest:
        with layout.card("bets", "Bet chart"):
            bet_chart.show(situation, with_table=True)


def _chart(situation: Situation, kinds: tuple[str, ...]) -> _Chart:
    with work.slow("Working out every hand…"):
        chart = strategy_chart(situation.shoe, situation.rules, kinds)
        fresh = strategy_chart(situation.fresh_shoe, situation.rules, kinds)
    cells = {
        (row, up): chart[row][up] for row in chart for up in words.UP_CARDS if up in chart[row]
    }
    usual = {
        (row, up): fresh[row][up].best
        for (row, up), cell in cells.items()
        if cell.differs_from(fresh[row][up])
    }
    hand = situation.hand
    yours = (row_of(hand, situation.rules), situation.dealer_up) if len(hand) > 1 else None
    if yours not in cells:
        return _Chart(cells, usual, None, None)
    advice = situation.advice()
    own = ChartCell(advice.values, advice.ranked, {})
    return _Chart(cells, usual, yours, own if _letter(own) != _letter(cells[yours]) else None)


def _about(chart: _Chart, situation: Situation) -> str:
    boxes = words.changed_cells(len(chart.boxed), situation.is_fresh)
    if not chart.yours:
        return boxes
    if not chart.own_play or chart.own_play.best == chart.cells[chart.yours].best:
        return f"The ring is your hand. {boxes}"
    return (
        f"The ring is your hand: with {words.cards(situation.hand)} you {chart.own_play.best}, "
        f"though on average a two-card {_name(chart.yours[0]).lower()} should "
        f"{chart.cells[chart.yours].best}. {boxes if chart.boxed or not chart.usual else ''}"
    )


def _draw(chart: _Chart, kind: str, situation: Situation) -> None:
    cells = {place: cell for place, cell in chart.cells.items() if place[0].kind == kind}
    if not cells:
        return
    yours = chart.yours if chart.yours in cells else None
    drawn = {
        (row, up): _drawn(_name(row), up, cell, chart.usual.get((row, up)))
        for (row, up), cell in cells.items()
    }
    if yours and chart.own_play:
        drawn[yours] = _drawn(f"Your {words.cards(situation.hand)}", yours[1], chart.own_play, None)
    drawing.grid(
        list(dict.fromkeys(_label(row) for row, _ in cells)),
        {(_label(row), up): each for (row, up), each in drawn.items()},
        [(_label(row), up) for row, up in chart.boxed if row.kind == kind],
        yours=(_label(yours[0]), yours[1]) if yours else None,
        alt=f"Strategy chart, {_TITLES[kind].lower()}s: the best action against each up card. "
        "The table under Full chart holds the same.",
        title=_TITLES[kind],
        scale=_FILLS,
        span=(0, len(_FILLS) - 1),
    )


def _table(chart: _Chart) -> None:
    cells, usual = chart.cells, chart.usual
    tables.show(
        {
            "Hand": [_name(row) for row, _ in cells],
            "Dealer": [rank_of(up) for _, up in cells],
            "Best": [cell.best for cell in cells.values()],
            "Margin": [cell.margin for cell in cells.values()],
            "Next best": [cell.ranked[1] for cell in cells.values()],
            "Fresh shoe": [usual.get(place, cell.best) for place, cell in cells.items()],
            "Exceptions": ["; ".join(_exceptions(cell)) for cell in cells.values()],
        },
        name="blackjack-strategy",
        alt="The best action for each hand and up card, and its margin per unit bet",
    )


def _label(row: ChartRow) -> str:
    return words.cards((row.number,) * 2) if row.kind == "pair" else str(row.number)


def _name(row: ChartRow) -> str:
    if row.kind == "pair":
        return f"Pair of {plural_of(row.number)}"
    return f"{row.kind.capitalize()} {row.number}"


def _exceptions(cell: ChartCell) -> list[str]:
    return [f"{action} with {words.cards(hand[::-1])}" for hand, action in cell.exceptions.items()]


def _letter(cell: ChartCell) -> str:
    else_stands = cell.best in ("double", "surrender") and cell.fallback == "stand"
    return _LETTERS[cell.best] + "s" * else_stands


def _drawn(name: str, up: int, cell: ChartCell, usual: str | None) -> tuple[float, str, str]:
    hover = [
        f"<b>{name} against {rank_of(up)}: {cell.best}</b>",
        f"Beats {words.DOING[cell.ranked[1]]} by {words.share(cell.margin, 3)} of the bet",
        *(f"{action.capitalize()} {words.gain(cell.values[action], 3)}" for action in cell.ranked),
        *(f"But {exception}" for exception in _exceptions(cell)),
        *([f"Fresh shoe: {usual}"] if usual else []),
    ]
    letter = _letter(cell)
    return ACTIONS.index(cell.best), f"<b>{letter}</b>" if usual else letter, "<br>".join(hover)

"""The chance through the game: by round, by step, and the table behind the expected round."""

from collections.abc import Callable
from fractions import Fraction

from engine.deck.odds import Forecast, Step
from pages.shared import charts, display, formats, inputs, layout, tables
from pages.shared.text import for_html

from ..goal.goals import Answered
from . import check

_MOST_ROUNDS = 30
_MOST_STEPS = 24


def shown_rounds(*forecasts: Forecast) -> range:
    """From set-up until nothing more changes, or until well past the length of any game."""
    last = max(max(odds.settled_round, odds.query.deadline + 1) for odds in forecasts)
    return range(min(max(last, 4), _MOST_ROUNDS) + 1)


def curve(name: str, rounds: range, chance: Callable[[int], Fraction], series: int) -> charts.Trace:
    chances = list(map(chance, rounds))
    hover = (
        f"{for_html(name)}<br>{f'Round {number}' if number else 'Set-up'}: "
        f"{formats.exact_chance(each)}"
        for number, each in zip(rounds, chances, strict=True)
    )
    return charts.line(rounds, chances, hover, series, name=for_html(name), mode="lines")


def show_curves(curves: list[charts.Trace], deadline: int, alt: str) -> None:
    charts.show(
        curves,
        alt=alt,
        x_title="By the end of round (0 is set-up)",
        y_title="Chance",
        y_axis=charts.FULL_CHANCE_AXIS,
        mark={"x": deadline},
    )


def show(answered: Answered) -> None:
    folds = {
        "steps": ("Step by step", _steps),
        "table": ("The table by round, with exact fractions", _table),
        "check": ("Check it with real shuffles", check.show),
    }
    chart_card(answered)
    for name, (label, draw) in folds.items():
        with inputs.fold(label, name) as is_open, display.showing_input_errors():
            if is_open:
                draw(answered)


def chart_card(answered: Answered) -> None:
    with layout.card("rounds", f"When do you draw {answered.wanted}?"):
        _chart(answered)


def _chart(answered: Answered) -> None:
    odds, rounds = answered.forecast, shown_rounds(answered.forecast)
    curves = [curve("Goal met", rounds, odds.by_round, 0) | {"is_filled": True}]
    if odds.weakness_by(rounds[-1]):
        curves.append(curve("Weakness drawn", rounds, odds.weakness_by, 2))
    show_curves(
        curves,
        odds.query.deadline,
        f"The chance to find {answered.wanted}, by round: {formats.percent(odds.by_round(0))} "
        f"after set-up and {formats.percent(odds.by_round(rounds[-1]))} by round {rounds[-1]}.",
    )


def _steps(answered: Answered) -> None:
    every = answered.forecast.steps()
    drawn = every[:_MOST_STEPS]
    names, chances = [_step_name(step) for step in drawn], [step.chance for step in drawn]
    hover = (f"{_step_name(step)}: {formats.exact_chance(step.chance)}" for step in drawn)
    upright = charts.bars(names, chances, hover, text=list(map(formats.percent, chances)))
    charts.show(
        [charts.sideways(upright)],
        alt=f"The chance to have found {answered.wanted} after each step, from the opening hand.",
        x_title="Chance after this step",
        x_axis=charts.PERCENT_AXIS,
        height=50 + 28 * len(drawn),
    )
    if len(every) > len(drawn):
        display.note(f"The chart shows the first {len(drawn)} steps, and the table all of them.")
    tables.show(
        {
            "After": [_step_name(step) for step in every],
            "Chance": [formats.percent(step.chance) for step in every],
            "Draws": [step.draws for step in every],
            "Exactly": [step.chance for step in every],
        },
        name="deck-steps",
        alt="The chance to have met the goal after each step",
    )


def _table(answered: Answered) -> None:
    odds = answered.forecast
    rows = odds.rounds()
    display.note(
        "Cards left are those in the deck as the round begins. Round 1 includes the opening hand "
        "and the mulligan. A round adds its number times the chance that the goal is first met in "
        "it, so the running total ends on the expected round."
        + (" That counts only the games in which the goal is met." if 0 < odds.ever < 1 else "")
        + (
            " There is one card fewer once a Starting card is fetched."
            if answered.query.counts.starting
            else ""
        )
    )
    tables.show(
        {
            "Round": [row.number for row in rows],
            "Cards left": [row.cards_left for row in rows],
            "Found now, if not yet": [formats.exact_chance(row.if_not_yet) for row in rows],
            "Missed again": [formats.exact_chance(row.missed_again) for row in rows],
            "Not found before": [formats.exact_chance(row.not_before) for row in rows],
            "Adds to expected round": [_figure(row.contribution) for row in rows],
            "Running total": [_figure(row.running_total) for row in rows],
            "Weakness by now": [formats.exact_chance(odds.weakness_by(row.number)) for row in rows],
            "Found by now": [formats.percent(row.by_now) for row in rows],
            "Found by now, exactly": [row.by_now for row in rows],
        },
        name="deck-rounds",
        alt="Each round's chance, and its part in the expected round",
    )


def _step_name(step: Step) -> str:
    return (
        f"Round {step.round}, {step.name}" if step.round else step.name[:1].upper() + step.name[1:]
    )


def _figure(value: Fraction) -> str:
    return formats.decimal(value, 3) + (f" ({value})" if 1 < value.denominator < 10**9 else "")

"""A simulator run as figures: chips over time, the spread of results, and the score."""

from statistics import quantiles
from textwrap import wrap
from typing import Literal

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from engine.blackjack.contest import MATCH_GAMES
from engine.blackjack.contest.players import STRATEGIES
from engine.blackjack.contest.simulator import SimulatorRun, StrategyResults, built_in_run
from pages.shared import charts, display, formats, layout, tables

_NAMES = [strategy.name for strategy in STRATEGIES.values()]
_HOW_EACH_PLAYS = """
- **Copy the dealer** bets 1 and hits under 16.
- **Fresh-deck play** bets 1, and plays as is best from a fresh deck.
- **Fresh-deck play and bets** also bets 2 where that pays from a fresh deck.
- **Exact counting** bets and plays for the very cards that are unseen.
"""
_DIAMONDS = 2  # The series whose markers they are.
_AXIS_NAMES = ["<br>".join(wrap(name, 10)) for name in _NAMES]


class Results:
    """The answer, figures and chart, which can be drawn again as a run goes on."""

    def __init__(self, run: SimulatorRun, is_playing: bool) -> None:
        self._answer = display.AnswerPlace(_headline(run), _about(run, is_playing))
        self._figures = _figures(run)
        self._chart = layout.card("chips-over-time").empty()
        with self._chart:
            _chips_over_time(run)
        # One takes the other's place. Streamlit would leave the last run's table and CSV in view.
        if is_playing:
            display.note("The table of matches, with its CSV, comes when this run ends or stops.")
        else:
            with st.container():
                _details(run)

    def update(self, run: SimulatorRun) -> None:
        self._answer.show(_headline(run), _about(run, is_playing=True))
        with self._figures:
            _figures(run)
        with self._chart:
            _chips_over_time(run)


def _figures(run: SimulatorRun) -> DeltaGenerator:
    return display.figures(dict(zip(_NAMES, map(_figure, run.results().values()), strict=True)))


def _details(run: SimulatorRun) -> None:
    counting = run.results()["counting"]
    notes = []
    if counting.error is not None:
        notes.append(
            "The true average lies within the ± about two times in three (one standard error). "
            "Spread is how far a single match typically lands from the average."
        )
    if counting.games != MATCH_GAMES:
        notes.append(f"Scores are for {MATCH_GAMES:,} games at the same rate, luck and all.")
    if notes:
        display.note(" ".join(notes))
    with layout.card("spread", "Match by match"):
        _spread(run)
        _matches(run)


def describe_strategies() -> None:
    with layout.card("strategies"):
        st.markdown(_HOW_EACH_PLAYS)


def _settings(run: SimulatorRun) -> str:
    matches = formats.count(run.matches, "match", "matches")
    return f"{matches} of {formats.count(run.games, 'game')}, from seed {run.seed}"


def _about(run: SimulatorRun, is_playing: bool) -> str:
    if run is built_in_run():
        return f"This is an example run: {_settings(run)}. Press Run to play your own."
    about = f"Your run: {_settings(run)}."
    if is_playing:
        return f"{about} Still playing: these are its figures so far."
    if run.progress == 1:
        return about
    covered = {0: "those games", 1: "match 1"}.get(
        len(run.finished), f"matches 1 to {len(run.finished)}"
    )
    return f"{about} Stopped after {formats.count(run.played, 'game')}: this covers {covered}."


def _figure(results: StrategyResults) -> display.Figure:
    notes = [f"score\N{NO-BREAK SPACE}{formats.decimal(results.score, 1)}"]
    if results.error is not None and results.spread is not None:
        error, spread = formats.decimal(results.error, 0), formats.decimal(results.spread, 0)
        notes[:0] = f"±{error}", f"spread {spread}"
    tone: Literal["pass", "fail"] = "fail" if results.mean < 0 else "pass"
    return display.Figure(formats.signed(results.mean), " · ".join(notes), tone)


def _headline(run: SimulatorRun) -> str:
    counting = run.results()["counting"]
    chips, score = formats.signed(counting.mean), formats.decimal(counting.score, 0)
    if counting.error is None:
        result = f"ends on {chips}"
    else:
        result = f"averages {chips} ±{formats.decimal(counting.error, 0)}"
    scores = "and scores" if counting.games == MATCH_GAMES else "a rate that scores"
    noun = "chip" if counting.error is None and abs(counting.mean) == 1 else "chips"
    games = formats.count(counting.games, "game")
    if run.matches > 1 and counting.error is None:
        games += f" of match {run.charted_match}"
    return f"Exact counting {result} {noun} in {games}, {scores} {score}."


def _chips_over_time(run: SimulatorRun) -> None:
    games = [0, *(played for played, _ in run.chips_over_time)]
    lines = []
    for series, name in enumerate(_NAMES):
        chips = [0, *(each[series] for _, each in run.chips_over_time)]
        hover = (
            f"{name}: {formats.signed(held)} after game {played:,}"
            for played, held in zip(games, chips, strict=True)
        )
        lines.append(charts.line(games, chips, hover, series, name=name, mode="lines"))
    charts.show(
        lines,
        alt=f"Each strategy's chips as a match goes on, after {run.played:,} games of the run.",
        x_title="Games played" + f" in match {run.charted_match}" * (run.matches > 1),
        y_title="Chips",
        height=360,
    )


def _spread(run: SimulatorRun) -> None:
    """A box for each strategy. A few full matches are set against the many worked out ahead."""
    saved = built_in_run()
    is_set_against = run is not saved and bool(run.finished) and run.games == saved.games
    if not is_set_against and len(run.finished) < 2:
        display.note("Finish two or more matches to see the spread of their results.")
        return
    boxed = saved if is_set_against else run
    traces = [_box(series, each) for series, each in enumerate(boxed.results().values())]
    if is_set_against:
        traces += [_marks(series, each) for series, each in enumerate(run.results().values())]
    charts.show(
        traces,
        alt="The spread of each strategy's final chips, with a dot for each match.",
        x_title="Strategy",
        y_title="Chips at the end of a match",
    )
    display.note(
        f"Diamonds are your matches; dots are the {saved.matches} of the example run. "
        "A box holds the middle half of the dots."
        if is_set_against
        else "Each dot is a match, and a box holds the middle half of them."
    )


def _box(series: int, results: StrategyResults) -> charts.Trace:
    low, middle, high = map(formats.signed, quantiles(results.chips, method="inclusive"))
    spread = f"Median {middle}, with half from {low} to {high}"
    hover = (f"A match: {formats.signed(chips)}<br>{spread}" for chips in results.chips)
    return charts.box(_AXIS_NAMES[series], results.chips, hover, charts.SERIES[series])


def _marks(series: int, results: StrategyResults) -> charts.Trace:
    hover = [f"Your match: {formats.signed(chips)}" for chips in results.chips]
    places = [_AXIS_NAMES[series]] * len(hover)
    return charts.line(
        places, results.chips, hover, _DIAMONDS, mode="markers", size=12, colour="var(--ink)"
    )


def _matches(run: SimulatorRun) -> None:
    matches = run.match_results()
    tables.show(
        {
            "Match": [match.number for match in matches],
            "Seed": [match.seed for match in matches],
            "Games": [match.games for match in matches],
            **{name: [each.chips[place] for each in matches] for place, name in enumerate(_NAMES)},
            "Match stopped": ["yes" if match.was_stopped else "no" for match in matches],
            "Run stopped": ["yes" if run.progress < 1 else "no"] * len(matches),
        },
        name=f"blackjack-matches-seed-{run.seed}",
        alt="Each match's seed, its games, and every strategy's chips at its end.",
    )

"""The report's charts: by round, the spread of scores, and the actions."""

import streamlit as st

from engine.deck.play.scenario import Report
from pages.shared import charts, display

from .. import html_tables, score

_ACTIONS = {
    "investigate": ("Investigating", "pass"),
    "fight": ("Fighting", "pass"),
    "evade": ("Evading", "pass"),
    "engage": ("Engaging", "soft"),
    "move": ("Moving", "soft"),
    "play": ("Playing cards", "brass"),
    "activate": ("Other abilities", "brass"),
    "draw": ("Drawing", "fail"),
    "resource": ("Taking resources", "fail"),
    "unused": ("Unused", "fail"),
}
_FEWEST_SHOWN = 0.05  # actions in a game
_LEAST_HELP = 0.2  # clues in a game, for a word about it


def by_round(report: Report) -> None:
    def line(name: str, so_far: tuple[float, ...], series: int) -> charts.Trace:
        rounds = range(1, len(so_far) + 1)
        hover = (f"{name} by round {at}: {score.figure(so_far[at - 1])}" for at in rounds)
        return charts.line(rounds, so_far, hover, series, name=name)

    charts.show(
        [line("Clues", report.clues_by_round, 0), line("Damage", report.damage_by_round, 2)],
        alt=f"Over {report.run.games:,} games, the deck averages {score.haul(report.run)}.",
        x_title="By the end of round",
        y_title="Average so far",
        y_axis={"from_zero": True},
        height=280,
    )
    if abs(report.helped) >= _LEAST_HELP:
        total, found = round(report.run.clues, 1), round(report.run.clues - report.helped, 1)
        part = score.figure(abs(total - found))
        why = f"its help to partners counts for {part} more"
        if report.helped < 0:
            why = f"{part} come off for what it costs partners, as by doom or enemies left to them"
        display.note(f"It finds {score.figure(found)} clues itself, and {why}.")


def spread(report: Report) -> None:
    scores, shares = zip(*report.scores, strict=True)
    hover = (f"A score of {at}: {score.share(part)} of games" for at, part in report.scores)
    charts.show(
        [charts.bars(scores, shares, hover)],
        alt=f"The share of {report.run.games:,} games at each score.",
        x_title="Score (the line is the average)",
        y_title="Games",
        y_axis=charts.PERCENT_AXIS,
        mark={"x": report.run.score},
        height=176,
    )
    games = {"Worst fifth": report.bad, "Middle fifth": report.usual, "Best fifth": report.good}
    rows = ([label, *map(score.figure, haul)] for label, haul in games.items())
    headings = ("Games", "Score", "Clues", "Damage", "Harm")
    st.html(html_tables.table("Bad, usual and good games", headings, rows))


def actions(report: Report) -> None:
    spent = {kind: report.actions[kind] for kind in _ACTIONS}
    most = max(spent.values()) or 1
    st.html(
        html_tables.bars(
            (label, spent[kind] / most, score.figure(spent[kind]), tone)
            for kind, (label, tone) in _ACTIONS.items()
            if spent[kind] >= _FEWEST_SHOWN
        )
    )
    display.note(
        f"A game has {score.figure(sum(spent.values()))} actions on average. In it you meet "
        f"{score.figure(report.enemies)} enemies, defeat {score.figure(report.defeats)} and are "
        f"attacked {score.figure(report.attacks)} times."
    )

"""A plan for the rest of the campaign: what to buy in each break, its chart, and its text."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate

import streamlit as st

from engine import InputError
from engine.deck import upgrades
from engine.deck.play import scenario
from engine.deck.upgrades import (
    MOST_BREAKS,
    MOST_XP,
    ScoreAim,
    UpgradePlan,
    UpgradeQuestion,
    as_text,
    plans,
)
from pages.panels.arkham import bag_link
from pages.shared import charts, display, formats, inputs, layout, link
from pages.shared.text import for_html

from .. import kernels, slow
from . import aims, jobs, rows, spending

USUAL_XP = 5  # after a scenario
_SOURCES = {"pool": "From the whole pool", "wishes": "From my wish list"}


def _scenarios_left() -> list[str]:
    campaign, present, _, _ = bag_link.in_link()
    return [each.name for each in scenario.spanned(campaign, present, "rest")]


def _usual(question: UpgradeQuestion, names: Sequence[str]) -> dict[str, str]:
    """What a link leaves out."""
    expected = ", ".join([str(USUAL_XP)] * min(len(names) - 1, MOST_BREAKS))
    return {"expected": expected, "buy": "wishes" if question.wishes else "pool"}


def _terms(expected: str, buy: str) -> tuple[tuple[int, ...], bool]:
    """The XP after each scenario, and whether to buy from the wish list alone."""
    numbers = [each for each in re.split(r"[\s,;]+", expected) if each]
    if len(numbers) > MOST_BREAKS:
        raise InputError(f"A plan can look at most {MOST_BREAKS} scenarios ahead.")
    whole = link.whole("The XP expected after a scenario", 0, MOST_XP)
    return tuple(map(whole, numbers)), buy == "wishes"


def is_answered(question: UpgradeQuestion) -> bool:
    """Whether the plan that `show` would ask for is finished."""
    given = {**_usual(question, _scenarios_left()), **link.current()}
    try:
        return upgrades.is_answered(plans, question, *_terms(given["expected"], given["buy"]))
    except InputError:
        return False


def show(question: UpgradeQuestion) -> None:
    names = _scenarios_left()
    usual = _usual(question, names)
    with layout.card("planner-result", "Plan the campaign"):
        display.note(aims.scope(question.aim))
        typed = inputs.text(
            "XP expected after each scenario",
            "expected",
            usual["expected"],
            help=f"A number for each scenario from {names[0]} on, but the last.",
        )
        source = inputs.segments("Buy", "buy", _SOURCES, usual["buy"], label_visibility="collapsed")
        with display.showing_input_errors():
            earned, wishes = _terms(typed, source)
            _job(question, earned, wishes, _headings(names, len(earned)))


def _headings(names: Sequence[str], breaks: int) -> list[str]:
    more = [f"scenario {number + 1}" for number in range(len(names), breaks)]
    return [f"Before {names[0]}", *(f"After {name}" for name in (*names, *more)[:breaks])]


def _job(
    question: UpgradeQuestion, earned: tuple[int, ...], wishes: bool, headings: Sequence[str]
) -> None:
    work, doing = partial(plans, question, earned, wishes), "Planning one purchase at a time…"
    job = slow.ask("plan", (question, earned, wishes), work, doing, kernels.BOTH)

    def draw(plan: UpgradePlan) -> None:
        if plan.finished and plan.steps:
            _figures(plan, question)
        if plan.steps:
            st.html(_breaks(plan, question, headings))
        elif not job.is_settled:
            display.note(doing)
        if job.is_settled:
            _under(plan, question, headings)

    job.show(draw, height=120)


def _figures(plan: UpgradePlan, question: UpgradeQuestion) -> None:
    aim = question.aim
    if (score := aims.headline(aim)) is not None:
        plan = replace(plan, before=score)
    after, before = (aims.amount(aim, each) for each in (plan.before + plan.gain, plan.before))
    display.figures(
        {
            "After": display.Figure(after, f"from {before}"),
            "Gain": display.Figure(aims.gain(aim, plan.gain), aims.margin(aim, plan.error), "pass"),
            "XP spent": display.Figure(str(plan.xp), f"of {sum(plan.income)}"),
        }
    )
    spent = list(accumulate((step.swap.xp for step in plan.steps), initial=0))
    made = list(accumulate((step.swap.gain for step in plan.steps), initial=plan.before))
    bought = ["The deck as it is", *(step.swap.card.label for step in plan.steps)]
    hover = (
        f"{for_html(name)}: {aims.amount(aim, each)} at {xp} XP"
        for name, each, xp in zip(bought, made, spent, strict=True)
    )
    is_score = isinstance(aim, ScoreAim)
    charts.show(
        [charts.line(spent, made, hover)],
        alt=f"Over {plan.xp} XP, the deck goes from {before} to {after}.",
        x_title="XP spent",
        y_title="Score" if is_score else "Chance to be set up",
        x_axis={"dtick": 1 if plan.xp <= 12 else 5},
        y_axis={} if is_score else {"tickformat": ".0%"},
        height=230,
        left=52,
    )


def _breaks(plan: UpgradePlan, question: UpgradeQuestion, headings: Sequence[str]) -> str:
    best, parts = max(step.swap.gain for step in plan.steps), []
    last, now, number = plan.steps[-1].after, question, 0
    for played, heading in enumerate(headings[: last + 1]):
        drawn = []
        for swap in plan.swaps_after(played):
            figure = rows.figure(question.aim, swap.gain, swap.error, best) if plan.games else ""
            number += 1
            drawn.append(rows.row(str(number), swap, now, figure))
            now = replace(now, deck=swap.deck)
        left = plan.left_after(played)
        has = left + sum(swap.xp for swap in plan.swaps_after(played))
        saved = f", save {left if drawn else 'it'}" * bool(left and played < last)
        if kept := sum(plan.set_aside[played : played + 1]):
            saved += f", and {kept} kept to buy back exiled cards"
        if has or drawn:
            title = f'{for_html(heading)} <span class="soft">· {has} XP{saved}</span>'
            parts.append(f'<p class="break">{title}</p>{rows.listed(drawn)}')
    return "".join(parts)


def _under(plan: UpgradePlan, question: UpgradeQuestion, headings: Sequence[str]) -> None:
    def buy_now() -> None:
        if jobs.latest("plan") is plan:
            spending.buy(plan.swaps_after(0))

    if plan.steps:
        text = for_html(as_text(plan, question, headings))
        with st.container(horizontal=True, vertical_alignment="center"):
            if now := plan.swaps_after(0):
                label = f"Buy the first {sum(swap.xp for swap in now)} XP now"
                inputs.button(label, "planner-buy-plan", buy_now, type="primary")
            copy = f'<button class="plain-button" data-copy data-text="{text}">'
            st.html(f"{copy}<span>Copy as text</span></button>", width="content")
    whole = sum(plan.income)
    if not plan.finished:
        display.note("Stopped early, so the plan is not complete.")
    elif not plan.steps:
        st.info(f"Nothing helps: no legal purchase within {whole} XP measurably adds to the deck.")
    else:
        left = plan.left_after(len(plan.income))
        display.note(
            f"Each gain is over the step before, from {formats.count(plan.games, 'fresh game')}. "
            "Prices are after the deck's discounts."
            + f" {left} XP is not spent: nothing else that was tried measurably helps."
            * bool(left)
        )
    for words in plan.remarks:
        display.note(words)

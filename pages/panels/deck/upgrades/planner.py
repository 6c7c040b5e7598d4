"""The planner: what to buy and what to cut, worked out when the player asks."""

from functools import partial

import streamlit as st

from engine.deck import upgrades
from engine.deck.building import faults
from engine.deck.upgrades import UpgradeQuestion
from pages.shared import display, inputs, layout, look

from .. import loading
from ..screen import Screen
from . import campaign_plan, controls, jobs, parameters, ranking, spending, trying, weakest

_PANELS = {"swaps": ranking.show, "plan": campaign_plan.show, "missed": weakest.show}


def show(screen: Screen) -> None:
    deck, question = screen.deck, None
    catalogue = loading.cards_for(deck)
    look.styles(parameters.STYLES)
    with layout.card("planner", "What to buy, and what to cut"):
        controls.budget()
        aim = controls.settings(deck, catalogue)
        with display.showing_input_errors():
            question = controls.question(screen, aim, catalogue)
            _buttons(jobs.about(question, _answered(question)).shown)
    result = st.container()
    if question:
        trying.show(question)  # It is asked first, so that it need not wait for a long job.
        if kind := jobs.current().shown:
            with result:
                _PANELS[kind](question)
                if kind != "missed" and faults(deck, catalogue):
                    display.note("The deck is not known to be legal; these add no fault to it.")
    spending.so_far(loading.MAIN.edit, loading.downloads.show)


def _answered(question: UpgradeQuestion) -> list[str]:
    answered = {
        "swaps": upgrades.is_answered(upgrades.rankings, question),
        "plan": campaign_plan.is_answered(question),
        "missed": upgrades.is_answered(upgrades.weakest, question),
    }
    return [kind for kind in answered if answered[kind]]


def _buttons(shown: str) -> None:
    with st.container(horizontal=True):
        for kind, label in jobs.KINDS.items():
            style = "primary" if kind == (shown or "swaps") else "secondary"
            start = partial(jobs.start, kind)
            inputs.button(label, f"planner-{kind}-start", start, type=style, width="stretch")
        st.html(
            f'<button class="plain-button" {trying.JUMP}>Try a card ↓</button>', width="content"
        )

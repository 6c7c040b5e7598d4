"""The deck's cards by what it loses without them."""

from functools import partial

import streamlit as st

from engine.deck.upgrades import Missed, UpgradeQuestion, Weakest, weakest
from pages.panels import cards
from pages.shared import display, layout

from .. import kernels, slow
from . import aims, rows

_STAYS = {"": "", "locked": "locked", "required": "the rules need it", "spared": "spared"}


def show(question: UpgradeQuestion) -> None:
    aim, doing = question.aim, "Playing the deck without each card…"
    steps, kernel = partial(weakest, question), kernels.BOTH
    job = slow.ask("missed", question, steps, doing, kernel, has_figure=lambda found: found.games)

    def draw(found: Weakest) -> None:
        st.html(_rows(found, question))
        if found.games:
            display.note(
                f"From at least {found.games:,} games each. "
                "Cards whose ± overlap are too close to tell apart. " + aims.spared(found.spared)
            )

    with layout.card("planner-result", "Weakest cards"):
        display.note(f"{aims.scope(aim)} Each figure is the change when a copy becomes a blank.")
        job.show(draw, height=120)


def _rows(found: Weakest, question: UpgradeQuestion) -> str:
    def name(each: Missed) -> str:
        stays = f' <small class="soft">({_STAYS[each.stays]})</small>' * bool(each.stays)
        return cards.name(each.card) + stays

    most = max((abs(each.loss) for each in found.cards), default=0)
    drawn = (
        f'<li><span class="change">{name(each)}</span><span class="figures-of">'
        f"{rows.figure(question.aim, -each.loss, each.error, most)}</span></li>"
        for each in found.cards
    )
    idle = ", ".join(map(name, found.idle))
    first = f'<p class="idle"><b>Not missed at all for this goal:</b> {idle}.</p>' * bool(idle)
    return first + rows.listed(drawn, "missed")

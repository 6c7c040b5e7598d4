"""The way in for a player with a deck: paste it, or take a starter."""

import streamlit as st

from engine.deck.catalogue import built_in
from pages.panels.deck import loading
from pages.shared import display, inputs, link, shell, work
from pages.shared.text import for_html


def paste_box() -> None:
    inputs.draft(
        "Paste your deck or its link",
        "pasted",
        placeholder="An ArkhamDB or arkham.build link, an export, or a list: 2 Machete, 2 Guts…",
        height=96,
    )
    read = work.slow("Reading the deck…")(loading.link_for)
    with display.showing_input_errors():
        report = inputs.submit("See my deck's report", "report", "pasted", read, type="primary")
        if report:
            st.switch_page(shell.page("deck"), query_params=report)


def starters() -> None:
    links = (
        f'<a data-go href="{for_html(link.to("deck", loading.link_for(name)))}">'
        f"<b>{for_html(starter.investigator)}</b>"
        f"<small>{' and '.join(starter.classes).capitalize()}</small></a>"
        for name, starter in built_in.STARTERS.items()
    )
    st.html(
        f'<div class="cap">Or try a starter deck</div><div class="starters">{"".join(links)}</div>'
    )

"""The ways in for a deck: pasted, uploaded, by its link, or a starter."""

import streamlit as st

from engine.deck.catalogue import built_in
from pages.shared import display, inputs, link, tappable, work

from . import catalogue
from .links import deck_from, first_view
from .slot import MAIN, Slot

_EXAMPLE = "Roland Banks\n2 Machete\nBeat Cop (2) x2\n\nor a link from ArkhamDB or arkham.build"


def show(slot: Slot) -> None:
    catalogue.prepare()
    loads = f"deck.loads-{slot.name}"
    done = st.session_state.get(loads, 0)

    def read(given: bytes | str) -> bool:
        with work.slow("Reading the deck…"):
            _load(slot, given)
        st.session_state[loads] = done + 1
        return True

    box = f"{slot.name}-pasted"
    inputs.draft("Paste a deck, or its link", box, height=150, placeholder=_EXAMPLE)
    with display.showing_input_errors():
        if inputs.submit("Load", f"{slot.name}-submit", box, read, type="primary"):
            link.rerun()
    # Any type: a phone's file picker greys out extensions that it does not know, such as .o8d.
    file = st.file_uploader(
        "Or choose its file: JSON, text, Markdown, OCTGN or CSV",
        key=link.key(f"{slot.name}-file-{done}"),
        max_upload_size=1,
    )
    if file:
        with display.showing_input_errors():
            read(file.getvalue())
            link.rerun()
    display.note(catalogue.origin())


def starters(slot: Slot, words: str = "Or start from a Core Set deck") -> None:
    buttons = "".join(
        f'<button class="plain-button" data-tap="{starter}">{starter.title()}</button>'
        for starter in built_in.STARTERS
    )
    html = f'<div class="cap">{words}</div><div class="deck-starters">{buttons}</div>'
    tappable.show(html, f"{slot.name}-starters", lambda starter: _load(slot, starter))


def _load(slot: Slot, given: bytes | str) -> None:
    deck = deck_from(given, slot.in_link())
    slot.put(deck)
    link.write(first_view(deck) if slot == MAIN else {})
    st.session_state[open_tool_key(slot)] = None


def open_tool_key(slot: Slot) -> str:
    """Where the session holds which tool is open. Loading a deck closes it, to show the cards."""
    return f"deck.tool-{slot.name}"

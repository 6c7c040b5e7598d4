"""The browser opens a card at once, with only its name, and asks here for the rest."""

from functools import cache
from pathlib import Path

import streamlit as st

from engine.deck import Deck, Settings
from engine.deck.catalogue import source
from pages.shared import link, tab, work

from . import symbols
from .sheet import sheet

_SCRIPT = Path(__file__).with_name("opening.js").read_text("utf-8")
_ANSWER, _DRAWN_IN = "cards.answer", "cards.drawn-in"


def opener(deck: Deck | None = None) -> None:
    """Cards are shown as `deck` has them. This takes no room, and only a run's first call draws."""
    if st.session_state.get(_DRAWN_IN) is tab.unseen():
        return
    st.session_state[_DRAWN_IN] = tab.unseen()
    key = link.key("card-opener")
    asked = (st.session_state.get(key) or {}).get("asked")
    data = st.session_state.get(_ANSWER, {})
    if isinstance(asked, str) and asked != data.get("asked"):
        data = {"asked": asked, "html": _sheet(asked.partition(" ")[2], deck)}
        st.session_state[_ANSWER] = data
    component = st.components.v2.component("card_opener", js=_SCRIPT, isolate_styles=False)
    st.html(_styles())
    with tab.unseen():
        result = component(key=key, data=data, on_asked_change=lambda: None)
    if result.get("asked") != asked:  # The first input after a reconnection.
        link.rerun()


@cache
def _styles() -> str:
    rules = Path(__file__).with_name("cards.css").read_text("utf-8")
    return f"<style>{rules}{symbols.styles()}</style>"


def _sheet(code: str, deck: Deck | None) -> str:
    cards = source.shared()
    if cards.is_due and not cards.at_once().text_of(code):
        with work.supervised():
            cards.up_to_date()
    catalogue = cards.at_once()
    entries = (*deck.cards, *deck.side, *deck.extra, *(deck.before or ())) if deck else ()
    held = [*(card for card, _ in entries), *filter(None, [deck.front] if deck else [])]
    record = catalogue.coded(code)
    card = record.card if record else next((each for each in held if each.code == code), None)
    if card is None:
        return "<p>No catalogue here has this card.</p>"
    return sheet(card, deck.settings if deck else Settings(), catalogue)

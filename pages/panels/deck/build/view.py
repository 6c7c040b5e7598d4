"""The Build view."""

from pathlib import Path

import streamlit as st

from engine.deck import Catalogue, Deck
from engine.deck.building import Build, Collection, missing_rules
from engine.deck.play.scenario import Venue
from engine.errors import listed
from pages.panels import cards
from pages.shared import inputs, layout, look
from pages.shared.text import for_markdown

from .. import collection, loading
from ..screen import Screen
from . import contents, filling, pool, required, status

METHOD = """
- **The score** is that of the Report: clues and damage in a game, less half the harm. An empty
  slot counts as a blank card, since a short deck would draw its best cards far too often.
- **What a card adds** comes from games on the same luck, with and without one more copy. It takes
  an empty slot, or else the place of its own lower level or of the weakest level 0 card that is
  not locked. The better cards get more games, and a rough figure is marked down in the order.
- **Fill the rest** plays thousands of decks from your pool, learns what each card and each kind of
  card is worth, and closes in on the best. It never takes a card out. A new deck gets at least
  two economy cards, since resources are scarcer at a table than in these games.
- **Tune** makes a swap only if it clearly gains in games that had no part in choosing it.
- A card whose main effect is not played here is never added or cut for you. Moving, shortcuts
  and help for other players earn nothing in these games, so add such cards yourself first.
"""
_STYLES = Path(__file__).with_name("build.css")
_MOST_NAMED = 8


def show(screen: Screen) -> None:
    """With a venue, the page has drawn the `bench` already."""
    if screen.venue is None:
        bench(screen.deck, None)
    with inputs.fold("Costs and icons", "contents", icon=":material/bar_chart:") as is_open:
        if is_open:
            contents.show(screen.deck)


def bench(deck: Deck, venue: Venue | None) -> None:
    catalogue = loading.cards_at_once()
    look.styles(_STYLES)
    loading.prepare()  # The search covers the cards' text once it has come.
    if venue:
        status.show(deck, venue, catalogue)
    if why_not := missing_rules(deck, catalogue):
        if deck.front:
            st.warning(for_markdown(f"No cards can be offered. {why_not}"), icon=":material/block:")
    else:
        folds = st.container(key="build-folds", gap="xsmall")
        filler = layout.card("filling") if venue else None
        owned = collection.current(catalogue)
        is_busy = venue is not None and filling.is_under_way(deck, venue, owned)
        with layout.card("pool"):  # First, since the player is waiting to tap it again.
            pool.show(deck, venue, owned, may_play=not is_busy)
        with folds:
            required.show(deck, catalogue, venue.players if venue else 2, _is_new(deck, catalogue))
            collection.show(catalogue)
            _not_owned(deck, owned)
        if venue and filler:
            with filler:
                filling.show(deck, venue, owned)


def _is_new(deck: Deck, catalogue: Catalogue) -> bool:
    return not any(line.slots for line in Build.of(deck.unedited or deck, catalogue).lines)


def _not_owned(deck: Deck, owned: Collection) -> None:
    names = [f"{copies} × {cards.name(card)}" for card, copies in owned.lacks(deck)]
    if more := names[_MOST_NAMED + 1 :]:
        names[_MOST_NAMED:] = [f"{len(more) + 1} more"]
    if names:
        st.html(f'<p class="deck-note">These packs lack {listed(names, "and")}.</p>')

"""The Report view: what the deck does in a scenario, and why."""

import streamlit as st

from engine.deck.play.scenario import GAMES, Venue
from pages.shared import layout

from .. import score
from .. import venue as venues
from ..screen import Screen
from . import asks, card_table, charts, edits, figures, left_out, tests, watching

METHOD = f"""
- The deck plays {GAMES:,} games against the scenario's own encounter deck, locations and chaos
  bag, on luck that is the same for the same link. ± is half the 95% interval.
- The **score** is clues found, plus enemy health removed, less half the damage and horror that is
  left on you. An enemy that you evade and lose counts as half its health, and a lasting trauma as
  3 harm. Help that a card gives a partner counts as part of a clue, and so does doom that
  you spare them or cause. A defeat ends the game early, and brings a trauma.
- There is no map and no story. Locations come one after another, and your role stands in for your
  partners: it sets your share of the clues and the enemies.
- The simulated player never sees a hidden card or token. It takes a mulligan, and a random basic
  weakness is drawn anew in each game. A good human plays better, most of all with a combination.
- **Without it** plays the deck again, on the same luck, with a blank in place of every copy.
"""


def show(screen: Screen) -> None:
    deck, venue = screen.deck, screen.venue
    with st.container(key="deck-lead", gap="xsmall"):
        figures.show(screen)
        if venue:
            edits.show(deck, venue)
            left_out.beside_the_score(deck, venue, _meaning(venue))
    if not venue:
        return
    played = score.job(deck, venue)
    with layout.card("by-round", "Clues and damage by round"):
        played.show(charts.by_round, height=280)
    with st.container(key="deck-pair", horizontal=True):
        with layout.card("spread", "From a bad game to a good one"):
            played.show(charts.spread, height=300, quiet=True)
        with layout.card("actions", "Where the actions went"):
            played.show(charts.actions, height=300, quiet=True)
    with layout.card("your-tests", "Your tests"):
        played.show(tests.show, height=220, quiet=True)
    asks.show(venue)
    card_table.show(deck, venue, played)
    watching.show(deck, venue)
    left_out.show(deck, venue)


def _meaning(venue: Venue) -> str:
    return (
        f"{venues.in_words(venue)}. The score is clues plus damage, less half the harm (damage and "
        "horror) that is left on you. It compares decks, and does not forecast a win."
    )

"""What the player's edits have done to the score, on the same luck."""

from functools import partial

import streamlit as st

from engine.deck import Deck
from engine.deck.play import scenario
from engine.deck.play.scenario import Difference, Venue
from pages.shared import formats

from .. import recent, score, slow
from .. import venue as venues


def show(deck: Deck, venue: Venue) -> None:
    """Two headlines cannot tell: their errors are larger than what one swap is worth."""
    before = venues.as_loaded(deck)
    if before is not deck and before.front:
        steps = partial(scenario.differences, before, deck, venue)
        asked = before, deck, venue
        job = slow.ask(recent.name("edits", asked), asked, steps, "Weighing your edits…", scenario)
        job.show(_verdict, height=40, quiet=True)


def _verdict(found: Difference) -> None:
    change = found.change
    tone = "soft" if change.is_tie else "pass" if change.gain > 0 else "fail"
    gain = f"{formats.signed(change.gain, 2)} {score.margin(change.error, 2)}"
    clues, damage, harm = (formats.signed(n, 2) for n in (change.clues, change.damage, change.harm))
    st.html(
        f'<p class="deck-edits">Your edits change the score by <b class="{tone}">{gain}</b>'
        f"{', which is too close to call' * change.is_tie}: {clues} clues, {damage} damage and "
        f"{harm} harm.</p>"
    )

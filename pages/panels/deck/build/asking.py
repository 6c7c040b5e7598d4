"""What the link says of how to build: the role to hold, the scenarios, and the locked cards."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from engine import InputError
from engine.deck import Catalogue, Deck, labels_of
from engine.deck.filling import cuttable
from engine.deck.play.scenario import Venue
from pages.panels import cards
from pages.panels.arkham.parameters import Changes, Reading
from pages.shared import inputs, link

from .. import venue as venues
from ..upgrades import parameters

_CAMPAIGN = {"span": "rest"}


def hold_role(venue: Venue | None) -> None:
    """A role that is not chosen follows the cards, and so would change the score's meaning."""
    if venue and venue.role != "solo" and "role" not in link.current():
        link.write({"role": venue.role})


def for_the_campaign(deck: Deck, venue: Venue) -> tuple[Venue, Changes]:
    """A deck is built for the rest of its campaign, unless the player has said what to play.
    With the venue comes what the link must say to show it."""
    values = {**_CAMPAIGN, **link.current()}
    try:
        return venues.read_from(Reading(values), values, deck), {"span": values["span"]}
    except InputError:
        return venue, {}


def locks(deck: Deck, catalogue: Catalogue) -> tuple[str, ...]:
    return tuple(sorted(parameters.locks(deck, catalogue)))


def lock_picker(deck: Deck, catalogue: Catalogue) -> None:
    """It shares its locks with the Upgrades view, and offers only cards that Tune could cut."""
    locked = parameters.locks(deck, catalogue)
    names = labels_of([card for card, _ in cuttable(deck, catalogue)])
    labels = {card.code: label for card, label in sorted(names.items(), key=lambda pair: pair[1])}
    chosen = [code for code in labels if code in locked]

    def save(codes: Sequence[str]) -> None:
        parameters.write_locks({*(locked - labels.keys()), *codes}, deck, catalogue)

    box = partial(st.multiselect, "Locked cards", list(labels), format_func=labels.__getitem__)
    spared = "Tune never cuts these, a card that cost XP, or one whose effect is not played here."
    inputs.control(box, "tune-locks", chosen, save, default=chosen, placeholder="None", help=spared)
    cards.to_read({card: label for card, label in names.items() if card.code in chosen})

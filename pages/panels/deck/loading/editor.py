"""Editing a deck: adding cards, its investigator and its name. The decklist edits its copies."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

import streamlit as st

from engine.deck import Card, Deck, labels_of, total
from engine.deck.catalogue import Catalogue
from engine.deck.formats import WhichCardError, with_line
from engine.names import LONGEST_NAME, folded, tidy
from pages.panels.cards import names
from pages.shared import display, formats, inputs
from pages.shared.text import for_markdown

from .. import ledger
from .catalogue import cards_at_once
from .slot import MAIN, Slot


def show(slot: Slot, deck: Deck) -> None:
    catalogue = cards_at_once()
    _add_a_card(slot, catalogue)
    investigator(slot, deck, catalogue, "investigator")
    slot.control(
        partial(st.text_input, "Deck name", deck.name, max_chars=LONGEST_NAME),
        "name",
        deck.name,
        lambda deck, name: replace(deck, name=tidy(name) or deck.name),
    )


def changes(slot: Slot, deck: Deck) -> None:
    """Nothing, until the deck has been edited."""
    account = ledger.current() if slot == MAIN else None
    before = account.undone if account and account.changes else deck.unedited
    if not before:
        return

    def undone(deck: Deck) -> Deck:
        now = ledger.current() if slot == MAIN else None
        return now.undone if now else deck.unedited or deck

    if deck.draw_size != before.draw_size:
        size = formats.count(deck.draw_size, "card")
        display.note(f"The draw deck has {size}, and had {before.draw_size}.")
    played = ledger.played() if account else None
    said = (
        f"The deck is back as it played {played.name}." if played else "The deck is back as loaded."
    )
    undo = partial(slot.edit, undone, said)
    inputs.button("Undo all edits", f"{slot.name}-undo", undo, icon=":material/undo:")


def offer_to_complete(slot: Slot, deck: Deck) -> None:
    """For a deck that was loaded while the catalogue was away. It may change the answer."""
    if deck.complete:
        return
    catalogue = cards_at_once()
    if found := total(deck.unknown) - total(catalogue.completed(deck).unknown):
        label = f"Look up {formats.count(found, 'unknown card')} in the catalogue"
        fill = partial(slot.correct, catalogue.completed, "Those cards now have their facts.")
        inputs.button(label, f"{slot.name}-complete", fill, type="primary")


def _add_a_card(slot: Slot, catalogue: Catalogue) -> None:
    """The box keeps what was typed until a card comes of it."""
    state = f"deck.adding-{slot.name}"
    typed, asked = st.session_state.get(state, ("", None))

    def add(line: str) -> None:
        st.session_state[state] = line, None
        try:
            if line.strip():
                slot.edit(lambda deck: with_line(deck, line, catalogue))
            st.session_state[state] = "", None
        except WhichCardError as which:
            st.session_state[state] = line, (tuple(which.options), which.copies)

    def choose(card: Card, copies: int) -> None:
        built = partial(_as_built, card, catalogue)
        slot.edit(lambda deck: deck.with_more(built(deck), copies))
        st.session_state[state] = "", None

    box = partial(st.text_input, "Add a card", placeholder="Machete, 2 Beat Cop (2), mag glass")
    inputs.control(box, f"{slot.name}-add", typed, add, value=typed)
    if asked:
        options: Sequence[Card] = asked[0]
        st.warning("Which card do you mean?", icon=":material/help:")
        with st.container(horizontal=True, gap="xsmall"):
            for card, label in labels_of(options).items():
                action = partial(choose, card, asked[1])
                inputs.button(
                    for_markdown(label), f"{slot.name}-add-{card.code}", action, wrap=True
                )
        names.to_read(labels_of(options))


def _as_built(card: Card, catalogue: Catalogue, deck: Deck) -> Card:
    record = catalogue.as_built(card.code, deck.settings)
    return record.card if record else card


def investigator(slot: Slot, deck: Deck, catalogue: Catalogue, key: str) -> None:
    known = {card.code: card for card in catalogue.choices if card.type == "investigator"}
    cards = known | ({deck.front.code: deck.front} if deck.front else {})
    labels = {card.code: label for card, label in _labelled(cards.values()).items()}
    was = f"The investigator was {deck.front.name}." if deck.front else ""

    def choose(code: str | None) -> None:
        sides = catalogue.sides(cards[code]) if code else (None,)
        slot.edit(lambda deck: deck.with_investigator(*sides), was)

    shown = deck.front.code if deck.front else None
    picker = partial(st.selectbox, "Investigator", list(labels), format_func=labels.__getitem__)
    index = list(labels).index(shown) if shown else None
    inputs.control(picker, f"{slot.name}-{key}", shown, choose, index=index, placeholder="None")


def _labelled(cards: Iterable[Card]) -> dict[Card, str]:
    return labels_of(sorted(cards, key=lambda card: (folded(card.name), card.level)))

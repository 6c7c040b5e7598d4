"""Questions about the lines of a list: which card is meant, and whether it is in the deck."""

from collections.abc import Mapping, Sequence
from functools import partial

import streamlit as st

from engine.deck import Deck, UncertainCard, UncertainPlace, labels_of
from engine.deck.formats import Answer, CardAnswer, PlaceAnswer
from engine.names import LONGEST_NAME
from pages.panels.cards import names
from pages.shared import display, formats, inputs, link
from pages.shared.text import for_markdown

from . import catalogue
from .slot import Slot

_AT_ONCE = 2
_MOST_FOUND = 6


def ask_about_draws(slot: Slot, deck: Deck) -> None:
    """The questions that every view asks."""
    ask(slot, (*deck.unplaced, *deck.cards_to_ask), "draw")


def ask(slot: Slot, questions: Sequence[UncertainCard | UncertainPlace], place: str) -> None:
    """`place` tells apart the spots on one page that may ask the same question."""
    for unsure in questions[:_AT_ONCE]:
        about = unsure.card.code if isinstance(unsure, UncertainCard) else unsure.cause
        name = f"{slot.name}-{place}-{unsure.line}-{about}"
        with st.container(gap="xsmall"):
            st.warning(for_markdown(unsure.message), icon=":material/help:")
            if isinstance(unsure, UncertainPlace):
                answers = unsure.answers.items()
                _buttons(slot, name, {words: PlaceAnswer(unsure, to) for to, words in answers})
            else:
                _which_card(slot, name, unsure)
    if waiting := questions[_AT_ONCE:]:
        display.note(f"After these, {formats.count(len(waiting), 'more question')}.")


def _which_card(slot: Slot, name: str, unsure: UncertainCard) -> None:
    old = unsure.card
    answers = {label: CardAnswer(old, card) for card, label in labels_of(unsure.options).items()}
    if unsure.title:
        answers["It is the deck's name"] = CardAnswer(old, None)
    if not old.known:
        answers["Keep it as a new card"] = CardAnswer(old, old)
    if not (old.known or unsure.title):
        answers["Remove it"] = CardAnswer(old, None)
    _buttons(slot, name, answers)
    names.to_read(labels_of(unsure.options))
    typed = st.text_input(
        "Search for the right card",
        max_chars=LONGEST_NAME,
        key=link.key(f"{name}-search"),
        placeholder="Or search for the right card",
        label_visibility="collapsed",
        icon=":material/search:",
    )
    if typed.strip():
        is_investigator = old.type == "investigator"
        found = catalogue.cards_at_once().search(typed, most=4 * _MOST_FOUND)
        cards = [card for card in found if (card.type == "investigator") == is_investigator]
        labels = labels_of(cards[:_MOST_FOUND])
        _buttons(slot, f"{name}-found", {labels[card]: CardAnswer(old, card) for card in labels})
        names.to_read(labels)
        if not cards:
            display.note("No card has a name like that.")


def _buttons(slot: Slot, name: str, answers: Mapping[str, Answer]) -> None:
    with st.container(horizontal=True, gap="xsmall"):
        for number, (label, mend) in enumerate(answers.items()):
            action = partial(slot.mend, mend)
            inputs.button(for_markdown(label), f"{name}-{number}", action, wrap=True)

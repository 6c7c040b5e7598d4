"""The folds that change what tokens do: cards in play, and custom values."""

from functools import partial

import streamlit as st

from engine.arkham import NUMBERS, PRINTED_TOKENS, VARIABLE_TOKENS, token_name
from engine.chaos import Situation
from pages.panels import cards
from pages.panels.arkham import bag, bag_link, card_names, pickers
from pages.shared import display, inputs, link
from pages.shared.text import for_html

from . import parameters

# The narrowest that a number input can be and keep its − and + buttons.
_STEPPER_WIDTH = 150


def in_play(situation: Situation) -> None:
    with inputs.fold("Cards that change the draw", "cards") as shown:
        if not shown:
            return
        pickers.token_cards(
            "",
            situation.investigator,
            situation.ability,
            situation.cards,
            lambda ability: link.write({"ability": ability}),
            lambda chosen: link.write({"cards": ",".join(chosen) or None}),
        )
        cards.opener()
        for card_id, card in situation.cards_in_play.items():
            name = card_names.token_card(card_id)
            st.html(f'<p class="card-note">{name}: {for_html(card.summary)}</p>')


def custom_values() -> None:
    with inputs.fold("Custom tokens and values", "custom") as shown:
        if not shown:
            return
        display.note("For a fan-made scenario or investigator. A value replaces the printed one.")
        for token in VARIABLE_TOKENS:
            with st.container(horizontal=True, wrap=False, vertical_alignment="bottom"):
                kind = parameters.custom_kind(token)
                if inputs.select(*kind, filter_mode=None) in parameters.KINDS_WITH_A_MODIFIER:
                    inputs.number(*parameters.custom_modifier(token), width=_STEPPER_WIDTH)
        names = [
            parameter(token).name
            for token in VARIABLE_TOKENS
            for parameter in (parameters.custom_kind, parameters.custom_modifier)
        ]
        inputs.button(
            "Use the printed values",
            "printed",
            lambda: link.write(dict.fromkeys(names), "Every token has its printed value."),
            icon=":material/restart_alt:",
        )
        _other_number()


def _other_number() -> None:
    def add(token: str | None) -> None:
        if token:
            link.write(bag_link.written_bag(bag.edited(bag_link.in_link(), "add", token)))

    unprinted = (token for token in NUMBERS if token not in PRINTED_TOKENS)
    in_order = sorted(unprinted, key=lambda token: abs(NUMBERS[token]))
    box = partial(st.selectbox, "Add a token with another number", in_order, None, token_name)
    inputs.control(box, "other-number", None, add, placeholder="Choose", filter_mode=None)

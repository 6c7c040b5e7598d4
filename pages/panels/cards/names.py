"""Cards' names as HTML. opening.js opens the card of anything with `data-card`."""

import re
from collections.abc import Iterable, Mapping

import streamlit as st

from engine.deck import Card
from engine.errors import listed
from pages.shared.text import for_html


def name(card: Card, words: str = "") -> str:
    """`words` is plain text to show in place of the card's label."""
    return by_code(card.code, for_html(words or card.label))


def by_code(code: str, html: str) -> str:
    """`html` as a button that opens the card with this code."""
    return (
        f'<button class="card-name" data-card="{for_html(code)}" aria-haspopup="dialog">'
        f"{html}</button>"
    )


def reader(card: Card, label: str, words: str = "Read") -> str:
    """For beside another button of the same `label`, from which a screen reader must tell it."""
    return (
        f'<button class="card-name" data-card="{for_html(card.code)}" aria-haspopup="dialog" '
        f'data-title="{for_html(label)}" aria-label="Read {for_html(label)}">'
        f"{for_html(words)}</button>"
    )


def note(words: str, cards: Iterable[Card]) -> None:
    """Small print, as `display.note` draws it, in which the names of `cards` open."""
    st.html(f'<p class="card-note">{named(words, cards)}</p>')


def to_read(labels: Mapping[Card, str]) -> None:
    """For beside a menu or a row of buttons, where a tap on a name does something else."""
    if names := [reader(card, label, label) for card, label in labels.items() if card.known]:
        st.html(f'<p class="card-note">Read {listed(names)}.</p>')


def named(text: str, cards: Iterable[Card]) -> str:
    """Plain text as HTML, in which the label or the name of each of `cards` opens that card."""
    cards = list(cards)
    by_words = {card.name: card for card in cards} | {card.label: card for card in cards}
    if not (longest_first := sorted(filter(None, by_words), key=len, reverse=True)):
        return for_html(text)
    any_name = "|".join(map(re.escape, longest_first))
    first, *parts = re.split(rf"(?<!\w)({any_name})(?!\w)([,.:;]?)", text)
    return for_html(first) + "".join(
        _with_stop(name(by_words[words], words), stop) + for_html(rest)
        for words, stop, rest in zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    )


def _with_stop(button: str, stop: str) -> str:
    """A line may break after any button, and the next would then begin with its comma."""
    return f'<span class="stopped">{button}{stop}</span>' if stop else button

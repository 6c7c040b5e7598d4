"""What the investigator brings to the deck: choices, signatures and a basic weakness."""

from collections.abc import Callable, Sequence
from functools import partial
from secrets import randbits

import streamlit as st

from engine.deck import RANDOM_WEAKNESS, Card, Catalogue, Deck, Entry, without
from engine.deck.building import (
    Build,
    Collection,
    PlayerChoice,
    alternatives,
    player_choices,
    with_alternative,
    with_drawn_weaknesses,
    with_required_cards,
)
from engine.errors import listed
from pages.panels import cards
from pages.shared import inputs, tappable
from pages.shared.text import for_html, for_markdown

from .. import collection
from ..loading import MAIN


def show(deck: Deck, catalogue: Catalogue, players: int, is_new: bool) -> None:
    """The fold starts open for a deck that `is_new`. What is missing is offered outside it."""
    label = "Signatures, weakness and choices"
    with inputs.fold(label, "required", is_new, icon=":material/badge:") as is_open:
        if is_open:
            for choice, value in player_choices(deck, catalogue):
                _choice(choice, value, catalogue)
            tappable.show(_cards(deck, catalogue), "required", partial(_tapped, catalogue, players))
    whole = with_required_cards(deck, catalogue)
    if missing := (*without(whole.cards, deck.cards), *without(whole.extra, deck.extra)):
        add = partial(MAIN.edit, partial(with_required_cards, catalogue=catalogue))
        words = for_markdown(f"Add {_in_words(missing, lambda card: card.name)}")
        inputs.button(words, "add-required", add, icon=":material/add:", wrap=True)
        cards.to_read({card: card.name for card, _ in missing})


def _choice(choice: PlayerChoice, value: str, catalogue: Catalogue) -> None:
    def change(deck: Deck, chosen: str) -> Deck:
        # The copies of a signature can follow from the deck's size.
        return with_required_cards(deck.with_selection(choice.key, chosen), catalogue)

    labels = {each: for_markdown(label) for each, label in choice.values.items()}
    row = partial(st.pills, choice.name, list(labels), format_func=labels.__getitem__)
    MAIN.control(row, choice.key, value, change, default=value, required=True, wrap=True)


def _in_words(entries: Sequence[Entry], name: Callable[[Card], str]) -> str:
    return listed([f"{copies} × " * (copies > 1) + name(card) for card, copies in entries], "and")


def _cards(deck: Deck, catalogue: Catalogue) -> str:
    lines = Build.of(deck, catalogue).lines
    choices = alternatives(deck, catalogue)
    offered = {card.original for group in choices for card in group}
    fixed = [
        Entry(line.card, line.copies)
        for line in lines
        if line.record.owners and line.card.original not in offered
    ]
    basic = [Entry(line.card, line.copies) for line in lines if line.facts.basic_weakness]
    drawn = [entry for entry in basic if entry.card.code != RANDOM_WEAKNESS]
    held = {line.card.original for line in lines}
    who = cards.reader(deck.front, deck.front.name, deck.front.name) if deck.front else ""
    parts = [f"<p>Investigator: {who}.</p>"] if who else []
    if fixed:
        parts.append(f"<p>Required: {_in_words(fixed, cards.name)}.</p>")
    for group in choices:
        ticks = "".join(_alternative(card, group, card.original in held) for card in group)
        parts.append(f"<ul>{ticks}</ul>")
    if drawn:
        parts.append(f"<p>Basic weakness: {_in_words(drawn, cards.name)}.</p>")
    if deck.copies_of(RANDOM_WEAKNESS):
        parts.append(
            "<div><p>Until you draw your random basic weakness, each game draws its own.</p>"
            '<button class="plain-button" data-tap="draw">Draw it now</button></div>'
        )
    return f'<div class="required">{"".join(parts)}</div>'


def _alternative(card: Card, group: Sequence[Card], is_held: bool) -> str:
    namesakes = [each for each in group if each.name == card.name]
    subtitles = [each.subname for each in namesakes]
    if len(namesakes) > 1 and subtitles.count(card.subname) == 1:
        which = card.subname
    elif len(namesakes) > 2:
        which = f"{card.pack} #{card.number}"
    else:
        which = "" if card == namesakes[0] else "advanced"
    words = f"{card.name}: {which}" if which else card.name
    return (
        f'<li><button role="checkbox" aria-checked="{str(is_held).lower()}" data-repeats '
        f'data-tap="take {for_html(card.code)}" aria-label="In the deck: {for_html(words)}">'
        f"</button>{cards.name(card, words)}</li>"
    )


def _tapped(catalogue: Catalogue, players: int, value: str) -> None:
    if value == "draw":
        _draw(collection.current(catalogue), players)
    elif record := catalogue.coded(value.removeprefix("take ")):
        MAIN.edit(lambda deck: with_alternative(deck, record.card, catalogue))


def _draw(owned: Collection, players: int) -> None:
    if deck := MAIN.in_link():
        after = with_drawn_weaknesses(deck, owned, randbits(32), players)
        if drawn := without(after.cards, deck.cards):
            MAIN.change_to(after, f"You drew {_in_words(drawn, lambda card: card.name)}.")

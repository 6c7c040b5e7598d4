"""From the list to the draw deck: what the player picks, and what is left out."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

import streamlit as st

from engine.deck import Deck, Entry, OpeningChoice, labels_of, total
from pages.panels import cards
from pages.shared import display, formats
from pages.shared.text import for_markdown

from . import catalogue
from .slot import Slot


def show(slot: Slot, deck: Deck) -> None:
    st.markdown(for_markdown(_summary(deck)))
    for choice in deck.opening.choices:
        _choice(slot, choice)
        cards.to_read(labels_of(list(dict.fromkeys(choice.picked))))
    _left_out(deck)
    display.note(catalogue.origin())


def _summary(deck: Deck) -> str:
    who = deck.front.name if deck.front else "No investigator"
    front = " (parallel front)" if deck.parallel_front and deck.front != deck.investigator else ""
    weaknesses = formats.count(deck.weaknesses, "weakness", "weaknesses")
    marks = ["edited"] * (deck.before is not None) + ["incomplete"] * (not deck.complete)
    return (
        f"{', '.join([who + front, *marks])}. "
        f"Of {formats.count(total(deck.cards), 'listed card')}, the draw deck has "
        f"{deck.draw_size}, with {weaknesses}. The opening hand is {deck.opening_hand}."
    )


def _choice(slot: Slot, choice: OpeningChoice) -> None:
    """Each copy is an option of its own: '01088/2' is the second Emergency Cache."""
    names = labels_of([card for card, _ in choice.options])
    labels = {
        f"{card.code}/{copy}": names[card] + (f", copy {copy}" if copy > 1 else "")
        for card, copies in choice.options
        for copy in range(1, 2 if choice.rule.different else copies + 1)
    }
    picked = Counter(card.code for card in choice.picked)
    shown = [f"{code}/{copy + 1}" for code, copies in picked.items() for copy in range(copies)]
    how_many = f"{'' if choice.rule.compulsory else 'up to '}{formats.count(choice.count, 'card')}"
    slot.control(
        partial(
            st.multiselect,
            f"{choice.rule.title}: choose {how_many}",
            list(labels),
            format_func=labels.__getitem__,
            max_selections=max(choice.count, 1),
            placeholder="The first that fit" if choice.rule.compulsory else "None",
            disabled=not (labels and choice.count),
            wrap=True,
        ),
        f"choice-{choice.id}",
        shown,
        lambda deck, ids: deck.with_pick(choice.id, [each.partition("/")[0] for each in ids]),
        default=shown,
    )


def _left_out(deck: Deck) -> None:
    by_reason: dict[str, list[Entry]] = {}
    for out in deck.left_out:
        by_reason.setdefault(out.reason, []).append(Entry(out.card, out.copies))
    lines = [f"{reason}: {_listed(entries)}" for reason, entries in by_reason.items()]
    if unseen := deck.opening.removed_at_random:
        lines.append(
            f"Set aside at random: {unseen} of the {total(deck.opening.random_pool)} skills"
        )
    if lines:
        those = [out.card for out in deck.left_out]
        items = "".join(f"<li>{cards.named(line, those)}</li>" for line in lines)
        st.html(f'<b>Left out of the draw deck</b><ul class="deck-list">{items}</ul>')
    else:
        display.note("Nothing is left out: every listed card is in the draw deck.")


def _listed(entries: Sequence[Entry]) -> str:
    return ", ".join(
        (f"{copies} × " if copies > 1 else "") + card.label for card, copies in entries
    )

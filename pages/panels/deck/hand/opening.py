"""The advisor's input: an opening hand, entered or dealt, whose cards are tapped to throw back."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import streamlit as st

from engine import InputError
from engine.deck.odds import OTHER, DeckCounts, Group, Pick, advisor, from_deck
from engine.errors import quoted
from pages.panels.cards import reader
from pages.shared import display, formats, inputs, link, tappable
from pages.shared.text import for_html

from .. import decklist
from ..goal.by_cards import CardGoal
from ..goal.goals import Answered, HandCard
from ..wording import Name

_EXAMPLE_DEALS = 20
_LONGEST_TAG = 24
_ANY_OTHER = HandCard("", "Another card", OTHER, 1)


class Pile(NamedTuple):
    """What a hand is dealt from."""

    cards: Sequence[HandCard]
    counts: DeckCounts
    names: Sequence[Name]
    """Of the goal's groups."""

    @property
    def size(self) -> int:
        """Of a hand."""
        return self.counts.hand


def of_deck(goal: CardGoal) -> Pile:
    """A deal needs no goal, so any will do to count the cards by."""
    counts = from_deck(goal.deck, [Group((Pick("type", "asset"),))])
    return Pile(goal.cards(), counts, goal.names)


def of_numbers(answered: Answered) -> Pile:
    return Pile(answered.goal.cards(), answered.query.counts, answered.goal.names)


def read(pile: Pile) -> tuple[list[HandCard], list[bool]]:
    """The cards that are named, and for each place in the hand whether it is thrown back."""
    by_id = {card.id: card for card in pile.cards if card.id}
    ids = link.read("hand", partial(_parse, by_id, pile.size), None)
    named = [by_id[each] for each in (_example(pile) if ids is None else ids)]
    with st.container(key="hand-entry", horizontal=True, gap="xsmall"):
        deal = partial(_deal, pile)
        inputs.button("Deal a hand", "deal", deal, icon=":material/shuffle:")
        with inputs.fold("Enter your own hand", "hand") as is_open:
            if is_open:
                _choices(pile, by_id, ids or [])
    shown = [*named, *[_ANY_OTHER] * (pile.size - len(named))]
    places = link.read("throw", partial(_places, pile.size), set[int]())
    thrown = [place in places and not card.kind.stuck for place, card in enumerate(shown, 1)]
    faces = "".join(
        _face(pile, place, card, is_thrown)
        for place, (card, is_thrown) in enumerate(zip(shown, thrown, strict=True), 1)
    )
    tappable.show(
        f'<div class="opening-hand" role="group" aria-label="Your hand">{faces}</div>',
        "opening-hand",
        partial(_throw, pile.size, _written(named)),
    )
    return named, thrown


def _heading(card: HandCard) -> str:
    return for_html(card.label[:1].upper() + card.label[1:])


def _face(pile: Pile, place: int, held: HandCard, is_thrown: bool) -> str:
    classes = decklist.classes_of(held.card) if held.card else []
    corner = decklist.cost_of(held.card) if held.card else ""
    groups = " + ".join(pile.names[group].heading for group in held.kind.groups)
    says_little = len(groups) > _LONGEST_TAG or (held.card and held.card.name in groups)
    part = "In the goal" if says_little else groups * bool(held.card)
    state = "Must stay" if held.kind.stuck else "Thrown back" if is_thrown else "Kept"
    read = reader(held.card, held.card.label) if held.card else ""
    return (
        f'<div><button class="{"".join(classes[:1])}" data-tap="{place}" '
        f'aria-pressed="{str(is_thrown).lower()}"{" disabled" * held.kind.stuck}>'
        f"<span><span>{corner}</span><span>{''.join(map(decklist.badge, classes))}</span></span>"
        f"<b>{_heading(held)}</b><em>{for_html(part)}</em><small>{state}</small></button>"
        f"{read}</div>"
    )


def _places(size: int, text: str) -> set[int]:
    place = link.whole("A place in the hand", 1, size)
    return set(map(place, filter(None, text.split(","))))


def _throw(size: int, hand: str, place: str) -> None:
    """An example hand becomes the player's own once they tap it."""
    values = link.current()
    thrown: set[int] = set()
    with suppress(InputError):
        thrown = _places(size, values.get("throw", ""))
    places = ",".join(map(str, sorted(thrown ^ _places(size, place))))
    link.write({"hand": values.get("hand", hand), "throw": places or None})


def throw(named: Sequence[HandCard], thrown: Sequence[bool]) -> None:
    """Throw back just these cards. For a callback."""
    places = ",".join(str(place) for place, is_thrown in enumerate(thrown, 1) if is_thrown)
    link.write({"hand": _written(named), "throw": places or None})


def _choices(pile: Pile, by_id: Mapping[str, HandCard], entered: list[str]) -> None:
    """A button for each card. One that is tapped while the hand is whole starts a new hand."""
    so_far = Counter(entered if len(entered) < pile.size else ())
    buttons = "".join(
        f'<button class="plain-button" data-tap="add {for_html(card.id)}" data-repeats'
        f"{' disabled' * (so_far[card.id] >= card.copies)}>{_heading(card)}</button>"
        for card in sorted(by_id.values(), key=lambda card: card.label.casefold().lstrip('"'))
    )
    undo = (
        f'<button class="plain-button" data-tap="undo" data-repeats{" disabled" * (not entered)}>'
        "↩ Take back the last</button>"
    )
    left = formats.count(pile.size - so_far.total(), "more card" if so_far else "card")
    display.note(f"Tap {left}{'' if so_far else ' for a new hand'}.")
    html = f'<div class="hand-choices" role="group" aria-label="Cards">{buttons}{undo}</div>'
    tappable.show(html, "hand-choices", partial(_enter, by_id, pile.size))


def _enter(by_id: Mapping[str, HandCard], size: int, tapped: str) -> None:
    entered: list[str] = []
    with suppress(InputError):
        entered = _parse(by_id, size, link.current().get("hand", ""))
    action, _, card_id = tapped.partition(" ")
    if action == "undo":
        entered = entered[:-1]
    elif card := by_id.get(card_id):
        entered = entered if len(entered) < size else []
        entered += [card_id] * (entered.count(card_id) < card.copies)
    link.write({"hand": ",".join(entered), "throw": None})


def _deal(pile: Pile) -> None:
    link.write({"hand": ",".join(_dealt(pile)), "throw": None})


def _dealt(pile: Pile, seed: int | None = None) -> list[str]:
    every = [card for card in pile.cards for _ in range(card.copies)]
    places = advisor.deal(pile.counts, [card.kind for card in every], seed)
    return [every[place].id for place in places if every[place].id]


def _example(pile: Pile) -> list[str]:
    """Always the same hand, and if possible one that has something worth keeping."""
    wanted = {card.id for card in pile.cards if card.kind.groups}
    for seed in range(_EXAMPLE_DEALS):
        hand = _dealt(pile, seed)
        if sum(card_id in wanted for card_id in hand) == 1:
            break
    return hand


def _written(hand: Iterable[HandCard]) -> str:
    return ",".join(card.id for card in hand)


def _parse(by_id: Mapping[str, HandCard], size: int, text: str) -> list[str]:
    hand = list(filter(None, map(str.strip, text.split(","))))
    if len(hand) > size:
        raise InputError(f"An opening hand of this deck has {size} cards; got {len(hand):,}.")
    for card_id, copies in Counter(hand).items():
        if card_id not in by_id:
            raise InputError(f"No card that this deck can open with has the id {quoted(card_id)}.")
        if copies > (card := by_id[card_id]).copies:
            raise InputError(f"The deck has only {card.copies} of {quoted(card.label)}.")
    return hand

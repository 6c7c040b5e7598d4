"""A goal picked from the cards of a loaded deck."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from engine.deck import Card, Deck, Entry, labels_of, total
from engine.deck.odds import (
    MOST_NEEDED,
    MOST_PICKS,
    DrawQuery,
    Group,
    Pick,
    from_deck,
    legal_changes,
    pace_of,
    parse_picks,
    picks_in,
    sorted_cards,
    starting_cards,
    write_picks,
)
from pages.panels.cards import names
from pages.shared import display, formats, inputs, link
from pages.shared.text import for_markdown

from .. import loading, wording
from ..wording import Name
from . import controls, goal_link, picks
from .goals import GROUP_ENDINGS, HandCard, Timing

_MOST_LISTED = 8


@dataclass(frozen=True)
class CardGoal:
    deck: Deck
    groups: tuple[Group, ...]
    count_starting: bool

    @property
    def names(self) -> list[Name]:
        return [picks.name_of(group) for group in self.groups]

    @property
    def needs(self) -> list[int]:
        return [group.need for group in self.groups]

    def query(self, timing: Timing) -> DrawQuery:
        counts = from_deck(self.deck, self.groups, self.count_starting)
        return DrawQuery(counts, pace_of(self.deck, timing.pace), timing.deadline, timing.mulligan)

    def cards(self) -> list[HandCard]:
        labels = labels_of([card for card, _ in self.deck.opening.pile])
        return [
            HandCard(card.code, labels[card], kind, copies, card)
            for (card, copies), kind in sorted_cards(self.deck, self.groups)
        ]

    def notes(self) -> list[str]:
        opening, notes = self.deck.opening, []
        if self.count_starting and (held := _starting(self.deck, self.groups)):
            notes.append(f"Counted as found from the start: {_listing(held)}.")
        if opening.discards_hand or opening.special_opening:
            notes.append("A card counts as found once it is drawn, even if it is then discarded.")
        return [*opening.notes, *notes]

    def gaps(self) -> Sequence[str]:
        return self.deck.not_modelled

    def legal_changes(self, most: int) -> list[range]:
        catalogue = loading.cards_at_once()
        return [legal_changes(self.deck, group, catalogue, most) for group in self.groups]

    def membership(self, card: Card) -> tuple[bool, ...]:
        return tuple(group.holds(card) for group in self.groups)

    def for_deck(self, deck: Deck) -> "CardGoal":
        return replace(self, deck=deck)


def read(deck: Deck, chips: DeltaGenerator | None) -> CardGoal:
    """A fold in which to make any goal, and in `chips`, a few that fit the deck."""
    known, in_link = picks_in(deck), link.current()
    usual = goal_link.implied(in_link, deck)
    groups: list[Group] = []
    has_empty = False
    with inputs.fold("Make your own goal", "goal") as is_open:
        for ending in GROUP_ENDINGS:
            if not has_empty or in_link.get(f"want{ending}") or usual[ending].picks:
                group = _group(deck, known, ending, usual[ending], is_open)
                has_empty = has_empty or not group.picks
                groups += [group] if group.picks else []
    if chips:
        with chips:
            _ready_made(deck, tuple(groups))
    return CardGoal(deck, tuple(groups), count_starting=True)


def plain_draws(goal: CardGoal, deadline: int) -> tuple[CardGoal, Timing]:
    """The inputs that only the exact figure uses."""
    with inputs.fold("Draw actions and mulligan, for the exact odds", "draws") as is_open:
        if is_open:
            display.note("These change only the odds that ignore card effects.")
        mulligan = controls.mulligan(goal.deck.opening.can_mulligan)
        timing = Timing(controls.pace(controls.DECK_PACE), deadline, mulligan)
        count_starting = not _starting(goal.deck, goal.groups) or inputs.toggle(
            "Count cards that start in play or in hand", "starting", default=True
        )
    return replace(goal, count_starting=count_starting), timing


def _ready_made(deck: Deck, groups: tuple[Group, ...]) -> None:
    goals = goal_link.ready_made(deck)
    was = ""  # Only a goal of the player's own making is lost by a tap.
    if groups and groups not in goals.values():
        words = picks.wanted(groups)
        goals[words[:1].upper() + words[1:]], was = groups, f"The goal was {words}."
    chosen = next((label for label, each in goals.items() if each == groups), None)

    def choose(label: str | None) -> None:
        if label in goals:
            link.write(goal_link.written(goals[label]), was)

    if goals:
        row = partial(st.pills, "Goal", list(goals), format_func=for_markdown, wrap=True)
        inputs.control(row, "goals", chosen, choose, default=chosen, required=bool(chosen))


def _group(deck: Deck, known: Sequence[Pick], ending: str, usual: Group, is_drawn: bool) -> Group:
    parse = partial(parse_picks, known=known)
    with (
        st.container(horizontal=True, vertical_alignment="bottom", wrap=False)
        if is_drawn
        else nullcontext()
    ):
        chosen = controls.multiselect(
            f"And also (group {ending})" if ending else "Cards that you want",
            inputs.Parameter(f"want{ending}", list(usual.picks), parse, write_picks),
            sorted(known, key=lambda pick: pick.facet not in ("role", "trait")),  # Commonest.
            lambda: goal_link.spelt_out(link.current(), deck),
            format_func=picks.label,
            max_selections=MOST_PICKS,
            placeholder="Name, trait, role, type, slot or cost",
        )
        if not chosen:
            return Group(())
        need = inputs.number("At least", f"need{ending}", 1, MOST_NEEDED, usual.need, width=124)
    group = Group(tuple(chosen), need)
    if len(group.by_facet) > 1:
        facets = wording.all_of(alike[0].facet for alike in group.by_facet)
        narrow = inputs.toggle(f"Only cards that match by {facets}", f"all{ending}", usual.narrow)
        group = replace(group, narrow=narrow)
    if not is_drawn:
        return group
    members = group.among(deck.opening.pile)
    count = formats.count(total(members), "card")
    said = f"{count} to draw: {_listing(members)}." if members else "No such card to draw."
    names.note(said, (card for card, _ in members))
    return group


def _starting(deck: Deck, groups: tuple[Group, ...]) -> tuple[Entry, ...]:
    cards = starting_cards(deck)
    return tuple(entry for entry in cards if any(group.holds(entry.card) for group in groups))


def _listing(entries: tuple[Entry, ...]) -> str:
    named = [wording.copies(card.label, copies) for card, copies in entries[:_MOST_LISTED]]
    more = total(entries[_MOST_LISTED:])
    return wording.all_of([*named, f"{more} more"] if more else named)

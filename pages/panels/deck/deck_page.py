"""The page with a deck loaded: its inputs and decklist beside one of five views."""

from collections.abc import Callable, Hashable
from contextlib import nullcontext
from functools import partial
from typing import NamedTuple

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from engine import InputError
from engine.deck import Card, Deck
from engine.deck.play.cards import script_of
from engine.deck.play.scenario import Venue
from pages.panels import cards
from pages.panels.campaign import following, on_deck_page
from pages.shared import display, formats, inputs, layout
from pages.shared.text import for_markdown

from . import decklist, legality, loading, score, slow, venue
from .build import start
from .build import status as build_status
from .build import view as build
from .goal import by_cards, controls
from .hand import view as hand
from .loading import MAIN
from .report import view as report
from .screen import Screen
from .set_up import settings
from .set_up import view as set_up
from .upgrades import view as upgrades


class View(NamedTuple):
    label: str
    show: Callable[[Screen], None]
    method: str


# Each id is that of a link's `view`.
VIEWS = {
    "report": View("Report", report.show, report.METHOD),
    "rounds": View("Set-up", set_up.show, set_up.METHOD + set_up.EXACT_METHOD),
    "hand": View("Hand", hand.show, hand.METHOD),
    "upgrades": View("Upgrades", upgrades.show, upgrades.METHOD),
    "build": View("Build", build.show, build.METHOD),
}
_TO_THE_LIST = (
    '<button class="plain-button" data-jump=".st-key-card-deck-decklist">Decklist ↓</button>'
)


def show(deck: Deck, left: DeltaGenerator, right: DeltaGenerator) -> None:
    with right, st.container(key="deck-top", gap="xsmall"):
        _heading(deck)
        view = inputs.view({name: each.label for name, each in VIEWS.items()})
        questions = st.container(gap="xsmall")
    where, why_no_venue = None, ""
    try:
        where = venue.of(deck)
    except InputError as problem:
        why_no_venue = str(problem)
    with right:  # First, since it is what the player is waiting for.
        if view == "build" and where is not None:
            build.bench(deck, where)
        elif view != "rounds":
            _answer(deck, where, why_no_venue, advises=view == "report")
    cards.opener(deck)
    with left:
        screen = _inputs(deck, where, view)
    with questions:
        _questions(screen, view)
    with right:
        VIEWS[view].show(screen)
        display.method(VIEWS[view].method)


def _inputs(deck: Deck, where: Venue | None, view: str) -> Screen:
    """On a phone the decklist follows the view, as do inputs that the view is not about."""
    before, after = st.container(), st.container(key="deck-list")
    if view == "rounds":
        with before, layout.card("goal"):
            screen = _screen(deck, where, chips=st.container())
    else:
        with inputs.undrawn():
            screen = _screen(deck, where, chips=None)
        place = before if view == "report" else after
        with place, layout.card("venue"), venue.controls(deck, following.table_buttons):
            _ways_out()
    with after, layout.card("decklist"):
        loading.tools.show(MAIN, deck, start.on_deck_page)
        on_deck_page.decks_kept(deck)
        decklist.show(deck, screen.goal.groups)
    return screen


def _screen(deck: Deck, where: Venue | None, chips: DeltaGenerator | None) -> Screen:
    deadline = controls.deadline(controls.DECK_ROUND)
    with st.container(key="deck-settings", gap=None) if chips else nullcontext():
        goal = by_cards.read(deck, chips)
        play, why_not = None, ""
        try:
            play = settings.read(deck, goal.groups, deadline)
        except InputError as problem:
            why_not = str(problem)
        goal, timing = by_cards.plain_draws(goal, deadline)
        if chips:
            _ways_out()
    return Screen(deck, where, goal, timing, play, why_not)


def _ways_out() -> None:
    with st.container(horizontal=True, horizontal_alignment="distribute"):
        icon, put_away = ":material/tag:", loading.use_plain_numbers
        inputs.button("Use plain numbers", "numbers", put_away, type="tertiary", icon=icon)
        st.html(_TO_THE_LIST, width="content")


def _heading(deck: Deck) -> None:
    who = deck.front.name if deck.front else deck.name
    facts = [] if deck.name in (who, f"{who}'s deck") else [deck.name.removeprefix(f"{who}'s ")]
    display.title(who, " · ".join([*facts, f"{formats.count(deck.draw_size, 'card')} to draw"]))


def _questions(screen: Screen, view: str) -> None:
    deck = screen.deck
    status = partial(legality.show, deck, on_change=MAIN.edit, is_being_built=view == "build")
    if loading.is_ready_for(deck):
        status(loading.cards_at_once())
    else:
        slow.once("cards", deck, partial(loading.cards_for, deck), "Looking up cards…").show(status)
    if view != "build":
        build_status.way_to_finish(deck, loading.cards_at_once())
    on_deck_page.party(deck)
    loading.uncertain.ask_about_draws(MAIN, deck)
    if view == "rounds":
        loading.uncertain.ask(MAIN, deck.uncertain_for(screen.goal.membership), "goal")
    else:
        loading.uncertain.ask(MAIN, deck.uncertain_for(_as_played), "games")
    loading.editor.offer_to_complete(MAIN, deck)
    loading.last_read.show(deck)


def _as_played(card: Card) -> Hashable:
    script = script_of(card)
    return card.cost, card.type, card.icons, card.slots, script.does, script.uses


def _answer(deck: Deck, where: Venue | None, why_no_venue: str, advises: bool) -> None:
    if deck.front is None:
        st.info("Who plays this deck? Choose its investigator to see what it does in a scenario.")
        loading.editor.investigator(MAIN, deck, loading.cards_at_once(), "who")
    elif where is None:
        st.error(for_markdown(why_no_venue), icon=":material/block:")
    else:
        score.headline(deck, where, advises)

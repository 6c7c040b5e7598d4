"""Where the deck is played, as the link gives it: scenarios, level, bag, role, party and rounds."""

from collections.abc import Callable, Mapping
from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from engine.arkham import MOST_PLAYERS, BagChanges
from engine.deck import Deck
from engine.deck.play import scenario
from engine.deck.play.scenario import MOST_ROUNDS, ROLES, USUAL_ROUNDS, Venue
from pages.panels.arkham import bag, bag_link, board, pickers
from pages.panels.arkham.parameters import Changes, Choice, Read, Whole
from pages.shared import inputs, link, look

SPAN = Choice(
    "Play",
    "span",
    {"scenario": "This scenario", "rest": "From here on", "campaign": "Whole campaign"},
    "scenario",
)
ROUNDS = Whole("Rounds", "rounds", 1, MOST_ROUNDS, USUAL_ROUNDS)
PARAMETERS = ("span", "role", "players", "rounds")
_USUAL_PARTY = 2
_NEARLY_BUILT = 25  # cards
_ROLE_NOTES = {
    "solo": "Alone, you find every clue and meet every enemy.",
    "flex": "Flex deals with its own enemies, and finds a good share of the clues.",
    "fighter": "A fighter takes on most of the party's enemies, and finds few clues.",
    "cluever": "A cluever finds most of the clues, and leaves most enemies to the others.",
}


def of(deck: Deck) -> Venue:
    """The page's venue. It draws nothing, and raises `InputError` if no game can be played."""
    return read_from(link.read, link.current(), deck)


def read_from(read: Read, values: Mapping[str, str], deck: Deck, over: Choice = SPAN) -> Venue:
    campaign, where, level, changes = bag_link.read_from(read, values)
    role, players = _part(read, values, deck)
    span, rounds = over.value(read), ROUNDS.value(read)
    answers = board.read_from(read, values, where)
    scenario.checked_deck(deck)
    return scenario.venue_in(campaign, where, level, changes, span, role, players, rounds, answers)


def as_loaded(deck: Deck) -> Deck:
    """Before its edits, unless they have built it from little or nothing."""
    loaded = deck.unedited
    return loaded if loaded and loaded.draw_size >= _NEARLY_BUILT else deck


def suggested_role(deck: Deck) -> str:
    """That of the deck as it was loaded, so that one edit cannot change what the score measures."""
    return scenario.role_for(as_loaded(deck))


def _part(read: Read, values: Mapping[str, str], deck: Deck) -> tuple[str, int]:
    usual = 1 if values.get("role") == "solo" else _USUAL_PARTY
    players = Whole("The party's size", "players", 1, MOST_PLAYERS, usual).value(read)
    fitting = {role: "" for role in ROLES if (role == "solo") == (players == 1)}
    label = f"The role in a party of {players}"
    suited = "solo" if players == 1 else suggested_role(deck)
    return Choice(label, "role", fitting, suited).value(read), players


def controls(deck: Deck, about_the_bag: Callable[[], None]) -> DeltaGenerator:
    """The pickers, and under them the container of their folds."""
    look.styles(bag.STYLES)
    with st.container(key="pickers-table"):
        shown = pickers.scenario_in_link()
    role, players = _part(link.read, link.current(), deck)
    row = partial(st.segmented_control, "Your role", list(ROLES), required=True, width="stretch")
    options = {"format_func": lambda each: ROLES[each].label, "label_visibility": "collapsed"}
    inputs.control(row, "role", role, _save_role, default=role, **options)
    st.html(f'<p class="deck-note">{_ROLE_NOTES[role]} {_suggestion(deck, role)}</p>')
    folds = st.container(key="deck-settings", gap=None)
    with folds:
        with inputs.fold("Whole campaign, party size and rounds", "party") as is_open:
            if is_open:
                inputs.segments(*SPAN)
                inputs.chips_control("Party size", "players", 1, MOST_PLAYERS, players, _save_party)
                inputs.slider(*ROUNDS)
        with inputs.fold("The chaos bag", "tokens") as is_open:
            if is_open:
                about_the_bag()
                bag.story_choices(shown, bag_link.in_link, _save_bag)
                bag.show("bag", shown, bag_link.in_link, _save_bag)
                board.controls(scenario.open_questions(shown.campaign, shown.scenario, shown.level))
    return folds


def _suggestion(deck: Deck, role: str) -> str:
    if role == "solo":
        return ""
    suited = suggested_role(deck)
    return f"{'That' if suited == role else ROLES[suited].label} is the role that suits this deck."


def written_party(players: int) -> Changes:
    return {"players": None if players == _USUAL_PARTY else str(players)}


def _save_role(role: str) -> None:
    changes_party = role == "solo" or link.current().get("players") == "1"
    link.write({"role": role, **({"players": None} if changes_party else {})})


def _save_party(players: int) -> None:
    changes_role = players == 1 or link.current().get("role") == "solo"
    link.write({"players": str(players), **({"role": None} if changes_role else {})})


def _save_bag(changes: BagChanges, notice: str = "") -> None:
    link.write(bag_link.written_bag(changes), notice)


def present(venue: Venue) -> Venue:
    """The link's own scenario alone, whatever else is played."""
    campaign, where, level, changes = bag_link.in_link()
    party = venue.role, venue.players, venue.rounds
    return scenario.venue_in(campaign, where, level, changes, "scenario", *party, dict(venue.board))


def passed_over(venue: Venue) -> list[str]:
    """The scenarios that the link asks for, and that cannot be played."""
    campaign, where, _, _ = bag_link.in_link()
    played = {each.scenario for each in venue.scenarios}
    wanted = scenario.spanned(campaign, where, SPAN.value())
    return [each.name for each in wanted if each not in played]


def place_of(venue: Venue) -> str:
    """'The Gathering', or '8 scenarios'."""
    first, *others = venue.scenarios
    return f"{len(venue.scenarios)} scenarios from {first.name} on" if others else first.name


def in_words(venue: Venue) -> str:
    """'The Gathering · Standard · Flex in a party of 2'."""
    party = f" in a party of {venue.players}" * (venue.players > 1)
    return f"{place_of(venue)} · {venue.level.title()} · {venue.part.label}{party}"

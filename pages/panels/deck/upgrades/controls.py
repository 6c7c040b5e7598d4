"""What the player tells the planner: the stage, the XP, the aim, and which cards come and go."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

import streamlit as st

from engine import InputError
from engine.deck import Card, Catalogue, Deck, labels_of
from engine.deck.building import Build, legal_pool
from engine.deck.upgrades import MOST_WISHES, MOST_XP, Aim, ScoreAim, SetUpAim, UpgradeQuestion
from pages.panels.arkham.parameters import Choice
from pages.shared import display, formats, inputs, link

from .. import collection, ledger, venue
from ..screen import Screen
from . import parameters

_AIMS = {"score": "The score", "set-up": "Set-up speed"}


def question(screen: Screen, aim: str, catalogue: Catalogue) -> UpgradeQuestion:
    deck, account = screen.deck, ledger.current()
    return UpgradeQuestion(
        deck,
        _aim(screen, aim),
        catalogue,
        ledger.unspent(),
        new_deck=bool(account and account.new_deck),
        start=account.start if account else None,
        locked=parameters.locks(deck, catalogue),
        wishes=tuple(parameters.cards("wishes", catalogue)),
        boxes=collection.current(catalogue).boxes,
    )


def _aim(screen: Screen, aim: str) -> Aim:
    if aim == "set-up":
        if screen.play is None:
            raise InputError(f"No swaps can be ranked. {screen.why_not_played}")
        return SetUpAim(screen.play)
    try:
        return ScoreAim(venue.read_from(link.read, link.current(), screen.deck, _over()))
    except InputError:
        words = "No upgrades can be ranked until the deck can be played in a scenario."
        raise InputError(words) from None


def _over() -> Choice:
    """XP is spent for the rest of a campaign, unless the link says what to play. This is apart from
    the page's own choice, so that the score above is the same in every view."""
    usual = venue.SPAN._replace(default="rest").value()
    return Choice("Judge purchases over", "over", venue.SPAN.choices, usual)


def budget() -> None:
    account = ledger.current()
    stage = "new" if account and account.new_deck else "between"
    stages = partial(
        st.segmented_control,
        "When",
        list(ledger.STAGES),
        format_func=ledger.STAGES.__getitem__,
        required=True,
        width="stretch",
    )
    left, right = st.columns([2, 3])
    with left:
        is_fixed = ledger.played() is not None
        inputs.control(
            stages, "stage", stage, ledger.change_stage, default=stage, disabled=is_fixed
        )
    with right:
        inputs.chips_control("XP to spend", "xp", 0, MOST_XP, ledger.unspent(), _save_xp)


def _save_xp(xp: int) -> None:
    """A deck that was only presumed to be new, and is given XP, has been played."""
    account = ledger.current()
    is_as_it_began = account and (account.is_building or not account.changes)
    was_presumed = is_as_it_began and "stage" not in link.current()
    ledger.correct(xp)
    if xp and was_presumed:
        ledger.change_stage("between")


def settings(deck: Deck, catalogue: Catalogue) -> str:
    """The folds under the XP. It returns the aim's id."""
    locks = parameters.locks(deck, catalogue)
    held = [line.card for line in Build.of(deck, catalogue).lines if line.slots]
    locked = [card.code for card in held if card.code in locks]
    wishes = parameters.cards("wishes", catalogue)
    with st.container(gap="xsmall"):
        with inputs.fold("Wish list, locked cards and aim", "planner-cards") as is_open:
            if is_open:
                pool = [line.card for line in legal_pool(deck, catalogue)]
                _several(
                    "Wish list",
                    "wishes",
                    labels((*pool, *wishes)),
                    [card.code for card in wishes],
                    partial(parameters.write_ids, "wishes"),
                    placeholder=f"Search the {len(pool):,} cards that this deck can take",
                    max_selections=MOST_WISHES,
                    help="With the side deck, these are the cards that a plan can be held to.",
                )
                _several(
                    "Never cut",
                    "locks",
                    labels(held),
                    locked,
                    lambda chosen: parameters.write_locks(chosen, deck, catalogue),
                    placeholder="Any card may be cut",
                    help="Cards with XP start locked. A locked card can still be upgraded.",
                )
            aim = inputs.segments("Aim", "aim", _AIMS, "score")
            if aim == "score":
                inputs.segments(*_over())
        collection.show(catalogue)
    said = [
        "aiming for set-up speed" if aim == "set-up" else "",
        formats.count(len(locked), "card") + " locked" if locked else "",
        formats.count(len(wishes), "card") + " on the wish list" if wishes else "",
    ]
    if not is_open and (summary := "; ".join(filter(None, said))):
        display.note(f"{summary[0].upper()}{summary[1:]}.")
    return aim


def labels(cards: Iterable[Card]) -> dict[str, str]:
    """By code, in the order of the alphabet."""
    named = labels_of(list({card.code: card for card in cards}.values()))
    ordered = sorted(named.items(), key=lambda item: item[1].casefold().lstrip('"'))
    return {card.code: label for card, label in ordered}


def _several(
    label: str,
    name: str,
    choices: Mapping[str, str],
    value: list[str],
    save: Callable[[list[str]], object],
    **options: Any,
) -> None:
    widget = partial(st.multiselect, label, list(choices), format_func=choices.__getitem__)
    inputs.control(widget, name, value, save, default=value, **options)

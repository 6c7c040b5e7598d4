"""The planner's part of the link."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Protocol

from engine import InputError
from engine.deck import Card, Catalogue, Deck
from engine.deck.catalogue import is_code
from engine.deck.upgrades import MOST_WISHES, cards_with_xp
from engine.errors import quoted
from pages.shared import link

JOB = "job"
RESETS = ("locks", "wishes", "try", "cut", JOB)
STYLES = Path(__file__).with_name("planner.css")


class OnChange(Protocol):
    def __call__(self, change: Callable[[Deck], Deck], notice: str = "", /) -> object: ...


def ids(name: str) -> list[str]:
    """A list of codes. Those that the catalogue lacks are kept, as it may only be offline."""

    def parse(text: str) -> list[str]:
        found = list(dict.fromkeys(filter(None, text.split(","))))
        if wrong := next((each for each in found if not is_code(each)), None):
            raise InputError(f"It must list codes, and {quoted(wrong)} is not one.")
        if name == "wishes" and len(found) > MOST_WISHES:
            raise InputError(f"A wish list can have at most {MOST_WISHES} cards.")
        return found

    return link.read(name, parse, [])


def cards(name: str, catalogue: Catalogue) -> list[Card]:
    records = ((code, catalogue.coded(code)) for code in ids(name))
    return [r.card if r else Card(code, f"Card {code}", known=False) for code, r in records]


def write_ids(name: str, values: Iterable[str]) -> None:
    link.write({name: ",".join(values) or None})


def locks(deck: Deck, catalogue: Catalogue) -> frozenset[str]:
    """The link holds only what differs from the usual: a code to lock, or -code to unlock."""
    marks = ids("locks")
    unlocked = {mark[1:] for mark in marks if mark.startswith("-")}
    return frozenset((cards_with_xp(deck, catalogue) | set(marks)) - unlocked)


def write_locks(chosen: Iterable[str], deck: Deck, catalogue: Catalogue) -> None:
    usual, locked = cards_with_xp(deck, catalogue), set(chosen)
    write_ids("locks", [*sorted(locked - usual), *(f"-{code}" for code in sorted(usual - locked))])

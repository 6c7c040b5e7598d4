"""A deck's place in the link, and how a change to the deck keeps the rest of the link true."""

from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from engine import InputError
from engine.deck import Deck, sharing
from engine.deck.formats import Answer, CardAnswer
from engine.deck.odds import Pick
from engine.errors import listed
from pages.shared import inputs, link

from .. import ledger, venue
from ..goal import goal_link, picks
from ..set_up import settings
from ..upgrades import parameters as planner
from . import last_read
from .catalogue import cards_at_once

Changes = dict[str, str | None]

_OF_A_HAND = ("hand", "throw")
_OF_A_PLAYER = ("ability", "cards", "xp", "earned", "role")


@dataclass(frozen=True)
class Slot:
    name: str  # the link parameter

    def read(self) -> Deck | None:
        """For a page that is being drawn: it says so if the link's deck is damaged."""
        return link.read(self.name, _unpacked, None)

    def in_link(self) -> Deck | None:
        """For a callback."""
        with suppress(InputError):
            return _unpacked(link.current().get(self.name, ""))
        return None

    def put(self, deck: Deck) -> None:
        """Load a deck in place of whatever is here. Where XP is being counted, another list for
        the same investigator is their upgraded deck, and has its price."""
        old = self.in_link()
        changes: Changes = {self.name: sharing.pack(deck)}
        said = [f"This deck took the place of {old.name}."] if old and old != deck else []
        if self == MAIN:
            if old and ledger.continues(old, deck):
                changes |= ledger.changed_to(deck)
            elif old != deck:
                changes |= dict.fromkeys((*planner.RESETS, *ledger.OF_ONE_DECK))
            rest = _goal_for(old, deck), _hand_for(old, deck), _own(old, deck)
            for more, words in rest:
                changes |= more
                said += [words] if words else []
        link.write(changes, " ".join(said))

    def change_to(self, deck: Deck, notice: str = "") -> None:
        """The deck is now this one. Its XP, its Undo and its campaign follow from the ledger."""
        self.edit(lambda _: deck, notice)

    def edit(self, change: Callable[[Deck], Deck], notice: str = "") -> None:
        """It starts from the link, not from what was drawn, so that quick edits all count."""
        self._change(change, notice, is_correction=False)

    def correct(self, change: Callable[[Deck], Deck], notice: str = "") -> None:
        """Put right what was loaded. That is no purchase, and costs nothing."""
        self._change(change, notice, is_correction=True)

    def mend(self, answer: Answer) -> None:
        """Answer a question about what was loaded. Loading the same list again will not undo it."""
        is_removal = isinstance(answer, CardAnswer) and not answer.new
        self.correct(answer, "That line is out of the deck." if is_removal else "")

    def _change(self, change: Callable[[Deck], Deck], notice: str, is_correction: bool) -> None:
        if not (old := self.in_link()):
            return
        deck = change(old)
        last_read.note_change(old, deck, change if isinstance(change, Answer) else None)
        if self != MAIN:
            link.write({self.name: sharing.pack(deck)}, notice)
            return
        changes = ledger.changed_to(deck, change if is_correction else None)
        hand, words = _hand_for(old, deck)
        changes |= hand
        goal, now = _goal_once_mended(old, change) if is_correction else ({}, "")
        link.write({**changes, **goal}, " ".join(filter(None, (notice, words, now))))

    def control(
        self,
        widget: Callable[..., object],
        part: str,
        shown: object,
        change: Callable[[Deck, Any], Deck],
        /,
        **options: Any,
    ) -> None:
        """Draw a widget for a fact of the deck. `change` makes a new deck from a new value."""

        def save(chosen: object) -> None:
            self.edit(lambda deck: change(deck, chosen))

        inputs.control(widget, f"{self.name}-{part}", shown, save, **options)


MAIN, SECOND = Slot("deck"), Slot("versus")


def current() -> Deck | None:
    """The link's deck. It needs no network."""
    deck = MAIN.read()
    # Links of the first version hold no classes. Filling those in changes no chance of a draw.
    return cards_at_once().completed(deck) if deck and deck.complete else deck


def swap() -> None:
    values, old, new = link.current(), MAIN.in_link(), SECOND.in_link()
    if old and new:
        hand, words = _hand_for(old, new)
        decks: Changes = {MAIN.name: values[SECOND.name], SECOND.name: values[MAIN.name]}
        decks |= {"from": None, "after": None, ledger.SEAT: None}
        link.write({**decks, **hand}, words)


def fitting(deck: Deck) -> Changes:
    """What must change with the link's deck, where a later version of it takes its place."""
    old = MAIN.in_link()
    return {**_goal_for(old, deck)[0], **_hand_for(old, deck)[0]}


def use_plain_numbers() -> None:
    """Take out the deck, with all that was written for it."""
    values = link.current()
    gone = (
        MAIN.name,
        SECOND.name,
        *goal_link.PARAMETERS,
        *_OF_A_HAND,
        *venue.PARAMETERS,
        "weigh",
        "watch",
        *("search", "filter", "sort"),
        *filter(settings.is_setting, values),
        "view",
        *planner.RESETS,
        *ledger.OF_ONE_DECK,
        "earned",
        ledger.SEAT,
    )
    link.write(dict.fromkeys(gone), "The deck and its goal are put away.")


def _unpacked(text: str) -> Deck | None:
    return ledger.unpacked(text) if text.strip() else None


def _goal_for(old: Deck | None, deck: Deck) -> tuple[Mapping[str, str | None], str]:
    """A goal that the player chose stays, if the new deck can meet it."""
    values = link.current()
    groups = goal_link.groups_in(values, old or deck) if "want" in values else ()
    if goal_link.can_meet(deck, groups):
        return goal_link.written(groups), ""
    fitted, cleared = goal_link.fitted(deck), dict.fromkeys(goal_link.PARAMETERS)
    now = f"The goal is now {picks.wanted(fitted)}." if fitted else ""
    if groups:
        return cleared, f"It cannot find {picks.wanted(groups)}. {now}".strip()
    had_goal = any(name.startswith(("want", "need", "copies")) for name in values)
    return cleared, now if had_goal else ""


def _goal_once_mended(old: Deck, change: object) -> tuple[Mapping[str, str | None], str]:
    """The player's own goal follows a corrected name."""
    values = link.current()
    groups = mended = goal_link.groups_in(values, old) if "want" in values else ()
    if isinstance(change, CardAnswer) and change.new:
        renamed = {Pick("name", change.old.name): Pick("name", change.new.name)}
        mended = tuple(
            replace(group, picks=tuple(dict.fromkeys(renamed.get(p, p) for p in group.picks)))
            for group in groups
        )
    if mended in (groups, ()):
        return {}, ""
    return goal_link.written(mended), f"The goal is now {picks.wanted(mended)}."


def _own(old: Deck | None, deck: Deck) -> tuple[Mapping[str, str | None], str]:
    """Boosts, token cards and XP leave with their investigator."""
    if not (old and old.front and deck.front) or old.front.name == deck.front.name:
        return {}, ""
    theirs = [name for name in link.current() if name.startswith("boost_") or name in _OF_A_PLAYER]
    words = f"{old.front.name}'s role, boosts, token cards and XP are put away."
    return dict.fromkeys(theirs), words * bool(theirs)


def _hand_for(old: Deck | None, deck: Deck) -> tuple[Mapping[str, str | None], str]:
    """The entered hand keeps every card that the deck still has."""
    entered = list(filter(None, map(str.strip, link.current().get("hand", "").split(","))))
    if old is None:
        return dict.fromkeys(_OF_A_HAND), "The hand that you entered is cleared." * bool(entered)
    left = Counter({card.code: copies for card, copies in goal_link.in_opening_hands(deck)})
    kept: list[str] = []
    gone: list[str] = []
    for code in entered:
        left[code] -= 1
        (kept if left[code] >= 0 and len(kept) < deck.opening_hand else gone).append(code)
    if not gone:
        return {}, ""
    names = {card.code: card.label for card, _ in old.cards}
    lost = listed(dict.fromkeys(names.get(code, code) for code in gone), "and")
    return {"hand": ",".join(kept), "throw": None}, f"{lost} left the opening hand too."

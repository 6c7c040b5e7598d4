"""The ledger of the Deck page's deck: one break, which its link holds.

A view needs two calls, and nothing else to keep XP, Undo and the campaign right:

    loading.MAIN.change_to(deck, "What was done.")   # in a callback: the deck is now this one
    ledger.unspent()                                 # the XP that is left to spend

`ledger.current()` has the rest: the deck that the break started with, and each change's price.
The link holds that deck, the present one and the XP that there was. What is left is worked out.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from engine import InputError
from engine.arkham import LARGEST_BALANCE, MOST_XP, Scenario, scenario
from engine.deck import Account, Deck, accounts, sharing, total
from engine.deck.building import xp_total
from engine.deck.catalogue import source
from engine.errors import one_of
from pages.panels.arkham.parameters import Changes, Read, Reading
from pages.shared import link

STAGES = {"new": "New deck", "between": "Between scenarios"}
OF_ONE_DECK = ("stage", "after", "from", "bought")
"""The parameters that mean nothing for another deck."""
SEAT = "seat"
"""In the link while its deck is that of an investigator in the player's campaign."""
_USUAL_XP = {"new": 0, "between": 6}
_read_xp = link.whole("The XP to spend", 0, MOST_XP)
_read_earned = link.whole("The XP earned", -LARGEST_BALANCE, LARGEST_BALANCE)

unpacked = lru_cache(16)(sharing.unpack)
"""A run reads its link's deck many times, and one object keeps what is worked out about it."""


def current() -> Account | None:
    """The break of the link's deck, or None with no deck. It serves callbacks too."""
    return read_from(link.read, link.current())


def unspent() -> int:
    """What a view may offer to spend. `current().unspent` can be below 0, and this cannot."""
    account = current()
    return min(max(account.unspent, 0), MOST_XP) if account else 0


def is_stated() -> bool:
    """Whether the XP is the player's own word or their campaign's, and not just the usual."""
    return bool(link.current().keys() & {"earned", "xp"})


def played(read: Read = link.read) -> Scenario | None:
    """The scenario that this break follows, for a deck that came from a campaign."""
    return read("after", scenario, None)


def read_from(read: Read, values: Mapping[str, str]) -> Account | None:
    try:
        deck = unpacked(values.get("deck", ""))
    except InputError:
        return None
    catalogue = source.shared().at_once()
    start = deck.unedited or deck
    if earlier := read("from", unpacked, None):
        start = accounts.with_purchases_of(replace(earlier, cards=start.cards), deck)
    earned, left = read("earned", _read_earned, None), read("xp", _read_xp, None)
    usual = "between" if earned or left or xp_total(deck, catalogue) else "new"
    stage = read("stage", lambda text: one_of(text, "The stage", STAGES), usual)
    stage = "between" if played(read) else stage
    available = _USUAL_XP[stage] if earned is None else earned
    account = Account(start, deck, available, stage == "new", catalogue)
    return account if left is None else replace(account, available=left + account.spent)


def written(account: Account) -> Changes:
    """The deck's own text carries the cards that it started with. `from` adds anything else."""
    deck = accounts.edited_from(account.start, account.deck)
    is_implied = accounts.have_same_purchases(account.start, deck.unedited or deck)
    return {
        "deck": sharing.pack(deck),
        "from": None if is_implied else accounts.packed(account.start),
        "earned": str(account.available),
        "stage": "new" if account.new_deck else "between",
        "xp": None,
        "bought": None,
    }


def changed_to(deck: Deck, mend: Callable[[Deck], Deck] | None = None) -> Changes:
    """The parameters for the same break, with this deck.

    `mend` corrects what was loaded, and so corrects the deck that the break started with too.
    """
    values = link.current()
    before = read_from(Reading(values), values)
    if before is None:
        return {"deck": sharing.pack(deck)}
    start = before.start
    if mend:
        with suppress(InputError):
            start = replace(mend(start), cards=(deck.unedited or deck).cards, before=None)
    changes = written(replace(before, start=start, deck=deck))
    if not is_stated():
        del changes["earned"]
        is_usual = before.new_deck == (not xp_total(deck, before.catalogue))
        if mend or (is_usual and "stage" not in values):
            del changes["stage"]
    return changes


def continues(old: Deck, deck: Deck) -> bool:
    """Whether a deck that is loaded in place of another is its upgrade, and so has a price."""
    values = link.current()
    account = read_from(Reading(values), values)
    names = {each.investigator.name for each in (old, deck) if each.investigator}
    is_counting = account and is_stated() and (account.available or "after" in values)
    shared = sum(min(copies, old.copies_of(card.code)) for card, copies in deck.cards)
    is_like = SEAT in values or 2 * shared > total(deck.cards)
    return bool(is_counting) and len(names) < 2 and is_like


def correct(xp: int) -> None:
    """The player says that this much is left."""
    if account := current():
        said = f"Your campaign now has {xp} XP unspent for this deck, and not {account.unspent}."
        changes = written(replace(account, available=xp + account.spent))
        link.write(changes, said if SEAT in link.current() else "")


def change_stage(stage: str) -> None:
    """The same changes, at the other stage's prices. Those that built the deck stay free."""
    account = current()
    if account and account.is_building and stage == "between":
        changes = written(replace(account.afresh, new_deck=False))
        link.write(changes if is_stated() else {**changes, "earned": None})
    elif account and is_stated():
        link.write(written(replace(account, new_deck=stage == "new")))
    else:
        link.write({"stage": stage})


def start_afresh() -> None:
    """The changes so far become the deck that the break starts from. What is left stays."""
    if account := current():
        link.write(written(account.afresh), "This is now the starting deck.")

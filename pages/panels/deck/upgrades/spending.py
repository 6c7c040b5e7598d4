"""What this break has changed in the deck, however it was changed, and taking it back."""

from collections.abc import Callable, Sequence

import streamlit as st

from engine.deck import Account, Deck, accounts
from engine.deck.upgrades import Swap
from pages.panels import cards
from pages.shared import display, inputs, layout, link, look, tappable
from pages.shared.text import for_html

from .. import ledger, loading
from . import jobs, parameters
from .parameters import OnChange


def buy(swaps: Sequence[Swap]) -> None:
    """Each of `swaps` follows on from the one before it."""
    what = swaps[0].words if len(swaps) == 1 else f"{len(swaps)} steps of the plan"
    loading.MAIN.change_to(swaps[-1].deck, f"Bought for {sum(s.xp for s in swaps)} XP: {what}.")
    link.write({"try": None, "cut": None})
    jobs.carry_on()


def balance(account: Account) -> str:
    """'2 XP spent, 4 left'."""
    left = account.unspent
    return f"{account.spent} XP spent, " + (f"{left} left" if left >= 0 else f"{-left} too many")


def so_far(on_change: OnChange, downloads: Callable[[Deck, str], None]) -> None:
    """This break's changes, each with its price and its Undo, and the deck to download."""
    account = ledger.current()
    if not account or not account.changes or (account.is_building and not account.spent):
        return

    def take_back(words: str) -> None:
        now = ledger.current()
        change = now and next((each for each in now.changes[::-1] if each.words == words), None)
        if now and change:
            on_change(lambda _: now.without(change), f"{words}: taken back.")

    def undo_all() -> None:
        if now := ledger.current():
            on_change(lambda _: now.undone, "Every change is taken back, with its XP.")

    played = ledger.played()
    title = f"Changes since {played.name}" if played else "Changes so far"
    look.styles(parameters.STYLES)
    with layout.card("planner-bought", title, balance(account)):
        rows = "".join(map(_row, account.changes))
        tappable.show(f'<ul class="changes">{rows}</ul>', "planner-changes", take_back)
        if account.price.doubt:
            display.note(f"{account.price.doubt} The rest is counted.")
        with st.container(horizontal=True, gap="xsmall"):
            inputs.button("Undo them all", "planner-undo", undo_all, icon=":material/undo:")
            if "after" not in link.current():
                inputs.button("Make this the starting deck", "planner-afresh", ledger.start_afresh)
        downloads(account.deck, "planner")


def _row(change: accounts.Change) -> str:
    words = for_html(change.words)
    named = cards.named(change.words, change.cards)
    price = f"{change.xp} XP".replace("-", "−") if change.xp or change.bought else ""
    return (
        f'<li><span>{named}</span><b>{price}</b><button class="plain-button" data-tap="{words}"'
        f' aria-label="Undo {words}">Undo</button></li>'
    )

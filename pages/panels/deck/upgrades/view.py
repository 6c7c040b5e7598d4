"""The Upgrades view: the planner, and a second deck to compare."""

from pages.shared import inputs

from .. import loading
from ..screen import Screen
from . import compare, planner

METHOD = """
- Every card that the deck may take from your packs is played, in the place of a weak card or of its
  own lower level. All get a few games on the same luck, and the promising ones get more.
- The figures shown come from fresh games, which had no part in choosing the rows.
- A card whose main effect is not played is never cut. A higher level is listed only if it clearly
  beats the cheaper ones.
- A plan counts each purchase in every scenario that follows it, so it saves up only where that
  pays. It buys Arcane Research and its kin where the XP that they save is worth more than their
  drawback. It replaces 12 cards at most, apart from upgrades, or up to 20 if XP would be left.
- The score is clues plus damage, less half the harm. It counts help for a partner roughly, as
  clues, and misses what a card does on the map. A good player gets more out of a combination.
"""


def show(screen: Screen) -> None:
    planner.show(screen)
    label = "Compare with another deck, or with this one before its edits"
    is_asked_for = loading.SECOND.in_link() is not None
    with inputs.fold(label, "compare", is_asked_for, icon=":material/compare_arrows:") as is_open:
        if is_open:
            compare.show(screen)

"""Why one deck beats another: the gain, and the clues, damage and harm that make it up."""

from ..decklist import Deck
from ..play.scenario import Change
from ..upgrades.racing import Heat
from ..upgrades.score_tables import WatchedTable


def change_at(table: WatchedTable, heat: Heat, before: Deck, after: Deck) -> Change:
    old, new = (table.played(deck, heat).seen for deck in (before, after))
    parts = new.clues - old.clues, new.damage - old.damage, new.harm - old.harm
    lead = table.gain(after, heat, over=before)
    return Change(lead.gain, lead.error, *parts, heat.games)

"""What a card vies for. A player who needs a weapon takes one of the best five, and not all."""

from functools import lru_cache

from ..card import Card
from ..play.cards import script_of
from ..play.cards.vocabulary import verbs

_BY_TEST = {verbs.FIGHT: "to fight with", verbs.INVESTIGATE: "to investigate with"}
_IN_PAIRS = ("Hand", "Arcane")  # An investigator has two of these slots, and one of any other.


@lru_cache(4096)
def niche_of(card: Card, taboo_list: int | None = None) -> str:
    """Such as 'to fight with' or 'for the ally slot'. Empty for a card that only adds to others."""
    slots, script = card.values("slot"), script_of(card, taboo_list)
    sides = (side for line in script.does for side in line.sides)
    tests = (side.test.verb.number for side in sides if side.test and slots)
    job = next((_BY_TEST[verb] for verb in tests if verb in _BY_TEST), "")
    if job and any(slot.startswith("Hand") for slot in slots):
        return job
    if single := [slot for slot in slots if not slot.startswith(_IN_PAIRS)]:
        return f"for the {single[0].lower()} slot"
    return job if script.one_in_play in ("", "title") else f"for your one {script.one_in_play}"

"""A player's part in a party, which stands in for the partners themselves."""

from dataclasses import dataclass

from ...card import Icons
from ...decklist import Deck
from ..cards.scripts import script_of
from ..cards.vocabulary import verbs

MOST_PLAYERS = 4
GIVES_UP = 5  # rounds after which even the party's clue finder leaves a location


@dataclass(frozen=True)
class Role:
    """Its shares are for a party of two."""

    id: str
    label: str
    kept: float  # of the enemies that you draw
    taken: float  # of those that a partner draws
    leaves: float  # the chance each round that an enemy stops being your problem
    clues: float
    boss: float
    patience: int  # rounds until a partner clears your location

    def share(self, of_two: float, players: int) -> float:
        """In a larger party each share shrinks, so that a player's own work stays much the same."""
        return of_two if self.id == "solo" else of_two * 2 / players


ROLES = {
    role.id: role
    for role in (
        Role("solo", "Solo", 1, 0, 0.25, 1, 1, GIVES_UP),
        Role("flex", "Flex", 1, 0, 0.4, 0.75, 0.5, 3),
        Role("fighter", "Fighter", 1, 0.8, 0.3, 0.375, 0.85, 2),
        Role("cluever", "Cluever", 0.2, 0, 0.6, 1, 0, GIVES_UP),
    )
}
_FIGHTS = {verbs.FIGHT, verbs.DEAL, verbs.EXTRA_DAMAGE, verbs.DEFEAT}
_FINDS = {verbs.INVESTIGATE, verbs.DISCOVER, verbs.EXTRA_CLUES}
_USUAL_SIZE = 30
LEANING = 6  # by which one side must outweigh the other
USUAL_LEAN = 2  # more cards that fight than that find, in a deck that does both


def role_for(deck: Deck) -> str:
    """The role in a party that suits the deck: by what its cards do, and by the investigator."""
    icons = deck.front.icons if deck.front else Icons()
    fights = finds = weapons = 0
    for card, copies in deck.cards:
        lines = () if card.weakness else script_of(card, deck.settings.taboo_id).does
        used = {step.verb.number for line in lines for step in line.steps}
        fights += copies * bool(used & _FIGHTS)
        weapons += copies * (card.type == "asset" and verbs.FIGHT in used)
        finds += copies * bool(used & _FINDS)
    # Cards that are still to be chosen will follow the investigator's skills.
    chosen = min(sum(copies for card, copies in deck.cards if not card.weakness) / _USUAL_SIZE, 1)
    lean = (3 + 1.5 * (1 - chosen)) * (icons.combat - icons.intellect)
    lean += fights - finds - USUAL_LEAN * chosen
    is_unarmed = (fights <= 2 or not weapons) and icons.combat <= 2 and chosen == 1
    return "fighter" if lean > LEANING else "cluever" if lean < -LEANING or is_unarmed else "flex"

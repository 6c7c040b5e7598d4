"""The names of investigators and token cards, as HTML that opens them. It needs `cards.opener`."""

from engine.arkham import Investigator
from engine.chaos import EVERY_CARD
from engine.deck.catalogue import built_in
from pages.panels import cards
from pages.shared.text import for_html


def investigator(who: Investigator, html: str = "") -> str:
    return cards.by_code(who.codes[0], html or for_html(who.name))


def token_card(card_id: str) -> str:
    """An investigator's own ability opens the investigator."""
    card = EVERY_CARD[card_id]
    printed = card.name.partition(" (")[0].partition("'s ")[0]
    level = card.deck_facts.level if card.deck_facts else 0
    found = (record.card for record in built_in.catalogue().named(printed))
    return cards.name(next(each for each in found if each.level == level), card.name)

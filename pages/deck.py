"""What a deck does in a scenario, when it is set up, its mulligan, and what to change."""

from pathlib import Path

from pages.panels.campaign import on_deck_page
from pages.panels.deck import deck_page, loading, numbers_page, slow
from pages.shared import layout, look, shell

shell.ensure()
on_deck_page.start()
panels = Path(deck_page.__file__).parent
look.styles(panels / "deck.css", panels / "panels.css")
slow.start()

deck = loading.current()
left, right = layout.columns(inputs_width=31)
if deck:
    deck_page.show(deck, left, right)
else:
    numbers_page.show(left, right)
slow.finish()

"""A card that opens on a tap, wherever its name appears.

cards.opener(deck)                          # on any page with names, before any slow work
f"Buy {cards.name(card)}"                   # in HTML or a chart, but not in a button
cards.named("Cut Knife for Guts.", those)   # plain text as HTML, with those names made so
cards.to_read(labels)                       # a line of names, beside a menu that holds them
"""

from .names import by_code as by_code
from .names import name as name
from .names import named as named
from .names import note as note
from .names import reader as reader
from .names import to_read as to_read
from .opening import opener as opener
from .symbols import icons as icons
from .symbols import symbol as symbol

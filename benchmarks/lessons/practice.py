"""Decks to practise with: usual ones, each with a few cards swapped for random ones."""

from benchmarks.cards import bought_cards
from benchmarks.comparisons import CASES, deck_of
from benchmarks.weights import SCENARIOS
from engine.deck.catalogue import built_in
from engine.deck.play.cards.scripts import script_of
from engine.deck.play.scenario.question import venue_of

MORE_SCENARIOS = ("essex_county_express", "echoes_of_the_past", "the_untamed_wilds", "in_too_deep")
ROLES = (None, None, None, None, "flex", "solo")  # None for the one that suits the deck
OFF_CLASS = 0.4  # the chance of a card of the deck's other classes, against one of its own


def practice_decks(random, swaps, types):
    """For ever: a deck, its new cards and a venue."""
    pool = [c for c in bought_cards() if c.type in types and not script_of(c).left_out]
    groups = (
        [built_in.starter(name) for name in built_in.STARTERS],
        [deck_of(name) for name in CASES["decks"] if name.endswith("-1")],
        [deck_of(name) for name in CASES["decks"]],
    )
    scenarios = [*(each for pair in SCENARIOS for each in pair), *MORE_SCENARIOS]
    while True:
        deck = random.choice(random.choice(groups))
        classes = {name for card, _ in deck.cards for name in card.classes}
        fitting = [
            card
            for card in pool
            if deck.front.classes[0] in card.classes
            or (set(card.classes) <= classes and random.random() < OFF_CLASS)
        ]
        new = random.sample(fitting, swaps)
        old = [card for card, _ in deck.cards if not (card.weakness or card.permanent)]
        for card in random.sample(old, swaps):
            deck = deck.with_copies(card, 0)
        for card in new:
            deck = deck.with_copies(card, 2)
        level = "hard" if random.random() < 0.15 else "standard"
        yield deck, new, venue_of(deck, random.sample(scenarios, 2), level, random.choice(ROLES))

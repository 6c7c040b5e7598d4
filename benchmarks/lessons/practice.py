"""Decks to practise with: usual ones, lent to other investigators and given a few random cards."""

from benchmarks.cards import bought_cards
from benchmarks.comparisons import CASES, deck_of
from engine.deck.building import playable_investigators, starting_deck
from engine.deck.catalogue import built_in
from engine.deck.play.cards.scripts import script_of
from engine.deck.play.scenario.question import venue_of

# None of these is among the scenarios that the comparisons or the upgrades are checked on.
SCENARIOS = (
    *("the_miskatonic_museum", "the_witching_hour", "the_last_king", "the_pit_of_despair"),
    *("threads_of_fate", "the_house_always_wins", "essex_county_express", "echoes_of_the_past"),
    *("the_untamed_wilds", "in_too_deep", "the_secret_name", "waking_nightmare"),
)
ROLES = (None, None, None, None, None, "flex", "solo")  # None for the one that suits the deck
OFF_CLASS = 0.4  # the chance of a card of the deck's other classes, against one of its own
THEMED = 0.4  # the share whose new cards came out with the investigator, and so suit each other
LENT = 0.6  # the share of decks that another investigator plays


def lent(decks, investigator):
    """The deck of their class that was built for the skills most like theirs."""

    def unlikeness(deck):
        skills = zip(deck.front.icons[:4], investigator.icons[:4], strict=True)
        return deck.front.classes != investigator.classes, sum(abs(a - b) for a, b in skills)

    deck = starting_deck(investigator, built_in.catalogue())
    bought = set(bought_cards())
    for card, copies in min(decks, key=unlikeness).cards:
        deck = deck.with_copies(card, copies) if card in bought else deck
    return deck


def practice_decks(random, swaps, chosen=()):
    """For ever: a deck and a venue. Up to half of the new cards are `chosen` ones that fit."""
    pool = [c for c in bought_cards() if not script_of(c).left_out]
    groups = (
        [built_in.starter(name) for name in built_in.STARTERS],
        [deck_of(name) for name in CASES["decks"] if name.endswith("-1")],
        [deck_of(name) for name in CASES["decks"]],
    )
    investigators = playable_investigators(built_in.catalogue())
    while True:
        deck = random.choice(group := random.choice(groups))
        if random.random() < LENT:
            deck = lent(random.sample(group, len(group)), random.choice(investigators))
        classes = {name for card, _ in deck.cards for name in card.classes}
        fitting = [
            card
            for card in pool
            if deck.front.classes[0] in card.classes
            or (set(card.classes) <= classes and random.random() < OFF_CLASS)
        ]
        related = [card for card in fitting if card.code[:2] == deck.front.code[:2]]
        is_themed = len(related) > 2 * swaps and random.random() < THEMED
        new = random.sample(related if is_themed else fitting, swaps)
        if wanted := [card for card in fitting if card in chosen]:
            wanted = random.sample(wanted, min(len(wanted), swaps // 2))
            new = [*dict.fromkeys(wanted + new)][:swaps]
        old = [card for card, _ in deck.cards if not (card.weakness or card.permanent)]
        for card in random.sample(old, swaps):
            deck = deck.with_copies(card, 0)
        for card in new:
            deck = deck.with_copies(card, 2)
        level = "hard" if random.random() < 0.15 else "standard"
        yield deck, venue_of(deck, random.sample(SCENARIOS, 2), level, random.choice(ROLES))

"""Whether the report's main weakness names the remedy that really gains most.

Each deck is given two more copies of each card below, whatever its class, and a remedy gains what
the best of its cards does. The peer names one remedy for every deck in a role.
"""

import argparse
from collections import defaultdict
from itertools import islice
from random import Random
from statistics import fmean

from benchmarks.harness import report
from benchmarks.lessons.practice import practice_decks
from engine.deck.catalogue import built_in
from engine.deck.play import scenario
from engine.deck.play.game.lineup import BLANK

REMEDIES = {
    "willpower": ("Holy Rosary", "St. Hubert's Key"),
    "intellect": ("Magnifying Glass", "Dr. Milan Christopher"),
    "combat": ("Beat Cop", "Ace of Swords (1)"),
    "agility": ("The Moon • XVIII (1)",),
    "weapons": ("Machete", ".45 Automatic", "Shrivelling", "Spectral Razor"),
    "agile attacks": ("Backstab", "Sneak Attack", "British Bull Dog"),
    "extra clues": ("Deduction", "Fingerprint Kit", "Rite of Seeking"),
    "ways to clues": ("Working a Hunch", "Sixth Sense", "Thieves' Kit"),
    "soak": ("Leather Coat", "Cherished Keepsake", "Something Worth Fighting For"),
    "economy": ("Emergency Cache", "Lone Wolf"),
    "moves": ("Shortcut", "Track Shoes"),
}
CARDS = {card.label: card for card in built_in.catalogue().choices}
GAMES, COPIES, CLOSE = 600, 2, 0.3


def gains_of(deck, venue):
    cards = {remedy: [CARDS[label] for label in labels] for remedy, labels in REMEDIES.items()}
    runner = scenario.Runner(deck, venue, cards=[BLANK, *(c for cs in cards.values() for c in cs)])

    def score(card):
        runner.seat(deck.with_more(card, COPIES), like=deck.with_more(BLANK, COPIES))
        return runner.scores(0, GAMES).mean()

    before = score(BLANK)
    return {remedy: max(map(score, each)) - before for remedy, each in cards.items()}


def rows(count, seed):
    by_role, named = defaultdict(list), []
    for deck, venue in islice(practice_decks(Random(seed), 1), count):
        gains = gains_of(deck, venue)
        by_role[venue.role].append(gains)
        named.append((gains, scenario.main_weakness(scenario.report(deck, venue, 2000)).remedy))
    usual = []
    for every in by_role.values():
        remedy = max(REMEDIES, key=lambda name, every=every: sum(each[name] for each in every))
        usual += ((gains, remedy) for gains in every)
    for label, picks in {
        "The best, in hindsight": [(gains, max(gains, key=gains.get)) for gains, _ in named],
        "The one that the report names": named,
        "The best one for each role, in hindsight": usual,
    }.items():
        close = fmean(gains[pick] > max(gains.values()) - CLOSE for gains, pick in picks)
        yield label, f"{fmean(gains[pick] for gains, pick in picks):.2f}", f"{close:.0%}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decks", type=int, default=80)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    if given.decks < 1:
        parser.error("it needs at least 1 deck")
    header = ("Remedy", "Mean gain", f"Within {CLOSE} of the best")
    report(f"Remedies for {given.decks} decks", header, rows(given.decks, given.seed))


if __name__ == "__main__":
    main()

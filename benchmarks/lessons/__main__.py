"""Fit the scenario pilot's lessons to practice games, and rewrite them.

Cards and moves are fitted apart. Run it for each in turn after a change to the pilot's prices.
After a change that bears on few cards, `cards --only NAME ...` fits the words that they alone
have, so that no other card changes.
"""

import argparse
import time
from itertools import takewhile
from random import Random

from benchmarks.cards import bought_cards, cards_called
from engine.deck.play.pilots.scenario import lessons

from . import cards, moves

LEAST = 0.01
HEADING = "# Fitted by `python -m benchmarks.lessons`. See lessons.py.\n"


def least_kept(table, name):
    """A shape belongs to few cards, so it has a figure only where they are clearly off."""
    if table not in cards.TABLES:
        return LEAST
    return cards.TABLES[table].spread * (1 if name.startswith(lessons.SHAPE) else 10 * LEAST)


def write(figures):
    lines = [HEADING]
    for table, known in lessons.tables().items():
        new = {name: figure for (its, name), figure in figures.items() if its == table}
        moved = sorted({**known, **new}.items())
        kept = {n: f for n, f in moved if abs(f) >= least_kept(table, n)}
        lines += [f"\n[{table}]\n", *(f"{name} = {figure:.3f}\n" for name, figure in kept.items())]
    lessons.FILE.write_text("".join(lines), "utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=("cards", "moves"), default="moves")
    parser.add_argument("--seconds", type=float, default=600, help="of CPU time, to play for")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", nargs="+", default=(), metavar="NAME", help="of cards to fit")
    given = parser.parse_args()
    chosen = set(cards_called(given.only, parser, bought_cards()))
    if chosen and given.part != "cards":
        parser.error("--only is for the lessons about cards")
    random, end = Random(given.seed), time.process_time() + given.seconds
    samples = cards.samples(random, chosen) if given.part == "cards" else moves.samples(random)
    found = list(takewhile(lambda _: time.process_time() < end, samples))
    if given.part == "cards":
        others = [card for card in bought_cards() if card not in chosen] if chosen else []
        write(cards.fitted(found, lessons.tables(), cards.words_of(others)))
    else:
        write(moves.fitted(found, lessons.tables()))
    print(f"{lessons.FILE.name} is fitted to {len(found):,} samples of {given.part}.")


if __name__ == "__main__":
    main()

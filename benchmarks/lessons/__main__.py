"""Fit the scenario pilot's lessons to games that are played out both ways, and rewrite them.

Assets and moves are fitted apart. Run it for each in turn after a change to the pilot's prices.
"""

import argparse
import time
from itertools import takewhile
from random import Random

from engine.deck.play.pilots.scenario import lessons

from . import assets, moves
from .fitting import fitted

LEAST = 0.01  # of its table's size, for a figure to be kept
STEP = 0.5  # of the way to a new fit, since the games were played with the old figures
HEADING = "# Fitted by `python -m benchmarks.lessons`. See lessons.py.\n"


def size_of(table):
    return assets.TABLES[table][1] if table in assets.TABLES else 1


def stiffness(table):
    return {"waiting": 1.0, "doubt": 1.0, "lean": 20.0}.get(table, 30.0) / size_of(table) ** 2


def write(figures):
    lines = [HEADING]
    for table, known in lessons.tables().items():
        new = {name: figure for (its, name), figure in figures.items() if its == table}
        names = sorted({*new, *known})
        step = STEP * bool(new)
        moved = {n: (1 - step) * known.get(n, 0) + step * new.get(n, 0) for n in names}
        kept = {n: f for n, f in moved.items() if abs(f) >= LEAST * size_of(table)}
        lines += [f"\n[{table}]\n", *(f"{name} = {figure:.3f}\n" for name, figure in kept.items())]
    lessons.FILE.write_text("".join(lines), "utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=("assets", "moves"), default="moves")
    parser.add_argument("--seconds", type=float, default=600, help="of CPU time, to play for")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    source, end = assets if given.part == "assets" else moves, time.process_time() + given.seconds
    found = list(takewhile(lambda _: time.process_time() < end, source.samples(Random(given.seed))))
    write(fitted(found, lessons.tables(), stiffness))
    print(f"{lessons.FILE.name} is fitted to {len(found):,} pairs of {given.part}.")


if __name__ == "__main__":
    main()

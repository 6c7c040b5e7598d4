"""Search for better weights for the scenario pilot in one role, and print them for tuned.py."""

import argparse
from dataclasses import fields
from itertools import islice
from random import Random

import numpy as np

from engine.deck.play.pilots.scenario.mind import Weights
from engine.deck.play.pilots.scenario.tuned import ROLES, TUNED
from engine.deck.play.scenario.runner import Runner

from .lessons.practice import practice_decks

NAMES = [each.name for each in fields(Weights)]
NUDGE = 0.2  # of a weight's logarithm
PACE = 3.0  # nudges that a weight moves for each point that one nudge gains
GAMES, TRIALS = 24, 60  # for each nudge, and nudges for each deck
DECKS = 16  # for each step


def runners(role, seed):
    for deck, venue in practice_decks(Random(seed), 3):
        if venue.role.replace("solo", "flex") == role:
            yield Runner(deck, venue)


def _mean_score(runner, weights, first):
    runner.batch.mind.weights = tuple(weights)
    return runner.scores(first, GAMES).mean()


def slopes(runner, weights, random):
    """What a nudge of each gains. All are nudged at once, so every game tells of every weight."""
    total = np.zeros(len(weights))
    for _ in range(TRIALS):
        ways, first = random.choice([-1, 1], len(weights)), int(random.integers(10**8))
        up, down = (_mean_score(runner, weights * np.exp(s * NUDGE * ways), first) for s in (1, -1))
        total += ways * (up - down) / 2
    return total / TRIALS


def search(role, steps, seed):
    """The mean of the later steps, which holds less luck than the last."""
    weights = np.array([TUNED[name][ROLES.index(role)] for name in NAMES])
    random, tables, path = np.random.default_rng(seed), runners(role, seed), []
    for _ in range(steps):
        slope = np.mean([slopes(each, weights, random) for each in islice(tables, DECKS)], axis=0)
        weights = weights * np.exp(np.clip(PACE * slope, -0.5, 0.5) * 2 * NUDGE)
        path.append(weights)
    return dict(zip(NAMES, np.mean(path[2 * steps // 3 :], axis=0).round(3).tolist(), strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("role", choices=ROLES)
    parser.add_argument("--steps", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    print(search(given.role, given.steps, given.seed))


if __name__ == "__main__":
    main()

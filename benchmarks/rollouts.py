"""The scenario pilot beside one that tries its likeliest moves by playing the game out.

The rollout pilot's lead is the sum, over the moves where it differs, of what its move gains. Each
gain is measured on fresh rollouts, so the luck that chose the move is no part of it.
"""

import argparse
from math import sqrt
from statistics import fmean, stdev

import numpy as np

from engine.deck.catalogue import built_in
from engine.deck.play.cards.vocabulary.terms import NONE
from engine.deck.play.game import jobs
from engine.deck.play.intervals import Z_95
from engine.deck.play.native import warming
from engine.deck.play.native.records import dtype_of
from engine.deck.play.pilots.scenario.mind import Profile
from engine.deck.play.pilots.scenario.run import Batch
from engine.deck.play.scenario.question import venue_of
from engine.deck.play.scenario.runner import Runner, scores_of

from .comparisons import SCENARIOS
from .harness import report, verdict

CANDIDATES = 3
WITHIN = 0.8  # of the best move's worth, for a move to be tried
ROLLOUTS = 40
DOUBT = 0.3  # the standard error of the pilot's own gap between two moves
GAMES = 8


def _offset(part, name):
    dtype, start = dtype_of(Batch).fields[part]
    return start + dtype.fields[name][1]


class Table:
    """A game that stops at each decision, and can be played out from there with new luck."""

    def __init__(self, runner, seed=0):
        self.runner, self.batch, self.random = runner, runner.batch, np.random.default_rng(seed)
        self.kernel = warming.kernel("scenario")
        whole = self.batch.base.view(np.ndarray)
        self.record, self.game, self.mind = whole[0], whole[0]["game"], whole[0]["mind"]
        self.outcome = self.record["outcomes"][0]
        raw, cards = whole.view(np.uint8), len(runner.mind.profiles)
        profiles = _offset("mind", "profiles")
        self.parts = (  # all that a game changes
            raw[_offset("game", "key") : _offset("game", "log")],
            raw[_offset("mind", "serial") : _offset("mind", "way_count")],
            raw[profiles : profiles + cards * dtype_of(Profile).itemsize],
        )

    def deal(self, number):
        stage = number % len(self.runner.venue.scenarios)
        self.runner.start(stage, number, 1)
        return self.move(NONE)

    def move(self, answer):
        """Whether another decision follows."""
        self.record["stepping"], self.record["answer"] = True, answer
        self.mind["habit_stamp"] = NONE  # so that every move is weighed
        self.kernel(self.batch, 1)
        return self.record["played"] == 0

    def score(self):
        return float(scores_of(self.outcome))

    def candidates(self):
        """The pilot's own move first, each with its worth less that one's."""
        own, count = int(self.record["suggested"]), int(self.game["choice_count"])
        if count == 1 or self.game["asking"]["job"] == jobs.MULLIGAN:
            return {own: 0.0}
        gaps = self.mind["weighed"][:count] - self.mind["weighed"][own]
        found = {own: 0.0}
        for index in np.argsort(-gaps, kind="stable"):
            if (
                len(found) < CANDIDATES
                and gaps[index] > -WITHIN
                and gaps[index] not in found.values()
            ):
                found[int(index)] = float(gaps[index])
        return found

    def saved(self):
        return [part.copy() for part in self.parts]

    def restore(self, saved):
        for part, copy in zip(self.parts, saved, strict=True):
            part[:] = copy

    def new_luck(self):
        game, size = self.game, self.game["deck_size"]
        game["key"] = self.random.integers(2**62)
        depths = game["pieces"]["depth"]
        order = self.random.permutation(game["deck"][:size])
        depths[order], game["deck"][:size] = depths[game["deck"][:size]], order
        self.random.shuffle(
            game["encounter_deck"][game["encounter_bottom"] : game["encounter_top"]]
        )

    def played_out(self, move):
        """The score. The table must then be restored."""
        self.record["stepping"], self.record["answer"] = False, move
        self.kernel(self.batch, 1)
        self.record["played"], self.record["under_way"] = 0, True
        return self.score()

    def rollouts(self, moves, count):
        """Scores, with a row for each deal of the hidden cards and a column for each move."""
        real, scores = self.saved(), np.zeros((count, len(moves)))
        for row in scores:
            self.restore(real)
            self.new_luck()
            dealt = self.saved()
            for column, move in enumerate(moves):
                self.restore(dealt)
                row[column] = self.played_out(move)
        self.restore(real)
        return scores


def lead_in_game(table, number):
    lead, going = 0.0, table.deal(number)
    while going:
        gaps = table.candidates()
        moves = list(gaps)
        best = moves[0]
        if len(moves) > 1:
            scores = table.rollouts(moves, ROLLOUTS)
            gains = scores - scores[:, :1]
            trust = DOUBT**2 / (DOUBT**2 + gains.var(axis=0, ddof=1) / ROLLOUTS)
            best = moves[np.argmax(trust * gains.mean(axis=0) + (1 - trust) * list(gaps.values()))]
        if best != moves[0]:
            own, tried = table.rollouts([moves[0], best], 3 * ROLLOUTS).mean(axis=0)
            lead += tried - own
        going = table.move(best)
    return lead


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES, help="for each deck")
    games = parser.parse_args().games
    scores, leads = [], []

    def row(name, score, found):
        lead, error = fmean(found), Z_95 * stdev(found) / sqrt(len(found))
        return (
            name,
            f"{score:.1f}",
            f"{score + lead:.1f} ± {error:.1f}",
            f"{score / (score + lead):.0%}",
        )

    def rows():
        for name in built_in.STARTERS:
            deck = built_in.starter(name)
            runner = Runner(deck, venue_of(deck, SCENARIOS))
            scores.append(runner.scores(0, 4_000).mean())
            table = Table(runner)
            leads.extend(lead_in_game(table, number) for number in range(games))
            yield row(deck.front.name, scores[-1], leads[-games:])
        yield row("All", fmean(scores), leads)

    report("Against rollouts", ("Deck", "The pilot", "With rollouts", "Share"), rows())
    print(f"\nWanted: 90%; {verdict(fmean(scores) >= 0.9 * (fmean(scores) + fmean(leads)))}.")


if __name__ == "__main__":
    main()

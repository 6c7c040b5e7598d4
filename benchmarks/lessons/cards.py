"""How far off each card's estimate is: nudge them all at once, up and down, on the same luck."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from engine.deck.play.pilots.scenario import lessons
from engine.deck.play.scenario.runner import Runner

from .fitting import ridge
from .practice import practice_decks


class Scale(NamedTuple):
    nudge: float
    bend: float  # half of this is lost at a distance of 1 from the best figure
    spread: float  # by which one word's figure is thought to be off


TABLES = {
    "steady": Scale(0.4, 0.3, 0.06),
    "work": Scale(0.4, 0.25, 0.1),
    "rent": Scale(0.04, 35, 0.006),
    "kept": Scale(0.5, 0.3, 0.06),
}
SWAPS, TRIALS, GAMES = 6, 60, 20
NOISE = 3.8  # between the scores of two games on the same luck
MISFIT = 1.0  # in spreads: what is particular to a card, which no word can tell


class Slope(NamedTuple):
    table: str
    words: frozenset
    figure: float  # their sum, as the games were played
    slope: float


def slopes(runner, random):
    """What the deck's score gains by each figure of each of its cards."""
    own = {card for card, _ in runner.deck.cards}
    figures = [
        (table, number, field)
        for number, words in runner.card_words.items()
        if runner.library.playables[number].card in own
        for table, field in lessons.tables_for(
            runner.mind.profiles[number], runner.library.facts(number).type
        ).items()
    ]
    profiles, total = runner.batch.mind.profiles, np.zeros(len(figures))

    def score(ways, first):
        for (table, number, field), way in zip(figures, ways, strict=True):
            usual = getattr(runner.mind.profiles[number], field)
            profiles[field][number] = lessons.corrected(table, usual, way * TABLES[table].nudge)
        return runner.scores(first, GAMES).mean()

    for _ in range(TRIALS):
        ways, first = np.array(random.choices((-1, 1), k=len(figures))), random.randrange(10**8)
        total += ways * (score(ways, first) - score(-ways, first)) / TRIALS
    for (table, number, _), gain in zip(figures, total, strict=True):
        words = runner.card_words[number]
        yield Slope(table, words, lessons.total(table, words), gain / (2 * TABLES[table].nudge))


def samples(random):
    for deck, venue in practice_decks(random, SWAPS):
        yield from slopes(Runner(deck, venue), random)


def fitted(found, known):
    """New figures, each held towards the one that is `known`."""
    figures = {}
    for table, (nudge, bend, spread) in TABLES.items():
        wanted, counts = Counter(), Counter()
        for each in (each for each in found if each.table == table):
            wanted[each.words] += each.figure + each.slope / bend
            counts[each.words] += 1
        noise = NOISE / np.sqrt(TRIALS * GAMES) / (2 * nudge * bend)
        rows = []
        for words, count in counts.items():
            change = wanted[words] / count - sum(known[table].get(word, 0) for word in words)
            weight = spread**2 / (noise**2 / count + (MISFIT * spread) ** 2)
            most = nudge + 2 * noise / np.sqrt(count)  # a slope tells nothing of what lies beyond
            rows.append((words, np.clip(change, -most, most), weight))
        for word, change in ridge(rows).items():
            figures[table, word] = known[table].get(word, 0) + change
    return figures

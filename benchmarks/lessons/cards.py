"""How far off each card's estimate is: nudge a few at once, up and down, on the same luck."""

from collections import Counter
from itertools import product
from typing import NamedTuple

import numpy as np

from engine.deck.play.cards.scripts import script_of
from engine.deck.play.game.library import Playable, lines_of
from engine.deck.play.pilots.scenario import lessons
from engine.deck.play.pilots.scenario.tuned import ROLES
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
    "toll": Scale(0.2, 0.8, 0.02),
    "kept": Scale(0.4, 0.3, 0.06),
}
SWAPS, NUDGED, TRIALS, GAMES = 6, 7, 60, 10
NOISE = 3.3  # between the scores of two games on the same luck
BY_DECK = 1.0  # in nudges: how far a card's best figure in one deck lies from that in others
MISFIT = 1.0  # in spreads: what is particular to a card, which no word can tell
OF_A_SHAPE = 3.0  # spreads


class Slope(NamedTuple):
    table: str
    words: frozenset
    figure: float  # their sum, as the games were played
    slope: float
    share: float = 1  # of the way to its best, since the card's other figures move too


def slopes(runner, numbers, random):
    """What the deck's score gains by each figure of the cards with these numbers."""
    figures = [
        (table, number, field)
        for number in numbers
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
    counts = Counter(number for _, number, _ in figures)
    for (table, number, _), gain in zip(figures, total, strict=True):
        words, slope = runner.card_words[number], gain / (2 * TABLES[table].nudge)
        yield Slope(table, words, lessons.total(table, words), slope, counts[number] ** -0.5)


def samples(random, chosen=()):
    """Of the `chosen` cards, or of all. Mostly of those that have had the fewest."""
    tried = Counter()
    for deck, venue in practice_decks(random, SWAPS, chosen):
        own = {c for c, _ in deck.cards if not c.permanent and (c in chosen or not chosen)}
        if not own:
            continue
        runner = Runner(deck, venue)
        cards = {n: runner.library.playables[n].card for n in runner.card_words}
        numbers = [number for number, card in cards.items() if card in own]
        numbers.sort(key=lambda n: (tried[cards[n]] ** 0.5 + 0.5) * random.uniform(0.3, 1))
        tried.update(cards[number] for number in numbers[:NUDGED])
        yield from slopes(runner, numbers[:NUDGED], random)


def words_of(cards):
    """All that these cards can have, in any role and with or without their boxes ticked."""
    words = set()
    for card, boxes in product(cards, (frozenset(), frozenset(range(10)))):
        lines = lines_of(Playable(card, script_of(card), boxes))
        sides = [(line, side) for line in lines for side in line.sides]
        words.update(*(lessons.card_words(card, sides, role) for role in ROLES))
    return words


def fitted(found, known, fixed=frozenset()):
    """New figures, each held towards the one that is `known`. Words that are `fixed` get none."""
    figures = {}
    for table, (nudge, bend, spread) in TABLES.items():
        wanted, counts = Counter(), Counter()
        for each in (each for each in found if each.table == table):
            best = each.figure + each.share * each.slope / bend
            is_past = abs(each.figure) > lessons.MOST and each.figure * each.slope > 0
            wanted[each.words] += each.figure if is_past else best
            counts[each.words] += 1
        noise = np.hypot(NOISE / np.sqrt(TRIALS * GAMES) / (2 * nudge * bend), BY_DECK * nudge)
        rows = []
        for words, count in counts.items():
            change = wanted[words] / count - sum(known[table].get(word, 0) for word in words)
            weight = spread**2 / (noise**2 / count + (MISFIT * spread) ** 2)
            most = nudge + 2 * noise / np.sqrt(count)  # a slope tells nothing of what lies beyond
            if free := words - fixed:
                rows.append((free, np.clip(change, -most, most), weight))
        for word, change in ridge(rows, _spreads).items():
            figures[table, word] = known[table].get(word, 0) + change
    return figures


def _spreads(word):
    return OF_A_SHAPE if word.startswith(lessons.SHAPE) else 1

"""What to throw back from one hand, by the score of whole games on the same luck.

Every choice first plays a few games. A choice's own mean is then noisy, but each card's part in it
is measured by all of them, so the finalists are the best by either. They play fresh games.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ....cache import shared_cache
from ....cores import share_out, usable_cores
from ...card import Card
from ...decklist import Deck
from ..dealt_hands import pieces_of
from .question import Venue
from .results import error_of, whole_rounds
from .runner import room_to_run, runner_of

Hand = tuple[Card, ...]
Thrown = tuple[bool, ...]  # for each card of a hand

HEAT_GAMES = 8_000  # for all the choices together
FINAL_GAMES = 4_000  # for each finalist
FINALISTS = 3  # by each of the two measures
MOST_CHOICES = 64


class Keep(NamedTuple):
    thrown: Thrown
    score: float
    behind: float
    """The best choice, on the same luck."""
    error: float
    """Of `behind`."""

    @property
    def is_as_good(self) -> bool:
        return self.behind <= self.error


class HandAdvice(NamedTuple):
    choices: tuple[Keep, ...]
    """Those that were played in full, best first. Once final, keeping the whole hand is one."""
    progress: float

    @property
    def best(self) -> Keep:
        return self.choices[0]


def hand_advice(deck: Deck, venue: Venue, hand: Hand) -> Iterator[HandAdvice]:
    """With one more finalist for each core each time."""
    finalists, scores = _finalists(deck, venue, hand), partial(_scores, deck, venue, hand)
    for start in range(0, len(finalists), cores := usable_cores()):
        share_out(scores, finalists[start : start + cores])
        played = {each: scores(each) for each in finalists[: start + cores]}
        ranked = sorted(played, key=lambda each: -played[each].mean())
        keeps = (weigh(deck, venue, hand, each, ranked[0]) for each in ranked)
        yield HandAdvice(tuple(keeps), len(played) / len(finalists))


def weigh(deck: Deck, venue: Venue, hand: Hand, thrown: Thrown, best: Thrown) -> Keep:
    """One choice against another."""
    mine, theirs = (_scores(deck, venue, hand, _plain(hand, each)) for each in (thrown, best))
    behind = theirs - mine
    return Keep(thrown, float(mine.mean()), float(behind.mean()), error_of(behind, venue))


def _plain(hand: Hand, thrown: Sequence[bool]) -> Thrown:
    """The same choice, with a weakness kept, and the first copies of a card kept before others."""
    kept = [card for card, goes in zip(hand, thrown, strict=True) if card.weakness or not goes]
    return tuple(hand[: at + 1].count(card) > kept.count(card) for at, card in enumerate(hand))


@shared_cache(100)
def _finalists(deck: Deck, venue: Venue, hand: Hand) -> tuple[Thrown, ...]:
    with room_to_run():
        runner = runner_of(deck, venue)
        pieces = pieces_of(hand, runner.lineup)
        runner.stack(pieces)
        bits = int(runner.play(0, 1)["thrown"][0])
        usual = _plain(hand, [bool(bits >> at & 1) for at in range(len(hand))])
        choices, means = _choices(hand, usual), []
        games = whole_rounds(HEAT_GAMES // max(len(choices), 16), venue)
        for choice in choices:
            runner.stack(pieces, _bits(choice))
            means.append(runner.scores(whole_rounds(FINAL_GAMES, venue), games).mean())
    parts = np.array([(True, *choice) for choice in choices], float)
    fitted = parts @ np.linalg.lstsq(parts, np.array(means), rcond=None)[0]
    ahead = (at for each in (fitted, means) for at in np.argsort(each)[::-1][:FINALISTS])
    return tuple(dict.fromkeys([*(choices[at] for at in ahead), usual, (False,) * len(hand)]))


def _choices(hand: Hand, usual: Thrown) -> list[Thrown]:
    """For a large hand, those nearest to what is thrown back in the deck's own games."""
    every = {_plain(hand, each) for each in product((False, True), repeat=len(hand))}

    def distance(choice: Thrown) -> tuple[int, Thrown]:
        return (_bits(choice) ^ _bits(usual)).bit_count(), choice

    return sorted(every, key=distance)[:MOST_CHOICES]


@shared_cache(100)  # An entry is 32 kB.
def _scores(deck: Deck, venue: Venue, hand: Hand, thrown: Thrown) -> NDArray[np.float64]:
    with room_to_run():
        runner = runner_of(deck, venue)
        runner.stack(pieces_of(hand, runner.lineup), _bits(thrown))
        return runner.scores(0, whole_rounds(FINAL_GAMES, venue))


def _bits(thrown: Thrown) -> int:
    return sum(flag << at for at, flag in enumerate(thrown))

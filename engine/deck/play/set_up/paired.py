"""Two decks on the same shuffles, which tells them apart in far fewer games."""

from dataclasses import dataclass, replace
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from ....cache import shared_cache
from ...card import Card
from ...decklist import Deck
from ..game.lineup import playable_in
from ..intervals import Z_95, Gain
from ..pilots.set_up.planning import USUAL
from ..pilots.set_up.reading import telling
from .question import PlayOut
from .results import GAMES, error_of, last_round_shown
from .runner import Runner, pilot_for, room_to_play, runner_for

Wins = NDArray[np.bool_]


class Games:
    """One deck's games, to be asked for in any order. It holds a memo of up to 9 MB.

    Game n has the same luck for every deck. With `like`, each card that `like` lacks is shuffled
    to where one that this deck lacks would have been. Compare only games of the same pilot.
    """

    def __init__(self, question: PlayOut, like: Deck | None = None, pilot: int = USUAL) -> None:
        self._question = question
        self._runner = Runner(question, min(pilot, USUAL), like)

    def wins(self, games: int, first_game: int = 0) -> Wins:
        played = self._runner.play_or_simplify(first_game, games)
        return np.asarray(played["met_in"] <= self._question.by_round)


def outcomes(
    question: PlayOut,
    games: int,
    first_game: int = 0,
    like: Deck | None = None,
    pilot: int = USUAL,
) -> Wins:
    """Whether each game met the goal in time. See `Games`."""
    return Games(question, like, pilot).wins(games, first_game)


def gain(before: Wins, after: Wins) -> tuple[float, float]:
    """How much likelier the goal became, and half the 95% interval of that."""
    change = after.astype(np.int8) - before
    games, mean = len(change), float(change.mean())
    # One more game that differs, so that two decks which happened never to differ have an error.
    spread = (np.count_nonzero(change) + 1) / (games + 1) - mean**2
    return mean, Z_95 * sqrt(max(spread, 0) / games)


def is_blank(question: PlayOut, card: Card) -> bool:
    """Whether it does nothing for this goal, so that one such card is as good as another."""
    wanted = any(group.holds(card) for group in question.groups)
    return not (wanted or card.weakness or telling(playable_in(question.deck, card)))


@dataclass(frozen=True)
class Comparison(Gain):
    """Its gain is of the second deck over the first."""

    chances: tuple[float, float]
    errors: tuple[float, float]
    in_play: tuple[tuple[float, ...], tuple[float, ...]]  # by round, with 0 for set-up
    games: int


@shared_cache(100)
def compare(question: PlayOut, other: Deck, games: int = GAMES) -> Comparison:
    """The first deck's games are those of `odds`, unless the other needs a simpler pilot."""
    theirs, last = replace(question, deck=other), last_round_shown(question)
    own = pilot_for(question)
    pilot = min(own, pilot_for(theirs) if own < USUAL else max(pilot_for(theirs), USUAL))
    if pilot == own:
        with runner_for(question) as runner:
            mine = runner.play_or_simplify(0, games, last)["met_in"]
    with room_to_play():
        if pilot != own:
            mine = Runner(question, pilot).play_or_simplify(0, games, last)["met_in"]
        others = Runner(theirs, pilot, question.deck).play_or_simplify(0, games, last)["met_in"]
    first, second = mine <= question.by_round, others <= question.by_round
    rounds = range(last + 1)
    return Comparison(
        *gain(first, second),
        (float(first.mean()), float(second.mean())),
        (error_of(int(first.sum()), games), error_of(int(second.sum()), games)),
        (
            tuple(float(np.mean(mine <= each)) for each in rounds),
            tuple(float(np.mean(others <= each)) for each in rounds),
        ),
        games,
    )

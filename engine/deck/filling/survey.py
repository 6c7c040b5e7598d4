"""What each card of a pool is worth to a deck, learnt from whole decks.

A game of one swap tells of two cards. A game of a random deck tells of all its cards at once, so
a regression over many decks ranks a pool in a fraction of the games. Each round draws its decks
from what is believed so far (Thompson sampling), and so they close in on the best.
docs/building.md has the method.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...cache import shared_cache, unlocked_cached_property
from ...cores import share_out
from ...limits import checkpoints
from ..building import Collection, Space, completed, space_in
from ..card import Card, Entry, merged
from ..catalogue import Catalogue
from ..decklist import Deck
from ..play.cards import script_of
from ..play.scenario import Runner, Venue
from ..play.scenario.results import whole_rounds
from ..play.scenario.runner import Runners, room_to_run
from . import economy
from .model import Model, Vector

GAMES = 160_000
ROUNDS = 14
_FIRST_GAME = 1 << 24  # of a scenario: far past any that a score or a comparison plays
_GAMES_A_DECK = 48
_DECKS_ON_ONE_LUCK = 12
_VARIANCE_OF_A_GAME = 25.0  # between two unlike decks on the same luck, halved
_KEPT_A_ROUND = 0.85  # of the evidence: early decks are poor, and say less about good ones
_DARING = 1.25  # widens each draw, since the aim is to learn and not to score


@dataclass(frozen=True)
class Survey:
    """A question. `deck` has the cards that stay, and its required cards and choices."""

    deck: Deck
    venue: Venue
    owned: Collection
    catalogue: Catalogue = field(repr=False)
    games: int = GAMES

    @unlocked_cached_property
    def space(self) -> Space:
        return economy.with_floor(space_in(self.deck, self.owned), self.deck, self.catalogue)

    @unlocked_cached_property
    def model(self) -> Model:
        """A card whose main effect is left out would be judged on its icons, and is not tried."""
        taboo_list = self.deck.settings.taboo_id
        tried = [not script_of(card, taboo_list).left_out for card, _ in self.space.pool]
        return Model(self.space, tried, taboo_list)

    def deck_of(self, copies: Vector) -> Deck:
        pool = self.space.pool
        added = (Entry(pool[at].card, int(copies[at])) for at in np.flatnonzero(copies))
        return replace(self.deck, cards=merged((*self.deck.cards, *added)))


class Trials(NamedTuple):
    """One round's decks, in groups that had the same luck."""

    copies: NDArray[np.int8]  # by group, deck and card of the pool
    scores: Vector  # by group and deck
    games: int  # of each deck


class Belief(NamedTuple):
    weights: Vector
    spread: Vector  # times a standard normal vector, it gives the weights' error
    progress: float


def beliefs(survey: Survey) -> Iterator[Belief]:
    """One after each round. Rounds that were played before are not played again."""
    model = survey.model
    belief = Belief(np.zeros_like(model.doubt), np.diag(model.doubt), 1)
    if not model.has_a_choice:
        yield belief
        return
    rounds = min(ROUNDS, max(survey.games // (2 * _DECKS_ON_ONE_LUCK * _GAMES_A_DECK), 1))
    precision, evidence = np.zeros_like(belief.spread), np.zeros_like(belief.weights)
    played = _played(survey)
    for number in range(rounds):
        if number not in played:
            played[number] = _trials(survey, number, survey.games // rounds, belief)
        copies, scores, games = played[number]
        # Each group's mean is taken out, and its luck with it.
        features = model.features(copies)
        rows = (features - features.mean(1, keepdims=True)).reshape(scores.size, -1)
        leads = (scores - scores.mean(1, keepdims=True)).ravel()
        weight = games / _VARIANCE_OF_A_GAME
        precision = _KEPT_A_ROUND * precision + weight * rows.T @ rows
        evidence = _KEPT_A_ROUND * evidence + weight * rows.T @ leads
        covariance = np.linalg.inv(precision + np.diag(model.doubt**-2))
        weights = covariance @ evidence
        belief = Belief(weights, np.linalg.cholesky(covariance), (number + 1) / rounds)
        yield belief


def best_deck(survey: Survey, belief: Belief) -> Deck:
    """It is built by the rules themselves, from the cards in the order that `belief` takes them."""
    order: Sequence[Card] = [
        survey.space.pool[at].card for at in survey.model.order(belief.weights)
    ]
    return completed(survey.deck, survey.owned, order)


@shared_cache(12)
def _played(survey: Survey) -> dict[int, Trials]:
    """By round. A round follows from the question alone, so whoever plays it adds it here."""
    return {}


def _trials(survey: Survey, number: int, games: int, belief: Belief) -> Trials:
    model, venue = survey.model, survey.venue
    each = whole_rounds(_GAMES_A_DECK, venue)
    shape = (max(games // (each * _DECKS_ON_ONE_LUCK), 1), _DECKS_ON_ONE_LUCK)
    copies, scores = np.zeros((*shape, len(survey.space.pool)), np.int8), np.zeros(shape)
    luck = np.random.default_rng([venue.seed, number])
    best = survey.deck_of(model.picked(belief.weights))
    places = list(np.ndindex(shape))
    for place in checkpoints(places):
        error = belief.spread @ luck.standard_normal(len(belief.weights))
        copies[place] = model.picked(belief.weights + _DARING * error)

    def play(place: tuple[int, ...]) -> None:
        first = _FIRST_GAME * len(venue.scenarios) + (number * shape[0] + place[0]) * each
        with runners.lend() as runner:
            runner.seat(survey.deck_of(copies[place]), like=best)
            scores[place] = runner.scores(first, each).mean()

    with room_to_run():
        own = Runner(best, venue, cards=[card for card, _ in survey.space.pool])
        runners = Runners(own.for_another_thread, own)
        share_out(play, places)
    return Trials(copies, scores, each)

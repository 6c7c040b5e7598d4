"""A deck's score against scenarios, and the difference between two decks on the same luck."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from itertools import product

import numpy as np
from numpy.typing import NDArray

from ....cache import shared_cache
from ....cores import share_out
from ...decklist import Deck
from ..cards.scripts import script_of
from ..game.lineup import BLANK
from ..intervals import Gain, error_in_turns
from .question import USUAL_ROUNDS, Venue, checked_deck, venue_of
from .runner import GAMES_A_PIECE, Outcomes, Runner, Runners, room_to_run, runner_of, scores_of

GAMES = 10_000
COMPARED_AT_A_TIME = 4_000
MOST_COMPARED = 60_000
COMPARED_WITHIN = 0.048


@dataclass(frozen=True)
class ScenarioRun:
    """Each figure is a game's mean."""

    score: float
    error: float
    """Half the width of the score's 95% interval."""
    clues: float
    damage: float
    harm: float
    games: int
    left_out: tuple[str, ...]
    """The names of the cards, the investigator included, whose main effect is not played."""


@dataclass(frozen=True)
class Change(Gain):
    """The second deck's means less the first's."""

    clues: float
    damage: float
    harm: float
    games: int


def whole_rounds(games: int, venue: Venue) -> int:
    """At least so many games, and as many of each scenario."""
    return -(-games // len(venue.scenarios)) * len(venue.scenarios)


def error_of(values: NDArray[np.float64], venue: Venue) -> float:
    return error_in_turns(values, len(venue.scenarios))


def left_out_of(deck: Deck) -> tuple[str, ...]:
    cards = (card for card in (deck.front, *dict(deck.cards)) if card and card != BLANK)
    taboo_list = deck.settings.taboo_id
    return tuple(dict.fromkeys(c.name for c in cards if script_of(c, taboo_list).left_out))


def run_of(outcomes: Outcomes, deck: Deck, venue: Venue) -> ScenarioRun:
    scores = scores_of(outcomes)
    means = (float(outcomes[name].mean()) for name in ("clues", "damage", "harm"))
    clues, damage, harm = means
    error = error_of(scores, venue)
    return ScenarioRun(
        float(scores.mean()), error, clues, damage, harm, len(scores), left_out_of(deck)
    )


def change_of(before: Outcomes, after: Outcomes, venue: Venue) -> Change:
    gains = scores_of(after) - scores_of(before)
    clues, damage, harm = (
        float((after[n] - before[n]).mean()) for n in ("clues", "damage", "harm")
    )
    return Change(float(gains.mean()), error_of(gains, venue), clues, damage, harm, len(gains))


@shared_cache(300)
def run(deck: Deck, venue: Venue, games: int = GAMES) -> ScenarioRun:
    """The first games are the same however many are asked for, so a figure can be refined."""
    with room_to_run():
        (outcomes,) = _Seats(venue, deck).play(0, whole_rounds(games, venue))
    return run_of(outcomes, deck, venue)


class _Seats:
    """Decks that play the same games, in pieces on every core. Cards lie as the first deck's do."""

    def __init__(self, venue: Venue, *decks: Deck) -> None:
        self._venue, self._decks = venue, decks
        self._runners = [Runners(partial(self._seated, deck)) for deck in decks]

    def play(self, first: int, games: int) -> list[Outcomes]:
        starts, seats = range(first, first + games, GAMES_A_PIECE), range(len(self._decks))
        pieces: dict[tuple[int, int], Outcomes] = {}

        def play_piece(piece: tuple[int, int]) -> None:
            start, seat = piece
            count = min(GAMES_A_PIECE, first + games - start)
            with self._runners[seat].lend() as runner:
                pieces[piece] = runner.play(start, count)

        share_out(play_piece, product(starts, seats))
        return [np.concatenate([pieces[start, seat] for start in starts]) for seat in seats]

    def _seated(self, deck: Deck) -> Runner:
        runner = runner_of(deck, self._venue)
        runner.seat(deck, like=self._decks[0])
        return runner


@shared_cache(100)
def change(before: Deck, after: Deck, venue: Venue, within: float = COMPARED_WITHIN) -> Change:
    """Games are added until the error is `within` this, or there are `MOST_COMPARED`."""
    step, seats = whole_rounds(COMPARED_AT_A_TIME, venue), _Seats(venue, before, after)
    with room_to_run():
        played = seats.play(0, step)
        while (found := change_of(played[0], played[1], venue)).error > within:
            if found.games >= MOST_COMPARED:
                break
            more = seats.play(found.games, step)
            played = [np.concatenate(pair) for pair in zip(played, more, strict=True)]
    return found


def play_scenarios(
    deck: Deck,
    scenarios: Iterable[str],
    level: str = "standard",
    role: str | None = None,
    players: int | None = None,
    seed: int = 0,
    rounds: int = USUAL_ROUNDS,
) -> ScenarioRun:
    """What the deck does in a game of these scenarios, which are weighed alike."""
    return run(checked_deck(deck), venue_of(deck, scenarios, level, role, players, seed, rounds))


def compare(
    before: Deck,
    after: Deck,
    scenarios: Iterable[str],
    level: str = "standard",
    role: str | None = None,
    players: int | None = None,
    seed: int = 0,
    rounds: int = USUAL_ROUNDS,
) -> Change:
    """After less before, on the same luck. A role that is left out is the one that suits before."""
    venue = venue_of(checked_deck(before), scenarios, level, role, players, seed, rounds)
    return change(before, checked_deck(after), venue)

"""What a deck does in its games: by round, by action, by test and by card."""

from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import ceil, floor
from types import MappingProxyType
from typing import Any, NamedTuple

import numpy as np

from ....arkham import SKILLS
from ....cache import shared_cache
from ....cores import share_out
from ...card import Card
from ...decklist import Deck
from ..native import warming
from ..pilots.scenario import run as places
from ..pilots.scenario.prices import HELP
from .question import Venue
from .results import GAMES, ScenarioRun, run_of, whole_rounds
from .runner import GAMES_A_PIECE, Outcomes, Runner, Runners, room_to_run, runner_of, scores_of

KERNEL = "scenario"
STAGES = (400, GAMES // 2, GAMES)  # the games behind each report in turn
ROUGH_GAMES = (20, 80)  # in plain Python, which plays about sixty a second
TEST_KINDS = ("fight", "investigate", "evade", "treachery")  # in the order of a tally
_USES = (places.DRAWN, places.PLAYED, places.COMMITTED, places.USED, places.LEFT_IN_HAND)
_BANDS = ((0, 0.2), (0.4, 0.6), (0.8, 1))  # of the games, from worst to best


class Haul(NamedTuple):
    """The means of some of the games."""

    score: float
    clues: float
    damage: float
    harm: float


class Tests(NamedTuple):
    """Those of one kind that were taken with one skill. All figures are means."""

    kind: str
    skill: str
    a_game: float
    value: float
    """With assets, boosts and committed cards, as the token is drawn."""
    difficulty: float
    passed: float
    """A share."""

    @property
    def failed_a_game(self) -> float:
        return self.a_game * (1 - self.passed)


class CardUse(NamedTuple):
    """Each figure is the share of games in which it is true of at least one copy."""

    card: Card
    copies: int
    drawn: float
    """Or found in any other way, or there from the start."""
    played: float
    committed: float
    used: float
    """One of its abilities was."""
    left_in_hand: float
    """As the game ends."""


@dataclass(frozen=True)
class Report:
    run: ScenarioRun
    """Once `progress` is 1, it is what `run` gives."""
    progress: float
    clues_by_round: tuple[float, ...]
    """A game's mean so far, from round 1, as is the next."""
    damage_by_round: tuple[float, ...]
    scores: tuple[tuple[int, float], ...]
    """Each whole score, with the share of games that round to it."""
    bad: Haul
    """The worst fifth of the games. The next two are the middle fifth and the best."""
    usual: Haul
    good: Haul
    actions: Mapping[str, float]
    """A game's mean of each kind, with those that were "unused"."""
    tests: tuple[Tests, ...]
    """By kind, with the skill that is used most first."""
    cards: tuple[CardUse, ...]
    """All but weaknesses."""
    enemies: float
    """Those that you meet in a game. The next are those defeated, and their attacks."""
    defeats: float
    attacks: float
    rounds_lost: float
    """To being defeated, in a game."""
    clues_by_test: float
    """The part of a game's clues that is the result of investigations. Next, that of attacks."""
    damage_by_test: float
    helped: float
    """The part of its clues that stands for help to partners, or below 0 for hindrance."""

    def tests_of(self, kind: str) -> list[Tests]:
        return [each for each in self.tests if each.kind == kind]


def warm_up() -> None:
    """Start on every kernel, so that one process compiles them in turn. Returns at once."""
    warming.warm_up()


def is_warm() -> bool:
    """Whether games would begin, or say why they cannot, with no wait."""
    return warming.is_warm(KERNEL) or warming.has_failed(KERNEL)


def wait_until_warm() -> None:
    warming.kernel(KERNEL)


@shared_cache(120)  # An entry is about 15 kB, beside its deck.
def report(deck: Deck, venue: Venue, games: int = GAMES, plain: bool = False) -> Report:
    """Of the same games as `run`. With `plain` they are played in Python, with no compiling."""
    ends = (*(each for each in (ROUGH_GAMES if plain else STAGES) if each < games), games)
    edges = dict.fromkeys((0, *(whole_rounds(each, venue) for each in ends)))
    stretches = [_stretch(deck, venue, *pair, plain) for pair in pairwise(edges)]
    outcomes = np.concatenate([each.outcomes for each in stretches])
    sums = _Sums(*map(sum, zip(*(each.sums for each in stretches), strict=True)))
    return _report_of(deck, venue, outcomes, sums, stretches[0].cards, min(games / GAMES, 1))


def refining(deck: Deck, venue: Venue) -> Iterator[Report]:
    """Finer and finer reports, each of which adds to the games of the one before."""
    return (report(deck, venue, games) for games in STAGES)


def rough_reports(deck: Deck, venue: Venue) -> Iterator[Report]:
    """From the first few games, for the time that the kernel takes to compile."""
    least = 2 * len(venue.scenarios)
    return (report(deck, venue, max(games, least), plain=True) for games in ROUGH_GAMES)


class _Sums(NamedTuple):
    """A tally's, over some games."""

    clues: Any
    helps: Any
    damage: Any
    actions: Any
    tests: Any
    cards: Any
    enemies: Any
    defeats: Any
    attacks: Any
    clues_by_test: Any
    damage_by_test: Any


class _Stretch(NamedTuple):
    outcomes: Outcomes
    sums: _Sums
    cards: Mapping[Card, int]
    """Each card's number in the tally."""


@shared_cache(12)  # An entry is up to 250 kB.
def _stretch(deck: Deck, venue: Venue, first: int, end: int, plain: bool) -> _Stretch:
    """It is played in pieces on every core, with a runner for each."""
    runners = Runners(lambda: Runner(deck, venue, plain=True) if plain else runner_of(deck, venue))
    outcomes: dict[int, Outcomes] = {}
    step = end - first if plain else GAMES_A_PIECE

    def play(start: int) -> None:
        with runners.lend() as runner:
            outcomes[start] = runner.play(start, min(step, end - start), watched=True)

    with nullcontext() if plain else room_to_run():
        share_out(play, range(first, end, step))
    tallies = [runner.batch.tally for runner in runners.idle]
    sums = (sum(np.array(getattr(each, name)) for each in tallies) for name in _Sums._fields)
    library, lineup = runners.idle[0].library, runners.idle[0].lineup
    own = (card for card, _ in deck.cards if card in lineup.cards and not card.weakness)
    return _Stretch(
        np.concatenate([outcomes[start] for start in sorted(outcomes)]),
        _Sums(*sums),
        {card: library.number_of(lineup.playable(card)) for card in own},
    )


def _report_of(
    deck: Deck,
    venue: Venue,
    outcomes: Outcomes,
    sums: _Sums,
    cards: Mapping[Card, int],
    progress: float,
) -> Report:
    count, scores = len(outcomes), scores_of(outcomes)
    ranked = outcomes[np.argsort(scores, kind="stable")]
    bad, usual, good = (_haul(ranked[floor(a * count) : ceil(b * count)]) for a, b in _BANDS)
    wholes, times = np.unique(np.floor(scores + 0.5), return_counts=True)
    last = max(min(int(outcomes["rounds"].max()), len(sums.clues) - 1), venue.rounds)

    def so_far(by_round: Any) -> tuple[float, ...]:
        return tuple(accumulate(float(each) / count for each in by_round[1 : last + 1]))

    def use(card: Card, copies: int) -> CardUse:
        first = cards[card] * places.CARD_FIGURES
        return CardUse(card, copies, *(int(sums.cards[first + at]) / count for at in _USES))

    kinds = enumerate((*places.ACTIONS, "unused"))
    cut_short = np.maximum(venue.rounds - outcomes["rounds"], 0) * outcomes["defeated"]
    return Report(
        run_of(outcomes, deck, venue),
        progress,
        so_far(sums.clues + HELP * sums.helps),
        so_far(sums.damage),
        tuple((int(whole), int(n) / count) for whole, n in zip(wholes, times, strict=True)),
        bad,
        usual,
        good,
        MappingProxyType({kind: int(sums.actions[at]) / count for at, kind in kinds}),
        tuple(_tests(sums.tests, count)),
        tuple(use(card, copies) for card, copies in deck.cards if card in cards),
        int(sums.enemies) / count,
        int(sums.defeats) / count,
        int(sums.attacks) / count,
        float(cut_short.mean()),
        int(sums.clues_by_test) / count,
        int(sums.damage_by_test) / count,
        HELP * int(sums.helps.sum()) / count,
    )


def _haul(outcomes: Outcomes) -> Haul:
    clues, damage, harm = (float(outcomes[name].mean()) for name in ("clues", "damage", "harm"))
    return Haul(float(scores_of(outcomes).mean()), clues, damage, harm)


def _tests(tallied: Any, games: int) -> Iterator[Tests]:
    sums = tallied.reshape(len(TEST_KINDS), len(SKILLS), -1).tolist()
    for kind, by_skill in zip(TEST_KINDS, sums, strict=True):
        rows = sorted(zip(SKILLS, by_skill, strict=True), key=lambda row: -row[1][places.TESTS])
        for skill, row in rows:
            if taken := row[places.TESTS]:
                figures = (places.VALUES, places.DIFFICULTIES, places.PASSES)
                yield Tests(kind, skill, taken / games, *(row[at] / taken for at in figures))

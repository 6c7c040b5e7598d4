"""Tables at which changed decks play scenarios: a quick one to race at, and one for figures."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ..decklist import Deck
from ..play.pilots.scenario.mind import FIGHT, INVESTIGATE, RESIST
from ..play.pilots.scenario.prices import HELP
from ..play.pilots.scenario.run import ACTIONS, PASSES, SHAKEN_OFF, TESTS
from ..play.scenario import Runner, Venue
from ..play.scenario.runner import Runners, room_to_run, scores_of
from .racing import Heat, Played, Table


class ScoreTable(Table):
    """A runner plays every deck, and judges each card as it would do in the table's own."""

    def __init__(self, deck: Deck, venue: Venue) -> None:
        super().__init__(deck, venue)
        self.venue, self.turns = venue, len(venue.scenarios)
        self._runners: Runners | None = None  # They have every card that is expected.
        self._cards = dict.fromkeys(card for card, _ in (*deck.cards, *deck.extra))
        self._sheets = {deck.settings.ticks: deck}  # a deck for each way that boxes are ticked

    def expect(self, decks: Iterable[Deck]) -> None:
        for deck in decks:
            if deck.settings.ticks not in self._sheets:
                self._sheets[deck.settings.ticks], self._runners = deck, None
            for card, _ in (*deck.cards, *deck.extra):
                if card not in self._cards:
                    self._cards[card] = self._runners = None

    def _get_ready(self) -> None:
        if self._runners is None:
            pattern = Runner(self.deck, self.venue, self._sheets.values(), self._cards)
            self._runners = Runners(pattern.for_another_thread)

    def _play(self, deck: Deck, heat: Heat) -> Played:
        self.expect([deck])
        self._get_ready()
        assert self._runners
        with self._runners.lend() as runner:
            runner.seat(deck, like=self.deck)
            with room_to_run():
                return Played(runner.scores(*heat).astype(np.float32))


class Tests(NamedTuple):
    taken: float
    passed: float
    gave: float = 0  # clues or damage, as their own result

    @property
    def rate(self) -> float:
        return self.passed / self.taken if self.taken else 0

    @property
    def each_pass(self) -> float:
        """What it gives."""
        return self.gave / self.passed if self.passed else 0


class Actions(NamedTuple):
    """That are spent."""

    in_all: float = 0
    on_moves: float = 0
    on_enemies: float = 0
    on_playing: float = 0
    on_gathering: float = 0  # cards and resources


class Doings(NamedTuple):
    """What a deck does in a game, on average."""

    score: float
    clues: float
    damage: float
    harm: float
    rounds: float
    attacked: float  # times, by enemies
    attacks: Tests
    investigations: Tests
    treacheries: Tests
    helped: float = 0  # the part of `clues` that is help for partners
    evaded: float = 0  # the part of `damage` that is enemies shaken off
    actions: Actions = Actions()
    exiled: tuple[tuple[str, float], ...] = ()  # copies, by code, of cards that exile themselves


class WatchedTable(Table):
    """Each deck is judged as itself, as `compare` does it, and `seen` holds its `Doings`."""

    def __init__(self, deck: Deck, venue: Venue) -> None:
        super().__init__(deck, venue)
        self.venue, self.turns = venue, len(venue.scenarios)

    def _play(self, deck: Deck, heat: Heat) -> Played:
        runner = Runner(deck, self.venue)
        runner.seat(deck, like=self.deck)
        with room_to_run():
            outcomes = runner.play(*heat, watched=True)
        scores, tally = scores_of(outcomes), runner.batch.tally
        tests = np.asarray(tally.tests).reshape(4, 4, 4).sum(axis=1) / heat.games

        def mean(name: str) -> float:
            return float(outcomes[name].mean())

        def of(kind: int, gave: int = 0) -> Tests:
            taken, passed = tests[kind, [TESTS, PASSES]].tolist()
            return Tests(taken, passed, int(gave) / heat.games)

        def spent(*kinds: str) -> float:
            return sum(int(tally.actions[ACTIONS.index(kind)]) for kind in kinds) / heat.games

        played = zip(runner.library.playables, tally.removed, strict=False)
        exiled = ((own.card.code, int(n) / heat.games) for own, n in played if own.card.exile)
        doings = Doings(
            float(scores.mean()),
            *(mean("clues"), mean("damage"), mean("harm"), mean("rounds")),
            int(tally.attacks) / heat.games,
            *(of(FIGHT, tally.damage_by_test), of(INVESTIGATE, tally.clues_by_test), of(RESIST)),
            HELP * int(sum(tally.helps)) / heat.games,
            SHAKEN_OFF * int(tally.shaken_off) / heat.games,
            Actions(
                spent(*ACTIONS),
                spent("move"),
                spent("fight", "evade", "engage"),
                spent("play"),
                spent("draw", "resource"),
            ),
            (*exiled,),
        )
        return Played(scores.astype(np.float32), doings)

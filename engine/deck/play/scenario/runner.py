"""Playing decks' games in batches. One runner holds a venue, and every card that its decks need."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from copy import copy
from dataclasses import fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....cache import shared_cache
from ....errors import InputError
from ....limits import checkpoint, checkpoints, interpreting, reserving
from ...card import RANDOM_WEAKNESS, Card
from ...decklist import Deck
from ..cards.vocabulary import terms
from ..game.library import Library, Playable
from ..game.lineup import Lineup, bonded_with, line_up, playable_in
from ..game.state import FAULTS, LogLine
from ..native import warming
from ..native.records import dtype_of, packed, padded
from ..pilots.scenario.appraisal import Appraisal
from ..pilots.scenario.outlook import outlook_of
from ..pilots.scenario.prices import HARM
from ..pilots.scenario.run import BATCH, Batch, Outcome, play_on
from .question import Venue, checked_deck
from .worlds import basic_weaknesses, world_of

Outcomes = NDArray[Any]  # with the fields of `Outcome`

HARM_IN_SCORE = HARM
GAMES_A_STEP = 70  # about 10 ms, which is as long as a light page shares its core
GAMES_A_PIECE = 480  # of work that is shared between cores: about 0.1 s
_MEGABYTES = 2


def scores_of(outcomes: Outcomes) -> NDArray[np.float64]:
    return np.asarray(outcomes["clues"] + outcomes["damage"] - HARM_IN_SCORE * outcomes["harm"])


def room_to_run() -> AbstractContextManager[object]:
    """Entered round a runner's life, so that a server can bound memory and share its cores."""
    return reserving(_MEGABYTES, compiled=True)


class Runner:
    """Game n is of scenario n mod their number, and has the same luck for every deck.

    The pilot judges all cards as they would do in `deck`. `others` are decks that will be seated
    later, and `cards` any more that they may hold. With `plain`, games are played by the Python
    twin, which needs no compiling. It is for one thread at a time.
    """

    def __init__(
        self,
        deck: Deck,
        venue: Venue,
        others: Iterable[Deck] = (),
        cards: Iterable[Card] = (),
        plain: bool = False,
    ) -> None:
        self.deck, self.venue, self.plain = checked_deck(deck), venue, plain
        with interpreting():
            self._get_ready(others, cards)

    def _get_ready(self, others: Iterable[Deck], cards: Iterable[Card]) -> None:
        deck, venue = self.deck, self.venue
        assert deck.front
        self.library = library = Library()
        own = [start.card for start in line_up(deck).starts(library)]
        for other in checkpoints(others):
            line_up(other).starts(library)
        for card in checkpoints(cards):
            for each in (card, *bonded_with(deck, [card])):
                library.number_of(playable_in(deck, each))
        random = any(each.card.code == RANDOM_WEAKNESS for each in library.playables)
        pool = basic_weaknesses(deck.front.classes) if random else ()
        weaknesses = [library.number_of(playable_in(deck, card)) for card in pool]
        worlds = [world_of(each, venue, library) for each in checkpoints(venue.scenarios)]
        game = library.game()
        game.seed, game.basic_weaknesses = venue.seed, weaknesses
        game.weakness_count = len(weaknesses)
        outlooks = [outlook_of(game, world, own) for world in worlds]
        appraisal = Appraisal(library, game, own, venue.players, venue.role, outlooks)
        self.mind, self.card_words = appraisal.mind, appraisal.words
        ready = padded if self.plain else packed
        self._stages = [
            (ready(world), ready(each)) for world, each in zip(worlds, outlooks, strict=True)
        ]
        self._unplayed = Batch(game, self.mind)
        self._lay_out(ready(self._unplayed))

    def _lay_out(self, batch: Any) -> None:
        self.batch = batch
        self._game = batch.game  # A view, which is slow to make.
        self._stage = terms.NONE
        self.lineup = self.seat(self.deck)

    def for_another_thread(self) -> "Runner":
        """A compiled runner of the same games, which need not appraise the cards again."""
        assert not self.plain
        other = copy(self)
        other._lay_out(packed(self._unplayed))
        return other

    def worth_in_hand(self, card: Card) -> float:
        """Roughly, by the pilot's own judgement."""
        profile = self.mind.profiles[self.library.number_of(playable_in(self.deck, card))]
        return profile.played - 0.1 * max(card.cost or 0, 0)

    def seat(self, deck: Deck, like: Deck | None = None) -> Lineup:
        """Play this deck from now on. With `like`, its new cards lie where that one's did."""
        self.lineup = line_up(deck, like, lambda card: (self.worth_in_hand(card), card.code))
        self.lineup.seat(self._game, self.library)
        if len(self.library.playables) != len(self.mind.profiles):
            raise ValueError("The deck has a card that the runner was not given.")
        return self.lineup

    def stack(self, pieces: Sequence[int], thrown: int = terms.NONE) -> None:
        """Have every game deal these pieces first, and throw back those whose bits are set."""
        self._game.stack[: len(pieces)] = list(pieces)
        self._game.opening.stacked, self.batch.thrown = len(pieces), thrown

    def set_stage(self, number: int) -> None:
        if number != self._stage:
            self._game.world, self.batch.mind.outlook = self._stages[number]
            self._stage = number

    def step(self, games: int = GAMES_A_STEP) -> None:
        (play_on if self.plain else warming.kernel("scenario"))(
            self.batch, 1 if self.plain else games
        )
        if self._game.fault:
            raise InputError(
                "This deck cannot be played here: a game outgrew the limit on its "
                f"{FAULTS[self._game.fault]}. Its cards may set each other off for ever. "
                "Try fewer rounds, or fewer copies of such cards."
            )
        checkpoint()

    def start(self, stage: int, first: int, games: int) -> None:
        """Of one scenario's games, which are numbered apart from every other's."""
        self.set_stage(stage)
        batch = self.batch
        batch.first_game, batch.games = stage << 32 | first, games
        batch.played, batch.under_way = 0, False

    def play(self, first: int, games: int, watched: bool = False) -> Outcomes:
        """The games numbered from `first`. Those that are `watched` add to `batch.tally`."""
        outcomes, stages = np.zeros(games, dtype_of(Outcome)), len(self._stages)
        self._game.watched = watched
        for offset in range(min(stages, games)):
            number, stage = divmod(first + offset, stages)
            own = outcomes[offset::stages]
            for done in range(0, len(own), BATCH):
                count = min(BATCH, len(own) - done)
                self.start(stage, number + done, count)
                while self.batch.played < count:
                    self.step()
                played = self.batch.outcomes
                own[done : done + count] = (
                    self._rows(played, count) if self.plain else played[:count]
                )
        return outcomes

    def scores(self, first: int, games: int) -> NDArray[np.float64]:
        """Less each game's luck with tokens, which leaves the mean as it is and its error less."""
        outcomes = self.play(first, games)
        return np.asarray(scores_of(outcomes) - outcomes["fortune"])

    def log(self) -> list[LogLine]:
        """Of the last game, if it was watched."""
        return [LogLine(*row) for row in self._rows(self._game.log, self._game.line_count)]

    def playable_of(self, piece: int) -> Playable:
        """In the last game."""
        return self.library.playables[int(self._game.pieces[piece].card)]

    def card_of(self, piece: int) -> Card:
        return self.playable_of(piece).card

    def _rows(self, records: Any, count: int) -> list[tuple[Any, ...]]:
        if not self.plain:
            return list(np.asarray(records[:count]).tolist())
        return [tuple(getattr(row, each.name) for each in fields(row)) for row in records[:count]]


class Runners:
    """For threads that share out work. One whose games were cut short is not lent again."""

    def __init__(self, make: Callable[[], Runner], *ready: Runner) -> None:
        self._make, self.idle = make, list(ready)

    @contextmanager
    def lend(self) -> Iterator[Runner]:
        try:
            runner = self.idle.pop()
        except IndexError:
            runner = self._make()
        yield runner
        self.idle.append(runner)


def runner_of(deck: Deck, venue: Venue) -> Runner:
    """A compiled runner of its own for each caller, at a fifteenth of the cost after the first."""
    return _pattern(deck, venue).for_another_thread()


@shared_cache(10)  # An entry is about 1 MB.
def _pattern(deck: Deck, venue: Venue) -> Runner:
    return Runner(deck, venue)

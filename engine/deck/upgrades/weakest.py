"""What the deck loses when a card becomes a blank, which orders the cuts."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ...errors import InputError
from ..building import Build, changed, may_remove
from ..card import Card
from ..play.game.lineup import BLANK
from .answers import remembered
from .question import UpgradeQuestion
from .racing import Race

_HEATS = ((0.02, 0.1), (0.035, 0.2), (0.05, 0.4))  # shares, as `UpgradeQuestion.stage` takes them
_CLOSE_ONES = 8
_FOR_THE_LIST = (0.2, 0.6)

Stays = Literal["", "locked", "spared", "required"]


class Missed(NamedTuple):
    card: Card
    loss: float  # for each copy
    error: float
    stays: Stays  # why it is never cut


@dataclass(frozen=True)
class Weakest:
    cards: tuple[Missed, ...] = ()  # least missed first
    idle: tuple[Missed, ...] = ()  # those that do nothing for the aim, the likeliest cut first
    spared: tuple[Card, ...] = ()  # their main effect is left out, so they have no figure
    games: int = 0  # the fewest behind a figure
    progress: float = 0

    @property
    def finished(self) -> bool:
        return self.progress == 1


class Weighing:
    """Before any heat, the cuts are in the aim's own order."""

    def __init__(self, question: UpgradeQuestion) -> None:
        self.question, deck, aim = question, question.deck, question.aim
        drawn, locks = {card.code for card, _ in deck.opening.pile}, question.locks
        held = Build.of(deck, question.catalogue).lines
        lines = aim.cut_first((o for o in held if o.slots and o.card.code in drawn), deck)
        own = {card.code: card for card, _ in deck.cards}
        self._copies = {own[o.card.code]: min(o.slots, aim.copies) for o in lines}

        def stays(card: Card) -> Stays:
            if aim.spares(card, deck):
                return "spared"
            if card.code in locks:
                return "locked"
            return "" if may_remove(deck, card, question.catalogue) else "required"

        self._stays = {card: stays(card) for card in self._copies}
        self._idle = [card for card in self._copies if aim.is_idle(card, deck)]
        self.spared = tuple(card for card, why in self._stays.items() if why == "spared")
        self._race = Race[Card](aim.table(question.as_played(deck)), {})

    def heat(self, number: int) -> Iterator[float]:
        """The last is for the weakest few."""
        cuts = self.cuts[:_CLOSE_ONES] if number == len(_HEATS) - 1 else self.cuts
        return self._run(cuts, *_HEATS[number])

    def run(self, first_heat: int = 0) -> Iterator[float]:
        numbers = range(first_heat, len(_HEATS))
        for done, number in enumerate(numbers):
            yield from ((done + share) / len(numbers) for share in self.heat(number))

    def finish(self) -> "Weighing":
        deque(self.run(), maxlen=0)
        return self

    def run_all(self) -> Iterator[float]:
        """A finer heat, which weighs the cards that stay too."""
        return self._run([c for c in self._copies if c not in self.spared], *_FOR_THE_LIST)

    def _run(self, cards: list[Card], share: float, most_each: float) -> Iterator[float]:
        race = self._race
        race.keep(0)
        for card in (card for card in cards if card not in self._idle):
            copies = self._copies[card]
            race.enter(card, changed(race.table.deck, [card] * copies, [BLANK] * copies))
        return race.run(self.question.stage(share, most_each))

    def missed(self, card: Card) -> Missed:
        entrant, copies = self._race.entrants.get(card), self._copies[card]
        gain, error = (entrant.gain, entrant.error) if entrant else (0, 0)
        return Missed(card, -gain / copies, error / copies, self._stays[card])

    @property
    def cuts(self) -> list[Card]:
        """The weakest first. A rough figure is marked up, or the unluckiest card would lead."""
        question = self.question

        def worth(card: Card) -> tuple[bool, float]:
            if card in self._idle:
                return False, 0
            _, loss, error, _ = self.missed(card)
            return True, loss + error / 2 + question.aim.unseen_worth(card, question.deck)

        return sorted((card for card, why in self._stays.items() if not why), key=worth)

    def so_far(self, progress: float) -> Weakest:
        played = [each for each in self._race.entrants.values() if each.games]
        cards = sorted((self.missed(each.entry) for each in played), key=lambda each: each.loss)
        games = min((each.games for each in played), default=0)
        return Weakest((*cards,), (*map(self.missed, self._idle),), self.spared, games, progress)


@remembered
def weakest(question: UpgradeQuestion) -> Iterator[Weakest]:
    """The list as it firms up. Stop at any one; the last is finished."""
    if why_not := question.aim.out_of_reach(question.deck):
        raise InputError(why_not)
    weighing = Weighing(question)
    yield from (weighing.so_far(0.35 * share) for share in weighing.run())
    yield from (weighing.so_far(0.35 + 0.64 * share) for share in weighing.run_all())
    yield weighing.so_far(1)

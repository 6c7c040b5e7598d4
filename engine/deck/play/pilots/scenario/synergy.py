"""Cards whose worth goes by what the player can change: their resources, or their other cards."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...cards.filters import read_filter
from ...cards.lines import Amount, Condition, Step, argument_number
from ...cards.mistakes import amounts_of
from ...cards.vocabulary import quantities, verbs
from ...game.bits import nibble
from .estimates import Estimates
from .routine import SKILLS

POOR = 1.8  # resources, that the owner of a card which wants none usually holds
_RICH = 9
_IN_PLAY = 0.35  # the chance of it, for each copy of an asset
_MOST_SERVICE = 0.15  # a round. At more, the pilot neglects the rest of its deck.
_PLAYED = 0.035  # the chance of it in a round, for each copy of a card that recharges
_A_POINT = 0.45  # of skill, in a test that brings two clues or two damage
_OF_ASSETS = (quantities.IN_PLAY, quantities.FILLED_SLOTS)


class Want(NamedTuple):
    """Of one asset, for others of a kind."""

    counted: Amount
    a_round: float  # that each of them adds to it


def _a_round(guess: Estimates, card: int) -> float:
    total = 0.0
    for _, ability, written in guess.abilities(card):
        worth = guess.steps_worth(written.side.steps + written.side.riders, card)
        total += guess.times(ability, written) * max(worth, 0)
    return total


def wants_of(guess: Estimates, assets: Sequence[int]) -> Iterator[Want]:
    """`assets` has a card's number for each copy in the deck."""
    for card, copies in Counter(assets).items():
        amounts = (a for *_, written in guess.abilities(card) for a in amounts_of(written.line))
        counts = (a for a in amounts if a.quantity and a.quantity.number in _OF_ASSETS)
        for named, counted in {(each.quantity, each.argument): each for each in counts}.items():
            guess.look_at(card)
            before = _a_round(guess, card)
            guess.setting.one_more.append(named)
            gain = _a_round(guess, card) - before
            if gain > 0:
                yield Want(counted, gain * (1 - (1 - _IN_PLAY) ** copies))


def service_of(guess: Estimates, card: int, slots: int, wants: Sequence[Want]) -> float:
    """What an asset with these slots adds in a round to those that count it."""

    def is_counted(count: Amount) -> bool:
        if count.quantity and count.quantity.number == quantities.IN_PLAY:
            return guess.is_among(card, read_filter(count.argument))
        return nibble(slots, argument_number(count)) > 0

    return min(sum(want.a_round for want in wants if is_counted(want.counted)), _MOST_SERVICE)


def promise_of(guess: Estimates, boosts: Sequence[float], kind: int) -> float:
    """What boosts add in a round to the tests of a kind that assets make by another skill."""
    return _A_POINT * sum(
        rate * boost * guess.need_in(test, 2)
        for test, rate in guess.setting.tests.items()
        if test.kind == kind and test.skill != SKILLS[kind]
        if (boost := boosts[4 * kind + test.skill])
    )


def recharges_in(guess: Estimates, cards: Sequence[int]) -> list[Step]:
    steps = (s for card in cards for *_, each in guess.abilities(card) for s in each.side.steps)
    return [step for step in steps if step.verb.number == verbs.RECHARGE]


def uses_to_come(guess: Estimates, card: int, recharges: Sequence[Step]) -> float:
    """A round, from the deck's other cards."""
    return _PLAYED * sum(guess.amount(s) for s in recharges if guess.is_among(card, s.cards))


def _asks_for_none(condition: Condition) -> bool:
    word = condition.left.quantity
    is_none = condition.negated and condition.low == 1
    return bool(word and word.number == quantities.RESOURCES and is_none)


def thrift_of(guess: Estimates, card: int) -> float:
    """How much more the card that is looked at does in a round with no resources. If it does any,
    the rest of its appraisal takes its owner to be poor."""
    lines = [written.line for *_, written in guess.abilities(card)]
    groups = [group for line in lines for group in line.conditions]
    groups += (group for line in lines for step in line.steps for group in step.conditions)
    if not any(_asks_for_none(each) for group in groups for each in group):
        return 0
    worths = []
    for resources in (0, _RICH, POOR):
        guess.setting.means[quantities.RESOURCES] = resources
        worths.append(_a_round(guess, card))
    return max(worths[0] - worths[1], 0)

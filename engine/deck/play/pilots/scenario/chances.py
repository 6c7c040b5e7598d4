"""How likely a condition is to hold, and what an amount comes to, in a usual game of one deck."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import exp, factorial
from typing import NamedTuple

from .....arkham.tokens import NUMBERS, TOKENS
from ...cards.filters import Filter, Seen, fits, read_filter
from ...cards.lines import Amount, Condition, Conditions, argument_number
from ...cards.vocabulary import quantities as q
from ...cards.vocabulary.terms import BASE_SLOTS, NONE
from ...game.bits import nibble
from ...game.library import slots_of
from . import usual
from .mind import EVADE, FIGHT, INVESTIGATE, RESIST, WIDEST_MARGIN

_KIND_OF = {q.FIGHTING: FIGHT, q.INVESTIGATING: INVESTIGATE, q.EVADING: EVADE, q.RESISTING: RESIST}
_OF_YOUR_CARDS = (q.HAND, q.IN_PLAY, q.DISCARDS, q.COMMITTED, q.ATTACHED)
_CHOSEN = (q.IN_PLAY, q.ATTACHED)  # so more of them suit than of the deck
_ON_CARDS = 0.9  # of tests, at most
_ENCOUNTER_SHARE = 0.35  # of enemies or treacheries, that fit a filter
_IN_A_BAG = {"skull": 2, "cultist": 1, "tablet": 1, "elder_thing": 0.6, "bless": 0.5, "curse": 0.5}
_IN_A_BAG |= {"auto_fail": 1, "elder_sign": 1, "+1": 1, "0": 2, "-1": 3, "-2": 2, "-3": 1, "-4": 1}
_COPIES_A_SLOT = 2.2  # in a deck, for each slot that is filled
_AT_MOST_FILLED = 0.9  # of the slots of a kind, over a game
_BESIDES = 0.6  # of the usual enemies or clues, beside the one that a test is for
MARGINS = range(-WIDEST_MARGIN, WIDEST_MARGIN + 1)
MARGIN_SHARES = dict(
    zip(MARGINS, (0.05, 0.06, 0.08, 0.13, 0.2, 0.2, 0.14, 0.08, 0.06), strict=True)
)


class Test(NamedTuple):
    kind: int = NONE  # NONE outside a test
    skill: int = NONE
    mine: bool = False
    eased: int = 0  # by its own ability


NO_TEST = Test()


class Tester(NamedTuple):
    """A copy of a card that tests are made on."""

    card: Seen
    kind: int
    a_round: float


@dataclass
class Setting:
    """What a deck and its role make usual."""

    skills: Sequence[int]
    cards: Sequence[Seen]  # a copy each
    players: int
    enemies: float = 1.0  # times as many as usual come its way
    strangers: float = _ENCOUNTER_SHARE  # of subjects, that fit a filter which no card here does
    tests: dict[Test, float] = field(default_factory=dict)  # a round
    means: dict[int, float] = field(default_factory=dict)  # of the card in hand, by quantity
    # Counts that are taken to be one higher than usual, each as its quantity and argument
    one_more: list[object] = field(default_factory=list)
    blessings: dict[int, float] = field(default_factory=dict)  # and curses, in the bag, by token
    fixed: dict[int, float] = field(default_factory=dict)  # means that the moment changes
    testers: Sequence[Tester] = ()
    _shares: dict[Filter, float] = field(default_factory=dict)

    def share(self, wanted: Filter) -> float:
        if wanted not in self._shares:
            fitting = sum(fits(card, wanted) for card in self.cards)
            self._shares[wanted] = fitting / max(len(self.cards), 1)
        return self._shares[wanted]

    def in_bag(self, tokens: int) -> float:
        """Only bless and curse are ever short."""
        if tokens & ~sum(1 << token for token in self.blessings):
            return 5
        return sum(count for token, count in self.blessings.items() if tokens >> token & 1)

    def mean_of(self, amount: Amount, test: Test = NO_TEST) -> float:
        if amount.quantity is None:
            return amount.base
        return amount.base + amount.times * self._quantity(amount, test) / amount.per

    def _quantity(self, amount: Amount, test: Test) -> float:
        return self._usually(amount, test) + ((amount.quantity, amount.argument) in self.one_more)

    def _usually(self, amount: Amount, test: Test) -> float:
        assert amount.quantity
        number = amount.quantity.number
        mean = self.means.get(number, self.fixed.get(number, usual.MEANS.get(number, 1)))
        mean *= self.enemies if q.ENEMIES_HERE <= number <= q.EXHAUSTED_ENEMIES else 1
        if _is_at_hand(number, test):
            mean = 1 + _BESIDES * mean
        if number == q.TEST_ON:
            return self._share_of_tests(read_filter(amount.argument), test.kind)
        if "cards" in amount.quantity.takes:
            return mean * self._share_for(number, read_filter(amount.argument))
        argument = argument_number(amount)
        if number in _KIND_OF:
            return test.kind == _KIND_OF[number]
        match number:
            case q.TESTING:
                return test.skill != NONE and argument >> test.skill & 1
            case q.MINE:
                return test.mine
            case q.DIFFICULTY:
                return max(mean - test.eased, 0.5)
            case q.SKILL:
                return best_skill(self.skills, argument)
            case q.FILLED_SLOTS:
                filled = sum(nibble(slots_of(each.card), argument) for each in self.cards)
                return min(filled / _COPIES_A_SLOT, _AT_MOST_FILLED * nibble(BASE_SLOTS, argument))
            case q.CHANCE:
                return argument / 100
            case q.PLAYERS:
                return self.players
            case q.PARTNER_HERE:
                return 1 - 0.5 ** (self.players - 1)
            case q.IN_BAG:
                return self.in_bag(argument)
            case q.REVEALED:
                return token_share(argument)
            case q.SUCCEEDED | q.FAILED:
                return usual.PASSES if number == q.SUCCEEDED else 1 - usual.PASSES
        return mean

    def _share_of_tests(self, wanted: Filter, kind: int) -> float:
        """Of those of this kind, or of all: the part that is made on such a card."""
        testers = [each for each in self.testers if kind in (each.kind, NONE)]
        made = sum(rate for each, rate in self.tests.items() if kind in (each.kind, NONE))
        made = max(made, sum(each.a_round for each in testers) / _ON_CARDS, 0.01)
        return sum(each.a_round for each in testers if fits(each.card, wanted)) / made

    def _share_for(self, quantity: int, wanted: Filter) -> float:
        if not wanted:
            return 1
        share = self.share(wanted)
        if quantity in _OF_YOUR_CARDS:
            return min(share * (2 if quantity in _CHOSEN else 1), 1)
        if all(part.negated for part in wanted):
            return 0.85
        if quantity == q.SUBJECT:
            return min(1.5 * share, 1) or self.strangers
        return _ENCOUNTER_SHARE

    def _chance(self, condition: Condition, test: Test) -> float:
        assert condition.left.quantity
        mean, right = self._quantity(condition.left, test), self.mean_of(condition.right, test)
        low, high = condition.low + round(right), condition.high + round(right)
        number = condition.left.quantity.number
        if number in (q.MARGIN, q.FAILED_BY):
            chance = sum(MARGIN_SHARES[margin] for margin in _margins(condition, round(right)))
            return 1 - chance if condition.negated else chance
        is_one = number == q.REVEALED or (number == q.ATTACHED and condition.left.argument)
        if "yes" in condition.left.quantity.marks or is_one:
            chance = mean * (low <= 1 <= high) + (1 - mean) * (low <= 0 <= high)
        elif number in (q.PLAYERS, q.SKILL):
            chance = low <= mean <= high
        elif number == q.TOKEN_MODIFIER:
            fitting = (token for token, value in NUMBERS.items() if low <= value <= high)
            chance = min(1.6 * token_share(sum(1 << TOKENS.index(each) for each in fitting)), 1)
        else:
            sure = _is_at_hand(number, test) and mean >= 1
            mean, counts = mean - sure, range(max(low - sure, 0), min(high - sure, 40) + 1)
            chance = sum(exp(-mean) * mean**count / factorial(count) for count in counts)
        return 1 - chance if condition.negated else chance

    def chance(self, conditions: Conditions, test: Test = NO_TEST) -> float:
        chance = 1.0
        for group in conditions:
            chances = [self._chance(each, test) for each in group]
            overlap = {q.TOKEN_MODIFIER, q.REVEALED} == set(map(_number, group))
            chance *= max(chances) if overlap else min(sum(chances), 1)
        return chance

    def outcome(self, conditions: Conditions) -> tuple[int, int, float]:
        """The least and the greatest margin that they allow, and the chance of tokens and luck."""
        margins, chance = set(MARGINS), 1.0
        for group in conditions:
            hidden = [each for each in group if is_hidden(each)]
            if len(group) == 1 and hidden and _number(group[0]) >= q.SUCCEEDED:
                allowed = set(_margins(group[0], round(self.mean_of(group[0].right))))
                margins &= set(MARGINS) - allowed if group[0].negated else allowed
            elif hidden:
                chance *= self.chance((group,))
        return (min(margins), max(margins), chance) if margins else (0, 0, 0)


def _is_at_hand(quantity: int, test: Test) -> bool:
    """Nobody fights without an enemy, or investigates where there is no clue."""
    if test.kind in (FIGHT, EVADE):
        return q.ENEMIES_HERE <= quantity <= q.ENEMIES
    return test.kind == INVESTIGATE and quantity == q.CLUES_HERE


def _number(condition: Condition) -> int:
    return condition.left.quantity.number if condition.left.quantity else NONE


def is_hidden(condition: Condition) -> bool:
    return _number(condition) >= q.REVEALED or _number(condition) == q.CHANCE


def _margins(condition: Condition, right: int) -> Iterator[int]:
    """Those at which it holds, but for its `not`."""
    number = _number(condition)
    for margin in MARGINS:
        if (margin >= 0) == (number in (q.SUCCEEDED, q.MARGIN)):
            value = abs(margin) if number in (q.MARGIN, q.FAILED_BY) else 1
            widest = abs(margin) == WIDEST_MARGIN and condition.low + right == value + 1
            if condition.low <= value - right <= condition.high or widest:
                yield margin


def best_skill(skills: Sequence[int], among: int) -> int:
    return max(value * (among >> at & 1) for at, value in enumerate(skills))


def token_share(tokens: int) -> float:
    named = sum(_IN_A_BAG.get(token, 0) for at, token in enumerate(TOKENS) if tokens >> at & 1)
    return named / sum(_IN_A_BAG.values())

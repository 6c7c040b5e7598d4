"""What a card's lines mean for setting up. A verb that is not named here is a blank."""

from collections.abc import Callable
from functools import lru_cache
from math import prod

from ...cards.lines import UNBOUNDED, Amount, Condition, Conditions, Line, Side, Step
from ...cards.lines import argument_number as bracketed
from ...cards.vocabulary import quantities as q
from ...cards.vocabulary import terms, triggers, verbs
from ...game.library import Playable, lines_of

SET_UP_ACTIONS = terms.DRAWING | terms.GAINING | terms.PLAYING | terms.ACTIVATING
SEARCHES = (verbs.SEARCH, verbs.LOOK)
SELDOM = 0.1  # for what the pilot cannot foresee

_GIVES = (verbs.DRAW, verbs.GAIN, verbs.PLAY, verbs.DISCOUNT, verbs.FAST, verbs.FUND, verbs.SLOTS)
_GIVES_TOO = (verbs.BRING, verbs.SEE_MORE, verbs.TAKE_MORE, verbs.ACTIONS)
_TAKES = (verbs.LOSE, verbs.DISCARD, verbs.MILL, verbs.END_TURN, verbs.DIVERT, verbs.HAND_SIZE)
_WITHIN_REACH = (terms.NONE, terms.HAND, terms.DRAWN, terms.PLAY, terms.ATTACHED)


def _is_for_setting_up(step: Step) -> bool:
    return not step.only or bool(step.only & SET_UP_ACTIONS)


def _is_negative(amount: Amount) -> bool:
    return amount.times < 0 if amount.quantity and amount.base <= 0 else amount.base < 0


def helps(step: Step, uses_matter: bool = False) -> bool:
    """`uses_matter` says that its card turns uses into something that helps."""
    verb = step.verb.number
    if verb in (*SEARCHES, verbs.RECOVER):
        return step.to in _WITHIN_REACH
    gives = verb in _GIVES or verb in _GIVES_TOO or (verb == verbs.ADD_USES and uses_matter)
    return gives and _is_for_setting_up(step) and not _is_negative(step.amount)


def hinders(step: Step) -> bool:
    verb = step.verb.number
    lessens = verb in (*_GIVES, verbs.ACTIONS) and _is_negative(step.amount)
    return verb in _TAKES or ((lessens or verb == verbs.FORBID) and _is_for_setting_up(step))


def steps_of(side: Side) -> tuple[Step, ...]:
    return side.steps + side.riders


def asks(conditions: Conditions, quantity: int) -> bool:
    """Whether they hold only if this quantity does."""
    alone = (group[0] for group in conditions if len(group) == 1 and not group[0].negated)
    return any(each.left.quantity and each.left.quantity.number == quantity for each in alone)


def counts(amount: Amount, *quantities: int) -> bool:
    return amount.quantity is not None and amount.quantity.number in quantities


@lru_cache(4000)
def uses_matter(playable: Playable) -> bool:
    return any(
        line.spends
        or step.verb.number == verbs.FUND
        or counts(step.amount, q.USES)
        or asks(line.conditions, q.USES)
        for line in lines_of(playable)
        for step in line.steps
        if helps(step)
    )


def is_imposed(line: Line) -> bool:
    return line.how in ("forced", "revelation", "constant")


_TYPICAL = {q.CLASSES: 2, q.ACTIONS_TAKEN: 2, q.HAND_LIMIT: 8, q.AMOUNT: 1, q.SUBJECT_COST: 2}
_TYPICAL |= {q.ENEMY_DAMAGE: 1, q.ENEMY_HORROR: 1, q.THIS_DOOM: 1}
_RATED_AMOUNTS = {
    **dict.fromkeys((q.MARGIN, q.FAILED_BY), "margin"),
    **dict.fromkeys((q.ENEMY_HEALTH, q.ENEMY_PRINTED_HEALTH), "enemy_health"),
    **dict.fromkeys((q.SUBJECT_HARM, q.DAMAGE_COMING, q.HORROR_COMING), "harm"),
    q.SHROUD: "shroud",
    q.CLUES: "clues_held",
}
_RATED_STATES = {
    **dict.fromkeys((q.ENEMIES_HERE, q.ENGAGED, q.ENEMIES), "enemy_here"),
    q.CLUES_HERE: "clue_here",
    q.PARTNER_HERE: "teammate_here",
    q.CLUES: "clues_held",
}
_RATED_TRIGGERS = {
    **dict.fromkeys((triggers.SPAWN, triggers.ENGAGE), "engage_enemy"),
    **dict.fromkeys((triggers.HIT, triggers.DEFEAT), "defeat_enemy"),
    **dict.fromkeys((triggers.TOOK_DAMAGE, triggers.ATTACKED, triggers.ATTACK_ENDS), "take_damage"),
    triggers.LAST_CLUE: "last_clue",
    triggers.MOVE: "move",
    triggers.ARRIVE: "new_location",
    triggers.EVADE: "evade",
    triggers.HARM: "take_harm",
    triggers.HEALED_HORROR: "heal_horror",
    triggers.ASSET_DEFEATED: "asset_defeated",
}
_TIMES = {
    **dict.fromkeys(range(triggers.IN_TURN, triggers.GAME_END), 1.0),
    **dict.fromkeys((triggers.ENTERS_PLAY, triggers.PLAY_CARD, triggers.DRAW), 0.5),
    **dict.fromkeys((triggers.GAME_END, triggers.TREACHERY, triggers.ATTACK), 0.0),
    **dict.fromkeys((triggers.ASSET_DAMAGED, triggers.ASSET_HORRIFIED), 0.0),
}
_SHARES = {
    **dict.fromkeys((q.THIS, q.READY, q.USES, q.IN_TURN, q.HAND, q.BASIC), 1.0),
    **dict.fromkeys((q.TESTING, q.FIGHTING, q.EVADING, q.RESISTING), 0.25),
    **dict.fromkeys((q.MINE, q.PARLEYING), 0.0),
    q.SUBJECT: 0.5,
}
_USUALLY_NONE = (q.ACTIONS_TAKEN, q.LASTING, q.IN_PLAY, q.SUBJECT, q.ATTACHED)


class Expectations:
    """How often a line is used and what it gives, roughly. `rate` gives a rate by its id."""

    def __init__(self, rate: Callable[[str], float]) -> None:
        self._rate = rate

    def mean(self, amount: Amount) -> float:
        if amount.quantity is None:
            return amount.base
        name = _RATED_AMOUNTS.get(amount.quantity.number)
        value = self._rate(name) if name else _TYPICAL.get(amount.quantity.number, 0)
        return amount.base + amount.times * value / amount.per

    def times(self, line: Line) -> float:
        """In a round, before its limits."""
        trigger, chance = line.trigger, self.chance(line.conditions, line.trigger)
        if triggers.TEST_BEGINS <= trigger <= triggers.TEST_ENDS:
            return chance * self._in_tests(line)
        if trigger == triggers.DISCOVER:
            return chance * self._rate("investigate") * self._rate("clue_here")
        if trigger == triggers.TOOK_HORROR:
            return chance * max(self._rate("take_harm") - self._rate("take_damage"), 0)
        if trigger == triggers.ASSET_DEFEATED and asks(line.conditions, q.THIS):
            return 0
        if trigger in _RATED_TRIGGERS:
            return chance * self._rate(_RATED_TRIGGERS[trigger])
        return chance * _TIMES.get(trigger, SELDOM)

    def _in_tests(self, line: Line) -> float:
        investigating = asks(line.conditions, q.INVESTIGATING)
        if investigating and line.trigger == triggers.SUCCESS:
            return self._rate("investigate")
        tests = self._rate("investigate" if investigating else "test")
        if line.trigger == triggers.SUCCESS:
            return tests * self._rate("pass")
        if line.trigger in (triggers.FAILURE, triggers.WOULD_FAIL):
            return tests * (1 - self._rate("pass"))
        return tests * (SELDOM if line.trigger == triggers.COMMIT_CARD else 1)

    def target_is_there(self, line: Line, side: Side) -> float:
        aimed = side.test and "enemy" in side.test.verb.marks
        asked = any(asks(line.conditions, each) for each in (q.ENEMIES_HERE, q.ENGAGED))
        return self._rate("enemy_here") if aimed and not asked else 1

    def payoff(self, rider: Step) -> float:
        """The chance that the test of its line lets this effect give anything."""
        by_margin = counts(rider.amount, q.MARGIN) and not rider.conditions
        return self._rate("pass") if by_margin else self.chance(rider.conditions)

    def chance(self, conditions: Conditions, trigger: int = terms.NONE) -> float:
        groups = ([1 - self._holds(each, trigger) for each in group] for group in conditions)
        return prod(1 - prod(misses) for misses in groups)

    def _holds(self, condition: Condition, trigger: int) -> float:
        assert condition.left.quantity
        quantity, least = condition.left.quantity.number, condition.low + condition.right.base
        if condition.high < UNBOUNDED or condition.right.quantity:
            return 1 if quantity == q.USES else SELDOM
        if quantity in (q.SUCCEEDED, q.MARGIN, q.FAILED, q.FAILED_BY):
            share = self._outcome(quantity, least, trigger)
        elif quantity == q.REVEALED:
            symbols = (bracketed(condition.left) >> terms.SKULL) & 1
            share = symbols and min(self._rate("symbol_token") / max(self._rate("test"), 1), 1)
        elif quantity == q.INVESTIGATING:
            share = 1 if trigger != terms.NONE else 0.25
        elif quantity == q.CHANCE:
            share = bracketed(condition.left) / 100
        elif least > 1:
            return SELDOM
        elif quantity in _RATED_STATES:
            share = min(self._rate(_RATED_STATES[quantity]), 1)
        elif condition.negated and quantity != q.MINE:
            return 1 if quantity in _USUALLY_NONE else SELDOM
        else:
            share = _SHARES.get(quantity, SELDOM)
        return 1 - share if condition.negated else share

    def _outcome(self, quantity: int, least: int, trigger: int) -> float:
        passes = quantity in (q.SUCCEEDED, q.MARGIN)
        known = trigger in (triggers.SUCCESS, triggers.FAILURE, triggers.WOULD_FAIL)
        share = 1 if known else self._rate("pass") if passes else 1 - self._rate("pass")
        if quantity in (q.SUCCEEDED, q.FAILED):
            return share
        mean = max(self._rate("margin") - (not passes), 0)
        return share * (mean / (mean + 1)) ** max(least - (not passes), 0)

    def of_steps(self, line: Line, side: Side, steps: list[Step]) -> float:
        """The times in a round that any of these effects of a line happens."""
        chances = [
            self.payoff(step) if step in side.riders else self.chance(step.conditions, line.trigger)
            for step in steps
        ]
        return self.times(line) * self.target_is_there(line, side) * max(chances, default=0)


_ANY_RATES = Expectations(lambda _: 0.5)


def helpful_steps(playable: Playable, line: Line, side: Side) -> list[Step]:
    """None, of a line that nothing in a rated world sets off."""
    steps = [step for step in steps_of(side) if helps(step, uses_matter(playable))]
    if line.trigger == triggers.SEARCHED:
        steps += [s for s in side.steps if s.verb.number == verbs.PUT_THIS and s.to == terms.HAND]
    return [step for step in steps if _is_possible(line, side, step)]


def _is_possible(line: Line, side: Side, step: Step) -> bool:
    if line.trigger == triggers.TOOK_HORROR:  # its rate is the difference of two
        return _ANY_RATES.chance(line.conditions) > 0
    return _ANY_RATES.of_steps(line, side, [step]) > 0


@lru_cache(4000)
def telling(playable: Playable) -> tuple[tuple[Line, Side, Step], ...]:
    """Each effect of a card that bears on setting up: it helps, or is imposed and hinders."""
    return tuple(
        (line, side, step)
        for line in lines_of(playable)
        for side in line.sides
        for step in (
            *helpful_steps(playable, line, side),
            *(
                each
                for each in steps_of(side)
                if is_imposed(line) and hinders(each) and _is_possible(line, side, each)
            ),
        )
    )


def rates_needed(playable: Playable) -> set[str]:
    """Those that decide when its telling effects happen, and what they give."""
    asked: set[str] = set()

    def rate(name: str) -> float:
        asked.add(name)
        return 0.5

    expect = Expectations(rate)
    for line, side, step in telling(playable):
        expect.of_steps(line, side, [step])
        expect.mean(step.amount)
        expect.mean(step.off)
        if line.trigger == triggers.HARM and counts(step.amount, q.AMOUNT):
            asked.add("harm")
        if line.trigger == triggers.COMMIT:
            asked.add("test")
    return asked

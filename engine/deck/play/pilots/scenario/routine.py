"""The tests of a usual round with one deck: how many, on which cards, and with what help."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from ...cards.filters import Seen
from ...cards.lines import Step
from ...cards.vocabulary import terms, triggers, verbs
from ...cards.vocabulary.terms import NONE
from ...game.library import Written, scope_of
from ...game.state import Ability
from .chances import Setting, Test, Tester
from .mind import EVADE, FIGHT, INVESTIGATE, RESIST

KINDS = {verbs.FIGHT: FIGHT, verbs.INVESTIGATE: INVESTIGATE, verbs.EVADE: EVADE}
SKILLS = (terms.COMBAT, terms.INTELLECT, terms.AGILITY, terms.WILLPOWER)  # by kind of test
PEACEFUL = (triggers.MOVE, triggers.ARRIVE, triggers.DISCOVER, triggers.LAST_CLUE)
_IN_PLAY = 0.3  # the chance of it, for each copy of an asset
_USUALLY_EVADED = 0.22  # of the tests against enemies
_FOR_FREE = 1.4  # times as many, by an investigator who has an action for it
_LEAST_EVASIVE, _MOST_EVASIVE = 0.7, 5.0
_TESTS_ON = {"asset": 0.16, "event": 0.04}  # a round, for each copy


class Held(NamedTuple):
    """A copy of a card in the deck, or the investigator."""

    seen: Seen
    abilities: Sequence[tuple[Ability, Written]]


def usual_tests(enemies: float) -> tuple[float, float, float, float]:
    """Fights, investigations, evasions and treachery tests a round, at so many enemies a round."""
    return 1.8 * enemies, max(1.8 - 2.7 * enemies, 0.2), 0.02 + 0.15 * enemies, 0.36


def pace_of(investigations: float) -> dict[int, float]:
    """How often the triggers of travel and of clues come, beside their usual rates."""
    travel = dict.fromkeys(PEACEFUL, 0.5 + 0.57 * investigations)
    return travel | {triggers.DISCOVER: 1.1 * investigations}


def evasiveness(setting: Setting, own_steps: Sequence[Step]) -> float:
    """How often a card that rewards evading is set off, beside its usual rate.

    It grows faster than the deck's evasions do, since one who evades well then does so by choice.
    """
    tests = setting.tests.items()
    fights, evades = (sum(n for test, n in tests if test.kind == kind) for kind in (FIGHT, EVADE))
    is_free = any(s.verb.number == verbs.ACTIONS and s.only == terms.EVADING for s in own_steps)
    share = evades / (fights + evades) * (_FOR_FREE if is_free else 1)
    keenness = (share / _USUALLY_EVADED) ** 2 * min(setting.enemies, 1)
    return min(max(keenness, _LEAST_EVASIVE), _MOST_EVASIVE)


def shared_out(
    tests: Sequence[float], skills: Sequence[int], deck: Sequence[Held]
) -> dict[Test, float]:
    """Each kind of test goes to the skills that the deck's assets would use for it."""
    tools: list[Counter[int]] = [Counter({skill: 2}) for skill in SKILLS]
    tools[RESIST] = Counter({terms.WILLPOWER: 13, terms.AGILITY: 5, terms.INTELLECT: 1})
    for held in (each for each in deck if each.seen.card.type == "asset"):
        for _, (_, side, _) in held.abilities:
            kind = KINDS.get(side.test.verb.number, NONE) if side.test else NONE
            for step in (s for s in side.steps if s.verb.number == verbs.USE_SKILL):
                best = max(range(4), key=lambda at: skills[at] * (step.skills >> at & 1))
                tools[kind][best] += kind != NONE and skills[best] > skills[SKILLS[kind]]
    fights, evades = (max(skills[each] for each in +tools[kind]) for kind in (FIGHT, EVADE))
    fled = tests[FIGHT] * min(max(0.15 * (evades - fights + 1), 0), 0.6)
    tests = [tests[FIGHT] - fled, tests[INVESTIGATE], tests[EVADE] + 0.7 * fled, tests[RESIST]]
    return {
        Test(kind, skill): tests[kind] * count / tools[kind].total()
        for kind in range(4)
        for skill, count in tools[kind].items()
        if count
    }


def testers_in(deck: Sequence[Held]) -> Iterator[Tester]:
    for seen, abilities in deck:
        tests = {written.side.test.verb.number for _, written in abilities if written.side.test}
        kinds = [kind for verb, kind in KINDS.items() if verb in tests]
        for kind in kinds:
            yield Tester(seen, kind, _TESTS_ON.get(seen.card.type, 0) / len(kinds))


def standing_boosts(setting: Setting, deck: Sequence[Held]) -> dict[Test, float]:
    """What the investigator and the deck's assets usually add to each test."""
    total = dict.fromkeys(setting.tests, 0.0)
    for (card, *_), abilities in deck:
        is_there = card.type == "investigator" or card.permanent
        there = 1 if is_there else _IN_PLAY * (not card.weakness)
        for ability, (line, side, _) in abilities:
            if line.how == "constant" and ability.zone == terms.PLAY and scope_of(line) == NONE:
                boosts = [step for step in side.steps if step.verb.number == verbs.BOOST]
                for step, test in product(boosts, total):
                    if step.covers(test.skill):
                        chance = there * setting.chance(line.conditions + step.conditions, test)
                        total[test] += chance * min(setting.mean_of(step.amount, test), step.most)
    return total


def share_not_replaced(tests: dict[Test, float], boosts: Sequence[float]) -> float:
    """Of what boosts add to basic actions, once the deck's assets make those tests by other skills.

    `boosts` has four skills for each kind of test.
    """
    basic = later = 0.0
    for test, rate in tests.items():
        basic += (
            rate
            * boosts[4 * test.kind + (test.skill if test.kind == RESIST else SKILLS[test.kind])]
        )
        later += rate * boosts[4 * test.kind + test.skill]
    return later / basic if 0 <= later < basic else 1

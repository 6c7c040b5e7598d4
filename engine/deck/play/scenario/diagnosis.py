"""A deck's main weakness: the one whose remedy would add most to its score.

A remedy is two more copies of a good, cheap card of some kind. Its gain is estimated from the
report, by rates that were fitted to games with such cards. `benchmarks/weaknesses.py` checks them.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .reports import Report, Tests

GOOD_HIT = 2.0  # damage for an attack that lands, with the right weapon
NO_LEAD, FULL_LEAD = 1, 3  # of a caster's willpower over intellect, to the worth of another spell
SELDOM = 3  # tests a game against enemies, below which they do little of the harm
# Points that a remedy gains, for each of what it is named after
A_BOOSTED_FAILURE = {"fight": 0.32, "investigate": 0.22, "evade": 0.12, "treachery": 0.12}
A_SMALL_HIT, A_FAILURE_AT_AN_ENEMY, A_HARM_FROM_ENEMIES = 0.25, 0.13, 0.09
AN_EVASION, A_CLUMSY_ATTACK = 0.22, 0.1  # by agile attacks
A_FIND, A_FAILED_FIND = 0.045, 0.1  # by extra clues
ANY_DECK, AN_IDLE_ACTION, A_FAILED_SEARCH = 0.3, 0.07, 0.08  # by other ways to find clues
A_FAILURE_BY_A_CASTER = 0.6  # by spells that investigate
A_HARM, A_ROUND_LOST = 0.06, 0.25  # by soak
A_RESOURCE_ACTION = 0.1
A_CLUE_LOST_TO_MOVING = 0.16
_TESTS = {
    "fight": "attacks",
    "investigate": "investigations",
    "evade": "evasions",
    "treachery": "tests on treacheries",
}
_WAYS = {"fight": "weapons", "investigate": "ways to clues"}  # that change a test's skill


class Weakness(NamedTuple):
    remedy: str
    """A skill, or a kind of card."""
    gain: float
    """Roughly, in points of the score."""
    words: str
    """One sentence, which ends in what would help."""


def main_weakness(report: Report) -> Weakness:
    return max(weaknesses(report), key=lambda each: each.gain)


def weaknesses(report: Report) -> Iterator[Weakness]:
    for skill in dict.fromkeys(each.skill for each in report.tests):
        yield _low_skill(report, skill)
    yield _slow_fights(report)
    yield from _agile_attacks(report)
    yield from _slow_clues(report)
    yield from _clues_by_spells(report)
    taking = report.actions["resource"]
    yield _weakness(
        "economy",
        A_RESOURCE_ACTION * taking,
        f"It spends {taking:.1f} actions a game on taking resources",
        "cheaper cards or cards that gain resources",
    )
    yield _weakness(
        "soak",
        A_HARM * report.run.harm + A_ROUND_LOST * report.rounds_lost,
        f"It ends a game with {report.run.harm:.1f} damage and horror",
        "cards that soak or heal them",
    )


def _weakness(remedy: str, gain: float, fault: str, cards: str) -> Weakness:
    return Weakness(remedy, gain, f"{fault}, so {cards} would help most.")


def _taken(tests: Sequence[Tests]) -> float:
    return sum(each.a_game for each in tests)


def _failed(tests: Sequence[Tests]) -> float:
    return sum(each.failed_a_game for each in tests)


def _fails(tests: Sequence[Tests], named: str) -> str:
    return f"fails {_failed(tests):.1f} of its {_taken(tests):.1f} {named} a game"


def _low_skill(report: Report, skill: str) -> Weakness:
    own = (each for each in report.tests if each.skill == skill)
    gains = {each: A_BOOSTED_FAILURE[each.kind] * each.failed_a_game for each in own}
    worst, gain = max(gains, key=gains.__getitem__), sum(gains.values())
    alike = report.tests_of(worst.kind)
    best, fault = max(alike, key=lambda t: t.value), f"It {_fails(alike, _TESTS[worst.kind])}"
    if worst.kind in _WAYS and best.value > worst.value + 1 and best.a_game > _taken(alike) / 4:
        # It fails when it is without them.
        return _weakness(_WAYS[worst.kind], gain, fault, f"more cards that let it use {best.skill}")
    return _weakness(skill, gain, fault, f"a lasting boost to {skill}")


def _slow_fights(report: Report) -> Weakness:
    attacks = report.tests_of("fight")
    both, hits = attacks + report.tests_of("evade"), _taken(attacks) - _failed(attacks)
    small = A_SMALL_HIT * max(hits - report.damage_by_test / GOOD_HIT, 0)
    failing = A_FAILURE_AT_AN_ENEMY * _failed(both)
    gain = small + failing + A_HARM_FROM_ENEMIES * report.run.harm * min(_taken(both) / SELDOM, 1)
    if small > failing:
        fault = (
            f"It deals only {report.damage_by_test / hits:.1f} damage for each attack that lands"
        )
        return _weakness("weapons", gain, fault, "weapons or spells that deal more")
    fault = f"It {_fails(both, 'attacks and evasions')} and ends with {report.run.harm:.1f} harm"
    return _weakness("weapons", gain, fault, "better weapons or attack spells")


def _agile_attacks(report: Report) -> Iterator[Weakness]:
    """A deck that evades well gains several times more from these than from more agility."""
    for agile in (each for each in report.tests_of("evade") if each.skill == "agility"):
        evaded = agile.a_game - agile.failed_a_game
        clumsy = [each for each in report.tests_of("fight") if each.value < agile.value]
        yield _weakness(
            "agile attacks",
            AN_EVASION * evaded + A_CLUMSY_ATTACK * _failed(clumsy),
            f"It evades enemies {evaded:.1f} times a game, which leaves them alive",
            "cards that attack with agility or hurt an evaded enemy",
        )


def _clues_by_spells(report: Report) -> Iterator[Weakness]:
    """A deck that uses willpower in place of another skill can take spells."""
    cast = [t for t in report.tests if t.skill == "willpower" and t.kind != "treachery"]
    if _taken(cast) >= 1:
        willpower = sum(each.value * each.a_game for each in cast) / _taken(cast)
        for plain in (each for each in report.tests_of("investigate") if each.skill == "intellect"):
            lead = min((willpower - plain.value - NO_LEAD) / (FULL_LEAD - NO_LEAD), 1)
            yield _weakness(
                "ways to clues",
                A_FAILURE_BY_A_CASTER * plain.failed_a_game * lead,
                f"It {_fails([plain], 'investigations with intellect')}",
                "spells that investigate with willpower",
            )


def _slow_clues(report: Report) -> Iterator[Weakness]:
    tests, actions = report.tests_of("investigate"), report.actions
    failed, idle = _failed(tests), actions["draw"] + actions["unused"]
    fault = f"It {_fails(tests, 'investigations')}"
    if AN_IDLE_ACTION * idle >= A_FAILED_SEARCH * failed:  # Nobody stands idle beside an enemy.
        fault = f"For {idle:.1f} actions a game it has nothing better to do than draw"
    gain = ANY_DECK + AN_IDLE_ACTION * idle + A_FAILED_SEARCH * failed
    yield _weakness("ways to clues", gain, fault, "cards that find clues with no intellect test")
    if finds := _taken(tests) - failed:
        yield _weakness(
            "extra clues",
            A_FIND * finds + A_FAILED_FIND * failed,
            f"It finds {report.clues_by_test / finds:.1f} clues for each investigation that passes",
            "cards that discover extra clues",
        )
    if moves := actions["move"]:
        pace = report.clues_by_test / (actions["investigate"] + moves)
        yield _weakness(
            "moves",
            A_CLUE_LOST_TO_MOVING * moves * pace,
            f"It spends {moves:.1f} actions a game on moving",
            "cards that move you for no action",
        )

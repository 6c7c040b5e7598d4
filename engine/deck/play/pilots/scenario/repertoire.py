"""The ways that one card offers, as a plan for the rest of the game can count on them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...cards.vocabulary import triggers
from ...game.library import Written
from ...game.state import Ability
from . import usual
from .estimates import Estimates
from .mind import Way
from .routine import KINDS, SKILLS
from .ways import usual_worth, way_of

Testing = Sequence[tuple[Ability, Written]]  # a card's abilities that are ways

_BY_MISHAP = 0.2  # uses a test, which are too few for another way to miss them
_LEAST_GAIN = 0.01  # of a test, so that among poor ways the one that lasts longest is taken


def is_a_way(ability: Ability, written: Written) -> bool:
    test = written.side.test
    return bool(test and test.verb.number in KINDS and ability.trigger == triggers.IN_TURN)


def _for_one_action(way: Way) -> Way:
    """A test that takes two actions is as two tests that each give half as much."""
    side = (way.side + usual.ACTION * (way.actions - 1)) / way.actions
    gives, spends = way.gives / way.actions, way.spends / way.actions
    return replace(way, gives=gives, spends=spends, side=side, actions=1)


def _offered(guess: Estimates, testing: Testing) -> Iterator[tuple[Way, bool]]:
    """Each with whether it exhausts the card. A use that is optional makes a second way."""
    for ability, written in testing:
        way = way_of(guess, ability, written)
        yield _for_one_action(way), ability.exhausts
        if way.spends > _BY_MISHAP and not ability.spends:
            yield _for_one_action(way_of(guess, ability, written, sparing=True)), ability.exhausts


def _gain(guess: Estimates, way: Way, uses: float) -> float:
    """Over the basic action, in a usual game."""
    skills, tests = guess.setting.skills, guess.setting.tests.items()
    basic = usual_worth(Way(way.kind, 1 << SKILLS[way.kind]), skills)
    wanted = usual.MOMENTS * sum(rate for test, rate in tests if test.kind == way.kind)
    times = min(wanted * way.share, usual.MOMENTS * way.a_round, way.in_all)
    times = min(times, uses / way.spends) if way.spends > 0 else times
    return times * max(usual_worth(way, skills) + way.side - basic, _LEAST_GAIN)


def repertoire(guess: Estimates, testing: Testing, uses: float) -> list[Way]:
    """Of ways of a kind that draw on the same uses, or the same readiness, only the best counts."""
    kept: list[Way] = []
    taken: set[tuple[int, str]] = set()
    for way, exhausts in sorted(_offered(guess, testing), key=lambda o: -_gain(guess, o[0], uses)):
        needs = {"uses": way.spends > _BY_MISHAP, "readiness": exhausts}
        shared = {(way.kind, name) for name, needed in needs.items() if needed}
        if not shared & taken:
            kept.append(way)
            taken |= shared
    return kept

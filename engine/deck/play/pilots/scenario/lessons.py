"""Where the pilot's estimates go wrong, by the words of a script and by kind of move.

`python -m benchmarks.lessons` fits lessons.toml to practice games. No card is named in it: a card
is corrected as are those whose scripts share its words, or the shape of one of its lines.
"""

import tomllib
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from math import exp
from pathlib import Path

from ....card import Card
from ...cards.lines import Line, Side
from ...cards.mistakes import amounts_of
from ...cards.vocabulary import terms, triggers
from ...cards.vocabulary.terms import NONE
from ...game.state import BASIC_MOVE, Ability
from .mind import CIRCUMSTANCES, MOVE_KINDS, Profile
from .tuned import ROLES

FILE = Path(__file__).with_name("lessons.toml")
_TRIGGERS = {word.number: name for name, word in triggers.TRIGGERS.items()}
DEAR = 4
MOST = 0.9  # of a correction: a card with many words would otherwise be far off
# Added to the fit, which is flat at its best: it costs no score, and less is played in vain.
CAUTION = {"rent": 0.015, "toll": 0.04}
SHAPE = "line-"  # begins a word that stands for all that one line does
_BY_ROLE = {"fight", "investigate", "evade", "boost", "draw", "search", "gain", "deal", "discover"}
_BY_ROLE |= {"move", "actions"}
_ENEMIES = (0.6, 1.35)  # times as many as usual, from which a flex's and a fighter's words apply
_TESTS = {terms.FIGHTING: "fight", terms.EVADING: "evade", terms.INVESTIGATING: "investigate"}


@cache
def tables() -> dict[str, dict[str, float]]:
    return tomllib.loads(FILE.read_text("utf-8"))


def _when(line: Line) -> str:
    return _TRIGGERS[line.trigger] if line.how in ("on", "forced") else line.how


def _words(line: Line, sides: Iterable[Side]) -> Iterator[str]:
    when = _when(line)
    for verb in (step.verb.name for side in sides for step in side.steps + side.riders):
        yield from (verb, f"{when}-{verb}")
    yield from (f"cost-{step.verb.name}" for step in line.costs)
    yield from (f"if-{each.quantity.name}" for each in amounts_of(line) if each.quantity)
    yield from (f"cost-{name}" for name in ("pays", "spends", "exhausts") if getattr(line, name))


@cache
def ability_words(line: Line, side: Side) -> frozenset[str]:
    return frozenset(_words(line, [side]))


@cache
def _shape(line: Line, side: Side) -> str:
    """Its trigger, costs, verbs and conditions together, with none of their numbers."""
    when = _when(line)
    parts = {word.removeprefix(f"{when}-") for word in ability_words(line, side)}
    return SHAPE + "-".join([when, *sorted(parts)])


def role_met(enemies: float) -> str:
    """What a card is good for goes by the enemies that come, whatever the player's role."""
    return ROLES[sum(enemies > each for each in _ENEMIES)]


def card_words(card: Card, lines: Sequence[tuple[Line, Side]], role: str) -> frozenset[str]:
    printed = {
        card.type: True,
        "soaks-damage": card.health,
        "soaks-horror": card.sanity,
        "dear": (card.cost or 0) >= DEAR,
        "fast": card.fast,
    }
    slots = (f"slot-{slot.replace(' ', '-').lower()}" for slot in card.slots)
    broad = {*slots, *(word for word, holds in printed.items() if holds)}
    words = broad.union(*(ability_words(*each) for each in lines))
    by_role = {f"{role}-{word}" for word in broad | words & _BY_ROLE}
    return frozenset(words | by_role | {_shape(*each) for each in lines})


@cache
def total(table: str, words: frozenset[str]) -> float:
    return CAUTION.get(table, 0.0) + sum(tables()[table].get(word, 0.0) for word in sorted(words))


def tables_for(profile: Profile, kind: int) -> dict[str, str]:
    """Those that bear on a card of this type, each with the field that it corrects."""
    is_steady = profile.a_round or profile.a_use or profile.in_store or profile.on_entering
    stays = kind == terms.ASSET or (kind == terms.EVENT and (profile.a_round or profile.a_use) > 0)
    bearing = {
        ("steady", "steady_trust"): stays and is_steady,
        ("work", "work_trust"): stays and profile.touches,
        ("rent", "rent"): stays,
        ("toll", "toll"): kind == terms.EVENT,
        ("kept", "played"): kind == terms.EVENT and profile.played > 0,
        ("kept", "icons"): kind == terms.SKILL,
    }
    return dict(each for each, bears in bearing.items() if bears)


def corrected(table: str, value: float, by: float) -> float:
    return value + by if table in ("rent", "toll") else value * exp(by)


def correct(profile: Profile, kind: int, words: frozenset[str]) -> None:
    for table, name in tables_for(profile, kind).items():
        by = min(max(total(table, words), -MOST), MOST)
        setattr(profile, name, corrected(table, getattr(profile, name), by))


def kind_of(number: int, ability: Ability, changes_test: bool, moves: bool) -> int:
    """The basic actions come first, among abilities and among kinds of move alike. A card's test
    that uses nothing up is of the basic action's kind."""
    if ability.basic:
        return number
    if moves and ability.test != NONE:  # or a leaning could prefer the same move without its test
        return BASIC_MOVE
    has_costs = ability.pays or ability.first_effect < ability.first_step
    kind = "card_" if has_costs or ability.spends or ability.plays_card else ""
    tests = (kind + name for bit, name in _TESTS.items() if ability.kinds & bit)
    other = "ability" if ability.trigger == triggers.IN_TURN else "reaction"
    return MOVE_KINDS.index(next(tests, "boost" if changes_test else other))


def leanings() -> list[float]:
    return [tables()[kind].get(sign, 0.0) for kind in MOVE_KINDS for sign in CIRCUMSTANCES]

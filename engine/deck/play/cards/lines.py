"""One ability, from the line that it is written as. data/README.md gives the grammar."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

from ....arkham import SKILLS
from ....arkham.tokens import TOKENS
from .filters import Filter, read_filter
from .vocabulary import terms, triggers
from .vocabulary.quantities import QUANTITIES
from .vocabulary.triggers import TRIGGERS
from .vocabulary.verbs import VERBS
from .vocabulary.word import Word, Words

UNBOUNDED = 10_000


class Amount(NamedTuple):
    """`base + times * (quantity // per)`. With no quantity it is a plain number."""

    base: int = 0
    quantity: Word | None = None
    argument: str = ""  # what stands in the quantity's brackets
    times: int = 1
    per: int = 1


ZERO, ONE = Amount(), Amount(1)


@dataclass(frozen=True)
class Condition:
    """Holds when `left` less `right` is from `low` to `high`, or with `negated` when it is not."""

    left: Amount
    low: int = 1
    high: int = UNBOUNDED
    right: Amount = ZERO
    negated: bool = False


Conditions = tuple[tuple[Condition, ...], ...]  # one of each group must hold


@dataclass(frozen=True)
class Step:
    verb: Word
    amount: Amount = ONE
    conditions: Conditions = ()
    cards: Filter = ()
    skills: int = 0  # bits, as are the next four
    tokens: int = 0
    only: int = 0
    slot: int = 0
    flags: int = 0
    most: int = terms.ALL
    take: int = 1
    spare: int = 0
    off: Amount = ZERO
    to: int = terms.NONE
    source: int = terms.NONE
    rest: int = terms.DECK
    until: int = terms.ALWAYS
    card: str = ""  # a code

    def covers(self, skill: int) -> bool:
        """One that names no skill covers all four."""
        return not self.skills or bool(self.skills >> skill & 1)


@dataclass(frozen=True)
class Side:
    """One of the things that an ability offers a choice of."""

    steps: tuple[Step, ...]
    riders: tuple[Step, ...] = ()  # they wait for the outcome of its test

    @property
    def test(self) -> Step | None:
        return next((step for step in self.steps if "test" in step.verb.marks), None)


@dataclass(frozen=True)
class Line:
    how: str  # play, action, free, constant, commit, revelation, on or forced
    trigger: int
    sides: tuple[Side, ...]
    conditions: Conditions = ()
    zone: int = terms.NONE  # where its card must be, if that is not the usual place
    costs: tuple[Step, ...] = ()
    actions: int = terms.NONE  # NONE for the usual number
    pays: int = 0
    spends: int = 0
    limit: int = 0
    span: int = terms.ALWAYS
    exhausts: bool = False
    safe: bool = False  # it provokes no attack of opportunity
    parley: bool = False
    any_test: bool = False  # it can be committed without a matching icon
    asks_boxes: bool = False

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.costs + tuple(s for side in self.sides for s in side.steps + side.riders)


_HEAD = re.compile(r"(play on|on|forced) (\w+)|(play|action|free|constant|commit|revelation)")
_AMOUNT = re.compile(
    r"(?:(-?\d+)(?=[+-]))?([+-])?(?:(\d+)\*)?([a-z_]+)(?:\[([^\]]*)\])?(?:/(\d+))?([+-]\d+)?"
)
_COMPARISON = re.compile(r"(.+?)\s*(>=|<=|!=|=|>|<)\s*(.+)")
_RANGES = {
    ">=": (0, UNBOUNDED),
    ">": (1, UNBOUNDED),
    "<=": (-UNBOUNDED, 0),
    "<": (-UNBOUNDED, -1),
    "=": (0, 0),
    "!=": (0, 0),
}
_SWITCHES = {"exhaust": "exhausts", "safe": "safe", "parley": "parley", "any_test": "any_test"}
_NUMBERS = {"pay": "pays", "spend": "spends", "actions": "actions"}
_NEEDS = ("skills", "tokens", "card", "slot", "only")  # what a verb cannot do without, but for:
_CAN_GO_WITHOUT = {("boost", "skills"), ("base", "skills"), ("actions", "only")}


def _split(text: str, mark: str, most: int = 0) -> list[str]:
    """At each `mark` that is outside brackets."""
    return [part.strip() for part in re.split(rf"{mark}(?![^\[]*\])", text, maxsplit=most)]


def _word(words: Words, name: str, what: str) -> Word:
    if name not in words:
        raise ValueError(f"there is no {what} {name!r}")
    return words[name]


def _place(name: str, known: Sequence[str]) -> int:
    if name not in known:
        raise ValueError(f"{name!r} is not one of {', '.join(filter(None, known))}")
    return known.index(name)


def bits_of(written: str, known: Sequence[str]) -> int:
    return sum({1 << _place(name, known) for name in written.split("|")})


def token_bits(written: str) -> int:
    names = (token for each in written.split("|") for token in terms.TOKEN_GROUPS.get(each, [each]))
    return bits_of("|".join(names), TOKENS)


def _zone(name: str) -> int:
    _place(name, list(terms.ZONES))
    return terms.ZONES[name]


def argument_number(amount: Amount) -> int:
    """What stands in a quantity's brackets, unless that is a filter."""
    takes = amount.quantity.takes if amount.quantity else frozenset()
    if "tokens" in takes:
        return token_bits(amount.argument)
    if "skills" in takes:
        return bits_of(amount.argument, SKILLS)
    if "actions" in takes:
        return bits_of(amount.argument, terms.ACTION_KINDS)
    if "slot" in takes:
        return _place(amount.argument, terms.SLOTS)
    if "cards" in takes:
        read_filter(amount.argument)
    elif amount.argument and not takes:
        raise ValueError(f"nothing goes in brackets after it, as [{amount.argument}] does")
    return int(amount.argument) if "number" in takes else 0


def read_amount(written: str) -> Amount:
    if re.fullmatch(r"[+-]?\d+|all", written):
        return Amount(terms.ALL if written == "all" else int(written))
    if not (found := _AMOUNT.fullmatch(written)):
        raise ValueError(f"{written!r} is no amount")
    before, sign, times, name, argument, per, after = found.groups()
    amount = Amount(
        int(before or 0) + int(after or 0),
        _word(QUANTITIES, name, "quantity"),
        argument or "",
        int(times or 1) * (-1 if sign == "-" else 1),
        int(per or 1),
    )
    argument_number(amount)
    return amount


def _condition(written: str) -> Condition:
    text = written.removeprefix("not ")
    negated = text != written
    compared = _COMPARISON.fullmatch(text)
    left = read_amount(compared[1] if compared else text)
    if not left.quantity or (left.base, left.times, left.per) != (0, 1, 1):
        raise ValueError(f"a condition begins with a bare quantity, and {written!r} does not")
    if not compared:
        return Condition(left, negated=negated)
    right = read_amount(compared[3])
    return Condition(left, *_RANGES[compared[2]], right, negated != (compared[2] == "!="))


def _with_conditions(written: str) -> tuple[str, Conditions]:
    text, *rest = _split(written, " if ", 1)
    groups = _split(rest[0], " and ") if rest else []
    return text, tuple(tuple(map(_condition, _split(group, " or "))) for group in groups)


_OPTIONS: dict[str, Any] = {
    "tokens": token_bits,
    "only": lambda text: bits_of(text, terms.ACTION_KINDS),
    "slot": lambda text: bits_of(text, terms.SLOTS),
    "until": lambda text: _place(text, terms.SPANS),
    "off": read_amount,
    "card": str,
    **dict.fromkeys(("most", "take", "spare"), lambda text: read_amount(text).base),
    **dict.fromkeys(("to", "from", "rest"), _zone),
}


def _step(written: str) -> Step:
    text, conditions = _with_conditions(written)
    name, *parts = _split(text, " +")
    verb = _word(VERBS, name, "verb")
    fields: dict[str, Any] = {"flags": 0}
    for part in parts:
        key, _, value = part.partition("=")
        if part.startswith("["):
            key, fields["cards"] = "cards", read_filter(part[1:-1])
        elif part in terms.FLAGS:
            fields["flags"] |= bits_of(part, terms.FLAGS)
        elif key in _OPTIONS and value:
            fields["source" if key == "from" else key] = _OPTIONS[key](value)
        elif part.split("|")[0] in SKILLS:
            key, fields["skills"] = "skills", bits_of(part, SKILLS)
        else:
            key, fields["amount"] = "n", read_amount(part)
        if ("n" if key == "most" else key) not in verb.takes:
            raise ValueError(f"{name} does not take {part!r}")
    for key in _NEEDS:
        if key in verb.takes and key not in fields and (name, key) not in _CAN_GO_WITHOUT:
            raise ValueError(f"{name} needs its {key}")
    if name == "last" and "until" not in fields:
        raise ValueError("last needs until=")
    return Step(verb, conditions=conditions, **fields)


def _side(written: str) -> Side:
    first, *later = _split(written, "; then ", 1)
    side = Side(*(tuple(map(_step, filter(None, _split(part, ";")))) for part in (first, *later)))
    tests = [step for step in side.steps + side.riders if "test" in step.verb.marks]
    if len(tests) > 1 or (side.riders and not side.test):
        raise ValueError("a line has at most one test, and `then` comes after it")
    return side


def _with_clause(line: Line, clause: str) -> Line:
    words = clause.split()
    fields: dict[str, Any]
    if clause in _SWITCHES:
        fields = {_SWITCHES[clause]: True}
    elif words[0] in _NUMBERS and re.fullmatch(r"\d+|all", words[-1]) and len(words) == 2:
        fields = {_NUMBERS[words[0]]: read_amount(words[1]).base}
    elif found := re.fullmatch(r"limit (\d+) per (\w+)", clause):
        fields = {"limit": int(found[1]), "span": _place(found[2], terms.SPANS)}
    elif words[0] == "from" and len(words) == 2:
        fields = {"zone": _zone(words[1])}
    else:
        cost = _step(clause)
        if "cost" not in cost.verb.marks:
            raise ValueError(f"{cost.verb.name} cannot be a cost")
        fields = {"costs": (*line.costs, cost)}
    return replace(line, **fields)


@cache
def read_line(written: str) -> Line:
    """Raises ValueError, with the reason."""
    head, *body = _split(written, ":", 1)
    opening, *clauses = _split(head, ",")
    when, conditions = _with_conditions(opening)
    if not (found := _HEAD.fullmatch(when)):
        raise ValueError(f"a line cannot begin with {when!r}")
    how = found[3] or found[1].split()[0]
    if found[2] and "unwritten" in _word(TRIGGERS, found[2], "trigger").marks:
        raise ValueError(f"{found[2]} is written without `{found[1]}`")
    trigger = TRIGGERS.get(found[2] or how, TRIGGERS["turn"]).number
    trigger = triggers.IN_TURN if found[3] == "action" else trigger
    line = Line(how, trigger, tuple(map(_side, _split("".join(body), r" \| "))), conditions)
    line = replace(line, asks_boxes="box[" in written)
    for clause in clauses:
        line = _with_clause(line, clause)
    for step in line.steps:
        if how == "constant" and not step.verb.marks & {"constant", "standing"}:
            raise ValueError(f"{step.verb.name} cannot be constant")
        if how != "constant" and "standing" in step.verb.marks:
            raise ValueError(f"{step.verb.name} stands only in a constant line")
    return line

"""The words that a watched game is told in, and how they join into sentences."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby

from ....errors import listed
from ..card_moves import MOVES
from ..cards.plain_words.nouns import names_of
from ..cards.vocabulary import terms
from ..game import log

BASIC = {
    terms.DRAWING: "",
    terms.GAINING: "Take a resource",
    terms.INVESTIGATING: "Investigate",
    terms.MOVING: "Move",
    terms.FIGHTING: "Fight {}",
    terms.EVADING: "Evade {}",
    terms.ENGAGING: "Engage {}",
}
TAKINGS = MOVES | dict.fromkeys((terms.HAND, terms.DRAWN, terms.PLAY), "take {}")
_TO_THE_HUNCHES = {terms.ASIDE: "put {} in the hunch deck"}
# By the card whose ability sends another, and where. An empty pattern tells nothing.
OWN_MOVES = {
    "Joe Diamond": {terms.ATTACHED: "reveal {} as a hunch", **_TO_THE_HUNCHES},
    "Detective's Colt 1911s": _TO_THE_HUNCHES,
    "Norman Withers": {terms.ATTACHED: "leave {} face up on the deck", terms.DECK_TOP: ""},
}
ABOUT_A_CARD = {
    log.DEALT: "draw {}",
    log.REDREW: "draw {}",
    log.DREW: "draw {}",
    log.THREW: "throw back {}",
    log.COMMITTED: "commit {}",
    log.READIED: "ready {}",
    log.EVADED: "slip away from {}",
    log.LEFT: "leave {} to the others",
}
PLAIN = {
    log.RESHUFFLED: "shuffle the discard pile into the empty deck",
    log.FOUND_NOTHING: "take nothing",
    log.CANCELLED: "cancel it",
}
_PURPOSES = {"resource": "take a resource", "play": "play {}", "activate": "use {}"}


def counted(number: float, noun: str) -> str:
    return f"{round(abs(number), 1):g} {noun}{'' if abs(number) == 1 else 's'}"


def purpose_of(only: int, card: str) -> str:
    """Of an action that can be of only these kinds."""
    kinds = [_PURPOSES.get(kind, kind).format(card) for kind in names_of(only, terms.ACTION_KINDS)]
    return f" to {listed(kinds, 'or')}" if kinds else ""


def harm_of(damage: int, horror: int) -> str:
    kinds = {"damage": abs(damage), "horror": abs(horror)}
    return listed((f"{count} {kind}" for kind, count in kinds.items() if count), "and")


def _times(count: int) -> str:
    return {1: "", 2: " twice"}.get(count, f" {count} times")


def _all_of(names: list[str]) -> str:
    return listed((f"{n} × " * (n > 1) + name for name, n in Counter(names).items()), "and")


@dataclass
class Sentence:
    """A move or a happening, and what came of it. A clause is a pattern and the names in it."""

    start: str = ""
    actions: int = 0
    needs_a_clause: bool = False
    about: int = terms.NONE  # the piece whose forced abilities belong in it
    committed: set[int] = field(default_factory=set)  # pieces, whose abilities do too
    clauses: list[tuple[str, list[str]]] = field(default_factory=list)

    def add(self, pattern: str, name: str = "") -> None:
        if not (name and self.clauses and self.clauses[-1][0] == pattern):
            self.clauses.append((pattern, []))
        self.clauses[-1][1].append(name)

    def __bool__(self) -> bool:
        return bool(self.clauses or self.actions or (self.start and not self.needs_a_clause))

    def __str__(self) -> str:
        clauses = (words.replace("{}", _all_of(names)) for words, names in self.clauses)
        told = (words + _times(len([*run])) for words, run in groupby(clauses))
        words = ": ".join(filter(None, [self.start, ", ".join(told)]))
        return f"{words[:1].upper()}{words[1:]}{'.' * (not words.endswith(('!', '?')))}"

"""A card, reduced to the facts that the odds depend on."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..arkham import SKILLS as SKILLS
from .roles import roles_of

COST_X = -2  # as ArkhamDB writes it
RANDOM_WEAKNESS = "01000"
NO_CODE = "?"  # starts the stand-in code of a card that is known only by its name

Facet = Literal["name", "trait", "type", "slot", "cost", "role"]
FACETS: tuple[Facet, ...] = ("name", "trait", "type", "slot", "cost", "role")


class Icons(NamedTuple):
    """A card's skill icons, or an investigator's skill values."""

    willpower: int = 0
    intellect: int = 0
    combat: int = 0
    agility: int = 0
    wild: int = 0

    def towards(self, skill: str) -> int:
        """What they add to a test of `skill`: the matching icons and the wild ones."""
        return self[SKILLS.index(skill)] + self.wild


class Uses(NamedTuple):
    """What an asset enters play with."""

    amount: int  # COST_X where its text decides how many
    kind: str  # in the plural: ammo, charges, secrets, supplies


class Enemy(NamedTuple):
    """An enemy's figures. None is a dash, or a figure that its text decides."""

    fight: int | None = None
    health: int | None = None
    evade: int | None = None
    damage: int = 0
    horror: int = 0


class Bond(NamedTuple):
    """A bonded card, and the copies of it that are set aside."""

    code: str
    copies: int


@dataclass(frozen=True, slots=True)
class Card:
    """One printing of a card. Only `name`, `subname` and `pack` follow the catalogue's language."""

    code: str
    name: str
    subname: str = ""
    type: str = ""  # asset, event, skill, treachery, enemy, investigator; empty if unknown
    level: int = 0
    cost: int | None = None
    traits: tuple[str, ...] = ()
    slots: tuple[str, ...] = ()
    icons: Icons = Icons()  # noqa: RUF009 (a named tuple is immutable)
    weakness: bool = False
    permanent: bool = False
    bonded: bool = False
    reprint_of: str = ""
    pack: str = ""
    known: bool = True  # False when no catalogue had it, so that its facts are blank
    classes: tuple[str, ...] = ()  # guardian, seeker, rogue, mystic, survivor, neutral or mythos
    cost_unknown: bool = False  # it has a cost, which its catalogue does not give: a preview
    fan_made: bool = False
    health: int | None = None  # an investigator's, or the damage that an asset can take
    sanity: int | None = None
    enemy: Enemy | None = None
    uses: Uses | None = None
    unique: bool = False
    fast: bool = False  # the printed keyword
    exile: bool = False  # it can exile itself
    bonded_cards: tuple[Bond, ...] = ()  # those that it brings into the game
    modified: bool = False  # a reprint that plays differently from its first printing
    number: int = 0  # in its pack
    quantity: int = 0  # the copies in one box of its pack

    def __hash__(self) -> int:
        return hash(self.code)  # Hashing every field would slow each look-up of a card.

    @property
    def original(self) -> str:
        """The code of its first printing, under which deck-building rules are filed."""
        return self.reprint_of or self.code

    @property
    def plays_as(self) -> str:
        """The code of the first printing that does just what this one does."""
        return self.code if self.modified else self.original

    @property
    def skills(self) -> Icons:
        """An investigator's four skills."""
        return self.icons

    @property
    def has_code(self) -> bool:
        return not self.code.startswith(NO_CODE)

    @property
    def label(self) -> str:
        """Its name as players write it: 'Beat Cop (2)'."""
        return f"{self.name} ({self.level})" if self.level else self.name

    @property
    def full_label(self) -> str:
        """Enough to tell it from every card of the same name."""
        title = f"{self.name}: {self.subname}" if self.subname else self.name
        level = f" ({self.level})" if self.level else ""
        return title + level + (f", {self.pack}" if self.pack else "")

    def values(self, facet: Facet) -> tuple[str, ...]:
        """What it can be picked by. A two-handed card answers to 'Hand' and to 'Hand x2'."""
        match facet:
            case "name":
                return (self.name,)
            case "trait":
                return self.traits
            case "type":
                return (self.type,) if self.type else ()
            case "slot":
                single = (slot.removesuffix(" x2") for slot in self.slots)
                return tuple(dict.fromkeys((*single, *self.slots)))
            case "cost":
                if self.cost is None:
                    return ()
                return ("X" if self.cost == COST_X else str(self.cost),)
            case "role":
                return roles_of(self.original)

    def has(self, facet: Facet, value: str) -> bool:
        return value.casefold() in (each.casefold() for each in self.values(facet))


class Entry(NamedTuple):
    """A line of a deck list."""

    card: Card
    copies: int


def labels_of(cards: Sequence[Card]) -> dict[Card, str]:
    """The shortest labels that tell `cards` apart."""
    short = Counter(card.label for card in cards)
    full = Counter(card.full_label for card in cards)
    by_class = Counter((card.label, card.classes) for card in cards)

    def label(card: Card) -> str:
        if short[card.label] == 1:
            return card.label
        if full[card.full_label] > 1 and card.classes and by_class[card.label, card.classes] == 1:
            return f"{card.label}, {card.classes[0].title()}"
        return card.full_label + (f" [{card.code}]" if full[card.full_label] > 1 else "")

    return {card: label(card) for card in cards}


def total(entries: Iterable[Entry]) -> int:
    return sum(entry.copies for entry in entries)


def merged(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """One entry for each code, in first-seen order, without those that have no copies."""
    by_code: dict[str, Entry] = {}
    for card, copies in entries:
        first, had = by_code.get(card.code) or (card, 0)
        by_code[card.code] = Entry(first, had + max(copies, 0))
    return tuple(entry for entry in by_code.values() if entry.copies)


def without(entries: Iterable[Entry], taken: Iterable[Entry]) -> tuple[Entry, ...]:
    gone = {card.code: copies for card, copies in merged(taken)}
    return merged(Entry(card, copies - gone.get(card.code, 0)) for card, copies in entries)


def copies_by(facet: Facet, entries: Iterable[Entry]) -> dict[str, int]:
    """Every value of `facet` among `entries`, in order, with the copies that have it."""
    found: dict[str, int] = {}
    for card, copies in entries:
        for value in card.values(facet):
            found[value] = found.get(value, 0) + copies

    def order(value: str) -> tuple[int, str]:
        return (int(value), "") if value.isdecimal() else (1_000, value.casefold().lstrip('"'))

    return {value: found[value] for value in sorted(found, key=order)}

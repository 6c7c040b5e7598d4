"""The cards that are tried, the ways to buy each, and why a card is not among them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, islice

from ...cache import unlocked_cached_property
from ..building import Build, Collection, Line, limit_of, line_of, owned_pool
from ..card import Card
from ..opening_rules import rule_for
from .niches import niche_of
from .question import UpgradeQuestion
from .sheets import open_options
from .swaps import Purchase

_MOST_PICKINGS = 6


class Candidates:
    def __init__(self, question: UpgradeQuestion) -> None:
        self.question = question
        self.held = [o for o in Build.of(question.deck, question.catalogue).lines if o.bought]
        self._named = {card.original for card in question.named}
        self._named_titles = {card.name for card in question.named}
        self._titles = {line.title for line in self.held}

    @unlocked_cached_property
    def pool(self) -> dict[str, Line]:
        """By first printing. Each is in the printing that the deck holds, or one that is owned."""
        deck = self.question.deck
        lines = {line.card.original: line for line in owned_pool(deck, self.question.owned)}
        return lines | {o.card.original: o for o in self.held if o.card.original in lines}

    @unlocked_cached_property
    def _labels(self) -> Counter[object]:
        cards = [line.card for line in self.pool.values()]
        return Counter([*(c.label for c in cards), *((c.label, c.classes) for c in cards)])

    def version(self, card: Card) -> str:
        """What tells it from other cards of its name and level. Empty if there are none."""
        if self._labels[card.label] < 2:
            return ""
        is_its_class = self._labels[card.label, card.classes] == 1
        return card.subname or (" ".join(card.classes).title() if is_its_class else card.pack)

    def is_the_players(self, line: Line) -> bool:
        """Whether they named it, or it improves a card of theirs."""
        is_a_sheet = line.facts.customizations and line.title in self._titles
        return line.card.original in self._named or bool(is_a_sheet or self._lower(line))

    def niche(self, line: Line) -> str:
        """A title that the player holds or named is never hidden behind another."""
        is_own = line.title in self._titles or line.card.name in self._named_titles
        return "" if is_own else niche_of(line.card, self.question.deck.settings.taboo_id)

    def lines(self) -> list[Line]:
        """The player's own first, and then the likeliest to help."""
        lines = [line for line in self.pool.values() if not self.obstacle(line)]
        others = (o for o in lines if not self.is_the_players(o) and not o.record.story)
        own = filter(self.is_the_players, lines)
        return [*own, *self.question.aim.worth_trying(others, self.question.deck)]

    def obstacle(self, line: Line) -> str:
        """Why a card of the pool is not offered, whatever it costs. Empty if it may be."""
        question = self.question
        if line.facts.at_creation and not question.new_deck:
            return "it can be bought only for a new deck"
        if line.facts.researched:
            had = () if question.new_deck else question.account.start.cards
            if all(card.name != line.card.name for card, _ in had):
                return "it must be researched first, in a scenario with its level 0 card"
        if line.rule.size and not question.aim.rebuilds:
            return "it changes the deck size, which takes more than one swap"
        return ""

    def why_not_in_pool(self, card: Card) -> str:
        question = self.question
        if card.original in self.pool:
            return self.obstacle(self.pool[card.original])
        if line_of(card, question.deck, question.catalogue) is None:
            return "the catalogue lacks it"
        everything = owned_pool(question.deck, Collection(None, question.catalogue))
        is_legal = any(line.card.original == card.original for line in everything)
        return "it is not in your packs" if is_legal else "this deck cannot take it"

    def purchases(self, line: Line, strongest: Sequence[Card] = ()) -> list[list[Purchase]]:
        """A list for each kind and each choice of picks, with every number of copies, the most
        first. `strongest` orders the deck's cards, for a purchase that picks some."""
        ways = list(dict.fromkeys(self._copies(line)))
        if line.facts.customizations and self.question.aim.rebuilds:
            boxed = [*ways, Purchase(line.card)] if line.title in self._titles else ways
            options = open_options(line, self.question.deck)
            return [ways, *([replace(way, options=(each,)) for way in boxed] for each in options)]
        pickings = self._pickings(line.card, strongest)
        kinds = ([w for w in ways if w.raised], [w for w in ways if not w.raised])
        return [[replace(w, picks=picks) for w in kind] for kind in kinds for picks in pickings]

    def _rivals(self, line: Line) -> list[Line]:
        """Those that share its limit on copies."""
        same = (own for own in self.held if own.title == line.title)
        return [o for o in same if not line.rule.by_subtitle or o.card.code == line.card.code]

    def _lower(self, line: Line) -> list[Card]:
        """A card for each copy that it could raise, the lowest first."""
        question, rivals = self.question, sorted(self._rivals(line), key=lambda own: own.level)
        return [
            own.card
            for own in rivals
            if (own.facts.xp or 0) < (line.facts.xp or 0)
            if not question.aim.spares(own.card, question.deck)
            for _ in range(own.slots)
        ]

    def _copies(self, line: Line) -> Iterator[Purchase]:
        question, card, lower = self.question, line.card, self._lower(line)
        limit, held = limit_of(line)[0], sum(own.copies - own.free for own in self._rivals(line))
        spare = question.owned.copies(card) - question.deck.copies_of(card.code)
        has_a_place = card.original in self._named or question.aim.is_worth_a_place(
            card, question.deck
        )
        # One payment buys a whole Myriad set.
        most = limit if line.facts.myriad else min(limit, question.aim.copies)
        for copies in range(min(1 if line.rule.size else most, spare), 0, -1):
            for raising in (min(copies, len(lower)), 0) if line.facts.myriad else (copies, 0):
                added = copies - raising
                if not added or (has_a_place and held + added <= limit):
                    for raised in dict.fromkeys(combinations(lower, raising)):
                        yield Purchase(card, raised, added)

    def _pickings(self, card: Card, strongest: Sequence[Card]) -> list[tuple[Card, ...]]:
        rule = rule_for(card).takes
        if rule is None or (rule.compulsory and not rule.single):
            return [()]
        place = {each: at for at, each in enumerate(strongest)}
        drawn = dict(self.question.deck.opening.pile)
        fitting = [line.card for line in self.held if line.card in drawn and rule.fits(line.card)]
        fitting.sort(key=lambda each: (-each.level, place.get(each, -1)))
        titles = list({each.name: each for each in reversed(fitting)}.values())
        titles.sort(key=fitting.index)
        pickings = combinations(titles, min(rule.count, len(titles)))
        return list(islice(pickings, _MOST_PICKINGS))

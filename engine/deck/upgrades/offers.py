"""Making a purchase into a legal deck, before any game is played: its cuts, fills and price."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from ..building import (
    Build,
    Fault,
    Line,
    broken_rules,
    changed,
    rebuy_cost,
    under_a_limit,
    worse,
)
from ..card import Card, total
from ..catalogue import option_name
from ..decklist import Deck
from ..opening_rules import rule_for
from ..play.cards import jobs_of
from .candidates import Candidates
from .question import UpgradeQuestion
from .sheets import ticked
from .swaps import Purchase, Swap


class Offers:
    """The swaps open to one deck. On an illegal deck, they are those that add no fault.

    `cuts` are the cards that may go, the weakest first. `fillers` are level 0 cards, the best
    first, for a purchase that leaves slots to fill.
    """

    def __init__(
        self, question: UpgradeQuestion, cuts: Sequence[Card], fillers: Sequence[Card] = ()
    ) -> None:
        self.question, self.cuts, self.fillers = question, cuts, fillers
        self.candidates = Candidates(question)
        self._faults = broken_rules(question.deck, question.catalogue)
        self._build = Build.of(question.deck, question.catalogue)
        self._limited = under_a_limit(question.deck, question.catalogue)

    def purchases(self, line: Line) -> list[list[Purchase]]:
        return self.candidates.purchases(line, self.cuts[::-1])

    def largest(self, line: Line) -> list[Swap]:
        """For each choice of boxes or picks, as many copies as the XP and the rules allow."""
        offered = (filter(self._can_keep, self.affordable(ways)) for ways in self.purchases(line))
        return list(filter(None, (next(each, None) for each in offered)))

    def _can_keep(self, swap: Swap) -> bool:
        """A player takes two of a card that exiles itself only with the XP to buy them back."""
        copies = swap.purchase.copies
        return copies == 1 or swap.xp + swap.rebuy * copies <= self.question.xp

    def affordable(self, purchases: Iterable[Purchase]) -> Iterator[Swap]:
        swaps = filter(None, map(self.swap, purchases))
        return (swap for swap in swaps if swap.xp <= self.question.xp)

    def like(self, purchase: Purchase) -> list[Purchase]:
        """With the same boxes and picks, in every number of copies, raised or added."""
        every = self.purchases(self.candidates.pool[purchase.card.original])
        ways = every[-1] if purchase.options else (w for k in every for w in k if not w.options)
        found = (replace(way, options=purchase.options, picks=purchase.picks) for way in ways)
        return list(dict.fromkeys(found))

    def with_other_cuts(self, swap: Swap, weakest: int = 2) -> list[Swap]:
        """The next weakest cards, and the weakest that it would vie with for a slot or a job."""
        card, deck, aim = swap.card, self.question.deck, self.question.aim
        if not swap.others_cut or all(aim.is_idle(each, deck) for each in swap.others_cut):
            return []
        cuts = [each for each in self.cuts if each.name != card.name]

        def jobs(of: Card) -> set[str]:
            return set(jobs_of(of, deck.settings.taboo_id)) - {"soak", "boost"}

        slots = set(card.values("slot"))
        in_its_slot = [each for each in cuts if slots & set(each.values("slot"))]
        in_its_job = [each for each in cuts if each.type == card.type and jobs(each) & jobs(card)]
        firsts = dict.fromkeys([*cuts[1:weakest], *in_its_slot[:1], *in_its_job[:1]])
        others = filter(None, (self.swap(swap.purchase, [first]) for first in firsts))
        by_cut = {other.cut: other for other in others if other.xp <= self.question.xp}
        return [other for cut, other in by_cut.items() if cut != swap.cut]

    def swap(self, purchase: Purchase, cut_first: Sequence[Card] = ()) -> Swap | None:
        """At any price. None if no cuts and fills make it legal."""
        question, card = self.question, purchase.card
        line, before = self.candidates.pool[card.original], question.deck
        order = [each for each in (*cut_first, *self.cuts) if each.name != card.name]
        cut = list(purchase.raised)
        deck: Deck | None = changed(before, cut, [card] * purchase.copies)
        if deck and line.facts.customizations and question.aim.rebuilds:
            deck = ticked(deck, line, purchase.options, question.catalogue)
        if deck is None or not set(order).issuperset(surplus := self._surplus(purchase, line)):
            return None
        cut += surplus
        deck = changed(deck, surplus, []) if surplus else deck
        if purchase.picks:
            deck = deck.with_pick(card.original, (each.code for each in purchase.picks))
        filled: list[Card] = []
        if not (deck := self._mended(deck, line, order, cut, filled)):
            return None
        bought = (*[card] * purchase.copies, *filled)
        deck = _with_picks_kept(deck, cut, bought)
        if rule_for(card).takes:
            choice = next(each for each in deck.opening.choices if each.id == card.original)
            picks = tuple(each for each, copies in choice.chosen for _ in range(copies))
            if choice.rule.compulsory and len(picks) < choice.count:
                return None
            deck = deck.with_pick(choice.id, (each.code for each in picks))
            purchase = replace(purchase, picks=picks)
        boxes = deck.settings.boxes(card.code) - before.settings.boxes(card.code)
        rebuy = rebuy_cost(card, deck.with_settings(exiled=()), question.catalogue)
        price, version = question.price(deck), self.candidates.version(card)
        breaks, niche = question.aim.breaks, self.candidates.niche(line)
        names = tuple(option_name(line.facts.customizations, n) for n in sorted(purchase.options))
        return Swap(
            purchase, (*cut,), bought, price, deck, boxes, rebuy, version, breaks, niche, names
        )

    def _surplus(self, purchase: Purchase, line: Line) -> list[Card]:
        """The further copies of each title that the purchase allows only once."""
        held = sorted(self.candidates.held, key=lambda own: -own.level)
        if line.rule.brands:
            held = [own for own in held if any(own.card.name == c.name for c in purchase.picks)]
        elif not line.rule.singles:
            return []
        copies = [own.card for own in held for _ in range(own.slots)]
        return [c for at, c in enumerate(copies) if any(c.name == o.name for o in copies[:at])]

    def _mended(
        self, deck: Deck, line: Line, order: Sequence[Card], cut: list[Card], filled: list[Card]
    ) -> Deck | None:
        """The deck with no new fault. What that took is added to `cut` and to `filled`."""
        if plain := self._with_first_cuts(deck, line, order):
            cut += plain[1]
            return plain[0]
        faults = self._new_faults(deck)
        while faults:
            if any(fault.kind in ("copies", "access") for fault in faults):
                return None
            over = [f for f in faults if f.about == "many" or f.kind == "access_limit"]
            is_short = any(fault.about == "few" for fault in faults)
            if over:
                is_limited = any(fault.kind == "access_limit" for fault in over)
                cards = (c for c in order if c.code in self._limited or not is_limited)
                tries = ((c, changed(deck, [c], [])) for c in cards if deck.copies_of(c.code))
            elif is_short:
                tries = ((c, changed(deck, [], [c])) for c in self._fillers(deck, line, cut))
            else:
                return None
            allowed = _wrongs(faults) - len(over)
            judged = ((card, after, self._new_faults(after)) for card, after in tries)
            if not (step := next((s for s in judged if _wrongs(s[2]) <= allowed), None)):
                return None
            card, deck, faults = step
            (cut if over else filled).append(card)
        return deck

    def _with_first_cuts(
        self, deck: Deck, line: Line, order: Sequence[Card]
    ) -> tuple[Deck, list[Card]] | None:
        """Most purchases need only the weakest cards' places, and so the rules judge them once."""
        over = total(deck.cards) - total(self.question.deck.cards)
        if over <= 0 or self._faults or self._build.unknown or line.card.permanent:
            return None
        copies = (c for c in dict.fromkeys(order) for _ in range(deck.copies_of(c.code)))
        after = changed(deck, cuts := list(islice(copies, over)), [])
        return None if self._new_faults(after) else (after, cuts)

    def _fillers(self, deck: Deck, line: Line, cut: Sequence[Card]) -> Iterator[Card]:
        """First those of a kind that the purchase needs, while the deck has too few."""
        needs, takes, owned = line.rule.needs, rule_for(line.card).takes, self.question.owned
        fillers = list(self.fillers)
        if needs and sum(n for c, n in deck.cards if needs.is_met_by(c)) < needs.copies:
            fillers = list(filter(needs.is_met_by, fillers))
        if takes and takes.compulsory:
            has = sum(n for c, n in deck.cards if takes.fits(c) and not c.permanent)
            fillers = list(filter(takes.fits, fillers)) if has < takes.count else fillers
        return (c for c in fillers if c not in cut and deck.copies_of(c.code) < owned.copies(c))

    def _new_faults(self, deck: Deck) -> list[Fault]:
        found = worse(broken_rules(deck, self.question.catalogue), self._faults)
        if self._build.unknown:  # The rules cannot judge its size, so that is kept as it is.
            more = _beyond_size(Build.of(deck, self.question.catalogue)) - _beyond_size(self._build)
            found += [Fault("size", "", "many" if more > 0 else "few", abs(more))] * bool(more)
        return found

    def why_not(self, card: Card) -> str:
        """Why a card has no swap within the XP. Empty if it has one."""
        if why := self.candidates.why_not_in_pool(card):
            return why
        question, line = self.question, self.candidates.pool[card.original]
        purchases = [way for ways in self.purchases(line) for way in ways]
        if prices := [swap.xp for swap in filter(None, map(self.swap, purchases))]:
            return "" if min(prices) <= question.xp else f"it costs {min(prices)} XP"
        if question.owned.copies(card) <= question.deck.copies_of(line.card.code):
            return "your packs hold no more copies"
        if not purchases:
            return "the deck has as many copies as it may"
        if not card.permanent and not self.cuts:
            return "every card that could make room is locked or spared"
        return "the deck's rules leave no room for it"


def _beyond_size(build: Build) -> int:
    return sum(line.slots for line in build.lines) - build.size_change


def _wrongs(faults: Iterable[Fault]) -> int:
    """An empty slot is none, since it can be filled."""
    return sum(fault.by for fault in faults if fault.about != "few")


def _with_picks_kept(deck: Deck, cut: Sequence[Card], bought: Sequence[Card]) -> Deck:
    """An upgraded card keeps its place in a hunch deck or on Stick to the Plan."""
    for old in cut:
        for choice, codes in deck.picks:
            if codes.count(old.code) > deck.copies_of(old.code):
                at = codes.index(old.code)
                heir = [card.code for card in bought if card.name == old.name][:1]
                deck = deck.with_pick(choice, (*codes[:at], *heir, *codes[at + 1 :]))
    return deck

"""What a plan still hopes to buy, with each purchase's last known gain."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...limits import checkpoint
from ..building import Build, Line, limit_of
from ..building.bills import Discounts
from ..card import Card
from ..decklist import Deck
from . import discounts
from .figures import Figures
from .offers import Offers
from .question import MOST_XP, UpgradeQuestion
from .racing import Entrant, Heat, Race, Stage
from .schedule import NO_DISCOUNTS, Prospects, Used, Want
from .screening import Screening, at_most
from .sheets import open_options
from .swaps import Purchase, Swap
from .weakest import Weighing

MOST_CUTS = 12  # A plan improves the player's deck, and does not build another.
MORE_CUTS = 4  # with each further look at the pool, for XP that would be left
_SHORTLIST, _RACED, _MOST_RACES = 36, 4, 2
_MOST_MISSES = 5  # in a row, after which nothing that is left is taken to help
_STALE = 0.4  # of the games behind a gain: what they still count for after a purchase
_TRUSTED = 0.7  # of what saved XP seems to gain, as a purchase gains less after others
_EXILES = (0.01, 0.05)  # shares, as `UpgradeQuestion.stage` takes them
_A_WISH = 1e-4  # what a wished card is taken to gain at least, so that it is bought at last


class _Belief(NamedTuple):
    gain: float
    games: float


class Hopes:
    def __init__(self, screening: Screening, weighing: Weighing, wishes: bool, heat: Heat) -> None:
        self.heat, self._from_wishes = heat, wishes
        named = screening.offers.question.named
        self._wished = {card.original for card in named} if wishes else set()
        self._fillers, self._most_cuts = screening.offers.fillers, MOST_CUTS
        self._bought: list[Swap] = []
        self._drawbacks: dict[Card, float] = {}
        self._exiles: dict[Card, float] = {}  # the chance for each copy, in a game
        self._take_in(screening, weighing)

    def look_again(self, screening: Screening, weighing: Weighing) -> None:
        """At the deck that the purchases so far have made."""
        self._most_cuts += MORE_CUTS
        self._take_in(screening, weighing)

    def _take_in(self, screening: Screening, weighing: Weighing) -> None:
        race, question, self._weighing = screening.race, screening.offers.question, weighing
        before = race.table.mean(race.table.deck, race.heat) if race.running else 0
        self._least = question.aim.least_gain(before)
        kinds = list(at_most(1, race.running, lambda each: each.entry.purchase.kind))
        race.running = kinds
        best = list(race.entrants.values()) if self._from_wishes else screening.best(_SHORTLIST)
        self._shortlist = [each.entry.purchase for each in best]
        self._count_exiles(question, [each.entry for each in best if each.entry.rebuy])
        self._screened = {
            e.entry.purchase.kind: _Belief(
                e.gain / self._units(e.entry.purchase, screening), e.games
            )
            for e in reversed(race.entrants.values())
        }
        self._known: dict[Purchase, _Belief] = {}
        self._dropped: set[Purchase] = set()
        self._since: list[Swap] = []  # bought since the screening
        self._fresh: dict[Purchase, Entrant[Swap]] = {}  # played with the deck as it is now

    def _count_exiles(self, question: UpgradeQuestion, swaps: Sequence[Swap]) -> None:
        new = [swap for swap in swaps if swap.card not in self._exiles]
        figures = Figures(question, new, question.stage(*_EXILES), self.heat)
        self._exiles |= {swap.card: figures.with_exiles(swap).exile_chance for swap in new}

    @staticmethod
    def _units(purchase: Purchase, screening: Screening) -> int:
        line = screening.offers.candidates.pool[purchase.card.original]
        return 1 if _is_one_payment(line, purchase) else purchase.copies

    @property
    def upkeep(self) -> int:
        """The XP to set aside in each break, for exiled cards."""
        each = (self._exiles.get(s.card, 0) * s.rebuy * s.purchase.copies for s in self._bought)
        return int(sum(each) + 0.5)

    def next_swap(
        self, now: UpgradeQuestion, income: Sequence[int], stage: Stage, so_far: Sequence[Swap]
    ) -> tuple[Swap, bool] | None:
        """The best to buy next, and whether it must wait. `so_far` are this break's."""
        gone = {card.code for swap in self._bought for card in swap.bought}
        cuts = [c for c in self._weighing.cuts if now.deck.copies_of(c.code) and c.code not in gone]
        offers = Offers(replace(now, xp=MOST_XP), cuts, self._fillers)
        later = [max(each - self.upkeep, 0) for each in income[1:]]
        prospects = replace(self._prospects(offers, so_far), income=(income[0], *later))
        if later and (discount := self._discount(offers, prospects, stage, so_far)):
            self._bought.append(discount)
            self._fresh = {}
            return discount, False
        races, dropped = 0, len(self._dropped)
        while self._wished or len(self._dropped) - dropped < _MOST_MISSES:
            checkpoint()
            wants = dict(self._wants(offers))
            breaks = prospects.best(list(wants)).breaks
            # Within a break the order is free, and a second copy reads best beside the first.
            last = so_far[-1].card if so_far else None
            again = [wants[want] for want, at in breaks if not at and wants[want].card == last]
            order = list(dict.fromkeys([*again, *(wants[want] for want, _ in breaks)]))
            if not order:
                return None
            if order[0] not in self._fresh and races < _MOST_RACES:
                self._race(offers, [p for p in order if p not in self._fresh][:_RACED], stage)
                races += 1
                continue
            purchase = next((each for each in order if each in self._fresh), order[0])
            if not self._is_proved(offers, purchase, stage):
                continue
            swap = offers.swap(purchase, self._fresh[purchase].entry.others_cut)
            if swap and swap.xp <= income[0]:
                self._buy(swap, offers)
                return swap, False
            if swap and later:
                return swap, True
            self._dropped.add(purchase)
        return None

    def _discount(
        self, offers: Offers, prospects: Prospects, stage: Stage, so_far: Sequence[Swap]
    ) -> Swap | None:
        """As a break begins: one that is wished for, or whose saving buys more than it costs."""
        question, (xp, *later) = offers.question, prospects.income
        if any(
            not discounts.is_a_discount(offers.candidates.pool[s.card.original]) for s in so_far
        ):
            return None
        swaps = [swap for swap in discounts.on_offer(offers) if swap.xp <= xp]
        if self._from_wishes or not swaps:
            lines = ((swap, offers.candidates.pool[swap.card.original]) for swap in swaps)
            wished = ((swap, line) for swap, line in lines if swap.card.original in self._wished)
            held = question.deck.copies_of
            return next((s for s, o in wished if held(s.card.code) < self._copies_wished(o)), None)
        wants = [want for want, _ in self._wants(offers)]
        worth, leads = prospects.best(wants).worth, {}
        for swap in swaps:
            checkpoint()
            now, then = _discounts_of(question, swap.deck)
            cheaper = replace(prospects, income=(xp - swap.xp, *later), discounts=then, at_once=now)
            lead = _TRUSTED * (cheaper.best(wants).worth - worth) / len(prospects.income)
            if lead > self._least:
                leads[swap] = lead - self._drawback(swap, question, stage)
        return max(
            (s for s in leads if leads[s] > self._least), key=leads.__getitem__, default=None
        )

    def _drawback(self, swap: Swap, question: UpgradeQuestion, stage: Stage) -> float:
        """In each scenario, such as Arcane Research's trauma."""
        if swap.card not in self._drawbacks:
            table = question.aim.table(question.as_played(question.deck))
            self.heat = table.heat(self.heat, stage.each(1))
            gain = table.gain(question.as_played(swap.deck), self.heat).gain
            self._drawbacks[swap.card] = max(-gain, 0)
        return self._drawbacks[swap.card]

    def _prospects(self, offers: Offers, so_far: Sequence[Swap]) -> Prospects:
        question = offers.question
        copies = [c for c in offers.cuts for _ in range(question.deck.copies_of(c.code))]
        room = self._most_cuts - sum(len(swap.others_cut) for swap in self._bought)
        losses = [self._weighing.missed(card).loss for card in copies]
        extra = [max(loss - losses[0], 0) for loss in losses[: max(room, 0)]]
        is_short = question.as_played(question.deck) is not question.deck
        raised = [card for swap in so_far for card in swap.purchase.raised]
        spells = sum(card.has("trait", "Spell") for card in raised)
        swaps = sum(swap.purchase.added for swap in so_far if not swap.card.level)
        used = Used(spells, len(raised), swaps)
        now, then = _discounts_of(question, question.deck)
        return Prospects((), then, used, None if self._wished or is_short else extra, now)

    def _wants(self, offers: Offers) -> Iterator[tuple[Want, Purchase]]:
        candidates = offers.candidates
        for hoped in self._shortlist:
            line = candidates.pool.get(hoped.card.original)
            if line is None or candidates.obstacle(line):
                continue
            for place, purchase, price in self._copies(hoped, line, offers):
                gain, is_wished = self._belief(purchase).gain, line.card.original in self._wished
                if is_wished and (purchase.copies or gain >= self._least):
                    gain = max(gain, 0) + _A_WISH * (1 + line.level)
                elif gain < self._least:
                    continue
                if purchase not in self._dropped:
                    want = Want(
                        (line.title, place),
                        line.level,
                        price,
                        gain,
                        raises=bool(purchase.raised) or not purchase.copies,
                        is_spell=line.card.has("trait", "Spell"),
                        cuts=purchase.added * (not line.card.permanent),
                        upkeep=self._exiles.get(hoped.card, 0) * max(line.price, 1),
                    )
                    yield want, purchase

    def _copies(
        self, hoped: Purchase, line: Line, offers: Offers
    ) -> Iterator[tuple[object, Purchase, int]]:
        """Each copy that could still be had: its place, its purchase, and its full price."""
        question, card = offers.question, line.card
        held = [own for own in offers.candidates.held if own.title == line.title]
        if line.facts.customizations and hoped.options:
            needs = open_options(line, question.deck)
            if all(option in needs for option in hoped.options):
                purchase = Purchase(card, options=hoped.options) if held else hoped
                yield hoped.options if held else 0, purchase, sum(needs[o] for o in hoped.options)
            return
        ways = offers.like(hoped)
        if _is_one_payment(line, hoped):
            lower = held[0].price if ways and ways[0].raised else 0
            yield from ((0, way, max(line.price - lower, 1)) for way in ways[:1])
            return
        singles = {way.raised: way for way in ways if way.copies == 1}
        copies = sorted((own for own in held for _ in range(own.copies)), key=lambda o: o.level)
        most = question.owned.copies(card)
        if card.original in self._wished:
            most = min(most, self._copies_wished(line))
        places = [*copies, *[None] * (limit_of(line)[0] - len(copies))]
        found = (
            (at, way, max(line.price - (own.price if own else 0), 1))
            for at, own in enumerate(places)
            if (way := singles.get((own.card,) if own else ()))
        )
        yield from list(found)[: max(most - question.deck.copies_of(card.code), 0)]

    def _copies_wished(self, line: Line) -> int:
        """As many more as the side deck notes; or else the deck's own, raised; or else a set."""
        deck, card = self._weighing.question.deck, line.card
        had = deck.copies_of(card.code)
        if noted := sum(n for each, n in deck.side if each.original == card.original):
            return had + noted
        lower = sum(
            n for each, n in deck.cards if each.name == card.name and each.level < card.level
        )
        return had + (lower or (1 if card.permanent else limit_of(line)[0]))

    def _belief(self, purchase: Purchase) -> _Belief:
        """At first it is the screening's, less what a lower level has gained since."""
        if purchase in self._known:
            return self._known[purchase]
        gain, games = self._as_screened(purchase) or _Belief(2 * self._least, 0)
        for swap in self._since:
            if swap.card in purchase.raised:
                same = self._as_screened(replace(purchase, raised=swap.purchase.raised))
                lower = self._as_screened(swap.purchase)
                if same and lower:
                    return _Belief(same.gain - lower.gain, games * _STALE)
        return _Belief(gain, games * _STALE ** min(len(self._since), 2))

    def _as_screened(self, purchase: Purchase) -> _Belief | None:
        code, options, raises = purchase.kind
        return self._screened.get(purchase.kind) or self._screened.get((code, options, not raises))

    def _race(self, offers: Offers, purchases: Sequence[Purchase], stage: Stage) -> None:
        question = offers.question
        swaps = {each: offers.swap(each) for each in purchases}
        self._dropped.update(each for each, swap in swaps.items() if not swap)
        firsts = {each: swap for each, swap in swaps.items() if swap}
        others = {p: offers.with_other_cuts(swap, 1) for p, swap in list(firsts.items())[:2]}
        every = [*firsts.values(), *(swap for some in others.values() for swap in some)]
        table = question.aim.table(question.as_played(question.deck))
        race = Race(table, {swap: question.as_played(swap.deck) for swap in every}, self.heat)
        race.finish(stage)
        self.heat = race.heat
        for purchase, swap in firsts.items():
            if not (best := race.entrants.get(swap)):
                self._dropped.add(purchase)
                continue
            for other in filter(None, map(race.entrants.get, others.get(purchase, ()))):
                lead = race.lead(other, best)
                best = other if lead.gain > 0.75 * lead.error else best
            gain, games = self._belief(purchase)
            pooled = (gain * games + best.total) / (games + best.games)
            self._known[purchase] = _Belief(pooled, games + best.games)
            self._fresh[purchase] = best

    def _is_proved(self, offers: Offers, purchase: Purchase, stage: Stage) -> bool:
        """Whether it clearly gains in this deck, by more games if need be. An old gain is no proof,
        as the purchases since may do its job. One that fails is given up."""
        if purchase not in self._fresh:
            self._race(offers, [purchase], stage._replace(games=stage.games // 2))
            return False
        if purchase.card.original in self._wished:
            return True
        entrant, question = self._fresh[purchase], offers.question
        if entrant.gain <= entrant.error:
            table = question.aim.table(question.as_played(question.deck))
            self.heat = table.heat(self.heat, 2 * entrant.games)
            entrant.record(table.gain(entrant.deck, self.heat), self.heat.games)
        if entrant.gain > entrant.error:
            return True
        self._dropped.add(purchase)
        return False

    def _buy(self, swap: Swap, offers: Offers) -> None:
        self._bought.append(swap)
        self._since.append(swap)
        self._fresh = {}
        self._known = {p: b._replace(games=b.games * _STALE) for p, b in self._known.items()}
        if swap.boxes and not offers.question.deck.copies_of(swap.card.code):
            # The screening's gains were for the card with its boxes. Now each line stands alone.
            line, card = offers.candidates.pool[swap.card.original], swap.card
            lines = [Purchase(card, options=(each,)) for each in open_options(line, swap.deck)]
            self._shortlist = [p for p in self._shortlist if p.card != card] + lines
            self._screened = {k: b for k, b in self._screened.items() if k[0] != card.original}


def _discounts_of(question: UpgradeQuestion, deck: Deck) -> tuple[Discounts, Discounts]:
    """In this break, and in later ones."""
    start, build = (Build.of(each, question.catalogue) for each in (question.account.start, deck))
    now = NO_DISCOUNTS if question.new_deck else Discounts.of(start, build)
    return now, Discounts.of(build, build)


def _is_one_payment(line: Line, purchase: Purchase) -> bool:
    return line.facts.myriad or bool(purchase.options)

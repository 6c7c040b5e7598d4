"""Purchases, best first."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count, islice
from typing import NamedTuple

from ..building import Collection, check_arguments
from ..card import Card
from ..catalogue import Catalogue, built_in
from ..decklist import Deck
from ..play.scenario import USUAL_ROUNDS, checked_deck, venue_of
from ..play.set_up import PlayOut, groups_of
from .aim import ScoreAim
from .answers import remembered, within
from .figures import Figures
from .finalists import Finalists, worth_listing
from .offers import Offers
from .question import UpgradeQuestion
from .racing import Entrant, Heat, Race
from .screening import Screening, at_most, rivalry_of
from .set_up import SetUpAim
from .standings import Row, by_gain, by_gain_per_xp
from .swaps import Swap
from .weakest import Weighing

# Shares, as `UpgradeQuestion.stage` takes them.
_GLANCE, _PREVIEW, _VARIANTS, _FINAL = (0.011, 0.04), (0.017, 0.12), (0.12, 0.3), (0.24, 1)
_GLANCED_AT, _MOST_GLANCES, _PREVIEWED = 14, 3, 5
_PREVIEWS = Heat(3_000_000, 0)
_APART = 50_000  # games, between the first of one preview and of the next
_TITLES_BY_GAIN = 0.6  # of the rows. A title's other levels would else crowd the next titles out.
_MOST_OF_A_CARD = 2  # rows, for the ways to tick its sheet


class Tried(NamedTuple):
    """A swap that was played and is not ranked, with a rough figure."""

    card: Card
    words: str
    xp: int
    gain: float
    error: float


@dataclass(frozen=True)
class Ranking:
    """Each figure of `swaps` is from games that had no part in putting it on the list."""

    swaps: tuple[Swap, ...] = ()  # those that help
    rows: tuple[Row, ...] = ()  # the same, with those that stand in for each other in one row
    also_tried: tuple[Tried, ...] = ()
    before: float = 0  # what the deck makes as it is
    games: int = 0  # behind each figure of `swaps`
    spared: tuple[Card, ...] = ()  # never cut, since their main effect is left out
    passed_over: tuple[str, ...] = ()  # why a card that the player named has no swap
    progress: float = 0

    @property
    def finished(self) -> bool:
        return self.progress == 1

    @property
    def rows_per_xp(self) -> tuple[Row, ...]:
        return by_gain_per_xp(self.swaps)


def best_upgrades(
    deck: Deck,
    xp: int,
    catalogue: Catalogue | None = None,
    packs: Iterable[str] | None = None,
    *,
    scenarios: Iterable[str] = (),
    level: str = "standard",
    role: str | None = None,
    players: int | None = None,
    seed: int = 0,
    rounds: int = USUAL_ROUNDS,
) -> list[Swap]:
    """The purchases between scenarios that most raise the score in these ones, best first.

    Each is legal and costs at most `xp`. `packs` has a pack's code for each box that is owned.
    The list is empty when nothing helps.
    """
    catalogue = built_in.catalogue() if catalogue is None else catalogue
    check_arguments(catalogue, deck)
    venue = venue_of(checked_deck(deck), scenarios, level, role, players, seed, rounds)
    boxes = Collection.of(packs, catalogue).boxes
    return _best(UpgradeQuestion(_paid_up(deck), ScoreAim(venue), catalogue, xp, boxes=boxes))


def best_swaps(
    deck: Deck,
    catalogue: Catalogue,
    wants: Iterable[tuple[str, int]],
    by_round: int,
    xp: int,
    actions: tuple[int, int] = (3, 1),
    seed: int = 0,
) -> list[Swap]:
    """The swaps between scenarios that most raise `play_out`'s chance, best first.

    Each is legal and costs at most `xp`. The list is empty when nothing helps.
    """
    check_arguments(catalogue, deck)
    play = PlayOut(deck, groups_of(wants), by_round, actions, seed=seed)
    return _best(UpgradeQuestion(_paid_up(deck), SetUpAim(play), catalogue, xp))


def _paid_up(deck: Deck) -> Deck:
    """The exiles that a deck records belong to the break before this one."""
    return deck.with_settings(exiled=())


def _best(question: UpgradeQuestion) -> list[Swap]:
    return list(deque(rankings(question), maxlen=1)[0].swaps)


@remembered
def rankings(question: UpgradeQuestion) -> Iterator[Ranking]:
    """The ranking as it firms up. Stop at any one; the last is finished."""
    weighing = Weighing(question)
    latest = Ranking(spared=weighing.spared)

    def going(shares: Iterable[float], start: float, end: float) -> Iterator[Ranking]:
        return (replace(latest, progress=each) for each in within(shares, start, end))

    yield from going(weighing.heat(0), 0, 0.02)
    offers = Offers(question, weighing.cuts)
    lines = offers.candidates.lines()
    likely = chain.from_iterable(offers.largest(line)[:2] for line in lines)
    table, heat = question.aim.table(question.as_played(question.deck)), _PREVIEWS
    fresh = (Heat(first, 0) for first in count(_PREVIEWS.first + _APART, _APART))
    for _ in range(_MOST_GLANCES):
        swaps = list(islice(likely, _GLANCED_AT))
        glance = Race(table, {swap: question.as_played(swap.deck) for swap in swaps}, heat)
        glance.finish(question.stage(*_GLANCE))
        latest, heat = _preview(question, glance.running, next(fresh), latest), glance.heat
        if latest.swaps or not swaps:
            break
    yield from going([1], 0.03, 0.05)

    yield from going(weighing.run(first_heat=1), 0.05, 0.12)
    offers.cuts = weighing.cuts
    screening, previewed = Screening(offers, lines), False
    for progress in within(screening.run(), 0.12, 0.68):
        if screening.heats == 2 and not previewed:
            leaders = [each for each in screening.race.running if each.games]
            leaders = [each for each in leaders if not each.entry.card.permanent]
            latest, previewed = _preview(question, leaders, next(fresh), latest), True
        yield replace(latest, progress=progress)

    finalists = Finalists(offers, _shortlist(screening), screening.race.heat)
    yield from going(finalists.run(question.stage(*_VARIANTS)), 0.68, 0.79)
    swaps = finalists.chosen()
    figures = Figures(question, swaps, question.stage(*_FINAL), finalists.race.heat)
    yield from going(figures.run(), 0.79, 0.99)
    ranked = _standings(question, swaps, figures, latest)
    yield replace(
        ranked,
        also_tried=_also_tried(screening, [*map(figures.of, swaps)], ranked.swaps),
        passed_over=tuple(_passed_over(screening, ranked.swaps)),
        progress=1,
    )


def _shortlist(screening: Screening) -> list[Swap]:
    race, aim = screening.race, screening.offers.question.aim
    if not race.running:
        return []
    least = aim.least_gain(race.table.mean(race.table.deck, race.heat))
    hopeful = (each for each in race.running if each.gain + each.error >= least)
    kinds = at_most(1, hopeful, lambda each: each.entry.purchase.kind)
    race.running = list(at_most(_MOST_OF_A_CARD, kinds, lambda each: each.entry.card.original))
    by_promise = sorted(race.running, key=lambda each: -each.promise)
    titles = at_most(1, by_promise, lambda each: each.entry.card.name)
    leaders = islice(titles, round(_TITLES_BY_GAIN * aim.rows))
    return list(dict.fromkeys(each.entry for each in (*screening.best(aim.rows), *leaders)))


def _preview(
    question: UpgradeQuestion, entrants: Sequence[Entrant[Swap]], after: Heat, earlier: Ranking
) -> Ranking:
    """So that there is something to read early, the best so far are played at once."""
    best = sorted(entrants, key=lambda each: -each.gain)
    distinct = at_most(1, best, rivalry_of)
    swaps = [each.entry for each in islice(distinct, _PREVIEWED)]
    figures = Figures(question, swaps, question.stage(*_PREVIEW), after)
    deque(figures.run(), maxlen=0)
    return _standings(question, swaps, figures, earlier)


def _standings(
    question: UpgradeQuestion, swaps: Sequence[Swap], figures: Figures, earlier: Ranking
) -> Ranking:
    before = figures.before
    least = question.aim.least_gain(before)
    helping = [swap for swap in map(figures.of, swaps) if swap.helps and swap.gain >= least]
    listed = worth_listing(helping, figures)
    rows = by_gain(listed, lambda first, second: figures.lead(first.deck, second.deck).is_tie)
    return replace(earlier, swaps=(*listed,), rows=rows, before=before, games=figures.heat.games)


def _also_tried(
    screening: Screening, finalists: Sequence[Swap], ranked: Sequence[Swap]
) -> tuple[Tried, ...]:
    played = screening.race.entrants.values()
    rough = (replace(each.entry, gain=each.gain, error=each.error) for each in played)
    swaps = {swap.purchase: swap for swap in (*rough, *finalists)}
    listed = {swap.purchase for swap in ranked}
    others = (swap for purchase, swap in swaps.items() if purchase not in listed)
    # A rough figure is marked down, or the luckiest of hundreds would lead.
    best_first = sorted(others, key=lambda swap: swap.error / 2 - swap.gain)
    return tuple(Tried(s.card, s.words, s.xp, s.gain, s.error) for s in best_first)


def _passed_over(screening: Screening, ranked: Sequence[Swap]) -> Iterator[str]:
    for card in screening.offers.question.named:
        if why := screening.offers.why_not(card):
            yield f"{card.label} is not offered: {why}."
    best, named = max((swap.gain for swap in ranked), default=0), screening.offers.question.named
    for padded in (
        e.entry.card for e in screening.padding if e.gain > best or e.entry.card in named
    ):
        yield (
            f"{padded.label} is not ranked: the level 0 cards that would fill its slots do as "
            "well in place of your weakest."
        )
    for label in dict.fromkeys(swap.card.label for swap in screening.race.unplayed):
        yield f"{label} is not ranked: with it, this is too large to play out."

"""Four checks of every card's script, and of how the scenario run plays it.

A higher level that is better in every printed way should never score lower. Nor should any card
score lower than a copy that has only its icons, since it could always be kept to commit. A skill
card whose icons come on terms should score no lower than a blank, since it could be left in hand.
A permanent that has no price should score no lower than no card, since it could be left unused.
A card goes into the starter deck of its class or, with `--widely`, into each deck of the
comparisons' other investigators that shares a class with it.
"""

import argparse
import time
import tomllib
from collections import defaultdict
from functools import cache
from itertools import chain, permutations
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.comparisons import CASES, deck_of
from benchmarks.harness import report, verdict
from engine.arkham import SKILLS
from engine.deck.card import Card
from engine.deck.catalogue import built_in
from engine.deck.play.cards.mistakes import player_cards
from engine.deck.play.cards.scripts import script_of
from engine.deck.play.cards.vocabulary import terms, verbs
from engine.deck.play.game.lineup import BLANK
from engine.deck.play.intervals import Z_95
from engine.deck.play.scenario.question import venue_of
from engine.deck.play.scenario.runner import Runner

SCENARIOS = ("The Gathering", "The Midnight Masks", "The Devourer Below")
_REASONS = tomllib.loads(Path(__file__).with_name("trade_offs.toml").read_text("utf-8"))
TRADE_OFFS = set(chain(*_REASONS.values()))
COPIES = 2
NO_CARD = Card("none", "no card", type="asset", permanent=True)
RETRIAL = 5  # times the games, for a card that trails after the first ones


class Gap(NamedTuple):
    host: str
    card: Card
    rival: Card
    gain: float
    error: float  # half of a 95% interval


@cache
def bought_cards(permanent=False):
    """Those that a deck can buy: the ones that lie in its draw deck, or else the permanents."""
    records = map(built_in.catalogue().coded, player_cards())
    return [r.card for r in records if r.building.xp is not None and r.card.permanent == permanent]


def cards_called(names, parser, among):
    """Every level of each. A name that no card has is the command line's error."""
    cards = [card for card in among if card.name in names]
    if unknown := set(names) - {card.name for card in cards}:
        parser.error(f"no card that can be bought is called {min(unknown)!r}")
    return cards


def is_no_worse(high, low):
    """In cost, icons, soak, slots, speed and uses. `TRADE_OFFS` answers for the text."""
    return (
        high.level > low.level
        and high.label not in TRADE_OFFS
        and high.type == low.type
        and (high.cost or 0) <= (low.cost or 0)
        and all(high.icons.towards(skill) >= low.icons.towards(skill) for skill in SKILLS)
        and (high.health or 0) >= (low.health or 0)
        and (high.sanity or 0) >= (low.sanity or 0)
        and set(high.slots) <= set(low.slots)
        and high.fast >= low.fast
        and high.exile <= low.exile
        and (not (high.uses and low.uses) or high.uses.amount >= low.uses.amount)
    )


def upgrades(cards):
    by_name = defaultdict(list)
    for card in cards:
        by_name[card.name].append(card)
    pairs = (pair for levels in by_name.values() for pair in permutations(levels, 2))
    return [pair for pair in pairs if is_no_worse(*pair)]


def is_free_to_keep(card):
    """Otherwise its icons alone are rightly the better card: it has terms, or fills the hand."""
    lines = script_of(card).does
    held = (step for line in lines if line.zone == terms.HAND for step in line.steps)
    if any(step.verb.number == verbs.HAND_SIZE and step.amount.base < 0 for step in held):
        return False
    has_terms = any(line.how == "commit" and (line.conditions or line.costs) for line in lines)
    return card.type != "skill" or not (has_terms or card.label in TRADE_OFFS)


def only_icons(card):
    return Card(f"icons {card.icons}", "its icons", type="event", icons=card.icons)


@cache
def other_decks():
    names = (name for name in CASES["decks"] if name.partition("-")[0] not in built_in.STARTERS)
    return [deck_of(name) for name in names if name.endswith("-1")]


def host_of(card):
    """The starter deck of its class. Neutral cards go to the first."""
    decks = [built_in.starter(name) for name in built_in.STARTERS]
    return next((each for each in decks if each.front.classes[0] in card.classes), decks[0])


def hosts_of(card, widely):
    if not widely:
        return [host_of(card)]
    return [d for d in other_decks() if {d.front.classes[0], "neutral"} & set(card.classes)]


def gaps_in(host, pairs, games):
    """A card that trails is played again on new luck, so that the first games bias nothing."""
    cards = dict.fromkeys(card for pair in pairs for card in pair)
    runner = Runner(host, venue_of(host, SCENARIOS), cards=[BLANK, *cards])
    titles = {card.name for card, _ in host.cards}

    @cache
    def scores(card, instead_of, first, count):
        deck = host
        for held, _ in host.cards:
            deck = deck.with_copies(held, 0) if held.name == instead_of else deck
        if card.permanent:
            runner.seat(deck.with_copies(card, 1), like=deck)
        else:
            runner.seat(deck.with_copies(card, COPIES), like=deck.with_copies(BLANK, COPIES))
        return runner.scores(first, count)

    def gap(card, rival, first, count):
        games = (card.name if card.name in titles else "", first, count)
        gains = scores(card, *games) - scores(rival, *games)
        error = Z_95 * gains.std(ddof=1) / np.sqrt(count)
        return Gap(host.front.name, card, rival, gains.mean(), error)

    for pair in pairs:
        found = gap(*pair, 0, games)
        yield gap(*pair, games, RETRIAL * games) if found.gain < -found.error / 2 else found


def gaps(pairs, games, widely):
    by_host = defaultdict(list)
    for pair in pairs:
        for host in hosts_of(pair[0], widely):
            by_host[host].append(pair)
    return [gap for host, own in by_host.items() for gap in gaps_in(host, own, games)]


def rows(found):
    for deck, card, rival, gain, error in sorted(found, key=lambda gap: gap.gain):
        if gain < -error:
            yield f"{card.code} {card.label}", rival.label, deck, f"{gain:+.2f} ± {error:.2f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="check only the cards of these names")
    parser.add_argument("--games", type=int, default=200, help="for each card, at first")
    parser.add_argument("--widely", action="store_true", help="in eight other decks")
    given, start = parser.parse_args(), time.process_time()
    every_card = bought_cards() + bought_cards(permanent=True)
    named = cards_called(given.names, parser, every_card) or every_card
    cards = [card for card in named if not card.permanent]
    permanents = (card for card in named if card.permanent and card.label not in TRADE_OFFS)
    if given.games < 2:
        parser.error("an error needs at least 2 games")
    free = filter(is_free_to_keep, cards)
    on_terms = (card for card in cards if card.type == "skill" and not is_free_to_keep(card))
    checks = {
        "A better level against a lower one": upgrades(cards),
        "A card against its icons alone": [(card, only_icons(card)) for card in free],
        "A skill card with terms against a blank": [(card, BLANK) for card in on_terms],
        "A permanent with no price against no card": [(card, NO_CARD) for card in permanents],
    }
    found = gaps(chain(*checks.values()), given.games, given.widely)
    totals = []
    for title, pairs in checks.items():
        wanted = set(pairs)
        own = [gap for gap in found if (gap.card, gap.rival) in wanted]
        lower = list(rows(own))
        report(title, ("Card", "Scores lower than", "In the deck of", "By"), lower)
        totals.append((title, len(own), len(lower), verdict(not lower)))
    title = f"Cards, in {time.process_time() - start:.0f} s of CPU"
    report(title, ("Check", "Pairs", "Lower beyond the error", "Goal of none"), totals)


if __name__ == "__main__":
    main()

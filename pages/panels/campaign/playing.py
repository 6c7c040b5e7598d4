"""What each deck does in the present scenario, as on the Deck page, and what the party lacks."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import streamlit as st

from engine import InputError
from engine.arkham import CampaignLog
from engine.deck import Deck, sharing
from engine.deck.play import scenario
from engine.deck.play.scenario import PartyTotals, ScenarioRun, Venue
from engine.errors import listed
from pages.panels import cards
from pages.panels.arkham.parameters import Reading
from pages.panels.deck import html_tables, score, slow, venue
from pages.shared import display, formats, layout
from pages.shared.text import for_html

from . import decks

_REMEDIES = {
    "clues": "a cluever, or cards that investigate",
    "damage": "a fighter, or more weapons",
}


class _Seat(NamedTuple):
    name: str
    deck: Deck
    venue: Venue


class _Played(NamedTuple):
    runs: tuple[ScenarioRun, ...]
    totals: PartyTotals | None
    progress: float


def show(log: CampaignLog) -> None:
    values = {name: text for name, text in decks.venue_of(log).items() if text is not None}
    seats, refusals = [], []
    for player in (each for each in log.players if each.deck):
        try:
            deck = sharing.unpack(player.deck)
            where = venue.read_from(Reading(values), values, deck)
            seats.append(_Seat(player.investigator.name, deck, where))
        except InputError as problem:
            refusals.append(f"{player.investigator.name}: {problem}")
    if not (seats or refusals):
        return
    with layout.card("playing", f"What the decks do in {log.scenario.name}"):
        if seats:
            cards.opener()
            steps, rough = partial(_refining, seats), partial(_rough, seats)
            job = slow.ask("party", tuple(seats), steps, "Playing the decks…", scenario, rough)
            without = [each.investigator.name for each in log.players if not each.deck]
            job.show(partial(_draw, seats, without), height=130 + 36 * len(seats))
        for refusal in refusals:
            display.note(refusal)


def _rough(seats: list[_Seat]) -> Iterator[_Played]:
    yield _Played(tuple(next(scenario.rough_reports(*each[1:])).run for each in seats), None, 0)


def _refining(seats: list[_Seat]) -> Iterator[_Played]:
    runs = [next(scenario.refining(each.deck, each.venue)).run for each in seats]
    for at, each in enumerate(seats):
        yield _Played(tuple(runs), None, (at + 0.5) / (len(seats) + 2))
        runs[at] = scenario.report(each.deck, each.venue, scenario.GAMES).run
    yield _Played(tuple(runs), scenario.party_totals(runs, seats[0].venue), 1)


def _draw(seats: list[_Seat], without: list[str], played: _Played) -> None:
    if played.totals:
        st.html(f'<p class="deck-lead">{_verdict(played.totals, without)}</p>')
    rows = (
        (
            f'{for_html(seat.name)} <span class="soft">{seat.venue.part.label}</span>',
            *map(score.figure, (run.clues, run.damage, run.harm)),
            f"<b>{score.figure(run.score)}</b> "
            f'<small class="soft">{score.margin(run.error)}</small>',
        )
        for seat, run in zip(seats, played.runs, strict=True)
    )
    headings = ("Deck", "Clues", "Damage", "Harm", "Score")
    st.html(html_tables.table("What each deck does", headings, rows))
    games = formats.count(min(run.games for run in played.runs), "game")
    said = [
        f"These are averages of {games} of {seats[0].venue.rounds} rounds, each deck in the role "
        "that suits it. They compare decks, and do not forecast a win."
    ]
    if any(run.clues < 0 for run in played.runs):
        said.append("Clues below 0 mean that a deck costs its partners more than it finds.")
    said += [
        f"Left out for {seat.name}: {listed(run.left_out, 'and')}."
        for seat, run in zip(seats, played.runs, strict=True)
        if run.left_out
    ]
    cards.note(" ".join(said), (card for seat in seats for card, _ in seat.deck.cards))


def _verdict(totals: PartyTotals, without: list[str]) -> str:
    clues, damage = map(score.figure, (totals.clues, totals.damage))
    lead = "The party is well balanced between clues and damage."
    if totals.lacks:
        lead = f"The party lacks {totals.lacks}: {_REMEDIES[totals.lacks]}, would help most."
    missing = f" That leaves out {listed(without, 'and')}, with no deck here." if without else ""
    return (
        f"<b>{lead}</b> It finds {clues} clues and deals {damage} damage a game."
        f"{for_html(missing)} A balanced party of as many Core Set starter decks manages "
        f"about {totals.starters_clues:.0f} and {totals.starters_damage:.0f}."
    )

"""The deck's score, as the page's answer."""

from functools import partial

from engine.deck import Deck
from engine.deck.play import scenario
from engine.deck.play.scenario import Haul, Report, ScenarioRun, Venue
from pages.shared import display, formats

from . import recent, slow
from . import venue as venues


def job(deck: Deck, venue: Venue) -> slow.Job[Report]:
    return slow.ask(
        recent.name("score", (deck, venue)),
        (deck, venue),
        partial(scenario.refining, deck, venue),
        "Playing the deck…",
        scenario,
        partial(scenario.rough_reports, deck, venue),
    )


def last_asked() -> tuple[Venue | None, Report | None]:
    """The venue of the score that the page shows, and its latest report."""
    name = recent.last("score")
    question = slow.question_of(name)
    return question[1] if question else None, slow.latest(name)


def headline(deck: Deck, venue: Venue, advises: bool) -> None:
    """Under it stands the main weakness if it `advises`, and otherwise the venue."""
    played = job(deck, venue)

    def parts() -> tuple[str, str, str]:
        if (report := played.result) is None:
            lead = "No score" if played.is_settled else "…"
            return f"{lead} in {venues.place_of(venue)}.", played.waiting, lead
        run = report.run
        lead = figure(run.score)
        rounds = formats.count(venue.rounds, "round")
        over = f" over {len(venue.scenarios)} scenarios" * (len(venue.scenarios) > 1)
        sentence = (
            f"{lead} {margin(run.error)} is its score{over}: {haul(run)} in {rounds}, "
            f"at {figure(run.harm)} harm."
        )
        if report.progress < 1:
            return sentence, f"This is a first figure, from {run.games:,} games.", lead
        advice = scenario.main_weakness(report).words if advises else venues.in_words(venue)
        return sentence, advice, lead

    def redraw() -> None:
        sentence, advice, lead = parts()
        place.show(sentence, advice, lead=lead)

    sentence, advice, lead = parts()
    place = display.AnswerPlace(sentence, advice, lead=lead)
    played.listen(redraw)


def figure(value: float) -> str:
    return formats.decimal(value, 1)


def margin(error: float, places: int = 1) -> str:
    """A simulated figure is never shown as exact."""
    return f"± {formats.decimal(max(error, 10**-places), places)}"


def haul(run: ScenarioRun | Haul) -> str:
    net = " (after what it costs partners)" * (round(run.clues, 1) < 0)
    return f"{figure(run.clues)} clues{net} and {figure(run.damage)} damage"


def share(part: float) -> str:
    """Of games or tests, in whole points. Only all of them, or none, reads 100% or 0%."""
    if 0 < part < 0.005 or 0.995 <= part < 1:
        return "<1%" if part < 0.5 else ">99%"
    return f"{formats.decimal(100 * part, 0)}%"

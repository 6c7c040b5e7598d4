"""The report's four figure cards, each of which arrives in its place."""

from functools import partial

from engine.deck.play import scenario
from engine.deck.play.scenario import Report, Yardstick
from pages.shared import display, formats
from pages.shared.display import Figure

from .. import recent, score, slow
from ..screen import Screen
from ..set_up import headline as set_up

_COMING = Figure("…")


def show(screen: Screen) -> None:
    deck, venue = screen.deck, screen.venue
    played = score.job(deck, venue) if venue else None
    set_up_job, set_up_card = set_up.small_card(screen)
    starter: slow.Job[Yardstick] | None = None
    if venue:
        work = partial(scenario.yardstick, deck, venue)
        name, doing = recent.name("yardstick", (deck, venue)), "Playing a starter deck…"
        starter = slow.once(name, (deck, venue), work, doing, scenario, can_wait=True)

    def cards() -> dict[str, Figure]:
        if not (played and starter):
            return set_up_card()
        report = played.result
        absent = Figure("–") if played.is_settled else _COMING
        return {
            "Against a starter": _against(report, starter) if report else absent,
            "Bad to good game": _range(report) if report else absent,
            "Tests passed": _passed(report) if report else absent,
            **set_up_card(),
        }

    def redraw() -> None:
        with place:
            display.figures(cards())

    place = display.figures(cards())
    for job in (played, set_up_job, starter):
        if job:
            job.listen(redraw)


def _against(report: Report, starter: slow.Job[Yardstick]) -> Figure:
    if (found := starter.result) is None:
        return Figure("–") if starter.is_settled else _COMING
    lead = round(report.run.score, 1) - round(found.run.score, 1)  # of the figures on show
    is_even = abs(lead) <= report.run.error + found.run.error
    tone: display.Tone = "soft" if is_even else "pass" if lead > 0 else "fail"
    theirs = f"{found.investigator}'s Core deck: {score.figure(found.run.score)} in this role"
    return Figure(formats.signed(lead, 1), theirs, tone)


def _range(report: Report) -> Figure:
    low, high = (formats.decimal(each.score, 0) for each in (report.bad, report.good))
    return Figure(f"{low} to {high}", "the worst fifth and the best", "brass")


def _passed(report: Report) -> Figure:
    if not (taken := sum(each.a_game for each in report.tests)):
        return Figure("–", "it takes none")
    passed = sum(each.a_game * each.passed for each in report.tests)
    return Figure(score.share(passed / taken), f"of {score.figure(taken)} a game")

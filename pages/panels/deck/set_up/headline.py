"""The chance to be set up: as the view's answer, and as a small card for other views."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from engine import InputError
from engine.deck.play import set_up
from engine.deck.play.set_up import PlayOut, PlayOutOdds, RoughOdds
from pages.panels.cards import names
from pages.shared import display, formats
from pages.shared.display import Figure

from .. import recent, slow
from ..goal import goal_link, picks
from ..goal.goals import Answered
from ..screen import Screen
from . import answer, words

Odds = PlayOutOdds | RoughOdds
_LONGEST_ON_A_CARD = 28  # letters of a goal, past which its short label stands in


def job(play: PlayOut) -> slow.Job[Odds]:
    return slow.ask(
        recent.name("set-up", play),
        play,
        partial(set_up.refining, play),
        "Playing the first rounds…",
        set_up,
        lambda: [set_up.rough_odds(play)],
        progress=lambda odds: odds.games / set_up.GAMES if _is_first(odds) else 1,
    )


def _is_first(odds: Odds) -> bool:
    return isinstance(odds, RoughOdds) or not odds.is_final


def in_full(draw: Callable[[PlayOutOdds], object]) -> Callable[[Odds], object]:
    """For a panel that needs more than a rough figure gives."""
    return lambda odds: draw(odds) if isinstance(odds, PlayOutOdds) else display.note(slow.WARMING)


def _chance(odds: Odds) -> str:
    if isinstance(odds, PlayOutOdds):
        return words.share(odds.chance)
    if 0.01 <= odds.chance <= 0.99:
        return f"about {formats.percent(odds.chance, 0)}"
    return "near 0%" if odds.chance < 0.5 else "near 100%"


def show(play: PlayOut, answered: Answered | None) -> None:
    played = job(play)
    goal = f"to have {picks.wanted(play.groups)} in play by round {play.by_round}"

    def parts() -> tuple[str, str, str]:
        if (odds := played.result) is None:
            lead = "No figure" if played.is_settled else "…"
            return f"{lead} {goal}.", played.waiting, lead
        if isinstance(odds, RoughOdds):
            advice = words.ROUGH.format(games=odds.games)
        else:
            advice = f"{words.advice(odds)} {words.SIMPLER * odds.simpler_pilot}".strip()
        lead = _chance(odds).capitalize()
        return f"{lead} {goal} ({words.margin(odds.error)}).", advice, lead

    def cards() -> dict[str, Figure]:
        absent = Figure("–") if played.is_settled else Figure("…", trend=(0, 0))
        shown = dict.fromkeys(("Found", "Spare resources"), absent)
        if isinstance(odds := played.result, PlayOutOdds):
            at = odds.by_round
            shown["Found"] = Figure(
                words.share(odds.found[at]), f"by round {at}", "pass", odds.found
            )
            mean = formats.decimal(odds.resources[at], 1)
            shown["Spare resources"] = Figure(mean, f"in round {at}", "brass", odds.resources[1:])
        if answered:
            shown["Weakness drawn"] = answer.weakness_figure(answered.forecast)
        return shown

    def redraw() -> None:
        sentence, advice, lead = parts()
        place.show(sentence, advice, lead=lead)
        with figures:
            display.figures(cards())

    sentence, advice, lead = parts()
    place = display.AnswerPlace(sentence, advice, lead=lead)
    figures = display.figures(cards())
    played.listen(redraw)
    if said := words.left_out(set_up.caveats_of(play)):
        st.html(f'<p class="deck-note">{names.named(said, dict(play.deck.cards))}</p>')


def small_card(screen: Screen) -> tuple[slow.Job[Odds] | None, Callable[[], dict[str, Figure]]]:
    """The job that it waits for, if any, and the card as it now stands."""
    labels = {groups: label for label, groups in goal_link.ready_made(screen.deck).items()}
    goal, deadline = picks.wanted(screen.goal.groups), screen.timing.deadline
    if len(goal) > _LONGEST_ON_A_CARD:
        goal = labels.get(screen.goal.groups, goal)
    when = f"by round {deadline}" if deadline else "at set-up"
    if screen.play is None:
        try:
            chance = answer.solve(screen.goal, screen.timing).forecast.chance
        except InputError:
            return None, lambda: {"Set up": Figure("–", "choose a goal in Set-up")}
        return None, lambda: {f"Drawn {when}": Figure(formats.percent(chance), goal, "pass")}
    played = job(screen.play)

    def card() -> dict[str, Figure]:
        absent = "–" if played.is_settled else "…"
        chance = _chance(played.result) if played.result else absent
        return {f"Set up {when}": Figure(chance, f"{goal} in play", "pass")}

    return played, card

"""The mulligan that gives the best score in whole games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

import streamlit as st

from engine.deck import Card, Deck
from engine.deck.play import scenario
from engine.deck.play.scenario import HandAdvice, Keep, Venue
from pages.panels import cards
from pages.shared import display, formats, inputs

from .. import html_tables, score, slow, wording
from ..goal.goals import HandCard
from . import opening

_MOST_OTHERS = 4


def advise(deck: Deck, venue: Venue, named: Sequence[HandCard], thrown: Sequence[bool]) -> None:
    hand, yours = tuple(held.card for held in named if held.card), tuple(thrown)
    if missing := len(thrown) - len(hand):
        display.note(f"Enter {formats.count(missing, 'more card')} to see what to throw back.")
        return
    steps = partial(scenario.hand_advice, deck, venue, hand)
    job = slow.ask("mulligan", (deck, venue, hand), steps, "Trying each mulligan…", scenario)

    def draw(advice: HandAdvice) -> None:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.html(_verdict(hand, advice), width="stretch")
            if job.is_settled:
                follow = partial(opening.throw, named, advice.best.thrown)
                inputs.button(
                    "Do that", "best-mulligan", follow, disabled=advice.best.thrown == yours
                )
        rows = [
            (cards.named(_in_words(hand, each.thrown), hand), _behind(each))
            for each in advice.choices[1 : _MOST_OTHERS + 1]
        ]
        if rows:
            st.html(html_tables.table("Other choices", ("Instead", "Score"), rows, "plain"))

    def weigh_yours() -> list[Keep]:
        best = job.result.best.thrown if job.result else yours
        return [scenario.weigh(deck, venue, hand, yours, best)]

    job.show(draw, height=220)
    if any(yours):
        question = deck, venue, hand, yours
        mine = slow.ask("your-mulligan", question, weigh_yours, "Trying your choice…", scenario)
        mine.show(_your_choice, quiet=True)
    else:
        display.note("Tap cards to weigh your own choice.")


def _verdict(hand: Sequence[Card], advice: HandAdvice) -> str:
    best = advice.best
    said = f"That averages a score of {score.figure(best.score)}"
    as_dealt = next((each for each in advice.choices[1:] if not any(each.thrown)), None)
    if as_dealt and as_dealt.is_as_good:
        said += ", though keeping the whole hand is about as good"
    elif as_dealt:
        said += f", which is {formats.decimal(as_dealt.behind)} more than with no mulligan"
    lead = "Best so far: " * (advice.progress < 1) + _in_words(hand, best.thrown)
    return f'<p class="deck-advice"><b>{cards.named(lead, hand)}.</b> {said}.</p>'


def _behind(keep: Keep) -> str:
    behind = f"{formats.signed(-keep.behind, 2)} {score.margin(keep.error, 2)}"
    return f'<span class="{"soft" * keep.is_as_good}">{behind}</span>'


def _your_choice(keep: Keep) -> None:
    verdict = "as good as the best" if keep.is_as_good else f"{_behind(keep)} from the best"
    tone = "pass" if keep.is_as_good else "fail"
    st.html(
        f'<p class="deck-advice">Your choice averages <b class="{tone}">'
        f"{score.figure(keep.score)}: {verdict}</b>.</p>"
    )


def listing(held: Iterable[Card]) -> str:
    counts = Counter(card.label for card in held)
    return wording.all_of(map(wording.copies, counts, counts.values()))


def _in_words(hand: Sequence[Card], thrown: Sequence[bool]) -> str:
    if all(thrown) or not any(thrown):
        return "Throw back the whole hand" if all(thrown) else "Keep the whole hand"
    names_thrown = 2 * sum(thrown) < len(hand)  # whichever list is shorter
    named = listing(card for card, goes in zip(hand, thrown, strict=True) if goes == names_thrown)
    return f"{'Throw back' if names_thrown else 'Keep'} only {named}"

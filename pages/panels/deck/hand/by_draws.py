"""What to throw back from one hand by exact draws, which ignore what cards do."""

from collections.abc import Sequence

import streamlit as st

from engine.deck.odds import (
    Kind,
    Mulligan,
    advisor,
)
from engine.errors import listed
from pages.panels.cards import names
from pages.shared import display, formats, inputs, layout, tables, work
from pages.shared.text import for_html, for_markdown

from .. import wording
from ..goal.goals import Answered, HandCard
from . import keep_guide, opening

HAND = ("hand", "What to throw back", "Tap a card to throw it back.")


def show(answered: Answered) -> None:
    if not _has_mulligan(answered):
        return
    with layout.card(*HAND):
        named, thrown = opening.read(opening.of_numbers(answered))
        advise(answered, named, thrown)
    with layout.card("plain-guide", "Keep or throw"), display.showing_input_errors():
        keep_guide.show(answered)


def _has_mulligan(answered: Answered) -> bool:
    counts = answered.query.counts
    if counts.may_mulligan and counts.hand:
        return True
    display.note("There is no mulligan to take with this opening.")
    return False


def advise(answered: Answered, named: Sequence[HandCard], thrown: Sequence[bool]) -> None:
    query = answered.query
    with display.showing_input_errors():
        kinds = advisor.filled(query.counts, [card.kind for card in named])
        cards = [*named, *(HandCard("", "", kind, 1) for kind in kinds[len(named) :])]
        with work.slow("Trying every mulligan…"):
            choices = advisor.choices(query, kinds)
        move, outcome = _verdict(choices, cards, wording.by(query.deadline))
        advice = names.named(move, (held.card for held in named if held.card))
        st.html(f'<p class="deck-advice"><b>{advice}</b> {for_html(outcome)}</p>')
        if any(thrown):
            st.markdown(for_markdown(_your_choice(choices, kinds, thrown)))
        if unnamed := len(cards) - len(named):
            display.note(
                f"That hand is filled up with {formats.count(unnamed, 'card')} outside the goal."
            )
        with inputs.fold("Every choice of cards to keep", "choices") as is_open:
            if is_open:
                _table(choices, cards)


def _your_choice(choices: Sequence[Mulligan], kinds: Sequence[Kind], thrown: Sequence[bool]) -> str:
    yours = advisor.choice_that_keeps(choices, kinds, [not each for each in thrown])
    if yours is None:
        return "The deck has too few cards to replace all that you throw back."
    loss = yours.chance - choices[0].chance
    verdict = f"{formats.points(loss)} from the best" if loss else "as good as the best"
    return f"Your choice gives {formats.percent(yours.chance)}: {verdict}."


def _table(choices: Sequence[Mulligan], cards: Sequence[HandCard]) -> None:
    tables.show(
        {
            "Chance": [formats.percent(choice.chance) for choice in choices],
            "Keep": [_kept(choice, cards) for choice in choices],
            "Points": [wording.points(choice.chance - choices[0].chance) for choice in choices],
            "Cards thrown back": [choice.kept.count(False) for choice in choices],
            "Exactly": [choice.chance for choice in choices],
        },
        name="deck-mulligan",
        alt="The chance with each choice of cards to keep, best first",
    )


def _verdict(
    choices: Sequence[Mulligan], cards: Sequence[HandCard], by_when: str
) -> tuple[str, str]:
    """What to do, and what comes of it."""
    best, as_dealt = choices[0], next(choice for choice in choices if all(choice.kept))
    if not best.chance:
        return "No mulligan helps.", f"This hand cannot meet the goal {by_when}."
    if as_dealt.chance == 1:
        return (
            f"Keep {_kept(best, cards)}.",
            "The goal is then certain, so the rest may stay or go.",
        )
    outcome = f"That gives {formats.chance(best.chance)} {by_when}."
    if as_dealt.chance == best.chance:
        return "Keep the whole hand.", outcome
    return _move(best, cards), f"{outcome} With no mulligan: {formats.percent(as_dealt.chance)}."


def _move(choice: Mulligan, cards: Sequence[HandCard]) -> str:
    thrown = choice.kept.count(False)
    if thrown == len(cards):
        return f"Throw back all {thrown}." if thrown > 1 else "Throw it back."
    rest = "the other card" if thrown == 1 else f"the other {thrown}"
    return f"Keep {_kept(choice, cards)}, and throw back {rest}."


def _kept(choice: Mulligan, cards: Sequence[HandCard]) -> str:
    """Cards that the goal cannot tell apart are offered as equals."""
    parts = []
    for kind in sorted({card.kind for card in cards}, key=lambda kind: (not kind.groups, kind)):
        alike = [at for at, card in enumerate(cards) if card.kind == kind]
        labels = [cards[at].label for at in alike]
        if not (count := sum(choice.kept[at] for at in alike)):
            continue
        if not kind.groups and not kind.stuck:
            parts.append(formats.count(count, "other skill" if kind.removable else "other card"))
        elif count < len(alike) and len(set(labels)) > 1:
            parts.append(f"{count} of {listed(dict.fromkeys(labels))}")
        else:
            kept = labels[:count]
            parts += [wording.copies(label, kept.count(label)) for label in dict.fromkeys(kept)]
    return wording.all_of(parts) or "nothing"

"""What the deck is made of: its cost curve, and its icons by skill."""

from collections.abc import Sequence

import streamlit as st

from engine.deck import COST_X, SKILLS, Contents, Deck, Entry, total
from engine.errors import listed
from pages.panels.cards import name as name_of
from pages.shared import charts, display, formats, layout, tables

_MOST_NAMES_IN_A_HOVER = 12


def show(deck: Deck) -> None:
    contents = Contents.of(deck.opening)
    with layout.card("costs"):
        _costs(contents)
    with layout.card("icons"):
        _icons(contents)
    display.note(_scope(deck, contents))


def _costs(contents: Contents) -> None:
    curve, mean = contents.cost_curve, contents.mean_cost
    if mean is None:
        st.subheader("No card here has a printed cost.", anchor=False)
    else:
        st.subheader(f"The average cost is {formats.decimal(mean, 1)}.", anchor=False)
    if not curve:
        return
    costs = ["X" if cost == COST_X else str(cost) for cost in curve]
    kinds = {
        "Assets": [[e for e in cards if e.card.type == "asset"] for cards in curve.values()],
        "Events": [[e for e in cards if e.card.type != "asset"] for cards in curve.values()],
    }
    counts = {kind: [total(cards) for cards in by_cost] for kind, by_cost in kinds.items()}
    _stacked(
        costs,
        {kind: (counts[kind], [*map(_names, by_cost)]) for kind, by_cost in kinds.items()},
        alt="The number of assets and events at each cost",
        x_title="Cost",
        y_title="Cards",
    )
    tables.show({"Cost": costs, **counts}, name="cost-curve", alt="Assets and events by cost")


def _icons(contents: Contents) -> None:
    icons, fewest = contents.icons, contents.fewest_icons
    if len(fewest) == len(SKILLS):
        st.subheader(f"Every skill has {formats.count(icons.towards(fewest[0]), 'icon')}.", False)
    else:
        verb = "has" if len(fewest) == 1 else "have"
        lowest = f"{listed(fewest, 'and').capitalize()} {verb} the fewest icons"
        st.subheader(f"{lowest}: {icons.towards(fewest[0])}, wild ones included.", anchor=False)
    skills, own = [skill.title() for skill in SKILLS], list(icons[: len(SKILLS)])
    wild = [icons.wild] * len(SKILLS)
    _stacked(
        skills,
        {
            "Its own": (own, [f"{n} {skill}" for n, skill in zip(own, SKILLS, strict=True)]),
            "Wild": (wild, [f"{n} wild" for n in wild]),
        },
        alt="The deck's icons for each skill, with its wild icons on top",
        x_title="Skill",
        y_title="Icons",
    )
    columns: tables.Columns = {
        "Skill": skills,
        "Its own": own,
        "With wild": [icons.towards(skill) for skill in SKILLS],
        "Cards with any": [contents.cards_towards(skill) for skill in SKILLS],
    }
    tables.show(columns, name="icons", alt="Icons by skill, and the cards that carry them")


def _stacked(
    x: Sequence[str],
    layers: dict[str, tuple[list[int], list[str]]],
    alt: str,
    x_title: str,
    y_title: str,
) -> None:
    """Two layers, each with its counts and hover texts. The upper one is striped."""
    traces = [
        charts.bars(x, counts, hover, name=name, colour=colour, hatching=layer)
        for layer, (colour, (name, (counts, hover))) in enumerate(
            zip((charts.BLUE, charts.BRASS), layers.items(), strict=True)
        )
    ]
    charts.show(
        traces,
        alt=alt,
        x_title=x_title,
        y_title=y_title,
        height=260,
        is_stacked=True,
    )


def _names(entries: Sequence[Entry]) -> str:
    lines = [f"{copies} {name_of(card)}" for card, copies in entries]
    more = ["…"] if lines[_MOST_NAMES_IN_A_HOVER:] else []
    return "<br>".join(lines[:_MOST_NAMES_IN_A_HOVER] + more)


def _scope(deck: Deck, contents: Contents) -> str:
    cards = formats.count(total(contents.entries), "card")
    unseen = deck.opening.removed_at_random
    before = f", before {unseen} skills leave it at random" if unseen else ""
    return f"These count the {cards} of the draw deck that are not weaknesses{before}."

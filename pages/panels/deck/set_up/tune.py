"""Tuning by plain draws: copies, a target chance, free slots and a larger deck."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

import streamlit as st

from engine.deck.odds import tuning
from pages.shared import charts, display, formats, inputs, tables, work
from pages.shared.text import for_html, for_markdown

from .. import wording
from ..goal.goals import Answered
from ..wording import Name

Rows = list[tuple[str, Fraction]]
"""Changes to the deck, in words, with the chance that each gives."""

_WORKING = "Trying other decks…"
_OVERLAP = "A copy is taken to be like the card of its group that is in the fewest other groups."
_SPLITS_LISTED = 5
_MOST_LEGAL = 30
_LEGAL = "Only changes that the deck-building rules allow are tried, at any XP."


def show(answered: Answered) -> None:
    rows: Rows = []
    with work.slow(_WORKING):
        legal = answered.goal.legal_changes(_MOST_LEGAL)
    _heading("One copy more or fewer")
    with display.showing_input_errors():
        rows += _copies(answered, legal)
    _heading("Reach a target")
    target = inputs.slider("Target chance", "target", 1, 100, 80, format="%d%%")
    with display.showing_input_errors():
        rows += _target(answered, target, legal)
    _heading("Fill free slots")
    slots = inputs.chips("Free slots", "slots", 1, tuning.MOST_SLOTS, 2)
    with display.showing_input_errors():
        rows += _slots(answered, slots, legal)
    _heading("A larger deck")
    with display.showing_input_errors():
        rows += _sizes(answered)
    now = answered.forecast.chance
    changes = {"As it is": now, **dict(rows)}
    tables.show(
        {
            "Deck": list(changes),
            "Chance": [formats.percent(chance) for chance in changes.values()],
            "Points": [wording.points(chance - now) for chance in changes.values()],
            "Exactly": list(changes.values()),
        },
        name="deck-tuning",
        alt="The chance with each change to the deck",
    )


def _heading(words: str) -> None:
    st.html(f'<div class="cap">{words}</div>')


def _say(lines: Sequence[str]) -> None:
    bullet = "- " if len(lines) > 1 else ""
    st.markdown("\n".join(bullet + for_markdown(line) for line in lines))


def _changed(name: Name, held: int, change: int) -> str:
    return f"{name.counted(held + change)} ({formats.signed(change)})"


def _copies(answered: Answered, legal: tuning.Legal) -> Rows:
    query, names = answered.query, answered.goal.names
    with work.slow(_WORKING):
        tried = tuning.by_copies(query, tuning.nearby(query), legal)
    held = [query.counts.copies_in(group) for group in range(len(names))]
    _say(list(map(_worth, names, held, tried)))
    lines = list(map(_copies_line, names, held, tried, range(len(names))))
    charts.show(
        lines,
        alt="The chance by the number of copies in each group, with the others as they are.",
        x_title="Copies in the deck (the large mark is now)",
        y_title=f"Chance {wording.by(query.deadline)}",
        y_axis=charts.PERCENT_AXIS,
    )
    display.note(
        "Here and below, a copy takes the place of a card outside the goal, so the deck keeps its "
        "size."
        + (f" {_OVERLAP}" if query.counts.overlaps else "")
        + (f" {_LEGAL}" if legal else "")
    )
    return [
        (_changed(name, copies, change), chance)
        for name, copies, chances in zip(names, held, tried, strict=True)
        for change, chance in chances.items()
        if change
    ]


def _worth(name: Name, held: int, chances: Mapping[int, Fraction]) -> str:
    now = chances[0]

    def effect(change: int) -> str:
        if not (gain := chances[change] - now):
            return "changes nothing."
        return (
            f"makes it {formats.percent(chances[change])} ({formats.points(gain)}), "
            f"{wording.better_by(gain)}."
        )

    more = f"The deck cannot take another {name.one}."
    if 1 in chances:
        more = f"{name.another(held + 1)} {effect(1)}"
    if -1 not in chances:
        return more
    return f"{more} Cutting the {name.nth(held)} {effect(-1)}"


def _copies_line(
    name: Name, held: int, chances: Mapping[int, Fraction], series: int
) -> charts.Trace:
    def hover(change: int) -> str:
        words = f"{for_html(name.counted(held + change))}: {formats.chance(chances[change])}"
        if change - 1 not in chances:
            return words
        return f"{words}<br>The last adds {formats.points(chances[change] - chances[change - 1])}"

    copies = [held + change for change in chances]
    return charts.line(
        copies,
        chances.values(),
        map(hover, chances),
        series,
        name=for_html(name.heading),
        size=[7 if change else 15 for change in chances],
    )


def _target(answered: Answered, percent: int, legal: tuning.Legal) -> Rows:
    query, names, target = answered.query, answered.goal.names, Fraction(percent, 100)
    with work.slow(_WORKING):
        found = tuning.fewest_copies(query, target, legal)
    lines, rows = [], []
    for group, (name, reach) in enumerate(zip(names, found, strict=True)):
        held, copies, chance = query.counts.copies_in(group), reach.copies, reach.chance
        change = copies - held
        if chance < target:
            lines.append(
                f"No {'legal ' * bool(legal)}number of {name.several} reaches {percent}%: "
                f"the most is {formats.percent(chance)}."
            )
            continue
        against = f"{abs(change)} {'more' if change > 0 else 'fewer'} than" if change else "as"
        lines.append(
            f"{percent}% takes {name.counted(copies)}, {against} now, "
            f"for {formats.percent(chance)}."
        )
        rows += [(_changed(name, held, change), chance)] if change else []
    _say(lines)
    if len(names) > 1:
        display.note("Each line changes one group, and leaves the others as they are.")
    return rows


def _slots(answered: Answered, slots: int, legal: tuning.Legal) -> Rows:
    with work.slow(_WORKING):
        splits = tuning.splits(answered.query, slots, legal)
    if not splits:
        _say([f"The deck cannot legally take {slots} more of the goal's cards."])
        return []

    def added(split: tuning.Split) -> str:
        shares = zip(answered.goal.names, split.added, strict=True)
        return wording.all_of(name.counted(copies) for name, copies in shares if copies)

    best, gain = splits[0], splits[0].chance - answered.forecast.chance
    advice = f"Add {added(best)}, for {formats.percent(best.chance)} ({formats.points(gain)})."
    if len(splits) > 1:
        advice += f" That is the best of {len(splits):,} ways to share them."
    _say([advice if gain > 0 else "No way to fill them raises the chance."])
    listed = splits[:_SPLITS_LISTED] if len(splits) > 1 else []
    return [(f"Add {added(split)}", split.chance) for split in listed]


def _sizes(answered: Answered) -> Rows:
    size, now = answered.query.counts.size, answered.forecast.chance
    with work.slow(_WORKING):
        chances = tuning.by_size(answered.query)
    one, five = chances[size + 1], chances[size + 5]
    _say(
        [
            f"One more card outside the goal makes it {formats.percent(one)} "
            f"({formats.points(one - now)}). Five more, as with Versatile, make it "
            f"{formats.percent(five)} ({formats.points(five - now)})."
        ]
    )
    return [
        (f"{cards} cards ({formats.signed(cards - size)})", chance)
        for cards, chance in chances.items()
        if cards != size
    ]

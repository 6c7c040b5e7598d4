"""One hand: what each action is worth, and how it ends."""

from engine.blackjack import ACE, TEN, TIE, Advice, Outcome, one_card
from pages.shared import charts, display, formats, layout, tables

from . import drawing, words


def action_figures(advice: Advice) -> None:
    best = advice.ranked[0]
    cards = {}
    for action in advice.ranked:
        cost = advice.values[best] - advice.values[action]
        note = f"{words.share(cost).removesuffix('%')} pts worse" if cost > TIE else "best"
        cards[action.capitalize()] = display.Figure(
            words.gain(advice.values[action]), note, "soft" if cost > TIE else "pass"
        )
    display.figures(cards)


def show(advice: Advice) -> None:
    outcomes = advice.outcomes()
    with layout.card("outcomes", "How the hand ends"):
        _draw_outcomes({each: outcomes[each] for each in advice.ranked if each in outcomes})
    with layout.card("actions", "What each action is worth"):
        _draw_values(advice)
        _table(advice, outcomes)
    with layout.card("dealer", "How the dealer ends"):
        _dealer(advice)


def _draw_values(advice: Advice) -> None:
    values = {action.capitalize(): advice.values[action] for action in advice.ranked}
    said = ", ".join(f"{action} {words.gain(value)}" for action, value in values.items())
    drawing.gains(
        values,
        alt=f"Average result of each action, as a share of the bet: {said}.",
        title="Average gain or loss on your bet",
        places=1,
        bold=next(iter(values)),
    )


def _table(advice: Advice, outcomes: dict[str, Outcome]) -> None:
    ends = {
        field.capitalize(): [
            formats.percent(outcomes[action][place], 2) if action in outcomes else None
            for action in advice.ranked
        ]
        for place, field in enumerate(Outcome._fields)
    }
    tables.show(
        {
            "Action": [action.capitalize() for action in advice.ranked],
            "Average on a bet of 1": [advice.values[action] for action in advice.ranked],
            **ends,
        },
        name="blackjack-hand",
        alt="The value of each action, and its chances to win, push and lose",
    )


def _draw_outcomes(outcomes: dict[str, Outcome]) -> None:
    actions = [action.capitalize() for action in outcomes]
    traces = [
        charts.bars(
            actions,
            shares,
            (f"{field.capitalize()}: {formats.percent(share, 6)}" for share in shares),
            name=field.capitalize(),
            text=[f"{field.capitalize()}<br>{formats.percent(share)}" for share in shares],
            colour=fill,
        )
        for field, fill, *shares in zip(
            Outcome._fields, reversed(charts.BAD_TO_GOOD), *outcomes.values(), strict=True
        )
    ]
    charts.show(
        list(map(charts.sideways, traces)),
        alt="The chances to win, push and lose after each action",
        x_title="Chance to win, push or lose",
        x_axis=charts.FULL_CHANCE_AXIS,
        height=76 + 48 * len(outcomes),
        is_stacked=True,
    )


def _dealer(advice: Advice) -> None:
    endings = {ending.capitalize(): chance for ending, chance in advice.dealer_endings().items()}
    bars = charts.bars(
        endings,
        endings.values(),
        [f"{ending}: {formats.percent(chance, 6)}" for ending, chance in endings.items()],
        text=[formats.percent(chance) for chance in endings.values()],
    )
    charts.show(
        [bars],
        alt=f"The dealer's final totals. A bust is {formats.percent(endings['Bust'])}.",
        x_title="Dealer's final total, if you stand",
        y_title="Chance",
        y_axis=charts.PERCENT_AXIS,
        height=260,
    )
    tables.show(
        {
            "Dealer ends on": list(endings),
            "Chance": [formats.percent(chance, 6) for chance in endings.values()],
        },
        name="blackjack-dealer",
        alt="The chance of each of the dealer's final totals",
    )


def what_is_assumed(advice: Advice) -> list[str]:
    position, rules, said = advice.position, advice.rules, []
    if position.dealer_hole:
        said.append(
            "The shoe has run out, so you draw from a fresh deck, and the dealer's hole card "
            f"must be {one_card(position.dealer_hole)}."
        )
    elif sum(position.unseen) == 1:
        said.append("The one card left is the dealer's hole card. A hit comes from a fresh deck.")
    if rules.has_blackjack and position.dealer_up in (ACE, TEN):
        said.append(
            "The dealer has peeked, and has no blackjack."
            if rules.dealer_peeks
            else "The dealer may still make blackjack, which takes every bet that you have out."
        )
    if "split" in advice.values:
        said.append(
            "After a split, each hand is played as the same cards would be without one "
            "(the model known as CDZ-)."
        )
    return said

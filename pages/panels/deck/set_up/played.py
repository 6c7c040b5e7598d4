"""What the games show: the two curves, what holds the deck back, and what is left out."""

from collections.abc import Sequence

import streamlit as st

from engine.deck.play import set_up
from engine.deck.play.set_up import PlayOut, PlayOutOdds
from pages.panels import cards
from pages.shared import charts, formats, inputs, tables
from pages.shared.text import for_html

from .. import html_tables
from . import words


def round_names(count: int) -> list[str]:
    return ["Set-up", *map(str, range(1, count))]


def curve(name: str, chances: Sequence[float], series: int) -> charts.Trace:
    hover = (
        f"{name} {f'by round {at}' if at else 'at set-up'}: {words.share(chance)}"
        for at, chance in enumerate(chances)
    )
    return charts.line(range(len(chances)), chances, hover, series, name=name)


def show_curves(
    traces: Sequence[charts.Trace], by_round: int, alt: str, label: charts.Mark | None = None
) -> None:
    count = len(traces[0]["x"])
    charts.show(
        traces,
        alt=alt,
        x_title="By the end of your turn in round",
        y_title="Chance",
        x_axis={"names": round_names(count)},
        y_axis=charts.FULL_CHANCE_AXIS,
        mark={"x": by_round, **(label or {})},
    )


def curves(odds: PlayOutOdds) -> None:
    at = odds.by_round
    in_play = curve("In play", odds.in_play, 0)
    sizes = [14 if each == at else 7 for each in range(len(odds.in_play))]
    in_play |= {"is_filled": True, "width": 3, "size": sizes}
    show_curves(
        [in_play, curve("Found", odds.found, 1)],
        at,
        f"Over {odds.games:,} games, the goal is found by round {at} in "
        f"{words.share(odds.found[at])}, and in play in {words.share(odds.chance)}.",
        _label(odds),
    )


def _label(odds: PlayOutOdds) -> charts.Mark:
    """Both figures for the goal's round."""
    in_play, found = words.share(odds.chance), words.share(odds.found[odds.by_round])
    return {
        "text": f"<b>In play: {in_play}</b><br>Found: {found}",
        "y": 0.6 if odds.chance < 0.3 else odds.chance,
    }


def holding_back(odds: PlayOutOdds) -> None:
    missed = sum(odds.setbacks)
    tones = ("fail", "brass", "soft")
    bars = html_tables.bars(
        (label, part / (missed or 1), words.share(part) if part else "none", tone)
        for label, part, tone in zip(words.SETBACKS.values(), odds.setbacks, tones, strict=True)
    )
    st.html(
        f'<p class="deck-lead">{words.holding_back(odds)}</p>{bars}{_by_round(odds)}'
        '<p class="deck-note">These are averages as your turn ends, with nothing spent once you '
        "are set up.</p>"
    )


def _by_round(odds: PlayOutOdds) -> str:
    means = {"Resources": odds.resources, "Cards in hand": odds.hand}
    rows = (
        [label, *(formats.decimal(each, 1) for each in row[1:])] for label, row in means.items()
    )
    return html_tables.table("Means by round", ["Round", *round_names(len(odds.hand))[1:]], rows)


def table(odds: PlayOutOdds) -> None:
    if odds.is_final:
        columns: tables.Columns = {
            "Round": round_names(len(odds.found)),
            "Found": list(map(words.share, odds.found)),
            "In play": list(map(words.share, odds.in_play)),
            "Resources": [round(mean, 2) for mean in odds.resources],
            "Cards in hand": [round(mean, 2) for mean in odds.hand],
        }
        rounds = {heading: cells[1:] for heading, cells in columns.items()}
        tables.show(rounds, name="set-up", alt="The chance to be set up, by round")


def caveats(play: PlayOut) -> None:
    if not (every := set_up.caveats_of(play)):
        return
    with inputs.fold("What is left out or simplified", "playout-method") as is_open:
        if is_open:
            own = [*filter(None, [play.deck.front]), *dict(play.deck.cards)]
            items = "".join(
                f"<li><b>{cards.named(each.name, own)}</b> is "
                f"{'left out' if each.left_out else 'simplified'}: {for_html(each.words)}.</li>"
                for each in every
            )
            st.html(f'<ul class="deck-list">{items}</ul>')

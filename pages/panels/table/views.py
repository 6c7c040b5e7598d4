"""The count of what is left, and the record of the games played."""

from itertools import accumulate

import streamlit as st

from engine.blackjack.contest.table import GameInView, TableState
from pages.shared import charts, display, formats, layout, tables

from .game_in_play import chips_lost


def show(view: str, state: TableState, hints: str) -> None:
    """With hints off nothing here helps: a player who counts keeps the count in their head."""
    figures = {"Games": f"{len(state.results):,}", "Chips": formats.signed(state.chips)}
    if hints != "off":
        figures["Mistakes"] = f"{len(state.mistakes):,}"
        figures["They cost"] = chips_lost(state.lost)
    display.figures(figures)
    if view == "count" and hints != "off":
        with layout.card("unseen", "The unseen cards"):
            _unseen_cards(state.in_view)
        return
    with layout.card("games", "Your chips"):
        if state.results:
            _chips_by_game(state)
        else:
            display.note("Finish a game to see your chips here.")
        if hints == "off":
            display.note("Turn hints on to see the unseen cards, and what any mistakes have cost.")
        elif state.mistakes:
            _mistakes(state)


def _unseen_cards(game: GameInView) -> None:
    unseen = game.unseen
    hover = [f"{rank}: {left} of 4 unseen" for rank, left in unseen.items()]
    counts = [str(left) for left in unseen.values()]
    charts.show(
        [charts.bars(unseen, unseen.values(), hover, text=counts)],
        alt=f"The unseen cards of this deck. {', '.join(hover)}.",
        x_title="Rank",
        y_title="Cards unseen",
        y_axis={"range": (0, 4)},
        height=340,
    )
    where = f": {game.undealt} to deal and {game.face_down} face down" if game.face_down else ""
    display.note(f"{formats.count(sum(unseen.values()), 'card')} of this deck unseen{where}.")


def _chips_by_game(state: TableState) -> None:
    chips = list(accumulate(state.results, initial=0))
    hover = [f"After game {game}: {formats.signed(held)}" for game, held in enumerate(chips)]
    charts.show(
        [charts.line(range(len(chips)), chips, hover)],
        alt=f"Your chips after each game, ending at {formats.signed(state.chips)}.",
        x_title="Games played",
        y_title="Chips",
        height=340,
    )


def _mistakes(state: TableState) -> None:
    mistakes = state.mistakes[::-1]
    tables.show(
        {
            "Game": [mistake.game for mistake in mistakes],
            "Situation": [mistake.situation for mistake in mistakes],
            "Chose": [mistake.move.value for mistake in mistakes],
            "Cost": [mistake.cost for mistake in mistakes],
            "Best": [mistake.best.value for mistake in mistakes],
        },
        name="blackjack-mistakes",
        alt="Your mistakes, the latest first, with the chips that each one cost.",
        column_config={"Cost": st.column_config.NumberColumn(format="%.3f")},
    )

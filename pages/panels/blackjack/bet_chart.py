"""The contest's bet for each two up cards, marked where it differs from a fresh shoe's."""

from engine.blackjack import bet_for, rank_of, solve_round
from pages.shared import display, tables

from . import drawing, words
from .situation import Situation

_BET_STEP = 0.2  # Keeps the colours of the two bets apart where the value is near 0.


def show(situation: Situation, with_table: bool) -> None:
    values = solve_round(situation.shoe, situation.rules).bet_values
    fresh = solve_round(situation.fresh_shoe, situation.rules).bet_values
    changed = [cards for cards in values if bet_for(values[cards]) != bet_for(fresh[cards])]
    display.note(
        "The chips to bet on seeing the two up cards: 2 wherever the game is in your favour. "
        "A hand of one card asks for its bet. "
        + words.changed_cells(len(changed), situation.is_fresh)
    )
    drawing.grid(
        [rank_of(card) for card in words.UP_CARDS],
        {
            (rank_of(mine), up): (
                value + (_BET_STEP if bet_for(value) == 2 else -_BET_STEP),
                "<b>2</b>" if bet_for(value) == 2 else "1",
                f"<b>{rank_of(mine)} against {rank_of(up)}: bet {bet_for(value)}</b><br>"
                f"{words.gain(value, 3)} of the bet<br>"
                f"Fresh shoe: {words.gain(fresh[mine, up], 3)}",
            )
            for (mine, up), value in values.items()
        },
        [(rank_of(mine), up) for mine, up in changed],
        alt="Bet chart: 1 or 2 chips for each two up cards. Full chart has it as a table.",
        title="Your up card",
        yours=(rank_of(situation.hand[0]), situation.dealer_up) if situation.hand else None,
        span=(-0.6, 0.6),
    )
    if not with_table:
        return
    tables.show(
        {
            "You": [rank_of(mine) for mine, _ in values],
            "Dealer": [rank_of(up) for _, up in values],
            "Bet": [bet_for(value) for value in values.values()],
            "Value per chip": list(values.values()),
            "Fresh shoe": [bet_for(fresh[cards]) for cards in values],
        },
        name="blackjack-bets",
        alt="The best bet for each two up cards, and the game's value per chip",
    )

"""How each of the planner's aims reads on the page."""

from collections.abc import Sequence

from engine.deck import Card
from engine.deck.upgrades import Aim, ScoreAim, SetUpAim
from pages.shared import formats

from .. import score, venue, wording
from ..goal.picks import wanted


def scope(aim: Aim) -> str:
    if isinstance(aim, ScoreAim):
        words = f"By the score in {venue.in_words(aim.venue)}."
        if (shown := score.last_asked()[0]) and shown != aim.venue:
            words += f" The deck's own score on this page is for {venue.place_of(shown)}."
        return words
    assert isinstance(aim, SetUpAim)
    return (
        f"For {wanted(aim.play.groups)} in play by round {aim.play.by_round}. Only that is valued: "
        "a card's other powers, such as damage, clues or healing, are not."
    )


def headline(aim: Aim) -> float | None:
    """The page's own figure for the deck, which is the finest, if it is of the same scenarios."""
    shown, report = score.last_asked()
    is_the_same = isinstance(aim, ScoreAim) and shown == aim.venue
    return report.run.score if is_the_same and report else None


def amount(aim: Aim, value: float) -> str:
    """What a deck makes: its score, or its chance."""
    return score.figure(value) if isinstance(aim, ScoreAim) else formats.percent(value)


def gain(aim: Aim, value: float) -> str:
    """Simulated, so never to more places than its error allows."""
    if isinstance(aim, ScoreAim):
        return formats.signed(value, 2)
    return formats.points(round(value, 3))


def margin(aim: Aim, error: float) -> str:
    return score.margin(error, 2) if isinstance(aim, ScoreAim) else score.margin(100 * error)


def in_a_table(aim: Aim, value: float) -> float:
    return round(value, 2) if isinstance(aim, ScoreAim) else round(100 * value, 1)


def spared(cards: Sequence[Card]) -> str:
    if not cards:
        return ""
    whose = "its main effect is" if len(cards) == 1 else "their main effects are"
    return f"Never cut, since {whose} not played: {wording.all_of(c.label for c in cards)}."

"""A forecast counts on a card in hand only for what that card could really give."""

import pytest

from engine.deck import read
from engine.deck.play.cards.vocabulary import terms
from engine.deck.play.game.pieces import facts
from engine.deck.play.game.state import YOU
from engine.deck.play.scenario import Runner, venue_of
from tests.engine.deck.play.pilots.scenario.test_sense import turns
from tests.engine.deck.play.pilots.scenario.test_timing import rounds

pytestmark = pytest.mark.slow


def help_counted(name):
    """At each turn that has a clue to find: the game, and the intellect that is counted on."""
    for game, mind, _ in turns(read(f"Roland Banks\n15 {name}\n15 Emergency Cache"), 20):
        held = (facts(game, piece) for piece in game.hand.pieces[: game.hand.size])
        is_held = any(card.type == terms.SKILL for card in held)
        is_weighed = mind.habit_stamp == terms.NONE and game.clues_here and game.actions
        if is_held and is_weighed and not game.sizes[terms.ENGAGED]:
            yield game, mind.helpers[terms.INTELLECT]


def test_a_card_that_may_not_be_committed_is_not_counted_on():
    seen = {
        (game.sanity - game.pieces[YOU].horror <= 3, more)
        for game, more in help_counted("Desperate Search")
    }
    assert {(True, 4), (False, 0)} <= seen
    assert (False, 4) not in seen


def test_icons_that_a_card_loses_or_gains_are_counted():
    assert all(more <= max(6 - game.hand.size, 0) for game, more in help_counted("Last Chance"))
    assert max(more for _, more in help_counted("Savant (1)")) > 1


def test_a_card_is_kept_for_less_where_its_terms_are_seldom_met():
    def kept(weapon):
        mine = read(f"Roland Banks\n2 Crack Shot\n8 {weapon}\n20 Guts")
        runner = Runner(mine, venue_of(mine, ["the_gathering"]), plain=True)
        names = [each.card.name for each in runner.library.playables]
        return runner.mind.profiles[names.index("Crack Shot")].icons

    assert kept("Machete") == 0 < kept(".45 Automatic")


def test_a_card_that_ends_the_turn_is_mostly_kept_for_the_last_action():
    played = rounds("Roland Banks, 4 Calculated Risk, 16 Emergency Cache", 20)
    risked = [steps for steps in played if any("commit Calculated" in s.words for s in steps)]
    short = [steps for steps in risked if sum(step.actions for step in steps) < 3]
    assert len(risked) > 20
    assert len(short) < len(risked) / 2

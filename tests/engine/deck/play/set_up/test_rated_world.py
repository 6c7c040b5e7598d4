"""Tests, events and harm at the player's rates."""

from statistics import mean

import pytest

from engine.deck.play.cards.vocabulary import verbs
from engine.deck.play.game import jobs, log, rates
from engine.deck.play.game.flow import advance, choose
from engine.deck.play.game.opening import new_game
from engine.deck.play.game.skill_values import apply_tokens, modify
from engine.deck.play.game.state import MOST_ROUNDS, YOU, Effect

from . import decks as d
from .scripted import Scripted, plain_game

GUTS = d.skill("01089", "Guts")
MARK = d.investigator("03001", "Mark")


def logged(cards, what, games, commits=False, who=d.NOBODY, **given):
    """Such lines of whole games, whose player does nothing unless it is to commit cards."""
    mine = d.deck_of({**cards, d.SWORD: 1}, 30, who)
    question = d.ask(mine, [("trait:Weapon", 1)], MOST_ROUNDS, (1, 1), rates=tuple(given.items()))
    (game, _), lines = plain_game(question), []
    game.watched = True
    for number in range(games):
        new_game(game, number)
        while stop := advance(game):
            if stop == jobs.ASKING:
                declines = game.asking.job == jobs.COMMIT and not commits
                choose(game, game.choice_count - 1 if declines else 0)
        assert (game.round, game.fault, game.defeated) == (MOST_ROUNDS, 0, False)
        log_lines = game.log[: game.line_count]
        lines += [(each.piece, each.detail, each.count) for each in log_lines if each.what == what]
    return lines


@pytest.mark.parametrize("wanted", [0, 0.4, 1.5, 4])
def test_a_margin_has_the_mean_that_is_given(wanted):
    chances = [(step + 0.5) / 20_000 for step in range(20_000)]
    assert mean(rates.geometric(wanted, each) for each in chances) == pytest.approx(
        wanted, abs=0.01
    )


@pytest.mark.slow
def test_tests_come_and_are_passed_as_often_and_by_as_much_as_the_rates_say():
    given = {"test": 2.5, "pass": 0.6, "margin": 2}
    margins = [by for _, _, by in logged({GUTS: 1}, log.TEST_DECIDED, 60, **given)]
    passes, failures = [by for by in margins if by >= 0], [-by for by in margins if by < 0]
    assert len(margins) / (60 * MOST_ROUNDS) == pytest.approx(2.5, abs=0.05)
    assert len(passes) / len(margins) == pytest.approx(0.6, abs=0.03)
    assert (mean(passes), mean(failures)) == pytest.approx((2, 2), abs=0.2)


def test_an_icon_adds_one_to_the_very_same_test():
    plain, helped = (logged({GUTS: 29}, log.TEST_DECIDED, 1, each, test=1) for each in (0, 1))
    assert helped[0][2] - plain[0][2] == 1


@pytest.mark.parametrize("skill", range(4))
def test_a_boost_adds_to_the_margin_only_if_it_is_to_the_skill_that_is_tested(skill):
    def margin(boosted):
        game = Scripted(GUTS, test=1, actions=(2, 2)).game
        game.test.skill = skill
        modify(game.test.own, Effect(verb=verbs.BOOST, skills=boosted), 2)
        apply_tokens(game)
        return game.test.margin

    assert margin(1 << skill) - margin(15 - (1 << skill)) == 2


def test_a_card_is_committed_before_anyone_knows_the_result():
    for chance in (0, 1):
        game = Scripted(d.skill("04201", "Take Heart"), test=1, actions=(2, 2), **{"pass": chance})
        assert (game.offered, game.game.test.revealed) == (["commit Take Heart", "pass"], False)


def test_harm_sets_cards_off_and_ends_no_game():
    harm = logged({}, log.HARMED, 1, who=MARK, take_damage=3)
    assert sum(damage for piece, damage, _ in harm if piece == YOU) >= 3 * MOST_ROUNDS


def test_doom_ends_no_game():
    game = Scripted(d.asset("03112", "Renfield", 0)).do("play Renfield")
    game.game.half_rounds_lost = 40
    assert game.do("pass", "pass").game.round == 3


def test_a_weakness_is_cleared_with_actions_that_are_not_for_setting_up():
    game = Scripted(top=[d.HAUNTED], actions=(1, 1)).do("draw", "use Haunted")
    assert (game.counts[1], game.do("use Haunted").discards) == (0, ["Haunted"])

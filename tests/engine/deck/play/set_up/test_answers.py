"""What a play-out says beside its chance, and what it refuses."""

from dataclasses import replace

import pytest

from engine import InputError, deck
from engine.deck.card import COST_X
from engine.deck.catalogue import built_in
from engine.deck.play import set_up
from engine.deck.play.game.lineup import places
from engine.deck.play.pilots.set_up.planning import SIMPLEST, USUAL
from engine.deck.play.set_up import runner
from engine.limits import Supervisor, supervised

from . import decks as d

pytestmark = pytest.mark.slow  # the first of them may have to compile

ARMED = {d.SWORD: 4, d.DOG: 2, d.COP: 2, d.HAUNTED: 2}
PLAIN, RICH = d.deck_of(ARMED, 33), d.deck_of({**ARMED, d.CACHE: 2}, 33)


def test_the_same_seed_gives_the_same_games_whatever_was_played_before():
    question = d.ask(RICH, d.WEAPON_AND_ALLY, 2)
    used = runner.Runner(question, USUAL)
    used.play(5_000, 1_000)
    again = [
        each.play(0, 500)["met_in"].tolist() for each in (used, runner.Runner(question, USUAL))
    ]
    assert again[0] == again[1]
    assert set_up.odds(question).chance != set_up.odds(replace(question, seed=1)).chance


def test_the_first_figure_is_within_two_points_and_the_last_within_one():
    first, last = set_up.refining(d.ask(RICH, [("trait:Weapon", 2)], 2))
    assert 0.3 < last.chance < 0.7
    assert (first.error <= 0.02, last.error <= 0.01, last.is_final) == (True, True, True)


def test_a_goal_that_costs_too_much_is_held_back_by_resources():
    odds = deck.play_out(d.deck_of({d.RIFLE: 10, d.COP: 10}, 33), d.WEAPON_AND_ALLY, 1)
    assert odds.chance == 0
    assert odds.setbacks.resources > 0.95


def test_the_mulligan_keeps_economy_only_where_it_is_needed():
    hand = (d.SWORD, d.COP, d.CACHE, d.BLANK, d.BLANK)
    advice = set_up.hand_advice(
        d.ask(RICH, d.WEAPON_AND_ALLY, 1), hand, (False, False, *[True] * 3)
    )
    assert (advice.best.thrown[:3], advice.best.chance) == ((False,) * 3, 1)
    assert not advice.yours_is_as_good
    hand = (d.CACHE, *[d.BLANK] * 4)
    assert all(set_up.hand_advice(d.ask(RICH, [("trait:Weapon", 1)], 1), hand).best.thrown)


def test_the_same_shuffles_tell_two_decks_apart_more_finely():
    found = set_up.compare(d.ask(PLAIN, d.WEAPON_AND_ALLY, 1), RICH)
    assert found.gain == pytest.approx(found.chances[1] - found.chances[0])
    assert found.gain > 0.05
    assert found.error < 0.7 * (found.errors[0] ** 2 + found.errors[1] ** 2) ** 0.5


def test_watched_games_are_those_behind_the_odds():
    question = d.ask(RICH, d.WEAPON_AND_ALLY, 2)
    stories = [set_up.watch(question, number) for number in range(1, 41)]
    assert sum(story.in_time for story in stories) == round(40 * set_up.odds(question, 40).chance)
    won = next(story for story in stories if story.met_in == 2)
    assert [chapter.title for chapter in won.chapters] == ["Opening hand", "Round 1", "Round 2"]
    assert won.ending == "Set up in round 2."


def test_a_watched_search_always_says_what_it_took():
    question = d.ask(d.deck_of({d.SWORD: 2, d.PREPARED: 8}, 33), [("trait:Weapon", 1)], 1)
    stories = [set_up.watch(question, number) for number in range(1, 31)]
    steps = [step.words for story in stories for each in story.chapters for step in each.steps]
    endings = {words.split(", ")[-1] for words in steps if "search" in words}
    assert endings == {"take Sword.", "take nothing."}


def test_a_watched_game_calls_uses_what_the_card_calls_them():
    mine = deck.read("Preston Fairmont\n1 Family Inheritance\n2 Machete\n28 Guts")
    story = set_up.watch(d.ask(mine, [("trait:Weapon", 1)], 2), 1)
    steps = [step.words for each in story.chapters for step in each.steps]
    assert any("Family Inheritance now holds 4 resources" in each for each in steps)


def test_cards_that_are_left_out_are_named_and_only_the_rates_in_use_are_asked_for():
    new, milan = d.asset("", "Brand New", 1), d.asset("01033", "Milan", 4)
    mine = built_in.starter("roland").with_copies(new, 1)
    assert deck.play_out(mine, d.WEAPON_AND_ALLY, 1).left_out == ("Brand New",)
    mine = d.deck_of({**ARMED, milan: 1}, 33)
    assert [rate.id for rate in set_up.rates_used(d.ask(mine, d.WEAPON_AND_ALLY, 1))] == [
        "investigate"
    ]


def test_the_player_sets_the_x_of_a_cost():
    guns = d.asset("", "Guns", COST_X, "Weapon")
    question = d.ask(d.deck_of({guns: 33}), [("trait:Weapon", 1)], 1, (1, 1))
    assert set_up.odds(question, 100).resources[1] == 3
    assert set_up.odds(replace(question, x_costs=((guns.code, 6),)), 100).chance == 0


def test_a_question_too_large_for_the_pilot_gets_a_simpler_one_and_says_so(monkeypatch):
    question = d.ask(RICH, d.WEAPON_AND_ALLY, 3, seed=77)
    monkeypatch.setattr(runner, "TRIAL_POSITIONS", 100)
    odds = set_up.odds(question)
    assert odds.simpler_pilot
    assert odds.chance == pytest.approx(deck.play_out(RICH, d.WEAPON_AND_ALLY, 3).chance, abs=0.05)


def test_a_pilot_that_runs_out_of_work_hands_over_to_one_that_cannot(monkeypatch):
    monkeypatch.setattr(runner, "MOST_POSITIONS", 1)
    monkeypatch.setattr(runner, "POSITIONS_A_GAME", 0)
    odds = deck.play_out(RICH, d.WEAPON_AND_ALLY, 3, seed=79)
    assert (odds.simpler_pilot, odds.chance > 0.7) == (True, True)


@pytest.mark.parametrize("name", built_in.STARTERS)
def test_an_ordinary_goal_with_many_kinds_of_card_gets_a_figure(name):
    odds = set_up.odds(d.ask(built_in.starter(name), [("type:asset", 4)], 3), 500)
    assert 0.3 < odds.chance < odds.found[3]


def test_a_wide_goal_on_tight_resources_is_planned_and_not_guessed():
    question = d.ask(built_in.starter("roland"), [("type:asset", 4)], 3)
    guessed = set_up.outcomes(question, 2_000, pilot=SIMPLEST).mean()
    assert set_up.odds(question, 2_000).chance > guessed + 0.05


def test_games_run_to_round_twenty():
    odds = set_up.odds(d.ask(d.deck_of({d.SWORD: 1}, 33), [("trait:Weapon", 1)], 20, (1, 0)), 500)
    assert (len(odds.found), odds.found[20] > odds.found[10] + 0.2) == (21, True)


def test_the_rough_figure_needs_no_kernel_and_is_within_its_error(monkeypatch):
    question = d.ask(RICH, d.WEAPON_AND_ALLY, 2)
    chance = set_up.odds(question).chance
    monkeypatch.delattr(runner.warming, "kernel")
    rough = set_up.rough_odds(question)
    assert abs(rough.chance - chance) < rough.error < 0.08


def test_a_game_that_outgrows_a_limit_says_which(monkeypatch):
    monkeypatch.setattr("engine.deck.play.game.state.MOST_TASKS", 5)
    with pytest.raises(InputError, match="game 1 outgrew the limit on its number of steps"):
        runner.PlainRunner(d.ask(RICH, d.WEAPON_AND_ALLY, 2), 0).play(0, 1)


def test_a_new_card_lies_where_the_old_one_did_and_no_other_moves():
    before = d.deck_of({d.CACHE: 1, **ARMED})
    after = d.deck_of({**ARMED, d.RITE: 1})  # its code sorts last, and the other's first
    old, new = places(before, None), places(after, before)
    assert new.pop((d.RITE.code, 0)) == old.pop((d.CACHE.code, 0))
    assert new == old


def test_games_can_be_stopped_from_outside():
    class Stop(BaseException):
        pass

    class Impatient(Supervisor):
        def working(self):
            raise Stop

    set_up.wait_until_warm()
    with pytest.raises(Stop), supervised(Impatient()):
        deck.play_out(RICH, d.WEAPON_AND_ALLY, 5, seed=78)


@pytest.mark.parametrize(
    ("cards", "wants", "why"),
    [
        ({d.SWORD: 1}, [("trait:Weapon", 2)], "has only 1"),
        ({d.SWORD: 1}, [("slot:Ally", 1)], "has none"),
        ({d.DOG: 4}, [("slot:Ally", 2)], "1 ally slot"),
        ({d.RIFLE: 2, d.SWORD: 1}, [("trait:Weapon", 2)], "2 hand slots"),
        ({d.LEO: 2}, [("slot:Ally", 2)], "only one copy of 'Leo De Luca'"),
        ({d.SWORD: 1, replace(d.DOG, cost_unknown=True): 1}, [("trait:Weapon", 1)], "of 'Dog'"),
        ({d.SWORD: 120}, [("trait:Weapon", 1)], "at most 119 cards"),
        ({d.SWORD: 1}, "trait:Weapon", "list of pairs"),
        ({d.SWORD: 1}, [], "Pick the cards"),
    ],
)
def test_a_goal_that_cannot_be_played_says_why(cards, wants, why):
    with pytest.raises(InputError, match=why):
        deck.play_out(d.deck_of(cards, 30), wants, 2)


@pytest.mark.parametrize(
    "given",
    [{"by_round": 0}, {"by_round": 21}, {"actions": 3}, {"actions": (3, -1)}, {"seed": "1"}],
)
def test_a_bad_argument_is_refused(given):
    with pytest.raises(InputError, match="must be"):
        deck.play_out(PLAIN, d.WEAPON_AND_ALLY, **{"by_round": 2, **given})

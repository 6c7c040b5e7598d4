"""What any experienced player would say of a card, by a margin that tuning does not upset."""

import pytest

from benchmarks import comparisons
from benchmarks.lessons.practice import lent
from benchmarks.rollouts import Table
from engine.deck.catalogue import built_in
from engine.deck.play.game.lineup import playable_in
from engine.deck.play.scenario import Runner, role_for, venue_of
from engine.deck.play.scenario.runner import scores_of

pytestmark = pytest.mark.slow
GAMES = 1_600
CASES = {
    "Shrivelling (3) beats its level 0": ("agnes-1", "flex", "02154x2", "01060x2"),
    "Machete beats Knife": ("roland-2", "fighter", "01020x2", "01086x2"),
    "Dr. Milan beats an ally that only searches": ("daisy-3", "cluever", "01033x2", "01032x2"),
    "Emergency Cache beats a blank": ("agnes-1", "flex", "01088x2", "blankx2"),
    "a reaction is not hoarded": ("wendy-1", "solo", "01079x2", "blankx2"),
    "a skill does not keep Duke from readying": ("pete-1", "flex", "01093x2", "blankx2"),
    "a spell that finds two clues is used": ("agnes-9", "cluever", "02028x2", "03036x2"),
}


@pytest.mark.parametrize("about", CASES)
def test_the_better_card_clearly_gains(about):
    name, role, better, worse = CASES[about]
    found, verdict = comparisons.judged((name, "standard", role, better, worse), GAMES)
    assert verdict == "right", found


def test_a_weapon_is_worth_less_the_more_there_are():
    unarmed = ("roland-1", "fighter", "01016x2 01020x2 01087x2 01037x2")
    third = comparisons.worth(*unarmed, "01020", "03020", 3 * GAMES)
    seventh = comparisons.worth(*unarmed, "01020x2 01016x2 05115", "03020", 3 * GAMES)
    assert third.gain - third.error > seventh.gain + seventh.error


def test_a_weapon_is_worth_more_to_a_guardian_than_to_a_seeker():
    roland = comparisons.worth("roland-1", "flex", "01016x2 01020x2", "", "04276x2", 6 * GAMES)
    daisy = comparisons.worth("daisy-1", "flex", "01060x2", "", "04276x2", 6 * GAMES)
    assert roland.gain > daisy.gain > 0


def test_rollouts_leave_the_game_that_they_try_as_it_was():
    deck = built_in.starter("roland")
    venue = venue_of(deck, ["the_gathering"])
    table = Table(Runner(deck, venue))
    going, spreads = table.deal(3), []
    while going:
        moves = list(table.candidates())
        spreads.append(table.rollouts(moves[:1], 2).std())
        going = table.move(moves[0])
    assert max(spreads) > 1
    untried = Table(Runner(deck, venue))
    going = untried.deal(3)
    while going:
        going = untried.move(int(untried.record["suggested"]))
    assert table.outcome.tolist() == untried.outcome.tolist()


def test_a_game_that_stops_at_each_decision_is_the_same_game():
    deck = built_in.starter("roland")
    venue = venue_of(deck, ["the_gathering"])
    runner = Runner(deck, venue)
    runner.start(0, 3, 1)
    runner.batch.stepping = True
    runner.step()
    while not runner.batch.played:
        runner.batch.answer = runner.batch.suggested
        runner.step()
    assert Table(runner).score() == scores_of(Runner(deck, venue).play(3, 1))[0]


@pytest.mark.parametrize(
    ("name", "role"),
    [("daisy-1", "cluever"), ("rex-1", "cluever"), ("zoey-1", "fighter"), ("agnes-1", "flex")],
)
def test_the_suggested_role_is_the_one_that_a_player_would_take(name, role):
    assert role_for(comparisons.deck_of(name)) == role


def lent_to(name, code):
    return lent([comparisons.deck_of(name)], built_in.catalogue().coded(code).card)


def test_a_poor_fighter_with_a_few_tricks_and_no_weapon_is_left_to_find_clues():
    preston = lent_to("wendy-1", "05003")
    assert role_for(preston) == "flex"
    bat, guts = (built_in.catalogue().coded(code).card for code in ("01074", "01089"))
    assert role_for(preston.with_copies(bat, 0).with_copies(guts, 2)) == "cluever"


def test_calvin_takes_the_harm_that_makes_him_strong():
    calvin = lent_to("wendy-1", "04005")
    runner = Runner(calvin, venue_of(calvin, ["the_gathering", "the_witching_hour"]))
    bold = runner.scores(0, GAMES)
    runner.batch.mind.damage_gain = runner.batch.mind.horror_gain = 0
    gains = bold - runner.scores(0, GAMES)
    assert gains.mean() > 3 * gains.std() / GAMES**0.5


def mind_and_profile(code, deck, role):
    card = built_in.catalogue().coded(code).card
    runner = Runner(deck, venue_of(deck, ["the_gathering"], role=role), cards=[card], plain=True)
    return runner.mind, runner.mind.profiles[runner.library.number_of(playable_in(deck, card))]


def profile_of(code, deck, role):
    return mind_and_profile(code, deck, role)[1]


def test_an_event_is_not_kept_for_a_cost_that_the_deck_cannot_pay():
    roland, radiant_smite = built_in.starter("roland"), "07153"
    blessed = roland
    for code in ("07020", "07034", "07018"):
        blessed = blessed.with_copies(built_in.catalogue().coded(code).card, 2)
    without, given = (profile_of(radiant_smite, each, "flex") for each in (roland, blessed))
    assert without.played < 0.3 < given.played


def test_a_card_that_needs_enemies_is_worth_less_to_one_who_meets_few():
    daisy, ancient_stone = built_in.starter("daisy"), "04230"
    few, many = (profile_of(ancient_stone, daisy, role) for role in ("cluever", "fighter"))
    assert 0 < 3 * few.uses_a_round < many.uses_a_round


@pytest.mark.parametrize(("code", "waits"), [("01043", False), ("01080", True), ("01051", True)])
def test_only_an_event_with_a_moment_is_saved_for_it(code, waits):
    assert profile_of(code, built_in.starter("wendy"), "flex").has_a_moment == waits


def test_lockpicks_last_longer_for_one_who_passes_by_more():
    def uses_of(name):
        mind, profile = mind_and_profile("60305", built_in.starter(name), None)
        return mind.ways[profile.first_way].in_all

    assert uses_of("skids") > 2 * uses_of("agnes") > 2


def test_a_boost_is_worth_more_in_fights_and_investigations_than_against_treacheries():
    skids = built_in.starter("skids")
    hyperawareness, dig_deep = (profile_of(code, skids, "flex") for code in ("01034", "01077"))
    assert hyperawareness.a_round > 1.5 * dig_deep.a_round

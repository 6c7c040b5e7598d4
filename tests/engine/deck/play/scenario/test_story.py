"""A watched game tells what happened, once."""

from engine import arkham, deck
from engine.deck.play.scenario import Venue, watch

VENUE = Venue((arkham.encounters("The Gathering"),))


def told(mine, games):
    stories = (watch(mine, VENUE, number) for number in range(1, games + 1))
    return [step.words for story in stories for each in story.chapters for step in each.steps]


def test_a_card_that_a_search_commits_is_committed_once():
    mine = deck.read("Roland Banks\n12 Practice Makes Perfect\n1 Deduction\n1 Overpower\n12 Knife")
    searches = [each for each in told(mine, 4) if "play Practice Makes Perfect" in each]
    assert any("cards, commit" in each for each in searches)
    assert not any("2 × Deduction" in each or "2 × Overpower" in each for each in searches)


def test_an_action_that_has_one_use_says_so():
    assert "Gain 1 action to parley." in told(deck.read("Alessandra Zorzi\n30 Knife"), 1)


def test_tokens_that_leave_the_bag_together_are_told_together():
    steps = told(deck.read("Roland Banks\n20 Unrelenting (1)\n10 Knife"), 3)
    sealing = [each for each in steps if each.count("use Unrelenting (1), take") == 1]
    assert sealing
    assert all(each.count("from the bag") == 1 for each in sealing)


def test_a_reaction_is_not_put_down_to_the_card_whose_forced_ability_came_before_it():
    steps = told(deck.read("Preston Fairmont\n8 Dark Horse\n8 Fire Axe\n14 Flashlight"), 8)
    assert "Use Dark Horse, lose 1 resource." in steps
    assert not any(each.startswith("Family Inheritance") and "Horse" in each for each in steps)

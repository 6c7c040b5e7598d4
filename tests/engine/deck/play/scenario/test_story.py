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


def test_an_action_for_certain_cards_is_told_only_in_a_round_that_uses_it():
    mine, lent = deck.read("Daisy Walker\n3 Old Book of Lore\n27 Perception"), "Gain 1 action"
    rounds = [each for number in (1, 2, 3) for each in watch(mine, VENUE, number).chapters]
    seen = {
        tuple(any(words in step.words for step in each.steps) for words in (lent, "Use Old Book"))
        for each in rounds
    }
    assert seen == {(False, False), (True, True)}


def test_tokens_that_leave_the_bag_together_are_told_together():
    steps = told(deck.read("Roland Banks\n20 Unrelenting (1)\n10 Knife"), 3)
    sealing = [each for each in steps if each.count("use Unrelenting (1), take") == 1]
    assert sealing
    assert all(each.count("from the bag") == 1 for each in sealing)


def test_a_reaction_is_not_put_down_to_the_card_whose_forced_ability_came_before_it():
    steps = told(deck.read("Preston Fairmont\n8 Dark Horse\n8 Fire Axe\n14 Flashlight"), 8)
    assert "Use Dark Horse: lose 1 resource." in steps
    assert not any(each.startswith("Family Inheritance") and "Horse" in each for each in steps)


def test_what_follows_an_interruption_goes_back_to_the_move_that_it_broke_into():
    steps = told(deck.read("Roland Banks\n15 Michael Leigh (5)\n15 Emergency Cache"), 3)
    asides = [each for each in steps if each.startswith("Michael Leigh (5):")]
    assert any(each.startswith("Investigate") and "discover" in each for each in steps)
    assert not any("discover" in each for each in asides)


def test_the_clues_of_an_event_are_not_put_down_to_the_encounter_card_that_it_draws():
    steps = told(deck.read("Agnes Baker\n20 Drawn to the Flame\n10 Guts"), 3)
    assert "Play Drawn to the Flame: discover 2 clues." in steps
    assert not any(each.startswith("You draw") and "discover" in each for each in steps)


def test_a_card_that_is_readied_is_named():
    steps = told(deck.read('"Ashcan" Pete\n1 Duke\n30 Leather Coat'), 1)
    assert 'Use "Ashcan" Pete: discard Leather Coat, ready Duke.' in steps


def test_a_boost_that_is_bought_again_is_told_once():
    steps = told(deck.read("Roland Banks\n10 Physical Training\n20 Emergency Cache"), 4)
    assert any("use Physical Training for 1 resource twice" in each for each in steps)
    assert not any("resource, use Physical Training" in each for each in steps)


def test_the_counts_and_moves_that_stand_in_for_an_investigators_rules_are_not_told():
    norman = told(deck.read("Norman Withers\n30 Guts"), 1)
    assert "Look at 1 card, leave Guts face up on the deck." in norman
    assert not any("on top of the deck" in each for each in norman)
    monterey = told(deck.read("Monterey Jack\n30 Guts"), 1)
    assert any(each.startswith("Use Monterey Jack") for each in monterey)
    assert not any("now holds" in each for each in monterey)


def test_the_card_that_discards_from_the_deck_as_the_game_begins_is_named():
    steps = told(deck.read("Wendy Adams\n1 Short Supply\n30 Guts"), 1)
    assert [each for each in steps if "Short Supply" in each] == [
        "Short Supply: discard 10 × Guts."
    ]


def test_an_attack_that_a_card_costs_is_told_before_the_card_defeats_the_attacker():
    steps = told(deck.read("Daniela Reyes\n30 Toe to Toe"), 2)
    plays = [each for each in steps if each.startswith("Play Toe to Toe")]
    assert plays and all(" attacks, " in each.partition("test combat")[0] for each in plays)


def test_a_move_that_was_kept_for_later_is_a_step_of_its_own():
    steps = told(deck.read("Daisy Walker\n15 Shortcut\n15 Pathfinder (1)"), 3)
    arrivals = [each for each in steps if "reach a location" in each]
    assert any(each.startswith("Use the move that you kept") for each in arrivals)
    assert not any("discover" in each for each in arrivals)


def test_a_card_that_is_attached_names_its_host():
    steps = told(deck.read("Roland Banks\n15 Backpack (2)\n15 Machete"), 3)
    assert any(each.startswith("Play Backpack") and "Machete under it" in each for each in steps)


def test_uses_are_called_what_the_card_calls_them():
    steps = told(deck.read("Preston Fairmont\n1 Family Inheritance\n30 Guts"), 1)
    assert "Family Inheritance: it now holds 4 resources." in steps


def test_an_attack_that_a_paid_card_brings_on_is_told_before_the_attacker_is_lost():
    steps = told(deck.read("Daniela Reyes\n30 Fend Off (3)"), 4)
    plays = [each for each in steps if "play Fend Off" in each]
    assert plays and all(" attacks, " in each.partition("slip away")[0] for each in plays)

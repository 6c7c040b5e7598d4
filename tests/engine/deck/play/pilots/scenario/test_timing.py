"""The pilot's moves come at a time when they can do some good."""

import pytest

from engine import deck
from engine.deck.play.cards.vocabulary import terms
from engine.deck.play.game import jobs
from engine.deck.play.game.pieces import facts, put
from engine.deck.play.game.state import YOU
from engine.deck.play.pilots.scenario.ripeness import ripeness
from engine.deck.play.pilots.scenario.stock import take_stock
from engine.deck.play.scenario import venue_of, watch
from tests.engine.deck.play.pilots.scenario.test_sense import turns

pytestmark = pytest.mark.slow


def rounds(listed, games, scenario="the_midnight_masks", role=None):
    """The steps of each round."""
    mine = deck.read(listed.replace(", ", "\n"))
    venue = venue_of(mine, [scenario], role=role)
    stories = (watch(mine, venue, number, True) for number in range(1, games + 1))
    return [each.steps for story in stories for each in story.chapters]


def test_a_failed_treachery_is_not_attempted_again():
    played = rounds("Wendy Adams, 15 Live and Learn, 15 Knife", 12)
    again = [step for steps in played for step in steps if "play Live and Learn" in step.words]
    assert len(again) > 10
    assert not [step for step in again if step.words.startswith("You draw")]


def test_a_free_search_comes_before_the_actions_that_could_use_its_card():
    listed = "Agnes Baker, 6 Arcane Initiate, 4 Shrivelling, 4 Rite of Seeking, 16 Guts"
    spent_before = []
    for steps in rounds(listed, 12):
        starts = [step.words.partition(":")[0] for step in steps]
        if "Use Arcane Initiate" in starts and not any("Play Arcane Ini" in s for s in starts):
            spent_before.append(
                sum(s.actions for s in steps[: starts.index("Use Arcane Initiate")])
            )
    assert len(spent_before) > 20
    assert sum(map(bool, spent_before)) < len(spent_before) / 10


@pytest.mark.parametrize(("name", "waits"), [("Decoy Trap", True), ("Pitchfork", False)])
def test_an_event_that_a_move_would_end_gains_nothing_where_no_clue_is_left(name, waits):
    shares = {False: set(), True: set()}
    for game, mind, _ in turns(deck.read(f"Wendy Adams\n15 {name}\n15 Perception")):
        for piece in game.hand.pieces[: game.hand.size]:
            card = facts(game, piece)
            if card.type != terms.SKILL and not card.weakness:
                shares[game.clues_here > 0].add(ripeness(game, mind, piece))
    assert (shares[False] == {0}) == waits
    assert max(shares[True]) > 0


def test_no_action_provokes_an_attack_that_would_defeat_you_first():
    listed = "Roland Banks, 10 Dynamite Blast, 10 Emergency Cache, 10 .45 Automatic"
    played = rounds(listed, 60, role="fighter")
    last = [steps[-2].words for steps in played if steps and "are defeated" in steps[-1].words]
    assert len(last) > 10
    assert not [each for each in last if each.startswith("Play") and "opportunity" in each]


def test_a_second_attack_spell_does_not_push_out_the_one_that_finds_clues():
    listed = "Agnes Baker, 4 Shrivelling (3), 4 Azure Flame (3), 3 Sixth Sense (4), 19 Guts"
    steps = [step.words for steps in rounds(listed, 40, role="flex") for step in steps]
    played = sum(each.startswith("Play Sixth Sense") for each in steps)
    pushed = sum(each.startswith("Play") and "discard Sixth Sense" in each for each in steps)
    assert played > 20
    assert pushed < played / 10


def held(listed, name):
    """Each copy in hand of the deck's only asset of that cost, at each move of a turn."""
    mine = deck.read(listed.replace(", ", "\n"))
    (cost,) = (card.cost for card, _ in mine.cards if card.label == name)
    for game, mind, _ in turns(mine):
        for piece in game.hand.pieces[: game.hand.size]:
            card = facts(game, piece)
            if (card.type, card.cost, card.weakness) == (terms.ASSET, cost, False):
                yield game, mind, piece


@pytest.mark.parametrize(
    ("first", "waits"),
    [(".45 Thompson", True), ("Springfield M1903 (4)", False), ("Enchanted Bow (2)", False)],
)
def test_a_weapon_waits_only_behind_one_that_is_as_good_and_will_run_out(first, waits):
    """The rifle cannot shoot an enemy that is on you, and the bow never spends its charges."""
    game, mind, knife = next(held(f"Zoey Samaras, 1 {first}, 15 Knife, 14 Guts", "Knife"))
    (weapon,) = (n for n in range(1, game.own_count) if facts(game, n).uses > 1)
    put(game, weapon, terms.PLAY)
    game.pieces[weapon].uses, game.changes = 3, game.changes + 1
    take_stock(game, mind)
    assert ripeness(game, mind, knife) == (0 if waits else 1)


def test_a_kit_that_heals_waits_for_a_wound():
    shares = {False: set(), True: set()}
    for game, mind, piece in held("Roland Banks, 10 First Aid (3), 20 Guts", "First Aid (3)"):
        you = game.pieces[YOU]
        shares[you.damage + you.horror > 0].add(ripeness(game, mind, piece))
    assert shares[False] == {0}
    assert max(shares[True]) == 1


def test_a_card_whose_uses_are_counted_is_worth_what_it_would_get_now():
    listed = "Agnes Baker, 10 Close the Circle (1), 10 Leather Coat, 10 Guts"
    shares = {False: set(), True: set()}
    for game, mind, piece in held(listed, "Close the Circle (1)"):
        in_play = (n for n in range(game.own_count) if game.zones[n] == terms.PLAY)
        has_coat = any(facts(game, n).health == 2 for n in in_play)
        shares[has_coat].add(ripeness(game, mind, piece))
    assert shares == {False: {0.5}, True: {1.0}}


def test_no_card_is_drawn_by_choice_while_that_would_break_a_promise():
    played = rounds("Sefina Rousseau, 6 Geas (2), 12 Backstab, 15 Unexpected Courage", 20)
    words = [step.words for steps in played for step in steps]
    promised = sum(each.startswith("Play Geas") for each in words)
    assert promised > 10
    assert sum("add 10 × curse" in each for each in words) < promised / 4


def test_an_enemy_is_not_engaged_for_its_doom_by_one_who_cannot_defeat_it():
    played = rounds("Preston Fairmont, 15 Perception, 15 Guts", 40, role="cluever")
    words = [step.words for steps in played for step in steps]
    assert sum(each.startswith("Wizard of the Order: put 1 doom") for each in words) > 10
    assert not [each for each in words if each.startswith("Engage Wizard")]


def test_a_card_that_plays_another_waits_for_one_that_can_be_played():
    played = rounds("Agnes Baker, 10 Uncage the Soul, 10 Ward of Protection, 10 Guts", 6)
    words = [step.words for steps in played for step in steps]
    assert any("play Ward of Protection" in each for each in words)
    assert not any(each.startswith("Play Uncage the Soul") for each in words)


def test_an_ally_is_not_thrown_away_for_a_lesser_one_whose_own_text_claims_the_slot():
    played = rounds("Preston Fairmont, 8 Leo De Luca, 2 Sled Dog, 20 Guts", 20)
    words = [step.words for steps in played for step in steps]
    assert sum(each.startswith("Play Leo De Luca") for each in words) >= 10
    assert sum("Sled Dog" in each and "discard Leo De Luca" in each for each in words) <= 1


def test_resources_are_saved_for_a_weakness_that_stays_in_hand():
    needed = [
        mind.needed
        for game, mind, _ in turns(deck.read("Agnes Baker\n1 The Tower • XVI\n29 Guts"), 30)
        if mind.rounds_left > 5
        if any(facts(game, piece).cost == 4 for piece in game.hand.pieces[: game.hand.size])
    ]
    assert len(needed) > 5 and set(needed) == {4}


def test_a_weakness_is_not_paid_for_under_attack_while_the_enemy_could_be_fought_first():
    listed = "Agnes Baker, 1 Dark Memory, 15 Fire Axe, 14 Emergency Cache"
    words = [step.words for steps in rounds(listed, 150, role="fighter") for step in steps]
    paid = [each for each in words if each.startswith("Play Dark Memory")]
    assert len(paid) > 40
    assert sum("attack of opportunity" in each for each in paid) < len(paid) / 25


def test_a_sealed_token_that_gives_the_bonus_is_not_released_while_a_charge_is_left():
    mine = deck.read("Lola Hayes\n15 Shards of the Void (3)\n15 Perception")
    uses = [
        (mind.abilities[move.ability].releases, game.pieces[move.piece].uses)
        for game, mind, move in turns(mine)
        if move.verb == jobs.USE and game.pieces[move.piece].sealed == 1
    ]
    assert sum(left > 0 for _, left in uses) > 10
    assert not [left for releases, left in uses if releases and left]


def test_an_attack_that_is_free_and_can_be_added_to_is_preferred_to_the_basic_one():
    fights, armed = [], False
    for steps in rounds("Silas Marsh, 15 Fire Axe, 15 Perception", 12):
        for words in (step.words for step in steps):
            is_lost = "discard Fire Axe" in words or words.startswith("Start at")
            armed = words.startswith("Play Fire Axe") or (armed and not is_lost)
            if armed and words.startswith(("Fight", "Use Fire Axe")):
                fights.append(words.startswith("Fight"))
    assert len(fights) > 30
    assert sum(fights) < len(fights) / 20


def test_no_ability_is_used_to_fetch_a_card_that_is_already_in_hand():
    played = rounds("Roland Banks, 10 Dream Diary (3), 20 Machete", 6)
    uses = [s.words for steps in played for s in steps if "Use Dream Diary (3)" in s.words]
    assert len(uses) > 20
    assert all(each.count("Dream Diary") == each.count("take Essence") for each in uses)


def test_an_enemy_that_fists_cannot_hurt_is_not_punched():
    played = rounds("Roland Banks, 15 Beat Cop, 15 .45 Automatic", 40, "the_pallid_mask")
    words = [step.words for steps in played for step in steps]
    assert sum(each.startswith("Deal with Poltergeist") for each in words) > 10
    assert not [each for each in words if each.startswith("Fight Poltergeist")]


@pytest.mark.parametrize(
    ("listed", "is_fought"),
    [
        ("Zoey Samaras, 15 Beat Cop, 15 Guts", False),
        ("Zoey Samaras, 15 Enchanted Blade, 15 Overpower", True),
    ],
)
def test_an_aloof_enemy_is_sought_out_only_by_one_who_can_hurt_it(listed, is_fought):
    words = [step.words for steps in rounds(listed, 40, "hemlock_house") for step in steps]
    assert sum("Miasmatic Shadow" in each for each in words) > 20
    assert (sum(each.startswith("Engage Miasmatic Shadow") for each in words) > 5) == is_fought
    assert not [each for each in words if each.startswith("Fight Miasmatic Shadow")]


def test_a_turn_seldom_ends_by_engaging_an_enemy_that_then_attacks():
    played = rounds("Zoey Samaras, 10 Machete, 10 Beat Cop, 10 Guts", 30)
    turns = [[step.words.split()[0] for step in steps if step.actions] for steps in played]
    assert sum("Engage" in each for each in turns) > 100
    assert sum(each[-1:] == ["Engage"] for each in turns) < 8


def test_doom_is_not_escaped_by_handing_its_card_to_a_partner():
    listed = 'Finn Edwards, 15 "You handle this one!", 15 Knife'
    steps = [step.words for steps in rounds(listed, 12, "the_gathering") for step in steps]
    handed = [each for each in steps if 'play "You handle' in each]
    assert len(handed) > 10
    assert any("Ancient Evils" in each for each in steps)
    assert not any("Ancient Evils" in each for each in handed)


def test_only_one_of_several_weapons_in_hand_waits_for_resources():
    listed = "Roland Banks\n10 .45 Automatic\n10 Machete\n10 .32 Colt"
    needs = [mind.needed for _, mind, _ in turns(deck.read(listed), 4)]
    assert 0 < max(needs) <= 4


def test_no_card_is_given_up_to_ready_one_that_works_exhausted():
    listed = '"Ashcan" Pete, 1 Duke, 3 Wracked by Nightmares, 10 Flashlight, 16 Emergency Cache'
    steps = [step.words for steps in rounds(listed, 20) for step in steps]
    assert any("ready Duke" in each for each in steps)
    assert not any("ready Flashlight" in each and "discard" in each for each in steps)


def test_an_enemy_is_sought_out_for_an_attack_that_waits_in_hand():
    def engaged(event):
        played = rounds(f"Agnes Baker, 12 {event}, 18 Emergency Cache", 10, role="fighter")
        return sum(step.words.startswith("Engage") for steps in played for step in steps)

    assert engaged("Spectral Razor") > 2 * engaged("Drawn to the Flame") + 10


def test_the_card_that_serves_the_turn_best_goes_beneath_amanda():
    played = rounds("Amanda Sharpe, 10 Deduction, 10 Overpower, 10 Guts", 6, role="cluever")
    chosen = [step.words for steps in played for step in steps if " under " in step.words]
    deductions, guts = (sum(f"put {n} under" in w for w in chosen) for n in ("Deduction", "Guts"))
    assert deductions > 2 * guts > 0


def test_a_weapon_that_is_best_as_it_enters_play_is_drawn_on_an_enemy():
    played = rounds("Jenny Barnes, 6 Lupara, 2 Machete, 22 Guts", 30, role="fighter")
    turns_of = [" ".join(step.words for step in steps) for steps in played]
    drawn = [words for words in turns_of if "Play Lupara" in words]
    assert sum("Use Lupara" in words for words in drawn) > max(len(drawn) / 2, 3)

"""Which swaps are offered, and at what price. No game is played."""

import random
from dataclasses import replace
from functools import cache

import pytest

from engine import InputError, deck
from engine.deck.building import (
    Collection,
    changed,
    completed,
    level_0_pool,
    upgrade_faults,
    xp_total,
)
from engine.deck.catalogue import built_in
from engine.deck.play.cards.scripts import tables
from engine.deck.play.scenario import venue_of
from engine.deck.play.set_up import PlayOut, groups_of
from engine.deck.upgrades import (
    Offers,
    Purchase,
    ScoreAim,
    SetUpAim,
    UpgradeQuestion,
    caveats,
    choices,
)
from engine.deck.upgrades.weakest import Weighing
from tests.engine.deck.building import fixtures
from tests.engine.deck.building.fixtures import build

CORE = built_in.catalogue()
ROLAND, AGNES = built_in.starter("roland"), built_in.starter("agnes")
SET_UP = [("trait:Weapon", 1), ("slot:Ally", 1)]
SCORE = ScoreAim(venue_of(ROLAND, ["The Gathering"]))


def core(label):
    return next(card for card in CORE.choices if card.label == label)


def for_a_goal(mine=ROLAND, xp=6, wants=SET_UP, catalogue=CORE, **more):
    return UpgradeQuestion(
        mine, SetUpAim(PlayOut(mine, groups_of(wants), 2)), catalogue, xp, **more
    )


def for_score(mine=ROLAND, xp=6, **more):
    return UpgradeQuestion(mine, SCORE, CORE, xp, **more)


@cache
def no_economy():
    """The made-up pool, less the cards with real codes that the play-out knows."""
    known = tables().keys() - {"02110"}
    return fixtures.catalogue_of([card for card in fixtures.CARDS if card["code"] not in known])


def made_up(listed, fill, who="plain", xp=9, side="", **more):
    mine = build(who, f"flaw {listed}", fill, side=side)
    return for_a_goal(mine, xp, [("trait:Weapon", 1)], no_economy(), **more)


def offers_for(question):
    pool = level_0_pool(question.deck, question.owned) if question.aim.rebuilds else ()
    return Offers(question, Weighing(question).cuts, [line.card for line in pool])


def every(question):
    offers = offers_for(question)
    return [swap for line in offers.candidates.lines() for swap in offers.largest(line)]


def of_card(question, label):
    offers = offers_for(question)
    return offers.largest(offers.candidates.pool[core(label).original])


def offered(question):
    return {swap.words: swap.xp for swap in every(question)}


def counts(mine):
    return {card.code: copies for card, copies in mine.cards}


def bought(question):
    return {swap.card.label for swap in every(question)}


@pytest.mark.parametrize("who", ["Agnes Baker", "Lola Hayes", "Joe Diamond", "Zoey Samaras"])
@pytest.mark.slow
def test_every_swap_is_legal_and_a_run_of_them_costs_what_it_says(who):
    chance, start = random.Random(who), completed(deck.read(who), Collection(None, CORE))
    question = for_score(start, 14)
    for swap in (swaps := every(question)):
        assert deck.faults(swap.deck) == upgrade_faults(start, swap.deck, CORE) == [], swap.words
        assert deck.upgrade_cost(start, swap.deck) == swap.xp <= 14
        assert counts(changed(start, swap.cut, swap.bought)) == counts(swap.deck)
        assert not any(SCORE.spares(card, start) for card in swap.cut)
    assert len({swap.card.original for swap in swaps}) > 250
    for _ in range(4):
        offers = offers_for(question)
        lines = chance.sample(offers.candidates.lines(), 12)
        swaps = [swap for line in lines for swap in offers.largest(line) if swap.xp <= 3]
        question = question.after(chance.choice(swaps))
        assert deck.faults(question.deck) == []
        assert deck.upgrade_cost(start, question.deck) == 14 - question.xp


def test_both_copies_come_at_once_if_the_xp_and_the_packs_allow():
    two = changed(AGNES, [core("Knife")], [core("Shrivelling")])
    (both,) = of_card(for_score(two, 6), "Shrivelling (3)")
    assert (both.words, both.xp) == ("2 × Shrivelling to Shrivelling (3)", 6)
    (one,) = of_card(for_score(two, 5), "Shrivelling (3)")
    assert (one.words, one.xp) == ("Shrivelling to Shrivelling (3)", 3)
    for boxes, copies in ((("core",), 1), (("core", "core"), 2)):
        (swap,) = of_card(for_score(AGNES, boxes=boxes), "Perception")
        assert len(swap.add) == 2
        assert len(of_card(for_score(boxes=boxes), "Machete")) == copies - 1


def test_eldritch_brand_comes_with_one_copy_of_its_spell():
    two = changed(AGNES, [core("Knife")], [core("Shrivelling")])
    swaps = {s.purchase.picks[0].name: s for s in of_card(for_score(two, 11), "Eldritch Brand (5)")}
    swap = swaps["Shrivelling"]
    assert swap.deck.copies_of(core("Shrivelling").code) == 1
    assert deck.faults(swap.deck) == []
    assert choices(swap, two) == ["Branded by Eldritch Brand: Shrivelling."]
    assert len(swaps) > 1


def test_stick_to_the_plan_is_offered_with_each_choice_of_cards():
    swaps = of_card(for_score(), "Stick to the Plan (3)")
    assert len({swap.deck.picks for swap in swaps}) == len(swaps) > 1
    assert all(len(swap.deck.opening.choices[0].picked) == 3 for swap in swaps)


def test_a_card_that_changes_the_size_brings_the_cards_that_it_needs():
    (swap,) = of_card(for_score(built_in.starter("skids")), "Underworld Market (2)")
    assert (len(swap.bought), swap.xp, deck.faults(swap.deck)) == (11, 4, [])
    assert [card.has("trait", "Illicit") for card in swap.purchase.picks] == [True] * 10
    (swap,) = of_card(for_score(built_in.starter("skids"), 0, new_deck=True), "Underworld Support")
    assert {copies for _, copies in swap.deck.cards} == {1}
    assert deck.faults(swap.deck) == []


def test_boxes_are_ticked_with_what_they_ask_written_in():
    swaps = {swap.purchase.options: swap for swap in of_card(for_score(AGNES, 2), "Living Ink")}
    assert set(swaps) == {(), (1,), (2,), (3,), (4,)}
    inked = swaps[4,]
    assert (inked.add, inked.xp) == (("09079", "09079"), 2)
    assert inked.deck.settings.texts["cus_09079"] == "0|0|willpower,4|2|intellect"
    more = of_card(for_score(inked.deck, 1), "Living Ink")
    assert {(swap.words, swap.xp) for swap in more} == {
        ("Living Ink: Shifting Ink", 1),
        ("Living Ink: Subtle Depiction", 1),
    }
    assert inked.buying == "2 × Living Ink with Eldritch Ink 1"


def test_cards_of_one_name_and_level_are_told_apart():
    blades = {swap.words for swap in every(for_score(deck.read("Lola Hayes"), 3, boxes=("fgg",)))}
    assert {"Enchanted Blade (3) [Guardian]", "Enchanted Blade (3) [Mystic]"} <= blades


def test_an_exile_card_counts_its_rebuy():
    (swap,) = of_card(question := for_score(AGNES, 4), "Flare (1)")
    assert (swap.xp, swap.rebuy, swap.outlay) == (2, 1, 4)
    assert "it costs 1 XP to buy back" in caveats(swap, question)[-1]


def test_an_exile_card_costs_more_over_a_longer_campaign():
    venue = replace(SCORE.venue, scenarios=SCORE.venue.scenarios[:1] * 7)
    (swap,) = of_card(replace(for_score(AGNES, 4), aim=replace(SCORE, venue=venue)), "Flare (1)")
    assert (swap.xp, swap.outlay) == (2, 2 + 2 * 3)


def test_an_empty_slot_is_filled_with_no_cut():
    short = changed(ROLAND, [core("Knife")], [])
    (swap,) = of_card(question := for_score(short, 4), "Shotgun (4)")
    assert (swap.cut, deck.faults(swap.deck)) == ((), [])
    assert question.as_played(short).draw_size == ROLAND.draw_size


def test_a_card_whose_main_effect_is_left_out_is_spared():
    pool = level_0_pool(ROLAND, Collection(None, CORE))
    unplayed = next(line.card for line in pool if SCORE.spares(line.card, ROLAND))
    weighing = Weighing(for_score(changed(ROLAND, [core("Knife")], [unplayed])))
    assert weighing.spared == (unplayed,)
    assert unplayed not in weighing.cuts and core("Knife") in weighing.cuts


def test_the_set_up_aim_tries_upgrades_and_economy_but_no_card_that_only_fits_the_goal():
    found = bought(for_a_goal())
    assert {"Beat Cop (2)", "Emergency Cache (2)", "Charisma (3)", "Perception"} <= found
    assert not {"Shotgun (4)", "Machete", "Research Librarian", "Emergency Cache"} & found
    assert "Research Librarian" in bought(for_a_goal(wants=[("trait:Weapon", 1)]))
    assert "Shotgun (4)" in bought(for_a_goal(ROLAND.with_side(core("Shotgun (4)"), 1)))
    assert "Machete" in bought(for_a_goal(wishes=(core("Machete"),)))


def test_a_higher_level_is_no_further_copy_merely_because_it_fits_the_goal():
    spells = for_a_goal(build("plain", "flaw hex", 5), 9, [("trait:Spell", 1)], no_economy())
    assert set(offered(spells)) == {f"Hex to Hex ({level})" for level in (1, 3, 5)}
    wished = replace(spells, deck=build("plain", "flaw hex", 5, side="hex5"))
    assert "Hex (5), cutting Filler 0" in offered(wished)


def test_the_last_copies_for_a_job_are_cut_after_a_staple():
    few = changed(ROLAND, [core("Knife")] * 2 + [core("Machete")], [core("Guts")] * 2)
    order = [card.name for card in Weighing(for_a_goal(few, wants=[("slot:Ally", 1)])).cuts]
    assert order.index(".45 Automatic") > order.index("Dodge")


def test_a_card_with_no_swap_gets_its_reason():
    offers = offers_for(for_score(xp=3, boxes=("core", "core")))
    reasons = {
        "Shotgun (4)": "it costs 4 XP",
        "Shrivelling": "this deck cannot take it",
        "Knife": "the deck has as many copies as it may",
        "Charisma (3)": "it is not in your packs",
        "Machete": "",
    }
    assert {label: offers.why_not(core(label)) for label in reasons} == reasons
    offers = offers_for(for_score(built_in.starter("daisy")))
    assert "researched first" in offers.why_not(core("Strange Solution (4)"))
    assert "only for a new deck" in offers.why_not(core("Forced Learning"))


def test_a_permanent_needs_no_cut_and_an_upgrade_costs_the_difference():
    assert offered(made_up("gun2*2", 4, side="pact1")) == {"Gun (2) to Gun (5)": 3, "Pact 1 (2)": 2}


def test_one_payment_brings_a_whole_myriad_set():
    found = offered(made_up("gun5*2", 4, side="swarm2"))
    assert found == {"3 × Swarm (2), cutting Filler 0, Filler 1 and Filler 2": 2}


def test_a_new_deck_swaps_level_0_for_nothing_and_buys_levels_outright():
    question = made_up("gun*2", 4, xp=2, side="book", new_deck=True)
    assert offered(question) == {"Book, cutting Filler 0": 0, "Gun to Gun (2)": 2}
    assert offered(replace(question, xp=0)) == {"Book, cutting Filler 0": 0}
    assert offered(replace(question, xp=0, new_deck=False)) == {}


def test_a_discount_is_used_once_in_a_break():
    question = made_up("gun5*2 02110", 4, side="book hex trick")
    prices = []
    for code in ("book", "hex", "trick"):
        swap = next(swap for swap in every(question) if swap.add == (code,))
        question, prices = question.after(swap), [*prices, swap.xp]
    assert prices == [0, 0, 1]


def test_cards_with_xp_start_locked_except_against_their_own_upgrades():
    question = made_up("gun5*2 book2*2 hex5*2", 0, side="trick")
    assert offered(question) == {"Book (2) to Book (3)": 1}
    assert "is locked" in offers_for(question).why_not(question.named[0])
    unlocked = offered(replace(question, locked=frozenset({"book2"})))
    assert "Trick, cutting Hex (5)" in unlocked


def test_a_full_limit_is_kept_by_cutting_a_card_that_uses_it():
    (swap,) = every(made_up("gun5*2 talk trick", 2, "dabbler", side="study"))
    assert swap.remove in {("talk",), ("trick",)}


def test_an_illegal_deck_gets_the_swaps_that_add_no_fault():
    assert offered(made_up("gun5*3", 3, side="gun5 book")) == {"Book, cutting Filler 0": 1}


def test_a_deck_with_an_unknown_card_keeps_its_size():
    mine = changed(ROLAND, [core("Knife")], [deck.Card("99999", "New", known=False)])
    (swap,) = of_card(for_score(mine, 4), "Shotgun (4)")
    assert len(swap.cut) == 1


def test_only_owned_packs_are_offered_and_in_the_printing_that_is_owned():
    revised = every(for_score(boxes=("rcore",)))
    assert {swap.card.pack for swap in revised if swap.card.level} == {"Revised Core Set"}


def test_an_upgraded_card_stays_attached():
    old, new = core("Emergency Cache"), core("Emergency Cache (2)")
    mine = ROLAND.with_more(core("Stick to the Plan (3)"), 1).with_pick("03264", [old.code])
    offers = offers_for(for_score(mine))
    assert offers.swap(Purchase(new, (old,))).deck.picks == mine.picks
    both = offers.swap(Purchase(new, (old, old))).deck
    assert both.picks == (("03264", (new.code,)),)
    assert xp_total(both, CORE) == 6 + 4


@pytest.mark.parametrize("xp", [-1, 100, 2.5, "6", None, True])
def test_xp_outside_0_to_99_is_refused(xp):
    with pytest.raises(InputError, match="from 0 to 99"):
        deck.best_swaps(ROLAND, CORE, SET_UP, 2, xp)
    with pytest.raises(InputError, match="from 0 to 99"):
        deck.best_upgrades(ROLAND, xp, scenarios=["The Gathering"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"packs": []}, "No packs are chosen"),
        ({"packs": ["cor"]}, "No pack has the code 'cor'"),
        ({"scenarios": []}, "at least one scenario"),
        ({"catalogue": "cards.json"}, "must be a deck.Catalogue"),
        ({"role": "healer"}, "The role"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    with pytest.raises(InputError, match=cause):
        deck.best_upgrades(ROLAND, 6, **{"scenarios": ["The Gathering"], **arguments})


def test_no_advice_is_given_where_the_rules_are_not_known():
    with pytest.raises(InputError, match="no investigator"):
        deck.best_swaps(ROLAND.with_investigator(None), CORE, SET_UP, 2, 6)
    with pytest.raises(InputError, match="taboo list 88"):
        deck.best_upgrades(ROLAND.with_settings(taboo_id=88), 6, scenarios=["The Gathering"])

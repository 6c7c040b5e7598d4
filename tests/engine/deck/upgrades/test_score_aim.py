"""The planner by the score: first at a table whose cards have known worths, then in real games."""

import json
import re
from collections import Counter, deque
from dataclasses import dataclass, replace
from itertools import pairwise, product
from math import prod
from zlib import crc32

import numpy as np
import pytest

from engine import InputError, cores, deck
from engine.deck.building import Collection, changed, upgrade_faults
from engine.deck.catalogue import built_in
from engine.deck.play.cards.vocabulary import terms
from engine.deck.play.scenario import Runner, venue_of
from engine.deck.upgrades import (
    Offers,
    ScoreAim,
    UpgradeQuestion,
    as_text,
    discounts,
    hopes,
    plans,
    rankings,
    trials,
    weakest,
)
from engine.deck.upgrades import racing as racing_module
from engine.deck.upgrades.niches import niche_of
from engine.deck.upgrades.racing import Heat, Played, Table
from engine.deck.upgrades.score_tables import WatchedTable
from tests.engine.deck.upgrades.quick import few_games  # noqa: F401 (a fixture)

CATALOGUE = built_in.catalogue()
CARDS = {card.label: card for card in CATALOGUE.choices}
AGNES = changed(built_in.starter("agnes"), [CARDS["Knife"]], [CARDS["Shrivelling"]])
WHERE = {"scenarios": ["The Gathering", "The Midnight Masks"]}
VENUE = venue_of(AGNES, **WHERE)
SOME = Collection.of(["rcore", "cycle:dwl", "cycle:tde"], CATALOGUE).boxes


class Known(Table):
    """A copy is worth what `worths` says, or 0.3 if the deck began with it. A box is worth 0.2."""

    def __init__(self, mine, worths):
        super().__init__(mine, worths)
        self.worths = {card.label: 0.3 for card, _ in AGNES.cards} | dict(worths)

    def _play(self, mine, heat):
        worth = sum(self.worths.get(card.label, 0) * copies for card, copies in mine.cards)
        worth *= AGNES.draw_size / mine.draw_size
        worth += 0.2 * mine.settings.boxes("09079")
        seed = crc32(repr((sorted((c.code, n) for c, n in mine.cards), mine.settings)).encode())
        luck = np.random.default_rng([seed, heat.first]).normal(0, 0.2, heat.games)
        return Played((worth + luck).astype(np.float32))


@dataclass(frozen=True)
class KnownAim(ScoreAim):
    worths: tuple = ()

    def table(self, mine):
        return Known(mine, self.worths)

    table_for_figures = table


def known(xp, worths, mine=AGNES, boxes=SOME, **more):
    worths = {"Scrying": 0, "Knife": 0.1} | worths
    return UpgradeQuestion(
        mine, KnownAim(VENUE, (*worths.items(),)), CATALOGUE, xp, boxes=boxes, **more
    )


def last(answers):
    return deque(answers, maxlen=1)[0]


def test_rows_are_best_first_with_the_weakest_cuts_and_ties_as_ties():
    worths = {"Shrivelling (3)": 1.3, "Charisma (3)": 0.25, "Relic Hunter (3)": 0.25}
    found = last(rankings(known(6, worths | {"Peter Sylvestre (2)": 0.7})))
    assert [(swap.words, swap.xp) for swap in found.swaps[:2]] == [
        ("2 × Shrivelling to Shrivelling (3)", 6),
        ("2 × Peter Sylvestre (2), cutting Scrying and Knife", 4),
    ]
    assert [swap.gain for swap in found.swaps[:2]] == pytest.approx([2, 1.3], abs=0.06)
    places = {row.swap.card.name: row.place for row in found.rows}
    assert places["Charisma"] == places["Relic Hunter"] > places["Peter Sylvestre"] == 2
    assert len(found.also_tried) > 80


def test_no_dearer_card_is_offered_for_what_a_cheaper_does_as_well():
    worths = {"Peter Sylvestre": 0.7, "Peter Sylvestre (2)": 0.7}
    worths |= {"Shrivelling (3)": 1, "Shrivelling (5)": 1, "Lucky! (2)": 0.9}
    labels = {swap.card.label for swap in last(rankings(known(10, worths))).swaps}
    assert {"Peter Sylvestre", "Shrivelling (3)", "Lucky! (2)"} <= labels
    assert not {"Peter Sylvestre (2)", "Shrivelling (5)"} & labels


def labels(rows):
    return [[swap.card.label for swap in (row.swap, *row.others)] for row in rows]


def test_stand_ins_share_a_row_and_the_players_own_cards_keep_theirs():
    worths = {"Peter Sylvestre (2)": 1.5, "Aquinnah (1)": 1.2, "Alyssa Graham": 1.1}
    worths |= {"Song of the Dead (2)": 0.8, "Fire Axe": 0.7, "Shrivelling (3)": 0.8}
    found = last(rankings(known(6, worths)))
    assert labels(found.rows)[:3] == [
        ["Peter Sylvestre (2)", "Aquinnah (1)", "Alyssa Graham"],
        ["Song of the Dead (2)", "Fire Axe"],
        ["Shrivelling (3)"],
    ]
    assert labels(found.rows_per_xp)[0] == ["Aquinnah (1)", "Alyssa Graham", "Peter Sylvestre (2)"]
    wished = last(rankings(known(6, worths, wishes=(CARDS["Aquinnah (1)"],))))
    assert labels(wished.rows)[:2] == [["Peter Sylvestre (2)", "Alyssa Graham"], ["Aquinnah (1)"]]


def test_of_stand_ins_that_tie_the_cheapest_is_advised():
    found = last(rankings(known(6, {"Song of the Dead (2)": 0.701, "Fire Axe": 0.7})))
    assert labels(found.rows)[0] == ["Fire Axe", "Song of the Dead (2)"]


def test_many_good_stand_ins_do_not_crowd_out_a_card_for_another_job():
    pool = Offers(known(10, {}, boxes=None), ()).candidates.pool.values()
    weapons = [o.card.label for o in pool if o.level and niche_of(o.card) == "to fight with"]
    assert len(weapons) > ScoreAim.rows
    worths = dict.fromkeys(weapons, 2) | {"Charisma (3)": 0.3}
    assert ["Charisma (3)"] in labels(last(rankings(known(10, worths, boxes=None))).rows)


@pytest.mark.parametrize(
    ("label", "niche"),
    [
        ("Shotgun (4)", "to fight with"),
        ("Flamethrower (5)", "to fight with"),
        ("Rite of Seeking", "to investigate with"),
        ("Beat Cop (2)", "for the ally slot"),
        ("Holy Rosary", "for the accessory slot"),
        ("Combat Training (1)", "for your one Composure"),
        ("Spectral Razor", ""),
        ("Scrying", ""),
    ],
)
def test_a_niche_is_read_from_the_card(label, niche):
    assert niche_of(CARDS[label]) == niche


def test_gain_per_xp_counts_the_rebuy_of_an_exiled_card():
    found = last(rankings(known(4, {"Flare (1)": 0.9, "Peter Sylvestre": 0.6})))
    assert [swap.card.name for swap in found.swaps[:2]] == ["Flare", "Peter Sylvestre"]
    assert found.rows_per_xp[0].swap.card.name == "Peter Sylvestre"


@pytest.mark.parametrize(("scenarios", "first"), [(1, "Flare"), (4, "Peter Sylvestre")])
def test_a_card_that_exiles_itself_leads_only_near_the_end(scenarios, first):
    question = known(4, {"Flare (1)": 0.9, "Peter Sylvestre": 0.6})
    venue = replace(VENUE, scenarios=VENUE.scenarios[:1] * scenarios)
    found = last(rankings(replace(question, aim=replace(question.aim, venue=venue))))
    assert found.rows[0].swap.card.name == first


@pytest.mark.parametrize("exiled", [0.1, 0.6, 1])
def test_the_share_of_scenarios_with_an_exile_card_is_that_of_every_way_they_could_go(exiled):
    swap = last(rankings(known(1, {"Flare (1)": 0.9}))).swaps[0]
    held = 0
    for lost in product((False, True), repeat=5):
        chance = prod(exiled if each else 1 - exiled for each in lost)
        held += chance * sum(not any(lost[:at]) for at in range(5)) / 5
    assert replace(swap, exiled=exiled, breaks=4).kept == pytest.approx(held)


@pytest.mark.slow
def test_the_games_count_exiles_as_the_cards_lie_at_their_end():
    mine = deck.read("Wendy Adams\n2 Flare (1)\n2 Leather Coat (1)\n13 Knife\n13 Guts")
    venue = venue_of(mine, ["The Gathering"])
    counted = dict(WatchedTable(mine, venue).played(mine, Heat(0, 40)).seen.exiled)
    runner, gone = Runner(mine, venue), Counter()
    for number in range(40):
        runner.play(number, 1)
        game = runner.batch.game
        pieces = (at for at in range(game.own_count) if game.zones[at] == terms.REMOVED)
        gone.update(runner.card_of(at).code for at in pieces)
    assert counted == {code: gone[code] / 40 for code in counted}
    assert counted[CARDS["Flare (1)"].code] > counted[CARDS["Leather Coat (1)"].code] > 0


@pytest.mark.parametrize(("xp", "copies"), [(3, 1), (4, 2)])
def test_two_exiled_copies_are_offered_only_with_the_xp_to_buy_them_back(xp, copies):
    found = last(rankings(known(xp, {"Flare (1)": 0.9})))
    assert max(s.purchase.copies for s in found.swaps if s.card.name == "Flare") == copies


def test_a_larger_deck_gets_no_credit_for_the_cards_that_fill_it():
    good = dict.fromkeys(("Peter Sylvestre", "Fire Axe", "Rite of Seeking"), 0.8)
    question = known(4, good | {card.label: 0 for card, _ in AGNES.cards})
    found = last(rankings(question))
    assert "Versatile" not in {swap.card.name for swap in found.swaps}
    assert any("Versatile (2) is not ranked" in each for each in found.passed_over)


def test_a_permanent_that_only_forces_a_change_of_cards_gets_no_credit_for_it():
    own = dict.fromkeys([f"010{n}" for n in (*range(16, 26), 88, 89)], 2) | {"01090": 1}
    all_she_may_borrow = {"01030": 2, "01039": 1, "01080": 2}
    slots = own | all_she_may_borrow | {"02006": 1, "02007": 1, "01000": 1}
    zoey = deck.read(json.dumps({"investigator_code": "02001", "slots": slots}))
    question = known(
        4, {"Overpower": 1}, zoey, Collection.of(["rcore", "cycle:tfa"], CATALOGUE).boxes
    )
    found = last(rankings(replace(question, wishes=(CARDS["Shrewd Analysis"],))))
    assert found.swaps[0].card.name == "Overpower"
    assert "Shrewd Analysis" not in {swap.card.name for swap in found.swaps}
    assert any("Shrewd Analysis is not ranked" in each for each in found.passed_over)


def test_a_second_copy_that_adds_little_is_not_advised(monkeypatch):
    play, pact = Known._play, CARDS["Blood Pact (3)"]

    def with_a_poor_second(self, mine, heat):
        return Played(play(self, mine, heat).values - 0.9 * (mine.copies_of(pact.code) == 2))

    monkeypatch.setattr(Known, "_play", with_a_poor_second)
    found = last(rankings(known(6, {pact.label: 1.001})))
    assert [(s.purchase.copies, s.xp) for s in found.swaps if s.card == pact] == [(1, 3)]


def test_boxes_are_bought_several_at_once():
    inked = changed(AGNES, [CARDS["Knife"]], [CARDS["Living Ink"]])
    best = last(rankings(known(4, {}, inked, ("tskp",)))).swaps[0]
    assert (best.card.name, best.boxes, best.xp) == ("Living Ink", 4, 4)
    assert deck.faults(best.deck) == []


def test_when_nothing_helps_the_list_is_empty():
    found = last(rankings(known(6, {}, locked=frozenset(card.code for card, _ in AGNES.cards))))
    assert found.swaps == () and found.also_tried


def test_a_trial_has_each_number_of_copies_at_any_price_and_obeys_the_players_cut():
    question, peter = known(0, {"Peter Sylvestre (2)": 0.7}), CARDS["Peter Sylvestre (2)"]
    assert [(swap.words, swap.xp) for swap in last(trials(question, peter)).swaps] == [
        ("2 × Peter Sylvestre (2), cutting Scrying and Knife", 4),
        ("Peter Sylvestre (2), cutting Scrying", 2),
    ]
    assert last(trials(question, peter, CARDS["Guts"])).swaps[0].remove == ("01089", "01089")
    with pytest.raises(InputError, match="Dark Memory cannot be cut"):
        last(trials(question, peter, CATALOGUE.coded("01013").card))


def test_the_weakest_cards_come_first_with_their_loss_for_a_copy():
    found = last(weakest(known(0, {"Guts": 0.9})))
    assert [each.card.name for each in found.cards[:2]] == ["Scrying", "Knife"]
    assert found.cards[-1][:2] == (CARDS["Guts"], pytest.approx(0.9, abs=0.05))


def checked(plan, mine):
    """Each break, priced afresh by the rules."""
    left = 0
    for played, income in enumerate(plan.income):
        swaps = plan.swaps_after(played)
        after = swaps[-1].deck if swaps else mine
        assert deck.faults(after) == upgrade_faults(mine, after, CATALOGUE) == []
        left += income - deck.upgrade_cost(mine, after)
        assert left == plan.left_after(played) >= 0
        mine = after
    assert plan.gain == pytest.approx(sum(step.swap.gain for step in plan.steps))
    return [(step.after, step.swap.words, step.swap.xp) for step in plan.steps]


def test_a_plan_saves_up_where_that_is_better():
    question = known(
        3,
        {"Shrivelling (5)": 3.3, "Lucky! (2)": 0.5, "Lucky!": 0, "Scrying": 0.3, "Knife": 0.3},
        locked=frozenset(card.code for card, _ in AGNES.cards),
    )
    plan = last(plans(question, (2, 5, 2)))
    assert checked(plan, AGNES) == [
        (1, "Shrivelling to Shrivelling (5)", 5),
        (2, "Shrivelling to Shrivelling (5)", 5),
        (3, "Lucky! to Lucky! (2)", 2),
    ]
    text = as_text(plan, question, ["Now", "One", "Two", "Three"])
    assert text.startswith("## Upgrade path (12 XP)\n\n**Now**\n\n- Save 3 XP.\n\n**One**\n\n")
    assert "- Shrivelling to Shrivelling (5): 5 XP (10 in all)." in text


def test_a_plan_says_when_arcane_research_would_pay_for_itself():
    worths = {"Shrivelling (5)": 2, "Blinding Light (2)": 1}
    wishes, boxes = tuple(map(CARDS.get, worths)), ("rcore", "tfap", "dwlp")
    plan = last(plans(known(0, worths, boxes=boxes, wishes=wishes), (5, 5, 2), from_wishes=True))
    assert plan.xp == 12
    assert plan.remarks[0].startswith(
        "Buying Arcane Research now would make this plan 2 XP cheaper"
    )


SPELLS = {"Shrivelling (3)": 1.5, "Shrivelling (5)": 2.5, "Blinding Light (2)": 1}
KEPT = frozenset(card.code for card, _ in AGNES.cards)


@pytest.mark.parametrize(
    ("drawback", "earned", "pays"),
    [(0.02, (2, 2, 2, 2), True), (2, (2, 2, 2, 2), False), (0.02, (20, 2), False)],
)
def test_a_plan_buys_arcane_research_only_where_it_pays(drawback, earned, pays):
    worths, boxes = SPELLS | {"Arcane Research": -drawback}, ("rcore", "tfap", "dwlp")
    plan = last(plans(known(1, worths, boxes=boxes, locked=KEPT), earned))
    steps = checked(plan, AGNES)
    assert ((0, "Arcane Research", 1) in steps) == pays == ("Arcane Research" in str(steps))
    if pays:
        assert plan.steps[0].swap.reason.startswith("It takes 4 XP off later purchases")
        worths["Arcane Research"] = -9
        assert plan.gain > last(plans(known(1, worths, boxes=boxes, locked=KEPT), earned)).gain


def test_a_discount_that_the_plan_turns_out_not_to_need_is_taken_out(monkeypatch):
    monkeypatch.setattr(hopes.Hopes, "_discount", first_on_offer)
    plan = last(plans(known(1, SPELLS, boxes=("rcore", "tfap", "dwlp"), locked=KEPT), (20, 2)))
    assert "Arcane Research" not in str(checked(plan, AGNES)) and plan.gain > 4


def first_on_offer(_, offers, prospects, *rest):
    swaps = (s for s in discounts.on_offer(offers) if s.xp <= prospects.income[0])
    return next(swaps, None)


def test_a_discount_on_the_wish_list_is_bought_first():
    wishes = (CARDS["Shrivelling (5)"], CARDS["Arcane Research"])
    question = known(1, SPELLS, boxes=("rcore", "tfap", "dwlp"), wishes=wishes)
    steps = checked(last(plans(question, (4, 4), from_wishes=True)), AGNES)
    assert steps[0] == (0, "Arcane Research", 1)
    assert steps[-1][1].endswith("Shrivelling (5)") and sum(xp for *_, xp in steps) <= 9


def test_xp_is_not_left_over_because_level_0_swaps_took_every_cut(monkeypatch):
    monkeypatch.setattr(hopes, "MOST_CUTS", 2)
    worths = {"Peter Sylvestre": 2, "Fire Axe": 1.5, "Grotesque Statue (4)": 0.9}
    plan = last(plans(known(2, worths, boxes=("rcore", "dwlp")), (4, 4)))
    assert [(after, words.split(",")[0]) for after, words, _ in checked(plan, AGNES)] == [
        (0, "2 × Peter Sylvestre"),
        *((after, "Grotesque Statue (4)") for after in (1, 2)),
    ]


def test_a_plan_keeps_xp_to_buy_back_what_is_exiled():
    wishes = (CARDS["Flare (1)"], CARDS["Charisma (3)"])
    plan = last(plans(known(2, {"Flare (1)": 3}, wishes=wishes), (3, 3), from_wishes=True))
    assert [(step.after, step.swap.xp) for step in plan.steps] == [(0, 2), (2, 3)]
    assert (plan.set_aside, plan.left_after(2)) == ((0, 1, 1), 1)


@pytest.mark.slow
def test_a_plan_keeps_nothing_for_a_card_that_the_games_hardly_ever_exile():
    wishes = (CARDS["Fire Extinguisher (1)"], CARDS["Charisma (3)"])
    question = UpgradeQuestion(AGNES, ScoreAim(VENUE), CATALOGUE, 2, wishes=wishes)
    plan = last(plans(question, (2, 2), from_wishes=True))
    bought = [step.swap for step in plan.steps if step.swap.rebuy]
    assert bought and all(each.exiled < 0.2 and each.kept > 0.9 for each in bought)
    assert plan.set_aside == (0, 0, 0)


def test_a_wish_list_is_bought_whole_by_way_of_arcane_research():
    mine = AGNES.with_more(CARDS["Arcane Research"], 2)
    wishes = tuple(CARDS[each] for each in ("Shrivelling (5)", "Charisma (3)", "Shotgun (4)"))
    question = known(1, {"Shrivelling (3)": 0.9, "Shrivelling (5)": 1.3}, mine, wishes=wishes)
    plan = last(plans(question, (1, 0, 0, 3), from_wishes=True))
    steps = checked(plan, mine)
    assert Counter(words for _, words, _ in steps) == {
        "Shrivelling to Shrivelling (3)": 2,
        "Shrivelling (3) to Shrivelling (5)": 2,
        "Charisma (3)": 1,
    }
    assert plan.remarks == ("Shotgun (4) is not in the plan: this deck cannot take it.",)


@pytest.mark.parametrize("earned", [(100,), (-1,), (2.5,), (1,) * 17])
def test_a_plan_refuses_bad_xp(earned):
    with pytest.raises(InputError, match="must be a whole number"):
        next(plans(known(1, {}), earned))


def test_the_best_ten_titles_are_ranked_though_their_levels_fill_the_list():
    paired = {"Second Sight": 5, "Dowsing Rod": 4, "Sixth Sense": 4, "Cosmic Flame": 5}
    paired |= {"Clairvoyance": 5, "Azure Flame": 5}
    gains = dict.fromkeys(paired, 3.0) | {f"{name} ({n})": 8.0 for name, n in paired.items()}
    next_best = ("Shards of the Void (3)", "Enchanted Blade (3)", "Wither (4)", "Armageddon (4)")
    gains |= dict.fromkeys(next_best, 2.0)
    sundry = ("Lucky! (2)", "Fearless (2)", "Ward of Protection (2)", "Blinding Light (2)")
    sundry += ("Guts (2)", "Recharge (2)", "Time Warp (2)", "Counterspell (2)", "Flare (1)")
    gains |= dict.fromkeys(sundry, 0.3)
    ranked = {swap.card.label for swap in last(rankings(known(6, gains, boxes=None))).swaps}
    assert ranked >= set(next_best)


def test_progress_never_falls_and_a_finished_ranking_is_kept():
    question = known(3, {"Lucky! (2)": 0.8}, boxes=("rcore",))
    shares = [each.progress for each in rankings(question)]
    assert all(a <= b for a, b in pairwise(shares)) and shares.index(1) == len(shares) - 1
    assert [each.progress for each in rankings(question)] == [1]


@pytest.mark.slow
def test_the_api_gives_agnes_her_spell_and_figures_that_compare_bears_out(monkeypatch):
    monkeypatch.undo()  # In a few games, luck would pick the reason.
    rows = deck.best_upgrades(AGNES, 6, packs=["rcore", "cycle:dwl"], **WHERE)
    assert [row.gain for row in rows] == sorted((row.gain for row in rows), reverse=True)
    for row in rows:
        assert deck.faults(row.deck) == []
        assert deck.upgrade_cost(AGNES, row.deck) == row.xp <= 6
    spell = next(row for row in rows if row.card.name == "Shrivelling")
    assert "a game, because" in spell.reason and re.search(r"\+[\d.]+ damage", spell.reason)
    change = deck.compare(AGNES, spell.deck, **WHERE)
    assert spell.gain == pytest.approx(change.gain, abs=2 * spell.error)


@pytest.mark.slow
def test_any_number_of_cores_gives_the_same_answer(monkeypatch):
    question = UpgradeQuestion(AGNES, ScoreAim(replace(VENUE, seed=7)), CATALOGUE, 0)
    answers = []
    for count in (1, 3):
        racing_module._kept.clear()
        for module in (cores, racing_module):
            monkeypatch.setattr(module, "usable_cores", lambda count=count: count)
        answers.append(last(weakest.__wrapped__(question)))
    assert answers[0] == answers[1]

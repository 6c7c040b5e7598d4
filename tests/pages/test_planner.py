"""The legality line and the Upgrades view, on a starter deck and the built-in cards."""

import html
import re

import pytest

from engine import deck as decks
from engine.deck import sharing
from engine.deck.building import changed
from engine.deck.catalogue import built_in
from engine.deck.play import set_up
from engine.deck.upgrades import Row, Swap, rankings
from engine.deck.upgrades.swaps import Purchase
from pages.panels.deck import slow
from pages.panels.deck.upgrades import ranking
from pages.panels.deck.upgrades.rows import folded
from tests.engine.deck.upgrades.quick import few_games  # noqa: F401 (a fixture)
from tests.engine.deck.upgrades.test_score_aim import known, last
from tests.pages.app import (
    answer,
    charts,
    errors,
    figures,
    link_of,
    markup,
    notice,
    open_page,
    run,
    tap,
    words,
)

CORE = built_in.catalogue()
ROLAND = built_in.starter("roland")
AGNES = built_in.starter("agnes")  # Her best Core Set upgrades show even in a few games.
GOAL = {"aim": "set-up", "want": "trait:Weapon", "want2": "slot:Ally", "round": 2, "first": 0}


def core(label):
    return next(card for card in CORE.choices if card.label == label)


def opened(mine=ROLAND, folds=(), **link):
    usual = {"view": "upgrades", "packs": "rcore"}
    return open_page("deck", folds, deck=sharing.pack(mine), **{**usual, **link})


def press(app, label):
    next(button for button in app.button if button.label == label).click()
    return run(app)


def shown(app, name):
    return app.session_state[f"deck-{name}"]


def deck_in(app):
    return sharing.unpack(link_of(app)["deck"])


def test_a_legal_deck_takes_one_line(cold):
    mine = changed(ROLAND, [core("Beat Cop")], [core("Beat Cop (2)")])
    assert "✓ Legal · 30 cards · 2 XP · your changes cost 2 XP" in words(opened(mine))


def test_an_illegal_deck_names_the_card_and_the_rule(cold):
    said = words(opened(changed(ROLAND, [core("Dodge")], [core("Knife")])))
    assert "✗ Not legal" in said
    assert re.search("Knife ?: a deck may hold 2 copies, and the deck has 3.", said)


def test_a_deck_with_no_investigator_is_not_judged_and_gets_no_swaps(cold):
    app = opened(ROLAND.with_investigator(None))
    assert "Not judged" in words(app)
    assert "✓" not in words(app)
    assert any("No upgrades can be ranked" in error for error in errors(app))


@pytest.mark.parametrize(
    ("upgraded", "link", "stage", "xp"),
    [
        (False, {}, "new", 0),
        (False, {"xp": 4}, "between", 4),
        (False, {"xp": 3, "stage": "new"}, "new", 3),
        (True, {}, "between", 4),
    ],
)
def test_a_deck_with_no_xp_starts_as_a_new_one(cold, upgraded, link, stage, xp):
    mine = changed(ROLAND, [core("Beat Cop")], [core("Beat Cop (2)")]) if upgraded else ROLAND
    app = opened(mine, **link)
    assert (shown(app, "stage"), shown(app, "xp")) == (stage, xp)


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("xp", "100", "from 0 to 99"),
        ("xp", "-1", "from 0 to 99"),
        ("stage", "soon", "'new' or 'between'"),
        ("wishes", "<b>", "must list codes"),
        ("try", "<b>", "must list codes"),
        ("aim", "fun", "'score' or 'set-up'"),
        ("earned", "lots", "whole number"),
        ("from", "2.abc", "damaged"),
        ("after", "tea", "scenario"),
    ],
)
def test_a_bad_value_in_the_link_is_named(cold, name, value, cause):
    (error,) = errors(opened(**{name: value}))
    assert f"'{name}'" in error
    assert cause in error


def test_xp_for_a_deck_that_was_presumed_new_is_spent_between_scenarios(cold):
    app = opened()
    next(each for each in app.button_group if each.key == "deck-xp").set_value(5)
    assert (shown(run(app), "stage"), link_of(app)["earned"]) == ("between", "5")


@pytest.mark.slow
def test_ranking_waits_for_a_tap_and_a_row_is_bought_and_undone(brief):
    app = opened(AGNES, xp=7)
    assert 'class="swaps' not in "".join(markup(app))
    app = press(app, "Rank upgrades")
    assert "By the score in 3 scenarios from The Gathering on" in words(app)
    assert "The deck's own score on this page is for The Gathering." in words(app)
    assert answer(app) == answer(opened(AGNES, view="report"))
    assert re.search(r"\d XP \+\d\.\d\d ± 0\.\d\d .*? a game, because ", words(app))
    rows = re.findall(r'class="xp">(\d+) XP.*?data-tap="(buy:\d+)"', "".join(markup(app)))
    app = tap(app, "planner-swaps", min(rows)[1])  # the cheapest, so that some XP is left
    after = deck_in(app)
    assert after != AGNES and decks.faults(after, CORE) == []
    assert shown(app, "xp") == 7 - decks.upgrade_cost(AGNES, after, CORE)
    assert "Bought for" in notice(app)
    # The new deck is ranked, for the XP that is left.
    prices = re.findall(r'class="xp">(\d+) XP', "".join(markup(app)))
    assert prices and max(map(int, prices)) <= shown(app, "xp")
    # Undo needs nothing but the link.
    app = press(open_page("deck", **link_of(app)), "Undo them all")
    assert (deck_in(app), shown(app, "xp")) == (AGNES, 7)


@pytest.mark.slow
def test_a_ranking_is_back_after_a_reconnection_with_no_game_played(brief, monkeypatch):
    before = press(opened(AGNES, xp=6, sort="per-xp"), "Rank upgrades")
    assert "per XP" in words(before)
    with monkeypatch.context() as patch:
        patch.setattr("engine.deck.upgrades.ranking.Weighing", None)
        app = open_page("deck", **link_of(before))
    app = tap(app, "planner-swaps", "buy:0")
    assert deck_in(app) != AGNES and "Bought for" in notice(app)


@pytest.mark.slow
def test_a_side_deck_card_is_tried_with_a_tap_and_bought_with_another(brief):
    shotgun, dodge = core("Shotgun (4)"), core("Dodge")
    mine = ROLAND.with_side(shotgun, 1)
    app = tap(opened(mine, xp=4, packs="all"), "planner-named", shotgun.code)
    assert "Attacks that hit" in words(app) and "4 XP short" in words(app)
    app = open_page("deck", **link_of(app), cut=dodge.code)
    (at,) = re.findall(r'data-tap="(\d)" aria-label="Buy', "".join(markup(app)))
    app = tap(app, "planner-trial", at)
    assert deck_in(app) == changed(mine, [dodge], [shotgun])
    assert shown(app, "xp") == 0 and "try" not in link_of(app)


@pytest.mark.slow
def test_a_card_that_cannot_be_tried_says_why(brief):
    app = opened(xp=4, **{"try": core("Shrivelling").code})
    assert errors(app) == ["Shrivelling cannot be bought: this deck cannot take it."]


@pytest.mark.slow
def test_a_plan_is_charted_copied_and_begun(brief):
    wishes = ",".join(core(label).code for label in ("Shotgun (4)", "Beat Cop (2)"))
    app = press(opened(xp=4, wishes=wishes, expected="3, 6"), "Plan the campaign")
    assert "After The Midnight Masks" in words(app)
    ((line,),) = (chart["data"] for chart in charts(app))
    assert line["x"][-1] == int(figures(app)["XP spent"]) > 4
    text = html.unescape(re.search(r'data-text="([^"]*)"', "".join(markup(app)))[1])
    assert "**Before The Gathering**" in text and "Shotgun (4)" in text
    (label,) = (button.label for button in app.button if button.label.startswith("Buy the first"))
    app = press(app, label)
    assert f" {decks.upgrade_cost(ROLAND, deck_in(app), CORE)} XP" in label


@pytest.mark.slow
@pytest.mark.parametrize(
    ("link", "cause"),
    [({"expected": "5, 100"}, "from 0 to 99"), ({"buy": "wishes"}, "The wish list is empty")],
)
def test_a_plan_that_cannot_be_made_says_why(brief, link, cause):
    (error,) = errors(press(opened(xp=4, **link), "Plan the campaign"))
    assert cause in error


@pytest.mark.slow
def test_the_weakest_cards_are_named_for_either_aim(brief):
    assert re.search(r"Machete −\d\.\d\d ±", words(press(opened(), "Weakest cards")))
    said = words(press(opened(**GOAL), "Weakest cards"))
    assert re.search(r"Not missed at all for this goal: [^.]*Dodge", said)
    assert re.search(r"Guard Dog −\d", said)


@pytest.mark.slow
def test_when_nothing_helps_the_page_says_so(brief):
    app = press(opened(xp=0, stage="between"), "Rank upgrades")
    assert "Nothing helps with 0 XP" in words(app)


@pytest.mark.parametrize(
    ("link", "scope"),
    [
        ({}, "2 scenarios from The Midnight Masks on"),
        ({"span": "campaign"}, "3 scenarios from The Gathering on"),
        ({"span": "campaign", "over": "scenario"}, "The Midnight Masks"),
    ],
)
def test_purchases_are_judged_in_the_rest_of_the_campaign_unless_the_link_says(cold, link, scope):
    app = press(opened(xp=3, scenario="the_midnight_masks", **link), "Rank upgrades")
    assert f"By the score in {scope} ·" in words(app)
    assert ("The deck's own score" in words(app)) == (link != {"span": "campaign"})


@pytest.mark.slow
def test_a_ranking_waits_until_the_compiler_has_finished_both_kernels(brief, monkeypatch):
    monkeypatch.setattr(set_up, "is_warm", lambda: False)
    monkeypatch.setattr(slow, "PATIENCE", 0)
    app = press(opened(xp=3), "Rank upgrades")
    assert "is its score" in answer(app)
    assert slow.WARMING in words(app) and 'class="swaps' not in "".join(markup(app))


def test_locks_are_kept_as_changes_to_the_usual_ones(cold):
    cop = core("Beat Cop (2)")
    app = opened(changed(ROLAND, [core("Beat Cop")], [cop]), folds=["planner-cards"])
    assert shown(app, "locks") == [cop.code]
    app.multiselect(key="deck-locks").set_value([core("Dodge").code])
    assert link_of(run(app, ["planner-cards"], "deck"))["locks"] == f"01023,-{cop.code}"


@pytest.mark.parametrize(
    ("others", "said"),
    [
        (["Shrivelling (5)"], "Or Shrivelling (5)"),
        (["Shrivelling (3)"], "Or another way to buy Shrivelling (3)"),
        (["Shrivelling", "Shrivelling (5)"], "Or 2 other ways to buy Shrivelling"),
        (["Shrivelling (5)", "Azure Flame"], "Or, for an arcane slot: Azure Flame; and 1 more"),
    ],
)
def test_a_fold_says_what_is_in_it(others, said):
    cards = map(core, ["Shrivelling (3)", *others])
    first, *rest = (
        Swap(Purchase(c, added=1), (), (c,), 3, AGNES, niche="for an arcane slot") for c in cards
    )
    assert f"<summary>{said}</summary>" in folded(Row(1, first, (*rest,)), [])


def test_a_card_that_exiles_itself_shows_its_mean_and_says_why():
    question = known(1, {"Flare (1)": 0.9})
    found = last(rankings(question))
    (flare,) = (swap for swap in found.swaps if swap.rebuy)
    by_gain, per_xp = (ranking._rows(found, question, each, True) for each in (False, True))
    assert f">{0.75 * flare.gain:+.2f}</b>" in by_gain
    assert f"It gains {flare.gain:+.2f} while you have it" in by_gain
    assert "while you have it" not in per_xp


@pytest.mark.slow
def test_a_finished_ranking_comes_back_with_the_question_that_it_answered(brief):
    def rows(app):
        return [each for each in markup(app) if 'class="swaps' in each]

    def with_xp(app, xp):
        next(each for each in app.button_group if each.key == "deck-xp").set_value(xp)
        return run(app)

    app = press(opened(AGNES, xp=6), "Rank upgrades")
    first = rows(app)
    app = with_xp(app, 5)
    assert first and not rows(app)
    app = with_xp(app, 6)
    assert rows(app) == first
    app = press(tap(app, "planner-swaps", "buy:0"), "Undo them all")
    assert rows(app) == first
    assert rows(opened(AGNES, xp=6)) == first, "in a second tab"


@pytest.mark.slow
def test_a_link_opens_on_the_job_that_was_shown_and_an_edit_takes_it_out(brief):
    app = press(press(opened(AGNES, xp=2), "Rank upgrades"), "Weakest cards")
    assert link_of(app)["job"] == "missed"
    for shared in (open_page("deck", **link_of(app)), opened(AGNES, xp=1, job="missed")):
        assert "Best upgrades" not in words(shared) and "loses" in words(shared)
    next(each for each in app.button_group if each.key == "deck-xp").set_value(4)
    assert "job" not in link_of(run(app))
    assert "'swaps', 'plan' or 'missed'" in errors(opened(AGNES, xp=4, job="best"))[0]


@pytest.mark.slow
def test_a_finished_plan_comes_back_only_for_the_xp_that_it_was_made_for(brief):
    def is_planned(app):
        return any('class="break"' in each for each in markup(app))

    assert is_planned(press(opened(AGNES, xp=3, expected="2"), "Plan the campaign"))
    assert is_planned(opened(AGNES, xp=3, expected="2"))
    for other in ("3", "two"):
        app = opened(AGNES, xp=3, expected=other)
        assert not is_planned(app) and not errors(app)

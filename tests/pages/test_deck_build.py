import json
import re
from functools import partial

import pytest

from engine import deck
from engine.deck import sharing
from engine.deck.building import starting_deck
from engine.deck.catalogue import built_in
from engine.deck.filling import additions, fillings, tunings
from pages.panels.deck import slow
from pages.panels.deck.build import filling, ranking
from tests.pages.app import (
    answer,
    errors,
    link_of,
    markup,
    notice,
    open_page,
    plain,
    run,
    tap,
    undo,
    words,
)

CATALOGUE = built_in.catalogue()
MACHETE, KNIFE, BEAT_COP, BEAT_COP_2 = "01020", "01086", "01018", "01028"


def new(name, *codes):
    started = starting_deck(CATALOGUE.named(name)[0].card, CATALOGUE)
    for code in codes:
        started = started.with_more(CATALOGUE.coded(code).card, 1)
    return sharing.pack(started)


def build(folds=(), **link):
    return open_page("deck", folds, **{"deck": new("Roland Banks"), "view": "build", **link})


def deck_of(app):
    return sharing.unpack(link_of(app)["deck"])


def pool(app):
    return next((each for each in markup(app) if each.startswith('<div class="pool">')), "")


def offered(app):
    return [CATALOGUE.coded(code).card for code in re.findall(r'"more (\w+)"', pool(app))]


def click(app, name):
    app.button(key=f"deck-{name}").click()
    return run(app)


@pytest.fixture
def quick(brief, monkeypatch):
    monkeypatch.setattr(filling, "fillings", partial(fillings, games=3_000))
    monkeypatch.setattr(filling, "tunings", partial(tunings, games=20_000))
    monkeypatch.setattr(ranking, "additions", partial(additions, games=12_000))


@pytest.mark.parametrize("route", ["home", "deck"])
def test_a_deck_starts_from_an_investigator(cold, route):
    app = open_page(route)
    app.selectbox(key="deck-start" if route == "deck" else "-start").set_value("02001")
    app = run(app)
    names = {card.name for card, _ in deck_of(app).cards}
    assert names == {"Zoey's Cross", "Smite the Wicked", "Random Basic Weakness"}
    assert link_of(app)["view"] == "build"


def test_an_investigators_name_alone_opens_build_and_offers_what_is_required(cold):
    app = open_page("deck", ["load"])
    app.text_area(key="deck-deck-pasted").set_value("Zoey Samaras")
    app.session_state["deck-fold-load"] = True
    app = click(app, "deck-submit")
    assert "Breaks 3 rules" in words(app)
    app = click(app, "add-required")
    assert "0 of 30 cards · ✓ Legal so far · 0 XP" in words(app)


def test_the_report_of_a_short_deck_leads_back_to_build(cold):
    assert "With 30 slots empty" in words(build(view="report"))
    assert "slots empty" not in words(build(view="report", deck="roland"))


def test_a_signature_gives_way_to_its_advanced_version_and_a_discipline_brings_a_burden(cold):
    app = tap(build(), "required", "take 90030")
    assert [deck_of(app).copies_of(code) for code in ("01006", "90030")] == [0, 1]
    assert "Legal so far" in words(app)
    app = tap(build(deck=new("Lily Chen")), "required", "take 08013a")
    assert deck_of(app).copies_of("08015") == 2
    assert deck_of(tap(app, "required", "take 08011a")).copies_of("08015") == 1


def test_a_minimum_is_no_mistake_while_there_are_slots_to_meet_it(cold):
    said = words(build(deck=new("Joe Diamond")))
    assert all(each in said for each in ("Unfinished", "Legal so far", "Insight"))
    assert "Not legal" in words(build(deck=new("Joe Diamond", "01060")))


def test_choices_change_the_size_the_signatures_and_the_pool(cold):
    app = build(deck=new("Mandy Thompson"), search="elusive")
    assert not offered(app)
    app.button_group(key="deck-deck-faction_selected").set_value("rogue")
    run(app).button_group(key="deck-deck-deck_size_selected").set_value("50")
    assert "0 of 50 cards · ✓ Legal so far" in words(run(app))
    assert offered(app)
    assert deck_of(app).copies_of("06008") == 3


def test_the_weakness_is_drawn_from_the_collection(cold):
    app = tap(build(packs="core"), "required", "draw")
    (drawn,) = (c for c, _ in deck_of(app).cards if CATALOGUE.coded(c.code).building.basic_weakness)
    assert notice(app) == f"You drew {drawn.name}."
    assert drawn.pack == "Core Set"
    assert drawn.name != "Random Basic Weakness"


def test_filters_and_a_misspelt_search_narrow_the_pool(cold):
    app = build(packs="core", search="wepon")
    weapons = {".45 Automatic", "Machete", "Knife"}
    assert {card.name for card in offered(app)} == weapons
    assert {card.name for card in offered(tap(app, "pool", "unfilter"))} == {*weapons, "Shotgun"}
    app = tap(build(["filters"], packs="core"), "pool-jobs", "job clues")
    app.session_state["deck-fold-filters"] = True
    app = tap(run(app), "pool-facets", "slot Hand", "cost 2")
    assert link_of(app)["filter"] == "level:0,job:clues,slot:Hand,cost:2"
    assert [card.name for card in offered(app)] == ["Flashlight"]


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ({"search": "shotgun"}, "No card passes all of these filters."),
        ({"search": "shortcut", "packs": "core"}, "Nothing in your collection matches 'shortcut'"),
        ({"search": "<b>zq"}, "No card that this deck may take matches '<b>zq'."),
    ],
)
def test_an_empty_pool_says_what_hides_the_card(cold, link, said):
    assert said in plain(build(**link).warning[0].value)


def test_a_tap_adds_a_copy_as_far_as_the_rules_and_the_boxes_allow(cold):
    app = tap(build(packs="core"), "pool", *[f"more {MACHETE}", f"more {KNIFE}"] * 3)
    assert [deck_of(app).copies_of(code) for code in (MACHETE, KNIFE)] == [1, 2]
    assert "Your packs hold no more" in pool(app)
    assert "3 of 30 cards · ✓ Legal so far · 0 XP" in words(app)
    assert link_of(app)["role"] == "flex"
    assert deck_of(tap(app, "pool", *[f"fewer {KNIFE}"] * 3)).copies_of(KNIFE) == 0


def test_a_higher_level_takes_the_place_of_the_lower_and_is_charged(cold):
    app = build(deck=new("Roland Banks", BEAT_COP, BEAT_COP), search="beat cop", xp=1, stage="new")
    app = tap(app, "pool", f"more {BEAT_COP_2}")
    assert notice(app) == "Beat Cop (2) took the place of Beat Cop."
    assert "2 of 30 cards · ✓ Legal so far · 2 XP · 1 XP overspent" in words(app)


def test_every_name_in_the_decklist_opens_its_card(cold):
    app = build(deck="roland")
    listed = next(each for each in markup(app) if 'class="decklist"' in each)
    codes = {deck_of(app).front.code, *(card.code for card, _ in deck_of(app).cards)}
    assert set(re.findall(r'data-card="(\w+)"', listed)) == codes


@pytest.mark.slow
def test_the_pool_sorts_by_what_a_card_adds_and_an_edit_moves_no_row(quick):
    app = build(packs="rcore", sort="adds", filter="level:0,slot:Hand", role="fighter")
    before = offered(app)
    assert before[0].has("trait", "Weapon")
    assert "with its empty slots blank" in answer(app)
    app = tap(app, "pool", *[f"more {before[0].code}"] * 2)
    assert offered(app) == before
    assert offered(tap(app, "pool", "sort adds"))[0] != before[0]


@pytest.mark.slow
def test_fill_keeps_the_chosen_cards_says_why_and_takes_one_undo(quick):
    app = click(build(deck=new("Roland Banks", KNIFE), packs="rcore"), "fill")
    full = deck_of(app)
    assert not deck.faults(full)
    assert full.copies_of(KNIFE)
    assert (notice(app), link_of(app)["span"]) == ("Fill added 29 cards.", "rest")
    assert re.search(r"\d more damage", words(app))
    assert link_of(undo(app))["deck"] == new("Roland Banks", KNIFE)
    app = click(app, "filled-download-json")
    sent = (each.proto.bytes for each in app.get("bidi_component"))
    export = json.loads(next(filter(None, sent)).partition(b"\n")[2])
    assert export["slots"] == {card.code: copies for card, copies in full.cards}
    assert "1 of 30 cards" in words(click(app, "fill-undo"))


@pytest.mark.slow
def test_a_stopped_fill_changes_nothing_until_its_deck_is_taken(quick, monkeypatch):
    def stopped(job, bar, pause=False):
        job._kept.result, job._kept.is_stopped = next(iter(job._steps())), True

    app = build(packs="rcore")
    monkeypatch.setattr(slow.Job, "_run", stopped)
    app = run(click(app, "fill"))
    assert "The best cards so far" in words(app)
    assert "0 of 30 cards" in words(app)
    assert "30 of 30 cards · ✓ Legal" in words(click(app, "fill-take"))


@pytest.mark.slow
def test_tune_spares_locked_cards(quick):
    app = build(deck="roland", packs="rcore", span="scenario")
    spared = ["01036", "01019"]
    start = deck_of(app)
    app.multiselect(key="deck-tune-locks").set_value(spared)
    app = click(run(app), "fill")
    tuned = deck_of(app)
    assert notice(app).startswith("Tune swapped")
    assert not deck.faults(tuned)
    assert all(tuned.copies_of(code) >= start.copies_of(code) > 0 for code in spared)


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ({"packs": "tmm"}, "short of a full deck"),
        ({"deck": new("Roland Banks", "01060")}, "Shrivelling"),
    ],
)
def test_a_fill_that_cannot_be_legal_says_why_and_changes_nothing(quick, link, said):
    app = build(**link)
    before = deck_of(app)
    assert said in errors(click(app, "fill"))[0]
    assert deck_of(app) == before

"""The Report view and its pickers, and the score wherever else a page quotes it."""

import re
from dataclasses import replace

import pytest

from engine import arkham, deck
from engine.deck import sharing
from engine.deck.catalogue import built_in
from pages.panels.deck import score
from tests.engine.arkham.test_campaign_log import FRIDAY, ZOEY
from tests.pages.app import (
    answer,
    charts,
    errors,
    figures,
    link_of,
    markup,
    open_page,
    run,
    tap,
    words,
)

ROLAND = built_in.starter("roland")
SHORT = {"deck": "roland", "rounds": 3}  # Short games are quick ones.


def played(test):
    return pytest.mark.slow(pytest.mark.usefixtures("warm")(test))


def packed(*lines):
    return sharing.pack(deck.read("\n".join(lines)))


def pick(app, name, value):
    app.button_group(key=f"deck-{name}").set_value(value)
    return run(app, ["party"], "deck")


@played
def test_a_deck_opens_on_the_figure_that_the_api_gives():
    app, found = open_page("deck", **SHORT), deck.play_scenarios(ROLAND, "The Gathering", rounds=3)
    assert answer(app) == (
        f"{found.score:.1f} ± 0.1 is its score: {found.clues:.1f} clues and {found.damage:.1f} "
        f"damage in 3 rounds, at {found.harm:.1f} harm."
    )
    said = words(app)
    assert "would help most" in said and "does not forecast a win" in said
    assert "Core deck: " in said and "…" not in figures(app).values()
    assert not re.search("pilot|defeated in|Readiness", said)
    (clues, damage), (spread,) = (chart["data"] for chart in charts(app))
    assert (clues["y"][-1], damage["y"][-1]) == pytest.approx((found.clues, found.damage))
    assert sum(spread["y"]) == pytest.approx(1)
    assert answer(open_page("deck", **SHORT, view="hand", hand="01020")) == answer(app)


@played
def test_what_a_deck_costs_its_partners_is_told_apart_from_the_clues_that_it_finds():
    zoey = packed("Zoey Samaras", "15 Machete", "15 Overpower")
    app = open_page("deck", deck=zoey, campaign="carcosa", scenario="echoes_of_the_past")
    net = float(re.search(r"−([\d.]+) clues \(after what it costs partners\)", answer(app))[1])
    told = re.search(r"It finds ([\d.]+) clues itself, and ([\d.]+) come off", words(app))
    assert float(told[2]) - float(told[1]) == pytest.approx(net)
    assert "clues itself" not in words(open_page("deck", **SHORT, role="solo"))


@played
def test_an_edit_is_weighed_on_the_same_luck_and_compare_agrees():
    machete = next(card for card, _ in ROLAND.cards if card.name == "Machete")
    edited, link = ROLAND.with_copies(machete, 0), {"rounds": 3, "role": "fighter"}
    change = deck.compare(ROLAND, edited, "The Gathering", **link)
    gain, clues, damage, harm = (
        f"{each:+.2f}".replace("-", "−")
        for each in (change.gain, change.clues, change.damage, change.harm)
    )
    link["deck"] = sharing.pack(edited)
    assert f"Your edits change the score by {gain} ±" in words(open_page("deck", **link))
    said = words(open_page("deck", ["compare"], **link, view="upgrades", span="scenario"))
    for row, difference in {"Score": gain, "Damage": damage, "Harm": harm, "Clues": clues}.items():
        shown = re.search(rf"{row} \S+ \S+ (\S+)", said.partition("Difference")[2])[1]
        assert shown == difference or difference[1:] == "0.00"


@played
def test_cards_are_weighed_on_request():
    app = open_page("deck", deck=packed("Roland Banks", "6 Machete", "24 Guts"), rounds=3)
    assert "Without it" not in words(app)
    app.button(key="deck-weigh").click()
    assert re.search(r"Without it .*Machete ×6 [^−]*−\d\.\d\d ± 0\.\d\d", words(run(app)))
    assert link_of(app)["weigh"] == "1"


@played
def test_the_advisor_ranks_by_the_score_and_weighs_your_own_choice():
    mine = packed("Agnes Baker", "1 Shrivelling", "30 Barricade")
    hand = ",".join(["01060", *["01038"] * 4])
    app = open_page("deck", deck=mine, view="hand", hand=hand, rounds=5, role="fighter")
    assert "That averages a score of" in words(app)
    assert "from the best" in words(tap(app, "opening-hand", "1"))
    app.button(key="deck-best-mulligan").click()
    assert "1" not in link_of(run(app)).get("throw", "")


@played
def test_the_campaign_quotes_each_decks_own_report():
    app = open_page("campaign")
    found = deck.play_scenarios(ROLAND, "The Gathering", players=3)
    row = " ".join(map(score.figure, (found.clues, found.damage, found.harm, found.score)))
    assert re.search(rf"Roland Banks \w+ {row} ±", words(app))
    assert re.search("The party (lacks (clues|damage)|is well balanced)", words(app))


@played
def test_the_campaign_explains_clues_below_nothing():
    said = "Clues below 0 mean"
    burden = arkham.Ledger.of(packed("Mark Harrigan", "10 Blood Drinker", "10 Perception"))
    mark = arkham.Player(arkham.investigator("mark_harrigan"), burden)
    log = replace(FRIDAY, players=(mark, ZOEY))
    assert said in words(open_page("campaign", log=arkham.pack_campaign(log)))
    assert said not in words(open_page("campaign"))


def test_a_new_server_gives_a_first_figure_and_draws_it_again(rough):
    app = open_page("deck", **SHORT)
    for _ in range(2):
        assert "This is a first figure, from 2 games." in words(app)
        assert "The games are warming up" in words(app) and len(charts(app)) == 2
        run(app)


def test_what_a_scenario_asks_needs_no_game_and_names_nothing_unasked(cold):
    app = open_page("deck", deck="roland", watch=1)
    names = [card.name for card, _ in arkham.encounters("the_gathering").deck] + ["Ghoul Priest"]
    assert "a skill 2 over the difficulty passes 75%" in words(app)
    assert "Game 1, in The Gathering" in words(app)
    assert not [name for name in names if name in "".join(markup(app)) + words(app)]
    app.toggle(key="deck-names-asks").set_value(True)
    assert "Ghoul Priest" in words(run(app))
    assert link_of(app) == {"deck": "roland", "watch": "1"}


def test_the_role_and_the_party_keep_each_other_possible(cold):
    app = open_page("deck", ["party"], deck="roland", players=3)
    assert "That is the role that suits this deck." in words(app)
    assert "Cluever in a party of 3" in words(pick(app, "role", "cluever"))
    assert "Standard · Solo." in words(pick(app, "role", "solo"))
    assert " in a party of 4" in words(pick(app, "players", 4))
    assert "Standard · Solo." in words(pick(app, "players", 1))
    assert "3 scenarios from The Gathering on" in words(pick(app, "span", "campaign"))
    assert not errors(app)


@pytest.mark.parametrize(
    "link",
    [{"scenario": "The Moon"}, {"role": "tank"}, {"level": "nightmare"}, {"players": "5"}],
    ids=lambda link: next(iter(link)),
)
def test_what_is_unknown_is_refused_by_name(link, cold):
    (message,) = errors(open_page("deck", deck="roland", **link))
    ((name, value),) = link.items()
    assert f"'{name}'" in message and value in message


def test_a_scenario_with_no_data_says_so(cold):
    campaign, where = next(
        (campaign, each)
        for campaign in arkham.campaigns().values()
        for each in campaign.scenarios
        if not arkham.campaign_encounters(campaign.id)
    )
    app = open_page("deck", deck="roland", campaign=campaign.id, scenario=where.id)
    assert f"We have no encounter deck for {where.name}" in errors(app)[0]
    assert "Set up by round 2" in figures(app)


@pytest.mark.parametrize(
    "lines", [["Roland Banks"], ["Roland Banks", "5 Shrivelling"]], ids=["empty", "illegal"]
)
def test_an_illegal_or_unfinished_deck_gets_its_figure(lines, rough):
    assert " is its score: " in answer(open_page("deck", deck=packed(*lines), rounds=3))


def test_a_deck_with_no_investigator_asks_for_one(rough):
    app = open_page("deck", deck=packed("2 Machete", "20 Guts"), rounds=3)
    assert "Who plays this deck?" in words(app) and not charts(app)
    box = app.selectbox(key="deck-deck-who")
    box.select(next(each for each in box.options if each.startswith("Roland Banks")))
    assert " is its score: " in answer(run(app))


@played
def test_the_last_four_scores_are_shown_again_without_any_work(monkeypatch):
    asked, refining = [], score.scenario.refining

    def noted(deck, venue):
        asked.append(venue.rounds)
        return refining(deck, venue)

    monkeypatch.setattr(score.scenario, "refining", noted)
    app = open_page("deck", ["party"], deck="roland", view="hand", rounds=1)
    first = answer(app)
    for rounds in (2, 3, 4, 1, 5, 2, 1):
        app.slider(key="deck-rounds").set_value(rounds)
        run(app, ["party"], "deck")
    assert asked == [1, 2, 3, 4, 5, 2]
    assert answer(app) == first

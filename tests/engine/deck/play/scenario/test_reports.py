"""A report against the games themselves, and what is worked out from it."""

import re
from dataclasses import replace
from importlib import import_module
from itertools import product
from statistics import fmean
from types import SimpleNamespace

import pytest

from engine import InputError, arkham, deck
from engine.arkham import BagChanges
from engine.deck.catalogue import built_in
from engine.deck.play import scenario
from engine.deck.play.dealt_hands import pieces_of
from engine.deck.play.game import log
from engine.deck.play.scenario import PartyTotals, Runner, diagnosis, mulligan, reports, yardsticks
from engine.deck.play.scenario.without import without

AGNES, ROLAND = built_in.starter("agnes"), built_in.starter("roland")
GATHERING = scenario.venue_of(AGNES, ["The Gathering"], role="flex")
TWO = scenario.venue_of(AGNES, ["The Midnight Masks", "The Devourer Below"], role="solo")
FEW = 8


def card_of(mine, name):
    return next(card for card, _ in mine.cards if card.name == name)


def text_of(story):
    return " ".join(step.words for chapter in story.chapters for step in chapter.steps)


@pytest.fixture(scope="module", params=[(AGNES, GATHERING), (ROLAND, TWO)], ids=["agnes", "roland"])
def few(request):
    """A report of a few games, and each of those games as it is told."""
    stories = [scenario.watch(*request.param, number) for number in range(1, FEW + 1)]
    return scenario.report(*request.param, FEW, plain=True), stories


def test_the_watched_games_are_those_behind_the_score(few):
    report, stories = few
    means = [fmean(each) for each in zip(*(story.haul for story in stories), strict=True)]
    run = report.run
    assert [run.score, run.clues, run.damage, run.harm] == pytest.approx(means)
    scores = sorted(story.haul.score for story in stories)
    assert (report.bad.score, report.good.score) == (fmean(scores[:2]), fmean(scores[-2:]))
    assert sum(share for _, share in report.scores) == pytest.approx(1)


def test_a_game_and_the_rounds_add_up_to_the_totals(few):
    report, stories = few
    assert report.clues_by_round[-1] == pytest.approx(report.run.clues)
    assert report.damage_by_round[-1] == pytest.approx(report.run.damage)
    for story in stories:
        assert sums_told(story) == pytest.approx(story.haul[1:3], abs=0.051)


def sums_told(story):
    standing = story.chapters[-1].standing
    clues, damage = map(float, re.match(r"(\d+) clues?, ([\d.]+) damage", standing).groups())
    more = (re.search(rf"{deed} ([\d.]+)", standing) for deed in ("worth", "costs"))
    helped, hindered = (float(found[1]) if found else 0 for found in more)
    return [clues + helped - hindered, damage]


@pytest.mark.parametrize(
    ("card", "deed"), [('"You handle this one!"', "hindrance"), ("First Watch", "help")]
)
def test_what_partners_gain_or_lose_is_told_apart_from_the_clues(card, deed):
    story = scenario.watch(deck.read(f"Agnes Baker\n6 {card}\n20 Knife"), GATHERING, 1)
    assert deed in story.chapters[-1].standing
    assert sums_told(story) == pytest.approx(story.haul[1:3], abs=0.051)


def test_actions_and_cards_are_counted_as_the_games_tell_them(few):
    report, stories = few
    spent = sum(step.actions for s in stories for chapter in s.chapters for step in chapter.steps)
    assert sum(report.actions.values()) - report.actions["unused"] == pytest.approx(spent / FEW)
    texts = list(map(text_of, stories))
    assert report.enemies == pytest.approx(fmean(text.count(") appears") for text in texts))
    uses = {use.card.name: use for use in report.cards}
    for name in ("Knife", "Emergency Cache"):
        assert uses[name].played == fmean(f"Play {name}" in text for text in texts)
    assert uses["Guts"].committed == fmean(bool(re.search("commit [^:.]*Guts", t)) for t in texts)
    assert all(use.drawn >= max(use.played, use.committed) for use in report.cards)
    assert not any(use.card.weakness for use in report.cards)


def test_your_tests_are_those_that_the_games_tell(few):
    report, stories = few
    steps = [step.words for s in stories for chapter in s.chapters for step in chapter.steps]
    looks = [words for words in steps if words.startswith(("Investigate:", "Use Flashlight"))]
    found = [re.search(r"test intellect (-?\d+) against (\d+)", words) for words in looks]
    (row,) = (each for each in report.tests_of("investigate") if each.skill == "intellect")
    assert row.a_game == pytest.approx(len(found) / FEW)
    assert (row.value, row.difficulty) == pytest.approx(
        [fmean(int(each[at]) for each in found) for at in (1, 2)]
    )
    assert row.passed == pytest.approx(fmean(", pass" in words for words in looks))


def test_an_encounter_card_is_named_only_on_request():
    played = TWO.scenarios[0]
    names = {card.name for card, _ in played.deck} | {each.card.name for each in played.story}
    for number in (1, 3):
        secret, told = (text_of(scenario.watch(ROLAND, TWO, number, on)) for on in (False, True))
        assert not [name for name in names if name in secret]
        assert [name for name in names if name in told]
    with pytest.raises(InputError, match="The game must be a whole number from 1"):
        scenario.watch(ROLAND, TWO, 0)


@pytest.mark.slow
def test_a_report_that_grows_by_stages_is_the_run_and_its_plain_twin(monkeypatch):
    assert scenario.report(AGNES, GATHERING, FEW) == scenario.report(AGNES, GATHERING, FEW, True)
    whole = scenario.report(AGNES, TWO, 301)
    scenario.report.cache_clear()
    monkeypatch.setattr(reports, "STAGES", (25, 100, 301))
    monkeypatch.setattr(reports, "GAMES_A_PIECE", 7)
    *_, staged = scenario.refining(AGNES, TWO)
    assert staged.run == whole.run == scenario.run(AGNES, TWO, 301)
    assert (staged.cards, staged.actions, staged.tests) == (whole.cards, whole.actions, whole.tests)


@pytest.mark.slow
def test_a_spell_shows_as_the_skill_that_is_really_used():
    spells = deck.read("Agnes Baker\n2 Shrivelling\n2 Rite of Seeking\n2 Emergency Cache\n6 Guts")
    report = scenario.report(spells, GATHERING, 200)
    assert report.tests_of("fight")[0].skill == "willpower"
    assert "willpower" in [each.skill for each in report.tests_of("investigate")]


def made_up(tests=(), clues=11, damage=10, harm=2, rounds_lost=0, **actions):
    """A sound deck's report, but for what is given."""
    report = scenario.report(AGNES, GATHERING, FEW, plain=True)
    sound = {
        "fight": scenario.Tests("fight", "combat", 5, 6, 3, 0.9),
        "investigate": scenario.Tests("investigate", "intellect", 8, 5, 2, 0.9),
    }
    return replace(
        report,
        run=replace(report.run, clues=clues + 5, damage=damage + 5, harm=harm),
        tests=(*(t for kind, t in sound.items() if kind not in [e.kind for e in tests]), *tests),
        actions={"investigate": 8, "move": 3, "resource": 0.5, "draw": 0, "unused": 0, **actions},
        rounds_lost=rounds_lost,
        clues_by_test=clues,
        damage_by_test=damage,
    )


CASTING = ("fight", "willpower", 5, 6, 3, 0.9)


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"resource": 6}, "6.0 actions a game on taking resources"),
        ({"draw": 6}, "For 6.0 actions .* find clues"),
        ({"move": 12, "clues": 14}, "12.0 actions a game on moving"),
        ({"rounds_lost": 2, "harm": 6}, "6.0 damage and horror, so cards that soak"),
        ({"tests": [("investigate", "intellect", 20, 6, 2, 0.9)], "clues": 18}, "finds 1.0 clues"),
        ({"damage": 4.5}, "only 1.0 damage for each"),
        ({"tests": [("investigate", "intellect", 10, 3, 3, 0.5)]}, "5.0 of its 10.0 .* intellect"),
        ({"tests": [("evade", "agility", 6, 2, 3, 0.2)]}, "5.3 of its 11.0 .* better weapons"),
        ({"tests": [("evade", "agility", 9, 4, 3, 0.6)]}, "5.4 times .* attack with agility"),
        (
            {"tests": [("evade", "agility", 6, 6, 3, 0.9), ("fight", "combat", 10, 4, 3, 0.55)]},
            "attack with agility",
        ),
        ({"tests": [CASTING, ("investigate", "intellect", 10, 3, 3, 0.5)]}, "with willpower"),
        ({"tests": [CASTING, ("investigate", "intellect", 10, 5, 4, 0.5)]}, "boost to intellect"),
        ({"tests": [("treachery", "agility", 8, 2, 4, 0.2)]}, "treacheries .* to agility"),
        ({"tests": [("treachery", "willpower", 8, 2, 4, 0.2)]}, "treacheries .* to willpower"),
        (
            {"tests": [("fight", "combat", 4, 2, 3, 0.2), ("fight", "willpower", 3, 6, 3, 0.9)]},
            "more cards that let it use willpower",
        ),
        (
            {"tests": [("fight", "combat", 0, 0, 0, 0), ("investigate", "intellect", 0, 0, 0, 0)]},
            "would help most",
        ),
    ],
)
def test_the_main_weakness_is_the_one_whose_remedy_gains_most(given, said):
    tests = [scenario.Tests(*each) for each in given.get("tests", ())]
    assert re.search(said, diagnosis.main_weakness(made_up(**given | {"tests": tests})).words)


@pytest.mark.slow
def test_what_tests_give_leaves_out_the_clues_and_damage_of_other_cards():
    mine = deck.read("Roland Banks\n10 Working a Hunch\n10 Beat Cop (2)\n10 Guts")
    report = scenario.report(mine, GATHERING, 200)
    passes = {
        kind: sum(each.a_game * each.passed for each in report.tests_of(kind))
        for kind in ("investigate", "fight")
    }
    assert report.run.clues - 1 > report.clues_by_test == pytest.approx(passes["investigate"], 0.05)
    assert report.run.damage - 1 > report.damage_by_test == pytest.approx(passes["fight"], 0.05)


def test_a_blank_takes_the_place_of_each_copy():
    knife = card_of(ROLAND, "Knife")
    rest = without(ROLAND, knife)
    assert (knife in dict(rest.cards), rest.draw_size) == (False, ROLAND.draw_size)


@pytest.mark.slow
def test_a_deck_loses_by_its_only_weapon():
    mine = deck.read("Roland Banks\n6 Machete\n24 Barricade\n1 Paranoia")
    venue = replace(GATHERING, role="fighter")
    *_, found = scenario.losses(mine, venue, 400)
    changes = {card.name: change for card, change in found.changes}
    assert (found.progress, set(changes)) == (1, {"Machete", "Barricade"})
    assert changes["Machete"].gain < -1 and changes["Machete"].damage < -1


@pytest.mark.slow
def test_the_advised_mulligan_is_as_good_as_the_best_of_all(monkeypatch):
    monkeypatch.setattr(mulligan, "HEAT_GAMES", 1600)
    monkeypatch.setattr(mulligan, "FINAL_GAMES", 400)
    mine = deck.read("Agnes Baker\n1 Shrivelling\n1 Holy Rosary\n30 Barricade")
    hand = tuple(card_of(mine, n) for n in ("Shrivelling", "Holy Rosary", *["Barricade"] * 3))
    *_, advice = scenario.hand_advice(mine, GATHERING, hand)
    assert advice.progress == 1 and advice.best.thrown[:2] == (False, False)
    for thrown in product((False, True), repeat=2):
        other = scenario.weigh(mine, GATHERING, hand, (*thrown, True, True, True), advice.best[0])
        assert other.behind >= -other.error
    assert not other.is_as_good


def test_a_stacked_hand_is_the_one_that_is_dealt():
    runner = Runner(ROLAND, GATHERING, plain=True)
    hand = tuple(card_of(ROLAND, n) for n in ("Machete", "Knife", "Knife", "Guts", "Dodge"))
    runner.stack(pieces_of(hand, runner.lineup), 0)
    runner.play(0, 1, watched=True)
    dealt = [runner.card_of(line.piece) for line in runner.log() if line.what == log.DEALT]
    assert sorted(card.name for card in dealt) == sorted(card.name for card in hand)


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["Knife"] * 4, "must have 5 cards; got 4"),
        (["Knife"] * 5, "too few of 'Knife'"),
        (["Knife", "Knife", "Guts", "Guts", "Cover Up"], "is a weakness"),
    ],
)
def test_a_hand_that_cannot_be_dealt_is_refused(names, cause):
    with pytest.raises(InputError, match=cause):
        next(scenario.hand_advice(ROLAND, GATHERING, tuple(card_of(ROLAND, n) for n in names)))


@pytest.mark.parametrize("role", scenario.ROLES)
def test_the_yardstick_is_another_deck_in_the_same_role(role, monkeypatch):
    monkeypatch.setattr(yardsticks, "report", lambda *asked: SimpleNamespace(run=asked))
    venue = scenario.venue_of(ROLAND, ["The Gathering"], role=role)
    for name in built_in.STARTERS:
        starter, where, _ = scenario.yardstick(built_in.starter(name), venue).run
        assert where == venue and starter != built_in.starter(name)


@pytest.mark.parametrize(
    ("totals", "lacks"),
    [
        ((10, 20, 20, 20), "clues"),
        ((30, 12, 20, 12), "damage"),
        ((16, 8, 20, 10), None),
        ((0, 0, 0, 0), None),
    ],
)
def test_a_party_lacks_what_is_further_behind_the_starters(totals, lacks):
    assert PartyTotals(*totals).lacks == lacks


def zealot(span, at=1, changes=None):
    campaign = arkham.campaigns()["zealot"]
    changes = changes or BagChanges()
    return scenario.venue_in(campaign, campaign.scenarios[at], "standard", changes, span, "flex", 2)


def test_a_span_is_the_scenario_the_rest_or_the_whole_campaign():
    assert [len(zealot(span).scenarios) for span in ("scenario", "rest", "campaign")] == [1, 2, 3]
    with pytest.raises(InputError, match="'act'"):
        zealot("act")


def test_the_players_tokens_are_in_every_bag_of_a_campaign():
    venue = zealot("campaign", changes=BagChanges(added={"-5": 1}))
    assert [venue.bag(each)["-5"] for each in venue.scenarios] == [1, 1, 1]


def test_what_a_scenario_asks_follows_the_bag_and_the_party():
    standard = scenario.asked_by(GATHERING)
    hard, four = (
        scenario.asked_by(replace(GATHERING, **c)) for c in ({"level": "hard"}, {"players": 4})
    )
    assert hard.fight.skill_needed > standard.fight.skill_needed
    assert (standard.health.bars[-1].value, four.health.bars[-1].value) == (10, 20)


@pytest.mark.parametrize(("gain", "error", "steps"), [(0.2, 0.1, 2), (3, 0.2, 1), (0, 0.04, 1)])
def test_a_difference_is_refined_only_while_it_is_in_doubt(gain, error, steps, monkeypatch):
    first, final = (scenario.Change(gain, each, 0, 0, 0, 1) for each in (error, 0.048))
    module = import_module("engine.deck.play.scenario.differences")
    monkeypatch.setattr(module, "change", lambda *asked: first if len(asked) == 4 else final)
    found = list(scenario.differences(ROLAND, AGNES, GATHERING))
    assert [each.change for each in found] == [first, final][:steps]
    assert [each.progress == 1 for each in found] == [False, True][-steps:]


@pytest.mark.slow
def test_a_reports_sums_do_not_hang_on_the_order_in_which_its_games_are_played():
    """Cores take games as they come free, and help counts as a fraction of a clue."""
    mine = deck.read("Roland Banks\n10 Stand Together (3)\n10 Flashlight\n10 Machete")

    def sums(order):
        runner = Runner(mine, GATHERING)
        for first in order:
            runner.play(first, 10, watched=True)
        return [getattr(runner.batch.tally, name).tolist() for name in reports._Sums._fields]

    assert sums(range(0, 200, 10)) == sums(range(190, -1, -10))


def test_a_defeat_adds_a_trauma_to_the_harm():
    """The card defeats her, and nothing else here brings a trauma."""
    mine = deck.read("Daisy Walker\n30 Ghastly Revelation")
    runner = Runner(mine, GATHERING)
    defeats = 0
    for number in range(20):
        (outcome,) = runner.play(number, 1, True)
        game = runner.batch.game
        you = game.pieces[0]
        marked = min(you.damage, game.health) + min(you.horror, game.sanity)
        assert outcome["harm"] == marked + 3 * outcome["defeated"]
        defeats += outcome["defeated"]
    assert defeats > 5

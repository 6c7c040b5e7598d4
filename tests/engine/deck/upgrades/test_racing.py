"""The race, at a table whose decks have known worths, and the tables that play scenarios."""

import numpy as np
import pytest

from engine import cores, limits
from engine.deck.building import changed
from engine.deck.catalogue import built_in
from engine.deck.play.scenario import Runner, venue_of
from engine.deck.play.scenario.runner import scores_of
from engine.deck.upgrades.racing import START, Played, Race, Stage, Table
from engine.deck.upgrades.score_tables import ScoreTable, WatchedTable

ROLAND = built_in.starter("roland")
CARDS = {card.label: card for card in built_in.catalogue().choices}


class Known(Table):
    """A deck is worth what `worths` says of its last card, give or take 2."""

    def __init__(self, worths):
        super().__init__(ROLAND, object())
        self.worths, self.heats = worths, []

    def _play(self, deck, heat):
        card = deck.cards[-1].card
        self.heats.append((card, heat))
        luck = np.random.default_rng([heat.first, *card.code.encode()]).normal(0, 2, heat.games)
        return Played((luck * (card in self.worths) + self.worths.get(card, 0)).astype(np.float32))


def test_all_are_played_and_the_best_are_kept_on_a_small_part_of_a_flat_runs_games():
    cards = [card for card in CARDS.values() if not ROLAND.copies_of(card.code)][400:700]
    worths = dict(zip(cards, np.random.default_rng(1).exponential(0.25, 300), strict=True))
    table = Known(worths)
    race = Race(table, {card: changed(ROLAND, [], [card]) for card in cards})
    for most in (300, 80, 20):
        race.keep(most)
        race.finish(Stage(36_000, 5_000))
    assert {card for card, _ in table.heats} >= set(cards)
    best = sorted(cards, key=worths.get)[-10:]
    assert set(best) <= {each.entry for each in race.running}
    heats = sorted({heat for _, heat in table.heats})
    assert [heat.first for heat in heats[1:]] == [sum(heat) for heat in heats[:-1]]
    assert sum(heat.games for _, heat in table.heats) <= 3 * 36_000
    assert sum(abs(e.gain - worths[e.entry]) <= e.error for e in race.entrants.values()) >= 275


def test_games_are_not_played_twice():
    table, heat = Known({}), START.then(100)
    assert table.played(ROLAND, heat) is table.played(ROLAND, heat)
    assert len(table.heats) == 1


@pytest.mark.slow
def test_the_tables_play_the_runners_own_games():
    venue, heat = venue_of(ROLAND, ["The Gathering", "The Midnight Masks"]), START.then(200)
    after = changed(ROLAND, [CARDS["Knife"]], [CARDS["Shotgun (4)"]])
    runner = Runner(after, venue)
    runner.seat(after, like=ROLAND)
    scores, doings = WatchedTable(ROLAND, venue).played(after, heat)
    assert scores == pytest.approx(scores_of(runner.play(*heat)), abs=1e-4)
    assert doings.score == pytest.approx(doings.clues + doings.damage - doings.harm / 2)
    assert 0.4 < doings.attacks.rate < 1
    quick = ScoreTable(ROLAND, venue)
    assert quick.played(ROLAND, heat).values == pytest.approx(Runner(ROLAND, venue).scores(*heat))
    luck = scores - quick.played(after, heat).values  # with the tokens, which averages nothing
    assert 0 < abs(luck.mean()) < 3 * luck.std() / len(luck) ** 0.5
    assert quick.mean(after, heat) == pytest.approx(scores.mean() - luck.mean(), abs=1e-4)


def test_what_differs_between_scenarios_is_no_part_of_a_gains_error():
    class TwoScenarios(Known):
        turns = 2

        def _play(self, deck, heat):
            apart = np.resize([20, -20], heat.games) * (deck != ROLAND)
            return Played(super()._play(deck, heat).values + apart)

    shotgun = CARDS["Shotgun (4)"]
    found = TwoScenarios({shotgun: 1}).gain(changed(ROLAND, [], [shotgun]), START.then(1_600))
    assert found.error == pytest.approx(1.96 * 2 / 40, rel=0.1) and not found.is_tie


@pytest.mark.slow
def test_a_pool_is_appraised_once_for_all_cores_and_in_steps(monkeypatch):
    monkeypatch.setattr(cores, "usable_cores", lambda: 3)
    made, steps, get_ready = [], [], Runner._get_ready

    class Counting(limits.Supervisor):
        def working(self):
            steps.append(1)

    def counted(*given):
        with limits.supervised(Counting()):
            made.append(get_ready(*given))

    monkeypatch.setattr(Runner, "_get_ready", counted)
    cards = [card for card in CARDS.values() if card.type == "event" and card.level][:40]
    decks = [changed(ROLAND, [CARDS["Knife"]], [card]) for card in cards]
    for _ in range(2):  # The second table finds its games kept.
        table = ScoreTable(ROLAND, venue_of(ROLAND, ["The Gathering"], seed=41))
        assert list(table.ahead(decks, START.then(8))) == list(range(40))
    assert len(made) == 1 and len(steps) > 3 * len(cards) + len(ROLAND.cards)

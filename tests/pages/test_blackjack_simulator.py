import pytest

from engine.blackjack.contest.simulator import built_in_run, simulate_matches
from tests.pages.app import answer, charts, errors, figures, link_of, open_page, run, words

ROUTE = "blackjack_table"


def page(**link):
    return open_page(ROUTE, view="simulator", **link)


def press_run(app):
    app.button(key=f"{ROUTE}-run").click()
    return run(app)


def chart_ends(app):
    return [(line["x"][-1], line["y"][-1]) for line in charts(app)[0]["data"]]


def test_it_opens_on_the_run_worked_out_ahead():
    app, results = page(), built_in_run().results().values()
    assert answer(app) == "Exact counting averages +976 ±26 chips in 10,000 games, and scores 97."
    assert "This is an example run" in words(app)
    assert list(figures(app).values()) == ["−420", "−232", "+592", "+976"]
    assert "±26 · spread 145 · score 97.4" in words(app)
    assert [chips for _, chips in chart_ends(app)] == list(built_in_run().finished[-1])
    assert [box["y"] for box in charts(app)[1]["data"]] == [list(each.chips) for each in results]
    assert app.button(key=f"{ROUTE}-stop").disabled


def test_a_run_outlasts_a_changed_setting_and_a_reload():
    app = press_run(page(games=40, matches=3, sim_seed=5))
    *_, expected = simulate_matches(seed=5, games=40, matches=3)
    app.number_input(f"{ROUTE}-matches").set_value(2)
    for each in (run(app), open_page(ROUTE, **link_of(app))):
        assert "Your run: 3 matches of 40 games, from seed 5." in words(each)
        assert "These settings are for your next run." in words(each)
        counted = each.dataframe[0].value["Exact counting"]
        assert list(counted) == [chips[-1] for chips in expected.finished]
    assert "Your run: 2 matches" in words(press_run(app))


def test_a_link_brings_back_a_stopped_run_whose_chart_and_headline_agree():
    app = page(run="5-40-3-55")
    *_, first = simulate_matches(seed=5, games=40, matches=1)
    *_, second = simulate_matches(seed=6, games=15, matches=1)
    counted = f"{first.finished[0][-1]:+}".replace("-", "−")
    assert answer(app).startswith(f"Exact counting ends on {counted} chips in 40 games of match 1")
    assert "Stopped after 55 games: this covers match 1." in words(app)
    assert chart_ends(app) == [(40, chips) for chips in first.finished[0]]
    assert charts(app)[0]["x"]["title"] == "Games played in match 1"
    table = app.dataframe[0].value
    assert list(table.columns[:3]) == ["Match", "Seed", "Games"]
    assert table.values.tolist() == [
        [1, 5, 40, *first.finished[0], "no", "yes"],
        [2, 6, 15, *second.finished[0], "yes", "yes"],
    ]


def test_a_setting_that_is_typed_just_before_run_counts():
    app = page(games=10)
    app.number_input(f"{ROUTE}-matches").set_value(2)
    assert link_of(press_run(app))["run"] == "1-10-2"


def test_run_takes_a_stopped_run_on_to_its_end():
    app = press_run(page(games=40, matches=3, sim_seed=5, run="5-40-3-55"))
    assert link_of(app)["run"] == "5-40-3"
    assert list(app.dataframe[0].value["Run stopped"]) == ["no"] * 3


def test_a_single_match_is_set_against_those_worked_out_ahead(monkeypatch):
    *_, saved = simulate_matches(seed=1, games=20, matches=3)
    monkeypatch.setattr("pages.panels.table.results.built_in_run", lambda: saved)
    app = press_run(page(games=20))
    assert ["quartiles" in trace for trace in charts(app)[1]["data"]] == [True] * 4 + [False] * 4


def test_too_long_a_run_is_refused_at_once():
    app = page(matches=6)
    assert "at most 50,000 games in all; this one has 60,000" in errors(app)[0]
    assert app.button(key=f"{ROUTE}-run").disabled


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1-10000-6", "at most 50,000 games in all"),
        ("1-10", "A run is its seed, games and matches"),
        ("1-10-2-21", "Its games played must be a whole number from 1 to 20"),
        ("x-10-2", "Its seed must be"),
    ],
)
def test_a_bad_run_in_a_link_is_explained(text, message):
    app = page(run=text)
    assert message in errors(app)[0]
    assert "This is an example run" in words(app)

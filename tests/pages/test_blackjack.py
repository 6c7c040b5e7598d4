import pytest

from pages.panels.blackjack.shoe_link import RANKS
from tests.pages.app import (
    answer,
    charts,
    errors,
    figures,
    link_of,
    open_page,
    words,
)

FOLDS = ("rules", "method", "effects-of-removal", "effects-of-rules")
VIEWS = ("hand", "chances", "strategy", "edge")


def page(folds=(), **link):
    return open_page("blackjack", folds, **link)


def only(**copies):
    return dict.fromkeys(RANKS, 0) | copies


def ringed(chart):
    (cells,) = chart["data"]
    ((column, row),) = cells["ringed"]
    return cells["y"][row], cells["x"][column]


def boxes(app):
    return sum(len(chart["data"][0]["boxed"]) for chart in charts(app))


def test_it_opens_on_a_worked_hand_with_one_chart_and_no_table():
    app = page()
    assert answer(app) == "Hit on 16 against a 10."
    assert "hitting loses 53.5% of your bet on average. Standing loses 54.1%." in words(app)
    assert "The house usually has the edge." in words(app)
    (chart,) = charts(app)
    assert figures(app) == {"Hit": "−53.5%", "Stand": "−54.1%", "Double": "−106.9%"}
    assert ringed(chart) == ("16", "10")
    assert not app.dataframe


@pytest.mark.parametrize(
    ("link", "sentence", "advice"),
    [
        ({"hand": "16", "fives": 12}, "Stand on 16 against a 10.", "a fresh shoe you would hit"),
        ({"seen": "12x5"}, "Stand on 16 against a 10.", "300 cards before the deal (5s: 12 of 24)"),
        ({"hand": "15", "fives": 0}, "Stand on 15 against a 10.", "With 8 7 from your edited shoe"),
        ({"table": "las-vegas"}, "Surrender 16 against a 10.", "surrendering loses 50.0%"),
        ({"hand": "8 8", "up": "A"}, "Split a pair of 8s against an ace.", "Decline insurance"),
        ({"hand": "8 8"}, "Split a pair of 8s against a 10.", "CDZ-"),
        (
            {"hand": "K Q", "up": "A", "mix": "rich"},
            "Stand on a pair of 10s against an ace.",
            "Take insurance",
        ),
        ({"hand": "a7", "up": 6}, "Double on soft 18 against a 6.", "doubling gains"),
        ({"hand": "A K", "pays": "6:5"}, "Blackjack against a 10.", "gains 120.0%"),
        (only(tens=20) | {"hand": "20"}, "Stand on a pair of 10s against a 10.", "breaks even"),
        ({"hand": "Ah 7d", "up": 6}, "Double on soft 18 against a 6.", "With A 7,"),
        ({"hand": "9", "up": 4}, "Double on 9 against a 4.", "With 5 4,"),
        ({"seen": "5x4"}, "Stand on 16 against a 10.", "Read as five 4s: 5 cards."),
        ({"seen": "2 5s, A"}, "Stand on 16 against a 10.", "Read as two 5s and an ace: 3 cards."),
        ({"hand": "7 7 7"}, "Stand on 21 against a 10.", "standing gains"),
        ({"table": "contest"}, "Hit on 16 against a 10.", "loses 52.6% of your bet"),
        ({"table": "contest", "hand": 10, "up": 6}, "Bet 2 with a 10 against a 6.", "gains 32.7%"),
        (
            {"table": "contest", "hand": "2 3", "up": 4, **only(twos=1, threes=1, fours=1, tens=2)},
            "Stand on 5 against a 4.",
            "standing gains 100.0%",
        ),
        (
            {"hand": "8 8", **only(eights=2, tens=4)},
            "Stand on a pair of 8s against a 10.",
            "Too few cards are left to split.",
        ),
    ],
)
def test_links_and_their_answers(link, sentence, advice):
    app = page(**link)
    assert answer(app) == sentence
    assert advice in words(app)
    assert not errors(app)


@pytest.mark.parametrize("table", ["standard", "contest"])
@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("shoe", [{"decks": 1, "fives": 1}, only(aces=1, sixes=1, tens=4)])
@pytest.mark.slow
def test_every_view_draws_with_every_fold_open(table, view, shoe):
    app = page(FOLDS, table=table, view=view, **shoe)
    assert charts(app)
    assert bool(app.dataframe) == (view != "hand")
    assert not errors(app)


@pytest.mark.parametrize(
    ("link", "ring"),
    [
        ({"hand": "A 7", "up": 9}, ("18", "9")),
        ({"hand": "8 8", "up": "A"}, ("8 8", "A")),
        ({"hand": "5 4 7"}, ("16", "10")),
        ({"hand": "9", "up": 6, "table": "contest"}, ("9", "6")),
    ],
)
def test_the_advice_stands_beside_its_part_of_the_chart(link, ring):
    (chart,) = charts(page(**link))
    assert ringed(chart) == ring


@pytest.mark.parametrize("view", ["hand", "strategy"])
@pytest.mark.parametrize(
    ("link", "letter", "why"),
    [
        (
            {"hand": "9 7", "fives": 23},
            "S",
            "you stand, though on average a two-card hard 16 should hit",
        ),
        ({"hand": "10 2", "up": 4}, "H", "with 10 2 you hit"),
        ({"hand": "2 4 5", "up": 6}, "H", "hard 11 should double"),
        ({"hand": "5 4 7"}, "S", "with 5 4 7 you stand"),
        ({"hand": "10 6"}, "H", "The ring is your hand."),
    ],
)
def test_the_ringed_cell_shows_the_play_of_the_very_cards(view, link, letter, why):
    app = page(view=view, **link)
    chart = charts(app)[0]
    (row, up), grid = ringed(chart), chart["data"][0]
    assert grid["text"][grid["y"].index(row)][grid["x"].index(up)] == letter == answer(app)[0]
    assert why in words(app)


def test_chances_has_each_actions_whole_value():
    values = page(view="chances").dataframe[0].value["Average on a bet of 1"]
    assert list(values) == pytest.approx([-0.534675562, -0.540954439, -1.069351125])


def test_the_edge_stands_beside_the_count():
    assert figures(page(view="edge", fives=0, hands=2)) == {
        "Your edge": "3.165%",
        "Hi-Lo running count": "+24",
        "True count": "+4.3",
    }
    contest = figures(page(view="edge", table="contest"))
    assert (contest["House edge"], contest["Chips a game, betting well"]) == ("2.499%", "+0.0579")


@pytest.mark.parametrize("link", [{"view": "strategy"}, {"view": "strategy", "table": "contest"}])
def test_cells_that_differ_from_a_fresh_shoe_are_boxed(link):
    assert not boxes(page(**link))
    app = page(mix="rich", **link)
    changed = [
        (table["Fresh shoe"] != table["Bet" if "Bet" in table else "Best"]).sum()
        for table in (each.value for each in app.dataframe)
    ]
    assert boxes(app) == sum(changed)
    assert f"{changed[0]} boxed cells differ" in words(app)


def test_a_cell_has_its_letter_and_margin():
    hard, soft, _ = (chart["data"][0] for chart in charts(page(view="strategy")))
    assert soft["text"][soft["y"].index("18")] == ["S", *["Ds"] * 4, "S", "S", "H", "H", "H"]
    hover = hard["hover"][hard["y"].index("12")][hard["x"].index("4")]
    assert "Beats hitting by" in hover
    assert "But hit with 10 2" in hover


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ({"hand": "5 5", "fives": 1}, "short of 5s"),
        ({"hand": "10 **x**"}, "is not a card"),
        ({"hand": "10 10 5"}, "over 21"),
        ({"seen": "25x5"}, "Check the cards already seen. The shoe is short of 5s"),
        (only(), "The shoe is empty"),
        ({"view": "edge", **only(tens=3, sixes=1)}, "at least 5 cards"),
        ({"up": "A", **only(aces=1, sixes=1, tens=9)}, "sure to have blackjack"),
        ({"decks": 9}, "'decks' cannot be used"),
        ({"up": "11"}, "'up' cannot be used"),
        ({"fives": 33}, "'fives' cannot be used"),
        ({"hands": 3}, "'hands' cannot be used"),
        ({"table": "contest", "surrender": 1}, "rules cannot be changed"),
    ],
)
def test_bad_input_is_explained_and_nothing_is_lost(link, message):
    app = page(FOLDS, **link)
    (error,) = errors(app)
    assert message in error
    assert link_of(app) == {name: str(value) for name, value in link.items()}


def test_the_shoes_views_do_not_need_a_good_hand():
    app = page(hand="?", view="edge")
    assert errors(app)
    assert answer(app) == "Check your cards."
    assert figures(app)["House edge"] == "0.403%"

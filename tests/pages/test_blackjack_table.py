from urllib.parse import urlencode
from xml.etree import ElementTree

import pytest

from engine.blackjack.contest.table import new_table, pack_moves
from pages.panels.table import felt
from tests.pages.app import (
    answer,
    charts,
    errors,
    figures,
    link_of,
    open_page,
    plain,
    run,
    undo,
    words,
)

ROUTE = "blackjack_table"


def press(app, label, folds=()):
    next(button for button in app.button if button.label == label).click()
    return run(app, folds, ROUTE)


def test_the_page_opens_on_a_hand_with_its_hint_and_the_count():
    app = open_page(ROUTE)
    assert answer(app) == "Bet 1 on a 5 against an 8."
    assert "Your average result, in chips: −0.181 (bet 1), −0.362 (bet 2)." in words(app)
    (count,) = charts(app)
    assert count["data"][0]["y"] == [4, 4, 4, 4, 3, 4, 4, 3, 4, 4, 4, 4, 4]
    assert not app.dataframe


def test_a_game_is_played_with_buttons_and_kept_in_the_link():
    app = press(open_page(ROUTE), "Bet 1")
    assert answer(app) == "Hit on 15 against an 8."
    assert [button.proto.type for button in app.button] == ["primary", "secondary"]
    assert answer(press(app, "Stand")) == "You lose 1 chip."
    assert "cost 0.250 chips: hit was best" in words(app)
    press(app, "Next game")
    assert link_of(app) == {"moves": "1sn"}
    assert answer(open_page(ROUTE, moves="1sn")) == answer(app)


@pytest.mark.parametrize("view", ["count", "games"])
def test_hints_off_gives_nothing_away(view):
    app = open_page(ROUTE, hints="off", moves="2sn", view=view)
    assert answer(app) == "Bet 1 or 2?"
    assert "Average" not in words(app)
    assert list(figures(app)) == ["Games", "Chips"]
    assert [chart["y"]["title"] for chart in charts(app)] == ["Chips"]
    assert not (app.warning or app.success or app.dataframe)
    assert {button.proto.type for button in app.button} == {"primary"}


def test_hints_after_each_choice_price_it():
    app = open_page(ROUTE, hints="after")
    assert "Average" not in words(app)
    assert "Bet 2 on a 5 against an 8 cost 0.181 chips: bet 1 was best." in words(
        press(app, "Bet 2")
    )
    assert answer(app) == "Hit or stand?"
    assert plain(press(app, "Hit").success[0].value).startswith("Hit on 15 against an 8 was best")


def test_the_end_of_a_deck_is_explained():
    state = new_table(1)
    while not (state.hint and state.hint.known_hole and state.in_view.opened_deck):
        state = state.after(state.allowed[-1])
    said = words(open_page(ROUTE, moves=state.moves))
    assert "a fresh one has taken over" in said
    assert "hole card is the last unseen card of its deck" in said


def test_your_games_lists_the_mistakes():
    assert "Finish a game" in words(open_page(ROUTE, view="games"))
    app = open_page(ROUTE, view="games", moves="2s")
    assert list(figures(app).values()) == ["1", "−2", "2", "0.680"]
    assert charts(app)[0]["data"][0]["y"] == [0, -2]
    assert list(app.dataframe[0].value["Situation"]) == ["15 against an 8", "a 5 against an 8"]


def test_a_new_table_clears_the_games():
    folds = ["new", "method"]
    app = open_page(ROUTE, folds, seed=7, moves="1")
    assert "contest's rules" in words(app)
    assert link_of(press(app, "Start again", folds)) == {"seed": "7"}
    assert link_of(undo(app)) == {"seed": "7", "moves": "1"}
    press(app, "Bet 1", folds).number_input[0].set_value(8)
    assert link_of(run(app, folds, ROUTE)) == {"seed": "8"}
    assert set(link_of(press(press(app, "Bet 1", folds), "Shuffle", folds))) == {"seed"}


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ({"moves": "1n"}, "Move 2, in game 1, must be 'h' or 's'"),
        ({"moves": "![x](y)"}, "Moves are written with"),
        ({"moves": "n" * 1_000}, "at most 1,000 games"),
        ({"seed": -1}, "Seed must be a whole number"),
        ({"hints": "yes"}, "Hints must be"),
    ],
)
def test_a_bad_link_is_explained_and_the_table_still_works(link, message):
    app = open_page(ROUTE, **link)
    assert message in errors(app)[0]
    assert answer(press(app, "Bet 1")) == "Hit on 15 against an 8."
    assert not errors(app)


def test_the_picture_shows_what_its_words_say_and_no_hole_card():
    state = new_table(1).after("2")
    drawing = ElementTree.fromstring(felt.picture(state))
    assert sorted(drawing.itertext()) == sorted(
        [
            "Game 1",
            "Dealer",
            "8",
            "You: 15",
            "5",
            "10",
            "48 to deal",
            "Chips",
            "0",
            "Bet 2",
            "1",
            "1",
            "DEALER STANDS ON 16 · WINS PAY 1 TO 1",
        ]
    )
    assert felt.in_words(state) == (
        "Game 1. Dealer: 8 of spades and a card face down. You: 5 of spades, 10 of diamonds, "
        "worth 15. Bet: 2. Chips: 0. 48 cards left to deal."
    )


def test_a_jack_in_the_hole_is_called_a_jack():
    state = new_table(6)
    while not (state.hint and state.hint.known_holes.get("dealer") == "J"):
        state = state.after(state.allowed[-1])
    app = open_page(ROUTE, seed=state.seed, moves=state.moves)
    assert "The dealer's hole card is the last unseen card of its deck: J." in words(app)
    assert state.after("s").in_view.dealer_hand[1].rank == "J"


@pytest.mark.slow
def test_an_old_link_to_the_longest_table_opens_and_goes_on_in_a_short_one():
    state = new_table(2**32 - 1)
    while len(state.results) < 999:
        state = state.after(state.allowed[0])  # Hitting to the end makes the most moves.
    assert len(state.moves) > 3_400
    app = press(open_page(ROUTE, seed=state.seed, moves=state.moves), "Next game")
    assert len(urlencode(link_of(app))) < 1_100
    again = open_page(ROUTE, **link_of(app))
    assert (answer(again), figures(again)) == (answer(app), figures(app))
    assert figures(again)["Games"] == "999"
    assert link_of(app)["moves"] == pack_moves(state.moves + "n")

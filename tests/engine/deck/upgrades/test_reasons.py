import pytest

from engine import deck
from engine.deck.play.scenario import venue_of
from engine.deck.upgrades import score_tables
from engine.deck.upgrades.racing import Heat
from engine.deck.upgrades.reasons import reason
from engine.deck.upgrades.score_tables import Actions, Doings, WatchedTable

tried = score_tables.Tests
SPENT = Actions(36, 6, 10, 4, 5)
BEFORE = Doings(10, 6, 8, 8, 12, 3, tried(6, 4.14, 8), tried(8, 5, 6), tried(4, 2), 0, 0, SPENT)
MORE_OFTEN = {"clues": 7.5, "investigations": tried(10, 6.25, 7.5)}


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        (
            {"damage": 8.6, "attacks": tried(5.3, 4.45, 8.6)},
            "+0.6 damage a game, because attacks hit 84% of the time, up from 69%",
        ),
        (
            {"clues": 7.5, "investigations": tried(8, 5, 7.5), "damage": 7.4},
            "+1.5 clues a game, because you find 1.5 for each investigation that passes, up from "
            "1.2; but −0.6 damage",
        ),
        (
            {"harm": 7, "attacked": 2, "clues": 6.3},
            "−1.0 harm a game, because enemies attack you 2.0 times, down from 3.0; "
            "also +0.3 clues",
        ),
        (
            {"clues": 11.5, "investigations": tried(8, 5, 11.5), "damage": 6.2},
            "+5.5 clues a game, because you find 2.3 for each investigation that passes, up from "
            "1.2; but −1.8 damage",
        ),
        (
            {"harm": 6},
            "−2.0 harm a game, because soak, healing and cancels leave 1.2 harm from each attack "
            "or failed treachery, down from 1.6",
        ),
        ({"clues": 7}, "+1.0 clues a game, because your cards find 1.0 by themselves, up from 0.0"),
        (
            {"damage": 9, "evaded": 0.45, "attacks": tried(6, 4.14, 8.2)},
            "+1.0 damage a game, because enemies that you evade and lose count for 0.5, up from "
            "0.0, and you deal 0.4 with no attack, up from 0.0",
        ),
        ({"damage": 9}, "+1.0 damage a game, because you deal 1.0 with no attack, up from 0.0"),
        (
            {"clues": 7, "helped": 1},
            "+1.0 clues a game, because your help to partners counts for 1.0, up from 0.0",
        ),
        (
            {"damage": 9, "evaded": 1},
            "+1.0 damage a game, because enemies that you evade and lose count for 1.0, "
            "up from 0.0",
        ),
        (MORE_OFTEN, "+1.5 clues a game, because you investigate 10.0 times, up from 8.0"),
        (
            MORE_OFTEN | {"actions": SPENT._replace(on_moves=4)},
            "+1.5 clues a game, because you investigate 10.0 times, up from 8.0, as moving takes "
            "2.0 fewer actions",
        ),
        (
            MORE_OFTEN | {"actions": SPENT._replace(on_gathering=3)},
            "+1.5 clues a game, because you investigate 10.0 times, up from 8.0, in place of 2.0 "
            "actions to draw or take a resource",
        ),
        (
            {"damage": 8.7, "rounds": 13, "attacks": tried(6.5, 4.5, 8.7)},
            "+0.7 damage a game, because you last 13.0 rounds, up from 12.0",
        ),
        ({"clues": 5.5}, "−0.5 clues a game"),
        ({"clues": 6.01}, ""),
    ],
)
def test_a_reason_names_the_part_that_gains_most_and_its_cause(changes, words):
    assert reason(BEFORE, BEFORE._replace(**changes)) == words


@pytest.mark.slow
@pytest.mark.parametrize(
    ("who", "card", "cause"),
    [
        ("Daisy Walker", "Working a Hunch", "your cards find"),
        ("Daisy Walker", "Deduction", "for each investigation that passes"),
        ("Daisy Walker", "Pathfinder (1)", "as moving takes"),
        ("Daisy Walker", "Fortune or Fate (2)", "your help to partners"),
        ("Roland Banks", "Mano a Mano (2)", "with no attack"),
        ("Roland Banks", "Vicious Blow", "for each hit"),
    ],
)
def test_the_cause_is_what_the_card_does(who, card, cause):
    before, after = (deck.read(f"{who}\n24 Guts\n6 {each}") for each in ("Barricade", card))
    table = WatchedTable(before, venue_of(before, ["The Midnight Masks"]))
    assert cause in reason(*(table.played(each, Heat(0, 400)).seen for each in (before, after)))

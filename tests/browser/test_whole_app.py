"""What every page must do in a real browser."""

from urllib.parse import urlencode, urlsplit

import pytest

from pages.panels.home import tour
from tests.browser import driver
from tests.browser.driver import answer

ROUTES = ["chaos_bag", "deck", "dice", "blackjack", "blackjack_table"]
KEYS = {
    "[type=range]": ["Home"],
    "[role=radio]": ["ArrowRight", "Space"],
    "[data-tap], .stButton button": ["Enter"],
}
MARKUP = "![a](a.png) <img src=b.png> **c** :red[d] $e$"


@pytest.fixture
def phone(site):
    with driver.open_page(phone=True) as page:
        yield page


def test_home_leads_to_the_answer_to_each_worked_question(site, phone):
    deck = tour.played_deck()  # The server then loads the games from disk.
    driver.visit(phone, site)
    for place, example in enumerate((deck, *tour.examples()[1:])):
        with driver.rerun(phone):
            phone.locator(".tour a").nth(place).tap()
        assert urlsplit(phone.url).path == f"/{example.route}"
        assert example.figure in driver.visible_text(phone)
        assert not phone.get_by_test_id("stAlertContentError").count()
        with driver.rerun(phone):
            phone.go_back()


def test_a_starter_or_a_pasted_deck_is_one_tap_from_its_report(site, phone):
    driver.visit(phone, site)
    with driver.rerun(phone):
        phone.get_by_role("link", name="Daisy Walker Seeker").tap()
    assert phone.locator("h1").inner_text() == "Daisy Walker"
    with driver.rerun(phone):
        phone.go_back()
    phone.get_by_label("Paste your deck or its link").fill("Wendy Adams\n2 Knife\n2 Lucky!\n2 Guts")
    phone.get_by_role("button", name="See my deck's report").tap()
    phone.locator("h1", has_text="Wendy Adams").wait_for()
    assert urlsplit(phone.url).path == "/deck"


@pytest.mark.parametrize("is_pasted", [True, False])
def test_one_back_leaves_a_deck_that_was_begun_on_home_and_the_next_leaves_home(
    site, phone, is_pasted
):
    driver.visit(phone, f"{site}/dice")
    with driver.rerun(phone):
        driver.menu(phone, "Tabletop Odds: Home").tap()
    if is_pasted:
        phone.get_by_label("Paste your deck or its link").fill("Wendy Adams\n2 Knife")
        phone.get_by_role("button", name="See my deck's report").tap()
    else:
        phone.get_by_label("Or build a deck for").tap()
        phone.keyboard.type("Wendy Adams")
        phone.get_by_role("option").first.tap()
    phone.locator("h1", has_text="Wendy Adams").wait_for()
    for path in ("/", "/dice"):
        with driver.rerun(phone):
            phone.go_back()
        assert (urlsplit(phone.url).path, urlsplit(phone.url).query) == (path, "")
    with driver.rerun(phone):
        driver.menu(phone, "Tabletop Odds: Home").tap()
    assert urlsplit(phone.url).query == ""


def test_back_from_a_bag_that_the_menu_restored_shows_dice_and_keeps_the_bag(site, phone):
    driver.visit(phone, f"{site}/chaos_bag?curse=3&remove=-4")
    edited = answer(phone).inner_text()
    for _ in range(4):
        for words in ("Dice", "Chaos bag"):
            with driver.rerun(phone):
                driver.menu(phone, words).tap()
        assert answer(phone).inner_text() == edited
        with driver.rerun(phone):
            phone.go_back()
        assert phone.locator("h1").inner_text() == "Dice"
        with driver.rerun(phone):
            phone.go_forward()
        assert answer(phone).inner_text() == edited


def test_back_and_forward_step_through_edits_and_the_tab_keeps_its_title(site, phone):
    driver.visit(phone, f"{site}/dice?k=3&target=10")
    answers = [answer(phone).inner_text()]
    with driver.rerun(phone):
        driver.slider(phone, "Number of dice").press("ArrowRight")
    answers.append(answer(phone).inner_text())
    assert answers[0] != answers[1]
    for go, expected in zip((phone.go_back, phone.go_forward), answers, strict=True):
        with driver.rerun(phone):
            go()
        assert answer(phone).inner_text() == expected
        assert phone.title() == "Dice · Tabletop Odds"


@pytest.mark.parametrize("route", ROUTES)
def test_a_chart_has_a_text_alternative_and_lets_a_phone_scroll(site, phone, route):
    driver.visit(phone, f"{site}/{route}")
    main, screen = phone.get_by_test_id("stMain"), phone.viewport_size
    chart = phone.locator(".chart").first
    assert len(chart.aria_snapshot().splitlines()[0]) > 30, "The chart has no text alternative."
    phone.set_viewport_size({**screen, "height": 600})  # So that every page has to scroll.
    chart.scroll_into_view_if_needed()
    box, before = chart.bounding_box(), main.evaluate("main => main.scrollTop")
    driver.swipe(phone, 220, box["y"] + box["height"] / 2, 0, 96)
    assert main.evaluate("main => main.scrollTop") < before, "The chart traps scrolling."


@pytest.mark.parametrize("route", ROUTES)
def test_the_keyboard_alone_changes_the_question(site, route):
    """Tab along the page, and work each control, until the answer changes."""
    with driver.open_page() as page:
        driver.visit(page, f"{site}/{route}")
        before = answer(page).inner_text()
        for _ in range(40):
            page.keyboard.press("Tab")
            for kind, keys in KEYS.items():
                if page.evaluate("kind => document.activeElement.matches(kind)", kind):
                    with driver.rerun(page):
                        for key in keys:
                            page.keyboard.press(key)
            if answer(page).inner_text() != before:
                break
        assert answer(page).inner_text() != before
        assert urlsplit(page.url).query


@pytest.mark.parametrize(
    ("route", "name"),
    [("chaos_bag", "scenario"), ("deck", "round"), ("dice", "target"), ("blackjack", "up")],
)
def test_markup_in_a_link_is_shown_as_typed(site, phone, route, name):
    driver.visit(phone, f"{site}/{route}?{urlencode({name: MARKUP})}")
    main = phone.get_by_test_id("stMain")
    assert MARKUP in main.inner_text().replace("\u2060", "")
    assert not main.locator("img, .katex").count()

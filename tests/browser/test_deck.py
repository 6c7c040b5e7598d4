import re

import pytest
from playwright.sync_api import expect

from engine.deck.play import scenario, set_up
from tests.browser import driver
from tests.browser.driver import chip, open_page, problems, rerun, visible_text, visit

REPORT = "/deck?deck=roland&rounds=4"  # Short games are quick ones.
DECK = """Roland Banks
2 Machete
2 .45 Automatic
2 Beat Cop
2 Guard Dog
2 Flashlight
2 Magnifying Glass
2 Emergency Cache
2 Dodge
2 Evidence!
2 Working a Hunch
2 Vicious Blow
2 Deduction
2 Guts
2 Overpower
2 Perception
1 First Aid
1 Cover Up
1 Paranoia"""


def tap(page, target):
    with rerun(page):
        target.tap()


def test_on_a_phone_a_fifth_weapon_is_weighed_and_the_result_is_shared(server):
    with open_page(phone=True) as page:
        visit(page, server.url + "/deck?rounds=1&first=3&want=trait:Weapon&want2=trait:Ally")
        assert "41.9% to find the key card" in driver.answer(page).inner_text()

        tap(page, page.get_by_text("Load a deck"))
        page.get_by_label("Paste a deck, or its link").fill(DECK)
        tap(page, page.get_by_role("button", name="Load", exact=True))
        page.locator(".decklist").wait_for()
        tap(page, chip(page, "View", "Set-up"))
        tap(page, page.get_by_text("How many copies?"))
        verdict = "A 5th Weapon makes it 85.9% (+4.1 points)"
        assert verdict in visible_text(page)
        assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]

        visit(page, page.url)
        tap(page, page.get_by_text("How many copies?"))
        assert "a Weapon and an Ally" in driver.answer(page).inner_text()
        assert verdict in visible_text(page)
        assert not problems(page)


@pytest.mark.parametrize("earlier", ["", "2 Nonsuch"])
def test_a_tap_on_load_before_the_box_has_sent_its_text_loads_that_text(server, earlier):
    with open_page(phone=True) as page:
        visit(page, server.url + "/deck?rounds=1")
        tap(page, page.get_by_text("Load a deck"))
        box = page.get_by_label("Paste a deck, or its link")
        if earlier:
            box.fill(earlier)
            with rerun(page):
                box.blur()
        box.fill(DECK)
        with rerun(page):
            page.get_by_role("button", name="Load", exact=True).dispatch_event("click")
        page.locator(".decklist").wait_for(timeout=20_000)
        assert not problems(page)


def test_quick_taps_on_a_copy_all_count_and_the_keyboard_keeps_its_place(server):
    with open_page() as page:
        visit(page, server.url + "/deck?deck=roland&round=0&view=rounds")
        row = page.locator('[data-tap="open 01086"]')
        with rerun(page):
            row.press("Enter")
        assert row.evaluate("row => row === document.activeElement")
        driver.double_tap(page, page.get_by_role("button", name="One more: Knife"))
        row.locator("..").get_by_text("4×").wait_for()
        with rerun(page):
            page.get_by_role("button", name="Only this").press("Enter")
        assert "to find Knife" in driver.answer(page).inner_text()
        with rerun(page):
            page.get_by_text("Undo", exact=True).click()
        assert "to find a Weapon" in driver.answer(page).inner_text()
        assert not problems(page)


@pytest.mark.parametrize("phone", [False, True])
def test_a_copy_button_stays_under_the_finger_when_an_edit_adds_lines_above_it(server, phone):
    with open_page(phone=phone) as page:
        visit(page, server.url + "/deck?deck=roland&round=0&view=rounds")
        row = page.locator('[data-tap="open 01086"]')
        with rerun(page):
            row.click()
        fewer = page.get_by_role("button", name="One fewer: Knife")
        fewer.evaluate("button => button.scrollIntoView({block: 'center'})")
        box = fewer.bounding_box()
        for copies in ("1×", "0×"):
            with rerun(page):
                page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            expect(row.locator("..")).to_contain_text(copies)
        expect(page.get_by_role("button", name="Undo all edits")).to_be_visible()


@pytest.fixture
def warm():
    """The server then loads the kernels from disk."""
    set_up.wait_until_warm()
    scenario.wait_until_warm()


def played(page, rounds):
    sentence = re.compile(rf"is its score: .* in {rounds} rounds")
    expect(driver.answer(page)).to_contain_text(sentence, timeout=driver.TIMEOUT_MS)
    expect(driver.answer(page)).not_to_contain_text("first figure", timeout=driver.TIMEOUT_MS)
    page.wait_for_function(driver.SETTLED)
    return driver.answer(page).inner_text()


def test_the_report_fills_the_first_screen_and_a_new_input_ends_the_old_work(warm, server):
    with open_page() as page:
        visit(page, server.url + REPORT)
        first = played(page, 4)
        chart = page.locator(".chart").first.bounding_box()
        assert chart["y"] + chart["height"] <= page.viewport_size["height"]
        assert page.locator(".decklist .row").first.bounding_box()["y"] < 600

        page.get_by_role("button", name="Weigh each card").click()
        expect(page.get_by_text("Playing without each card")).to_be_visible()
        with rerun(page):
            driver.keyed(page, "slow-work").get_by_role("button", name="Stop").click()
        expect(page.get_by_text("Stopped, so these figures are not final")).to_be_visible()
        assert "…" in page.locator(".deck-table.cards").inner_text()
        page.wait_for_function(driver.PAST_A_DOUBLE_TAP)  # It stands where Stop stood.
        page.get_by_role("button", name="Go on").click()
        expect(page.get_by_text("Playing without each card")).to_be_visible()
        with rerun(page):
            page.get_by_role("button", name="Hide the losses").click()
        assert not page.locator(".st-key-slow-work p").count()

        page.get_by_test_id("stMain").evaluate("main => main.scrollTo(0, 0)")
        with rerun(page):
            chip(page, "Your role", "Cluever").click()
        assert played(page, 4) != first
        with rerun(page):
            page.go_back()
        assert played(page, 4) == first
        visit(page, server.url + REPORT)
        assert played(page, 4) == first
        assert not problems(page)


def test_on_a_phone_a_hand_is_mulliganed_and_the_decklist_is_a_tap_away(warm, server):
    with open_page(phone=True) as page:
        visit(page, server.url + REPORT + "&view=hand&hand=01020,01018,01023,01089,01089")
        expect(chip(page, "View", "Build")).to_be_in_viewport()
        played(page, 4)
        tap(page, page.get_by_role("button", name="Machete").filter(has_text="Kept"))
        expect(page.get_by_text("Your choice averages")).to_be_visible()
        tap(page, page.get_by_text("Enter your own hand"))
        assert page.locator(".hand-choices").bounding_box()["width"] > 300

        tap(page, chip(page, "View", "Report"))
        page.get_by_role("button", name="Decklist").tap()
        expect(chip(page, "Deck tools", "Change deck")).to_be_in_viewport()
        assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
        assert not problems(page)

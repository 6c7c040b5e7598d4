"""Deciding on a phone whether to commit a card, in a Dunwich test with three curses in the bag."""

from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from tests.browser.driver import (
    answer,
    chip,
    double_tap,
    keyed,
    open_page,
    problems,
    rerun,
    visit,
)


def choose(page, key, option, typing=""):
    keyed(page, key).get_by_role("combobox").click()
    page.keyboard.type(typing)
    with rerun(page):
        page.get_by_role("option", name=option, exact=True).click()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).first


def click(page, target):
    with rerun(page):
        (button(page, target) if isinstance(target, str) else target).click()


def link_of(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def test_whether_to_commit_a_card(server):
    with open_page(phone=True) as page:
        visit(page, f"{server.url}/chaos_bag")
        expect(answer(page)).to_contain_text("62.5% to pass (5/8)")
        for part in (
            answer(page),
            *(keyed(page, f"chaos_bag-{n}") for n in ("skill", "difficulty")),
        ):
            expect(part).to_be_in_viewport(ratio=1)

        choose(page, "chaos_bag-campaign", "The Dunwich Legacy")
        choose(page, "chaos_bag-scenario", "The Miskatonic Museum")
        choose(page, "chaos_bag-investigator", "Agnes Baker", typing="agnes")
        click(page, chip(page, "Skill tested", "Willpower 5"))
        click(page, chip(page, "Difficulty", "4"))

        curse = button(page, "Add curse")
        curse.scroll_into_view_if_needed()
        spot = curse.bounding_box()
        for pause in (0, 600, 60):
            page.wait_for_timeout(pause)
            page.touchscreen.tap(spot["x"] + 20, spot["y"] + 20)
        expect(answer(page)).to_contain_text("56.5% to pass")
        expect(answer(page)).to_contain_text("One more icon makes it 70.6%")
        click(page, chip(page, "Icons committed", "1"))
        expect(answer(page)).to_contain_text("70.6% to pass (12/17)")

        click(page, "Seal")
        click(page, "Seal auto-fail")
        expect(answer(page)).to_contain_text("75.0% to pass (3/4)")
        expect(answer(page)).to_be_in_viewport(ratio=1)
        expect(button(page, "Release auto-fail")).to_be_visible()

        click(page, chip(page, "View", "Compare"))
        click(page, page.get_by_text("Two set-ups side by side"))
        expect(page.get_by_text("Now: 75.0% to pass")).to_be_visible()

        visit(page, page.url)
        expect(answer(page)).to_contain_text("75.0% to pass (3/4)")
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        assert not problems(page)


def test_the_first_screen_of_a_desktop_and_double_taps_on_single_tokens(server):
    with open_page() as page:
        visit(page, f"{server.url}/chaos_bag")
        for part in (answer(page), page.locator(".figures"), page.locator(".chart")):
            expect(part).to_be_in_viewport(ratio=1)
        expect(button(page, "Remove auto-fail")).to_be_in_viewport(ratio=1)

        with rerun(page):
            double_tap(page, button(page, "Remove −3"))
        click(page, "Seal")
        with rerun(page):
            double_tap(page, button(page, "Seal −4"))
        with rerun(page):
            button(page, "Seal +1").press("Enter")
        assert link_of(page) == {"remove": "-3", "seal": "1,-4"}
        expect(page.get_by_test_id("stAlert")).to_have_count(0)

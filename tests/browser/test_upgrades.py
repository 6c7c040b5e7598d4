from playwright.sync_api import expect

from engine.deck.play import scenario
from tests.browser import driver
from tests.browser.driver import open_page, problems

PATIENCE = 240_000  # ms


def test_on_a_phone_a_ranking_is_stopped_and_a_row_is_opened_tried_and_bought(server):
    scenario.wait_until_warm()
    with open_page(phone=True) as page:
        page.set_default_timeout(PATIENCE)
        page.goto(server.url + "/deck?deck=agnes&view=upgrades&xp=4&packs=rcore,cycle:dwl")
        page.get_by_role("button", name="Rank upgrades").tap()
        expect(page.get_by_text("The best so far")).to_be_visible(timeout=PATIENCE)
        driver.keyed(page, "slow-work").get_by_role("button", name="Stop").tap()
        row = driver.keyed(page, "card-deck-planner-result").locator(".swaps > li").first
        expect(row.get_by_role("button", name="Buy")).to_be_visible(timeout=PATIENCE)
        expect(row).to_contain_text("a game, because")

        lines = "e => e.offsetHeight / parseFloat(getComputedStyle(e).lineHeight)"
        assert row.locator(".change").evaluate(lines) < 3.2
        name = row.locator(".card-name").first
        name.tap()
        expect(page.get_by_role("dialog")).to_contain_text(name.inner_text().split(" (")[0])
        page.get_by_role("button", name="Close").tap()

        page.wait_for_function(driver.PAST_A_DOUBLE_TAP)
        row.get_by_role("button", name="Try").tap()
        trial = driver.keyed(page, "card-deck-planner-try")
        expect(trial.get_by_text("Attacks that hit")).to_be_in_viewport(timeout=PATIENCE)
        assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
        trial.get_by_role("button", name="Buy").first.tap()
        expect(page.locator("p.legality")).to_contain_text("your changes cost", timeout=PATIENCE)
        expect(page.locator("p.legality")).to_contain_text("✓ Legal")
        expect(trial.locator(".swaps")).to_have_count(0, timeout=PATIENCE)
        expect(driver.keyed(page, "card-deck-planner-result")).to_contain_text("Best upgrades")
        assert not problems(page)


def test_a_stand_in_is_unfolded_tried_and_bought(server):
    scenario.wait_until_warm()
    with open_page() as page:
        page.set_default_timeout(PATIENCE)
        page.goto(server.url + "/deck?deck=roland&view=upgrades&xp=3&packs=rcore,cycle:tcu")
        page.get_by_role("button", name="Rank upgrades").click()
        fold = driver.keyed(page, "card-deck-planner-result").locator(".swaps details").first
        other = fold.locator("li").first
        expect(fold).to_contain_text("Or", timeout=PATIENCE)
        expect(other).to_be_hidden()
        fold.locator("summary").click()
        change = other.locator(".change b").inner_text()
        other.get_by_role("button", name="Try").click()
        name = other.locator(".card-name").first.inner_text()
        trial = driver.keyed(page, "card-deck-planner-try")
        expect(trial.locator(".swaps")).to_contain_text(name, timeout=PATIENCE)
        page.wait_for_function(driver.PAST_A_DOUBLE_TAP)
        page.wait_for_function(driver.CAUGHT_UP)
        other.get_by_role("button", name="Buy").click()  # The fold is still open.
        expect(page.locator(".notice")).to_contain_text(change, timeout=PATIENCE)
        assert problems(page) == []


def test_a_card_opens_from_the_list_of_every_swap_that_was_played(server):
    scenario.wait_until_warm()
    with open_page(phone=True) as page:
        page.set_default_timeout(PATIENCE)
        page.goto(server.url + "/deck?deck=roland&view=upgrades&xp=1&packs=rcore")
        page.get_by_role("button", name="Rank upgrades").tap()
        page.wait_for_function(driver.PAST_A_DOUBLE_TAP)
        page.get_by_text("swaps that were played").tap()
        name = page.get_by_label("Every swap that was played").locator(".card-name").last
        name.tap()
        expect(page.get_by_role("dialog")).to_contain_text(name.inner_text().split(" (")[0])
        assert problems(page) == []

from playwright.sync_api import expect

from tests.browser import driver


def test_a_deal_and_a_short_shoe_by_tapping(server):
    with driver.open_page(phone=True) as page:
        driver.visit(page, server.url + "/blackjack")
        answer = driver.answer(page)

        driver.double_tap(page, page.get_by_role("button", name="Pick 8"))
        page.get_by_role("button", name="Pick 6").tap()
        expect(answer).to_contain_text("Split a pair of 8s against a 6.")

        with driver.rerun(page):
            page.get_by_label("Your cards or total").fill("Kh 6d")
            page.keyboard.press("Enter")
        page.get_by_role("button", name="The dealer’s card: 6").tap()
        page.get_by_role("button", name="Pick 10").tap()
        expect(answer).to_contain_text("Hit on 16 against a 10.")

        fives = page.locator('[data-tap="out:5"]')
        for _ in range(12):
            fives.tap()
        expect(answer).to_contain_text("standing loses 55.2%")
        expect(answer).to_be_in_viewport()
        with driver.rerun(page):
            driver.slider(page, "Fives").press("Home")

        assert "fives=0" in page.url
        driver.visit(page, page.url)
        assert "standing loses 56.6%" in answer.inner_text()
        assert "boxed cells differ from a fresh shoe" in driver.visible_text(page)
        for button in page.locator(".tappable button").all():
            assert min(button.bounding_box()[side] for side in ("width", "height")) >= 44
        assert not driver.problems(page)


def test_a_desktop_shows_cards_shoe_advice_and_chart_at_once_and_undo_brings_edits_back(server):
    with driver.open_page() as page:
        driver.visit(page, server.url + "/blackjack?fives=12")
        for part in (".felt", ".ranks.bars", ".figures", ".chart"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        with driver.rerun(page):
            driver.slider(page, "Decks").press("Home")
        expect(page.get_by_text("5s stop at 0")).to_be_visible()
        with driver.rerun(page):
            page.get_by_role("button", name="Undo").click()
        assert page.url.endswith("?fives=12")
        assert "standing loses 55.2%" in driver.answer(page).inner_text()

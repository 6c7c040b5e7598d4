import csv

from tests.browser import driver


def answer(page):
    return " ".join(driver.answer(page).inner_text().split())


def press(page, name):
    with driver.rerun(page):
        page.get_by_text(name, exact=True).first.click()


def test_from_the_sliders_to_a_shared_comparison_on_a_phone(server):
    with driver.open_page(phone=True) as page:
        driver.visit(page, server.url + "/dice?k=39&s=100&view=table")
        with driver.rerun(page):
            driver.slider(page, "Number of dice").press("ArrowRight")
        assert "50.1% to roll 2,020 or more" in answer(page)
        with page.expect_download() as download:
            page.get_by_role("button", name="Download CSV").click()
        rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
        assert sum(int(row["Ways"]) for row in rows) == 100**40

        press(page, "Advantage or +3")
        assert "Choose 2d20kh1: 51.0% to roll 15 or more" in answer(page)
        box = page.get_by_role("textbox")
        with driver.rerun(page):
            box.fill("2d20kh 1 vs 1d20+5")
            box.press("Enter")
        chosen = answer(page)
        assert "Choose 1d20+5: 50.0% to roll 16" in chosen  # not the example's target of 15
        driver.visit(page, page.url)
        assert answer(page) == chosen
        assert page.locator(".chart svg > .line").count() == 2

        driver.visit(page, server.url + "/dice?roll=3d6+2&target=12")
        assert box.input_value() == "3d6+2"
        assert "62.5% to roll 12 or more" in answer(page)
        assert not driver.problems(page)


def test_choosing_a_reading_and_a_dialect_by_keyboard(server):
    with driver.open_page() as page:
        driver.visit(page, server.url + "/dice?roll=3d6>3&target=2")
        assert "50.0%" in answer(page)
        with driver.rerun(page):
            page.get_by_role("button", name="As in Roll20").press("Enter")
        assert "74.1% to get 2 or more successes" in answer(page)
        with driver.rerun(page):
            page.get_by_role("radio", name="Avrae").press("Space")
        assert "99.5% to pass" in answer(page)
        assert not driver.problems(page)


def test_long_ways_sort_by_size(server):
    with driver.open_page() as page:
        driver.visit(page, server.url + "/dice?k=20&s=20&view=table&from=0")
        canvas = page.locator("[data-testid=data-grid-canvas]")
        canvas.click(position={"x": canvas.bounding_box()["width"] - 250, "y": 18}, force=True)
        page.wait_for_function("document.querySelector('canvas thead')?.textContent.includes('↑')")
        rows = canvas.locator("tbody tr").all_text_contents()
        assert [row[:2] for row in rows[:5]] == ["20", "21", "22", "23", "24"]


def test_fractions_sort_by_size(server):
    with driver.open_page() as page:
        driver.visit(page, server.url + "/dice?k=2&s=6&view=table")
        canvas = page.locator("[data-testid=data-grid-canvas]")
        for x in range(100, 400, 30):  # The columns are drawn on a canvas, so find it by trial.
            canvas.click(position={"x": x, "y": 18}, force=True)
            page.wait_for_timeout(300)
            if "↑ Fraction" in canvas.locator("thead").text_content():
                break
        assert "↑ Fraction" in canvas.locator("thead").text_content()
        rows = canvas.locator("tbody tr").all()
        ways = [int(row.locator("td").nth(1).text_content()) for row in rows]
        assert ways == sorted(ways) and len(set(ways)) == 6

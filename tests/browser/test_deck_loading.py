"""Load a deck on a phone, edit it, download it, and open its link on a server with no catalogue."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser import driver
from tests.engine.deck import mock_site
from tests.engine.deck.cards import SAMPLES, catalogue_json


@pytest.fixture
def server(chromium):
    with driver.serve(driver.WITHOUT_GAMES) as running:
        yield running
        assert "Traceback" not in running.log.read_text()


def deck_on_show(page):
    return page.locator(".title").inner_text(), page.locator(".decklist .copies").all_inner_texts()


def click(page, role, name):
    with driver.rerun(page):
        page.get_by_role(role, name=name, exact=True).click()


def test_load_edit_download_and_share(server, monkeypatch, tmp_path):
    (tmp_path / "cards.json").write_bytes(catalogue_json())
    monkeypatch.setenv("TABLETOP_ODDS_CARDS", str(tmp_path / "cards.json"))
    with driver.serve(driver.WITHOUT_GAMES) as with_catalogue, driver.open_page(phone=True) as page:
        driver.visit(page, with_catalogue.url + "/deck?want=trait:Weapon&round=0")
        with driver.rerun(page):
            page.get_by_text("Load a deck").click()
        with driver.rerun(page):
            page.locator("input[type=file]").set_input_files(SAMPLES[0])
        page.locator(".decklist").get_by_text("Duke").wait_for()

        click(page, "radio", "Change deck")
        page.get_by_label("Paste a deck, or its link").fill(
            "*My* <b>deck</b>\nRoland Banks\n2 Machetty\n26 Guts\n"
            "2 Hallowed Mirror\nCharisma\nKnife"
        )
        click(page, "button", "Load")
        click(page, "button", "Machete")
        assert "*My* <b>deck</b>" in driver.visible_text(page)
        before = deck_on_show(page)

        with driver.rerun(page):
            page.locator('[data-tap="open 01020"]').click()
        click(page, "button", "One more: Machete")
        click(page, "radio", "Edit")
        page.get_by_label("Add a card").fill("Dodge")
        with driver.rerun(page):
            page.get_by_label("Add a card").press("Enter")
        page.get_by_text("The draw deck has 33 cards, and had 31.").wait_for()
        assert page.get_by_label("Add a card").input_value() == ""
        edited = deck_on_show(page)
        assert edited != before

        click(page, "radio", "Download")
        with page.expect_download() as download:
            page.get_by_role("button", name="ArkhamDB JSON").click()
        slots = json.loads(download.value.path().read_text())["slots"]
        assert slots == {"01020": 3, "01086": 1, "01089": 26, "01023": 1, "02158": 1, "05313": 2}

        driver.visit(page, f"{server.url}/deck?{urlsplit(page.url).query}")
        assert deck_on_show(page) == edited
        assert "33 cards to draw" in driver.visible_text(page)
        assert not driver.problems(page)
        assert "Traceback" not in with_catalogue.log.read_text()


@pytest.mark.parametrize("leaves", [False, True])
def test_a_slow_load_outlasts_another_tap_but_not_the_closing_of_its_tool(
    chromium, monkeypatch, leaves
):
    with mock_site.running(monkeypatch) as site:
        monkeypatch.setenv("TABLETOP_ODDS_CARDS", site.url + mock_site.CARDS)
        site.speaking.clear()  # A list with an unknown name waits for the site's cards.
        with driver.serve(driver.WITHOUT_GAMES) as server, driver.open_page() as page:
            driver.visit(page, server.url + "/deck?deck=roland&view=rounds&round=0")
            click(page, "radio", "Change deck")
            page.get_by_label("Paste a deck, or its link").fill("Wendy Adams\n2 Machetty\n28 Guts")
            page.get_by_role("button", name="Load", exact=True).click()
            page.get_by_text("Reading the deck…").wait_for()
            page.get_by_role("radio", name="Edit" if leaves else "Hand", exact=True).click()
            if leaves:
                page.get_by_label("Add a card").wait_for()
                page.wait_for_function(driver.CAUGHT_UP)
            else:
                page.wait_for_url("**view=hand**")
            site.speaking.set()
            if leaves:
                click(page, "radio", "Change deck")
            who = "Roland Banks" if leaves else "Wendy Adams"
            expect(page.locator("h1")).to_have_text(who, timeout=driver.TIMEOUT_MS)


def test_typed_text_outlasts_its_fold_and_a_double_tap_removes_one_line(server):
    text = "Roland Banks\n20 Knife\n2 Machetty\n2 Shriveling\n2 Flashlite"
    with driver.open_page() as page:
        driver.visit(page, server.url + "/deck?round=0")
        fold, box = page.get_by_text("Load a deck"), page.get_by_label("Paste a deck, or its link")
        with driver.rerun(page):
            fold.click()
        box.fill(text)
        fold.click()
        box.wait_for(state="detached")
        with driver.rerun(page):
            fold.click()
        assert box.input_value() == text

        click(page, "button", "Load")
        with driver.rerun(page):
            driver.double_tap(page, page.get_by_role("button", name="Remove it").first)
        cards = page.locator(".decklist").inner_text()
        assert ("Machetty" in cards, "Shriveling" in cards) == (False, True)

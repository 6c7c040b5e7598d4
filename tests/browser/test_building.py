import json

from playwright.sync_api import expect

from engine import deck
from engine.deck.catalogue import built_in
from tests.browser.driver import (
    SETTLED,
    TIMEOUT_MS,
    answer,
    chip,
    keyed,
    open_page,
    problems,
    rerun,
    visit,
    watch,
)

PATIENT = {"timeout": TIMEOUT_MS}


def start(page, name):
    box = page.get_by_role("combobox", name="Or build a deck for")
    box.click()
    box.press_sequentially(name)
    page.get_by_role("option", name=name).first.click()


def test_on_a_phone_a_deck_is_built_from_a_collection_that_a_new_tab_remembers(server):
    with open_page(phone=True) as page:
        visit(page, server.url)
        start(page, "Zoey")
        page.wait_for_url("**packs=all*")
        bare = page.url.replace("&packs=all", "")
        page.get_by_text("My collection").click()
        page.get_by_role("checkbox", name="Revised Core Set").click()
        page.get_by_role("searchbox").fill("mahcete")
        expect(page.locator(".pool li")).to_have_count(1, **PATIENT)
        page.get_by_role("button", name="One more: Machete").click(click_count=3, force=True)
        expect(answer(page)).to_contain_text("2 of 30 cards · ✓ Legal so far", **PATIENT)
        expect(answer(page)).to_be_in_viewport()
        page.locator(".pool .what").click()
        expect(page.get_by_role("dialog")).to_contain_text("How we play it", **PATIENT)

        other = watch(page.context.new_page())
        visit(other, bare)
        other.wait_for_url("**packs=rcore*")
        other.get_by_text("Only cards from Revised Core Set.").wait_for()
        assert not problems(page) + problems(other)


def test_a_fill_is_stopped_taken_downloaded_and_undone(server):
    with open_page() as page:
        visit(page, server.url + "/deck?view=build&packs=rcore")
        start(page, "Roland")
        page.get_by_role("button", name="Fill the rest").click()
        page.get_by_text("The best cards so far").wait_for(timeout=5 * TIMEOUT_MS)
        with rerun(page):
            keyed(page, "slow-work").get_by_role("button", name="Stop").click()
        expect(answer(page)).to_contain_text("0 of 30 cards")
        with rerun(page):
            page.get_by_role("button", name="Use this deck").click()
        expect(answer(page)).to_contain_text("30 of 30 cards · ✓ Legal", **PATIENT)
        with page.expect_download() as download, rerun(page):
            page.get_by_role("button", name="ArkhamDB JSON").click()
        assert sum(json.loads(download.value.path().read_bytes())["slots"].values()) == 33
        page.locator(".notice").get_by_text("Undo").click()
        expect(answer(page)).to_contain_text("0 of 30 cards · ✓ Legal so far", **PATIENT)
        assert not problems(page)


def downloaded(page):
    with page.expect_download() as download, rerun(page):
        page.get_by_role("button", name="ArkhamDB JSON").click()
    return deck.read(download.value.path().read_text("utf-8"))


def test_tune_runs_to_its_end_spares_a_lock_downloads_and_is_undone(server):
    before = built_in.starter("roland")
    (knife,) = (card for card, _ in before.cards if card.name == "Knife")
    with open_page() as page:
        visit(page, server.url + "/deck?deck=roland&view=build&packs=rcore&span=scenario")
        page.get_by_role("combobox", name="Locked cards").fill("Knife")
        with rerun(page):
            page.get_by_role("option", name="Knife").click()
        page.keyboard.press("Escape")
        page.get_by_role("button", name="Tune").click()
        panel = keyed(page, "card-deck-filling")
        panel.get_by_text("Tune swapped").wait_for(timeout=5 * TIMEOUT_MS)
        page.wait_for_function(SETTLED)
        assert "stopped early" not in panel.inner_text()
        expect(answer(page)).to_contain_text("30 of 30 cards · ✓ Legal · 0 XP")

        tuned = downloaded(page)
        assert not deck.faults(tuned)
        assert tuned.copies_of(knife.code) >= before.copies_of(knife.code)
        gone = deck.without(before.cards, tuned.cards)
        assert f"Tune swapped {deck.total(gone)} card" in panel.inner_text()
        for card, _ in gone:
            expect(panel.locator("small", has_text=f"for {card.label}").first).to_be_visible()

        with rerun(page):
            panel.get_by_role("button", name="Undo").click()
        expect(page.get_by_role("button", name="Tune")).to_be_visible()
        with rerun(page):
            chip(page, "Deck tools", "Download").click()
        assert set(downloaded(page).cards) == set(before.cards)
        assert not problems(page)


def read(page, name):
    """The sheet of this card is open. It is then closed."""
    sheet = page.get_by_role("dialog")
    expect(sheet).to_contain_text("How we play it", **PATIENT)
    expect(sheet.get_by_role("heading")).to_have_text(name)
    sheet.get_by_role("button", name="Close").click()


def test_a_card_opens_from_a_chart_and_from_beside_a_button(server):
    with open_page(phone=True) as page:
        visit(page, server.url + "/chaos_bag?view=worth&investigator=agnes_baker")
        page.locator(".chart tspan", has_text="Grotesque Statue").tap()
        read(page, "Grotesque Statue (2)")

        visit(page, server.url + "/campaign")
        page.locator(".chart tspan", has_text="Daisy").tap()
        read(page, "Daisy Walker")

        visit(page, server.url + "/deck?deck=roland&view=hand&hand=01020")
        page.get_by_role("button", name="Read Machete").tap()
        read(page, "Machete")
        assert "throw" not in page.url

        visit(page, server.url + "/deck?deck=roland&view=build")
        with rerun(page):
            page.get_by_text("Costs and icons").tap()
        costs = page.locator(".chart").first
        costs.locator(".bar").nth(3).tap()
        costs.get_by_role("button", name="Machete").tap()
        read(page, "Machete")
        assert not problems(page)

"""What a player needs stays in sight on short, narrow and middling screens."""

import pytest
from playwright.sync_api import expect

from tests.browser import driver
from tests.browser.driver import answer, rerun, visit

# The least gap between one word of the menu and the next on its row, and how far right they reach.
MENU_WORDS = """() => {
  const boxes = [...document.querySelectorAll('.menu a:not(.home)')].map((link) => {
    const words = document.createRange();
    words.selectNodeContents(link);
    return words.getBoundingClientRect();
  });
  const gaps = boxes.slice(1).map((box, place) =>
    box.top < boxes[place].bottom ? box.left - boxes[place].right : Infinity);
  return [Math.min(...gaps), Math.max(...boxes.map((box) => box.right))];
}"""


@pytest.fixture(scope="module")
def page(site):
    with driver.open_page() as tab:
        yield tab


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.wait_for_timeout(300)


def button(page, words):
    return page.get_by_role("button", name=words, exact=True)


def test_the_tables_buttons_are_in_sight_on_short_screens(site, page):
    visit(page, f"{site}/blackjack_table")
    for width, height in ((1366, 650), (375, 553)):
        resize(page, width, height)
        box = button(page, "Bet 2").bounding_box()
        floor = answer(page).bounding_box()["y"] if width < 760 else height
        assert box["y"] + box["height"] <= floor


def test_the_keyboard_keeps_its_place_after_stand(site, page):
    visit(page, f"{site}/blackjack_table?moves=1")
    with rerun(page):
        button(page, "Stand").press("Enter")
    expect(button(page, "Next game")).to_be_focused()


def test_blackjacks_answer_is_in_sight_beside_its_last_rule(site, page):
    resize(page, 1366, 650)
    visit(page, f"{site}/blackjack")
    with rerun(page):
        page.get_by_text("Change the rules").click()
    with rerun(page):
        driver.chip(page, "Late surrender", "Yes").click()
    expect(answer(page)).to_contain_text("Surrender")
    expect(answer(page)).to_be_in_viewport(ratio=1)


def test_the_dice_stay_in_their_card_and_the_menus_words_apart(site, page):
    visit(page, f"{site}/dice")
    for width in (320, 390, 768, 844):
        resize(page, width, 800)
        card = driver.keyed(page, "card-dice-plain").bounding_box()
        die = button(page, "d100").bounding_box()
        assert die["x"] + die["width"] <= card["x"] + card["width"]
    for width, size in ((360, 13), (360, 18), (390, 26)):
        resize(page, width, 800)
        page.add_style_tag(content=f".menu a {{ font-size: {size}px !important; }}")
        gap, right = page.evaluate(MENU_WORDS)
        assert gap >= size / 3 and right <= width

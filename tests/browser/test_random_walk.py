"""Random inputs, Back, reloads and a restart: after each, the controls, link and answer agree.

They agree if a new visitor who opens the address sees the same controls and the same answer.
"""

from contextlib import ExitStack
from random import Random
from urllib.parse import unquote_plus

import pytest

from tests.browser import driver
from tests.browser.test_chaos_bag import link_of

STARTS = [
    "/chaos_bag",
    "/deck",
    "/deck?deck=roland&want=trait:Weapon&round=2&first=0",
    "/campaign",
    "/dice",
    "/blackjack",
    "/blackjack_table?seed=3",
]
STEPS = ("input", "input", "back", "input", "reload", "input", "restart", "input", "back")

LOOKS = 20  # a tenth of a second apart, since a box can get its text after the page has settled

INPUTS = """[data-testid=stMain] :is(
  [role=radio][aria-checked=false], input[type=range], [data-tap], .stButton button,
  .stCheckbox label, [data-testid=stNumberInputStepUp]):not(:disabled, [disabled])"""

SCREEN = """() => {
  const shown = {answer: document.querySelector('.st-key-answer h2')?.innerText};
  for (const box of document.querySelectorAll('.stElementContainer[class*=st-key-]')) {
    const key = [...box.classList].find(name => name.startsWith('st-key-'));
    const inputs = box.querySelectorAll('input:not([type=file]), [role=radio][aria-checked=true]');
    if (inputs.length) shown[key] = [...inputs].map(
      each => each.type === 'checkbox' ? each.checked : each.value || each.innerText).join();
  }
  return shown;
}"""


def touch_something(page, random):
    target = random.choice(page.locator(INPUTS).filter(visible=True).all())
    what = target.evaluate("each => each.ariaLabel ?? each.innerText")
    with driver.rerun(page):
        if target.get_attribute("type") == "range":
            is_lowest = target.input_value() == target.get_attribute("min")
            target.press("ArrowRight" if is_lowest else "ArrowLeft")
        else:
            target.click()
    return what


def assert_agreement(page, stranger, story):
    driver.visit(stranger, page.url)
    for _ in range(LOOKS):
        mine, theirs = page.evaluate(SCREEN), stranger.evaluate(SCREEN)
        # A fold that only the walker has opened holds controls that the stranger does not see.
        shared = mine.keys() & theirs.keys()
        mine, theirs = {key: mine[key] for key in shared}, {key: theirs[key] for key in shared}
        if mine == theirs:
            break
        page.wait_for_timeout(100)
    assert mine == theirs, story
    assert not driver.problems(page), story
    assert not stranger.get_by_text("cannot be used").count(), story


@pytest.mark.parametrize("start", STARTS)
def test_a_walk(chromium, start, seed=0):
    random, story = Random(f"{seed}{start}"), []
    with driver.open_page() as page, ExitStack() as running:
        stranger = driver.watch(page.context.browser.new_context().new_page())
        stranger.set_default_timeout(driver.TIMEOUT_MS)
        server = running.enter_context(driver.serve())
        driver.visit(page, server.url + start)
        trail = [page.url]
        for step in STEPS:
            story.append(step)
            if step == "back" and len(trail) > 1:
                trail.pop()
                campaign = link_of(page).get("log")
                with driver.rerun(page):
                    page.go_back()
                if campaign:  # Back changes no save, and the link follows the save.
                    assert link_of(page)["log"] == campaign, story
                    trail[-1] = page.url
                assert unquote_plus(page.url) == unquote_plus(trail[-1]), story
                trail[-1] = page.url  # The server has sent it again, in its own spelling.
            elif step == "reload":
                with driver.rerun(page):
                    page.reload()
                assert page.url == trail[-1], story
            else:
                if step == "restart":
                    assert "Traceback" not in server.log.read_text()
                    running.close()
                    driver.disconnected(page)
                    server = running.enter_context(driver.serve(port=server.port))
                    driver.reconnected(page)
                story.append(touch_something(page, random))
                trail += [page.url] * (page.url != trail[-1])
            assert_agreement(page, stranger, story)
        assert len(set(trail)) > 1, story
        assert "Traceback" not in server.log.read_text()

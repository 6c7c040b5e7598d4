"""What every view of every page must be: readable, reachable, and whole on a narrow phone."""

from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser import driver

PAGES = [
    "/",
    "/deck",
    "/deck?deck=roland&want=trait:Weapon&round=2&first=0",
    "/chaos_bag?bless=2&curse=1",
    "/campaign",
    "/dice",
    "/dice?roll=2d6>=6+vs+2d6>=7",
    "/blackjack",
    "/blackjack_table?moves=1",
]
MOST_VIEWS = 6
WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"], "resultTypes": ["violations"]}

SMALL_TARGETS = """() => [...document.querySelectorAll(
    '[data-testid=stMain] :is(button, summary, .menu a, [data-go], .stCheckbox label)')]
  .filter(each => each.checkVisibility({visibilityProperty: true, opacityProperty: true}))
  .filter(each => !each.closest('[data-tag]'))
  .map(each => [each, each.getBoundingClientRect()])
  .filter(([, box]) => box.width && Math.min(box.width, box.height) < 43.5)
  .map(([each, box]) => `${each.ariaLabel ?? each.innerText}: ${box.width} by ${box.height}`)"""

# Text that runs off the screen, or out of a box that hides what overflows it.
CUT_OFF = """() => {
  const walker = document.createTreeWalker(
    document.querySelector('[data-testid=stMain]'), NodeFilter.SHOW_TEXT);
  const cut = [];
  while (walker.nextNode()) {
    const text = walker.currentNode, parent = text.parentElement, range = new Range();
    if (!text.data.trim() || !parent.checkVisibility({visibilityProperty: true})) continue;
    if (parent.closest('.stDataFrame, [data-testid=stIconMaterial], textarea')) continue;
    range.selectNode(text);
    const {left, right} = range.getBoundingClientRect();
    for (let box = parent; box; box = box.parentElement) {
      const {overflowX} = getComputedStyle(box), edges = box.getBoundingClientRect();
      if (overflowX === 'visible') continue;
      const isForScreenReaders = edges.width <= 1;
      if (isForScreenReaders || (overflowX === 'auto' && box.dataset.testid !== 'stMain')) break;
      if (left < edges.left - 1 || right > edges.right + 1) { cut.push(text.data); break; }
    }
  }
  return cut;
}"""


def each_view(page, url):
    """Open each of the page's views in turn, and give its name."""
    driver.visit(page, url)
    views = page.get_by_role("radiogroup", name="View", exact=True).get_by_role("radio")
    assert views.count() <= MOST_VIEWS
    yield "first"
    for view in views.all()[1:]:
        with driver.rerun(page):
            view.click()
        yield view.inner_text()


def barriers(page):
    found = Axe().run(page, options=WCAG).response["violations"]
    return [
        f"{rule['id']}: {node['html'][:150]} {node['failureSummary'][-150:]}"
        for rule in found
        for node in rule["nodes"]
    ]


@pytest.mark.parametrize("link", PAGES)
def test_on_a_narrow_phone_in_the_dark(site, link):
    with driver.open_page(phone=True, dark=True) as page:
        hosts, faults = set(), {}
        page.on("request", lambda request: hosts.add(urlsplit(request.url).hostname))
        page.set_viewport_size({"width": 340, "height": 700})
        for view in each_view(page, site + link):
            main = page.get_by_test_id("stMain")
            found = driver.problems(page) + barriers(page)
            found += page.evaluate(SMALL_TARGETS) + page.evaluate(CUT_OFF)
            if main.evaluate("main => main.scrollWidth") > 340:
                found.append("The page scrolls sideways.")
            main.evaluate("main => main.scrollTo(0, main.scrollHeight / 2)")
            for part in (page.get_by_role("navigation"), *driver.answer(page).all()):
                box = part.bounding_box()
                if not 0 <= box["y"] <= 701 - box["height"] or box["height"] > 175:
                    found.append(f"Out of sight, or too tall: {part.inner_text()}")
            faults |= {view: found} if found else {}
        assert not faults
        assert hosts - {None} == {driver.HOST}


@pytest.mark.parametrize("link", PAGES)
def test_on_a_desktop_in_the_light(site, link):
    with driver.open_page() as page:
        faults = {}
        for view in each_view(page, site + link):
            found = driver.problems(page) + barriers(page)
            if view == "first" and link not in ("/", "/campaign"):
                for part in (driver.answer(page), page.locator(".chart").first):
                    box = part.bounding_box()
                    if box["y"] + box["height"] > page.viewport_size["height"]:
                        found.append(f"Below the first screen: {box}")
            faults |= {view: found} if found else {}
        assert not faults

"""From a tap to the painted chart, and from a cold start to the first chart.

The floor is floor.py as Streamlit runs it. It is also run with this app's settings, which makes
it quicker. All three are timed in turn, so that they meet the same moments of a busy machine.
"""

import argparse
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from benchmarks.harness import compile_kernels, duration, report, verdict
from tests.browser import driver

FLOOR = Path(__file__).with_name("floor.py")
# Each script, and the folder whose .streamlit/ it takes its settings from, if there is one.
APPS = ((driver.ROOT / "dashboard.py", driver.ROOT), (FLOOR, FLOOR.parent), (FLOOR, driver.ROOT))
REPORT = "/deck?deck=roland"
LINKS = ("/chaos_bag", "/campaign", "/deck", REPORT, "/dice", "/blackjack", "/blackjack_table")
MOVES, WARM_UP, STARTS = 20, 3, 3
MOVE_GOAL, START_GOAL = 1.5, 1.5

# The frame after a chart's change shows it, whether Plotly draws it, as for the floor, or we do.
IS_DRAWN = (
    "document.querySelector('.chart svg') ?? document.querySelector('.js-plotly-plot')?._fullData"
)
TIME_THE_NEXT_MOVE = """() => {
  const contents = () => {
    const [ours, plotly] = ['.chart', '.js-plotly-plot'].map((it) => document.querySelector(it));
    return ours?.dataset.chart ?? (plotly?._fullData && JSON.stringify(plotly.data));
  };
  const before = contents();
  window.painted = new Promise((resolve, reject) => {
    addEventListener('pointerup', ({timeStamp: released}) => {
      const done = () => (IS_DRAWN) ? resolve(performance.now() - released) : reject('No chart.');
      const look = () => {
        if ((contents() ?? before) !== before) return setTimeout(done);
        if (performance.now() - released > 20000) return reject('The chart did not change.');
        requestAnimationFrame(look);
      };
      requestAnimationFrame(look);
    }, {capture: true, once: true});
  });
}""".replace("IS_DRAWN", IS_DRAWN)

# A report's charts wait for games, so its tap is timed to a score that has been played before.
TIME_THE_NEXT_SCORE = """() => {
  const words = () => document.querySelector('.st-key-answer h2').textContent, before = words();
  window.painted = new Promise((resolve) => {
    addEventListener('pointerup', ({timeStamp: released}) => {
      const look = () => words() !== before && words().includes('score')
        ? setTimeout(() => resolve(performance.now() - released)) : requestAnimationFrame(look);
      requestAnimationFrame(look);
    }, {capture: true, once: true});
  });
}"""


def _where_to_press(page: Page, number: int) -> tuple[float, float]:
    """Another role or difficulty, or a new place on the first slider's track, or else a button."""
    role = driver.chip(page, "Your role", ("Solo", "Cluever", "Fighter")[number % 3])
    chip = role.or_(driver.chip(page, "Difficulty", str(1 + number % 5)))
    slider = page.get_by_test_id("stSlider").first
    if chip.count() or not slider.count():
        box = (chip if chip.count() else page.get_by_test_id("stButton").first).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    track, thumb = slider.bounding_box(), slider.get_by_role("slider").bounding_box()
    along = (0.15, 0.55, 0.25, 0.65, 0.35, 0.75)[number % 6] + 0.03 * (number // 6)
    return track["x"] + along * track["width"], thumb["y"] + thumb["height"] / 2


def _move(page: Page, number: int) -> float:
    page.evaluate(TIME_THE_NEXT_SCORE if REPORT in page.url else TIME_THE_NEXT_MOVE)
    with driver.rerun(page):
        page.mouse.move(*_where_to_press(page, number))
        page.mouse.down()
        page.wait_for_timeout(50)
        page.mouse.up()
        milliseconds = page.evaluate("window.painted")
    return milliseconds / 1000


@contextmanager
def _tab_beside(page: Page) -> Iterator[Page]:
    """A tab with a cache and a window of its own."""
    with page.context.browser.new_context(viewport=page.viewport_size) as context:
        yield driver.watch(context.new_page())


def _moves(browser: Page, link: str) -> list[list[float]]:
    with ExitStack() as stack:
        tabs = [stack.enter_context(_tab_beside(browser)) for _ in APPS]
        for tab, app, path in zip(tabs, APPS, (link, "/", "/"), strict=True):
            driver.visit(tab, stack.enter_context(driver.serve(*app)).url + path)
        return [[_move(tab, number) for tab in tabs] for number in range(WARM_UP + MOVES)][WARM_UP:]


def _cold_start(browser: Page, app: tuple[Path, Path], link: str) -> float:
    """From starting the server's process to the first chart, in a tab with nothing cached."""
    with _tab_beside(browser) as page:
        start = time.perf_counter()
        with driver.serve(*app) as server:
            page.goto(server.url + link, wait_until="commit")
            page.wait_for_function(IS_DRAWN)
            return time.perf_counter() - start


def _starts(browser: Page, link: str) -> list[list[float]]:
    visits = list(zip(APPS, (link, "/", "/"), strict=True))
    return [[_cold_start(browser, *visit) for visit in visits] for _ in range(STARTS)]


def _row(link: str, rounds: Sequence[Sequence[float]], goal: float) -> list[str]:
    ours, *floors = map(median, zip(*rounds, strict=True))
    row = [f"`{link}`", duration(ours)]
    for floor in floors:
        row += [duration(floor), f"{ours / floor:.2f}, {verdict(ours / floor <= goal)}"]
    return row


def main() -> None:
    measures = {
        "taps": (f"Tap to painted chart, median of {MOVES}", _moves, MOVE_GOAL),
        "starts": (f"Cold start to first chart, median of {STARTS}", _starts, START_GOAL),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("links", nargs="*", default=LINKS)
    parser.add_argument("--only", choices=measures)
    given = parser.parse_args()
    compile_kernels()
    with driver.open_page() as browser:
        for title, measure, goal in [measures[given.only]] if given.only else measures.values():
            ratio = f"Ratio (goal {goal})"
            report(
                title,
                ("Page", "Time", "Floor", ratio, "Floor with our settings", ratio),
                (_row(link, measure(browser, link), goal) for link in given.links),
            )


if __name__ == "__main__":
    main()

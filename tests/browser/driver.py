"""Drive the app in headless Chromium, on loopback only.

    with serve() as server, open_page(phone=True) as page:
        visit(page, server.url + "/dice?k=3")
        with rerun(page):
            slider(page, "Number of dice").press("ArrowRight")

As a command, it saves a route at both widths in both themes:
    python -m tests.browser.driver "/dice?k=3" FOLDER
"""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from itertools import product
from pathlib import Path

from playwright.sync_api import Locator, Page, sync_playwright
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

ROOT = Path(__file__).parents[2]
WITHOUT_GAMES = [sys.executable, "-m", "tests.browser.without_games", "run", "dashboard.py"]
"""For `serve`."""
HOST = "127.0.0.1"
TIMEOUT_MS = 60_000
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}",
]

# Only a run that reached its end counts; st.rerun and page switches cut runs short.
CUT_SHORT = ForwardMsg.FINISHED_EARLY_FOR_RERUN
_finished_runs: Counter[Page] = Counter()

# The run that has finished may be an earlier input's, such as the text before a tap. And the script
# finishes well before lazily loaded widgets and charts are painted, or a fold has slid open.
SETTLED = """() =>
  (window.held || (window.tabletopOdds?.tab.isHeard() ?? true))
  && document.querySelector('[data-testid=stApp][data-test-script-state=notRunning]')
  && !document.querySelector('[data-stale=true], [data-testid=stSkeleton], [data-typing]')
  && !document.getAnimations().some(each => each.effect?.target?.matches('details'))
  && [...document.querySelectorAll('.chart, [data-testid=stPlotlyChart]')]
       .every(chart => !chart.checkVisibility() || chart.querySelector('svg'))"""

PAST_A_DOUBLE_TAP = "() => performance.now() > (window.tabletopOdds?.guardedUntil ?? 0)"

# While `window.held` is a list, the server's messages wait in it. `sockets` holds each connection.
SLOW_LINE = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    sockets.push(this);
    this.addEventListener("message", (event) => {
      if (!window.held || event.isLate) return;
      event.stopImmediatePropagation();
      const late = Object.assign(new MessageEvent("message", { data: event.data }), { isLate: 1 });
      held.push(() => this.dispatchEvent(late));
    });
  }
};"""
CAUGHT_UP = "() => tabletopOdds.tab.isDrawn() && !document.documentElement.dataset.awaits"


@dataclass(frozen=True)
class Server:
    url: str
    pid: int
    log: Path

    @property
    def port(self) -> int:
        return int(self.url.rpartition(":")[2])


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return probe.getsockname()[1]


def _healthy(port: int) -> bool:
    connection = HTTPConnection(HOST, port, timeout=2)
    try:
        connection.request("GET", "/_stcore/health")
        return connection.getresponse().status == 200
    except OSError:
        return False
    finally:
        connection.close()


@contextmanager
def serve(
    app: str | Path | Sequence[str] = ROOT / "dashboard.py",
    cwd: str | Path = ROOT,
    port: int | None = None,
    flags: Sequence[str] = (),
) -> Iterator[Server]:
    """Run a script path, or a command that takes Streamlit's flags, until the block ends.

    Give an earlier server's `port` to restart it under an open tab.
    """
    is_script = isinstance(app, (str, Path))
    command = [sys.executable, "-m", "streamlit", "run", str(app)] if is_script else list(app)
    port = port or _free_port()
    command += [
        f"--server.address={HOST}",
        f"--server.port={port}",
        "--server.headless=true",
        "--browser.gatherUsageStats=false",
        *flags,
    ]
    with tempfile.NamedTemporaryFile(suffix=".log") as output:
        log = Path(output.name)
        settings = {"TABLETOP_ODDS_CARDS": "built-in", **os.environ}  # Never ask ArkhamDB.
        process = subprocess.Popen(command, cwd=cwd, env=settings, stdout=output, stderr=output)
        try:
            deadline = time.monotonic() + TIMEOUT_MS / 1000
            while not _healthy(port):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"The server did not start:\n{log.read_text()}")
                time.sleep(0.05)
            yield Server(f"http://{HOST}:{port}", process.pid, log)
        finally:
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()


def watch(page: Page) -> Page:
    """Count finished runs on the websocket: a quick run may never show in the DOM."""

    def on_frame(frame: bytes) -> None:
        message = ForwardMsg.FromString(frame)
        if message.HasField("script_finished") and message.script_finished != CUT_SHORT:
            _finished_runs[page] += 1

    page.on("websocket", lambda connection: connection.on("framereceived", on_frame))
    return page


def chromium() -> str | None:
    """$CHROMIUM, or a browser on PATH, or the one that Playwright has installed."""
    names = ("chromium", "chromium-browser", "google-chrome")
    found = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    if found:
        return found
    with sync_playwright() as playwright:
        own = playwright.chromium.executable_path
    return own if Path(own).exists() else None


@contextmanager
def open_page(*, phone: bool = False, dark: bool = False) -> Iterator[Page]:
    """Open a desktop tab, or a 390 px touch tab."""
    executable = chromium()
    width, height = (390, 844) if phone else (1280, 900)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable, args=CHROMIUM_FLAGS)
        context = browser.new_context(
            viewport={"width": width, "height": height},
            is_mobile=phone,
            has_touch=phone,
            color_scheme="dark" if dark else "light",
        )
        context.set_default_timeout(TIMEOUT_MS)
        try:
            yield watch(context.new_page())
        finally:
            browser.close()


def visit(page: Page, url: str) -> None:
    """Load a URL in a new session and wait until it is drawn."""
    with rerun(page):
        page.goto(url)


@contextmanager
def rerun(page: Page) -> Iterator[None]:
    """Wrap an action that reruns the script; leaving the block waits for the redraw."""
    page.wait_for_function(PAST_A_DOUBLE_TAP)
    before = _finished_runs[page]
    yield
    deadline = time.monotonic() + TIMEOUT_MS / 1000
    while _finished_runs[page] == before:
        if time.monotonic() > deadline:
            raise TimeoutError(f"No script run finished. The page reads:\n{visible_text(page)}")
        page.wait_for_timeout(20)
    page.wait_for_timeout(100)  # React commits a little after the last message.
    page.wait_for_function(SETTLED)


@contextmanager
def lagging(page: Page) -> Iterator[None]:
    """The tab hears nothing from the server until the block ends. It needs `SLOW_LINE`."""
    page.evaluate("window.held = []")
    yield
    page.evaluate("const late = held; held = null; late.forEach((deliver) => deliver())")
    page.wait_for_function(CAUGHT_UP)
    page.wait_for_function(SETTLED)


def drop_connection(page: Page) -> None:
    """Close the tab's connection, and wait for the next. It needs `SLOW_LINE`."""
    opened = page.evaluate("sockets.at(-1).close(), sockets.length")
    page.wait_for_function(f"sockets[{opened}]?.readyState === 1")
    reconnected(page)


def reconnected(page: Page) -> None:
    """Wait until a tab whose server was restarted has found the new one, and is drawn again."""
    page.wait_for_selector("[data-testid=stApp][data-test-connection-state=CONNECTED]")
    page.wait_for_timeout(100)
    page.wait_for_function(CAUGHT_UP)


def disconnected(page: Page) -> None:
    page.wait_for_selector("[data-testid=stApp]:not([data-test-connection-state=CONNECTED])")


def double_tap(page: Page, target: Locator) -> None:
    """Two taps on one spot, 150 ms apart by the browser's clock however busy the machine is."""
    target.scroll_into_view_if_needed()
    box, mouse = target.bounding_box(), page.context.new_cdp_session(page)
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left"}
    started = time.time()
    for delay in (0, 0.15):
        page.wait_for_timeout(1000 * delay)
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "clickCount": 1, "timestamp": started + delay, **spot}
            mouse.send("Input.dispatchMouseEvent", event)


def swipe(page: Page, x: float, y: float, right: float, down: float) -> None:
    touch = page.context.new_cdp_session(page)
    for step, kind in enumerate(["touchStart", *["touchMove"] * 8, "touchEnd"]):
        at = [] if kind == "touchEnd" else [{"x": x + right * step / 8, "y": y + down * step / 8}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": at})
        page.wait_for_timeout(30)


def answer(page: Page) -> Locator:
    return keyed(page, "answer")


def chip(page: Page, label: str, words: str) -> Locator:
    """One chip or segment of a row."""
    row = page.get_by_role("radiogroup", name=label, exact=True)
    return row.get_by_role("radio", name=words, exact=True)


def menu(page: Page, words: str) -> Locator:
    return page.get_by_role("navigation").get_by_role("link", name=words, exact=True)


def slider(page: Page, label: str) -> Locator:
    """Find a slider's thumb through its group: the thumb's own name is the label twice."""
    return page.get_by_role("group", name=label, exact=True).get_by_role("slider")


def keyed(page: Page, key: str) -> Locator:
    """Find the element or container that was given `key=`."""
    return page.locator(f".st-key-{key}")


def visible_text(page: Page) -> str:
    return page.locator("body").inner_text()


def problems(page: Page) -> list[str]:
    """List the tracebacks and "Page not found" dialogs on show."""
    missing = page.get_by_role("dialog").filter(has_text="Page not found")
    caught = page.get_by_text("Something went wrong on our side")
    return page.get_by_test_id("stException").or_(missing).or_(caught).all_inner_texts()


def screenshot(page: Page, path: str | Path) -> None:
    """Save the whole page. Streamlit scrolls an inner element, so full_page would crop it."""
    size = page.viewport_size
    height = page.get_by_test_id("stMain").evaluate("main => main.scrollHeight")
    page.set_viewport_size({"width": size["width"], "height": max(height, size["height"])})
    page.wait_for_timeout(300)
    page.screenshot(path=path)
    page.set_viewport_size(size)


if __name__ == "__main__":
    route, folder = sys.argv[1], Path(sys.argv[2])
    folder.mkdir(parents=True, exist_ok=True)
    with serve() as server:
        for phone, dark in product((True, False), repeat=2):
            with open_page(phone=phone, dark=dark) as tab:
                visit(tab, server.url + route)
                name = f"{'phone' if phone else 'desktop'}-{'dark' if dark else 'light'}.png"
                screenshot(tab, folder / name)
                if problems(tab):
                    sys.exit(server.log.read_text())

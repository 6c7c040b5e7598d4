"""The frame round every page: the look, the menu, the link, and a net under its errors."""

import ctypes
import gc
import logging
import os
import platform
from functools import cache
from pathlib import Path

import streamlit as st

from engine import InputError

from . import callbacks, display, downloads, echoes, link, look, tab, work

_PAGES = Path(__file__).parents[1]
_SHEETS = tuple(sorted(Path(__file__).with_name("browser").glob("*.css")))
_SHELL = look.browser_file("tab.js") + look.browser_file("shell.js")
_CHARTS = look.browser_file("chart.js") + look.browser_file("chart_tips.js")
_SCRIPT = f"<script>if (!window.tabletopOdds) {{\n{{\n{_SHELL}}}\n{{\n{_CHARTS}}}}}</script>"
_IN_SHELL = "shell.running"
_TAB_TITLE = "shell.tab_title"
_M_ARENA_MAX = -8  # from <malloc.h>

# Each route is the name of its file in pages/.
ROUTES = {
    "home": "Home",
    "deck": "Deck",
    "chaos_bag": "Chaos bag",
    "campaign": "Campaign",
    "dice": "Dice",
    "blackjack": "Blackjack",
    "blackjack_table": "Blackjack table",
}

# A full collection holds up every visitor for a tenth of a second. With these, what a page makes is
# mostly gone before it is taken for long-lived, which is what calls for one.
gc.set_threshold(5_000, 5, 5)
# Read when numpy is first imported. On products this small, its threads only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Numpy and Arrow's own allocator ask for huge pages. Linux makes them by filling in the gaps round
# what is in use, so that even an idle server would grow.
os.environ.setdefault("NUMPY_MADVISE_HUGEPAGE", "0")
os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
# Each run has a new thread, and glibc would spread them over heaps that each keep their peak size.
if platform.libc_ver()[0] == "glibc":
    ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def page(route: str) -> st.Page:
    return st.Page(_PAGES / f"{route}.py", title=ROUTES[route], default=route == "home")


def run() -> None:
    """Draw the menu and the chosen page."""
    echoes.settle()
    # The tab keeps its icon and title, and setting them again would slow every redraw.
    title = st.session_state.get(_TAB_TITLE)
    if title is None:
        st.set_page_config(page_icon=_ICON, layout="wide")
    current = st.navigation([page(route) for route in ROUTES], position="hidden")
    if title != current.title:
        st.set_page_config(page_title=f"{current.title} · Tabletop Odds")
    look.styles(*_SHEETS)
    st.html(_menu(current.url_path or "home"))
    with link.following(current.url_path), work.supervised():
        if not tab.note().number:  # A tab that sends notes has the script.
            tab.unseen().html(_SCRIPT, unsafe_allow_javascript=True)
        st.session_state[_IN_SHELL] = True
        try:
            current.run()
        except InputError as error:
            display.error(error)
        except Exception:
            # Community Cloud would show the traceback, whatever config.toml says.
            logging.getLogger(__name__).exception("The %s page failed", current.title)
            st.error(callbacks.OUR_FAULT, icon=":material/error:")
    downloads.finish()
    st.session_state[_TAB_TITLE] = current.title


def ensure() -> None:
    """Called first by every page: on a fresh server Streamlit runs a page without the shell."""
    if not st.session_state.pop(_IN_SHELL, False):
        run()
        st.stop()


@cache
def _menu(current: str) -> str:
    words = {
        **ROUTES,
        "home": '<i></i><span class="wide">Tabletop Odds</span>',
        "blackjack_table": "Table",
    }
    links = (
        f'<a href="{link.to(route)}" data-go="menu" class="{route}"'
        + (' aria-label="Tabletop Odds: Home"' if route == "home" else "")
        + (' aria-current="page"' if route == current else "")
        + f">{words[route]}</a>"
        for route in ROUTES
    )
    return f'<nav class="menu" aria-label="Pages">{"".join(links)}</nav>'


# Inline, because Streamlit fetches emoji and Material favicons from other hosts.
_ICON = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<rect width="32" height="32" rx="7" fill="#0d1314"/>
<path d="M16 9l7 7-7 7-7-7z" fill="#d6b268"/>
<path d="M16 3l13 13-13 13L3 16z" fill="none" stroke="#d6b268" stroke-width="1.5"/>
</svg>"""

"""A page with one of each shared input, whose answer spells out the link that they make."""

import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

import streamlit as st

from engine import InputError, limits
from pages.shared import charts, display, inputs, layout, link, shell, tappable, work


def add(name):
    count = int(link.current().get(name, 0))
    time.sleep(0.5 * (name == "bless"))  # As on a busy server: the next tap's run overtakes it.
    link.write({name: str(count + 1)})


def refuse():
    raise InputError("There is none left to take.")


def kit():
    display.title("Kit", "One of each", verdict="✓ Legal")
    left, right = layout.columns()
    with left, layout.card("inputs"):
        inputs.slider("Sides", "sides", 1, 20, 4, resets=["skill"], notice="Skill was cleared.")
        inputs.chips("Skill", "skill", 0, 30, 4)
        inputs.segments("Test", "test", {"will": "Willpower", "combat": "Combat"}, "will")
        row = st.container(horizontal=True)
        with row:
            # A new name at each press, as when Bet gives way to Hit.
            inputs.button("Once", f"once{link.current().get('once')}", lambda: add("once"))
            inputs.button("Again", "again", lambda: add("again"), repeats=True)
            inputs.button("Refuse", "refuse", refuse)
            inputs.button("Break", "break", lambda: 1 / 0)
        tappable.show(
            '<button class="plain-button" data-tap="seal">Seal</button>'
            '<button class="plain-button" data-tap="curse" data-repeats>Curse</button>'
            '<button class="plain-button" data-tap="bless" data-repeats>Bless</button>'
            f"<p>{link.current().get('curse', 0)} in the bag</p>",
            "tokens",
            add,
        )
    with right:
        said = " ".join(f"{name}={value}" for name, value in sorted(link.current().items()))
        display.answer("62.5% to pass", said, question="Combat 4 against 3")
        display.figures({"Icon": display.Figure("81.3%", "+18.8", "pass", [0, 3, 4, 5]), "B": "2"})
        view = inputs.view({"chart": "Chart", "spin": "Spin"})
        with layout.card("chart", "What each point buys", "Against difficulty 3"):
            bars = charts.bars([1, 2], [0.2, 0.6], ["a", "b"])
            charts.show([bars], alt="Two bars", x_title="Skill", y_title="Chance", height=500)
        if view == "spin":
            ends = time.monotonic() + 60
            with work.slow("Spinning…"):
                while time.monotonic() < ends:
                    limits.checkpoint()
        if "late" in link.current():  # As a page does once the browser has said what it stores.
            time.sleep(1)
            link.write({"late": None, "packs": "all"})
        if "fault" in link.current():
            raise RuntimeError("A secret detail")


shell.page = lambda route: st.Page(kit, title=route, url_path=route, default=route == "home")
shell.run()

"""A visitor without a browser: it speaks Streamlit's websocket protocol to a local server."""

import asyncio
import re
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import Random

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.Element_pb2 import Element
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

from pages.shared.callbacks import OUR_FAULT
from pages.shared.text import for_markdown

PATIENCE = 280
REACTION = 2  # Seconds from seeing a button to tapping it.
_FIGURES = set("0123456789+")
# What a visitor waits for, and how to tell it in a heading or in our own HTML.
SCORE, CHANCE, ROWS, FILLED = (
    re.compile(sign)
    for sign in (
        r"is its score",
        r"%.* in play by round",
        r"<ol class=.?\"swaps",
        r"best cards so far",
    )
)


@dataclass
class Screen:
    """What one run of a page sent."""

    seconds: float = 0
    # By place, because a slow figure is drawn over its earlier versions.
    elements: dict[tuple[int, ...], Element] = field(default_factory=dict)
    came: dict[re.Pattern, float] = field(default_factory=dict)
    """The seconds after which each sign was first seen."""

    def take(self, place: tuple[int, ...], element: Element, seconds: float) -> None:
        self.elements[place] = element
        if words := element.heading.body or element.html.body or element.bidi_component.json:
            for sign in (SCORE, CHANCE, ROWS, FILLED):
                if sign not in self.came and sign.search(words):
                    self.came[sign] = seconds

    def all(self, kind: str) -> list:
        in_order = (self.elements[place] for place in sorted(self.elements))
        return [getattr(each, kind) for each in in_order if each.HasField(kind)]

    def buttons(self, part_of_key: str) -> list[str]:
        return [each.id for each in self.all("button") if part_of_key in each.id]

    @property
    def number_chips(self) -> list:
        rows = self.all("button_group")
        return [row for row in rows if all(chip.content[-1:] in _FIGURES for chip in row.options)]

    @property
    def faults(self) -> int:
        ours = {OUR_FAULT, for_markdown(OUR_FAULT)}
        return len(self.all("exception")) + sum(each in ours for each in self.refusals)

    @property
    def refusals(self) -> list[str]:
        return [alert.body for alert in self.all("alert") if alert.format == alert.ERROR]

    @property
    def answer(self) -> tuple[str, ...]:
        """The headings, the prose and the charts."""
        words = [each.body for each in self.all("heading") + self.all("markdown")]
        charts = [each.body for each in self.all("html") if "data-chart=" in each.body]
        return (*words, *charts)


@dataclass
class Visitor:
    socket: ClientConnection
    route: str = ""
    query: str = ""
    screen: Screen = field(default_factory=Screen)
    _is_under_way: bool = False

    async def open(self, link: str) -> Screen:
        self.route, _, self.query = link.lstrip("/").partition("?")
        return await self._run(BackMsg())

    async def open_as_far_as(self, link: str, part_of_key: str) -> str:
        """Return a button as soon as it is drawn, with the page's slow work still under way."""
        self.screen, opening = Screen(), asyncio.ensure_future(self.open(link))
        try:
            while not (found := self.screen.buttons(part_of_key)):
                if opening.done():
                    raise RuntimeError(f"{link} has no {part_of_key}: {opening.result().refusals}")
                await asyncio.sleep(0.1)
            await asyncio.sleep(REACTION)
        finally:
            opening.cancel()
        self._is_under_way = not opening.done()
        await asyncio.wait([opening])
        return found[0]

    async def move(self, random: Random) -> Screen:
        """Play a move at the blackjack table, or else tap a number's chip or move a slider."""
        message = BackMsg()
        states = message.rerun_script.widget_states.widgets
        sliders, rows = self.screen.all("slider"), self.screen.number_chips
        if buttons := self.screen.buttons("-move-"):
            states.add(id=random.choice(buttons), trigger_value=True)
        elif rows and random.randrange(len(rows) + len(sliders)) < len(rows):
            row = random.choice(rows)
            states.add(id=row.id).string_array_value.data.append(random.choice(row.options).content)
        elif sliders:
            slider = random.choice(sliders)
            steps = random.randint(0, round((slider.max - slider.min) / slider.step))
            states.add(id=slider.id).double_array_value.data.append(
                slider.min + slider.step * steps
            )
        return await self._run(message)

    async def press(self, button: str) -> Screen:
        message = BackMsg()
        message.rerun_script.widget_states.widgets.add(id=button, trigger_value=True)
        return await self._run(message)

    async def download(self, button: str) -> int:
        """Tap a download button, and return the number of bytes in the file that comes."""
        files = [each.bytes for each in (await self.press(button)).all("bidi_component")]
        if not any(files):
            raise RuntimeError(f"A download from {self.link} gave no file.")
        return max(len(file.partition(b"\n")[2]) for file in files)

    @property
    def link(self) -> str:
        return f"/{self.route}?{self.query}"

    async def _reply(self) -> ForwardMsg:
        async with asyncio.timeout(PATIENCE):
            return ForwardMsg.FromString(await self.socket.recv())

    async def _send(self, message: BackMsg) -> None:
        message.rerun_script.page_name = self.route
        message.rerun_script.query_string = self.query
        await self.socket.send(message.SerializeToString())

    async def _run(self, message: BackMsg) -> Screen:
        """As a browser does, it asks again for as long as the page waits for the compiler."""
        start, again, page = time.perf_counter(), None, ""
        screen = self.screen = Screen()
        await self._send(message)
        while self._is_under_way:  # Pass over the rest of the run that this one ends.
            self._is_under_way = not (await self._reply()).HasField("new_session")
        while True:
            reply = await self._reply()
            if reply.HasField("page_info_changed"):
                self.query = reply.page_info_changed.query_string
            elif reply.HasField("navigation"):
                page = reply.navigation.page_script_hash
            elif reply.HasField("auto_rerun"):
                again = reply.auto_rerun
            elif reply.delta.HasField("new_element"):
                place = tuple(reply.metadata.delta_path)
                screen.take(place, reply.delta.new_element, time.perf_counter() - start)
            elif reply.HasField("script_finished"):
                if reply.script_finished == ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                    screen.elements.clear()
                    again = None
                elif again:
                    await asyncio.sleep(again.interval)
                    asking = {"fragment_id": again.fragment_id, "is_auto_rerun": True}
                    await self._send(BackMsg(rerun_script={**asking, "page_script_hash": page}))
                else:
                    break
        screen.seconds = time.perf_counter() - start
        return screen


@asynccontextmanager
async def visiting(server_url: str) -> AsyncIterator[Visitor]:
    address = server_url.replace("http", "ws", 1) + "/_stcore/stream"
    async with connect(
        address, subprotocols=["streamlit"], max_size=None, proxy=None, open_timeout=PATIENCE
    ) as socket:
        yield Visitor(socket)

"""The one way to show slow work.

A panel asks for a job while the page is drawn, and keeps places for what it will show. `finish`,
last on the page, takes each job as far as its first figure, and then each to its end, in the order
asked and under one progress bar with Stop. Each result replaces the one before it in its places.
The session keeps a job's latest result until its question changes, and any input ends the run, and
so the work.
"""

import time
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from engine import InputError, limits
from pages.shared import display, inputs, look, tab, work
from pages.shared.text import for_html, for_markdown

T = TypeVar("T")

WARMING = "The games are warming up. On a new server that takes a few minutes."
PATIENCE = 3.0
"""Seconds: enough to load a compiled kernel from disk, and far too few to compile one."""
_AT_ONCE = 0.4  # seconds to wait for a kernel before other jobs, and rough results, go first
_SECONDS_BETWEEN_DRAWS = 0.3
_KEPT, _ASKED = "slow.kept", "slow.asked"


class Kernel(Protocol):
    """The engine's `scenario` or `set_up` package."""

    def warm_up(self) -> None: ...

    def is_warm(self) -> bool: ...


@dataclass
class _Kept:
    question: Hashable
    result: Any = None
    progress: float = -1
    problem: InputError | None = None
    is_done: bool = False
    is_stopped: bool = False
    had_rough: bool = False


@dataclass
class Job(Generic[T]):
    _kept: _Kept
    _doing: str
    _steps: Callable[[], Iterable[T]]
    _progress: Callable[[T], float]
    _kernel: Kernel | None
    _rough: Callable[[], Iterable[T]] | None
    _has_figure: Callable[[T], object] | None
    _listeners: list[Callable[[], object]] = field(default_factory=list)
    _under_way: Iterator[T] | None = None
    _drawn_at: float = 0

    @property
    def result(self) -> T | None:
        """The latest."""
        result: T | None = self._kept.result
        return result

    @property
    def problem(self) -> InputError | None:
        return self._kept.problem

    @property
    def is_settled(self) -> bool:
        """Whether it is done, refused or stopped, so that nothing will be drawn over it."""
        return self._kept.is_done or self._kept.is_stopped

    @property
    def waiting(self) -> str:
        """What to say while there is no result."""
        if self.problem or self.is_settled:
            return str(self.problem or "Stopped before there was a figure.")
        return WARMING if self._kernel and not self._kernel.is_warm() else self._doing

    def _is_awaited(self) -> bool:
        if self._has_figure is None or self.is_settled:
            return False
        return self.result is None or not self._has_figure(self.result)

    def listen(self, on_news: Callable[[], object]) -> None:
        """For what is already drawn, and is to be drawn again as the job gets on."""
        self._listeners.append(on_news)

    def show(
        self, draw: Callable[[T], object], height: int = 0, quiet: bool = False
    ) -> Callable[[], None]:
        """Keep a place, `height` pixels tall until it is filled, and `draw` each result in it.

        A widget can be drawn only once in a run, so draw widgets only if the job `is_settled`. A
        `quiet` place leaves it to another to say why there is no result. What is returned draws the
        place again.
        """
        place = st.empty()

        def fill() -> None:
            if self.result is not None:
                with place.container(), display.showing_input_errors():
                    draw(self.result)
            elif quiet and (self.problem or not height):
                place.empty()
            elif self.problem:
                with place:
                    display.error(self.problem)
            else:
                size = f'style="min-height: {height}px"'
                place.html(f'<div class="slow-wait" {size}>{for_html(self.waiting)}</div>')

        fill()
        self.listen(fill)
        return fill

    def _tell(self) -> None:
        for listener in self._listeners:
            listener()

    def _take(self, steps: Iterable[T], bar: "_Bar", is_final: bool, pause: bool = False) -> bool:
        """Whether the steps ran out, and did not `pause` at the first figure. Work that starts
        again shows nothing until it has passed what it had before."""
        kept = self._kept
        for result in steps:
            progress = self._progress(result) if is_final else 0
            if progress >= kept.progress and result is not kept.result:
                was_awaited = self._is_awaited()
                kept.result, kept.progress = result, progress
                is_first = was_awaited and not self._is_awaited()
                is_due = time.monotonic() > self._drawn_at + _SECONDS_BETWEEN_DRAWS
                if progress < 1 and (is_first or is_due):
                    bar.show(progress, self._doing)
                    self._tell()
                    self._drawn_at = time.monotonic()
                if progress < 1 and is_first and pause:
                    return False
        return True

    def _run(self, bar: "_Bar", pause: bool = False) -> None:
        bar.show(self._kept.progress, self._doing)
        try:
            self._under_way = self._under_way or iter(self._steps())
            if not self._take(self._under_way, bar, is_final=True, pause=pause):
                return
        except InputError as problem:
            self._kept.result, self._kept.problem = None, problem.with_traceback(None)
        self._kept.is_done = True
        self._tell()

    def _run_rough(self, bar: "_Bar") -> None:
        if self._rough and not self._kept.had_rough:
            bar.show(0, self._doing)
            with suppress(InputError):  # The compiled games will say what is wrong.
                self._take(self._rough(), bar, is_final=False)
            self._kept.had_rough = True
            self._tell()

    def _can_start(self, patience: float) -> bool:
        return not self._kernel or _is_warm_within(self._kernel, patience)


def _own_progress(result: object) -> float:
    return getattr(result, "progress", 1)


def start() -> None:
    """Call before anything asks for a job."""
    look.styles(Path(__file__).with_name("slow.css"))
    st.session_state[_ASKED] = {}


def ask(
    name: str,
    question: Hashable,
    steps: Callable[[], Iterable[T]],
    doing: str,
    kernel: Kernel | None = None,
    rough: Callable[[], Iterable[T]] | None = None,
    progress: Callable[[T], float] = _own_progress,
    has_figure: Callable[[T], object] | None = lambda _: True,
) -> Job[T]:
    """The job called `name`, which panels that ask the same `question` in one run share.

    `steps` gives better and better results, each with a `progress` that only the last has at 1.
    `doing` stands beside the progress bar. Until the `kernel` is warm, only `rough` is run.
    Until a result `has_figure`, the job goes before those that have one, other visitors' too. Give
    None for a figure that can wait.
    """
    every: dict[str, _Kept] = st.session_state.setdefault(_KEPT, {})
    asked: dict[str, Job[T]] = st.session_state[_ASKED]
    if name not in every or every[name].question != question:
        every[name] = _Kept(question)
    if name not in asked or asked[name]._kept is not every[name]:
        asked[name] = Job(every[name], doing, steps, progress, kernel, rough, has_figure)
    if kernel:
        kernel.warm_up()
    return asked[name]


def once(
    name: str,
    question: Hashable,
    do: Callable[[], T],
    doing: str,
    kernel: Kernel | None = None,
    can_wait: bool = False,
) -> Job[T]:
    """A job with one result."""
    has_figure = None if can_wait else lambda _: True
    return ask(name, question, lambda: [do()], doing, kernel, None, lambda _: 1, has_figure)


def latest(name: str) -> Any:
    """The job's result as it was last drawn, or None. For a callback, as is `go_on`."""
    kept = st.session_state.get(_KEPT, {}).get(name)
    return kept.result if kept else None


def question_of(name: str) -> Any:
    """The question that the job was last asked, or None."""
    kept = st.session_state.get(_KEPT, {}).get(name)
    return kept.question if kept else None


def go_on(*names: str) -> None:
    """Take up these jobs again, if they were stopped."""
    _set_stopped(names, False)


def _set_stopped(names: Iterable[str], is_stopped: bool) -> None:
    every: dict[str, _Kept] = st.session_state.get(_KEPT, {})
    for name in every.keys() & set(names):
        every[name].is_stopped = is_stopped and not every[name].is_done


class _Bar:
    """slow.css keeps it in sight. It is drawn only once there is something to say."""

    def __init__(self, names: list[str]) -> None:
        self._names, self._box = names, st.container(key="slow-work", gap=None)
        self._place = self._box.empty()
        self._bar: DeltaGenerator | None = None

    def show(self, progress: float, doing: str) -> None:
        if self._bar is None:
            with _row(self._place):
                self._bar = st.empty()
                stop = partial(_set_stopped, self._names, True)
                inputs.button("Stop", "slow-stop", stop)
        self._bar.progress(min(max(float(progress), 0.0), 1.0), for_markdown(doing))

    def say(self, words: str, stopped: Iterable[str] = ()) -> None:
        self.clear()  # A container that replaced the bar's would keep its Stop.
        with _row(self._box):
            st.html(f'<p role="status">{for_html(words)}</p>')
            if stopped:
                inputs.button("Go on", "slow-go-on", partial(go_on, *stopped))

    def clear(self) -> None:
        self._place.empty()


def _row(place: DeltaGenerator) -> DeltaGenerator:
    return place.container(horizontal=True, vertical_alignment="center", wrap=False)


def finish() -> None:
    """Do the jobs. Call it last on the page."""
    asked: dict[str, Job[Any]] = st.session_state.pop(_ASKED)
    tab.only_slow_work_is_left()
    work.hurry_while(lambda: any(job._is_awaited() for job in asked.values()))
    try:
        _do(asked)
    finally:  # A job and its places hold each other, and would keep paused work's memory.
        for job in asked.values():
            job._under_way = None


def _do(asked: dict[str, Job[Any]]) -> None:
    bar = _Bar(list(asked))
    for job in asked.values():
        if not job.is_settled:
            if not job._can_start(min(_AT_ONCE, PATIENCE)):
                job._run_rough(bar)
            elif job._is_awaited():
                job._run(bar, pause=True)
    for job in asked.values():
        if not job.is_settled and job._can_start(PATIENCE):
            job._run(bar)
    if cold := [job._kernel for job in asked.values() if job._kernel and not job.is_settled]:
        bar.say(WARMING)
        _redraw_when_warm(cold)
    elif stopped := [name for name, job in asked.items() if job._kept.is_stopped]:
        bar.say("Stopped, so these figures are not final.", stopped)
    else:
        bar.clear()


def is_ready(kernel: Kernel) -> bool:
    """For a page that does without a figure sooner than wait for one."""
    kernel.warm_up()
    return _is_warm_within(kernel, PATIENCE)


_first_asked: dict[Kernel, float] = {}


def _is_warm_within(kernel: Kernel, patience: float) -> bool:
    """It waits only in the first seconds after anyone has asked."""
    give_up_at = _first_asked.setdefault(kernel, time.monotonic()) + patience
    while not kernel.is_warm() and time.monotonic() < give_up_at:
        limits.idle_checkpoint()
        time.sleep(0.05)
    return kernel.is_warm()


@st.fragment(run_every=2)
def _redraw_when_warm(kernels: list[Kernel]) -> None:
    """It lets the run end, since Streamlit shows the last run's leftovers until it does."""
    if any(kernel.is_warm() for kernel in kernels):
        st.rerun()

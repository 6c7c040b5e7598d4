"""Sharing a few processors, and a little memory, among all the visitors.

No more runs work at once than there are cores. Only one of them is in Python, whose threads would
contend for one lock and all finish later, and the others play compiled games. At each checkpoint a
run's turn passes to any that is more urgent:

1. Light pages, roughly as they came. One need not wait for games to leave a core.
2. Slow runs that have no figure to show yet: the short ones, and then the others as they came.
3. Those that refine a figure. Turns go alternately to whoever has had least, so that a short
   question overtakes a long one, and to whoever came first, so that long ones end one by one.

One turn in thirty goes to a run that has been passed over for a second, so that all get on.

A light page is served by Streamlit's own thread too, and takes a third longer if that finds no free
core. So refining leaves it one, as does a new run with no figure while light pages are queuing.
"""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from threading import Condition, Event, Lock
from typing import NamedTuple

from engine.limits import Supervisor

MOST_MEGABYTES, MOST_COMPILED_MEGABYTES = 110, 50
OVERDRAFT = 12  # megabytes that only games with no figure yet may add
LIGHT_SECONDS = 0.8
"""A run is slow once it has used this much processor time, or has reserved memory."""
HURRIED_SECONDS = 6
"""Of processor time, after which a run with no figure yet is no more urgent than any other."""
LIGHT, AWAITED, REFINING = range(3)
_EVERY_SO_MANY, _PASSED_OVER_SECONDS = 30, 1
_NEW_SECONDS = 1.2
_SETBACK = 3  # A light run ranks as if it had come this many times its processor time later.
_LEASE_SECONDS = 0.1  # After so long without a checkpoint, the next run starts beside the holder.
_SHORT_STEP_SECONDS = 0.08
# A thread that wants the interpreter's lock insists only after so many seconds, and each numpy call
# of the holder's starts that wait again. At the longer, games beside it can get 2% of a core.
_PATIENCE_WITH_A_LIGHT_RUN, _PATIENCE = 0.001, 0.0001
_POLL_SECONDS = 0.1
_CHECK_SECONDS = 0.02


class Claim(NamedTuple):
    """To a turn."""

    urgency: int
    asked: float
    used: float  # seconds of processor time
    is_compiled: bool = False

    def stands_aside(self, lights: int, now: float) -> bool:
        """Whether it leaves a core free, with so many light runs at work or waiting."""
        if self.urgency == AWAITED:
            return lights > 1 and now < self.asked + _NEW_SECONDS
        return lights > 0

    def rank(self, oldest_first: bool) -> tuple[float, ...]:
        """The least goes first."""
        if self.urgency == LIGHT:
            return LIGHT, self.asked + _SETBACK * self.used
        if self.urgency == AWAITED:
            return AWAITED, min(self.used, LIGHT_SECONDS), self.asked
        return REFINING, self.asked if oldest_first else self.used


class _Place(NamedTuple):
    claim: Claim
    since: float
    is_called: Event


class Turns:
    """The queue for the cores. Whoever changes it wakes the runs whose turn has come."""

    def __init__(self, cores: int) -> None:
        self._cores, self._lock = cores, Lock()
        self._holders: dict[object, _Place] = {}
        self._queue: dict[object, _Place] = {}
        self._given = self._given_to_refine = 0

    def ask(self, run: object, claim: Claim) -> None:
        """Give up any turn, and queue for the next, which may be at once."""
        with self._lock:
            self._holders.pop(run, None)
            since = self._queue[run].since if run in self._queue else time.monotonic()
            self._queue[run] = _Place(claim, since, Event())
            self._call()

    def wait(self, run: object) -> bool:
        """Whether `run` may work now. If not, it has waited a moment, and keeps its place."""
        with self._lock:
            self._call()
            place = self._queue.get(run)
        if place is None:
            return True
        # Each thread that wakes takes the interpreter's lock from the page that is being drawn.
        return place.is_called.wait(_POLL_SECONDS * (1 + place.claim.urgency))

    def holders(self) -> list[object]:
        with self._lock:
            return list(self._holders)

    def leave(self, run: object) -> None:
        with self._lock:
            self._queue.pop(run, None)
            if self._holders.pop(run, None):
                self._call()

    def _call(self) -> None:
        now = time.monotonic()
        while (run := self._next(now)) is not None:
            place = self._holders[run] = self._queue.pop(run)._replace(since=now)
            self._given += 1
            self._given_to_refine += place.claim.urgency == REFINING
            place.is_called.set()
        is_light = any(each.claim.urgency == LIGHT for each in self._holders.values())
        sys.setswitchinterval(_PATIENCE_WITH_A_LIGHT_RUN if is_light else _PATIENCE)

    def _next(self, now: float) -> object:
        held = [each.claim for each in self._holders.values() if now < each.since + _LEASE_SECONDS]
        claims = {run: place.claim for run, place in self._queue.items()}
        lights = sum(claim.urgency == LIGHT for claim in (*held, *claims.values()))
        if not all(claim.is_compiled for claim in held):
            claims = {run: claim for run, claim in claims.items() if claim.is_compiled}
        free = self._cores - len(held)
        if claims and free > 0 and self._given % _EVERY_SO_MANY == _EVERY_SO_MANY - 1:
            longest = next(iter(claims))
            if now >= self._queue[longest].since + _PASSED_OVER_SECONDS:
                return longest
        able = (
            run
            for run, claim in claims.items()
            if claim.urgency == LIGHT or free > claim.stands_aside(lights, now)
        )
        oldest_first = self._given_to_refine % 2 == 1
        return min(able, key=lambda run: claims[run].rank(oldest_first), default=None)


class Memory:
    """What the work of one kind may hold together."""

    def __init__(self, most_megabytes: float) -> None:
        self._most, self._held = most_megabytes, 0.0
        self._changed = Condition()

    def reserve(self, megabytes: float, at_once: bool = False, overdraft: float = 0) -> bool:
        """Whether there was room, within a moment. Work that is alone always has room."""
        with self._changed:
            has_room = self._changed.wait_for(
                lambda: not self._held or self._held + megabytes <= self._most + overdraft,
                0 if at_once else _POLL_SECONDS,
            )
            self._held += megabytes if has_room else 0
            return has_room

    def release(self, megabytes: float) -> None:
        with self._changed:
            self._held -= megabytes
            self._changed.notify_all()


class Server:
    """What a process's runs share. Games have memory of their own, since a steady stream of
    them would never leave room for one large question."""

    def __init__(self, cores: int) -> None:
        self.turns = Turns(cores)
        self.memory, self.compiled_memory = Memory(MOST_MEGABYTES), Memory(MOST_COMPILED_MEGABYTES)


class _Worker(Supervisor):
    """One thread of a run, made and used in that thread."""

    def __init__(
        self,
        run: "Run",
        end_if_abandoned: Callable[[], object],
        on_waiting: Callable[[float], object],
        is_compiled: bool,
    ) -> None:
        self._run, self._turns, self._is_compiled = run, run.server.turns, is_compiled
        self._end_if_abandoned, self._on_waiting = end_if_abandoned, on_waiting
        self._counted = time.thread_time()
        self._next_check = self._waited = 0.0
        self._step: tuple[float, float] | None = None  # the clocks as it last left its games

    def claim(self) -> Claim:
        """Python is often busy with light pages for seconds on end, while cores lie idle. So the
        short steps between an awaited run's games each count as one more light page."""
        run = self._run
        if (urgency := run.urgency) == AWAITED and self._step and not self._is_compiled:
            began, counted = self._step
            if (used := self._counted - counted) < _SHORT_STEP_SECONDS:
                return Claim(LIGHT, began, used)
        return Claim(urgency, run.asked, run.used, self._is_compiled)

    def working(self) -> None:
        if time.monotonic() < self._next_check:
            return
        self._end_if_abandoned()
        self._count_time()
        self._turns.ask(self, self.claim())
        earlier = self._waited
        others = (each for each in self._turns.holders() if isinstance(each, _Worker))
        is_for_others = any(each._run is not self._run for each in others)
        self._wait_until(lambda: self._turns.wait(self), counts=is_for_others)
        if self._waited > earlier + _CHECK_SECONDS:  # Many short waits add up too.
            self._on_waiting(self._waited)
        self._next_check = time.monotonic() + _CHECK_SECONDS / (1 + self._run.is_slow)

    def waiting(self) -> None:
        self.rest()
        self._end_if_abandoned()

    def rest(self) -> None:
        """Give up the turn, or the place in the queue."""
        self._count_time()
        self._turns.leave(self)
        self._next_check = 0

    def interpreting(self) -> AbstractContextManager[None]:
        return self._taking_turns(is_compiled=False)

    @contextmanager
    def _taking_turns(self, is_compiled: bool) -> Iterator[None]:
        before = self._is_compiled
        try:
            self._change_over(is_compiled)
            self.working()
            yield
        finally:
            self._change_over(before)

    def _change_over(self, is_compiled: bool) -> None:
        if is_compiled != self._is_compiled:
            self._is_compiled, self._next_check = is_compiled, 0
            self._step = None if is_compiled else (time.monotonic(), time.thread_time())

    @contextmanager
    def helping(self, end_if_over: Callable[[], object]) -> Iterator[Supervisor]:
        """A helper reserves no memory: it could wait for ever for what its own run holds."""
        run, earlier = self._run, self._run._waited

        def count_the_wait(waited: float) -> None:
            run._waited = max(run._waited, earlier + waited)

        helper = _Worker(run, end_if_over, count_the_wait, is_compiled=True)
        run.is_slow = True
        try:
            yield helper
        finally:
            helper.rest()

    def _count_time(self) -> None:
        before, self._counted = self._counted, time.thread_time()
        self._run.used += self._counted - before

    def _wait_until(self, try_a_moment: Callable[[], bool], counts: bool = True) -> None:
        """A wait for the run's own threads does not count, since no visitor is its cause."""
        is_let_in = False
        while not is_let_in:
            started = time.monotonic()
            is_let_in = try_a_moment()
            self._waited += (time.monotonic() - started) * counts
            if not is_let_in:
                self._end_if_abandoned()
                self._on_waiting(self._waited)


class Run(_Worker):
    """One visitor's calculation.

    `end_if_abandoned` raises once nobody wants the answer. `on_waiting` is given the seconds that
    the run has waited so far.
    """

    def __init__(
        self,
        server: Server,
        end_if_abandoned: Callable[[], object],
        on_waiting: Callable[[float], object],
        is_slow: bool = False,
    ) -> None:
        self.server, self.is_slow = server, is_slow
        self.used = 0.0
        """Seconds of processor time, with those of its helpers."""
        self.is_awaited: Callable[[], bool] = lambda: self.used < 2 * LIGHT_SECONDS
        """Whether its visitor has no figure yet, which any thread may ask. A page that does not say
        is taken to draw its answer early."""
        self.asked, self._told = time.monotonic(), 0.0
        super().__init__(self, end_if_abandoned, on_waiting, is_compiled=False)

    @property
    def urgency(self) -> int:
        if not self.is_slow and self.used <= LIGHT_SECONDS:
            return LIGHT
        return AWAITED if self.used < HURRIED_SECONDS and self.is_awaited() else REFINING

    def waiting(self) -> None:
        super().waiting()
        if self._waited > self._told:
            self._told = self._waited
            self._on_waiting(self._waited)

    @contextmanager
    def reserving(self, megabytes: float, compiled: bool = False) -> Iterator[None]:
        whole = round(megabytes)
        if whole < 5 and not compiled:
            yield
            return
        self.is_slow = True
        memory = self.server.compiled_memory if compiled else self.server.memory
        overdraft = OVERDRAFT * (compiled and self.urgency == AWAITED)
        if not memory.reserve(whole, at_once=True, overdraft=overdraft):
            self.rest()
            self._wait_until(lambda: memory.reserve(whole, overdraft=overdraft))
        try:
            with self._taking_turns(compiled):
                yield
        finally:
            memory.release(whole)

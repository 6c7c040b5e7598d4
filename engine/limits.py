"""The one way to limit work, and to pause or stop it from outside.

Each game estimates its own costs, in a unit of its own, and holds them to a `Budget`. No limit
reads a clock, so a question is answered or refused alike on every machine.

Long loops call `checkpoint`, as `Budget.spend` does. It does nothing unless the caller is
`supervised`, as a server's page is: there the supervisor may hold the work back while others take
their turn, or end it by raising an exception of its own.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

from .errors import InputError

T = TypeVar("T")


class TooMuchWork(InputError):
    """A question that is past a limit of time or memory."""


@dataclass
class Budget:
    """The work that one question may take. `refusal` names the limit and what the player can do."""

    limit: float
    refusal: str
    spent: float = 0

    def allows(self, cost: float) -> bool:
        return self.spent + cost <= self.limit

    def check(self, cost: float) -> None:
        """Refuse now if work that is still to come will not fit."""
        if not self.allows(cost):
            raise TooMuchWork(self.refusal)

    def spend(self, cost: float) -> None:
        self.check(cost)
        self.spent += cost
        checkpoint()


class Supervisor:
    """Watches a calculation from outside. This one lets everything run."""

    def working(self) -> None:
        """Called between steps of work. It may block, or raise to end the work."""

    def waiting(self) -> None:
        """Called while another thread works the same answer out. It may raise to end the wait."""

    def reserving(self, megabytes: float, compiled: bool) -> AbstractContextManager[object]:
        """Entered round work that holds this much memory. It may block until there is room."""
        return nullcontext()

    def interpreting(self) -> AbstractContextManager[object]:
        """Entered round a long stretch of Python in the midst of compiled work."""
        return nullcontext()

    def helping(self, end_if_over: Callable[[], object]) -> AbstractContextManager["Supervisor"]:
        """Entered by a thread that shares this one's compiled work, for a supervisor of its own.
        That calls `end_if_over` at each checkpoint."""
        return nullcontext(_Helper(end_if_over))


class _Helper(Supervisor):
    def __init__(self, end_if_over: Callable[[], object]) -> None:
        self._end_if_over = end_if_over

    def working(self) -> None:
        self._end_if_over()

    waiting = working


_UNSUPERVISED = Supervisor()
_supervisor = ContextVar("supervisor", default=_UNSUPERVISED)


@contextmanager
def supervised(supervisor: Supervisor) -> Iterator[None]:
    token = _supervisor.set(supervisor)
    try:
        yield
    finally:
        _supervisor.reset(token)


def supervisor() -> Supervisor:
    return _supervisor.get()


def checkpoint() -> None:
    """Call at least every 50 ms of work, holding no lock. Any exception may come out of it."""
    _supervisor.get().working()


def checkpoints(steps: Iterable[T]) -> Iterator[T]:
    """`steps`, with a checkpoint before each."""
    for step in steps:
        checkpoint()
        yield step


def idle_checkpoint() -> None:
    """A checkpoint for a thread that is waiting, and so needs no turn."""
    _supervisor.get().waiting()


def reserving(megabytes: float, compiled: bool = False) -> AbstractContextManager[object]:
    """Wrap work that holds over about 10 MB, so that a server can bound the sum.

    `compiled` work mostly runs without the interpreter's lock, and so can use a second core. Nest
    it only inside `reserving(0, compiled=True)`, which saves many short pieces a wait for each.
    """
    return _supervisor.get().reserving(megabytes, compiled)


def interpreting() -> AbstractContextManager[object]:
    """Wrap over about 10 ms of Python inside `compiled` work, which would hold up every page."""
    return _supervisor.get().interpreting()

"""What the planner's jobs share: progress through their parts, and keeping a finished answer."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import wraps
from threading import Lock
from typing import Any, ParamSpec, TypeVar

from cachetools import LRUCache

P = ParamSpec("P")
T = TypeVar("T")

_finished: LRUCache[Hashable, Any] = LRUCache(40)  # A ranking is about 300 kB.
_keeping = Lock()


def within(shares: Iterable[float], start: float, end: float) -> Iterator[float]:
    """The progress of a whole job, from that of a part."""
    return (start + share * (end - start) for share in shares)


def remembered(job: Callable[P, Iterator[T]]) -> Callable[P, Iterator[T]]:
    """Asked again, by anyone, a job that was finished gives only its last answer."""

    @wraps(job)
    def answers(*arguments: P.args, **keywords: P.kwargs) -> Iterator[T]:
        key = (answers, arguments, *keywords.items())
        with _keeping:
            last = _finished.get(key)
        if last is not None:
            yield last
            return
        for answer in job(*arguments, **keywords):
            if getattr(answer, "finished", False):
                with _keeping:
                    _finished[key] = answer
            yield answer

    return answers


def is_answered(job: Callable[..., object], *arguments: Hashable) -> bool:
    """Whether a job that is `remembered` would give its last answer at once."""
    with _keeping:
        return (job, arguments) in _finished

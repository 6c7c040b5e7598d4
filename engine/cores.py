"""Spreading compiled work, which runs without the interpreter's lock, over the machine's cores."""

import os
from collections import deque
from collections.abc import Callable, Iterable
from itertools import count
from threading import Event, Thread
from typing import TypeVar

from .limits import checkpoint, idle_checkpoint, supervised, supervisor

T = TypeVar("T")


class _Dismissed(BaseException):
    """Ends a helping thread's work, or its wait for a turn."""


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def share_out(work: Callable[[T], object], items: Iterable[T]) -> None:
    """Do `work` for each item, in a thread for each core, while this one waits.

    The threads take turns as this one would, and end at their next checkpoint if it is stopped.
    """
    waiting = deque(items)
    whole, helpers = len(waiting), min(usable_cores(), len(waiting))
    if helpers < 2:
        for item in waiting:
            work(item)
        return
    caller, done, is_over = supervisor(), count(1), Event()
    errors: list[BaseException] = []

    def end_if_over() -> None:
        if is_over.is_set():
            raise _Dismissed

    def help_out() -> None:
        try:
            with caller.helping(end_if_over) as helper, supervised(helper):
                while True:
                    checkpoint()
                    try:
                        item = waiting.popleft()
                    except IndexError:
                        return
                    work(item)
                    if next(done) == whole:
                        is_over.set()
        except _Dismissed:
            pass
        except BaseException as error:
            errors.append(error)
            is_over.set()

    try:
        for _ in range(helpers):
            Thread(target=help_out, name="helper").start()
        idle_checkpoint()
        while not is_over.wait(0.15):
            idle_checkpoint()
    finally:
        is_over.set()
        waiting.clear()
    if errors:
        raise errors[0]

from contextlib import contextmanager
from threading import Barrier, Event, get_ident

import pytest

from engine import cores, limits


def test_each_item_is_done_once_and_a_second_core_helps(monkeypatch):
    monkeypatch.setattr(cores, "usable_cores", lambda: 2)
    both, done = Barrier(2, timeout=30), []

    def work(item):
        if item < 2:
            both.wait()
        done.append((item, get_ident()))

    cores.share_out(work, range(50))
    assert sorted(item for item, _ in done) == list(range(50))
    assert len({thread for _, thread in done}) == 2


def for_ever(has_ended):
    try:
        while True:
            limits.checkpoint()
    finally:
        has_ended.set()


def test_a_failure_in_one_thread_reaches_the_caller_and_ends_the_other(monkeypatch):
    monkeypatch.setattr(cores, "usable_cores", lambda: 2)
    both, has_ended = Barrier(2, timeout=30), Event()

    def work(item):
        both.wait()
        if item:
            raise KeyError
        for_ever(has_ended)

    with pytest.raises(KeyError):
        cores.share_out(work, range(2))
    assert has_ended.wait(30)


def test_when_the_caller_is_stopped_its_helpers_end_in_mid_item(monkeypatch):
    monkeypatch.setattr(cores, "usable_cores", lambda: 2)
    everyone, ends, begun = Barrier(3, timeout=30), [Event(), Event()], []

    class Leaving(limits.Supervisor):
        def waiting(self):
            everyone.wait()
            raise KeyError

    def work(item):
        begun.append(item)
        everyone.wait()
        for_ever(ends[item])

    with limits.supervised(Leaving()), pytest.raises(KeyError):
        cores.share_out(work, range(9))
    assert all(each.wait(30) for each in ends)
    assert sorted(begun) == [0, 1]


def test_a_helper_that_never_gets_a_turn_is_not_waited_for(monkeypatch):
    monkeypatch.setattr(cores, "usable_cores", lambda: 2)
    turns, has_ended, done = [True, False], Event(), []

    class OneCoreFree(limits.Supervisor):
        @contextmanager
        def helping(self, end_if_over):
            with super().helping(end_if_over) as helper, limits.supervised(helper):
                if not turns.pop():
                    for_ever(has_ended)
                yield helper

    with limits.supervised(OneCoreFree()):
        cores.share_out(done.append, range(20))
    assert done == list(range(20)) and has_ended.wait(30)

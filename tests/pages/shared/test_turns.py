"""Who works next, who waits, and who is stopped."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from math import inf
from threading import Barrier, Event

import pytest

from engine import cores, limits
from pages.shared import turns
from pages.shared.turns import AWAITED, LIGHT, REFINING, Claim


class Abandoned(BaseException):
    pass


def abandon(*_):
    raise Abandoned


@pytest.fixture
def server(monkeypatch):
    """A holder never falls silent, and nobody blocks."""
    monkeypatch.setattr(turns, "_LEASE_SECONDS", 1e6)
    monkeypatch.setattr(turns, "_POLL_SECONDS", 0)
    return turns.Server(cores=2)


def impatient(server, **more):
    """A run that gives up at its first wait."""
    return turns.Run(server, lambda: None, abandon, **more)


def working(queue, claims):
    """Those who have a turn, once all have asked in this order."""
    for name, claim in claims.items():
        queue.ask(name, claim)
    return {name for name in claims if queue.wait(name)}


def served(claims, count):
    """On one core, where each asks again after its turn."""
    queue, order = turns.Turns(1), []
    working(queue, {"first": Claim(LIGHT, 0, 0)} | claims)
    queue.leave("first")
    for _ in range(count):
        (holder,) = filter(queue.wait, claims)
        order.append(holder)
        queue.ask(holder, claims[holder])
    return order


def test_light_pages_go_first_and_then_runs_with_no_figure_the_short_before_the_earliest(server):
    claims = {
        "light": Claim(LIGHT, 9, 0),
        "light but lengthy": Claim(LIGHT, 8, 0.7),
        "short": Claim(AWAITED, 7, 0.2),
        "earliest": Claim(AWAITED, 2, 4),
        "later": Claim(AWAITED, 3, 1),
        "refining": Claim(REFINING, 1, 0.1),
    }
    for name in list(claims):
        assert served(dict(reversed(claims.items())), 1) == [name]
        del claims[name]


def test_refining_alternates_between_who_has_had_least_and_who_came_first(server):
    claims = {"other": (2, 5), "oldest": (1, 30), "shortest": (3, 1)}
    order = served({name: Claim(REFINING, *each) for name, each in claims.items()}, 6)
    assert order == ["shortest", "oldest"] * 3


def test_a_run_that_is_passed_over_still_gets_a_turn(server, monkeypatch):
    claims = {"urgent": Claim(AWAITED, 0, 0), "long": Claim(REFINING, 0, 9)}
    monkeypatch.setattr(turns, "_PASSED_OVER_SECONDS", 1e6)
    assert "long" not in served(claims, 60)
    monkeypatch.setattr(turns, "_PASSED_OVER_SECONDS", 0)
    assert served(claims, 60).count("long") == 2


def test_a_holder_that_falls_silent_loses_its_turn(server, monkeypatch):
    monkeypatch.setattr(turns, "_LEASE_SECONDS", 0)
    assert working(server.turns, dict.fromkeys("ab", Claim(LIGHT, 0, 0))) == {"a", "b"}


GAMES, PAGE = Claim(REFINING, 0, 0, is_compiled=True), Claim(LIGHT, 0, 0)
FIRST_GAMES = GAMES._replace(urgency=AWAITED, asked=-inf)
NEW_GAMES = FIRST_GAMES._replace(asked=inf)


@pytest.mark.parametrize(
    ("count", "claims", "at_work"),
    [
        (2, [PAGE, GAMES], {0}),
        (3, [PAGE, PAGE, GAMES, GAMES], {0, 2}),
        (2, [PAGE, PAGE, FIRST_GAMES, FIRST_GAMES], {0, 2}),
        (2, [PAGE, NEW_GAMES], {0, 1}),
        (2, [PAGE, PAGE, NEW_GAMES], {0}),
        (1, [PAGE, FIRST_GAMES], {0}),
        (3, [GAMES] * 4, {0, 1, 2}),
        (2, [Claim(REFINING, 0, 0), Claim(AWAITED, 0, 0), GAMES], {0, 2}),
        (2, [GAMES, GAMES, Claim(AWAITED, 0, 0), PAGE], {0, 1, 3}),
    ],
)
def test_one_run_is_in_python_and_games_have_the_cores_that_pages_leave(
    server, count, claims, at_work
):
    assert working(turns.Turns(count), dict(enumerate(claims))) == at_work


def test_a_run_waits_for_its_turn_until_it_is_abandoned(server):
    first = impatient(server)
    first.working()
    second = impatient(server)
    with limits.supervised(second), pytest.raises(Abandoned):
        limits.checkpoint()
    first.rest()
    second.working()


def test_a_run_is_slow_if_it_says_so_reserves_memory_or_goes_on(server, monkeypatch):
    declared, reserved, light = impatient(server, is_slow=True), *map(impatient, [server] * 2)
    with reserved.reserving(10):
        pass
    assert [run.urgency for run in (declared, reserved, light)] == [AWAITED, AWAITED, LIGHT]
    monkeypatch.setattr(turns, "LIGHT_SECONDS", -1)
    assert light.urgency != LIGHT


def test_work_that_would_pass_the_memory_bound_waits_for_room(server, monkeypatch):
    monkeypatch.setattr(turns, "_LEASE_SECONDS", 0)
    with ExitStack() as held:
        held.enter_context(impatient(server).reserving(turns.MOST_MEGABYTES - 20))
        held.enter_context(impatient(server).reserving(20))
        held.enter_context(impatient(server).reserving(10, compiled=True))
        with pytest.raises(Abandoned):
            held.enter_context(impatient(server).reserving(10))
    with impatient(server).reserving(2 * turns.MOST_MEGABYTES):
        assert not server.memory.reserve(1)
    assert server.memory.reserve(1)


def test_several_slow_runs_all_finish():
    server, go = turns.Server(cores=1), Event()

    def work(number):
        run = turns.Run(server, lambda: None, lambda _: None)
        go.wait()
        for _ in range(4):
            run.working()
            time.sleep(0.02)
        run.rest()
        return number

    with ThreadPoolExecutor(4) as threads:
        results = threads.map(work, range(4), timeout=60)
        go.set()
        assert list(results) == [0, 1, 2, 3]


def test_a_run_is_hurried_until_it_has_a_figure_but_not_for_ever(server):
    run, figures = impatient(server, is_slow=True), []
    run.is_awaited, run.used = lambda: not figures, turns.HURRIED_SECONDS - 1
    assert run.urgency == AWAITED
    figures.append(1)
    assert run.urgency == REFINING
    figures.clear()
    run.used += 2
    assert run.urgency == REFINING


def test_games_with_no_figure_yet_find_memory_that_refining_has_filled(server):
    assert server.compiled_memory.reserve(turns.MOST_COMPILED_MEGABYTES)
    refining = impatient(server)
    refining.is_awaited = lambda: False
    with pytest.raises(Abandoned), refining.reserving(2, compiled=True):
        pass
    with impatient(server).reserving(2, compiled=True):
        assert not server.compiled_memory.reserve(1)


def test_python_in_the_midst_of_games_takes_its_turn_with_the_pages(server, monkeypatch):
    games = impatient(server)
    with games.reserving(2, compiled=True):
        with games.interpreting():
            assert games.claim().urgency == LIGHT
            monkeypatch.setattr(turns, "_SHORT_STEP_SECONDS", -1)
            assert games.claim().urgency == AWAITED
        games.working()
        impatient(server).working()
        with pytest.raises(Abandoned), games.interpreting():
            pass


def test_helpers_take_turns_as_their_run_and_their_time_is_its_own(server, monkeypatch):
    monkeypatch.setattr(cores, "usable_cores", lambda: 2)
    run, seen = turns.Run(server, lambda: None, lambda _: None), []

    def work(_):
        while time.thread_time() < 0.05:
            pass
        limits.checkpoint()
        seen.append(limits.supervisor().claim())

    with limits.supervised(run):
        cores.share_out(work, range(2))
    claims = {(each.urgency, each.asked, each.is_compiled) for each in seen}
    assert claims == {(AWAITED, run.asked, True)}
    assert run.used >= 0.04


def test_a_visitor_who_is_alone_is_not_told_of_a_wait(server, monkeypatch):
    monkeypatch.setattr(cores, "usable_cores", lambda: 2)
    waits, both = [0], Barrier(2, timeout=30)
    run = turns.Run(server, lambda: None, waits.append)

    def work(_):
        both.wait()
        with limits.interpreting():
            time.sleep(0.05)

    with limits.supervised(run):
        cores.share_out(work, range(2))
        limits.idle_checkpoint()
    assert max(waits) == 0

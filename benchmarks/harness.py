"""Timing and reporting shared by the benchmarks."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from statistics import median

import psutil


def clear_caches() -> None:
    """Empty every `functools` cache in the engine."""
    for name, module in list(sys.modules.items()):
        if name.split(".")[0] == "engine":
            for member in list(vars(module).values()):
                if hasattr(member, "cache_clear"):
                    member.cache_clear()


def compile_kernels() -> None:
    """Fill the cache on disk, so that a server which is being measured need not."""
    command = [sys.executable, "-m", "engine.deck.play.native"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def seconds(
    work: Callable[[], object], repeats: int = 5, reset: Callable[[], object] = clear_caches
) -> float:
    """The median wall time of `work`, with `reset` called before each run and not timed."""
    times = []
    for _ in range(repeats):
        reset()
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return median(times)


def megabytes(pid: int) -> float:
    """The resident memory of a process and of all that it has started.

    A library that a child shares with it is in memory once, and so is counted once.
    """
    process, total = psutil.Process(pid), 0
    with suppress(psutil.NoSuchProcess):
        total += process.memory_info().rss
        for child in process.children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                total += child.memory_full_info().uss
    return total / 1e6


def duration(time_taken: float) -> str:
    return f"{time_taken:.3g} s" if time_taken >= 0.9995 else f"{time_taken * 1000:.3g} ms"


def verdict(met: bool) -> str:
    return "met" if met else "missed"


def report(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a Markdown table, each row as soon as it is measured."""
    print(f"\n### {title}\n\n| {' | '.join(header)} |\n|{'---|' * len(header)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)

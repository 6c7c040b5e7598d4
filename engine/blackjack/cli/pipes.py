"""Lines to and from another process, within a time limit."""

import os
import select
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Timer
from typing import IO

from ..contest.protocol import LONGEST_LINE

CAN_WAIT_ON_PIPES = sys.platform != "win32"
# Python handles a signal that comes just before a wait, or to another thread, only after it.
_LONGEST_NAP = 0.2


class Pipes:
    """Where a wait on a pipe cannot have a limit, `kill` ends it by ending the process."""

    def __init__(self, its_input: IO[bytes], its_output: IO[bytes], kill: Callable[[], None]):
        self.unfinished = b""  # What has been read past the last whole line.
        self._input, self._output, self._kill = its_input, its_output, kill
        self._deadline = 0.0
        if CAN_WAIT_ON_PIPES:
            os.set_blocking(its_input.fileno(), False)

    def ask(self, text: str, seconds: float) -> str | None:
        """The next line that is not blank, or None if the output ends. Raises `TimeoutError`."""
        with self._limit(seconds):
            self._write(text)
            while (line := self._read_line()) == "":
                pass
            return line

    def say_last(self, text: str, seconds: float) -> None:
        """Wait for the output to end, or raise `TimeoutError`."""
        with self._limit(seconds):
            self._write(text)
            self._input.close()
            # Parting words are read and dropped: a full or closed pipe would stop their writer.
            while self._read_line() is not None:
                pass

    def close(self) -> None:
        self._input.close()
        self._output.close()

    @contextmanager
    def _limit(self, seconds: float) -> Iterator[None]:
        self._deadline = time.monotonic() + seconds
        if CAN_WAIT_ON_PIPES:
            yield
            return
        timer = Timer(seconds, self._kill)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()

    def _write(self, text: str) -> None:
        unsent = text.encode()
        while unsent:
            try:
                unsent = unsent[os.write(self._input.fileno(), unsent) :]
            except BlockingIOError:
                self._wait([], [self._input])
            except OSError:
                self._check_time()
                return  # It no longer listens. What it has written may tell why.

    def _read_line(self) -> str | None:
        while b"\n" not in self.unfinished and len(self.unfinished) < LONGEST_LINE:
            self._wait([self._output], [])
            if not (more := os.read(self._output.fileno(), LONGEST_LINE)):
                self._check_time()
                break
            self.unfinished += more
        if not self.unfinished:
            return None
        line, _, self.unfinished = self.unfinished.partition(b"\n")
        return line.decode(errors="replace").removeprefix("\ufeff").strip()

    def _wait(self, to_read: list[IO[bytes]], to_write: list[IO[bytes]]) -> None:
        self._check_time()
        while CAN_WAIT_ON_PIPES:
            seconds = min(max(self._deadline - time.monotonic(), 0), _LONGEST_NAP)
            if any(select.select(to_read, to_write, [], seconds)):
                return
            self._check_time()

    def _check_time(self) -> None:
        if time.monotonic() >= self._deadline:
            raise TimeoutError

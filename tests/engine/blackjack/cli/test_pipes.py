import signal
import subprocess
import sys
from threading import Timer

import pytest

from engine.blackjack.cli.pipes import CAN_WAIT_ON_PIPES, Pipes


@pytest.mark.skipif(not CAN_WAIT_ON_PIPES, reason="a read cannot be cut short here")
def test_a_signal_that_another_thread_takes_ends_the_wait():
    command = [sys.executable, "-c", "import time; time.sleep(20)"]
    before = signal.signal(signal.SIGUSR1, signal.default_int_handler)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as silent:
        try:
            with pytest.raises(KeyboardInterrupt):
                Timer(0.3, signal.raise_signal, [signal.SIGUSR1]).start()
                Pipes(silent.stdin, silent.stdout, silent.kill).ask("", 60)
        finally:
            signal.signal(signal.SIGUSR1, before)
            silent.kill()
    assert silent.returncode == -signal.SIGKILL  # it had not ended by itself

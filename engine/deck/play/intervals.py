"""Every simulated figure gives its error as half of a 95% interval."""

from dataclasses import dataclass
from math import sqrt

import numpy as np
from numpy.typing import NDArray

Z_95 = 1.96  # standard errors


@dataclass(frozen=True)
class Gain:
    gain: float
    error: float

    @property
    def is_tie(self) -> bool:
        """Whether luck alone could have given it."""
        return abs(self.gain) <= self.error


def error_in_turns(values: NDArray[np.float64], turns: int) -> float:
    """Of their mean. So many scenarios take turns, and how they differ is no part of it."""
    turns = turns if len(values) >= 2 * turns else 1
    spread = np.mean([values[at::turns].var(ddof=1) for at in range(turns)])
    return Z_95 * sqrt(spread / len(values))

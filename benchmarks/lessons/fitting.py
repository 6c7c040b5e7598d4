"""Ridge regressions: of what moves gained on what the pilot expected, and of sums on words."""

from typing import NamedTuple

import numpy as np

BEND = 0.9  # a large lead pays less than it promises, since other cards would have filled the gap
PASSES = 3


class Sample(NamedTuple):
    terms: dict  # what one of each figure adds to the lead, by table and name
    lead: float  # as the pilot saw it, with the figures that it had
    gain: float
    rounds_left: float


def regressed(samples, known, stiffness):
    """New figures. Each is held towards 0 by `stiffness(table)`; `known` are the pilot's own."""
    keys = sorted({key for each in samples for key in each.terms})
    places = {key: at for at, key in enumerate(keys)}
    rows = [
        (np.array([places[key] for key in each.terms], int), np.array([*each.terms.values()]))
        for each in samples
    ]
    start = np.array([known.get(table, {}).get(name, 0.0) for table, name in keys])
    held, figures = np.array([stiffness(table) for table, _ in keys]), start.copy()
    for _ in range(PASSES):
        curvature, slope, moved = np.diag(held), -held * figures, figures - start
        for each, (at, terms) in zip(samples, rows, strict=True):
            lead = (each.lead + terms @ moved[at]) / BEND
            weight = 1 / (0.3 + each.rounds_left / 6)  # a longer game holds more luck
            bent = terms / np.hypot(1, lead)
            curvature[at[:, None], at] += weight * np.outer(bent, bent)
            slope[at] += weight * (each.gain - BEND * np.arcsinh(lead)) * bent
        figures = figures + np.linalg.solve(curvature, slope)
    return dict(zip(keys, figures.tolist(), strict=True))


def ridge(rows, spread_of):
    """A figure for each word. A row has words, the sum that is wanted of them, and a weight."""
    names = sorted({word for words, _, _ in rows for word in words})
    places = {name: at for at, name in enumerate(names)}
    curvature, slope = np.diag([spread_of(name) ** -2.0 for name in names]), np.zeros(len(names))
    for words, wanted, weight in rows:
        at = np.array([places[word] for word in words])
        curvature[at[:, None], at] += weight
        slope[at] += weight * wanted
    return dict(zip(names, np.linalg.solve(curvature, slope).tolist(), strict=True))

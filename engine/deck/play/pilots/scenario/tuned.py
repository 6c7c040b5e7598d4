"""The pilot's weights, tuned for the mean score of many decks by `benchmarks/weights.py`.

That score is flat near its best, so some are then moved to the side on which fewer cards are played
at a loss: `digging`, `rivalry`, `foresight`, `haste`, `outlet` and the `_work` weights. `urgency`,
`event_sight`, `rescue`, `frailty`, `presence`, `struck`, `arming` and `fodder` are set by trial.
Run `benchmarks/cards.py` before you replace them.
"""

from .mind import Weights

ROLES = ("cluever", "flex", "fighter")

TUNED = {
    "action": (0.53, 0.28, 0.48),
    "least_action": (0.26, 0.16, 0.15),
    "action_scale": (1.02, 0.77, 0.89),
    "moves_charged": (0.41, 0.3, 0.33),
    "move": (1.52, 1.41, 0.92),
    "presence": (0.5, 1.5, 0.4),
    "card": (0.38, 0.25, 0.18),
    "icons": (1.26, 1.94, 1.55),
    "fodder": (0.5, 0.77, 0.63),
    "event": (0.9, 1.05, 0.83),
    "ready_event": (0.4, 0.43, 0.4),
    "rescue": (0.9, 1.4, 0.83),
    "hold": (0.64, 0.49, 0.42),
    "needed": (0.19, 0.16, 0.15),
    "urgency": (2.1, 2.7, 2.3),
    "event_need": (0.27, 0.27, 0.22),
    "deck_sight": (0.39, 0.49, 0.46),
    "rivalry": (0.47, 0.8, 0.39),
    "overlap": (0.36, 0.29, 0.27),
    "haste": (0.071, 0.024, 0.083),
    "outlet": (0.087, 0.065, 0.097),
    "reserve": (0.031, 0.043, 0.041),
    "foresight": (0.9, 0.88, 0.6),
    "event_sight": (0.15, 0.15, 0.15),
    "spare": (0.017, 0.014, 0.015),
    "use": (0.55, 0.5, 0.48),
    "asset": (0.74, 0.79, 0.7),
    "clue_work": (1.11, 0.97, 0.65),
    "picky": (0.21, 0.19, 0.48),
    "fight_work": (0.45, 2.26, 1.45),
    "evade_work": (0.2, 0.32, 0.67),
    "resist_work": (0.89, 1.06, 1.15),
    "steady_work": (0.92, 0.81, 0.66),
    "finding": (0.88, 0.95, 1.21),
    "sought": (0.54, 0.52, 0.54),
    "alike": (0.53, 0.5, 0.55),
    "soak": (0.53, 0.59, 0.62),
    "danger": (0.82, 1.07, 0.96),
    "threat": (0.77, 0.53, 0.39),
    "frailty": (0.01, 0.2, 0.01),
    "parting": (0.59, 0.86, 0.95),
    "patience": (1.17, 1.58, 1.8),
    "flight": (2.45, 1.54, 1.7),
    "dodge": (0.77, 1.24, 0.8),
    "respite": (0.57, 0.84, 0.68),
    "finish": (0.76, 0.59, 0.69),
    "glut": (0.12, 0.099, 0.077),
    "engage": (1.15, 1.59, 1.1),
    "struck": (2.0, 2.6, 1.0),
    "arming": (0.4, 0.7, 0.5),
    "weakness": (1.17, 0.92, 1.42),
    "mulligan": (0.98, 1.05, 1.0),
    "digging": (0.02, 0.42, 0.02),
    "doubt": (0.076, 0.057, 0.088),
    "opening_event": (0.53, 0.53, 0.47),
    "sink": (0.033, 0.048, 0.035),
    "fade": (5.23, 4.58, 5.48),
}


def weights_for(role: str) -> Weights:
    """A solo player has the flex's."""
    column = ROLES.index(role if role in ROLES else "flex")
    return Weights(**{name: each[column] for name, each in TUNED.items()})

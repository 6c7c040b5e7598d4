"""The pilot's weights, tuned for the mean score of many decks by `benchmarks/weights.py`."""

from .mind import Weights

ROLES = ("cluever", "flex", "fighter")
_ENEMIES = (0.6, 1.35)  # times as many as usual, from which the second and the third apply

TUNED = {
    "action": (0.49, 0.33, 0.51),
    "least_action": (0.28, 0.21, 0.15),
    "action_scale": (1.1, 0.86, 0.9),
    "moves_charged": (0.4, 0.29, 0.32),
    "move": (1.47, 1.32, 0.69),
    "card": (0.31, 0.25, 0.19),
    "icons": (1.26, 2.03, 1.55),
    "fodder": (0.73, 0.76, 0.85),
    "event": (0.82, 0.94, 0.74),
    "ready_event": (0.39, 0.43, 0.41),
    "hold": (0.66, 0.49, 0.43),
    "needed": (0.2, 0.17, 0.15),
    "urgency": (0.55, 0.71, 0.57),
    "event_need": (0.26, 0.28, 0.22),
    "deck_sight": (0.42, 0.47, 0.47),
    "rivalry": (0.46, 0.37, 0.36),
    "overlap": (0.36, 0.31, 0.29),
    "haste": (0.072, 0.075, 0.087),
    "outlet": (0.096, 0.11, 0.086),
    "reserve": (0.029, 0.042, 0.042),
    "foresight": (0.84, 0.51, 0.63),
    "spare": (0.018, 0.015, 0.015),
    "use": (0.55, 0.49, 0.46),
    "asset": (0.79, 0.88, 0.71),
    "clue_work": (1.06, 0.77, 0.66),
    "picky": (0.2, 0.2, 0.5),
    "fight_work": (2.15, 2.19, 1.62),
    "evade_work": (0.57, 0.45, 0.68),
    "resist_work": (0.92, 1.06, 0.98),
    "steady_work": (0.75, 0.72, 0.65),
    "finding": (0.91, 0.9, 1.11),
    "sought": (0.55, 0.56, 0.59),
    "alike": (0.5, 0.5, 0.5),
    "soak": (0.52, 0.54, 0.61),
    "danger": (0.76, 0.99, 0.85),
    "threat": (0.8, 0.47, 0.41),
    "parting": (0.64, 0.78, 0.9),
    "patience": (1.34, 1.18, 1.58),
    "flight": (2.33, 1.67, 1.75),
    "dodge": (0.73, 1.02, 0.77),
    "respite": (0.61, 0.63, 0.54),
    "finish": (0.7, 0.7, 0.7),
    "glut": (0.11, 0.092, 0.094),
    "engage": (1.16, 1.73, 0.8),
    "weakness": (1.13, 0.95, 1.38),
    "mulligan": (1.05, 1.1, 1.15),
    "doubt": (0.076, 0.058, 0.083),
    "opening_event": (0.48, 0.55, 0.47),
    "sink": (0.034, 0.043, 0.036),
    "fade": (5.26, 4.68, 6.42),
}


def role_met(enemies: float) -> str:
    """As the pilot sees it, by the enemies that come its way."""
    return ROLES[sum(enemies > each for each in _ENEMIES)]


def weights_for(role: str) -> Weights:
    return Weights(**{name: each[ROLES.index(role)] for name, each in TUNED.items()})

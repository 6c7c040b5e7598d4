"""The pilot's weights, tuned for the mean score of many decks by `benchmarks/weights.py`."""

from .mind import Weights

ROLES = ("cluever", "flex", "fighter")
_ENEMIES = (0.6, 1.35)  # times as many as usual, from which the second and the third apply

TUNED = {
    "action": (0.47, 0.41, 0.51),
    "least_action": (0.25, 0.22, 0.16),
    "action_scale": (1.1, 0.86, 0.93),
    "moves_charged": (0.35, 0.38, 0.29),
    "move": (1.36, 1.4, 0.79),
    "card": (0.28, 0.25, 0.2),
    "icons": (1.37, 2.02, 1.61),
    "fodder": (0.8, 0.82, 0.91),
    "event": (0.82, 0.9, 0.74),
    "ready_event": (0.4, 0.4, 0.4),
    "hold": (0.71, 0.54, 0.51),
    "needed": (0.2, 0.21, 0.16),
    "urgency": (0.57, 0.6, 0.62),
    "event_need": (0.28, 0.27, 0.24),
    "deck_sight": (0.44, 0.46, 0.48),
    "rivalry": (0.48, 0.49, 0.39),
    "overlap": (0.39, 0.34, 0.31),
    "haste": (0.073, 0.072, 0.086),
    "outlet": (0.095, 0.11, 0.076),
    "reserve": (0.034, 0.044, 0.038),
    "foresight": (0.84, 0.62, 0.69),
    "spare": (0.019, 0.015, 0.015),
    "use": (0.6, 0.53, 0.48),
    "asset": (0.76, 0.81, 0.68),
    "clue_work": (1.06, 0.81, 0.64),
    "fight_work": (2.03, 2.22, 1.75),
    "evade_work": (0.55, 0.76, 0.55),
    "resist_work": (0.92, 0.81, 0.96),
    "steady_work": (0.78, 0.78, 0.66),
    "finding": (0.93, 0.89, 0.93),
    "sought": (0.59, 0.54, 0.62),
    "soak": (0.63, 0.68, 0.61),
    "danger": (0.72, 0.95, 0.84),
    "threat": (0.75, 0.49, 0.4),
    "parting": (0.6, 0.72, 0.86),
    "patience": (1.37, 1.04, 1.57),
    "flight": (2.17, 1.9, 1.79),
    "dodge": (0.7, 0.7, 0.7),
    "escape": (1.0, 1.0, 1.0),
    "quarry": (1.0, 1.0, 1.0),
    "respite": (0.57, 0.61, 0.54),
    "glut": (0.1, 0.09, 0.1),
    "engage": (1.08, 1.59, 0.98),
    "weakness": (1.1, 1.15, 1.4),
    "mulligan": (0.73, 0.79, 0.9),
    "doubt": (0.074, 0.066, 0.089),
    "opening_event": (0.49, 0.53, 0.48),
    "sink": (0.034, 0.041, 0.039),
    "fade": (5.81, 5.06, 6.47),
}


def role_met(enemies: float) -> str:
    """As the pilot sees it, by the enemies that come its way."""
    return ROLES[sum(enemies > each for each in _ENEMIES)]


def weights_for(role: str) -> Weights:
    return Weights(**{name: each[ROLES.index(role)] for name, each in TUNED.items()})

"""The jobs that a card does in a deck, read from its script, so that no list has to be kept."""

from collections.abc import Iterator
from functools import lru_cache

from ....arkham import SKILLS
from ...card import Card
from .lines import ZERO, Line, Side, Step
from .scripts import script_of
from .vocabulary import quantities, terms, verbs

JOBS = (
    *("damage", "clues", "evasion", "boost", "soak", "healing", "cancel"),
    *("economy", "draw", "actions", "movement"),
)

_VERBS = {
    "damage": (verbs.FIGHT, verbs.EXTRA_DAMAGE, verbs.DEAL, verbs.DEFEAT),
    "clues": (verbs.INVESTIGATE, verbs.EXTRA_CLUES, verbs.DISCOVER),
    "evasion": (verbs.EVADE, verbs.AUTO_EVADE, verbs.EXHAUST_ENEMY, verbs.DISENGAGE, verbs.DISMISS),
    "boost": (
        *(verbs.BOOST, verbs.ADD_SKILL, verbs.USE_SKILL, verbs.BASE),
        *(verbs.AUTO_SUCCEED, verbs.NO_TOKEN, verbs.REVEAL_EXTRA),
    ),
    "soak": (verbs.HEALTH, verbs.SANITY),
    "healing": (verbs.HEAL_DAMAGE, verbs.HEAL_HORROR, verbs.HEAL_ASSET),
    "cancel": (
        *(verbs.CANCEL, verbs.PREVENT, verbs.PREVENT_DAMAGE, verbs.PREVENT_HORROR),
        *(verbs.IGNORE_TOKEN, verbs.REDRAW, verbs.CHANGE_TOKEN, verbs.TOKEN_VALUE, verbs.RETEST),
    ),
    "economy": (verbs.GAIN, verbs.DISCOUNT, verbs.FUND),
    "draw": (verbs.DRAW, verbs.SEARCH, verbs.LOOK, verbs.RECOVER),
    "actions": (verbs.ACTIONS, verbs.FAST),
    "movement": (verbs.MOVE,),
}
_JOB_OF_VERB = {verb: job for job, each in _VERBS.items() for verb in each}
_JOB_OF_TEST = {
    quantities.FIGHTING: "damage",
    quantities.INVESTIGATING: "clues",
    quantities.EVADING: "evasion",
}
_ICONS_OF_A_BOOST = 2


@lru_cache(4096)
def jobs_of(card: Card, taboo_list: int | None = None) -> tuple[str, ...]:
    """In the order of `JOBS`. A weakness has none."""
    if card.weakness:
        return ()
    lines = script_of(card, taboo_list).does
    found = {job for line in lines for side in line.sides for job in _jobs(line, side)}
    if card.type == "asset" and (card.health or card.sanity):
        found.add("soak")
    if card.type == "skill" and max(map(card.icons.towards, SKILLS)) >= _ICONS_OF_A_BOOST:
        found.add("boost")
    return tuple(job for job in JOBS if job in found)


def _jobs(line: Line, side: Side) -> Iterator[str]:
    for step in (*side.steps, *side.riders):
        job = _job_of(step)
        if job == "boost":
            # A weapon's own bonus is part of its attack, and helps no other test.
            if side.test or quantities.MINE in set(_asked(line, step)):
                continue
            yield from filter(None, map(_JOB_OF_TEST.get, _asked(line, step)))
        if job:
            yield job
        if step.off != ZERO:
            yield "economy"


def _job_of(step: Step) -> str:
    amount, job = step.amount, _JOB_OF_VERB.get(step.verb.number, "")
    lowers = amount.times < 0 and amount.base <= 0 if amount.quantity else amount.base < 0
    if step.verb.number == verbs.DIFFICULTY:
        return "boost" if lowers else ""
    keeps_none = not step.take or step.to in (terms.REMOVED, terms.DISCARD, terms.DECK_BOTTOM)
    return "" if lowers or (job == "draw" and keeps_none) else job


def _asked(line: Line, step: Step) -> Iterator[int]:
    """The quantities that its conditions want."""
    for group in (*line.conditions, *step.conditions):
        yield from (c.left.quantity.number for c in group if c.left.quantity and not c.negated)

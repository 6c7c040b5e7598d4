"""What an enemy's own text changes about fighting it, and about being attacked by it."""

from ...cards.vocabulary import quantities, triggers, verbs
from ...cards.vocabulary.terms import NONE
from ...game.library import Written, scope_of
from ...game.state import Ability, Game
from .estimates import Estimates
from .mind import Profile

_ATTACKING = (triggers.ATTACK, triggers.ATTACKED, triggers.ATTACK_ENDS)
FEARED = 1.6  # times the usual price, which leaves out what doom costs a partner


def add_enemy_line(
    profile: Profile, guess: Estimates, game: Game, ability: Ability, written: Written
) -> None:
    line, side, card = written
    is_its_attack = ability.trigger in _ATTACKING and scope_of(line) == quantities.THIS
    if is_its_attack and ability.forced and ability.sides:
        profile.aftermath -= FEARED * min(guess.steps_worth(side.steps, card), 0)
    spoils = any(step.verb.number == verbs.INSTEAD for step in side.steps)
    asked = game.conditions[ability.first_condition : ability.last_condition]
    is_attack = any(each.quantity == quantities.FIGHTING for each in asked)
    if spoils and is_attack and line.how == "constant":
        means = (c.argument for c in asked if c.quantity == quantities.TEST_ON and c.negated)
        profile.is_warded, profile.hurt_by = True, next(means, NONE)

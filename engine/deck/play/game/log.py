"""What a watched game writes down. Beside each kind of line: its piece, detail and count."""

from ..native.records import compiled
from .state import LONGEST_AGENDA, LONGEST_LOG, LONGEST_LOG_FAULT, Game

DEALT, SET_ASIDE, THREW, REDREW, DREW, SAW = range(6)  # the card
NEW_ROUND = 6  # -, -, its number
TURN_BEGAN = 7  # -, actions, resources
TURN_ENDED = 8  # -, actions not used, resources
UPKEEP_BEGAN, RESHUFFLED, DEFEATED, AGENDA_ADVANCED, PARTNER_CLEARED = range(9, 14)
PLAYED = 14  # the asset, -, resources
USED = 15  # the card, the ability, the enemy that it is aimed at
PAID = 16  # the card, -, resources
EASED = 17  # the card that helps, actions saved, resources saved
COMMITTED = 18  # the card, -, icons
MOVED = 19  # the card, where to, where from
TOOK = 20  # the card, where to, the verb
SEARCH_BEGAN = 21  # the source, the effect, cards seen
FOUND_NOTHING, CANCELLED = range(22, 24)  # the source
GAINED, GOT_USES, GOT_ACTIONS, HELPED, TRAUMA = range(24, 29)  # the source, the effect, how many
TEST_BEGAN = 29  # the source, the kind of test, the skill
TESTED = 30  # the skill in place of a piece, its value, the difficulty, as tokens are revealed
REVEALED = 31  # -, the token, its modifier
TEST_DECIDED = 32  # -, 1 if passed, the margin
DISCOVERED = 33  # -, clues left, how many
STEPPED = 34  # -, -, how many
ARRIVED = 35  # -, shroud, clues
ENCOUNTERED = 36  # the card, 1 if a partner deals with it, -
SPAWNED = 37  # the enemy, where, health
ENGAGED, EVADED, LEFT = range(38, 41)  # the enemy
LOST = 41  # the enemy, -, remaining health
HIT = 42  # the enemy, remaining health, damage
ATTACKED = 43  # the enemy, 1 if of opportunity, -
HARMED = 44  # you or an asset, damage, horror; below 0 for healing
PREVENTED = 45  # the source, damage, horror
DOOMED = 46  # the card, or none for the agenda, -, how many
BAG_CHANGED = 47  # the source, the token, how many
SPENT_ACTIONS = 48  # the card, the kinds of action, how many
HAPPENED = 49  # -, the event of a rated world, -
LAST_UPKEEP = 50
PARTNER_DREW = 51  # -, the bless or curse token, -
HIT_IN_VAIN = 52  # as `HIT`, for an enemy that does not score
READIED = 53  # the asset, by an effect


@compiled
def note(game: Game, what: int, piece: int, detail: int, count: int) -> None:
    if game.watched:
        if game.line_count == LONGEST_LOG:
            game.fault = LONGEST_LOG_FAULT
            return
        line = game.log[game.line_count]
        line.what, line.piece, line.detail, line.count = what, piece, detail, count
        line.height, line.lowest, game.lowest = game.task_count, game.lowest, LONGEST_AGENDA
        game.line_count += 1

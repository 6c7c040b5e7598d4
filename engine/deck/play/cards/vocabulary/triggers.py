"""The moments at which an ability can be used.

The *subject* is the card that a moment is about, and `amount` is its number. A trigger that is
marked `pending` comes before the thing happens, so that `cancel` can stop it.

In the plain words, braces hold the subject or the test, which a line's conditions can narrow.
"""

from .word import Words

TRIGGERS = Words()
_add = TRIGGERS.add

# These four are written without `on` or `forced`.
IN_TURN = _add("turn", "in your turn", marks="unwritten")
CONSTANT = _add("constant", "always", marks="unwritten")
COMMIT = _add("commit", "when you commit it", marks="unwritten")
REVELATION = _add("revelation", "when you draw it", marks="unwritten")

# The round
SET_UP = _add("set_up", "as the game begins")
ROUND_START = _add("round_start", "as a round begins")
TURN_START = _add("turn_start", "as your turn begins")
TURN_END = _add("turn_end", "as your turn ends")
ENEMY_PHASE = _add("enemy_phase", "as the enemy phase begins")
UPKEEP = _add("upkeep", "in upkeep")
ROUND_END = _add("round_end", "as a round ends")
GAME_END = _add("game_end", "as the game ends")
ACTION = _add("action", "after you take an action")

# Cards. Each has a subject.
ENTERS_PLAY = _add("enters_play", "after {a card} enters play")
LEAVES_PLAY = _add("leaves_play", "after {a card} of yours leaves play")
PLAY_CARD = _add("play_card", "after you play {a card}")
ACTIVATE = _add("activate", "after you use the ability of {a card} in your turn")
DRAW = _add("draw", "after you draw {a card}")
DISCARD = _add("discard", "after you discard {a card} from your hand")
EMPTIED = _add("emptied", "after the last use on {a card} is spent")
SEARCHING = _add("searching", "as you begin a search")
SEARCHED = _add("searched", "when a search turns up {a card}", marks="pending")
RESHUFFLE = _add("reshuffle", "after your deck runs out")
GAIN = _add("gain", "after a card gives you resources")
DOOM = _add("doom", "after doom is placed on {a card}")
CANCELLED = _add("cancelled", "after one of your cards cancels or ignores something")

# A skill test, in order. The subject is the enemy that is attacked or evaded, if there is one.
TEST_BEGINS = _add("test_begins", "as {a test} begins")
TEST = _add("test", "during {a test}")  # beside committing; it can be used again and again
COMMIT_CARD = _add("commit_card", "after you commit {a card}")  # the subject is that card
REVEAL = _add("reveal", "after you reveal tokens")
WOULD_FAIL = _add("would_fail", "when you would fail {a test}")
SUCCESS = _add("success", "when you pass {a test}")  # before its damage or clues, which can change
FAILURE = _add("failure", "when you fail {a test}")
TEST_ENDS = _add("test_ends", "as {a test} ends")

# Locations
DISCOVER = _add("discover", "after you discover clues")
LAST_CLUE = _add("last_clue", "after you clear a location of clues")
MOVE = _add("move", "after you move")
ARRIVE = _add("arrive", "after you reach a new location")

# Enemies and treacheries, which are the subject
TREACHERY = _add("treachery", "when you draw {an encounter treachery}", marks="pending")
SPAWN = _add("spawn", "after {an enemy} spawns")
ENGAGE = _add("engage", "after {an enemy} engages you")
ATTACK = _add("attack", "when {an enemy} attacks you", marks="pending")
ATTACKED = _add("attacked", "after {an enemy} attacks you")
ATTACK_ENDS = _add("attack_ends", "after {an enemy} attacks you, cancelled or not")
HIT = _add("hit", "after you damage {an enemy}")
DEFEAT = _add("defeat", "after you defeat {an enemy}")
EVADE = _add("evade", "after you evade {an enemy}")

# Damage and horror. The subject of `harm` is its source, and of `asset_…` the asset.
HARM = _add("harm", "when you would take damage or horror", marks="pending")
TOOK_DAMAGE = _add("took_damage", "after damage is placed on you")
TOOK_HORROR = _add("took_horror", "after horror is placed on you")
ASSET_DAMAGED = _add("asset_damaged", "after damage is placed on {an asset}")
ASSET_HORRIFIED = _add("asset_horrified", "after horror is placed on {an asset}")
ASSET_DEFEATED = _add("asset_defeated", "when {an asset} is defeated")
HEALED_DAMAGE = _add("healed_damage", "after you heal damage")
HEALED_HORROR = _add("healed_horror", "after you heal horror")
TOKENS_ADDED = _add("tokens_added", "after you add bless or curse tokens")

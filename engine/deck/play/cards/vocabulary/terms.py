"""Card types, zones, slots, spans of time and kinds of action, as the game numbers them."""

from .....arkham.tokens import BAD_SYMBOLS, NUMBERS, SCENARIO_SYMBOLS, SYMBOLS, TOKENS

NONE = -1
ALL = 99  # more cards or resources than a game has

TYPES = ("asset", "event", "skill", "enemy", "treachery", "investigator")
ASSET, EVENT, SKILL, ENEMY, TREACHERY, INVESTIGATOR = range(6)

WILLPOWER, INTELLECT, COMBAT, AGILITY = range(4)

# Where a piece is. Those before DISCARD are on the table, where the game looks for abilities.
HAND, PLAY, ATTACHED, COMMITTED, RESOLVING = range(5)
ENGAGED, NEARBY, ELSEWHERE = range(5, 8)  # an enemy: with you, at your location, or a move away
DISCARD, DECK, REMOVED, ASIDE, BONDED = range(8, 13)
SEEN, TAKEN = range(13, 15)  # for the length of a search
ENCOUNTER_DECK, ENCOUNTER_DISCARD = range(15, 17)
ZONE_COUNT = 17
# These are no zones: two ways into one, and where an ability works that needs no zone.
DRAWN, DECK_TOP, DECK_BOTTOM, ANYWHERE = range(17, 21)
ZONES = {
    "hand": HAND,
    "play": PLAY,
    "attached": ATTACHED,
    "committed": COMMITTED,
    "discard": DISCARD,
    "deck": DECK,
    "removed": REMOVED,
    "aside": ASIDE,
    "bonded": BONDED,
    "draw": DRAWN,
    "top": DECK_TOP,
    "bottom": DECK_BOTTOM,
}

SLOTS = ("Hand", "Arcane", "Ally", "Accessory", "Body", "Tarot", "Head")
SLOT_KINDS = len(SLOTS)
BASE_SLOTS = 0x1111122  # four bits for each kind, the first lowest

# How long a limit counts, or something lasts. What lasts for a test lasts to the end of this one
# or, outside a test, of the next.
SPANS = ("", "test", "search", "phase", "turn", "round", "game")
ALWAYS, TEST, SEARCH, PHASE, TURN, ROUND, GAME = range(7)

ACTION_KINDS = (
    *("draw", "resource", "play", "activate", "fight", "evade", "investigate"),
    *("engage", "move", "parley", "commit", "ready"),
)
DRAWING, GAINING, PLAYING, ACTIVATING, FIGHTING, EVADING, INVESTIGATING = (1 << n for n in range(7))
ENGAGING, MOVING, PARLEYING, COMMITTING, READYING = (1 << n for n in range(7, 12))
RESISTING = 1 << 12  # no action, but the kind of a test that a treachery or a weakness sets

HARM_SOURCES = ("", "treachery", "own")
ANY_HARM, TREACHERY_HARM, OWN_HARM = range(3)

KEYWORDS = ("hunter", "retaliate", "alert", "aloof", "massive", "elsewhere", "surge", "elusive")
HUNTER, RETALIATE, ALERT, ALOOF, MASSIVE, SPAWNS_ELSEWHERE, SURGE, ELUSIVE = (
    1 << n for n in range(8)
)

FLAGS = (
    *("random", "each", "distinct", "direct", "up_to", "next_turn", "optional", "weaknesses"),
    *("only_damage", "only_horror", "returns"),
)
RANDOM, EACH, DISTINCT, DIRECT, UP_TO, NEXT_TURN, OPTIONAL, WEAKNESSES = (1 << n for n in range(8))
ONLY_DAMAGE, ONLY_HORROR, RETURNS = 1 << 8, 1 << 9, 1 << 10

TOKEN_KINDS = len(TOKENS)
SKULL, AUTO_FAIL, ELDER_SIGN, BLESS, CURSE, FROST = map(
    TOKENS.index, ("skull", "auto_fail", "elder_sign", "bless", "curse", "frost")
)
TOKEN_GROUPS = {
    "scenario": SCENARIO_SYMBOLS,
    "bad": BAD_SYMBOLS,
    "symbol": SYMBOLS,
    "number": tuple(NUMBERS),
    "any": TOKENS,
}

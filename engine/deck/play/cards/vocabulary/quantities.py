"""What an amount can count, and a condition can ask. One marked `yes` is 1 or 0.

`takes` is what goes in its brackets: a filter of cards, tokens, skills, kinds of action, a slot or
a number. Only a filter may be left out, and then it fits every card.

In the plain words, one marked `yes` is a clause and its opposite, parted by " / ". Any other is a
value, which begins "your", "the" or "that", or a thing that is counted. That may be followed by the
clause that compares it, and by the opposite. `plain_words/amounts.py` fills the braces.
"""

from .word import Words

QUANTITIES = Words()
_add = QUANTITIES.add

# This card
THIS = _add(
    "this", "the target is this card / the target is another card", marks="yes"
)  # the subject is; works from any zone
MINE = _add(
    "mine", "the test is this card's / the test is not this card's", marks="yes"
)  # works from any zone
LASTING = _add(
    "lasting", "this card's effect lasts / this card's effect is not running", marks="yes"
)  # see `last`; works from any zone
READY = _add("ready", "this card is ready / this card is exhausted", marks="yes")
BOX = _add(
    "box", "upgrade {argument} is bought / upgrade {argument} is not bought", "number", "yes"
)  # a customization, from 0
USES = _add("uses", "{uses} on this card")
SPENT = _add("spent", "{uses} just spent / you spent {so_many} {uses}")
THIS_DOOM = _add("this_doom", "doom on this card")
THIS_DAMAGE = _add("this_damage", "damage on this card")
THIS_HORROR = _add("this_horror", "horror on this card")
SEALED = _add("sealed", "token(s) sealed on this card")
ATTACHED = _add("attached", "{cards} attached to this card", "cards")
ATTACHED_ICONS = _add("attached_icons", "{argument} icon(s) on the attached cards", "skills")

# You
RESOURCES = _add("resources", "resource(s) that you have / you have {so_many} resource(s)")
HAND = _add("hand", "{cards} in your hand", "cards")
IN_PLAY = _add(
    "in_play", "{cards} that you have in play / you have {so_many} {cards} in play", "cards"
)  # not the investigator
DISCARDS = _add("discards", "{cards} in your discard pile", "cards")
DECK = _add("deck", "card(s) in your deck")
HAND_LIMIT = _add("hand_limit", "your hand limit")
CLASSES = _add("classes", "class(es) among your cards in play")
FILLED_SLOTS = _add(
    "filled_slots",
    "filled {argument} slot(s) / you have {so_many} filled {argument} slot(s)",
    "slot",
)
SKILL = _add("skill", "your printed {argument}", "skills")  # of several, the highest
CLUES = _add("clues", "clue(s) that you hold / you hold {so_many} clue(s)")
DAMAGE = _add("damage", "damage on you")
HORROR = _add("horror", "horror on you")
HEALTH_LEFT = _add("health_left", "your remaining health")
SANITY_LEFT = _add("sanity_left", "your remaining sanity")
DOOM = _add("doom", "doom on your cards")
GIVEN_COST = _add("given_cost", "the cost of the card given up")  # the last discarded or milled

# The round
ROUND = _add("round", "the round's number")
IN_TURN = _add("in_turn", "it is your turn / it is not your turn", marks="yes")
ACTIONS_LEFT = _add(
    "actions_left", "action(s) that you have left / you have {so_many} action(s) left"
)
ACTIONS_TAKEN = _add(
    "actions_taken", "action(s) taken this round / you have taken {so_many} action(s) this round"
)  # with the one under way, once it is paid for
DID = _add(
    "did",
    "{argument} action(s) this round / you have taken {so_many} {argument} action(s) this round",
    "actions",
)
TESTS_PASSED = _add(
    "tests_passed", "test(s) passed this round / you have passed {so_many} test(s) this round"
)
TESTS_FAILED = _add(
    "tests_failed", "test(s) failed this round / you have failed {so_many} test(s) this round"
)
PLAYERS = _add("players", "investigator(s) in the party")
PARTNER_HERE = _add("partner_here", "a partner is with you / no partner is with you", marks="yes")
# What needs a map or the story: it holds in so many rounds of a hundred.
CHANCE = _add(
    "chance",
    "a {argument}% chance comes up / a {argument}% chance does not come up",
    "number",
    "yes",
)

# Your location
CLUES_HERE = _add("clues_here", "clue(s) at your location")
SHROUD = _add("shroud", "your location's shroud")
ENEMIES_HERE = _add("enemies_here", "{enemies} at your location", "cards")
ENGAGED = _add("engaged", "{enemies} engaged with you", "cards")
ENEMIES = _add("enemies", "{enemies} in play", "cards")
EXHAUSTED_ENEMIES = _add("exhausted_enemies", "exhausted {enemies}")

# The subject of the trigger, or the enemy that the ability is aimed at
SUBJECT = _add("subject", "it concerns {a_card} / it does not concern {a_card}", "cards", "yes")
AMOUNT = _add("amount", "that amount")
SUBJECT_COST = _add("subject_cost", "that card's cost")
SUBJECT_HARM = _add("subject_harm", "damage and horror on that card")
SUBJECT_DOOM = _add("subject_doom", "the doom that it would put on the agenda")
ENEMY_HEALTH = _add("enemy_health", "the enemy's remaining health")
ENEMY_PRINTED_HEALTH = _add("enemy_printed_health", "the enemy's printed health")
ENEMY_FIGHT = _add("enemy_fight", "the enemy's fight")
ENEMY_EVADE = _add("enemy_evade", "the enemy's evade")
ENEMY_DAMAGE = _add("enemy_damage", "the enemy's damage")
ENEMY_HORROR = _add("enemy_horror", "the enemy's horror")
ENEMY_EXHAUSTED = _add(
    "enemy_exhausted", "the enemy is exhausted / the enemy is ready", marks="yes"
)
ENEMY_ENGAGED = _add(
    "enemy_engaged",
    "the enemy is engaged with you / the enemy is not engaged with you",
    marks="yes",
)
OPPORTUNITY = _add(
    "opportunity", "it is an attack of opportunity / it is no attack of opportunity", marks="yes"
)
FROM_ATTACK = _add("from_attack", "an enemy's attack deals it / no attack deals it", marks="yes")
DAMAGE_COMING = _add("damage_coming", "damage about to be taken")
HORROR_COMING = _add("horror_coming", "horror about to be taken")

# The test under way
TESTING = _add("testing", "you test {argument} / you are not testing {argument}", "skills", "yes")
FIGHTING = _add("fighting", "you are attacking / you are not attacking", marks="yes")
INVESTIGATING = _add(
    "investigating", "you are investigating / you are not investigating", marks="yes"
)
EVADING = _add("evading", "you are evading / you are not evading", marks="yes")
PARLEYING = _add("parleying", "you are parleying / you are not parleying", marks="yes")
RESISTING = _add("resisting", "a treachery sets the test / no treachery sets the test", marks="yes")
BASIC = _add("basic", "no card sets the test / a card sets the test", marks="yes")
TEST_ON = _add("test_on", "the test is on {a_card} / the test is not on {a_card}", "cards", "yes")
COMMITTED = _add("committed", "committed {cards}", "cards")
DIFFICULTY = _add("difficulty", "the difficulty")
BASE_SKILL = _add("base_skill", "your base skill")
IN_BAG = _add("in_bag", "{argument} token(s) in the bag", "tokens")

# Its outcome, as it stands once tokens are revealed
REVEALED = _add(
    "revealed", "{argument} token(s) revealed / you reveal {so_many} {argument} token(s)", "tokens"
)
TOKEN_MODIFIER = _add("token_modifier", "the tokens' modifier")
SUCCEEDED = _add("succeeded", "you pass / you do not pass", marks="yes")
FAILED = _add("failed", "you fail / you do not fail", marks="yes")
MARGIN = _add(
    "margin", "point(s) that you pass by / you pass by {range} / you do not pass by {range}"
)  # on a failure no comparison holds, and it is 0
FAILED_BY = _add(
    "failed_by", "point(s) that you fail by / you fail by {range} / you do not fail by {range}"
)  # likewise, on a success

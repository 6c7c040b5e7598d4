"""What an effect can do. The game carries each verb out in `game/effects.py`.

`takes` lists what may follow the verb: `n` is an amount (1 if left out), `cards` a filter in
brackets, `skills` such as `willpower|combat`, and the rest are flags or `key=value` options.

| Mark | The verb |
|---|---|
| cost | may be a cost, before the colon, and must then be payable in full |
| constant | may stand in a `constant` line |
| standing | may stand nowhere else |
| enemy | is aimed at an enemy: the subject if that is one in play, or else one of your choice |
| test | begins a skill test |

The plain words follow "you". Those after " / " are for an amount below 0, and
`plain_words/steps.py` fills the braces.
"""

from .word import Words

VERBS = Words()
_add = VERBS.add

# Tests. What follows one of the first four changes that test; what follows `then` waits for its
# outcome, and comes before its damage, clue or evasion.
FIGHT = _add("fight", "fight", marks="test enemy")
EVADE = _add("evade", "evade", marks="test enemy")
INVESTIGATE = _add("investigate", "investigate", marks="test")
TEST = _add("test", "test {skills} against {value}", "n skills", "test")  # of several, your best
RETEST = _add("retest", "take that test again", marks="test")
BOOST = _add(
    "boost", "get {+n} {skills}", "n skills", "constant"
)  # with no skill, whichever is tested
DIFFICULTY = _add(
    "difficulty", "raise the difficulty by {n} / lower the difficulty by {n}", "n", "constant"
)
USE_SKILL = _add(
    "use_skill", "use {skills} in place of the usual skill", "skills optional", "constant"
)  # the best of them
ADD_SKILL = _add("add_skill", "add your {skills}", "skills", "constant")  # the best of them
BASE = _add("base", "count your base {skills} as {value}", "n skills", "constant")
EXTRA_DAMAGE = _add("extra_damage", "deal {+n} damage", "n", "constant")  # if an attack succeeds
EXTRA_CLUES = _add(
    "extra_clues", "discover {+n} clue(s)", "n", "constant"
)  # if an investigation does
INSTEAD = _add("instead", "give up the test's usual result", marks="constant")
AUTO_SUCCEED = _add("auto_succeed", "pass automatically", marks="constant")
AUTO_FAIL = _add("auto_fail", "fail automatically")
NO_TOKEN = _add("no_token", "reveal no token", marks="constant")

# The bag. `tokens=` names tokens, or the groups scenario, bad, symbol, number and any.
TOKEN_VALUE = _add("token_value", "count each {tokens} token as {+value}", "n tokens", "standing")
# Before the reveal: see so many more tokens, and resolve the best `take` (1) of all.
REVEAL_EXTRA = _add(
    "reveal_extra", "reveal {n} more token(s) and resolve the best {take}", "n take"
)
REDRAW = _add("redraw", "put the token back and reveal another")
IGNORE_TOKEN = _add("ignore_token", "ignore a revealed {tokens} token", "tokens")  # the worst one
CHANGE_TOKEN = _add("change_token", "treat the token as {tokens}", "tokens")
KEEP_TOKENS = _add("keep_tokens", "put revealed {tokens} tokens back in the bag", "tokens")
ADD_TOKENS = _add(
    "add_tokens", "add {n} {tokens} token(s) to the bag", "n tokens", "cost"
)  # bless or curse
REMOVE_TOKENS = _add(
    "remove_tokens", "remove {n} {tokens} token(s) from the bag", "n tokens", "cost"
)
SEAL = _add("seal", "seal {n} {tokens} token(s)", "n tokens", "cost")  # the worst of those named
RELEASE = _add("release", "release {n} sealed token(s)", "n", "cost")

# Clues and moves
DISCOVER = _add("discover", "discover {n} clue(s)", "n")
DROP_CLUES = _add("drop_clues", "put {n} of your clues back on your location", "n", "cost")
SPEND_CLUES = _add("spend_clues", "give up {n} of your clues", "n", "cost")  # they score no more
MOVE = _add("move", "make {n} move(s)", "n")

# Enemies. A filter limits which; `each` means every one at your location.
DEAL = _add("deal", "deal {n} damage to {enemy}", "n cards each", "enemy")
DEFEAT = _add("defeat", "defeat {enemy}", "cards each", "enemy")
DISMISS = _add("dismiss", "be rid of {enemy}", "cards each", "enemy")  # scores as a lost one does
AUTO_EVADE = _add("auto_evade", "evade {enemy} with no test", "cards each", "enemy")
EXHAUST_ENEMY = _add("exhaust_enemy", "exhaust {enemy}", "cards each", "enemy")
ENGAGE = _add("engage", "engage {enemy}", "cards each", "enemy")  # even one that is a move away
DISENGAGE = _add("disengage", "slip away from {enemy}", "cards each", "enemy")
ENEMY_ATTACKS = _add("enemy_attacks", "take an attack from {enemy}", "cards each", "enemy cost")
HEAL_ENEMY = _add("heal_enemy", "heal {n} damage from {enemy}", "n cards each", "enemy")
ENCOUNTER = _add("encounter", "draw {n} encounter card(s)", "n", "cost")
SUMMON = _add("summon", "draw {an_enemy} from the encounter deck", "cards", "cost")
CANCEL = _add("cancel", "cancel it")  # whatever a `pending` trigger is about

# Damage, horror and doom. `direct` harm cannot go on assets.
TAKE_DAMAGE = _add("take_damage", "take {n} {direct} damage", "n direct", "cost")
TAKE_HORROR = _add("take_horror", "take {n} {direct} horror", "n direct", "cost")
PREVENT_DAMAGE = _add("prevent_damage", "prevent {n} damage", "n")  # on `harm`
PREVENT_HORROR = _add("prevent_horror", "prevent {n} horror", "n")
PREVENT = _add("prevent", "prevent {n} damage or horror", "n")  # then `amount` is what it stopped
HEAL_DAMAGE = _add("heal_damage", "heal {n} damage", "n")  # yours
HEAL_HORROR = _add("heal_horror", "heal {n} horror", "n")
DAMAGE_THIS = _add(
    "damage_this", "put {n} damage on this card / heal {n} damage from this card", "n", "cost"
)  # below 0, it heals
HORROR_THIS = _add(
    "horror_this", "put {n} horror on this card / heal {n} horror from this card", "n", "cost"
)
HEAL_ASSET = _add(
    "heal_asset", "heal {n} {harm} from {an_asset}", "n cards each only_damage only_horror"
)
TRAUMA = _add("trauma", "suffer {n} trauma", "n")  # or a like loss that outlasts the scenario
HEALTH = _add("health", "have {+n} health", "n", "standing")
SANITY = _add("sanity", "have {+n} sanity", "n", "standing")
DOOM = _add(
    "doom", "lose {n} round(s) to doom / gain {n} round(s) by removing doom", "n", "cost"
)  # a round each; below 0, more time
DOOM_THIS = _add(
    "doom_this", "put {n} doom on this card / remove {n} doom from this card", "n", "cost"
)
REMOVE_DOOM = _add("remove_doom", "remove {n} doom from your cards", "n", "cost")

# Cards. `to=` and `from=` name zones. A card that goes `to=play` is played at its cost less `off=`,
# and with `off=all` is put into play; `until=turn` lends it, and `until=round` then discards it.
DRAW = _add("draw", "draw {n} card(s)", "n up_to")  # `up_to`: until you hold so many
# With `to=committed returns`, the card comes to hand if the test is passed.
_FINDS = "n cards take to off until distinct optional weaknesses returns"
SEARCH = _add("search", "search {top} and {to:{taken}}", _FINDS)  # `search all`: the whole deck
# It is no search, and the rest go to `rest=`: top, bottom, deck or discard.
LOOK = _add("look", "look at {top}, {to:{taken}} and {rest:the rest}", f"{_FINDS} rest from")
RECOVER = _add(
    "recover", "{to:{some} from {from}}", "n cards from to off until distinct random returns"
)
PLAY = _add(
    "play", "play {up_to_some} from your hand", "n cards off until distinct"
)  # from hand, no action
# From hand, unless `from=play` or `from=attached`. `spare=` cards stay.
_LOSES = "n cards from to random spare optional"
DISCARD = _add("discard", "{to:{some} from {from}}", _LOSES, "cost")
MILL = _add("mill", "discard {n} card(s) from the top of your deck", "n weaknesses", "cost")
RESHUFFLE = _add("reshuffle", "shuffle your discards into your deck")
BRING = _add(
    "bring", "{to:{n} set-aside {card}}", "n card to"
)  # a bonded card, to hand unless `to=`
PUT_THIS = _add("put_this", "{to:this card}", "to", "cost")  # `to=discard` if left out
PUT_SUBJECT = _add("put_subject", "{to:that card}", "from to")  # `from=`: only if it is there
SEE_MORE = _add("see_more", "search {n} more card(s)", "n")  # on `searching`
TAKE_MORE = _add("take_more", "take {n} more card(s) in that search", "n")
HAND_SIZE = _add("hand_size", "have {+n} hand limit", "n", "standing")
SLOTS = _add(
    "slots",
    "have {n} more {slot} slot(s) {for_cards} / have {n} fewer {slot} slot(s) {for_cards}",
    "n slot cards",
    "standing",
)

# Resources and uses
GAIN = _add("gain", "gain {n} resource(s)", "n up_to")
LOSE = _add("lose", "lose {n} resource(s)", "n", "cost")
# In a constant line these three help to play cards, and may exhaust or have a limit. Elsewhere a
# discount is for the next card this turn.
DISCOUNT = _add(
    "discount",
    "pay {n} less for {discounted} / pay {n} more for {discounted}",
    "n cards",
    "constant",
)
FAST = _add("fast", "play {cards} for no action", "cards", "standing")
FUND = _add("fund", "can pay for {cards} with the {all_uses} on this card", "cards", "standing")
DIVERT = _add(
    "divert",
    "put the resources that cards give you on {card}, where they can pay any cost",
    "card",
    "standing",
)
ADD_USES = _add(
    "add_uses", "put {n} {uses} on this card / remove {n} {uses} from this card", "n"
)  # `most=` caps the uses that it then has
RECHARGE = _add("recharge", "add {n} use(s) to {an_asset}", "n cards each")  # `most=` too
RECHARGE_SUBJECT = _add("recharge_subject", "add {n} use(s) to that card", "n")
DRAIN = _add("drain", "spend {n} use(s) from {an_asset}", "n cards", "cost")
READY = _add("ready", "ready {an_asset}", "cards each")
EXHAUST = _add("exhaust", "exhaust {an_asset}", "cards each", "cost")
READY_THIS = _add("ready_this", "ready this card")

# Time. `only=` names kinds of action, and a filter the cards that they may be spent on.
ACTIONS = _add(
    "actions", "gain {n} action(s) / lose {n} action(s)", "n only cards next_turn", "constant"
)
END_TURN = _add("end_turn", "end your turn")
FORBID = _add("forbid", "cannot {only}", "only cards", "standing")
LAST = _add("last", "make this card's effect last for the {until}", "until")  # makes `lasting` hold
# In a party only. One is worth about a card, two resources or an action to the partner.
HELP = _add("help", "give a partner {n} point(s) of help / cost a partner {n} point(s)", "n")

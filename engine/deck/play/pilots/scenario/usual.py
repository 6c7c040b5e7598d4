"""What a player expects of a usual game, before any card is dealt. All are model-labelled guesses.

They steer the pilot's choices and nothing else: the game plays every effect in full.
"""

from ...cards.vocabulary.quantities import QUANTITIES
from ...cards.vocabulary.triggers import TRIGGERS
from ...cards.vocabulary.verbs import VERBS
from ...cards.vocabulary.word import Words


def _table(words: Words, written: str) -> dict[int, float]:
    pairs = (each.split("=") for each in written.split())
    return {words[name].number: float(value) for name, value in pairs}


ACTION = 0.55
RESOURCE = 0.15
WEAKNESS = 0.9  # one more in the deck
BAN = 0.35  # a round, for a card in hand that forbids something
ROUNDS_LEFT = 5  # when an effect that lasts for the game begins
MOMENTS = 8  # rounds in which an asset's uses are spent
STAY = 6  # rounds in play
STILL_LASTS = 0.3  # the chance that a lasting effect of its own is in force when a card is used
TESTS_A_TURN = 3.0  # that a boost for the whole turn could serve
PASSES = 0.68  # of tests
PASSES_A_POINT = 0.16  # more, for a point of skill
ENEMY_HEALTH = 1.13  # a round, for which the figures about enemies are written

# The worth of one of a verb's amount. Those that are not here are worth nothing to the pilot.
PRICES = _table(
    VERBS,
    """boost=.19 difficulty=-.19 use_skill=.3 add_skill=.5 base=.08 extra_damage=.5 extra_clues=.55
    instead=-.7 auto_succeed=.6 auto_fail=-.6 no_token=.3 reveal_extra=.17 redraw=.4 retest=.6
    ignore_token=.35 change_token=.5 keep_tokens=.03 discover=.7 drop_clues=-.9 spend_clues=-1
    move=.4 deal=.75 defeat=2 dismiss=1.2 auto_evade=1.1 exhaust_enemy=.4 engage=.2 disengage=.8
    enemy_attacks=-.9 heal_enemy=-.5 encounter=-.6 summon=-.1 cancel=1 take_damage=-.5
    take_horror=-.5 prevent_damage=.35 prevent_horror=.35 prevent=.4 heal_damage=.42 heal_horror=.45
    damage_this=-.25 horror_this=-.25 heal_asset=.2 trauma=-1.5 health=.03 sanity=.03 doom=-2
    doom_this=-.7 remove_doom=.3 draw=.37 recover=.4 play=.5 discard=-.25 mill=-.02 reshuffle=.05
    bring=.35 see_more=.04 take_more=.35 hand_size=.01 gain=.17 lose=-.15 discount=.14 fast=.4
    recharge=.25 recharge_subject=.25 drain=-.25 ready=.3 exhaust=-.2 ready_this=.15 actions=.55
    end_turn=-.5 help=.4 release=.03""",
)
# In place of those, on a card of your own, since the enemy that it brings scores nothing.
FETCHING = _table(VERBS, "encounter=-.8 summon=-1.5")
# The worth of these is what the game as it stands makes of them: see worth.py.
_LOOKED_AT = """discover drop_clues spend_clues move deal defeat dismiss auto_evade exhaust_enemy
engage disengage enemy_attacks heal_enemy cancel take_damage take_horror prevent_damage
prevent_horror prevent heal_damage heal_horror damage_this horror_this heal_asset doom doom_this
remove_doom draw recover play discard put_this put_subject gain lose add_uses recharge drain ready
exhaust actions end_turn help"""
LOOKED_AT = frozenset(VERBS[name].number for name in _LOOKED_AT.split())
# These do as much good now as later, so there is no cause to save them.
_TIMELESS = "draw search look recover play gain add_tokens put_this add_uses recharge help bring"
TIMELESS = frozenset(VERBS[name].number for name in _TIMELESS.split())
TOKENS = {"bless": 0.12, "curse": -0.26}  # of one in the bag
SHARED_TOKENS = 1.3  # times that in a party, where more of them are drawn

# Times a round. A test's triggers come as often as tests do, and those of an attack are multiples
# of the attacks that the outlook expects.
RATES = _table(
    TRIGGERS,
    """turn=1 round_start=1 turn_start=1 turn_end=1 enemy_phase=1 upkeep=1 round_end=1 action=3
    enters_play=.4 leaves_play=.15 play_card=.8 activate=.9 draw=1.5 discard=.15 emptied=.1
    searching=.15 searched=.1 reshuffle=.02 gain=.3 doom=.1 cancelled=.1 commit_card=.7 discover=.7
    last_clue=.4 move=.7 arrive=.45 treachery=.65 spawn=.35 engage=.4 attack=1.2 attacked=1.2
    attack_ends=1.2 hit=.5 defeat=.25 evade=.12 harm=.45 took_damage=.2 took_horror=.3
    asset_damaged=.15 asset_horrified=.15 asset_defeated=.1 healed_damage=.06 healed_horror=.1
    tokens_added=.15""",
)
TEST_SHARES = _table(
    TRIGGERS, "test_begins=1 test=1 reveal=1 would_fail=.25 success=.68 failure=.32 test_ends=1"
)

# The mean of a quantity, or the chance that it holds. Those that are not here are about 1.
MEANS = _table(
    QUANTITIES,
    """this=1 lasting=1 ready=.9 uses=2.5 this_doom=.7 this_damage=.5 this_horror=.5 resources=3.5
    hand=4 in_play=3 discards=8 deck=18 hand_limit=8 classes=2 clues=2 damage=1.5 horror=2
    health_left=5 sanity_left=5 doom=.3 given_cost=2 round=6 in_turn=.8 actions_left=1.5 did=.5
    tests_failed=.4 clues_here=1.3 shroud=3 enemies_here=.45 engaged=.4 enemies=.7
    exhausted_enemies=.12 amount=1.3 subject_cost=2 subject_harm=2.5 subject_doom=.1
    enemy_health=2.5 enemy_printed_health=3 enemy_fight=3 enemy_evade=2.5 enemy_exhausted=.15
    enemy_engaged=.92 opportunity=.15 from_attack=.35 damage_coming=.7 horror_coming=.8
    parleying=.02 basic=.5 committed=.4 difficulty=3 base_skill=4 in_bag=1 token_modifier=0
    margin=1.7 failed_by=1.8 attached_icons=2""",
)

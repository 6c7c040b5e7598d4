import re

import pytest

from engine.arkham import EncounterCard
from engine.deck import Settings
from engine.deck.card import Card
from engine.deck.catalogue import built_in
from engine.deck.play.cards.mistakes import encounter_cards, player_cards
from engine.deck.play.cards.plain_words import plain_words
from engine.deck.play.cards.scripts import NOT_WRITTEN, script_by_code, script_from, tables
from engine.deck.play.cards.vocabulary.quantities import QUANTITIES
from engine.deck.play.cards.vocabulary.triggers import TRIGGERS
from engine.deck.play.cards.vocabulary.verbs import VERBS

ASSET = Card("1", "Thing", type="asset")
EVENT = Card("2", "Deed", type="event")
SKILL = Card("3", "Knack", type="skill")
ENEMY = EncounterCard("4", "Big Rat", "enemy")
SAMPLES = {
    "skills": "combat",
    "tokens": "curse",
    "card": "01020",
    "slot": "Ally",
    "only": "play",
    "actions": "move",
    "number": "2",
}


def said(line, card=ASSET):
    return plain_words(script_from({"uses": "3 supplies", "does": [line]}), card)[-1]


def is_a_sentence(words):
    unsaid = re.search(r"[{}\[\]<>_|=]|\(e?s\)|None|  | [,;]| \.(?!\d)|, ,| / ", words)
    return words[0].isupper() and words.endswith(".") and not unsaid


@pytest.mark.parametrize(
    ("card", "line", "words"),
    [
        (
            ASSET,
            "action, spend 1: fight; boost 2; extra_damage 1;"
            " then take_horror 1 if revealed[skull]",
            "For an action, you may spend 1 supply to fight with +2 skill and +1 damage;"
            " then take 1 horror if you reveal a skull token.",
        ),
        (
            ASSET,
            "constant if investigating: boost 1 intellect",
            "While you are investigating, you get +1 intellect.",
        ),
        (
            ASSET,
            "on defeat if subject[!is:elite], exhaust, limit 1 per round: discover 1 | gain 2",
            "After you defeat a non-Elite enemy, you may exhaust this card to either discover"
            " 1 clue or gain 2 resources (at most once a round).",
        ),
        (
            ASSET,
            "action, actions 2: search 9 [type:asset trait:Weapon|Tool cost:3] take=2 to=play",
            "For 2 actions, you may search the top 9 cards of your deck and play 2 Weapon or Tool"
            " assets costing 3 or less.",
        ),
        (
            ASSET,
            "forced turn_end if not margin>=2 and hand<2: add_uses -2; actions -1-round/5",
            "As your turn ends, if you do not pass by 2 or more and there is at most 1 card in your"
            " hand, remove 2 supplies from this card and lose X actions (X is 1 plus the round's"
            " number divided by 5).",
        ),
        (
            EVENT,
            "play on would_fail: boost 2",
            "When you would fail a test, play it to get +2 skill.",
        ),
        (
            EVENT,
            "constant if this and box[3], from hand: discount classes; fast",
            "When you play it, its cost falls by the number of classes among your cards in play and"
            " it is Fast if upgrade 4 is bought.",
        ),
        (
            SKILL,
            "forced success if investigating: extra_clues 1",
            "When you pass a test to investigate, with this card committed, discover +1 clue.",
        ),
        (
            ENEMY,
            "revelation: test willpower 3; then take_horror failed_by",
            "When you draw it, test willpower against 3; then take 1 horror for each point that you"
            " fail by.",
        ),
        (
            ENEMY,
            "forced attacked if this: heal_enemy 1",
            "After this enemy attacks you, heal 1 damage from this enemy.",
        ),
    ],
)
def test_a_line(card, line, words):
    assert said(line, card) == words


def test_fast_comes_from_the_card_unless_the_script_changes_it():
    fast = Card("2", "Deed", type="event", fast=True)
    assert said("play: gain 1", EVENT).startswith("For an action,")
    assert said("play: gain 1", fast).startswith("For no action")
    slowed = plain_words(script_from({"fast": False, "does": ["play: gain 1"]}), fast)
    assert slowed == ("It is not Fast.", "For an action, play it to gain 1 resource.")


def test_each_key_has_a_sentence():
    table = {
        "keywords": ["hunter", "elsewhere"],
        "cost": 1,
        "uses": "1 charges",
        "refill": True,
        "discard_when_empty": True,
        "attached": "playable",
        "one_in_play": "Mask",
        "cannot_leave": True,
        "safe": True,
        "soaks_first": True,
        "soaks_only": "treachery",
        "simplified": "it needs no map",
    }
    assert plain_words(script_from(table), ASSET) == (
        "It is a hunter and spawns away from you.",
        "It is played for 1 resource.",
        "It enters play with 1 charge.",
        "It gets its charges back each round.",
        "It is discarded when it runs out of charges.",
        "You can play the cards attached to it as if they were in your hand.",
        "You can have only one Mask card in play.",
        "It cannot leave play.",
        "Playing it provokes no attack of opportunity.",
        "Damage and horror must go on it before they go on you.",
        "It takes damage and horror only from treacheries.",
        "Simplified: it needs no map.",
    )


def test_a_card_that_exiles_itself_says_what_it_costs_again():
    said = plain_words(script_by_code("60523"), player_cards()["60523"])
    assert said[-1] == "Once it is exiled, buying it again costs 2 XP."


def test_a_card_with_nothing_to_say_still_says_so():
    assert plain_words(script_from({}), ASSET) == ("Only its printed numbers count in a game.",)
    assert plain_words(script_by_code("?"), ASSET) == (
        f"Its main effect is left out: {NOT_WRITTEN}.",
    )


def bare(verb):
    needs = [f"{key}={SAMPLES[key]}" for key in ("tokens", "card", "slot") if key in verb.takes]
    needs += {"forbid": ["only=play"], "last": ["until=turn"]}.get(verb.name, [])
    needs += ["combat"] if "skills" in verb.takes else []
    return f"{'constant' if 'standing' in verb.marks else 'action'}: {verb.name} {' '.join(needs)}"


@pytest.mark.parametrize("verb", VERBS.values(), ids=list(VERBS))
def test_all_that_is_written_beside_a_verb_shows(verb):
    changes = {
        "n": ["3", "hand", "2+shroud", "most=4"],
        "cards": ["[trait:Tome]"],
        "skills": ["agility"],
        "tokens": ["tokens=bless"],
        "card": ["card=01016"],
        "slot": ["slot=Body"],
        "only": ["only=move"],
        "take": ["take=2"],
        "spare": ["spare=2"],
        "to": ["to=removed", "to=top"],
        "off": ["to=play off=2" if "to" in verb.takes else "off=2"],
        "until": ["until=round"],
        "from": ["from=attached"],
        "rest": ["rest=discard"],
    }
    written = ["", *(each for key in verb.takes for each in changes.get(key, [key]))]
    sentences = [said(f"{bare(verb)} {each}") for each in written]
    assert all(map(is_a_sentence, sentences)), sentences
    assert len(set(sentences)) == len(sentences), sentences


def test_no_two_conditions_or_triggers_read_alike():
    sentences = [
        said(f"on {word.name}: gain 1")
        for word in TRIGGERS.values()
        if "unwritten" not in word.marks
    ]
    for word in QUANTITIES.values():
        argument = "".join(f"[{SAMPLES.get(key, 'trait:Tome')}]" for key in word.takes)
        asked = word.name + argument
        forms = [asked, f"not {asked}"]
        if "yes" not in word.marks:
            forms += [f"{asked}{end}" for end in (">=2", ">2", "<=2", "=2", "!=2", ">=round+1")]
        sentences += [said(f"on upkeep if {each}: gain 1") for each in forms]
    assert [each for each in sentences if not is_a_sentence(each)] == []
    assert [each for each in sentences if sentences.count(each) > 1] == []


@pytest.mark.parametrize(
    ("folder", "cards"), [("player", player_cards), ("encounter", encounter_cards)]
)
def test_every_script_reads_as_sentences(folder, cards):
    for code, table in tables(folder).items():
        for taboo_list in (0, *(each["since"] for each in table.get("taboo", ()))):
            script = script_by_code(code, taboo_list, folder)
            sentences = plain_words(script, cards()[code])
            assert len(sentences) >= len(script.does), code
            assert all(map(is_a_sentence, sentences)), (code, sentences)


def test_a_customizable_cards_upgrades_go_by_their_names():
    sheets = {r.card.code: r for r in built_in.catalogue() if r.building.customizations}
    said = {code: " ".join(plain_words(script_by_code(code), r.card)) for code, r in sheets.items()}
    assert "Inscription of Glory is bought" in said["09022"]
    assert not [code for code, words in said.items() if re.search(r"(upgrade|line) \d", words)]
    for taboo in built_in.taboo_dates():
        for code in sheets:
            built = built_in.catalogue().as_built(code, Settings(taboo_id=taboo))
            assert all(each.name for each in built.building.customizations if each.boxes)

"""One effect in plain words, from its verb's phrase and everything written beside it."""

from collections.abc import Iterator
from typing import NamedTuple

from .....errors import listed
from ....catalogue import built_in
from ..lines import ZERO, Amount, Step
from ..vocabulary import terms
from . import amounts, nouns


class Setting(NamedTuple):
    """What a step's words depend on, outside the step."""

    uses: str = ""  # their kind
    target: str = ""  # the enemy that the line is already about, such as "that enemy"
    constant: bool = False
    name: str = ""  # of the card, if it is an enemy


_ADDING_USES = ("add_uses", "recharge")
# After "fight with", "evade with" and so on
IN_A_TEST = {
    "boost": "{+n} {skills}",
    "difficulty": "{+n} difficulty",
    "use_skill": "{skills} in place of the usual skill",
    "add_skill": "your {skills} added",
    "base": "a base {skills} of {value}",
    "extra_damage": "{+n} damage",
    "extra_clues": "{+n} clue(s)",
    "instead": "none of its usual result",
    "auto_succeed": "automatic success",
    "no_token": "no token revealed",
}
_SENDING = {
    terms.HAND: "put {} into your hand",
    terms.PLAY: "play {}",
    terms.ATTACHED: "attach {} to this card",
    terms.COMMITTED: "commit {}",
    terms.DISCARD: "discard {}",
    terms.DECK: "shuffle {} into your deck",
    terms.REMOVED: "remove {} from the game",
    terms.ASIDE: "set aside {}",
    terms.BONDED: "return {} to your bonded cards",
    terms.DRAWN: "draw {}",
    terms.DECK_TOP: "put {} on top of your deck",
    terms.DECK_BOTTOM: "put {} at the bottom of your deck",
}
_DISCARDING = ("discard", "put_this", "put_subject")  # unless `to=` says otherwise
_DOING = {
    "draw": "draw cards",
    "resource": "take the resource action",
    "activate": "use the abilities of",
}
_ON_CARDS = ("play", "activate", "commit", "ready")
_HARM = {terms.ONLY_DAMAGE: "damage", terms.ONLY_HORROR: "horror"}
_NOTES = {
    terms.RANDOM: "at random",
    terms.DISTINCT: "each with a different name",
    terms.OPTIONAL: "if you wish",
    terms.WEAKNESSES: "drawing any weakness among them",
    terms.NEXT_TURN: "next turn",
    terms.RETURNS: "which goes to your hand if you pass",
}


class _Sending(NamedTuple):
    """`{to:this card}` gives 'discard this card', or wherever else it goes."""

    pattern: str

    def __format__(self, cards: str) -> str:
        return self.pattern.format(cards).replace("attach this card to", "attach")


def step_words(step: Step, setting: Setting, in_a_test: bool = False) -> str:
    """Without its conditions."""
    forms = (IN_A_TEST[step.verb.name] if in_a_test else step.verb.says).split(" / ")
    amount, says = step.amount, forms[0]
    if (
        len(forms) > 1
        and amount.base <= 0
        and (amount.times if amount.quantity else amount.base) < 0
    ):
        amount, says = amount._replace(base=-amount.base, times=-amount.times), forms[1]
    number, how_many = ("", "") if "value}" in says else _number(amount, setting.uses)
    if step.flags & terms.UP_TO:
        says = says.replace(" {n} ", " until you have {n} ")
    plural = number.lstrip("-") != "1"
    marks = _marks(step, setting, number, plural)
    words = nouns.inflected(says, plural).format_map(marks) + how_many
    notes = ", ".join(_notes(step, setting))
    return " ".join(f"{words} ({notes})".split() if notes else words.split())


def _number(amount: Amount, uses: str) -> tuple[str, str]:
    """What stands for the amount, and the words after the phrase that explain it."""
    if not amount.quantity:
        return amounts.value(amount, uses), ""
    if amounts.is_counted(amount) and not amount.base:
        return str(amount.times), f" {amounts.for_each(amount, uses)}"
    if amount.times < 0 and not amount.base:
        return "-X", _number(amount._replace(times=-amount.times), uses)[1]
    return "X", f" (X is {amounts.value(amount, uses)})"


def _marks(step: Step, setting: Setting, number: str, plural: bool) -> dict[str, object]:
    wanted, value = step.cards, amounts.value(step.amount, setting.uses)
    every = nouns.cards(wanted, plural=True)
    some = _some(step, number, plural)
    take = "all" if step.take == terms.ALL else str(step.take)
    source = terms.DISCARD if step.verb.name == "recover" else terms.HAND
    return {
        "n": number,
        "+n": number if number.startswith("-") else f"+{number}",
        "value": value,
        "+value": f"+{value}" if value.isdecimal() and value != "0" else value,
        "take": take,
        "skills": nouns.skills(step.skills, "and" if step.verb.name == "boost" else "or"),
        "tokens": nouns.tokens(step.tokens),
        "slot": listed(nouns.names_of(step.slot, terms.SLOTS)),
        "direct": "direct" if step.flags & terms.DIRECT else "",
        "harm": _HARM.get(step.flags & (terms.ONLY_DAMAGE | terms.ONLY_HORROR), "damage or horror"),
        "uses": nouns.uses(setting.uses, plural),
        "all_uses": nouns.uses(setting.uses, plural=True),
        "until": terms.SPANS[step.until],
        "only": _doing(step),
        "card": _name(step.card),
        "cards": every,
        "for_cards": f"for {every}" if wanted else "",
        "discounted": every if setting.constant else f"the next {nouns.cards(wanted, False)}",
        "some": some,
        "up_to_some": f"up to {some}" if plural and number != "all" else some,
        "taken": _some(step, take, step.take > 1),
        "an_enemy": nouns.a_card(wanted, "enemy"),
        "enemy": _enemy(step, setting),
        "an_asset": _each_or_one(step, "asset"),
        "top": _top(step, number),
        "from": nouns.PLACES[source if step.source == terms.NONE else step.source],
        "to": _sending(step),
        "rest": _Sending(_SENDING[step.rest]),
    }


def _some(step: Step, number: str, plural: bool) -> str:
    return f"{number} {nouns.cards(step.cards, True)}" if plural else nouns.a_card(step.cards)


def _each_or_one(step: Step, noun: str) -> str:
    if step.flags & terms.EACH:
        return f"each {nouns.cards(step.cards, False, noun)}"
    return nouns.a_card(step.cards, noun)


def _enemy(step: Step, setting: Setting) -> str:
    if step.flags & terms.EACH:
        return f"{_each_or_one(step, 'enemy')} at your location"
    if setting.name and nouns.only_name(step.cards) == setting.name:
        return "this enemy"
    if setting.target and step.cards:
        return f"{setting.target} (if it is {nouns.a_card(step.cards, 'enemy')})"
    return setting.target or nouns.a_card(step.cards, "enemy")


def _top(step: Step, number: str) -> str:
    pile = nouns.PLACES[terms.DECK if step.source == terms.NONE else step.source]
    if number == "all":
        return pile
    count = "card" if number == "1" else f"{number} cards"
    if step.source in (terms.DECK_BOTTOM, terms.DECK_TOP):
        return f"{'a card' if number == '1' else count} from {pile}"
    return f"the top {count} of {pile}"


def _sending(step: Step) -> _Sending:
    usual = terms.DISCARD if step.verb.name in _DISCARDING else terms.HAND
    to = usual if step.to == terms.NONE else step.to
    unpaid = step.off.base == terms.ALL or "off" not in step.verb.takes
    return _Sending("put {} into play" if to == terms.PLAY and unpaid else _SENDING[to])


def _doing(step: Step) -> str:
    """'move or play assets'."""
    cards = nouns.cards(step.cards, plural=True)
    kinds = nouns.names_of(step.only, terms.ACTION_KINDS)
    words = [
        f"{_DOING.get(kind, kind)} {cards}" if kind in _ON_CARDS else _DOING.get(kind, kind)
        for kind in kinds
    ]
    unsaid = step.cards and not set(kinds) & set(_ON_CARDS)
    return f"{listed(words) or 'act'} with {cards}" if unsaid else listed(words)


def _name(code: str) -> str:
    record = built_in.catalogue().coded(code) if code else None
    return record.card.name if record else code


def _notes(step: Step, setting: Setting) -> Iterator[str]:
    if step.most != terms.ALL:
        yield f"at most {step.most}{' in all' if step.verb.name in _ADDING_USES else ''}"
    if step.verb.name == "put_subject" and step.source != terms.NONE:
        yield f"only from {nouns.PLACES[step.source]}"
    if step.spare:
        yield f"keeping {step.spare}"
    if step.off.base == terms.ALL and step.verb.name == "play":
        yield "at no cost"
    elif step.off != ZERO and step.off.base != terms.ALL:
        yield f"with a discount of {amounts.value(step.off, setting.uses)}"
    if step.until and step.verb.name != "last":
        yield f"until the {terms.SPANS[step.until]} ends"
    if step.verb.name == "actions" and setting.constant:
        yield "each turn"
    if step.verb.name == "actions" and (step.only or step.cards):
        yield f"only to {_doing(step)}"
    if step.verb.name == "discount" and not setting.constant:
        yield "this turn"
    yield from (note for flag, note in _NOTES.items() if step.flags & flag)

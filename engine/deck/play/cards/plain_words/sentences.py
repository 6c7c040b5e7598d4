"""A sentence for each line and key of a script."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from .....arkham import EncounterCard
from .....errors import listed
from ....card import Card
from ....catalogue import built_in, option_name
from ..filters import read_filter
from ..lines import Amount, Condition, Conditions, Line, Side, Step
from ..scripts import Script
from ..vocabulary import terms, triggers
from ..vocabulary.triggers import TRIGGERS
from . import amounts, nouns
from .steps import IN_A_TEST, Setting, step_words

_MOMENTS = {word.number: word.says for word in TRIGGERS.values()}
_SUBJECT = re.compile(r"\{an? ([\w ]+)\}")
_UPGRADE = re.compile(r"upgrade (\d+)(?= is (?:not )?bought)")
_FROM = {
    terms.HAND: "from your hand",
    terms.PLAY: "with this card in play",
    terms.ATTACHED: "with this card attached",
    terms.COMMITTED: "with this card committed",
    terms.DISCARD: "from your discard pile",
}
_TESTS = {
    "mine": "this card's test",
    "this": "a test against this enemy",
    "fighting": "a test to attack",
    "investigating": "a test to investigate",
    "evading": "a test to evade",
}
_KEYWORDS = {
    terms.HUNTER: "is a hunter",
    terms.RETALIATE: "retaliates",
    terms.ALERT: "is alert",
    terms.ALOOF: "is aloof",
    terms.MASSIVE: "is massive",
    terms.SPAWNS_ELSEWHERE: "spawns away from you",
    terms.ELUSIVE: "is elusive",
    terms.SURGE: "surges, so you draw another encounter card",
}
_SOURCES = {"treachery": "treacheries", "own": "your own cards"}
_ATTACHED = {
    "playable": "You can play the cards attached to it as if they were in your hand.",
    "one_a_round": "Once a round, you can play a card attached to it as if it were in your hand.",
}


def plain_words(script: Script, card: Card | EncounterCard) -> tuple[str, ...]:
    """How the card is played, a sentence for each key and each line. It is never empty."""
    fast = isinstance(card, Card) and card.fast if script.fast is None else script.fast
    said = [*_keys(script), *(_sentence(line, script, card, fast) for line in script.does)]
    said = [_with_upgrades_named(each, card.code) for each in said]
    if isinstance(card, Card) and card.exile and card.level:
        said.append(f"Once it is exiled, buying it again costs {card.level} XP.")
    if script.simplified:
        said.append(f"Simplified: {script.simplified}.")
    if script.left_out:
        said.append(f"Its main effect is left out: {script.left_out}.")
    return tuple(said or ["Only its printed numbers count in a game."])


def _with_upgrades_named(sentence: str, code: str) -> str:
    """A script knows the lines of a customizable card's sheet only by number."""
    if not _UPGRADE.search(sentence) or not (record := built_in.catalogue().coded(code)):
        return sentence
    sheet = record.building.customizations
    return _UPGRADE.sub(lambda n: option_name(sheet, int(n[1]) - 1) if sheet else n[0], sentence)


def _keys(script: Script) -> Iterator[str]:
    uses = nouns.uses(script.uses_kind, plural=True)
    if script.keywords:
        has = (says for keyword, says in _KEYWORDS.items() if script.keywords & keyword)
        yield f"It {listed(has, 'and')}."
    if script.fast is not None:
        yield "It is Fast." if script.fast else "It is not Fast."
    if script.cost is not None:
        yield f"It is played for {script.cost} {nouns.uses('resources', script.cost != 1)}."
    if script.uses.quantity:
        yield f"It enters play with as many {uses} as {amounts.value(script.uses, uses)}."
    elif script.uses_kind:
        kind = nouns.uses(uses, script.uses.base != 1)
        yield f"It enters play with {script.uses.base or 'no'} {kind}."
    if script.refill:
        yield f"It gets its {uses} back each round."
    if script.discard_when_empty:
        yield f"It is discarded when it runs out of {script.uses_kind or 'attached cards'}."
    if script.attached:
        yield _ATTACHED[script.attached]
    if script.one_in_play:
        one = "copy" if script.one_in_play == "title" else f"{script.one_in_play} card"
        yield f"You can have only one {one} in play."
    if script.cannot_leave:
        yield "It cannot leave play."
    if script.safe:
        yield "Playing it provokes no attack of opportunity."
    if script.soaks_first:
        yield "Damage and horror must go on it before they go on you."
    if script.soaks_only:
        yield f"It takes damage and horror only from {_SOURCES[script.soaks_only]}."


def _sentence(line: Line, script: Script, card: Card | EncounterCard, fast: bool) -> str:
    if _eases_itself(line):
        return _own_terms(line, script)
    moment, conditions, subject = _moment(line, card)
    setting = Setting(
        script.uses_kind,
        _target(line, subject),
        constant=line.how == "constant",
        name=card.name.replace('"', "") if card.type == "enemy" else "",
    )
    holds = amounts.conditions(conditions, setting.uses)
    costs = listed(_costs(line, setting), "and")
    effects = _choice([_side(side, setting) for side in line.sides])
    if line.how == "commit":
        words = _committing(line, holds, costs, effects)
    else:
        condition = holds and f"{'while' if setting.constant else 'if'} {holds}"
        opening = ", ".join(
            filter(None, (_when(line, moment, fast), _where(line, card), condition))
        )
        words = _ability(line, opening, costs, effects)
    notes = "; ".join(_notes(line))
    return f"{words[0].upper()}{words[1:]}{f' ({notes})' if notes else ''}.".replace(") (", "; ")


def _eases_itself(line: Line) -> bool:
    on_itself = any(_asked(group[0].left) == "this" for group in line.conditions)
    eases = all(step.verb.name in ("discount", "fast") for step in line.steps)
    return line.how == "constant" and on_itself and eases


def _own_terms(line: Line, script: Script) -> str:
    changes = (
        f"its cost falls by {amounts.value(step.amount, script.uses_kind)}"
        if step.verb.name == "discount"
        else "it is Fast"
        for step in line.steps
    )
    others = tuple(group for group in line.conditions if _asked(group[0].left) != "this")
    holds = amounts.conditions(others, script.uses_kind)
    return f"When you play it, {listed(changes, 'and')}{holds and f' if {holds}'}."


def _moment(line: Line, card: Card | EncounterCard) -> tuple[str, Conditions, str]:
    """The trigger, with its subject narrowed by a condition; the other conditions; the subject."""
    aimed = line.trigger == triggers.IN_TURN
    says = "against {an enemy}" if aimed else _MOMENTS[line.trigger]
    if not (found := _SUBJECT.search(says)):
        return says, line.conditions, ""
    for place, (condition, *others) in enumerate(line.conditions):
        if not others and (subject := _narrowed(condition, found[1], card)):
            moment = says.replace(found[0], subject).replace("this card of yours", "this card")
            return moment, line.conditions[:place] + line.conditions[place + 1 :], subject
    return "" if aimed else says.replace(found[0], found[0].strip("{}")), line.conditions, ""


def _narrowed(condition: Condition, noun: str, card: Card | EncounterCard) -> str:
    """What a condition makes of "a card", "an enemy" or "a test", if anything."""
    asked = _asked(condition.left)
    if condition != Condition(condition.left, negated=condition.negated):
        return ""
    if asked == "subject" and noun != "test":
        wanted = read_filter(condition.left.argument)
        if not condition.negated:
            return nouns.a_card(wanted, noun)
        opposite = tuple(part._replace(negated=not part.negated) for part in wanted)
        return nouns.a_card(opposite, noun) if len(wanted) == 1 else ""
    if condition.negated:
        return ""
    if noun == "test":
        return _TESTS.get(asked, "") if asked != "this" or card.type == "enemy" else ""
    return f"this {'enemy' if card.type == 'enemy' else 'card'}" if asked == "this" else ""


def _target(line: Line, subject: str) -> str:
    """The enemy that the line's effects are aimed at, if the player has no choice of it."""
    if subject.endswith("this enemy"):
        return "this enemy"
    asked = {_asked(group[0].left) for group in line.conditions if not group[0].negated}
    in_a_test = triggers.TEST_BEGINS <= line.trigger <= triggers.TEST_ENDS
    if in_a_test:
        return "that enemy" if asked & {"fighting", "evading"} else ""
    chosen = line.trigger == triggers.IN_TURN and subject
    return "that enemy" if chosen or "{an enemy}" in _MOMENTS[line.trigger] else ""


def _where(line: Line, card: Card | EncounterCard) -> str:
    """Where the card must be, unless that goes without saying."""
    asked = {_asked(each.left) for group in line.conditions for each in group}
    if line.zone != terms.NONE:
        return _FROM.get(line.zone, f"from {nouns.PLACES[line.zone]}")
    anywhere = line.how == "revelation" or asked & {"this", "mine", "lasting"}
    return _FROM[terms.COMMITTED] if card.type == "skill" and not anywhere else ""


def _asked(amount: Amount) -> str:
    return amount.quantity.name if amount.quantity else ""


def _when(line: Line, moment: str, fast: bool) -> str:
    usual = line.trigger == triggers.IN_TURN and line.how != "free"
    actions = int(usual and not (line.how == "play" and fast))
    actions = actions if line.actions == terms.NONE else line.actions
    price = "for an action" if actions == 1 else f"for {actions} actions"
    if line.trigger == triggers.IN_TURN:
        return f"{price if actions else 'for no action in your turn'} {moment}".strip()
    return "" if line.how == "constant" else f"{moment}, {price}" if actions else moment


def _ability(line: Line, opening: str, costs: str, effects: str) -> str:
    if line.how == "play":
        playing = f"play it to {effects}" if effects else "play it"
        return f"{opening}, {costs} and {playing}" if costs else f"{opening}, {playing}"
    if line.how == "constant":
        ability = f"you {effects}" + (f", if you {costs}" if costs else "")
    elif line.how in ("forced", "revelation"):
        ability = f"{costs}, and {effects}" if costs and effects else costs or effects
    else:
        ability = "you may " + (f"{costs} to {effects}" if costs and effects else costs or effects)
    return f"{opening}, {ability}" if opening else ability


def _committing(line: Line, holds: str, costs: str, effects: str) -> str:
    rules = (
        "to any test" if line.any_test else "",
        "" if line.zone == terms.NONE else f"from {nouns.PLACES[line.zone]}",
        holds and f"only if {holds}",
        costs and f"{'and' if holds else 'if'} you {costs}",
    )
    allowed = " ".join(filter(None, rules))
    if not effects:
        return f"you can commit it {allowed or 'as usual'}"
    if not allowed:
        return f"when you commit it, {effects}"
    return f"you can commit it {allowed}; when you do, {effects}"


def _costs(line: Line, setting: Setting) -> Iterator[str]:
    if line.exhausts:
        yield "exhaust this card"
    if line.pays:
        yield f"pay {_so_many(line.pays, 'resources')}"
    if line.spends:
        whose = " from this card" if setting.uses == "resources" else ""
        yield f"spend {_so_many(line.spends, setting.uses)}{whose}"
    yield from (_if(step_words(cost, setting), cost.conditions, setting) for cost in line.costs)


def _so_many(number: int, kind: str) -> str:
    return f"{'all' if number == terms.ALL else number} {nouns.uses(kind, number != 1)}"


def _notes(line: Line) -> Iterator[str]:
    if line.limit and line.how == "commit":
        copies = "copy" if line.limit == 1 else "copies"
        yield f"at most {line.limit} {copies} a {terms.SPANS[line.span]}"
    elif line.limit:
        times = {1: "once", 2: "twice"}.get(line.limit, f"{line.limit} times")
        yield f"at most {times} a {terms.SPANS[line.span]}"
    if line.parley:
        yield "a parley"
    if line.safe:
        yield "no attack of opportunity"


def _choice(sides: Sequence[str]) -> str:
    if len(sides) == 1:
        return sides[0]
    plain = not any(mark in side for side in sides for mark in (",", ";", " or ", " and ", " if "))
    mark = "" if plain else ";" if any("," in side for side in sides) else ","
    return "either " + f"{mark} or ".join(sides)


def _side(side: Side, setting: Setting) -> str:
    test = side.test
    if not test or test not in side.steps:
        return "; then ".join(filter(None, (_steps(s, setting) for s in (side.steps, side.riders))))
    place = side.steps.index(test)
    before, after = side.steps[:place], side.steps[place + 1 :]
    aimed = setting._replace(target="that enemy") if "enemy" in test.verb.marks else setting
    changes = []
    changing = (step for step in after if step.verb.name in IN_A_TEST)
    for conditions, alike in groupby(changing, lambda step: step.conditions):
        said = [step_words(step, aimed, in_a_test=True) for step in alike]
        pattern = "{} (if {})" if len(said) == 1 else "{} (each if {})"
        changes += [_if(listed(said, "and"), conditions, aimed, pattern)] if conditions else said
    words = _if(step_words(test, setting), test.conditions, setting, "{} (if {})")
    words += f" with {listed(changes, 'and')}" if changes else ""
    during = [step for step in after if step.verb.name not in IN_A_TEST]
    parts = (
        f"{_steps(before, setting)}, and then {words}" if before else words,
        during and f"as the test begins, {_steps(during, aimed, leading=False)}",
        side.riders and f"then {_steps(side.riders, aimed, leading=False)}",
    )
    return "; ".join(part for part in parts if isinstance(part, str))


def _steps(steps: Sequence[Step], setting: Setting, leading: bool = True) -> str:
    """Those in a row that have the same conditions say them once.

    `leading` ones follow "you may" or "to", and so cannot begin with "if".
    """
    clauses: list[str] = []
    for conditions, alike in groupby(steps, lambda step: step.conditions):
        said = [step_words(step, setting) for step in alike]
        if len(said) == 1:
            pattern = "{} if {}"
        else:
            pattern = "{}, but only if {}" if leading and not clauses else "if {1}, {0}"
        clauses.append(_if(listed(said, "and"), conditions, setting, pattern))
    return "; ".join(clauses)


def _if(words: str, conditions: Conditions, setting: Setting, pattern: str = "{} if {}") -> str:
    holds = amounts.conditions(conditions, setting.uses)
    return pattern.format(words, holds) if holds else words

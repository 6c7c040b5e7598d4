"""Cards and their scripts as the numbers that the game plays with."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...card import COST_X, Card
from ...opening import stays_in_hand
from ..cards.filters import CLASSES, Filter, Part, Seen, fits, read_filter
from ..cards.lines import Amount, Conditions, Line, Side, Step, argument_number, read_line
from ..cards.mistakes import amounts_of
from ..cards.scripts import Script
from ..cards.vocabulary import quantities, terms, triggers, verbs
from ..cards.vocabulary.terms import NONE
from . import state
from .state import Ability, CardFacts, Condition, Count, Effect, Game

USUAL_X = 2
BASIC_ACTIONS = (
    "action: draw 1",
    "action: gain 1",
    "action if clues_here: investigate",
    "action if not clues_here: move 1",
    "action: fight",
    "action: evade",
    "action: engage",
)

_KINDS = {
    verbs.FIGHT: terms.FIGHTING,
    verbs.EVADE: terms.EVADING,
    verbs.AUTO_EVADE: terms.EVADING,
    verbs.INVESTIGATE: terms.INVESTIGATING,
    verbs.ENGAGE: terms.ENGAGING,
    verbs.MOVE: terms.MOVING,
}
_BASIC_KINDS = _KINDS | {verbs.DRAW: terms.DRAWING, verbs.GAIN: terms.GAINING}
_CONSTANT_FOR = {
    **dict.fromkeys(range(verbs.BOOST, verbs.NO_TOKEN + 1), state.MODIFIES),
    **dict.fromkeys((verbs.DISCOUNT, verbs.FAST, verbs.FUND), state.EASES),
    **dict.fromkeys((verbs.HEALTH, verbs.SANITY, verbs.HAND_SIZE), state.STANDS),
    verbs.FORBID: state.FORBIDS,
    verbs.TOKEN_VALUE: state.VALUES_TOKENS,
}
_HEARS = {
    terms.HAND: "hears_in_hand",
    terms.PLAY: "hears_in_play",
    terms.ATTACHED: "hears_attached",
    terms.COMMITTED: "hears_committed",
    terms.DISCARD: "hears_in_discard",
    terms.ASIDE: "hears_aside",
    terms.BONDED: "hears_aside",
}
_SCOPES = {
    quantities.THIS: "hears_as_subject",
    quantities.MINE: "hears_as_source",
    quantities.LASTING: "hears_while_lasting",
}
_USUAL_TO = {
    **dict.fromkeys((verbs.SEARCH, verbs.LOOK, verbs.RECOVER, verbs.BRING), terms.HAND),
    **dict.fromkeys((verbs.DISCARD, verbs.PUT_THIS, verbs.PUT_SUBJECT), terms.DISCARD),
}
_USUAL_FROM = {verbs.RECOVER: terms.DISCARD, verbs.DISCARD: terms.HAND}
_IS_THIS = read_line("forced enters_play if this and in_turn: draw").conditions


class Playable(NamedTuple):
    """A card as one deck or scenario has it."""

    card: Card
    script: Script
    boxes: frozenset[int] = frozenset()  # the customizations that are bought
    encounter: bool = False


class Written(NamedTuple):
    """What stands behind one of the game's abilities."""

    line: Line
    side: Side
    card: int  # NONE for a basic action


def bits(flags: Iterable[object]) -> int:
    return sum(1 << at for at, flag in enumerate(flags) if flag)


def slots_of(card: Card) -> int:
    """The slots that it fills, four bits for each kind."""
    names = [(slot.removesuffix(" x2"), 1 + slot.endswith(" x2")) for slot in card.slots]
    return sum(n << 4 * terms.SLOTS.index(name) for name, n in names if name in terms.SLOTS)


def one_in_play(card: Card, script: Script) -> str:
    """What the card shares with those that cannot be in play beside it; empty if none."""
    if script.one_in_play not in ("", "title"):
        return f"trait:{script.one_in_play}"
    return card.name if script.one_in_play or card.unique else ""


def scope_of(line: Line) -> int:
    """The quantity, of `this`, `mine` and `lasting`, that frees a line from its zone, or NONE."""
    alone = (group[0] for group in line.conditions if len(group) == 1 and not group[0].negated)
    asked = [each.left.quantity.number for each in alone if each.left.quantity]
    usable = list(_SCOPES)[line.trigger in (triggers.CONSTANT, triggers.IN_TURN, triggers.TEST) :]
    return next((number for number in usable if number in asked), NONE)


def _asks_about_an_enemy(line: Line) -> bool:
    asked = (each.quantity.number for each in amounts_of(line) if each.quantity)
    return any(quantities.ENEMY_HEALTH <= each <= quantities.ENEMY_ENGAGED for each in asked)


def _tokens_asked(conditions: Conditions) -> int:
    for first, *others in conditions:
        is_revealed = first.left.quantity and first.left.quantity.number == quantities.REVEALED
        is_needed = first.low + first.right.base >= 1 and not first.right.quantity
        if is_revealed and is_needed and not (others or first.negated):
            return argument_number(first.left)
    return 0


def lines_of(playable: Playable) -> Iterator[Line]:
    """With what its boxes settle, and constant extra actions as the triggers that give them."""
    for written in playable.script.does:
        if (line := _settled(written, playable.boxes)) is None:
            continue
        steps = line.sides[0].steps
        given = tuple(step for step in steps if step.verb.number == verbs.ACTIONS)
        if line.how == "constant" and given:
            forced = replace(line, how="forced", sides=(Side(given),))
            yield replace(forced, trigger=triggers.TURN_START)
            arrival = _IS_THIS + line.conditions
            yield replace(forced, trigger=triggers.ENTERS_PLAY, conditions=arrival)
            line = replace(line, sides=(Side(tuple(s for s in steps if s not in given)),))
        if line.steps or line.how == "commit":
            yield line


def _settled(line: Line, boxes: frozenset[int]) -> Line | None:
    def is_box(amount: Amount) -> bool:
        return amount.quantity is not None and amount.quantity.number == quantities.BOX

    def open_of(conditions: Conditions) -> Conditions | None:
        """Those that are still to be asked; None if the boxes rule them out."""
        groups = []
        for group in conditions:
            ticks = ((int(c.left.argument) in boxes) != c.negated for c in group if is_box(c.left))
            if not any(ticks):
                groups.append(tuple(each for each in group if not is_box(each.left)))
        return tuple(groups) if all(groups) else None

    def kept(steps: tuple[Step, ...]) -> tuple[Step, ...]:
        pairs = ((step, open_of(step.conditions)) for step in steps)
        return tuple(
            replace(step, conditions=rest, amount=ticked(step.amount))
            for step, rest in pairs
            if rest is not None
        )

    def ticked(amount: Amount) -> Amount:
        if not is_box(amount):
            return amount
        return Amount(amount.base + amount.times * (int(amount.argument) in boxes))

    if not line.asks_boxes:
        return line
    if (conditions := open_of(line.conditions)) is None:
        return None
    sides = [Side(kept(side.steps), kept(side.riders)) for side in line.sides]
    sides = [side for side in sides if side.steps] or sides[:1]
    return replace(line, conditions=conditions, costs=kept(line.costs), sides=tuple(sides))


class Library:
    """Add every card that a game may hold, and then take `game()`."""

    def __init__(self, x_costs: Iterable[tuple[str, int]] = ()) -> None:
        self.playables: list[Playable] = []
        self.written: list[Written] = []  # by ability
        self.steps: list[Step] = []  # by effect
        self._x_costs = dict(x_costs)
        self._game = Game(basic_actions=len(BASIC_ACTIONS))
        self._numbers: dict[Playable, int] = {}
        self._filters: dict[Filter, int] = {}
        self._names: dict[str, int] = {}
        for line in map(read_line, BASIC_ACTIONS):
            self._add_line(line, None, CardFacts())

    def number_of(self, playable: Playable) -> int:
        if playable not in self._numbers:
            self._numbers[playable] = len(self.playables)
            self.playables.append(playable)
            self._game.cards.append(self._facts(playable))
        return self._numbers[playable]

    def filter_number(self, wanted: Filter) -> int:
        return self._filters.setdefault(wanted, len(self._filters)) if wanted else NONE

    def facts(self, number: int) -> CardFacts:
        return self._game.cards[number]

    def game(self) -> Game:
        game, codes = self._game, {each.card.plays_as: n for each, n in self._numbers.items()}
        if len(self._filters) > 32 * state.FILTER_WORDS:
            raise OverflowError(f"A game has room for {32 * state.FILTER_WORDS} filters.")
        for effect, step in zip(game.effects, self.steps, strict=True):
            effect.card = codes.get(step.card, NONE)
        seen = [Seen(p.card, p.script.uses_kind, p.encounter) for p in self.playables]
        words = np.zeros((len(seen), state.FILTER_WORDS), np.int64)
        by_part: dict[Part, NDArray[Any]] = {}
        for wanted, number in self._filters.items():
            for part in set(wanted) - by_part.keys():
                by_part[part] = np.array([fits(each, (part,)) for each in seen], np.int64)
            words[:, number >> 5] |= np.prod([by_part[p] for p in wanted], 0) << (number & 31)
        return replace(game, fitting=words.ravel().tolist())

    def cost_of(self, playable: Playable) -> int:
        card, given = playable.card, playable.script.cost
        if card.cost == COST_X:
            return self._x_costs.get(card.code, USUAL_X if given is None else given)
        return given if given is not None else NONE if card.cost is None else card.cost

    def _numbered(self, name: str) -> int:
        return self._names.setdefault(name, len(self._names)) if name else NONE

    def _facts(self, playable: Playable) -> CardFacts:
        card, script = playable.card, playable.script
        wild = card.icons.wild
        uses, uses_count = self._amount(script.uses)
        facts = CardFacts(
            type=terms.TYPES.index(card.type if card.type in terms.TYPES else "event"),
            cost=self.cost_of(playable),
            fast=card.fast if script.fast is None else script.fast,
            weakness=card.weakness or playable.encounter,
            encounter=playable.encounter,
            permanent=card.permanent or script.cannot_leave,
            stays_in_hand=stays_in_hand(card),
            title=self._numbered(card.name),
            limited=self._numbered(one_in_play(card, script)),
            classes=bits(name in card.classes for name in CLASSES[:5]),
            icons=sum(min(own + wild, 15) << 4 * at for at, own in enumerate(card.icons[:4])),
            slots=slots_of(card),
            health=max(card.health or 0, 0),
            sanity=max(card.sanity or 0, 0),
            safe=script.safe,
            soaks_first=script.soaks_first,
            soaks_only=terms.HARM_SOURCES.index(script.soaks_only),
            keywords=script.keywords,
            uses=uses,
            uses_count=uses_count,
            refill=script.refill,
            discard_when_empty=script.discard_when_empty,
            lends=("", "playable", "one_a_round").index(script.attached),
            first_ability=len(self._game.abilities),
        )
        if card.type == "enemy" and (enemy := card.enemy):
            figures = (2 if each is None or each < 0 else each for each in enemy[:3])
            facts.fight, facts.health, facts.evade = figures
            facts.health, facts.damage, facts.horror = max(facts.health, 1), *enemy[3:]
        for line in lines_of(playable):
            self._add_line(line, playable, facts)
        facts.last_ability = len(self._game.abilities)
        plays = (each for each in self._game.abilities[facts.first_ability :] if each.plays_card)
        is_free = any(each.trigger == triggers.IN_TURN and not each.actions for each in plays)
        facts.needs_no_action = facts.fast if facts.type == terms.ASSET else is_free
        return facts

    def _argument(self, amount: Amount) -> int:
        if amount.quantity and "cards" in amount.quantity.takes:
            return self.filter_number(read_filter(amount.argument))
        return argument_number(amount)

    def _amount(self, amount: Amount) -> tuple[int, int]:
        """The plain amount, and the number of the count that replaces it."""
        if amount.quantity is None:
            return amount.base, NONE
        argument, counts = self._argument(amount), self._game.counts
        counts.append(Count(amount.base, amount.quantity.number, argument, *amount[3:]))
        return 0, len(counts) - 1

    def _conditions(self, conditions: Conditions) -> tuple[int, int]:
        listed, first = self._game.conditions, len(self._game.conditions)
        for group in conditions:
            for each in group:
                assert each.left.quantity
                base, right = self._amount(each.right)
                about = (each.left.quantity.number, self._argument(each.left))
                bounds = (each.low + base, each.high + base)
                listed.append(Condition(*about, *bounds, right, each.negated, or_next=True))
            listed[-1].or_next = False
        return first, len(listed)

    def _add_effects(self, steps: Iterable[Step], are_costs: bool = False) -> int:
        for step in steps:
            verb = step.verb.number
            self.steps.append(step)
            self._game.effects.append(
                Effect(
                    verb,
                    *self._amount(step.amount),
                    step.most,
                    *self._conditions(step.conditions),
                    bool(step.conditions or step.amount.quantity),
                    are_costs,
                    self.filter_number(step.cards),
                    *(step.skills, step.tokens, step.only, step.flags, step.take, step.spare),
                    *self._amount(step.off),
                    _USUAL_TO.get(verb, NONE) if step.to == NONE else step.to,
                    _USUAL_FROM.get(verb, NONE) if step.source == NONE else step.source,
                    step.rest,
                    step.until,
                )
            )
        return len(self._game.effects)

    def _add_line(self, line: Line, playable: Playable | None, facts: CardFacts) -> None:
        abilities, scope = self._game.abilities, scope_of(line)
        zone = terms.COMMITTED if facts.type == terms.SKILL else terms.PLAY
        zone = terms.HAND if line.how in ("play", "commit") else zone
        zone = terms.ANYWHERE if scope != NONE and zone != terms.HAND else zone
        zone = terms.ANYWHERE if line.how == "revelation" else zone
        zone = zone if line.zone == NONE else line.zone
        slow = line.how == "action" or (
            line.how == "play" and line.trigger == triggers.IN_TURN and not facts.fast
        )
        shared = Ability(
            line.trigger,
            zone,
            basic=playable is None,
            plays_card=line.how == "play",
            forced=line.how in ("forced", "revelation"),
            actions=int(slow) if line.actions == NONE else line.actions,
            safe=line.safe,
            any_test=line.any_test,
            pays=line.pays,
            spends=line.spends,
            exhausts=line.exhausts,
            limit=line.limit,
            span=line.span,
            counter=sum(bool(a.limit and a.sides) for a in abilities[facts.first_ability :]),
        )
        if playable and line.limit and shared.counter >= state.MOST_LIMITS:
            raise OverflowError(
                f"{playable.card.name} has more than {state.MOST_LIMITS} abilities with a limit."
            )
        shared.counter *= bool(line.limit)
        shared.tokens = _tokens_asked(line.conditions)
        shared.first_condition, shared.last_condition = self._conditions(line.conditions)
        for at, side in enumerate(line.sides):
            card = NONE if playable is None else len(self.playables) - 1
            self.written.append(Written(line, side, card))
            sides = 0 if at else len(line.sides)
            abilities.append(self._with_effects(replace(shared, sides=sides), line, side, facts))
        self._hear(line, facts, zone, scope)
        if line.how == "revelation" and not line.conditions and len(line.sides) == 1:
            sure = (step for step in line.sides[0].steps if not step.conditions)
            facts.doom += sum(step.amount.base for step in sure if step.verb.number == verbs.DOOM)

    def _with_effects(self, ability: Ability, line: Line, side: Side, facts: CardFacts) -> Ability:
        first = ability.first_effect = len(self._game.effects)
        ability.first_step = self._add_effects(line.costs, are_costs=True)
        ability.first_rider = self._add_effects(side.steps)
        ability.last_effect = self._add_effects(side.riders)
        for effect in self._game.effects[first:]:
            effect.is_chosen = len(line.sides) > 1
        steps = line.costs + side.steps + side.riders
        aimed = [
            at
            for at, step in enumerate(steps)
            if "enemy" in step.verb.marks and not step.flags & terms.EACH
        ]
        if side.test:
            ability.test = first + steps.index(side.test)
            self._game.effects[ability.test].ability = len(self._game.abilities)
        if aimed:
            ability.aim = ability.test if ability.test - first in aimed else first + aimed[0]
            alone = len(aimed) == len(side.steps) or aimed[0] < len(line.costs)
            ability.needs_enemy = alone or ability.aim == ability.test
        if aimed and side.test and steps[aimed[0]].verb.number == verbs.ENGAGE and aimed[1:]:
            ability.aim = first + aimed[0]  # it fights or evades the enemy that it has engaged
            self._game.effects[ability.aim].flags |= terms.OPTIONAL
        if not aimed and line.trigger == triggers.IN_TURN and _asks_about_an_enemy(line):
            ability.aim, ability.needs_enemy = first, True
        main = (side.test or side.steps[0]).verb.number if side.steps else NONE
        ability.kinds = (_BASIC_KINDS if ability.basic else _KINDS).get(main, 0)
        ability.kinds |= terms.PARLEYING * line.parley
        if ability.plays_card:
            ability.kinds |= terms.PLAYING
        elif line.trigger == triggers.IN_TURN and not ability.basic:
            ability.kinds |= terms.ACTIVATING
        if line.how == "revelation" and facts.weakness:
            ability.kinds |= terms.RESISTING
        return ability

    def _hear(self, line: Line, facts: CardFacts, zone: int, scope: int) -> None:
        heard = {line.trigger}
        if line.how == "constant":
            heard = {_CONSTANT_FOR.get(step.verb.number, line.trigger) for step in line.steps}
            asked = (each.quantity.number for each in amounts_of(line) if each.quantity)
            heard |= {state.ASKS_OUTCOME for each in asked if each >= quantities.IN_BAG}
        for step in line.steps if line.how == "constant" else ():
            self._game.valued_tokens |= step.tokens
            facts.forbids |= step.only * (step.verb.number == verbs.FORBID)
            if step.verb.number == verbs.SLOTS and facts.extra_slot_kinds in (0, step.slot):
                facts.extra_slots += step.amount.base
                facts.extra_slot_kinds = step.slot
                facts.extra_slot_filter = self.filter_number(step.cards)
        places = [_HEARS.get(zone, "hears_in_play")]
        if zone == terms.ANYWHERE or (scope == quantities.THIS and line.how == "play"):
            places = [_SCOPES.get(scope, "hears_as_subject")]
        elif zone == terms.HAND and line.how == "play":
            places = [] if line.trigger == triggers.IN_TURN else [*places, "hears_attached"]
        for place in places:
            setattr(facts, place, getattr(facts, place) | sum(1 << each for each in heard))
            facts.may_hear |= getattr(facts, place)

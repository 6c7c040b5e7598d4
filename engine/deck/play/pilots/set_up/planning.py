"""A game as the smaller one that the pilot solves."""

from collections import Counter
from dataclasses import astuple, dataclass, replace
from itertools import accumulate, chain
from statistics import mean

from ...cards.vocabulary import terms, triggers, verbs
from ...game.bits import nibble
from ...game.library import Library
from ...game.pieces import card_fits
from ...game.state import BASIC_GAIN, Game
from . import plan as parts
from .goal import NEVER, Goal
from .plan import AbilityNote, EffectNote, GoalKind, Option, PilotPlan, Role, Tool
from .position import MOST_USES, ONE_USE, ROOMY, TOOL_SHIFT
from .reading import Expectations
from .toolbox import Toolbox, ToolDraft

SLOT_KINDS = range(terms.SLOT_KINDS)
WANTED_APPEAL = 1000
_OUTSIDE_THE_DECK = (terms.BONDED, terms.ASIDE)
# Fields of an `Option`
YIELDS = ("gain", "gains_uses", "adds_uses", "draws", "more_actions", "next_actions")
OF_ASSETS = ("tool_state", "arrival", "gives")


@dataclass(frozen=True)
class Pilot:
    """How much of the game the plan follows. Most fields are `PilotPlan`'s."""

    most_tools: int
    carried_tools: int
    spare_kinds: int
    finds_at_mulligan: int = 0
    finds_in_play: int = 0
    finds_a_round: int = 1
    counts_deck: bool = False
    guesses_after: int = NEVER  # so many deadlines, it solves nothing


PILOTS = (
    Pilot(2, 0, 1, guesses_after=0),
    Pilot(0, 0, 0, guesses_after=1),
    Pilot(2, 1, 0, guesses_after=1),
    Pilot(3, 2, 1),
    Pilot(4, 3, 2, 3),
    Pilot(5, 5, 3, 5, 5, 3, counts_deck=True),
)
# Places in PILOTS. The first always finishes. Below USUAL, the answer says that it plans less.
SIMPLEST, QUICK, USUAL = 0, 2, 3


def make_plan(
    game: Game, library: Library, goal: Goal, expect: Expectations, follows_tools: bool
) -> PilotPlan:
    return _Planner(Toolbox(game, library, expect), goal, follows_tools).plan


def set_pilot(plan: PilotPlan, game: Game, number: int) -> None:
    pilot = PILOTS[number]
    vars(plan).update({key: value for key, value in vars(pilot).items() if key in vars(plan)})
    plan.counts_deck &= game.own_count < 64  # it has six bits to count in
    plan.memo_slots = parts.MEMO_SLOTS // (4 if number in (SIMPLEST, QUICK) else 1)
    plan.guesses_from = 1 + pilot.guesses_after * plan.goal.deadline


class _Planner:
    def __init__(self, toolbox: Toolbox, goal: Goal, follows_tools: bool) -> None:
        self.toolbox, self.game, self.plan = toolbox, toolbox.game, PilotPlan(goal)
        self.cards, self.starts, self.groups = self.game.cards, self.game.starts, goal.groups
        self.numbers = range(len(self.cards))
        self.copies = Counter(s.card for s in self.starts if s.zone not in _OUTSIDE_THE_DECK)
        self.needs = [nibble(goal.needs, group) for group in range(4)]
        self.tight = self._tight_slots()
        self.kind_of = toolbox.kind_of = self._sort_into_kinds(follows_tools)
        self.plan.roles = [Role(kind=kind) for kind in self.kind_of]
        self._add_notes()
        self._add_rounds()
        self._add_tools()
        self._add_kinds()
        self._finish_roles()

    def _add_notes(self) -> None:
        plan, toolbox, basic = self.plan, self.toolbox, range(self.game.basic_actions)
        plan.notes = [AbilityNote(pointless=n > BASIC_GAIN) for n in basic]
        plan.effect_notes = [EffectNote() for _ in self.game.effects]
        for use in chain(*toolbox.uses):
            plan.notes.append(note := toolbox.note(use, bool(self.groups[use.card])))
            for number in use.effects:
                step, of_effect = toolbox.steps[number], plan.effect_notes[number]
                if step.verb.number == verbs.PLAY:
                    of_effect.fetch = toolbox.fetch(number)
                if number >= use.ability.first_rider:
                    likely = number in use.helpful and toolbox.expect.payoff(step) >= note.chance
                    of_effect.foreseen = max(int(toolbox.mean(step) + 0.5), 0) * likely

    def _need_of(self, card: int) -> int:
        groups = self.groups[card]
        return sum(need for group, need in enumerate(self.needs) if nibble(groups, group))

    def _tight_slots(self) -> int:
        """15 in the place of each kind of slot that could run out, or go to a tool."""
        cards = list(zip(self.cards, self.groups, self.toolbox.is_telling, strict=True))
        others = [card for card, groups, is_telling in cards if is_telling and not groups]
        tight = 0
        for slot in SLOT_KINDS:
            most = sum(
                need * max((nibble(c.slots, slot) for c, g, _ in cards if nibble(g, at)), default=0)
                for at, need in enumerate(self.needs)
            )
            rival = max((nibble(card.slots, slot) for card in others), default=0)
            fewer = sum(c.extra_slots < 0 and (c.extra_slot_kinds >> slot) & 1 for c in self.cards)
            if most and most + rival + fewer > nibble(terms.BASE_SLOTS, slot):
                tight |= 15 << 4 * slot
        return tight

    def _gives(self, card: int) -> int:
        """The tight slots that it adds, where a wanted card could use them."""
        facts = self.cards[card]
        for slot in SLOT_KINDS if facts.extra_slots else ():
            users = (n for n in self.numbers if nibble(self.cards[n].slots & self.tight, slot))
            fitting = (n for n in users if card_fits(self.game, n, facts.extra_slot_filter))
            if (facts.extra_slot_kinds >> slot) & 1 and any(self.groups[n] for n in fitting):
                return facts.extra_slots << 4 * slot
        return 0

    def _sort_into_kinds(self, follows_tools: bool) -> list[int]:
        """Cards are told apart by less and less, until there are few enough kinds."""
        helpful = (self.game.effects[n] for use in chain(*self.toolbox.uses) for n in use.helpful)
        filters = {each.filter for each in helpful if follows_tools and each.verb != verbs.RECOVER}

        def signature(number: int) -> tuple[int, ...]:
            card, groups = self.cards[number], self.groups[number]
            own = follows_tools and self.toolbox.is_telling[number]
            own = own or (card.limited >= 0 and self._need_of(number) > 1)
            fitting = sum(card_fits(self.game, number, each) << each + 1 for each in filters)
            basics = (groups, card.type != terms.ASSET, max(card.cost, 0), not card.fast)
            return (*basics, card.slots & self.tight, fitting, number * own)

        signatures = {
            number: signature(number)
            for number, card in enumerate(self.cards)
            if self.groups[number] and (card.cost >= 0 or card.type == terms.SKILL)
        }
        for length in range(7, 0, -1):
            kinds = sorted({each[:length] for each in signatures.values()})
            if len(kinds) <= parts.MOST_KINDS:
                break
        return [
            kinds.index(signatures[number][:length]) if number in signatures else terms.NONE
            for number in self.numbers
        ]

    def _add_rounds(self) -> None:
        plan, world, opening = self.plan, self.game.world, self.game.opening
        deadline = plan.goal.deadline
        plan.first_actions, plan.later_actions = world.first_actions, world.later_actions
        plan.cards = opening.upkeep_draws + opening.other_draws
        plan.first_draws, plan.discards_hand = opening.other_draws, opening.discards_hand
        pile = [self.cards[start.card] for start in self.starts if start.zone == terms.DECK]
        size = len(pile) - opening.removed_at_random - opening.hand
        plan.opening_size = size - sum(card.weakness and not card.stays_in_hand for card in pile)
        # About two actions in five are draws.
        later = [plan.cards + 0.4 * world.later_actions] * (deadline + 2)
        drawn = list(accumulate([opening.milled + 0.3 * world.first_actions, *later]))
        sizes = [max(round(size - each), 5) for each in drawn]
        plan.size, plan.overtime_size = round(mean(sizes[:deadline])), sizes[-2]
        started = (self.toolbox.uses[s.card] for s in self.starts if s.zone == terms.PLAY)
        for use in chain(*started):
            for number in use.effects if use.ability.trigger == triggers.SET_UP else ():
                effect = self.game.effects[number]
                sign = (effect.verb == verbs.GAIN) - (effect.verb == verbs.LOSE)
                plan.first_resources += sign * effect.amount

    def _worth(self, draft: ToolDraft) -> float:
        """A rough value in actions, which only orders tools and settles ties."""

        def of_option(option: Option) -> float:
            fetch = self.toolbox.fetches[option.fetch]
            found = min(fetch.top or fetch.takes, 9) * 0.6 + min(fetch.off, 3) * 0.7
            resources = option.gain + 2 * option.gains_uses - option.cost
            gained = option.draws + option.more_actions + 0.7 * resources
            return option.chance * (gained + found * bool(fetch.kinds)) - option.actions

        tool = draft.tool
        best = max(map(of_option, draft.options), default=0)
        return max(best, 0) + tool.cards + tool.actions + 0.7 * tool.resources

    def _useful(self, draft: ToolDraft) -> ToolDraft:
        """Without the searches that can find nothing wanted."""
        fetches = self.toolbox.fetches
        kept = [
            option if fetches[option.fetch].kinds else replace(option, fetch=0)
            for option in draft.options
        ]
        draft.options = [o for o in kept if o.fetch or any(getattr(o, key) for key in YIELDS)]
        return draft

    def _add_tools(self) -> None:
        """Number the tools, those in play first and the best first, as a kit keeps them so."""
        plan, self._numbers = self.plan, dict[object, int]()
        plan.tools = [Tool()]
        drafts = [[self._useful(each) for each in self.toolbox.drafts(n)] for n in self.numbers]
        self._fold_in_lasting_yields([in_play for _, in_play, _ in drafts])
        numbers = self.numbers
        for number in sorted(numbers, key=lambda n: -self._worth(drafts[n][2])):
            plan.roles[number].arrival = self._number(drafts[number][2])
        for number in sorted(numbers, key=lambda n: -self._worth(drafts[n][1])):
            in_play, role = drafts[number][1], plan.roles[number]
            lasting = not in_play.tool.expires and not any(o.consumes for o in in_play.options)
            in_play.tool.worth = 0.5 * max(self._worth(in_play), 0) * lasting
            role.in_play, role.gate = self._number(in_play), in_play.gate
            role.uses = self.cards[number].uses
            role.gives = self._gives(number)
        held = [(n, *self._in_hand(n, drafts[n])) for n in numbers if self.kind_of[n] == terms.NONE]
        in_deck = Counter(start.card for start in self.starts if start.zone == terms.DECK)
        for number, draft, worth in sorted(held, key=lambda each: -each[2]):
            role = plan.roles[number]
            role.in_hand = self._number(draft)
            role.appeal = round(10 * max(worth, 0)) + 2 if role.in_hand else 0
            role.gate = max(role.gate, draft.gate)
            plan.tools[role.in_hand].copies += in_deck[number] * bool(role.in_hand)
        plan.tool_count, plan.fetches = len(plan.tools), self.toolbox.fetches
        plan.tool_budget = min(max((option.cost for option in plan.options), default=0), 6)
        for fetch, wanted in zip(plan.fetches, self.toolbox.fetch_filters, strict=True):
            found = (n for n in numbers if card_fits(self.game, n, wanted))
            fetch.tools = sum({1 << plan.roles[n].in_hand for n in found})
        for tool in plan.tools[1:]:
            self._narrow(tool)

    def _narrow(self, tool: Tool) -> None:
        """Note the kinds that it is for, if it does nothing but find them or help to play them."""
        options = self.plan.options[tool.first_option : tool.last_option]
        fetches = [self.plan.fetches[option.fetch] for option in options]
        more = any(getattr(option, key) for option in options for key in (*YIELDS, *OF_ASSETS))
        if more or tool.cards or tool.resources or tool.actions:
            return
        if any(fetch.mode != parts.PLAYS and fetch.tools > 1 for fetch in fetches):
            return
        for fetch in fetches:
            if fetch.mode == parts.PLAYS or fetch.plays:
                tool.only_plays |= fetch.kinds
            else:
                tool.only_finds |= fetch.kinds

    def _fold_in_lasting_yields(self, in_play: list[ToolDraft]) -> None:
        """What never leaves play needs no place in the kit for its yield."""
        plan, folded = self.plan, []
        for start in self.starts:
            card, tool = self.cards[start.card], in_play[start.card].tool
            if start.zone == terms.PLAY and (card.permanent or card.type == terms.INVESTIGATOR):
                plan.cards, plan.resources = (
                    plan.cards + tool.cards,
                    plan.resources + tool.resources,
                )
                plan.actions += tool.actions
                folded.append(tool)
        for tool in folded:
            tool.cards = tool.resources = tool.actions = 0

    def _tool_state(self, role: Role) -> int:
        uses = min(role.uses, MOST_USES) * self.plan.tools[role.in_play].counts_uses
        return role.in_play << TOOL_SHIFT | uses * ONE_USE

    def _in_hand(self, number: int, drafts: list[ToolDraft]) -> tuple[ToolDraft, float]:
        card, role = self.cards[number], self.plan.roles[number]
        in_hand, in_play, arrival = drafts
        if card.type != terms.ASSET:
            return in_hand, self._worth(in_hand) * (0.5 if in_hand.tool.expires else 1)
        helps = self._worth(in_play) > 0 or in_play.options or role.arrival or role.gives > 0
        if card.cost < 0 or card.weakness or not helps:
            return ToolDraft(), 0
        option = Option(int(not card.fast), card.cost, consumes=True)
        option.fills, option.gives = card.slots & self.tight, role.gives
        option.tool_state, option.arrival = self._tool_state(role), role.arrival << TOOL_SHIFT
        rounds = max(self.plan.goal.deadline - 0.5, 1)
        worth = rounds * self._worth(in_play) + self._worth(arrival) + 9 * (role.gives > 0)
        return ToolDraft(options=[option]), worth - option.actions - 0.7 * card.cost

    def _number(self, draft: ToolDraft) -> int:
        plan = self.plan
        key = (astuple(draft.tool), *map(astuple, draft.options)) if draft else None
        has_room = len(plan.options) + len(draft.options) <= parts.MOST_OPTIONS
        if key and key not in self._numbers and len(plan.tools) <= parts.MOST_TOOLS and has_room:
            self._numbers[key], first = len(plan.tools), len(plan.options)
            plan.options += draft.options
            plan.tools.append(
                replace(draft.tool, first_option=first, last_option=len(plan.options))
            )
        return self._numbers.get(key, 0)

    def _add_kinds(self) -> None:
        plan = self.plan
        for place in range(max(self.kind_of) + 1):
            members = [number for number, each in enumerate(self.kind_of) if each == place]
            card, role = self.cards[members[0]], plan.roles[members[0]]
            is_asset = card.type == terms.ASSET
            plan.kinds.append(
                GoalKind(
                    copies=sum(self.copies[number] for number in members),
                    groups=self.groups[members[0]],
                    cost=max(card.cost, 0),
                    actions=int(is_asset and not card.fast),
                    is_asset=is_asset,
                    unique=card.limited >= 0
                    and len(members) == 1
                    and self._need_of(members[0]) > 1,
                    slots=(card.slots & self.tight) - role.gives,
                    tool_state=self._tool_state(role),
                    arrival=role.arrival << TOOL_SHIFT,
                    evicts=self._evicted_by(card.slots),
                )
            )
        for at, kind in enumerate(plan.kinds):
            for other_at, other in enumerate(plan.kinds):
                if (other.groups, other.is_asset) == (kind.groups, kind.is_asset):
                    kind.no_dearer |= 15 << 4 * other_at if other_at <= at else 0
                    as_good = other_at == at or self._outdoes(other_at, at)
                    kind.as_good |= 15 << 4 * other_at if as_good else 0
        plan.kind_count = len(plan.kinds)
        plan.counts_from_hand = any(not kind.is_asset for kind in plan.kinds)
        plan.dearest = [
            max((kind.cost for kind in plan.kinds if nibble(kind.groups, group)), default=0)
            for group in range(4)
        ]
        for group in range(4):
            costs = [k.cost for k in plan.kinds if nibble(k.groups, group) for _ in range(k.copies)]
            plan.usual_costs.append(sum(costs) / max(len(costs), 1))
        plan.room = ROOMY + terms.BASE_SLOTS

    def _outdoes(self, better: int, worse: int) -> bool:
        """Whether the one kind serves the goal at least as well as the other in every way."""

        def no_worse(one: int, other: int) -> bool:
            mine, theirs = self.plan.kinds[one], self.plan.kinds[other]
            plays = [each.kinds for each in self.plan.fetches if each.mode == parts.PLAYS]
            helped = all((kinds >> one) & 1 >= (kinds >> other) & 1 for kinds in plays)
            last = sum(self.needs) == 1  # then nothing comes after it for its abilities to serve
            plain = last or not (theirs.tool_state or theirs.arrival)
            roomy = all(
                nibble(ROOMY + mine.slots, slot) <= nibble(ROOMY + theirs.slots, slot)
                for slot in SLOT_KINDS
            )
            cheap = mine.cost <= theirs.cost and mine.actions <= theirs.actions
            return cheap and helped and plain and roomy

        return no_worse(better, worse) and (better < worse or not no_worse(worse, better))

    def _evicted_by(self, slots: int) -> int:
        full = [s for s in SLOT_KINDS if nibble(slots, s) >= nibble(terms.BASE_SLOTS, s)]
        lasting = [self.cards[start.card] for start in self.starts if start.zone == terms.PLAY]
        full = [s for s in full if not any((c.extra_slot_kinds >> s) & 1 for c in lasting)]
        rivals = {
            role.in_play
            for role, other, groups in zip(self.plan.roles, self.cards, self.groups, strict=True)
            if role.in_play and not groups and any(nibble(other.slots, s) for s in full)
        }
        return sum(1 << tool for tool in rivals)

    def _finish_roles(self) -> None:
        plan, toolbox = self.plan, self.toolbox
        for number, (role, card) in enumerate(zip(plan.roles, self.cards, strict=True)):
            notes = plan.notes[card.first_ability : card.last_ability]
            usable = card.type != terms.ASSET and any(use.helpful for use in toolbox.uses[number])
            reaches = any(note.recovery != terms.NONE or note.fetch for note in notes)
            active = role.in_hand or role.in_play or role.gives or usable or reaches
            role.blank = role.kind == terms.NONE and (card.weakness or not active)
            role.commits = role.kind == terms.NONE and toolbox.is_worth_committing(number)
            if role.kind != terms.NONE:
                role.appeal = WANTED_APPEAL - card.cost
            elif card.weakness:
                role.appeal = -2 if toolbox.is_telling[number] else -1
            else:
                role.appeal = max(role.appeal, int(not role.blank))
        pieces = enumerate(self.starts)
        plan.relevant = [piece for piece, start in pieces if not plan.roles[start.card].blank]
        plan.relevant_count = len(plan.relevant)
        if (keeper := self.game.opening.diverted_to) != terms.NONE:
            plan.keeper = plan.roles[self.starts[keeper].card].in_play

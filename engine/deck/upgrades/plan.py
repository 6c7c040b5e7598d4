"""Spending the XP of a whole campaign, one purchase after another.

Each step orders all that is still wanted by its last known gain, plays the first few of that order
against the deck as it now is, and buys the one that then leads, in the first break that can pay.
When nothing more is wanted and XP is left, the pool is screened again for the deck as it then is.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from ...errors import InputError, whole_number
from ..building import Build, Line, new_faults, upgrade_cost
from ..card import Card
from .answers import remembered, within
from .candidates import Candidates
from .discounts import is_a_discount, priced_without
from .figures import Figures
from .hopes import Hopes
from .offers import Offers
from .question import MOST_XP, UpgradeQuestion
from .racing import Heat
from .screening import Screening
from .swaps import Step, Swap
from .weakest import Weighing

MOST_BREAKS = 16
MOST_STEPS = 40
_STEPS, _FIGURES = 0.5, (0.25, 0.8)  # shares, as `UpgradeQuestion.stage` takes them
_WORTH_SAVING = 2  # XP
_MOST_LOOKS = 2  # further ones at the pool
_A_LOOK = 0.3  # of the first one's games
_FIRST = Heat(5_000_000, 0)


@dataclass(frozen=True)
class UpgradePlan:
    """Its figures are from games that had no part in the choices."""

    income: tuple[int, ...]  # the XP that there is now, and what each scenario is to earn
    steps: tuple[Step, ...] = ()
    before: float = 0
    gain: float = 0
    error: float = 0
    games: int = 0  # 0 until the steps have their figures
    set_aside: tuple[int, ...] = (0,)  # in each break so far, to buy back exiled cards
    remarks: tuple[str, ...] = ()  # why a wish is not bought, and what would make the plan cheaper
    progress: float = 0

    @property
    def xp(self) -> int:
        return sum(step.swap.xp for step in self.steps)

    @property
    def finished(self) -> bool:
        return self.progress == 1

    def swaps_after(self, scenarios: int) -> list[Swap]:
        return [step.swap for step in self.steps if step.after == scenarios]

    def left_after(self, scenarios: int) -> int:
        """The XP that is saved at the end of that break."""
        spent = sum(step.swap.xp for step in self.steps if step.after <= scenarios)
        return sum(self.income[: scenarios + 1]) - sum(self.set_aside[: scenarios + 1]) - spent


@remembered
def plans(
    question: UpgradeQuestion, earned: tuple[int, ...] = (), from_wishes: bool = False
) -> Iterator[UpgradePlan]:
    """The plan as it grows. Stop at any one; the last is finished.

    `earned` is the XP expected after each scenario that another follows. With `from_wishes` it
    buys only the wish list and the side deck, and all of them that it can.
    """
    whole_number(len(earned), "The number of scenarios in a plan", 0, MOST_BREAKS)
    for each in earned:
        whole_number(each, "The XP expected after a scenario", 0, MOST_XP)
    if from_wishes and not question.named:
        raise InputError("The wish list is empty. Add cards to it, or plan from the whole pool.")
    plan = UpgradePlan((question.xp, *earned))
    weighing = Weighing(question)
    yield from (replace(plan, progress=each) for each in within(weighing.run(), 0, 0.06))
    most = min(sum(plan.income), MOST_XP)
    offers = Offers(
        replace(question, xp=most, new_deck=question.new_deck and not earned), weighing.cuts
    )
    screening = Screening(offers, _lines(offers, question.new_deck, from_wishes))
    yield from (replace(plan, progress=each) for each in within(screening.run(), 0.06, 0.42))

    hopes = Hopes(screening, weighing, from_wishes, _FIRST)
    stage = question.stage(_STEPS / max(sum(plan.income) / 2, 10), 0.3)
    now, played, xp = question, 0, question.xp
    looks = [0]  # the steps that there were at each
    while len(plan.steps) < MOST_STEPS:
        found = hopes.next_swap(now, (xp, *earned[played:]), stage, plan.swaps_after(played))
        if found is None:
            spare = xp + sum(max(each - hopes.upkeep, 0) for each in earned[played:])
            is_idle = len(looks) > _MOST_LOOKS or looks[-1] == len(plan.steps)
            if from_wishes or is_idle or not spare:
                break
            looks.append(len(plan.steps))
            yield from (plan for _ in _look_again(hopes, now, spare, plan))
            continue
        swap, later = found
        if later:
            upkeep = min(hopes.upkeep, earned[played])
            played, xp = played + 1, xp + earned[played] - upkeep
            plan = replace(plan, set_aside=(*plan.set_aside, upkeep))
            now = replace(now, start=None, new_deck=False)
        else:
            xp -= swap.xp
            now = replace(now, deck=swap.deck, start=now.account.start)
            plan = replace(plan, steps=_with_step(plan.steps, Step(swap, played)))
        share = min(plan.xp / max(sum(plan.income), 1), 1)
        plan = replace(plan, progress=max(0.42 + 0.43 * share, plan.progress))
        yield plan

    plan, saved = _with_discounts_that_pay(plan, question, from_wishes)
    swaps = [step.swap for step in plan.steps]
    figures = Figures(question, swaps, question.stage(*_FIGURES), hopes.heat)
    yield from (replace(plan, progress=each) for each in within(figures.run(), 0.85, 0.99))
    decks = [question.deck, *(swap.deck for swap in swaps)]
    pairs = zip(plan.steps, decks, strict=False)
    steps = [step._replace(swap=figures.of(step.swap, before)) for step, before in pairs]
    for at, (swap, after) in enumerate(steps):
        if (saving := saved.get((swap.card, after), 0)) > 0:
            why = f"It takes {saving} XP off later purchases" + f"; {swap.reason}" * bool(
                swap.reason
            )
            steps[at] = Step(replace(swap, reason=why), after)
    while steps and steps[-1].swap.gain <= 0 and not from_wishes:
        steps.pop()
    whole = figures.lead(decks[len(steps)], decks[0])
    plan = replace(plan, steps=(*steps,), before=figures.before, gain=whole.gain, error=whole.error)
    remarks: list[str] = []
    if from_wishes:
        left = Offers(replace(now, xp=MOST_XP), weighing.cuts, offers.fillers)
        remarks += _left_over(left, [swap.card for swap in swaps])
        remarks += _discounts_to_buy(plan, question)
    yield replace(plan, games=figures.heat.games, remarks=(*remarks,), progress=1)


def _look_again(
    hopes: Hopes, now: UpgradeQuestion, spare: int, plan: UpgradePlan
) -> Iterator[float]:
    """The first look favoured what the deck lacked then, and saw no higher levels of what has been
    bought since. This one is at cards with XP, as level 0 swaps would spend little of it."""
    bought = (card.code for step in plan.steps for card in step.swap.bought)
    question = replace(
        now, xp=min(spare, MOST_XP), locked=now.locks.union(bought), effort=_A_LOOK * now.effort
    )
    weighing = Weighing(question)
    yield from weighing.run()
    offers = Offers(question, weighing.cuts)
    lines = [o for o in offers.candidates.lines() if o.level or o.facts.customizations]
    screening = Screening(offers, lines)
    yield from screening.run()
    hopes.look_again(screening, weighing)


def _with_discounts_that_pay(
    plan: UpgradePlan, question: UpgradeQuestion, from_wishes: bool
) -> tuple[UpgradePlan, dict[tuple[Card, int], int]]:
    """A discount is bought on a forecast, and is taken out again if the same purchases can be paid
    for as early without it. With the plan comes the XP that each of the others saves."""
    pool = Candidates(question).pool
    places = [
        at
        for at, (swap, _) in enumerate(plan.steps)
        if (line := pool.get(swap.card.original)) and is_a_discount(line)
    ]
    saved = {}
    for at in reversed(places):
        swap, after = plan.steps[at]
        other = replace(plan, steps=(*priced_without(plan.steps, at, question),))
        if not from_wishes and all(other.left_after(n) >= 0 for n in range(len(plan.income))):
            return _with_discounts_that_pay(other, question, from_wishes)
        saved[swap.card, after] = other.xp - plan.xp + swap.xp
    return plan, saved


def _lines(offers: Offers, new_deck: bool, from_wishes: bool) -> list[Line]:
    question, lines = offers.question, offers.candidates.lines()
    named = {card.original for card in question.named}
    if not from_wishes:
        # A new deck's level 0 cards are a matter of building it, not of spending XP.
        is_free = new_deck and question.aim.rebuilds
        return [
            o
            for o in lines
            if o.level or o.facts.customizations or not is_free or o.card.original in named
        ]
    # A discount can make it cheaper to reach a level by way of a lower one.
    held = Build.of(question.deck, question.catalogue).lines
    climbs = any(line.rule.spell_discount or line.rule.cheaper_upgrades for line in held)
    tops = {line.title: line.level for line in lines if line.card.original in named and climbs}
    return [o for o in lines if o.card.original in named or 0 < o.level < tops.get(o.title, 0)]


def _with_step(steps: Sequence[Step], step: Step) -> tuple[Step, ...]:
    """A second copy, or more boxes, in the same break make one step with the first."""
    if not steps or (steps[-1].after, steps[-1].swap.card) != (step.after, step.swap.card):
        return (*steps, step)
    first, second = steps[-1].swap, step.swap
    one, other = first.purchase, second.purchase
    purchase = replace(
        other,
        raised=one.raised + other.raised,
        added=one.added + other.added,
        options=one.options + other.options,
    )
    both = replace(
        second,
        purchase=purchase,
        cut=purchase.raised + first.others_cut + second.others_cut,
        bought=first.bought + second.bought,
        xp=first.xp + second.xp,
        boxes=first.boxes + second.boxes,
    )
    return (*steps[:-1], step._replace(swap=both))


def _left_over(offers: Offers, bought: Sequence[Card]) -> Iterator[str]:
    for card in offers.question.named:
        if all(card.original != each.original for each in bought):
            yield f"{card.label} is not in the plan: {offers.why_not(card) or 'the XP runs out'}."


def _discounts_to_buy(plan: UpgradePlan, question: UpgradeQuestion) -> Iterator[str]:
    """One that is not on the wish list is not bought, but the same plan is priced again with it."""
    ends = [question.deck]
    for played in range(len(plan.income)):
        ends += [swap.deck for swap in plan.swaps_after(played)[-1:]] or ends[-1:]
    candidates = Candidates(question)
    for line in candidates.pool.values():
        if is_a_discount(line):
            decks = [each.with_more(line.card, 1) for each in ends[1:]]
            if candidates.obstacle(line) or new_faults(ends[1], decks[0], question.catalogue):
                continue
            later = pairwise(each.with_settings(exiled=()) for each in decks)
            xp = question.price(decks[0]) + sum(upgrade_cost(*p, question.catalogue) for p in later)
            if plan.xp - xp >= _WORTH_SAVING:
                yield (
                    f"Buying {line.card.label} now would make this plan {plan.xp - xp} XP cheaper, "
                    "after its own price. Any drawback on the card is not counted."
                )

"""Will I kill it this turn, or clear the location, and on which test do I commit each card?"""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

import streamlit as st

from engine import InputError
from engine.arkham import Reward
from engine.chaos import Situation, advice
from engine.errors import listed
from pages.panels.chaos import gate, parameters, words
from pages.shared import charts, display, formats, inputs, link, tables, tappable

from . import common


class _Job(NamedTuple):
    """The labels of a job's inputs, its goal, and what it counts."""

    against: str
    amount: str
    each: str
    goal: str
    unit: str
    so_far: str


_JOBS = {
    "fight": _Job(
        "Its fight", "Its health", "Damage per hit", "defeat it", "damage", "Damage so far"
    ),
    "clues": _Job(
        "Shroud", "Clues", "Clues per success", "take every clue", "clue", "Clues so far"
    ),
}
_ICONS_OFFERED = range(1, 6)
_MOST_STEPS_SHOWN = 12


def show(situation: Situation) -> None:
    top = st.container(key="job-answer")
    job = _JOBS[_chosen_job()]
    with st.container(key="beside-job", gap=6):
        _, _, low, high, _ = parameters.DIFFICULTY
        save = lambda chosen: link.write({"difficulty": str(chosen)})  # noqa: E731
        inputs.chips_control(job.against, "job-difficulty", low, high, situation.difficulty, save)
        # Links have always needed 2 passes unless they say otherwise, or 1 of a single test.
        tests = link.read("tests", link.whole("Actions left", 1, advice.MOST_TESTS), 3)
        health = inputs.chips(job.amount, "passes", 0, advice.MOST_TESTS, min(2, tests))
        damage = inputs.chips(job.each, "damage", 1, 8, 1)
        keep = lambda chosen: link.write({"tests": str(chosen), "passes": str(health)})  # noqa: E731
        inputs.chips_control("Actions left", "tests", 1, advice.MOST_TESTS, tests, keep)
    hand = _hand()
    needed = advice.passes_needed(health, damage) if health else 0
    run = advice.passes_in(tests, situation.test.success)
    alike = run[needed].at_least if needed <= tests else Fraction(0)
    with st.container(), display.showing_input_errors():
        with gate.always():
            finish = advice.finish(situation, health, tests, hand, damage, job.unit)
        # Only these stand above the inputs: what grows with the hand must not move its buttons.
        with top:
            with_cards, without = map(formats.percent, (finish.chance, finish.without_cards))
            display.figures({f"To {job.goal}": with_cards, "Keeping your cards": without})
        _advice(situation, job, finish, needed, tests, alike)
    _passes(run, needed)


def _chosen_job() -> str:
    def save(chosen: str) -> None:
        changes = {**parameters.boosts_kept(), "job": chosen}
        # Each job starts on its own skill, unless the player has picked an unusual one.
        if parameters.tested_skill() in parameters.USUAL_SKILL.values():
            changes["tested"] = None
        link.write(changes)

    label, name, jobs, _ = parameters.JOB
    job = parameters.JOB.value()
    segments = partial(st.segmented_control, label, list(jobs), format_func=jobs.__getitem__)
    inputs.control(
        segments, name, job, save, default=job, required=True, label_visibility="collapsed"
    )
    return job


def _advice(
    situation: Situation, job: _Job, finish: advice.Finish, needed: int, tests: int, alike: Fraction
) -> None:
    aim = f"pass at least {needed} of {formats.count(tests, 'test')}"
    if finish.reward:
        aim = f"{job.goal} with {formats.count(tests, 'action')}"
    common.finding(
        f"{words.contest(situation)}: {words.chance(finish.chance)} to {aim}."
        + (" There are too few actions." if needed > tests and not finish.chance else "")
    )
    notes = [_reward(finish.reward), *finish.caveats] if finish.reward else [*finish.caveats]
    counts_actions = finish.reward is not None and finish.reward.gives == "action"
    if choices := [step for step in finish.plan if step.hand]:
        _plan(choices, job, counts_actions)
        notes.append("“Then” is the chance to finish from there.")
    if finish.if_bag_stayed != finish.chance:
        notes.append(
            "A revealed bless or curse leaves the bag: take it out, and ask again. If they stayed,"
            f" the chance would be {formats.percent(finish.if_bag_stayed)}."
        )
    if situation.icons:
        notes.append("The icons that are already committed count on the first test alone.")
    if alike != finish.chance:
        notes.append(
            f"With every test like this one, and only passes counted, it is {words.chance(alike)}."
        )
    if notes:
        display.note(" ".join(notes))
    if finish.plan:
        _whole_plan(finish.plan, job)


def _reward(reward: Reward) -> str:
    gain = {"damage": "1 more damage", "clue": "1 more clue", "action": "another action"}
    when = {None: "", 0: " on a success"}.get(
        reward.succeed_by, f" when you succeed by {reward.succeed_by} or more"
    )
    return f"This counts your elder sign, which gives {gain[reward.gives]}{when}."


def _cards(icons: Sequence[int]) -> str:
    return listed((f"+{each}" for each in icons), "and") or "nothing"


def _plan(steps: Sequence[advice.Step], job: _Job, counts_actions: bool) -> None:
    rows = "".join(
        f"<tr><td>{step.actions if counts_actions else step.test}</td><td>{step.done}</td>"
        f"<td>{_cards(step.hand)}</td>"
        f"<td><b>{_cards(step.commit)}</b></td><td>{formats.percent(step.chance)}</td></tr>"
        for step in steps[:_MOST_STEPS_SHOWN]
    )
    headings = (
        "Actions left" if counts_actions else "Test",
        job.so_far,
        "In hand",
        "Commit",
        "Then",
    )
    head = "".join(f'<th scope="col">{each}</th>' for each in headings)
    st.html(f'<table class="plan"><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>')


def _whole_plan(steps: Sequence[advice.Step], job: _Job) -> None:
    with inputs.fold("The whole plan, as a table", "plan") as shown:
        if shown:
            columns: tables.Columns = {
                "Test": [step.test for step in steps],
                "Actions left": [step.actions for step in steps],
                job.so_far: [step.done for step in steps],
                "Icons in hand": [" ".join(map(str, step.hand)) for step in steps],
                "Commit": [" ".join(map(str, step.commit)) for step in steps],
                **common.chance_columns({"Chance": [step.chance for step in steps]}),
            }
            tables.show(columns, name="plan", alt="What to commit to each test")


def _read_hand() -> list[int]:
    def parse(text: str) -> list[int]:
        icons = link.whole("The icons on a card", 1, parameters.HIGHEST)
        return _within_limit([icons(each) for each in text.split(",") if each.strip()])

    return link.read("hand", parse, [])


def _within_limit(hand: list[int]) -> list[int]:
    if len(hand) > advice.MOST_COMMITS:
        raise InputError(f"At most {advice.MOST_COMMITS} cards can be weighed. Keep the best ones.")
    return hand


def _hand() -> list[int]:
    def on_tap(value: str) -> None:
        (verb, icons), hand = value.split(), _read_hand()
        if verb == "add":
            hand = _within_limit([*hand, int(icons)])
        elif int(icons) in hand:
            hand.remove(int(icons))
        link.write({"hand": ",".join(map(str, hand)) or None})

    def card(verb: str, icons: int) -> str:
        label = f"{verb.title()} a card with {formats.count(icons, 'icon')}"
        return (
            f'<button class="is-{verb}" data-tap="{verb} {icons}" aria-label="{label}"'
            f"{' data-repeats' * (verb == 'add')}>+{icons}</button>"
        )

    hand = _read_hand()
    offered = "".join(card("add", icons) for icons in _ICONS_OFFERED)
    held = "".join(card("discard", icons) for icons in hand)
    tappable.show(
        '<div class="cap">Add each card in hand, by its icons</div>'
        f'<div class="icon-cards"><div>{offered}</div><div>{held}</div></div>',
        "hand",
        on_tap,
    )
    return hand


def _passes(run: Sequence[advice.Passes], needed: int) -> None:
    counts = range(len(run))
    bars = charts.bars(
        counts,
        [each.at_least for each in run],
        [f"At least {count}: {formats.exact_chance(run[count].at_least)}" for count in counts],
        text=["needed" if count == needed else "" for count in counts],
        colour=[charts.GOOD if count == needed else charts.FAINT for count in counts],
    )
    charts.show(
        [bars],
        alt="The chance of at least each number of passes, were every test like this one.",
        x_title="Passes, if all tests are alike",
        y_title="Chance of at least",
        y_axis=charts.FULL_CHANCE_AXIS,
        height=240,
    )
    columns: tables.Columns = {
        "Passes": list(counts),
        **common.chance_columns(
            {"At least": [each.at_least for each in run], "Exactly": [each.exactly for each in run]}
        ),
    }
    tables.show(columns, name="several-tests", alt="The chance of each number of passes")

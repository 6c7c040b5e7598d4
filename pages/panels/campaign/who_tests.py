"""Who should take this test: the party's grid of investigator by skill."""

from contextlib import nullcontext
from textwrap import wrap

import streamlit as st

from engine import InputError
from engine.arkham import SKILLS, CampaignLog, Investigator
from engine.chaos import advice, caveats_of
from engine.errors import listed
from pages.panels import cards
from pages.panels.arkham import board, card_names
from pages.panels.arkham.parameters import Whole
from pages.shared import charts, display, formats, inputs, layout, link, tables, work
from pages.shared.text import for_html

_DIFFICULTY = Whole("Difficulty", "difficulty", 0, 20, 3)


def answer(log: CampaignLog) -> advice.PartyOdds | None:
    difficulty = _DIFFICULTY.value()
    answers = board.read_from(link.read, link.current(), log.scenario)
    try:
        is_light = not any(each.ability or each.cards for each in log.players)
        with nullcontext() if is_light else work.slow("Counting every draw…"):
            odds = advice.party_odds(log, difficulty, answers)
    except InputError as problem:
        with st.container(key="answer"):
            display.error(problem)
        return None
    weak = odds.weak_spots
    best = odds.best_at(weak[0])
    chance = formats.percent(best[0].chance)
    sentence = f"{chance} at best in {listed(weak, 'and')}, the party's weak spot."
    if len(weak) == len(SKILLS):
        sentence = f"{chance} at best in every skill."
    tip = f"Give {weak[0]} tests to {_names(odds, weak[0])}."
    if len(log.players) == 1:
        tip = f"Keep your {weak[0]} icons for the tests that matter."
    if best[0].with_one_icon > best[0].chance:
        tip += f" One icon makes it {formats.percent(best[0].with_one_icon)}."
    display.answer(
        sentence,
        tip,
        question=f"Against difficulty {difficulty}, with no cards committed",
    )
    display.figures(
        {
            skill.title(): display.Figure(
                formats.percent(odds.best_at(skill)[0].chance),
                _names(odds, skill),
                "fail" if skill in weak and len(weak) < len(SKILLS) else "pass",
            )
            for skill in SKILLS
        }
    )
    return odds


def controls(log: CampaignLog) -> None:
    situations = [advice.situation_of(log, player) for player in log.players]
    asked = {each.id for situation in situations for each in situation.questions}
    with layout.card("test"):
        with st.container(key="beside-test"):
            inputs.chips(*_DIFFICULTY)
        board.controls(each for each in log.scenario.questions if each.id in asked)


def grid(log: CampaignLog, odds: advice.PartyOdds) -> None:
    situations = (advice.situation_of(log, player) for player in log.players)
    caveats = dict.fromkeys(note for each in situations for note in caveats_of(each))
    with layout.card("grid", "Who should take this test?"):
        _chart(odds)
        key = "★ marks the best. Their skill, with boosts, is in brackets."
        display.note(" ".join([key, *caveats]))


def table(odds: advice.PartyOdds) -> None:
    with inputs.fold("Table of the party's chances", "table") as shown:
        if shown:
            attempts = [each for row in odds.rows for each in row]
            columns: tables.Columns = {
                "Investigator": [each.player.investigator.name for each in attempts],
                "Skill": [each.skill.title() for each in attempts],
                "Value": [each.value for each in attempts],
                "Chance": [formats.percent(each.chance) for each in attempts],
                "Exact": [each.chance for each in attempts],
            }
            tables.show(columns, name="party", alt="Each investigator's chance in each skill")


def _names(odds: advice.PartyOdds, skill: str) -> str:
    best = odds.best_at(skill)
    if len(best) == len(odds.rows) > 1:
        return "anyone"
    return listed(each.player.investigator.name for each in best)


def _chart(odds: advice.PartyOdds) -> None:
    def label(attempt: advice.Attempt) -> str:
        chance = formats.percent(attempt.chance)
        if attempt in odds.best_at(attempt.skill):
            return f"<b>{chance}</b><br>★ ({attempt.value})"
        return f"{chance}<br>({attempt.value})"

    def heading(who: Investigator) -> str:
        lines = wrap(who.name, 11, break_long_words=False)
        return card_names.investigator(who, "<br>".join(map(for_html, lines)))

    cards.opener()
    party = [row[0].player.investigator for row in odds.rows]
    names = list(map(card_names.investigator, party))
    cells = charts.heat_map(
        [skill.title() for skill in SKILLS],
        map(heading, party),
        [[each.chance for each in row] for row in odds.rows],
        [[label(each) for each in row] for row in odds.rows],
        [
            [
                f"{name}, {each.skill} {each.value}: {formats.exact_chance(each.chance)}"
                for each in row
            ]
            for name, row in zip(names, odds.rows, strict=True)
        ],
        size=14,
    )
    best = "; ".join(f"{skill}, {_names(odds, skill)}" for skill in SKILLS)
    charts.show(
        [cells],
        alt=f"Each investigator's chance to pass in each skill. The best: {best}.",
        x_axis={"is_on_top": True},
        height=28 + 58 * len(names),
    )

"""The best purchases, each with a button that buys it."""

from functools import partial

import streamlit as st

from engine.deck.upgrades import Ranking, Row, Swap, Tried, UpgradeQuestion, rankings
from pages.panels import cards
from pages.shared import display, formats, inputs, layout, tables, tappable
from pages.shared.text import for_markdown

from .. import html_tables, kernels, slow
from . import aims, jobs, rows, spending, trying

_SORTS = {"gain": "By gain", "per-xp": "By gain per XP"}


def show(question: UpgradeQuestion) -> None:
    aim = question.aim
    doing = "Playing every card on the same luck…"
    steps, kernel = partial(rankings, question), kernels.BOTH
    job = slow.ask("swaps", question, steps, doing, kernel, has_figure=lambda found: found.swaps)

    def draw(found: Ranking) -> None:
        if job.is_settled:
            _settled(found, question, per_xp)
        elif found.swaps:
            display.note("The best so far. Others are still being played.")
            st.html(_rows(found, question, per_xp, can_tap=False))
        else:
            display.note(doing)

    with layout.card("planner-result", "Best upgrades"):
        display.note(aims.scope(aim))
        sort = inputs.segments("Sort", "sort", _SORTS, "gain", label_visibility="collapsed")
        per_xp = sort == "per-xp"
        job.show(draw, height=120)


def _rows(found: Ranking, question: UpgradeQuestion, per_xp: bool, can_tap: bool) -> str:
    shown, unit = (found.rows_per_xp, " per XP") if per_xp else (found.rows, "")

    def share(swap: Swap) -> float:
        return 1 / swap.outlay if per_xp else swap.kept

    best = max(swap.gain * share(swap) for swap in found.swaps)

    def drawn(swap: Swap, label: str = "", more: str = "") -> str:
        part, at = share(swap), found.swaps.index(swap)
        figure = rows.figure(question.aim, swap.gain * part, swap.error * part, best, unit)
        buttons = rows.button(f"try:{at}", "Try", swap, trying.JUMP)
        buttons += rows.button(f"buy:{at}", "Buy", swap)
        fading = "" if per_xp else rows.fading(question.aim, swap)
        return rows.row(label, swap, question, figure, buttons * can_tap, more, fading)

    def with_its_rivals(row: Row) -> str:
        is_tied = sum(other.place == row.place for other in shown) > 1
        label = f"{row.place}" + '<small title="tied">=</small>' * is_tied
        rivals = rows.folded(row, map(drawn, row.others)) if can_tap and row.others else ""
        return drawn(row.swap, label, rivals)

    return rows.listed(map(with_its_rivals, shown))


def _tapped(value: str) -> None:
    latest = jobs.latest("swaps")
    if not isinstance(latest, Ranking):
        return  # An earlier tap has changed the deck.
    action, _, at = value.partition(":")
    for swap in latest.swaps[int(at) :][:1]:
        if action == "buy":
            spending.buy([swap])
        else:
            trying.start(swap.card.code)


def _settled(found: Ranking, question: UpgradeQuestion, per_xp: bool) -> None:
    if found.swaps:
        tappable.show(_rows(found, question, per_xp, can_tap=True), "planner-swaps", _tapped)
        places = [row.place for row in (found.rows_per_xp if per_xp else found.rows)]
        ties = " Rows marked = are too close to tell apart." * (len(set(places)) < len(places))
        passed = (o.lasting_gain > row.swap.lasting_gain for row in found.rows for o in row.others)
        if not per_xp and any(passed):
            ties += " Where cards for one job tie, the cheapest leads the row."
        display.note(
            f"Each gain is over the deck as it is, in {found.games:,} fresh games, so rows "
            f"may not add up. ± is the 95% interval.{ties}"
        )
    elif found.finished:
        st.info(for_markdown(_nothing_helps(question, found)))
    if not found.finished:
        display.note("Stopped early, so better cards may be missing.")
    if question.new_deck and not question.xp:
        display.note("A new deck has no XP, so these are level 0 swaps. Choose XP to see upgrades.")
    for words in filter(None, (aims.spared(found.spared), *found.passed_over)):
        display.note(words)
    if found.finished and (found.swaps or found.also_tried):
        _table(found, question)


def _nothing_helps(question: UpgradeQuestion, found: Ranking) -> str:
    if tried := len(found.also_tried):
        return (
            f"Nothing helps: of {formats.count(tried, 'legal swap')} within {question.xp} XP, none "
            "measurably beats the deck as it is."
        )
    if not question.xp and not question.new_deck:
        why = "Nothing helps with 0 XP: between scenarios even a level 0 card costs 1."
        spent = "All of the XP is spent. Add some above to see what to save up for."
        return spent if question.account.spent > 0 else why
    return f"Nothing helps: no swap is legal within {question.xp} XP. Unlock cards or add packs."


def _table(found: Ranking, question: UpgradeQuestion) -> None:
    swaps: list[Swap | Tried] = [*found.swaps, *found.also_tried]
    with inputs.fold(f"All {len(swaps):,} swaps that were played", "planner-tried") as is_open:
        if is_open:
            columns: tables.Columns = {
                "Swap": [swap.words for swap in swaps],
                "XP": [swap.xp for swap in swaps],
                "Gain": [aims.in_a_table(question.aim, swap.gain) for swap in swaps],
                "±": [aims.in_a_table(question.aim, swap.error) for swap in swaps],
                "Ranked": ["Yes"] * len(found.swaps) + ["No"] * len(found.also_tried),
            }
            held = [card for card, _ in question.deck.cards]
            cells = (
                [
                    cards.named(words, [*held, swap.card]),
                    formats.decimal(xp, 0),
                    formats.decimal(gain),
                    formats.decimal(error),
                    ranked,
                ]
                for swap, words, xp, gain, error, ranked in zip(
                    swaps, *columns.values(), strict=True
                )
            )
            with st.container(height=420, border=False):
                st.html(html_tables.table("Every swap that was played", [*columns], cells, "plain"))
            tables.download(lambda: tables.as_csv(columns), "swaps")
            display.note("The figures of swaps that are not ranked are rough ones, from screening.")

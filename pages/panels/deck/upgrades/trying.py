"""Any one card, with its best cut: the deck before and after, and a button that buys it."""

from collections.abc import Callable, Iterator
from functools import partial

import streamlit as st

from engine.deck import Card
from engine.deck.building import Build, owned_pool
from engine.deck.upgrades import Doings, Trial, UpgradeQuestion, trials
from pages.shared import display, formats, inputs, layout, link, tappable
from pages.shared.text import for_html

from .. import html_tables, kernels, score, slow
from . import aims, controls, parameters, rows, spending

JUMP = 'data-jump=".st-key-card-deck-planner-try"'
_FIGURES: dict[str, tuple[Callable[[Doings], float], bool]] = {
    "Score": (lambda each: each.score, False),
    "Clues": (lambda each: each.clues, False),
    "Damage": (lambda each: each.damage, False),
    "Harm": (lambda each: each.harm, False),
    "Attacks that hit": (lambda each: each.attacks.rate, True),
    "Investigations passed": (lambda each: each.investigations.rate, True),
    "Treacheries passed": (lambda each: each.treacheries.rate, True),
    "Rounds that you last": (lambda each: each.rounds, False),
}


def start(code: str | None) -> None:
    link.write({"try": code, "cut": None})


def show(question: UpgradeQuestion) -> None:
    deck, catalogue = question.deck, question.catalogue
    card, cut = (next(iter(parameters.cards(n, catalogue)), None) for n in ("try", "cut"))
    cut = cut if cut and deck.copies_of(cut.code) else None
    pool = [line.card for line in owned_pool(deck, question.owned)]
    with layout.card("planner-try", "Try a card"):
        if named := question.named:
            tappable.show(_chips(named, card), "planner-named", start)
        with st.container(horizontal=True, key="planner-try-pickers"):
            hint = "No card" if card else f"Search the {len(pool):,} cards that it can take"
            _picker("Card to try", "try", pool, card, start, hint)
            if card and not card.permanent:
                held = [line.card for line in Build.of(deck, catalogue).lines if line.slots]
                save = partial(_write, "cut")
                _picker("Card to cut", "cut", held, cut, save, "The best cut")
        if card:
            work, doing = partial(trials, question, card, cut), f"Trying {card.label}…"
            asked, kernel = (question, card, cut), kernels.BOTH
            job = slow.ask("try", asked, work, doing, kernel, has_figure=lambda t: t.finished)

            def draw(found: Trial) -> None:
                if found.finished and job.is_settled:
                    _result(found, question)
                else:
                    display.note(job.waiting)

            job.show(draw, height=60)


def _write(name: str, code: str | None) -> None:
    link.write({name: code})


def _picker(
    label: str,
    name: str,
    cards: list[Card],
    chosen: Card | None,
    save: Callable[[str | None], None],
    hint: str,
) -> None:
    labels = controls.labels([*cards, *filter(None, [chosen])])
    labels, code = ({"": hint} | labels, chosen.code) if chosen else (labels, None)
    widget = partial(st.selectbox, label, list(labels), format_func=labels.__getitem__)
    index = list(labels).index(code) if code else None
    inputs.control(widget, name, code, lambda new: save(new or None), index=index, placeholder=hint)


def _chips(cards: list[Card], chosen: Card | None) -> str:
    chips = "".join(
        f'<button class="plain-button" data-tap="{for_html(card.code)}" aria-pressed='
        f'"{str(bool(chosen and chosen.original == card.original)).lower()}">'
        f"{for_html(card.label)}</button>"
        for card in cards
    )
    return f'<div class="try-chips" role="group" aria-label="Side deck and wish list">{chips}</div>'


def _result(found: Trial, question: UpgradeQuestion) -> None:
    def buy(at: str) -> None:
        if "try" in link.current() and slow.latest("try") is found:
            spending.buy([found.swaps[int(at)]])

    def drawn() -> Iterator[str]:
        best = max(abs(swap.gain) for swap in found.swaps)
        for at, swap in enumerate(found.swaps):
            short = swap.xp - question.xp
            needs = f'<small class="soft">{short} XP short</small>'
            button = needs if short > 0 else rows.button(str(at), "Buy", swap)
            figure = rows.figure(question.aim, swap.gain, swap.error, best)
            yield rows.row("ABCD"[at] * (len(found.swaps) > 1), swap, question, figure, button)

    tappable.show(rows.listed(drawn()), "planner-trial", buy)
    if found.before:
        every = [found.before, *filter(None, found.after)]
        if (known := aims.headline(question.aim)) is not None:
            every = [d._replace(score=known + d.score - found.before.score) for d in every]
        after = [f"With {each}" for each in "ABCD"] if len(found.swaps) > 1 else ["After"]
        table = (
            [label, *(score.share(of(d)) if is_share else formats.decimal(of(d), 1) for d in every)]
            for label, (of, is_share) in _FIGURES.items()
        )
        headings = ("A game", "Now", *after[: len(found.swaps)])
        st.html(html_tables.table("The deck before and after", headings, table))
    display.note(
        f"From {found.games:,} fresh games on the same luck; ± is the 95% interval. "
        + aims.scope(question.aim)
    )

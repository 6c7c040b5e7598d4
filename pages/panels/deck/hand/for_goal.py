"""The mulligan as the play-out judges it: for one hand, and card by card."""

from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

from engine.deck import Card
from engine.deck.play import set_up
from engine.deck.play.set_up import HandAdvice, Keep, KeepRule, PlayOut, PlayOutOdds
from pages.panels import cards
from pages.shared import display, formats, inputs

from .. import slow
from ..set_up import words
from .by_score import listing

_ALWAYS, _USUALLY, _SELDOM, _NEVER = 0.95, 0.75, 0.25, 0.05
_MOST_OTHERS = 3


def hand_advice(
    play: PlayOut,
    named: Sequence[Card],
    thrown: Sequence[bool],
    throw: Callable[[Sequence[bool]], None],
) -> None:
    """`thrown` has a place for each card of a whole hand. `throw` is called to change it."""
    fillers = set_up.fillers(play, named, len(thrown) - len(named))
    hand = (*named, *fillers)
    question = play, hand, tuple(thrown) if any(thrown) else None
    work = partial(set_up.hand_advice, *question)
    job = slow.once("goal-mulligan", question, work, "Trying each mulligan…", set_up)
    job.show(partial(_advice, play, named, thrown, throw), height=200)
    if fillers:
        cards.note(f"That hand is filled up with {listing(fillers)}.", fillers)


def _advice(
    play: PlayOut,
    named: Sequence[Card],
    thrown: Sequence[bool],
    throw: Callable[[Sequence[bool]], None],
    advice: HandAdvice,
) -> None:
    in_words = partial(_in_words, named)
    best = advice.best
    with st.container(horizontal=True, vertical_alignment="center"):
        st.html(
            f'<p class="deck-advice"><b>{cards.named(in_words(best), named)}.</b> That gives '
            f"{words.share(best.chance)} in play by round {play.by_round} "
            f"({words.margin(best.error)}).<br>{_yours(advice)}</p>",
            width="stretch",
        )
        is_done = best.thrown == tuple(thrown)
        inputs.button("Do that", "follow-advice", partial(throw, best.thrown), disabled=is_done)
    others = {in_words(keep): keep.chance for keep in reversed(advice.others)}
    rows = "".join(
        f'<tr><th scope="row">{cards.named(choice, named)}</th><td>{words.share(chance)}</td></tr>'
        for choice, chance in sorted(others.items(), key=lambda each: -each[1])[:_MOST_OTHERS]
    )
    if rows:
        heads = '<tr><th scope="col">Instead</th><th scope="col">In play</th></tr>'
        st.html(f'<table class="deck-table plain">{heads}{rows}</table>')


def _yours(advice: HandAdvice) -> str:
    if not advice.yours:
        return '<span class="soft">Tap cards to weigh your own choice.</span>'
    loss = formats.points(advice.yours.chance - advice.best.chance)
    verdict = "as good as the best" if advice.yours_is_as_good else f"{loss} from the best"
    tone = "pass" if advice.yours_is_as_good else "fail"
    return f'Your choice gives <b class="{tone}">{words.share(advice.yours.chance)}: {verdict}</b>.'


def _in_words(named: Sequence[Card], keep: Keep) -> str:
    if all(keep.thrown) or not any(keep.thrown):
        return "Throw back the whole hand" if all(keep.thrown) else "Keep the whole hand"
    kept = listing(card for card, thrown in zip(named, keep.thrown, strict=False) if not thrown)
    if unnamed := keep.thrown[len(named) :].count(False):
        kept = " and ".join(filter(None, [kept, formats.count(unnamed, "other card")]))
    return f"Keep only {kept}"


def keep_guide(odds: PlayOutOdds) -> None:
    rules = [rule for rule in odds.keep_rules if rule.wanted or _is_ever_kept(rule)]
    rows = "".join(
        f'<tr><th scope="row">{cards.name(rule.card)}</th>'
        f'<td class="words">{_verdict(rule)}{_second(rule)}.</td>'
        f"<td>{round(100 * rule.kept)} in 100</td></tr>"
        for rule in rules
    )
    heads = (
        '<th scope="col">Card</th><th scope="col" class="words">Advice</th>'
        '<th scope="col">Kept</th>'
    )
    if rows:
        st.html(f'<table class="deck-table guide"><tr>{heads}</tr>{rows}</table>')
    display.note(
        f"{'Throw back every other card' if rows else 'No card is worth keeping for this goal'}. "
        f"This is what was kept in {odds.games:,} games, for this goal alone: a card's other "
        "powers are not valued."
    )


def _cases(rule: KeepRule) -> dict[str, float]:
    cases = {
        "none": rule.with_none,
        "part": rule.with_some,
        "all": rule.with_all,
    }
    return {case: kept for case, kept in cases.items() if kept is not None}


def _is_ever_kept(rule: KeepRule) -> bool:
    return max([rule.kept, *_cases(rule).values()]) > _SELDOM


def _verdict(rule: KeepRule) -> str:
    cases = _cases(rule)
    keeps = [case for case, kept in cases.items() if kept >= _USUALLY]
    if rule.kept >= _ALWAYS:
        return "Keep"
    if len(keeps) == len(cases) and rule.kept >= _USUALLY:
        return "Usually keep"
    if rule.wanted and "none" in keeps:
        return "Keep, unless another in hand does its job"
    if keeps:
        return f"Keep if you hold {' or '.join(keeps)} of the goal"
    if not _is_ever_kept(rule):
        return "Throw back" if rule.kept < _NEVER else "Usually throw back"
    if not cases:
        return "Sometimes keep"
    return f"Sometimes keep, mostly if you hold {max(cases, key=cases.__getitem__)} of the goal"


def _second(rule: KeepRule) -> str:
    if rule.second_copy is None or rule.kept <= _SELDOM:
        return ""
    return ". Both copies" if rule.second_copy > 0.5 else ". One copy is enough"

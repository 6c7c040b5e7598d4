"""The decklist, as one element. A tap on a name opens the card. One on the rest of its row opens
its copies and its part in the goal."""

from collections.abc import Iterator, Sequence

import streamlit as st

from engine.deck import COST_X, Card, Contents, Deck, Entry, total
from engine.deck.odds import Group
from pages.panels import cards
from pages.shared import link, tappable
from pages.shared.text import for_html

from . import loading
from .goal import goal_edits, goal_link, picks

_TYPES = {"asset": "Assets", "event": "Events", "skill": "Skills"}
_WEAK, _OTHER, _OUTSIDE = "Weaknesses", "Other cards", "Outside the draw deck"
_CLASSES = ("guardian", "seeker", "rogue", "mystic", "survivor", "neutral", "weakness")
_INITIALS = {"survivor": "Su", "seeker": "Se"}
_SLOT_ORDER = ("Hand", "Hand x2", "Arcane", "Arcane x2", "Ally", "Accessory", "Body")
_MOST_COST_BARS = 12
_OPEN = "deck.open-card"


def show(deck: Deck, groups: Sequence[Group]) -> None:
    opened = st.session_state.get(_OPEN)
    who = cards.reader(deck.front, deck.front.name, deck.front.name) if deck.front else ""
    parts = [f'<p class="who">{who}</p>'] if who else []
    for heading, entries in _sections(deck).items():
        parts.append(_heading(heading, entries))
        for entry in entries:
            parts.append(_row(deck, groups, entry, entry.card.code == opened))
    for heading, apart in (("Spirit deck", deck.extra), ("Side deck", deck.side)):
        if apart:
            parts.append(_heading(heading, apart))
            parts += [f'<div class="row">{_cells(entry, "")}</div>' for entry in apart]
    html = f'<div class="decklist">{"".join(parts)}{_legend(deck)}{_cost_curve(deck)}</div>'
    tappable.show(html, "decklist", _tapped)


def _listed(deck: Deck) -> list[Entry]:
    """A card that was taken out stays in the list at 0, so that it can be put back."""
    by_code = {card.code: card for card, _ in (*(deck.before or ()), *deck.cards)}
    return [Entry(card, deck.copies_of(code)) for code, card in by_code.items()]


def _sections(deck: Deck) -> dict[str, list[Entry]]:
    drawn = {card.code for card, _ in deck.opening.pile}
    sections: dict[str, list[Entry]] = {
        each: [] for each in (*_TYPES.values(), _OTHER, _WEAK, _OUTSIDE)
    }
    for entry in sorted(_listed(deck), key=lambda entry: _order(entry.card)):
        card = entry.card
        if card.permanent or (entry.copies and card.code not in drawn):
            sections[_OUTSIDE].append(entry)
        else:
            sections[_WEAK if card.weakness else _TYPES.get(card.type, _OTHER)].append(entry)
    return {heading: entries for heading, entries in sections.items() if entries}


def _order(card: Card) -> tuple[int, bool, str, int]:
    slots = (_SLOT_ORDER.index(slot) for slot in card.slots if slot in _SLOT_ORDER)
    slot, name = min(slots, default=len(_SLOT_ORDER)), card.name.casefold().lstrip('"')
    return slot, "Weapon" not in card.traits, name, card.level


def _heading(words: str, entries: Sequence[Entry]) -> str:
    return f'<div class="cap">{words} · {total(entries)}</div>'


def _row(deck: Deck, groups: Sequence[Group], entry: Entry, is_open: bool) -> str:
    card, copies = entry
    within = [group for group in groups if copies and group.holds(card) and not card.permanent]
    change = copies - (deck.unedited or deck).copies_of(card.code)
    remarks = [f"{change:+}".replace("-", "−")] * bool(change) + ["unknown"] * (not card.known)
    if sum(other.label == card.label for other, _ in deck.cards) > 1:
        remarks.append(card.subname or card.pack)
    remarks += [picks.tag_of(within[0])] if within else []
    remark = " · ".join(filter(None, remarks))
    kinds = "row" + " goal" * bool(within) + " gone" * (not copies)
    row = (
        f'<div class="{kinds}">{_cells(entry, remark)}'
        f'<button class="unfold" data-tap="open {for_html(card.code)}" '
        f'aria-label="Copies and goal: {for_html(card.label)}" '
        f'aria-expanded="{str(is_open).lower()}"></button></div>'
    )
    return f"<div>{row}{_actions(deck, tuple(groups), entry) if is_open else ''}</div>"


def _cells(entry: Entry, remark: str) -> str:
    card, copies = entry
    level = f' <i role="img" aria-label="level {card.level}">{"◆" * card.level}</i>'
    badges = "".join(map(badge, classes_of(card)))
    return (
        f'<span class="copies">{copies}×</span><span class="badges">{badges}</span>'
        f'<span class="name">{cards.name(card, card.name)}{level if card.level else ""}</span>'
        f'<em>{for_html(remark)}</em><span class="cost">{cost_of(card)}</span>'
    )


def cost_of(card: Card) -> str:
    if card.cost is None:
        return ""
    figure = "X" if card.cost == COST_X else card.cost
    return f'<span role="img" aria-label="cost {figure}">{figure}</span>'


def classes_of(card: Card) -> list[str]:
    """Links of the first version hold no classes, so those come from the catalogue."""
    if card.weakness:
        return ["weakness"]
    record = None if card.classes else loading.cards_at_once().coded(card.code)
    return [each for each in (record.card if record else card).classes if each in _CLASSES]


def badge(faction: str) -> str:
    initial = _INITIALS.get(faction, faction[0].upper())
    return f'<span class="badge {faction}" role="img" aria-label="{faction}">{initial}</span>'


def _actions(deck: Deck, groups: tuple[Group, ...], entry: Entry) -> str:
    card, copies = entry
    code, name = for_html(card.code), for_html(card.label)
    reasons = (out.reason for out in deck.opening.left_out if out.card.code == card.code)
    slots = (f"{slot} slot" for slot in card.slots)
    facts = " · ".join(filter(None, [card.subname, ". ".join(card.traits), *slots, *reasons]))
    goal = "".join(
        f'<button class="plain-button" data-tap="{edit.id} {code}">{for_html(edit.label)}</button>'
        for edit in goal_edits.offered(deck, groups, card)
    )

    def step(action: str, sign: str) -> str:
        return (
            f'<button class="plain-button step" data-tap="{action} {code}" data-repeats '
            f'aria-label="One {action}: {name}">{sign}</button>'
        )

    return (
        f'<div class="actions"><p>{for_html(facts)}</p>'
        f"<div><span>Copies</span>{step('fewer', '−')}<b>{copies}</b>{step('more', '+')}</div>"
        f"{f'<div><span>Goal</span><div>{goal}</div></div>' if goal else ''}</div>"
    )


def _legend(deck: Deck) -> str:
    used = {faction for card, _ in deck.cards for faction in classes_of(card)}
    keys = (f"<span>{badge(each)} {each.title()}</span>" for each in _CLASSES if each in used)
    return f'<div class="key" aria-hidden="true">{"".join(keys)}</div>'


def _cost_curve(deck: Deck) -> str:
    curve = {cost: total(held) for cost, held in Contents.of(deck.opening).cost_curve.items()}
    if not 0 < len(curve) <= _MOST_COST_BARS:
        return ""

    def bars() -> Iterator[str]:
        for cost, count in curve.items():
            figure, height = "X" if cost == COST_X else cost, 44 * count // max(curve.values())
            yield (
                f'<div role="img" aria-label="{count} of cost {figure}">{count}'
                f'<i style="height: {height}px"></i><b>{figure}</b></div>'
            )

    return f'<div class="cap">Cards by cost</div><div class="curve">{"".join(bars())}</div>'


def _tapped(value: str) -> None:
    action, _, code = value.partition(" ")
    if action == "open":
        st.session_state[_OPEN] = None if st.session_state.get(_OPEN) == code else code
        return
    deck = loading.MAIN.in_link()
    card = next((card for card, _ in _listed(deck) if card.code == code), None) if deck else None
    if not (deck and card):
        return
    if action in ("more", "fewer"):
        copies = max(deck.copies_of(code) + (1 if action == "more" else -1), 0)
        loading.MAIN.edit(lambda deck: deck.with_copies(card, copies))
        return
    groups = goal_link.groups_in(link.current(), deck)
    for edit in goal_edits.offered(deck, groups, card):
        if edit.id == action:
            link.write(
                goal_link.written(edit.groups), f"The goal was {picks.wanted(groups) or 'empty'}."
            )

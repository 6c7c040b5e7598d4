"""A card of the pool as HTML: what it is, what it would add, and its copies."""

from engine.deck import Card
from engine.deck.building import Line
from engine.deck.filling import Addition
from pages.panels import cards
from pages.shared import formats
from pages.shared.text import for_html

from .. import decklist, score


def row(
    line: Line, held: int, why_no_more: str, subtitled: bool, adds: str, cut: Card | None
) -> str:
    """`subtitled` is for a card that shares its label with another, and `adds` is HTML. `cut` is
    the card whose place it would take."""
    card = line.card
    code, label = for_html(card.code), for_html(card.label)
    badges = "".join(map(decklist.badge, decklist.classes_of(card)))
    which = f" <em>{for_html(card.subname or card.pack)}</em>" if subtitled else ""
    cost = f"<b>{decklist.cost_of(card)}</b>" if card.cost is not None else ""
    instead = f'<div class="instead">In place of {cards.name(cut)}</div>' if cut else ""
    return (
        f'<li class="{"held" * bool(held)}"><span class="badges">{badges}</span>'
        f'<button class="what" data-card="{code}" data-title="{label}" aria-haspopup="dialog">'
        f"<span><strong>{label}</strong>{which}</span>"
        f"<small>{cost}{cards.icons(card)} {for_html(_facts(line))}</small></button>"
        f'<div class="adds">{adds}</div>{_step(card, "fewer", "" if held else "The deck has none")}'
        f'<output aria-label="Copies">{held or ""}</output>{_step(card, "more", why_no_more)}'
        f"{instead}</li>"
    )


def figure(card: Card, addition: Addition, is_current: bool) -> str:
    """Where the card needs another's place, a button makes the swap."""
    gain, error, cut = addition
    tone = "stale" if not is_current else "" if abs(gain) <= error else _tone(gain)
    html = f'<span class="{tone}"><b>{signed(gain)}</b> <small>{margin(error)}</small></span>'
    if cut is None or not is_current:
        return html
    return (
        f'<button data-tap="swap {for_html(card.code)} {for_html(cut.code)}">{html}'
        "<u>Swap it in</u></button>"
    )


def signed(value: float) -> str:
    size = formats.decimal(abs(value), 2)
    return size if not float(size) else f"{'+' if value > 0 else '−'}{size}"


def margin(error: float) -> str:
    return score.margin(error, 2)


def _tone(gain: float) -> str:
    return "pass" if gain > 0 else "fail"


def _facts(line: Line) -> str:
    card = line.card
    kind = "Permanent" if card.permanent else ", ".join(card.slots) or card.type.title()
    traits = ". ".join(trait for trait in card.traits if trait != kind)
    price = f"{line.price} XP" * (line.price != card.level)
    return " · ".join(filter(None, [price, kind.replace("x2", "×2"), traits]))


def _step(card: Card, action: str, why_not: str) -> str:
    """One that cannot act is not `disabled`, which would drop the keyboard's focus."""
    refusal = f' aria-disabled="true" title="{for_html(why_not)}"' if why_not else ""
    return (
        f'<button class="step" data-tap="{action} {for_html(card.code)}" data-repeats{refusal} '
        f'aria-label="One {action}: {for_html(card.label)}">{"+" if action == "more" else "−"}'
        "</button>"
    )

"""Swaps as rows of HTML: what changes, its XP and gain, and why."""

from collections.abc import Iterable

from engine.deck.upgrades import Aim, Row, Swap, UpgradeQuestion, caveats, choices
from pages.panels import cards
from pages.shared.text import for_html

from . import aims

_NAMED = 3


def listed(rows: Iterable[str], kind: str = "") -> str:
    return f'<ol class="swaps {kind}">{"".join(rows)}</ol>'


def folded(row: Row, rows: Iterable[str]) -> str:
    """The `rows` of the swaps that a player might take instead, behind the first few names."""
    title, count = row.swap.card.name, len(row.others)
    rivals = [*dict.fromkeys(s.card.label for s in row.others if s.card.name != title)][:_NAMED]
    if rivals:
        more = count - len(rivals)
        words = f"Or, {row.swap.niche}: {'; '.join(rivals)}" + f"; and {more} more" * bool(more)
    elif count > 1:
        words = f"Or {count} other ways to buy {title}"
    elif row.others[0].card == row.swap.card:
        words = f"Or another way to buy {row.swap.card.label}"
    else:
        words = f"Or {row.others[0].buying}"
    return f"<details><summary>{for_html(words)}</summary>{listed(rows, 'others')}</details>"


def row(
    place: str,
    swap: Swap,
    question: UpgradeQuestion,
    figure: str,
    buttons: str = "",
    more: str = "",
    note: str = "",
) -> str:
    """`place`, `figure`, `buttons` and `more` are HTML."""
    named = [*swap.cut, swap.card, *swap.bought, *swap.purchase.picks]
    change = f"<b>{cards.named(swap.buying, named)}</b>"
    change += f'<span class="soft">{cards.named(swap.cutting, named)}</span>' * bool(swap.cutting)
    why = f"{swap.reason}." if swap.reason else ""
    said = cards.named(" ".join([why, *choices(swap, question.deck)]).strip(), named)
    small = for_html(" ".join([*caveats(swap, question), note]).strip())
    below = f"<p>{said}</p>" * bool(said) + f'<p class="small">{small}</p>' * bool(small)
    xp = f"{swap.xp} XP".replace("-", "−")
    return (
        f'<li><span class="place">{place}</span><span class="change">{change}</span>'
        f'<span class="figures-of"><span class="xp">{xp}</span>{figure}</span>'
        f'<span class="acts">{buttons}</span><div class="below">{below}{more}</div></li>'
    )


def fading(aim: Aim, swap: Swap) -> str:
    """Why the figure of a card that exiles itself is less than its reason says."""
    if aims.gain(aim, swap.gain) == aims.gain(aim, swap.lasting_gain):
        return ""
    return (
        f"It gains {aims.gain(aim, swap.gain)} while you have it, and its figure is the mean of "
        f"these {swap.breaks + 1} scenarios with no rebuy."
    )


def figure(aim: Aim, gain: float, error: float, best: float, unit: str = "") -> str:
    """With a bar, which is full at `best`."""
    tone = "soft" if abs(gain) <= error else "pass" if gain > 0 else "fail"
    width = min(abs(gain) / best, 1) if best > 0 and tone != "soft" else 0
    return (
        f'<span class="bar {tone}" aria-hidden="true"><i style="width: {width:.0%}"></i></span>'
        f'<span class="gain"><b class="{tone}">{aims.gain(aim, gain)}</b> '
        f'<small class="soft">{aims.margin(aim, error)}{unit}</small></span>'
    )


def button(value: str, label: str, swap: Swap, more: str = "") -> str:
    return (
        f'<button class="plain-button" data-tap="{for_html(value)}" '
        f'aria-label="{label}: {for_html(swap.words)}" {more}>{label}</button>'
    )

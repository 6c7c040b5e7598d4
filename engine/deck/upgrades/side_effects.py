"""What a swap does beside its gain, for the player to weigh."""

from ...errors import listed
from ..building import line_of
from ..decklist import Deck
from ..opening_rules import rule_for
from .question import UpgradeQuestion
from .swaps import Swap, counted


def choices(swap: Swap, before: Deck) -> list[str]:
    """Sentences on what was chosen for the player."""
    card, found = swap.card, []
    if (takes := rule_for(card).takes) and swap.purchase.picks:
        found.append(f"{takes.reason}: {counted(swap.purchase.picks)}.")
    had = before.settings.ticks_of(card.code)
    names = {held.code: held.name for held, _ in swap.deck.cards}
    ticks = [each for each in swap.deck.settings.ticks_of(card.code) if each not in had]
    written = [names.get(c, c) for each in ticks for c in each.choices if c != "0"]
    if swap.boxes:
        found.append(f"It ticks {swap.boxes} box{'es' * (swap.boxes > 1)}.")
    if written:
        found.append(f"Write in {listed(written, 'and')}.")
    return found


def caveats(swap: Swap, question: UpgradeQuestion) -> list[str]:
    """Sentences on what the purchase needs or costs that its gain leaves out."""
    card = swap.card
    found = [
        f"{'Not played' if left_out else 'Simplified'}: {words}."
        for left_out, words in question.aim.gaps(card, swap.deck)
    ]
    line = line_of(card, question.deck, question.catalogue)
    if line and line.facts.researched:
        found.append("It needs its entry in your campaign log.")
    if line and line.rule.size:
        found.append(f"The deck's size changes by {line.rule.size:+}.".replace("-", "−"))
    if line and line.rule.admits:
        found.append("It also admits a card of another class, which is yours to choose.")
    if swap.rebuy and swap.exiled is not None:
        often = f"in {swap.exiled:.0%} of games" if swap.exiled >= 0.01 else "in under 1% of games"
        found.append(f"A copy is exiled {often}, and costs {swap.rebuy} XP to buy back.")
    elif swap.rebuy:
        found.append(f"Each time that it is exiled, it costs {swap.rebuy} XP to buy back.")
    return found

"""The chance to reveal a symbol, as for Shrivelling's backlash."""

from engine.arkham import BAD_SYMBOLS, SYMBOLS, token_name
from engine.chaos import Situation
from engine.chaos.advice import chances_to_reveal
from engine.errors import listed
from pages.panels.chaos import gate, words
from pages.shared import charts, display, formats, inputs, tables

from . import common

_ANY = "any chosen"


def show(situation: Situation) -> None:
    choices = {symbol: token_name(symbol) for symbol in SYMBOLS}
    chosen = inputs.several("Symbols to watch for", "symbols", choices, BAD_SYMBOLS)
    if not chosen:
        display.note("Choose at least one symbol.")
        return
    with gate.if_heavy(situation):
        any_chosen, *singly = chances_to_reveal(situation, [chosen, *([each] for each in chosen)])
    names, chances = [_ANY, *map(token_name, chosen)], [any_chosen, *singly]
    finding = f"{words.chance(any_chosen)} to reveal {listed(names[1:])}."
    if set(chosen) == set(BAD_SYMBOLS):
        finding += " These are the ones that set off Shrivelling's backlash."
    common.finding(finding)
    bars = charts.bars(
        names,
        chances,
        map(formats.exact_chance, chances),
        text=[formats.percent(chance) for chance in chances],
        colour=[charts.GOOD] + [charts.FAINT] * len(chosen),
    )
    charts.show(
        [charts.sideways(bars)],
        alt=f"The chance to reveal each chosen symbol. {finding}",
        x_title="Chance to reveal it",
        x_axis=charts.PERCENT_AXIS,
        height=common.rows_height(len(names)),
    )
    display.note(
        "A token that is cancelled or ignored when you choose among tokens is not revealed."
        " You play to pass first, and avoid the symbols when that costs nothing."
    )
    columns: tables.Columns = {"Symbol": names, **common.chance_columns({"Chance": chances})}
    tables.show(columns, name="symbols", alt="The chance to reveal each chosen symbol")

"""How each card is played: its script, read from the files in data/."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ...card import Card
from .lines import ZERO, Amount, Line, bits_of, read_amount, read_line
from .vocabulary import terms

DATA = Path(__file__).parent / "data"
NOT_WRITTEN = "it is newer than our list of what cards do"

Table = Mapping[str, Any]


@dataclass(frozen=True, eq=False)
class Script:
    name: str = ""
    does: tuple[Line, ...] = ()
    uses: Amount = ZERO
    uses_kind: str = ""
    refill: bool = False  # its uses are reset each round
    discard_when_empty: bool = False  # of uses or, if it has none, of attached cards
    attached: str = ""  # "playable" as if in hand, or only "one_a_round"
    one_in_play: str = ""  # "title", or a trait
    keywords: int = 0  # bits
    fast: bool | None = None  # where a taboo list changes it
    cost: int | None = None  # for a cost of X, or where a taboo list or a standing rule changes it
    soaks_first: bool = False  # harm must go on it before it goes on you
    soaks_only: str = ""  # the one source of harm that it takes, from `terms.HARM_SOURCES`
    cannot_leave: bool = False  # play
    safe: bool = False  # playing it provokes no attack of opportunity
    simplified: str = ""
    left_out: str = ""


@cache
def tables(folder: str = "player") -> Mapping[str, Table]:
    """Each card's table, by code."""
    paths = sorted((DATA / folder).glob("*.toml"))
    read = (tomllib.loads(path.read_text("utf-8")) for path in paths)
    return {code: table for each in read for code, table in each.items()}


def script_from(table: Table) -> Script:
    fields = dict(table)
    if "uses" in fields:
        amount, _, fields["uses_kind"] = fields["uses"].rpartition(" ")
        fields["uses"] = read_amount(amount)
    if fields.get("attached", "playable") not in ("playable", "one_a_round"):
        raise ValueError("attached is 'playable' or 'one_a_round'")
    keywords = "|".join(fields.get("keywords", ()))
    fields["keywords"] = bits_of(keywords, terms.KEYWORDS) if keywords else 0
    fields["does"] = tuple(map(_line, fields.get("does", ())))
    return Script(**fields)


def _line(written: str) -> Line:
    try:
        return read_line(written)
    except ValueError as error:
        raise ValueError(f"{error}, in {written!r}") from None


_UNWRITTEN = Script(left_out=NOT_WRITTEN)
_read: dict[tuple[str, int, str], Script] = {}


@cache
def script_by_code(code: str, taboo_list: int = 0, folder: str = "player") -> Script:
    known = tables(folder)
    if code not in known:
        return _UNWRITTEN
    table = {**known.get(known[code].get("same_as", ""), {}), **known[code]}
    if "same_as" in table and table.pop("same_as") not in known:
        raise ValueError("same_as names no card")
    for change in sorted(table.pop("taboo", ()), key=lambda change: change["since"]):
        if change["since"] <= taboo_list <= change.get("until", taboo_list):
            table |= {key: value for key, value in change.items() if key not in ("since", "until")}
    # Scripts are told apart by identity, and two threads may be reading this one at once.
    return _read.setdefault((code, taboo_list, folder), script_from(table))


def script_of(card: Card, taboo_list: int | None = None) -> Script:
    return script_by_code(card.plays_as, taboo_list or 0)

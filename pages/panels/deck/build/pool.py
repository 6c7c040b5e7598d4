"""The cards that the deck may take, as one element in which a tap adds or removes a copy."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import streamlit as st

from engine.deck import COST_X, Catalogue, Deck
from engine.deck.building import (
    Build,
    Collection,
    Filters,
    Line,
    browse,
    changed,
    line_of,
    owned_pool,
    why_no_more,
    with_one_fewer,
    with_one_more,
    xp_total,
)
from engine.deck.play.cards import script_of
from engine.deck.play.scenario import Venue
from engine.errors import quoted
from pages.panels.arkham.parameters import Choice
from pages.shared import formats, inputs, link, tappable
from pages.shared.text import for_html, for_markdown

from .. import collection, ledger
from ..loading import MAIN
from . import asking, filters, ranking, rows
from .ranking import Ranking

SORT = Choice(
    "The order",
    "sort",
    {"class": "Class", "adds": "What it adds", "cost": "Cost", "level": "Level", "held": "In deck"},
    "class",
)
_PAGE = 30  # cards
_SHOWN, _HELD = "build.shown", "build.held"


def show(deck: Deck, venue: Venue | None, owned: Collection, may_play: bool) -> None:
    """Unless it `may_play`, what cards would add waits for other work."""
    catalogue, account = owned.catalogue, ledger.current()
    has_no_xp = account and not (ledger.unspent() or xp_total(deck, catalogue))
    usual = filters.LEVEL_0 if has_no_xp else ()
    asked = filters.show(deck, owned_pool(deck, owned), catalogue, usual)
    order, lines, ranks = SORT.value(), browse(deck, owned, asked), None
    listing = (asked, order, owned, deck.front)
    if not lines:
        _nothing(deck, owned, asked)
        return
    build = Build.of(deck, catalogue)
    if not asked.words.strip():
        lines = _by_class(lines, deck)
    if order == "adds" and venue and may_play:
        ranks = ranking.ranked(deck, venue, lines, catalogue, asking.locks(deck, catalogue))
    in_order = ranks.lines if ranks else _sorted(lines, order, build, listing)
    shown_for, most = st.session_state.get(_SHOWN, (None, 0))
    most = most if shown_for == listing else _PAGE
    labels = Counter(line.card.label for line in lines)

    def row(line: Line) -> str:
        held, refusal = build.copies_of([line.card.original]), why_no_more(line, build, owned)
        adds = _adds(line, deck, ranks, refusal) if ranks else ""
        found = ranks.figures.get(line.card.code) if ranks and ranks.is_current else None
        cut = found.cut if found and not refusal else None
        return rows.row(line, held, refusal, labels[line.card.label] > 1, adds, cut)

    more = _button("page", f"Show more: {len(lines) - most:,} to go") * (len(lines) > most)
    html = (
        f'<div class="pool">{_head(len(lines), order, asked, ranks)}'
        f"<ul>{''.join(map(row, in_order[:most]))}</ul>"
        f"<footer>{more}{_hidden(deck, owned, asked, len(lines))}</footer></div>"
    )
    turn_page = partial(st.session_state.__setitem__, _SHOWN, (listing, most + 2 * _PAGE))
    tappable.show(html, "pool", partial(_tapped, catalogue, venue, turn_page))


def _by_class(lines: Sequence[Line], deck: Deck) -> tuple[Line, ...]:
    """The investigator's own class, then neutral cards, then the rest. Each is by name."""
    own = set(deck.front.classes if deck.front else ())

    def place(line: Line) -> tuple[int, tuple[str, ...]]:
        classes = line.card.classes
        return (0, ()) if own.intersection(classes) else (1 + ("neutral" not in classes), classes)

    return tuple(sorted(lines, key=place))


def _sorted(lines: Sequence[Line], order: str, build: Build, listing: object) -> Sequence[Line]:
    """Ties stay by class, or by how well they match the search."""
    if order == "cost":
        return sorted(lines, key=lambda o: (o.card.cost in (None, COST_X), o.card.cost or 0))
    if order == "level":
        return sorted(lines, key=lambda line: line.level)
    if order != "held":
        st.session_state.pop(_HELD, None)
        return lines
    # As the deck was when this order was asked for, so that no tap moves a card.
    if st.session_state.get(_HELD, (None,))[0] != listing:
        st.session_state[_HELD] = listing, {line.card.original for line in build.lines}
    held = st.session_state[_HELD][1]
    return sorted(lines, key=lambda line: line.card.original not in held)


def _adds(line: Line, deck: Deck, ranks: Ranking, refusal: str) -> str:
    if addition := not refusal and ranks.figures.get(line.card.code):
        return rows.figure(line.card, addition, ranks.is_current)
    if script_of(line.card, deck.settings.taboo_id).left_out:
        return "<small>Not played here</small>"
    return "<small>No room</small>" if ranks.is_current and not refusal else ""


def _head(count: int, order: str, asked: Filters, ranks: Ranking | None) -> str:
    labels = {**SORT.choices, **({"class": "Best match"} if asked.words.strip() else {})}
    chips = "".join(
        f'<button data-tap="sort {each}" data-repeats '
        f'aria-pressed="{str(each == order).lower()}">{label}</button>'
        for each, label in labels.items()
    )
    note = ""
    if ranks:
        again = "" if ranks.is_in_order else _button("sort adds", "Sort again")
        note = f'<div class="pool-note"><p role="status">{for_html(ranks.note)}</p>{again}</div>'
    return (
        f'<div class="cap">{formats.count(count, "card")}, by</div>'
        f'<div class="pool-chips" role="group" aria-label="Order">{chips}</div>{note}'
    )


def _button(value: str, words: str) -> str:
    return f'<button class="plain-button" data-tap="{value}">{words}</button>'


def _hidden(deck: Deck, owned: Collection, asked: Filters, found: int) -> str:
    more = len(browse(deck, owned, replace(asked, wanted=()))) - found if asked.words else 0
    return _button("unfilter", f"{more:,} more without the filters") if more else ""


def _nothing(deck: Deck, owned: Collection, asked: Filters) -> None:
    """It says which of the filters, the collection and the deck's rules hides the card."""
    words = replace(asked, wanted=())
    matches = f"matches {quoted(asked.words)}" if asked.words.strip() else "is there"
    if found := len(browse(deck, owned, words)):
        st.warning("No card passes all of these filters.", icon=":material/search_off:")
        label = f"Show {formats.count(found, 'card')} without them"
        inputs.button(label, "pool-unfilter", filters.clear)
    elif browse(deck, Collection(None, owned.catalogue), words):
        said = f"Nothing in your collection {matches} for this deck, but other packs have cards."
        st.warning(for_markdown(said), icon=":material/search_off:")
    else:
        said = f"No card that this deck may take {matches}."
        st.warning(for_markdown(said), icon=":material/search_off:")


def _tapped(
    catalogue: Catalogue, venue: Venue | None, turn_page: Callable[[], object], value: str
) -> None:
    action, *codes = value.split(" ")
    if action == "page":
        turn_page()
    elif action == "unfilter":
        filters.clear()
    elif action == "sort":
        st.session_state.pop(_HELD, None)
        ranking.sort_again(MAIN.in_link())
        link.write({SORT.name: None if codes[0] == SORT.default else codes[0]})
    elif (deck := MAIN.in_link()) and (record := catalogue.coded(codes[0])):
        line = line_of(record.card, deck, catalogue)
        assert line
        after, said = _edited(deck, line, action, codes[-1], collection.current(catalogue))
        if after != deck:
            asking.hold_role(venue)
            MAIN.change_to(after, said)


def _edited(deck: Deck, line: Line, action: str, cut: str, owned: Collection) -> tuple[Deck, str]:
    """With what to say, if another card left the deck."""
    catalogue = owned.catalogue
    if action == "fewer":
        return with_one_fewer(deck, line.card), ""
    if why_no_more(line, Build.of(deck, catalogue), owned):
        return deck, ""
    if action == "more":
        after = with_one_more(deck, line, catalogue)
    else:
        old = [card for card, _ in deck.cards if card.code == cut]
        after = changed(deck, old, [line.card]) if old else deck
    gone = [card.label for card, copies in deck.cards if after.copies_of(card.code) < copies]
    return after, f"{line.card.label} took the place of {gone[0]}." if gone else ""

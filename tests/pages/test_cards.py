"""The card that opens on a tap."""

import re

import pytest

from engine.arkham import investigators
from engine.chaos import EVERY_CARD
from engine.deck import Card, Settings
from engine.deck.catalogue import Catalogue, built_in
from pages.panels import cards
from pages.panels.arkham import card_names
from pages.panels.cards import symbols
from pages.panels.cards.sheet import sheet
from tests.pages.app import text_of

CATALOGUE = built_in.catalogue()


def card(code):
    return CATALOGUE.coded(code).card


def test_with_no_download_all_but_the_text_is_there():
    html = sheet(card("01020"), Settings(), CATALOGUE)
    for words in ("Cost 3", "Level 0", "Slots Hand", "Item. Weapon. Melee", "Core Set #20"):
        assert words in text_of(html)
    assert 'aria-label="combat"' in html
    assert "How we play it" in html
    assert "could not be downloaded" in html
    assert re.findall(r'(?:href|src)="([^"]*)', html) == ["https://arkhamdb.com/card/01020"]


def test_downloaded_text_has_its_symbols_drawn():
    fields = '"code": "99901", "name": "A <Pan>", "type_code": "asset", "faction_code": "neutral"'
    text = "[action]: <b>Stir.</b> [[Item]] cards get +1 [combat].\\n[codex] & more"
    made_up = Catalogue.from_json(f'[{{{fields}, "real_text": "{text}"}}]'.encode())
    html = sheet(made_up.coded("99901").card, Settings(), made_up)
    assert "A &lt;Pan&gt;" in html
    assert f"<p>{cards.symbol('action')}: <b>Stir.</b> <b><i>Item</i></b> cards" in html
    assert '<p><span class="spelt">codex</span> &amp; more</p>' in html


@pytest.mark.parametrize(
    "markup",
    [
        '<img src="x.png"> <script>1</script>',
        '<b class="x">open <i>twice',
        "</b></p></div> [[<u>]] [<u>] <b><i></b>",
    ],
)
def test_only_balanced_bold_and_italics_survive(markup):
    opened = []
    for closes, tag in re.findall(r"<(/?)([^>]*)>", symbols.card_text(markup)):
        assert tag in ("p", "b", "i")
        if closes:
            assert opened.pop() == tag
        else:
            opened.append(tag)
    assert not opened


def test_a_sheet_follows_its_decks_taboo_list():
    assert "Taboo +2 XP" in text_of(sheet(card("01020"), Settings(taboo_id=1), CATALOGUE))


def test_an_unknown_card_says_so():
    assert "No catalogue" in sheet(Card("?x", "Mystery", known=False), Settings(), CATALOGUE)


def test_names_in_a_sentence_open_the_right_level():
    html = cards.named("Beat Cop (2) for Beat Cop, <not> Beat Cops", [card("01018"), card("01028")])
    assert re.findall(r'data-card="(\d+)"', html) == ["01028", "01018"]
    assert html.endswith("&lt;not&gt; Beat Cops")


def test_a_name_keeps_its_comma_on_its_line():
    html = cards.named("Beat Cop, and Beat Cop too", [card("01018")])
    assert re.fullmatch(
        r'<span class="stopped"><button.*?</button>,</span> and <button.* too', html
    )


def test_each_token_card_and_investigator_opens_its_own_card():
    def opened(html):
        return card(re.search('data-card="(.*?)"', html)[1])

    for card_id, each in EVERY_CARD.items():
        found = opened(card_names.token_card(card_id))
        assert each.name.startswith(found.name)
        assert found.level == (each.deck_facts.level if each.deck_facts else 0)
    for who in investigators().values():
        assert opened(card_names.investigator(who)).name == who.person


@pytest.mark.slow
def test_every_card_has_a_sheet():
    for record in CATALOGUE:
        assert "<li>" in sheet(record.card, Settings(), CATALOGUE)

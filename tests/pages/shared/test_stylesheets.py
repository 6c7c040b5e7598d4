"""Streamlit changes every element's class twice at each tap. Some selectors turn that, or any other
small change, into a restyling of the whole page."""

import re
from pathlib import Path

import pytest

SHEETS = sorted((Path(__file__).parents[3] / "pages").rglob("*.css"))
COSTLY = {
    "part of a class above a wide selector": r"\[class[*^$]=[^]]*\]\)?( >)? (\*|\[data-testid)",
    ":has() above a wide selector": r":has\([^(){]*\)( >)? (\*|\[data-testid)",
}


@pytest.mark.parametrize("kind", COSTLY)
def test_no_selector_makes_a_tap_restyle_the_page(kind):
    assert SHEETS
    for sheet in SHEETS:
        rules = re.sub(r"(?s)/\*.*?\*/", "", sheet.read_text("utf-8"))
        assert not re.search(COSTLY[kind], rules), sheet.name

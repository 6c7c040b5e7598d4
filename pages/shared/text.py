"""Keep text as text wherever it would be read as Markdown, HTML or a formula."""

import html
import re

_MARKUP = re.compile(r"[\\`*_\[\]<>~$|&#]|^[-+](?= )")
_NUMBERED = re.compile(r"^(\d+)([.)] )")
# Addresses, :shortcodes: and arrows are found after escapes are read, so they are broken up
# with an invisible joiner instead.
_LIVE = re.compile(r"[:@](?=\S)|www(?=\.)|[-<>~](?=[-=>])", re.IGNORECASE)
_JOINER = "\u2060"
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_SIGNED_FIGURE = re.compile(r"[+-]\d[\d,]*(\.\d+|/\d+)?(e[+-]?\d+)?%?")


def for_markdown(text: str) -> str:
    """For labels, pills, captions and messages. The result is one line."""
    unlinked = _LIVE.sub(rf"\g<0>{_JOINER}", " ".join(text.split()))
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", unlinked))


def for_spreadsheet(text: str) -> str:
    """For a table's cell, which may be copied or downloaded. A signed figure is left alone."""
    is_formula = _FORMULA.match(text) and not _SIGNED_FIGURE.fullmatch(text)
    return f"'{text}" if is_formula else text


def for_html(text: str) -> str:
    """For our own HTML, between tags or in a quoted attribute."""
    return html.escape(text)

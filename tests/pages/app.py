"""Run a page in AppTest, as its link would open it."""

import html
import json
import re
from functools import cache
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from streamlit.components.v2 import manifest_scanner
from streamlit.components.v2.bidi_component.main import _make_trigger_id
from streamlit.dataframe_util import convert_arrow_bytes_to_pandas_df
from streamlit.testing.v1 import AppTest

from pages.shared.callbacks import OUR_FAULT

ROOT = Path(__file__).parents[2]
# Each AppTest would read every installed package's metadata, which takes longer than most pages.
manifest_scanner.scan_component_manifests = cache(manifest_scanner.scan_component_manifests)


def open_page(route, folds=(), session=None, **link):
    """`open_page("dice", k=3)`. The folds that `folds` names start open."""
    app = AppTest.from_file(str(ROOT / "dashboard.py"), default_timeout=60)
    app.switch_page(f"pages/{route}.py")
    for key, value in (session or {}).items():
        app.session_state[key] = value
    app.query_params.update({name: str(value) for name, value in link.items()})
    return run(app, folds, route)


def run(app, folds=(), route=""):
    """Run again after a change, with `folds` open, and check the page for faults."""
    for fold in folds:
        app.session_state[f"{route}-fold-{fold}"] = True
    return _checked(app.run())


def _checked(app):
    assert OUR_FAULT not in errors(app), "The captured log has the traceback."
    assert not app.exception, app.exception[0].value + "\n".join(app.exception[0].stack_trace)
    return app


def charts(app):
    return [json.loads(each) for each in re.findall("data-chart='(.*?)'", "".join(markup(app)))]


def tables(app):
    """Each table as the visitor reads it, and not the keys that it sorts by."""
    found = []
    for each in app.dataframe:
        written = each.proto.arrow_data.styler.display_values
        found.append(convert_arrow_bytes_to_pandas_df(written) if written else each.value)
    return found


def plain(markdown):
    """Escaped Markdown as the visitor reads it."""
    return markdown.replace("\u2060", "").replace("**", "").replace("\\", "")


def answer(app):
    return plain(app.header[0].value)


def errors(app):
    return [plain(error.value) for error in app.error]


def words(app):
    """Everything that the page says outside its widgets, charts and tables."""
    kinds = (app.header, app.subheader, app.markdown, app.caption, app.text, app.info, app.warning)
    said = [plain(element.value) for kind in kinds for element in kind]
    return "\n".join([*said, *map(text_of, markup(app))])


def markup(app):
    """The page's own HTML, that of tappable elements included."""
    bodies = [element.proto.body for element in app.get("html")]
    drawn = [body for body in bodies if not body.startswith(("<style>", "<nav"))]
    return drawn + [_data(each).get("html", "") for each in app.get("bidi_component")]


def text_of(body):
    body = re.sub(r'<button class="card-name"[^>]*>(.*?)</button>', r"\1", body)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", body)).split())


def figures(app):
    """The figure cards' values, by label."""
    cards = re.findall(r"<dt>(.*?)</dt><dd><b>(.*?)</b>", "".join(markup(app)))
    return {html.unescape(label): html.unescape(value) for label, value in cards}


def notice(app):
    """What the page says that the last input also changed, or ''."""
    found = re.search(r'class="notice"[^>]*><span>(.*?)</span>', "".join(markup(app)))
    return html.unescape(found[1]) if found else ""


def undo(app):
    """The page that the notice's Undo opens."""
    address = re.search(r'data-go="([^"]*)">Undo', "".join(markup(app)))[1]
    address = urlsplit(html.unescape(address))
    values = dict(parse_qsl(address.query, keep_blank_values=True))
    return open_page(address.path.removeprefix("./"), **values)


def _data(component):
    return json.loads(component.proto.json or component.proto.mixed.json or "{}")


def tap(app, name, *values):
    """Tap buttons of the tappable element called `name`, all before the next run."""
    (element,) = (each for each in app.get("bidi_component") if each.proto.id.endswith(f"-{name}"))
    data = _data(element)
    assert all(f'data-tap="{html.escape(value)}"' in data["html"] for value in values)
    taps = list(enumerate(values, data["confirmed"] + 1))
    states = app._tree.get_widget_states()
    states.widgets.add(
        id=_make_trigger_id(element.proto.id, "events"),
        json_trigger_value=json.dumps([{"event": "taps", "value": taps}]),
    )
    return _checked(app._run(states))


def link_of(app):
    return {
        name: value if isinstance(value, str) else value[-1]
        for name, value in app.query_params.items()
    }

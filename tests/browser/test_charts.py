"""Our own charts: what is drawn, and how a pointer, a finger and the keys get at its values."""

import pytest
from playwright.sync_api import expect

from pages.shared import charts
from tests.browser import driver

# Every word of a chart that crosses the chart's edge, or another word.
CLASHES = """chart => {
  const frame = chart.getBoundingClientRect();
  const texts = [...chart.querySelectorAll('text')];
  const boxes = texts.map((text) => text.getBoundingClientRect());
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 6;
  const isOut = (a) => a.left < frame.left - 3 || a.right > frame.right + 1
    || a.top < frame.top - 3 || a.bottom > frame.bottom + 3;
  return texts
    .filter((_, at) => isOut(boxes[at]) || boxes.slice(at + 1).some((b) => meet(boxes[at], b)))
    .map((text) => text.textContent);
}"""
NAMES = ["Sealed with The Chthonian Stone and more", "b", "<b>c</b><br>d"]
AWKWARD = {
    "one bar": [charts.bars([5], [1], "a")],
    "nothing but zeros": [charts.line(range(4), [0] * 4, "abcd")],
    "huge and close": [charts.bars([10**15 + n for n in range(6)], [1] * 6, "abcdef")],
    "tiny": [charts.line([0.5, 1, 1.5], [1e-40, 3e-40, 2e-40], "abc")],
    "long names": [charts.sideways(charts.bars(NAMES, [-3, 0, 9], "abc", text=NAMES[1:] * 2))],
    "many names": [charts.bars([f"Name {n}" for n in range(40)], range(40), ["a"] * 40)],
    "long legend": [charts.line([0, 1], [n, 2], "ab", n, name=NAMES[0] * n) for n in (1, 2, 3)],
}


@pytest.fixture(scope="module")
def draw(site):
    """Put a chart on a phone's page, as `st.html` would."""
    with driver.open_page(phone=True) as page, pytest.MonkeyPatch.context() as patch:
        driver.visit(page, f"{site}/dice")
        replace = "(old, html) => old.outerHTML = html"
        chart = page.locator(".chart")
        patch.setattr(charts.st, "html", lambda html: chart.evaluate(replace, html))

        def show(traces, **options):
            charts.show(traces, alt="A test", x_title="Across", y_title="Up", **options)
            chart.locator("svg").wait_for()
            chart.evaluate("chart => chart.scrollIntoView({block: 'center'})")
            return chart

        yield show


def test_bars_are_to_scale_and_a_tap_gives_each_value(draw):
    bars = charts.bars("abc", [0.25, 1, 0.5], ["A", "B", "C"])
    chart = draw([bars], y_axis=charts.FULL_CHANCE_AXIS)
    boxes = [bar.bounding_box() for bar in chart.locator(".bar").all()]
    assert [box["height"] / boxes[1]["height"] for box in boxes] == pytest.approx([0.25, 1, 0.5])
    top = chart.get_by_text("100%").bounding_box()
    assert top["y"] + top["height"] / 2 == pytest.approx(boxes[1]["y"], abs=2)
    for box, said in zip(boxes, "ABC", strict=True):
        chart.page.touchscreen.tap(box["x"] + 5, boxes[1]["y"] + 60)
        expect(chart.get_by_role("status")).to_have_text(said)


def test_the_arrow_keys_walk_through_every_line_and_a_legend_hides_one(draw):
    lines = [
        charts.line([1, 2], [3, 4], ["a1", "a2"], name="First"),
        charts.line([2, 3], [50, 60], ["b2", "b3"], 1, name="Second"),
    ]
    chart = draw(lines)
    for said in ("a1", "a2b2", "b3", "b3"):
        chart.press("ArrowRight")
        expect(chart.get_by_role("status")).to_have_text(said)
    chart.press("Escape")
    expect(chart.get_by_role("status")).to_have_count(0)
    for name in ("Second", "First"):  # The last one stays.
        chart.get_by_text(name).tap()
        expect(chart.locator("svg > .line")).to_have_count(1)
    assert "60" not in chart.text_content()


def test_a_cell_is_found_by_its_row_and_column(draw):
    hover = [["ax", "bx"], ["ay", ""]]
    chart = draw([charts.heat_map("ab", "xy", [[0, 1], [0.5, None]], [["1", "2"], "3 "], hover)])
    assert chart.locator("g > path").evaluate_all(
        "all => all.map((path) => path.getAttribute('fill'))"
    ) == ["rgb(232,146,124)", "rgb(95,191,176)", "rgb(241,232,208)"]
    chart.get_by_text("2").tap()
    expect(chart.get_by_role("status")).to_have_text("bx")
    chart.press("ArrowLeft")
    chart.press("ArrowDown")
    expect(chart.get_by_role("status")).to_have_text("ay")


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_figures_keep_their_words_apart_and_inside(draw, name):
    chart = draw(AWKWARD[name])
    assert chart.evaluate(CLASHES) == []
    assert not {"NaN", "Infinity", "undefined"} & set(chart.inner_html().replace('"', " ").split())
    assert chart.locator("text").count() > 3


def test_markup_that_was_not_escaped_still_makes_no_element(draw):
    markup = "<i onclick='1'>it's</i> <a href='#'>--></a> &lt;b&gt;"
    chart = draw([charts.bars([markup], [1], [markup])])
    chart.press("ArrowRight")
    expect(chart.get_by_role("status")).to_have_text("it's --> <b>")
    assert not chart.locator("i, a, b, [onclick]").count()

"""No tap is lost, doubled or misread: the shared inputs, in a real browser."""

import time
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import psutil
import pytest

from pages.shared.work import BUSY
from tests.browser import driver

KIT = Path(__file__).with_name("kit_app.py")


@pytest.fixture(scope="module")
def kit(chromium):
    with driver.serve(KIT, cwd=driver.ROOT) as server:
        yield server


@pytest.fixture
def phone(kit):
    with driver.open_page(phone=True) as page:
        driver.visit(page, f"{kit.url}/dice")
        yield page


def button(page, words):
    return page.get_by_role("button", name=words, exact=True)


def assert_link(page, **expected):
    """The address and the answer both say exactly this."""
    said = " ".join(f"{name}={value}" for name, value in sorted(expected.items()))
    shown = "said => (document.querySelector('.advice')?.textContent ?? '') === said"
    page.wait_for_function(shown, arg=said, timeout=15_000)
    page.wait_for_function(driver.SETTLED)
    page.wait_for_timeout(400)
    assert page.evaluate(shown, said)
    assert dict(parse_qsl(urlsplit(page.url).query)) == {k: str(v) for k, v in expected.items()}


def test_the_first_input_after_a_restart_counts_once(chromium):
    inputs = [
        (lambda page: driver.slider(page, "Sides").press("ArrowRight"), {"sides": 5}),
        (lambda page: driver.chip(page, "Skill", "2").tap(), {"skill": 2}),
        (lambda page: button(page, "Once").tap(), {"once": 1}),
        (lambda page: button(page, "Curse").tap(), {"curse": 1}),
        (lambda page: button(page, "Again").tap(), {"again": 1}),
    ]
    with driver.open_page(phone=True) as page:
        with driver.serve(KIT, cwd=driver.ROOT) as first:
            driver.visit(page, f"{first.url}/dice?skill=6")
        # A hidden tab is not drawn again on reconnecting, so each tap meets a new session.
        page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
        link = {}
        for act, change in inputs:
            driver.disconnected(page)
            with driver.serve(KIT, cwd=driver.ROOT, port=first.port):
                driver.reconnected(page)
                act(page)
                link |= change
                assert_link(page, **link)


def test_the_first_input_after_a_long_time_offline_counts(chromium):
    with (
        driver.serve(KIT, cwd=driver.ROOT, flags=["--server.disconnectedSessionTTL=0"]) as server,
        driver.open_page(phone=True) as page,
    ):
        page.add_init_script(driver.SLOW_LINE)
        driver.visit(page, f"{server.url}/dice")
        link = {}
        for act, change in [
            (lambda: driver.slider(page, "Sides").press("ArrowLeft"), {"sides": 3}),
            (driver.chip(page, "Skill", "2").tap, {"skill": 2}),
            (button(page, "Once").tap, {"once": 1}),
        ]:
            driver.drop_connection(page)
            act()
            link |= change
            assert_link(page, **link)


def test_back_that_overtakes_a_tap_on_a_slow_line_keeps_the_earlier_address(kit, phone):
    phone.add_init_script(driver.SLOW_LINE)
    driver.visit(phone, f"{kit.url}/chaos_bag?skill=1")
    driver.chip(phone, "Skill", "2").tap()
    assert_link(phone, skill="2")
    with driver.lagging(phone):
        driver.chip(phone, "Skill", "3").tap()
        phone.wait_for_timeout(300)
        phone.go_back()
        phone.wait_for_timeout(300)
    assert_link(phone, skill="1")


@pytest.mark.parametrize("is_a_callback", [True, False])
def test_what_an_overtaken_run_writes_stays_off_the_page_that_back_reached(phone, is_a_callback):
    with driver.rerun(phone):
        driver.menu(phone, "Chaos bag").tap()
    if is_a_callback:
        button(phone, "Bless").tap()
    else:
        phone.evaluate("history.replaceState({}, '', '?late=1')")
        phone.evaluate("dispatchEvent(new PopStateEvent('popstate'))")
    phone.wait_for_timeout(250)
    phone.go_back()
    phone.wait_for_timeout(1200)
    driver.chip(phone, "Skill", "2").tap()
    assert urlsplit(phone.url).path == "/dice"
    assert_link(phone, skill="2")


def test_back_from_a_page_that_the_menu_restored_goes_to_the_page_before(kit, phone):
    driver.visit(phone, f"{kit.url}/chaos_bag")
    for skill in "12356":
        driver.chip(phone, "Skill", skill).tap()
        assert_link(phone, skill=skill)
        for words in ("Dice", "Chaos bag"):
            with driver.rerun(phone):
                driver.menu(phone, words).tap()
        assert_link(phone, skill=skill)
        with driver.rerun(phone):
            phone.go_back()
        assert urlsplit(phone.url).path == "/dice"
        assert_link(phone)
        with driver.rerun(phone):
            driver.menu(phone, "Chaos bag").tap()
        assert_link(phone, skill=skill)


def test_a_double_tap_acts_once_and_taps_that_repeat_all_count(phone):
    for words in ("Once", "Seal", "Again", "Curse"):
        driver.double_tap(phone, button(phone, words))
        phone.wait_for_timeout(600)
        phone.wait_for_function(driver.CAUGHT_UP)
    assert_link(phone, once=1, seal=1, again=2, curse=2)
    for words in ("Again", "Curse"):
        for pause in (0, 20, 60, 60, 100):
            button(phone, words).tap()
            phone.wait_for_timeout(pause)
    assert_link(phone, once=1, seal=1, again=7, curse=7)


def test_a_tap_waits_for_the_one_before_it(phone):
    driver.double_tap(phone, button(phone, "Bless"))
    assert_link(phone, bless=2)


def test_a_tappable_button_keeps_the_keyboards_focus(phone):
    button(phone, "Curse").focus()
    for count in (1, 2):
        phone.keyboard.press("Enter")
        assert_link(phone, curse=count)


def test_a_swipe_that_starts_on_a_slider_scrolls_and_its_thumb_still_drags(phone):
    phone.set_viewport_size({"width": 390, "height": 600})
    thumb = driver.slider(phone, "Sides").locator("../..").bounding_box()
    x, y = thumb["x"] + thumb["width"] / 2, thumb["y"] + thumb["height"] / 2
    driver.swipe(phone, 280, y, 0, -100)
    main = phone.get_by_test_id("stMain")
    assert main.evaluate("main => main.scrollTop") > 0
    assert_link(phone)
    main.evaluate("main => main.scrollTo(0, 0)")
    with driver.rerun(phone):
        driver.swipe(phone, x, y + 15, 380 - x, 0)
    assert_link(phone, sides=20)


def test_the_last_chip_goes_higher(phone):
    driver.chip(phone, "Skill", "7+").tap()
    assert_link(phone, skill=7)
    phone.get_by_test_id("stNumberInputStepUp").tap()
    assert_link(phone, skill=8)


def test_an_input_that_changes_another_says_so_and_can_be_undone(kit, phone):
    driver.visit(phone, f"{kit.url}/dice?skill=2")
    driver.slider(phone, "Sides").press("ArrowRight")
    assert_link(phone, sides=5)
    assert "Skill was cleared." in phone.locator(".notice").inner_text()
    button(phone, "Undo").tap()
    assert_link(phone, skill=2)
    assert driver.slider(phone, "Sides").input_value() == "4"
    assert not phone.locator(".notice").count()


def test_copy_link_copies_the_address(phone):
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    driver.chip(phone, "Skill", "2").tap()
    assert_link(phone, skill=2)
    button(phone, "Copy link").tap()
    button(phone, "Copied").wait_for()
    assert phone.evaluate("navigator.clipboard.readText()") == phone.url


def test_no_fault_shows_its_details_even_where_the_host_would(chromium):
    with (
        driver.serve(KIT, cwd=driver.ROOT, flags=["--client.showErrorDetails=full"]) as server,
        driver.open_page() as page,
    ):
        driver.visit(page, f"{server.url}/dice")
        for words, said in [("Refuse", "none left to take"), ("Break", "on our side")]:
            with driver.rerun(page):
                button(page, words).click()
            assert said in driver.visible_text(page)
        driver.visit(page, f"{server.url}/dice?fault=1")
        assert "on our side" in driver.visible_text(page)
        assert "secret" not in driver.visible_text(page)
        assert "A secret detail" in server.log.read_text()


def comes_to_rest(server):
    """Well before the kit's minute of work could end by itself."""
    process, deadline = psutil.Process(server.pid), time.monotonic() + 15
    return any(
        process.cpu_percent(0.5) < 5 for _ in iter(lambda: time.monotonic() < deadline, False)
    )


def test_abandoned_work_stops_and_a_visitor_who_waits_is_told(kit, phone):
    other = phone.context.new_page()
    for page in (phone, other):
        page.goto(f"{kit.url}/dice?view=spin")
    other.get_by_text(BUSY).first.wait_for()
    other.close()
    assert psutil.Process(kit.pid).cpu_percent(1) > 5
    driver.chip(phone, "View", "Chart").tap()
    assert_link(phone, view="chart")
    assert comes_to_rest(kit)


def test_an_input_that_a_restart_left_behind_shows_what_the_link_says(chromium):
    with driver.open_page() as page:
        with driver.serve() as first:
            driver.visit(page, f"{first.url}/deck")
        driver.disconnected(page)
        with driver.serve(port=first.port):
            driver.reconnected(page)
            with driver.rerun(page):
                button(page, "Daisy").click()
            assert driver.chip(page, "View", "Report").is_checked()


def test_a_tab_is_marked_slow_only_while_it_waits(phone):
    """The stylesheet lets outdated parts fade only under that mark."""
    assert not phone.locator("html[data-slow]").count()
    driver.chip(phone, "View", "Spin").tap()
    phone.wait_for_selector("html[data-slow]", state="attached")
    driver.chip(phone, "View", "Chart").tap()
    phone.wait_for_selector("html:not([data-slow])", state="attached")

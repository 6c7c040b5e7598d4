import pytest
from streamlit.testing.v1 import AppTest

from tests.pages.app import errors, link_of, run


def _page():
    import streamlit as st

    from pages.shared import inputs, link

    with link.following("test"):
        size = inputs.slider("Size", "size", 1, 40, 3)
        count = inputs.number("Count", "count", 0, size, 1)
        with inputs.fold("More", "more"):
            colour = inputs.select("Colour", "colour", {"r": "Red", "g": "Green"}, "r")
        st.text(f"{size} {count} {colour}")


def _open(**link):
    app = AppTest.from_function(_page, default_timeout=60)
    app.query_params.update(link)
    return run(app)


def test_a_closed_fold_draws_nothing_and_keeps_its_value():
    app = _open(colour="g")
    assert not app.selectbox
    app.slider[0].set_value(5).run()
    assert (app.text[0].value, link_of(app)) == ("5 1 g", {"colour": "g", "size": "5"})


@pytest.mark.parametrize("junk", ["0", "2.5", "", "x", "9" * 5000, "9" * 20_000, "١"])
@pytest.mark.slow
def test_an_unusable_value_is_named_and_the_rest_is_kept(junk):
    app = _open(size=junk, colour="g")
    assert app.text[0].value == "3 1 g"
    assert errors(app)[0].startswith("This link's 'size' cannot be used.")


def _two_pages():
    import streamlit as st

    from pages.shared import callbacks, link

    with link.following(st.session_state["route"]):
        action = callbacks.guarded(link.key("tap"), link.write, {"tapped": "1"})
        st.session_state.setdefault("left_behind", action)
        if st.session_state.get("calls"):
            st.session_state["left_behind"]()


@pytest.mark.parametrize(("route", "written"), [("dice", {"tapped": "1"}), ("deck", {})])
def test_a_callback_acts_only_on_the_page_that_made_it(route, written):
    app = AppTest.from_function(_two_pages, default_timeout=60)
    app.session_state["route"] = "dice"
    run(app).session_state["route"] = route
    app.session_state["calls"] = True
    assert link_of(run(app)) == written


def test_the_notice_lasts_until_an_edit():
    app = run(_open(size="0"))
    assert errors(app)
    app.number_input[0].set_value(2).run()
    assert (errors(app), link_of(app)) == ([], {"count": "2"})


def test_a_value_ruled_out_by_another_input_leaves_the_link():
    app = _open(size="9", count="8")
    app.slider[0].set_value(4).run()
    assert (app.text[0].value, errors(app), link_of(app)) == ("4 1 r", [], {"size": "4"})


def test_a_new_address_moves_the_inputs():
    app = _open(size="9")
    app.query_params["size"] = "7"
    assert run(app).slider[0].value == 7


def test_an_edit_that_arrives_with_a_stale_address_loses_nothing():
    app = _open()
    app.slider[0].set_value(9).run()
    app.query_params.clear()
    app.number_input[0].set_value(2).run()
    assert link_of(app) == {"size": "9", "count": "2"}


def test_opening_a_fold_with_a_stale_address_loses_nothing():
    app = _open(colour="g")
    app.slider[0].set_value(9).run()
    del app.query_params["size"]
    run(app, ["more"], "test")
    assert (app.text[0].value, link_of(app)) == ("9 1 g", {"colour": "g", "size": "9"})

"""The order in which a page's slow jobs are done."""

from streamlit.testing.v1 import AppTest


def page():
    from types import SimpleNamespace

    import streamlit as st

    from pages.panels.deck import slow
    from pages.shared import link

    log = st.session_state["log"] = []

    def ask(name, figures, **more):
        def steps():
            for at, figure in enumerate(figures, 1):
                log.append(f"{name} {at}")
                yield SimpleNamespace(figure=figure, progress=at / len(figures))

        job = slow.ask(name, 0, steps, name, **more)
        job.listen(lambda: job.result.figure and log.append(f"drew {job.result.figure}"))

    slow.start()
    ask("score", ["rough", "fine"])
    slow.once("aside", 0, lambda: log.append("aside"), "aside", can_wait=True)
    ask("ranking", ["", "", "first rows", "all rows"], has_figure=lambda found: found.figure)
    with link.following("deck"):
        slow.finish()


def test_every_job_shows_a_first_figure_before_any_is_refined_and_no_step_is_done_twice():
    app = AppTest.from_function(page, default_timeout=60).run()
    assert not app.exception
    assert app.session_state["log"] == [
        *("score 1", "drew rough", "ranking 1", "ranking 2", "ranking 3", "drew first rows"),
        *("score 2", "drew fine", "aside", "ranking 4", "drew all rows"),
    ]

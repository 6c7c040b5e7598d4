import pytest

from tests.browser import driver


@pytest.fixture
def server(chromium):
    """A fresh server, so that a test's first link is the first that the server sees."""
    with driver.serve() as running:
        yield running
        assert "Traceback" not in running.log.read_text()


@pytest.fixture(scope="module")
def site(chromium):
    """The address of one server for all of a file's tests."""
    with driver.serve() as running:
        yield running.url
        assert "Traceback" not in running.log.read_text()

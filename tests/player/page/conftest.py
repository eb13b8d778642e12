"""One browser, one tab and two pages serve all the page's tests."""

import pytest

from tests.browser import PHONE, Phone, launched_browser, page_for


@pytest.fixture(scope="package")
def browser():
    with launched_browser() as browser:
        yield browser


@pytest.fixture(scope="package")
def used_phone(browser):
    """A new profile and tab would cost more than most tests do."""
    phone = Phone(browser.new_context(**PHONE, offline=True))
    phone.open("about:blank")
    return phone


@pytest.fixture
def phone(used_phone):
    yield used_phone
    used_phone.wipe()


@pytest.fixture
def new_phone(browser):
    """For a test that changes the clock or the browser for good, or that needs the animations."""
    with browser.new_context(**PHONE | {"reduced_motion": None}, offline=True) as context:
        phone = Phone(context)
        yield phone
        assert not phone.problems


@pytest.fixture(scope="package")
def daily(tmp_path_factory):
    """The address of the default page."""
    return page_for(folder=tmp_path_factory.mktemp("daily"))


@pytest.fixture(scope="package")
def light(tmp_path_factory):
    """A page that is quicker to load and to plan on: it has only the original answers."""
    return page_for("optimal", "optimal-hard", "greedy", folder=tmp_path_factory.mktemp("light"))

"""The pages for programs: webhooks, and the API docs."""

import pytest
from playwright.sync_api import expect

from tests.listeners import Listener
from tests.live.leagues import Season


@pytest.mark.browser
def test_an_organizer_adds_and_tests_one_and_sees_why_it_failed(host, api):
    league = Season(api, 2).league
    with Listener(lambda: (403, {})) as listener:
        host.open(f"/leagues/{league}/")
        host.press("Add a webhook")
        host.fill(Address=listener.url)
        host.page.get_by_label("Discord").check()
        host.press("Add")
        host.press("Send a test")
        host.sees("The receiver answered 403 Forbidden.")
        listener.answer = lambda: (204, {})
        host.press("Resume")
        host.sees("Delivered.")
    assert "secret-path" not in host.page.content()


@pytest.mark.browser
def test_a_new_webhooks_page_follows_its_stream_and_keeps_the_secret(host, api):
    season = Season(api, 2)
    with Listener(lambda: (204, {})) as listener:
        host.open(f"/leagues/{season.league}/webhooks/")
        host.fill(Address=listener.url)
        host.page.locator("[value=standard]").check()
        with host.page.expect_response("**/stream/"):
            host.press("Add")
        season.post("simulate/", seed=1)
        host.sees("Delivered.")
    host.sees("whsec_")


@pytest.mark.browser
def test_the_docs_page_keeps_its_token_through_a_reload(phones, server):
    page = phones().page
    page.goto("/api/docs/")
    page.get_by_role("button", name="Authorize").click()
    page.locator(".modal-ux input").fill(server.token)
    page.get_by_role("button", name="Apply credentials").click()
    page.reload()
    expect(page.locator("button.authorize.locked")).to_be_visible()

"""The TV view keeps its screen on, though a browser has no wake lock over plain HTTP."""

import pytest
from playwright.sync_api import expect

from tests.live.leagues import Season

pytestmark = pytest.mark.browser

# The tests' server is on loopback, which a browser trusts as it does HTTPS.
AS_OVER_PLAIN_HTTP = "delete Navigator.prototype.wakeLock;"
AS_SAFARI = "HTMLVideoElement.prototype.webkitSetPresentationMode = () => {};"
COUNTING_WAKE_LOCKS = """
  window.wakeLocks = 0;
  navigator.wakeLock.request = async () => { window.wakeLocks += 1; };
"""


def open_tv(phone, api, pretence):
    phone.page.add_init_script(pretence)
    phone.open(f"/{Season(api, 2).url}tv/")
    return phone.page


def test_the_wake_lock_is_taken_again_whenever_the_page_comes_back(host, api):
    page = open_tv(host, api, COUNTING_WAKE_LOCKS)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate("wakeLocks") == 2
    expect(page.locator("video")).to_have_count(0)


def test_with_no_wake_lock_a_live_video_plays_in_view_with_no_tap(host, api):
    video = open_tv(host, api, AS_OVER_PLAIN_HTTP).locator("video")
    expect(video).to_have_js_property("videoWidth", 16)
    expect(video).to_have_js_property("paused", False)
    expect(video).to_be_in_viewport(ratio=1)
    assert video.evaluate("video => video.srcObject.active")
    expect(host.page.get_by_role("button", name="Keep the screen on")).to_have_count(0)
    host.check()


def test_in_safari_a_tap_gives_the_video_a_sound_track(host, api):
    video = open_tv(host, api, AS_OVER_PLAIN_HTTP + AS_SAFARI).locator("video")
    host.press("Keep the screen on")
    expect(video).to_have_js_property("muted", False)
    expect(video).to_have_js_property("paused", False)
    assert video.evaluate("video => video.srcObject.getAudioTracks().length") == 1
    expect(host.page.get_by_role("button", name="Keep the screen on")).to_have_count(0)
    host.check()

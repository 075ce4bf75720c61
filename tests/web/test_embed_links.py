import re
from html import unescape

import pytest
from django.test import Client

from accounts.models import User
from tests.helpers import PASSWORD


@pytest.fixture
def token(night):
    night.play("A 1-0 B")
    night.api.post(f"{night.url}playoffs/", size=2, order=[night.ids["A"], night.ids["B"]])
    return night.api.post(f"{night.url}links/", role="viewer")["token"]


@pytest.mark.slow
@pytest.mark.parametrize("part", ["table", "games", "bracket"])
def test_each_link_in_a_private_embed_opens_its_page(night, token, part):
    embed = Client().get(f"/embed/{night.url}{part}/?token={token}")
    assert "frame-ancestors" not in embed["Content-Security-Policy"]
    links = set(re.findall(r'<a\s[^>]*href="([^"]*)"', embed.text))
    pages = [Client().get(unescape(link), follow=True) for link in links]
    assert {page.status_code for page in pages} == {200}
    assert len({page.request["PATH_INFO"] for page in pages}) == len(links)


@pytest.mark.parametrize("elsewhere", ["//other.example/", "https://other.example/", "/\\other"])
def test_a_link_leads_to_no_other_site(night, token, elsewhere):
    assert Client().get("/join/", {"token": token, "next": elsewhere}).url == f"/{night.url}"


def test_a_stranger_who_follows_a_link_cannot_end_the_embed(night, token, stranger, client):
    client.force_login(User.objects.get(username="stranger"))
    client.get("/join/", {"token": token})
    stranger.post("auth/me/delete/", password=PASSWORD, expect=204)
    assert Client().get(f"/embed/{night.url}table/?token={token}").status_code == 200

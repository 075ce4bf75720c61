"""Any form is safe to send twice, undoes nobody's edit, and loses nothing that was entered."""

from io import BytesIO
from pathlib import Path

import pytest
from django.test import Client
from PIL import Image

import web
from accounts.models import RememberedRequest, Token, User
from tests.helpers import PASSWORD, image, score
from tests.web.pages import OpenForm


def upload(content, name="file"):
    file = BytesIO(content)
    file.name = name
    return file


@pytest.fixture
def team_page(night):
    return f"/{night.url}sheets/{night.ids['A']}/edit/"


def squad(night):
    return {p["number"]: (p["name"], p["total"]) for p in night.sheet("A")["squad"]}


def test_every_form_has_the_guard():
    """The resend page passes on the key of the form that it holds."""
    templates = {p.name: p.read_text() for p in Path(web.__file__).parent.rglob("*.html")}
    unguarded = [
        n for n, t in templates.items() if t.count('method="post"') != t.count("{% form_guard %}")
    ]
    assert unguarded == ["resend.html"]


def test_a_double_tap_acts_once_and_an_edited_form_acts_again(browser, night):
    form, typed = (
        OpenForm(browser, f"/{night.url}adjust/"),
        {"team": night.ids["A"], "reason": "Late"},
    )
    first, second = form.save(points=-3, **typed), form.save(points=-3, **typed)
    assert (first["Location"], first.cookies["messages"].value) == (
        second["Location"],
        second.cookies["messages"].value,
    )
    assert night.table()["A"]["points"] == -3
    form.save(points=-1, **typed)
    assert night.table()["A"]["points"] == -4


def test_starting_a_night_twice_makes_one_league(browser, organizer):
    form = OpenForm(browser, "/start/?for=tonight")
    assert form.save(team_names="A\nB")["Location"] == form.save(team_names="A\nB")["Location"]
    assert len(organizer.all("leagues/")) == 1


def test_reloading_after_making_a_token_shows_the_same_one(browser):
    form, before = OpenForm(browser, "/account/"), Token.objects.count()
    secret = form.send().context["secret"]
    assert (secret in form.send().text, Token.objects.count()) == (True, before + 1)
    assert secret.encode() not in bytes(RememberedRequest.objects.get().sealed_answer)


def test_a_team_form_opened_earlier_keeps_what_someone_else_has_edited(browser, night, team_page):
    form = OpenForm(browser, team_page)
    OpenForm(browser, team_page).save(name_9="Striker", owner="First")
    form.save(name_4="Back")
    assert (squad(night)[9][0], squad(night)[4][0], night.sheet("A")["owner"]) == (
        "Striker",
        "Back",
        "First",
    )
    clash = form.send(owner="Second")
    assert "changed this to “First” meanwhile" in clash.text
    OpenForm(browser, clash).save()
    assert night.sheet("A")["owner"] == "Second"


def test_a_rules_form_opened_earlier_keeps_what_someone_else_has_edited(browser, gridiron):
    form = OpenForm(browser, f"/{gridiron.url}rules/")
    gridiron.api.patch(gridiron.url, points={"draw": 0})
    gridiron.api.patch(f"{gridiron.url}house-rules/", home_extra_quarters=[2, 3])
    form.save(points_win=5)
    assert gridiron.api.get(gridiron.url)["points"] == {"win": 5, "draw": 0, "loss": 0}
    assert gridiron.api.get(f"{gridiron.url}house-rules/")["home_extra_quarters"] == [2, 3]


def test_goals_follow_the_player_through_a_swap_and_a_return(browser, night, team_page):
    OpenForm(browser, team_page).save(name_3="Trey", name_4="Four")
    night.api.post(
        night.result_url("A", "B"), score(2, 0, home_scorers=[{"number": 3, "goals": 2}])
    )
    OpenForm(browser, team_page).save(name_3="Four", name_4="Trey")
    assert (squad(night)[3], squad(night)[4]) == (("Four", 0), ("Trey", 2))
    OpenForm(browser, team_page).save(name_4="Newcomer", new_4="on")
    assert (squad(night)[4], squad(night)[None]) == (("Newcomer", 0), ("Trey", 2))
    OpenForm(browser, team_page).save(name_7="trey")
    assert (squad(night)[7], None in squad(night)) == (("trey", 2), False)
    assert "has another Four" in OpenForm(browser, team_page).send(name_8="Four").text


def test_a_chosen_logo_outlasts_an_error(browser, night, team_page):
    refused = OpenForm(browser, team_page).send(name="B", logo=upload(image((9, 9)), "crest.png"))
    assert "Keeping <b>crest.png" in refused.text
    OpenForm(browser, refused).save(name="Aces")
    assert night.sheet("A")["logo"] is not None


def test_a_form_sent_after_the_login_has_ended_is_kept(browser, night, team_page):
    form = OpenForm(browser, team_page)
    browser.logout()
    asked = form.send(owner="The host", logo=upload(image((9, 9))))
    login = {"again-username": "organizer", "again-password": "a guess"}
    asked = OpenForm(browser, asked).send(**login)
    assert "password is wrong" in asked.text
    OpenForm(browser, asked).save(**login | {"again-password": PASSWORD})
    assert (night.sheet("A")["owner"], bool(night.sheet("A")["logo"])) == ("The host", True)


@pytest.mark.parametrize(("origin", "is_kept"), [("testserver", True), ("elsewhere.test", False)])
def test_a_form_with_an_old_csrf_token_is_kept_only_if_it_is_ours(night, origin, is_kept):
    browser = Client(enforce_csrf_checks=True, headers={"Origin": f"http://{origin}"})
    browser.force_login(User.objects.get())
    page = browser.post(f"/{night.url}teams/add/", {"name": "Latecomers"})
    assert (page.status_code, "Latecomers" in page.text, len(night.table())) == (403, is_kept, 4)


def test_only_the_file_that_was_previewed_is_imported(browser, night):
    preview = OpenForm(browser, f"/{night.url}import/").send(file=upload(b"Home,Away,FT\nA,B,1-0"))
    again = OpenForm(browser, preview).send(step="import", file=upload(b"Home,Away,FT\nA,B,9-0"))
    assert ("Here is a new preview" in again.text, night.fixtures("status=played")) == (True, [])
    OpenForm(browser, again).save(step="import")
    assert night.table()["A"]["goals_for"] == 9


def test_a_misspelt_team_is_put_right_on_the_preview(browser, night):
    file = upload(b'Home,Away,FT\n"A ""x""",B,1-0\nC,"a ""X""",0-2')
    preview = OpenForm(browser, f"/{night.url}import/").send(file=file)
    (question,) = preview.context["new_teams"].fields
    refused = OpenForm(browser, preview).send(**{question: "B"})
    assert "In row 2, B would play itself." in refused.text
    again = OpenForm(browser, refused).send(step="import", **{question: "A"})
    assert ("New teams: none" in again.text, night.fixtures("status=played")) == (True, [])
    OpenForm(browser, again).save(step="import")
    assert (sorted(night.table()), night.table()["A"]["goals_for"]) == (list("ABCD"), 3)


def test_messages_name_things_as_the_page_does(browser, night):
    dates = OpenForm(browser, f"/{night.url}import/").send(
        file=upload(b"Date,Home,Away\n1/2/27,A,B")
    )
    assert "could have the day or the month first." in dates.text
    night.finish_in_order()
    night.api.post(f"{night.url}playoffs/", size=4)
    night.play("A 1-0 D", "B 1-0 C", "A 1-0 B", stage="playoff")
    semi = OpenForm(browser, f"/fixtures/{night.fixture('A', 'D', 'playoff')}/delete/").send()
    assert ("A v B" in semi.text, "Fixture " in semi.text) == (True, False)


def stored_logo(night, picture, **options):
    picture.save(file := BytesIO(), **options)
    url = f"teams/{night.ids['A']}/logo/"
    assert night.api.request("PUT", url, file.getvalue(), "image/png").status_code == 200
    return Image.open(BytesIO(night.api.request("GET", url).content))


def test_a_sixteen_bit_grey_logo_stays_grey(night):
    logo = stored_logo(night, Image.new("I;16", (4, 4), 0x4000), format="PNG")
    assert logo.getpixel((0, 0)) == (64, 64, 64, 255)


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP"])
@pytest.mark.parametrize(
    "exif",
    [
        b"Exif\0\0MM\0*",
        # Turned on its side, with text where a resolution should be.
        b"Exif\0\0II*\0\x08\0\0\0\x02\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0"
        b"\x1a\x01\x02\0\x02\0\0\0x\0\0\0\0\0\0\0",
    ],
    ids=["cut", "mistyped"],
)
def test_a_logo_with_malformed_exif_is_taken(night, format, exif):
    assert sorted(stored_logo(night, Image.new("RGB", (8, 4)), format=format, exif=exif).size) == [
        4,
        8,
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    "text", ["", "x", "-1", "²", "9" * 18, "9" * 19, pytest.param("9" * 5000, id="long")]
)
def test_any_text_may_stand_for_a_number_in_an_address(browser, night, text):
    game = night.fixture("A", "B")
    for page in (
        f"/leagues/{night.league}/?before=",
        f"/{night.url}games/?from=",
        f"/{night.url}share/?link=",
        f"/{night.url}scores/?phase={night.fixtures()[0]['phase']}&round=",
        f"/fixtures/{game}/cards/news/?replacing=",
    ):
        assert browser.get(page + text, follow=True).status_code == 200, page

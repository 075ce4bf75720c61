"""Reads and sends a page's forms as a browser does."""

import json
import re
from html.parser import HTMLParser


class _Forms(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms, self._select, self._textarea = [], None, None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form":
            self.forms.append((attrs.get("action"), {}))
        if not self.forms:
            return
        fields, name = self.forms[-1][1], attrs.get("name")
        is_unticked = attrs.get("type") in ("checkbox", "radio") and "checked" not in attrs
        if tag == "input" and name and not is_unticked and attrs.get("type") != "file":
            fields.setdefault(name, []).append(
                attrs.get("value", "on" if "checked" in attrs else "")
            )
        elif tag == "select":
            self._select = name
        elif (
            tag == "option" and self._select and ("selected" in attrs or self._select not in fields)
        ):
            fields[self._select] = [attrs["value"]]
        elif tag == "textarea":
            self._textarea, fields[name] = name, [""]

    def handle_data(self, data):
        if self._textarea:
            self.forms[-1][1][self._textarea] = [data.removeprefix("\n")]

    def handle_endtag(self, tag):
        self._textarea = None
        self._select = None if tag == "select" else self._select


def markup_of(response):
    """The page on one line, without the spaces beside tags that come of a template's layout."""
    one_line = " ".join(response.text.split())
    return re.sub(r" ?(<[^>]*?) ?> ?", r"\1>", one_line)


def forms_in(response):
    """Pairs of an address and the fields as they stand."""
    parser = _Forms()
    parser.feed(response.text)
    here = response.wsgi_request.get_full_path()
    return [(action or here, fields) for action, fields in parser.forms]


def agreeing(browser, response):
    """Says yes, if the page shows a change's consequences first."""
    is_asked = response.status_code == 200 and 'name="agreed"' in response.text
    return OpenForm(browser, response).send() if is_asked else response


def press(browser, page, part_of_address):
    """A page's button, agreeing to whatever it asks. Gives the page that follows."""
    action, fields = next(f for f in forms_in(browser.get(page)) if part_of_address in f[0])
    return browser.get(agreeing(browser, browser.post(action, fields)).url)


class OpenForm:
    """A page's own form, or else its last, as it was when the page was opened."""

    def __init__(self, browser, page):
        self.browser = browser
        response = browser.get(page) if isinstance(page, str) else page
        here, forms = response.wsgi_request.get_full_path(), forms_in(response)
        self.path, self.fields = next((form for form in forms if form[0] == here), forms[-1])

    def send(self, **typed):
        return self.browser.post(self.path, self.fields | typed)

    def save(self, **typed):
        response = agreeing(self.browser, self.send(**typed))
        assert response.status_code == 302, response.context["form"].errors
        return response


class OpenPad:
    """A keypad page, with its script's two requests."""

    def __init__(self, browser, fixture, query=""):
        self.browser = browser
        game = fixture if isinstance(fixture, str) else f"/fixtures/{fixture}/"
        page = browser.get(f"{game}cards/{query}").text
        self.setup = json.loads(re.search(r'id="setup"[^>]*>(.*?)</script>', page)[1])

    def check(self, taps):
        return self.browser.get(
            self.setup["checkUrl"], {"shown": self.setup["shown"], "taps": taps}
        ).json()

    def save(self, taps, figures=None):
        figures = figures or " ".join(map(str, self.check(taps).get("figures", ())))
        sent = {"shown": self.setup["shown"], "taps": taps, "figures": figures}
        return self.browser.post(self.setup["saveUrl"], sent).json()

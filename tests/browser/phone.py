"""A phone-sized Chromium page that fails a test on any fault that a page must not have."""

import re

from playwright.sync_api import expect

from tests.helpers import PASSWORD

# So that no test passes or fails by the speed of the machine.
expect.set_options(timeout=60_000)

WIDTH, HEIGHT = 360, 600
LAYOUT_FAULTS = """() => {
  const faults = [];
  if (document.documentElement.scrollWidth > innerWidth) faults.push("sideways scroll");
  const controls = "a:not(.skip), button, input, select, textarea, summary";
  for (const control of document.querySelectorAll(controls)) {
    // Nobody taps a television.
    if (!control.checkVisibility() || control.closest("[data-fit]")) continue;
    const isTick = ["checkbox", "radio"].includes(control.type);
    const box = (isTick ? control.labels[0] : control).getBoundingClientRect();
    // Eleven cards share a phone's width.
    const width = control.closest(".slots") ? 30 : 43.5;
    const isSmall = box.height < 43.5 || (box.width < width && !isTick);
    if (isSmall) faults.push("small: " + control.outerHTML);
    const needsLabel = control.matches("input, select, textarea");
    if (needsLabel && !control.labels.length) faults.push("no label: " + control.outerHTML);
  }
  return faults;
}"""


def key_for(value):
    if value in ("save", "undo"):
        return f"[data-{value}]"
    if value.startswith("taker:"):
        return f'[data-taker="{value[6:]}"]'
    if value.startswith("suit:"):
        return f'[data-suit="{value[5:]}"]'
    return f'button[name=tap][value="{value}"]'


def keys_of(entry):
    """The gridiron pad takes a card as its rank, and then its suit."""
    card = re.fullmatch(r"(10|[2-9AJQK])([SHDC])", entry)
    return [card[1], f"suit:{card[2]}"] if card else [entry]


class Phone:
    def __init__(self, browser, server, **options):
        size = {"width": WIDTH, "height": HEIGHT}
        self.context = browser.new_context(base_url=server.url, **{"viewport": size, **options})
        self.page, self.faults, self.taps = self.context.new_page(), [], 0
        self.page.on("console", lambda m: m.type == "error" and self.faults.append(m.text))
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.questions = []
        self.page.on("dialog", lambda d: (self.questions.append(d.message), d.accept()))
        inside = (server.url, "data:")
        self.page.on("request", lambda r: r.url.startswith(inside) or self.faults.append(r.url))

    def check(self):
        self.page.wait_for_load_state()
        faults = self.page.evaluate(LAYOUT_FAULTS) + self.faults
        assert faults == [], (self.page.url, faults)

    def open(self, path):
        self.page.goto(path)
        self.check()

    def log_in(self, name):
        self.open("/login/")
        self.fill(Username=name, Password=PASSWORD)
        self.press("Log in")

    def join(self, link, name="Sam"):
        self.open(link)
        assert "token" not in self.page.url
        self.fill(**{"Your name": name})
        self.press("Go on")

    def fill(self, **fields):
        for label, value in fields.items():
            self.page.get_by_label(label, exact=True).fill(str(value))

    def press(self, name):
        """A button or a link, by how its name starts."""
        starts = re.compile(f"^{re.escape(name)}")
        buttons, links = (self.page.get_by_role(role, name=starts) for role in ("button", "link"))
        buttons.or_(links).first.click()
        self.taps += 1

    def tap(self, *values):
        """Keys of the pad, as fast as they can be pressed."""
        for value in (key for entry in values for key in keys_of(entry)):
            self.page.locator(key_for(value)).first.click()
            self.taps += 1

    def sees(self, text):
        expect(self.page.locator("main")).to_contain_text(text)
        self.check()

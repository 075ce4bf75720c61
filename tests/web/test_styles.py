"""The styles work in Safari 15.6 and Firefox 121, which no test can open."""

import re
from pathlib import Path

import pytest

import web

STYLES = sorted((Path(web.__file__).parent / "static").rglob("*.css"))


def rules_with(pattern):
    """Each innermost rule whose declarations match, as its file's text, selector and body."""
    found = []
    for path in STYLES:
        text = re.sub(r"/\*.*?\*/", "", path.read_text(), flags=re.DOTALL)
        for selector, body in re.findall(r"([^{}]+)\{([^{}]*)\}", text):
            if re.search(pattern, body):
                found.append((text, selector.strip(), body))
    assert found, f"No style uses {pattern} any more."
    return found


def test_user_select_has_the_prefix_that_safari_needs():
    for _, selector, body in rules_with(" user-select:"):
        assert "-webkit-user-select:" in body, selector


def test_content_has_alternative_text_only_where_that_is_supported():
    """Safari before 17.4 and Firefox before 128 would drop the content with it."""
    for text, selector, _ in rules_with(r'content: .* / "'):
        guarded = r'@supports \(content: "" / ""\) \{\s*' + re.escape(selector)
        assert re.search(guarded, text), selector


@pytest.mark.parametrize(
    ("feature", "fallback"),
    [
        (r"color-mix\(", "@supports not (color: color-mix("),
        ("container-type:", "@supports not (container-type:"),
        ("align-content: safe", "@supports not (align-content: safe"),
    ],
)
def test_what_safari_15_lacks_has_a_fallback(feature, fallback):
    for text, selector, _ in rules_with(feature):
        assert fallback in text, selector

"""The check in `tests/template_names.py` is on, and tells a misspelt name from an empty value."""

import pytest
from django.template import Context, Template

GAME = Context({"game": {"home": {"name": "Aces"}, "away": None}})


@pytest.mark.parametrize(
    "text",
    [
        "{{ gmae }}",
        "{{ game.home.gmae|default:'-' }}",
        "{% if game and not gmae %}{% endif %}",
        "{% for each in gmae %}{% endfor %}",
        "{% with other=game.gmae %}{% endwith %}",
    ],
)
def test_a_misspelt_name_fails_the_test(text):
    with pytest.raises(pytest.fail.Exception, match="gmae"):
        Template(text).render(GAME)


def test_a_part_of_nothing_and_an_optional_name_are_empty():
    text = "{{ game.home.name }}{{ game.away.name }}{{ game.home.name.9 }}{{ intro }}"
    assert Template(text).render(GAME) == "Aces"

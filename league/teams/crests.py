"""A team's colours, and the crest that is drawn from them and its name."""

import re
from typing import NamedTuple

from django.core.validators import RegexValidator
from django.utils.html import format_html
from django.utils.safestring import SafeString

check_colour = RegexValidator(r"\A#[0-9a-fA-F]{6}\Z", "Write a colour as #rrggbb.")


class Colours(NamedTuple):
    main: str
    second: str

    @property
    def is_dark(self) -> bool:
        """Whether white text has more contrast on it than black. Either way it is over 4.5 to 1."""
        shares = (int(self.main[start : start + 2], 16) / 255 for start in (1, 3, 5))
        red, green, blue = (
            s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares
        )
        return bool(0.2126 * red + 0.7152 * green + 0.0722 * blue < 0.179)


_PAIRS = [
    Colours(*pair.split())
    for pair in (
        *("#f2b01e #1b241f", "#1f4e9e #f4f4f4", "#5fb7e8 #12305c", "#c8202f #f4f4f4"),
        *("#6f35a5 #f2c94c", "#22262b #e0b040", "#17753f #f4f4f4", "#f07f1f #22262b"),
        *("#7a1f3d #8fcbf0", "#0b6f78 #f6d365", "#f29ac0 #3a2150", "#12305c #e84a4a"),
        *("#a5d64a #1b4020", "#6b4226 #f3e3c3", "#b0207a #f4f4f4", "#c9ced6 #1f4e9e"),
        "#3d52d5 #ffb347",
    )
]
_SHIELD = "M3 2h26v16c0 8-7 13-13 16C10 31 3 26 3 18z"
# In the second colour, and clear of the letters.
_MARKS = (
    "M3 2h26v5H3z",
    "M3 2h7L3 11zM29 2h-7l7 9z",
    "M7 26l9 3 9-3-9 8z",
    "M3 2h26l-13 7z",
    "M3 2h4v5H3zM14 2h4v5h-4zM25 2h4v5h-4z",
)


def usual_colours(team_id: int) -> Colours:
    """Teams that were made one after another differ, and a new name changes nothing."""
    return _PAIRS[(team_id - 1) % len(_PAIRS)]


def initials(name: str) -> str:
    words = re.findall(r"[^\W_]+", name) or [name]
    return str(words[0][:2] if len(words) == 1 else words[0][0] + words[-1][0]).upper()[:2]


def crest_shapes(team_id: int, name: str, colours: Colours) -> SafeString:
    """For a view box of 32 by 36."""
    return format_html(
        '<path d="{shield}" fill="{main}"/><path d="{mark}" fill="{second}"/>'
        '<path d="{shield}" fill="none" stroke="#8888"/>'
        '<text x="16" y="22" text-anchor="middle" font-family="system-ui,sans-serif" '
        'font-size="12" font-weight="700" fill="{ink}">{letters}</text>',
        shield=_SHIELD,
        mark=_MARKS[team_id % len(_MARKS)],
        ink="#fff" if colours.is_dark else "#000",
        letters=initials(name),
        **colours._asdict(),
    )


def crest_svg(team_id: int, name: str, colours: Colours) -> str:
    return format_html(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 36"'
        ' role="img"><title>{}</title>{}</svg>',
        name,
        crest_shapes(team_id, name, colours),
    )

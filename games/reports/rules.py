"""An article, and how it is written in each format. All of its words are plain text."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

# What Markdown could take for emphasis, a link, a tag, a table, a mention or the start of a list.
_MARKDOWN = re.compile(
    r"[\\`*_\[\]<>#|~&@$]|:(?=\S)|(?<=www)\.|^[-+=]", re.IGNORECASE | re.MULTILINE
)
_NUMBERED = re.compile(r"^(\d+)([.)])", re.MULTILINE)
# BBCode has no escape that every forum knows, so brackets become their wide forms.
_WIDE_BRACKETS = str.maketrans("[]", "\uff3b\uff3d")


class Part(NamedTuple):
    """A paragraph of sentences or, under a heading, a list."""

    lines: Sequence[str]
    heading: str = ""


@dataclass(frozen=True)
class Article:
    title: str
    every_part: Sequence[Part]

    @property
    def parts(self) -> list[Part]:
        """One with no fact to tell is left out."""
        return [part for part in self.every_part if part.lines]

    @property
    def text(self) -> str:
        return self._written(str, "{}", "{}\n{}", "{}")

    @property
    def markdown(self) -> str:
        return self._written(for_markdown, "**{}**", "**{}**\n{}", "- {}")

    @property
    def bbcode(self) -> str:
        return self._written(_for_bbcode, "[b]{}[/b]", "[b]{}[/b]\n[list]\n{}\n[/list]", "[*]{}")

    def _written(self, escape: Callable[[str], str], title: str, listing: str, item: str) -> str:
        blocks = [title.format(escape(self.title))]
        for lines, heading in self.parts:
            if heading:
                items = "\n".join(item.format(escape(line)) for line in lines)
                blocks.append(listing.format(escape(heading), items))
            else:
                blocks.append(escape(" ".join(lines)))
        return "\n\n".join(blocks)


def for_markdown(text: str) -> str:
    return _NUMBERED.sub(r"\1\\\2", _MARKDOWN.sub(r"\\\g<0>", text))


def _for_bbcode(text: str) -> str:
    return text.translate(_WIDE_BRACKETS)

"""A file field that keeps its file when the form is shown again. A browser would forget it."""

from __future__ import annotations

import base64
import zlib
from collections.abc import Mapping
from typing import Any

from django import forms
from django.core.files.uploadedfile import SimpleUploadedFile, UploadedFile
from django.utils.datastructures import MultiValueDict
from django.utils.html import format_html
from django.utils.safestring import SafeString

from config import limits


def kept_name(name: str) -> str:
    return f"{name}_kept"


def contents(file: UploadedFile[bytes]) -> bytes:
    file.seek(0)
    return bytes(file.read())


def pack_file(file: UploadedFile[bytes]) -> str:
    """Empty if it would make the form too large to send."""
    packed = f"{base64.b64encode(zlib.compress(contents(file))).decode()} {file.name}"
    return packed if len(packed) < limits.FILE_BYTES else ""


def _unpack_file(packed: str) -> UploadedFile[bytes] | None:
    content, _, name = packed.partition(" ")
    try:
        file = zlib.decompressobj().decompress(base64.b64decode(content), limits.FILE_BYTES + 1)
    except (ValueError, zlib.error):
        return None
    return SimpleUploadedFile(name, file) if name else None


class KeepingFileInput(forms.FileInput):
    def value_from_datadict(
        self, data: Mapping[str, Any], files: MultiValueDict[str, UploadedFile[bytes]], name: str
    ) -> UploadedFile[bytes] | None:
        return files.get(name) or _unpack_file(data.get(kept_name(name), ""))

    def use_required_attribute(self, initial: object) -> bool:
        return False

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        chooser = super().render(name, value, attrs, renderer)
        if not (isinstance(value, UploadedFile) and (packed := pack_file(value))):
            return chooser
        return format_html(
            '{}<input type="hidden" name="{}" value="{}" data-kept="{}">'
            '<p class="soft">Keeping <b>{}</b>, unless you choose another file.</p>',
            chooser,
            kept_name(name),
            packed,
            name,
            value.name,
        )


class KeptFileField(forms.FileField):
    widget = KeepingFileInput

    def __init__(self, *, most_bytes: int = limits.FILE_BYTES, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.widget.attrs["data-megabytes"] = most_bytes // limits.MEGABYTE

    def bound_data(self, data: Any, initial: Any) -> Any:
        return data

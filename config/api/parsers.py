"""Reads request bodies within the limits."""

import json
from collections.abc import Mapping
from typing import IO, Any, NoReturn

from rest_framework.exceptions import ParseError
from rest_framework.parsers import BaseParser, JSONParser
from rest_framework.request import Request

from config import limits
from config.errors import Invalid, TooLarge

_TOO_DEEP = f"The JSON is nested more than {limits.JSON_DEPTH} levels deep."


class BoundedJSONParser(JSONParser):
    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        raw = stream.read(limits.JSON_BYTES + 1)
        if len(raw) > limits.JSON_BYTES:
            raise TooLarge("A JSON body has at most 1 MB.")
        try:
            data = json.loads(raw.decode("utf-8-sig"), parse_constant=_refuse_constant)
            _check_depth(data)
            if b"\\u" in raw:  # Only an escape can write half of a surrogate pair.
                json.dumps(data, ensure_ascii=False).encode()
        except RecursionError:
            raise ParseError(_TOO_DEEP) from None
        except json.JSONDecodeError as error:
            raise ParseError(f"The body is not valid JSON: {error}.") from None
        except UnicodeError:
            raise ParseError("The body is not valid UTF-8 text.") from None
        except ValueError:
            raise ParseError(
                "The body holds a number that is too large, or not a number."
            ) from None
        if data is None:
            raise Invalid("The body cannot be null.", code="null")
        return data


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(name)


def _check_depth(data: object) -> None:
    level = [data]
    for _ in range(limits.JSON_DEPTH):
        nested = [item for item in level if isinstance(item, dict | list)]
        if not nested:
            return
        level = []
        for item in nested:
            level.extend(item.values() if isinstance(item, dict) else item)
    raise ParseError(_TOO_DEEP)


class RawFileParser(BaseParser):
    """A file sent as the whole body, whatever type it claims. `curl` claims a form."""

    media_type = "*/*"
    most_bytes = limits.FILE_BYTES

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        return {"file": stream.read(self.most_bytes + 1)}


def uploaded_file(request: Request) -> bytes:
    """The raw body, or the multipart field `file`."""
    file = request.data.get("file") if isinstance(request.data, Mapping) else None
    if file is None or isinstance(file, str):
        raise Invalid("Send the file as the body, or as the multipart field file.", "file")
    return file if isinstance(file, bytes) else bytes(file.read())

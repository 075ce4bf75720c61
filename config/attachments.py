"""Files that a browser saves, from a page or from the API."""

from django.utils.http import content_disposition_header
from django.utils.text import slugify


def attachment(name: str, extension: str) -> dict[str, str]:
    """The header that has a browser save the answer."""
    filename = f"{slugify(name, allow_unicode=True) or 'cardleague'}.{extension}"
    return {"Content-Disposition": str(content_disposition_header(True, filename))}

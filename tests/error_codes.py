"""Every error that a test meets must be one that the schema lists for its operation."""

import re
from functools import cache
from pathlib import Path

import yaml
from django.urls import resolve

from config.api.error_codes import codes_of


@cache
def operation_ids():
    text = (Path(__file__).parent.parent / "docs" / "openapi.yaml").read_text(encoding="utf-8")
    paths = yaml.load(text, yaml.CSafeLoader)["paths"]
    return {
        (method.upper(), re.sub(r"{\w+}", "{}", path)): operation["operationId"]
        for path, methods in paths.items()
        for method, operation in methods.items()
    }


def check_codes_are_listed(method, response):
    route = re.sub(r"<.*?>", "{}", resolve(response.wsgi_request.path).route)
    if operation := operation_ids().get((method, f"/{route}")):
        listed = codes_of(operation, method, response.status_code)
        for error in response.json()["errors"]:
            assert error["code"] in listed, f"The schema of {operation} lacks {error['code']}."

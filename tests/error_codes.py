"""Every error that a test meets must be one that its view lists, and so the schema too."""

from django.urls import resolve


def check_codes_are_listed(method, response):
    route = resolve(response.wsgi_request.path).func
    view = getattr(route, "cls", object)
    if not hasattr(view, "error_codes_of") or method in ("HEAD", "OPTIONS"):
        return
    if response.status_code == 405:  # There is no such operation.
        return
    viewset_actions = getattr(route, "actions", {})
    handler = viewset_actions.get(method.lower(), method.lower())
    listed = view.error_codes_of(handler, method, response.status_code)
    for error in response.json()["errors"]:
        assert error["code"] in listed, f"{view.__name__}.{handler} lacks {error['code']}."

"""The bar that every page has, with what needs its reader."""

from django import template

from config.request_keys import BROWSER_ACTOR
from web.people.needs import needs_of

register = template.Library()


@register.inclusion_tag("people/templates/needs.html", takes_context=True)
def what_needs_me(context: template.RequestContext) -> dict[str, object]:
    """It leaves out what the page itself shows."""
    request = context.get("request")
    actor = request.META.get(BROWSER_ACTOR) if request else None
    if request is None or actor is None:
        return {"needs": []}
    shows_next_game = context.get("next_game") or context.get("tab") == "mine"
    needs = [
        need
        for need in needs_of(actor)
        if need.url.partition("#")[0] != request.path and (need.is_urgent or not shows_next_game)
    ]
    return {"needs": needs}

"""The bar that every page has, with what needs its reader."""

from django import template
from django.urls import reverse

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
    asked_here = [shown.claim for shown in context.get("claims") or ()]
    asked_here += [shown.proposal for shown in context.get("proposals") or ()]
    here = {request.path, *(reverse("game", args=[asked.fixture_id]) for asked in asked_here)}
    needs = [
        need
        for need in needs_of(actor)
        if need.url.partition("#")[0] not in here and not (need.is_next_game and shows_next_game)
    ]
    return {"needs": needs}

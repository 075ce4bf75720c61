"""Logging in to the API with a link, or a guest's token."""

import re

from django.conf import settings
from django.contrib import auth
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request

from accounts.actor import Actor, Bot
from accounts.authentication import BearerAuthentication, TokenAuthentication, bearer_secret
from config.errors import Forbidden, Invalid, WrongCredentials
from league.access import may
from league.models import Person, Role
from league.people.queries import link_for
from league.people.sessions import session_actor


class ActingForAuthentication(BearerAuthentication):
    """An organizer's token with `Acting-For` makes the request as that person."""

    def authenticate(self, request: Request) -> tuple[Actor, None] | None:
        header = request.headers.get("Acting-For")
        if header is None:
            return None
        if not re.fullmatch(r"[0-9]{1,18}", header):
            raise Invalid("Acting-For takes a person's id.", "Acting-For")
        sender, _ = TokenAuthentication().authenticate(request) or (Actor(), None)
        person = Person.objects.present().filter(pk=header).first()
        if not (person and may(sender, Role.ORGANIZER, person)):
            raise Forbidden("Only an organizer's token can act for a person of their league.")
        bot = sender.bot or Bot("", person.league_id, Role.ORGANIZER, sender.account())
        return Actor(sender.name, token_id=sender.token_id, person_id=person.pk, bot=bot), None


class LinkAuthentication(BearerAuthentication):
    def authenticate(self, request: Request) -> tuple[Actor, None] | None:
        secret = bearer_secret(request)
        if secret is None:
            return None
        link = link_for(secret)
        if link is None:
            raise WrongCredentials("This link is not valid, or has been closed or revoked.")
        only_reads = request.method in SAFE_METHODS or request.path.startswith(
            settings.POSTS_THAT_ONLY_READ
        )
        if link.is_read_only and not only_reads:
            raise Forbidden("This link only reads. Ask the organizer for one that does more.")
        return Actor(links=(link.held,)), None


class AddressAuthentication(BearerAuthentication):
    """For a calendar or a stream. An address is often shared, so its token may only read."""

    def authenticate(self, request: Request) -> tuple[Actor, None] | None:
        if "token" not in request.query_params:
            return None
        link = link_for(request.query_params["token"])
        if link is None or not link.is_read_only:
            raise WrongCredentials("This is not the token of a read-only link, or it is revoked.")
        return Actor(links=(link.held,)), None


class BrowserAuthentication(BearerAuthentication):
    """Lets pages link to logos and downloads. It only reads, so it needs no CSRF check."""

    def authenticate(self, request: Request) -> tuple[Actor, None] | None:
        # A browser names an origin on a read only when it comes from another one.
        is_ours = "HTTP_COOKIE" in request.META and "HTTP_ORIGIN" not in request.META
        if not is_ours or request.method not in SAFE_METHODS:
            return None
        # Not `request.user`, which is what this is being asked for.
        return session_actor(request, auth.get_user(request)), None


class NoFurtherScheme(OpenApiAuthenticationExtension):
    """To a client, all of these are the one bearer scheme."""

    target_class = BearerAuthentication
    match_subclasses = True
    priority = -1
    name: list[str] = []

    def get_security_requirement(self, auto_schema: object) -> list[dict[str, list[str]]]:
        return []

    def get_security_definition(self, auto_schema: object) -> list[dict[str, str]]:
        return []

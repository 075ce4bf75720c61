"""Adding a webhook in plain words."""

from django import forms

from config import limits
from exchange.webhooks.models import WebhookFormat
from league.models import EventType
from web.forms.fields import Form

_RESULTS = [type for type in EventType.values if type.startswith("result.") and "aside" not in type]
_NEWS: dict[str, list[str]] = {
    "results": [*_RESULTS, EventType.SEASON_SIMULATED, EventType.PHASE_FINISHED],
    "rounds": [EventType.ROUND_FINISHED, EventType.PHASE_FINISHED],
    "all": [],
}


class WebhookForm(Form):
    url = forms.CharField(
        label="Address",
        max_length=limits.URL_LENGTH,
        widget=forms.URLInput({"autocomplete": "off"}),
        help_text="Slack and Discord each give you one, in a channel's webhook settings.",
    )
    format = forms.ChoiceField(
        label="It is for",
        choices=[
            (WebhookFormat.DISCORD, "Discord"),
            (WebhookFormat.SLACK, "Slack"),
            (WebhookFormat.STANDARD, "A program: signed JSON"),
        ],
        widget=forms.RadioSelect,
    )
    types = forms.TypedChoiceField(
        label="Send",
        choices=[
            ("results", "Results and winners"),
            ("rounds", "Each round's report, and winners"),
            ("all", "Everything that happens"),
        ],
        coerce=_NEWS.__getitem__,
        initial="results",
        widget=forms.RadioSelect,
    )

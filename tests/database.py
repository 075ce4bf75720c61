"""Looks at the test database directly."""

from django.apps import apps

from exchange.backups.formats import FORMATS, NOT_BACKED_UP, VERSION


def everything():
    """Every row that a backup would hold, by table."""
    ours = (m for m in apps.get_models() if m._meta.app_label in FORMATS[VERSION])
    return {
        model._meta.label_lower: list(model.objects.order_by("pk").values())
        for model in ours
        if model._meta.label_lower not in NOT_BACKED_UP
    }

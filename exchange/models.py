"""Django finds an app's models here. Each is defined in the folder of its feature."""

from exchange.importing.models import Import
from exchange.webhooks.models import Delivery, Webhook, WebhookFormat

__all__ = ["Delivery", "Import", "Webhook", "WebhookFormat"]

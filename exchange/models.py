"""Django finds an app's models here. Each is defined in the folder of its feature."""

from exchange.backups.models import AutomaticBackup
from exchange.importing.models import Import
from exchange.undo.models import UndoableChange
from exchange.webhooks.models import Delivery, Webhook, WebhookFormat

__all__ = ["AutomaticBackup", "Delivery", "Import", "UndoableChange", "Webhook", "WebhookFormat"]

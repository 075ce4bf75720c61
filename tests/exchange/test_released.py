"""Each released format has a backup in `released/`, and what the API said of it then.

Never write these files again. Wording and addresses may change, so they are left out.
"""

import json
from pathlib import Path

import pytest
from django.apps import apps
from django.core.management import call_command

from accounts.models import User
from accounts.services import issue_token
from exchange import backup
from tests.helpers import Api

RELEASED = Path(__file__).with_name("released")


def without_new_fields(answer, old):
    if isinstance(old, dict):
        return {key: without_new_fields(answer[key], old[key]) for key in old}
    if isinstance(old, list):
        return [without_new_fields(*pair) for pair in zip(answer, old, strict=True)]
    return answer


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("version", range(1, backup.VERSION + 1))
def test_a_released_backup_opens_whole(version):
    call_command("restore", RELEASED / f"format-{version}.backup")
    if version == backup.VERSION:
        assert all(apps.get_model(table).objects.exists() for table in backup.TABLES)
    api = Api(issue_token(User.objects.get(username="organizer"))[0])
    lines = (RELEASED / f"format-{version}.jsonl").read_text(encoding="utf-8").splitlines()
    assert lines
    for old in map(json.loads, lines):
        assert without_new_fields(api.get(old["path"]), old["answer"]) == old["answer"], old["path"]

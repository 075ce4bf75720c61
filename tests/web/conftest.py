import pytest

from accounts.models import User


@pytest.fixture
def browser(client, organizer):
    """The organizer, logged in."""
    client.force_login(User.objects.get(username="organizer"))
    return client

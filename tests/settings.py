"""The product's settings, in a folder of their own and with a fast password hash."""

import atexit
import os
import shutil
import tempfile

_folder = os.environ["CARDLEAGUE_DATA_DIR"] = tempfile.mkdtemp(prefix="cardleague-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)

from config.settings import *  # noqa: E402, F403
from tests.template_names import fail_on_an_unknown_name  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise each new test client lists every static file.
WHITENOISE_AUTOREFRESH = True
if not os.environ.get("DATABASE_URL"):
    # The usual 128 is fewer than the tests of one file use.
    DATABASES["default"]["OPTIONS"]["cached_statements"] = 2000  # type: ignore[index]  # noqa: F405

# So that no test passes or fails by the speed of the machine.
ANONYMOUS_CPU_SECONDS = 3600

LOGGING["loggers"]["django.template"] = {  # type: ignore[index]  # noqa: F405
    "level": "DEBUG",
    "filters": [fail_on_an_unknown_name],
}

"""The product's settings, in a folder of their own and with a fast password hash."""

import atexit
import os
import shutil
import tempfile

_folder = os.environ["CARDLEAGUE_DATA_DIR"] = tempfile.mkdtemp(prefix="cardleague-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)

from config.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise each new test client lists every static file.
WHITENOISE_AUTOREFRESH = True

# So that no test passes or fails by the speed of the machine.
ANONYMOUS_CPU_SECONDS = 3600

"""Django settings. `docs/hosting.md` lists the environment variables."""

import os
from importlib.metadata import version
from pathlib import Path

from csp.constants import NONE, SELF

from config import limits
from config.server import environment

DATA_DIR = environment.data_folder()
SECRET_KEY = environment.secret_key(DATA_DIR)
DEBUG = os.environ.get("CARDLEAGUE_DEBUG") == "1"
# The longest that a request waits for a thread, and then for another write.
WAIT_SECONDS = environment.whole_number("CARDLEAGUE_WAIT_SECONDS", 30)
DATABASES = {"default": environment.database(DATA_DIR, WAIT_SECONDS)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

_url = environment.public_url()
PUBLIC_URL = _url.geturl() if _url else ""
# With no public address, phones reach the server by whatever name it has on their network.
ALLOWED_HOSTS = (
    [_url.netloc.removesuffix(f":{_url.port}"), "localhost", "127.0.0.1"] if _url else ["*"]
)
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if _url else []
_behind_https = PUBLIC_URL.startswith("https:")
if _behind_https:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
else:
    # Browsers log an error for this header over plain HTTP.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

# The address of an embed, an invitation or a reset page holds a token, and a proxy logs `Referer`.
SECURE_REFERRER_POLICY = "strict-origin"

INSTALLED_APPS = [
    # Before Django's own, so that our `changepassword` is the one that runs.
    "accounts",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "corsheaders",
    "django_filters",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "lucide",
    "rest_framework",
    "config",
    "league",
    "players",
    "games",
    "exchange",
    "web",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "config.middleware.CompressText",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "csp.middleware.CSPMiddleware",
    "config.middleware.forbid_shared_caching",
    "config.api.etags.answer_conditionally",
    "config.middleware.refuse_bad_bodies",
    # Outside the sessions and the messages, so that a repeat gets their cookies too.
    "accounts.idempotency.idempotency_middleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "league.people.sessions.spare_keys_middleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "accounts.throttling.ReadBudgetMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOWED_ORIGINS = environment.origins("CARDLEAGUE_CORS_ORIGINS")
CORS_ALLOW_ALL_ORIGINS = not CORS_ALLOWED_ORIGINS
CORS_ALLOW_HEADERS = [
    "acting-for",
    "authorization",
    "content-type",
    "idempotency-key",
    "if-match",
    "if-none-match",
    "last-event-id",
]
CORS_EXPOSE_HEADERS = ["ETag", "Retry-After", "Content-Disposition", "Idempotent-Replayed"]
WEBHOOKS_TO_PRIVATE = os.environ.get("CARDLEAGUE_WEBHOOKS_TO_PRIVATE") == "1"
CACHES = {
    "default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"},
    # Keyed by a league's version, so nothing in it needs to expire.
    "answers": {
        "BACKEND": "config.cache.BoundedCache",
        "LOCATION": "answers",
        "OPTIONS": {"MAX_BYTES": 16 * 1024 * 1024},
    },
}

# What one address may spend a minute, in each worker, on costly reads with no account.
ANONYMOUS_CPU_SECONDS = environment.whole_number("CARDLEAGUE_ANONYMOUS_CPU_SECONDS", 15)

# For `config/server/front.py`.
BODY_SILENCE_SECONDS = 20
# A listener that takes longer than this over a part of its stream is dropped.
STREAM_SENDING_SECONDS = 10
# A worker that is still answering when the server stops is killed after this long.
WORKER_KILL_SECONDS = 5
GETS_THAT_WRITE = ("/join/",)
READS_OF_ODDS = r"/(odds|forecast)/"
POSTS_THAT_ONLY_READ = ("/api/v1/games/", "/start/estimates/")
BACKGROUND_TASKS = [
    "config.server.chores.do_chores_for_ever",
    "config.server.thread_switching.adjust_for_ever",
    "config.streams.watching.watch_for_ever",
]
if environment.whole_number("CARDLEAGUE_SEND_WEBHOOKS", 1):
    BACKGROUND_TASKS.append("exchange.webhooks.sender.deliver_for_ever")
CHORE_INTERVAL_SECONDS = 60 * 60
KEEP_BACKUPS = environment.whole_number("CARDLEAGUE_KEEP_BACKUPS", 7)
CHORES = [
    "exchange.backups.automatic.back_up_daily",
    "league.trash.services.erasing.empty_old_trash",
    "accounts.idempotency.clear_old_requests",
    "exchange.undo.services.clear_old_changes",
    "config.server.chores.clear_expired_sessions",
    "games.matches.services.clear_old_friendlies",
    "games.live.services.clear_lapsed_scores",
    "league.events.services.clear_old_events",
]

ROOT_URLCONF = "config.urls"
WSGI_APPLICATION = "config.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        # A template is named by its path in `web/`, such as "seasons/templates/page.html".
        "DIRS": [Path(__file__).parent.parent / "web"],
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

FORM_RENDERER = "django.forms.renderers.TemplatesSetting"

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"}
]
CSRF_FAILURE_VIEW = "web.accounts.resending.csrf_failure"

LANGUAGE_CODE = "en"
USE_I18N = False
TIME_ZONE = "UTC"

# Served from the installed apps, so there is no collectstatic step.
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True

# The front has received the whole body by now, so Django need not copy it to disk again.
FILE_UPLOAD_HANDLERS = ["django.core.files.uploadhandler.MemoryFileUploadHandler"]
FILE_UPLOAD_MAX_MEMORY_SIZE = limits.ARCHIVE_REQUEST_BYTES
DATA_UPLOAD_MAX_MEMORY_SIZE = limits.ARCHIVE_REQUEST_BYTES

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"timed": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "timed"},
        "nowhere": {"class": "logging.NullHandler"},
    },
    "loggers": {
        "django": {"handlers": ["stderr"], "level": "ERROR"},
        # These two would log a webhook's address, which is a secret in Slack and Discord.
        "requests_hardened": {"handlers": ["nowhere"], "propagate": False},
        "urllib3": {"handlers": ["nowhere"], "propagate": False},
    },
}

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "league.people.authentication.ActingForAuthentication",
        "accounts.authentication.TokenAuthentication",
        "league.people.authentication.LinkAuthentication",
        "league.people.authentication.BrowserAuthentication",
    ],
    "UNAUTHENTICATED_USER": "accounts.actor.Actor",
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticatedOrReadOnly"],
    "DEFAULT_PARSER_CLASSES": ["config.api.parsers.BoundedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "config.api.negotiation.FormatNegotiation",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_PAGINATION_CLASS": "config.api.pagination.Pages",
    "DEFAULT_FILTER_BACKENDS": [
        "django_filters.rest_framework.DjangoFilterBackend",
        "config.api.ordering.OrderingAndSearch",
    ],
    "DEFAULT_SCHEMA_CLASS": "config.api.schema.Schema",
    "EXCEPTION_HANDLER": "drf_standardized_errors.handler.exception_handler",
    "DEFAULT_THROTTLE_RATES": {
        "engine": f"{environment.whole_number('CARDLEAGUE_ANONYMOUS_GAMES', 240)}/min",
        "match": f"{environment.whole_number('CARDLEAGUE_ANONYMOUS_MATCHES', 30)}/min",
        "forecast": f"{environment.whole_number('CARDLEAGUE_ANONYMOUS_FORECASTS', 60)}/min",
    },
    "NUM_PROXIES": environment.whole_number("CARDLEAGUE_PROXIES", int(_behind_https)),
}
DRF_STANDARDIZED_ERRORS = {
    "EXCEPTION_HANDLER_CLASS": "config.api.handler.Handler",
    "EXCEPTION_FORMATTER_CLASS": "config.api.handler.Formatter",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Cardleague",
    "DESCRIPTION": (Path(__file__).parent / "api" / "walk_through.md").read_text(encoding="utf-8"),
    "SERVERS": [{"url": "/", "description": "This server"}],
    "VERSION": version("cardleague"),
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_ADD_EXPLICIT_BLANK_NULL_CHOICE": False,
    # Without the usual hook, so that enums stay beside their fields.
    "POSTPROCESSING_HOOKS": [
        "config.api.schema_hooks.give_exact_types",
        "config.api.schema_hooks.leave_room_to_grow",
        "config.api.schema_hooks.sort_by_task",
    ],
    "PATH_CONVERTER_OVERRIDES": {"id": int},
}

"""The competition formats. Each module here that has a `FORMAT` is one."""

from importlib import import_module
from pkgutil import iter_modules

from league.phases.formats.interface import Format

_MODULES = [import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__)]
FORMATS: dict[str, Format] = {m.FORMAT.name: m.FORMAT for m in _MODULES if hasattr(m, "FORMAT")}

"""The competition formats. Each module here that has a `FORMAT` is one."""

from importlib import import_module
from pkgutil import iter_modules

from league.phases.formats.interface import Format
from league.phases.rules.options import OPTIONS

_MODULES = [import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__)]
FORMATS: dict[str, Format] = {
    module.FORMAT.name: module.FORMAT for module in _MODULES if hasattr(module, "FORMAT")
}


def options_of(format: Format) -> set[str]:
    """Those that it lists, and those that no format lists, which all of them take."""
    listed_by_some = {name for other in FORMATS.values() for name in other.options}
    return set(format.options) | (OPTIONS.keys() - listed_by_some)

"""numpy is optional, so that a host need not ship it."""

from importlib import import_module
from importlib.util import find_spec


def has_numpy() -> bool:
    """Whether numpy is installed. This does not import it."""
    try:
        return find_spec("numpy") is not None
    except (ImportError, ValueError):
        return False


def require_numpy() -> None:
    """Import numpy, or raise a ValueError that says how to get it."""
    try:
        import_module("numpy")
    except ImportError:
        raise ValueError(
            "the odds need numpy, the extra `odds`. "
            'Run pip install numpy, or pip install ".[odds]" in a checkout.'
        ) from None

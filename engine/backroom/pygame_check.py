"""Importing this refuses plain pygame, which shares its import name with pygame-ce."""

import logging
import sys
from pathlib import Path

_CURE = f"""To fix it, run:
    "{sys.executable}" -m pip uninstall -y pygame pygame-ce
    "{sys.executable}" -m pip install pygame-ce
Your game's `import pygame` stays as it is. In its requirements, write pygame-ce for pygame."""
_BOTH = "Backroom needs pygame-ce alone, and pygame and pygame-ce are installed over each other."


def _check() -> None:
    try:
        import pygame
    except Exception as error:
        raise ImportError(
            f"Backroom needs pygame-ce, and pygame can't be imported ({error}). {_CURE}"
        ) from None
    packages = Path(pygame.__file__ or ".").parent.parent
    has_both = all(any(packages.glob(f"{name}-*.dist-info")) for name in ("pygame", "pygame_ce"))
    if not getattr(pygame, "IS_CE", False):
        plain = f"Backroom needs pygame-ce, and this is plain pygame {getattr(pygame, '__version__', '')}."
        raise ImportError(f"{_BOTH if has_both else plain} {_CURE}")
    if has_both:
        # pygame-ce came last, so it works, until either of them is upgraded or removed.
        logging.getLogger("backroom").warning("%s %s", _BOTH, _CURE)


_check()

"""`python -m tools.art` draws every picture anew."""

from importlib import import_module

_IN_BOTH_LOOKS = ("backs", "brawl", "cards", "chips", "fishing", "holdem", "lock", "skins", "table", "wheel")
_PAINTED = (*_IN_BOTH_LOOKS, "town")
_PIXEL = (*_IN_BOTH_LOOKS, "room", "typeface")

for subject in (*_PAINTED, *(f"pixel.{name}" for name in _PIXEL)):
    print(f"Drawing {subject}")
    import_module(f"{__package__}.{subject}").make()

"""`python -m tools.art` draws every picture anew."""

from importlib import import_module

_PAINTED = ("backs", "brawl", "cards", "chips", "fishing", "holdem", "lock", "skins", "table", "town")
_PIXEL = (
    "backs",
    "brawl",
    "cards",
    "chips",
    "fishing",
    "holdem",
    "lock",
    "room",
    "skins",
    "table",
    "typeface",
)

for subject in (*_PAINTED, *(f"pixel.{name}" for name in _PIXEL)):
    print(f"Drawing {subject}")
    import_module(f"{__package__}.{subject}").make()

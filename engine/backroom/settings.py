"""The player's choices, which hold for every minigame."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from types import MappingProxyType
from typing import Any

SPEEDS = MappingProxyType({"normal": 1.0, "fast": 2.0, "instant": float("inf")})


@dataclass
class Settings:
    """Volumes run from 0 to 1; `speed` is "normal", "fast" or "instant"; `muted` silences everything."""

    muted: bool = False
    music_volume: float = 0.25
    music_muted: bool = False
    effects_volume: float = 0.8
    effects_muted: bool = False
    speed: str = "normal"
    reduced_motion: bool = False
    four_colour: bool = False

    @property
    def music_level(self) -> float:
        """The volume at which music plays now."""
        return 0.0 if self.muted or self.music_muted else self.music_volume

    @property
    def effects_level(self) -> float:
        """The volume at which effects play now."""
        return 0.0 if self.muted or self.effects_muted else self.effects_volume


def load_settings(settings: Settings, data: Mapping[str, Any]) -> None:
    """Fill `settings` from `data`. A value that makes no sense is not worth a save, and gets its default."""
    for field in fields(settings):
        value = data.get(field.name)
        if field.type is float:
            sensible = type(value) in (int, float) and value is not None and 0 <= value <= 1
        else:
            sensible = type(value) is field.type and (field.name != "speed" or value in SPEEDS)
        setattr(settings, field.name, value if sensible else field.default)

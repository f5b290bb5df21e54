"""The player's choices, which hold for every minigame."""

from dataclasses import dataclass
from types import MappingProxyType
from typing import Any

from .front import Front

SPEEDS = MappingProxyType({"normal": 1.0, "fast": 2.0, "instant": float("inf")})


@dataclass
class Settings(Front[dict[str, Any]]):
    """Volumes run from 0 to 1; `speed` is "normal", "fast" or "instant"; `muted` silences everything."""

    muted: bool = False
    music_volume: float = 0.25
    music_muted: bool = False
    effects_volume: float = 0.8
    effects_muted: bool = False
    speed: str = "normal"
    reduced_motion: bool = False
    four_colour: bool = False

    def __post_init__(self) -> None:
        # The host's rewording of the engine's texts, which the settings dialog is handed with these.
        self._inner = {}

    @property
    def music_level(self) -> float:
        """The volume at which music plays now."""
        return 0.0 if self.muted or self.music_muted else self.music_volume

    @property
    def effects_level(self) -> float:
        """The volume at which effects play now."""
        return 0.0 if self.muted or self.effects_muted else self.effects_volume

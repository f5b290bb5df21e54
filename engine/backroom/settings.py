"""The player's choices, which hold for every minigame."""

from dataclasses import dataclass, fields
from numbers import Real
from types import MappingProxyType
from typing import Any

from .arguments import require_attribute, require_flag, require_one_of

SPEEDS = MappingProxyType({"normal": 1.0, "fast": 2.0, "instant": float("inf")})
TEXT_SIZES = (100, 125, 150)


@dataclass
class Settings:
    """Volumes run from 0 to 1; `speed` is "normal", "fast" or "instant"; `muted` silences everything.

    `text_size` is 100, 125 or 150 per cent. Words take it where they have the room.
    """

    muted: bool = False
    music_volume: float = 0.25
    music_muted: bool = False
    effects_volume: float = 0.8
    effects_muted: bool = False
    speed: str = "normal"
    reduced_motion: bool = False
    four_colour: bool = False
    text_size: int = 100

    def __post_init__(self) -> None:
        self._host_volumes: tuple[float, float] | None = None

    def __setattr__(self, name: str, value: Any) -> None:
        require_attribute(self, name, [*(each.name for each in fields(self)), "host_volumes"])
        if name == "speed":
            require_one_of(value, SPEEDS, "speed")
        elif name == "text_size" and not (type(value) is int and value in TEXT_SIZES):
            raise ValueError(f"text_size is 100, 125 or 150, not {value!r}")
        elif name.endswith("_volume") and not (isinstance(value, Real) and 0 <= float(value) <= 1):
            raise ValueError(f"{name} is a number from 0 to 1, not {value!r}")
        elif isinstance(getattr(Settings, name, None), bool):
            value = require_flag(value, name)
        super().__setattr__(name, float(value) if name.endswith("_volume") else value)

    @property
    def music_level(self) -> float:
        """The volume at which music plays now."""
        own = 0.0 if self.music_muted else self.music_volume
        return 0.0 if self.muted else self._host_volumes[0] if self._host_volumes else own

    @property
    def effects_level(self) -> float:
        """The volume at which effects play now."""
        own = 0.0 if self.effects_muted else self.effects_volume
        return 0.0 if self.muted else self._host_volumes[1] if self._host_volumes else own

    # The rest is for the engine.

    @property
    def host_volumes(self) -> tuple[float, float] | None:
        """The host's volumes of music and effects, which stand in for ours and are never saved."""
        return self._host_volumes

    @host_volumes.setter
    def host_volumes(self, volumes: tuple[float, float] | None) -> None:
        self._host_volumes = volumes

"""The component that keeps the player's input from the host."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass
class MinigameOverlayInputComponent:
    """While an entity in a minigame's world has this, the host gets no input but the keys in `pass_keys`.

    Those are names such as "f11", or pygame's constants. While `allow_typing` is off, the minigame's
    number fields take no keys.
    """

    allow_typing: bool = True
    pass_keys: Sequence[str | int] = ()

"""What a host learns when a minigame closes."""

from dataclasses import dataclass, field
from typing import Any

from ..economy.rounds import Round


@dataclass(frozen=True)
class MinigameResult:
    """`gold` is the net change to the wallet, `items` what was added to it, and `value` the minigame's own.

    `error` is the traceback of a fault, or None. `summary` is a sentence to show the player, if
    something happened that they have not seen; `undelivered` holds the items that did not fit, and
    `dropped` is the gold that the wallet was paid and does not hold, because its `give` silently left
    some out. What is over a `Purse`'s cap is not dropped: it stays owed.
    `spent` holds the items that the minigame took as costs, and `rounds` each `Round` of the sitting.
    """

    name: str
    gold: int = 0
    items: dict[str, int] = field(default_factory=dict)
    value: Any = None
    error: str | None = None
    summary: str = ""
    undelivered: dict[str, int] = field(default_factory=dict)
    dropped: int = 0
    spent: dict[str, int] = field(default_factory=dict)
    rounds: tuple[Round, ...] = ()

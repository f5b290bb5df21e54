"""Minigames that open over a paused esper + pygame-ce game and settle gold into the player's inventory.

Each name is imported on first use, so `import backroom` starts nothing and loads neither pygame nor esper.
"""

from importlib import import_module
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .cards.motion import CardSprite, CardTable
    from .documents import read_document, suggest
    from .economy.amounts import format_amount, whole_amount
    from .economy.wager import InsufficientGold, Wager
    from .economy.wallet import InventoryComponent, ItemType, Wallet
    from .ecs.world import World
    from .media.assets import Assets
    from .media.audio import Audio
    from .overlay.actions import OverlayActions
    from .overlay.backdrop import BlurredBackdropDisplay, ScreenBlur
    from .overlay.input import MinigameOverlayInputComponent
    from .overlay.manager import MinigameOverlayManager
    from .overlay.result import MinigameResult
    from .plugins.catalog import Catalog
    from .plugins.minigame import Minigame
    from .plugins.stage import Stage
    from .screens.select import open_select_menu
    from .screens.settings import open_settings
    from .screens.standalone import MinigameScreen
    from .settings import Settings
    from .terminal.command import Command, CommandError
    from .terminal.terminal import DebugTerminal
    from .ui.bet_field import BetField
    from .ui.canvas import Canvas
    from .ui.chips import draw_chips
    from .ui.group import Group
    from .ui.pads import Pads
    from .ui.theme import Theme
    from .ui.timeline import Timeline, ease_out
    from .ui.ui import UI

_HOMES = MappingProxyType(
    {
        "CardSprite": ".cards.motion",
        "CardTable": ".cards.motion",
        "read_document": ".documents",
        "suggest": ".documents",
        "format_amount": ".economy.amounts",
        "whole_amount": ".economy.amounts",
        "InsufficientGold": ".economy.wager",
        "Wager": ".economy.wager",
        "InventoryComponent": ".economy.wallet",
        "ItemType": ".economy.wallet",
        "Wallet": ".economy.wallet",
        "World": ".ecs.world",
        "Assets": ".media.assets",
        "Audio": ".media.audio",
        "OverlayActions": ".overlay.actions",
        "BlurredBackdropDisplay": ".overlay.backdrop",
        "ScreenBlur": ".overlay.backdrop",
        "MinigameOverlayInputComponent": ".overlay.input",
        "MinigameOverlayManager": ".overlay.manager",
        "MinigameResult": ".overlay.result",
        "Catalog": ".plugins.catalog",
        "Minigame": ".plugins.minigame",
        "Stage": ".plugins.stage",
        "open_select_menu": ".screens.select",
        "open_settings": ".screens.settings",
        "MinigameScreen": ".screens.standalone",
        "Settings": ".settings",
        "Command": ".terminal.command",
        "CommandError": ".terminal.command",
        "DebugTerminal": ".terminal.terminal",
        "BetField": ".ui.bet_field",
        "Canvas": ".ui.canvas",
        "draw_chips": ".ui.chips",
        "Group": ".ui.group",
        "Pads": ".ui.pads",
        "Theme": ".ui.theme",
        "Timeline": ".ui.timeline",
        "ease_out": ".ui.timeline",
        "UI": ".ui.ui",
    }
)

__all__ = [
    "UI",
    "Assets",
    "Audio",
    "BetField",
    "BlurredBackdropDisplay",
    "Canvas",
    "CardSprite",
    "CardTable",
    "Catalog",
    "Command",
    "CommandError",
    "DebugTerminal",
    "Group",
    "InsufficientGold",
    "InventoryComponent",
    "ItemType",
    "Minigame",
    "MinigameOverlayInputComponent",
    "MinigameOverlayManager",
    "MinigameResult",
    "MinigameScreen",
    "OverlayActions",
    "Pads",
    "ScreenBlur",
    "Settings",
    "Stage",
    "Theme",
    "Timeline",
    "Wager",
    "Wallet",
    "World",
    "draw_chips",
    "ease_out",
    "format_amount",
    "open_select_menu",
    "open_settings",
    "read_document",
    "suggest",
    "whole_amount",
]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'backroom' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)


def __dir__() -> list[str]:
    return list(__all__)

"""Minigames that open over a paused esper + pygame-ce game and settle gold into the player's inventory.

Each name is imported on first use, so `import backroom` starts nothing and loads neither pygame nor esper.
"""

from importlib import import_module
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .cards.dragging import CardDragging
    from .cards.drawing import draw_card_mark, draw_card_place, draw_deck, draw_table
    from .cards.motion import CardTable
    from .cards.sprites import CardSprite
    from .documents import read_document, suggest, write_document
    from .drawing.canvas import Canvas
    from .drawing.chips import draw_chips, draw_stake
    from .drawing.flourish import draw_flourish
    from .drawing.theme import Theme
    from .drawing.timeline import Timeline, ease_out
    from .economy.amounts import format_amount, whole_amount
    from .economy.purse import Purse
    from .economy.rounds import Round, outcome_of
    from .economy.wager import InsufficientGold, Wager
    from .economy.wallet import InventoryComponent, ItemType, Wallet
    from .ecs.world import World
    from .formats import check_format
    from .input.pads import Pads
    from .language.nouns import Currency
    from .media.assets import Assets
    from .media.audio import Audio
    from .overlay.actions import OverlayActions
    from .overlay.backdrop import BlurredBackdropDisplay, ScreenBlur
    from .overlay.input_component import MinigameOverlayInputComponent
    from .overlay.manager import MinigameOverlayManager
    from .overlay.result import MinigameResult
    from .overlay.select_menu import open_select_menu
    from .plugins.command import Command, CommandError
    from .plugins.discovery import Catalog
    from .plugins.minigame import Minigame
    from .plugins.stage import Stage
    from .screens.bet_field import BetField
    from .screens.result_card import ResultCard, ResultWords, celebrate, describe_net
    from .screens.settings import open_settings
    from .screens.standalone import MinigameScreen
    from .settings import Settings
    from .terminal.terminal import DebugTerminal
    from .ui.group import Group
    from .ui.pager import Pager
    from .ui.ui import UI

_HOMES = MappingProxyType(
    {
        "CardSprite": ".cards.sprites",
        "CardTable": ".cards.motion",
        "read_document": ".documents",
        "suggest": ".documents",
        "format_amount": ".economy.amounts",
        "whole_amount": ".economy.amounts",
        "Round": ".economy.rounds",
        "outcome_of": ".economy.rounds",
        "InsufficientGold": ".economy.wager",
        "Wager": ".economy.wager",
        "InventoryComponent": ".economy.wallet",
        "ItemType": ".economy.wallet",
        "Wallet": ".economy.wallet",
        "World": ".ecs.world",
        "Currency": ".language.nouns",
        "Assets": ".media.assets",
        "Audio": ".media.audio",
        "OverlayActions": ".overlay.actions",
        "BlurredBackdropDisplay": ".overlay.backdrop",
        "ScreenBlur": ".overlay.backdrop",
        "MinigameOverlayInputComponent": ".overlay.input_component",
        "MinigameOverlayManager": ".overlay.manager",
        "MinigameResult": ".overlay.result",
        "Catalog": ".plugins.discovery",
        "Minigame": ".plugins.minigame",
        "Stage": ".plugins.stage",
        "open_select_menu": ".overlay.select_menu",
        "open_settings": ".screens.settings",
        "MinigameScreen": ".screens.standalone",
        "Settings": ".settings",
        "Command": ".plugins.command",
        "CommandError": ".plugins.command",
        "DebugTerminal": ".terminal.terminal",
        "BetField": ".screens.bet_field",
        "Canvas": ".drawing.canvas",
        "draw_chips": ".drawing.chips",
        "draw_stake": ".drawing.chips",
        "draw_card_mark": ".cards.drawing",
        "draw_card_place": ".cards.drawing",
        "draw_deck": ".cards.drawing",
        "draw_flourish": ".drawing.flourish",
        "ResultCard": ".screens.result_card",
        "ResultWords": ".screens.result_card",
        "celebrate": ".screens.result_card",
        "describe_net": ".screens.result_card",
        "Group": ".ui.group",
        "Pads": ".input.pads",
        "Theme": ".drawing.theme",
        "Timeline": ".drawing.timeline",
        "ease_out": ".drawing.timeline",
        "UI": ".ui.ui",
        "draw_table": ".cards.drawing",
        "CardDragging": ".cards.dragging",
        "Purse": ".economy.purse",
        "check_format": ".formats",
        "write_document": ".documents",
        "Pager": ".ui.pager",
    }
)

_WITHOUT_PYGAME = (
    ".documents",
    ".economy",
    ".ecs",
    ".formats",
    ".overlay.input_component",
    ".overlay.result",
    ".plugins.discovery",
    ".plugins.command",
    ".plugins.minigame",
    ".settings",
)

__all__ = [
    "UI",
    "Assets",
    "Audio",
    "BetField",
    "BlurredBackdropDisplay",
    "Canvas",
    "CardDragging",
    "CardSprite",
    "CardTable",
    "Catalog",
    "Command",
    "CommandError",
    "Currency",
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
    "Pager",
    "Purse",
    "ResultCard",
    "ResultWords",
    "Round",
    "ScreenBlur",
    "Settings",
    "Stage",
    "Theme",
    "Timeline",
    "Wager",
    "Wallet",
    "World",
    "celebrate",
    "check_format",
    "describe_net",
    "draw_card_mark",
    "draw_card_place",
    "draw_chips",
    "draw_deck",
    "draw_flourish",
    "draw_stake",
    "draw_table",
    "ease_out",
    "format_amount",
    "open_select_menu",
    "open_settings",
    "outcome_of",
    "read_document",
    "suggest",
    "whole_amount",
    "write_document",
]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'backroom' has no attribute {name!r}")
    if not _HOMES[name].startswith(_WITHOUT_PYGAME):
        import_module(".pygame_check", __name__)
    return getattr(import_module(_HOMES[name], __name__), name)


def __dir__() -> list[str]:
    return list(__all__)

"""The public names that need pygame or esper. Import them from `backroom`."""

from . import pygame_check  # noqa: F401
from .cards.dragging import CardDragging as CardDragging
from .cards.drawing import (
    draw_card_mark as draw_card_mark,
    draw_card_place as draw_card_place,
    draw_deck as draw_deck,
    draw_table as draw_table,
)
from .cards.motion import CardTable as CardTable
from .cards.sprites import CardSprite as CardSprite
from .dice import Dice as Dice, draw_die as draw_die
from .drawing.canvas import Canvas as Canvas
from .drawing.chips import draw_chips as draw_chips, draw_flourish as draw_flourish, draw_stake as draw_stake
from .drawing.paragraphs import Paragraph as Paragraph, draw_paragraphs as draw_paragraphs
from .drawing.theme import Theme as Theme
from .drawing.timeline import Timeline as Timeline, ease_out as ease_out
from .ecs.world import World as World
from .input.pads import Pads as Pads
from .media.assets import Assets as Assets
from .media.audio import Audio as Audio
from .overlay.backdrop import (
    BlurredBackdropDisplay as BlurredBackdropDisplay,
    MinigameScreen as MinigameScreen,
    ScreenBlur as ScreenBlur,
)
from .overlay.closing import MinigameResult as MinigameResult
from .overlay.manager import MinigameOverlayManager as MinigameOverlayManager
from .overlay.minigame_input import (
    MinigameOverlayInputComponent as MinigameOverlayInputComponent,
    OverlayActions as OverlayActions,
)
from .overlay.select_menu import open_select_menu as open_select_menu
from .plugins.house import House as House, Person as Person
from .plugins.stage import DealerPlace as DealerPlace, Stage as Stage
from .screens.bet_field import BetField as BetField
from .screens.result_card import (
    ResultCard as ResultCard,
    ResultWords as ResultWords,
    celebrate as celebrate,
    describe_net as describe_net,
)
from .screens.settings import open_settings as open_settings
from .screens.speech import Speech as Speech, draw_portrait as draw_portrait
from .terminal.terminal import DebugTerminal as DebugTerminal
from .ui.group import Group as Group, Pager as Pager
from .ui.ui import UI as UI

"""Where the engine's screens lie, in layout units: in the full layout, and in the compact one."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any

from ..drawing.canvas import Canvas, Point
from ..drawing.scale import COMPACT_WIDTH, WIDTH
from ..plugins.stage import DealerPlace
from ..ui.sizes import COMPACT_BAR


@dataclass(frozen=True, kw_only=True)
class Screens:
    """The defaults are those of the full layout."""

    bar: Point = (WIDTH / 2, 32)
    bar_size: Point = (WIDTH - 32, 54)
    # Without a plaque, the purse lies at the left of a plain strip, and the title is left out.
    has_purse_plaque: bool = True
    purse_text: float = 22
    # What the coin and the margins add to the width of the purse's words.
    purse_margins: float = 60
    reset_funds: Point = (WIDTH - 16, 682)
    help_width: float = 520
    help_columns: int = 2
    # What the title, the buttons and the margins take of the height of Help.
    help_frame: float = 178
    result: Point = (640, 360)
    result_size: Point = (700, 156)
    coins_above_dialog: Point = (640, 200)
    dealer: DealerPlace | None
    plate_skin: str | None = "plaque"
    bank_text: str = "house_bank"
    farewell_face: float = 96
    bubble_margin: float = 10


FULL = Screens(
    dealer=DealerPlace(face=(36, 260, 128, 128), plate=(10, 392, 180, 52), bubble=(10, 84, 250, 164))
)
COMPACT = Screens(
    bar=(COMPACT_WIDTH / 2, COMPACT_BAR / 2),
    bar_size=(WIDTH, COMPACT_BAR),
    has_purse_plaque=False,
    purse_text=20,
    purse_margins=26,
    reset_funds=(COMPACT_WIDTH - 2, 344),
    help_width=472,
    help_columns=1,
    help_frame=88,
    result=(256, 180),
    result_size=(632, 92),
    coins_above_dialog=(256, 76),
    dealer=None,
    plate_skin=None,
    bank_text="house_bank_brief",
    farewell_face=48,
    bubble_margin=4,
)
RESULT_BUTTONS: Mapping[str, Any] = MappingProxyType(
    {"at": (256, 344), "max_size": (336, 32), "direction": "row"}
)


def screens(canvas: Canvas) -> Screens:
    return COMPACT if canvas.is_compact else FULL

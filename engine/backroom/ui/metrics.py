"""How large the parts of a widget are, in the full layout and in the compact one."""

from ..drawing.canvas import Canvas, Font
from .looks import ButtonLook, LabelLook
from .widgets import LINE_HEIGHT, TEXT_STYLES

COMPACT_LINE, COMPACT_CONTROL, COMPACT_BAR = 22, 30, 36
KNOB = 20
_COMPACT_TEXT = 20


def label_type(canvas: Canvas, look: LabelLook) -> tuple[Font, float, float]:
    """Its font, its size and the height of a line."""
    font, size, _ = TEXT_STYLES[look.style]
    if canvas.is_compact:
        return font, _COMPACT_TEXT, COMPACT_LINE
    return font, size, 2 * round(size * LINE_HEIGHT / 2) if canvas.theme.grid else size * LINE_HEIGHT


def label_lines(canvas: Canvas, look: LabelLook) -> list[str]:
    font, size, _ = label_type(canvas, look)
    return [look.text] if look.lines == 1 else canvas.wrap(look.text, look.width or 760, size=size, font=font)


def caption_size(look: ButtonLook) -> float:
    return 22 if look.height >= 48 else 19


def keycap_width(canvas: Canvas, hint: str) -> float:
    if not hint:
        return 0
    if canvas.is_compact:
        return round(canvas.text_width(hint, size=19)) + 6
    font: Font = "body" if canvas.theme.grid else "strong"
    return round(max(22, canvas.text_width(hint, size=15, font=font) + 10)) + 6


def field_height(canvas: Canvas) -> float:
    return COMPACT_CONTROL if canvas.is_compact else 48

"""The sizes of widgets, in layout units: in the full layout, and in the compact one."""

from dataclasses import dataclass, replace

from ..drawing.canvas import Canvas, Font

COMPACT_BAR, COMPACT_CONTROL = 36, 30
KNOB = 20
_UNLIMITED = float("inf")


@dataclass(frozen=True, kw_only=True)
class Sizes:
    """The defaults are those of the painted full layout."""

    # One size of text, and one height of line, for every style of label; or each style's own.
    label: tuple[float, float] | None = None
    widest_label: float = 760
    caption_font: Font = "strong"
    # One height for every control, which then has only the width of its words; or each one's own.
    control: float | None = None
    least_button: float = 110
    # Both margins of a caption together: as they usually are, and at the least.
    caption_margins: tuple[float, float] = (48, 22)
    # Without a frame, a key's name is written after the caption.
    has_key_frame: bool = True
    key_font: Font = "strong"
    chip: float | None = None
    widest_field: float = _UNLIMITED
    field_text: float = 26
    field_margin: float = 14
    gap_share: float = 1
    widest_gap: float = _UNLIMITED
    widest_padding: tuple[float, float] = (_UNLIMITED, _UNLIMITED)
    # The two rings of the focus: how far each lies outside the control, and its thickness.
    focus: tuple[tuple[float, float], ...] = ((6, 5), (4.5, 2.5))
    # The top of notices, and the width of their words: in the middle, and in the corner.
    notices: tuple[float, float] = (70, 900)
    corner_notices: tuple[float, float] = (70, 340)
    notice_margins: tuple[float, float] = (48, 20)


_FULL = Sizes()
_ON_GRID = replace(_FULL, caption_margins=(48, 16), key_font="body", focus=((6, 6), (4, 2)))
_COMPACT = Sizes(
    label=(20, 22),
    caption_font="body",
    control=COMPACT_CONTROL,
    least_button=40,
    caption_margins=(16, 14),
    has_key_frame=False,
    key_font="body",
    chip=42,
    widest_field=140,
    field_text=20,
    field_margin=8,
    gap_share=0.5,
    widest_gap=1.4,
    widest_padding=(2.4, 2),
    focus=((4, 4), (2, 2)),
    notices=(40, 450),
    corner_notices=(0, 240),
    notice_margins=(24, 14),
)


def sizes(canvas: Canvas) -> Sizes:
    return _COMPACT if canvas.is_compact else _ON_GRID if canvas.theme.grid else _FULL

"""Refits widgets for a small surface: smaller controls, tighter gaps, and rows that wrap."""

from collections.abc import Callable, Iterator

import pygame

from ..drawing.canvas import Canvas, Point
from ..drawing.fit import COMPACT_HEIGHT, COMPACT_WIDTH, HEIGHT, WIDTH
from ..texts import Texts, key_text
from .group import Group
from .looks import ButtonLook, FieldLook, GroupLook, LabelLook, Look, Node, SliderLook
from .metrics import COMPACT_CONTROL, keycap_width, label_type
from .widgets import Drawing, Widget

MIDDLE = (WIDTH / 2, HEIGHT / 2 + 26)
_CHIP, _FIELD, _LEAST_BUTTON, _PADDING = 42, 140, 40, (2.4, 2)
# What is left of a row must be this much of it, or else text goes below.
_LEAST_SHARE = 0.45


def _all_in(widget: Widget) -> Iterator[Widget]:
    yield widget
    for child in widget if isinstance(widget, Group) else ():
        yield from _all_in(child)


def only_flows(root: Group) -> bool:
    """Whether nothing in it counts on the room of the full layout."""
    return all(
        each.compact is not None
        or (
            (each.at is None or (each is root and each.at == MIDDLE))
            and not (isinstance(each, Drawing) and each.size[0] > COMPACT_WIDTH - 32)
        )
        for each in _all_in(root)
    )


class Overrides:
    """Puts each widget's `compact` values in place of its own, and back."""

    def __init__(self) -> None:
        self._usual: dict[Widget, dict[str, object]] = {}

    def apply(self, roots: list[Group]) -> None:
        widgets = [each for root in roots for each in _all_in(root) if each.compact]
        self._usual = {
            each: self._usual.get(each) or _swap(each, dict(each.compact or {})) for each in widgets
        }

    def undo(self) -> None:
        while self._usual:
            _swap(*self._usual.popitem())


def _swap(widget: Widget, values: dict[str, object]) -> dict[str, object]:
    before = {name: getattr(widget, name) for name in values}
    for name, value in values.items():
        setattr(widget, name, value)
    return before


def pinned(node: Node, window: pygame.FRect) -> Node:
    """The bar, with each of its parts as far from the window's nearest corner as from the layout's."""
    widget, at, anchor, look = node
    assert isinstance(look, GroupLook)

    def moved(point: Point | None) -> Point | None:
        return point and (
            point[0] + (window.left if point[0] < COMPACT_WIDTH / 2 else window.right - COMPACT_WIDTH),
            point[1] + (window.top if point[1] < COMPACT_HEIGHT / 2 else window.bottom - COMPACT_HEIGHT),
        )

    return widget, at, anchor, look._replace(children=[(w, moved(p), a, k) for w, p, a, k in look.children])


class Squeezer:
    """Makes looks that fit a width. `measure(node)` gives a node's size."""

    def __init__(self, canvas: Canvas, text: Texts, measure: Callable[[Node], Point]) -> None:
        self._canvas = canvas
        self._text = text
        self._measure = measure

    def squeezed(self, node: Node, room: float) -> Node:
        widget, at, anchor, look = node
        is_off_screen = at and at != MIDDLE and not self._canvas.window.inflate(8, 8).collidepoint(at)
        if at and is_off_screen and "at" not in (widget.compact or ()):
            # It has only its place in the full layout.
            at = (at[0] * COMPACT_WIDTH / WIDTH, at[1] * COMPACT_HEIGHT / HEIGHT)
        new: Look = look
        match look:
            case LabelLook():
                new = self._label(look, room)
            case ButtonLook():
                new = self._button(look, "width" in (widget.compact or ()), room)
            case FieldLook():
                new = look._replace(width=min(look.width, _FIELD))
            case SliderLook():
                new = look._replace(width=min(look.width, room))
            case GroupLook():
                new = self._group(look, room)
        return widget, at, anchor, new

    def _label(self, look: LabelLook, room: float) -> LabelLook:
        font, size, _ = label_type(self._canvas, look)
        needed = 2 + max(
            self._canvas.text_width(line, size=size, font=font) for line in look.text.split("\n")
        )
        if needed > room:
            return look._replace(width=room if look.lines == 1 else min(look.width or room, room), lines=None)
        width = look.width and min(room, max(look.width, needed) if look.lines == 1 else look.width)
        return look._replace(width=width)

    def _button(self, look: ButtonLook, has_width: bool, room: float) -> ButtonLook:
        if look.overprint or look.picture:
            is_chip = not look.overprint and look.width == look.height
            return look._replace(width=_CHIP, height=_CHIP) if is_chip else look
        width = self._canvas.text_width(look.caption, size=19) + 16
        if has_width:
            width = max(width, look.width or 0)
        elif len(hint := key_text(self._text, look.key)) == 1:
            width += keycap_width(self._canvas, hint)
        return look._replace(
            width=min(room, max(_LEAST_BUTTON, 2 * round(width / 2))), height=COMPACT_CONTROL
        )

    def _group(self, look: GroupLook, room: float) -> GroupLook:
        space, whole = self._canvas.theme.space, self._canvas.window.width
        padding = tuple(map(min, look.padding, _PADDING))
        look = look._replace(gap=min(look.gap / 2, 1.4), padding=padding)
        room -= 2 * padding[0] * space if look.skin else 0
        placed = [self.squeezed(child, whole) for child in look.children if child[1] is not None]
        flowing = [child for child in look.children if child[1] is None]
        if look.direction != "row":
            children = iter([self.squeezed(child, room) for child in flowing])
            others = iter(placed)
            return look._replace(children=[next(children if c[1] is None else others) for c in look.children])
        rows: list[list[Node]] = [[]]
        left = room
        for child in flowing:
            can_shrink = isinstance(child[3], LabelLook | GroupLook) and left >= _LEAST_SHARE * room
            fitted = self.squeezed(child, left if can_shrink else room)
            if rows[-1] and self._measure(fitted)[0] > left:
                fitted, left = self.squeezed(child, room), room
                rows.append([])
            rows[-1].append(fitted)
            left -= self._measure(fitted)[0] + look.gap * space
        if len(rows) == 1:
            return look._replace(children=rows[0] + placed)
        line = look._replace(skin=None, is_fading=False)
        lines: list[Node] = [(Group(), None, "center", line._replace(children=row)) for row in rows]
        return look._replace(direction="column", children=lines + placed)

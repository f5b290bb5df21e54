"""A screenful of widgets: draws them, and gives them the keyboard, the mouse and gamepads."""

from collections.abc import Callable
from typing import Any

import pygame

from ..front import behind
from ..media.assets import Assets
from ..media.audio import Audio
from ..texts import Texts
from .canvas import HEIGHT, WIDTH, Canvas, Point
from .controls import Controls, Press, Typed
from .focus import ARROWS, next_in_order, next_towards
from .group import Dialog, Group
from .theme import Theme
from .timeline import Timeline
from .viewport import Viewport
from .widgets import Control, NumberField, now

_CLICK = "sounds/ui/click.mp3"
_NOTICE_SECONDS = 4.0
_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class UI(Group):
    """Widgets without `at` flow down a panel in the middle of the layout.

    A minigame is given one as `stage.ui`. A host may make its own, and call `handle` and `draw`.
    """

    def __init__(
        self, *, theme: Theme | None = None, assets: Assets | None = None, audio: Audio | None = None
    ) -> None:
        super().__init__(skin="panel", at=(WIDTH / 2, HEIGHT / 2 + 26))
        self.canvas = Canvas(assets, theme)
        self.timeline = Timeline()
        self._audio = audio
        self._text = Texts()
        self._key_texts: dict[str, str] = {}
        self._input = Controls()
        self._viewport = Viewport((WIDTH, HEIGHT), pygame.Rect(0, 0, WIDTH, HEIGHT))
        self._chrome = Group(at=(0, 0))
        self._dialogs: list[Dialog] = []
        self._notices: list[tuple[str, float]] = []
        self._chosen: Control | None = None
        self._pointer: Point | None = None
        self._on_pad = False
        self._may_type: Callable[[], bool] = lambda: True
        self._on_action: Callable[[], None] = lambda: None
        self._pressed: Control | None = None
        # Worked out once a frame, for the widgets to draw themselves by.
        self._focused: Control | None = None
        self._hovered: Control | None = None
        self._in_dialog: list[Control] = []

    @property
    def has_dialog(self) -> bool:
        """Whether a dialog is up."""
        return bool(self._dialogs)

    @property
    def highlighted(self) -> Control | None:
        """The control under the pointer, or else the one with the focus: the one to describe."""
        return self._hovered or self._focused

    def dialog(self, title: str = "", **options: Any) -> Dialog:
        """Put up a parchment that has the input until its `close()`. Esc closes it, or calls `on_cancel`.

        The other options are `dim`, how much it darkens the rest, and the fields of `Group`.
        """
        options = {"skin": "parchment", "at": self.at, **options}
        dialog = Dialog(_ui=self, _focus_before=self._chosen, **options)
        if title:
            dialog.label(title, style="title")
        self._dialogs.append(dialog)
        self._chosen = self._pressed = None
        return dialog

    def popup(self, at: Point, **options: Any) -> tuple[Group, Group]:
        """Add a parchment strip that takes no input away, and return its two columns: words, and buttons."""
        strip = self.row(at=at, skin="parchment", padding=(5, 3.4), **options)
        return strip.column(gap=0), strip.column(gap=1.6)

    def notice(self, text: str) -> None:
        """Show a line at the top for a few seconds."""
        others = [notice for notice in self._notices if notice[0] != text]
        self._notices = [*others[-2:], (text, _NOTICE_SECONDS + len(text) / 40)]

    def focus(self, control: Control | None) -> None:
        """Give `control` the focus; with None, the first control that has `autofocus` gets it."""
        self._chosen = control

    def handle(self, event: pygame.Event) -> bool:
        """Act on a pygame event. Returns whether the widgets used it."""
        if event.type in _MOUSE:
            return self._point(event)
        if event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE):
            self._pointer = self._pressed = None
        used = False
        for intent in self._input.read(event):
            if not used:
                used = self._type(intent) if isinstance(intent, Typed) else self._press(intent)
        return used

    def draw(self, screen: pygame.Surface, dt: float, *, shown_at: pygame.Rect | None = None) -> None:
        """Move on by `dt` seconds, and draw over what is on `screen`."""
        self._begin(screen, shown_at)
        self.timeline.advance(dt)
        self._render(dt)
        self.canvas.paint(screen)

    def _begin(self, screen: pygame.Surface, shown_at: pygame.Rect | None) -> None:
        self._viewport = Viewport.of(screen, shown_at)
        self.canvas.begin(screen.get_size())

    def _render(self, dt: float) -> None:
        live = self._live()
        self._in_dialog = live if self._dialogs else []
        self._focused = self._focus_among(live)
        self._hovered = self._under_pointer(live)
        self._place(self)
        if self._dialogs:
            self.canvas.box(self.canvas.window.inflate(2, 2), "black", alpha=self._dialogs[-1].dim)
            self._place(self._dialogs[-1])
        self._place(self._chrome)
        if self._notices:
            self._draw_notices(dt)
        if self._audio:
            behind(self._audio).update()

    def _place(self, group: Group) -> None:
        group.rect = pygame.FRect((0, 0), group._size(self))
        setattr(group.rect, group.anchor, group.at)
        group._draw(self, group.rect, False)

    def _draw_notices(self, dt: float) -> None:
        canvas, top = self.canvas, 70.0
        for text, left in self._notices:
            lines = canvas.wrap(text, 900, font="strong")[:4]
            width = max(canvas.text_width(line, font="strong") for line in lines) + 48
            box = pygame.FRect((WIDTH - width) / 2, top, width, 18 + 26 * len(lines))
            canvas.opacity = min(1.0, left / 0.3)
            canvas.shadow(box.move(0, 4))
            canvas.skin("plaque", box)
            for row, line in enumerate(lines):
                canvas.text(line, (box.centerx, top + 22 + 26 * row), font="strong")
            top = box.bottom + 6
        canvas.opacity = 1.0
        self._notices = [(text, left - dt) for text, left in self._notices if left > dt]

    def _live(self) -> list[Control]:
        """The visible controls that input can reach."""
        top = self._dialogs[-1] if self._dialogs else self
        return [*top._controls(), *self._chrome._controls()]

    def _usable(self, control: Control) -> bool:
        waits = self.timeline.pending and not control.always and control not in self._in_dialog
        return not waits and bool(now(control.enabled))

    def _focus_among(self, live: list[Control]) -> Control | None:
        if self._chosen in live and self._chosen and (self.timeline.pending or now(self._chosen.enabled)):
            return self._chosen
        wanted = [control for control in live if control.autofocus]
        if self._on_pad:
            # A pad has no shortcut for most buttons, so something must always have the focus.
            wanted += [control for control in live if not control.always]
        return next((control for control in wanted if self._usable(control)), None)

    def _under_pointer(self, live: list[Control]) -> Control | None:
        if self._pointer is None:
            return None
        point = self.canvas.to_layout(self._viewport.to_surface(self._pointer))
        return next((c for c in reversed(live) if c.rect and c.rect.collidepoint(point)), None)

    def _key_text(self, key: str | None) -> str:
        if key and key not in self._key_texts:
            self._key_texts[key] = self._text(f"key_{key}") if f"key_{key}" in self._text else key.title()
        return self._key_texts[key] if key else ""

    def _hint(self, control: Control) -> str:
        if not self._on_pad:
            return self._key_text(control.key)
        if self._focused is control and control.rect and control.rect.width > 90:
            return "A"
        return "B" if control.key == "escape" else (control.pad or "").upper()

    def _reachable(self) -> list[Control]:
        live = self._live()
        self._in_dialog = live if self._dialogs else []
        return live

    def _act(self, control: Control) -> None:
        if self._audio:
            self._audio.play(_CLICK)
        self._on_action()
        control.action()

    def _point(self, event: pygame.Event) -> bool:
        self._pointer = getattr(event, "pos", self._pointer)
        if event.type == pygame.MOUSEMOTION or getattr(event, "button", 1) != pygame.BUTTON_LEFT:
            return False
        self._on_pad = False
        target = self._under_pointer(self._reachable())
        if target and not self._usable(target):
            target = None
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._pressed = target
            if target is None:
                self.timeline.hurry()
            return target is not None or self.timeline.pending or self.has_dialog
        pressed, self._pressed = self._pressed, None
        if target is None or target is not pressed:
            return False
        if isinstance(target, NumberField):
            self._chosen = target
        else:
            self._act(target)
        return True

    def _field(self) -> NumberField | None:
        live = self._reachable()
        fields = [c for c in live if isinstance(c, NumberField) and self._usable(c) and self._may_type()]
        return next((field for field in fields if field is self._chosen), fields[0] if fields else None)

    def _type(self, typed: Typed) -> bool:
        field = self._field()
        if field and typed.corrects and field.digits.endswith(typed.corrects):
            field._erase()
        if field is None or not field._type(typed.text):
            return False
        self._chosen = field
        return True

    def _press(self, press: Press) -> bool:
        self._on_pad, self._pointer = press.pad, None
        name, live = press.name, self._reachable()
        if name == "escape" and self._dialogs:
            if not press.repeat:
                (self._dialogs[-1].on_cancel or self._dialogs[-1].close)()
            return True
        usable = [control for control in live if self._usable(control)]
        focused = self._focus_among(live)
        # The engine's keys always act, even if a minigame's button has the same one.
        chrome = list(self._chrome._controls())
        target = next(
            (c for c in sorted(usable, key=lambda c: c not in chrome) if name in (c.key, f"pad_{c.pad}")),
            None,
        )
        if name == "return" or (name == "space" and target is None):
            target = focused if focused in usable else target
        if target is not None:
            if not press.repeat:
                self._act(target)
            return True
        if self.timeline.pending and not self._dialogs:
            if not press.repeat:
                self.timeline.hurry()
            return True
        if name in ("backspace", "delete") and (field := self._field()):
            field._erase()
            return True
        if (name not in ARROWS and name != "tab") or not usable:
            return False
        if focused is None or focused not in usable:
            self._chosen = usable[0]
        elif name == "tab":
            self._chosen = next_in_order(usable, focused, -1 if press.shift else 1)
        else:
            self._chosen = next_towards(usable, focused, name)
        return True

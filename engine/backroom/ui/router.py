"""Gives the keyboard, the mouse and gamepads to the widgets."""

from collections.abc import Callable, Collection
from types import MappingProxyType

import pygame

from ..drawing.canvas import Canvas, Point
from ..input.controls import Controls, Press, Typed
from ..input.windows import Viewport
from .compact import Scroll
from .group import controls_in
from .layers import ARROWS, Layers, Reach, next_in_order, next_towards, open_cells
from .press_filter import PressFilter
from .sliding import Sliding
from .widgets import Control, NumberField, Slider, Spot

MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_ERASERS = ("backspace", "delete")
_PAD_NAMES = MappingProxyType({"return": "pad_a", "escape": "pad_b"})


class InputRouter:
    """`on_action()` comes just before each control's action. Number fields take keys while `may_type()`."""

    def __init__(self, layers: Layers, canvas: Canvas) -> None:
        self.controls = Controls()
        self.press_filter = PressFilter()
        self.scroll = Scroll()
        self.on_action: list[Callable[[], object]] = []
        self.on_slide: Callable[[], object] = lambda: None
        self.may_type: Callable[[], bool] = lambda: True
        # Whether the minigame has a use of its own for a pad's button.
        self.is_claimed: Callable[[str], bool] = lambda name: False
        # The keys that the host has given to actions, and the one of Back, which cancels as Esc does.
        self.host_keys: Collection[str | None] = ()
        self.back_key: str | None = None
        self.on_pad = False
        self.pressed: Control | None = None
        # The surface of the last frame, and where in its window the host says that it is shown.
        self.target: tuple[pygame.Surface, pygame.Rect | None] | None = None
        self._layers = layers
        self._canvas = canvas
        self._pointer: Point | None = None
        self._window: pygame.Window | None = None
        self._mouse: tuple[float, float] | None = None
        self._sliding = Sliding(self._slid)

    def viewport(self) -> Viewport | None:
        """None until there has been a frame."""
        return Viewport.of(*self.target, self._window) if self.target else None

    def pointer(self) -> tuple[float, float]:
        """Where the mouse is, in layout units."""
        at = self._mouse or (pygame.mouse.get_pos() if pygame.display.get_init() else (0, 0))
        viewport = self.viewport()
        return self._canvas.to_layout(viewport.to_surface(at) if viewport else at)

    def advance(self, dt: float, reach: Reach) -> None:
        self.controls.advance(dt)
        self.press_filter.advance(dt, {} if self._canvas.painter.is_loading else reach)
        self._sliding.advance(dt, self.controls.down, reach)

    def forget_player(self) -> None:
        """Clear the pointer, the press and the focus."""
        self.on_pad, self._pointer, self.pressed, self._layers.chosen = False, None, None, None

    def handle(self, event: pygame.Event) -> bool:
        if event.type in MOUSE:
            return self._point(event)
        if event.type == pygame.MOUSEWHEEL:
            notches = getattr(event, "y", 0)
            if self.scroll.step(-notches):
                return True
            if slider := self._slider():
                self._sliding.roll(slider, notches)
            return slider is not None
        if event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE):
            self._pointer = self.pressed = None
        used = False
        for intent in self.controls.read(event):
            if not used:
                used = self._type(intent) if isinstance(intent, Typed) else self._press(intent)
        return used

    def hovered(self, reach: Reach) -> Control | None:
        if self._pointer is None:
            return None
        point = self._canvas.to_layout(self._pointer)
        under = (each for each in reversed(reach) if each.rect and each.rect.collidepoint(point))
        return next((each for each in under if not isinstance(each, Spot)), None)

    def act(self, control: Control) -> None:
        """Do what a press of `control` does, once the press has been found to count."""
        if control.board:
            self._layers.chosen = control
        for hook in self.on_action:
            hook()
        control.action()
        if not self._canvas.painter.is_off:
            self.press_filter.follow(self._layers.reach())

    def _is_deliberate(self, control: Control) -> bool:
        """Back, Help, Settings and Sound never move or change, so a press on them always counts."""
        is_fixed = control.always and control in controls_in(self._layers.bar)
        return is_fixed or self.press_filter.allows(control)

    def _slid(self, slider: Control) -> None:
        self.on_slide()
        slider.action()

    def _point(self, event: pygame.Event) -> bool:
        layers, self._window = self._layers, getattr(event, "window", None)
        if hasattr(event, "pos") and (viewport := self.viewport()):
            self._pointer, self._mouse = viewport.to_surface(event.pos), event.pos
        if event.type == pygame.MOUSEMOTION and isinstance(self.pressed, Slider):
            self._sliding.drag(self.pressed, self.pointer())
            return True
        if event.type == pygame.MOUSEMOTION or getattr(event, "button", 1) != pygame.BUTTON_LEFT:
            return False
        self.on_pad, reach = False, layers.reach()
        target = self.hovered(reach)
        if target and not reach[target]:
            target = None
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.press_filter.note_click(getattr(event, "pos", (0, 0)), event)
            self.pressed = target if target and self._is_deliberate(target) else None
            if isinstance(self.pressed, Slider):
                layers.chosen = self.pressed
                self._sliding.drag(self.pressed, self.pointer())
            if not layers.has_focus:
                return target is not None
            if target is None:
                layers.timeline.hurry()
            return target is not None or layers.timeline.pending or bool(layers.dialogs)
        pressed, self.pressed = self.pressed, None
        if isinstance(pressed, Slider):
            return True
        if target is None or target is not pressed:
            return False
        if isinstance(target, NumberField):
            layers.chosen = target
        else:
            self.act(target)
        return True

    def _field(self) -> NumberField | None:
        reach = self._layers.reach() if self.may_type() else {}
        fields = [each for each, usable in reach.items() if usable and isinstance(each, NumberField)]
        return next((each for each in fields if each is self._layers.chosen), fields[0] if fields else None)

    def _slider(self) -> Slider | None:
        """The one under the pointer, or else with the focus."""
        reach = self._layers.reach()
        chosen = (self.hovered(reach), self._layers.focused(reach))
        return next((each for each in chosen if isinstance(each, Slider) and reach.get(each)), None)

    def _type(self, typed: Typed) -> bool:
        field = self._field()
        if field and typed.corrects and field.digits.endswith(typed.corrects):
            field.erase()
        if field is None and (slider := self._slider()):
            return self._sliding.type(slider, typed.text)
        if field is None or not field.type(typed.text):
            return False
        self._layers.chosen = field
        self.press_filter.note_seen(field)
        return True

    def _shortcuts(self, press: Press) -> set[str]:
        """The keys and pad buttons that a press stands for. Pads and typing never set off a host's key."""
        name = press.name
        # A digit on the keypad is named like "[1]".
        plain = name[1] if name[::2] == "[]" else name
        names, field = {name, plain}, self._field() if self.host_keys else None
        if press.pad or (field and (plain.isdigit() or (name in _ERASERS and field.digits))):
            names.difference_update(self.host_keys)
        return names | {_PAD_NAMES[name]} if press.pad and name in _PAD_NAMES else names

    def _press(self, press: Press) -> bool:
        self.on_pad, self._pointer = press.pad, None
        name, layers = press.name, self._layers
        if not press.repeat:
            self.press_filter.note_key(name)
        dialog = layers.dialogs[-1] if layers.dialogs else None
        names = self._shortcuts(press)
        # Enter and Space answer a dialog, even if one of them is the key of Back.
        if (name == "escape" or self.back_key in names - {"return", "space"}) and (
            cancel := (dialog.on_cancel or dialog.close) if dialog else layers.on_cancel
        ):
            if not press.repeat:
                cancel()
            return True
        if name == "escape" and press.pad and not layers.has_focus and self.is_claimed("pad_b"):
            return False
        reach, bar = layers.reach(), set(controls_in(layers.bar))
        usable = [control for control, can in reach.items() if can]
        focused = layers.focused(reach)
        cells = open_cells(reach)
        focused = focused if focused in usable or focused in cells else None
        # The engine's keys always act, even if a minigame's button has the same one.
        bar_first = sorted(usable, key=lambda control: control not in bar)
        target = next(
            (each for each in bar_first if not names.isdisjoint((each.key, f"pad_{each.pad}"))), None
        )
        if isinstance(focused, Slider) and target is None and self._sliding.press(focused, press):
            return True
        if (name == "return" or (name == "space" and target is None)) and not isinstance(focused, Slider):
            target = focused or target
        if target is not None:
            if not press.repeat and reach[target] and self._is_deliberate(target):
                self.act(target)
            return True
        if not layers.has_focus and name not in _ERASERS:
            return False
        if layers.is_waiting:
            if not press.repeat:
                layers.timeline.hurry()
            return True
        if name in _ERASERS and (field := self._field()):
            field.erase()
            return True
        is_scrolling = name in ("up", "down") and self.scroll.step(1 if name == "down" else -1)
        if name in ARROWS and bar.issuperset(usable):
            # With no widgets of its own to move between, a minigame steers by them.
            layers.chosen = None
            return is_scrolling
        if (name not in ARROWS and name != "tab") or not usable:
            return False
        stops = layers.stops(reach, by_arrows=name in ARROWS)
        if focused is None:
            layers.chosen = usable[0]
        elif name == "tab":
            layers.chosen = next_in_order(stops, focused, -1 if press.shift else 1)
        else:
            layers.chosen = next_towards(stops, focused, name)
        return True
